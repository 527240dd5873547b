"""The report of a run, as the JSON of `spec/schema/report.schema.json`. Every other format is made from this one."""

import os
import shlex
import subprocess
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice

from tutto_ref.engine import Draw, dice_left
from tutto_ref.faults import counted
from tutto_ref.game.notation import write_dice, write_event
from tutto_ref.game.replay import Replay
from tutto_ref.rulesets import Clause, Json, Ruleset, Words, clauses
from tutto_ref.version import __version__

from ..adapter.connection import NoAnswer
from ..adapter.protocol import ASIDES, Hello, answer_message, step_message
from ..adapter.runner import Result
from ..cases.written import Case
from ..diagnose.findings import Departure, Finding, find_causes
from ..known_failures import Pattern, matcher, matches_any
from ..questions import LEVELS, Score

EXIT_STATUS = {"conforms": 0, "conforms_with_readings": 0, "fails": 1, "error": 2}
_MOST_CLAUSES = 2
STATUSES = ("passed", "failed", "error", "known_failure", "unexpected_pass", "unsupported", "not_run")


@dataclass
class Run:
    """All that is known of a run. It is filled in as the run goes, so that it can be reported at any moment."""

    command: Sequence[str]
    ruleset: Ruleset
    judged_by: Ruleset  # with the nearest readings
    rerun: list[str]  # the words of the command that runs one case again, up to `--only`
    selection: Json
    known: Sequence[Pattern] = ()
    hello: Hello | None = None
    results: list[Result] = field(default_factory=list)
    case_ids: set[str] = field(default_factory=set)  # of the whole suite, selected or not
    gaps: list[str] = field(default_factory=list)  # cases that the generator failed to write
    readings: list[Json] = field(default_factory=list)
    departures: list[Departure] = field(default_factory=list)
    findings: list[Finding] | None = None  # once the run is complete
    leaks: dict[str, str] = field(default_factory=dict)  # each case that passes alone, and the case before it
    stopped: NoAnswer | None = None  # why the run did not start, or did not finish


def build_report(run: Run) -> Json:
    is_known = matcher([pattern.glob for pattern in run.known])
    findings = run.findings or find_causes(run.results, run.judged_by, run.departures)
    findings.sort(key=lambda finding: all(is_known(result.case.id) for result in finding.results))
    finding_of = {result.case.id: index for index, finding in enumerate(findings) for result in finding.results}
    cases = [_case_entry(result, is_known(result.case.id), finding_of.get(result.case.id)) for result in run.results]
    tally = Counter(case["status"] for case in cases)
    stale = [] if run.stopped else _stale_entries(run, cases)
    hello = run.hello or Hello("", "", (), False)
    return {
        "format": 1,
        "verdict": _verdict(run, tally, stale),
        "suite": {"version": __version__},
        "rules": run.ruleset.summary,
        "adapter": {
            "command": list(run.command),
            "name": hello.name,
            "version": hello.version,
            "custom_rules": hello.custom_rules,
        },
        "levels": {"claimed": list(hello.levels), "not_claimed": [each for each in LEVELS if each not in hello.levels]},
        "selection": run.selection,
        "counts": {"total": len(cases), **{status: tally[status] for status in STATUSES}},
        "stopped": run.stopped and trouble_entry(run.stopped),
        "stale_known_failures": stale,
        "gaps": list(dict.fromkeys(run.gaps)),
        "readings": run.readings,
        "findings": [
            _finding_entry(run, finding, [result for result in finding.results if not is_known(result.case.id)])
            for finding in findings
        ],
        "clauses": _clause_entries(cases, findings),
        "cases": cases,
    }


def _verdict(run: Run, tally: Counter[str], stale: list[str]) -> str:
    if tally["failed"] or tally["error"] or stale:
        return "fails"
    if run.stopped:
        return "fails" if run.stopped.cause == "gave_up" else "error"
    return "conforms_with_readings" if any(each["status"] == "other" for each in run.readings) else "conforms"


def _case_entry(result: Result, known: bool, finding: int | None) -> Json:
    case = result.case
    entry: Json = {"id": case.id, "title": case.title, "level": case.level, "clauses": list(case.clauses)}
    entry["generated"] = case.generated
    if not result.failed:
        ran = "unexpected_pass" if known else "passed"
        return entry | {"status": "unsupported" if result.unsupported else "not_run" if result.actual is None else ran}
    entry |= {"status": "known_failure" if known else "error" if result.error else "failed", "finding": finding}
    return entry | ({"message": result.error.message} if result.error else difference_entry(result))


def difference_entry(result: Result) -> Json:
    question, step = result.case.question, result.wrong_step
    assert result.actual and step is not None
    if isinstance(question, Score):
        expected, actual = answer_message(question, result.case.expected), answer_message(question, result.actual)
    else:
        expected, actual = step_message(result.case.expected[step]), step_message(result.actual[step])
    listed = [{key: list(v) if isinstance(v, tuple) else v for key, v in each.items()} for each in (expected, actual)]
    return {"step": step, "move": _moves(result.case, step)[-1], "expected": listed[0], "actual": listed[1]}


def _moves(case: Case, last: int | None) -> list[str]:
    if isinstance(case.question, Score):
        return [f"{case.question.op} {write_dice(case.question.dice)}"]
    return [write_event(event) for event in case.question.events[: None if last is None else last + 1]]


def _stale_entries(run: Run, cases: list[Json]) -> list[str]:
    passing = {case["id"] for case in cases if case["status"] == "unexpected_pass"}
    stale = []
    for glob, place in run.known:
        where = f"{place.file}:{place.line}:{place.column}: {glob!r}"
        if not matches_any(glob, run.case_ids):
            stale.append(f"{where} matches no case.")
        elif matches_any(glob, passing):
            found = sorted(filter(matcher([glob]), passing)) if glob not in passing else []
            stale.append(
                f"{where} matches {counted(len(found), 'passing case')}, such as {found[0]}."
                if found
                else f"{where} passes."
            )
    return stale


def trouble_entry(error: NoAnswer) -> Json:
    return {"cause": error.cause, "message": error.message, "stderr": error.stderr}


def _clause_entry(clause: Clause) -> Json:
    return {"id": clause.id, "title": clause.title, "basis": clause.basis, "statement": clause.statement}


def _finding_entry(run: Run, finding: Finding, unlisted: list[Result]) -> Json:
    shown, departure = (unlisted or finding.results)[0], finding.departure
    blamed = _clauses_behind(finding, shown, run.judged_by)
    return {
        "title": blamed[0].title if blamed else "The adapter broke",
        "known": not unlisted,
        "clauses": [_clause_entry(clause) for clause in blamed],
        "hint": departure
        and {
            "sentences": list(departure.sentences),
            "patch": departure.patch,
            "house_rule": departure.house_rule,
            "open_point": departure.open_point,
        },
        "example": _example_entry(run, shown),
        "cases": [result.case.id for result in finding.results],
    }


def _clauses_behind(finding: Finding, shown: Result, ruleset: Ruleset) -> list[Clause]:
    """The cause; then what the case was written to test, or the card that all the cases have."""
    if finding.clause is None:
        return []
    ids, case = [finding.clause], shown.case
    if not (case.generated or finding.departure or finding.clause in case.clauses):
        ids.append(case.clauses[0])
    of_cards = clauses()[finding.clause].section in ("turn", "cards", "completion")
    cards = [_cards_drawn(result) for result in finding.results] if of_cards else [set()]
    for clause in clauses().values():
        if all(drawn.intersection(clause.entries) for drawn in cards) and len(ids) < _MOST_CLAUSES:
            ids.append(clause.id)
    return [clauses()[each] for each in dict.fromkeys(ids) if clauses()[each].holds_for(case.variant or ruleset)]


def _cards_drawn(result: Result) -> set[tuple[str, str]]:
    """Up to the first wrong step."""
    steps = zip(getattr(result.case.question, "events", ()), result.case.expected, strict=False)
    drawn = [
        event
        for event, step in islice(steps, (result.wrong_step or 0) + 1)
        if isinstance(event, Draw) and step.accepted
    ]
    return {("cards", event.card) for event in drawn}


def _example_entry(run: Run, result: Result) -> Json:
    case, step = result.case, result.wrong_step
    before = ["--only", run.leaks[case.id]] if case.id in run.leaks else []
    words = [*run.rerun, *before, "--only", case.id, "--", *run.command]
    entry: Json = {
        "id": case.id,
        "title": case.title,
        "generated": case.generated,
        "passes_alone": case.id in run.leaks,
        "moves": _moves(case, step),
        "refused": [index for index, each in enumerate(case.expected[:step]) if not each.accepted],
        "rerun": subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words),
    }
    if case.variant and case.variant.parent:
        entry["rules"] = Words().differences(case.variant, case.variant.parent)
    if not isinstance(case.question, Score):
        entry["scores"] = list(case.question.scores)
    if result.error:
        return entry | {"trouble": trouble_entry(result.error)}
    entry |= difference_entry(result)
    if not isinstance(case.question, Score) and step is not None and result.asides:
        replay = Replay((case.variant or run.judged_by).rules, case.question.scores)
        for event in case.question.events[: step + 1]:
            replay.attempt(event)
        right = replay.state.turn.points, dice_left(replay.rules, replay.state)
        for key, expected, actual in zip(ASIDES, right, result.asides[step], strict=True):
            if actual is not None:
                entry["expected"][key], entry["actual"][key] = expected, actual
    return entry


def _clause_entries(cases: list[Json], findings: list[Finding]) -> list[Json]:
    """A failing case counts against the clause that was found to be its cause, not against all that it touches."""
    passed = Counter(
        clause for case in cases if case["status"] in ("passed", "unexpected_pass") for clause in case["clauses"]
    )
    failed = Counter(finding.clause for finding in findings for _ in finding.results)
    return [
        {"id": clause.id, "title": clause.title, "passed": passed[clause.id], "failed": failed[clause.id]}
        for clause in clauses().values()
    ]
