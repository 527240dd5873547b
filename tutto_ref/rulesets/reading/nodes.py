"""YAML or JSON text to a tree of nodes that know their line and column.

Every scalar stays text here, because only the schema knows whether `No` is a flag or a name. Nodes are built from
the parser's events, so no tag constructs anything and each limit stops the reading as soon as it is passed.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from typing import Any, NoReturn

import yaml

from tutto_ref.faults import Fault, FaultyFile, Place, did_you_mean, quoted

from ..limits import MOST_CHARACTERS, MOST_FAULTS, MOST_NESTING, MOST_VALUES
from .events import events_of

_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "map", "seq"))}
_FORBIDDEN_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_TOO_DEEP = f"this is nested more than {MOST_NESTING} levels deep, which is the limit."
_QUOTE_IT = "If it is meant as text, put the whole text in double quotes."
_TWO_RULESETS = (
    "a second ruleset starts here, but a file holds one. To combine them, list them in one line, by their names or "
    "files: 'extends: [three-pairs, ./other.yaml]'. Or put the lines of both under one of each heading."
)
FALSE_HYPHEN = re.compile(r"\s*([–—‐‑‒−•])(?!\d)")  # as word processors and phones write a list


@dataclass(frozen=True, slots=True)
class Node:
    place: Place
    value: "str | list[Node] | dict[str, tuple[Node, Node]]"  # a mapping holds each key's node, then its value's
    bare: bool = False  # a scalar without quotes

    @property
    def is_blank(self) -> bool:
        return self.bare and self.value == ""


def read_nodes(file: str, text: str, faults: list[Fault]) -> Node:
    """Raises `FaultyFile` where reading cannot go on; lesser faults are added to `faults`."""
    reader = _Reader(file, text, faults)
    if forbidden := _FORBIDDEN_CHARACTER.search(text):
        line, column = (
            text.count("\n", 0, forbidden.start()),
            forbidden.start() - text.rfind("\n", 0, forbidden.start()),
        )
        message = f"an invisible control character (U+{ord(forbidden[0]):04X}) is here. Is this a plain text file?"
        reader.stop(reader.place(line, column - 1), message)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        reader.stop(*(reader.false_hyphen_behind(error) or reader.explain(error)))


def uncurled(text: str) -> str:
    """Without the quotes that a word processor or a phone made of straight ones."""
    inside = re.fullmatch(r"[“„«”]([^“„«”»]+)[”“»]|[‘‚]([^‘‚]+)[’‘]", text)
    return (inside[1] or inside[2]).strip() if inside else text


def false_hyphen(mark: str) -> str:
    called = "bullet" if mark == "•" else "dash"
    return f"an item of a list starts with a plain hyphen (-), and this is a {called} ({mark}). Type it again."


def _tidied(text: str) -> str:
    """Mend what looks right in an editor but is not YAML, keeping everything on its line."""
    text = re.sub("[\u2028\u2029]", " ", text)
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        text = re.sub(r"(?m)^[^\S\n]+(?=#|$)", lambda blank: " " * len(blank[0]), text)
        # No-break spaces arrive with text that is pasted from a page or a word processor.
        text = re.sub(r"(?m)^[ \xa0]*(-[ \xa0]+)?|[:,][ \xa0]+", lambda gap: gap[0].replace("\xa0", " "), text)
        return re.sub("\xa0(?=#)", " ", text)
    surrogate_pair = r"(?i)\\\\|\\ud[89ab]..\\ud[c-f].."
    text = re.sub(surrogate_pair, lambda pair: pair[0] if len(pair[0]) == 2 else json.loads(f'"{pair[0]}"'), text)
    return text.replace("\t", " ")


class _Reader:
    def __init__(self, file: str, text: str, faults: list[Fault]) -> None:
        self.file, self.lines, self.faults = file, text.split("\n"), faults
        self.events: Iterator[Any] = events_of(_tidied(text))
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with the values and characters that an alias repeats
        self.values = self.characters = 0

    def place(self, line: int, column: int) -> Place:
        line = min(line, len(self.lines) - 1)
        return Place(self.file, line + 1, column + 1, self.lines[line])

    def start_of(self, event: Any) -> Place:
        return self.place(event.start_mark.line, event.start_mark.column)

    def stop(self, place: Place, message: str) -> NoReturn:
        raise FaultyFile([*self.faults, Fault(place, message)]) from None

    def document(self) -> Node:
        found = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 1)
                if found and not node.is_blank:
                    message = "a second document starts here, but a file holds one ruleset. Remove the '---' line."
                    is_whole = isinstance(node.value, dict) and "extends" in node.value
                    self.stop(self.start_of(event), _TWO_RULESETS if is_whole else message)
                found = found if node.is_blank else node
        return found or self.stop(Place(self.file), "the file is empty. A house rule starts with 'extends: tutto'.")

    def node(self, event: Any, depth: int) -> Node:
        place = self.start_of(event)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(place, str(event.anchor))
        if depth > MOST_NESTING:
            self.stop(place, _TOO_DEEP)
        if event.tag not in _HARMLESS_TAGS:
            self.stop(place, f"'!' starts a YAML tag, and a ruleset has none. {_QUOTE_IT}")
        values, characters = self.values, self.characters
        self.spend(place, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            node = Node(place, event.value, not event.style and event.tag != "tag:yaml.org,2002:str")
        elif isinstance(event, yaml.SequenceStartEvent):
            items = list(self.children(depth))
            self.faults += _thousands_in_a_list(items) if event.flow_style else ()
            node = Node(place, items)
        else:
            node = Node(place, self.entries(list(self.children(depth)), bool(event.flow_style)))
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - values, self.characters - characters
        return node

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def alias(self, place: Place, name: str) -> Node:
        if name not in self.anchors:
            hint = did_you_mean(name, self.anchors) or f" {_QUOTE_IT}"
            self.stop(place, f"{quoted('*' + name)} repeats something, but nothing complete above has that '&'.{hint}")
        node, values, characters = self.anchors[name]
        self.spend(place, values, characters)
        return replace(node, place=place)

    def spend(self, place: Place, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES:,} values or {MOST_CHARACTERS:,} characters"
            self.stop(place, f"with its aliases (*) written out, the file passes the limit of {limit}.")

    def entries(self, nodes: list[Node], in_braces: bool) -> dict[str, tuple[Node, Node]]:
        own: dict[str, tuple[Node, Node]] = {}
        borrowed: dict[str, tuple[Node, Node]] = {}
        previous = None
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            name = uncurled(key.value.strip()) if isinstance(key.value, str) else None
            if name is None:
                self.faults.append(Fault(key.place, f"a key is one word, not a list or a group. {_QUOTE_IT}"))
            elif key.bare and (mark := FALSE_HYPHEN.match(name)):
                self.stop(key.place, false_hyphen(mark[1]))
            elif name == "<<" and key.bare:
                borrowed = self.merged(value) | borrowed
            elif in_braces and value.is_blank and previous and (fault := _split_by_comma(previous, key)):
                self.faults.append(fault)
            elif name in own:
                self.given_twice(name, key, value, own[name][0].place.line)
            else:
                own[name], previous = (key, value), value
        return borrowed | own

    def given_twice(self, name: str, key: Node, value: Node, first: int) -> None:
        is_a_heading = key.place.column == 1
        if name == "extends" and is_a_heading and key.place.line > first + 1:
            self.stop(key.place, _TWO_RULESETS)
        message = f"{quoted(name)} is given twice: it is also on line {first}."
        if name in ("title", "events", "score_roll", "score_keep"):
            self.stop(key.place, f"{message} If a second example starts here, put '- ' before its first line.")
        if name == "extends" and is_a_heading:
            message += " For several, write a list, as in 'extends: [tutto-short, three-pairs]'."
        advice = f" To combine them, put the lines of both under one {quoted(name)}."
        self.faults.append(
            Fault(key.place, message if isinstance(value.value, str) or name == "extends" else message + advice)
        )

    def merged(self, node: Node) -> dict[str, tuple[Node, Node]]:
        entries: dict[str, tuple[Node, Node]] = {}
        for source in node.value if isinstance(node.value, list) else [node]:
            if isinstance(source.value, dict):
                entries = source.value | entries
            else:
                self.faults.append(Fault(source.place, "'<<' copies keys from a group, as in '<<: *my_card'."))
        return entries

    def false_hyphen_behind(self, error: Any) -> tuple[Place, str] | None:
        """A dash may also be text, so it is blamed only if the reading gets further with hyphens."""
        line = error.problem_mark.line
        marks = {at: found for at, text in enumerate(self.lines[: line + 1]) if (found := FALSE_HYPHEN.match(text))}
        if not marks:
            return None
        mended = [
            text[: marks[at].start(1)] + "- " + text[marks[at].end() :].lstrip() if at in marks else text
            for at, text in enumerate(self.lines)
        ]
        items: list[int] = []
        try:
            events: Iterator[Any] = events_of(_tidied("\n".join(mended)))
            for event in islice(events, MOST_VALUES):
                items += [event.start_mark.line] * isinstance(event, yaml.NodeEvent)
        except yaml.MarkedYAMLError as other:
            if not other.problem_mark or other.problem_mark.line <= line:
                return None
        at = next((each for each in items if each in marks), max(marks))
        return self.place(at, marks[at].start(1)), false_hyphen(marks[at][1])

    def explain(self, error: Any) -> tuple[Place, str]:
        """The parser says what it expected; this says what the person probably did."""
        place = self.place(error.problem_mark.line, error.problem_mark.column)
        began = self.place(error.context_mark.line, error.context_mark.column) if error.context_mark else place
        context, problem = error.context or "", error.problem or ""
        if "\t" in place.text[: place.column]:
            return place._replace(column=place.text.index("\t") + 1), "a tab is here. YAML indents with spaces only."
        if "nesting" in problem:
            return place, _TOO_DEEP
        if comment := next((n for n, line in enumerate(self.lines, 1) if line.lstrip().startswith("//")), None):
            return self.place(comment - 1, 0), "a comment starts with #, not with //."
        if place.text.lstrip().startswith("```"):
            return place, "a line of backticks is not part of the file. Delete it, and the one that matches it."
        if "document start" in problem and (first := self.first_line()).text[:1] == " ":
            return first, "the first line is indented, and the lines below are not. Remove the space at its start."
        if "flow" in context and re.search(r"[{\[][^}\]]* #[^{]*[}\]]", began.text):
            return began._replace(column=began.text.index(" #") + 2), f"'#' starts a comment. {_QUOTE_IT}"
        if "quoted scalar" in context:
            if "escape" in problem or "hex" in problem:
                return place, "between double quotes a backslash starts an escape. Use single quotes, or write \\\\."
            return began, "this quotation mark is never closed."
        if "flow" in context and began is not place and (bracket := began.text[began.column - 1 :][:1]) in ("{", "["):
            return began, f"this '{bracket}' is not closed, or a comma is missing between the things in it."
        if "simple key" in context:
            return began, "this line needs a colon and a space after its key, as in 'target: 4000'."
        if "mapping values" in problem:
            return self.explain_colon(place)
        if "block" in context and not place.text[: place.column - 1].strip():
            return place, "this line is indented differently from the lines it belongs with."
        return place, f"this cannot be read as YAML ({problem}). {_QUOTE_IT}"

    def explain_colon(self, place: Place) -> tuple[Place, str]:
        if re.search(": +[“„«‘]", place.text[: place.column - 1]):
            return place, 'curly quotes do not protect a colon. Put straight ones around the text: "like this".'
        if ": " in place.text[: place.column - 1]:
            return place, f"a second colon is on this line. Give each key a line of its own. {_QUOTE_IT}"
        # Lines without a proper colon run together into one text, so the first of them is where it went wrong.
        first = place.line - 1
        while first and self.lines[first - 1].strip() and not re.search(r":(\s|$)|^\s*#", self.lines[first - 1]):
            first -= 1
        if first < place.line - 1:
            return self.place(first, 0), "this line needs a colon and a space after its key, as in 'target: 4000'."
        return place, "this line is indented too far, or the key above it should not have a value."

    def first_line(self) -> Place:
        return self.place(next(n for n, line in enumerate(self.lines) if line.partition("#")[0].strip()), 0)


def _thousands_in_a_list(items: list[Node]) -> Iterator[Fault]:
    """`[1,500, 2,500]` is four numbers to YAML. `[100,200]`, with no comma spaced, is taken as it stands."""
    pairs = [(one, other) for one, other in pairwise(items) if one.bare and other.bare]
    tight = [
        (one, other)
        for one, other in pairs
        if other.place[1:3] == (one.place.line, one.place.column + len(one.value) + 1)
    ]
    for one, other in tight[:MOST_FAULTS]:
        number = f"{one.value},{other.value}"
        if re.fullmatch(r"[1-9]\d{0,2},\d{3}", number) and (len(tight) < len(pairs) or number[-3] == "0"):
            items[items.index(other)] = replace(other, value="0")  # said once is enough
            yield Fault(
                one.place, f"between brackets a comma ends the number. Write {number.replace(',', '')} without it."
            )


def _split_by_comma(value: Node, stray: Node) -> Fault | None:
    """Between braces a comma ends a value, so the rest of `1,000` or `one, two` shows up as a key on its own."""
    rest = str(stray.value)
    has_colon = ":" in stray.place.text[stray.place.column - 1 :][: len(rest) + 1]
    if has_colon or not value.bare:
        return None
    if str(value.value).isdigit() and rest.isdigit():
        return Fault(value.place, f"between braces a comma ends the number. Write {value.value}{rest[:20]} without it.")
    return Fault(stray.place, f"{quoted(rest)} has no value: between braces a comma starts a new key. {_QUOTE_IT}")
