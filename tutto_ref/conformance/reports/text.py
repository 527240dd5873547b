"""The report for a terminal. The verdict comes last, where the eye is when the run ends."""

from collections.abc import Iterator

from tutto_ref.faults import printable, wrapped
from tutto_ref.rulesets import Json

from . import wording

STYLES = {
    r"^\d+\. .*|^(Fails|Could not run)\b": "bold red",
    r"^Conforms[^.]*": "bold green",
    r"<- .*": "red",
    r"^   Clause [\w-]+|^   Rerun:": "bold",
}
_MOST_FINDINGS = 10
_MOST_STALE = 20


def render(report: Json) -> str:
    return "\n".join(_lines(report))


def _lines(report: Json) -> Iterator[str]:
    yield from (wording.subject(report), *wording.about(report), "")
    findings = [finding for finding in report["findings"] if not finding["known"]]
    for number, finding in enumerate(findings, 1):
        yield wording.heading(number, finding)
        if number <= _MOST_FINDINGS:
            yield from (*finding_lines(finding), "")
        else:
            yield f"   Rerun: {printable(finding['example']['rerun'])}"
    if stale := report["stale_known_failures"]:
        yield from ("The list of known failures is out of date:", *map(printable, stale[:_MOST_STALE]))
        yield f"… and {len(stale) - _MOST_STALE} more.\n" if len(stale) > _MOST_STALE else ""
    if readings := wording.readings(report):
        yield from (f"{wording.readings_heading(report)}:", *(_wrapped(f"- {each}", 0, 2) for each in readings), "")
    if untested := wording.untested(report):
        yield _wrapped(untested, 0)
    if report["stopped"]:
        yield from trouble_lines(report["stopped"], 0)
    yield f"{wording.VERDICTS[report['verdict']]}. {wording.summary(report)}"


def finding_lines(finding: Json) -> Iterator[str]:
    example = finding["example"]
    for clause in finding["clauses"]:
        yield _wrapped(f"{wording.clause_label(clause)}: {clause['statement']}")
    if hint := wording.hint(finding):
        yield _wrapped(f"Hint: {hint}")
    if "trouble" in example:
        yield from trouble_lines(example["trouble"], 3)
    yield from ("", _wrapped(f"Case {wording.case_line(example)}"), *example_lines(example))
    yield f"   Rerun: {printable(example['rerun'])}"


def example_lines(example: Json) -> Iterator[str]:
    yield from (_wrapped(line, 5) for line in wording.setting(example))
    for number, move, remark in wording.moves(example):
        yield f"   {number:3}  {move:24}{remark and f'  <- {remark}'}".rstrip()
    if "expected" in example:
        rows = [("", "expected", "actual", False), *wording.comparison(example)]
        left_width, right_width = max(len(row[1]) for row in rows), max(len(row[2]) for row in rows)
        for key, left, right, differs in rows:
            yield f"     {key:13}{left:{left_width}}   {right:{right_width}}{'  <- differs' * differs}".rstrip()


def trouble_lines(trouble: Json, indent: int) -> Iterator[str]:
    yield " " * indent + printable(trouble["message"])
    if tail := wording.stderr_lines(trouble):
        yield from (" " * indent + line for line in ("Its standard error ended with:", *(f"| {each}" for each in tail)))


def _wrapped(text: str, indent: int = 3, hanging: int = 0) -> str:
    return wrapped(text, " " * indent, " " * (indent + hanging), 100)
