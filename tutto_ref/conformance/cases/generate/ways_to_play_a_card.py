"""The ways to play a card to its end. A way's name is the list of what happens, such as `keep-keep-bust`."""

from collections.abc import Callable

from tutto_ref.engine import Bank, Card

from .card_roles import CardRoles
from .script import Script

_ACTIONS: dict[str, tuple[str, Callable[[Script], object]]] = {
    "keep": ("a keep", Script.keep),
    "bust": ("a bust", Script.lose),
    "bank": ("an attempt to bank", lambda script: script.attempt(Bank())),
    "tutto": ("a Tutto", Script.tutto),
    "complete": ("completed at once", Script.complete),
    "build": ("completed over several rolls", lambda script: script.complete(slowly=True)),
    "skip": ("no roll", lambda script: None),
    "next": ("another card", Script.draw_plain),
}
_WITH_ANOTHER_CARD = ("next-keep-bust", "next-keep-bank", "next-complete")
# The effects that set one way to play a card apart from another, the most particular first.
_TELLING_CLAUSES = (
    "skip-draw", "optional", "retries", "reward-secure",
    "reward-win", "penalty", "penalty-if-behind", "penalty-others", "penalty-when", "reward-multiply", "reward-carry",
    "reward-add", "tutto", "endless", "tuttos", "bust-banks", "bust", "skip", "bank-before-draw", "bank-or-roll",
    "then", "chain", "collect",
)  # fmt: skip


def _unrolled_ways(card: Card) -> list[str]:
    return list(_WITH_ANOTHER_CARD) if card.skip == "draw" else ["skip"]


def main_ways(roles: CardRoles, card: Card) -> list[str]:
    """To lose it, to leave it early, and to see it through."""
    if card.skip != "none":
        return _unrolled_ways(card)
    return ["keep-bust", "keep-bank", "complete" if card in roles.completable else "tutto-keep-bust"]


def all_ways(roles: CardRoles, card: Card) -> list[str]:
    if card.skip != "none":
        return _unrolled_ways(card)
    ways = ["bust", "bank", "keep-bust", "keep-bank", "keep-keep-bust", "keep-keep-bank", "keep-keep-keep-bank"]
    if card in roles.completable:
        ways += ["complete", "build", "complete-bank", "complete-bust", "build-bust"]
    for tuttos in (1, 2, 3, 5):
        if card.endless or tuttos < card.tuttos:
            ways += ["tutto-" * tuttos + rest for rest in ("bust", "bank", "keep-bust", "keep-bank")]
    return ways + (list(_WITH_ANOTHER_CARD) if card.optional else [])


def untidy_ways(roles: CardRoles, card: Card) -> list[str]:
    """Ways that end a turn with something left over to leak: held dice, Tuttos, a carry, a penalty."""
    if card.skip != "none":
        return _unrolled_ways(card)
    if card.endless or card.tuttos > 1:
        return ["keep-bust", "tutto-keep-bust"]
    return ["keep-bust", "complete", "complete-bust" if card in roles.chaining else "keep-bank"]


def play_way(script: Script, card: Card, way: str, carries: int = 0) -> list[str]:
    """A whole turn: `carries` other cards are completed first. Returns the clauses that the way met, the main first."""
    for _ in range(carries):
        script.carry(sparing=card)
    refusals, effects = len(script.refusals), len(script.effects)
    script.draw(card)
    for action in way.split("-"):
        _ACTIONS[action][1](script)
    met = {effect.clause for effect in script.effects[effects:]}
    clauses = [each.clause for each in script.refusals[refusals:]] + [each for each in _TELLING_CLAUSES if each in met]
    script.finish()
    return list(dict.fromkeys(clauses))


def described(card: Card, way: str) -> str:
    return f"{card.id} ({', '.join(_ACTIONS[action][0] for action in way.split('-'))})"
