"""The rules in plain data, as both the rulebook and the reference card give them."""

from collections.abc import Iterator
from typing import NamedTuple

from tutto_ref.analysis.solver import most_retries
from tutto_ref.engine import Card, Dice
from tutto_ref.rulesets import Ruleset, load_ruleset, ruleset_names
from tutto_ref.rulesets.dice_odds import can_bust, can_complete, costs_to_bust, lets_turn_go_on

from .edition import Edition, plain


class ScoringRow(NamedTuple):
    dice: Dice
    remark: str
    points: str


def scoring_rows(edition: Edition) -> Iterator[ScoringRow]:
    number = edition.words.number
    for entry in edition.ruleset.data["scoring"].values():
        sizes = sorted(entry.get("alike", ()), reverse=True)
        called = edition.say("scoring.alike", sizes[0]) if len(sizes) == 1 else ""
        for face, points in sorted(entry.get("points_by_face", {}).items(), key=lambda pair: int(pair[0])):
            yield ScoringRow((int(face),) * sizes[0], called, number(points))
        if "dice" in entry:
            yield ScoringRow(tuple(sorted(entry["dice"])), "", number(entry["points"]))
        elif "points" in entry:
            faces = [*range(2, edition.rules.faces + 1), 1]
            dice = tuple(face for face, size in zip(faces, sizes, strict=False) for _ in range(size))
            yield ScoringRow(
                dice, edition.say("scoring.any_faces" if sizes[1:] else "scoring.any_face"), number(entry["points"])
            )


def turn_steps(edition: Edition) -> list[list[str]]:
    """Each as its opening words and the rest."""
    return [edition.template(f"turn.{step}") for step in ("draw", "roll", "keep", "choose")[edition.cardless :]]


def turn_endings(edition: Edition) -> dict[str, list[str]]:
    rules, played, endings = edition.rules, [card for card in edition.deck if card.skip == "none"], {}
    if any(can_bust(rules, card) for card in played):
        lead, rest = edition.template("turn.bust")
        endings["bust"] = [lead, " ".join([rest, *_after_a_bust(edition, played)])]
    if any(can_complete(rules, card) for card in played):
        lead, rest = edition.template("turn.tutto")
        goes_on = any(lets_turn_go_on(rules, card) for card in played)
        keys = ["turn.chain", "turn.bank_after_draw"] if goes_on else ["turn.chain"] * (not rules.chain)
        endings["tutto"] = [lead, " ".join([rest, *map(edition.setting, keys)]).strip()]
    return endings


def _after_a_bust(edition: Edition, played: list[Card]) -> Iterator[str]:
    if most_retries(edition.rules):
        yield edition.say("turn.retry")
    if costs_to_bust(edition.rules):
        yield edition.setting("turn.bust_penalty.points")
        if any(card.on_bust == "bank" for card in played):
            yield edition.words.templates["together"]["paying_busts"]


def bank_limits(edition: Edition) -> list[str]:
    rules = edition.rules
    limits = [
        edition.setting(key) for key, on in (("turn.min_bank", rules.min_bank), ("turn.opening", rules.opening)) if on
    ]
    banking = (card.reward.secure or "bank" in (card.skip, card.on_bust, card.then) for card in edition.deck)
    forced = not rules.chain or any(banking)
    return [*limits, edition.words.templates["together"]["forced_banks"]] if limits and forced else limits


def has_penalties(edition: Edition) -> bool:
    return any(
        card.penalty.points and not card.reward.win and can_complete(edition.rules, card) for card in edition.deck
    )


def score_floor(edition: Edition) -> str:
    """Empty where no score can fall."""
    return edition.setting("game.negative_scores") if has_penalties(edition) or costs_to_bust(edition.rules) else ""


def ending_sentences(edition: Edition) -> list[str]:
    rules, sentences = edition.rules, [edition.setting("game.target"), edition.setting("game.ending")]
    if rules.ending != "at_once" and rules.max_players > 1:
        sentences.append(edition.setting("game.tie"))
    return sentences


def baseline(ruleset: Ruleset) -> Ruleset | None:
    """What a reader may know already: the nearest shipped ancestor, or else the standard game."""
    parent = ruleset.parent
    while parent and parent.source not in ruleset_names():
        parent = parent.parent
    return parent or (None if ruleset is load_ruleset() else load_ruleset())


def differences(edition: Edition) -> list[str]:
    known = baseline(edition.ruleset)
    return [plain(each) for each in edition.words.differences(edition.ruleset, known)] if known else []
