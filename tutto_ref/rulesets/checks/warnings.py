"""Warnings: a ruleset that can be played, but probably not as its author expects."""

from collections.abc import Iterator

from tutto_ref.explore.dice_odds import carry_growth
from tutto_ref.explore.possible import passes_carry_on
from tutto_ref.faults import listed, quoted

from ..keys import KeyPath, is_default, settings, value_at
from ..ruleset import Ruleset
from ..shipped import Json
from .contradictions import Problem, problem
from .schema_errors import subject
from .scoring_table import scoring_warnings


def warnings_about(ruleset: Ruleset) -> Iterator[Problem]:
    yield from _idle_settings(ruleset.data)
    yield from _odd_cards(ruleset)
    yield from _endless_retries(ruleset)
    yield from scoring_warnings(ruleset)
    yield from _unbounded_points(ruleset)


def why_idle(data: Json, path: KeyPath) -> tuple[str, KeyPath] | None:
    """Why no value of this setting could change a game, and the setting that makes it so."""
    if path[0] == "cards":
        return _why_idle_on_card(data, path[:2], path[2:])
    turn, cards, of_busts = data["turn"], data["cards"].values(), path[:2] == ("turn", "bust_penalty")
    if path == ("turn", "bank_after_draw") and not turn["chain"]:
        return "a turn has only one card", ("turn", "chain")
    if path == ("turn", "opening_once") and not turn["opening"]:
        return "no amount is needed to open", ("turn", "opening")
    if of_busts and path[-1] != "points" and not turn["bust_penalty"]["points"]:
        return "the penalty is 0", ("turn", "bust_penalty", "points")
    if of_busts and all(card["on_bust"] == "bank" for card in cards if card["skip"] == "none"):
        return "every bust pays, and so does not count", ("cards",)
    if path == ("game", "tie") and data["game"]["ending"] == "at_once":
        return "a game that ends at once has no tie", ("game", "ending")
    if path == ("game", "negative_scores") and not turn["bust_penalty"]["points"]:
        return None if any(card["penalty"]["points"] for card in cards) else ("no card has a penalty", ("cards",))
    return None


def _why_idle_on_card(data: Json, card_path: KeyPath, key: KeyPath) -> tuple[str, KeyPath] | None:
    card = value_at(data, card_path)
    reward, penalty = card["reward"], card["penalty"]
    of_play, on_completion = key[0] not in ("count", "skip"), key[0] in ("reward", "penalty", "then")
    reasons: list[tuple[bool, str, KeyPath]] = [
        (card["skip"] in ("forfeit", "bank") and of_play, "the card ends the turn unrolled", ("skip",)),
        (card["skip"] == "draw" and of_play and key != ("retries",), "the card is set aside unrolled", ("skip",)),
        (card["endless"] and (on_completion or key == ("tuttos",)), "an endless card is never complete", ("endless",)),
        (reward["win"] and on_completion and key[-1] != "win", "completing the card wins the game", ("reward", "win")),
        ("collect" in card and key == ("dice_score",), "collected dice never add points", ("collect",)),
        (key == ("reward", "of") and reward["multiply"] == 1, "nothing is multiplied", ("reward", "multiply")),
        (key == ("reward", "of") and reward["carry"] == "drop", "the carry is dropped first", ("reward", "carry")),
        (
            key[0] == "penalty" != key[-1] != "points" and not penalty["points"],
            "the penalty is 0",
            ("penalty", "points"),
        ),
        (key == ("reward", "secure") and card["then"] == "bank", "completing the card banks anyway", ("then",)),
        (key == ("penalty", "lead") and penalty["who"] == "others", "all the others pay", ("penalty", "who")),
    ]
    for holds, reason, cause in reasons:
        if holds:
            return reason, (*card_path, *cause)
    if key == ("reward", "secure") and not data["turn"]["chain"]:
        return "completing the card banks anyway", ("turn", "chain")
    if key in (("then",), ("reward", "carry"), ("reward", "of"), ("penalty", "lead")) and not data["turn"]["chain"]:
        return "a turn has only one card", ("turn", "chain")
    return None


def _idle_settings(data: Json) -> Iterator[Problem]:
    for path, value in settings(data).items():
        if not is_default(path, value) and (idle := why_idle(data, path)):
            yield problem(f"{subject(path)} has no effect: {idle[0]}.", path, idle[1])
    if 0 < data["turn"]["opening"] <= data["turn"]["min_bank"]:
        yield problem("'opening' has no effect: 'min_bank' asks as much.", ("turn", "opening"), ("turn", "min_bank"))


def _odd_cards(ruleset: Ruleset) -> Iterator[Problem]:
    named: dict[str, str] = {}
    for card in (each for each in ruleset.rules.cards if each.count):
        path = ("cards", card.id)
        if (twin := named.setdefault(name := ruleset.card_name(card.id), card.id)) != card.id:
            yield problem(
                f"the card '{twin}' is called {quoted(name)} too. To change that card, write '{twin}:'.",
                (*path, "name"),
            )
        if card.endless and card.skip == "none" and not card.may_bank and card.on_bust == "forfeit":
            causes = ((*path, key) for key in ("on_bust", "may_bank", "endless"))
            yield problem(
                f"{subject(path)} can never score: it is never complete, bars banking, and a bust loses all.", *causes
            )
        if card.collect and ruleset.parent and value_at(ruleset.written, (*path, "dice_score")):
            yield problem(
                f"'dice_score' of {subject(path)} has no effect: collected dice never add points.",
                (*path, "dice_score"),
            )


def _endless_retries(ruleset: Ruleset) -> Iterator[Problem]:
    deck = [card for card in ruleset.rules.cards if card.count]
    givers, played = [card.id for card in deck if card.retries], [card for card in deck if card.skip != "draw"]
    if givers and played and all(card.optional and card.skip == "none" for card in played):
        message = "every card can be passed over, so a player may draw on and gather any number of retries."
        yield problem(message, *(("cards", card, "retries") for card in givers), ("cards",))


def _unbounded_points(ruleset: Ruleset) -> Iterator[Problem]:
    rules = ruleset.rules
    carriers = [card for card in rules.cards if card.count and passes_carry_on(rules, card)]
    cards = [each.id for each in carriers if each.reward.multiply > 1 and each.reward.of == "turn"]
    # The odds are slow to find, so first see whether sure Tuttos would do it.
    if cards and carry_growth(rules, lambda rules, card: 1) >= 1 and (growth := carry_growth(rules)) >= 1:
        message = (
            f"expected points are unbounded: with {listed(repr(card) for card in cards[:5])}, drawing again multiplies"
            f" the points at risk by {growth:.2f} on average, so on paper it never pays to bank."
        )
        yield problem(message, *(("cards", card, "reward", "multiply") for card in cards), ("cards",), ("scoring",))
