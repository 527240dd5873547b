"""A turn as one move, without dice or pile, for the cases that test score-keeping programs."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from tutto_ref.engine import Event, step
from tutto_ref.engine.conditions import is_first_roll, meeting_their_when
from tutto_ref.engine.effects import Effects, Outcome, Tutto, Won
from tutto_ref.engine.ending import finish
from tutto_ref.engine.legality import ROLLING, why_not_draw
from tutto_ref.engine.refusals import Refusal
from tutto_ref.engine.rules import Card, Rules
from tutto_ref.engine.state import State, Turn
from tutto_ref.engine.turn import bank, bust, complete_card, draw

End = Literal["bank", "bust", "skip", "win"]


class CardPlayed(NamedTuple):
    """One card of a whole turn: its id, what the dice kept under it are worth, and whether it was completed."""

    card: str
    dice_points: int
    complete: bool


@dataclass(frozen=True)
class WholeTurn:
    """A turn without its dice: the cards in the order drawn, and how it ended."""

    cards: tuple[CardPlayed, ...]
    end: End  # of the last card


def enter(rules: Rules, state: State, turn: WholeTurn) -> Outcome:
    """As `step`, for the whole turn of the seat to move. Raises `Refusal`."""
    if state.winners:
        raise Refusal("game_over")
    if state.turn.hand:
        raise Refusal("card_not_complete")
    if not turn.cards:
        raise Refusal("no_such_end")
    pile = state.pile
    effects = Effects()
    for number, played in enumerate(turn.cards, 1):
        if effects and (state.turn.hand is None or why_not_draw(state.turn)):
            raise Refusal("card_not_complete" if state.turn.hand else "turn_is_over")
        state, drawn = draw(rules, state._replace(pile=rules.deck), played.card)
        effects += drawn
        if played.complete or played.dice_points or (number == len(turn.cards) and state.turn.phase == "drawn"):
            state, effects = play_card(rules, state, played, effects)
    state, ending = _end(rules, state, turn)
    return state._replace(pile=pile), effects + ending


def _end(rules: Rules, state: State, turn: WholeTurn) -> Outcome:
    hand = state.turn.hand
    if hand and turn.end == "bank":
        return bank(rules, state)
    if hand and turn.end == "bust" and state.turn.phase in ROLLING:
        return bust(rules, state, hand.card)
    if hand and turn.end == "win" and may_win_by_a_roll(rules, state.turn, hand.card):
        return win_by_a_roll(state)
    if hand or turn.end != _end_by_itself(rules.cards[rules.places[turn.cards[-1].card]]):
        raise Refusal("no_such_end")
    return state, ()


def may_win_by_a_roll(rules: Rules, turn: Turn, card: Card) -> bool:
    """Whether the next roll may have a combination that wins. How many dice are left is not known."""
    table = meeting_their_when(rules.scoring, True, is_first_roll(turn) and not turn.points)
    return turn.phase in ROLLING and not card.collect and any(each.then == "win" for each in table)


def win_by_a_roll(state: State) -> Outcome:
    """Ends the game as such a roll does."""
    return finish(state, (), Won("combination-win", (state.round.to_play[0],), True))


def play_card(rules: Rules, state: State, played: CardPlayed, effects: Effects) -> Outcome:
    """Plays the card that has just been drawn, without dice, and adds to `effects`. Raises `Refusal`."""
    turn, hand = state.turn, state.turn.hand
    if hand is None or turn.phase == "aside":
        raise Refusal("card_set_aside" if hand else "turn_is_over")
    card = hand.card
    if card.dice_score and not card.collect:
        turn = turn._replace(phase="kept" if played.dice_points else "drawn", points=turn.points + played.dice_points)
    else:
        turn = turn._replace(phase="kept")
    if not played.complete:
        return state.with_turn(turn), effects
    if card.endless:
        raise Refusal("card_is_endless")
    return complete_card(rules, state.with_turn(turn), hand, (*effects, Tutto("tutto", card.tuttos, True)))


def _end_by_itself(card: Card) -> End:
    if card.skip != "none":
        return "skip"
    return "win" if card.reward.win else "bank"


def step_or_enter(rules: Rules, state: State, move: Event | WholeTurn) -> Outcome:
    """The step function for a `Game` that may have whole turns among its moves."""
    if isinstance(move, WholeTurn):
        return enter(rules, state, move)
    return step(rules, state, move)
