"""A game on the engine that goes on after a refusal, and tables to start one from."""

from collections.abc import Sequence
from typing import TypeVar

from tutto_ref.engine import Event, Refusal, Rules, new_game, step
from tutto_ref.engine.effects import Banked, Effect, Effects, Secured, Won

from .whole_turns import WholeTurn, enter

Kind = TypeVar("Kind", bound=Effect)


class Replay:
    def __init__(self, rules: Rules, scores: Sequence[int]) -> None:
        self.rules = rules
        self.state = new_game(rules, scores)
        self.effects: Effects = ()  # of the last event
        self.refusal: Refusal | None = None  # likewise
        self.outright = False  # a card has won the game

    def attempt(self, event: Event | WholeTurn) -> bool:
        """Whether the event is accepted."""
        try:
            if isinstance(event, WholeTurn):
                self.state, self.effects = enter(self.rules, self.state, event)
            else:
                self.state, self.effects = step(self.rules, self.state, event)
        except Refusal as refusal:
            self.effects, self.refusal = (), refusal
            return False
        self.refusal = None
        if self.state.winners and (won := effect_of(Won, self.effects)):
            self.outright = won.outright
        return True


def effect_of(kind: type[Kind], effects: Effects) -> Kind | None:
    """The first of this kind."""
    for effect in effects:
        if isinstance(effect, kind):
            return effect
    return None


def points_credited(effects: Sequence[Effect]) -> int:
    return sum(each.points for each in effects if isinstance(each, Banked | Secured))


def may_start(rules: Rules, scores: Sequence[int]) -> bool:
    return rules.min_players <= len(scores) <= rules.max_players and min(scores) >= 0 and max(scores) < rules.target


def usual_table(rules: Rules, seats: int = 2) -> tuple[int, ...]:
    """Scores of 0 for this many players, or for the nearest number that the rules allow."""
    return (0,) * min(max(seats, rules.min_players), rules.max_players)
