"""What this project rules where its sources leave room: a mark after each such sentence."""

from collections.abc import Iterable
from typing import NamedTuple

from tutto_ref.explore.possible import penalising_cards
from tutto_ref.rulesets import Ruleset, open_points
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.family import is_a_game_of_its_own
from tutto_ref.rulesets.keys import KeyPath, key_of, value_at

MARK = "†"


class Said(NamedTuple):
    """A sentence of the book, with the ruling that it rests on, if any."""

    text: str
    ruling: str = ""  # the id of an open point, or of a clause


def has_rulings(ruleset: Ruleset) -> bool:
    """Whether any are marked. They are on Tutto's sources, which say nothing of another game."""
    return not is_a_game_of_its_own(ruleset)


def stating(ruleset: Ruleset, path: KeyPath, text: str) -> Said:
    """A setting's sentence. Any other reading than the standard game's is the house's choice, and no ruling."""
    for point in open_points():
        is_standard = key_of(point.path) == key_of(path) and point.readings[0].value == value_at(ruleset.data, path)
        if is_standard and has_a_bearing(ruleset, path):  # without a bearing, all readings come to the same
            return ruled(ruleset, text, point.id)
    return Said(text)


def ruled(ruleset: Ruleset, text: str, ruling: str) -> Said:
    """A sentence with its ruling, unless the ruleset departs from that open point's standard reading."""
    if not has_rulings(ruleset):
        return Said(text)
    point = next((each for each in open_points() if each.id == ruling), None)
    if not point:
        return Said(text, ruling)
    paths = [point.path]
    if point.path[0] == "cards":  # a ruling names no card, so it must hold for every card that has a penalty
        paths = [("cards", card.id, *point.path[2:]) for card in penalising_cards(ruleset.rules)]
    holds = paths and all(value_at(ruleset.data, path) == point.readings[0].value for path in paths)
    return Said(text, ruling) if holds else Said(text)


def marked_text(sentences: Iterable[Said]) -> str:
    """The sentences as plain text with a mark after each ruling, for a page that does not explain them."""
    return " ".join(text + MARK if ruling else text for text, ruling in sentences if text)


def unmarked(sentences: Iterable[Said]) -> str:
    """The sentences as plain text, without marks."""
    return " ".join(each.text for each in sentences if each.text)
