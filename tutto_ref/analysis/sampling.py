"""What a sample of games shows, and how surely. A figure is its `value`, and the `low` and `high` of a 95% interval."""

from collections import Counter
from collections.abc import Sequence
from math import ceil, hypot, sqrt
from statistics import NormalDist

from tutto_ref.rulesets import Json

FAIR_WITHIN = 0.02  # of the games: a seat this near to an even share is fair
_DOUBT = 0.05
_Z = NormalDist().inv_cdf(1 - _DOUBT / 2)


def mean(counts: Counter[int]) -> Json | None:
    """Of values that were each counted so often, with a normal interval."""
    games = counts.total()
    if not games:
        return None
    average = sum(value * count for value, count in counts.items()) / games
    if games == 1:
        return {"value": average, "low": None, "high": None}
    variance = sum((value - average) ** 2 * count for value, count in sorted(counts.items())) / (games - 1)
    margin = _Z * sqrt(variance / games)
    return {"value": average, "low": average - margin, "high": average + margin}


def rate(hits: int, games: int, z: float = _Z) -> Json | None:
    """With Wilson's interval, which also suits rare events."""
    if not games:
        return None
    middle = (hits + z**2 / 2) / (games + z**2)
    margin = z * sqrt(hits * (games - hits) / games + z**2 / 4) / (games + z**2)
    return {"value": hits / games, "low": max(middle - margin, 0.0), "high": min(middle + margin, 1.0)}


def widest_margin(figure: Json) -> float:
    """What stands after a ±: the further end of the interval from the value."""
    return float(max(figure["high"] - figure["value"], figure["value"] - figure["low"]))


def may_be_equal(one: Json | None, other: Json | None) -> bool | None:
    """Whether the interval of their difference, by Newcombe's method, takes in 0. None where one is missing."""
    if not (one and other):
        return None
    low, high = sorted((one, other), key=lambda figure: figure["value"])
    if low["high"] is None or high["low"] is None:  # a single game shows nothing
        return True
    return bool(high["value"] - low["value"] <= hypot(low["high"] - low["value"], high["value"] - high["low"]))


def fairness(wins: Sequence[int], games: int) -> Json:
    """Whether each seat's `wins` are an even share, by intervals that all hold at once.

    The seats are `unfair` if an interval misses that share, `fair` if all lie near it, `nearly_fair` if both are so,
    and `unsettled` if neither is. With `games_to_settle` the intervals are too narrow for that. The `seat` that is
    named, from 1, is the furthest from even.
    """
    even_share = sum(wins) / len(wins) / games  # a shared win counts for each winner
    tests = 1 if len(wins) == 2 else len(wins)  # of two seats, each tells of the other
    z = NormalDist().inv_cdf(1 - _DOUBT / 2 / tests)  # Bonferroni's correction
    rates = [found for each in wins if (found := rate(each, games, z))]
    seat = max(range(len(wins)), key=lambda seat: (abs(len(wins) * wins[seat] - sum(wins)), wins[seat]))
    are_near = all(abs(each[end] - even_share) <= FAIR_WITHIN for each in rates for end in ("low", "high"))
    if all(each["low"] <= even_share <= each["high"] for each in rates):
        verdict = "fair" if are_near else "unsettled"
    else:
        verdict = "nearly_fair" if are_near else "unfair"
    widest = min(even_share + FAIR_WITHIN, 0.5)  # of the shares that could stay unsettled
    games_to_settle = (z / (FAIR_WITHIN / 2)) ** 2 * widest * (1 - widest)
    return {
        "verdict": verdict,
        "even_share": even_share,
        "seat": seat + 1,
        "share": rates[seat],
        "games_to_settle": ceil(games_to_settle / 1000) * 1000,
    }
