"""The move that is worth the most points, with its reason: for where the chance of winning is no guide."""

from tutto_ref.analysis.advice import DECLINE, Move, Option, may_decline, options
from tutto_ref.analysis.solver import Unsolved, solve
from tutto_ref.engine import Bank, Card, Keep, Rules, State, dice_left
from tutto_ref.engine.legality import DRAWING, must_open
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.rolls import held_after
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.table.notation import write_dice


def points_hint(rules: Rules, state: State) -> str:
    assert state.turn.hand
    try:
        solution = solve(rules, opening=must_open(rules, state))
    except Unsolved as error:
        return say("hint.unbounded" if error.unbounded else "hint.unsolved")
    ranked = options(solution, rules, state)
    if may_decline(state) and not any(option.urgency > 0 for option in ranked):
        return _card_hint(rules, state, ranked, state.turn.hand.card)
    advice = _dice_hint(rules, state, [option for option in ranked if option.move is not DECLINE])
    if _next_bust_costs(rules, state) and not any(option.urgency for option in ranked):
        return sentences(advice, say("hint.without_bust_penalty", rules.bust_penalty.points))
    return advice


def _next_bust_costs(rules: Rules, state: State) -> bool:
    (points, in_a_row), turn = rules.bust_penalty, state.turn
    may_forfeit = turn.phase in DRAWING or (turn.hand is not None and turn.hand.card.on_bust == "forfeit")
    return bool(points) and may_forfeit and state.busts[state.round.to_play[0]] + 1 == in_a_row


def _card_hint(rules: Rules, state: State, ranked: list[Option], card: Card) -> str:
    best, second = ranked[:2]
    worths = say("hint.card", called(rules, state, second.move), best=round(best.worth), second=round(second.worth))
    left_out = "without_win" if card.reward.win else "without_penalty" if card.penalty.points else ""
    return sentences(say("hint.do", called(rules, state, best.move)), worths, left_out and say(f"hint.{left_out}"))


def _dice_hint(rules: Rules, state: State, ranked: list[Option]) -> str:
    best, *others = ranked
    if isinstance(best.move, Keep):
        return sentences(say("hint.keep", dice=_dice(best)), _why_keep(best, others))
    verb, advice = called(rules, state, None), say("hint.do", called(rules, state, best.move))
    if not others:
        return sentences(advice, say("hint.may_not_bank"))
    bank, go = (best, others[0]) if best.move == Bank() else (others[0], best)
    if bank.urgency:
        return sentences(advice, say("hint.wins" if bank.urgency > 0 else "hint.last_turn"))
    if best is go and not state.turn.points:
        return sentences(advice, say(f"hint.nothing_{'at_risk' if _next_bust_costs(rules, state) else 'to_lose'}"))
    why = say("hint.worth", verb, go=round(go.worth), bank=round(bank.worth))
    return sentences(advice, why, risk(rules, state) if verb == "roll" else "")


def _why_keep(best: Option, others: list[Option]) -> str:
    if not others:
        return say("hint.only_keep")
    second = others[0]
    if best.urgency > second.urgency:
        return say("hint.keep_wins" if best.urgency > 0 else "hint.others_lose")
    if best.worth == second.worth:
        chances = {"best": _percent(best.tutto_chance), "second": _percent(second.tutto_chance)}
        return say("hint.keep_chance", dice=_dice(second), **chances)
    return say("hint.keep_worth", best=round(best.worth), second=round(second.worth), dice=_dice(second))


def _percent(chance: float) -> str:
    return say("percent", words().number(100 * chance))


def _dice(option: Option) -> str:
    assert isinstance(option.move, Keep)
    return write_dice(option.move.dice)


def risk(rules: Rules, state: State) -> str:
    """Of the next roll."""
    assert state.turn.hand
    card = state.turn.hand.card
    odds = dice_odds(rules, card)
    chance = sum(odds.chance(each) for each in odds.outcomes(held_after(card, (), state.turn.held)) if not each.keeps)
    key = "hint.retries" if state.turn.hand.retries else "hint.busts"
    return say(key, dice_left(rules, state), percent=_percent(chance))


def called(rules: Rules, state: State, move: Move) -> str:
    """Its key in `hint.do`, for any move but a keep."""
    if move is not None:
        return "decline" if move is DECLINE else "bank"
    return "draw" if state.turn.phase in DRAWING and not unseen_card(rules) else "roll"
