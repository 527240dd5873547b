"""Scoring by brute force, from the clauses, to hold the engine and the tables against."""

from collections import Counter
from functools import cache
from itertools import combinations


def worth(table, dice):
    """The best split, by trying every way; None if there is none."""
    return _worth(frozenset(table), dice)


@cache
def _worth(table, dice):
    if not dice:
        return 0
    totals = []
    for part in parts_of(dice):
        points = [each.points for each in table if each.points and forms(each, part)]
        rest = _worth(table, tuple(sorted((Counter(dice) - Counter(part)).elements()))) if points else None
        if rest is not None:
            totals.append(max(points) + rest)
    return max(totals, default=None)


def parts_of(dice):
    return {part for size in range(len(dice)) for part in combinations(dice, size + 1)}


def forms(combination, dice):
    return dice == combination.dice or _groups_in(dice) == combination.alike


@cache
def _groups_in(dice):
    return tuple(sorted(Counter(dice).values()))


def table_in(rules, rolled, *, first, all_dice=False):
    """The combinations that exist in a roll. With `all_dice` or `first`, these dice may be only part of it."""
    whole = len(rolled) == rules.dice_count
    allowed = ["any_roll", *["all_dice"] * (whole or all_dice or first), *["first_roll"] * first]
    table = [each for each in rules.scoring if each.when in allowed]
    is_nothing = whole and not any(worth(table, part) for part in parts_of(rolled))
    return [each._replace(dice=rolled) if each.nothing and is_nothing else each for each in table]
