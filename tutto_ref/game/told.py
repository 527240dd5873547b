"""One thing that a typed game tells: a move with what is stated about it, or a statement alone."""

import re
from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from tutto_ref.engine import Draw, Event, Keep, Roll, Rules, State, legal_keeps
from tutto_ref.faults import Place, quoted

from .claims import Claims, Moment, false_claim
from .notation import NotationError


class Told(NamedTuple):
    text: str
    place: Place
    event: Event | None  # without one, the claims are about the last move
    claims: Claims = MappingProxyType({})
    refused: bool = False  # marked as a move that is tried and refused
    keeps_all: bool = False

    def move_in(self, rules: Rules, state: State) -> Event:
        """Raises `NotationError`."""
        turn = state.turn
        assert self.event
        if self.event == Draw(""):
            raise NotationError(f"draw needs a card, such as 'draw {rules.cards[0].id}'.")
        if self.event in (Roll(()), Keep(())) and not (self.refused or self.keeps_all):
            raise NotationError(f"{quoted(self.text)} needs its dice.")
        if not (isinstance(self.event, Keep) and turn.hand and turn.rolled):
            return self.event
        keeps, dice = legal_keeps(rules.scoring, turn.hand.card, turn.held, turn.rolled), self.event.dice
        if self.keeps_all:
            return Keep(max(keeps, key=lambda each: (len(each), keeps[each])))
        is_span = len(dice) == 2 and dice[1] > dice[0] + 1 and re.search(r"\d-\d", self.text)
        if is_span and tuple(range(dice[0], dice[1] + 1)) in keeps:
            raise NotationError(f"{quoted(self.text)} may be two dice, or all from one to the other. Write each die.")
        return self.event

    def why_untrue(self, rules: Rules, names: Sequence[str], moment: Moment) -> str | None:
        """To be asked once its move, if it has one, has been accepted."""
        if self.refused:
            return f"{quoted(self.text)} is marked as refused, but it is legal."
        truth = false_claim(self.claims, rules, names, moment)
        return truth and f"{quoted(self.text)} is not so: {truth}."
