"""The play that banks the most points in one turn, on average.

Points have no upper limit, so the turn is solved on ever wider grids until a wider one changes nothing.

A bust penalty links one turn to the next: a bust brings it nearer, and a bank starts the count again. Each count of
busts then has a column, and the aim is the mean of a turn in the long run. A count has a *cost*, which is what it
lowers all later points by, against a count of 0. The costs are right when a turn at any count, less what it adds to
the cost, has the same mean. They are found by relative value iteration, a step with each sweep.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import inf, isclose

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.amounts import bust_counts, least_to_bank, most_dice_points, smallest_step
from tutto_ref.explore.deck import cards_in_deck, cards_played, share_of_draws
from tutto_ref.explore.dice_odds import carry_growth
from tutto_ref.explore.possible import can_bust, card_facts, scores_dice
from tutto_ref.explore.rolls import Occasion, roll_kinds
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets.cardless import unseen_card

from .card_play import Style
from .grid import BeyondLimits, Budget, Curve, divide_up, read_curve, slope
from .known_keys import Unmodelled
from .retries import most_retries, retries_on_a_card
from .stakes import Stakes
from .turn_play import TurnModel, TurnPlay

# The first grid has room for twice the best roll, within these sizes.
_NARROWEST_START = 128
_WIDEST_START = 4096
_MOST_ENTRIES = 6_000_000  # held at once: 48 MB
_SPARE_CURVES = 50  # held beside those of the spots
_ROUNDING = 1e-9  # a smaller difference is none
_SAME_MEAN = 1e-8  # of two grids, relative to the mean or to the bust penalty
_DAMPING = 0.8  # with whole steps the costs would go in circles, where nearly every turn is a bust


class Unsolved(CannotRun):
    """Why there is no best play to give."""

    def __init__(self, message: str, *, unbounded: bool = False) -> None:
        super().__init__(message)
        self.unbounded = unbounded


class Solution:
    """A turn solved for points; see `solve`. `solved` and `costs` count in steps, and the figures here in points."""

    solved: TurnPlay  # with a column for each count of busts

    def __init__(self, rules: Rules, least_points: int, stop_at: int | None) -> None:
        self.rules = rules
        self.unit = smallest_step(rules)
        self.least = divide_up(max(least_points, stop_at or 0), self.unit)  # the amount that it takes to bank
        # Points that a card makes safe open the player's score, and the rest of that turn needs less to bank.
        may_open_midway = least_points > rules.min_bank and any(card.reward.secure for card in rules.cards)
        self.once_opened = solve(rules, stop_at=stop_at) if may_open_midway else self
        self.counts = bust_counts(rules)
        # [count], and last the penalty itself, which is the cost of one bust more.
        self.costs = np.append(np.zeros(len(self.counts)), rules.bust_penalty.points / self.unit)
        self._budget = Budget(2 if most_retries(rules) or self.counts[1:] else 1)
        style = Style.of(rules, most_retries(rules), "greedy" if stop_at is None else "threshold")
        self._model = TurnModel(rules, style, self._budget, map(_without_carry, cards_in_deck(rules)))
        self._widen_until_settled()

    def _widen_until_settled(self) -> None:
        best_roll = max(most_dice_points(self.rules).values())
        size = max(_NARROWEST_START, min(2 * best_roll // self.unit, _WIDEST_START), 2 * self.least + 2)
        curves = sum(len(play.spots) * len(play.cards) for play in self._model.plays) + _SPARE_CURVES
        noise = _SAME_MEAN * self.rules.bust_penalty.points
        earlier_points = -inf
        earlier_thresholds = None
        narrower = settled = None
        with suppress(BeyondLimits):
            while size * curves * len(self.counts) <= _MOST_ENTRIES:
                self._solve(size, narrower)
                thresholds = [self._all_thresholds(busts) for busts in self.counts]
                if isclose(earlier_points, self.expected_points, rel_tol=_SAME_MEAN, abs_tol=noise):
                    settled = self.solved, self.costs
                    has_every_threshold = thresholds == earlier_thresholds and not self.known_up_to
                    if has_every_threshold or not self._budget.is_ample:
                        break
                earlier_points = self.expected_points
                earlier_thresholds = thresholds
                narrower = self.solved.drawing
                size *= 2
        if not settled:
            raise BeyondLimits
        self.solved, self.costs = settled

    def _solve(self, size: int, first_guess: list[Curve] | None) -> None:
        self.solved = TurnPlay(self._model, self._stakes(size), self._budget)
        if first_guess:
            self.solved.drawing = [read_curve(curve, 0, 1, size) for curve in first_guess]
        self.solved.settle(self.worth_after, self._stakes_for_better_costs if self.counts[1:] else None)

    def _stakes(self, size: int) -> Stakes:
        """Against a bust, a bank or a win saves the cost of the next count. A forfeit saves only the difference."""
        after_a_bust = self.costs[1:]
        banking = np.arange(size)[:, None] + after_a_bust
        return Stakes(banking, self.least, winning=after_a_bust, forfeiting=np.diff(self.costs))

    def _stakes_for_better_costs(self, solved: TurnPlay) -> Stakes:
        """Turns that a card ends leave the count as it is, so the more there are, the longer a step can be."""
        means = solved.at_start - np.diff(self.costs)
        step = _DAMPING / (1 - share_of_draws(self.rules, "forfeit") or 1)
        self.costs = self.costs + step * np.append(means[0] - means, 0)
        return self._stakes(self.size)

    def worth_after(self, solved: TurnPlay, card: Card) -> list[Curve]:
        """The worth of the turn once this card is complete: [standing][amount, count]."""
        if not card.reward.secure:
            return solved.bank_or_draw(card)
        opened = solved if self.once_opened is self else self.once_opened.solved
        banking = solved.stakes.banking
        opens = np.arange(len(banking))[:, None] > 0
        pairs = zip(_rest_of_turn(opened, card), _rest_of_turn(solved, card), strict=True)
        return [banking + np.where(opens, once_opened, as_before) for once_opened, as_before in pairs]

    @property
    def size(self) -> int:
        """How many amounts the grid came to have."""
        return len(self.solved.stakes.banking)

    @property
    def expected_points(self) -> float:
        """What a turn banks on average, less any bust penalty."""
        return float(self.solved.at_start[0] - self.costs[1]) * self.unit

    def expected_points_under(self, card: Card) -> float:
        """As `expected_points`, for a turn whose first card is this one, at a count of 0."""
        retries = self._model.retries_after(card, 0)
        worth = self.solved.drawn(card, retries, "none")[0, 0]
        another_card = self.solved.drawing_unchained[retries][0, 0]
        if self._model.may_pass_over(card):
            worth = another_card if card.skip == "draw" else max(worth, another_card)
        return float(worth - self.costs[1]) * self.unit

    def draw_again_below(self, busts: int) -> int | None:
        """The points from which to bank after a complete card. None if drawing stays better however much is at risk."""
        return self._threshold(self.solved.drawing[0], busts, self.least)

    def bank_thresholds(self, card: Card, busts: int) -> dict[int, int | None]:
        """By the dice left, with no carry, retry or Tutto so far: the points from which to bank, or None for never.

        They are for after a keep that needs no confirming. Empty where there is no such choice, or the dice put
        nothing at risk.
        """
        rolling = self._rolling_by_dice_left(card)
        return {left: self._threshold(curve, busts, max(self.least, 1)) for left, curve in rolling.items()}

    def _all_thresholds(self, busts: int) -> object:
        return self.draw_again_below(busts), [self.bank_thresholds(card, busts) for card in self._model.deck]

    @property
    def known_up_to(self) -> int | None:
        """The points up to which thresholds were sought, if one lies further out. Else None."""
        rolling = [curve for card in self._model.deck for curve in self._rolling_by_dice_left(card).values()]
        for going_on, busts in product([self.solved.drawing[0], *rolling], self.counts):
            if _banks_beyond_the_grid(self._advantage(going_on, busts)):
                return _trusted(self.size) * self.unit
        return None

    def _rolling_by_dice_left(self, card: Card) -> dict[int, Curve]:
        if card.skip != "none" or not card.may_bank or not card.dice_score or card.collect:
            return {}
        rolling = self.solved.rolling(_without_carry(card))
        play, _ = self._model.play_of[_without_carry(card)]
        spots = [spot for spot in rolling.keys() & play.pauses() if spot.tuttos == spot.retries == 0]
        return {self.rules.dice_count - len(spot.held): rolling[spot] for spot in sorted(spots, reverse=True)}

    def _advantage(self, going_on: Curve, busts: int) -> Curve:
        """Of going on over banking, by the amount."""
        return going_on[:, busts] - self.solved.stakes.banking[:, busts]

    def _threshold(self, going_on: Curve, busts: int, least: int) -> int | None:
        amount = _bank_from(self._advantage(going_on, busts))
        return None if amount is None else max(amount, least) * self.unit


def _rest_of_turn(solved: TurnPlay, card: Card) -> list[float]:
    """What a turn still adds once this card has made its points safe, by the standing. The count is then 0."""
    return [curve[0, 0] - solved.stakes.banking[0, 0] for curve in solved.bank_or_draw(card)]


def _without_carry(card: Card) -> Card:
    """The card as it acts when there is no carry. Then one curve, by the turn's points, gives its thresholds."""
    return replace(card, reward=card.reward._replace(carry="keep", of="turn"))


def _trusted(size: int) -> int:
    """The amounts before a curve's last quarter, which leans on the straight line beyond."""
    return size * 3 // 4


def _bank_from(advantage: Curve) -> int | None:
    amount = int(np.flatnonzero(advantage > _ROUNDING).max(initial=-1)) + 1
    return amount if amount <= _trusted(len(advantage)) and slope(advantage) <= _ROUNDING else None


def _banks_beyond_the_grid(advantage: Curve) -> bool:
    return _bank_from(advantage) is None and float(slope(advantage)) < -_ROUNDING


def with_bust_penalty(rules: Rules, points: int) -> Rules:
    """These rules, with a bust penalty of so many points. 0 is none."""
    return replace(rules, bust_penalty=rules.bust_penalty._replace(points=points))


def solve(rules: Rules, *, opening: bool = False, stop_at: int | None = None) -> Solution:
    """The best play for points, or with `stop_at` that of always banking from so many. Raises `Unsolved`.

    It is for a player who has the points to pay a bust penalty, or with `opening` for one on a score of 0.
    """
    least_points = least_to_bank(rules, opening=opening)
    rules = replace(rules, target=1, opening=0)  # so that rules which differ only in these share a solution
    if opening and not rules.negative_scores:
        rules = with_bust_penalty(rules, 0)
    found = _attempt(rules, least_points, stop_at)
    if isinstance(found, Unsolved):
        raise Unsolved(str(found), unbounded=found.unbounded)
    return found


@lru_cache(16)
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
        remedies = ["rounder or smaller amounts"]
        if retries_on_a_card(rules):
            remedies.append("fewer retries")
        if len(bust_counts(rules)) > 1:
            remedies.append("a lower `turn.bust_penalty.in_a_row`")
        return Unsolved(
            "These rules are beyond the limits of the exact analysis: too many different amounts of points, or too"
            f" long a turn, would have to be weighed. Try {', or '.join(remedies)}."
        )


def _may_win_later(rules: Rules, card: Card) -> bool:
    """Whether a roll after the turn's first can win the game, which ends the turn too."""
    occasions = (Occasion((0,) * held) for held in range(rules.dice_count))
    return any(kind.wins for occasion in occasions for kind in roll_kinds(rules, card, occasion))


def _why_unbounded(rules: Rules) -> str | None:
    played = cards_played(rules)
    scoring = [card for card in played if scores_dice(rules, card)]
    safe = [card for card in scoring if card.endless and not can_bust(rules, card) and not _may_win_later(rules, card)]
    if any("halfway" in card_facts(rules, card) for card in safe):
        return "under an endless card no roll is a bust"
    makes_points = scoring or any(card.reward.add for card in played)
    if makes_points and (growth := carry_growth(rules)) >= 1:
        going_on = "rolling again" if unseen_card(rules) else "drawing again"
        return f"{going_on} multiplies the points at risk by {growth:.2f} on average"
    return None
