"""Counting cards: a turn whose next draws come from the pile as it is, and not from the full deck.

The turn is solved once for each set of cards that may have been drawn by then. Their number grows fast, and their
chance falls fast, so after a few draws another solution of the turn takes over.
"""

from functools import cache, partial
from typing import NamedTuple

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.state import Turn
from tutto_ref.engine.turn import pile_to_draw_from, take_card
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.explore.possible import lets_turn_go_on

from .grid import Curve
from .turn_play import LastKeep, TurnModel, TurnPlay, WorthAfter

Pile = tuple[int, ...]  # as in the engine's state. Empty where it is not known

_MOST_DRAWS = 24
_MOST_WORK = 330_000_000  # entries read, and calls counted as entries: about a fifth of a second
_ENTRIES_FOR_A_CALL = 2000


class Room(NamedTuple):
    """What the solved turn can still take in. A card that brings more cannot be followed."""

    retries: int
    penalties: int

    @classmethod
    def left(cls, model: TurnModel, turn: Turn, penalties: int) -> "Room":
        """Beside what this turn holds, of the model's retries and of so many penalties."""
        hand = turn.hand
        if hand and turn.phase not in DRAWING and hand.card.penalty.points:
            penalties -= 1
        return cls(model.style.most_retries - (hand.retries if hand else 0), penalties)

    def fits(self, card: Card) -> bool:
        """Whether this card can be followed."""
        return min(self.after(card)) >= 0

    def after(self, card: Card) -> "Room":
        """Once this card is drawn, and perhaps completed."""
        penalties = 1 if card.penalty.points else 0
        return Room(self.retries - card.retries, self.penalties - penalties)


def pile_matters(rules: Rules) -> bool:
    """Whether what has been drawn changes the chances of the next card."""
    return len(cards_in_deck(rules)) > 1


def counting_cards(beyond: TurnPlay, worth_after: WorthAfter, pile: Pile, room: Room, time: float = 1) -> TurnPlay:
    """The turn solved for draws from this pile, and after a few as `beyond` has it. `time` is a part of the usual."""
    model, rules = beyond.model, beyond.model.rules
    if not pile_matters(rules):
        pile = rules.deck
    if not pile:
        return beyond

    @cache
    def solved(pile: Pile, room: Room, draws: int) -> TurnPlay:
        following = {}
        for card in _cards_in(rules, pile):
            is_counted = draws > 1 and _may_lead_to_a_draw(model, card) and room.fits(card)
            _, rest = take_card(rules, pile, card.id)
            following[card] = solved(rest, room.after(card), draws - 1) if is_counted else beyond
        turn = beyond.copy()
        turn.solve_draws(partial(_drawing, beyond, following, pile, room))
        turn.solve_cards(turn.by_sequel(worth_after))
        return turn

    return solved(pile, room, _draws_to_count(beyond, pile, room, time))


def _cards_in(rules: Rules, pile: Pile) -> dict[Card, int]:
    copies = zip(rules.cards, pile_to_draw_from(rules, pile), strict=True)
    return {card: count for card, count in copies if count}


def _may_lead_to_a_draw(model: TurnModel, card: Card) -> bool:
    return model.may_pass_over(card) or lets_turn_go_on(model.rules, card)


def _draws_to_count(turn: TurnPlay, pile: Pile, room: Room, time: float) -> int:
    """As many as there is time for. Each draw after the first takes a solution for every pile that it may come from."""
    model, rules = turn.model, turn.model.rules
    leading_on = {card for card in model.deck if _may_lead_to_a_draw(model, card)}
    solutions_left = time * _MOST_WORK // (model.work * (turn.stakes.banking.size + _ENTRIES_FOR_A_CALL) + 1)
    reached = {(pile, room)}
    for draws in range(1, _MOST_DRAWS):
        reached = {
            (take_card(rules, pile, card.id)[1], room.after(card))
            for pile, room in reached
            for card in _cards_in(rules, pile).keys() & leading_on
        }
        solutions_left -= len(reached)
        if solutions_left < 0:
            return draws
    return _MOST_DRAWS


def _drawing(
    beyond: TurnPlay, following: dict[Card, TurnPlay], pile: Pile, room: Room, last_keep: LastKeep
) -> list[Curve]:
    """The average over the pile, by the retries held. `following` has the turn as it is once each card is drawn."""
    model = beyond.model
    copies = _cards_in(model.rules, pile)

    def worth(card: Card, retries: int) -> Curve:
        if not room.fits(card):
            return beyond.drawing_after(last_keep, retries)
        turn = following[card]
        retries = model.retries_after(card, retries)
        another_card = turn.drawing_after(last_keep, retries)
        if card.skip == "draw":
            return another_card
        taking = turn.drawn(card, retries, last_keep)
        return turn.stakes.better(taking, another_card) if model.may_pass_over(card) else taking

    return [
        np.average([worth(card, retries) for card in copies], axis=0, weights=list(copies.values()))
        for retries in range(model.style.most_retries + 1)
    ]
