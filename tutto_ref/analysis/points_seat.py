"""A game in which one seat plays for points, its last turns aside, and the other makes the most of that.

That seat's choices are the same in every position. So each worth of its turn is a fixed weighted sum of what is at
stake: the weights are found once, and then a turn is one product of matrices.

The stakes are laid out in rows: winning, forfeiting, banking each amount, and each amount after each complete card.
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
        drawing = np.array([read_curve(curve, 0, 1, size) for curve in solve(rules).turn.drawing])
        self._banks = np.arange(size) >= drawing  # [retries, amount]: rather than draw again

    def _plays_for_points(self, block: Indexes) -> bool:
        state = self.positions.turns[block[0]]
        return state.player == self._points_seat and not is_last_turn(self.rules, state)

    def _bank_or_draw(self, block: Indexes, amounts: Indexes, by_choice: Curve, drawing: Curve) -> Curve:
        if not self._plays_for_points(block):
            return super()._bank_or_draw(block, amounts, by_choice, drawing)
        return np.where(self._banks[:, amounts] & (by_choice > -np.inf), by_choice, drawing)

    def update(self, block: Indexes, noise: float, *, hurried: bool = False) -> None:
        """As for `Chances`, but the turns that are played for points are weighed, and not solved."""
        if not self._plays_for_points(block):
            super().update(block, noise, hurried=hurried)
            return
        least = int(self.positions.least[block[0]])
        if least not in self._weights:
            self._weights[least] = self._find_weights(least)
        stakes = self.stakes(block)
        completed = [curve for card in self.model.sequels.values() for curve in self.completed(block, card)]
        at_stake = np.vstack([stakes.winning, stakes.forfeiting, stakes.banking, *completed])  # [stake, column]
        # Not `@`: its threads would fight the other processes for the cores.
        worths = np.einsum("ws,sc->wc", self._weights[least], at_stake)
        self._store(block, np.split(worths[1:], len(self.drawing)), worths[0])

    def _find_weights(self, least: int) -> Curve:
        """[worth, stake]. The worths are that of the whole turn, and then those of drawing with each retry and carry.

        The turn is solved for points in the first column. Each other column follows those choices with just one stake,
        of 1, and so comes out as that stake's weight.
        """
        size = self.positions.size
        solution = solve(self.rules, opening=least > solve(self.rules).least)
        completed = [curve for card in self.model.sequels.values() for curve in solution.completed(card)]
        points = np.concatenate([[_WINNING, 0], np.arange(size), *(read_curve(each, 0, 1, size) for each in completed)])
        weights = []
        for first in range(0, len(points), _COLUMNS_AT_ONCE):
            single_stakes = np.eye(len(points), min(_COLUMNS_AT_ONCE, len(points) - first), -first)
            worths = self._worths(np.column_stack([points, single_stakes]), least)
            weights.append(worths[:, 1:].astype(self.values.dtype))
        return np.hstack(weights)

    def _worths(self, at_stake: Curve, least: int) -> Curve:
        """[worth, column] from [stake, column], with the choices of the first column."""
        size, sequels = self.positions.size, self.model.sequels
        winning, forfeiting = at_stake[:2]
        banking = at_stake[2 : 2 + size]
        completed = at_stake[2 + size :].reshape(len(sequels), len(self.drawing), *banking.shape)
        stakes = Stakes(banking, least, winning, forfeiting, levels_off=True, precision=1e-7, first_leads=True)
        turn = TurnPlay(self.model, stakes)
        turn.sweep(dict(zip(sequels, map(list, completed), strict=True)))
        return np.vstack([turn.at_start, *turn.drawing])
