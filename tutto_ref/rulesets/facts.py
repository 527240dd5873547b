"""The facts that sentences depend on, so that none speaks of what cannot happen. `spec/text/en.yaml` lists them."""

from functools import lru_cache

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.explore.possible import Facts as Facts
from tutto_ref.explore.possible import can_score, card_facts, passes_carry_on, turn_facts
from tutto_ref.explore.rolls import size_of

from .cardless import unseen_card
from .idle import why_idle
from .keys import KeyPath, key_of
from .ruleset import Ruleset

# A key that starts so has a bearing on the game only where all of these hold.
_NEEDS = {
    "scoring": {"table"},
    "cards.*.retries": {"retry"},
    "cards.*.dice_score": {"table"},
    "cards.*.on_bust": {"busts"},
    "cards.*.tuttos": {"completes"},
    "cards.*.endless": {"makes_tutto"},
    "cards.*.reward": {"completes"},
    "cards.*.reward.carry": {"carry"},
    "cards.*.reward.of": {"carry"},
    "cards.*.penalty": {"completes", "rivals"},
    "cards.*.penalty.lead": {"carry"},
    "cards.*.penalty.when": {"goes_on", "loss"},
    "cards.*.then": {"completes"},
    "turn.chain": {"complete"},
    "turn.min_bank": {"choice"},
    "turn.opening": {"choice"},
    "turn.bank_after_draw": {"again"},
    "turn.must_roll_on": {"again"},
    "turn.bust_penalty": {"forfeit"},
    "game.target": {"score"},
    "game.ending": {"score"},
    "game.tie": {"tie"},
    "game.negative_scores": {"falls"},
}


def _holding(**facts: object) -> Facts:
    return frozenset(name for name, holds in facts.items() if holds)


@lru_cache(16)
def facts_of(rules: Rules) -> Facts:
    """What can happen in a turn, and what the rules say of the table around it."""
    deck = cards_in_deck(rules)
    scores_rise = can_score(rules)
    return turn_facts(rules) | _holding(
        cards=not unseen_card(rules),
        rivals=rules.max_players > 1,
        crowd=rules.max_players > 2,
        combinations=any(size_of(each, rules) > 1 for each in rules.scoring),
        minimum=rules.min_bank or rules.opening,
        score=scores_rise,
        forgo=any({"reward", "halfway"} <= card_facts(rules, card) for card in deck),
        tie=scores_rise and rules.max_players > 1 and rules.ending != "at_once",
    )


@lru_cache(256)
def facts_under(rules: Rules, card: Card) -> Facts:
    """The facts for a card's sentences: those of the ruleset, and the card's own under other names."""
    facts = facts_of(rules)
    own = card_facts(rules, card)
    return facts | _holding(
        one_tutto=card.tuttos == 1,
        makes_tutto="tutto" in own,
        completes="complete" in own,
        banks_halfway="halfway" in own,
        goes_on=passes_carry_on(rules, card),
        busts="bust" in own,
        own_points="carry" in facts and card.reward.of == "card" and card.reward.carry == "keep",
    )


def facts_about(rules: Rules, path: KeyPath) -> Facts:
    """The facts for the sentence of one setting."""
    if path[0] == "cards":
        return facts_under(rules, rules.cards[rules.places[path[1]]])
    return facts_of(rules)


def has_a_bearing(ruleset: Ruleset, path: KeyPath) -> bool:
    """Whether this setting can ever come into play."""
    key = key_of(path)
    facts = facts_about(ruleset.rules, path)
    needs_are_met = all(needs <= facts for start, needs in _NEEDS.items() if key.startswith(start))
    return needs_are_met and not why_idle(ruleset.data, path)
