"""What an entry of the scoring table really pays. Dice are worth their best split, which may beat its points."""

from itertools import product
from typing import NamedTuple

from tutto_ref.engine import Dice, Rules
from tutto_ref.engine.conditions import dice_shown, meeting_their_when, table_for, without_confirming
from tutto_ref.engine.scoring import best_split, scoring_keeps
from tutto_ref.explore.rolls import dice_of

from .keys import choices_of, schema_at
from .ruleset import combinations_from
from .shipped import Json

Worths = dict[Dice, int]

_MOST_LISTED = 6  # sets of dice that pay more than the rest of their entry


def written_worths(rules: Rules, entry: Json) -> Worths:
    """Every set of dice that the entry stands for, with the points that it gives them."""
    return {dice: each.points for each in combinations_from(entry) for dice in dice_of(each, rules)}


def real_worths(rules: Rules, entry: Json) -> Worths:
    """Every set of dice that the entry stands for, with what the engine pays; 0 if they may not be kept."""
    when = entry.get("when", "any_roll")
    return {dice: result_of(rules, dice, when).points for dice in sorted(written_worths(rules, entry))}


class DiceResult(NamedTuple):
    """What some dice come to."""

    points: int  # 0 if they may not be kept
    then: str  # as a combination's


def result_of(rules: Rules, dice: Dice, when: str) -> DiceResult:
    """In the most ordinary roll that has these dice and meets this condition."""
    first = when == "first_roll"
    if len(dice) == rules.dice_count:
        table = table_for(rules.scoring, dice, True, first)
    else:
        table = meeting_their_when(rules.scoring, when != "any_roll", first)
    if dice_shown(table, "win", dice):
        return DiceResult(0, "win")
    if dice_shown(table, "bust", dice) or (len(dice) == rules.dice_count and not scoring_keeps(table, dice)):
        return DiceResult(0, "bust")
    points = best_split(table, dice)
    return DiceResult(points, "confirm" if best_split(without_confirming(table), dice) < points else "play")


def plays_otherwise(one: Rules, other: Rules, entry: Json) -> bool:
    """Whether the dice of an entry come to something else under the other rules, in any kind of roll."""
    sets_of_dice = written_worths(one, entry) | written_worths(other, entry)
    rolls = product(sets_of_dice, choices_of(schema_at(("scoring", "*", "when"))))
    return any(result_of(one, dice, when) != result_of(other, dice, when) for dice, when in rolls)


def paying_worths(rules: Rules, entry: Json) -> Worths:
    """The `real_worths` of those dice that may be kept. The others win or bust before any keep."""
    return {dice: points for dice, points in real_worths(rules, entry).items() if points}


class Spread(NamedTuple):
    """The worths of an entry that has one amount for all its dice."""

    least: int
    sample: Dice  # that pays the least
    is_even: bool  # all pay that
    exceptions: Worths  # those that pay more, unless they are too many to list


def spread_of(worths: Worths) -> Spread:
    """Sums up the worths of an entry as one amount and the exceptions to it, for a table or a sentence."""
    least = min(worths.values())
    higher = {dice: points for dice, points in worths.items() if points > least}
    # A 1 usually scores by itself, so it would distract from the combination.
    sample = min(worths.keys() - higher.keys(), key=lambda dice: (1 in dice, dice))
    return Spread(least, sample, not higher, higher if len(higher) <= _MOST_LISTED else {})
