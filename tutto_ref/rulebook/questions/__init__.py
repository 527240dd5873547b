"""Questions as players ask them. Each is played out on the engine, and the answer is how that went.

A question's words are in `spec/text/rulebook/`, under the name of its function. It does not arise under rules that do
not allow its game.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.deck import ending_cards
from tutto_ref.explore.possible import can_complete, penalising_cards
from tutto_ref.rulesets.cardless import is_plain

from ..playing import if_possible
from ..stories import played_cards
from ..worked import DiceShown
from . import of_a_card, of_a_turn, of_the_end
from .asking import Answer

_MOST_REPEATS = 6  # of one question, under different cards: a very large deck would make the build slow


class _Question(NamedTuple):
    play_out: Callable[..., Answer]  # takes the rules, and a card if there are `cards`
    dice: DiceShown
    cards: Callable[[Rules], Sequence[Card]] | None = None


class Answered(NamedTuple):
    """A question that arises under some rules."""

    question: str
    card: Card | None
    dice: DiceShown
    answer: Answer


def _plain(rules: Rules) -> list[Card]:
    return [card for card in played_cards(rules) if is_plain(card)][:1]


def _completable(rules: Rules) -> list[Card]:
    return [card for card in played_cards(rules) if can_complete(rules, card)]


# By the anchor of the section that they stand under. Each is played with the first of its cards that allows it.
_IN_GENERAL = {
    "turn": [
        _Question(of_a_turn.decline, "last card", _plain),
        _Question(of_a_turn.keep_fewer, "last card"),
        _Question(of_a_turn.reroll_kept, "last card"),
    ],
    "bank": [_Question(of_a_turn.too_few, "last card")],
    "bust": [_Question(of_a_turn.bust_cost, "none")],
    "tutto": [
        _Question(of_a_turn.stop_after_tutto, "none", of_a_turn.with_tuttos),
        _Question(of_a_turn.bust_after_tutto, "last card"),
        _Question(of_a_turn.peek, "last card"),
    ],
    "scoring": [
        _Question(of_a_turn.across_rolls, "last card", _plain),
        _Question(of_a_turn.fourth_die, "last card", _plain),
        _Question(of_a_turn.other_combinations, "last card", _plain),
    ],
    "ending": [
        _Question(of_the_end.first_to_target, "none"),
        _Question(of_the_end.exact_target, "none"),
        _Question(of_the_end.pulled_back, "none", penalising_cards),
        _Question(of_the_end.tie, "none"),
        _Question(of_the_end.below_zero, "none"),
    ],
}
# Each stands under those of its cards that allow it.
_OF_A_CARD = [
    _Question(of_a_card.skip_after_tutto, "last card", ending_cards),
    _Question(of_a_card.multiplier, "none", _completable),
    _Question(of_a_card.early_bank, "last card", _completable),
    _Question(of_a_card.barred_bank, "last card", played_cards),
    _Question(of_a_card.collected, "last card", played_cards),
    _Question(of_a_card.keep_all, "last card", played_cards),
    _Question(of_a_card.bust_under, "last card", played_cards),
    _Question(of_a_card.earlier_tutto, "last card", _completable),
    _Question(of_a_card.shared_lead, "none", penalising_cards),
    _Question(of_a_card.two_leaders, "none", penalising_cards),
    _Question(of_a_card.own_lead, "none", penalising_cards),
    _Question(of_a_card.who_leads, "none", penalising_cards),
    _Question(of_a_card.carry_survives, "none", _completable),
    _Question(of_a_card.after_penalty, "none", _completable),
    _Question(of_a_card.penalty_twice, "none", penalising_cards),
    _Question(of_a_card.penalty_then_bust, "last card", penalising_cards),
]


@lru_cache(32)
def answers_under(rules: Rules, anchor: str) -> list[Answered]:
    """The general questions that stand under this section."""
    found = (next(_answers(rules, question, rules.cards), None) for question in _IN_GENERAL[anchor])
    return list(filter(None, found))


@lru_cache(4)
def answers_about(rules: Rules, cards: tuple[Card, ...]) -> list[Answered]:
    """The questions that arise under these cards."""
    return [each for question in _OF_A_CARD for each in islice(_answers(rules, question, cards), _MOST_REPEATS)]


def _answers(rules: Rules, question: _Question, among: tuple[Card, ...]) -> Iterator[Answered]:
    """With each of its cards that allows it, or else without one."""
    cards = [card for card in question.cards(rules) if card in among] if question.cards else [None]
    for card in cards:
        answer = if_possible(question.play_out, rules, card) if card else if_possible(question.play_out, rules)
        if answer:
            yield Answered(question.play_out.__name__, card, question.dice, answer)
