"""The rules in plain data, as the rulebook and the pages to print all give them."""

from typing import NamedTuple

from tutto_ref.engine import Card, Dice
from tutto_ref.explore.possible import can_complete
from tutto_ref.language.differences import differences
from tutto_ref.language.sentences import card_sentences, group_names
from tutto_ref.rulesets import Json, Ruleset, load_ruleset, ruleset_names
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.worths import Worths, real_worths, spread_of

from .edition import Edition, Family, plain
from .rulings import Said, stating


class ScoringRow(NamedTuple):
    dice: Dice
    remark: str
    points: str


def scoring_rows(edition: Edition) -> list[ScoringRow]:
    """Each once, with what its dice really score."""
    rows = (row for entry in edition.ruleset.data["scoring"].values() for row in _rows_of(edition, entry))
    return sorted(dict.fromkeys(rows), key=lambda row: len(row.dice))


def _rows_of(edition: Edition, entry: Json) -> list[ScoringRow]:
    words, worths = edition.words, real_worths(edition.rules, entry)

    def exact(worths: Worths) -> list[ScoringRow]:
        return [ScoringRow(dice, "", words.number(points)) for dice, points in worths.items()]

    if "dice" in entry or "points_by_face" in entry:
        return exact(worths)
    spread, groups = spread_of(worths), words.listed(group_names(words, entry["alike"]))
    remark = edition.say("scoring.any_faces" if entry["alike"][1:] else "scoring.any_face", groups)
    points = words.number(spread.least)
    if spread.exceptions:
        remark = edition.say("scoring.except", remark)
    elif not spread.is_even:
        points = edition.say("scoring.or_more", points)
    return [ScoringRow(spread.sample, remark, points), *exact(spread.exceptions)]


def scoring_notes(edition: Edition) -> list[Said]:
    say = edition.say
    return [Said(say("scoring.notes")), Said(say("scoring.split"), "best-split"), Said(say("scoring.collecting"))]


def _settings(edition: Edition, *keys: str) -> list[Said]:
    """Those that have a bearing on the game."""
    paths = (tuple(key.split(".")) for key in keys)
    ruleset = edition.ruleset
    return [stating(ruleset, path, edition.setting(".".join(path))) for path in paths if has_a_bearing(ruleset, path)]


def turn_steps(edition: Edition) -> list[list[str]]:
    """Each as its opening words and the rest."""
    steps = {"draw": not edition.cardless, "roll": True, "keep": True, "choose": "more_rolls" in edition.facts}
    return [edition.template(f"turn.{step}") for step, is_taken in steps.items() if is_taken]


def turn_endings(edition: Edition) -> dict[str, tuple[str, list[Said]]]:
    """Likewise."""
    facts, rules = edition.facts, edition.rules
    after_a_tutto = ["turn.chain"] if "again" in facts or not rules.chain else []
    a_card_allows_banking = any(card.skip == "none" and card.may_bank for card in edition.deck)
    may_bank_somewhere = a_card_allows_banking if rules.bank_after_draw else "may_stop" in facts
    if may_bank_somewhere:
        after_a_tutto.append("turn.bank_after_draw")
    endings = {
        "bank": ("score", bank_limits(edition)),
        "bust": ("bust", [Said(edition.say("turn.retry"))] * ("retry" in facts) + bust_penalty(edition)),
        "tutto": ("tutto", _settings(edition, *after_a_tutto)),
    }
    return {
        name: (edition.template(f"turn.{name}")[0], [Said(edition.template(f"turn.{name}")[1]), *more])
        for name, (fact, more) in endings.items()
        if fact in facts
    }


def bust_penalty(edition: Edition) -> list[Said]:
    said = _settings(edition, "turn.bust_penalty.points") if edition.rules.bust_penalty.points else []
    pays = "paying_bust" in edition.facts
    return said + [Said(edition.words.templates["together"]["paying_busts"])] * bool(said and pays)


def bank_limits(edition: Edition) -> list[Said]:
    rules = edition.rules
    limits = _settings(edition, *["turn.min_bank"] * bool(rules.min_bank), *["turn.opening"] * bool(rules.opening))

    def banks_by_itself(card: Card) -> bool:
        on_completion = not rules.chain or card.then == "bank" or card.reward.secure
        is_played = card.skip == "none"
        return (
            card.skip == "bank"
            or (is_played and card.on_bust == "bank")
            or (on_completion and can_complete(rules, card))
        )

    is_forced = limits and any(map(banks_by_itself, edition.deck))
    return limits + [Said(edition.words.templates["together"]["forced_banks"])] * bool(is_forced)


def card_text(edition: Edition, family: Family) -> list[Said]:
    card, ruleset = family.cards[0], edition.ruleset
    sentences = card_sentences(ruleset, card.id, edition.language)
    if family.cards[1:] and (adds := ("cards", card.id, "reward", "add")) in sentences:
        amounts = edition.words.listed((edition.words.number(each.reward.add) for each in family.cards), "or")
        sentences[adds] = edition.words.fill(edition.template("cards.amounts", card), amounts)
    said = [stating(ruleset, path, text) for path, text in sentences.items()]
    return [*said, Said(edition.own(edition.entry(card), "description"))]


def one_cards_text(edition: Edition, card: Card) -> str:
    return " ".join(each.text for each in card_text(edition, Family("", [card]))).strip()


def outright_win(edition: Edition) -> str:
    names = [edition.card_name(card) for card in edition.deck if card.reward.win and can_complete(edition.rules, card)]
    return edition.say("aim.outright", name=edition.words.listed(names, "or")) if names else ""


def target(edition: Edition) -> list[Said]:
    return _settings(edition, "game.target")


def ending_sentences(edition: Edition) -> list[Said]:
    """The sentence for `game.ending` is no ruling: only what it leaves unsaid is."""
    ending = [Said(each.text) for each in _settings(edition, "game.ending")]
    return [*target(edition), *ending, Said(outright_win(edition))]


def tie_sentences(edition: Edition) -> list[Said]:
    return _settings(edition, "game.tie")


def score_floor(edition: Edition) -> list[Said]:
    return _settings(edition, "game.negative_scores")


def baseline(ruleset: Ruleset) -> Ruleset | None:
    """What a reader may know already: the nearest shipped ancestor, or else the standard game."""
    parent = ruleset.parent
    while parent and parent.source not in ruleset_names():
        parent = parent.parent
    return parent or (None if ruleset is load_ruleset() else load_ruleset())


def changes(edition: Edition) -> list[str]:
    known = baseline(edition.ruleset)
    return [plain(each) for each in differences(edition.ruleset, known, edition.language)] if known else []


def cards_not_in_the_box(edition: Edition) -> dict[Card, int]:
    """How many copies of each a table needs beside the standard game's. One with another name or picture is new."""
    box = load_ruleset().data["cards"]

    def in_the_box(card: Card) -> int:
        entry, known = edition.entry(card), box.get(card.id, {})
        looks_the_same = edition.own(entry) == edition.own(known) and entry.get("picture") == known.get("picture")
        return known["count"] if known and looks_the_same else 0

    needed = {card: card.count - in_the_box(card) for card in edition.deck if not edition.cardless}
    return {card: copies for card, copies in needed.items() if copies > 0}
