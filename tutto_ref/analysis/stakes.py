"""What the ends of a turn are worth to its player: points, or a chance of something. A bust is always worth 0."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .grid import Curve, read_line


class Stakes(NamedTuple):
    """With a second axis to the curves, each column is a turn of its own, and all are solved at once."""

    banking: Curve
    by_choice: Curve  # the same, but minus infinity for amounts that the player may not choose to bank
    winning: Curve | float = 0.0  # the game, by a card
    forfeiting: Curve | float = 0.0  # the turn, to a card: unlike a bust, that brings no penalty nearer
    levels_off: bool = False
    precision: float = 1e-12
    first_leads: bool = False  # the first column makes every choice, and the others show what comes of that
    carries: int | None = None  # to save work: a draw is weighed only with fewer steps than this at risk

    def read(self, curve: Curve, start: int, stride: int = 1, size: int = 0) -> Curve:
        return read_line(curve, start, stride, size, levels_off=self.levels_off)

    def prefers(self, one: Curve, other: Curve) -> NDArray[np.bool_]:
        return one[..., :1] >= other[..., :1] if self.first_leads else one >= other

    def better(self, one: Curve, other: Curve, out: Curve | None = None) -> Curve:
        if not self.first_leads:
            return np.maximum(one, other, out=out)
        return np.positive(np.where(self.prefers(one, other), one, other), out=out)


def from_least(banking: Curve, least: int | NDArray[np.integer[Any]]) -> Curve:
    """`Stakes.by_choice`, where it takes that many steps to bank."""
    amounts = np.arange(len(banking)).reshape(-1, *(1,) * (banking.ndim - 1))
    return np.where(amounts >= least, banking, banking.dtype.type(-np.inf))
