"""A turn: draw a card, roll, keep what scores, then bank or risk it all on another roll.

A roll with nothing to keep is a bust, which ends the turn. Keeping the last die is a Tutto, which usually completes
the card and earns its reward. The player may then draw again, with the points so far (the carry) still at risk.
"""

from .ending import end_turn, finish
from .penalties import pay
from .refusals import Refusal
from .rules import Card, Dice, Reward, Rules
from .scoring import contains, legal_keeps, may_hold, score_keep
from .state import Debt, Hand, State, Turn


def draw(rules: Rules, state: State, card_id: str) -> State:
    turn = state.turn
    if turn.hand and turn.phase != "complete":
        raise Refusal(why_not_draw(turn, turn.hand.card))
    card, pile = take_card(rules, state.pile, card_id)
    hand = Hand(card, turn.hand is None, turn.points, turn.hand.debts if turn.hand else ())
    state = State(state.scores, pile, state.round, Turn("drawn", hand, turn.points, (), (), 0), ())
    if card.skip == "none":
        return state
    return bank_points(rules, state) if card.skip == "bank" else end_turn(rules, state)


def roll(rules: Rules, state: State, dice: Dice) -> State:
    phase, hand, points, _, held, tuttos = state.turn
    if hand is None:
        raise Refusal("draw_first")
    if phase in ("rolled", "complete"):
        raise Refusal("keep_first" if phase == "rolled" else "card_is_complete")
    if len(dice) != rules.dice_count - len(held):
        raise Refusal("wrong_number_of_dice")
    if dice[0] < 1 or dice[-1] > rules.faces:
        raise Refusal("no_such_face")
    if legal_keeps(rules.scoring, hand.card, held, dice):
        return state.with_turn(Turn("rolled", hand, points, dice, held, tuttos))
    return bank_points(rules, state) if hand.card.on_bust == "bank" else end_turn(rules, state)


def keep(rules: Rules, state: State, dice: Dice) -> State:
    phase, hand, points, rolled, held, tuttos = state.turn
    if hand is None:
        raise Refusal("draw_first")
    if phase != "rolled":
        raise Refusal("roll_first" if phase == "drawn" else "already_kept")
    gain = legal_keeps(rules.scoring, hand.card, held, rolled).get(dice)
    if gain is None:
        raise Refusal(why_not_keep(rules, state.turn, hand.card, dice))
    if len(dice) < len(rolled):
        return state.with_turn(Turn("kept", hand, points + gain, (), tuple(sorted(held + dice)), tuttos))
    state = state.with_turn(Turn("kept", hand, points + gain, (), (), tuttos + 1))
    if hand.card.endless or state.turn.tuttos < hand.card.tuttos:
        return state
    return complete_card(rules, state, hand)


def bank(rules: Rules, state: State) -> State:
    if reason := why_not_bank(rules, state):
        raise Refusal(reason)
    return bank_points(rules, state)


def take_card(rules: Rules, pile: tuple[int, ...], card_id: str) -> tuple[Card, tuple[int, ...]]:
    place = rules.places.get(card_id)
    if place is None:
        raise Refusal("unknown_card")
    left = list(pile_to_draw_from(rules, pile))
    if left[place] == 0:
        raise Refusal("card_used_up")
    left[place] -= 1
    return rules.cards[place], tuple(left)


def pile_to_draw_from(rules: Rules, pile: tuple[int, ...]) -> tuple[int, ...]:
    return pile if any(pile) else rules.deck


def complete_card(rules: Rules, state: State, hand: Hand) -> State:
    card = hand.card
    if card.reward.win:
        return finish(state, (state.round.to_play[0],))
    points = rewarded(card.reward, hand.carry, state.turn.points - hand.carry)
    debt = Debt(card.penalty, hand.carry)
    if card.penalty.points and card.penalty.when == "bank":
        hand = hand._replace(debts=(*hand.debts, debt))
    elif card.penalty.points:
        state = pay(rules, state, debt)
    state = state.with_turn(Turn("complete", hand, points, (), (), state.turn.tuttos))
    return bank_points(rules, state) if card.then == "bank" or not rules.chain else state


def rewarded(reward: Reward, carry: int, card_points: int) -> int:
    """The turn's points once the card is complete."""
    card_points += reward.add
    if reward.carry == "drop":
        carry = 0
    if reward.of == "turn":
        carry *= reward.multiply
    return carry + card_points * reward.multiply


def bank_points(rules: Rules, state: State) -> State:
    """Bank, by choice or not: waiting penalties are paid, and only then is the roller credited."""
    turn = state.turn
    for debt in turn.hand.debts if turn.hand else ():
        state = pay(rules, state, debt)
    scores = list(state.scores)
    scores[state.round.to_play[0]] += turn.points
    return end_turn(rules, State(tuple(scores), state.pile, state.round, turn, ()))


def why_not_bank(rules: Rules, state: State) -> str | None:
    """The reason why the player may not choose to bank, or None if they may."""
    phase, hand, points = state.turn[:3]
    if hand is None:
        return "draw_first"
    if phase == "rolled":
        return "keep_first"
    if phase == "drawn" and hand.first:
        return "roll_first"
    if phase == "drawn" and not rules.bank_after_draw:
        return "card_already_seen"
    if phase != "complete" and not hand.card.may_bank:
        return "card_forbids_bank"
    if phase == "complete" and hand.card.then == "draw":
        return "must_draw"
    if points < rules.opening and state.scores[state.round.to_play[0]] <= 0:
        return "under_opening"
    return "under_min_bank" if points < rules.min_bank else None


def why_not_draw(turn: Turn, card: Card) -> str:
    if turn.phase != "kept":
        return "keep_first" if turn.phase == "rolled" else "roll_first"
    if turn.held:
        return "card_not_complete"
    return "card_is_endless" if card.endless else "more_tuttos_needed"


def why_not_keep(rules: Rules, turn: Turn, card: Card, dice: Dice) -> str:
    if not dice:
        return "nothing_kept"
    if not contains(turn.rolled, dice):
        return "not_rolled"
    if card.collect is None:
        return "must_keep_all" if score_keep(rules.scoring, dice) else "dead_die"
    if not contains(card.collect.faces, turn.held + dice):
        return "face_not_missing"
    return "must_keep_all" if may_hold(card.collect, turn.held + dice) else "not_from_an_end"
