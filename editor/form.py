"""The form beside the text: what it shows, and how each of its controls changes the text."""

import json
import re
from collections.abc import Callable
from typing import Any

from tutto_ref.faults import CannotRun, listed, quoted
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulesets import Json, house_rule_names, ruleset_names, shipped_ruleset
from tutto_ref.rulesets.keys import KeyPath, dotted, patch_for, value_at
from tutto_ref.rulesets.shipped import shipped_patch

from .yaml_edits import data_if_readable, data_of, with_value, without

_STANDARD_GAME = ruleset_names()[0]
_EXTENDS = ("extends",)
_NUMBERS = [("game", "target"), ("players", "min"), ("players", "max")]


def shown(text: str, edition: Edition | None) -> Json | None:
    """The parents, the value of each field by its key, and the name of each card that has one.

    With faults there is no `edition`, and only what the text itself says is known. None if it cannot even be read.
    """
    text = _begun(text)
    if not data_if_readable(text):
        return None
    if not edition:
        return {"extends": parents(text), "values": _written_values(text), "cards": None}
    cards = [] if edition.cardless else edition.rules.cards
    counts = {("cards", card.id, "count"): edition.card_name(card) for card in cards}
    numbers = {dotted(path): value_at(edition.ruleset.data, path) for path in (*_NUMBERS, *counts)}
    return {
        "extends": parents(text),
        "values": _written_values(text) | numbers,
        "cards": [{"key": dotted(path), "name": name} for path, name in counts.items()],
    }


def _begun(text: str) -> str:
    """To the form, a text with nothing but comments is the standard game."""
    if re.sub("#.*", "", text).strip():
        return text
    return f"{text.strip()}\nextends: {_STANDARD_GAME}\n".lstrip()


def _written_values(text: str) -> Json:
    data = data_if_readable(text)
    cards = data["cards"] if isinstance(data.get("cards"), dict) else {}
    counts = [("cards", card, "count") for card in cards]
    name = value_at(data, _path_of_the_name(data))
    return {"name": name} | {dotted(path): value_at(data, path) for path in (*_NUMBERS, *counts)}


def _path_of_the_name(data: Json) -> KeyPath:
    """A name in several languages keeps the others."""
    return ("name", "en") if isinstance(data.get("name"), dict) else ("name",)


def parents(text: str) -> list[str]:
    """The names after `extends`, also where the rules have faults."""
    written = data_if_readable(text).get("extends") or []
    return list(map(str, written if isinstance(written, list) else [written]))


def changed(text: str, control: str, **choice: Any) -> Json:
    """The text after one of the functions below, with a `note` on what else had to go."""
    controls: dict[str, Callable[..., str]] = {each.__name__: each for each in (set_field, start_from, tick, untick)}
    text = _begun(text)
    new = controls[control](text, **choice)
    # A count that was left behind would make a new, plain card of that name.
    lost = [card for card in sorted(_inherited_cards(text) - _inherited_cards(new)) if _has_only_a_count(new, card)]
    for card in lost:
        new = without(new, ("cards", card))
    note = f"This game has no card {listed(map(quoted, lost), 'or')}, so what you set for it was taken out."
    return {"text": new, "note": note if lost else ""}


def set_field(text: str, key: str, typed: str) -> str:
    """An empty field takes the key out, so that the parent's value holds again."""
    path = _path_of_the_name(data_of(text)) if key == "name" else tuple(key.split("."))
    if not typed.strip():
        return without(text, path)
    return with_value(text, path, typed.strip() if key == "name" else _number(path, typed))


def _number(path: KeyPath, typed: str) -> int:
    """As a file would be read, where 6.000 is six thousand."""
    number = value_at(data_if_readable(json.dumps(patch_for(path, typed))), path)
    if not isinstance(number, int):
        raise CannotRun(f"{quoted(typed)} is not a whole number.")
    return number


def start_from(text: str, name: str) -> str:
    """This shipped game in place of the one that the text extends."""
    games = [each for each in parents(text) if each in ruleset_names()]
    return with_value(text, _path_of(text, games[0]), name) if games else _with_parent(text, name)


def tick(text: str, name: str) -> str:
    """With one more shipped house rule."""
    return text if name in parents(text) else _with_parent(text, name)


def untick(text: str, name: str) -> str:
    """Without a shipped house rule. If it was the only parent, the standard game takes its place."""
    names = parents(text)
    if name not in names:
        return text
    path = _path_of(text, name)
    return without(text, path) if names[1:] else with_value(text, path, _STANDARD_GAME)


def _path_of(text: str, parent: str) -> KeyPath:
    written = value_at(data_of(text), _EXTENDS)
    return (*_EXTENDS, written.index(parent)) if isinstance(written, list) else _EXTENDS


def _with_parent(text: str, name: str) -> str:
    written = value_at(data_of(text), _EXTENDS)
    if isinstance(written, list):
        return with_value(text, (*_EXTENDS, len(written)), name)
    return with_value(text, _EXTENDS, [written, name] if written else name)


def _has_only_a_count(text: str, card: str) -> bool:
    entry = value_at(data_of(text), ("cards", card))
    return isinstance(entry, dict) and list(entry) == ["count"]


def _inherited_cards(text: str) -> set[str]:
    names = parents(text)
    games = [name for name in names if name in ruleset_names()] or [_STANDARD_GAME]
    of_games = [shipped_ruleset(name).data for name in games]
    of_house_rules = [shipped_patch(name) for name in names if name in house_rule_names()]
    return {card for data in of_games + of_house_rules for card in data.get("cards", ())}
