"""Recipes that no one wrote: a short game for each kind of step that a search of the engine finds."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import get_args

from tutto_ref.engine.effects import TurnEffect
from tutto_ref.explore.game import Game
from tutto_ref.explore.short_games import StepKind, short_games

from .card_roles import CardRoles
from .script import Forbidden, Recipe, Script

_OF_A_TURN = tuple(f"{effect.__name__} " for effect in get_args(TurnEffect))


def found_steps(roles: CardRoles) -> Iterator[Recipe]:
    """One recipe for each of the `names_of` the steps that are found, with that name as its id."""
    rules = replace(roles.rules, cards=tuple(roles.cards))  # so that the order of the file changes no case
    games: dict[str, Game] = {}
    for kind, game in short_games(rules).items():
        for name in names_of(kind):
            games.setdefault(name, game)
    for name, game in games.items():
        clauses = list(dict.fromkeys(effect.clause for effect in reversed(game.effects)))
        title = f"A short game with a step that no script has<cards?: {name.replace('/', ', ')}>"
        yield Recipe(name, title, clauses, game.beginning.state.scores, partial(_play_out, game))


@cache
def names_of(kind: StepKind) -> list[str]:
    """What a step does to its turn, and what that does to the game, if anything.

    Such as `kept/bank/banked-bank-or-roll` and `banked/roundclosed-rotation/won-finish-round`. They are named apart
    since an ending goes by the scores alone, so that not every ending needs a case after every last move.
    """
    in_the_turn = [effect for effect in kind.effects if effect.startswith(_OF_A_TURN)]
    names = [_name(kind.phase, kind.move, *in_the_turn)]
    if ending := [effect for effect in kind.effects if effect not in in_the_turn]:
        how_it_ended, _ = in_the_turn[-1].split()
        names.append(_name(how_it_ended, *ending))
    return names


def _name(*parts: str) -> str:
    return "/".join(parts).replace(" ", "-").lower()


def _play_out(game: Game, script: Script) -> None:
    """Most steps show only in what the turn banks."""
    script.replay(game)
    with suppress(Forbidden):
        script.finish()
