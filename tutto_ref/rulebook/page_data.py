"""What the playable page's scripts are told of the rules and the language."""

from collections.abc import Iterator
from math import gcd

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.refusals import CLAUSE_BY_REASON
from tutto_ref.explore.amounts import point_step, smallest_step
from tutto_ref.explore.game import usual_table
from tutto_ref.explore.possible import can_complete
from tutto_ref.explore.rolls import has_outcome
from tutto_ref.language.words import Words, text_file
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.cardless import ordinary_card, unseen_card
from tutto_ref.rulesets.ruleset import with_defaults
from tutto_ref.table.pad import completion_matters, most_likely_total, needs_points
from tutto_ref.table.records import LONGEST_NAME, MOST_BYTES

from .edition import Edition
from .pictures import GREY, card_colour


def page_data(edition: Edition) -> Json:
    """The value that the scripts know as `page`."""
    templates = edition.words.templates
    table = text_file("table", f"{edition.language}.yaml", facts=edition.facts)
    # The JavaScript engine names only the clause. Of its reasons, the page can meet none but the first.
    refusals = {clause: templates["refusals"][reason] for reason, clause in reversed(CLAUSE_BY_REASON.items())}
    return {
        "rules": edition.ruleset.wire_form,
        "writtenRules": edition.ruleset.written,
        "digest": edition.ruleset.digest,
        "ordinary": with_defaults({"count": 0, "then": _then_of_an_unnamed_card(edition.rules)}, ("cards", "*")),
        "cardless": edition.cardless,
        "cards": [_card(edition, card) for card in edition.deck],
        "keys": [*_adding_keys(edition), *_naming_keys(edition)],
        "mostLikelyTotal": most_likely_total(edition.rules),
        "mostBytes": MOST_BYTES,
        "usualNames": [edition.say("example.player", seat + 1) for seat in range(len(usual_table(edition.rules)))],
        "step": point_step(edition.rules),
        "longestName": LONGEST_NAME,
        "players": edition.setting("players.max"),
        "words": {part: edition.template(part) for part in ("example", "play")}
        | {part: table[part] for part in ("told", "standing", "pad", "sheet", "change", "score")}
        | {
            "refusals": refusals,
            "points": edition.say("scoring.points"),
            "nothing": templates["keys"]["scoring.*.nothing"],
        },
        "terms": {name: _forms_of(edition.words, name) for name in templates["terms"]},
        "units": templates["units"],
        "thousands": templates["numbers"]["thousands"],
        "and": templates["and"],
    }


def _card(edition: Edition, card: Card) -> Json:
    return {"id": card.id, "name": edition.card_name(card), "colour": card_colour(edition, card)}


def _forms_of(words: Words, term: str) -> dict[str, str]:
    forms = words.templates["terms"][term]["usual"]
    return {each: words.term(term, each) for form in forms for each in (form, form.capitalize())}


def _then_of_an_unnamed_card(rules: Rules) -> str:
    return (unseen_card(rules) or ordinary_card()).then


def amount_keys(rules: Rules) -> list[int]:
    """What the keys for the dice add: their smallest step and twice that, and the same ten times over."""
    step = gcd(*(each.points for each in rules.scoring)) or smallest_step(rules)
    return [step * factor for factor in (1, 2, 10, 20)]


def _adding_keys(edition: Edition) -> Iterator[Json]:
    """For the cards whose reward is all that they do."""
    for card in edition.deck:
        is_rewarded = card.skip == "none" and _reward_sign(edition, card) and can_complete(edition.rules, card)
        if is_rewarded and not completion_matters(edition.rules, card):
            yield _completing_key(edition, card, "add")


def _naming_keys(edition: Edition) -> Iterator[Json]:
    """For the cards that do more, and for what else a total cannot say."""
    rules = edition.rules
    for card in () if edition.cardless else edition.deck:
        if card.skip in ("forfeit", "bank"):
            yield _key(edition, card, "skip_and_bank" if card.skip == "bank" and rules.chain else "skip")
        if completion_matters(rules, card):
            yield _completing_key(edition, card, "made") | {"needsPoints": needs_points(rules, card)}
        if card.skip == "none" and card.on_bust == "bank":
            yield _key(edition, card, "bust", edition.say("play.bank")) | {"needsPoints": True}
    tutto_banks = not rules.chain or _then_of_an_unnamed_card(rules) == "bank"
    if tutto_banks and (rules.min_bank or rules.opening):  # it banks any amount
        yield _unnamed_key("made", edition.say("example.tutto")) | {"needsPoints": True}
    if has_outcome(rules, "win"):
        yield _unnamed_key("win", edition.say("play.win"))


def _reward_sign(edition: Edition, card: Card) -> str:
    reward = card.reward
    if reward.win:
        return edition.say("play.wins")
    added = f"+{edition.words.number(reward.add)}" if reward.add else ""
    return f"{added} ×{reward.multiply}".strip() if reward.multiply > 1 else added


def _completing_key(edition: Edition, card: Card, how: str) -> Json:
    name = edition.name_without_points(card) or edition.card_name(card)
    label = edition.say("play.made", name=edition.card_name(card))
    return _key(edition, card, how, _reward_sign(edition, card)) | {"name": name, "label": label}


def _key(edition: Edition, card: Card, how: str, sign: str = "") -> Json:
    name = edition.card_name(card)
    label = edition.labelled(name, sign) if sign else name
    return {
        "card": card.id,
        "how": how,
        "name": name,
        "sign": sign,
        "label": label,
        "colour": card_colour(edition, card),
    }


def _unnamed_key(how: str, name: str) -> Json:
    return {"card": "", "how": how, "name": name, "sign": "", "label": name, "colour": GREY}
