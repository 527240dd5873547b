"""Curves, which hold a worth for every amount at risk; and the limit on their work."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# The first axis is the amount at risk, from 0 up. Any further axes hold other curves beside it.
Curve = NDArray[np.floating[Any]]

NEGLIGIBLE = 1e-5  # a chance too small to show in any figure
SPARE_AMOUNTS = 2  # a grid holds 0, the largest amount that matters, and one that stands for all above it
_SHARE = 3_000_000_000  # entries read in a few seconds. A budget is one or more of these
_CALL_COST = 10_000  # what one call into NumPy costs, counted in entries
_FURTHEST = 10**200  # an amount that still fits in a float


class BeyondLimits(Exception):
    """There is no exact answer: it would take too much time or memory, or the model does not cover the case."""


class Budget:
    """The work that is still allowed. It is counted and not timed, so every machine gives up on the same rules."""

    def __init__(self, shares: int = 1) -> None:
        self._left = self._whole = _SHARE * shares

    @property
    def is_ample(self) -> bool:
        """Whether a doubled grid, which takes about twice the work so far, would still fit."""
        return self._left > self._whole * 2 // 3

    def spend(self, entries: int, calls: int) -> None:
        """Count array entries and calls into NumPy. Raises `BeyondLimits` once the budget is used up."""
        self._left -= entries + calls * _CALL_COST
        if self._left < 0:
            raise BeyondLimits


def divide_up(number: int, by: int) -> int:
    """The quotient rounded up, such as the steps that it takes to have so many points."""
    return -(-number // by)


def slope(curve: Curve) -> Curve:
    """The rise for each step at a curve's end. It is taken over the last quarter, as a single step is too noisy."""
    stretch = len(curve) // 4
    return np.asarray((curve[-1] - curve[-1 - stretch]) / stretch)


def read_curve(curve: Curve, start: int, stride: int = 1, size: int = 0, *, levels_off: bool = False) -> Curve:
    """The curve at start, start + stride, start + 2 * stride and so on: `size` entries, or as many as it has.

    Past its end a curve of chances levels off. A curve of points goes on in a straight line, which is exact once every
    choice has settled: far enough out, a player banks whenever the rules allow.
    """
    size = size or len(curve)
    if not stride and size > 1:
        return read_curve(curve, start, 1, 1, levels_off=levels_off).repeat(size, axis=0)
    last = len(curve) - 1
    inside = curve[start :: stride or 1][:size] if start <= last else curve[:0]
    found = np.empty((size, *curve.shape[1:]), curve.dtype)
    found[: len(inside)] = inside
    found[len(inside) :] = curve[-1]
    if not levels_off:
        steps_beyond = np.arange(len(inside), size, dtype=np.float64) * stride + float(min(start - last, _FURTHEST))
        found[len(inside) :] += np.multiply.outer(steps_beyond, slope(curve))
    return found
