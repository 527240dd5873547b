"""Where a game stands. Every value is immutable and hashable."""

from typing import Literal, NamedTuple, TypeVar

from .rules import Card, Dice, Penalty

# What last happened in the turn, which settles what may happen next:
#   start     nothing yet: draw
#   aside     the card was set aside: draw again
#   drawn     roll, or draw again if the card is optional
#   rolled    keep
#   retry     a retry was used: roll again
#   kept      roll on, or bank
#   complete  draw again, or bank
Phase = Literal["start", "aside", "drawn", "rolled", "retry", "kept", "complete"]
Value = TypeVar("Value")


class Debt(NamedTuple):
    """A penalty that has been earned, with the carry that was brought to its card."""

    penalty: Penalty
    carry: int


class Hand(NamedTuple):
    """The card being played, and what the turn brought to it."""

    card: Card
    chained: bool  # an earlier card of the turn was completed
    carry: int
    debts: tuple[Debt, ...]  # penalties that wait for the turn to bank
    retries: int  # that are left
    unconfirmed: bool = False  # the last keep must be followed by another before the player may bank


class Turn(NamedTuple):
    """The roller's turn so far, over all its cards."""

    phase: Phase
    hand: Hand | None  # None until the first draw
    points: int  # all that is at risk, the carry included
    rolled: Dice  # the roll that waits for a keep, sorted
    held: Dice  # the dice kept since the draw or the last Tutto, sorted
    tuttos: int  # made under this card


NEW_TURN = Turn("start", None, 0, (), (), 0)


class Round(NamedTuple):
    """Who plays next, and whether the game is decided when they all have."""

    to_play: tuple[int, ...]  # the seat to move, then those still to come; empty once the game is over
    still_in: tuple[int, ...]  # every seat, until a deciding round leaves some out
    last: bool  # the game is decided when this round closes
    deciding: bool  # it is a deciding round


class State(NamedTuple):
    """A game between two events: its `scores`, the `player` to move, the `turn` so far and the `winners`."""

    scores: tuple[int, ...]
    pile: tuple[int, ...]  # the copies left of each card, in the order of `Rules.cards`
    round: Round
    turn: Turn
    winners: tuple[int, ...]
    busts: tuple[int, ...]  # each seat's count toward the bust penalty
    opened: tuple[bool, ...]  # whether each seat has started above 0, or banked more than 0

    @property
    def player(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return None if self.winners else self.round.to_play[0]

    def with_turn(self, turn: Turn) -> "State":
        """The same game, with the turn further on."""
        return State(self.scores, self.pile, self.round, turn, self.winners, self.busts, self.opened)


def with_seat(values: tuple[Value, ...], seat: int, value: Value) -> tuple[Value, ...]:
    """A value for each seat, with the one of this seat replaced."""
    return (*values[:seat], value, *values[seat + 1 :])
