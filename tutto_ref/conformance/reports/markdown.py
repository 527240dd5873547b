"""Markdown, for a CI job's summary or a comment on a change."""

import re
from collections.abc import Iterable, Iterator

from tutto_ref.faults import printable
from tutto_ref.rulesets import Json

from . import text, wording


def render(report: Json) -> str:
    """The report as Markdown, in which nothing that an adapter or a log said takes effect."""
    return "\n\n".join(_blocks(report))


def _blocks(report: Json) -> Iterator[str]:
    yield f"# {wording.verdict(report)}: {_escaped(wording.subject(report))}"
    yield wording.summary(report)
    remarks = (*wording.about(report), *wording.untested(report), *wording.caveats(report))
    yield "\n".join(f"- {_escaped(line)}" for line in remarks if line)
    if report["stopped"]:
        yield _fenced(text.trouble_lines(report["stopped"]))
    if stale := report["stale_known_failures"]:
        yield from ("## The list of known failures is out of date", _fenced(map(printable, stale)))
    if readings := wording.readings(report):
        yield from ("## Other readings taken", "\n".join(f"- {_escaped(each)}" for each in readings))
    for number, finding in enumerate(report["findings"], 1):
        example = finding["example"]
        yield from (f"## {_escaped(wording.heading(number, finding))}", _fenced(text.example_lines(example)))
        if finding["advice"]:
            yield _escaped(printable(finding["advice"]))
        for clause in finding["clauses"]:
            yield f"> **{_escaped(wording.clause_label(clause))}.** {_escaped(printable(clause['rule']))}"
        if permitted := wording.permitted(finding):
            yield _escaped(permitted)
        if hint := wording.hint(finding):
            yield f"**Hint.** {_escaped(hint[0])}" + "".join(f"\n- {_escaped(each)}" for each in hint[1:])
        if example["rerun"]:
            yield _fenced([printable(example["rerun"])])


def _escaped(line: str) -> str:
    """Also against what forges turn into links: bare addresses, mentions and references."""
    line = line.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*_\[\]|~#@$!]|:(?=//)|(?<=www)\.", r"\\\g<0>", line)


def _fenced(lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", body)), default=0))
    return f"{fence}text\n{body}\n{fence}"
