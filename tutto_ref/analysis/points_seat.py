"""A game in which one seat plays for points, its last turns aside, and the other makes the most of that.

That seat's choices are the same in every position, so the worths of its turn are linear in the stakes: the matrix of
weights is found once, and then a turn is one product. The stakes are stacked in rows: winning, forfeiting, banking
each amount, and each amount after each complete card.
"""

import numpy as np

from tutto_ref.engine import Rules

from .chances import Chances, Indexes
from .grid import Curve, read_curve
from .positions import Positions, is_last_turn
from .solver import solve
from .stakes import Stakes
from .turn_play import TurnPlay

_COLUMNS_AT_ONCE = 64  # all of them would take too much memory
_WINNING = 1e-6  # steps: enough to settle the keeps under a card that wins, and to sway nothing else


class PointsSeat(Chances):
    """The chances of seat 0, where `points_seat` plays for points."""

    def __init__(self, rules: Rules, positions: Positions, values: Curve, points_seat: int) -> None:
        super().__init__(rules, positions, 0, values)
        self._points_seat = points_seat
        self._weights: dict[int, Curve] = {}  # by the amount that it takes to bank
        size = positions.size
        drawing = np.array([read_curve(curve, 0, 1, size) for curve in solve(rules).solved.drawing])
        self._banks = np.arange(size) >= drawing  # [retries, amount]: rather than draw again

    def _plays_for_points(self, block: Indexes) -> bool:
        state = self.positions.to_solve[block[0]]
        return state.player == self._points_seat and not is_last_turn(self.rules, state)

    def _bank_or_draw(self, block: Indexes, amounts: Indexes, by_choice: Curve, drawing: Curve) -> Curve:
        if not self._plays_for_points(block):
            return super()._bank_or_draw(block, amounts, by_choice, drawing)
        return np.where(self._banks[:, amounts] & (by_choice > -np.inf), by_choice, drawing)

    def update(self, block: Indexes, noise: float, *, few_draws: bool = False) -> None:
        """As for `Chances`, but the turns that are played for points take one product with the weights."""
        if not self._plays_for_points(block):
            super().update(block, noise, few_draws=few_draws)
            return
        least = int(self.positions.least[block[0]])
        if least not in self._weights:
            self._weights[least] = self._find_weights(least)
        stakes = self.stakes(block)
        after_cards = [curve for card in self.model.sequels.values() for curve in self.worth_after(block, card)]
        at_stake = np.vstack([stakes.winning, stakes.forfeiting, stakes.banking, *after_cards])  # [stake, column]
        # Not `@`: its threads would fight the other processes for the cores.
        worths = np.einsum("ws,sc->wc", self._weights[least], at_stake)
        self._store(block, np.split(worths[1:], len(self.drawing)), worths[0])

    def _find_weights(self, least: int) -> Curve:
        """[worth, stake]: for the whole turn, and then for drawing with each retry and carry.

        The first column plays for points. Each other is a column of the identity, and so comes out as a stake's weight.
        """
        size = self.positions.size
        must_open = least > solve(self.rules).least
        solution = solve(self.rules, opening=must_open)
        after_cards = [curve for card in self.model.sequels.values() for curve in solution.worth_after(card)]
        points = np.concatenate(
            [[_WINNING, 0], np.arange(size), *(read_curve(each, 0, 1, size) for each in after_cards)]
        )
        weights = []
        for first in range(0, len(points), _COLUMNS_AT_ONCE):
            identity_part = np.eye(len(points), min(_COLUMNS_AT_ONCE, len(points) - first), -first)
            worths = self._follow_first_column(np.column_stack([points, identity_part]), least)
            weights.append(worths[:, 1:].astype(self.values.dtype))
        return np.hstack(weights)

    def _follow_first_column(self, at_stake: Curve, least: int) -> Curve:
        size, sequels = self.positions.size, self.model.sequels
        winning, forfeiting = at_stake[:2]
        banking = at_stake[2 : 2 + size]
        after_cards = at_stake[2 + size :].reshape(len(sequels), len(self.drawing), *banking.shape)
        stakes = Stakes(banking, least, winning, forfeiting, levels_off=True, precision=1e-7, first_leads=True)
        solved = TurnPlay(self.model, stakes)
        solved.sweep(dict(zip(sequels, map(list, after_cards), strict=True)))
        return np.vstack([solved.at_start, *solved.drawing])
