"""Values as functions of the points at risk, held for every amount at once.

A curve has one entry for each multiple of the game's smallest step. Past its end it goes on in a straight line, which
is exact once every choice has settled: far enough out, a player banks whenever the rules allow.
"""

import numpy as np
from numpy.typing import NDArray

Curve = NDArray[np.float64]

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


def slope(curve: Curve) -> float:
    """Over the last quarter, since a large gain would magnify the error in a single step."""
    stretch = len(curve) // 4
    return float(curve[-1] - curve[-1 - stretch]) / stretch


def read(curve: Curve, place: int) -> float:
    last = len(curve) - 1
    return float(curve[place]) if place <= last else float(curve[last]) + slope(curve) * min(place - last, 10**200)


def read_line(curve: Curve, start: int, stride: int = 1) -> Curve:
    """The curve at start, start + stride, start + 2 * stride and so on, as long as the curve itself."""
    inside = curve[start::stride] if start < len(curve) else curve[:0]
    beyond = np.arange(len(inside), len(curve), dtype=np.float64) * stride + float(start - len(curve) + 1)
    return np.concatenate((inside, curve[-1] + slope(curve) * beyond))


def widened(curve: Curve, size: int) -> Curve:
    return np.concatenate((curve, curve[-1] + slope(curve) * np.arange(1, size - len(curve) + 1)))


def same(one: Curve, other: Curve) -> bool:
    return bool(np.allclose(one, other, rtol=1e-12, atol=1e-12))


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
    return bank_from(going_on, 0) is None and slope(going_on) < 1 - _SLACK
