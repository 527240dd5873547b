"""Whether a move is open to the player. Each `why_not` gives the reason against it, or None if there is none."""

from .conditions import is_first_roll, table_offer
from .keeps import score_keep
from .rules import Card, Dice, Rules
from .scoring import contains, have_places, may_hold
from .state import State, Turn

DRAWING = ("start", "aside", "complete")
ROLLING = ("drawn", "retry", "kept")
# The phases that wait for one move, and why any other is refused.
REASON_BY_PHASE = {
    "start": "draw_first",
    "aside": "card_set_aside",
    "drawn": "roll_first",
    "rolled": "keep_first",
    "retry": "must_roll_again",
}


def why_not_draw(turn: Turn) -> str | None:
    """A card is drawn to start a turn, after a complete card, or in place of one that is set aside."""
    if turn.hand is None or turn.phase in DRAWING or (turn.phase == "drawn" and turn.hand.card.optional):
        return None
    if turn.phase != "kept":
        return REASON_BY_PHASE[turn.phase]
    if turn.held:
        return "card_not_complete"
    return "card_is_endless" if turn.hand.card.endless else "more_tuttos_needed"


def why_not_bank(rules: Rules, state: State) -> str | None:
    """Banking needs a pause in the turn, a card that allows it, and enough points."""
    phase, hand, points = state.turn[:3]
    if hand is None or phase in ("aside", "rolled", "retry") or (phase == "drawn" and not hand.chained):
        return REASON_BY_PHASE[phase]
    if phase == "drawn" and not rules.bank_after_draw:
        return "card_already_seen"
    if phase != "complete" and not hand.card.may_bank:
        return "card_forbids_bank"
    if phase == "complete" and hand.card.then == "draw":
        return "must_draw"
    if phase == "complete" and rules.must_roll_on:
        return "must_roll_on"
    if hand.unconfirmed:
        return "must_confirm"
    if points < rules.opening and must_open(rules, state):
        return "under_opening"
    return "under_min_bank" if points < rules.min_bank else None


def must_open(rules: Rules, state: State) -> bool:
    """Whether the roller's next bank must still reach the opening amount."""
    roller = state.round.to_play[0]
    return not state.opened[roller] if rules.opening_once else state.scores[roller] <= 0


def fault_in_keep(rules: Rules, turn: Turn, card: Card, dice: Dice) -> str:
    """What is wrong with dice that are not among the legal keeps."""
    if not dice:
        return "nothing_kept"
    if not contains(turn.rolled, dice):
        return "not_rolled"
    if card.collect is None:
        if dice in table_offer(rules.scoring, turn.rolled, not turn.held, is_first_roll(turn)).keeps:
            return "must_keep_all"
        return "not_in_this_roll" if score_keep(rules, dice) else "dead_die"
    if not have_places(card.collect, turn.held + dice):
        return "no_place_for_dice" if card.collect.alike else "face_not_missing"
    return "must_keep_all" if may_hold(card.collect, turn.held + dice) else "not_from_an_end"
