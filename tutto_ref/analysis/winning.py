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
from .grid import Budget, Curve, TooFine, divide_up
from .positions import Positions, is_last_turn, lead_counts_the_carry, penalties_in_a_row, position
from .race import Race
from .turn_play import TurnPlay, turn_model
from .win_table import WinTable, first_guesses

# These keep a hint within a second.
MOST_AMOUNTS = 1024
_MOST_WORK = 150_000_000  # positions, times amounts, times the work of a turn
_MOST_SWEEPS_OF_A_TURN = 40
_MOST_SWEEPS_OF_A_ROUND = 20
_GRID_GROWS_BY = 32  # amounts at a time, so that one solution serves the whole turn
_UNSEEN = 0.0005  # of a chance that is shown to a tenth of a percent


class _Care(NamedTuple):
    """How closely a turn is solved."""

    penalties: int  # the most that are followed
    noise: float  # as for `Chances.update`
    precision: float  # relative to the largest worth


_THOROUGH = _Care(penalties=4, noise=1e-6, precision=1e-5)
_HASTY = _Care(penalties=1, noise=1e-3, precision=0.1)


class _Afterwards(NamedTuple):
    """What is known of the positions after a turn."""

    race: Race
    table: WinTable | None
    stand_in: float | None = None  # for every estimate

    def chances(self, states: list[State], seat: int) -> tuple[Curve, bool]:
        """This seat's chance from each state, and whether any of them is an estimate."""
        found = np.array([self._known(state, seat) for state in states], np.float64)
        unknown = np.flatnonzero(np.isnan(found))
        estimates = self.race.chances([states[index] for index in unknown], seat)
        found[unknown] = estimates if self.stand_in is None else self.stand_in
        return found, len(unknown) > 0

    def _known(self, state: State, seat: int) -> float | None:
        if seat in state.winners:
            return 1 / len(state.winners)
        if state.winners or seat not in state.round.still_in:
            return 0.0
        return self.table.chance(state, seat) if self.table else None


class Winning(Aim):
    """For the seat to move. Raises `TooFine` if it is alone; and, here or later, where this would take too long.

    What follows the turn is looked up in a `table` if that has it, and else estimated. Before the last turns, a `hasty`
    one stops as soon as the choices are clear, and its chances are not fit to show.
    """

    def __init__(self, rules: Rules, state: State, table: WinTable | None = None, *, hasty: bool = False) -> None:
        race = _race(rules) if len(state.scores) > 1 else None
        if not race:
            raise TooFine
        is_last = is_last_turn(rules, state)
        if is_last and not table:
            has_one_to_beat = len(state.round.to_play) == len(state.round.still_in) == 2
            table = _deciding_round(race, race.size if has_one_to_beat else race.size_from_a_tie)
        self.rules = rules
        self.afterwards = _Afterwards(race, table)
        # Of the worths so far: whether any leans on an estimate, and whether a turn was followed only roughly.
        self.has_estimated = False
        self.is_rough = False
        self._seat = state.round.to_play[0]
        self._care = _HASTY if hasty and not is_last else _THOROUGH
        behind = max(state.scores) - state.scores[self._seat]
        beyond_target = max(max(behind, state.turn.points) // race.unit - race.target, 0)
        self._size = race.size + divide_up(beyond_target, _GRID_GROWS_BY) * _GRID_GROWS_BY

    def achieved(self, game: Game) -> float:
        """The chance of winning from where the turn has left the game."""
        (chance,), is_estimate = self.afterwards.chances([game.state], self._seat)
        self.has_estimated |= is_estimate
        return float(chance)

    def solved(self, game: Game) -> tuple[float, TurnPlay]:
        """The turn is solved for the position alone, and so only once for all its moves."""
        found = _solve_turn(self.afterwards, position(self.rules, game.state), self._size, self._care)
        is_off_the_grid = game.state.turn.points % self.afterwards.race.unit != 0
        self.has_estimated |= found.is_estimate
        self.is_rough |= found.is_rough or is_off_the_grid
        return found.after_a_bust, found.turn


def chances_of_winning(rules: Rules, state: State, table: WinTable | None = None) -> tuple[list[Prospect], bool]:
    """The moves ranked for winning, and whether their chances are estimates. Raises `TooFine`.

    They are not, if what had to be estimated is so remote that its being 0 or 1 would not show.
    """
    aim = Winning(rules, state, table)
    ranked = prospects(aim, state)
    if aim.is_rough or not (aim.has_estimated and aim.afterwards.table):
        return ranked, aim.is_rough or aim.has_estimated

    def chances_with(stand_in: float) -> dict[object, float]:
        aim.afterwards = aim.afterwards._replace(stand_in=stand_in)
        return {each.move: each.worth for each in prospects(aim, state)}

    least, most = chances_with(0.0), chances_with(1.0)
    return ranked, any(most[move] - least[move] > _UNSEEN for move in most)


def _most_turns(rules: Rules, size: int) -> int:
    """However small a turn is, the engine takes its time over each of its ends."""
    return _MOST_WORK // (max(size, 64) * max(turn_model(rules).work, 2500))


class _SolvedTurn(NamedTuple):
    after_a_bust: float
    turn: TurnPlay  # its first column is the turn at hand, and the others are that turn after penalties
    is_estimate: bool
    is_rough: bool


@lru_cache(6)
def _solve_turn(afterwards: _Afterwards, start: State, size: int, care: _Care) -> _SolvedTurn:
    if size > MOST_AMOUNTS:
        raise TooFine
    rules = afterwards.race.rules
    seat = start.round.to_play[0]
    penalties = min(penalties_in_a_row(rules), care.penalties)
    positions = Positions(rules, size, [start], penalties, _most_turns(rules, size) // 4, whole_game=False)
    block = np.arange(len(positions.turns))
    of_ends, is_estimate = afterwards.chances(positions.by_place[len(block) :], seat)
    chances = Chances(rules, positions, seat, np.concatenate([np.zeros(len(block)), of_ends]))
    chances.guess_endless(block)
    is_rough = penalties < penalties_in_a_row(rules) or positions.secured.size > 0 or lead_counts_the_carry(rules)
    for _ in range(_MOST_SWEEPS_OF_A_TURN):
        before = chances.drawing.copy()
        chances.update(block, care.noise)
        if abs(chances.drawing - before).max() <= care.precision * abs(chances.drawing).max():
            break
    else:
        is_rough = True
    return _SolvedTurn(float(chances.values[positions.busted[0]]), chances.turn, is_estimate, is_rough)


@lru_cache(8)
def _race(rules: Rules) -> Race | None:
    with suppress(TooFine):
        return Race(rules, MOST_AMOUNTS, Budget())
    return None


@lru_cache(8)
def _deciding_round(race: Race, size: int) -> WinTable | None:
    """The game of two from a tie. Only that can follow the game's last turn, which is therefore exact."""
    rules = race.rules
    tie = State((rules.target,) * 2, (), Round((0, 1), (0, 1), True, True), NEW_TURN, (), (0, 0), (True, True))
    with suppress(TooFine):
        positions = Positions(rules, size, [tie], penalties_in_a_row(rules), _most_turns(rules, size), whole_game=True)
        chances = Chances(rules, positions, 0, first_guesses(race, positions))
        list(chances.settle(2e-4, _MOST_SWEEPS_OF_A_ROUND))
        return WinTable.of(chances)
    return None
