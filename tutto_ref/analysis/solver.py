"""The play that banks the most points in one turn, on average.

Points have no upper limit, so the turn is solved on ever wider grids until a wider one changes nothing.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import isclose

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.amounts import least_to_bank, most_dice_points, smallest_step
from tutto_ref.explore.deck import cards_in_deck, cards_played
from tutto_ref.explore.dice_odds import carry_growth
from tutto_ref.explore.possible import can_bust, scores_dice
from tutto_ref.faults import CannotRun

from .card_play import Style
from .grid import BeyondLimits, Budget, Curve, divide_up, read_curve, slope
from .known_keys import Unmodelled
from .stakes import Stakes
from .turn_play import TurnModel, TurnPlay, most_retries

# The first grid has room for twice the best roll, within these sizes.
_NARROWEST_START = 128
_WIDEST_START = 4096
_MOST_ENTRIES = 6_000_000  # held at once: 48 MB
_SPARE_CURVES = 50  # held beside those of the spots
_ROUNDING = 1e-9  # a smaller difference is none


class Unsolved(CannotRun):
    """Why there is no best play to give."""

    def __init__(self, message: str, *, unbounded: bool = False) -> None:
        super().__init__(message)
        self.unbounded = unbounded


class Solution:
    """A turn solved for points; see `solve`. `solved` counts in steps, and the figures here in points."""

    solved: TurnPlay

    def __init__(self, rules: Rules, least_points: int, stop_at: int | None) -> None:
        self.rules = rules
        self.unit = smallest_step(rules)
        self.least = divide_up(max(least_points, stop_at or 0), self.unit)  # the amount that it takes to bank
        # Points that a card makes safe open the player's score, and the rest of that turn needs less to bank.
        may_open_midway = least_points > rules.min_bank and any(card.reward.secure for card in rules.cards)
        self.once_opened = solve(rules, stop_at=stop_at) if may_open_midway else self
        self._budget = Budget(2 if most_retries(rules) else 1)
        style = Style(self.unit, most_retries(rules), "greedy" if stop_at is None else "threshold")
        self._model = TurnModel(rules, style, self._budget, map(_without_carry, cards_in_deck(rules)))
        self._widen_until_settled()

    def _widen_until_settled(self) -> None:
        best_roll = max(most_dice_points(self.rules).values())
        size = max(_NARROWEST_START, min(2 * best_roll // self.unit, _WIDEST_START), 2 * self.least + 2)
        curves = sum(len(play.spots) * len(play.cards) for play in self._model.plays) + _SPARE_CURVES
        earlier_points = -1.0
        earlier_thresholds = None
        narrower = settled = None
        with suppress(BeyondLimits):
            while size * curves <= _MOST_ENTRIES:
                self._solve(size, narrower)
                thresholds = self.draw_again_below, [self.bank_thresholds(card) for card in self._model.deck]
                if isclose(earlier_points, self.expected_points, rel_tol=1e-10):
                    settled = self.solved
                    has_every_threshold = thresholds == earlier_thresholds and not self.known_up_to
                    if has_every_threshold or not self._budget.is_ample:
                        break
                earlier_points = self.expected_points
                earlier_thresholds = thresholds
                narrower = self.solved.drawing
                size *= 2
        if not settled:
            raise BeyondLimits
        self.solved = settled

    def _solve(self, size: int, first_guess: list[Curve] | None) -> None:
        self.solved = TurnPlay(self._model, Stakes(np.arange(size, dtype=np.float64), self.least), self._budget)
        if first_guess:
            self.solved.drawing = [read_curve(curve, 0, 1, size) for curve in first_guess]
        self.solved.settle(self.worth_after)

    def worth_after(self, card: Card) -> list[Curve]:
        """The worth of the turn once this card is complete: [retries][amount]."""
        curves = self.solved.bank_or_draw(card)
        if not card.reward.secure:
            return curves
        amounts = self.solved.stakes.banking  # they are safe, and the turn goes on from 0
        pairs = zip(self.once_opened.solved.bank_or_draw(card), curves, strict=True)
        return [amounts + np.where(amounts > 0, opened[0], as_before[0]) for opened, as_before in pairs]

    @property
    def size(self) -> int:
        """How many amounts the grid came to have."""
        return len(self.solved.stakes.banking)

    @property
    def expected_points(self) -> float:
        """What a turn banks on average."""
        return float(self.solved.at_start) * self.unit

    def expected_points_under(self, card: Card) -> float:
        """What a turn banks on average if its first card is this one."""
        retries = self._model.retries_after(card, 0)
        worth = self.solved.drawn(card, retries, chained=False)[0]
        if self._model.may_pass_over(card):
            worth = max(worth, self.solved.drawing_unchained[retries][0])
        return float(worth) * self.unit

    @property
    def draw_again_below(self) -> int | None:
        """The points from which to bank after a complete card. None if drawing stays better however much is at risk."""
        return self._threshold(self.solved.drawing[0])

    def bank_thresholds(self, card: Card) -> dict[int, int | None]:
        """By the dice left, with no carry, retry or Tutto so far: the points from which to bank, or None for never.

        Empty where there is no such choice, or the dice put nothing at risk.
        """
        return {left: self._threshold(curve) for left, curve in self._rolling_by_dice_left(card).items()}

    @property
    def known_up_to(self) -> int | None:
        """The points up to which thresholds were sought, if one lies further out. Else None."""
        rolling = [curve for card in self._model.deck for curve in self._rolling_by_dice_left(card).values()]
        if any(map(_banks_beyond_the_grid, [self.solved.drawing[0], *rolling])):
            return _trusted(self.size) * self.unit
        return None

    def _rolling_by_dice_left(self, card: Card) -> dict[int, Curve]:
        if card.skip != "none" or not card.may_bank or not card.dice_score or card.collect:
            return {}
        rolling = self.solved.rolling(_without_carry(card))
        spots = [spot for spot in rolling if spot.tuttos == spot.retries == 0 and (spot.held or card.endless)]
        return {self.rules.dice_count - len(spot.held): rolling[spot] for spot in sorted(spots, reverse=True)}

    def _threshold(self, going_on: Curve) -> int | None:
        amount = _bank_from(going_on)
        return None if amount is None else max(amount, self.least) * self.unit


def _without_carry(card: Card) -> Card:
    """The card as it acts when there is no carry. Then one curve, by the turn's points, gives its thresholds."""
    return replace(card, reward=card.reward._replace(carry="keep", of="turn"))


def _trusted(size: int) -> int:
    """The amounts before a curve's last quarter, which leans on the straight line beyond."""
    return size * 3 // 4


def _bank_from(going_on: Curve) -> int | None:
    advantage = going_on - np.arange(len(going_on))
    amount = int(np.flatnonzero(advantage > _ROUNDING).max(initial=-1)) + 1
    return amount if amount <= _trusted(len(going_on)) and slope(advantage) <= _ROUNDING else None


def _banks_beyond_the_grid(going_on: Curve) -> bool:
    return _bank_from(going_on) is None and float(slope(going_on)) < 1 - _ROUNDING


def solve(rules: Rules, *, opening: bool = False, stop_at: int | None = None) -> Solution:
    """The best play for points, or with `stop_at` that of always banking from so many. Raises `Unsolved`."""
    any_target = replace(rules, target=1)  # so that games of any length share a solution
    found = _attempt(any_target, least_to_bank(rules, opening=opening), stop_at)
    if isinstance(found, Unsolved):
        raise Unsolved(str(found), unbounded=found.unbounded)
    return found


@lru_cache(8)
def _attempt(rules: Rules, least_points: int, stop_at: int | None) -> Solution | Unsolved:
    """A failure is returned and not raised, so that it is remembered too."""
    if stop_at is None and (reason := _why_unbounded(rules)):
        return Unsolved(f"Expected points are unbounded: {reason}.", unbounded=True)
    try:
        with np.errstate(all="ignore"):
            return Solution(rules, least_points, stop_at)
    except Unmodelled as error:
        return Unsolved(str(error))
    except (BeyondLimits, Unsolved):
        or_retries = ", or fewer retries" if most_retries(rules) else ""
        return Unsolved(
            "These rules are beyond the limits of the exact analysis: too many different amounts of points, or too"
            f" many cards in a row, would have to be weighed. Try rounder or smaller amounts{or_retries}."
        )


def _why_unbounded(rules: Rules) -> str | None:
    played = cards_played(rules)
    scoring = [card for card in played if scores_dice(rules, card)]
    if any(card.endless and card.may_bank and not can_bust(rules, card) for card in scoring):
        return "under an endless card no roll is a bust"
    makes_points = scoring or any(card.reward.add for card in played)
    if makes_points and (growth := carry_growth(rules)) >= 1:
        return f"drawing again multiplies the points at risk by {growth:.2f} on average"
    return None
