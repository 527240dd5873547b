"""The turn's points reach the score sheet, or they do not."""

from .effects import Banked, Effects, Lost, Outcome, Secured
from .ending import end_turn
from .penalties import count_bust, pay
from .rules import Rules
from .state import Hand, State, with_seat


def bank_points(rules: Rules, state: State, clause: str, effects: Effects) -> Outcome:
    """Bank, by choice or not."""
    state, effects = credit(rules, state, effects)
    return end_turn(rules, state, (*effects, Banked(clause, state.turn.points)))


def secure_points(rules: Rules, state: State, hand: Hand, effects: Effects) -> Outcome:
    """Put the turn's points on the sheet, and let the turn go on with nothing at risk."""
    state, effects = credit(rules, state, effects)
    turn = state.turn._replace(hand=hand._replace(debts=()), points=0)
    return state.with_turn(turn), (*effects, Secured("reward-secure", state.turn.points))


def credit(rules: Rules, state: State, effects: Effects) -> Outcome:
    """Waiting penalties are paid, and only then is the roller credited."""
    roller = state.round.to_play[0]
    turn = state.turn
    for debt in turn.hand.debts if turn.hand else ():
        state, effects = pay(rules, state, debt, effects)
    scores = with_seat(state.scores, roller, state.scores[roller] + turn.points)
    opened = with_seat(state.opened, roller, state.opened[roller] or turn.points > 0)
    return State(scores, state.pile, state.round, turn, (), with_seat(state.busts, roller, 0), opened), effects


def lose_to_card(rules: Rules, state: State, effects: Effects) -> Outcome:
    """End the turn without its points, because the card that was drawn says so."""
    return end_turn(rules, state, (*effects, Lost("skip", state.turn.points)))


def lose_to_bust(rules: Rules, state: State, effects: Effects) -> Outcome:
    """End the turn without its points after a bust, which may also count toward a penalty."""
    return end_turn(rules, *count_bust(rules, state, (*effects, Lost("bust", state.turn.points))))
