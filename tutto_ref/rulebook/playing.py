"""Playing toward a goal, for an example: the search picks likely dice, and the `best` bot makes the choices."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice, product
from random import Random
from typing import TypeVar

from tutto_ref.analysis.bots import make_bot
from tutto_ref.engine import Bank, Card, Dice, Draw, Event, Keep, Refusal, Roll
from tutto_ref.explore.game import Game
from tutto_ref.explore.rolls import held_after, occasion_in
from tutto_ref.explore.search import CutShort, search

from .luck import likely_rolls

_Found = TypeVar("_Found")
Goal = Callable[[Game], object]

_MOST_CARDS = 4  # to try for one goal: what they cannot show, the others hardly will
_MOST_MOVES = 16  # under one card; a longer example teaches nothing
_MANY_TUTTOS = 4  # so many fit into those moves only at one roll each
_MOST_GAMES = 1500  # in one search, so that a goal that cannot be reached costs little time
_LAST_RESORT = 10  # a cost, in the units of a roll's rarity: more than any ordinary roll has
_HEAD_START = 100  # for each Tutto, so that the search goes on from it instead of looking for others

_bot = lru_cache(4)(make_bot)


class NoExample(Exception):
    """What is to be shown does not happen under these rules, or not within a few rolls."""


def require(condition: object) -> None:
    """Gives up the example unless the condition holds."""
    if not condition:
        raise NoExample


def if_possible(make: Callable[..., _Found], *arguments: object) -> _Found | None:
    """What `make` gives for these arguments, or None if it gives up or makes a move that is refused."""
    try:
        return make(*arguments)
    except (NoExample, Refusal):
        return None


def play(game: Game, cards: Iterable[Card], *goals: Goal) -> Game:
    """Draws one of the cards and plays it until a goal holds. Earlier goals are preferred, and then earlier cards."""
    for goal, drawn in product(goals, islice(_draws(game, cards), _MOST_CARDS)):
        if found := _reaching(goal, drawn):
            return found
    raise NoExample


def draw(game: Game, cards: Iterable[Card]) -> Game:
    """Draws the first of these cards that the pile still has."""
    for drawn in _draws(game, cards):
        return drawn
    raise NoExample


def _draws(game: Game, cards: Iterable[Card]) -> Iterator[Game]:
    attempts = (game.attempt(Draw(card.id)) for card in cards)
    return (drawn for drawn in attempts if not drawn.refusal)


def best_move(game: Game) -> Event | None:
    """What the bot does now. None means that it rolls or draws again."""
    return _bot(game.rules, "best")(game.state, Random(0))


def settled(game: Game) -> Game:
    """After banking, if that is allowed, and is the best play or makes a waiting penalty due."""
    hand = game.state.turn.hand
    banked = game.attempt(Bank())
    if hand and not banked.refusal and (hand.debts or best_move(game) == Bank()):
        return banked
    return game


def _reaching(goal: Goal, drawn: Game) -> Game | None:
    puzzling = None
    with suppress(CutShort):
        for game in filter(goal, search(drawn, _next_moves, _likeness, partial(_cost, drawn), _MOST_GAMES)):
            if not _is_puzzling(game):
                return game
            puzzling = puzzling or game
    return puzzling


def _next_moves(game: Game) -> Iterator[Game]:
    """A roll and its keep are two steps, so that the bot is asked only about rolls that the search follows."""
    phase = game.state.turn.phase
    if not game.card or game.state.winners:
        return
    if phase == "rolled":
        # The best way to collect takes few dice at a time, for a gain too small to teach.
        yield game.then(Keep(max(game.keeps, key=len)) if game.card.collect else best_move(game))
    elif phase in ("kept", "complete") and best_move(game) == Bank():
        yield game.then(Bank())
    elif phase != "complete":
        for dice in _rolls(game):
            yield game.then(Roll(dice))


def _rolls(game: Game) -> dict[Dice, int]:
    _, hand, _, _, _, tuttos = game.state.turn
    assert hand
    seed = f"{hand.chained} {tuttos} {hand.retries}"  # the same dice must not fall again after a Tutto or a retry
    return likely_rolls(game.rules, hand.card, occasion_in(game.rules, game.state.turn), seed)


def _is_puzzling(game: Game) -> bool:
    """A reader stumbles over a keep that leaves scoring dice, even where it is best."""
    return isinstance(game.move, Keep) and len(game.move.dice) < max(map(len, game.previous.keeps))


def _likeness(game: Game) -> object:
    turn = game.state.turn
    return game.card and (turn._replace(held=held_after(game.card, (), turn.held)), _is_puzzling(game))


def _cost(drawn: Game, game: Game) -> int | None:
    """Likely rolls and evident keeps come first, and few of them: the fewer, the more Tuttos the card takes."""
    moves = game.length - drawn.length
    turn = game.state.turn
    if not game.card or moves > _MOST_MOVES:
        return None
    cost = moves * game.card.tuttos - turn.tuttos * _HEAD_START
    if turn.rolled:
        cost += _rolls(game.previous)[game.move.dice]
    is_tutto_in_one_roll = not turn.held and turn.rolled in game.keeps
    looks_staged = is_tutto_in_one_roll and game.card.tuttos < _MANY_TUTTOS
    return cost + _LAST_RESORT if looks_staged or _is_puzzling(game) else cost
