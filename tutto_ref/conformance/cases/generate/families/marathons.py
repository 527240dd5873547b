"""Very long play."""

from collections.abc import Iterator
from functools import partial

from tutto_ref.engine import Card

from ..card_roles import CardRoles
from ..script import MOST_EVENTS, Recipe, Script, require

# More than a byte counts to, with and without a sign.
_CARDS = 130  # in one turn, where the deck allows so many
_TUTTOS = 130
_TURNS = 260
_DECIDING_ROUNDS = 12
_MOST_POINTS = 2**30  # which fit in 32 bits


def marathons(roles: CardRoles) -> Iterator[Recipe]:
    """Turns and games that are longer than a buffer, a counter or a limit on loops may allow for."""
    table = roles.table
    title = "A turn of very many <cards?cards, across a refill|rolls>"
    yield Recipe("turn", title, ["carry", "refill"], table, _long_turn)
    for card in roles.kinds_among(roles.played):
        if card.endless:
            title = f"{_TUTTOS} {{tutto:plural}} under {card.id}"
            yield Recipe(f"tuttos/{card.id}", title, ["endless"], table, partial(_many_tuttos, card))
    yield Recipe("game", f"A game of more than {_TURNS} turns", ["rotation", "refill"], table, _long_game)
    scores = [roles.rules.target - 1] * len(table)
    yield Recipe("tie", f"{_DECIDING_ROUNDS} ties in a row", ["deciding-round-play"], scores, _many_ties)


def _long_turn(script: Script) -> None:
    """The cards that would end it go first. Multipliers come early, while there is little to multiply."""
    roles = script.roles
    require(roles.chaining and sum(script.rules.deck) * 2 < MOST_EVENTS)
    for card in (each for each in roles.cards if each not in roles.chaining):
        for _ in range(card.count):
            script.spend(card)
    for _ in range(_CARDS):
        left = script.left_of(roles.chaining)
        usable = [card for card in left if script.state.turn.points * card.reward.multiply < _MOST_POINTS]
        if not usable:
            break
        script.draw_and_complete(max(usable, key=lambda card: card.reward.multiply))
    script.finish()


def _many_tuttos(card: Card, script: Script) -> None:
    script.draw(card)
    for _ in range(_TUTTOS):
        script.tutto()
    script.finish()


def _long_game(script: Script) -> None:
    for _ in range(_TURNS):
        script.pass_turn()
    script.round([0])


def _many_ties(script: Script) -> None:
    seats = range(len(script.state.scores))
    require(len(seats) > 1)
    script.round(seats)
    for _ in range(_DECIDING_ROUNDS - 1):
        script.round()
    script.round([1])
