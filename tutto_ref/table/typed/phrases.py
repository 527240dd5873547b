"""One thing that a typed game tells: a move with what is stated about it, or a statement alone."""

import re
from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from tutto_ref.engine import Draw, Event, Keep, Roll, Rules, State, legal_keeps
from tutto_ref.faults import Place, quoted
from tutto_ref.language.voice import say

from ..claims import Claims, Moment, false_claim
from ..entries import Busted, Entry, Made, TableMove, Total
from ..notation import NotationError


class Told(NamedTuple):
    text: str
    place: Place
    event: Event | None  # without one, the claims are about the last move
    claims: Claims = MappingProxyType({})
    refused: bool = False  # marked as a move that is tried and refused
    keeps_all: bool = False
    entry: Entry | None = None  # what it means on a score pad
    goes_on: bool = False  # from a move that is told in the same breath
    has_a_unit: bool = False  # as "300 points" has, which may well speak of the move before it

    @property
    def is_entered(self) -> bool:
        """Whether it can be nothing but its entry."""
        return self.entry is not None and not self.event and self.claims.keys() <= {"mover"}

    def is_entry(self, state: State, last: TableMove | None, *, on_a_pad: bool) -> bool:
        """Else it speaks of the `last` move, as `bust` does after a roll."""
        turn, entry = state.turn, self.entry
        if entry is None or self.is_entered:
            return self.is_entered
        if turn.hand is None and self.claims.get("mover") == state.player is not None and len(state.scores) > 1:
            return True
        if turn.hand is None and self.goes_on:
            return False
        if self.has_a_unit and isinstance(last, Event) and not (turn.phase == "drawn" and not turn.points):
            return False
        has_dice = isinstance(last, Roll | Keep)
        match entry:
            case Busted():
                return not isinstance(last, Roll)
            case Made():
                return not has_dice
            case Total(points) if turn.hand:
                return not has_dice and not (self.goes_on and not self.event and 0 < points == turn.points)
        return on_a_pad or not (has_dice and self.event)  # "bank 450" after a bust is the classic dispute

    def as_entry(self) -> "Told":
        return self._replace(event=None, claims={key: each for key, each in self.claims.items() if key == "mover"})

    def move_in(self, rules: Rules, state: State) -> Event:
        """Raises `NotationError`."""
        turn = state.turn
        assert self.event
        if self.event == Draw(""):
            raise NotationError(say("unread.card_needed", text=quoted(self.text)))
        if self.event in (Roll(()), Keep(())) and not (self.refused or self.keeps_all):
            raise NotationError(say("unread.dice_needed", text=quoted(self.text)))
        if not (isinstance(self.event, Keep) and turn.hand and turn.rolled):
            return self.event
        keeps, dice = legal_keeps(rules.scoring, turn.hand.card, turn.held, turn.rolled), self.event.dice
        if self.keeps_all:
            return Keep(max(keeps, key=lambda each: (len(each), keeps[each])))
        is_span = len(dice) == 2 and dice[1] > dice[0] + 1 and re.search(r"\d-\d", self.text)
        if is_span and tuple(range(dice[0], dice[1] + 1)) in keeps:
            raise NotationError(say("unread.span", text=quoted(self.text)))
        return self.event

    def why_untrue(self, rules: Rules, names: Sequence[str], moment: Moment) -> str | None:
        """To be asked once its move, if it has one, has been accepted."""
        if self.refused:
            return say("replay.not_refused", text=quoted(self.text))
        truth = false_claim(self.claims, rules, names, moment)
        return truth and say("replay.untrue", truth, text=quoted(self.text))


def last_after(told: Told, state: State, last: TableMove | None) -> TableMove | None:
    """What `is_entry` takes as the last move, once `told` has led to `state`. A heading or the scores close a turn."""
    if told.refused:
        return last
    is_heading = not told.claims or (told.claims.keys() <= {"to_move", "table"} and state.turn.hand is None)
    return told.event or (told.entry if told.is_entered else None if is_heading else last)
