"""Combinations with a condition (`when`, `nothing`) or an outcome (`then`).

Tutto has none. A port of Tutto alone leaves this file out: there, all that a roll offers is its `scoring_keeps`.
"""

from functools import lru_cache
from typing import NamedTuple

from .effects import Shown
from .rules import Dice, Scoring
from .scoring import REMEMBERED, Keeps, best_split, is_formed_by, scoring_keeps, selections
from .state import Turn

CLAUSE_BY_OUTCOME = {"win": "combination-win", "bust": "combination-bust"}  # a win comes first


class Offer(NamedTuple):
    """What a roll brings. With nothing to keep it is a bust, unless it `wins`."""

    keeps: Keeps
    to_confirm: frozenset[Dice] = frozenset()  # the keeps after which the player may not bank
    shown: Shown | None = None  # a combination that wins or busts

    @property
    def wins(self) -> bool:
        """Whether the roll wins the game."""
        return bool(self.shown and self.shown.clause == CLAUSE_BY_OUTCOME["win"])


def is_first_roll(turn: Turn) -> bool:
    """Whether no die has been kept in this turn, under any of its cards."""
    return not (turn.held or turn.tuttos or (turn.hand and turn.hand.chained))


@lru_cache(REMEMBERED)
def table_offer(scoring: Scoring, rolled: Dice, all_dice: bool, first: bool) -> Offer:
    """What the scoring table makes of a roll, which may be of all the game's dice, and may be the turn's first."""
    table = table_for(scoring, rolled, all_dice, first)
    for outcome, clause in CLAUSE_BY_OUTCOME.items():
        if dice := dice_shown(table, outcome, rolled):
            return Offer({}, shown=Shown(clause, dice))
    keeps = scoring_keeps(table, rolled)
    safe = without_confirming(table)
    return Offer(keeps, frozenset(dice for dice in keeps if best_split(safe, dice) < keeps[dice]))


def table_for(scoring: Scoring, rolled: Dice, all_dice: bool, first: bool) -> Scoring:
    """The combinations that exist in this roll. Where `nothing` applies, it stands for exactly the dice rolled."""
    table = meeting_their_when(scoring, all_dice, first)
    if all_dice and not scoring_keeps(table, rolled):
        return frozenset(each._replace(dice=rolled) if each.nothing else each for each in table)
    return table


@lru_cache(REMEMBERED >> 7)
def meeting_their_when(scoring: Scoring, all_dice: bool, first: bool) -> Scoring:
    """The combinations whose `when` holds for such a roll."""
    holds = {"any_roll": True, "all_dice": all_dice, "first_roll": first}
    return frozenset(each for each in scoring if holds[each.when])


@lru_cache(REMEMBERED >> 7)
def without_confirming(table: Scoring) -> Scoring:
    """The combinations that need no confirming."""
    return frozenset(each for each in table if each.then != "confirm")


def dice_shown(table: Scoring, outcome: str, rolled: Dice) -> Dice:
    """The fewest dice of the roll that form a combination with this outcome; none if no dice do."""
    wanted = [each for each in table if each.then == outcome]
    found = (part for each in wanted for part in selections(rolled) if is_formed_by(each, part))
    return min(found, key=lambda part: (len(part), part), default=())
