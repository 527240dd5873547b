"""What the score sheet adds to a turn's own points, for one who plays for points. The engine says who would pay."""

from functools import lru_cache
from typing import NamedTuple

from tutto_ref.engine import Card, Rules, State
from tutto_ref.engine.legality import DRAWING, must_open
from tutto_ref.engine.penalties import pay, take_points
from tutto_ref.engine.sheet import credit
from tutto_ref.engine.state import Debt
from tutto_ref.explore.rolls import has_outcome

from .solver import Solution, solve, with_bust_penalty

_ROUGH_STEPS = 4


class Incentives(NamedTuple):
    """Players who have the same ones play a turn in the same way. What an opponent loses counts as a gain."""

    must_open: bool = False
    busts: int = 0  # in a row, so far; 0 if they can cost nothing
    bust_penalty: int = 0  # as much of it as the player could pay
    owed: int = 0  # what an opponent loses once this turn banks
    prize: int = 0  # for completing the card in hand: what an opponent loses, or the points that its win stands for
    win: int = 0  # where a roll can win the game: the points that any outright win stands for


def incentives_of(rules: Rules, state: State) -> Incentives:
    """That of the player to move."""
    roller = state.round.to_play[0]
    bust_penalty = _payable(rules, state, roller) if rules.bust_penalty.points else 0
    has_debts = state.turn.hand and state.turn.hand.debts
    return Incentives(
        must_open=rules.opening > 0 and must_open(rules, state),
        busts=state.busts[roller] if bust_penalty else 0,
        bust_penalty=bust_penalty,
        owed=_most_lost(state, credit(rules, state, ())[0]) if has_debts else 0,
        prize=_prize(rules, state),
        win=_points_for_a_win(rules, state) if has_outcome(rules, "win") else 0,
    )


def rough_incentives(rules: Rules, state: State) -> Incentives:
    """With each amount at one of a few levels, so that a few solutions serve a whole game."""
    return _rounded(incentives_of(rules, state), rules.bust_penalty.points, rules.target)


@lru_cache(1024)
def _rounded(incentives: Incentives, penalty: int, target: int) -> Incentives:
    most = min(penalty, target)
    if incentives.bust_penalty < most:
        penalty = round(_ROUGH_STEPS * incentives.bust_penalty / most) * most // _ROUGH_STEPS
    return Incentives(
        incentives.must_open,
        incentives.busts if penalty else 0,
        penalty,
        _two_bits(incentives.owed),
        _two_bits(incentives.prize),
        _two_bits(incentives.win),
    )


def _two_bits(points: int) -> int:
    """The nearest of 1, 2, 3, 4, 6, 8, 12 and so on."""
    step = 1 << max(points.bit_length() - 2, 0)
    return round(points / step) * step


def _payable(rules: Rules, state: State, roller: int) -> int:
    after, _ = take_points(rules, state, roller, rules.bust_penalty.points, "", ())
    return state.scores[roller] - after.scores[roller]


def solution_for(rules: Rules, incentives: Incentives) -> Solution:
    """The best play with these incentives, but for what others lose. Raises `Unsolved`."""
    return solve(with_bust_penalty(rules, incentives.bust_penalty), opening=incentives.must_open)


def has_a_prize(card: Card) -> bool:
    """Whether completing the card brings more than points, and the player has a choice that this could sway."""
    has_a_choice = card.optional or card.may_bank or card.dice_score or card.on_bust == "bank"
    return has_a_choice and not card.endless and (card.reward.win or card.penalty.points > 0)


def _prize(rules: Rules, state: State) -> int:
    hand = state.turn.hand
    if hand is None or state.turn.phase in DRAWING or not has_a_prize(hand.card):
        return 0
    if hand.card.reward.win:
        return _points_for_a_win(rules, state)
    after, _ = pay(rules, state, Debt(hand.card.penalty, hand.carry), ())
    return _most_lost(state, after)


def _points_for_a_win(rules: Rules, state: State) -> int:
    """A win counts as the points that it would otherwise take."""
    to_beat = max(rules.target, *state.scores)
    return max(to_beat - state.scores[state.round.to_play[0]], 1)


def _most_lost(before: State, after: State) -> int:
    return max(0, *(old - new for old, new in zip(before.scores, after.scores, strict=True)))
