"""Penalties: completing some cards costs other players points, and busts may cost the roller. Nobody gains them."""

from .effects import Charged, Counted, Effects, Outcome, Paid
from .rules import Rules
from .state import Debt, State, with_seat

CLAUSE_BY_WHO = {"leaders": "penalty", "leaders_if_behind": "penalty-if-behind", "others": "penalty-others"}


def pay(rules: Rules, state: State, debt: Debt, effects: Effects) -> Outcome:
    """Take a card's penalty from each of its payers."""
    seats = tuple(payers(state, debt))
    clause = CLAUSE_BY_WHO[debt.penalty.who]
    effects += (Charged(clause, debt, seats),)
    for seat in seats:
        state, effects = take_points(rules, state, seat, debt.penalty.points, clause, effects)
    return state, effects


def count_bust(rules: Rules, state: State, effects: Effects) -> Outcome:
    """Add a bust to the roller's run of them. A run that is long enough costs points, and starts again."""
    due, in_a_row = rules.bust_penalty
    if not due:
        return state, effects
    roller = state.round.to_play[0]
    busts = state.busts[roller] + 1
    state = state._replace(busts=with_seat(state.busts, roller, busts % in_a_row))
    effects += (Counted("bust-penalty", busts),)
    if busts == in_a_row:
        return take_points(rules, state, roller, due, "bust-penalty", effects)
    return state, effects


def take_points(rules: Rules, state: State, seat: int, due: int, clause: str, effects: Effects) -> Outcome:
    """Take points off a seat's score, which stops at 0 unless the rules allow less."""
    paid = due if rules.negative_scores else min(due, state.scores[seat])
    left = state.scores[seat] - paid
    effects += (Paid("score-floor" if paid < due else clause, seat, paid, left),)
    return state._replace(scores=with_seat(state.scores, seat, left)), effects


def payers(state: State, debt: Debt) -> list[int]:
    """The seats that a penalty falls on: all the others still in, or those of them who lead."""
    roller = state.round.to_play[0]
    others = [seat for seat in state.round.still_in if seat != roller]
    if debt.penalty.who == "others":
        return others
    standing = state.scores[roller] + (debt.carry if debt.penalty.lead == "with_carry" else 0)
    top = max([standing, *(state.scores[seat] for seat in others)])
    if debt.penalty.who == "leaders_if_behind" and standing == top:
        return []
    return [seat for seat in others if state.scores[seat] == top]
