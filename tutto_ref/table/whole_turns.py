"""Entering a whole turn at once, as a score keeper is told it: no dice and no pile, and the rest is the engine's."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutto_ref.engine import Event, step
from tutto_ref.engine.effects import Effects, Outcome, Tutto
from tutto_ref.engine.legality import ROLLING, why_not_draw
from tutto_ref.engine.refusals import Refusal
from tutto_ref.engine.rules import Card, Rules
from tutto_ref.engine.state import State
from tutto_ref.engine.turn import bank, bust, complete_card, draw

End = Literal["bank", "bust", "skip", "win"]


class CardPlayed(NamedTuple):
    card: str
    dice_points: int
    complete: bool


@dataclass(frozen=True)
class WholeTurn:
    cards: tuple[CardPlayed, ...]
    end: End  # of the last card


def enter(rules: Rules, state: State, turn: WholeTurn) -> Outcome:
    """As `step`, for the whole turn of the seat to move."""
    if state.winners:
        raise Refusal("game_over")
    if state.turn.hand:
        raise Refusal("card_not_complete")
    pile, effects = state.pile, Effects()
    for place, played in enumerate(turn.cards, 1):
        if effects and (state.turn.hand is None or why_not_draw(state.turn)):
            raise Refusal("card_not_complete" if state.turn.hand else "turn_is_over")
        state, drawn = draw(rules, state._replace(pile=rules.deck), played.card)
        effects += drawn
        if played.complete or played.dice_points or (place == len(turn.cards) and state.turn.phase == "drawn"):
            state, effects = play_card(rules, state, played, effects)
    hand, last = state.turn.hand, Effects()
    if hand and turn.end == "bank":
        state, last = bank(rules, state)
    elif hand and turn.end == "bust" and state.turn.phase in ROLLING:
        state, last = bust(rules, state, hand.card)
    elif hand or not turn.cards or turn.end != own_end(rules.cards[rules.places[played.card]]):
        raise Refusal("no_such_end")
    return state._replace(pile=pile), effects + last


def play_card(rules: Rules, state: State, played: CardPlayed, effects: Effects) -> Outcome:
    """The card that has just been drawn."""
    turn = state.turn
    if turn.hand is None or turn.phase == "aside":
        raise Refusal("card_set_aside" if turn.hand else "turn_is_over")
    card = turn.hand.card
    if card.dice_score and not card.collect:
        turn = turn._replace(phase="kept" if played.dice_points else "drawn", points=turn.points + played.dice_points)
    else:
        turn = turn._replace(phase="kept")
    if not played.complete:
        return state.with_turn(turn), effects
    if card.endless:
        raise Refusal("card_is_endless")
    assert turn.hand
    return complete_card(rules, state.with_turn(turn), turn.hand, (*effects, Tutto("tutto", card.tuttos, True)))


def own_end(card: Card) -> End:
    """Of a turn that this card has ended by itself."""
    return "skip" if card.skip != "none" else "win" if card.reward.win else "bank"


def step_or_enter(rules: Rules, state: State, move: Event | WholeTurn) -> Outcome:
    """The step function for a `Game` that may have whole turns among its moves."""
    if isinstance(move, WholeTurn):
        return enter(rules, state, move)
    return step(rules, state, move)
