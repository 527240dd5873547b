"""Generated cases, aimed at kinds of fault."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ..card_roles import CardRoles
from ..script import Recipe
from . import (
    amounts,
    cards,
    counts,
    endings,
    games,
    keeps,
    marathons,
    penalties,
    pile,
    second_chances,
    ties,
    wrong_moves,
)


class Family(NamedTuple):
    recipes: Callable[[CardRoles], Iterator[Recipe]]
    # Read off the rules, and never off a script. A family that applies must yield a case.
    applies: Callable[[CardRoles], object] = lambda roles: True


def _has_least_amount(roles: CardRoles) -> object:
    """Its cases also need a seat that starts above 0."""
    return (roles.rules.min_bank or roles.rules.opening) and roles.scorers and roles.rules.target > 1


def _counts_busts(roles: CardRoles) -> object:
    return roles.rules.bust_penalty.points and counts.forfeiting(roles)


def _chains(length: int, roles: CardRoles) -> bool:
    return any(card.count >= length and card in roles.chaining for card in roles.kinds)


FAMILIES = {
    "roll": Family(keeps.rolls),
    "keep": Family(keeps.keeps),
    "play": Family(keeps.keeps_in_play, lambda roles: roles.rules.dice_count > 1),
    "bank": Family(amounts.amounts, _has_least_amount),
    "card": Family(cards.each_way),
    "pair": Family(cards.pairs, partial(_chains, 2)),
    "chain": Family(cards.chains, partial(_chains, 3)),
    "next": Family(cards.next_turns, lambda roles: roles.scorers and roles.busting and roles.rules.max_players > 1),
    "wrong": Family(wrong_moves.wrong_moves),
    "penalty": Family(penalties.standings, lambda roles: roles.penalisers and roles.rules.max_players > 1),
    "chance": Family(second_chances.second_chances, second_chances.givers),
    "count": Family(counts.counts, _counts_busts),
    "target": Family(endings.targets, lambda roles: roles.scorers),
    "last": Family(endings.last_rounds, lambda roles: roles.scorers),
    "tie": Family(ties.ties, ties.scripts_can_tie),
    "pile": Family(pile.piles, lambda roles: roles.busting),
    "game": Family(games.games),
    "long": Family(marathons.marathons, lambda roles: roles.scorers and roles.busting),
}
