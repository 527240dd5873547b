"""The whole game as one pure function: `step(rules, state, event)` gives the next state and what happened."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

from .conditions import is_first_roll
from .effects import Outcome
from .events import Bank, Draw, Event, Keep, Roll
from .keeps import offer
from .legality import ROLLING, why_not_bank, why_not_draw
from .refusals import Refusal
from .rules import Rules
from .state import NEW_TURN, Round, State
from .turn import bank, draw, keep, pile_to_draw_from, roll


def apply(rules: Rules, state: State, event: Event) -> State:
    """The state after an event. Raises `Refusal` if the rules do not allow it."""
    return step(rules, state, event)[0]


def step(rules: Rules, state: State, event: Event) -> Outcome:
    """As `apply`, and with the state come the event's effects."""
    if state.winners:
        raise Refusal("game_over")
    if isinstance(event, Roll):
        return roll(rules, state, tuple(sorted(event.dice)))
    if isinstance(event, Keep):
        return keep(rules, state, tuple(sorted(event.dice)))
    if isinstance(event, Draw):
        return draw(rules, state, event.card)
    if isinstance(event, Bank):
        return bank(rules, state)
    raise TypeError(f"not an event: {event!r}")


def new_game(rules: Rules, scores: Sequence[int]) -> State:
    """A game with one seat for each score, seat 0 to move and a full pile. Raises `ValueError` for a wrong table."""
    if not rules.min_players <= len(scores) <= rules.max_players:
        raise ValueError(f"the game is for {rules.min_players} to {rules.max_players} players, not {len(scores)}")
    if not all(0 <= score < rules.target for score in scores):
        raise ValueError(f"scores start at 0 or more, and under the target of {rules.target}")
    seats = tuple(range(len(scores)))
    busts = (0,) * len(scores)
    opened = tuple(score > 0 for score in scores)
    return State(tuple(scores), rules.deck, Round(seats, seats, False, False), NEW_TURN, (), busts, opened)


def legal_moves(rules: Rules, state: State) -> tuple[Event, ...]:
    """Every event that `apply` accepts, with its dice sorted: each possible card and roll as well as each choice."""
    turn = state.turn
    if state.winners:
        return ()
    if turn.hand and turn.phase == "rolled":
        return tuple(map(Keep, offer(rules.scoring, turn.hand.card, turn.held, turn.rolled, is_first_roll(turn)).keeps))
    banks = () if why_not_bank(rules, state) else (Bank(),)
    rolls = all_rolls(dice_left(rules, state), rules.faces) if turn.phase in ROLLING else ()
    pile = pile_to_draw_from(rules, state.pile)
    draws = () if why_not_draw(turn) else tuple(Draw(card.id) for card in rules.cards if pile[rules.places[card.id]])
    return banks + rolls + draws


def dice_left(rules: Rules, state: State) -> int:
    """The dice not yet kept; after a Tutto, all of them again."""
    return rules.dice_count - len(state.turn.held)


@cache
def all_rolls(count: int, faces: int) -> tuple[Roll, ...]:
    """Every roll of this many dice, once each and sorted."""
    return tuple(map(Roll, combinations_with_replacement(range(1, faces + 1), count)))
