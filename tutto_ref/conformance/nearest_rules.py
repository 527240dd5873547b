"""The house rule nearest to what an implementation plays: tried on its own suite, and written as YAML."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from tutto_ref.faults import CannotRun, counted, listed, printable
from tutto_ref.rulesets import Json, Ruleset, load_ruleset, shipped_names
from tutto_ref.rulesets.cardless import without_new_cards
from tutto_ref.rulesets.clauses import clause_changed
from tutto_ref.rulesets.keys import KeyPath, in_flow_style, settings
from tutto_ref.rulesets.patches import patch_between
from tutto_ref.writing import is_stream

from .adapter.connection import NoAnswer
from .adapter.runner import Result, Runner
from .cases.suite import entries_for, made
from .diagnosis.by_experiment import AdapterDiagnosis
from .diagnosis.diagnosis import Diagnosis
from .diagnosis.evidence import mends, mends_most
from .diagnosis.hints import give_hint
from .diagnosis.readings import ReadingChoice, open_point_in, with_readings
from .reports.examples import finding_title
from .reports.rule_words import unsayable
from .run import Examination
from .shortest_file import HEADING, shortest_file

_HEADER = "# Saved by `tutto conform --save-rules`"
_MOST_ROUNDS = 4  # each of which asks a whole suite
_MOST_TITLES = 10  # of findings that are left


class Nearest(NamedTuple):
    """The rules nearest to what an implementation plays, with remarks on what they leave unexplained."""

    ruleset: Ruleset
    remarks: list[str]
    only_scoring: bool = False  # was asked, so nothing is known of its other rules


def find_nearest(examination: Examination) -> Nearest:
    """Starts from the readings and hints of a finished run, whose adapter must still be running."""
    diagnosis = examination.diagnosis
    if not diagnosis:
        why = "the diagnosis failed"
    elif not diagnosis.is_repeatable:
        why = "answers cannot be repeated"
    else:
        try:
            return _nearest(examination, diagnosis)
        except NoAnswer:
            raise
        except Exception as error:  # the report is still due
            why = f"the diagnosis failed ({error!r})"
    return Nearest(examination.ruleset, [f"None was fitted, since {why}."])


def _nearest(examination: Examination, first: Diagnosis) -> Nearest:
    """Cases made for the nearest rules aim at their own edges, so they can add to them as well as confirm them."""
    points = examination.run.explanation.points
    undecided = {each.point.path: each.point.id for each in points if each.status == "undecided"}
    confirmed = {path: value for path, value in first.choice.readings.items() if path not in undecided}
    nearest = with_readings(examination.ruleset, confirmed)
    nearest = nearest.patched(without_new_cards(nearest, first.house_rules))
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        runner = Runner(examination.session, examination.ruleset, patient=examination.request.patient)
        diagnosis = _diagnosis_under(nearest, runner, examination)
        patches = list(_patches_to_take(diagnosis, undecided))
        if not (patches and rounds_left) or runner.gave_up:
            break
        for patch in patches:
            _add_as_a_hint(first, nearest, patch)
        nearest = reduce(Ruleset.patched, patches, nearest)
    taken = settings(patch_between(examination.ruleset, nearest))
    remarks = _remarks(diagnosis, [point for path, point in undecided.items() if path not in taken])
    only_scoring = set(examination.claimed) <= {"roll", "keep"}
    if only_scoring:
        remarks.append("The adapter only scores dice, so all other rules are those of the game that this extends.")
    return Nearest(nearest, remarks, only_scoring)


def _diagnosis_under(rules: Ruleset, runner: Runner, examination: Examination) -> AdapterDiagnosis:
    results: list[Result] = []
    runner.run((case for case in made(entries_for(rules), []) if case.level in examination.claimed), results)
    examination.experimenter.renew()
    diagnosis = AdapterDiagnosis(examination.experimenter, ReadingChoice(rules, {}), results)
    diagnosis.find_causes(is_dead=runner.is_dead)
    return diagnosis


def _patches_to_take(diagnosis: AdapterDiagnosis, undecided: Collection[KeyPath]) -> Iterator[Json]:
    """A guess does not settle a point that is undecided, but a measured rule does."""
    for finding in diagnosis.findings:
        is_measured = finding in diagnosis.of_the_variant.values()
        patch = without_new_cards(diagnosis.choice.judged_by, finding.hint.patch) if finding.hint else {}
        if patch and (is_measured or settings(patch).keys().isdisjoint(undecided)):
            yield patch


def _remarks(last: Diagnosis, undecided: Collection[str]) -> list[str]:
    left = sum(each.failed or not (each.actual or each.unsupported) for each in last.results)
    if not left:
        return ["They explain every answer."]
    remarks = [f"{counted(left, 'case')} of the whole suite would still fail under them:"]
    remarks += [f"- {finding_title(each, last.choice.judged_by)}" for each in last.findings[:_MOST_TITLES]]
    remarks += filter(None, (unsayable(each.hint, last.choice.judged_by) for each in last.findings))
    if undecided:
        remarks.append(f"Undecided, and so left as they were: {listed(undecided)}.")
    return remarks


def _add_as_a_hint(first: Diagnosis, nearest: Ruleset, patch: Json) -> None:
    """A house rule that only the later cases confirm is still the hint of the run's finding that it mends."""
    rules = nearest.patched(patch).rules
    for finding in first.findings:
        is_newly_mended = mends(rules, finding.shown) and not mends(nearest.rules, finding.shown)
        if not finding.hint and is_newly_mended and mends_most(rules, finding.results):
            give_hint(finding, patch, first.choice.judged_by)


def refuse_to_overwrite(path: Path) -> None:
    """Raises `CannotRun` unless the file is new, empty, or an earlier result: never somebody's own house rule."""
    if path.is_file() and not is_stream(path) and path.stat().st_size:
        with path.open("rb") as file:
            if file.read(len(_HEADER)) != _HEADER.encode():
                raise CannotRun(f"{path} exists, and was not written by --save-rules. Choose another name.")


def _name_from(path: Path, source: str) -> str:
    if source in shipped_names():
        return source
    parent = Path(source).resolve()
    with suppress(ValueError):  # on Windows no relative path leads to another drive
        if not is_stream(path):
            return "./" + Path(os.path.relpath(parent, path.resolve().parent)).as_posix()
    return parent.as_posix()


def write_nearest(base: Ruleset, nearest: Nearest, adapter: str, path: Path) -> str:
    """The text of a house rule that extends `base`, to be saved at `path`."""
    while base.source not in shipped_names() and is_stream(Path(base.source)):  # a pipe cannot be extended
        base = base.parent or load_ruleset()
    file = shortest_file(base, nearest.ruleset, only_scoring=nearest.only_scoring)
    parents = ", ".join(in_flow_style(_name_from(path, source)) for source in file.parents)
    lines = [f"{_HEADER}: the rules nearest to what {printable(adapter)} plays."]
    lines += [f"# {printable(each)}" for each in nearest.remarks]
    lines.append(f"extends: [{parents}]" if len(file.parents) > 1 else f"extends: {parents}")
    lines += [_line(file.base, key, value) for key, value in file.lines]
    return "\n".join(lines) + "\n"


def _line(base: Ruleset, path: KeyPath, value: Any) -> str:
    start = f"{'  ' * (len(path) - 1)}{in_flow_style(path[-1])}:"
    if value is HEADING:
        return start
    point = open_point_in(base, path, value)
    remark = f"open point: {point.id}" if point else f"departure from the clause {clause_changed(base, path)}"
    return f"{start} {in_flow_style(value)}  # {remark}"
