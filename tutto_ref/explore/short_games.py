"""Games that could really be played, one for each kind of step that a search finds.

Unlike `possible`, this keeps to the real pile and the real amounts. So what it finds exists, but it may miss a step.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from tutto_ref.engine import Event, Rules

from .game import Game, usual_table
from .search import search
from .turns import steps_of_a_turn

_SEVERAL = 3  # seats, and busts in a row, that are told apart


class StepKind(NamedTuple):
    """What a move was and did, apart from amounts, names and faces."""

    phase: str  # of the turn, before the move
    move: str
    effects: tuple[str, ...]  # each as its type and its clause, and once only


def kind_of_step(game: Game) -> StepKind:
    """Of the game's last move, which was accepted."""
    effects = dict.fromkeys([f"{type(each).__name__} {each.clause}" for each in game.effects])
    return StepKind(game.previous.state.turn.phase, type(game.move).__name__, tuple(effects))


def short_games(rules: Rules) -> dict[StepKind, Game]:
    """For each kind of step, a short game that ends with it: first within one turn, then in games near their end."""
    seats = len(usual_table(rules))
    behind = [0] + [rules.target // 2] * (seats - 1)
    first_turns = list(steps_of_a_turn(Game.start(rules, behind)))
    play_a_turn = partial(_after_each_turn, _ways_to_end_a_turn(first_turns, behind))
    endings = search(Game.start(rules, [rules.target - 1] * seats), play_a_turn, _standing, _length_unless_over)
    found: dict[StepKind, Game] = {}
    for step in chain(first_turns, endings):
        found.setdefault(kind_of_step(step), step)
    return found


def _ways_to_end_a_turn(steps: Iterable[Game], scores: list[int]) -> list[list[Event]]:
    """The shortest turn for each thing that it can do: gain, cost others, count as a bust, win."""
    ways: dict[Hashable, list[Event]] = {}
    for step in steps:
        if step.card is None:
            changed = tuple(before != after for before, after in zip(scores, step.state.scores, strict=True))
            ways.setdefault((changed, step.state.busts, step.is_won_outright), [each.move for each in step.history()])
    return list(ways.values())


def _after_each_turn(turns: list[list[Event]], game: Game) -> Iterator[Game]:
    """Those that the pile still has the cards for. Seats that play the same turn stay level, so ties come up."""
    for moves in turns:
        steps = list(game.attempts(moves))
        if not any(step.refusal for step in steps):
            yield steps[-1]


def _standing(game: Game) -> Hashable:
    """Where the game stands between two turns, apart from amounts."""
    state = game.state
    leaders = tuple(score == max(state.scores) for score in state.scores[:_SEVERAL])
    busts = tuple(min(count, _SEVERAL) for count in state.busts[:1])
    return state.round, leaders, max(state.scores) >= game.rules.target, busts, state.winners


def _length_unless_over(game: Game) -> int | None:
    return None if game.state.winners else game.length
