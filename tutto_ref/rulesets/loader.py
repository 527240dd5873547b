"""Loading a ruleset: YAML in; checked rules, or located messages, out.

Each file that `extends` reaches is read, checked against the schema, merged over its parents, and checked as a whole.
A parent must be a sound ruleset by itself, so a fault that shows after a merge lies in the child.
"""

import json
import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place
from tutto_ref.files import read_text

from .checks.contradictions import Problem, contradictions, slips
from .checks.dead_ends import dead_ends
from .checks.schema_errors import check_form, validator
from .checks.warnings import warnings_about
from .combining import Entry, combine
from .keys import RULE_SECTIONS, KeyPath, schema_at
from .limits import MOST_BYTES, MOST_ENTRIES, MOST_FAULTS, MOST_PARENTS
from .reading.document import Document
from .reading.nodes import read_nodes
from .ruleset import Ruleset, merge, with_defaults
from .shipped import Json, shipped_names, shipped_patch
from .sources import beside, file_source, is_path, no_such_ruleset

_NOT_RULES = ("extends", "examples", "$schema")


def load_ruleset(source: str | os.PathLike[str] = "tutto") -> Ruleset:
    """A shipped ruleset or house rule by name, or a file. Raises `FaultyFile` with every fault, or else `CannotRun`."""
    if isinstance(source, str) and source in shipped_names():
        return shipped_ruleset(source)
    if isinstance(source, str) and not is_path(source) and not os.path.lexists(source):
        raise CannotRun(no_such_ruleset(source, Path()))
    family = _Family()
    ruleset = family.load([Path(source)])
    faults = [fault for document in family.documents for fault in _in_order(document)]
    if ruleset is None or any(not fault.warning for fault in faults):
        raise FaultyFile(faults)
    return replace(ruleset, warnings=tuple(faults))


def ruleset_from_json(data: Any, source: str = "rules") -> Ruleset:
    """Rules as `tutto export` prints them. Raises `ValueError` for a key or a value that the format does not have."""
    if not isinstance(data, dict) or any(key in data for key in _NOT_RULES):
        raise ValueError("rules must be an object as tutto export prints it")
    parts = [{key: value} for key, value in data.items() if key != "cards" or not isinstance(value, dict)]
    if isinstance(data.get("cards"), dict):
        parts += [{"cards": {label: card}} for label, card in data["cards"].items()]
    for part in parts:
        _check_part(json.dumps(part))
    ruleset = Ruleset(source, merge({}, data | {"name": data.get("name") or source}))
    for found in contradictions(ruleset.data, {}):
        raise ValueError(found.message)
    return ruleset


def ruleset_of_record(data: Any, place: Place | None) -> Ruleset:
    """The rules on that line of a game record; `tutto` if it has no such line."""
    if place is None:
        return load_ruleset()
    try:
        return ruleset_from_json(data)
    except (ValueError, RecursionError) as error:
        raise FaultyFile([Fault(place, f"these are not rules that this release knows: {error}")]) from None


@lru_cache(4096)
def _check_part(text: str) -> None:
    """A suite sends many rulesets that differ in a card or two, and validating is slow, so parts are remembered."""

    def refuse(number: str) -> None:
        raise ValueError(f"{number} is not a whole number")

    for error in validator().iter_errors(json.loads(text, parse_float=refuse, parse_constant=refuse)):
        raise ValueError(f"{error.json_path}: {error.message[:200]}")


@cache
def shipped_ruleset(name: str) -> Ruleset:
    data = shipped_patch(name)
    parent = shipped_ruleset(data["extends"]) if "extends" in data else None
    return Ruleset(name, _over(parent, data, name), parent, data.get("examples", []))


class _Family:
    """A file, and the files that it extends. Each is read once, however many others extend it."""

    def __init__(self) -> None:
        self.documents: list[Document] = []  # parents first
        self.rulesets: dict[object, Ruleset | None] = {}

    def load(self, trail: list[Path]) -> Ruleset | None:
        """The last of these files, each of which extends the next. None if it, or a parent, has faults."""
        document = _read(trail[-1])
        check_form(document)
        parents = [(name, place, self._parent(name, place, document, trail)) for name, place in _extends(document)]
        entries = [Entry(name, place, parent) for name, place, parent in parents if parent]
        self.documents.append(document)
        if len(entries) < len(parents) or any(path[:1] in ((), ("extends",)) for path in document.faulty):
            return None
        return _merged(document, entries)

    def _parent(self, name: str, place: KeyPath, child: Document, trail: list[Path]) -> Ruleset | None:
        if name in shipped_names():
            return shipped_ruleset(name)
        path = beside(trail[-1], name)
        try:
            if not is_path(name) or not path.is_file():
                raise CannotRun(no_such_ruleset(name, trail[-1].parent))
            if any(path.samefile(each) for each in trail):
                raise CannotRun(f"'extends' goes round in a cycle: {' → '.join(map(str, [*trail, path]))}.")
            if (file := path.resolve()) not in self.rulesets:
                if len(self.rulesets) == MOST_PARENTS:
                    raise CannotRun(f"'extends' reaches more than the limit of {MOST_PARENTS} files.")
                self.rulesets[file] = None
                self.rulesets[file] = self.load([*trail, path])
            return self.rulesets[file]
        except FaultyFile as error:
            child.faults += error.faults
        except (CannotRun, OSError) as error:
            child.complain(place, str(error))
        return None


def _read(path: Path) -> Document:
    document = Document(file_source(path))
    document.read(read_nodes(document.file, read_text(path, MOST_BYTES, "a ruleset"), document.faults))
    for section in ("cards", "scoring", "examples"):  # before the schema, which takes its time over each entry
        entries = document.data.get(section) if isinstance(document.data, dict) else None
        if isinstance(entries, dict | list) and len(entries) > MOST_ENTRIES:
            document.complain((section,), f"'{section}' has {len(entries):,} entries, and the limit is {MOST_ENTRIES}.")
            raise FaultyFile(_in_order(document))
    return document


def _extends(document: Document) -> list[tuple[str, KeyPath]]:
    """The names that are well formed, each with its place."""
    value = document.data.get("extends") if isinstance(document.data, dict) else None
    if ("extends",) in document.faulty or value is None:
        return []
    if isinstance(value, str):
        return [(value, ("extends",))]
    return [(name, ("extends", at)) for at, name in enumerate(value) if ("extends", at) not in document.faulty]


def _over(parent: Ruleset | None, patch: Json, name: str) -> Json:
    inherited = {key: value for key, value in (parent.written if parent else {}).items() if key in RULE_SECTIONS}
    merged: Json = merge(inherited, {key: value for key, value in patch.items() if key not in _NOT_RULES})
    return merged | {"name": merged.get("name") or name}


def _merged(document: Document, entries: list[Entry]) -> Ruleset | None:
    """None if there are faults, which are added to the document."""
    parent = base = entries[0].ruleset if entries else None
    if entries[1:]:
        parent, base, clashes = combine(entries, document.data)
        document.faults += (Fault(document.places[place], message) for place, message in clashes)
        if clashes:
            return None
    patch, inherited = _without_faulty(document.data, (), document.faulty), base.data if base else {}
    written = _over(base, patch, Path(document.file).stem)
    if parent or not any(len(path) == 1 for path in document.faulty):  # else 'extends' may be what is misspelt
        _report(document, [*slips(patch, inherited), *contradictions(with_defaults(written), inherited)])
    if any(not fault.warning for fault in document.faults):
        return None
    extended = tuple(entry.ruleset for entry in entries)
    ruleset = Ruleset(document.file, written, parent, patch.get("examples") or [], document.places, extended)
    _report(document, dead_ends(ruleset.rules))
    known = {found.message for each in extended if each.places for found in warnings_about(each)}
    _report(document, (found for found in warnings_about(ruleset) if found.message not in known), warning=True)
    return ruleset if all(fault.warning for fault in document.faults) else None


def _without_faulty(data: Json, path: KeyPath, faulty: set[KeyPath]) -> Json:
    """What is left to check as a whole. A list with a faulty item goes altogether."""
    broken_lists = {each[len(path)] for each in faulty if each[: len(path)] == path and each != path}
    return {
        key: _without_faulty(value, (*path, key), faulty) if isinstance(value, dict) else value
        for key, value in data.items()
        if (*path, key) not in faulty and not (isinstance(value, list) and key in broken_lists)
    }


def _report(document: Document, problems: Iterable[Problem], *, warning: bool = False) -> None:
    for message, paths in problems:
        if not any(_may_stem_from(path, each, document) for path in paths for each in document.faulty):
            document.faults.append(Fault(_place_of(paths, document), message, warning))


def _may_stem_from(path: KeyPath, faulty: KeyPath, document: Document) -> bool:
    """A problem at `path` may only echo a fault on it, or a misspelt key where it is missing."""
    shared = min(len(path), len(faulty))
    misspelt = faulty[:-1] == path[: len(faulty) - 1] and path not in document.places and not schema_at(faulty)
    return path[:shared] == faulty[:shared] or (misspelt and len(faulty) > 1)


def _place_of(paths: tuple[KeyPath, ...], document: Document) -> Place:
    """The first path that the file sets, or else the nearest thing around one."""
    for cut in range(max(map(len, paths))):
        for path in paths:
            if len(path) > cut and (around := path[: len(path) - cut]) in document.places:
                return document.key_places[around]
    return document.key_places.get(("extends",), document.places[()])


def _in_order(document: Document) -> list[Fault]:
    faults = sorted(set(document.faults), key=lambda fault: (*fault.place[:3], fault.message))
    if len(faults) <= MOST_FAULTS:
        return faults
    rest = faults[MOST_FAULTS:]
    more = Fault(rest[0].place, "there is more from here on, which is left out.", all(each.warning for each in rest))
    return [*faults[:MOST_FAULTS], more]
