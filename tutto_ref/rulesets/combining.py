"""A list after `extends`: the nearest common ancestor of those parents, with what each of them changes about it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import combinations, permutations
from typing import Any, NamedTuple

from tutto_ref.faults import quoted, shortened

from .checks.contradictions import RIVAL_KEYS
from .keys import KeyPath, as_line, dotted, in_flow_style, is_default, is_look, parts_of, patch_for, value_at
from .problem import ENTRY_KINDS, Problem, subject
from .reading.document import Document
from .ruleset import Ruleset, merge
from .shipped import Json, house_rule_names, shipped_names, shipped_patch


class ListedParent(NamedTuple):
    """One name after `extends`, with the ruleset that it stands for."""

    name: str  # as the file has it
    place: KeyPath
    ruleset: Ruleset


class _Change(NamedTuple):
    by: ListedParent
    path: KeyPath
    value: Any  # None removes

    @property
    def patch(self) -> Json:
        return patch_for(self.path, self.value)


class _Clash(NamedTuple):
    parents: tuple[ListedParent, ListedParent]
    section: str
    message: str
    ways_out: dict[str, Json]  # patches that settle it, each under the words for what it does
    is_of_a_removal: bool = False


def combine(parents: list[ListedParent], document: Document) -> Ruleset | None:
    """What the file's own changes go over. None if the parents have a clash that the file does not settle."""
    ancestor = _common_ancestor(parents, document)
    if ancestor is None:
        return None
    by_name = sorted(parents, key=lambda parent: parent.name)  # so that the order of the list decides nothing
    changes = list(_changes_by(by_name, ancestor))
    conflicts = _conflicts(changes)
    clashes = [_clash(*pair) for path, pair in conflicts.items() if not _sets(document.data, path)]
    clashes += _rival_definitions(changes, document.data)
    for clash in clashes:
        between = [each for each in clashes if set(each.parents) == set(clash.parents)]
        # One value is soon settled. What is shipped and at odds in more than that is meant for another game.
        if _are_shipped(clash.parents) and (between[1:] or clash.is_of_a_removal):
            message = _misfit(clash.parents, between[0].message)
        else:
            message = f"{clash.message}. {_advice(clash, clashes, document.data, ancestor)}"
        document.complain(max(parent.place for parent in clash.parents), message)
    if clashes:
        return None
    # What one removes and another sets stays, for the file to keep or remove.
    contested = {path for path, (first, _) in conflicts.items() if first.value is None}
    patches = [each.patch for each in changes if each.value is not None or each.path not in contested]
    return Ruleset(ancestor.source, reduce(merge, patches, ancestor.written), ancestor)


def with_misfits_named(problems: list[Problem], parents: list[ListedParent], own: Json) -> Iterator[Problem]:
    """The contradictions of a file. All that come of one house rule in its list get the same message."""
    first_message: dict[ListedParent, str] = {}
    for problem in problems:
        pair = _at_odds(problem, parents)
        if pair and not any(_sets(own, path) for path in problem.paths):
            rule = pair[0]
            yield Problem(
                _misfit(pair, first_message.setdefault(rule, problem.message.partition(". ")[0])), [rule.place]
            )
        else:
            yield problem


def _at_odds(problem: Problem, parents: list[ListedParent]) -> tuple[ListedParent, ListedParent] | None:
    """A house rule that has the first of the problem's keys, and a game that has changed the last."""
    first, last = problem.paths[0], problem.paths[-1]
    for rule, game in permutations(parents, 2):
        if rule.name in house_rule_names() and _are_shipped((rule, game)):
            differs = value_at(game.ruleset.data, last) != value_at(rule.ruleset.data, last)
            if differs and _sets(shipped_patch(rule.name), first):
                return rule, game
    return None


def _are_shipped(pair: tuple[ListedParent, ListedParent]) -> bool:
    return all(each.name in shipped_names() for each in pair)


def _misfit(pair: tuple[ListedParent, ListedParent], reason: str) -> str:
    game, rule = sorted(pair, key=lambda each: (each.name in house_rule_names(), each.place))
    advice = "Take it out of the list; 'tutto rulesets' says which house rules fit which game."
    return f"{quoted(rule.name)} does not fit {quoted(game.name)}: {reason.removesuffix('.')}. {advice}"


def _common_ancestor(parents: list[ListedParent], document: Document) -> Ruleset | None:
    first, *others = parents
    common = _line_of_parents(first.ruleset)
    for other in others:
        common = [each for each in common if each in _line_of_parents(other.ruleset)]
        if not common:
            both = f"{quoted(first.name)} and {quoted(other.name)}"
            advice = "Let both extend one ruleset, such as tutto."
            document.complain(other.place, f"{both} cannot be combined: they have no parent in common. {advice}")
            return None
    return common[0]


def _line_of_parents(ruleset: Ruleset | None) -> list[Ruleset]:
    return [ruleset, *_line_of_parents(ruleset.parent)] if ruleset else []


def _with_all_it_extends(ruleset: Ruleset) -> list[Ruleset]:
    found = [ruleset]
    for each in found:
        found += (parent for parent in each.extended or [each.parent] if parent and parent not in found)
    return found


def _changes_by(parents: list[ListedParent], ancestor: Ruleset) -> Iterator[_Change]:
    """To take back what one of its own parents changed is a change too, though it leaves the ancestor's value."""
    before = parts_of(ancestor.data)
    shared = _with_all_it_extends(ancestor)
    for parent in parents:
        data = parent.ruleset.data
        own = [each for each in _with_all_it_extends(parent.ruleset) if each not in shared]
        touched = [path for each in own for path in _differing_paths(before, parts_of(each.data))]
        for path in dict.fromkeys(_outermost_missing(data, path) for path in touched):
            value = value_at(data, path)
            if not isinstance(value, dict):
                yield _Change(parent, path, value)
            elif is_look(path):  # a name is replaced whole, so the languages that it lacks are removed
                yield _Change(parent, path, dict.fromkeys(before.get(path, ())) | value)


def _differing_paths(before: dict[KeyPath, Any], after: dict[KeyPath, Any]) -> list[KeyPath]:
    """Both have their defaults. In a card that is new, a default is no difference."""
    altered = [path for path, value in after.items() if value != before.get(path)]
    removed = [path for path in before if path not in after]
    return [path for path in altered if path in before or not is_default(path, after[path])] + removed


def _outermost_missing(data: Json, path: KeyPath) -> KeyPath:
    """The path, cut short at the group that the data lacks, if there is one."""
    around = (path[:length] for length in range(2, len(path)))
    return next((each for each in around if value_at(data, each) is None), path)


def _conflicts(changes: list[_Change]) -> dict[KeyPath, tuple[_Change, _Change]]:
    """For each path in dispute, two changes that disagree: one at that path, and one there too or below it."""
    at = defaultdict[KeyPath, list[_Change]](list)
    for change in changes:
        at[change.path].append(change)
    found: dict[KeyPath, tuple[_Change, _Change]] = {}
    for path, here in at.items():
        for one, other in combinations(here, 2):
            if one.value != other.value:
                found.setdefault(path, (one, other))
        for above in (path[:length] for length in range(len(path))):
            if above in at:
                found.setdefault(above, (at[above][0], here[0]))
    return found


def _clash(one: _Change, other: _Change) -> _Clash:
    path = one.path
    if one.value is None or other.value is None:
        removing, setting = (one, other) if one.value is None else (other, one)
        message = f"{quoted(removing.by.name)} removes {subject(path)}, and {quoted(setting.by.name)} sets it"
        return _Clash(
            (one.by, other.by), path[0], message, {"removes it": removing.patch, "keeps it": setting.patch}, True
        )
    first, second = sorted((one, other), key=lambda change: change.by.place)
    what = subject(path) if path[0] in ENTRY_KINDS else quoted(dotted(path))
    values = " and ".join(shortened(in_flow_style(each.value)) for each in (first, second))
    message = f"{quoted(first.by.name)} and {quoted(second.by.name)} both set {what}, to {values}"
    return _Clash((one.by, other.by), path[0], message, {"keeps the first": first.patch})


def _rival_definitions(changes: list[_Change], own: Json) -> Iterator[_Clash]:
    """Two parents may give one combination keys that exclude each other."""
    set_by = {each.path[:3]: each.by for each in changes if each.path[0] == "scoring" and each.value is not None}
    for (section, label, key), one in set_by.items():
        entry = (section, label)
        rivals = (rival for group in RIVAL_KEYS for first, rival in combinations(group, 2) if first == key)
        for rival in rivals:
            other = set_by.get((*entry, rival))
            if other and not _sets(own, (*entry, key)) and not _sets(own, (*entry, rival)):
                message = (
                    f"{quoted(one.name)} gives {subject(entry)} '{key}', and {quoted(other.name)} gives it '{rival}'"
                )
                ways_out = {
                    f"keeps '{key}'": patch_for((*entry, rival), None),
                    f"keeps '{rival}'": patch_for((*entry, key), None),
                }
                yield _Clash((one, other), section, message, ways_out)


def _sets(patch: Any, path: KeyPath) -> bool:
    """Whether a patch gives this path a value, or removes it or a group around it."""
    for step in path:
        if not isinstance(patch, dict) or step not in patch:
            return patch is None
        patch = patch[step]
    return True


def _advice(clash: _Clash, all_clashes: list[_Clash], own: Json, ancestor: Ruleset) -> str:
    section = clash.section
    where = "in this file"
    ways_out = clash.ways_out
    # A file has each heading once, so a line can bring its own only where nothing else needs that heading.
    if section in own or sum(each.section == section for each in all_clashes) > 1:
        where += f", under its one '{section}:'"
        ways_out = {does: patch[section] for does, patch in ways_out.items()}
    ways = ", and ".join(f"'{as_line(patch)}' {does}" for does, patch in ways_out.items())
    advice = f"Take one of them out of the list, or settle it {where}: {ways}."
    if any(set(parent.ruleset.extended) - {ancestor} for parent in clash.parents):
        return f"(What a file extends counts as part of it.) {advice}"
    return advice
