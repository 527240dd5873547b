"""Least amounts to bank."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from tutto_ref.engine import Bank, Card

from ..card_roles import CardRoles
from ..found_play import SIDES, turn_near
from ..script import Forbidden, Recipe, Script
from .counts import bust_in_a_row


def amounts(roles: CardRoles) -> Iterator[Recipe]:
    """A bank just under, on and just over each least amount, from scores on each side of what counts."""
    rules = roles.rules
    for least in sorted({rules.min_bank, rules.opening} - {0}):
        clauses = ["min-bank" if least == rules.min_bank else "opening"]
        yield from _from_the_start(roles, least, clauses)
        yield from _after_a_loss(roles, least, clauses)
    if rules.bank_after_draw:
        for first, second in product(roles.kinds_among(roles.chaining), roles.kinds):
            title = f"An attempt to bank on seeing {second.id} after {first.id}"
            write = partial(_bank_after_draw, first, second)
            yield Recipe(f"after-draw/{first.id}/{second.id}", title, ["bank-before-draw"], roles.standings, write)


def _from_the_start(roles: CardRoles, least: int, clauses: list[str]) -> Iterator[Recipe]:
    for side in SIDES:
        for score, seat in product(sorted({0, 1, least - 1, least, least + 1}), roles.first_seats):
            scores = [0 if score else 1 for _ in roles.table]  # so that another seat's score is never taken for its own
            scores[seat] = score
            title = f"Seat {seat}, on {score}, tries to bank just {side} {least}"
            write = partial(_bank_near, least, side, seat)
            yield Recipe(f"{least}/{side}/seat-{seat}-on-{score}", title, clauses, scores, write)
        title = f"Seat 0 tries to bank just {side} {least}, and in its next turn just under"
        yield Recipe(f"{least}/{side}/then-under", title, clauses, roles.table, partial(_bank_twice, least, side))


def _after_a_loss(roles: CardRoles, least: int, clauses: list[str]) -> Iterator[Recipe]:
    """The loss leaves a score just under, on and just over 0."""
    for card in roles.penalisers[:2]:
        loss = card.penalty.points
        for score in sorted({1, loss - 1, loss, loss + 1}):
            title = f"After a penalty on {score}, an attempt to bank just under {least}"
            write = partial(_bank_after_penalty, card, least)
            yield Recipe(f"{least}/after-{card.id}/{score}", title, clauses, (0, score, *roles.table[2:]), write)
    if loss := roles.rules.bust_penalty.points:
        for score in sorted({1, loss - 1, loss, loss + 1}):
            title = f"After the bust penalty on {score}, an attempt to bank just under {least}"
            write = partial(_bank_after_busts, least)
            yield Recipe(f"{least}/bust-penalty/{score}", title, clauses, (score, *roles.table[1:]), write)


def _bank_near(least: int, side: str, seat: int, script: Script) -> None:
    script.pass_to(seat)
    events = turn_near(script.roles, script.state.pile, least, side)
    if events is None:
        raise Forbidden
    for event in events:
        script.play(event)
    script.attempt(Bank())
    script.finish()


def _bank_twice(least: int, side: str, script: Script) -> None:
    _bank_near(least, side, 0, script)
    _bank_near(least, "under", 0, script)


def _bank_after_penalty(penaliser: Card, least: int, script: Script) -> None:
    script.draw_and_complete(penaliser)
    script.finish()
    _bank_near(least, "under", 1, script)


def _bank_after_busts(least: int, script: Script) -> None:
    bust_in_a_row(script)
    _bank_near(least, "under", 0, script)


def _bank_after_draw(first: Card, second: Card, script: Script) -> None:
    script.draw_and_complete(first)
    script.draw(second)
    if script.in_turn:
        script.attempt(Bank())
    script.finish()
