"""What is remembered of a player from turn to turn: busts in a row, and having opened."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from tutto_ref.engine import Bank, Card
from tutto_ref.explore.game import usual_table
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..script import Recipe, Script
from ..ways_to_play_a_card import described, main_ways, play_way

Turn = Callable[[Script], object]


def forfeiting(roles: CardRoles) -> list[Card]:
    return [card for card in roles.busting if card.on_bust == "forfeit"]


def counts(roles: CardRoles) -> Iterator[Recipe]:
    if roles.rules.bust_penalty.points:
        yield from _busts(roles)
    if roles.rules.opening_once and roles.rules.opening:
        yield from _openings(roles)


def _busts(roles: CardRoles) -> Iterator[Recipe]:
    (points, in_a_row), seats = roles.rules.bust_penalty, len(usual_table(roles.rules))
    rich = min(3 * points, roles.rules.target // 2)
    for score, seat in product(sorted({0, points - 1, points, points + 1, rich}), range(min(seats, 2))):
        title = f"Seat {seat}, on {score}, busts {counted(2 * in_a_row + 1, 'time')}"
        write = partial(_own_turns, seat, [_bust] * (2 * in_a_row + 1), Script.pass_turn)
        yield Recipe(f"busts/on-{score}/seat-{seat}", title, ["bust-penalty", "score-floor"], [score] * seats, write)
    for name, others in (("bust", _bust), ("bank", Script.score)):
        write = partial(_own_turns, 0, [_bust] * (in_a_row + 1), others)
        yield Recipe(
            f"busts/others-{name}", f"Seat 0 busts while the others {name}", ["bust-penalty"], [rich] * seats, write
        )
    for card in roles.kinds:
        for way in main_ways(roles, card):
            turns: list[Turn] = [*[_bust] * (in_a_row - 1), partial(play_way, card=card, way=way), *[_bust] * in_a_row]
            title, write = f"Between busts, {described(card, way)}", partial(_own_turns, 0, turns, Script.pass_turn)
            yield Recipe(f"busts/between/{card.id}/{way}", title, ["bust-penalty"], [rich] * seats, write)


def _openings(roles: CardRoles) -> Iterator[Recipe]:
    """A seat opens, or fails to, is knocked back where the rules can do that, and tries to bank a little."""
    table = usual_table(roles.rules)
    firsts: dict[str, tuple[str, Turn]] = {"nothing": ("nothing", lambda script: None)}
    for card in roles.kinds:
        for way in main_ways(roles, card):
            firsts[f"{card.id}/{way}"] = described(card, way), partial(play_way, card=card, way=way)
    for (name, (words, first)), score in product(firsts.items(), (0, 1)):
        title = f"Seat 0, on {score}, has {words}, loses what it can, and tries to bank a little"
        write = partial(_open_and_fall_back, first)
        yield Recipe(f"opened/on-{score}/{name}", title, ["opening-once"], (score, *table[1:]), write)


def bust_in_a_row(script: Script) -> None:
    """Seat 0 busts until that costs."""
    _own_turns(0, [_bust] * script.rules.bust_penalty.in_a_row, Script.pass_turn, script)


def _bust(script: Script) -> None:
    left = script.left_of(forfeiting(script.roles)) or script.left_of(script.roles.cards)
    script.spend(script.pick([card for card in left if card in script.roles.plain] or left))


def _own_turns(seat: int, turns: list[Turn], others: Turn, script: Script) -> None:
    for turn in turns:
        while script.state.player not in (seat, None):
            others(script)
        if not script.state.winners:
            turn(script)


def _open_and_fall_back(first: Turn, script: Script) -> None:
    first(script)
    for _ in range(3 * len(script.state.scores) * script.rules.bust_penalty.in_a_row):
        penalisers = script.left_of(script.roles.penalisers)
        if script.state.scores[0] <= 0:
            break
        if script.state.player and penalisers:
            script.draw(script.pick(penalisers))
            script.complete()
            script.lose() if script.in_turn and script.card.penalty.when == "completion" else script.finish()
        else:
            script.pass_turn() if script.state.player else _bust(script)
    script.pass_to(0)
    script.draw(script.pick(script.left_of(script.roles.scorers)))
    enough = [move for move in script.options.keeps if move.points >= script.rules.min_bank]
    script.move(script.pick(enough[:1]))
    script.attempt(Bank())
    script.finish()
