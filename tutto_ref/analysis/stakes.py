"""What the ends of a turn are worth to its player: points, or a chance of something."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .grid import Curve, read_curve


@dataclass(frozen=True)
class Stakes:
    """What a turn is played for, counted from a bust, which is always worth 0.

    With a second axis to `banking`, each column is a turn of its own, and all are solved at once. `least`, `winning`
    and `forfeiting` may then differ by column.
    """

    banking: Curve  # [amount] or [amount, column]
    least: int | NDArray[np.integer[Any]]  # the amount that it takes to bank by choice
    winning: Curve | float = 0.0  # when a card or a roll wins the game
    forfeiting: Curve | float = 0.0  # when a card ends the turn, which does not count toward the bust penalty
    levels_off: bool = False  # past the end of the grid, as chances do
    precision: float = 1e-12  # a smaller change in a worth counts as none
    first_leads: bool = False  # the first column makes every choice, and the others show what comes of that
    carry_limit: int | None = None  # to save work: a draw is weighed only with less than this amount at risk

    @cached_property
    def by_choice(self) -> Curve:
        """`banking`, but minus infinity for the amounts that the player may not choose to bank."""
        banking = self.banking
        amounts = np.arange(len(banking)).reshape(-1, *(1,) * (banking.ndim - 1))
        return np.where(amounts >= self.least, banking, banking.dtype.type(-np.inf))

    def read(self, curve: Curve, start: int, stride: int = 1, size: int = 0) -> Curve:
        """`read_curve`, levelling off if these stakes do."""
        return read_curve(curve, start, stride, size, levels_off=self.levels_off)

    def prefers(self, one: Curve, other: Curve) -> NDArray[np.bool_]:
        """Where the player takes the first of two choices, whose worths these are."""
        if self.first_leads:
            return one[..., :1] >= other[..., :1]
        return one >= other

    def better(self, one: Curve, other: Curve, out: Curve | None = None) -> Curve:
        """The worth of having the choice between the two. It is written into `out`, if that is given."""
        if self.first_leads:
            return np.positive(np.where(self.prefers(one, other), one, other), out=out)  # a copy: `where` has no `out`
        return np.maximum(one, other, out=out)

    def have_settled(self, before: Sequence[Curve], after: Sequence[Curve]) -> bool:
        """Whether a sweep has left all these curves as they were, within the precision."""
        pairs = zip(before, after, strict=True)
        return all((abs(old - new) <= self.precision * (1 + abs(new))).all() for old, new in pairs)
