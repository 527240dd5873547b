"""Bots, which make a player's decisions: what to keep, whether to bank, and whether to decline a card."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from tutto_ref.engine import Bank, Keep, Rules, State
from tutto_ref.engine.legality import must_open, why_not_bank
from tutto_ref.engine.scoring import Keeps
from tutto_ref.engine.turn import rewarded
from tutto_ref.explore.game import Game, may_decline, open_keeps
from tutto_ref.faults import CannotRun, did_you_mean, quoted
from tutto_ref.table.dealer import deal_card

from .advice import DECLINE, Decision, EndsGame, prospects
from .aims import MostPoints, outcome_of_turn
from .card_play import situation
from .grid import BeyondLimits
from .positions import is_last_turn
from .solver import Unsolved, solve
from .winning import Winning

# It gives None to roll or draw as is due. To decline a card, it deals the next one itself.
Bot = Callable[[State, Random], Decision]

USUAL_THRESHOLD = 400  # points from which to bank, unless the user says otherwise
_MOST_REMEMBERED = 100_000  # decisions. Far from the end of the game, they depend on the turn alone


def make_bot(rules: Rules, kind: str) -> Bot:
    """The bot that a user names: `win`, `best`, `random`, `threshold` or `threshold:POINTS`. Raises `CannotRun`."""
    name = kind.strip().lower()
    if threshold := re.fullmatch(r"threshold(?::([0-9]{1,11}))?", name):
        return _ThresholdBot(rules, int(threshold[1] or USUAL_THRESHOLD))
    if name == "random":
        return RandomBot(rules)
    if name == "win":
        return _WinBot(rules, make_bot(rules, "best"))
    if name == "best":
        with suppress(Unsolved):
            return BestBot(rules)
        return CarefulBot(rules, USUAL_THRESHOLD)
    hint = "" if ":" in name else did_you_mean(name, ["win", "best", "random", "threshold"])
    raise CannotRun(f"there is no bot {quoted(kind)}. The bots are win, best, random and threshold:POINTS.{hint}")


@dataclass(frozen=True)
class RandomBot:
    """The bot `random`, which sooner or later makes every legal move."""

    rules: Rules

    def __call__(self, state: State, random: Random) -> Decision:
        """Any keep, and a toss of a coin for each bank and each card that may be declined."""
        if keeps := open_keeps(self.rules, state):
            return Keep(random.choice(list(keeps)))
        if may_decline(state) and random.random() < 0.5:
            return deal_card(self.rules, state, random)
        if not why_not_bank(self.rules, state) and random.random() < 0.5:
            return Bank()
        return None


@dataclass(frozen=True)
class _ThresholdBot:
    rules: Rules
    threshold: int

    def __call__(self, state: State, random: Random) -> Decision:
        if keeps := open_keeps(self.rules, state):
            return Keep(max(reversed(list(keeps)), key=lambda dice: (keeps[dice], len(dice))))
        if state.turn.points >= self.threshold and not why_not_bank(self.rules, state):
            return Bank()
        return None


class CarefulBot(_ThresholdBot):
    """Stands in for `best` where no best play can be computed."""

    def __call__(self, state: State, random: Random) -> Decision:
        """By the threshold; but a bank that wins the game is taken, and one that loses it is not."""
        if not why_not_bank(self.rules, state):
            outcome = outcome_of_turn(Game(self.rules, state).then(Bank()))
            if outcome is not EndsGame.NO:
                return Bank() if outcome is EndsGame.WINS else None
        return super().__call__(state, random)


class _RankingBot(ABC):
    rules: Rules

    def __call__(self, state: State, random: Random) -> Decision:
        keeps = open_keeps(self.rules, state)
        if len(keeps) == 1:
            return Keep(*keeps)
        if not keeps and why_not_bank(self.rules, state) and not may_decline(state):
            return None
        move = self._choose(state, keeps, random)
        return deal_card(self.rules, state, random) if move is DECLINE else move

    @abstractmethod
    def _choose(self, state: State, keeps: Keeps, random: Random) -> Decision: ...


class BestBot(_RankingBot):
    """The most expected points; but it takes a win, and does not bank a losing score on its last turn."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._aims = {opening: MostPoints(rules, solve(rules, opening=opening)) for opening in (False, True)}
        self._remembered: dict[Hashable, Decision] = {}

    def _choose(self, state: State, keeps: Keeps, random: Random) -> Decision:
        if self._end_may_matter(state, keeps):
            return self._decide(state)
        key = situation(state.turn), tuple(keeps), self.rules.opening and must_open(self.rules, state)
        try:
            return self._remembered[key]
        except KeyError:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            return self._remembered.setdefault(key, self._decide(state))

    def _end_may_matter(self, state: State, keeps: Keeps) -> bool:
        rules, turn = self.rules, state.turn
        if is_last_turn(rules, state):
            return True
        if len(state.round.to_play) > 1 and rules.ending != "at_once":
            return False
        most = turn.points + max(keeps.values()) if keeps else turn.points
        if turn.hand and turn.rolled in keeps:  # a Tutto may complete the card
            most, _ = rewarded(turn.hand.card.reward, 0, most)
        return state.scores[state.round.to_play[0]] + most >= rules.target

    def _decide(self, state: State) -> Decision:
        return prospects(self._aims[must_open(self.rules, state)], state)[0].move


@dataclass(frozen=True)
class _WinBot(_RankingBot):
    rules: Rules
    for_points: Bot

    def _choose(self, state: State, keeps: Keeps, random: Random) -> Decision:
        with suppress(BeyondLimits):
            best, *_, worst = prospects(Winning(self.rules, state, coarse=True), state)
            if best.value > worst.value:
                return best.move
        return self.for_points(state, random)
