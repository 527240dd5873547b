"""The form beside the text: what it shows, and how each of its controls changes the text."""

from tutto_ref.faults import CannotRun
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulesets import Json, house_rule_names, ruleset_names, shipped_ruleset
from tutto_ref.rulesets.keys import KeyPath, dotted, value_at
from tutto_ref.rulesets.shipped import shipped_patch

from .yaml_edits import data_of, with_value, without

_EXTENDS = ("extends",)
_NUMBERS = [("game", "target"), ("players", "min"), ("players", "max")]


def numbers(edition: Edition) -> Json:
    """The value of each field by its key, and a label for the field of each card."""
    data = edition.ruleset.data
    cards = [] if edition.cardless else edition.rules.cards
    counts = {("cards", card.id, "count"): edition.card_name(card) for card in cards}
    return {
        "numbers": {dotted(path): value_at(data, path) for path in (*_NUMBERS, *counts)},
        "cards": [{"key": dotted(path), "name": name} for path, name in counts.items()],
    }


def parents(text: str) -> list[str] | None:
    """The names after `extends`, also where the rules have faults. None if the text cannot be read."""
    try:
        written = value_at(data_of(text), _EXTENDS)
    except CannotRun:
        return None
    if written is None:
        return []
    return list(map(str, written if isinstance(written, list) else [written]))


def set_number(text: str, key: str, value: int | None) -> str:
    """An empty field takes the key out, so that the parent's value holds again."""
    path = tuple(key.split("."))
    return without(text, path) if value is None else with_value(text, path, value)


def start_from(text: str, name: str) -> str:
    """This shipped game in place of the one that the text extends."""
    games = [each for each in parents(text) or [] if each in ruleset_names()]
    changed = with_value(text, _path_of(text, games[0]), name) if games else _with_parent(text, name)
    return _without_counts_of_lost_cards(changed, text)


def tick(text: str, name: str) -> str:
    """With one more shipped house rule."""
    return text if name in (parents(text) or []) else _with_parent(text, name)


def untick(text: str, name: str) -> str:
    """Without a shipped house rule. If it was the only parent, the standard game takes its place."""
    names = parents(text) or []
    if name not in names:
        return text
    path = _path_of(text, name)
    changed = without(text, path) if names[1:] else with_value(text, path, ruleset_names()[0])
    return _without_counts_of_lost_cards(changed, text)


def _path_of(text: str, parent: str) -> KeyPath:
    written = value_at(data_of(text), _EXTENDS)
    return (*_EXTENDS, written.index(parent)) if isinstance(written, list) else _EXTENDS


def _with_parent(text: str, name: str) -> str:
    written = value_at(data_of(text), _EXTENDS)
    if isinstance(written, list):
        return with_value(text, (*_EXTENDS, len(written)), name)
    return with_value(text, _EXTENDS, [written, name] if written else name)


def _without_counts_of_lost_cards(text: str, before: str) -> str:
    """A count that was left behind would make a new, plain card of that name."""
    for card in sorted(_inherited_cards(before) - _inherited_cards(text)):
        entry = value_at(data_of(text), ("cards", card))
        if isinstance(entry, dict) and list(entry) == ["count"]:
            text = without(text, ("cards", card))
    return text


def _inherited_cards(text: str) -> set[str]:
    names = parents(text) or []
    games = [name for name in names if name in ruleset_names()] or ruleset_names()[:1]
    of_games = [shipped_ruleset(name).data for name in games]
    of_house_rules = [shipped_patch(name) for name in names if name in house_rule_names()]
    return {card for data in of_games + of_house_rules for card in data.get("cards", ())}
