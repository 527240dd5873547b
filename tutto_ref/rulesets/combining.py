"""A list after `extends`: its entries' nearest common ancestor, with what each of them changes about it."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import Any, NamedTuple

from tutto_ref.faults import quoted, shortened

from .checks.contradictions import RIVAL_KEYS
from .checks.schema_errors import subject
from .keys import RULE_SECTIONS, TEXT_KEYS, KeyPath, dotted, in_flow_style, patch_for, schema_at, value_at
from .ruleset import Ruleset, merge
from .shipped import Json


class Entry(NamedTuple):
    name: str  # as the file has it
    place: KeyPath
    ruleset: Ruleset


class Change(NamedTuple):
    entry: Entry
    path: KeyPath
    value: Any  # None removes


class Clash(NamedTuple):
    one: Entry
    other: Entry
    words: str
    ways: list[tuple[Change, str]]  # to settle it, each with what it does

    @property
    def place(self) -> KeyPath:
        return max(self.one.place, self.other.place)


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
    changes = [Change(entry, *change) for entry in in_any_order for change in _made_by(entry.ruleset, old).items()]
    clashes = list(_clashes(changes))
    unsettled = [_clash(*pair) for pair in clashes if not _sets(own, pair[0].path)]
    if unsettled := unsettled + list(_rival_definitions(changes, own)):
        return Combined(old, None, [(each.place, _advice(each, unsettled, own, old)) for each in unsettled])
    contested = {one.path for one, other in clashes if one.value is None}  # it stays, for the file to keep or remove
    kept = [each for each in changes if each.value is not None or each.path not in contested]
    written = reduce(merge, (patch_for(each.path, each.value) for each in kept), old.written)
    return Combined(old, Ruleset(old.source, written, old), [])


def _lineage(ruleset: Ruleset | None) -> list[Ruleset]:
    return [ruleset, *_lineage(ruleset.parent)] if ruleset else []


def _forebears(ruleset: Ruleset) -> dict[Ruleset, None]:
    """Itself, and all that it extends."""
    found, waiting = dict[Ruleset, None](), [ruleset]
    while waiting:
        if (each := waiting.pop()) not in found:
            found[each] = None
            waiting += each.extended or filter(None, [each.parent])
    return found


def _made_by(ruleset: Ruleset, old: Ruleset) -> dict[KeyPath, Any]:
    """Its changes. To take back what one of its own parents changed is one too, though it leaves the old value."""

    def between(new: Ruleset) -> dict[KeyPath, Any]:
        return dict(pair for part in RULE_SECTIONS for pair in _changes((part,), old.data[part], new.data[part]))

    found, shared = between(ruleset), _forebears(old)
    for path in (path for each in _forebears(ruleset) if each not in shared for path in between(each)):
        gone = (path[:cut] for cut in range(2, len(path)) if value_at(ruleset.data, path[:cut]) is None)
        path = next(gone, path)
        found.setdefault(path, value_at(ruleset.data, path))
    return found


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


def _rival_definitions(changes: list[Change], own: Json) -> Iterator[Clash]:
    """Two entries may give one combination keys that exclude each other."""
    setting = {each.path[:3]: each.entry for each in changes if each.path[0] == "scoring" and each.value is not None}
    for (_, label, key), one in setting.items():
        path, rival = ("scoring", label), RIVAL_KEYS.get(key)
        if (other := setting.get((*path, rival))) and not (_sets(own, (*path, key)) or _sets(own, (*path, rival))):
            clash = f"{quoted(one.name)} gives {subject(path)} '{key}', and {quoted(other.name)} gives it '{rival}'"
            ways = [
                (Change(one, (*path, drop), None), f"keeps '{kept}'") for drop, kept in ((rival, key), (key, rival))
            ]
            yield Clash(one, other, clash, ways)


def _sets(patch: Any, path: KeyPath) -> bool:
    if patch is None or not path:
        return True
    return isinstance(patch, dict) and path[0] in patch and _sets(patch[path[0]], path[1:])


def _clash(one: Change, other: Change) -> Clash:
    if one.value is None or other.value is None:
        removing, changing = (one, other) if one.value is None else (other, one)
        first, second = quoted(removing.entry.name), quoted(changing.entry.name)
        words = f"{first} removes {subject(one.path)}, and {second} sets it"
        return Clash(one.entry, other.entry, words, [(removing, "removes it"), (changing, "keeps it")])
    one, other = sorted((one, other), key=lambda change: change.entry.place)
    what = subject(one.path) if one.path[0] in ("cards", "scoring") else quoted(dotted(one.path))
    values = " and ".join(shortened(in_flow_style(each.value)) for each in (one, other))
    words = f"{quoted(one.entry.name)} and {quoted(other.entry.name)} both set {what}, to {values}"
    return Clash(one.entry, other.entry, words, [(one, "keeps the first")])


def _advice(clash: Clash, all_clashes: list[Clash], own: Json, old: Ruleset) -> str:
    """A file has each heading once, so a whole line can be pasted only where no other needs that heading."""
    section = clash.ways[0][0].path[0]
    is_shared = section in own or sum(each.ways[0][0].path[0] == section for each in all_clashes) > 1
    lines = [in_flow_style(patch_for(way.path[is_shared:], way.value))[1:-1] for way, _ in clash.ways]
    ways = ", and ".join(f"'{line}' {does}" for line, (_, does) in zip(lines, clash.ways, strict=True))
    where = f"in this file, under its one '{section}:'" if is_shared else "in this file"
    has_parents = any(set(entry.ruleset.extended) - {old} for entry in (clash.one, clash.other))
    through = " (What a file extends counts as part of it.)" * has_parents
    return f"{clash.words}.{through} Take one of them out of the list, or settle it {where}: {ways}."
