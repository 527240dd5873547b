"""Values as functions of the points at risk, held for every amount at once.

A curve has one entry for each multiple of the game's smallest step, along its first axis; any further axes hold other
curves beside it. Past its end, a curve of points goes on in a straight line, which is exact once every choice has
settled: far enough out, a player banks whenever the rules allow. A curve of chances levels off.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Curve = NDArray[np.floating[Any]]

_MOST_WORK = 3_000_000_000  # entries read; a few seconds
_CALL_COST = 10_000  # what one call into NumPy costs, counted in entries
_SLACK = 1e-9  # smaller differences are rounding


class TooFine(Exception):
    """The exact answer would take too long, or too much memory."""


class Budget:
    def __init__(self, shares: int = 1) -> None:
        self.left = self.whole = _MOST_WORK * shares

    @property
    def is_ample(self) -> bool:
        """Enough is left to double the grid once more."""
        return self.left > self.whole * 2 // 3

    def spend(self, entries: int, calls: int) -> None:
        self.left -= entries + calls * _CALL_COST
        if self.left < 0:
            raise TooFine


def slope(curve: Curve) -> Curve:
    """Over the last quarter, since a large gain would magnify the error in a single step."""
    stretch = len(curve) // 4
    return np.asarray((curve[-1] - curve[-1 - stretch]) / stretch)


def read_line(curve: Curve, start: int, stride: int = 1, size: int = 0, *, levels_off: bool = False) -> Curve:
    """The curve at start, start + stride, start + 2 * stride and so on: `size` entries, or as many as it has."""
    size, last = size or len(curve), len(curve) - 1
    if not stride and size > 1:
        return read_line(curve, start, 1, 1, levels_off=levels_off).repeat(size, axis=0)
    inside = curve[start :: stride or 1][:size] if start <= last else curve[:0]
    line = np.empty((size, *curve.shape[1:]), curve.dtype)
    line[: len(inside)], line[len(inside) :] = inside, curve[-1]
    if not levels_off:
        beyond = np.arange(len(inside), size, dtype=np.float64) * stride + float(min(start - last, 10**200))
        line[len(inside) :] += np.multiply.outer(beyond, slope(curve))
    return line


def same(one: Curve, other: Curve, precision: float) -> bool:
    return bool((abs(one - other) <= precision * (1 + abs(other))).all())


def trusted(curve: Curve) -> int:
    """The places before its last quarter, which leans on the straight line beyond."""
    return len(curve) * 3 // 4


def bank_from(going_on: Curve, least: int) -> int | None:
    """The place from which banking is always as good as going on; None if there is none in the trusted part."""
    edge = going_on - np.arange(len(going_on))
    better = np.flatnonzero(edge > _SLACK)
    place = int(better[-1]) + 1 if len(better) else 0
    return max(least, place) if place <= trusted(edge) and slope(edge) <= _SLACK else None


def crosses_further_out(going_on: Curve) -> bool:
    """Whether banking catches up with going on beyond the trusted part."""
    return bank_from(going_on, 0) is None and float(slope(going_on)) < 1 - _SLACK
