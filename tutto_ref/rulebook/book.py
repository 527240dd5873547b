"""The rulebook page. Every sentence comes from `spec/text/`, and is shown only if it is true of these rules."""

from collections.abc import Callable, Iterator
from functools import partial
from html import escape
from itertools import islice

from docutils import nodes

from tutto_ref.engine import Card, Dice, Rules
from tutto_ref.engine.conditions import table_offer
from tutto_ref.explore.game import Game
from tutto_ref.language.sentences import rule_sentence
from tutto_ref.rulesets import house_rule_names, load_ruleset, ruleset_names, shipped_ruleset

from . import stories, summary
from .blocks import Part, Row, box, bullets, html, led, link, paragraph, prose, section, separated, steps, strong, table
from .edition import Edition, contents
from .navigation import language_name, switch_html
from .pictures import card_image, card_svg, dice_html, dice_in_text, sign_svg, signs_in_the_deck
from .playing import if_possible
from .questions import answers
from .rulings import Said, marked, ruled, rulings, unmarked
from .strategy import strategy
from .worked import DiceShown, authors_examples, example

_Blocks = Iterator[nodes.Node]
_Story = Callable[[Rules], Game]
_AUTHORS_EXAMPLES = 3  # a ruleset may have many, as tests; a reader needs few


def rulebook(edition: Edition) -> nodes.section:
    """The whole book. A section that has nothing to say under these rules is left out."""
    edition = edition.as_told()

    def sections(**parts: Callable[[Edition], _Blocks]) -> list[nodes.section]:
        found = ((name, list(make(edition))) for name, make in parts.items())
        return [section(name, edition.say(f"{name}.title"), *blocks) for name, blocks in found if blocks]

    rules = sections(different=_different, aim=_aim, box=_box, setup=_setup, scoring=_scoring, turn=_turn)
    rules += sections(cards=_cards, ending=_ending, examples=_examples, questions=_questions)
    marks = sections(rulings=partial(rulings, book=rules))
    rest = sections(variants=_variants, strategy=strategy, away=_away)
    return section("rulebook", edition.title("rulebook"), *_opening(edition, bool(marks)), *rules, *marks, *rest)


def _opening(edition: Edition, has_marks: bool) -> _Blocks:
    say = edition.say
    others = [link(language_name(each), f"{edition.page('rulebook', each)}.html") for each in edition.languages]
    yield html(switch_html(edition, "rulebook"), paragraph(*separated(" · ", others)))
    on_marks = say("notice.marks") if has_marks else ""
    yield prose(say("notice.unofficial"), on_marks, say("notice.translated"), kind="notice")
    yield prose(edition.own(edition.ruleset.data, "description"), edition.setting("players.max"), kind="lead")


def _with_example(edition: Edition, text: nodes.Node, story: _Story, dice: DiceShown) -> nodes.Node:
    """Paper keeps the two on one page. A story that these rules do not allow is left out."""
    game = if_possible(story, edition.rules)
    return box("together", text, example(edition, game, dice)) if game else box("together", text)


def _different(edition: Edition) -> _Blocks:
    known = summary.baseline(edition.ruleset)
    if not known:
        return
    changes = summary.changes(edition)
    yield prose(edition.say("different.intro" if changes else "different.nothing", name=edition.own(known.data)))
    if changes:
        yield bullets(changes)


def _aim(edition: Edition) -> _Blocks:
    yield prose(edition.say("aim.text"))
    key = "aim.win" if "rivals" in edition.facts else "aim.alone"
    by_score = edition.say(key, edition.rules.ending, target=edition.rules.target) if "score" in edition.facts else ""
    yield prose(by_score, summary.outright_win(edition))


def _box(edition: Edition) -> _Blocks:
    rules = edition.rules
    yield prose(edition.say("box.text", sum(rules.deck), dice=rules.dice_count, faces=rules.faces))
    yield html(f"<p>{dice_html(edition, (die % rules.faces + 1 for die in range(rules.dice_count)))}</p>")
    if not edition.cardless:
        names = bullets(f"{edition.card_name(card)} {_copies(edition, card)}" for card in edition.deck)
        yield html(_deck_html(edition, edition.deck), names)


def _copies(edition: Edition, card: Card) -> str:
    return edition.say("box.copies", card.count)


def _deck_html(edition: Edition, cards: list[Card]) -> str:
    items = "".join(f"<li>{card_svg(edition, card)}{escape(_copies(edition, card))}</li>" for card in cards)
    return f'<ul class="deck">{items}</ul>'


def _setup(edition: Edition) -> _Blocks:
    yield steps(filter(None, edition.template("setup.steps")))
    if not edition.cardless:
        yield paragraph(*marked([Said(edition.say("setup.discard")), Said(edition.say("setup.refill"), "refill")]))


def _scoring(edition: Edition) -> _Blocks:
    if "table" not in edition.facts:
        return
    head = [edition.say("scoring.dice"), edition.say("scoring.points")]
    rows: list[Row] = [
        [[_dice(edition, row.dice), f" {row.remark}"], row.points] for row in summary.scoring_rows(edition)
    ]
    yield box("together", table(head, rows, "figures"), paragraph(*marked(summary.scoring_notes(edition))))
    rules = edition.rules
    rolls = [roll for roll in contents()["scoring_examples"] if len(roll) <= rules.dice_count]
    scored = [_scored_roll(edition, tuple(roll)) for roll in rolls if max(roll) <= rules.faces]
    if scored:
        legend = prose(edition.say("example.legend"), edition.say("scoring.examples"))
        yield box("together", legend, table(head, scored, "figures"))


def _dice(edition: Edition, dice: Dice, kept: Dice = ()) -> nodes.raw:
    return html(dice_html(edition, dice, kept), *dice_in_text(dice, kept, ""))


def _scored_roll(edition: Edition, roll: Dice) -> Row:
    all_dice = len(roll) == edition.rules.dice_count
    offered = table_offer(edition.rules.scoring, tuple(sorted(roll)), all_dice, all_dice)
    keeps = offered.keeps
    if not keeps:
        return [_dice(edition, roll), edition.say("scoring.outcomes.win" if offered.wins else "scoring.bust")]
    best = max(keeps, key=keeps.__getitem__)
    return [_dice(edition, roll, best), edition.words.number(keeps[best])]


def _turn(edition: Edition) -> _Blocks:
    if not edition.cardless:
        yield prose(edition.say("turn.intro"))
    yield steps(led(*step) for step in summary.turn_steps(edition))
    story_of: dict[str, _Story] = {"bank": stories.banking, "bust": stories.busting, "tutto": stories.making_a_tutto}
    for ending in summary.turn_endings(edition):
        text = paragraph(strong(ending.lead), " ", *marked(ending.sentences))
        yield _with_example(edition, text, story_of[ending.name], "every card")


def _cards(edition: Edition) -> _Blocks:
    if edition.cardless:
        return
    if intro := edition.say("cards.intro"):
        yield prose(intro)
    for sign in signs_in_the_deck(edition):
        yield paragraph(html(sign_svg(sign)), edition.say(f"cards.signs.{sign}"), kind="sign")
    for number, (name, cards) in enumerate(edition.families, 1):
        images: list[Part] = []
        for card in cards:
            images += [card_image(edition, card), f" {_copies(edition, card)} "]
        pictures = html(_deck_html(edition, cards), paragraph(*images))
        text = paragraph(*marked(summary.card_text(edition, *cards)))
        entry = box("card-entry family" if len(cards) > 1 else "card-entry", pictures, text)
        story = partial(stories.showing, card=cards[len(cards) // 2])
        yield section(f"card-{number}", name, _with_example(edition, entry, story, "last card"))


def _ending(edition: Edition) -> _Blocks:
    rules, facts = edition.rules, edition.facts
    yield _with_example(edition, paragraph(*marked(summary.ending_sentences(edition))), stories.ending, "none")
    if floor := summary.settings(edition, "game.negative_scores"):
        if {"penalty", "score"} <= facts and rules.ending in ("finish_round", "last_turns"):
            floor.append(Said(edition.say("ending.stays"), "pulled-back"))
        yield paragraph(*marked(floor))
    if tie := summary.settings(edition, "game.tie"):
        if rules.tie == "playoff" and "crowd" in facts:
            tie.append(Said(edition.say("ending.playoff"), "deciding-round-play"))
        yield paragraph(*marked(tie))


def _examples(edition: Edition) -> _Blocks:
    if edition.ruleset is not load_ruleset():
        yield from islice(authors_examples(edition), _AUTHORS_EXAMPLES)


def _questions(edition: Edition) -> _Blocks:
    say = partial(
        edition.say,
        value=edition.rules.bust_penalty.in_a_row,
        points=edition.rules.bust_penalty.points,
        limits=unmarked(summary.bank_limits(edition)),
        penalty=unmarked(summary.bust_penalty(edition)),
    )
    for question, card, dice, outcome, game, ruling in answers(edition.rules):
        name = edition.card_name(card) if card else ""
        said = ruled(edition.ruleset, say(f"questions.{question}.{outcome}", name=name), ruling)
        told = box("together", paragraph(*marked([said])), example(edition, game, dice))
        yield section(f"ask-{question.replace('_', '-')}", say(f"questions.{question}.ask", name=name), told)


def _variants(edition: Edition) -> _Blocks:
    """The shipped variants are changes to the standard game, so only its rulebook lists them."""

    def entry(name: str) -> nodes.paragraph:
        other = shipped_ruleset(name)
        text = edition.own(other.data, "description")
        if name in ruleset_names() and other.rules.target != edition.rules.target:
            text += " " + rule_sentence(other, ("game", "target"), edition.language)
        return led(f"{edition.own(other.data)}.", text.strip())

    if "score" in edition.facts:
        yield prose(edition.say("variants.target"))
    if edition.ruleset.digest == load_ruleset().digest:
        yield bullets(map(entry, ruleset_names()[1:]))
        yield prose(edition.say("variants.house"))
        listed = {shipped_ruleset(name).digest for name in ruleset_names()}
        yield bullets(entry(name) for name in house_rule_names() if shipped_ruleset(name).digest not in listed)


def _away(edition: Edition) -> _Blocks:
    yield prose(edition.say("away.text"))
