"""A game in which one seat plays for points, its last turns aside, and the other makes the most of that.

That seat's choices depend only on its incentives, so the worths of its turn are linear in the stakes: the matrix of
weights is found once for each set of those, and then a turn is one product. The stakes are stacked in rows: winning,
forfeiting, banking each amount, and each amount after each complete card.
"""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .chances import Ends
from .grid import Curve, read_curve
from .incentives import Incentives, rough_incentives, solution_for
from .positions import Positions, is_last_turn
from .solver import Solution
from .stakes import Stakes
from .turn_play import TurnModel, TurnPlay
from .whole_game import Solved, WholeGame

_COLUMNS_AT_ONCE = 64  # all of them would take too much memory
_WINNING = 1e-6  # steps: enough to settle the keeps under a card that wins, and to sway nothing else


class _Play(NamedTuple):
    banks: NDArray[np.bool_]  # [standing, amount]: rather than draw again
    weights: (
        Curve  # [worth, stake]: for the whole turn, and then for drawing with each standing and each carry that does
    )


class PointsSeat(WholeGame):
    """The chances of seat 0, where `points_seat` plays for its own points."""

    def __init__(self, model: TurnModel, positions: Positions, values: Curve, points_seat: int) -> None:
        super().__init__(model, positions, values)
        self._points_seat = points_seat
        self._play = cache(self._find_play)

    def _incentives(self, place: int) -> Incentives | None:
        """None for a turn that is played to win."""
        state = self.positions.to_solve[place]
        if state.player != self._points_seat or is_last_turn(self.rules, state):
            return None
        return rough_incentives(self.rules, state)._replace(owed=0, win=0)

    def kind(self, place: int) -> Hashable:
        """As for `WholeGame`."""
        return super().kind(place), self._incentives(place)

    def solve(self, ends: Ends, curves: Curve, carry_limit: int | None, noise: float) -> Solved:
        """As for `WholeGame`, but the turns that are played for points take one product with the weights."""
        incentives = self._incentives(ends.block[0])
        if incentives is None:
            return super().solve(ends, curves, carry_limit, noise)
        banks, weights = self._play(incentives)
        stakes = ends.stakes
        after_cards = [curve for by_standing in ends.by_sequel(banks).values() for curve in by_standing]
        at_stake = np.vstack([stakes.winning, stakes.forfeiting, stakes.banking, *after_cards])  # [stake, column]
        worths = np.einsum("ws,sc->wc", weights, at_stake)  # not `@`, whose threads would fight the other processes
        drawing = np.swapaxes(np.split(worths[1:], self.standings), 1, 2)
        found = np.zeros_like(curves)
        found[: self.standings, :, : drawing.shape[2]] = drawing
        return Solved(worths[0], found)

    def _find_play(self, incentives: Incentives) -> _Play:
        """The first column plays for points. Each other is a column of the identity, and so gives a stake's weight."""
        size = self.positions.size
        solution = solution_for(self.rules, incentives)
        for_points = solution.solved

        def on_the_grid(curve: Curve) -> Curve:
            return read_curve(curve[:, incentives.busts], 0, 1, size)

        banking = on_the_grid(for_points.stakes.banking)
        banks = (banking >= np.array(list(map(on_the_grid, for_points.drawing)))) & (np.arange(size) >= solution.least)
        carries = size if self.model.may_force_a_draw else int(np.flatnonzero(~banks.all(0)).max(initial=0)) + 1
        after_cards = [
            curve for card in self.model.sequels.values() for curve in solution.worth_after(for_points, card)
        ]
        forfeiting = np.diff(solution.costs)[incentives.busts]
        points = np.concatenate([[banking[0] + _WINNING, forfeiting], banking, *map(on_the_grid, after_cards)])
        weights = []
        for first in range(0, len(points), _COLUMNS_AT_ONCE):
            identity_part = np.eye(len(points), min(_COLUMNS_AT_ONCE, len(points) - first), -first)
            turn = self._follow_first_column(np.column_stack([points, identity_part]), solution, carries)
            weights.append(np.vstack([turn.at_start, *turn.drawing])[:, 1:].astype(self.values.dtype))
        return _Play(banks, np.hstack(weights))

    def _follow_first_column(self, at_stake: Curve, solution: Solution, carries: int) -> TurnPlay:
        size, sequels = self.positions.size, self.model.sequels
        winning, forfeiting = at_stake[:2]
        banking = at_stake[2 : 2 + size]
        after_cards = at_stake[2 + size :].reshape(len(sequels), self.standings, *banking.shape)
        stakes = Stakes(
            banking,
            solution.least,
            winning,
            forfeiting,
            levels_off=True,
            precision=1e-7,
            first_leads=True,
            carry_limit=carries,
        )
        turn = TurnPlay(self.model, stakes)
        turn.sweep(dict(zip(sequels, map(list, after_cards), strict=True)))
        return turn
