"""A turn: draw a card, roll, keep what scores, then bank or risk it all on another roll.

A roll with nothing to keep is a bust, which ends the turn. Keeping the last die is a Tutto, which usually completes
the card and earns its reward. The player may then draw again, with the points so far (the carry) still at risk.
"""

from .effects import Banked, Bust, Drawn, Effects, Kept, Lost, Outcome, Owed, Refilled, Rewarded, Tutto, Won
from .ending import end_turn, finish
from .penalties import pay
from .refusals import Refusal
from .rules import Card, Dice, Reward, Rules
from .scoring import contains, legal_keeps, may_hold, score_keep
from .state import Debt, Hand, State, Turn

CLAUSE_BY_BANK_PHASE = {"drawn": "bank-before-draw", "kept": "bank-or-roll", "complete": "then"}


def draw(rules: Rules, state: State, card_id: str) -> Outcome:
    turn = state.turn
    if turn.hand and turn.phase != "complete":
        raise Refusal(why_not_draw(turn, turn.hand.card))
    card, pile = take_card(rules, state.pile, card_id)
    drawn = Drawn("carry" if turn.hand else "turn-start", card, turn.points)
    effects = (drawn,) if any(state.pile) else (Refilled("refill"), drawn)
    hand = Hand(card, turn.hand is None, turn.points, turn.hand.debts if turn.hand else ())
    state = State(state.scores, pile, state.round, Turn("drawn", hand, turn.points, (), (), 0), ())
    if card.skip == "bank":
        return bank_points(rules, state, "skip", effects)
    if card.skip == "forfeit":
        return lose_points(rules, state, "skip", effects)
    return state, effects


def roll(rules: Rules, state: State, dice: Dice) -> Outcome:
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
        return state.with_turn(Turn("rolled", hand, points, dice, held, tuttos)), ()
    return bust(rules, state, hand.card)


def bust(rules: Rules, state: State, card: Card) -> Outcome:
    if card.on_bust == "bank":
        return bank_points(rules, state, "bust-banks", (Bust("bust-banks"),))
    return lose_points(rules, state, "bust", (Bust("bust"),))


def keep(rules: Rules, state: State, dice: Dice) -> Outcome:
    phase, hand, points, rolled, held, tuttos = state.turn
    if hand is None:
        raise Refusal("draw_first")
    if phase != "rolled":
        raise Refusal("roll_first" if phase == "drawn" else "already_kept")
    card = hand.card
    gain = legal_keeps(rules.scoring, card, held, rolled).get(dice)
    if gain is None:
        raise Refusal(why_not_keep(rules, state.turn, card, dice))
    points += gain
    kept = Kept("collect" if card.collect else "keep-some" if card.dice_score else "dice-score", dice, points)
    if len(dice) < len(rolled):
        return state.with_turn(Turn("kept", hand, points, (), tuple(sorted(held + dice)), tuttos)), (kept,)
    tuttos += 1
    state = state.with_turn(Turn("kept", hand, points, (), (), tuttos))
    if card.endless or tuttos < card.tuttos:
        return state, (kept, Tutto("endless" if card.endless else "tuttos", tuttos, False))
    return complete_card(rules, state, hand, (kept, Tutto("tutto", tuttos, True)))


def bank(rules: Rules, state: State) -> Outcome:
    if reason := why_not_bank(rules, state):
        raise Refusal(reason)
    return bank_points(rules, state, CLAUSE_BY_BANK_PHASE[state.turn.phase], ())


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


def complete_card(rules: Rules, state: State, hand: Hand, effects: Effects) -> Outcome:
    card = hand.card
    if card.reward.win:
        return finish(state, effects, Won("reward-win", (state.round.to_play[0],), True))
    points, effects = rewarded(card.reward, hand.carry, state.turn.points - hand.carry, effects)
    debt = Debt(card.penalty, hand.carry)
    if card.penalty.points and card.penalty.when == "bank":
        hand, effects = hand._replace(debts=(*hand.debts, debt)), (*effects, Owed("penalty-when", debt))
    elif card.penalty.points:
        state, effects = pay(rules, state, debt, effects)
    state = state.with_turn(Turn("complete", hand, points, (), (), state.turn.tuttos))
    if card.then == "bank" or not rules.chain:
        return bank_points(rules, state, "then" if rules.chain else "chain", effects)
    return state, effects


def rewarded(reward: Reward, carry: int, card_points: int, effects: Effects = ()) -> tuple[int, Effects]:
    """The turn's points once the card is complete."""
    if reward.add:
        card_points, effects = card_points + reward.add, (*effects, Rewarded("reward-add", reward.add))
    if reward.carry == "drop" and carry:
        carry, effects = 0, (*effects, Rewarded("reward-carry", carry))
    if reward.multiply > 1:
        card_points, effects = card_points * reward.multiply, (*effects, Rewarded("reward-multiply", reward.multiply))
        carry *= reward.multiply if reward.of == "turn" else 1
    return carry + card_points, effects


def bank_points(rules: Rules, state: State, clause: str, effects: Effects) -> Outcome:
    """Bank, by choice or not: waiting penalties are paid, and only then is the roller credited."""
    turn = state.turn
    for debt in turn.hand.debts if turn.hand else ():
        state, effects = pay(rules, state, debt, effects)
    scores = list(state.scores)
    scores[state.round.to_play[0]] += turn.points
    state = State(tuple(scores), state.pile, state.round, turn, ())
    return end_turn(rules, state, (*effects, Banked(clause, turn.points)))


def lose_points(rules: Rules, state: State, clause: str, effects: Effects) -> Outcome:
    return end_turn(rules, state, (*effects, Lost(clause, state.turn.points)))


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
