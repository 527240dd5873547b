"""What the score sheet adds to a turn's own points, for one who plays for points. The engine says who would pay."""

from typing import NamedTuple

from tutto_ref.engine import Card, Rules, State
from tutto_ref.engine.legality import DRAWING, must_open
from tutto_ref.engine.penalties import pay, take_points
from tutto_ref.engine.sheet import credit
from tutto_ref.engine.state import Debt

from .solver import Solution, solve, with_bust_penalty

_ROUGH_STEPS = 4


class Standing(NamedTuple):
    """Players in the same standing play a turn in the same way. What an opponent loses counts as a gain."""

    must_open: bool = False
    busts: int = 0  # in a row, so far; 0 if they can cost nothing
    bust_penalty: int = 0  # as much of it as the player could pay
    owed: int = 0  # what an opponent loses once this turn banks
    prize: int = 0  # for completing the card in hand: what an opponent loses, or the points that its win stands for

    def roughly(self, rules: Rules) -> "Standing":
        """With each amount at one of a few levels, so that a few solutions serve a whole game."""
        most_for_busts = min(rules.bust_penalty.points, rules.target)
        bust_penalty = self.bust_penalty
        if bust_penalty < most_for_busts:
            bust_penalty = round(_ROUGH_STEPS * bust_penalty / most_for_busts) * most_for_busts // _ROUGH_STEPS
        else:
            bust_penalty = rules.bust_penalty.points
        busts = self.busts if bust_penalty else 0
        return Standing(self.must_open, busts, bust_penalty, _two_bits(self.owed), _two_bits(self.prize))


def _two_bits(points: int) -> int:
    """The nearest of 1, 2, 3, 4, 6, 8, 12 and so on."""
    step = 1 << max(points.bit_length() - 2, 0)
    return round(points / step) * step


def standing(rules: Rules, state: State) -> Standing:
    """That of the player to move."""
    roller = state.round.to_play[0]
    after_busts, _ = take_points(rules, state, roller, rules.bust_penalty.points, "", ())
    bust_penalty = state.scores[roller] - after_busts.scores[roller]
    after_a_bank, _ = credit(rules, state, ())
    return Standing(
        must_open=rules.opening > 0 and must_open(rules, state),
        busts=state.busts[roller] if bust_penalty else 0,
        bust_penalty=bust_penalty,
        owed=_most_lost(state, after_a_bank),
        prize=_prize(rules, state),
    )


def solution_for(rules: Rules, stands: Standing) -> Solution:
    """The best play in this standing, but for what others lose. Raises `Unsolved`."""
    return solve(with_bust_penalty(rules, stands.bust_penalty), opening=stands.must_open)


def has_a_prize(card: Card) -> bool:
    """Whether completing the card brings more than points, and the player has a choice that this could sway."""
    has_a_choice = card.optional or card.may_bank or card.dice_score or card.on_bust == "bank"
    return has_a_choice and not card.endless and (card.reward.win or card.penalty.points > 0)


def _prize(rules: Rules, state: State) -> int:
    """A win counts as the points that it would otherwise take."""
    hand = state.turn.hand
    if hand is None or state.turn.phase in DRAWING or not has_a_prize(hand.card):
        return 0
    if hand.card.reward.win:
        to_beat = max(rules.target, *state.scores)
        return max(to_beat - state.scores[state.round.to_play[0]], 1)
    after, _ = pay(rules, state, Debt(hand.card.penalty, hand.carry), ())
    return _most_lost(state, after)


def _most_lost(before: State, after: State) -> int:
    return max(0, *(old - new for old, new in zip(before.scores, after.scores, strict=True)))
