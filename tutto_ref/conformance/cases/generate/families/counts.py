"""What is remembered of a player from turn to turn."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from tutto_ref.engine import Bank
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..script import Recipe, Script, Writer
from ..ways_to_play_a_card import Way, ways_of_each_kind


def counts(roles: CardRoles) -> Iterator[Recipe]:
    """Busts in a row, with every kind of turn between; and a seat that has opened and falls back."""
    if roles.rules.bust_penalty.points:
        yield from _busts(roles)
    if roles.rules.opening_once and roles.rules.opening:
        yield from _openings(roles)


def _busts(roles: CardRoles) -> Iterator[Recipe]:
    points, in_a_row = roles.rules.bust_penalty
    seats = len(roles.table)
    rich = min(3 * points, roles.rules.target // 2)
    for score, seat in product(sorted({0, points - 1, points, points + 1, rich}), roles.first_seats):
        title = f"Seat {seat}, on {score}, busts {counted(2 * in_a_row + 1, 'time')}"
        write = partial(_own_turns, seat, [_bust] * (2 * in_a_row + 1), Script.pass_turn)
        yield Recipe(f"busts/on-{score}/seat-{seat}", title, ["bust-penalty", "score-floor"], [score] * seats, write)
    for name, others in (("bust", _bust), ("bank", Script.score)):
        title = f"Seat 0 busts while the others {name}"
        write = partial(_own_turns, 0, [_bust] * (in_a_row + 1), others)
        yield Recipe(f"busts/others-{name}", title, ["bust-penalty"], [rich] * seats, write)
    busts: list[Writer] = [_bust] * in_a_row
    for way in ways_of_each_kind(roles):
        write = partial(_own_turns, 0, [*busts[1:], way.play, *busts], Script.pass_turn)
        yield Recipe(f"busts/between/{way.id}", f"Between busts, {way}", ["bust-penalty"], [rich] * seats, write)


def bust_in_a_row(script: Script) -> None:
    """Seat 0 busts until that costs."""
    _own_turns(0, [_bust] * script.rules.bust_penalty.in_a_row, Script.pass_turn, script)


def _bust(script: Script) -> None:
    roles = script.roles
    forfeiting = [card for card in roles.busting if card.on_bust == "forfeit"]
    left = script.left_of(forfeiting) or script.left_of(roles.cards)
    script.spend(script.pick([card for card in left if card in roles.plain] or left))


def _own_turns(seat: int, turns: Sequence[Writer], others: Writer, script: Script) -> None:
    for turn in turns:
        while script.state.player not in (seat, None):
            others(script)
        if not script.state.winners:
            turn(script)


def _openings(roles: CardRoles) -> Iterator[Recipe]:
    """A seat opens, or fails to, is knocked back where the rules can do that, and tries to bank a little."""
    for way, score in product([None, *ways_of_each_kind(roles)], (0, 1)):
        name = f"opened/on-{score}/{way.id if way else 'nothing'}"
        title = f"Seat 0, on {score}, has {way or 'nothing'}, loses what it can, and tries to bank a little"
        yield Recipe(name, title, ["opening-once"], (score, *roles.table[1:]), partial(_open_and_fall_back, way))


def _open_and_fall_back(first: Way | None, script: Script) -> None:
    if first:
        first.play(script)
    for _ in range(3 * len(script.state.scores) * script.rules.bust_penalty.in_a_row):
        if script.state.scores[0] > 0:
            _turn_that_costs_seat_0(script)
    script.pass_to(0)
    script.draw(script.pick(script.left_of(script.roles.scorers)))
    enough = [move for move in script.options.keeps if move.points >= script.rules.min_bank]
    script.roll_and_keep(script.pick(enough[:1]))
    script.attempt(Bank())
    script.finish()


def _turn_that_costs_seat_0(script: Script) -> None:
    if not script.state.player:
        _bust(script)
    elif penalisers := script.left_of(script.roles.penalisers):
        penaliser = script.pick(penalisers)
        script.draw_and_complete(penaliser)
        script.end_turn(banking=penaliser.penalty.when == "bank")
    else:
        script.pass_turn()
