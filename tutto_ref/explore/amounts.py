"""The amounts that points can come in under some rules."""

from math import gcd

from tutto_ref.engine import Rules

from .deck import cards_in_deck
from .rolls import size_of


def smallest_step(rules: Rules) -> int:
    """What a turn's points are always a multiple of."""
    return gcd(*_gains(rules)) or 1


def point_step(rules: Rules) -> int:
    """What every score is a multiple of. Unlike `smallest_step`, it takes in the penalties."""
    penalties = (card.penalty.points for card in cards_in_deck(rules))
    return gcd(*_gains(rules), *penalties, rules.bust_penalty.points) or 1


def _gains(rules: Rules) -> list[int]:
    return [each.points for each in rules.scoring] + [card.reward.add for card in cards_in_deck(rules)]


def most_dice_points(rules: Rules) -> dict[int, int]:
    """For each number of dice that can all be kept, the most that they are worth."""
    most = {0: 0}
    for size in range(1, rules.dice_count + 1):
        for each in rules.scoring:
            if each.points and (rest := size - size_of(each, rules)) in most:
                most[size] = max(most.get(size, 0), most[rest] + each.points)
    return most


def least_to_bank(rules: Rules, *, opening: bool) -> int:
    """The points that it takes to bank by choice. `opening` is for a player who has yet to open their score."""
    return max(rules.min_bank, rules.opening) if opening else rules.min_bank


def bust_counts(rules: Rules) -> range:
    """The counts of busts in a row that a player can have. Without a penalty, busts are not counted."""
    return range(rules.bust_penalty.in_a_row if rules.bust_penalty.points else 1)
