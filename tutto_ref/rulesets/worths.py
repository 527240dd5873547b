"""What an entry of the scoring table really pays. Dice are worth their best split, which may beat its points."""

from collections.abc import Iterable
from typing import NamedTuple

from tutto_ref.engine import Dice, Rules
from tutto_ref.engine.conditions import table_offer
from tutto_ref.explore.rolls import dice_of, is_bust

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
    is_whole_roll = len(dice) == rules.dice_count
    # The other dice of the roll are unknown, so a part of it is never `nothing`.
    scoring = frozenset(each for each in rules.scoring if is_whole_roll or not each.nothing)
    offered = table_offer(scoring, dice, is_whole_roll or when != "any_roll", when == "first_roll")
    if offered.wins:
        return DiceResult(0, "win")
    if offered.shown or (is_whole_roll and is_bust(offered)):
        return DiceResult(0, "bust")
    return DiceResult(offered.keeps.get(dice, 0), "confirm" if dice in offered.to_confirm else "play")


def come_out_alike(one: Rules, other: Rules, sets_of_dice: Iterable[Dice]) -> bool:
    """Whether these dice come to the same under both rules, in every kind of roll."""
    conditions = choices_of(schema_at(("scoring", "*", "when")))
    rolls = ((dice, when) for dice in sets_of_dice for when in conditions)
    return all(result_of(one, dice, when) == result_of(other, dice, when) for dice, when in rolls)


def plays_otherwise(one: Rules, other: Rules, entry: Json) -> bool:
    """Whether the dice of an entry come to something else under the other rules."""
    return not come_out_alike(one, other, written_worths(one, entry) | written_worths(other, entry))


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
