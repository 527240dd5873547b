"""The rulebook page. Every sentence comes from `spec/text/`, and is shown only if it is true of these rules."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from itertools import islice

from docutils import nodes

from tutto_ref.engine import Card
from tutto_ref.engine.scoring import scoring_keeps
from tutto_ref.language.sentences import rule_sentence
from tutto_ref.rulesets import house_rule_names, load_ruleset, ruleset_names, shipped_ruleset

from . import summary
from .blocks import Part, Row, box, bullets, html, led, link, paragraph, prose, section, separated, steps, strong, table
from .edition import Edition, contents
from .navigation import language_name, switch_html
from .pictures import card_image, card_svg, dice_html, dice_in_text, sign_svg, signs_in_the_deck
from .questions import answers
from .rulings import Said, marked, ruled, rulings
from .scenes import Scene
from .stories import possible, stories_for
from .strategy import strategy
from .worked import authors_examples, example

Blocks = Iterator[nodes.Node]


def rulebook(edition: Edition) -> nodes.section:
    def sections(**parts: Callable[[Edition], Blocks]) -> list[nodes.section]:
        found = ((name, list(make(edition))) for name, make in parts.items())
        return [section(name, edition.say(f"{name}.title"), *blocks) for name, blocks in found if blocks]

    rules = sections(different=_different, aim=_aim, box=_box, setup=_setup, scoring=_scoring, turn=_turn)
    rules += sections(cards=_cards, ending=_ending, examples=_examples, questions=_questions)
    marks = sections(rulings=partial(rulings, book=rules))
    rest = sections(variants=_variants, strategy=strategy, away=_away)
    return section("rulebook", edition.title("rulebook"), *_opening(edition, bool(marks)), *rules, *marks, *rest)


def _opening(edition: Edition, has_marks: bool) -> Blocks:
    say, ruleset = edition.say, edition.ruleset
    others = [link(language_name(each), f"{edition.page('rulebook', each)}.html") for each in edition.languages]
    yield html(switch_html(edition, "rulebook"), paragraph(*separated(" · ", others)))
    yield prose(say("notice.unofficial"), say("notice.marks") * has_marks, say("notice.translated"), kind="notice")
    yield prose(edition.own(ruleset.data, "description"), edition.setting("players.max"), kind="lead")


def _told(edition: Edition, text: nodes.Node, story: Callable[[], Scene]) -> nodes.container:
    """A text and its example, which paper keeps on one page."""
    return box("together", text, *example(edition, possible(story)))


def _different(edition: Edition) -> Blocks:
    if known := summary.baseline(edition.ruleset):
        changes = summary.changes(edition)
        yield prose(edition.say("different.intro" if changes else "different.nothing", name=edition.own(known.data)))
        yield from [bullets(changes)] if changes else []


def _aim(edition: Edition) -> Blocks:
    rules, key = edition.rules, "aim.win" if "rivals" in edition.facts else "aim.alone"
    yield prose(edition.say("aim.text"))
    by_score = edition.say(key, rules.ending, target=rules.target) * ("score" in edition.facts)
    yield prose(by_score, summary.outright_win(edition))


def _box(edition: Edition) -> Blocks:
    rules = edition.rules
    yield prose(edition.say("box.text", sum(rules.deck), dice=rules.dice_count, faces=rules.faces))
    yield html(f"<p>{dice_html(edition, (die % rules.faces + 1 for die in range(rules.dice_count)))}</p>")
    yield from [] if edition.cardless else [_copies(edition, edition.deck, with_pictures=False)]


def _copies(edition: Edition, cards: list[Card], *, with_pictures: bool = True) -> nodes.raw:
    counts = {card: edition.say("box.copies", card.count) for card in cards}
    items = "".join(f"<li>{card_svg(edition, card)}{escape(count)}</li>" for card, count in counts.items())
    pictures: list[Part] = [part for card in cards for part in (card_image(edition, card), f" {counts[card]} ")]
    names = bullets(f"{edition.card_name(card)} {count}" for card, count in counts.items())
    return html(f'<ul class="deck">{items}</ul>', paragraph(*pictures) if with_pictures else names)


def _setup(edition: Edition) -> Blocks:
    yield steps(filter(None, edition.template("setup.steps")))
    if not edition.cardless:
        yield paragraph(*marked([edition.say("setup.discard"), Said(edition.say("setup.refill"), "refill")]))


def _scoring(edition: Edition) -> Blocks:
    rules, head = edition.rules, [edition.say("scoring.dice"), edition.say("scoring.points")]
    if "table" not in edition.facts:
        return

    def pictured(dice: tuple[int, ...], kept: tuple[int, ...] = ()) -> nodes.raw:
        return html(dice_html(edition, dice, kept), *dice_in_text(dice, kept, ""))

    rows: list[Row] = [[[pictured(row.dice), f" {row.remark}"], row.points] for row in summary.scoring_rows(edition)]
    yield box("together", table(head, rows, "figures"), paragraph(*marked(summary.scoring_notes(edition))))
    shown: list[Row] = []
    for roll in map(tuple, contents()["scoring_examples"]):
        if len(roll) <= rules.dice_count and max(roll) <= rules.faces:
            keeps = scoring_keeps(rules.scoring, tuple(sorted(roll)))
            best = max(keeps, key=keeps.__getitem__, default=())
            shown.append(
                [pictured(roll, best), edition.words.number(keeps[best]) if best else edition.say("scoring.bust")]
            )
    legend = prose(edition.say("example.legend"), edition.say("scoring.examples"))
    yield from [box("together", legend, table(head, shown, "figures"))] if shown else []


def _turn(edition: Edition) -> Blocks:
    stories = stories_for(edition.rules)
    examples = {"bank": stories.banking, "bust": stories.busting, "tutto": stories.making_a_tutto}
    yield from [prose(edition.say("turn.intro"))] * (not edition.cardless)
    yield steps(led(*step) for step in summary.turn_steps(edition))
    for name, (lead, rest) in summary.turn_endings(edition).items():
        yield _told(edition, paragraph(strong(lead), " ", *marked(rest)), examples[name])


def _cards(edition: Edition) -> Blocks:
    if edition.cardless:
        return
    yield from [prose(intro)] if (intro := edition.say("cards.intro")) else []
    for sign in signs_in_the_deck(edition):
        yield paragraph(html(sign_svg(sign)), edition.say(f"cards.signs.{sign}"), kind="sign")
    for number, family in enumerate(edition.families, 1):
        text = paragraph(*marked(summary.card_text(edition, family)))
        entry = box("card-entry" + " family" * (len(family.cards) > 1), _copies(edition, family.cards), text)
        story = partial(stories_for(edition.rules).showing, family.cards[len(family.cards) // 2])
        yield section(f"card-{number}", family.name, _told(edition, entry, story))


def _ending(edition: Edition) -> Blocks:
    rules, facts = edition.rules, edition.facts
    yield _told(edition, paragraph(*marked(summary.ending_sentences(edition))), stories_for(rules).ending)
    if floor := summary.score_floor(edition):
        may_pull_back = {"penalty", "score"} <= facts and rules.ending in ("finish_round", "last_turns")
        yield paragraph(*marked([*floor, Said(edition.say("ending.stays") * may_pull_back, "pulled-back")]))
    if tie := summary.tie_sentences(edition):
        leaves_some_out = rules.tie == "playoff" and "crowd" in facts
        yield paragraph(*marked([*tie, Said(edition.say("ending.playoff") * leaves_some_out, "deciding-round-play")]))


def _examples(edition: Edition) -> Blocks:
    if summary.baseline(edition.ruleset):
        yield from islice(authors_examples(edition), 3)


def _questions(edition: Edition) -> Blocks:
    limits = " ".join(each.text for each in summary.bank_limits(edition))
    penalty = " ".join(each.text for each in summary.bust_penalty(edition))
    for question, card, answer in answers(edition.rules):
        name = edition.card_name(card) if card else ""
        blanks = {"name": name, "limits": limits, "penalty": penalty, **answer.blanks}
        text = edition.say(f"questions.{question}.{answer.outcome}", **blanks)
        told = box(
            "together",
            paragraph(*marked([ruled(edition.ruleset, text, answer.ruling)])),
            *example(edition, answer.scene),
        )
        yield section(f"ask-{question.replace('_', '-')}", edition.say(f"questions.{question}.ask", name=name), told)


def _variants(edition: Edition) -> Blocks:
    """The shipped variants are changes to the standard game, so only its rulebook lists them."""

    def entry(name: str) -> nodes.paragraph:
        other = shipped_ruleset(name)
        has_own_target = other.rules.target != edition.rules.target and name in ruleset_names()
        target = rule_sentence(other, ("game", "target"), edition.language) * has_own_target
        text = edition.own(other.data, "description")
        return led(f"{edition.own(other.data)}.", f"{text} {target}".strip())

    yield from [prose(edition.say("variants.target"))] * ("score" in edition.facts)
    if edition.ruleset.digest == load_ruleset().digest:
        yield bullets(map(entry, ruleset_names()[1:]))
        yield prose(edition.say("variants.house"))
        listed = {shipped_ruleset(name).digest for name in ruleset_names()}
        yield bullets(entry(name) for name in house_rule_names() if shipped_ruleset(name).digest not in listed)


def _away(edition: Edition) -> Blocks:
    yield prose(edition.say("away.text"))
