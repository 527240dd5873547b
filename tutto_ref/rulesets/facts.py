"""What can happen under a ruleset, so that no sentence speaks of what cannot. `spec/text/en.yaml` names the facts."""

from functools import lru_cache

from tutto_ref.engine import Card, Rules, legal_keeps
from tutto_ref.engine.game import all_rolls
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.possible import (
    can_bust,
    can_complete,
    can_make_tutto,
    lets_turn_go_on,
    passes_carry_on,
    penalises,
    scores_dice,
)

from .cardless import unseen_card
from .checks.dead_ends import can_score
from .checks.warnings import why_idle
from .keys import KeyPath, key_of
from .ruleset import Ruleset

Facts = frozenset[str]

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
    "turn.bust_penalty": {"forfeit"},
    "game.target": {"score"},
    "game.ending": {"score"},
    "game.tie": {"tie"},
    "game.negative_scores": {"falls"},
}


def _holding(**facts: object) -> Facts:
    return frozenset(name for name, holds in facts.items() if holds)


def gives_a_carry(rules: Rules, card: Card) -> bool:
    return passes_carry_on(rules, card) and (scores_dice(rules, card) or card.reward.add > 0)


def leaves_dice(rules: Rules, card: Card) -> bool:
    """Whether a keep can be followed by another roll under the same card."""
    if can_make_tutto(rules, card) and (card.endless or card.tuttos > 1):
        return True
    if card.keep == "all":
        return any(len(held) < rules.dice_count for offer in dice_odds(rules, card).offers(()) for held in offer)
    sizes = [1] if card.collect else [len(each.dice) + sum(each.alike) for each in rules.scoring]
    return any(size < rules.dice_count for size in sizes)


def _may_bank_halfway(rules: Rules, card: Card) -> bool:
    return card.skip == "none" and card.may_bank and leaves_dice(rules, card)


def _may_keep_fewer(rules: Rules, card: Card) -> bool:
    """Than all the dice that score."""
    if card.collect or card.keep == "all":
        return False
    offers = (legal_keeps(rules.scoring, card, (), roll.dice) for roll in all_rolls(rules.dice_count, rules.faces))
    return any(len(set(map(len, keeps))) > 1 for keeps in offers)


def _gives_a_usable_retry(rules: Rules, card: Card) -> bool:
    is_played_on = card.skip == "none" and (card.optional or can_bust(rules, card) or lets_turn_go_on(rules, card))
    return card.retries > 0 and (card.skip == "draw" or is_played_on)


def _may_choose_to_bank(rules: Rules, played: list[Card]) -> bool:
    """Least amounts aside."""
    allowing = [card for card in played if card.may_bank]
    after_a_draw = rules.bank_after_draw and allowing
    return any(_may_bank_halfway(rules, card) for card in played) or any(
        lets_turn_go_on(rules, card) and (card.then == "choose" or after_a_draw) for card in played
    )


@lru_cache(16)
def facts_of(rules: Rules) -> Facts:
    deck = [card for card in rules.cards if card.count]
    played = [card for card in deck if card.skip == "none"]
    completed = [card for card in played if can_complete(rules, card)]
    rewarding = [card for card in completed if (card.reward.add or card.reward.multiply > 1) and not card.reward.win]
    busting = [card for card in played if can_bust(rules, card)]
    forfeit = any(card.on_bust == "forfeit" for card in busting)
    penalty, score = any(penalises(rules, card) for card in played), can_score(rules)
    return _holding(
        cards=not unseen_card(rules),
        rivals=rules.max_players > 1,
        crowd=rules.max_players > 2,
        table=rules.scoring and any(not card.collect for card in played),
        combinations=any(len(each.dice) + sum(each.alike) > 1 for each in rules.scoring),
        choice=_may_choose_to_bank(rules, played),
        halfway=any(_may_bank_halfway(rules, card) for card in played),
        keep_fewer=any(_may_keep_fewer(rules, card) for card in played),
        dice_points=any(scores_dice(rules, card) for card in played),
        collecting=any(card.collect for card in played),
        more_rolls=any(leaves_dice(rules, card) for card in played),
        minimum=rules.min_bank or rules.opening,
        score=score,
        tutto=any(can_make_tutto(rules, card) for card in played),
        complete=completed,
        at_one_tutto=any(card.tuttos == 1 for card in completed),
        reward=rewarding,
        forgo=any(_may_bank_halfway(rules, card) for card in rewarding),
        secure=any(card.reward.secure and lets_turn_go_on(rules, card) for card in played),
        win=any(card.reward.win for card in completed),
        again=any(lets_turn_go_on(rules, card) for card in played),
        may_stop=any(lets_turn_go_on(rules, card) and card.then == "choose" for card in played),
        carry=any(gives_a_carry(rules, card) for card in played),
        bust=busting,
        forfeit=forfeit,
        paying_bust=any(card.on_bust == "bank" for card in busting),
        loss=forfeit or any(card.skip == "forfeit" for card in deck),
        retry=busting and any(_gives_a_usable_retry(rules, card) for card in deck),
        penalty=penalty,
        falls=penalty or (forfeit and rules.bust_penalty.points),
        tie=score and rules.max_players > 1 and rules.ending != "at_once",
    )


@lru_cache(256)
def facts_under(rules: Rules, card: Card) -> Facts:
    """With those of the ruleset."""
    facts, is_played = facts_of(rules), card.skip == "none"
    return facts | _holding(
        one_tutto=card.tuttos == 1,
        makes_tutto=can_make_tutto(rules, card),
        completes=can_complete(rules, card),
        banks_halfway=_may_bank_halfway(rules, card),
        goes_on=passes_carry_on(rules, card),
        busts=is_played and can_bust(rules, card),
        own_points="carry" in facts and card.reward.of == "card" and card.reward.carry == "keep",
    )


def facts_about(rules: Rules, path: KeyPath) -> Facts:
    return facts_under(rules, rules.cards[rules.places[path[1]]]) if path[0] == "cards" else facts_of(rules)


def has_a_bearing(ruleset: Ruleset, path: KeyPath) -> bool:
    """Whether this setting can ever come into play."""
    key, facts = key_of(path), facts_about(ruleset.rules, path)
    needs_are_met = all(needs <= facts for start, needs in _NEEDS.items() if key.startswith(start))
    return needs_are_met and not why_idle(ruleset.data, path)
