"""A turn: draw a card, roll, keep what scores, then bank or risk it all on another roll.

A roll with nothing to keep is a bust, which ends the turn. Keeping the last die is a Tutto, which usually completes
the card and earns its reward. The player may then draw again, with the points so far (the carry) still at risk.
"""

from .conditions import is_first_roll
from .effects import (
    Bust,
    Drawn,
    Effects,
    Gained,
    Kept,
    Outcome,
    Owed,
    Refilled,
    Retried,
    Rewarded,
    SetAside,
    Tutto,
    Unconfirmed,
    Won,
)
from .ending import finish
from .keeps import offer
from .legality import REASON_BY_PHASE, ROLLING, fault_in_keep, why_not_bank, why_not_draw
from .penalties import pay
from .refusals import Refusal
from .rules import Card, Dice, Reward, Rules
from .sheet import bank_points, lose_to_bust, lose_to_card, secure_points
from .state import Debt, Hand, State, Turn

CLAUSE_BY_BANK_PHASE = {"drawn": "bank-before-draw", "kept": "bank-or-roll", "complete": "then"}


def draw(rules: Rules, state: State, card_id: str) -> Outcome:
    """Turn over a card. Most are then played; some end the turn at once, or give way to another."""
    turn = state.turn
    if reason := why_not_draw(turn):
        raise Refusal(reason)
    card, pile = take_card(rules, state.pile, card_id)
    effects: Effects = ()
    if turn.hand and turn.phase == "drawn":
        effects += (SetAside("optional", turn.hand.card),)
    if not any(state.pile):
        effects += (Refilled("refill"),)
    effects += (Drawn("carry" if turn.hand else "turn-start", card, turn.points),)
    turn = Turn("aside" if card.skip == "draw" else "drawn", next_hand(turn, card), turn.points, (), (), 0)
    state = State(state.scores, pile, state.round, turn, (), state.busts, state.opened)
    if card.skip == "bank":
        return bank_points(rules, state, "skip", effects)
    if card.skip == "forfeit":
        return lose_to_card(rules, state, effects)
    if card.retries:
        effects += (Gained("retries", card.retries),)
    if card.skip == "draw":
        effects += (SetAside("skip-draw", card),)
    return state, effects


def next_hand(turn: Turn, card: Card) -> Hand:
    """The new card, with all that the turn brings to it from its earlier ones."""
    if turn.hand is None:
        return Hand(card, False, 0, (), card.retries)
    _, chained, _, debts, retries, unconfirmed = turn.hand
    return Hand(card, chained or turn.phase == "complete", turn.points, debts, retries + card.retries, unconfirmed)


def roll(rules: Rules, state: State, dice: Dice) -> Outcome:
    """Roll the dice that are not held. With nothing to keep, a retry is used, or else it is a bust."""
    phase, hand, points, _, held, tuttos = state.turn
    if hand is None or phase not in ROLLING:
        raise Refusal(REASON_BY_PHASE.get(phase, "card_is_complete"))
    if len(dice) != rules.dice_count - len(held):
        raise Refusal("wrong_number_of_dice")
    if dice[0] < 1 or dice[-1] > rules.faces:
        raise Refusal("no_such_face")
    offered = offer(rules.scoring, hand.card, held, dice, is_first_roll(state.turn))
    if offered.keeps:
        return state.with_turn(Turn("rolled", hand, points, dice, held, tuttos)), ()
    effects: Effects = (offered.shown,) if offered.shown else ()
    if offered.wins:
        return finish(state, effects, Won("combination-win", (state.round.to_play[0],), True))
    if hand.retries:
        hand = hand._replace(retries=hand.retries - 1)
        effects += (Retried("retries", hand.retries),)
        return state.with_turn(Turn("retry", hand, points, (), held, tuttos)), effects
    return bust(rules, state, hand.card, effects)


def bust(rules: Rules, state: State, card: Card, effects: Effects = ()) -> Outcome:
    """End the turn on a roll with nothing to keep. Its points are lost, unless the card pays on a bust."""
    if card.on_bust == "bank":
        return bank_points(rules, state, "bust-banks", (*effects, Bust("bust-banks")))
    return lose_to_bust(rules, state, (*effects, Bust("bust")))


def keep(rules: Rules, state: State, dice: Dice) -> Outcome:
    """Set dice aside from the roll, and add their points. Keeping all that were rolled is a Tutto."""
    phase, hand, points, rolled, held, tuttos = state.turn
    if hand is None or phase != "rolled":
        raise Refusal(REASON_BY_PHASE.get(phase, "already_kept"))
    card = hand.card
    offered = offer(rules.scoring, card, held, rolled, is_first_roll(state.turn))
    if dice not in offered.keeps:
        raise Refusal(fault_in_keep(rules, state.turn, card, dice))
    points += offered.keeps[dice]
    effects: Effects = (Kept(clause_of_keep(card), dice, points),)
    if dice in offered.to_confirm:
        hand = hand._replace(unconfirmed=True)
        effects += (Unconfirmed("combination-confirm"),)
    elif hand.unconfirmed:
        hand = hand._replace(unconfirmed=False)
    if len(dice) < len(rolled):
        return state.with_turn(Turn("kept", hand, points, (), tuple(sorted(held + dice)), tuttos)), effects
    tuttos += 1
    state = state.with_turn(Turn("kept", hand, points, (), (), tuttos))
    if card.endless or tuttos < card.tuttos:
        return state, (*effects, Tutto("endless" if card.endless else "tuttos", tuttos, False))
    return complete_card(rules, state, hand, (*effects, Tutto("tutto", tuttos, True)))


def clause_of_keep(card: Card) -> str:
    """The clause that says what a keep is worth under this card."""
    if card.collect:
        return "collect"
    return "keep-some" if card.dice_score else "dice-score"


def bank(rules: Rules, state: State) -> Outcome:
    """The player chooses to stop, and to take the turn's points."""
    if reason := why_not_bank(rules, state):
        raise Refusal(reason)
    return bank_points(rules, state, CLAUSE_BY_BANK_PHASE[state.turn.phase], ())


def take_card(rules: Rules, pile: tuple[int, ...], card_id: str) -> tuple[Card, tuple[int, ...]]:
    """The card with this id, and the pile without it."""
    place = rules.places.get(card_id)
    if place is None:
        raise Refusal("unknown_card")
    left = list(pile_to_draw_from(rules, pile))
    if left[place] == 0:
        raise Refusal("card_used_up")
    left[place] -= 1
    return rules.cards[place], tuple(left)


def pile_to_draw_from(rules: Rules, pile: tuple[int, ...]) -> tuple[int, ...]:
    """The pile as it is, or a full one if it is empty."""
    return pile if any(pile) else rules.deck


def complete_card(rules: Rules, state: State, hand: Hand, effects: Effects) -> Outcome:
    """Give the card's reward and its penalty. The turn then banks by itself, or the player may draw again."""
    card = hand.card
    if card.reward.win:
        return finish(state, effects, Won("reward-win", (state.round.to_play[0],), True))
    points, effects = rewarded(card.reward, hand.carry, state.turn.points - hand.carry, effects)
    debt = Debt(card.penalty, hand.carry)
    if card.penalty.points and card.penalty.when == "bank":
        hand = hand._replace(debts=(*hand.debts, debt))
        effects += (Owed("penalty-when", debt),)
    elif card.penalty.points:
        state, effects = pay(rules, state, debt, effects)
    state = state.with_turn(Turn("complete", hand, points, (), (), state.turn.tuttos))
    if card.reward.secure:
        state, effects = secure_points(rules, state, hand, effects)
    if card.then == "bank" or not rules.chain:
        return bank_points(rules, state, "then" if rules.chain else "chain", effects)
    return state, effects


def rewarded(reward: Reward, carry: int, card_points: int, effects: Effects = ()) -> tuple[int, Effects]:
    """The turn's points once the card is complete."""
    if reward.add:
        card_points = card_points + reward.add
        effects += (Rewarded("reward-add", reward.add),)
    if reward.carry == "drop" and carry:
        effects += (Rewarded("reward-carry", carry),)
        carry = 0
    if reward.multiply > 1:
        card_points = card_points * reward.multiply
        carry *= reward.multiply if reward.of == "turn" else 1
        effects += (Rewarded("reward-multiply", reward.multiply),)
    return carry + card_points, effects
