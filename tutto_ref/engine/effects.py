"""What an event did, in the order in which it happened. Each effect names the clause that brought it about.

Effects decide nothing: a port that only has to conform may leave them out.
"""

from typing import NamedTuple

from .rules import Card, Dice
from .state import Debt, State


class Refilled(NamedTuple):
    """The pile was empty, so all the cards are shuffled back in."""

    clause: str


class Drawn(NamedTuple):
    """A card is turned over, and the turn's points so far are carried to it."""

    clause: str
    card: Card
    carry: int


class SetAside(NamedTuple):
    """A card goes unplayed, and the turn goes on to another."""

    clause: str
    card: Card


class Gained(NamedTuple):
    """The card gives retries, each of which forgives one roll with nothing to keep."""

    clause: str
    retries: int


class Shown(NamedTuple):
    """The roll contains these dice, a combination that wins or busts before any keep."""

    clause: str
    dice: Dice


class Retried(NamedTuple):
    """A roll had nothing to keep, and a retry lets the player roll those dice again."""

    clause: str
    left: int


class Kept(NamedTuple):
    """Dice are set aside from the roll."""

    clause: str
    dice: Dice
    at_risk: int  # with these dice


class Unconfirmed(NamedTuple):
    """The dice just kept must be confirmed by another keep before the player may bank."""

    clause: str


class Tutto(NamedTuple):
    """The last die is kept. That `completes` the card, unless it needs more Tuttos or is endless."""

    clause: str
    number: int  # 1 for the first under this card
    completes: bool


class Bust(NamedTuple):
    """A roll had nothing to keep, and no retry was left."""

    clause: str


class Rewarded(NamedTuple):
    """One part of a completed card's reward changes the turn's points."""

    clause: str
    amount: int  # by the clause: the points added, the carry dropped, or the multiplier


class Owed(NamedTuple):
    """A penalty that waits for the turn to bank."""

    clause: str
    debt: Debt


class Charged(NamedTuple):
    """A penalty has found its payers, who may be none. A `Paid` follows for each."""

    clause: str
    debt: Debt
    payers: tuple[int, ...]


class Paid(NamedTuple):
    """A penalty comes off one seat's score."""

    clause: str
    seat: int
    points: int
    score: int  # that is left


class Secured(NamedTuple):
    """The points go on the sheet, and the turn goes on."""

    clause: str
    points: int


class Banked(NamedTuple):
    """The turn ends, and its points go on the roller's score."""

    clause: str
    points: int


class Lost(NamedTuple):
    """The turn ends, and its points, which may be 0, go to nobody."""

    clause: str
    points: int


class Counted(NamedTuple):
    """A bust counts toward a penalty. If it is the one that costs, a `Paid` follows."""

    clause: str
    busts: int  # in a row, with this one


class EndTriggered(NamedTuple):
    """The roller has ended a turn on the target or above it."""

    clause: str
    last_turns: tuple[int, ...]  # the seats that still play before the game is decided


class RoundClosed(NamedTuple):
    """Every seat that had a turn left in the round has played it."""

    clause: str


class Tied(NamedTuple):
    """The game was to be decided, but these seats share the highest score."""

    clause: str
    seats: tuple[int, ...]
    score: int


class Won(NamedTuple):
    """The game is over, and these seats have won."""

    clause: str
    seats: tuple[int, ...]
    outright: bool  # by a card or a combination, whatever the scores


CardEffect = Refilled | Drawn | SetAside | Gained | Shown | Retried | Kept | Unconfirmed | Tutto | Bust | Rewarded
TurnEffect = CardEffect | Owed | Charged | Paid | Secured | Banked | Lost | Counted
Effect = TurnEffect | EndTriggered | RoundClosed | Tied | Won
Effects = tuple[Effect, ...]
Outcome = tuple[State, Effects]  # a function that takes `effects` adds its own to them
