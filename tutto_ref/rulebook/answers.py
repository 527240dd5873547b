"""The book's questions as folds. A ruling is explained inside the answer that rests on it, and its marks lead there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from docutils import nodes

from tutto_ref.rulesets import open_points

from . import summary
from .blocks import Part, fold, led, link, paragraph, prose
from .edition import Edition
from .figures import example_figure
from .questions import Answered
from .rulings import MARK, Said, ruled, unmarked
from .worked import example


def marked(sentences: Iterable[Said]) -> nodes.paragraph:
    """A paragraph in which each ruling has a mark that links to it."""
    parts: list[Part] = []
    for text, ruling in sentences:
        if not text:
            continue
        parts.append(f" {text}" if parts else text)
        if ruling:
            parts.append(nodes.superscript("", "", link(MARK, f"#ruling-{ruling}"), ruling=ruling))
    return paragraph(*parts)


def question_fold(edition: Edition, answered: Answered, suffix: str = "") -> nodes.container:
    """The answer, its exceptions, its ruling and its example. `suffix` ends the anchor of a question asked again."""
    question, card, dice, answer = answered
    name = edition.family_name(card) if card else ""
    text = edition.say(
        f"questions.{question}.{answer.outcome}",
        edition.rules.bust_penalty.in_a_row,
        name=name,
        points=edition.rules.bust_penalty.points,
        limits=unmarked(summary.bank_limits(edition)),
        penalty=unmarked(summary.bust_penalty(edition)),
    )
    blocks = [prose(text), *_exceptions(edition, answered)]
    if ruling := ruled(edition.ruleset, text, answer.ruling).ruling:
        blocks.append(_ruling(edition, ruling))
    return fold(
        edition.say(f"questions.{question}.ask", name=name),
        *blocks,
        example_figure(edition, example(edition, answer.game, dice)),
        anchor=f"ask-{question.replace('_', '-')}{suffix}",
        kind="question",
    )


def _exceptions(edition: Edition, answered: Answered) -> Iterator[nodes.paragraph]:
    """Cards under which it goes the same way are named together."""
    names_by_way = defaultdict(list)
    for family, (card, way) in product(edition.families, answered.answer.exceptions):
        if card == family.usual:
            names_by_way[way].append(family.name)
    for way, names in names_by_way.items():
        lead = edition.say("questions.except", len(names), name=edition.words.listed(names))
        yield led(lead, edition.say(f"questions.{answered.question}.except.{way}"))


def _ruling(edition: Edition, ruling: str) -> nodes.paragraph:
    otherwise = edition.say(f"rulings.{ruling}.otherwise")
    note = prose(MARK, edition.say("rulings.ours"), otherwise, kind="ruling")
    note["explains"] = ruling
    if edition.specification:
        page = "open-points" if any(each.id == ruling for each in open_points()) else "clauses"
        source = link(edition.say("rulings.more"), f"{edition.specification}{page}.html#{ruling}")
        source["classes"].append("on-screen")
        note += [nodes.Text(" "), source]
    return note


def anchor_rulings(edition: Edition, book: nodes.section) -> None:
    """Gives each mark its target. A ruling that no answer explains gets a question of its own, under its first mark."""
    explained = {note["explains"] for note in _explanations(book)}
    for mark in list(book.findall(nodes.superscript)):
        ruling = mark["ruling"]
        if ruling not in explained:
            _section_of(mark).append(_ruling_as_a_question(edition, ruling))
            explained.add(ruling)
    first_notes = {note["explains"]: note for note in reversed(_explanations(book))}
    for ruling, note in first_notes.items():
        note["ids"] = [f"ruling-{ruling}"]


def _explanations(book: nodes.section) -> list[nodes.paragraph]:
    return [each for each in book.findall(nodes.paragraph) if "explains" in each]


def _ruling_as_a_question(edition: Edition, ruling: str) -> nodes.container:
    question = edition.say(f"rulings.{ruling}.ask")
    answer = prose(edition.say(f"rulings.{ruling}.here"))
    return fold(question, answer, _ruling(edition, ruling), anchor=f"ask-{ruling}", kind="question")


def _section_of(node: nodes.Element) -> nodes.section:
    return node if isinstance(node, nodes.section) else _section_of(node.parent)
