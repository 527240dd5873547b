"""The aims that lie within one turn: the most points, reaching an amount, and winning by a card."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tutto_ref.engine import Card, Dice, Keep, Rules, State
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.game import Game, points_credited
from tutto_ref.explore.rolls import held_after

from .advice import Aim, Decision, EndsGame, stop_or_go
from .grid import SPARE_AMOUNTS, BeyondLimits, Budget, Curve, divide_up
from .positions import is_last_turn
from .solver import Solution
from .stakes import Stakes
from .turn_play import TurnPlay, turn_model

_LARGEST_CURVE = 40_000  # of one curve, with all its columns


@dataclass(frozen=True)
class MostPoints(Aim):
    """To bank the most points on average. One who `minds_the_end` still takes a win, and avoids a sure loss."""

    rules: Rules
    solution: Solution
    minds_the_end: bool = True

    def achieved(self, game: Game) -> float:
        """The points credited by the last two moves, as a keep may make some safe before a bank."""
        return points_credited(game.previous.effects + game.effects)

    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """The points that a keep has just made safe, which outlast a bust; and the turn solved for points."""
        safe = points_credited(game.effects)
        return safe, self.solution.once_opened.solved if safe else self.solution.solved

    def value(self, sure: float, worth: float = 0) -> float:
        """In points, where the solved turn counts in steps."""
        return sure + round(worth * self.solution.unit, 6)

    def ends_game(self, game: Game) -> EndsGame:
        """Whether the turn has won or lost the game, if the player minds that."""
        return outcome_of_turn(game) if self.minds_the_end else EndsGame.NO

    def among_equals(self, game: Game) -> list[Decision]:
        """Where points decide nothing, as under a card that wins, the player makes for a Tutto."""
        if keeps := game.keeps:
            chances = {dice: tutto_chance(self.rules, game.state, dice) for dice in reversed(list(keeps))}
            return [Keep(dice) for dice in sorted(chances, key=chances.__getitem__, reverse=True)]
        moves = stop_or_go(self.rules, game.state)
        if not game.state.turn.points:  # with nothing to lose, go on
            moves.sort(key=lambda move: move is not None)
        return moves


def outcome_of_turn(game: Game) -> EndsGame:
    """What the move that has just ended a turn means for its player. To be behind with no turn left is to lose."""
    round, after = game.previous.state.round, game.state
    seat = round.to_play[0]
    if after.winners:
        return EndsGame.WINS if seat in after.winners else EndsGame.LOSES
    top = max([after.scores[each] for each in round.still_in])
    has_no_turn_left = is_last_turn(game.rules, after._replace(round=round))
    return EndsGame.LOSES if has_no_turn_left and after.scores[seat] < top else EndsGame.NO


def tutto_chance(rules: Rules, state: State, kept: Dice) -> float:
    """The best chance of a Tutto after keeping these dice. It is rounded, so that equal keeps tie on every machine."""
    assert state.turn.hand
    card = state.turn.hand.card
    return round(dice_odds(rules, card).tutto_chance(held_after(card, (), state.turn.held + kept)), 12)


@dataclass(frozen=True)
class ReachAmount(Aim):
    """For seat 0, from a score of 0: to bank so many points in this turn. Ranking for it may raise `BeyondLimits`."""

    rules: Rules
    points: int

    def achieved(self, game: Game) -> float:
        """1 if the score has those points, and else 0."""
        return 1.0 if game.state.scores[0] >= self.points else 0.0

    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """The turn is played for what is still missing, after any points that were made safe."""
        missing = max(self.points - game.state.scores[0], 0)
        return self.achieved(game), _turn_for(self.rules, divide_up(missing, smallest_step(self.rules)), winning=0.0)


@dataclass(frozen=True)
class WinByCard(Aim):
    """To complete a card that wins the game, under rules whose target is out of reach."""

    rules: Rules

    def achieved(self, game: Game) -> float:
        """1 if the game is won, and else 0."""
        return 1.0 if game.state.winners else 0.0

    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """Banking is worth nothing, and only the win counts."""
        return 0.0, _turn_for(self.rules, 0, winning=1.0)


@lru_cache(8)
def _turn_for(rules: Rules, wanted: int, winning: float) -> TurnPlay:
    """A turn in which banking the `wanted` amount is worth 1. If `wanted` is 0, no bank is worth anything.

    Points that are made safe leave less to go. Where that can happen, column n is for a player with n steps safe.
    """
    model = turn_model(rules)
    least = divide_up(rules.min_bank, model.style.unit)
    size = max(wanted, least) + SPARE_AMOUNTS
    columns = wanted if wanted and any(card.reward.secure for card in model.deck) else 1
    if size * columns > _LARGEST_CURVE:
        raise BeyondLimits
    amounts = np.arange(size)[:, None]
    safe = np.arange(columns)
    banking = (amounts + safe >= wanted).astype(np.float64) if wanted else np.zeros((size, 1))  # [amount, column]
    solved = TurnPlay(model, Stakes(banking, least, winning, levels_off=True), Budget(2))

    def worth_after(card: Card) -> list[Curve]:
        if not card.reward.secure:
            return solved.bank_or_draw(card)
        safe_after = (amounts + safe).clip(max=columns - 1)  # the turn goes on in that column, with 0 at risk
        return [np.maximum(banking, curve[0, safe_after]) for curve in solved.bank_or_draw(card)]

    solved.settle(worth_after)
    return solved
