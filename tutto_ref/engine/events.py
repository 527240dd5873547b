"""The four things that can happen. Cards and dice arrive as events, so the engine needs no randomness."""

from dataclasses import dataclass

from .rules import Dice


@dataclass(frozen=True, slots=True)
class Draw:
    """The card with this id is drawn."""

    card: str


@dataclass(frozen=True, slots=True)
class Roll:
    """The dice are rolled and show these faces, in any order."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Keep:
    """These dice of the last roll are kept, in any order."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Bank:
    """The player stops, and adds the turn's points to their score."""


Event = Draw | Roll | Keep | Bank
