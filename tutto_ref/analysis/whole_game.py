"""The first seat's chance of winning from each position of a game of two, by solving every turn until nothing changes.

A turn's stakes are the chances of the positions to which it leads, and solving it gives the chance of its own. A sweep
solves each turn for one card more than the last did, so the curves of drawing and of the endless cards' first rolls are
kept from one sweep to the next. Turns that score nothing are not swept but solved: see `loops`.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from tutto_ref.explore.deck import share_of_draws

from .chances import Ends, Indexes
from .grid import BeyondLimits, Curve
from .loops import MANY_TURNS, Band, NudgedEnds, bands_of, loops_of
from .positions import Positions
from .sweep_memory import SweepMemory, first_rolls_in
from .turn_play import TurnModel, TurnPlay

_FEW_DRAWS_UNTIL = 15  # times the precision: from there on, sweeps take no shortcut
_SPARE_CARRIES = 5  # with few draws: the steps past where drawing last paid
_SMALL_BAND = 200  # positions. It costs little to solve so few again at once
_MOST_REPEATS = 4
_BANDS_TO_A_MEASURE = 4
_NUDGE = 0.02  # of a turn's worth
_LEAST_NUDGE = 1e-3  # of the highest stake
_LEAST_PROGRESS = 1e-6
_SLOW = 0.4  # if a sweep's change is more than this part of the last one's, progress is measured again
_CHANGES_TO_COME = 0.25, 30  # times the last one: the least and the most that are reckoned with


class Manner(NamedTuple):
    """How a sweep goes about it."""

    is_first: bool
    measures_progress: bool
    guesses_curves: bool  # where turns take many cards, such guesses can feed each other
    few_draws: bool  # drawing is tried only up to the carry at which it last beat banking, and a little more
    noise: float  # a smaller difference in a worth means nothing

    def at(self, index: int, band: Band) -> "Manner":
        """For one band. In a first sweep, most large ones take their measure of progress from those ahead."""
        may_copy = self.is_first and len(band.places) > _SMALL_BAND and index % _BANDS_TO_A_MEASURE > 0
        return self._replace(measures_progress=False) if may_copy else self


class Solved(NamedTuple):
    """The worths that a sweep finds for a block."""

    whole_turn: Curve  # [column]
    curves: Curve  # [curve, column, carry], as `SweepMemory` keeps them


class WholeGame:
    """Both seats play to win. `values` begin as guesses, and are changed."""

    def __init__(self, model: TurnModel, positions: Positions, values: Curve) -> None:
        self.rules = model.rules
        self.positions = positions
        self.values = values  # [place]
        self.model = model
        self.standings = model.style.standings
        self._loops = loops_of(positions)
        self._memory = SweepMemory(model, positions, values, self._loops)

    def kind(self, place: int) -> Hashable:
        """Turns of one kind are solved in one way, and so may share a block."""
        return self.positions.to_solve[place].player

    def settle(self, precision: float, most_sweeps: int, *, last_round: bool) -> Iterator[float]:
        """Sweep, and yield each time how far the values may still be out. Raises `BeyondLimits` after the most.

        Either the `last_round` is swept, which leads to no other; or, once that has settled, all the rest.
        """
        bands = bands_of(self.rules, self.positions, self._loops, self.kind, last_round=last_round)
        is_large = not last_round and len(self.positions.to_solve) > MANY_TURNS
        manner = Manner(is_first=True, measures_progress=True, guesses_curves=True, few_draws=is_large, noise=0.01)
        change = 1.0
        for _ in range(most_sweeps):
            self._memory.start_sweep(is_first=manner.is_first)
            earlier_change = change
            change = 0.0
            for index, band in enumerate(bands):
                if last_round:
                    change = max(change, self._solve_band(band, manner))
                else:
                    change = max(change, self._sweep(band, manner.at(index, band), precision))
            # The changes shrink about as a geometric series does, and the error is the sum of those to come.
            to_come = change / max(earlier_change - change, 1e-30)
            error = change * float(np.clip(to_come, *_CHANGES_TO_COME))
            yield error
            if error <= precision and not manner.is_first and not manner.few_draws:
                return
            is_slow = change > _SLOW * earlier_change
            manner = Manner(
                is_first=False,
                measures_progress=is_slow,
                guesses_curves=manner.guesses_curves and not is_slow,
                few_draws=manner.few_draws and error > _FEW_DRAWS_UNTIL * precision,
                noise=max(change / 10, precision),
            )
        raise BeyondLimits

    def _sweep(self, band: Band, manner: Manner, precision: float) -> float:
        """Guess at these turns and solve them, and give the largest change."""
        memory, places = self._memory, band.places
        curves_before = memory.curves[:, places]
        memory.guess_values(band)
        if manner.guesses_curves:
            memory.guess_curves(places)
        change = self._solve_band(band, manner)
        for _ in range(_MOST_REPEATS if len(places) <= _SMALL_BAND else 0):
            if change <= max(manner.noise / 10, precision):
                break
            change = self._solve_band(band, manner._replace(measures_progress=False))
        memory.note_solved(places, curves_before)
        return max(float(abs(self.values[places] - memory.values_before[places]).max()), change)

    def _solve_band(self, band: Band, manner: Manner) -> float:
        """Sweep each of its turns once, solve their loops, and give the largest change."""
        places = band.places
        if not band.has_loops:
            manner = manner._replace(measures_progress=False)
        first_changes = np.zeros(len(places))
        unbankable_changes = []
        for indexes in band.blocks:
            first_changes[indexes], unbankable_change = self._solve_block(places[indexes], manner)
            unbankable_changes.append(unbankable_change)
        changes = band.changes(self._memory.progress[places], first_changes)
        self._memory.change_values(places, changes)
        return max(float(abs(changes).max()), *unbankable_changes)

    def _solve_block(self, block: Indexes, manner: Manner) -> tuple[Curve, float]:
        """What each value should change by, its loop aside; and the largest change in a draw with too little to bank.

        Where it takes many cards to bank, the first sweeps change only those draws.
        """
        memory = self._memory
        ends = Ends(self.model, self.positions, self.values, 0, block, memory.curves[: self.standings])
        curves = memory.curves[:, block]
        solve = partial(self.solve, carry_limit=self._carry_limit(ends, curves, manner), noise=manner.noise)
        solved = solve(ends, curves)
        if manner.measures_progress:
            self._measure_progress(ends, solved, solve)
        memory.curves[:, block] = solved.curves
        least = self.positions.least[block, None]
        carries = np.arange(least.max())
        chances = abs(memory.slopes[0, block[:, None], carries]) + memory.progress[block, None]
        changes = abs(solved.curves[0] - curves[0])[:, carries] / chances
        gaps = ends.after_a_bust.astype(np.float64) - self.values[block]
        return gaps + ends.sign * solved.whole_turn, float(changes.max(initial=0, where=carries < least))

    def _measure_progress(self, ends: Ends, solved: Solved, solve: Callable[[Ends, Curve], Solved]) -> None:
        """By solving the same turns again, with their ends nudged."""
        memory, block = self._memory, ends.block
        highest = abs(ends.stakes.banking).max(0)
        nudge = np.maximum(_NUDGE * abs(solved.whole_turn), _LEAST_NUDGE * highest + 1e-12)
        nudged_ends = NudgedEnds.of(ends, nudge, self._loops, memory.slopes[: self.standings])
        nudged = solve(nudged_ends, memory.curves[:, block] + nudge[:, None] * memory.slopes[:, block])
        memory.slopes[:, block] = ((nudged.curves - solved.curves) / nudge[:, None]).clip(-1, 1)
        progress = nudged_ends.by_a_bust + (nudged.whole_turn - solved.whole_turn) / nudge
        memory.progress[block] = progress.clip(_LEAST_PROGRESS, 1)

    def _carry_limit(self, ends: Ends, curves: Curve, manner: Manner) -> int | None:
        """From here on the player banks rather than draws: for certain, or with few draws as the last sweep found."""
        if self.model.may_force_a_draw:
            return None
        stakes = ends.stakes
        if manner.few_draws:
            drawing, spare = curves[self.model.style.most_retries].T, _SPARE_CARRIES
        else:  # at best, every card that does not forfeit wins the game
            forfeits = share_of_draws(self.rules, "forfeit")
            drawing, spare = forfeits * stakes.forfeiting + (1 - forfeits) * ends.worth_of_winning(), 1
        may_pay = (stakes.by_choice < drawing).any(1)  # [carry]
        return int(np.flatnonzero(may_pay).max(initial=0)) + spare

    def solve(self, ends: Ends, curves: Curve, carry_limit: int | None, noise: float) -> Solved:
        """One sweep of these turns, whose `curves` are those of the last."""
        by_sequel = ends.by_sequel()
        model = ends.model_for(by_sequel, noise)
        guess = first_rolls_in(model, curves)
        turn = TurnPlay(model, replace(ends.stakes, carry_limit=carry_limit), guess=guess)
        turn.sweep(by_sequel)
        found = np.zeros_like(curves)
        found[: self.standings, :, :carry_limit] = np.swapaxes(turn.drawing, 1, 2)
        for play, by_retries in first_rolls_in(model, found).items():
            for curve, solved in zip(by_retries, turn.first_rolls[play], strict=True):
                curve[:] = solved
        return Solved(turn.at_start, found)
