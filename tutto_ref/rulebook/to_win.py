"""The strategy section's part on winning, for two players. It solves a few turns, and never the whole game."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from docutils import nodes

from tutto_ref.analysis.aims import prospects
from tutto_ref.analysis.figures import before_roll
from tutto_ref.analysis.grid import TooFine
from tutto_ref.analysis.positions import position_on
from tutto_ref.analysis.winning import Winning, chances_of_winning
from tutto_ref.engine import Bank, Card, Rules
from tutto_ref.explore.dice_odds import smallest_step
from tutto_ref.rulesets import Json
from tutto_ref.table.pad import point_step

from .blocks import prose
from .charts import Bar, chart
from .edition import Edition

_BEHIND_BY = (24, 12, 6, 4, 3, 2)  # the target, divided by these


def playing_to_win(edition: Edition, found: Json, usual: Card | None) -> Iterator[nodes.Node]:
    rules, say, number = edition.rules, edition.say, edition.words.number
    if not rules.min_players <= 2 <= rules.max_players:
        return
    thresholds = found["cards"][usual.id]["bank_from"] if usual and usual.tuttos == 1 else {}
    # Where the amount is large enough to move, and yet leaves the end of the game out of it.
    left = max((int(left) for left, points in thresholds.items() if 0 < (points or 0) <= rules.target / 5), default=0)
    low, high = _part(rules, 1 / 3), _part(rules, 2 / 3)
    if usual and left:
        ahead, behind = (_stop_from(rules, scores, usual, left) for scores in ((high, low), (low, high)))
        if ahead and behind and ahead < behind:
            amounts = {"high": high, "low": low, "ahead": ahead, "behind": behind}
            yield prose(say("strategy.standing", left, name=edition.card_name(usual), **amounts))
    chances, is_estimate = _last_turns(rules)
    if len(chances) > 1:
        yield prose(say("strategy.overtake", rules.target), say("strategy.overtake_estimated") * is_estimate)
        bars = [Bar(number(behind), chance, edition.percent(chance)) for behind, chance in chances.items()]
        yield chart(say("strategy.overtake_chart"), bars, (say("strategy.behind"), say("strategy.win_chance")))


def _part(rules: Rules, share: float) -> int:
    """Of the target: a score that can occur."""
    return int(round(rules.target * share, 6)) // point_step(rules) * point_step(rules)


@lru_cache(8)
def _stop_from(rules: Rules, scores: tuple[int, int], card: Card, left: int) -> int | None:
    """For the first player, short of the target."""
    start = position_on(rules, scores, 0)
    with suppress(TooFine):
        aim, unit = Winning(rules, start), smallest_step(rules)
        for points in range(unit, rules.target - scores[0], unit):
            if prospects(aim, rules, start.with_turn(before_roll(rules, card, left, points).turn))[0].move == Bank():
                return points
    return None


@lru_cache(4)
def _last_turns(rules: Rules) -> tuple[dict[int, float], bool]:
    """By how far the second player is behind a first who is on the target; and whether these are estimates."""
    found, is_estimate = dict[int, float](), False
    with suppress(TooFine):
        for behind in filter(None, (_part(rules, 1 / each) for each in _BEHIND_BY)):
            if not (state := position_on(rules, (rules.target, rules.target - behind), 1)).winners:
                (turn,), estimated = chances_of_winning(rules, state)
                found |= {behind: turn.chance} if turn.chance >= 0.0005 else {}
                is_estimate |= estimated
    return found, is_estimate
