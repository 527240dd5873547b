"""What an entry of the scoring table really pays. Dice are worth their best split, which may beat its points."""

from typing import NamedTuple

from tutto_ref.engine import Dice, Rules, score_keep
from tutto_ref.explore.rolls import dice_of

from .ruleset import combinations_from
from .shipped import Json

Worths = dict[Dice, int]

_MOST_LISTED = 6  # sets of dice that pay more than the rest of their entry


def written_worths(rules: Rules, entry: Json) -> Worths:
    """Every set of dice that the entry stands for, with the points that it gives them."""
    return {dice: each.points for each in combinations_from(entry) for dice in dice_of(each, rules.faces)}


def real_worths(rules: Rules, entry: Json) -> Worths:
    """Every set of dice that the entry stands for, with what the engine pays; 0 if they may not be kept."""
    return {dice: score_keep(rules.scoring, dice) or 0 for dice in sorted(written_worths(rules, entry))}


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
