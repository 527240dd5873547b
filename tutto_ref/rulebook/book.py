"""The rulebook page. Every sentence comes from `spec/text/`, and is shown only if it is true of these rules."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from docutils import nodes

from tutto_ref.engine import Card, Dice, Rules
from tutto_ref.engine.conditions import table_offer
from tutto_ref.explore.game import Game
from tutto_ref.rulesets import load_ruleset

from . import stories, summary
from .answers import anchor_rulings, marked, question_fold
from .blocks import Row, box, bullets, fold, html, led, link, paragraph, prose, section, separated, steps, table
from .changes import comparison
from .edition import Edition, contents
from .figures import cards_figure, dice_figure, example_figure
from .navigation import book_pages, language_name, switch_html
from .pictures import dice_html, sign_svg, signs_in_the_deck
from .playing import if_possible
from .questions import answers_about, answers_under
from .rulings import has_rulings
from .worked import DiceShown, authors_examples, example

Blocks = Iterator[nodes.Node]
_Story = Callable[[Rules], Game]
_AUTHORS_EXAMPLES = 3  # a ruleset may have many, as tests; a reader needs few
_CHANGES_IN_SIGHT = 300  # characters; more would push the turn off a phone's second screen


def rulebook(edition: Edition) -> nodes.section:
    """The whole book."""
    edition = edition.as_told()
    parts = sections(edition, different=_different, aim=_aim, turn=_turn, scoring=_scoring, cards=_cards)
    parts += sections(edition, ending=_ending, box=_box, setup=_setup, examples=_examples)
    book = section("rulebook", edition.title("rulebook"), *opening(edition, "rulebook"), *parts)
    anchor_rulings(edition, book)
    return book


def sections(edition: Edition, **parts: Callable[[Edition], Blocks]) -> list[nodes.section]:
    """A section for each part, by its anchor. One that has nothing to say under these rules is left out."""
    found = ((name, list(make(edition))) for name, make in parts.items())
    return [section(name, edition.say(f"{name}.title"), *blocks) for name, blocks in found if blocks]


def opening(edition: Edition, kind: str) -> Blocks:
    """What stands under the title of a page: its links, and whose text it is."""
    pages = [link(edition.say(f"links.{each}"), f"{edition.page(each)}.html") for each in book_pages(edition)]
    languages = [link(language_name(each), f"{edition.page(kind, each)}.html") for each in edition.languages]
    yield html(switch_html(edition, kind), paragraph(*separated(" · ", pages + languages)))
    on_marks = edition.say("notice.marks") if kind == "rulebook" and has_rulings(edition.ruleset) else ""
    yield prose(edition.say("notice.unofficial"), on_marks, edition.say("notice.translated"), kind="notice")


def _example(edition: Edition, story: _Story, dice: DiceShown) -> Blocks:
    """A story that these rules do not allow is left out."""
    if game := if_possible(story, edition.rules):
        yield example_figure(edition, example(edition, game, dice))


def _questions(edition: Edition, anchor: str) -> Blocks:
    for answered in answers_under(edition.rules, anchor):
        yield question_fold(edition, answered)


def _different(edition: Edition) -> Blocks:
    intro, told = comparison(edition)
    if sum(map(len, told)) > _CHANGES_IN_SIGHT:
        yield fold(intro, bullets(told))
    elif told:
        yield from (prose(intro), bullets(told))
    elif intro:
        yield prose(intro)


def _aim(edition: Edition) -> Blocks:
    yield prose(summary.aim(edition))


def _turn(edition: Edition) -> Blocks:
    if not edition.cardless:
        yield prose(edition.say("turn.intro"))
    yield steps(led(*step) for step in summary.turn_steps(edition))
    yield from _questions(edition, "turn")
    story_of: dict[str, _Story] = {"bank": stories.banking, "bust": stories.busting, "tutto": stories.making_a_tutto}
    for name, title, sentences in summary.turn_endings(edition):
        shown = _example(edition, story_of[name], "every card")
        yield section(name, title, marked(sentences), *shown, *_questions(edition, name))


def _scoring(edition: Edition) -> Blocks:
    if "table" not in edition.facts:
        return
    head = [edition.say("scoring.dice"), edition.say("scoring.points")]
    rows: list[Row] = [
        [[dice_figure(edition, row.dice), f" {row.remark}"], row.points] for row in summary.scoring_rows(edition)
    ]
    yield box("together", table(head, rows, "figures"), marked(summary.scoring_notes(edition)))
    rules = edition.rules
    rolls = [roll for roll in contents()["scoring_examples"] if len(roll) <= rules.dice_count]
    if scored := [_scored_roll(edition, tuple(roll)) for roll in rolls if max(roll) <= rules.faces]:
        legend = prose(edition.say("example.legend"), edition.say("scoring.examples"))
        yield fold(edition.say("examples.title"), legend, table(head, scored, "figures"), kind="example")
    yield from _questions(edition, "scoring")


def _scored_roll(edition: Edition, roll: Dice) -> Row:
    all_dice = len(roll) == edition.rules.dice_count
    offered = table_offer(edition.rules.scoring, tuple(sorted(roll)), all_dice, all_dice)
    keeps = offered.keeps
    if not keeps:
        return [dice_figure(edition, roll), edition.say("scoring.outcomes.win" if offered.wins else "scoring.bust")]
    best = max(keeps, key=keeps.__getitem__)
    return [dice_figure(edition, roll, best), edition.words.number(keeps[best])]


def _cards(edition: Edition) -> Blocks:
    if edition.cardless:
        return
    if intro := edition.say("cards.intro"):
        yield prose(intro)
    for sign in signs_in_the_deck(edition):
        yield paragraph(html(sign_svg(sign)), edition.say(f"cards.signs.{sign}"), kind="sign")
    answers = answers_about(edition.rules, tuple(family.usual for family in edition.families))
    asked = set()
    for number, family in enumerate(edition.families, 1):
        shown = _example(edition, partial(stories.showing, card=family.usual), "last card")
        entry = section(f"card-{number}", family.name, _card_entry(edition, family.cards), *shown)
        for answered in (each for each in answers if each.card == family.usual):
            entry += question_fold(edition, answered, f"-{number}" if answered.question in asked else "")
            asked.add(answered.question)
        yield entry


def _card_entry(edition: Edition, cards: list[Card]) -> nodes.container:
    goal, limits = summary.card_text(edition, *cards)
    entry = box("card-entry family" if cards[1:] else "card-entry", cards_figure(edition, cards))
    if goal:
        entry += marked(goal)
    if limits:
        entry += bullets(marked([each]) for each in limits)
    return entry


def _ending(edition: Edition) -> Blocks:
    yield from map(marked, summary.ending_paragraphs(edition))
    yield from _example(edition, stories.ending, "none")
    yield from _questions(edition, "ending")


def _box(edition: Edition) -> Blocks:
    yield prose(edition.own(edition.ruleset.data, "description"), edition.setting("players.max"))
    yield prose(summary.box_contents(edition))
    yield html(f"<p>{dice_html(edition, summary.all_the_dice(edition))}</p>")


def _setup(edition: Edition) -> Blocks:
    yield steps(summary.setup_steps(edition))
    if sentences := summary.pile_sentences(edition):
        yield marked(sentences)


def _examples(edition: Edition) -> Blocks:
    if edition.ruleset is not load_ruleset():
        for each in islice(authors_examples(edition), _AUTHORS_EXAMPLES):
            yield example_figure(edition, each)
