"""Ordinary cards, and games without cards.

The format has a deck in every game, but people are not told of one that makes no difference.
"""

from dataclasses import replace
from functools import cache, lru_cache
from typing import TypeVar

from tutto_ref.engine import Card, Draw, Event, Roll, Rules, State
from tutto_ref.engine.legality import DRAWING
from tutto_ref.explore.deck import cards_in_deck

from .ruleset import Ruleset, card_from, merge, with_defaults
from .shipped import Json

_Move = TypeVar("_Move")


@cache
def ordinary_card() -> Card:
    """A card with no rule of its own, no id and no copies."""
    return card_from("", with_defaults({"count": 0}, ("cards", "*")))


@lru_cache(1 << 10)
def is_plain(card: Card) -> bool:
    """Whether its dice are played as under the ordinary card, and its reward is only points. Any new key counts."""
    ordinary = ordinary_card()
    beside_the_dice = ("id", "count", "skip", "optional", "on_bust", "then", "reward", "penalty")
    has_usual_dice = replace(card, **{key: getattr(ordinary, key) for key in beside_the_dice}) == ordinary
    return has_usual_dice and not (card.reward.win or card.reward.secure or card.penalty.points)


@lru_cache(16)
def unseen_card(rules: Rules) -> Card | None:
    """The deck's one kind of card, if that has no rule of its own but, at most, how the turn goes on after it."""
    deck = cards_in_deck(rules)
    if len(deck) != 1 or replace(deck[0], id="", count=0, then="choose") != ordinary_card():
        return None
    draw_allows_a_bank = rules.bank_after_draw and (rules.must_roll_on or deck[0].then == "draw")
    return None if draw_allows_a_bank else deck[0]


def without_new_cards(ruleset: Ruleset, patch: Json) -> Json:
    """The patch without its `cards`, if they would bring a card, and so draws, into a game that has none."""
    if not unseen_card(ruleset.rules) or unseen_card(ruleset.patched(patch).rules):
        return patch
    return {section: keys for section, keys in patch.items() if section != "cards"}


def as_told(ruleset: Ruleset) -> Ruleset:
    """The same game, with the rule of an unseen card as a rule of the turn, where people are told of it."""
    card = unseen_card(ruleset.rules)
    if not card or card.then == "choose":
        return ruleset
    turn = {"must_roll_on": True} if card.then == "draw" else {"chain": False}
    patch = {"cards": {card.id: {"then": None}}, "turn": turn}
    return replace(ruleset, written=merge(ruleset.written, patch))


def needs_cards(state: State, event: Event) -> bool:
    """Whether this event makes sense here only with cards. Without them, a draw is a part of the roll that follows."""
    if state.turn.phase == "drawn":
        return not isinstance(event, Roll)
    if state.turn.phase in DRAWING:
        return isinstance(event, Draw if state.winners else Roll)
    return isinstance(event, Draw)


def with_implied_draw(rules: Rules, state: State, move: _Move) -> list[_Move | Draw]:
    """The move, after the draw that goes without saying if there is one."""
    if isinstance(move, Roll) and state.turn.phase in DRAWING and (card := unseen_card(rules)):
        return [Draw(card.id), move]
    return [move]
