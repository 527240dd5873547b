"""The aim of winning the game, within a second: the turn is solved for the chances that follow it."""

from contextlib import suppress
from functools import lru_cache

import numpy as np

from tutto_ref.engine import Rules, State
from tutto_ref.engine.state import NEW_TURN, Round

from .chances import Chances, turn_model
from .grid import Budget, Curve, TooFine
from .positions import Duel, Positions, is_last_turn, penalties_in_a_row, position
from .race import Race
from .turn_play import TurnPlay
from .win_table import WinTable, by_position, guesses

_MOST_AMOUNTS = 1024
_MOST_WORK = 150_000_000  # positions, times amounts, times steps in a turn
_MOST_PENALTIES = 4  # in one turn
_MOST_PASSES = 40


class Winning:
    """For the seat that is to move in `state`. Raises `TooFine`, here or later, where it would take too long;
    and for a player who is alone.

    What follows the turn is looked up in a `table` if that has it, and else estimated. A `hasty` one stops as soon as
    the choices are clear, and its chances are not fit to show.
    """

    def __init__(self, rules: Rules, state: State, table: WinTable | None = None, *, hasty: bool = False) -> None:
        if len(state.scores) < 2 or not (race := _race(rules)):
            raise TooFine
        self.race, self.seat, self.hasty = race, state.round.to_play[0], hasty
        self.table = table or (_deciding_round(rules) if is_last_turn(rules, state) else None)
        furthest = max(max(state.scores) - state.scores[self.seat], state.turn.points) // race.unit
        self.size = race.size + -(min(race.steps - furthest, 0) // 32) * 32
        by_carry = any(card.count and card.penalty.points and card.penalty.lead == "with_carry" for card in rules.cards)
        self.is_estimate = (
            by_carry or bool(state.turn.points % race.unit) or penalties_in_a_row(rules) > _MOST_PENALTIES
        )

    def achieved(self, state: State) -> float:
        (chance,), is_estimate = _chances(self.race, self.table, [state], self.seat)
        self.is_estimate |= is_estimate
        return float(chance)

    def solved(self, state: State) -> tuple[float, TurnPlay]:
        start = position(self.race.rules, state)
        after_a_bust, turn, is_estimate = _solve(self.race, self.table, start, self.size, self.hasty)
        self.is_estimate |= is_estimate
        return after_a_bust, turn


def _chances(race: Race, table: WinTable | None, states: list[State], seat: int) -> tuple[Curve, bool]:
    """And whether any is an estimate."""

    def known(state: State) -> float | None:
        if state.winners or seat not in state.round.still_in:
            return (seat in state.winners) / max(len(state.winners), 1)
        return table.chance(state, seat) if table else None

    found = np.array([*map(known, states)], np.float64)
    unknown = np.flatnonzero(np.isnan(found))
    found[unknown] = race.chances([states[place] for place in unknown], seat)
    return found, bool(len(unknown))


@lru_cache(4)
def _solve(race: Race, table: WinTable | None, start: State, size: int, hasty: bool) -> tuple[float, TurnPlay, bool]:
    rules, seat = race.rules, start.round.to_play[0]
    most = _MOST_WORK // 4 // (size * turn_model(rules).steps) if size <= _MOST_AMOUNTS else 0
    positions = Positions(
        rules, size, [start], None, min(penalties_in_a_row(rules), 1 if hasty else _MOST_PENALTIES), most
    )
    block, (ends, is_estimate) = np.arange(len(positions.turns)), _chances(race, table, positions.ends[::-1], seat)
    chances = Chances(rules, positions, seat, np.concatenate([0.0 * block, ends]))
    for _ in range(_MOST_PASSES):
        before = chances.drawing.copy()
        chances.update(block, 1e-3 if hasty else 1e-6)
        if is_settled := abs(chances.drawing - before).max() <= (0.1 if hasty else 1e-5) * abs(chances.drawing).max():
            break
    is_estimate |= not is_settled or bool(positions.secured.size)
    return float(chances.values[positions.busted[0]]), chances.turn, is_estimate


@lru_cache(8)
def _race(rules: Rules) -> Race | None:
    with suppress(TooFine):
        return Race(rules, _MOST_AMOUNTS, Budget())
    return None


@lru_cache(8)
def _deciding_round(rules: Rules) -> WinTable | None:
    """Solved for two. With it, the last turn of a game is exact."""
    race = _race(rules)
    assert race
    tie = State((rules.target,) * 2, (), Round((0, 1), (0, 1), True, True), NEW_TURN, (), (0, 0), (True, True))
    with suppress(TooFine):
        most = _MOST_WORK // (race.size * turn_model(rules).steps)
        positions = Positions(rules, race.size, [tie], Duel(rules, race.size), penalties_in_a_row(rules), most)
        chances = Chances(rules, positions, 0, guesses(race, positions))
        for _ in chances.settle(2e-4):
            pass
        return WinTable(rules, race.size, by_position(positions, chances.values))
    return None
