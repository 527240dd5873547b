"""What the playable page's scripts are told of the rules and the language."""

from collections.abc import Iterator

from tutto_ref.engine import Rules
from tutto_ref.engine.refusals import CLAUSE_BY_REASON
from tutto_ref.explore.amounts import point_step
from tutto_ref.explore.rolls import has_outcome
from tutto_ref.language.words import Words, text_file
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.cardless import ordinary_card, unseen_card
from tutto_ref.rulesets.ruleset import with_defaults
from tutto_ref.table.pad import cards_that_matter, completion_matters, needs_points
from tutto_ref.table.records import LONGEST_NAME

from .edition import Edition


def page_data(edition: Edition) -> Json:
    """The value that the scripts know as `page`."""
    templates = edition.words.templates
    table = text_file("table", f"{edition.language}.yaml", facts=edition.facts)
    # The JavaScript engine names only the clause. Of its reasons, the page can meet none but the first.
    refusals = {clause: templates["refusals"][reason] for reason, clause in reversed(CLAUSE_BY_REASON.items())}
    return {
        "rules": edition.ruleset.wire_form,
        "digest": edition.ruleset.digest,
        "ordinary": with_defaults({"count": 0, "then": _then_of_an_unnamed_card(edition.rules)}, ("cards", "*")),
        "cardless": edition.cardless,
        "cards": [{"id": card.id, "name": edition.card_name(card)} for card in edition.deck],
        "named": list(_named_on_a_pad(edition)),
        "hasPayingBust": "paying_bust" in edition.facts,
        "step": point_step(edition.rules),
        "longestName": LONGEST_NAME,
        "players": edition.setting("players.max"),
        "words": {part: edition.template(part) for part in ("example", "play")}
        | {part: table[part] for part in ("told", "standing", "pad", "score")}
        | {"refusals": refusals, "nothing": templates["keys"]["scoring.*.nothing"]},
        "terms": {name: _forms_of(edition.words, name) for name in templates["terms"]},
        "units": templates["units"],
        "thousands": templates["numbers"]["thousands"],
        "and": templates["and"],
    }


def _forms_of(words: Words, term: str) -> dict[str, str]:
    forms = words.templates["terms"][term]["usual"]
    return {each: words.term(term, each) for form in forms for each in (form, form.capitalize())}


def _then_of_an_unnamed_card(rules: Rules) -> str:
    return (unseen_card(rules) or ordinary_card()).then


def _named_on_a_pad(edition: Edition) -> Iterator[Json]:
    """A button for each card that matters, with how it went; and for what else a total cannot say."""

    def button(card: str, how: str, label: str, *, with_points: bool = False) -> Json:
        return {"card": card, "how": how, "label": label, "needsPoints": with_points}

    rules = edition.rules
    for card in cards_that_matter(rules):
        name = edition.card_name(card)
        if card.skip != "none":
            yield button(card.id, "skip_and_bank" if card.skip == "bank" and rules.chain else "skip", name)
        if completion_matters(rules, card):
            yield button(card.id, "made", edition.say("play.made", name=name), with_points=needs_points(rules, card))
        if card.skip == "none" and card.on_bust == "bank":
            yield button(card.id, "bust", edition.labelled(name, edition.say("play.bust")), with_points=True)
    tutto_banks = not rules.chain or _then_of_an_unnamed_card(rules) == "bank"
    if tutto_banks and (rules.min_bank or rules.opening):  # it banks any amount
        yield button("", "made", edition.say("example.tutto"), with_points=True)
    if has_outcome(rules, "win"):
        yield button("", "win", edition.say("play.win"))
