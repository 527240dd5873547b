"""The aim of winning the game, within a second: the turn is solved for the chances that follow it."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tutto_ref.engine import Rules, State
from tutto_ref.engine.state import NEW_TURN, Round

from .aims import Prospect, prospects
from .chances import Chances
from .grid import Budget, Curve, TooFine
from .positions import Duel, Positions, is_last_turn, lead_counts_the_carry, penalties_in_a_row, position
from .race import Race
from .turn_play import TurnPlay, turn_model
from .win_table import WinTable, by_position, guesses

MOST_AMOUNTS = 1024
_MOST_WORK = 150_000_000  # positions, times amounts, times steps in a turn
_MOST_PENALTIES = 4  # in one turn
_MOST_PASSES, _MOST_SWEEPS = 40, 20
_UNSEEN = 0.0005  # of a chance that is shown to a tenth of a percent


class Outlook(NamedTuple):
    """What is known of the positions after a turn."""

    race: Race
    table: WinTable | None
    stand_in: float | None = None  # for every estimate

    def chances(self, states: list[State], seat: int) -> tuple[Curve, bool]:
        """And whether any is an estimate."""

        def known(state: State) -> float | None:
            if state.winners or seat not in state.round.still_in:
                return (seat in state.winners) / max(len(state.winners), 1)
            return self.table.chance(state, seat) if self.table else None

        found = np.array([*map(known, states)], np.float64)
        unknown = np.flatnonzero(np.isnan(found))
        estimates = self.race.chances([states[place] for place in unknown], seat)
        found[unknown] = estimates if self.stand_in is None else self.stand_in
        return found, bool(len(unknown))


class Winning:
    """For the seat to move. Raises `TooFine` if it is alone; and, here or later, where this would take too long.

    What follows the turn is looked up in a `table` if that has it, and else estimated. Before the last turns, a `hasty`
    one stops as soon as the choices are clear, and its chances are not fit to show.
    """

    def __init__(self, rules: Rules, state: State, table: WinTable | None = None, *, hasty: bool = False) -> None:
        if len(state.scores) < 2 or not (race := _race(rules)):
            raise TooFine
        if not table and is_last_turn(rules, state):
            has_one_to_beat = len(state.round.to_play) == len(state.round.still_in) == 2
            table = _deciding_round(race, race.size if has_one_to_beat else race.size_from_a_tie)
        self.rules, self.outlook, self.seat = rules, Outlook(race, table), state.round.to_play[0]
        self.hasty = hasty and not is_last_turn(rules, state)
        furthest = max(max(state.scores) - state.scores[self.seat], state.turn.points) // race.unit
        self.size = race.size + -(min(race.steps - furthest, 0) // 32) * 32  # rounded up, to serve a whole turn
        self.has_estimated = self.is_rough = False

    def achieved(self, state: State) -> float:
        (chance,), is_estimate = self.outlook.chances([state], self.seat)
        self.has_estimated |= is_estimate
        return float(chance)

    def solved(self, state: State) -> tuple[float, TurnPlay]:
        chances, is_estimate, is_rough = _solve(self.outlook, position(self.rules, state), self.size, self.hasty)
        self.has_estimated |= is_estimate
        self.is_rough |= is_rough or bool(state.turn.points % self.outlook.race.unit)
        return float(chances.values[chances.positions.busted[0]]), chances.turn


def chances_of_winning(rules: Rules, state: State, table: WinTable | None = None) -> tuple[list[Prospect], bool]:
    """And whether they are estimates: not if those that they lean on are too remote to show. Raises `TooFine`."""
    ranked = prospects(aim := Winning(rules, state, table), rules, state)
    if aim.is_rough or not (aim.has_estimated and aim.outlook.table):
        return ranked, aim.is_rough or aim.has_estimated
    bounds = []
    for stand_in in 0.0, 1.0:
        aim.outlook = aim.outlook._replace(stand_in=stand_in)
        bounds.append({move: chance for chance, move in prospects(aim, rules, state)})
    return ranked, any(bounds[1][move] - bounds[0][move] > _UNSEEN for _, move in ranked)


def _most_turns(rules: Rules, size: int) -> int:
    """However small a turn is, the engine takes its time over each of its ends."""
    return _MOST_WORK // (max(size, 64) * max(turn_model(rules).steps, 2500))


@lru_cache(6)
def _solve(outlook: Outlook, start: State, size: int, hasty: bool) -> tuple[Chances, bool, bool]:
    """With whether it leans on an estimate, and whether the turn itself is followed only roughly."""
    rules, seat = outlook.race.rules, start.round.to_play[0]
    most = _most_turns(rules, size) // 4 if size <= MOST_AMOUNTS else 0
    penalties = min(penalties_in_a_row(rules), 1 if hasty else _MOST_PENALTIES)
    positions = Positions(rules, size, [start], None, penalties, most)
    block, (ends, is_estimate) = np.arange(len(positions.turns)), outlook.chances(positions.ends[::-1], seat)
    chances = Chances(rules, positions, seat, np.concatenate([0.0 * block, ends]))
    chances.guess_endless(block)
    for _ in range(_MOST_PASSES):
        before = chances.drawing.copy()
        chances.update(block, 1e-3 if hasty else 1e-6)
        if is_settled := abs(chances.drawing - before).max() <= (0.1 if hasty else 1e-5) * abs(chances.drawing).max():
            break
    is_cut_short = not is_settled or penalties < penalties_in_a_row(rules) or positions.secured.size
    return chances, is_estimate, bool(is_cut_short) or lead_counts_the_carry(rules)


@lru_cache(8)
def _race(rules: Rules) -> Race | None:
    with suppress(TooFine):
        return Race(rules, MOST_AMOUNTS, Budget())
    return None


@lru_cache(8)
def _deciding_round(race: Race, size: int) -> WinTable | None:
    """Solved for two. With it, the last turn of a game is exact."""
    rules = race.rules
    tie = State((rules.target,) * 2, (), Round((0, 1), (0, 1), True, True), NEW_TURN, (), (0, 0), (True, True))
    with suppress(TooFine):
        most = _most_turns(rules, size)
        positions = Positions(rules, size, [tie], Duel(rules, size), penalties_in_a_row(rules), most)
        chances = Chances(rules, positions, 0, guesses(race, positions))
        for _ in chances.settle(2e-4, _MOST_SWEEPS):
            pass
        return WinTable(rules, size, by_position(positions, chances.values))
    return None
