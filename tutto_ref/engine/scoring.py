"""Which dice may be kept from a roll, and what they are worth.

Dice score in combinations. A keep is legal when it splits wholly into them, and is worth its best split. A card
that collects sets the scoring table aside, and takes the dice that it still has a place for.

Dice are sorted tuples here. The caches only save time: a port may leave them out.
"""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations, zip_longest
from types import MappingProxyType

from .rules import Collect, Combination, Dice, Scoring

Keeps = Mapping[Dice, int]  # each legal keep, and the points that it adds

REMEMBERED = 1 << 15


@lru_cache(REMEMBERED)
def scoring_keeps(scoring: Scoring, rolled: Dice) -> Keeps:
    """Each choice from the roll that splits wholly into combinations."""
    return MappingProxyType({dice: points for dice in selections(rolled) if (points := best_split(scoring, dice))})


@lru_cache(REMEMBERED)
def collecting_keeps(collect: Collect, held: Dice, rolled: Dice) -> Keeps:
    """Each choice from the roll that a collecting card takes beside the dice already held. None adds points."""
    return MappingProxyType({dice: 0 for dice in selections(rolled) if may_hold(collect, held + dice)})


@lru_cache(REMEMBERED)
def may_hold(collect: Collect, dice: Dice) -> bool:
    """Whether these dice are a start on what the card collects, in an order that it allows."""
    if collect.order == "any":
        return have_places(collect, dice)
    start, end = collect.faces[: len(dice)], collect.faces[-len(dice) :]
    return sorted(dice) in (sorted(start), sorted(end))


def have_places(collect: Collect, dice: Dice) -> bool:
    """Dice that `faces` has no place for need a group, one for each face: the most dice get the largest."""
    over = sorted((dice.count(face) - collect.faces.count(face) for face in set(dice)), reverse=True)
    return all(count <= size for count, size in zip_longest(over, reversed(collect.alike), fillvalue=0))


@lru_cache(REMEMBERED)
def best_split(scoring: Scoring, dice: Dice) -> int:
    """The most that the dice are worth with each in exactly one combination; 0 if there is no such split."""
    best = combination_points(scoring, dice)
    for part in selections(dice):
        # The lowest die is in some combination, so only parts that hold it need trying.
        if part[0] == dice[0] and part != dice and (points := combination_points(scoring, part)):
            rest = best_split(scoring, without(dice, part))
            best = max(best, points + rest if rest else 0)
    return best


@lru_cache(REMEMBERED)
def combination_points(scoring: Scoring, dice: Dice) -> int:
    """What the dice are worth as one combination; 0 if they are none."""
    return max((each.points for each in scoring if dice and is_formed_by(each, dice)), default=0)


def is_formed_by(combination: Combination, dice: Dice) -> bool:
    """Whether these dice, all of them, are the combination."""
    if combination.alike:
        return combination.alike == tuple(sorted(map(dice.count, set(dice))))
    return combination.dice == dice


@lru_cache(REMEMBERED >> 3)
def selections(dice: Dice) -> tuple[Dice, ...]:
    """Every different way to pick one or more of the dice, the fewest first."""
    return tuple(dict.fromkeys(part for size in range(len(dice)) for part in combinations(dice, size + 1)))


def contains(dice: Dice, part: Dice) -> bool:
    """Whether all of `part` can be picked from the dice, each die once."""
    return all(part.count(face) <= dice.count(face) for face in part)


def without(dice: Dice, part: Dice) -> Dice:
    """The dice that are left when `part` is taken from them."""
    rest = list(dice)
    for face in part:
        rest.remove(face)
    return tuple(rest)
