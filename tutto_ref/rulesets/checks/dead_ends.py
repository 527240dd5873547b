"""Rules that make sense key by key, and still give no game: a turn that never ends, or a score that never moves.

The checks are cautious. They ignore the order of the pile, so they never refuse a game that can be played.
"""

from collections.abc import Iterator
from math import inf

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.possible import can_bust, can_complete, lets_turn_go_on, most_dice_points, passes_carry_on
from tutto_ref.faults import quoted

from .contradictions import Problem, problem


def dead_ends(rules: Rules) -> Iterator[Problem]:
    deck = [card for card in rules.cards if card.count and card.skip != "draw"]
    if not deck:
        message = "a turn can never end: every card in the deck says to draw again. Add a card that is played."
        yield problem(message, *(("cards", card.id, "skip") for card in rules.cards), ("cards",))
        return
    played = [card for card in deck if card.skip == "none"]
    most, may_choose = _most_at_risk(rules, played), _can_have_enough(rules, played)
    no_way_out = [card for card in played if not (card.may_bank and may_choose) and not can_bust(rules, card)]
    for card in no_way_out:
        if card.endless:
            message = f"a turn under the card {quoted(card.id)} can never end: every roll scores, so there is no bust"
            paths = ("scoring",), ("cards", card.id), ("dice",), ("turn",)
            yield problem(f"{message}, and the player may not bank. Let a face be dead, or change the card.", *paths)
    if len(no_way_out) == len(deck) and all(
        lets_turn_go_on(rules, card) and (card.then == "draw" or not may_choose) for card in deck
    ):
        message = "a turn can never end: every roll scores, so there is no bust, and no card lets the player bank."
        yield problem(message, ("scoring",), ("cards",), ("dice",), ("turn",))
    elif not any(card.reward.win and can_complete(rules, card) for card in played):
        if not most:
            message = "nobody can ever score or win: no card in the deck gives points, by its dice or by a reward."
            yield problem(message, ("cards",), ("scoring",), ("dice",))
        elif not can_score(rules):
            reason = (
                "no card lets points be banked" if may_choose else f"a turn gives at most {most:,}, too few to bank"
            )
            causes = ("turn", "min_bank"), ("turn", "opening"), ("cards",), ("scoring",), ("turn",)
            yield problem(f"nobody can ever score or win: {reason}.", *causes)


def can_score(rules: Rules) -> bool:
    deck = [card for card in rules.cards if card.count and card.skip != "draw"]
    played = [card for card in deck if card.skip == "none"]
    may_choose = _can_have_enough(rules, played)
    return any(_can_bank(rules, card, played, may_choose) for card in deck)


def _can_have_enough(rules: Rules, played: list[Card]) -> bool:
    """To bank by choice."""
    opens_by_itself = any(card.reward.secure and can_complete(rules, card) for card in played)
    return _most_at_risk(rules, played) >= max(rules.min_bank, 0 if opens_by_itself else rules.opening)


def _most_at_risk(rules: Rules, played: list[Card]) -> float:
    """No turn is ever worth more."""
    own = {card: _most_points(rules, card) for card in played}
    carriers = [card for card in played if passes_carry_on(rules, card)]
    carry = max((own[card] for card in carriers), default=0)
    if carry and any(card.reward.carry == "keep" for card in carriers):
        return inf
    return max((own[card] + carry * card.reward.multiply for card in played), default=0)


def _most_points(rules: Rules, card: Card) -> float:
    by_size = most_dice_points(rules)
    dice = max(by_size.values()) if card.dice_score and not card.collect else 0
    if card.endless and dice and rules.dice_count in by_size:
        return inf
    return (dice * card.tuttos + card.reward.add) * card.reward.multiply if can_complete(rules, card) else dice


def _can_bank(rules: Rules, card: Card, played: list[Card], may_choose: bool) -> bool:
    carry = any(passes_carry_on(rules, each) and _most_points(rules, each) for each in played)
    if card.skip != "none":
        return carry and card.skip == "bank"
    has_points = carry or (card.dice_score and not card.collect and rules.scoring)
    if has_points and ((card.may_bank and may_choose) or (card.on_bust == "bank" and can_bust(rules, card))):
        return True
    by_itself = not rules.chain or card.then == "bank" or card.reward.secure
    banks_when_complete = by_itself or (card.then == "choose" and may_choose)
    return banks_when_complete and can_complete(rules, card) and bool(carry or _most_points(rules, card))
