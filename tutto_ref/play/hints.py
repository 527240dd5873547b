"""The best move, with its reason."""

from tutto_ref.analysis.advice import DECLINE, Option, may_decline, options
from tutto_ref.analysis.solver import Unsolved, solve
from tutto_ref.engine import Bank, Card, Keep, Rules, State, dice_left
from tutto_ref.engine.legality import DRAWING, must_open
from tutto_ref.faults import counted
from tutto_ref.game.notation import write_dice
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.dice_odds import dice_odds, held_after


def hint(rules: Rules, state: State) -> str:
    if state.turn.hand is None:
        return f"{'Roll the dice' if unseen_card(rules) else 'Draw a card'}: there is nothing to choose yet."
    try:
        solution = solve(rules, opening=must_open(rules, state))
    except Unsolved as error:
        return f"There is no hint. {error}"
    ranked = options(solution, rules, state)
    if may_decline(state) and not any(option.urgency > 0 for option in ranked):
        return _card_hint(ranked, state.turn.hand.card)
    advice = _dice_hint(rules, state, [option for option in ranked if option.move is not DECLINE])
    if _next_bust_costs(rules, state) and not any(option.urgency for option in ranked):
        return f"{advice} This leaves out that a bust would cost you up to {rules.bust_penalty.points:,} more."
    return advice


def _next_bust_costs(rules: Rules, state: State) -> bool:
    (points, in_a_row), turn = rules.bust_penalty, state.turn
    may_forfeit = turn.phase in DRAWING or (turn.hand is not None and turn.hand.card.on_bust == "forfeit")
    return bool(points) and may_forfeit and state.busts[state.round.to_play[0]] + 1 == in_a_row


def _card_hint(ranked: list[Option], card: Card) -> str:
    def called(option: Option) -> str:
        return "draw another card" if option.move is DECLINE else "bank" if option.move else "roll"

    best, second = ranked[:2]
    worths = f"That is worth {best.worth:,.0f} on average, against {second.worth:,.0f} if you {called(second)}."
    left_out = "its chance to win the game" if card.reward.win else "its penalty" if card.penalty.points else ""
    return f"{called(best).capitalize()}. {worths}" + f" The card's worth leaves out {left_out}." * bool(left_out)


def _dice_hint(rules: Rules, state: State, ranked: list[Option]) -> str:
    best, *others = ranked
    if isinstance(best.move, Keep):
        return _keep_hint(best, others)
    verb = "draw" if state.turn.phase in DRAWING and not unseen_card(rules) else "roll"
    if not others:
        return f"{verb.title()}: banking is not allowed now."
    bank, go = (best, others[0]) if best.move == Bank() else (others[0], best)
    if bank.urgency:
        return (
            "Bank: that wins the game."
            if bank.urgency > 0
            else f"{verb.title()}: this is your last turn, and banking would leave you behind."
        )
    if best is go and not state.turn.points:
        return (
            f"{verb.title()}: you have {'no points at risk' if _next_bust_costs(rules, state) else 'nothing to lose'}."
        )
    advice = "Bank" if best is bank else verb.title()
    why = f"{advice}. To {verb} is worth {go.worth:,.0f} on average, against {bank.worth:,.0f} for banking."
    dice = counted(dice_left(rules, state), "die", "dice")
    bust = "use a retry" if state.turn.hand and state.turn.hand.retries else "are a bust"
    return why if verb == "draw" else f"{why} With {dice}, {_bust_chance(rules, state):.0%} of rolls {bust}."


def _keep_hint(best: Option, others: list[Option]) -> str:
    advice = f"Keep {_dice(best)}"
    if not others:
        return f"{advice}: it is the only keep."
    second = others[0]
    if best.urgency > second.urgency:
        return (
            f"{advice}: then you can win the game." if best.urgency > 0 else f"{advice}: any other keep loses the game."
        )
    why = f"The turn is then worth {best.worth:,.0f} on average, against {second.worth:,.0f}"
    if best.worth == second.worth:
        why = f"The chance of a Tutto is then {best.tutto_chance:.0%}, against {second.tutto_chance:.0%}"
    return f"{advice}. {why} for {_dice(second)}."


def _dice(option: Option) -> str:
    assert isinstance(option.move, Keep)
    return write_dice(option.move.dice)


def _bust_chance(rules: Rules, state: State) -> float:
    assert state.turn.hand
    card = state.turn.hand.card
    odds = dice_odds(rules, card)
    return sum(odds.chance(each) for each in odds.outcomes(held_after(card, (), state.turn.held)) if not each.keeps)
