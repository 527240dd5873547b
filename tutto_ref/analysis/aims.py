"""The chances that lie within one turn: of reaching an amount, and of winning outright."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.deck import cards_played
from tutto_ref.explore.game import Game

from .advice import Aim
from .grid import SPARE_AMOUNTS, BeyondLimits, Budget, Curve, divide_up
from .stakes import Stakes
from .turn_play import TurnPlay, turn_model

# The most steps that can be aimed for. Where a card makes points safe, the work grows with their square.
MOST_TO_REACH = 40_000
MOST_TO_REACH_IF_SAFE = 400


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
    """To win the game outright, by a card or on the way by a roll, under rules whose target is out of reach."""

    rules: Rules

    def achieved(self, game: Game) -> float:
        """1 if the game is won, and else 0."""
        return 1.0 if game.state.winners else 0.0

    def solve_turn(self, game: Game) -> tuple[float, TurnPlay]:
        """Banking is worth nothing, and only the win counts."""
        return 0.0, _turn_for(self.rules, 0, winning=1.0)


def most_to_reach(rules: Rules) -> int:
    """The most points that `ReachAmount` takes."""
    return (MOST_TO_REACH_IF_SAFE if _makes_points_safe(rules) else MOST_TO_REACH) * smallest_step(rules)


def _makes_points_safe(rules: Rules) -> bool:
    return any(card.reward.secure for card in cards_played(rules))


@lru_cache(8)
def _turn_for(rules: Rules, wanted: int, winning: float) -> TurnPlay:
    """A turn in which banking the `wanted` amount is worth 1. If `wanted` is 0, no bank is worth anything.

    Points that are made safe leave less to go. Where that can happen, column n is for a player with n steps safe.
    """
    model = turn_model(rules)
    least = divide_up(rules.min_bank, model.style.unit)
    size = max(wanted, least) + SPARE_AMOUNTS
    columns = wanted if wanted and _makes_points_safe(rules) else 1
    if max(wanted, least) > most_to_reach(rules) // model.style.unit:
        raise BeyondLimits
    amounts = np.arange(size)[:, None]
    safe = np.arange(columns)
    banking = (amounts + safe >= wanted).astype(np.float64) if wanted else np.zeros((size, 1))  # [amount, column]
    solved = TurnPlay(model, Stakes(banking, least, winning, levels_off=True, precision=1e-10), Budget(8))

    def worth_after(solved: TurnPlay, card: Card) -> list[Curve]:
        if not card.reward.secure:
            return solved.bank_or_draw(card)
        safe_after = (amounts + safe).clip(max=columns - 1)  # the turn goes on in that column, with 0 at risk
        return [np.maximum(banking, curve[0, safe_after]) for curve in solved.bank_or_draw(card)]

    solved.settle(worth_after)
    return solved
