"""A list after `extends`: its entries' nearest common ancestor, with what each of them changes about it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import Any, NamedTuple

from tutto_ref.faults import quoted, shortened

from .checks.contradictions import RIVAL_KEYS
from .checks.schema_errors import subject
from .keys import RULE_SECTIONS, TEXT_KEYS, KeyPath, dotted, in_flow_style, patch_for, schema_at
from .ruleset import Ruleset, merge
from .shipped import Json

_SETTLE = "{clash}. Take one of them out of the list, or settle it in this file: {ways}."


class Entry(NamedTuple):
    name: str  # as the file has it
    place: KeyPath
    ruleset: Ruleset


class Change(NamedTuple):
    entry: Entry
    path: KeyPath
    value: Any  # None removes


class Combined(NamedTuple):
    ancestor: Ruleset | None
    ruleset: Ruleset | None  # for the file's own changes to go over; None if there are faults
    faults: list[tuple[KeyPath, str]]


def combine(entries: Sequence[Entry], own: Json) -> Combined:
    """`own` is the file itself, which may settle a clash."""
    first, ancestors = entries[0], _lineage(entries[0].ruleset)
    for entry in entries[1:]:
        if not (ancestors := [each for each in ancestors if each in _lineage(entry.ruleset)]):
            message = (
                f"{quoted(first.name)} and {quoted(entry.name)} cannot be combined: they have no parent in common."
            )
            return Combined(None, None, [(entry.place, f"{message} Let both extend one ruleset, such as tutto.")])
    old, in_any_order = ancestors[0], sorted(entries, key=lambda entry: entry.name)
    changes = [
        Change(entry, *change)
        for entry in in_any_order
        for section in RULE_SECTIONS
        for change in _changes((section,), old.data[section], entry.ruleset.data[section])
    ]
    clashes = list(_clashes(changes))
    faults = [_fault(*pair) for pair in clashes if not _sets(own, pair[0].path)]
    if faults := faults or list(_rival_definitions(changes, own)):
        return Combined(old, None, faults)
    contested = {one.path for one, other in clashes if one.value is None}  # it stays, for the file to keep or remove
    kept = [each for each in changes if each.value is not None or each.path not in contested]
    written = reduce(merge, (patch_for(each.path, each.value) for each in kept), old.written)
    return Combined(old, Ruleset(old.source, written, old), [])


def _lineage(ruleset: Ruleset | None) -> list[Ruleset]:
    return [ruleset, *_lineage(ruleset.parent)] if ruleset else []


def _changes(path: KeyPath, old: Any, new: Any) -> Iterator[tuple[KeyPath, Any]]:
    """Both have their defaults. In a card that is new, a default is no change."""
    if new == old or (old is None and new == schema_at(path).get("default") != {}):
        return
    if isinstance(new, dict) and not (len(path) == 3 and path[-1] in TEXT_KEYS):
        for key in new | (old or {}):
            yield from _changes((*path, key), (old or {}).get(key), new.get(key))
    else:  # a name is replaced whole, in all its languages
        yield path, dict.fromkeys(old or ()) | new if isinstance(new, dict) else new


def _clashes(changes: list[Change]) -> Iterator[tuple[Change, Change]]:
    """One for each key. The first of a pair is at that key, and the second there too or below it."""
    at: dict[KeyPath, list[Change]] = {}
    for change in changes:
        at.setdefault(change.path, []).append(change)
    found: dict[KeyPath, tuple[Change, Change]] = {}
    for path, here in at.items():
        for one, other in combinations(here, 2):
            if one.value != other.value:
                found.setdefault(path, (one, other))
        for above in (at[path[:cut]] for cut in range(len(path)) if path[:cut] in at):
            found.setdefault(above[0].path, (above[0], here[0]))
    return iter(found.values())


def _rival_definitions(changes: list[Change], own: Json) -> Iterator[tuple[KeyPath, str]]:
    """Two entries may give one combination keys that exclude each other."""
    setting = {each.path[:3]: each.entry for each in changes if each.path[0] == "scoring" and each.value is not None}
    for (_, label, key), one in setting.items():
        path, rival = ("scoring", label), RIVAL_KEYS.get(key)
        if (other := setting.get((*path, rival))) and not (_sets(own, (*path, key)) or _sets(own, (*path, rival))):
            clash = f"{quoted(one.name)} gives {subject(path)} '{key}', and {quoted(other.name)} gives it '{rival}'"
            way = f"'{_line(Change(one, (*path, key), None))}' keeps the second"
            yield max(one.place, other.place), _SETTLE.format(clash=clash, ways=way)


def _sets(patch: Any, path: KeyPath) -> bool:
    if patch is None or not path:
        return True
    return isinstance(patch, dict) and path[0] in patch and _sets(patch[path[0]], path[1:])


def _fault(one: Change, other: Change) -> tuple[KeyPath, str]:
    place = max(one.entry.place, other.entry.place)
    if one.value is None or other.value is None:
        removing, changing = (one, other) if one.value is None else (other, one)
        clash = (
            f"{quoted(removing.entry.name)} removes {subject(one.path)}, and {quoted(changing.entry.name)} changes it"
        )
        ways = f"'{_line(removing)}' removes it, and '{_line(changing)}' keeps it"
    else:
        one, other = sorted((one, other), key=lambda change: change.entry.place)
        what = subject(one.path) if one.path[0] in ("cards", "scoring") else quoted(dotted(one.path))
        values = f"{shortened(in_flow_style(one.value))} and {shortened(in_flow_style(other.value))}"
        clash = f"{quoted(one.entry.name)} and {quoted(other.entry.name)} both set {what}, to {values}"
        ways = f"'{_line(one)}'"
    return place, _SETTLE.format(clash=clash, ways=ways)


def _line(change: Change) -> str:
    return in_flow_style(patch_for(change.path, change.value))[1:-1]
