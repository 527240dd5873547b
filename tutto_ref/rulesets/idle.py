"""Settings that other settings leave with no effect."""

from collections.abc import Iterator
from typing import NamedTuple

from .keys import KeyPath, value_at
from .shipped import Json

_CHAIN = ("turn", "chain")
_BANKS_ANYWAY = "with 'chain: false' the turn banks by itself before then"
_ON_COMPLETION = ("reward", "penalty", "then")  # a card's keys that act when it is complete
_NEED_ANOTHER_CARD = (("reward", "carry"), ("reward", "of"), ("penalty", "lead"))


class Idle(NamedTuple):
    """Why a setting has no effect, in words, and the setting that makes it so."""

    reason: str
    cause: KeyPath


def why_idle(data: Json, path: KeyPath) -> Idle | None:
    """Why no value of this setting could change a game; None if one could. `data` has its defaults."""
    if path[0] != "cards":
        return next(_of_the_game(data, path), None)
    card_path, key = path[:2], path[2:]
    card = value_at(data, card_path)
    if idle := next(_never_reached(card, key), None) or next(_nothing_to_act_on(card, key), None):
        return Idle(idle.reason, (*card_path, *idle.cause))
    if key == ("reward", "secure") and not data["turn"]["chain"]:
        return Idle("completing the card banks anyway", _CHAIN)
    if key == ("then",) and not data["turn"]["chain"]:
        return Idle(_BANKS_ANYWAY, _CHAIN)
    if key in _NEED_ANOTHER_CARD and not data["turn"]["chain"]:
        return Idle("a turn has only one card", _CHAIN)
    return None


def _of_the_game(data: Json, path: KeyPath) -> Iterator[Idle]:
    turn, cards = data["turn"], data["cards"].values()
    bust_costs = turn["bust_penalty"]["points"]
    if path == ("turn", "bank_after_draw") and not turn["chain"]:
        yield Idle(_BANKS_ANYWAY, _CHAIN)
    if path == ("turn", "must_roll_on") and not turn["chain"]:
        yield Idle(_BANKS_ANYWAY, _CHAIN)
    if path == ("turn", "must_roll_on") and all(card["then"] != "choose" for card in cards if card["skip"] == "none"):
        yield Idle("'then' says already how the turn goes on", ("cards",))
    if path == ("turn", "opening_once") and not turn["opening"]:
        yield Idle("no amount is needed to open", ("turn", "opening"))
    if path[:2] == ("turn", "bust_penalty"):
        if path[-1] != "points" and not bust_costs:
            yield Idle("the penalty is 0", ("turn", "bust_penalty", "points"))
        if all(card["on_bust"] == "bank" for card in cards if card["skip"] == "none"):
            yield Idle("every bust pays, and so does not count", ("cards",))
    if path == ("game", "tie") and data["game"]["ending"] == "at_once":
        yield Idle("a game that ends at once has no tie", ("game", "ending"))
    if path == ("game", "negative_scores") and not bust_costs and not any(card["penalty"]["points"] for card in cards):
        yield Idle("nothing takes points off a score", ("cards",))


def _never_reached(card: Json, key: KeyPath) -> Iterator[Idle]:
    """Play under the card never gets as far as this key. The key and the causes are paths within the card."""
    if key[0] in ("count", "skip"):
        return
    if card["skip"] in ("forfeit", "bank"):
        yield Idle("the card ends the turn unrolled", ("skip",))
    if card["skip"] == "draw" and key != ("retries",):
        yield Idle("the card is set aside unrolled", ("skip",))
    if card["endless"] and key[0] in (*_ON_COMPLETION, "tuttos"):
        yield Idle("an endless card is never complete", ("endless",))
    if card["reward"]["win"] and key[0] in _ON_COMPLETION and key != ("reward", "win"):
        yield Idle("completing the card wins the game", ("reward", "win"))


def _nothing_to_act_on(card: Json, key: KeyPath) -> Iterator[Idle]:
    """Another key of the card takes away what this one would change."""
    reward, penalty = card["reward"], card["penalty"]
    if key == ("dice_score",) and "collect" in card:
        yield Idle("collected dice never add points", ("collect",))
    if key == ("reward", "of") and reward["multiply"] == 1:
        yield Idle("nothing is multiplied", ("reward", "multiply"))
    if key == ("reward", "of") and reward["carry"] == "drop":
        yield Idle("the carry is dropped first", ("reward", "carry"))
    if key == ("reward", "secure") and card["then"] == "bank":
        yield Idle("completing the card banks anyway", ("then",))
    if key[0] == "penalty" and key[-1] not in ("penalty", "points") and not penalty["points"]:
        yield Idle("the penalty is 0", ("penalty", "points"))
    if key == ("penalty", "lead") and penalty["who"] == "others":
        yield Idle("all the others pay", ("penalty", "who"))
