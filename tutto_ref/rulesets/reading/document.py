"""Nodes to plain data. The schema says where a number or a flag is due, so `No` and `500` can still be names."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from tutto_ref.faults import Fault, Place, quoted

from ..keys import TEXT_KEYS, KeyPath, format_keys, schema_at, types_of, value_at
from ..limits import MOST_FAULTS
from ..problem import ENTRY_KINDS, Problem
from .nodes import Node, read_nodes, uncurled
from .syntax_errors import FALSE_HYPHEN, false_hyphen

_NULLS = ("null", "Null", "NULL", "~")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(  # plain, or with the same mark between all its thousands
    r"""[+-]? (?: 0 | [1-9]\d*
              | [1-9]\d{0,2} (?P<mark>[ .,'_]) \d{3} (?: (?P=mark) \d{3} )* )""",
    re.VERBOSE | re.ASCII,
)
_ZERO_DECIMALS = re.compile(r"^(\d+)\.0$|^(\d{4,})[.,]00?$")  # as programs write them; but 4.00 may be meant as 4.000
_LOOK_ALIKES = str.maketrans("\xa0\u202f\u2009\u2007’‘´`−", "    ''''-")  # of the marks in a number
_MOST_DIGITS = 30  # int() is slow on, and then refuses, very long numbers


class Document:
    """One file as plain data, with where each part stands and what is wrong with it."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.places: dict[KeyPath, Place] = {}  # of a scalar, or else of its key
        self.key_places: dict[KeyPath, Place] = {}
        self.faults: list[Fault] = []
        self.faulty: set[KeyPath] = set()  # reported already, so later checks leave them alone
        root = read_nodes(file, text, self.faults)
        self.data = self._read((), root, root)

    @property
    def is_sound(self) -> bool:
        """Whether it has had nothing worse than warnings so far."""
        return all(fault.warning for fault in self.faults)

    def complain(self, path: KeyPath, message: str, *, at_key: bool = False) -> None:
        """Adds a fault of one value, or of its key."""
        places = self.key_places if at_key else self.places
        self.faults.append(Fault(places[path], message))
        self.faulty.add(path)

    def report(self, problems: Iterable[Problem], *, warning: bool = False) -> None:
        """Adds what a check of the whole ruleset found, except for what may only follow from an earlier fault."""
        for message, paths in problems:
            if not any(self._may_follow_from(faulty, path) for path in paths for faulty in self.faulty):
                self.faults.append(Fault(self._nearest_place(paths), message, warning))

    def drop_faulty(self) -> None:
        """Leaves the data that can still be checked as a whole. A list with a faulty item goes altogether."""
        for path in self.faulty:
            *around, key = takewhile(lambda step: isinstance(step, str), path)
            if group := value_at(self.data, tuple(around)):
                group.pop(key, None)

    def faults_in_order(self) -> list[Fault]:
        """Each fault once, from the top of the file down, as far as the limit."""
        faults = sorted(set(self.faults), key=lambda fault: (fault.place, fault.message))
        shown, rest = faults[:MOST_FAULTS], faults[MOST_FAULTS:]
        if rest:
            is_warning = all(fault.warning for fault in rest)
            shown.append(Fault(rest[0].place, "there is more from here on, which is left out.", is_warning))
        return shown

    def _may_follow_from(self, faulty: KeyPath, path: KeyPath) -> bool:
        """Whether the fault is at, around or inside the path, or may be a missing key of it, misspelt."""
        if path[: len(faulty)] == faulty[: len(path)]:
            return True
        group = faulty[:-1]
        return bool(group) and path[: len(group)] == group and path not in self.places and not schema_at(faulty)

    def _nearest_place(self, paths: list[KeyPath]) -> Place:
        """The first path that the file sets, or else the nearest group around one, or else `extends`."""
        while paths:
            for path in paths:
                if path in self.key_places:
                    return self.key_places[path]
            paths = [path[:-1] for path in paths if len(path) > 1]
        return self.key_places.get(("extends",), self.places[()])

    def _read(self, path: KeyPath, key: Node, node: Node) -> Any:
        self.places[path] = self.key_places[path] = key.place
        is_known = bool(schema_at(path))
        if isinstance(node.value, str):
            if not node.is_blank:
                self.places[path] = node.place
            return self._scalar(path, node, node.value) if is_known else node.value
        if not is_known:
            return type(node.value)()  # the schema refuses it whole, so what is in it does not matter
        if isinstance(node.value, list):
            return [self._read((*path, index), item, item) for index, item in enumerate(node.value)]
        return {name: self._read((*path, name), pair.key, pair.value) for name, pair in node.value.items()}

    def _scalar(self, path: KeyPath, node: Node, text: str) -> Any:
        rule = schema_at(path)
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
            return self._number(path, word)
        if path and path[-1] in TEXT_KEYS and node.bare and (warning := _misread_text(text, node.place.text)):
            self.faults.append(Fault(node.place, warning, warning=True))
        if "enum" in rule or path[:1] == ("extends",):
            return word
        return uncurled(text.strip()) if node.bare else text.strip()

    def _number(self, path: KeyPath, written: str) -> int | str:
        """What is no whole number stays text, for the schema to refuse unless there is something better to say."""
        word = _ZERO_DECIMALS.sub(r"\1\2", written.translate(_LOOK_ALIKES))
        if len(word) <= _MOST_DIGITS and _NUMBER.fullmatch(word):
            return int(re.sub("[ .,'_]", "", word))
        if re.fullmatch(r"[+-]?0\d+", word):
            self.complain(path, f"{quoted(word)} starts with a zero, which YAML reads in two ways. Leave the zero out.")
        elif re.fullmatch(r"[+-]?\d+", word, re.ASCII):
            self.complain(path, f"{quoted(word)} is far too large.")
        elif re.fullmatch(r"[+-]?\d*[.,]\d+", word):
            self.complain(path, f"{quoted(word)} is not a whole number. Fractions are not allowed; write digits only.")
        return word


def _misread_text(text: str, line: str) -> str | None:
    """A warning where YAML ends a text sooner, or later, than its author probably thinks."""
    if text in line:
        if re.search(r" #\w", line.rpartition(text)[2][:3]):
            return f"'#' starts a comment, so the text is only {quoted(text)}. Put quotes around it to keep it all."
        return None
    # The text runs over several lines, and the last may be a setting such as `target:4000`.
    last = re.search(r"\b([a-z_]+)(?::\w| \d)\S*$", text[-200:])
    if last and any(key.endswith(f".{last[1]}") for key in format_keys()):
        return f"{quoted(last[0])} is read as part of this text. If it is a rule, unindent it and write '{last[1]}: '."
    return None


def _no_value(path: KeyPath) -> str:
    if isinstance(path[-1], int):
        return "this item of the list is empty."
    is_an_entry = len(path) == 2 and path[0] in ENTRY_KINDS
    advice = "to remove it, write null" if is_an_entry else "for the default, write null or delete the line"
    return f"{quoted(path[-1])} has no value. Give it one (keys that belong under it are indented); {advice}."
