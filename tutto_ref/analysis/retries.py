"""How many retries the model of a turn must allow for. They add up from card to card, so the rules set no bound."""

from functools import lru_cache

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.deck import cards_in_deck, ends_the_turn
from tutto_ref.explore.dice_odds import TuttoChance, dice_odds
from tutto_ref.explore.possible import lets_turn_go_on
from tutto_ref.explore.rolls import Occasion, first_roll_differs

from .grid import NEGLIGIBLE, BeyondLimits, Curve

MOST_RETRIES = 128
_CARDS_FOLLOWED = 200  # a longer turn counts as one with too many retries


def retries_on_a_card(rules: Rules) -> int:
    """The most that one card gives. With 0, nobody ever holds any."""
    return max((card.retries for card in cards_in_deck(rules) if not ends_the_turn(card)), default=0)


@lru_cache(16)
def most_retries(rules: Rules) -> int:
    """So many that even a player who never banks has a negligible chance of more. Raises `BeyondLimits`."""
    if not retries_on_a_card(rules):
        return 0
    deck = cards_in_deck(rules)
    all_odds = {card: dice_odds(rules, card) for card in deck if lets_turn_go_on(rules, card)}
    by_odds = {odds: odds.chances([1.0] * (MOST_RETRIES + 1)) for odds in all_odds.values()}
    tutto_chances = {card: by_odds[odds] for card, odds in all_odds.items()}
    most = 1
    while most <= MOST_RETRIES:
        more = _chance_of_more(deck, tutto_chances, most)
        if first_roll_differs(rules):
            more = _chance_of_more(deck, tutto_chances, most, later=more)
        if more[0] < NEGLIGIBLE:
            return most
        most += 1 + most // 8
    raise BeyondLimits


def _chance_of_more(
    deck: list[Card], tutto_chances: dict[Card, TuttoChance], most: int, later: Curve | None = None
) -> Curve:
    """An upper bound before a draw: [retries held]. Given that for `later` draws, it is for a turn's first.

    `tutto_chances` has the cards whose completion another card can follow.
    """
    first = later is not None
    # The chance that a Tutto takes exactly so many retries.
    taking = {
        card: np.diff([0, *(chance(Occasion(first=first), retries) for retries in range(most + 1))])
        for card, chance in tutto_chances.items()
    }
    copies = [card.count for card in deck]
    more: Curve = np.ones(most + 1)
    for _ in range(_CARDS_FOLLOWED):
        completed = more if later is None else later
        by_card = [_after_drawing(card, taking.get(card), more, completed) for card in deck]
        more = np.average(by_card, axis=0, weights=copies)
    return more


def _after_drawing(card: Card, taking: Curve | None, more: Curve, completed: Curve) -> Curve:
    """`more` is the chance once this card is passed over, and `completed` once it is that."""
    if ends_the_turn(card):
        return np.zeros_like(more)
    onward = np.zeros_like(more)  # by the retries held with this card's
    if card.skip == "draw" or card.optional:
        onward = more
    if taking is not None:
        onward = np.maximum(onward, np.convolve(completed, taking)[: len(more)])
    return np.append(onward, np.ones(card.retries))[card.retries :]
