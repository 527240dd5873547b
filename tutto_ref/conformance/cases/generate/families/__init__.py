"""Generated cases, aimed at kinds of fault. Each family is a function from a `CardRoles` to its recipes."""

from . import cards, endings, games, keeps, penalties, pile, ties, wrong_moves

FAMILIES = {
    "roll": keeps.rolls,
    "keep": keeps.keeps,
    "play": keeps.keeps_in_play,
    "bank": keeps.amounts,
    "card": cards.each_way,
    "pair": cards.pairs,
    "chain": cards.chains,
    "next": cards.next_turns,
    "wrong": wrong_moves.wrong_moves,
    "penalty": penalties.standings,
    "target": endings.targets,
    "last": endings.last_rounds,
    "tie": ties.ties,
    "pile": pile.piles,
    "game": games.games,
}
