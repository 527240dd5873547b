"""What a house rule changes for a table that knows its game, and has that game's box."""

from dataclasses import replace
from typing import NamedTuple

from tutto_ref.engine import Card
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import Ruleset, load_ruleset, ruleset_names
from tutto_ref.rulesets.family import game_extended, is_a_game_of_its_own, may_know

from .edition import Edition, on_one_line


def baseline(ruleset: Ruleset) -> Ruleset | None:
    """What a reader may know already: the nearest shipped ancestor, or else the standard game."""
    parent = game_extended(ruleset)
    while parent and parent.source not in ruleset_names():
        parent = game_extended(parent)
    known = parent or load_ruleset()
    return known if known is not ruleset and may_know(ruleset, known) else None


def is_a_house_rule(edition: Edition) -> bool:
    """Whether its players come to it from the `baseline`. Those of a shipped game such as Farkle know no other."""
    ruleset = edition.ruleset
    is_another_game = ruleset.source in ruleset_names() and is_a_game_of_its_own(ruleset)
    return baseline(ruleset) is not None and not is_another_game


class Comparison(NamedTuple):
    """A ruleset beside its `baseline`."""

    intro: str  # opens the changes, or says that there are none
    changes: list[str]  # a sentence for each difference


def comparison(edition: Edition) -> Comparison:
    """Empty if there is no `baseline`."""
    known = baseline(edition.ruleset)
    if not known:
        return Comparison("", [])
    changes = [on_one_line(each) for each in differences(edition.ruleset, known, edition.language)]
    intro = edition.say("different.intro" if changes else "different.nothing", name=edition.own(known.data))
    return Comparison(intro, changes)


def cards_not_in_the_box(edition: Edition) -> dict[Card, int]:
    """How many copies of each a table needs beside the standard game's."""
    return _cards_lacking(edition, replace(edition, ruleset=load_ruleset()))


class BoxChange(NamedTuple):
    """Cards to take out of the `baseline`'s box, or to add to it."""

    title: str
    edition: Edition  # of the game that has these cards
    copies: dict[Card, int]


def box_changes(edition: Edition) -> list[BoxChange]:
    """What to take out, and then what to add, as far as there is any."""
    known = baseline(edition.ruleset)
    if not known:
        return []
    box = replace(edition, ruleset=known)
    taken_out = BoxChange(edition.say("different.take_out"), box, _cards_lacking(box, edition))
    added = BoxChange(edition.say("different.add"), edition, _cards_lacking(edition, box))
    return [each for each in (taken_out, added) if each.copies]


def _cards_lacking(wanted: Edition, box: Edition) -> dict[Card, int]:
    """The copies that one game has beyond another's. A card with another name or picture is another card."""
    in_the_box = {_looks(box, card): card.count for card in _cards(box)}
    needed = {card: card.count - in_the_box.get(_looks(wanted, card), 0) for card in _cards(wanted)}
    return {card: copies for card, copies in needed.items() if copies > 0}


def _cards(edition: Edition) -> list[Card]:
    return [] if edition.cardless else edition.deck


def _looks(edition: Edition, card: Card) -> object:
    return card.id, edition.card_name(card), edition.entry(card).get("picture")
