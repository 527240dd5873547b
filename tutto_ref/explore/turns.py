"""Searching one turn: every kind of step that it can have, and the most that it can be worth.

Two turns are alike if they agree in all but amounts, names and faces. So a search meets only a few hundred.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from tutto_ref.engine import Bank, Card, Dice, Draw, Keep, Roll, Rules
from tutto_ref.engine.effects import Banked, Secured
from tutto_ref.engine.legality import ROLLING, why_not_bank, why_not_draw
from tutto_ref.engine.rules import BustPenalty, Collect, Combination
from tutto_ref.engine.scoring import Keeps
from tutto_ref.engine.turn import pile_to_draw_from

from .amounts import least_to_bank
from .deck import cards_in_deck
from .game import Game
from .rolls import Occasion, occasion_in, once_for_the_dice, roll_kinds
from .search import CutShort, search

OUT_OF_REACH = 10**100  # as a target or a least amount
_SEVERAL = 3  # Tuttos: a card that takes more behaves no differently
_PLENTY = 10**6  # copies of a card, so that no search uses them up
_CAP = 2000  # turns met while points pile up: a few tenths of a second


class _Throw(NamedTuple):
    roll: Dice
    keep: Dice  # none for a bust or a win
    points: int


def next_steps(game: Game) -> Iterator[Game]:
    """The game after a bank, after each card, and after one roll with its keep for each way in which it can go on."""
    rules, state = game.rules, game.state
    if not why_not_bank(rules, state):
        yield game.then(Bank())
    if not why_not_draw(state.turn):
        for card, copies in zip(rules.cards, pile_to_draw_from(rules, state.pile), strict=True):
            if copies:
                yield game.then(Draw(card.id))
    if game.card and state.turn.phase in ROLLING:
        for throw in _throws(rules, game.card, occasion_in(rules, state.turn)):
            rolled = game.then(Roll(throw.roll))
            yield rolled.then(Keep(throw.keep)) if throw.keep else rolled


@once_for_the_dice
def _throws(rules: Rules, card: Card, occasion: Occasion) -> list[_Throw]:
    """A bust, a win, and the richest keep of each size: that leaves scoring dice or not, and is to confirm or not."""
    richest: dict[Hashable, _Throw] = {}
    for roll, keeps, _, to_confirm, wins in roll_kinds(rules, card, occasion):
        if not keeps:
            richest["win" if wins else "bust"] = _Throw(roll, (), 0)
        most_that_score = 0 if card.collect else max(map(len, keeps), default=0)
        for dice, points in (_fewest_or_all(roll, keeps) if card.collect else keeps).items():
            way = _shape(card.collect, occasion.held + dice), len(dice) < most_that_score, dice in to_confirm
            if way not in richest or points > richest[way].points:
                richest[way] = _Throw(roll, dice, points)
    return list(richest.values())


def _fewest_or_all(roll: Dice, keeps: Keeps) -> Keeps:
    """Whatever else a card collects in one keep, it can also collect in several."""
    sizes = min(map(len, keeps), default=0), len(roll)
    return {dice: points for dice, points in keeps.items() if len(dice) in sizes}


@lru_cache(1 << 12)
def _shape(collect: Collect | None, held: Dice) -> Hashable:
    """Dice that are held, apart from their faces. Only a card that collects cares which are equal, or asked for."""
    if collect:
        return tuple(sorted((held.count(face), collect.faces.count(face)) for face in set(held)))
    return len(held)


def stage(game: Game) -> Hashable:
    """Where the turn stands, apart from amounts and faces. All else in it counts exactly. None between turns."""
    turn = game.state.turn
    hand = turn.hand
    if hand is None:
        return None
    some_hand = hand._replace(carry=min(hand.carry, 1), debts=(), retries=min(hand.retries, 1))
    some_turn = turn._replace(
        hand=some_hand, points=min(turn.points, 1), held=(), tuttos=min(turn.tuttos, hand.card.tuttos)
    )
    return some_turn, bool(hand.debts), _shape(hand.card.collect, turn.held), why_not_bank(game.rules, game.state)


def steps_of_a_turn(start: Game) -> Iterator[Game]:
    """Every kind of step in the turn that starts here, each at the end of the shortest game that has it."""
    return search(start, next_steps, stage, lambda game: game.length if game.card else None)


def behind_at_the_start(rules: Rules) -> Game:
    """Seat 0 is to open its score, and a rival leads if there can be one. No card is scarce, and the target is far."""
    seats = min(rules.max_players, 2)
    cards = tuple(replace(card, count=_PLENTY) for card in cards_in_deck(rules))
    endless = replace(rules, cards=cards, min_players=seats, max_players=seats, target=OUT_OF_REACH)
    return Game.start(endless, range(seats))


def kind_of_card(card: Card) -> Card:
    """The same for cards that differ only in their names and amounts."""
    return replace(
        card,
        id="",
        count=1,
        tuttos=min(card.tuttos, _SEVERAL),
        retries=min(card.retries, 1),
        reward=card.reward._replace(add=min(card.reward.add, 1), multiply=min(card.reward.multiply, 2)),
        penalty=card.penalty._replace(points=min(card.penalty.points, 1)),
    )


def without_amounts(rules: Rules) -> Rules:
    """With one card of each kind, no least amount to bank, and a bust penalty that is paid at once."""
    ids = {kind_of_card(card): card.id for card in reversed(rules.cards) if card.count}
    cards = tuple(replace(kind, id=card_id) for kind, card_id in ids.items())
    bust_penalty = BustPenalty(min(rules.bust_penalty.points, 1), 1)
    return replace(rules, cards=cards, min_bank=0, opening=0, bust_penalty=bust_penalty)


def with_one_die(rules: Rules) -> Rules:
    """Rules under which any card can make a Tutto. They show what follows one, and are much quicker to search."""
    cards = tuple(replace(card, collect=None) for card in rules.cards)
    return replace(
        rules,
        dice_count=1,
        faces=2,
        scoring=frozenset([Combination((1,), (), 1, "any_roll", False, "play")]),
        cards=cards,
    )


@lru_cache(16)
def most_at_risk(rules: Rules) -> float:
    """The most points that a turn can hold. Once that is enough to bank, or may be, it counts as infinite."""
    enough = least_to_bank(rules, opening=True)
    best: dict[Hashable, int] = {}

    def shortfall(game: Game) -> int | None:
        """The richest turn goes first, and one that is no richer than another at its stage can lead to no more."""
        turn = game.state.turn
        if turn.hand is None or best.get(key := (stage(game), turn.hand.carry), -1) >= turn.points:
            return None
        best[key] = turn.points
        return enough - turn.points

    most = 0
    try:
        for game in search(behind_at_the_start(rules), next_steps, lambda game: game.state.turn, shortfall, _CAP):
            credited = game.last(Banked) or game.last(Secured)
            most = max(most, credited.points if credited else game.state.turn.points)
            if most >= enough:
                return inf
    except CutShort:
        return inf
    return most
