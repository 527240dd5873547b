"""The rulebook page. Every sentence comes from `spec/text/`, and is shown only if it is true of these rules."""

from collections.abc import Iterator
from html import escape

from docutils import nodes

from tutto_ref.analysis.figures import usual_card
from tutto_ref.engine import Card
from tutto_ref.engine.scoring import scoring_keeps
from tutto_ref.rulesets import Words, house_rule_names, load_ruleset, ruleset_names, shipped_ruleset
from tutto_ref.rulesets.dice_odds import can_complete

from . import summary
from .blocks import Row, box, bullets, html, led, paragraph, prose, section, steps, table
from .edition import Edition, contents
from .pictures import card_svg, dice_html
from .strategy import strategy
from .worked import authors_examples, card_example, generated_example, named_example

Blocks = Iterator[nodes.Node]


def rulebook(edition: Edition) -> nodes.section:
    parts = {
        "different": _different,
        "aim": _aim,
        "box": _box,
        "setup": _setup,
        "turn": _turn,
        "scoring": _scoring,
        "cards": _cards,
        "ending": _ending,
        "mistakes": _mistakes,
        "variants": _variants,
        "strategy": strategy,
        "away": _away,
    }
    found = ((name, list(make(edition))) for name, make in parts.items())
    sections = [section(name, edition.say(f"{name}.title"), *blocks) for name, blocks in found if blocks]
    # A shipped description tells how the ruleset is built, which for a game without cards is with a card.
    is_technical = edition.cardless and edition.ruleset.source in ruleset_names()
    about = [] if is_technical else [prose(edition.own(edition.ruleset.data, "description"), kind="lead")]
    return section("rulebook", title_of(edition, "rulebook"), html(switch_html(edition, "rulebook")), *about, *sections)


def title_of(edition: Edition, kind: str) -> str:
    return edition.words.fill(
        edition.words.templates["changes"]["card"], name=edition.name, sentence=edition.say(f"links.{kind}")
    )


def switch_html(edition: Edition, kind: str) -> str:
    """Links to this edition's other pages, and to this page in the other languages."""

    def link(page: str, text: str, language: str) -> str:
        current = ' aria-current="page"' if page == edition.page(kind) else ""
        return f'<a href="{page}.html" lang="{language}"{current}>{escape(text)}</a>'

    pages = [
        link(edition.page(each), edition.say(f"links.{each}"), edition.language)
        for each in ("rulebook", "card", "play")
    ]
    languages = [link(edition.page(kind, each), Words(each).templates["language"], each) for each in edition.languages]
    others = f'<span role="group" aria-label="{edition.say("links.languages")}">{"".join(languages)}</span>'
    return f'<nav class="switch"><span>{"".join(pages)}</span>{others if languages[1:] else ""}</nav>'


def _examples(*markups: str) -> Blocks:
    return (html(markup) for markup in markups if markup)


def _different(edition: Edition) -> Blocks:
    if known := summary.baseline(edition.ruleset):
        changes = summary.differences(edition)
        yield prose(edition.say("different.intro" if changes else "different.nothing", name=edition.own(known.data)))
        yield from [bullets(changes)] if changes else []
        yield from _examples(*list(authors_examples(edition))[:3])


def _aim(edition: Edition) -> Blocks:
    yield prose(edition.say("aim.text"), edition.setting("game.target"))
    yield prose(edition.setting("players.min") if edition.rules.max_players > 1 else "", edition.setting("players.max"))


def _box(edition: Edition) -> Blocks:
    rules = edition.rules
    dice = edition.setting("dice.count"), edition.setting("dice.faces")
    yield prose(*dice, "" if edition.cardless else edition.say("box.cards", sum(rules.deck)), edition.say("box.sheet"))
    yield paragraph(html(dice_html(edition, (die % rules.faces + 1 for die in range(rules.dice_count)))))
    copies = (
        f"<li>{card_svg(edition, card)}{escape(edition.say('box.copies', card.count))}</li>" for card in edition.deck
    )
    if not edition.cardless:
        yield html(f'<ul class="deck">{"".join(copies)}</ul>')


def _setup(edition: Edition) -> Blocks:
    if to_do := edition.template("setup.steps")[edition.cardless : None if edition.rules.max_players > 1 else 1]:
        yield steps(to_do)
    if not edition.cardless:
        yield prose(edition.say("setup.refill"))


def _turn(edition: Edition) -> Blocks:
    usual = usual_card(edition.rules)

    def example(name: str, *ways: str) -> Blocks:
        return _examples(named_example(edition, name) or (generated_example(edition, usual, *ways) if usual else ""))

    if not edition.cardless:
        yield prose(edition.say("turn.intro"))
    yield steps(led(*step) for step in summary.turn_steps(edition))
    if limits := summary.bank_limits(edition):
        yield prose(*limits)
    yield prose(edition.say("example.legend"), kind="quiet")
    yield from example("bank", "carry-0/keep-keep-bank", "carry-0/keep-bank")
    for name, sentences in summary.turn_endings(edition).items():
        yield led(*sentences)
        yield from example(name, *(["carry-0/keep-bust"] if name == "bust" else ["carry-1/keep-bank", "carry-0/build"]))


def _scoring(edition: Edition) -> Blocks:
    rules, head = edition.rules, [edition.say("scoring.dice"), edition.say("scoring.points")]
    if not rules.scoring:
        yield prose(edition.say("scoring.none"))
        return
    rows: list[Row] = [
        [[html(dice_html(edition, dice)), f" {remark}"], points]
        for dice, remark, points in summary.scoring_rows(edition)
    ]
    yield table(head, rows, "figures")
    yield prose(edition.say("scoring.notes"))
    shown: list[Row] = []
    for roll in contents()["scoring_examples"]:
        if len(roll) <= rules.dice_count and max(roll) <= rules.faces:
            keeps = scoring_keeps(rules.scoring, tuple(sorted(roll)))
            best = max(keeps, key=keeps.__getitem__, default=())
            shown.append(
                [
                    html(dice_html(edition, roll, best)),
                    edition.words.number(keeps[best]) if best else edition.say("scoring.bust"),
                ]
            )
    yield from (prose(edition.say("scoring.examples")), table(head, shown, "figures")) if shown else ()


def _cards(edition: Edition) -> Blocks:
    if edition.cardless:
        return
    if "tutto" in summary.turn_endings(edition):
        yield prose(edition.say("cards.intro"))
    for number, family in enumerate(edition.families, 1):
        names = [edition.card_name(card) for card in family]
        entries = [_card_entry(edition, card) for card in family]
        title = edition.words.listed(names) if len(names) < 3 else f"{names[0]} … {names[-1]}"
        listed = box("card-family" if family[1:] else "card-alone", *entries)
        yield section(f"card-{number}", title, listed, *_examples(card_example(edition, family)))


def _card_entry(edition: Edition, card: Card) -> nodes.container:
    copies = edition.words.setting(("cards", card.id, "count"), card.count)
    text = box("card-text", prose(edition.card_text(card)), prose(copies, kind="quiet"))
    return box("card-entry", html(card_svg(edition, card)), text)


def _ending(edition: Edition) -> Blocks:
    rules, (target, ending, *tie) = edition.rules, summary.ending_sentences(edition)
    completable = [card for card in edition.deck if can_complete(rules, card)]
    yield prose(target, ending)
    if winning := [edition.card_name(card) for card in completable if card.reward.win]:
        yield prose(edition.say("ending.outright", ", ".join(winning)))
    if floor := summary.score_floor(edition):
        may_pull_back = summary.has_penalties(edition) and rules.ending in ("finish_round", "last_turns")
        yield prose(floor, edition.say("ending.stays") if may_pull_back else "")
    yield from _examples(named_example(edition, "ending"))
    if tie:
        yield prose(*tie, edition.say("ending.playoff") if rules.tie == "playoff" and rules.max_players > 2 else "")
        yield from _examples(named_example(edition, "tie"))


def _mistakes(edition: Edition) -> Blocks:
    rules, deck = edition.rules, edition.deck
    cards = {
        "across_rolls": deck if any(len(each.dice) + sum(each.alike) > 1 for each in rules.scoring) else [],
        "skip": [card for card in deck if card.skip in ("forfeit", "bank")],
        "collect": [card for card in deck if card.collect and card.skip == "none"],
        "after_bust": deck if "bust" in summary.turn_endings(edition) else [],
    }
    for name, concerned in cards.items():
        if concerned:
            lead, rest = edition.template(f"mistakes.{name}")
            yield led(edition.words.fill(lead, name=edition.card_name(concerned[0])), rest)
            yield from _examples(named_example(edition, name))


def _variants(edition: Edition) -> Blocks:
    """The shipped variants are changes to the standard game, so only its rulebook lists them."""
    yield prose(edition.say("variants.target"))
    if edition.ruleset.digest == load_ruleset().digest:
        shipped = map(shipped_ruleset, ruleset_names()[1:])
        yield bullets(
            led(
                f"{edition.own(each.data)}.",
                " ".join([edition.own(each.data, "description"), *_target(edition, each.rules.target)]),
            )
            for each in shipped
        )
        yield prose(edition.say("variants.house"))
        house_rules = map(shipped_ruleset, house_rule_names())
        yield bullets(led(f"{edition.own(each.data)}.", edition.own(each.data, "description")) for each in house_rules)


def _target(edition: Edition, target: int) -> list[str]:
    return [edition.words.setting(("game", "target"), target)] if target != edition.rules.target else []


def _away(edition: Edition) -> Blocks:
    yield prose(edition.say("away.text", sum(edition.rules.deck)))
    yield prose(edition.say("unofficial"), edition.say("translated"), kind="quiet")
