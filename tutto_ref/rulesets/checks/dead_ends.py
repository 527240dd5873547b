"""Rules that make sense key by key, and still give no game: a turn that never ends, or a score that never moves.

The checks are cautious. They ignore the order of the pile, so they never refuse a game that can be played.
"""

from collections.abc import Iterator

from tutto_ref.engine import Roll, Rules
from tutto_ref.engine.effects import Unconfirmed
from tutto_ref.explore.amounts import least_to_bank
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import can_score, steps_within_reach
from tutto_ref.explore.turns import most_at_risk
from tutto_ref.faults import quoted

from ..cardless import unseen_card
from ..problem import Problem


def dead_ends(rules: Rules) -> Iterator[Problem]:
    """What a search of one turn finds no way out of."""
    if all(card.skip == "draw" for card in cards_in_deck(rules)):
        message = "a turn can never end: every card in the deck says to draw again. Add a card that is played."
        yield Problem(message, [*(("cards", card.id, "skip") for card in rules.cards), ("cards",)])
        return
    steps = steps_within_reach(rules)
    traps = [] if unseen_card(rules) else _cards_with_no_way_out(steps)
    for card_id in traps:
        message = f"a turn under the card {quoted(card_id)} can never end: every roll scores, so there is no bust"
        message += ", and the player may not bank. Let a face be dead, or change the card."
        yield Problem(message, [("scoring",), ("cards", card_id), ("dice",), ("turn",)])
    if not traps and all(step.card for step in steps):
        message = "a turn can never end: every roll scores, and the player may never bank."
        yield Problem(message, [("scoring",), ("cards",), ("dice",), ("turn",)])
    elif not (can_score(rules) or any(step.state.winners for step in steps)):
        yield _why_nobody_scores(rules, steps)


def _cards_with_no_way_out(steps: list[Game]) -> list[str]:
    """Once the dice are rolled under one of these, it is never completed and the turn never ends."""
    rolled_under = {step.card.id for step in steps if step.card and step.state.turn.phase == "kept"}
    for step in steps:
        before = step.previous
        is_left = step.card is None or step.state.turn.phase == "complete"
        is_unrolled = before.state.turn.phase == "drawn" and not isinstance(step.move, Roll)
        if before.card and is_left and not is_unrolled:
            rolled_under.discard(before.card.id)
    return sorted(rolled_under)


def _why_nobody_scores(rules: Rules, steps: list[Game]) -> Problem:
    if not any(step.state.turn.points for step in steps):
        reason = "no card in the deck gives points, by its dice or by a reward"
        if unseen_card(rules):
            reason = "no roll has dice that may be kept"
        return Problem(f"nobody can ever score or win: {reason}.", [("cards",), ("scoring",), ("dice",)])
    most = most_at_risk(rules)
    reason = "every keep must be confirmed, or be followed by another roll"
    if not any(step.last(Unconfirmed) for step in steps):
        reason = (
            "every keep must be followed by another roll" if unseen_card(rules) else "no card lets points be banked"
        )
    if most < least_to_bank(rules, opening=True):
        reason = f"a turn gives at most {most:,}, too few to bank"
    message = f"nobody can ever score or win: {reason}."
    return Problem(message, [("turn", "min_bank"), ("turn", "opening"), ("cards",), ("scoring",), ("turn",)])
