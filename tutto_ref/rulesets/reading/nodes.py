"""YAML or JSON text to a tree of nodes that know their line and column.

Every scalar stays text here, because only the schema knows whether `No` is a flag or a name. Nodes are built from
the parser's events, so no tag constructs anything and each limit stops the reading as soon as it is passed.
"""

import re
from itertools import pairwise
from typing import Any, NamedTuple, NoReturn

import yaml

from tutto_ref.faults import Fault, FaultyFile, Place, did_you_mean, quoted

from ..limits import MOST_CHARACTERS, MOST_FAULTS, MOST_NESTING, MOST_VALUES
from .events import SourceText
from .syntax_errors import FALSE_HYPHEN, QUOTE_IT, TOO_DEEP, explain, false_hyphen

_HARMLESS_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "null", "map", "seq"))}
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_EXAMPLE_KEYS = ("title", "events", "score_roll", "score_keep")  # with which an example may start
_TWO_RULESETS = (
    "a second ruleset starts here, but a file holds one. To combine them, list them in one line, by their names or "
    "files: 'extends: [three-pairs, ./other.yaml]'. Or put the lines of both under one of each heading."
)


class Node(NamedTuple):
    """A text, a list or a group, with where it starts."""

    place: Place
    value: "str | list[Node] | dict[str, _Pair]"
    bare: bool = False  # a scalar without quotes

    @property
    def is_blank(self) -> bool:
        """Whether nothing at all was written, as after `target:`."""
        return self.bare and self.value == ""


class _Pair(NamedTuple):
    key: Node
    value: Node


class _Anchored(NamedTuple):
    """A node that has an `&name`, with what each alias of it adds to the size of the file."""

    node: Node
    values: int
    characters: int


def read_nodes(file: str, text: str, faults: list[Fault]) -> Node:
    """The root of a file. Raises `FaultyFile` where reading cannot go on; lesser faults are added to `faults`."""
    source = SourceText(file, text)
    for number, line in enumerate(source.lines):
        if found := _CONTROL_CHARACTER.search(line):
            message = f"an invisible control character (U+{ord(found[0]):04X}) is here. Is this a plain text file?"
            raise FaultyFile([Fault(source.place(number, found.start()), message)])
    try:
        return _Reader(source, faults).root()
    except yaml.MarkedYAMLError as error:
        raise FaultyFile([*faults, explain(source, error)]) from None


def uncurled(text: str) -> str:
    """A text without the quotes around it that a word processor or a phone made of straight ones."""
    inside = re.fullmatch(r"[“„«”]([^“„«”»]+)[”“»]|[‘‚]([^‘‚]+)[’‘]", text)
    return (inside[1] or inside[2]).strip() if inside else text


class _Reader:
    def __init__(self, source: SourceText, faults: list[Fault]) -> None:
        self.source = source
        self.faults = faults
        self.events = source.events()
        self.anchors: dict[str, _Anchored] = {}
        self.values = self.characters = 0  # so far, with aliases written out

    def stop(self, place: Place, message: str) -> NoReturn:
        raise FaultyFile([*self.faults, Fault(place, message)])

    def root(self) -> Node:
        root = None
        for start in (event for event in self.events if isinstance(event, yaml.DocumentStartEvent)):
            node = self.node(next(self.events), 1)
            if node.is_blank:
                continue
            if root:
                message = "a second document starts here, but a file holds one ruleset. Remove the '---' line."
                is_whole = isinstance(node.value, dict) and "extends" in node.value
                self.stop(self.source.place_of(start.start_mark), _TWO_RULESETS if is_whole else message)
            root = node
        if not root:
            self.stop(Place(self.source.file), "the file is empty. A house rule starts with 'extends: tutto'.")
        return root

    def node(self, event: Any, depth: int) -> Node:
        place = self.source.place_of(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(place, str(event.anchor))
        if depth > MOST_NESTING:
            self.stop(place, TOO_DEEP)
        if event.tag not in _HARMLESS_TAGS:
            self.stop(place, f"'!' starts a YAML tag, and a ruleset has none. {QUOTE_IT}")
        values, characters = self.values, self.characters
        self.grow(place, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            node = Node(place, event.value, bare=not event.style and event.tag != "tag:yaml.org,2002:str")
        elif isinstance(event, yaml.SequenceStartEvent):
            items = self.children(depth)
            if event.flow_style:
                self.find_split_thousands(items)
            node = Node(place, items)
        else:
            node = Node(place, self.group(self.children(depth), in_braces=bool(event.flow_style)))
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(node, self.values - values, self.characters - characters)
        return node

    def children(self, depth: int) -> list[Node]:
        nodes = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            nodes.append(self.node(event, depth + 1))
        return nodes

    def alias(self, place: Place, name: str) -> Node:
        if name not in self.anchors:
            hint = did_you_mean(name, self.anchors) or f" {QUOTE_IT}"
            self.stop(place, f"{quoted('*' + name)} repeats something, but nothing complete above has that '&'.{hint}")
        node, values, characters = self.anchors[name]
        self.grow(place, values, characters)
        return node._replace(place=place)

    def grow(self, place: Place, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > MOST_VALUES or self.characters > MOST_CHARACTERS:
            limit = f"{MOST_VALUES:,} values or {MOST_CHARACTERS:,} characters"
            self.stop(place, f"with its aliases (*) written out, the file passes the limit of {limit}.")

    def group(self, keys_and_values: list[Node], in_braces: bool) -> dict[str, _Pair]:
        own: dict[str, _Pair] = {}
        copied: dict[str, _Pair] = {}
        previous = None
        for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
            name = uncurled(key.value.strip()) if isinstance(key.value, str) else None
            if name is None:
                self.faults.append(Fault(key.place, f"a key is one word, not a list or a group. {QUOTE_IT}"))
            elif key.bare and (mark := FALSE_HYPHEN.match(name)):
                self.stop(key.place, false_hyphen(mark[1]))
            elif key.bare and name == "<<":
                copied = self.copied_from(value) | copied
            elif in_braces and value.is_blank and previous and (fault := _split_by_comma(previous, key)):
                self.faults.append(fault)
            elif name in own:
                self.given_twice(name, key.place, value, own[name].key.place.line)
            else:
                own[name] = _Pair(key, value)
                previous = value
        return copied | own

    def given_twice(self, name: str, place: Place, value: Node, first_line: int) -> None:
        message = f"{quoted(name)} is given twice: it is also on line {first_line}."
        if name in _EXAMPLE_KEYS:
            self.stop(place, f"{message} If a second example starts here, put '- ' before its first line.")
        if name == "extends" and place.column == 1:
            if place.line > first_line + 1:
                self.stop(place, _TWO_RULESETS)
            message += " For several, write a list, as in 'extends: [tutto-short, three-pairs]'."
        elif name != "extends" and not isinstance(value.value, str):
            message += f" To combine them, put the lines of both under one {quoted(name)}."
        self.faults.append(Fault(place, message))

    def copied_from(self, node: Node) -> dict[str, _Pair]:
        """What YAML's `<<` takes from a group, or from a list of groups in which the earlier win."""
        pairs: dict[str, _Pair] = {}
        for group in node.value if isinstance(node.value, list) else [node]:
            if isinstance(group.value, dict):
                pairs = group.value | pairs
            else:
                self.faults.append(Fault(group.place, "'<<' copies keys from a group, as in '<<: *my_card'."))
        return pairs

    def find_split_thousands(self, items: list[Node]) -> None:
        """`[1,500, 2,500]` is four numbers to YAML. `[100,200]`, with no comma spaced, is taken as it stands."""
        neighbours = [(one, other) for one, other in pairwise(items) if one.bare and other.bare]
        unspaced = [(one, other) for one, other in neighbours if _has_only_a_comma_between(one, other)]
        is_any_spaced = len(unspaced) < len(neighbours)
        for one, other in unspaced[:MOST_FAULTS]:
            number = re.fullmatch(r"([1-9]\d{0,2}),(\d{3})", f"{one.value},{other.value}")
            if number and (is_any_spaced or number[2].startswith("0")):
                message = f"between brackets a comma ends the number. Write {number[1]}{number[2]} without it."
                self.faults.append(Fault(one.place, message))
                items[items.index(other)] = other._replace(value="0")  # or `000` would get a message of its own


def _has_only_a_comma_between(one: Node, other: Node) -> bool:
    return other.place.line == one.place.line and other.place.column == one.place.column + len(one.value) + 1


def _split_by_comma(value: Node, stray: Node) -> Fault | None:
    """Between braces a comma ends a value, so the rest of `1,000` or `one, two` shows up as a key on its own."""
    rest = str(stray.value)
    has_colon = ":" in stray.place.text[stray.place.column - 1 :][: len(rest) + 1]
    if has_colon or not value.bare:
        return None
    if str(value.value).isdigit() and rest.isdigit():
        return Fault(value.place, f"between braces a comma ends the number. Write {value.value}{rest[:20]} without it.")
    return Fault(stray.place, f"{quoted(rest)} has no value: between braces a comma starts a new key. {QUOTE_IT}")
