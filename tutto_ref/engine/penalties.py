"""Penalties: completing some cards costs other players points. The roller never pays, and gains nothing by it."""

from .rules import Rules
from .state import Debt, State


def pay(rules: Rules, state: State, debt: Debt) -> State:
    scores = list(state.scores)
    for seat in payers(state, debt):
        scores[seat] -= debt.penalty.points
        if not rules.negative_scores:
            scores[seat] = max(scores[seat], 0)
    return state._replace(scores=tuple(scores))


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
