"""Warnings about a scoring table that pays otherwise than its author probably expects."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tutto_ref.engine import Dice, Rules, score_keep, score_roll
from tutto_ref.faults import write_dice

from ..keys import KeyPath, as_line, patch_for
from ..problem import Problem, subject
from ..ruleset import Ruleset, combinations_from, has_points
from ..shipped import Json
from ..worths import Worths, paying_worths, plays_otherwise, real_worths, written_worths


class _Multiple(NamedTuple):
    """An entry for more dice alike that pays, for every face, the same multiple of the entry for the fewest."""

    label: str
    base: str
    base_size: int
    factor: Fraction


def scoring_warnings(ruleset: Ruleset) -> Iterator[Problem]:
    """The entries that do nothing, pay more than they say, match too much, or have not followed a change."""
    for label, entry in ruleset.data["scoring"].items():
        yield from _without_effect(ruleset, label, entry)
        yield from _beaten_by_a_split(ruleset, label)
        yield from _not_only_dead_dice(ruleset.rules, label, entry)
    for parent in ruleset.extended:
        for multiple in _multiples(parent.data["scoring"]):
            yield from _out_of_step(ruleset, parent, multiple)


def _without_effect(ruleset: Ruleset, label: str, entry: Json) -> Iterator[Problem]:
    """The entry, or else each of its conditions, if the game would be the same without it."""
    path = ("scoring", label)

    def is_needed(part: KeyPath) -> bool:
        return plays_otherwise(ruleset.rules, ruleset.patched(patch_for(part, None)).rules, entry)

    reason = None
    if entry.get("points_by_face") == {}:
        reason = "it gives points for no face"
    elif not written_worths(ruleset.rules, entry):
        reason = "every roll of all the dice has something else to keep"
    elif has_points(entry) and not paying_worths(ruleset.rules, entry):
        reason = "a roll with these dice ends by another combination, before any keep"
    elif not has_points(entry) and not is_needed(path):
        reason = "such a roll ends as it does without it"
    if reason:
        yield Problem(f"{subject(path)} has no effect: {reason}.", [path, ("scoring",)])
        return
    if entry["when"] != "any_roll" and not is_needed((*path, "when")):
        message = f"{subject((*path, 'when'))} has no effect: these dice come to the same in every roll that has them."
        yield Problem(message, [(*path, "when"), ("scoring",), ("dice",)])
    if entry["then"] == "confirm" and not is_needed((*path, "then")):
        message = f"{subject((*path, 'then'))} has no effect: these dice are worth as much without the combination."
        yield Problem(message, [(*path, "then"), ("scoring",)])


def _by_face(worths: Worths) -> Json:
    return {"points_by_face": {str(dice[0]): points for dice, points in worths.items()}}


def _beaten_by_a_split(ruleset: Ruleset, label: str) -> Iterator[Problem]:
    path = ("scoring", label)
    entry = ruleset.data["scoring"][label]
    written = written_worths(ruleset.rules, entry)
    real = real_worths(ruleset.rules, entry)
    if dice := next((each for each in written if real[each] > written[each] > 0), None):
        message = f"{subject(path)} gives {written[dice]:,}, but {write_dice(dice)} still pays {real[dice]:,}"
        advice = _how_to_lower(ruleset, label)
        yield Problem(f"{message}: kept dice are worth their best split.{advice}", [path, ("scoring",)])


def _how_to_lower(ruleset: Ruleset, label: str) -> str:
    """By a change to an earlier entry for the same dice, if the engine then pays what this one says."""
    table = ruleset.data["scoring"]
    wanted = written_worths(ruleset.rules, table[label])
    labels = list(table)
    for earlier in labels[: labels.index(label)]:
        if change := _taking_over(ruleset.rules, table[earlier], table[label]):
            changed = ruleset.patched({"scoring": {label: None, earlier: change}})
            if real_worths(changed.rules, table[label]) == wanted:
                return f" To pay less, take it out and write '{as_line({earlier: change})}' under 'scoring:'."
    return ""


def _taking_over(rules: Rules, earlier: Json, entry: Json) -> Json:
    """The patch that gives an earlier entry this one's points, and leaves its other dice alone. Empty if none does."""
    own, wanted = written_worths(rules, earlier), written_worths(rules, entry)
    if any(earlier[key] != entry[key] for key in ("when", "then")):
        return {}
    if own.keys() == wanted.keys() and "points" in earlier and "points" in entry:
        return {"points": entry["points"]}
    if own.keys().isdisjoint(wanted) or len(earlier.get("alike", ())) != 1:
        return {}
    if "points" in earlier:
        return {"points": None, **_by_face(own | wanted)}
    return _by_face(wanted)


def _not_only_dead_dice(rules: Rules, label: str, entry: Json) -> Iterator[Problem]:
    """Groups with lone dice, such as [2, 2, 1, 1], are how one would try to write a roll in which nothing scores."""
    groups = entry.get("alike", ())
    if len(groups) < 2 or 1 not in groups or not has_points(entry):
        return
    others = replace(rules, scoring=rules.scoring - set(combinations_from(entry)))
    without_it = {dice: score_roll(others, dice) for dice in sorted(written_worths(rules, entry))}
    richest = max(without_it, key=without_it.__getitem__)
    if without_it[richest] and 0 in without_it.values():
        path = ("scoring", label)
        message = f"{subject(path)} matches any faces, so also {write_dice(richest)}, where dice score without it."
        yield Problem(
            f"{message} For a roll in which nothing scores, write 'nothing: true' in place of 'alike'.", [path]
        )


def _multiples(table: Json) -> Iterator[_Multiple]:
    sizes = {label: entry["alike"][0] for label, entry in table.items() if len(entry.get("points_by_face", ())) > 1}
    for label, size in sizes.items():
        base = min(sizes, key=sizes.__getitem__)
        own, of_base = table[label]["points_by_face"], table[base]["points_by_face"]
        factors = {Fraction(own.get(face, 0), points) for face, points in of_base.items()}
        if size > sizes[base] and own.keys() == of_base.keys() and len(factors) == 1:
            yield _Multiple(label, base, sizes[base], factors.pop())


def _out_of_step(ruleset: Ruleset, parent: Ruleset, multiple: _Multiple) -> Iterator[Problem]:
    """The base pays otherwise than in the parent, and its multiple does not."""
    inherited = parent.data["scoring"][multiple.label]
    entry = ruleset.data["scoring"].get(multiple.label, {})
    if entry.get("alike") != inherited["alike"]:
        return
    old_worths = written_worths(parent.rules, inherited)
    in_step = {}
    for dice, points in written_worths(ruleset.rules, entry).items():
        base = dice[: multiple.base_size]
        now = score_keep(ruleset.rules, base)
        if now and now != score_keep(parent.rules, base) and points == old_worths.get(dice):
            in_step[dice] = int(now * multiple.factor)
    if in_step:
        at_base = ("scoring", multiple.base)
        dice = min(in_step)
        message = (
            f"{subject(at_base)} has changed, but {subject(('scoring', multiple.label))} does not follow it:"
            f" {_pays(ruleset.rules, dice[: multiple.base_size])}, and {_pays(ruleset.rules, dice)}."
            f" To keep them in step, write '{as_line({multiple.label: _by_face(in_step)})}' under 'scoring:'."
        )
        yield Problem(message, [at_base, ("scoring",)])


def _pays(rules: Rules, dice: Dice) -> str:
    return f"{write_dice(dice)} pays {score_keep(rules, dice):,}"
