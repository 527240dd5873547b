"""Text that is not YAML. The parser says what it expected; this says what the person probably did."""

import re
from itertools import islice
from typing import Any

import yaml

from tutto_ref.faults import Fault, Place

from ..limits import MOST_NESTING, MOST_VALUES
from .events import SourceText

FALSE_HYPHEN = re.compile(r"\s*([–—‐‑‒−•])(?!\d)")  # as word processors and phones write a list
QUOTE_IT = "If it is meant as text, put the whole text in double quotes."
TOO_DEEP = f"this is nested more than {MOST_NESTING} levels deep, which is the limit."
_NO_COLON = "this line needs a colon and a space after its key, as in 'target: 4000'."


def explain(source: SourceText, error: Any) -> Fault:
    """The likeliest cause of a `yaml.MarkedYAMLError`, at the place where it can be mended."""
    place = source.place_of(error.problem_mark)
    began = source.place_of(error.context_mark) if error.context_mark else None
    context, problem = error.context or "", error.problem or ""
    return (
        _dash_for_a_hyphen(source, error.problem_mark.line)
        or _out_of_place(source, place, problem)
        or (began and _unfinished(began, place, context, problem))
        or _misaligned(source, place, context, problem)
        or Fault(place, f"this cannot be read as YAML ({problem}). {QUOTE_IT}")
    )


def false_hyphen(mark: str) -> str:
    """The message for a mark that `FALSE_HYPHEN` has found."""
    called = "bullet" if mark == "•" else "dash"
    return f"an item of a list starts with a plain hyphen (-), and this is a {called} ({mark}). Type it again."


def _dash_for_a_hyphen(source: SourceText, failed_line: int) -> Fault | None:
    """A dash may also be text, so it is blamed only if the reading gets further with hyphens."""
    lines = list(source.lines)
    dashes = {}
    for number, line in enumerate(source.lines[: failed_line + 1]):
        if dash := FALSE_HYPHEN.match(line):
            dashes[number] = Fault(source.place(number, dash.start(1)), false_hyphen(dash[1]))
            lines[number] = line[: dash.start(1)] + "- " + line[dash.end() :].lstrip()
    if not dashes:
        return None
    items = []  # the lines of those dashes that now start something
    try:
        for event in islice(SourceText(source.file, "\n".join(lines)).events(), MOST_VALUES):
            if isinstance(event, yaml.NodeEvent) and event.start_mark and event.start_mark.line in dashes:
                items.append(event.start_mark.line)
    except yaml.MarkedYAMLError as error:
        if not error.problem_mark or error.problem_mark.line <= failed_line:
            return None
    return dashes[min(items, default=max(dashes))]


def _out_of_place(source: SourceText, place: Place, problem: str) -> Fault | None:
    """Something that no ruleset file has, such as the marks of another language."""
    if "\t" in place.text[: place.column]:
        tab = place._replace(column=place.text.index("\t") + 1)
        return Fault(tab, "a tab is here. YAML indents with spaces only.")
    if "nesting" in problem:
        return Fault(place, TOO_DEEP)
    for number, line in enumerate(source.lines):
        if line.lstrip().startswith("//"):
            return Fault(source.place(number), "a comment starts with #, not with //.")
    if place.text.lstrip().startswith("```"):
        return Fault(place, "a line of backticks is not part of the file. Delete it, and the one that matches it.")
    return None


def _unfinished(began: Place, place: Place, context: str, problem: str) -> Fault | None:
    """The parser was still reading something that `began` earlier: brackets, a quoted text or a key."""
    in_brackets = "flow" in context
    if in_brackets and re.search(r"[{\[][^}\]]* #[^{]*[}\]]", began.text):
        return Fault(began._replace(column=began.text.index(" #") + 2), f"'#' starts a comment. {QUOTE_IT}")
    if "quoted scalar" in context:
        if "escape" in problem or "hex" in problem:
            return Fault(place, "between double quotes a backslash starts an escape. Use single quotes, or write \\\\.")
        return Fault(began, "this quotation mark is never closed.")
    bracket = began.text[began.column - 1 : began.column]
    if in_brackets and bracket in ("{", "["):
        return Fault(began, f"this '{bracket}' is not closed, or a comma is missing between the things in it.")
    if "simple key" in context:
        return Fault(began, _NO_COLON)
    return None


def _misaligned(source: SourceText, place: Place, context: str, problem: str) -> Fault | None:
    """A line, or a colon on it, does not fit the lines before."""
    before = place.text[: place.column - 1]
    if "document start" in problem:
        first = next(number for number, line in enumerate(source.lines) if line.partition("#")[0].strip())
        if source.lines[first].startswith(" "):
            message = "the first line is indented, and the lines below are not. Remove the space at its start."
            return Fault(source.place(first), message)
    if "mapping values" in problem:
        return _unexpected_colon(source, place, before)
    if "block" in context and not before.strip():
        return Fault(place, "this line is indented differently from the lines it belongs with.")
    return None


def _unexpected_colon(source: SourceText, place: Place, before: str) -> Fault:
    if re.search(": +[“„«‘]", before):
        return Fault(place, 'curly quotes do not protect a colon. Put straight ones around the text: "like this".')
    if ": " in before:
        return Fault(place, f"a second colon is on this line. Give each key a line of its own. {QUOTE_IT}")
    # Lines without a proper colon run together into one text, so the first of them is where it went wrong.
    first = place.line - 1
    while first and source.lines[first - 1].strip() and not re.search(r":(\s|$)|^\s*#", source.lines[first - 1]):
        first -= 1
    if first < place.line - 1:
        return Fault(source.place(first), _NO_COLON)
    return Fault(place, "this line is indented too far, or the key above it should not have a value.")
