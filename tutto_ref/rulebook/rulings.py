"""What this project rules where its sources leave room: a mark after each such sentence, and a section for them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from docutils import nodes

from tutto_ref.explore.possible import penalises
from tutto_ref.rulesets import Ruleset, open_points
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.keys import KeyPath, key_of, value_at

from .blocks import Part, link, paragraph, prose, section
from .edition import Edition

MARK = "†"


class Said(NamedTuple):
    text: str
    ruling: str = ""  # the id of an open point, or of a clause


def stating(ruleset: Ruleset, path: KeyPath, text: str) -> Said:
    """A setting's sentence. Any other reading than the standard game's is the house's choice, and no ruling."""
    stated = key_of(path), value_at(ruleset.data, path)
    points = (each.id for each in open_points() if stated == (key_of(each.path), each.readings[0].value))
    ruling = next(points, "")
    if ruling and not has_a_bearing(ruleset, path):  # then all readings come to the same
        return Said(text)
    return ruled(ruleset, text, ruling)


def ruled(ruleset: Ruleset, text: str, ruling: str) -> Said:
    """A ruling names no card, so one about penalties must hold for every card that has one."""
    rules = ruleset.rules
    for point in (each for each in open_points() if each.id == ruling):
        of_cards = [
            ("cards", card.id, *point.path[2:]) for card in rules.cards if card.count and penalises(rules, card)
        ]
        paths = of_cards if point.path[0] == "cards" else [point.path]
        if not paths or any(value_at(ruleset.data, path) != point.readings[0].value for path in paths):
            return Said(text)
    return Said(text, ruling)


def marked(sentences: Iterable[Said | str]) -> list[Part]:
    parts: list[Part] = []
    for text, ruling in (Said(each) if isinstance(each, str) else each for each in sentences):
        if text:
            parts += [" " * bool(parts) + text]
            parts += [nodes.superscript("", "", link(MARK, f"#ruling-{ruling}"), ruling=ruling)] * bool(ruling)
    return parts


def rulings(edition: Edition, book: Iterable[nodes.Element]) -> Iterator[nodes.Node]:
    """Those that the book marks. The marks get their numbers here, which paper needs."""
    marks = [mark for part in book for mark in part.findall(nodes.superscript)]
    numbers = {ruling: number for number, ruling in enumerate(dict.fromkeys(each["ruling"] for each in marks), 1)}
    for mark in marks:
        mark[0][:] = [nodes.Text(f"{MARK}{numbers[mark['ruling']]}")]  # type: ignore[index]
    yield from [prose(edition.say("rulings.intro"))] * bool(numbers)
    for ruling, number in numbers.items():
        question, answer = edition.template(f"rulings.{ruling}")
        page = "open-points" if any(each.id == ruling for each in open_points()) else "clauses"
        source = link(edition.say("rulings.more"), f"{edition.specification}{page}.html#{ruling}")
        source["classes"].append("on-screen")
        text = paragraph(answer, " ", source) if edition.specification else paragraph(answer)
        yield section(f"ruling-{ruling}", f"{MARK}{number} {question}", text)
