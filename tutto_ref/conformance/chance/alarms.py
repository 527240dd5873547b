"""Weighing counts against luck.

A game's length depends on its cards and dice, so the usual tests, which take the amount of data as fixed, do not hold.
These hold however the data was stopped. Each is a fair bet against the program: by Ville's inequality the chance that a
fair program ever lets it grow k-fold is at most 1/k. `weight` is the logarithm of that growth.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf, log, sqrt
from typing import Any, NamedTuple

import numpy as np

from tutto_ref.faults import counted

FALSE_ALARMS = 100_000  # one in so many for each test at most, and there are fewer than ten tests
_RISES = np.array([1.02, 1.05, 1.1, 1.2, 1.5, 2, 4, 16, 256])
_RATIOS = np.concatenate([_RISES, 1 / _RISES])  # the bets: that a thing comes so many times as often as it should
_NEARLY_ALWAYS = 2.4  # standard deviations: 99 times in 100
_MOST_NEEDED = 10**9  # tries, which is as good as never


class Alarm(NamedTuple):
    """What a test of chance has against a program, and the place in the log to look at."""

    title: str
    advice: str
    place: str


class Trial(NamedTuple):
    """One test of chance, as it stands."""

    id: str
    title: str
    clause: str
    unit: str  # of its data, in the plural
    seen: int
    needed: int  # to find the fault that the test is sized for
    excess: float  # of its weight over what raises the alarm
    worst: Alarm  # on the count that weighs most, even if that is little

    def untested(self) -> "Trial":
        """The same test with no data, and so with no alarm."""
        return self._replace(seen=0, excess=-inf)

    @property
    def alarm(self) -> Alarm | None:
        """The worst that the test has seen, if that is too much for luck."""
        return self.worst if self.excess >= 0 else None

    @property
    def status(self) -> str:
        """`failed` on an alarm; else `passed`, or `untested` with too little data."""
        if self.alarm:
            return "failed"
        return "passed" if self.seen >= self.needed else "untested"


@dataclass
class Count:
    """How often something has happened, and the sum of its chances, each as it stood just before."""

    what: str
    advice: str
    observed: int = 0
    due: float = 0
    place: str = ""


def worst_of(counts: Sequence[Count], first_place: str = "") -> tuple[float, Alarm]:
    """The excess of the count that weighs most, and the alarm on it."""
    index, excess = heaviest([each.observed for each in counts], [each.due for each in counts])
    count = counts[index]
    return excess, Alarm(f"{count.what} {against(count.observed, count.due)}", count.advice, count.place or first_place)


def weight(observed: Any, expected: Any) -> Any:
    """The evidence against a program in which a thing happened so often, where so much was due. Also for arrays."""
    bets = np.multiply.outer(observed, np.log(_RATIOS)) - np.multiply.outer(expected, _RATIOS - 1)
    return np.logaddexp.reduce(bets, axis=-1) - log(len(_RATIOS))


def threshold(counts: int) -> float:
    """The weight that raises the alarm in a test that watches so many counts."""
    return log(FALSE_ALARMS * counts)


def heaviest(observed: Any, expected: Any) -> tuple[int, float]:
    """Which count weighs most, and by how much it passes the threshold."""
    observed, expected = np.ravel(observed), np.ravel(expected)
    used = np.flatnonzero(observed + expected)
    if not len(used):
        return 0, -threshold(len(observed))
    weights = weight(observed[used], expected[used])
    return int(used[weights.argmax()]), float(weights.max()) - threshold(len(observed))


@lru_cache(1 << 8)
def needed(fair: float, faulty: float, counts: int) -> int:
    """The tries, rounded up, in which a thing that has the `faulty` chance nearly always raises the alarm."""
    tries = step = 10
    while tries < _MOST_NEEDED:
        slack = _NEARLY_ALWAYS * sqrt(tries * faulty * (1 - faulty))
        observed = max(tries * faulty - slack, tries * fair) if faulty > fair else tries * faulty + slack
        if weight(observed, tries * fair) >= threshold(counts):
            break
        tries += step
        if tries == 100 * step:  # so that it has two significant digits
            step *= 10
    return tries


def half_the_time(fair: float) -> float:
    """The chance of a thing that is forced every other time."""
    return (1 + fair) / 2


def how_often(observed: float, expected: float) -> str:
    """Words for a face or a card that does not come as often as it should."""
    if observed > expected:
        return "comes too often"
    return "comes too seldom" if observed else "never comes"


def against(observed: float, expected: float) -> str:
    """A count in words, beside what a fair program would have."""
    due = f"{expected:,.1f}" if expected < 10 else f"{expected:,.0f}"
    return f"{counted(int(observed), 'time')}, where about {due} were due"
