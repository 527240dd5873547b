"""The report of a run, as the JSON of `spec/schema/report.schema.json`. Every other format is made from this one."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from tutto_ref.faults import counted, shortened
from tutto_ref.rulesets import Json, Ruleset, clauses

from ..adapter.connection import NoAnswer
from ..adapter.protocol import Hello
from ..adapter.runner import Result
from ..cases.identity import suite_summary
from ..diagnosis.findings import Finding, simplest_first, untraced
from ..diagnosis.symptoms import failure_of
from ..known_failures import Pattern, matcher, matches_any
from ..questions import LEVELS
from .examples import difference_entry, finding_entry, moves_entry, trouble_entry
from .wording import missing_cases

EXIT_STATUS = {"conforms": 0, "conforms_with_readings": 0, "fails": 1, "error": 2}
STATUSES = ("passed", "failed", "error", "known_failure", "unexpected_pass", "unsupported", "not_run")


@dataclass
class Run:
    """All that is known of a run. It is filled in as the run goes, so that it can be reported at any moment."""

    command: Sequence[str]
    ruleset: Ruleset
    judged_by: Ruleset  # with the nearest readings
    rerun: Callable[[Finding], str]
    selection: Json
    known: Sequence[Pattern] = ()
    hello: Hello | None = None
    results: list[Result] = field(default_factory=list)
    case_ids: set[str] = field(default_factory=set)  # of the whole suite, selected or not
    gaps: list[str] = field(default_factory=list)  # cases that the generator failed to write
    readings: list[Json] = field(default_factory=list)
    findings: list[Finding] | None = None  # once the diagnosis is complete
    undiagnosed: str = ""  # why it is not
    stopped: NoAnswer | None = None  # why the run did not start, or did not finish

    def lose_diagnosis(self, error: Exception) -> None:
        """A fault of the diagnosis must not cost the user the results."""
        self.findings = None
        self.undiagnosed = why_undiagnosed(error)


def why_undiagnosed(error: Exception) -> str:
    return (
        f"The diagnosis failed, by a fault of this suite ({shortened(repr(error), 200)}). "
        "The failures are not grouped by cause."
    )


def build_report(run: Run) -> Json:
    is_known = matcher([pattern.glob for pattern in run.known])
    try:
        findings = _finding_entries(run, is_known)
    except Exception as error:
        run.lose_diagnosis(error)
        findings = _finding_entries(run, is_known)
    finding_of = {case_id: index for index, finding in enumerate(findings) for case_id in finding["cases"]}
    cases = [_case_entry(result, is_known(result.case.id), finding_of.get(result.case.id)) for result in run.results]
    tally = Counter(case["status"] for case in cases)
    stale = [] if run.stopped else _stale_entries(run, cases)
    hello = run.hello or Hello("", "", (), False)
    gaps = list(dict.fromkeys(run.gaps))
    if gaps and _verdict(run, tally, stale).startswith("conforms"):
        run = replace(run, stopped=NoAnswer("gaps", f"{missing_cases(gaps)} So no pass can be given."))
    return {
        "format": 1,
        "verdict": _verdict(run, tally, stale),
        "suite": suite_summary(),
        "rules": run.ruleset.summary,
        "adapter": {
            "command": list(run.command),
            "name": hello.name,
            "version": hello.version,
            "custom_rules": hello.custom_rules,
            **({"players": dict(zip(("min", "max"), hello.players, strict=True))} if hello.players else {}),
        },
        "levels": {"claimed": list(hello.levels), "not_claimed": [each for each in LEVELS if each not in hello.levels]},
        "selection": run.selection,
        "counts": {"total": len(cases), **{status: tally[status] for status in STATUSES}},
        "stopped": run.stopped and trouble_entry(run.stopped),
        "stale_known_failures": stale,
        "gaps": gaps,
        "readings": run.readings,
        "undiagnosed": run.undiagnosed if findings else "",
        "findings": findings,
        "clauses": _clause_entries(cases, findings),
        "cases": cases,
    }


def _verdict(run: Run, tally: Counter[str], stale: list[str]) -> str:
    if tally["failed"] or tally["error"] or stale:
        return "fails"
    if run.stopped:
        return "fails" if run.stopped.cause == "gave_up" else "error"
    return "conforms_with_readings" if run.judged_by is not run.ruleset else "conforms"


def _case_entry(result: Result, known: bool, finding: int | None) -> Json:
    case = result.case
    entry: Json = {"id": case.id, "title": case.title, "level": case.level, "clauses": list(case.clauses)}
    entry["generated"] = case.generated
    if not result.failed:
        ran = "unexpected_pass" if known else "passed"
        return entry | {"status": "unsupported" if result.unsupported else "not_run" if result.actual is None else ran}
    entry |= {"status": "known_failure" if known else "error" if result.error else "failed", "finding": finding}
    if result.error:
        return entry | moves_entry(case.question) | {"message": result.error.message}
    return entry | difference_entry(result)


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


def _finding_entries(run: Run, is_known: Callable[[str], bool]) -> list[Json]:
    """Wrong answers before crashes, which may follow from them; and last, what is all known."""
    entries = []
    for finding in untraced(each for each in run.results if each.failed) if run.findings is None else run.findings:
        finding.results.sort(key=simplest_first)
        unlisted = [each for each in finding.results if not is_known(each.case.id)]
        if unlisted and is_known(finding.case.case.id) and finding.history == ():  # show what makes the run fail
            example = failure_of(unlisted[0], (unlisted[0].case.variant or run.judged_by).rules)
            finding = replace(finding, case=unlisted[0], example=example, contrast=None)
        entries.append(finding_entry(finding, run.judged_by, run.rerun(finding), len(finding.results) - len(unlisted)))
    return sorted(entries, key=lambda entry: (entry["known"], "trouble" in entry["example"]))


def _clause_entries(cases: list[Json], findings: list[Json]) -> list[Json]:
    """A failing case counts against the clauses that its finding cites, not against all that it touches."""
    passed = Counter(
        clause for case in cases if case["status"] in ("passed", "unexpected_pass") for clause in case["clauses"]
    )
    failed = Counter(clause["id"] for finding in findings for clause in finding["clauses"] for _ in finding["cases"])
    return [
        {"id": clause.id, "title": clause.title, "passed": passed[clause.id], "failed": failed[clause.id]}
        for clause in clauses().values()
    ]
