"""The house rule nearest to what an implementation plays: tried on its own suite, and written as YAML."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

from tutto_ref.faults import CannotRun, counted, listed, printable
from tutto_ref.rulesets import Json, Ruleset, load_ruleset, shipped_names
from tutto_ref.rulesets.clauses import clause_changed
from tutto_ref.rulesets.keys import RULE_SECTIONS, KeyPath, dotted, in_flow_style, settings
from tutto_ref.writing import is_stream

from .adapter.connection import NoAnswer
from .adapter.runner import Result, Runner
from .cases.suite import entries_for, made
from .diagnosis.diagnosis import Diagnosis
from .diagnosis.evidence import mends, mends_most
from .diagnosis.hints import give_hint
from .diagnosis.readings import Choice, open_point_in, with_readings
from .reports.examples import finding_title
from .run import Examination

_HEADER = "# Saved by `tutto conform --save-rules`"
_MOST_ROUNDS = 4
_MOST_TITLES = 10


class Nearest(NamedTuple):
    ruleset: Ruleset
    remarks: list[str]  # on what it leaves unexplained


def find_nearest(examination: Examination) -> Nearest:
    try:
        return _nearest(examination)
    except NoAnswer:
        raise
    except Exception as error:  # the report is still due
        return Nearest(examination.ruleset, [f"None was fitted, since the diagnosis failed ({error!r})."])


def _nearest(examination: Examination) -> Nearest:
    """Cases made for the nearest rules aim at their own edges, so they can add to them as well as confirm them."""
    first, base, lab = examination.diagnosis, examination.ruleset, examination.lab
    if not (first and first.repeats):
        return Nearest(
            base, [f"None was fitted, since {'answers cannot be repeated' if first else 'the diagnosis failed'}."]
        )
    undecided = {each["point"]: each["key"] for each in examination.run.readings if each["status"] == "undecided"}
    named = {path: value for path, value in examination.readings.items() if dotted(path) not in undecided.values()}
    nearest = with_readings(base, named).patched(first.house_rules)
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        results: list[Result] = []
        runner = Runner(examination.session, base, patient=examination.request.patient)
        runner.run((case for case in made(entries_for(nearest), []) if case.level in lab.levels), results)
        lab.renew()
        diagnosis = Diagnosis(lab, Choice(nearest, {}), results).conduct(lambda _: False, live=not runner.is_dead)
        hints = [each.hint.patch for each in diagnosis.findings if each.hint]
        hints = [each for each in hints if {*undecided.values()}.isdisjoint(map(dotted, settings(each)))]
        if not (hints and rounds_left) or runner.gave_up:
            break
        for hint in hints:
            _tell_the_report(first, nearest, hint)
        nearest = reduce(Ruleset.patched, hints, nearest)
    left = sum(each.failed or not (each.actual or each.unsupported) for each in results)
    remarks = [
        f"{counted(left, 'case')} of the whole suite would still fail under them:"
        if left
        else "They explain every answer."
    ]
    remarks += [f"- {finding_title(each, nearest)}" for each in diagnosis.findings[:_MOST_TITLES]]
    return Nearest(
        nearest, remarks + [f"Undecided, and so left as they were: {listed(undecided)}."] * bool(undecided and left)
    )


def _tell_the_report(diagnosis: Diagnosis, nearest: Ruleset, patch: Json) -> None:
    """A house rule that only the later cases confirm is still the hint of the finding that it mends."""
    rules = nearest.patched(patch).rules
    for finding in (each for each in diagnosis.findings if not each.hint):
        is_newly_mended = mends(rules, finding.shown) and not mends(nearest.rules, finding.shown)
        if is_newly_mended and mends_most(rules, finding.results):
            give_hint(finding, patch, diagnosis.choice.judged_by)


def refuse_to_overwrite(path: Path) -> None:
    """Only an earlier result may be replaced, never somebody's own house rule."""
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
    while base.source not in shipped_names() and is_stream(Path(base.source)):  # a pipe cannot be extended
        base = base.parent or load_ruleset()
    parent = _name_from(path, base.source)
    lines = [f"{_HEADER}: the rules nearest to what {printable(adapter)} plays."]
    lines += [f"# {printable(each)}" for each in nearest.remarks]
    lines.append(f"extends: {in_flow_style(parent)}")
    for section in RULE_SECTIONS:
        lines += _changes(base, (section,), base.data[section], nearest.ruleset.data[section])
    return "\n".join(lines) + "\n"


def _changes(base: Ruleset, path: KeyPath, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    start = f"{'  ' * (len(path) - 1)}{in_flow_style(path[-1])}:"
    if isinstance(old, dict) and isinstance(new, dict):
        yield start
        for key in old | new:
            yield from _changes(base, (*path, key), old.get(key), new.get(key))
    else:
        point = open_point_in(base, path, new)
        remark = f"open point: {point.id}" if point else f"departure from the clause {clause_changed(base, path)}"
        yield f"{start} {in_flow_style(new)}  # {remark}"
