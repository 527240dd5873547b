"""Nodes to plain data. The schema says where a number or a flag is due, so `No` and `500` can still be names."""

import re
from dataclasses import dataclass, field
from typing import Any

from tutto_ref.faults import Fault, Place, quoted

from ..keys import TEXT_KEYS, KeyPath, child_schema, format_keys, types_of
from ..shipped import Json, schema
from .nodes import FALSE_HYPHEN, Node, false_hyphen, uncurled

_NULLS = ("null", "Null", "NULL", "~")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(
    r"""[+-]? (?: 0 | [1-9]\d*
              | [1-9]\d{0,2} (?P<mark>[ .,'_]) \d{3} (?: (?P=mark) \d{3} )* )""",
    re.VERBOSE | re.ASCII,
)
_LOOK_ALIKES = str.maketrans("\xa0\u202f\u2009\u2007’‘´`−", "    ''''-")
_MOST_DIGITS = 30  # int() is slow on, and then refuses, very long numbers


@dataclass
class Document:
    """One file as plain data, with where each part stands and what is wrong with it."""

    file: str
    data: Json = field(default_factory=dict)
    places: dict[KeyPath, Place] = field(default_factory=dict)  # of a scalar, or else of its key
    key_places: dict[KeyPath, Place] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    faulty: set[KeyPath] = field(default_factory=set)  # reported already, so later checks leave them alone

    def complain(self, path: KeyPath, message: str, *, at_key: bool = False) -> None:
        self.faults.append(Fault((self.key_places if at_key else self.places)[path], message))
        self.faulty.add(path)

    def read(self, root: Node) -> None:
        self.key_places[()] = root.place
        self.data = self._value(root, schema("ruleset"), ())

    def _value(self, node: Node, rule: Json, path: KeyPath) -> Any:
        if isinstance(node.value, str):
            self.places[path] = self.key_places[path] if node.is_blank else node.place
            return self._scalar(node, node.value, rule, path) if rule else node.value
        self.places[path] = self.key_places[path]
        if isinstance(node.value, list):
            items = enumerate(node.value)
            return [self._child(item, item, rule, (*path, index)) for index, item in items]
        return {name: self._child(key, value, rule, (*path, name)) for name, (key, value) in node.value.items()}

    def _child(self, key: Node, value: Node, parent_rule: Json, path: KeyPath) -> Any:
        self.key_places[path] = key.place
        rule = child_schema(parent_rule, path[-1])
        if not rule and not isinstance(value.value, str):
            self.places[path] = key.place
            return type(value.value)()  # the schema refuses it whole, so what is in it does not matter
        return self._value(value, rule, path)

    def _scalar(self, node: Node, text: str, rule: Json, path: KeyPath) -> Any:
        types = types_of(rule)
        if node.is_blank:
            self.complain(path, _no_value(path))
            return None
        if node.bare and text in _NULLS:
            return None
        if "array" in types and (mark := FALSE_HYPHEN.match(text)):
            self.complain(path, false_hyphen(mark[1]))
        word = text.strip().strip("“”„«»‘’").strip()
        if "boolean" in types:
            return _FLAGS.get(word.lower(), text)
        if "integer" in types:
            return self._number(word.translate(_LOOK_ALIKES), path)
        if path and path[-1] in TEXT_KEYS and node.bare and (doubt := _doubt_about(text, node.place.text)):
            self.faults.append(Fault(node.place, doubt, warning=True))
        if "enum" in rule or path[:1] == ("extends",):
            return word
        return uncurled(text.strip()) if node.bare else text.strip()

    def _number(self, word: str, path: KeyPath) -> int | str:
        word = re.sub(
            r"^(\d+)\.0$|^(\d{4,})[.,]00?$", r"\1\2", word
        )  # as programs write it; but 4.00 may be meant as 4.000
        if len(word) <= _MOST_DIGITS and _NUMBER.fullmatch(word):
            return int(re.sub("[ .,'_]", "", word))
        if re.fullmatch(r"[+-]?0\d+", word):
            self.complain(path, f"{quoted(word)} starts with a zero, which YAML reads in two ways. Leave the zero out.")
        elif re.fullmatch(r"[+-]?\d+", word, re.ASCII):
            self.complain(path, f"{quoted(word)} is far too large.")
        elif re.fullmatch(r"[+-]?\d*[.,]\d+", word):
            self.complain(path, f"{quoted(word)} is not a whole number. Fractions are not allowed; write digits only.")
        return word


def _doubt_about(text: str, line: str) -> str | None:
    """Where YAML ends a text sooner, or later, than its author probably thinks."""
    if re.search(r" #\w", line.rpartition(text)[2][:3]) and text in line:
        return f"'#' starts a comment, so the text is only {quoted(text)}. Put quotes around it to keep it all."
    words = {key.rpartition(".")[2] for key in format_keys()}
    swallowed = (found for found in re.finditer(r"\b([a-z_]+)(?::\w| \d)\S*$", text[-200:]) if found[1] in words)
    if text not in line and (found := next(swallowed, None)):
        return (
            f"{quoted(found[0])} is read as part of this text. If it is a rule, unindent it and write '{found[1]}: '."
        )
    return None


def _no_value(path: KeyPath) -> str:
    if isinstance(path[-1], int):
        return "this item of the list is empty."
    removable = len(path) == 2 and path[0] in ("cards", "scoring")
    advice = "to remove it, write null" if removable else "for the default, write null or delete the line"
    return f"{quoted(path[-1])} has no value. Give it one (keys that belong under it are indented); {advice}."
