"""The order in which a whole game's turns are solved, and the loops among them.

A turn that changes no score leads to another on the same scores, and that one leads back. Such positions are a *loop*.
Sweeps alone go round it once each, which takes long where few turns score. So a loop is solved as linear equations,
from each turn's chance of *progress*, which is to leave it.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np

from tutto_ref.engine import Rules, State
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.deck import share_of_draws

from .chances import Ends, Indexes
from .grid import Curve, divide_up
from .positions import Positions

_TURNS_AT_ONCE = 128  # a larger block saves calls into NumPy, but takes more memory
_STEPS_TO_A_BAND = 4  # of the two scores' sum. Few turns bank less, so a band hardly depends on itself
MANY_TURNS = 1000  # a game with more positions has wider bands, and is swept with shortcuts

_Kind = Callable[[int], Hashable]  # of the turn at a place


def loops_of(positions: Positions) -> Indexes:
    """A number for each place, which those of a loop share. Finished games have -1."""
    numbers: dict[Hashable, int] = {}
    keys = ((state.scores, state.round.last, state.opened) for state in positions.to_solve)
    found = [numbers.setdefault(key, len(numbers)) for key in keys]
    return np.array(found + [-1] * len(positions.given))


@dataclass
class NudgedEnds(Ends):
    """With all progress worth a `nudge` more. The *slope* of a worth is what it then rises by, for a nudge of 1.

    That is the chance of progress, less 1 if a bust is progress too.
    """

    nudge: Curve  # [column]
    loops: Indexes
    drawing_slopes: Curve  # as far as they are known

    @classmethod
    def of(cls, ends: Ends, nudge: Curve, loops: Indexes, drawing_slopes: Curve) -> "NudgedEnds":
        """These ends, nudged."""
        as_they_are = ends.model, ends.positions, ends.values, ends.seat, ends.block, ends.drawing
        return cls(*as_they_are, nudge, loops, drawing_slopes)

    def _is_progress(self, places: Indexes) -> Curve:
        return np.asarray(self.loops[places] != self.loops[self.block], self.values.dtype)

    @cached_property
    def by_a_bust(self) -> Curve:
        """1 where a bust is progress, and else 0."""
        return self._is_progress(self.positions.busted[self.block])

    def worth_of(self, places: Indexes) -> Curve:
        """As for `Ends`."""
        return super().worth_of(places) + self.nudge * (self._is_progress(places) - self.by_a_bust)

    def worth_of_winning(self) -> Curve:
        """As for `Ends`."""
        return super().worth_of_winning() + self.nudge * (1 - self.by_a_bust)

    def worth_of_drawing(self, to: Indexes, amounts: Indexes) -> Curve:
        """As for `Ends`."""
        slopes = self.drawing_slopes[:, to, amounts] * (1 - self._is_progress(to))
        return super().worth_of_drawing(to, amounts) + self.nudge * slopes


class Band:
    """Whole loops that are about as far from the end of the game, and so are solved together.

    `blocks` index into `places`, which are sorted. Turns share a block only if they are of one `kind`.
    """

    def __init__(self, rules: Rules, positions: Positions, places: Indexes, loops: Indexes, kind: _Kind) -> None:
        self.places = places
        alike = defaultdict[Hashable, list[int]](list)
        for index in sorted(range(len(places)), key=lambda index: _lead(positions.to_solve[places[index]])):
            alike[kind(places[index])].append(index)
        self.blocks = [
            block for each in alike.values() for block in np.array_split(each, divide_up(len(each), _TURNS_AT_ONCE))
        ]
        # Each position is a row in the equations of its loop.
        _, self._loop = np.unique(loops[places], return_inverse=True)
        rows = defaultdict[int, Iterator[int]](count)
        self._row = np.array([next(rows[loop]) for loop in self._loop.tolist()])

        def rows_of(following: Indexes) -> Indexes:
            rows = self._row[np.searchsorted(places, following).clip(max=len(places) - 1)]
            return np.where(loops[following] == loops[places], rows, -1)

        self._after_a_forfeit = rows_of(positions.forfeited[places])
        self._after_banking_0 = rows_of(positions.banked[places, 0])
        self._after_a_bust = rows_of(positions.busted[places])
        # A game's last turns have none.
        self.has_loops = max(self._after_a_forfeit.max(), self._after_a_bust.max()) >= 0
        self._forfeit_share = share_of_draws(rules, "forfeit")
        self._bank_share = share_of_draws(rules, "bank")

    def changes(self, progress: Curve, first_changes: Curve) -> Curve:
        """By how much the values change in the end, when their `first_changes` have gone round the loops for ever."""
        staying = 1 - progress
        by_forfeit = np.minimum(staying, self._forfeit_share)
        by_bank = np.minimum(staying - by_forfeit, self._bank_share)
        after_the_rest = np.where(self._after_a_bust < 0, self._after_a_forfeit, self._after_a_bust)
        ways = [
            (self._after_a_forfeit, by_forfeit),
            (self._after_banking_0, by_bank),
            (after_the_rest, staying - by_forfeit - by_bank),
        ]
        size = self._row.max() + 1
        equations = np.tile(np.eye(size), (self._loop.max() + 1, 1, 1))  # [loop, row, row]
        for following, chance in ways:
            equations[self._loop, self._row, following] -= np.where(following < 0, 0, chance)
        known = np.zeros((len(equations), size, 1))
        known[self._loop, self._row, 0] = first_changes
        return np.asarray(np.linalg.solve(equations, known)[self._loop, self._row, 0])


def _lead(state: State) -> int:
    roller = state.round.to_play[0]
    return state.scores[roller] - state.scores[1 - roller]


def bands_of(rules: Rules, positions: Positions, loops: Indexes, kind: _Kind, *, last_round: bool) -> list[Band]:
    """The turns of the last round, or else the others. Those come first to which the rest mostly lead."""
    steps = _STEPS_TO_A_BAND if len(positions.to_solve) > MANY_TURNS else 1
    width = steps * smallest_step(rules)
    places = defaultdict[int, list[int]](list)
    for place, state in enumerate(positions.to_solve):
        if state.round.last and last_round:
            places[_lead(state) != 0].append(place)  # a round of two opens on a tie
        elif not state.round.last and not last_round:
            places[sum(state.scores) // width].append(place)
    return [Band(rules, positions, np.array(places[key]), loops, kind) for key in sorted(places, reverse=True)]
