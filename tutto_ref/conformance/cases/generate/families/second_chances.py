"""What a card gives beyond its own rolls: another card in its place, retries, and points that are safe."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from tutto_ref.engine import Bank, Card
from tutto_ref.explore.possible import lets_turn_go_on
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..script import Recipe, Script, require
from ..ways_to_play_a_card import described, main_ways, play_way


def givers(roles: CardRoles) -> list[tuple[Card, str]]:
    """Each card that can be left for another with something to show for it, and how."""
    going_on = [card for card in roles.kinds if lets_turn_go_on(roles.rules, card)]
    found = [(card, "passed-over") for card in roles.passed_over if card in roles.kinds]
    return found + [(card, "completed") for card in going_on if card.retries or card.reward.secure]


def second_chances(roles: CardRoles) -> Iterator[Recipe]:
    table = roles.standings
    for card, how in givers(roles):
        own = ["reward-secure"] * card.reward.secure if how == "completed" else [_clause_of(card)]
        clauses, name, left = (
            [*own, *["retries"] * bool(card.retries)],
            f"{card.id}/{how}",
            f"{card.id} is {how.replace('-', ' ')}",
        )
        befores = [None, *roles.carriers[:1], *(each for each in roles.penalisers[:2] if each in roles.chaining)]
        for before, following in product(dict.fromkeys(befores), roles.kinds):
            start, after = (f"{name}/after-{before.id}", f" after {before.id}") if before else (f"{name}/first", "")
            for way in dict.fromkeys([*main_ways(roles, following), *["bank"] * (following.skip == "none")]):
                title, write = (
                    f"{left}{after}, then {described(following, way)}",
                    partial(_then, before, card, how, following, way),
                )
                yield Recipe(f"{start}/{following.id}/{way}", title, clauses, table, write)
        for times, used in product((1, 2, 3), range(4) if card.retries else [0]):
            title = f"{left} {counted(times, 'time')}, {counted(used, 'retry', 'retries')} used, and none is left over"
            write = partial(_piled_up, card, how, times, used)
            yield Recipe(f"{name}/times-{times}/used-{used}", title, clauses[::-1], table, write)
        if how == "completed" and card.reward.secure:
            for side, scores in (("far", table), ("near", [roles.rules.target - 1] * len(table))):
                for end in ("bank", "bust"):
                    title = (
                        f"{left} {side} {'from' if side == 'far' else 'to'} the target, and the turn ends in a {end}"
                    )
                    yield Recipe(f"{name}/{side}/{end}", title, clauses, scores, partial(_secured, card, end))


def _clause_of(card: Card) -> str:
    return "skip-draw" if card.skip == "draw" else "optional"


def _leave(card: Card, how: str, script: Script) -> None:
    script.draw(card)
    if how == "completed":
        script.complete()


def _then(before: Card | None, card: Card, how: str, following: Card, way: str, script: Script) -> None:
    if before:
        _leave(before, "completed", script)
    _leave(card, how, script)
    play_way(script, following, way)


def _piled_up(card: Card, how: str, times: int, used: int, script: Script) -> None:
    """Then each seat busts, which no retry may save."""
    for _ in range(times):
        _leave(card, how, script)
    script.draw_plain()
    require(script.in_turn)
    for _ in range(used):
        script.retry()
    script.finish()
    for _ in script.state.scores[:2]:
        script.draw_plain()
        script.lose()


def _secured(card: Card, end: str, script: Script) -> None:
    _leave(card, "completed", script)
    if end == "bank":
        script.attempt(Bank())
    script.finish() if end == "bank" else script.lose()
    script.round()
