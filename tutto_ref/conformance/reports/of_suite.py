"""The report of a conformance run."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tutto_ref.faults import counted
from tutto_ref.rulesets import Json

from ..adapter.connection import NoAnswer
from ..adapter.protocol import Hello
from ..adapter.runner import Result
from ..diagnosis.findings import Finding, simplest_first, untraced
from ..diagnosis.readings import ReadingChoice
from ..diagnosis.settling import Explanation, why_undiagnosed
from ..diagnosis.symptoms import failure_of
from ..known_failures import matcher, matches_any
from ..questions import LEVELS
from ..request import Request
from .examples import difference_entry, finding_entry, moves_entry
from .report import NO_HELLO, Report
from .wording import missing_cases


@dataclass
class SuiteRun:
    """All that is known of a run. It is filled in as the run goes, so that it can be reported at any moment."""

    request: Request
    choice: ReadingChoice
    hello: Hello | None = None
    results: list[Result] = field(default_factory=list)
    case_ids: set[str] = field(default_factory=set)  # of the whole suite, selected or not
    gaps: list[str] = field(default_factory=list)  # cases that the generator failed to write
    explanation: Explanation = field(default_factory=Explanation)
    stopped: NoAnswer | None = None  # why the run did not start, or did not finish

    def rerun(self, finding: Finding) -> str:
        """The command that shows one of its findings again."""
        return self.request.rerun(finding, self.choice.readings, self.hello or NO_HELLO)


def suite_report(run: SuiteRun) -> Json:
    """The report of a run, however far it has got."""
    request, explanation = run.request, run.explanation
    try:
        findings = _finding_entries(run, explanation.findings)
    except Exception as error:  # a fault of the diagnosis must not cost the user the results
        explanation = replace(explanation, undiagnosed=why_undiagnosed(error))
        findings = _finding_entries(run, None)
    finding_of = {case_id: index for index, finding in enumerate(findings) for case_id in finding["cases"]}
    cases = [_case_entry(each, request.is_known(each.case.id), finding_of.get(each.case.id)) for each in run.results]
    counts = Counter(case["status"] for case in cases)
    passing = [case for case in cases if case["status"] in ("passed", "unexpected_pass")]
    stale = [] if run.stopped else list(_stale_entries(run, passing))
    fails = bool(counts["failed"] or counts["error"] or stale)
    gaps = list(dict.fromkeys(run.gaps))
    stopped = run.stopped
    if gaps and not (fails or stopped):
        stopped = NoAnswer("gaps", f"{missing_cases(gaps)} So no pass can be given.")
    hello = run.hello or NO_HELLO
    return Report(
        run.choice,
        explanation.points,
        explanation.undiagnosed if findings else "",
        findings,
        cases,
        counts,
        passed=Counter(clause for case in passing for clause in case["clauses"]),
        failed=Counter(clause["id"] for each in findings for clause in each["clauses"] for _ in each["cases"]),
        fails=fails,
        stopped=stopped,
        command=request.command,
        hello=hello,
        not_claimed=[level for level in LEVELS if level not in hello.levels],
        levels=request.levels,
        only=request.only,
        stale=stale,
        gaps=gaps,
    ).as_json()


def _finding_entries(run: SuiteRun, findings: list[Finding] | None) -> list[Json]:
    """Wrong answers before crashes, which may follow from them; and last, what is all known."""
    if findings is None:
        findings = untraced(each for each in run.results if each.failed)
    is_known, judged_by = run.request.is_known, run.choice.judged_by
    entries = []
    for finding in findings:
        finding.results.sort(key=simplest_first)
        unlisted = [each for each in finding.results if not is_known(each.case.id)]
        if unlisted and is_known(finding.origin.case.id) and finding.history == ():  # show what makes the run fail
            example = failure_of(unlisted[0], (unlisted[0].case.variant or judged_by).rules)
            finding = replace(finding, origin=unlisted[0], example=example)
        entries.append(finding_entry(finding, judged_by, run.rerun(finding), len(finding.results) - len(unlisted)))
    return sorted(entries, key=lambda entry: (entry["known"], "trouble" in entry["example"]))


def _case_entry(result: Result, is_known: bool, finding: int | None) -> Json:
    case = result.case
    entry: Json = {"id": case.id, "title": case.title, "level": case.level, "clauses": list(case.clauses)}
    entry |= {"generated": case.generated, "status": _status(result, is_known)}
    if result.error:
        return entry | {"finding": finding, **moves_entry(result), "message": result.error.message}
    return entry | {"finding": finding, **difference_entry(result)} if result.failed else entry


def _status(result: Result, is_known: bool) -> str:
    if result.failed and is_known:
        return "known_failure"
    if result.failed:
        return "error" if result.error else "failed"
    if result.actual is None:
        return "unsupported" if result.unsupported else "not_run"
    return "unexpected_pass" if is_known else "passed"


def _stale_entries(run: SuiteRun, passing: list[Json]) -> Iterator[str]:
    listed_ids = {case["id"] for case in passing if case["status"] == "unexpected_pass"}
    for glob, place in run.request.known:
        where = f"{place.file}:{place.line}:{place.column}: {glob!r}"
        if not matches_any(glob, run.case_ids):
            yield f"{where} matches no case."
        elif glob in listed_ids:
            yield f"{where} passes."
        elif matches_any(glob, listed_ids):
            found = sorted(filter(matcher([glob]), listed_ids))
            yield f"{where} matches {counted(len(found), 'passing case')}, such as {found[0]}."
