"""The report for a terminal. The verdict comes last, where the eye is when the run ends."""

from collections.abc import Iterator, Sequence

from tutto_ref.faults import counted, printable, wrapped
from tutto_ref.rulesets import Json
from tutto_ref.tables import columns

from . import wording

STYLES = {
    r"^\d+\. .*|^(Fails|Could not run|No verdict)\b": "bold red",
    r"^Conforms[^.]*": "bold green",
    r"^Passes[^.]*": "bold yellow",
    r"<- .*": "red",
    r"^   Clause [\w-]+|^   .*\(clause [\w-]+\)(?=:)|^   Rerun:": "bold",
}
_MOST_STALE = 20  # entries of a list of known failures


def render(report: Json) -> str:
    """The report of a suite or of logs as plain text. `STYLES` says how to colour it."""
    return "\n".join(_lines(report))


def _lines(report: Json) -> Iterator[str]:
    yield from (wording.subject(report), *wording.about(report), "")
    findings = [finding for finding in report["findings"] if not finding["known"]]
    for number, finding in enumerate(findings, 1):
        yield wording.heading(number, finding)
        if number <= wording.MOST_FINDINGS:
            yield from (*finding_lines(finding), "")
        elif rerun := finding["example"]["rerun"]:
            yield f"   Rerun: {printable(rerun)}"
        else:
            yield f"   {wording.case_line(finding['example'])}"
    yield from (_wrapped(line, indent=0) for line in wording.caveats(report))
    if stale := report["stale_known_failures"]:
        yield from ("The list of known failures is out of date:", *map(printable, stale[:_MOST_STALE]))
        if len(stale) > _MOST_STALE:
            yield f"… and {len(stale) - _MOST_STALE} more."
        yield "Delete those lines, or write the list anew with --write-known-failures.\n"
    if readings := wording.readings(report):
        yield from ("Other readings taken:", *(_wrapped(f"- {each}", indent=0, hanging=2) for each in readings), "")
    hanging = 2 if "logs" in report else 0
    yield from (_wrapped(line, indent=0, hanging=hanging) for line in wording.untested(report))
    if report["stopped"]:
        yield from trouble_lines(report["stopped"])
    yield f"{wording.verdict(report)}. {wording.summary(report)}"


def fuzz_text(report: Json) -> str:
    """The report of a fuzzing run. With a difference, it is YAML: remarks, then a case with the right results."""
    if report["stopped"]:
        return "\n".join(trouble_lines(report["stopped"]))
    tried = f"{counted(report['games'], 'game')} (seed {report['seed']})"
    remarks = [f"Readings taken: {', '.join(report['readings'])}."] if report["readings"] else []
    if report["passed_over"]:
        remarks.append(f"Passed over: {counted(report['passed_over'], 'game')} with the cause of a known failure.")
    difference = report["difference"]
    if not difference:
        what = "No new difference" if report["passed_over"] else "No difference"
        return "\n".join([*remarks, f"{what} in {tried}, {counted(report['events'], 'event')} in all."])
    finding = difference["finding"]
    if not difference["repeats"]:
        remarks.append("It does not repeat: asked again in a fresh process, the game got another answer.")
    if finding["example"]["rerun"]:
        remarks.append("It has the cause of a finding of the suite, which is shown in its place.")
    remarks.append(f"{wording.title(finding)}.")
    remarks += "\n".join(finding_lines(finding)).split("\n")
    remarks = [f"A difference after {tried}.", *remarks, "The case below has the right results."]
    return "\n".join([*(f"# {printable(remark)}" for remark in remarks), difference["case"]])


def finding_lines(finding: Json) -> Iterator[str]:
    """All of a finding but its heading."""
    example = finding["example"]
    yield from example_lines(example)
    if finding["advice"]:
        yield _wrapped(finding["advice"])
    for clause in finding["clauses"][:1]:
        also = "".join(f" See also {each['id']}." for each in finding["clauses"][1:])
        yield _wrapped(f"{wording.clause_label(clause)}: {printable(clause['rule'])}{also}")
    if permitted := wording.permitted(finding):
        yield _wrapped(permitted)
    if hint := wording.hint(finding):
        yield _wrapped(f"Hint: {hint[0]}")
        yield from (_wrapped(f"- {sentence}", hanging=2) for sentence in hint[1:])
    if example["rerun"]:
        yield f"   Rerun: {printable(example['rerun'])}"


def example_lines(example: Json) -> Iterator[str]:
    """An example's moves, and how the answer to the last one is wrong."""
    yield from (_wrapped(line) for line in (wording.case_line(example), *wording.setting(example)))
    told = [(each.numbers.rjust(7), _with_remark(each.moves, each.remark)) for each in wording.lines_of_moves(example)]
    yield from (f"   {line}" for line in columns(told, "><"))
    if "trouble" in example:
        yield from trouble_lines(example["trouble"], indent=3)
    elif "expected" in example:
        rows = [("", "expected", "actual"), *wording.wrong_values(example)]
        yield from (" " * 12 + line for line in columns(rows, "<<<", gap=3))


def _with_remark(moves: Sequence[str], remark: str) -> str:
    if not moves:
        return f"({remark})"
    return ", ".join(moves) + (f"  <- {remark}" if remark else "")


def trouble_lines(trouble: Json, indent: int = 0) -> Iterator[str]:
    """Why no answer came, with the end of the adapter's standard error."""
    yield " " * indent + printable(trouble["message"])
    if tail := wording.stderr_lines(trouble):
        yield from (" " * indent + line for line in ("Its standard error ended with:", *(f"| {each}" for each in tail)))


def _wrapped(text: str, indent: int = 3, hanging: int = 0) -> str:
    return wrapped(text, " " * indent, " " * (indent + hanging), 100)
