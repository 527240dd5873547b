"""The aim of winning the game, within a second: just the turn at hand is solved, for the chances that follow it."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tutto_ref.engine import Rules, State
from tutto_ref.engine.state import NEW_TURN, Round
from tutto_ref.explore.game import Game

from .advice import Aim, Prospect, prospects
from .chances import Chances
from .grid import BeyondLimits, Budget, Curve, divide_up
from .positions import Positions, is_last_turn, lead_counts_the_carry, penalties_in_a_row, position
from .race import Race, settled_chance
from .turn_play import TurnPlay, turn_model
from .win_table import WinTable, first_guesses

# These keep a hint within a second.
MOST_AMOUNTS = 1024
_HINT_WORK = 150_000_000  # positions, times amounts, times the work of a turn
_MOST_SWEEPS_OF_A_TURN = 40
_MOST_SWEEPS_OF_A_ROUND = 20
_GRID_GROWS_BY = 32  # amounts at a time, so that one solution serves the whole turn
_UNSEEN = 0.0005  # of a chance that is shown to a tenth of a percent


class _Care(NamedTuple):
    penalties: int  # the most that are followed
    noise: float  # as for `Chances.update`
    precision: float  # relative to the largest worth


_THOROUGH = _Care(penalties=4, noise=1e-6, precision=1e-5)
_COARSE = _Care(penalties=1, noise=1e-3, precision=0.1)


class _Afterwards(NamedTuple):
    race: Race
    table: WinTable | None
    instead: float | None = None  # replaces every estimate

    def chances(self, states: list[State], seat: int) -> tuple[Curve, bool]:
        """This seat's chance from each state, and whether any of them is an estimate."""
        found = np.array([self._known(state, seat) for state in states], np.float64)
        unknown = np.flatnonzero(np.isnan(found))
        estimates = self.race.chances([states[index] for index in unknown], seat)
        found[unknown] = estimates if self.instead is None else self.instead
        return found, len(unknown) > 0

    def _known(self, state: State, seat: int) -> float | None:
        settled = settled_chance(state, seat)
        return self.table.chance(state, seat) if settled is None and self.table else settled


class Winning(Aim):
    """For the seat to move. Raises `BeyondLimits` if it is alone; and, here or later, where this would take too long.

    What follows the turn is looked up in a `table` if that has it, and else estimated. Before the last turns,
    `coarse` solves only to within a tenth: enough to choose by, but not to show.
    """

    def __init__(self, rules: Rules, state: State, table: WinTable | None = None, *, coarse: bool = False) -> None:
        race = _race(rules) if len(state.scores) > 1 else None
        if not race:
            raise BeyondLimits
        is_last = is_last_turn(rules, state)
        if is_last and not table:
            # The turn that opens a round of two may leave any lead. After another, the table is read only for a tie.
            opens_a_round_of_two = len(state.round.to_play) == len(state.round.still_in) == 2
            table = _deciding_round(race, race.size if opens_a_round_of_two else race.size_from_a_tie)
        self.rules = rules
        self.afterwards = _Afterwards(race, table)
        # Whether any value so far leans on an estimate, or on a turn that was not followed exactly.
        self.has_estimated = False
        self.is_inexact = False
        self._seat = state.round.to_play[0]
        self._care = _COARSE if coarse and not is_last else _THOROUGH
        behind = max(state.scores) - state.scores[self._seat]
        beyond_target = max(max(behind, state.turn.points) // race.unit - race.target, 0)
        self._size = race.size + divide_up(beyond_target, _GRID_GROWS_BY) * _GRID_GROWS_BY

    def achieved(self, game: Game) -> float:
        """The chance of winning from where the turn has left the game."""
        (chance,), is_estimate = self.afterwards.chances([game.state], self._seat)
        self.has_estimated |= is_estimate
        return float(chance)

    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """The chance after a bust, and the turn solved: once for all the moves from its position."""
        found = _solve_turn(self.afterwards, position(self.rules, game.state), self._size, self._care)
        is_off_the_grid = game.state.turn.points % self.afterwards.race.unit != 0  # in a state set up by hand
        self.has_estimated |= found.is_estimate
        self.is_inexact |= found.is_inexact or is_off_the_grid
        return found.after_a_bust, found.solved


def chances_of_winning(rules: Rules, state: State, table: WinTable | None = None) -> tuple[list[Prospect], bool]:
    """The moves ranked for winning, and whether their chances are estimates or inexact. Raises `BeyondLimits`.

    Estimates do not count if replacing them all by 0, and then by 1, makes no difference that would show.
    """
    aim = Winning(rules, state, table)
    ranked = prospects(aim, state)
    if aim.is_inexact or not (aim.has_estimated and aim.afterwards.table):
        return ranked, aim.is_inexact or aim.has_estimated

    def chances_with(instead: float) -> dict[object, float]:
        aim.afterwards = aim.afterwards._replace(instead=instead)
        return {each.move: each.value for each in prospects(aim, state)}

    least, most = chances_with(0.0), chances_with(1.0)
    return ranked, any(most[move] - least[move] > _UNSEEN for move in most)


def _most_turns(rules: Rules, size: int) -> int:
    """How many positions a hint has time for. The floors stand for the engine's time on even the smallest turn."""
    return _HINT_WORK // (max(size, 64) * max(turn_model(rules).work, 2500))


class _SolvedTurn(NamedTuple):
    after_a_bust: float
    solved: TurnPlay  # its first column is the turn at hand, and the others are that turn after penalties
    is_estimate: bool
    is_inexact: bool


@lru_cache(6)
def _solve_turn(afterwards: _Afterwards, start: State, size: int, care: _Care) -> _SolvedTurn:
    if size > MOST_AMOUNTS:
        raise BeyondLimits
    rules = afterwards.race.rules
    seat = start.round.to_play[0]
    penalties = min(penalties_in_a_row(rules), care.penalties)
    positions = Positions(rules, size, [start], penalties, _most_turns(rules, size) // 4, whole_game=False)
    block = np.arange(len(positions.to_solve))
    given, is_estimate = afterwards.chances(positions.by_place[len(block) :], seat)
    chances = Chances(rules, positions, seat, np.concatenate([np.zeros(len(block)), given]))
    chances.guess_endless(block)
    is_inexact = penalties < penalties_in_a_row(rules) or positions.secured.size > 0 or lead_counts_the_carry(rules)
    for _ in range(_MOST_SWEEPS_OF_A_TURN):
        before = chances.drawing.copy()
        chances.update(block, care.noise)
        if abs(chances.drawing - before).max() <= care.precision * abs(chances.drawing).max():
            break
    else:
        is_inexact = True
    return _SolvedTurn(float(chances.values[positions.busted[0]]), chances.solved, is_estimate, is_inexact)


@lru_cache(8)
def _race(rules: Rules) -> Race | None:
    with suppress(BeyondLimits):
        return Race(rules, MOST_AMOUNTS, Budget())
    return None


@lru_cache(8)
def _deciding_round(race: Race, size: int) -> WinTable | None:
    """The game of two from a tie. A last turn leads to that or to the end, so with this table it is exact."""
    rules = race.rules
    round = Round(to_play=(0, 1), still_in=(0, 1), last=True, deciding=True)
    tie = State((rules.target,) * 2, (), round, NEW_TURN, winners=(), busts=(0, 0), opened=(True, True))
    with suppress(BeyondLimits):
        positions = Positions(rules, size, [tie], penalties_in_a_row(rules), _most_turns(rules, size), whole_game=True)
        chances = Chances(rules, positions, 0, first_guesses(race, positions))
        list(chances.settle(2e-4, _MOST_SWEEPS_OF_A_ROUND))
        return WinTable.of(chances)
    return None
