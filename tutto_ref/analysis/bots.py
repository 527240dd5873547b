"""Bots, which make a player's decisions: what to keep, whether to bank, and whether to decline a card."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from tutto_ref.engine import Bank, Keep, Rules, State, new_game
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.engine.scoring import Keeps
from tutto_ref.engine.turn import rewarded
from tutto_ref.explore.deck import cards_played
from tutto_ref.explore.game import Game, may_decline, open_keeps
from tutto_ref.explore.rolls import has_outcome
from tutto_ref.faults import CannotRun, did_you_mean, quoted
from tutto_ref.table.dealer import deal_card

from .advice import DECLINE, Decision, EndsGame, prospects
from .card_play import situation
from .grid import BeyondLimits
from .incentives import Incentives, has_a_prize, rough_incentives
from .most_points import MostPoints, outcome_of_turn
from .positions import is_last_turn
from .solver import Unsolved, solve
from .winning import Winning

# It gives None to roll or draw as is due. To decline a card, it deals the next one itself.
Bot = Callable[[State, Random], Decision]

USUAL_THRESHOLD = 400  # points from which to bank, unless the user says otherwise
_NO_INCENTIVES = Incentives()
_MOST_REMEMBERED = 100_000  # decisions. Far from the end of the game, they depend on the turn and the incentives


def make_bot(rules: Rules, kind: str) -> Bot:
    """The bot that a user names: `win`, `best`, `random`, `threshold` or `threshold:POINTS`. Raises `CannotRun`."""
    name = kind.strip().lower()
    if threshold := re.fullmatch(r"threshold(?::([0-9]{1,11}))?", name):
        return _ThresholdBot(rules, int(threshold[1] or USUAL_THRESHOLD))
    if name == "random":
        return RandomBot(rules)
    if name == "win":
        return WinBot(rules, make_bot(rules, "best"))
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
    """The most expected points in its `Incentives`; but it takes a win, and banks no losing score on its last turn.

    Raises `Unsolved` where there is no best play.
    """

    def __init__(self, rules: Rules) -> None:
        solve(rules)
        solve(rules, opening=True)
        self.rules = rules
        self._aim = cache(partial(MostPoints, rules))
        self._remembered: dict[Hashable, Decision] = {}
        has_prizes = any(has_a_prize(card) or card.penalty.when == "bank" for card in cards_played(rules))
        has_incentives = has_prizes or has_outcome(rules, "win") or rules.opening or rules.bust_penalty.points
        self._has_no_incentives = not has_incentives  # as in Tutto

    def _choose(self, state: State, keeps: Keeps, random: Random) -> Decision:
        incentives = _NO_INCENTIVES if self._has_no_incentives else rough_incentives(self.rules, state)
        a_bank = self._what_a_bank_does(state, keeps)
        if a_bank is None:
            return self._decide(state, incentives)
        key = situation(state.turn), tuple(keeps), incentives, a_bank
        try:
            return self._remembered[key]
        except KeyError:
            if len(self._remembered) >= _MOST_REMEMBERED:
                self._remembered.clear()
            return self._remembered.setdefault(key, self._decide(state, incentives))

    def _what_a_bank_does(self, state: State, keeps: Keeps) -> EndsGame | None:
        """Now, or after any of these keeps. None where that may differ between them, or takes the engine to tell."""
        rules, turn, round = self.rules, state.turn, state.round
        is_last = is_last_turn(rules, state)
        if not is_last and len(round.to_play) > 1 and rules.ending != "at_once":
            return EndsGame.NO
        assert turn.hand
        most = turn.points + max(keeps.values()) if keeps else turn.points
        if turn.rolled in keeps:  # a Tutto may complete the card
            most, _ = rewarded(turn.hand.card.reward, 0, most)
        highest = state.scores[round.to_play[0]] + most
        if not is_last:
            return EndsGame.NO if highest < rules.target else None
        may_cost_the_leader = turn.hand.debts or turn.hand.card.penalty.points
        stays_behind = highest < max(state.scores[seat] for seat in round.still_in) and not may_cost_the_leader
        return EndsGame.LOSES if stays_behind else None

    def _decide(self, state: State, incentives: Incentives) -> Decision:
        with suppress(Unsolved):
            return prospects(self._aim(incentives), state)[0].move
        solved_for = incentives._replace(bust_penalty=self.rules.bust_penalty.points)  # only a part of it can fail
        return prospects(self._aim(solved_for), state)[0].move


@dataclass(frozen=True)
class WinBot(_RankingBot):
    """The bot `win`. It counts no cards, and plays `for_points` where chances tell nothing or take too long."""

    rules: Rules
    for_points: Bot

    def can_play_to_win(self, scores: Sequence[int]) -> bool:
        """Whether the first turn of this game is within the limits, as the later ones then mostly are."""
        state = new_game(self.rules, scores)
        with suppress(BeyondLimits):
            return bool(prospects(Winning(self.rules, state, coarse=True), state))
        return False

    def _choose(self, state: State, keeps: Keeps, random: Random) -> Decision:
        with suppress(BeyondLimits):
            best, *_, worst = prospects(Winning(self.rules, state, coarse=True), state)
            if best.value > worst.value:
                return best.move
        return self.for_points(state, random)
