"""The first seat's chance of winning from each position of a game of two, by solving every turn until nothing changes.

A turn's stakes are the chances of the positions to which it leads, and solving it gives the chance of its own. A sweep
solves each turn for one card more than the last did, so the curves of drawing and of the endless cards' first rolls are
kept from one sweep to the next. Turns that score nothing are not swept but solved: see `loops`.

Before a band is solved, its values and curves are changed as those just ahead of it have changed. That is only a guess,
but it saves most of the sweeps.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tutto_ref.explore.deck import share_of_draws

from .chances import Ends, Indexes
from .grid import BeyondLimits, Curve
from .loops import Band, NudgedEnds, bands_of, loops_of
from .positions import Positions
from .turn_play import FirstRolls, TurnModel, TurnPlay

MANY_TURNS = 1000  # a game with more positions is swept with few draws at first
_FEW_DRAWS_UNTIL = 15  # times the precision: from there on, sweeps take no shortcut
_SPARE_CARRIES = 5  # with few draws: the steps past where drawing last paid
_SMALL_BAND = 200  # positions. It costs little to solve so few again at once
_MOST_REPEATS = 4
_BANDS_TO_A_MEASURE = 4
_SMALL_BANK = 5  # steps
_USUAL_BANKS = _SMALL_BANK + np.arange(8)  # amounts, from the least that may be banked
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
    # [curve, column, carry]: of drawing, by the retries; then of each endless card's first roll. 0 where not solved.
    curves: Curve


def curves_kept(model: TurnModel) -> int:
    """How many curves `Solved` has."""
    return (model.style.most_retries + 1) * (1 + sum(len(play.cards) for play in model.endless))


class WholeGame:
    """Both seats play to win. `values` begin as guesses, and are changed."""

    def __init__(self, model: TurnModel, positions: Positions, values: Curve) -> None:
        self.rules = model.rules
        self.positions = positions
        self.values = values  # [place]
        self.model = model
        self.retry_counts = self.model.style.most_retries + 1
        turns = len(positions.to_solve)
        self._loops = loops_of(positions)
        self._rollers = np.array([state.player for state in positions.to_solve])
        self._is_ahead = np.zeros(len(values), bool)  # solved in this sweep
        # As in `Solved`, but by the place; what this sweep has added to them; and their slopes, as `NudgedEnds` has it.
        self._curves = np.zeros((curves_kept(self.model), turns, positions.size), values.dtype)
        self._curve_changes = np.zeros_like(self._curves, np.float16)
        self._slopes = np.zeros_like(self._curves, np.float16)
        self._slopes += (self._loops[positions.busted] == self._loops[:turns])[:, None]  # too high, which is safe
        self._progress = np.ones(turns)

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
            before = self.values.copy()
            self._is_ahead[:] = False
            earlier_change = change
            change = 0.0
            for index, band in enumerate(bands):
                if last_round:
                    change = max(change, self._solve_band(band, manner))
                else:
                    change = max(change, self._sweep(band, before, manner.at(index, band), precision))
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

    def _sweep(self, band: Band, before: Curve, manner: Manner, precision: float) -> float:
        """Guess at these turns and solve them, and give the largest change."""
        places = band.places
        curves_before = self._curves[:, places]
        is_known = manner.is_first | (curves_before != 0)
        self._guess_values(band, before)
        if manner.guesses_curves:
            self._curves[:, places] = curves_before + is_known * self._guess_curve_changes(places, before, manner)
        change = self._solve_band(band, manner)
        for _ in range(_MOST_REPEATS if len(places) <= _SMALL_BAND else 0):
            if change <= max(manner.noise / 10, precision):
                break
            change = self._solve_band(band, manner._replace(measures_progress=False))
        curves = self._curves[:, places]
        self._curve_changes[:, places] = (curves - curves_before) * (is_known & (curves != 0))
        self._is_ahead[places] = True
        return max(float(abs(self.values[places] - before[places]).max()), change)

    def _guess_values(self, band: Band, before: Curve) -> None:
        """They change as the values after a usual bank have changed."""
        positions, places = self.positions, band.places
        amounts = positions.least[places, None] + _USUAL_BANKS
        ahead = positions.banked[places[:, None], amounts.clip(max=positions.size - 1)]
        progress = self._progress[places]
        changes = band.changes(progress, progress * (self.values[ahead] - before[ahead]).mean(1))
        self.values[places] = (self.values[places] + changes).clip(0, 1)

    def _guess_curve_changes(self, places: Indexes, before: Curve, manner: Manner) -> Curve:
        """A roller whose score is a small bank higher, and whose carry is that much lower, has the same banks ahead.

        Where that bank ends the game, the position in which the rival has made it stands in.
        """
        busted, banked = self.positions.busted, self.positions.banked[:, min(_SMALL_BANK, self.positions.size - 1)]
        richer = busted[banked[places].clip(0)]
        has_richer = (banked[places] >= 0) & self._is_like(richer, places)
        rival_richer = banked[busted[places].clip(0)]
        has_either = has_richer | ((busted[places] >= 0) & self._is_like(rival_richer, places))
        like = np.where(has_richer, richer, np.where(has_either, rival_richer, places))
        if manner.is_first:
            self._slopes[:, places] = self._slopes[:, like]
            self._progress[places] = self._progress[like]
        changes = self._curve_changes[:, like] * has_either[:, None]
        is_shifted = has_richer & (self.positions.least[places] <= _USUAL_BANKS[-1])  # or the carry itself matters
        changes[:, is_shifted, _SMALL_BANK:] = changes[:, is_shifted, :-_SMALL_BANK]
        # Worths count from a bust, which is not the same there.
        added = self.values if manner.is_first else self.values - before
        gaps = is_shifted * self._for_the_rollers(places, added[busted[like]] - added[busted[places]])
        return np.asarray(changes + (changes != 0) * gaps[:, None] * self._slopes[:, places])

    def _is_like(self, others: Indexes, places: Indexes) -> Indexes:
        least = self.positions.least
        return np.asarray(self._is_ahead[others] & (least[others.clip(0)] == least[places]))

    def _for_the_rollers(self, places: Indexes, changes: Curve) -> Curve:
        return np.where(self._rollers[places] == 0, changes, -changes)

    def _solve_band(self, band: Band, manner: Manner) -> float:
        """Sweep each of its turns once, solve their loops, and give the largest change."""
        places = band.places
        first_changes = np.zeros(len(places))
        unbankable_changes = []
        for indexes in band.blocks:
            first_changes[indexes], unbankable_change = self._solve_block(places[indexes], manner)
            unbankable_changes.append(unbankable_change)
        changes = band.changes(self._progress[places], first_changes)
        busted = self.positions.busted[places]
        after_a_bust = self.values[busted]
        self.values[places] = (self.values[places] + changes).clip(0, 1)
        # Worths count from a bust, so they fall as that gets better.
        gains = self._for_the_rollers(places, self.values[busted] - after_a_bust)
        curves = self._curves[:, places]
        self._curves[:, places] = curves - (curves != 0) * gains[:, None] * self._slopes[:, places]
        return max(float(abs(changes).max()), *unbankable_changes)

    def _solve_block(self, block: Indexes, manner: Manner) -> tuple[Curve, float]:
        """What each value should change by, its loop aside; and the largest change in a draw with too little to bank.

        Where it takes many cards to bank, the first sweeps change only those draws.
        """
        ends = Ends(self.model, self.positions, self.values, 0, block, self._curves[: self.retry_counts])
        curves = self._curves[:, block]
        carry_limit = self._carry_limit(ends, curves, manner)
        solved = self.solve(ends, curves, carry_limit, manner.noise)
        if manner.measures_progress:
            highest = abs(ends.stakes.banking).max(0)
            nudge = np.maximum(_NUDGE * abs(solved.whole_turn), _LEAST_NUDGE * highest + 1e-12)
            nudged_ends = NudgedEnds.of(ends, nudge, self._loops, self._slopes[: self.retry_counts])
            nudged_curves = curves + nudge[:, None] * self._slopes[:, block]
            nudged = self.solve(nudged_ends, nudged_curves, carry_limit, manner.noise)
            self._slopes[:, block] = ((nudged.curves - solved.curves) / nudge[:, None]).clip(-1, 1)
            progress = nudged_ends.by_a_bust + (nudged.whole_turn - solved.whole_turn) / nudge
            self._progress[block] = progress.clip(_LEAST_PROGRESS, 1)
        self._curves[:, block] = solved.curves
        least = self.positions.least[block, None]
        carries = np.arange(least.max())
        chances = abs(self._slopes[0, block[:, None], carries]) + self._progress[block, None]
        changes = (carries < least) * abs(solved.curves[0] - curves[0])[:, carries] / chances
        gaps = ends.after_a_bust.astype(np.float64) - self.values[block]
        return gaps + ends.sign * solved.whole_turn, float(changes.max(initial=0))

    def _carry_limit(self, ends: Ends, curves: Curve, manner: Manner) -> int | None:
        """From here on the player banks rather than draws: for certain, or with few draws as the last sweep found."""
        if any(card.then == "draw" for card in self.model.deck):
            return None
        stakes = ends.stakes
        if manner.few_draws:
            drawing, spare = curves[self.retry_counts - 1].T, _SPARE_CARRIES
        else:  # at best, every card that does not forfeit wins the game
            forfeits = share_of_draws(self.rules, "forfeit")
            drawing, spare = forfeits * stakes.forfeiting + (1 - forfeits) * ends.worth_of_winning(), 1
        may_pay = (stakes.by_choice < drawing).any(1)  # [carry]
        return int(np.flatnonzero(may_pay).max(initial=0)) + spare

    def solve(self, ends: Ends, curves: Curve, carry_limit: int | None, noise: float) -> Solved:
        """One sweep of these turns, whose `curves` are those of the last."""
        by_sequel = ends.by_sequel()
        model = ends.model_for(by_sequel, noise)
        guess = _first_rolls(model, curves[self.retry_counts :])
        turn = TurnPlay(model, replace(ends.stakes, carry_limit=carry_limit), guess=guess)
        turn.sweep(by_sequel)
        found = np.zeros_like(curves)
        found[: self.retry_counts, :, :carry_limit] = np.swapaxes(turn.drawing, 1, 2)
        for play, by_retries in _first_rolls(model, found[self.retry_counts :]).items():
            for curve, solved in zip(by_retries, turn.first_rolls[play], strict=True):
                curve[:] = solved
        return Solved(turn.at_start, found)


def _first_rolls(model: TurnModel, curves: Curve) -> FirstRolls:
    """Views of these curves, with the axes that a turn has: [carry, card, column]."""
    found = {}
    for play in model.endless:
        count = len(play.starts) * len(play.cards)
        found[play] = [each.transpose(2, 0, 1) for each in np.split(curves[:count], len(play.starts))]
        curves = curves[count:]
    return found
