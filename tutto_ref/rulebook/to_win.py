"""The strategy section's part on winning, for two players. It solves a few turns, and never the whole game."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from docutils import nodes

from tutto_ref.analysis.advice import prospects
from tutto_ref.analysis.figures import before_roll
from tutto_ref.analysis.grid import BeyondLimits
from tutto_ref.analysis.positions import position_on
from tutto_ref.analysis.winning import Winning
from tutto_ref.engine import Bank, Card, Rules
from tutto_ref.explore.amounts import point_step, smallest_step
from tutto_ref.explore.game import may_start
from tutto_ref.rulesets import Json

from .blocks import chart, prose
from .charts import Bar
from .edition import Edition

_BEHIND_BY = (24, 12, 6, 4, 3, 2)  # the target, divided by these
_LEAST_SHOWN = 0.0005  # a smaller chance would be printed as 0


def playing_to_win(edition: Edition, found: Json, usual: Card | None) -> Iterator[nodes.Node]:
    """How the scores move the point to stop at, and the chance to overtake in the last turn."""
    rules, say = edition.rules, edition.say
    if not may_start(rules, (0, 0)):
        return
    if usual and usual.tuttos == 1:
        yield from _ahead_and_behind(edition, usual, found["cards"][usual.id]["bank_from"])
    chances, is_estimate = _last_turns(rules)
    if len(chances) > 1:
        yield prose(say("strategy.overtake", rules.target), say("strategy.overtake_estimated") if is_estimate else "")
        bars = [Bar(edition.words.number(gap), chance, edition.percent(chance)) for gap, chance in chances.items()]
        yield chart(say("strategy.overtake_chart"), bars, (say("strategy.behind"), say("strategy.win_chance")))


def _ahead_and_behind(edition: Edition, card: Card, thresholds: Json) -> Iterator[nodes.Node]:
    rules = edition.rules
    # The threshold should be large enough to move, and yet leave the end of the game out of it.
    suitable = [int(left) for left, points in thresholds.items() if points and points <= rules.target / 5]
    if not suitable:
        return
    left = max(suitable)
    low, high = _part_of_target(rules, 1 / 3), _part_of_target(rules, 2 / 3)
    ahead = _stop_from(rules, (high, low), card, left)
    behind = _stop_from(rules, (low, high), card, left)
    if ahead and behind and ahead < behind:
        amounts = {"high": high, "low": low, "ahead": ahead, "behind": behind}
        yield prose(edition.say("strategy.standing", left, name=edition.card_name(card), **amounts))


def _part_of_target(rules: Rules, share: float) -> int:
    """Rounded down to a score that can occur."""
    return int(round(rules.target * share, 6)) // point_step(rules) * point_step(rules)


@lru_cache(8)
def _stop_from(rules: Rules, scores: tuple[int, int], card: Card, left: int) -> int | None:
    """The least points that the first player should bank with so many dice left, short of the target."""
    start = position_on(rules, scores, 0)
    unit = smallest_step(rules)
    with suppress(BeyondLimits):
        aim = Winning(rules, start)
        for points in range(unit, rules.target - scores[0], unit):
            best, *_ = prospects(aim, start.with_turn(before_roll(rules, card, left, points)))
            if best.move == Bank():
                return points
    return None


@lru_cache(4)
def _last_turns(rules: Rules) -> tuple[dict[int, float], bool]:
    """The second player's chance, by their gap to a first who is on the target; and whether these are estimates."""
    chances = {}
    any_estimate = False
    with suppress(BeyondLimits):
        for divisor in _BEHIND_BY:
            gap = _part_of_target(rules, 1 / divisor)
            state = position_on(rules, (rules.target, rules.target - gap), 1)
            if not gap or state.winners:
                continue
            aim = Winning(rules, state)
            (turn,) = prospects(aim, state)
            any_estimate |= aim.has_estimated
            if turn.value >= _LEAST_SHOWN:
                chances[gap] = turn.value
    return chances, any_estimate
