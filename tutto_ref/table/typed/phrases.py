"""One thing that a typed game tells: a move with its claims, or claims alone."""

import re
from types import MappingProxyType
from typing import NamedTuple

from tutto_ref.engine import Bank, Draw, Keep, Roll
from tutto_ref.explore.game import Game
from tutto_ref.faults import Fault, FaultyFile, Place, quoted
from tutto_ref.language.voice import say

from ..claims import Claims
from ..entries import Busted, Entry, Made, Total
from ..summaries import Move


class Phrase(NamedTuple):
    """It may have two readings: "bust" is a claim after a roll, and an entry on a score pad. The game decides."""

    event: Move | None = None  # without one, the claims are about the last move
    claims: Claims = MappingProxyType({})
    entry: Entry | None = None
    text: str = ""
    place: Place = Place("")
    refused: bool = False  # its writer expects the move to be refused
    keeps_all: bool = False
    follows_a_move: bool = False  # with no semicolon between them
    has_a_unit: bool = False  # as "300 points" has

    @property
    def is_only_an_entry(self) -> bool:
        """Whether it has no other reading, as "shuffle" has none."""
        return self.entry is not None and not self.event and self.claims.keys() <= {"mover"}

    @property
    def is_heading(self) -> bool:
        """Whether it is one such as "Round 2", which names no player."""
        return not (self.event or self.entry or self.claims or self.text.startswith("{"))

    def as_entry(self) -> "Phrase":
        """Read as a line of a score pad, which claims no more than whose turn it is."""
        return self._replace(event=None, claims={key: each for key, each in self.claims.items() if key == "mover"})

    def event_in(self, game: Game) -> Move | None:
        """Its event, with the dice filled in for "keep all". Raises `FaultyFile` if it is incomplete or unclear."""
        match self.event:
            case Draw(""):  # a verb alone
                raise self._fault("card_needed")
            case Roll(()) | Keep(()) if not (self.refused or self.keeps_all):
                raise self._fault("dice_needed")
            case Keep() if self.keeps_all and (keeps := game.keeps):
                return Keep(max(keeps, key=lambda each: (len(each), keeps[each])))
            case Keep((low, high)) if high > low + 1 and re.search(r"\d-\d", self.text):
                if tuple(range(low, high + 1)) in game.keeps:  # "keep 1-5" may mean 1 to 5
                    raise self._fault("span")
        return self.event

    def _fault(self, key: str) -> FaultyFile:
        return FaultyFile([Fault(self.place, say(f"unread.{key}", text=quoted(self.text)))])


def bank_phrase(points: int) -> Phrase:
    """As in "bank 450": the sum of the dice that were told, or else the turn's total."""
    return Phrase(Bank(), {"banked": points}, Total(points))


def outcome_phrase(kind: str, points: int | None) -> Phrase:
    """A "bust" or a "tutto": a claim about the dice that were told, or else an entry in their place."""
    claims = {kind: True} if points is None else {kind: True, "points": points}
    return Phrase(claims=claims, entry=Busted(points) if kind == "bust" else Made(points, one_tutto=True))
