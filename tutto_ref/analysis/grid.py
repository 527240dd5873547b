"""Values as functions of the points at risk, held for every amount at once.

A curve has one entry for each multiple of the game's smallest step. Past its end it goes on in a straight line, which
is exact once every choice has settled: far enough out, a player banks whenever the rules allow.
"""

from math import ceil

import numpy as np
from numpy.typing import NDArray

Curve = NDArray[np.float64]

_MOST_WORK = 3_000_000_000  # entries read; a few seconds
_CALL_COST = 10_000  # what one call into NumPy costs, counted in entries
_SLACK = 1e-9  # smaller differences are rounding


class TooFine(Exception):
    """The exact answer would take too long, or too much memory."""


class Budget:
    def __init__(self) -> None:
        self.left = _MOST_WORK

    def spend(self, entries: int, calls: int) -> None:
        self.left -= entries + calls * _CALL_COST
        if self.left < 0:
            raise TooFine


def slope(curve: Curve) -> float:
    return float(curve[-1] - curve[-2])


def read(curve: Curve, place: int) -> float:
    last = len(curve) - 1
    return float(curve[place]) if place <= last else float(curve[last]) + slope(curve) * min(place - last, 10**200)


def read_line(curve: Curve, start: int, stride: int = 1) -> Curve:
    """The curve at start, start + stride, start + 2 * stride and so on, as long as the curve itself."""
    inside = curve[start::stride] if start < len(curve) else curve[:0]
    beyond = np.arange(len(inside), len(curve), dtype=np.float64) * stride + float(start - len(curve) + 1)
    return np.concatenate((inside, curve[-1] + slope(curve) * beyond))


def same(one: Curve, other: Curve) -> bool:
    return bool(np.allclose(one, other, rtol=1e-12, atol=1e-12))


def bank_from(going_on: Curve, least: int) -> int | None:
    """The place from which banking is always as good as going on; None if there is no such place."""
    edge = going_on - np.arange(len(going_on))
    if edge[-1] > _SLACK:
        return None if slope(edge) > -_SLACK else max(least, len(edge) - 1 + ceil(edge[-1] / -slope(edge) - _SLACK))
    if slope(edge) > _SLACK:
        return None
    better = np.flatnonzero(edge > _SLACK)
    return max(least, int(better[-1]) + 1 if len(better) else 0)
