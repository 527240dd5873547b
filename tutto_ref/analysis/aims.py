"""Moves ranked by the chance that they give of something."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from tutto_ref.engine import Bank, Card, Keep, Rules, State, apply, legal_keeps
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.explore.dice_odds import smallest_step

from .advice import DECLINE, Move, may_decline
from .grid import Budget, Curve, TooFine
from .stakes import Stakes, from_least
from .turn_play import TurnPlay, turn_model

_MOST_ENTRIES = 40_000  # of one curve


class Aim(Protocol):
    def achieved(self, state: State) -> float:
        """The chance once the turn is over."""

    def solved(self, state: State) -> tuple[float, TurnPlay]:
        """The chance after a bust, and the turn played for what it can add to that."""


class Prospect(NamedTuple):
    chance: float
    move: Move


def prospects(aim: Aim, rules: Rules, state: State) -> list[Prospect]:
    """The best first. Of equals, a bank comes first, and so does the keep that is worth more."""
    found = _keeps if state.turn.phase == "rolled" else _stop_or_go
    # Rounded, or the last bits of a sum, which differ between machines, would decide between equals.
    rounded = (Prospect(min(max(round(chance, 9), 0.0), 1.0), move) for chance, move in found(aim, rules, state))
    return sorted(rounded, key=lambda each: -each.chance)


def _stop_or_go(aim: Aim, rules: Rules, state: State) -> Iterator[Prospect]:
    if not why_not_bank(rules, state):
        yield Prospect(aim.achieved(apply(rules, state, Bank())), Bank())
    after_a_bust, turn = aim.solved(state)
    yield Prospect(after_a_bust + turn.going_on(state.turn), None)
    if may_decline(state):
        yield Prospect(after_a_bust + turn.another_card(state.turn), DECLINE)


def _keeps(aim: Aim, rules: Rules, state: State) -> Iterator[Prospect]:
    assert state.turn.hand
    keeps = legal_keeps(rules.scoring, state.turn.hand.card, state.turn.held, state.turn.rolled)
    for dice in sorted(keeps, key=lambda dice: (-keeps[dice], -len(dice), dice)):
        after = apply(rules, state, Keep(dice))
        chance = max(each.chance for each in _stop_or_go(aim, rules, after)) if after.turn.hand else aim.achieved(after)
        yield Prospect(chance, Keep(dice))


class Reach(NamedTuple):
    """For seat 0, from a score of 0: to bank so many points in this turn. Raises `TooFine`."""

    rules: Rules
    points: int

    def achieved(self, state: State) -> float:
        return float(state.scores[0] >= self.points)

    def solved(self, state: State) -> tuple[float, TurnPlay]:
        steps = -((state.scores[0] - self.points) // smallest_step(self.rules))
        return self.achieved(state), _turn_for(self.rules, max(steps, 0), 0.0)


class WinByCard(NamedTuple):
    rules: Rules

    def achieved(self, state: State) -> float:
        return float(bool(state.winners))

    def solved(self, state: State) -> tuple[float, TurnPlay]:
        return 0.0, _turn_for(self.rules, 0, 1.0)


@lru_cache(8)
def _turn_for(rules: Rules, steps: int, winning: float) -> TurnPlay:
    """With no steps to go, banking adds nothing. Points that are made safe leave fewer: each has a column."""
    model, least = turn_model(rules), -(-rules.min_bank // smallest_step(rules))
    secures = steps and any(card.reward.secure for card in model.deck)
    if (max(steps, least) + 2) * (steps if secures else 1) > _MOST_ENTRIES:
        raise TooFine
    amounts, to_go = (
        np.arange(max(steps, least) + 2)[:, None],
        np.arange(steps, 0, -1) if secures else np.array([steps]),
    )
    banking = ((amounts >= to_go) & (to_go > 0)).astype(np.float64)
    turn = TurnPlay(model, Stakes(banking, from_least(banking, least), winning, levels_off=True), Budget(2))

    def completed(card: Card) -> list[Curve]:
        if not card.reward.secure:
            return turn.after(card)
        columns = (np.arange(len(to_go)) + amounts).clip(max=len(to_go) - 1)
        return [np.maximum(banking, curve[0, columns]) for curve in turn.after(card)]

    turn.settle(completed)
    return turn
