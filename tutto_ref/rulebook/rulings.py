"""What this project rules where its sources leave room: a mark after each such sentence, and a section for them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from docutils import nodes

from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.explore.possible import penalises
from tutto_ref.rulesets import Ruleset, open_points
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.keys import KeyPath, key_of, value_at

from .blocks import Part, link, paragraph, prose, section
from .edition import Edition

_MARK = "†"


class Said(NamedTuple):
    """A sentence of the book, with the ruling that it rests on, if any."""

    text: str
    ruling: str = ""  # the id of an open point, or of a clause


def stating(ruleset: Ruleset, path: KeyPath, text: str) -> Said:
    """A setting's sentence. Any other reading than the standard game's is the house's choice, and no ruling."""
    for point in open_points():
        is_standard = key_of(point.path) == key_of(path) and point.readings[0].value == value_at(ruleset.data, path)
        if is_standard and has_a_bearing(ruleset, path):  # without a bearing, all readings come to the same
            return ruled(ruleset, text, point.id)
    return Said(text)


def ruled(ruleset: Ruleset, text: str, ruling: str) -> Said:
    """A sentence with its ruling, unless the ruleset departs from that open point's standard reading."""
    point = next((each for each in open_points() if each.id == ruling), None)
    if not point:
        return Said(text, ruling)
    paths = [point.path]
    if point.path[0] == "cards":  # a ruling names no card, so it must hold for every card that has a penalty
        cards = (card for card in cards_in_deck(ruleset.rules) if penalises(ruleset.rules, card))
        paths = [("cards", card.id, *point.path[2:]) for card in cards]
    holds = paths and all(value_at(ruleset.data, path) == point.readings[0].value for path in paths)
    return Said(text, ruling) if holds else Said(text)


def marked(sentences: Iterable[Said]) -> list[Part]:
    """The parts of a paragraph in which each ruling has a mark that links to it."""
    parts: list[Part] = []
    for text, ruling in sentences:
        if not text:
            continue
        parts.append(f" {text}" if parts else text)
        if ruling:
            parts.append(nodes.superscript("", "", link(_MARK, f"#ruling-{ruling}"), ruling=ruling))
    return parts


def marked_text(sentences: Iterable[Said]) -> str:
    """The sentences as plain text with a mark after each ruling, for a page that does not list the rulings."""
    return " ".join(text + _MARK if ruling else text for text, ruling in sentences if text)


def unmarked(sentences: Iterable[Said]) -> str:
    """The sentences as plain text, without marks."""
    return " ".join(each.text for each in sentences if each.text)


def rulings(edition: Edition, book: Iterable[nodes.Element]) -> Iterator[nodes.Node]:
    """A section for each ruling that the book marks. The marks get their numbers here, or are taken out."""
    labels: dict[str, str] = {}
    marks = [mark for part in book for mark in part.findall(nodes.superscript)]
    for mark in marks:
        if edition.has_rulings:
            label = labels.setdefault(mark["ruling"], f"{_MARK}{len(labels) + 1}")
            mark[0][:] = [nodes.Text(label)]  # type: ignore[index]
        else:
            mark.parent.remove(mark)
    if labels:
        yield prose(edition.say("rulings.intro"))
    for ruling, label in labels.items():
        question, answer = edition.say_each(f"rulings.{ruling}")
        page = "open-points" if any(each.id == ruling for each in open_points()) else "clauses"
        source = link(edition.say("rulings.more"), f"{edition.specification}{page}.html#{ruling}")
        source["classes"].append("on-screen")
        text = paragraph(answer, " ", source) if edition.specification else paragraph(answer)
        yield section(f"ruling-{ruling}", f"{label} {question}", text)
