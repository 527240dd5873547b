"""The best move in a game, and why: the most expected points, except where the ending says otherwise."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tutto_ref.engine import Bank, Draw, Keep, Rules, State, apply, legal_keeps, step
from tutto_ref.engine.legality import why_not_bank, why_not_draw
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.game import points_credited
from tutto_ref.explore.rolls import held_after

from .solver import Solution

Standing = Literal["wins", "loses", "open"]
Move = Keep | Bank | Draw | None  # None is to roll, or to draw
DECLINE = Draw("")  # to draw, where the player could roll


class Option(NamedTuple):
    """The greatest is the best."""

    urgency: int  # 1 if it lets the player win now; -1 if it loses the game
    worth: float  # the turn's expected points
    tutto_chance: float  # settles keeps that are worth the same, as under a card that wins
    move: Move


def ending_is_near(rules: Rules, state: State) -> bool:
    """False only where no bank in this roll could have a bearing on the end."""
    return state.round.last or max(state.scores) >= rules.target or _own(state) + state.turn.points >= rules.target


def _own(state: State) -> int:
    return state.scores[state.round.to_play[0]]


def standing_if_banked(rules: Rules, state: State) -> Standing:
    return _standing(rules, state, apply(rules, state, Bank())) if ending_is_near(rules, state) else "open"


def _standing(rules: Rules, before: State, after: State) -> Standing:
    seat = before.round.to_play[0]
    if after.winners:
        return "wins" if seat in after.winners else "loses"
    top = max(after.scores[each] for each in before.round.still_in)
    no_more_turns = before.round.last or top >= rules.target
    return "loses" if no_more_turns and after.scores[seat] < top else "open"


_URGENCY = {"wins": 1, "loses": -1, "open": 0}


def options(solution: Solution, rules: Rules, state: State, *, ending: bool = True) -> list[Option]:
    """The player's choices, the best first."""
    found = _keeps if state.turn.phase == "rolled" else _stop_or_go
    return sorted(found(solution, rules, state, ending), key=lambda option: option[:3], reverse=True)


def _stop_or_go(solution: Solution, rules: Rules, state: State, ending: bool) -> Iterator[Option]:
    if not why_not_bank(rules, state):
        yield Option(_URGENCY[standing_if_banked(rules, state)] if ending else 0, state.turn.points, 0, Bank())
    yield Option(0, round(solution.going_on(state.turn), 6), not state.turn.points, None)  # with nothing to lose, go on
    if may_decline(state):
        yield Option(0, round(solution.another_card(state.turn), 6), -1, DECLINE)


def may_decline(state: State) -> bool:
    return state.turn.phase == "drawn" and not why_not_draw(state.turn)


def _keeps(solution: Solution, rules: Rules, state: State, ending: bool) -> Iterator[Option]:
    hand, held = state.turn.hand, state.turn.held
    assert hand
    card, odds = hand.card, dice_odds(rules, hand.card)
    for dice in reversed(list(legal_keeps(rules.scoring, card, held, state.turn.rolled))):
        after, effects = step(rules, state, Keep(dice))
        worth: float = points_credited(effects)
        if after.turn.hand:
            urgency, more, *_ = options(solution.once_opened if worth else solution, rules, after, ending=ending)[0]
            worth += more
        else:  # the keep ended the turn, or won the game
            urgency = _URGENCY[_standing(rules, state, after)] if ending else 0
        # Rounded, or the last bits of a sum, which differ between Pythons, would decide between equal keeps.
        yield Option(urgency, worth, round(odds.tutto_chance(held_after(card, (), held + dice)), 12), Keep(dice))
