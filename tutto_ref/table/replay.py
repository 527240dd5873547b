"""A game on the engine that goes on after a refusal, and tables to start one from."""

from collections.abc import Sequence

from tutto_ref.engine import Event, Refusal, Rules, new_game, step
from tutto_ref.engine.effects import Effects, Won
from tutto_ref.explore.game import effect_of

from .whole_turns import WholeTurn, enter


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
