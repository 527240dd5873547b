"""A player's moves, ranked for an aim. Hints, bots and figures all get their moves from here."""

from abc import ABC, abstractmethod
from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple

from tutto_ref.engine import Bank, Draw, Keep, Rules, State
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.explore.game import Game, may_decline

from .turn_play import TurnPlay

# What a player decides, as against what the dice and the pile do. None is to go on: to roll or to draw, as is due.
Decision = Keep | Bank | Draw | None
DECLINE = Draw("")  # to draw another card, where the player could roll


class EndsGame(IntEnum):
    """Whether a move settles the game for its player. The greater is the better."""

    LOSES = -1
    NO = 0
    WINS = 1


class Prospect(NamedTuple):
    """A move, and what comes of it with the best play from there on."""

    move: Decision
    value: float  # expected points, or a chance: that depends on the aim
    ends_game: EndsGame = EndsGame.NO  # counts before the value


_MERIT = attrgetter("ends_game", "value")


class Aim(ABC):
    """What a player plays for. Unless a subclass says otherwise, values are chances.

    Each `game` has only the moves since advice was asked: at most a keep and a bank.
    """

    rules: Rules

    @abstractmethod
    def achieved(self, game: Game) -> float:
        """The value of a turn that is over."""

    @abstractmethod
    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """For a turn that goes on: the value of a bust, and the turn solved for its worths, which add to that."""

    def value(self, sure: float, worth: float = 0) -> float:
        """The sum, rounded: or its last bits, which differ between machines, would decide between equal moves."""
        return min(max(round(sure + worth, 9), 0.0), 1.0)

    def ends_game(self, game: Game) -> EndsGame:
        """For an aim whose values overlook the end of the game: what the end of this turn means for that."""
        return EndsGame.NO

    def among_equals(self, game: Game) -> list[Decision]:
        """The open moves, in the order in which they are preferred where their value is the same."""
        keeps = game.keeps
        if keeps:
            return [Keep(dice) for dice in sorted(keeps, key=lambda dice: (-keeps[dice], -len(dice), dice))]
        return stop_or_go(game.rules, game.state)


def stop_or_go(rules: Rules, state: State) -> list[Decision]:
    """The open moves where no roll waits for a keep: banking if it is allowed, going on, and declining if that is."""
    moves: list[Decision] = [None] if why_not_bank(rules, state) else [Bank(), None]
    if may_decline(state):
        moves.append(DECLINE)
    return moves


def prospects(aim: Aim, state: State) -> list[Prospect]:
    """Every move that is open to the player, the best for this aim first."""
    return _ranked(aim, Game(aim.rules, state))


def _ranked(aim: Aim, game: Game) -> list[Prospect]:
    found = [_prospect(aim, game, move) for move in aim.among_equals(game)]
    return sorted(found, key=_MERIT, reverse=True)


def _prospect(aim: Aim, game: Game, move: Decision) -> Prospect:
    """The engine plays a keep or a bank. What dice and cards may bring is for the solved turn to say."""
    if move is None or move is DECLINE:
        after_a_bust, solved = aim.solve_turn(game)
        worth = solved.another_card(game.state.turn) if move is DECLINE else solved.going_on(game.state.turn)
        return Prospect(move, aim.value(after_a_bust, worth))
    after = game.then(move)
    if after.state.turn.hand is None:
        return Prospect(move, aim.value(aim.achieved(after)), aim.ends_game(after))
    best = _ranked(aim, after)[0]
    return Prospect(move, best.value, best.ends_game)
