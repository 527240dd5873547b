"""Penalties: completing some cards costs other players points. The roller never pays, and gains nothing by it."""

from .effects import Charged, Effects, Outcome, Paid
from .rules import Rules
from .state import Debt, State

CLAUSE_BY_WHO = {"leaders": "penalty", "leaders_if_behind": "penalty-if-behind", "others": "penalty-others"}


def pay(rules: Rules, state: State, debt: Debt, effects: Effects) -> Outcome:
    scores, due, clause = list(state.scores), debt.penalty.points, CLAUSE_BY_WHO[debt.penalty.who]
    seats = tuple(payers(state, debt))
    effects += (Charged(clause, debt, seats),)
    for seat in seats:
        paid = due if rules.negative_scores else min(due, scores[seat])
        scores[seat] -= paid
        effects += (Paid("score-floor" if paid < due else clause, seat, paid, scores[seat]),)
    return state._replace(scores=tuple(scores)), effects


def payers(state: State, debt: Debt) -> list[int]:
    roller = state.round.to_play[0]
    others = [seat for seat in state.round.still_in if seat != roller]
    if debt.penalty.who == "others":
        return others
    standing = state.scores[roller] + (debt.carry if debt.penalty.lead == "with_carry" else 0)
    top = max([standing, *(state.scores[seat] for seat in others)])
    if debt.penalty.who == "leaders_if_behind" and standing == top:
        return []
    return [seat for seat in others if state.scores[seat] == top]
