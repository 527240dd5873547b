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
}


def main_ways(roles: CardRoles, card: Card) -> list[str]:
    """To lose it, to leave it early, and to see it through."""
    if card.skip != "none":
        return ["skip"]
    return ["keep-bust", "keep-bank", "complete" if card in roles.completable else "tutto-keep-bust"]


def all_ways(roles: CardRoles, card: Card) -> list[str]:
    if card.skip != "none":
        return ["skip"]
    ways = ["bust", "bank", "keep-bust", "keep-bank", "keep-keep-bust", "keep-keep-bank", "keep-keep-keep-bank"]
    if card in roles.completable:
        ways += ["complete", "build", "complete-bank", "complete-bust", "build-bust"]
    for tuttos in (1, 2, 3, 5):
        if card.endless or tuttos < card.tuttos:
            ways += ["tutto-" * tuttos + rest for rest in ("bust", "bank", "keep-bust", "keep-bank")]
    return ways


def untidy_ways(roles: CardRoles, card: Card) -> list[str]:
    """Ways that end a turn with something left over to leak: held dice, Tuttos, a carry, a penalty."""
    if card.skip != "none":
        return ["skip"]
    if card.endless or card.tuttos > 1:
        return ["keep-bust", "tutto-keep-bust"]
    return ["keep-bust", "complete", "complete-bust" if card in roles.chaining else "keep-bank"]


def play_way(script: Script, card: Card, way: str, carries: int = 0) -> None:
    """A whole turn: `carries` other cards are completed first."""
    for _ in range(carries):
        script.carry(sparing=card)
    script.draw(card)
    for action in way.split("-"):
        _ACTIONS[action][1](script)
    script.finish()


def described(card: Card, way: str) -> str:
    return f"{card.id} ({', '.join(_ACTIONS[action][0] for action in way.split('-'))})"


def clauses_of(card: Card, way: str) -> list[str]:
    if card.skip != "none":
        return ["skip"]
    actions = way.split("-")
    completes = "complete" in actions or "build" in actions
    touched = {
        "reward-win": completes and card.reward.win,
        "penalty": completes and card.penalty.points,
        "reward-multiply": completes and card.reward.multiply > 1,
        "reward-add": completes and card.reward.add,
        "tutto": completes,
        "endless" if card.endless else "tuttos": "tutto" in actions,
        "bust-banks" if card.on_bust == "bank" else "bust": "bust" in actions,
        "bank-or-roll" if card.may_bank else "may-bank": "bank" in actions,
        "collect": card.collect,
    }
    return [clause for clause, applies in touched.items() if applies]
