"""What a card gives beyond its own rolls: another card in its place, retries, and points that are safe."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from tutto_ref.engine import Bank, Card
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..script import Recipe, Script, Writer, require
from ..ways_to_play_a_card import Way, main_ways


class _Leaving(NamedTuple):
    """A card that is left for another one."""

    card: Card
    how: str  # "passed-over" or "completed"
    clauses: list[str]

    def __str__(self) -> str:
        return f"{self.card.id} is {self.how.replace('-', ' ')}"

    def recipe(self, name: str, rest_of_title: str, scores: list[int], write: Writer) -> Recipe:
        return Recipe(f"{self.card.id}/{self.how}/{name}", f"{self}{rest_of_title}", self.clauses, scores, write)

    def write(self, script: Script) -> None:
        script.draw(self.card)
        if self.how == "completed":
            script.complete()


def second_chances(roles: CardRoles) -> Iterator[Recipe]:
    """Every card after one that is set aside, declined or made safe; and retries piled up, used and left over."""
    for left in _leavings(roles):
        yield from _each_card_after(roles, left)
        for times, used in product((1, 2, 3), range(4) if left.card.retries else [0]):
            title = f" {counted(times, 'time')}, {counted(used, 'retry', 'retries')} used, and none is left over"
            write = partial(_piled_up, left, times, used)
            recipe = left.recipe(f"times-{times}/used-{used}", title, roles.standings, write)
            yield recipe._replace(clauses=left.clauses[::-1])
        if "reward-secure" in left.clauses:
            yield from _safe_points(roles, left)


def _leavings(roles: CardRoles) -> Iterator[_Leaving]:
    for card in roles.kinds:
        retries = ["retries"] if card.retries else []
        if card.skip == "draw":
            yield _Leaving(card, "passed-over", ["skip-draw", *retries])
        elif card.skip == "none" and card.optional:
            yield _Leaving(card, "passed-over", ["optional", *retries])
    for card in roles.kinds_among(roles.going_on):
        gifts = {"reward-secure": card.reward.secure, "retries": card.retries}
        if any(gifts.values()):
            yield _Leaving(card, "completed", [clause for clause in gifts if gifts[clause]])


def _each_card_after(roles: CardRoles, left: _Leaving) -> Iterator[Recipe]:
    befores = [card for card in roles.carriers[:1] + roles.penalisers[:2] if card in roles.chaining]
    for before, following in product([None, *dict.fromkeys(befores)], roles.kinds):
        name = f"after-{before.id}" if before else "first"
        title = f" after {before.id}" if before else ""
        ways = main_ways(roles, following)
        if following.skip == "none":
            ways.append(Way(following, "bank"))
        for way in ways:
            write = partial(_then, before, left, way)
            yield left.recipe(f"{name}/{way.id}", f"{title}, then {way}", roles.standings, write)


def _then(before: Card | None, left: _Leaving, following: Way, script: Script) -> None:
    if before:
        script.draw_and_complete(before)
    left.write(script)
    following.play(script)


def _piled_up(left: _Leaving, times: int, used: int, script: Script) -> None:
    """Afterwards each seat busts, which no retry may save."""
    for _ in range(times):
        left.write(script)
    script.draw_plain()
    require(script.in_turn)
    for _ in range(used):
        script.retry()
    script.finish()
    for _ in script.roles.first_seats:
        script.draw_plain()
        script.lose()


def _safe_points(roles: CardRoles, left: _Leaving) -> Iterator[Recipe]:
    near = [roles.rules.target - 1] * len(roles.table)
    for side, words, scores in (("far", "far from", roles.standings), ("near", "near to", near)):
        for end in ("bank", "bust"):
            title = f" {words} the target, and the turn ends in a {end}"
            yield left.recipe(f"{side}/{end}", title, scores, partial(_secured, left.card, end))


def _secured(card: Card, end: str, script: Script) -> None:
    script.draw_and_complete(card)
    if end == "bank":
        script.attempt(Bank())
    script.end_turn(banking=end == "bank")
    script.round()
