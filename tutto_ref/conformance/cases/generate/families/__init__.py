"""Generated cases, aimed at kinds of fault. A family gives its recipes for any deck, and is named in their ids."""

from collections.abc import Callable, Iterator

from ..card_roles import CardRoles
from ..script import Recipe
from . import (
    amounts,
    cards,
    conditions,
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

FAMILIES: dict[str, Callable[[CardRoles], Iterator[Recipe]]] = {
    "roll": keeps.rolls,
    "keep": keeps.keeps,
    "play": keeps.keeps_in_play,
    "condition": conditions.conditions,
    "bank": amounts.amounts,
    "card": cards.each_way,
    "pair": cards.pairs,
    "chain": cards.chains,
    "next": cards.next_turns,
    "wrong": wrong_moves.wrong_moves,
    "penalty": penalties.standings,
    "chance": second_chances.second_chances,
    "count": counts.counts,
    "target": endings.targets,
    "last": endings.last_rounds,
    "tie": ties.ties,
    "pile": pile.piles,
    "game": games.games,
    "long": marathons.marathons,
}
