"""Warnings about a scoring table that pays otherwise than its author probably expects."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from tutto_ref.engine import Dice, Rules, score_keep, score_roll

from ..keys import in_flow_style
from ..ruleset import Ruleset, combinations_from
from ..shipped import Json
from ..worths import real_worths, written_worths
from .contradictions import Problem, problem
from .schema_errors import subject


@dataclass(frozen=True)
class Multiple:
    """An entry for more dice alike that pays, for every face, the same multiple of the entry for the fewest."""

    label: str
    size: int
    base: str
    base_size: int
    factor: Fraction


def scoring_warnings(ruleset: Ruleset) -> Iterator[Problem]:
    for label, entry in ruleset.data["scoring"].items():
        path = ("scoring", label)
        if entry.get("points_by_face") == {}:
            yield problem(f"{subject(path)} has no effect: it gives points for no face.", path)
        yield from _beaten(ruleset, label)
        yield from _not_only_dead_dice(ruleset.rules, label, entry)
    for parent in ruleset.extended:
        for multiple in _multiples(parent):
            yield from _left_behind(ruleset, parent, multiple)


def _shown(dice: Dice) -> str:
    return " ".join(map(str, dice))


def _line(label: str, change: Json) -> str:
    return f"'{in_flow_style({label: change})[1:-1]}' under 'scoring:'"


def _beaten(ruleset: Ruleset, label: str) -> Iterator[Problem]:
    path, entry = ("scoring", label), ruleset.data["scoring"][label]
    written, real = written_worths(ruleset.rules, entry), real_worths(ruleset.rules, entry)
    if dice := next((each for each in written if real[each] > written[each]), None):
        message = f"{subject(path)} gives {written[dice]:,}, but {_shown(dice)} still pays {real[dice]:,}"
        advice = _how_to_lower(ruleset, label)
        yield problem(f"{message}: kept dice are worth their best split.{advice}", path, ("scoring",))


def _how_to_lower(ruleset: Ruleset, label: str) -> str:
    """By a change to an earlier entry for the same dice, if the engine then pays what this one says."""
    rules, table = ruleset.rules, ruleset.data["scoring"]
    wanted, labels = written_worths(rules, table[label]), list(table)
    for earlier in labels[: labels.index(label)]:
        if change := _taking_over(rules, table[earlier], table[label]):
            changed = ruleset.patched({"scoring": {label: None, earlier: change}})
            if real_worths(changed.rules, table[label]) == wanted:
                return f" To pay less, take it out and write {_line(earlier, change)}."
    return ""


def _taking_over(rules: Rules, earlier: Json, entry: Json) -> Json:
    """The patch that gives an earlier entry this one's points, and leaves its other dice alone. Empty if none does."""
    own, wanted = written_worths(rules, earlier), written_worths(rules, entry)
    if own.keys() == wanted.keys() and "points" in earlier and "points" in entry:
        return {"points": entry["points"]}
    if own.keys().isdisjoint(wanted) or len(earlier.get("alike", ())) != 1:
        return {}
    if "points" in earlier:
        return {"points": None, "points_by_face": {str(dice[0]): points for dice, points in (own | wanted).items()}}
    return {"points_by_face": {str(dice[0]): points for dice, points in wanted.items()}}


def _not_only_dead_dice(rules: Rules, label: str, entry: Json) -> Iterator[Problem]:
    """Groups with lone dice, such as [2, 2, 1, 1], are how one would try to write a roll in which nothing scores."""
    path, groups = ("scoring", label), entry.get("alike", ())
    if len(groups) < 2 or 1 not in groups:
        return
    others = rules.scoring - set(combinations_from(entry))
    without_it = {dice: score_roll(others, dice) for dice in sorted(written_worths(rules, entry))}
    richest = max(without_it, key=without_it.__getitem__)
    if without_it[richest] and 0 in without_it.values():
        message = f"{subject(path)} matches any faces, so also {_shown(richest)}, where dice score without it."
        yield problem(f"{message} If only dead dice are meant, give each such roll an entry with 'dice'.", path)


def _multiples(ruleset: Ruleset) -> Iterator[Multiple]:
    table = ruleset.data["scoring"]
    sizes = {label: entry["alike"][0] for label, entry in table.items() if len(entry.get("points_by_face", ())) > 1}
    for label, size in sizes.items():
        base = min(sizes, key=sizes.__getitem__)
        own, theirs = table[label]["points_by_face"], table[base]["points_by_face"]
        factors = {Fraction(own.get(face, 0), points) for face, points in theirs.items()}
        if size > sizes[base] and own.keys() == theirs.keys() and len(factors) == 1:
            yield Multiple(label, size, base, sizes[base], factors.pop())


def _left_behind(ruleset: Ruleset, parent: Ruleset, multiple: Multiple) -> Iterator[Problem]:
    """The base pays otherwise than in the parent, and its multiple does not."""
    entry = parent.data["scoring"][multiple.label]
    if ruleset.data["scoring"].get(multiple.label, {}).get("alike") != entry["alike"]:
        return
    in_step = {}
    for dice, points in written_worths(ruleset.rules, ruleset.data["scoring"][multiple.label]).items():
        base = dice[: multiple.base_size]
        now, before = score_keep(ruleset.rules.scoring, base), score_keep(parent.rules.scoring, base)
        if now and now != before and points == entry["points_by_face"].get(str(dice[0])):
            in_step[str(dice[0])] = int(now * multiple.factor)
    if in_step:
        message = (
            f"{subject(('scoring', multiple.base))} has changed, but {subject(('scoring', multiple.label))} does not"
            f" follow it: {_pays(ruleset.rules, min(in_step), multiple.base_size)}, and"
            f" {_pays(ruleset.rules, min(in_step), multiple.size)}."
        )
        line = _line(multiple.label, {"points_by_face": in_step})
        yield problem(f"{message} To keep them in step, write {line}.", ("scoring", multiple.base), ("scoring",))


def _pays(rules: Rules, face: str, size: int) -> str:
    dice = (int(face),) * size
    return f"{_shown(dice)} pays {score_keep(rules.scoring, dice):,}"
