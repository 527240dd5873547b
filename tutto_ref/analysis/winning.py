"""The aim of winning the game, within a second: just the turn at hand is solved, for the chances that follow it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from tutto_ref.engine import Card, Rules, State
from tutto_ref.engine.state import NEW_TURN, Round
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.game import Game

from .advice import Aim, Prospect, prospects
from .chances import Ends
from .counting import Pile, Room, counting_cards, pile_matters
from .grid import BeyondLimits, Budget, Curve, divide_up
from .positions import Positions, is_last_turn, lead_counts_the_carry, penalties_in_a_row, position
from .race import Race, settled_chance
from .retries import retries_on_a_card
from .turn_play import TurnModel, TurnPlay, turn_model
from .whole_game import WholeGame
from .win_table import WinTable, first_guesses, precision_for

# These keep a hint within a second.
MOST_AMOUNTS = 1024
_HINT_WORK = 150_000_000  # positions, times amounts, times the work of a turn
_MOST_SWEEPS_OF_A_ROUND = 30
_TIME_FOR_A_BOUND = 0.3
_GRID_GROWS_BY = 32  # amounts at a time, so that one solution serves the whole turn


class _Care(NamedTuple):
    penalties: int  # the most that are followed
    noise: float  # as for `Ends.model_for`
    precision: float  # relative to the largest stake


_THOROUGH = _Care(penalties=4, noise=1e-6, precision=1e-5)
_COARSE = _Care(penalties=1, noise=1e-3, precision=0.05)


class _Afterwards(NamedTuple):
    """Where the chances after the turn come from."""

    race: Race
    table: WinTable | None
    bound: float | None  # 0 or 1, in place of all that is not known for sure

    def chances(self, states: list[State], seat: int) -> tuple[Curve, bool]:
        """This seat's chance from each state, and whether any of them is an estimate."""
        found = np.array([self._known(state, seat) for state in states], np.float64)
        unknown = np.flatnonzero(np.isnan(found))
        if self.bound is None:
            found[unknown] = self.race.chances([states[index] for index in unknown], seat)
        else:
            found[unknown] = self.bound
        return found, len(unknown) > 0

    def _known(self, state: State, seat: int) -> float | None:
        settled = settled_chance(state, seat)
        return self.table.chance(state, seat) if settled is None and self.table else settled


class Winning(Aim):
    """For the seat to move. Raises `BeyondLimits` if it is alone; and, here or later, where this would take too long.

    What follows the turn is looked up in a `table` if that has it, and else estimated. Before the last turns,
    `coarse` solves only to within a twentieth: enough to choose by, but not to show. One who `counts_cards` draws
    from the pile as it is, and others from the full deck.

    With a `bound` of 0 the chances are the least that they can be, for one who counts cards; with 1, the most.
    """

    def __init__(
        self,
        rules: Rules,
        state: State,
        table: WinTable | None = None,
        *,
        coarse: bool = False,
        counts_cards: bool = False,
        bound: float | None = None,
    ) -> None:
        race = _race(rules) if len(state.scores) > 1 else None
        if not race:
            raise BeyondLimits
        is_last = is_last_turn(rules, state)
        # A table knows nothing of the pile, and there is no time to make one for all the retries.
        tables_are_inexact = counts_cards and pile_matters(rules)
        if tables_are_inexact and bound is not None:
            table = None
        elif is_last and not (table or tables_are_inexact or retries_on_a_card(rules)):
            # The turn that opens a round of two may leave any lead. After another, the table is read only for a tie.
            opens_a_round_of_two = len(state.round.to_play) == len(state.round.still_in) == 2
            table = _deciding_round(race, race.size if opens_a_round_of_two else race.size_from_a_tie)
        self.rules = rules
        # Whether any value so far leans on an estimate, the pile aside. Retries are followed only for one card more.
        self.has_estimated = retries_on_a_card(rules) > 0
        self._model = turn_model(rules, retries_on_a_card(rules) + (state.turn.hand.retries if state.turn.hand else 0))
        self._afterwards = _Afterwards(race, table, bound)
        self._counts_cards = counts_cards
        self._seat = state.round.to_play[0]
        self._care = _COARSE if coarse and not is_last else _THOROUGH
        behind = max(state.scores) - state.scores[self._seat]
        beyond_target = max(max(behind, state.turn.points) // race.unit - race.target, 0)
        self._size = (
            max(race.size, table.size if table else 0) + divide_up(beyond_target, _GRID_GROWS_BY) * _GRID_GROWS_BY
        )

    def achieved(self, game: Game) -> float:
        """The chance of winning from where the turn has left the game."""
        (chance,), is_estimate = self._afterwards.chances([game.state], self._seat)
        self.has_estimated |= is_estimate
        return float(chance)

    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """The chance after a bust, and the turn solved: once for all the moves from its position."""
        state = game.state
        turn = _turn_to_win(self._model, self._afterwards, position(self.rules, state), self._size, self._care)
        self.has_estimated |= turn.is_estimate
        after_a_bust = float(turn.ends.after_a_bust[0])
        if not self._counts_cards:
            return after_a_bust, turn.from_the_deck
        room = Room.left(self._model, state.turn, turn.penalties)
        return after_a_bust, _from_the_pile(turn, state.pile, room)


def bounds_of_winning(rules: Rules, state: State, table: WinTable | None) -> tuple[list[Prospect], ...]:
    """The moves with the least that their chances can be, and with the most; or nothing, where that says little."""
    may_be_known = is_last_turn(rules, state) or (table and not pile_matters(rules))
    is_on_the_grid = state.turn.points % smallest_step(rules) == 0  # a typed total may not be
    if not (may_be_known and is_on_the_grid) or lead_counts_the_carry(rules):
        return ()
    return tuple(prospects(Winning(rules, state, table, counts_cards=True, bound=bound), state) for bound in (0, 1))


@dataclass(eq=False)
class _TurnToWin:
    """The first column is the turn at hand, and the others are that turn after penalties."""

    ends: Ends
    care: _Care
    bound: float | None
    penalties: int  # that are followed
    is_estimate: bool

    def worth_after(self, solved: TurnPlay, card: Card) -> list[Curve]:
        self.ends.drawing = np.swapaxes(solved.drawing, 1, 2)
        return self.ends.worth_after(card)

    @cached_property
    def from_the_deck(self) -> TurnPlay:
        """Under a bound, any further card leads to that."""
        ends = self.ends
        precision = self.care.precision * float(abs(ends.stakes.banking).max())
        model = ends.model_for(ends.by_sequel(), self.care.noise)
        solved = TurnPlay(model, replace(ends.stakes, precision=precision), Budget())
        if self.bound is None:
            solved.settle(self.worth_after)
        else:
            drawing = np.broadcast_to(self.bound - ends.after_a_bust, ends.stakes.banking.shape)
            solved.drawing = solved.drawing_unchained = [drawing] * len(solved.drawing)
            solved.solve_cards(solved.by_sequel(self.worth_after))
        return solved


@lru_cache(6)
def _turn_to_win(model: TurnModel, afterwards: _Afterwards, start: State, size: int, care: _Care) -> _TurnToWin:
    if size > MOST_AMOUNTS:
        raise BeyondLimits
    rules = model.rules
    seat = start.round.to_play[0]
    penalties = min(penalties_in_a_row(rules), care.penalties)
    positions = Positions(rules, size, [start], penalties, _most_turns(model, size) // 4, whole_game=False)
    block = np.arange(len(positions.to_solve))
    given, is_estimate = afterwards.chances(positions.by_place[len(block) :], seat)
    values = np.concatenate([np.zeros(len(block)), given])
    if positions.secured.size:  # the rest of that turn is only estimated, by a whole turn from there
        is_estimate = True
        if afterwards.bound is not None:
            values[positions.secured] = afterwards.bound
    drawing = np.zeros((model.style.standings, len(block), size))
    ends = Ends(model, positions, values, seat, block, drawing)
    return _TurnToWin(ends, care, afterwards.bound, penalties, is_estimate or lead_counts_the_carry(rules))


@lru_cache(6)
def _from_the_pile(turn: _TurnToWin, pile: Pile, room: Room) -> TurnPlay:
    beyond = turn.from_the_deck
    if turn.bound is not None:
        return counting_cards(beyond, turn.worth_after, pile, room, _TIME_FOR_A_BOUND)
    return counting_cards(beyond, turn.worth_after, pile, room) if pile_matters(turn.ends.model.rules) else beyond


def _most_turns(model: TurnModel, size: int) -> int:
    """How many positions a hint has time for. The floors stand for the engine's time on even the smallest turn."""
    return _HINT_WORK // (max(size, 64) * max(model.work, 2500))


@lru_cache(8)
def _race(rules: Rules) -> Race | None:
    """The estimate that a hint has time for, if there is one."""
    with suppress(BeyondLimits):
        return Race(turn_model(rules, retries_on_a_card(rules)), MOST_AMOUNTS, Budget())
    return None


@lru_cache(8)
def _deciding_round(race: Race, size: int) -> WinTable | None:
    """The game of two from a tie. A last turn leads to that or to the end."""
    rules = race.rules
    round = Round(to_play=(0, 1), still_in=(0, 1), last=True, deciding=True)
    tie = State((rules.target,) * 2, (), round, NEW_TURN, winners=(), busts=(0, 0), opened=(True, True))
    with suppress(BeyondLimits):
        positions = Positions(
            rules, size, [tie], penalties_in_a_row(rules), _most_turns(race.model, size), whole_game=True
        )
        game = WholeGame(race.model, positions, first_guesses(race, positions))
        list(game.settle(precision_for(rules), _MOST_SWEEPS_OF_A_ROUND, last_round=True))
        return WinTable.of(game)
    return None
