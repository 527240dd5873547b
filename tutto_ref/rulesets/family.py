"""Games of their own, and the game that each ruleset is compared with."""

from .cardless import unseen_card
from .ruleset import Ruleset
from .shipped import ruleset_names


def is_a_game_of_its_own(ruleset: Ruleset) -> bool:
    """Whether its players do not take it for a kind of Tutto: it has no cards, or comes from another shipped game."""
    if unseen_card(ruleset.rules):
        return True
    if ruleset.source in ruleset_names():
        return not ruleset.source.startswith("tutto")
    return any(map(is_a_game_of_its_own, _relatives(ruleset)))


def game_extended(ruleset: Ruleset) -> Ruleset | None:
    """Its parent. But `extends: [farkle, roll-on]` extends Farkle, though the two have only Tutto in common."""
    return next(filter(is_a_game_of_its_own, _relatives(ruleset)), ruleset.parent)


def compared_with(ruleset: Ruleset) -> Ruleset | None:
    """The game that it extends, if its players can be expected to know that."""
    known = game_extended(ruleset)
    return known if known and may_know(ruleset, known) else None


def may_know(ruleset: Ruleset, other: Ruleset) -> bool:
    """Whether the players of a ruleset may be told of another. Those without cards hear of no game that has them."""
    return not unseen_card(ruleset.rules) or unseen_card(other.rules) is not None


def _relatives(ruleset: Ruleset) -> list[Ruleset]:
    return [ruleset.parent, *ruleset.extended] if ruleset.parent else []
