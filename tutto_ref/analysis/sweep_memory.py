"""What one sweep of a whole game leaves to the next, and the guesses that are made from it.

Before a band is solved, its values and curves are changed as those just ahead of it have changed. That is only a guess,
but it saves most of the sweeps.
"""

import numpy as np

from .chances import Indexes
from .grid import Curve
from .loops import Band
from .positions import Positions
from .turn_play import FirstRolls, TurnModel

_SMALL_BANK = 5  # steps
_USUAL_BANKS = _SMALL_BANK + np.arange(8)  # amounts, from the least that may be banked


def curves_kept(model: TurnModel) -> int:
    """For each position: those of drawing, by the standing; and then those of each endless card's first roll."""
    return model.style.standings + sum(len(play.starts) * len(play.cards) for play in model.endless)


def first_rolls_in(model: TurnModel, curves: Curve) -> FirstRolls:
    """Views of some positions' kept curves, with the axes that a turn has: [carry, card, column]."""
    found = {}
    start = model.style.standings
    for play in model.endless:
        end = start + len(play.starts) * len(play.cards)
        found[play] = [each.transpose(2, 0, 1) for each in np.split(curves[start:end], len(play.starts))]
        start = end
    return found


class SweepMemory:
    """The `curves` of every turn, and their `slopes` as `NudgedEnds` has them: [curve, place, carry].

    A curve is 0 where it was not solved. `values` are changed in place.
    """

    def __init__(self, model: TurnModel, positions: Positions, values: Curve, loops: Indexes) -> None:
        turns = len(positions.to_solve)
        self.curves = np.zeros((curves_kept(model), turns, positions.size), values.dtype)
        self.slopes = np.zeros_like(self.curves, np.float16)
        self.slopes[:, loops[positions.busted] == loops[:turns]] = 1  # too high, which is safe
        self.progress = np.ones(turns)  # the chance of it
        self._positions = positions
        self._values = values
        self._signs = np.array([1 if state.player == 0 else -1 for state in positions.to_solve], values.dtype)
        self._curve_changes = np.zeros_like(self.curves, np.float16)  # by this sweep
        self.start_sweep(is_first=True)

    def start_sweep(self, *, is_first: bool) -> None:
        """From here on, changes are counted anew."""
        self.values_before = self._values.copy()
        self._is_first = is_first
        self._is_ahead = np.zeros(len(self._values), bool)  # solved in this sweep

    def guess_values(self, band: Band) -> None:
        """They change as the values after a usual bank have changed."""
        positions, places = self._positions, band.places
        amounts = positions.least[places, None] + _USUAL_BANKS
        ahead = positions.banked[places[:, None], amounts.clip(max=positions.size - 1)]
        progress = self.progress[places]
        changes = band.changes(progress, progress * (self._values[ahead] - self.values_before[ahead]).mean(1))
        self._values[places] = (self._values[places] + changes).clip(0, 1)

    def guess_curves(self, places: Indexes) -> None:
        """A roller whose score is a small bank higher, and whose carry is that much lower, has the same banks ahead.

        Where that bank ends the game, the position in which the rival has made it stands in.
        """
        positions = self._positions
        busted, banked = positions.busted, positions.banked[:, min(_SMALL_BANK, positions.size - 1)]
        richer = busted[banked[places].clip(0)]
        has_richer = (banked[places] >= 0) & self._can_stand_in(richer, places)
        rival_richer = banked[busted[places].clip(0)]
        has_either = has_richer | ((busted[places] >= 0) & self._can_stand_in(rival_richer, places))
        like = np.where(has_richer, richer, np.where(has_either, rival_richer, places))
        if self._is_first:
            self.slopes[:, places] = self.slopes[:, like]
            self.progress[places] = self.progress[like]
        changes = self._curve_changes[:, like].astype(self.curves.dtype)
        changes[:, ~has_either] = 0
        is_shifted = has_richer & (positions.least[places] <= _USUAL_BANKS[-1])  # or the carry itself matters
        changes[:, is_shifted, _SMALL_BANK:] = changes[:, is_shifted, :-_SMALL_BANK]
        # Worths count from a bust, which is not the same there.
        added = self._values if self._is_first else self._values - self.values_before
        gaps = np.where(is_shifted, added[busted[like]] - added[busted[places]], 0)
        changes = self._when_a_bust_gains(changes, places, -gaps)
        curves = self.curves[:, places]
        self.curves[:, places] = np.where(self._is_first | (curves != 0), curves + changes, 0)

    def _can_stand_in(self, others: Indexes, places: Indexes) -> Indexes:
        least = self._positions.least
        return np.asarray(self._is_ahead[others] & (least[others.clip(0)] == least[places]))

    def change_values(self, places: Indexes, changes: Curve) -> None:
        """Worths count from a bust, so where that changes with these values, the curves change too."""
        busted = self._positions.busted[places]
        before = self._values[busted]
        self._values[places] = (self._values[places] + changes).clip(0, 1)
        self.curves[:, places] = self._when_a_bust_gains(self.curves[:, places], places, self._values[busted] - before)

    def _when_a_bust_gains(self, curves: Curve, places: Indexes, gains: Curve) -> Curve:
        falls = (gains * self._signs[places])[:, None] * self.slopes[:, places]
        return np.where(curves == 0, 0, curves - falls)

    def note_solved(self, places: Indexes, curves_before: Curve) -> None:
        """So that the turns further back can guess by these."""
        curves = self.curves[:, places]
        is_comparable = (self._is_first | (curves_before != 0)) & (curves != 0)
        self._curve_changes[:, places] = np.where(is_comparable, curves - curves_before, 0)
        self._is_ahead[places] = True
