"""A game in which one seat plays for points, its last turns aside, and the other makes the most of that."""

import numpy as np

from tutto_ref.engine import Rules

from .chances import Chances, Places
from .grid import Curve, read_line
from .positions import Positions, is_last_turn
from .solver import solve
from .stakes import Stakes, from_least
from .turn_play import TurnPlay, sequel

_COLUMNS_AT_ONCE = 64
_WINNING = 1e-6  # steps: enough to settle the keeps under a card that wins, and to sway nothing else


class PointsSeat(Chances):
    """The seat's choices are the same in every position, so its turn is a weighted sum of what is at stake."""

    def __init__(self, rules: Rules, positions: Positions, values: Curve, points_seat: int) -> None:
        super().__init__(rules, positions, 0, values)
        self.points_seat, self._weights = points_seat, dict[int, Curve]()
        amounts = np.arange(positions.size)
        self.banks = np.array([amounts >= read_line(each, 0, 1, len(amounts)) for each in solve(rules).turn.drawing])

    def _plays_for_points(self, block: Places) -> bool:
        state = self.positions.turns[block[0]]
        return state.player == self.points_seat and not is_last_turn(self.rules, state)

    def choose(self, block: Places, amounts: Places, by_choice: Curve, drawing: Curve) -> Curve:
        if not self._plays_for_points(block):
            return super().choose(block, amounts, by_choice, drawing)
        return np.where(self.banks[:, amounts] & (by_choice > -np.inf), by_choice, drawing)

    def update(self, block: Places, noise: float, *, hurried: bool = False) -> None:
        if not self._plays_for_points(block):
            return super().update(block, noise, hurried=hurried)
        stakes, least = self.stakes(block), int(self.positions.least[block[0]])
        completed = (curve for card in self.model.sequels for curve in self.completed(block, card))
        if least not in self._weights:
            self._weights[least] = self._weigh(least)
        at_stake = np.vstack([stakes.winning, stakes.forfeiting, stakes.banking, *completed])
        # Not `@`: its threads would fight the other processes for the cores.
        found = np.einsum("rs,sb->rb", self._weights[least], at_stake)
        return self.store(block, np.split(found[1:], len(self.drawing)), found[0])

    def _weigh(self, least: int) -> Curve:
        """Solve the turn for points, with each stake alone in a column beside them."""
        size, retries, sequels = self.positions.size, len(self.drawing), self.model.sequels
        solution = solve(self.rules, opening=least > solve(self.rules).least)
        completed = (read_line(curve, 0, 1, size) for card in sequels for curve in solution.completed(card))
        points, weights = np.concatenate([[_WINNING, 0], np.arange(size), *completed]), []
        for first in range(0, len(points), _COLUMNS_AT_ONCE):
            columns = np.column_stack([points, np.eye(len(points), min(_COLUMNS_AT_ONCE, len(points) - first), -first)])
            banking, *curves = np.split(columns[2:], 1 + len(sequels) * retries)
            by_sequel = {sequel(card): curves[n * retries : (n + 1) * retries] for n, card in enumerate(sequels)}
            stakes = Stakes(banking, from_least(banking, least), columns[0], columns[1], levels_off=True)
            turn = TurnPlay(self.model, stakes._replace(precision=1e-7, first_leads=True))
            turn.play(by_sequel)
            weights.append(np.vstack([turn.first_drawing[0][0], *turn.drawing])[:, 1:].astype(self.values.dtype))
        return np.hstack(weights)
