"""The keys of the ruleset format, as its schema has them, and paths into rulesets.

A path is a tuple such as `("cards", "x2", "reward", "multiply")`. Its key is `cards.*.reward.multiply`.
"""

import json
import re
from functools import cache
from typing import Any

from .shipped import Json, schema

KeyPath = tuple[Any, ...]  # keys, and positions in lists

RULE_SECTIONS = ("players", "dice", "scoring", "cards", "turn", "game")
INHERITED = (*RULE_SECTIONS, "terms")
TEXT_KEYS = ("name", "description")  # each holds a text, or one for each language
LOOKS = (*TEXT_KEYS, "picture")  # of a card: they decide nothing
ONLY_WHEN_USED = "sent only when used"  # the schema's `$comment` on a key, or a group, that Tutto does not need


@cache
def schema_at(path: KeyPath) -> Json:
    """The schema of what stands at a path, in which `*` may be any label. Empty if the format has no such thing."""
    if not path:
        return schema("ruleset")
    parent = schema_at(path[:-1])
    if isinstance(path[-1], int):
        rule = parent.get("items", {})
    else:
        rule = parent.get("properties", {}).get(path[-1]) or parent.get("additionalProperties") or {}
    name = rule.get("$ref", "").rpartition("/")[2]
    return {**schema("ruleset")["$defs"].get(name, {}), **rule}


def types_of(rule: Json) -> list[str]:
    """The JSON types that a key's schema allows."""
    types = rule.get("type", [])
    return [types] if isinstance(types, str) else types


def choices_of(rule: Json) -> list[Any]:
    """Every value of a flag or a choice; none for other keys."""
    if "boolean" in types_of(rule):
        return [True, False]
    return [each for each in rule.get("enum", []) if each is not None]


@cache
def format_keys() -> dict[str, Json]:
    """Every key that decides something in a game, with its schema."""
    return {dotted(path): schema_at(path) for section in RULE_SECTIONS for path in _keys_in((section,))}


def _keys_in(path: KeyPath) -> list[KeyPath]:
    rule = schema_at(path)
    if "properties" in rule:
        return [key for name in rule["properties"] if name not in LOOKS for key in _keys_in((*path, name))]
    is_a_section_of_entries = len(path) == 1
    return _keys_in((*path, "*")) if is_a_section_of_entries else [path]


def key_of(path: KeyPath) -> str:
    """The key of the format that a path is an instance of. The faces in `points_by_face` all count as that key."""
    if path[0] == "scoring":
        return ".".join(("scoring", "*", *path[2:3]))
    if path[0] == "cards":
        return ".".join(("cards", "*", *path[2:]))
    return ".".join(path)


def parts_of(data: Json) -> dict[KeyPath, Any]:
    """Every group and every value that a ruleset hands down, by its path. A name or a term is one value."""
    parts = {}

    def add(path: KeyPath, group: Json) -> None:
        for name, value in group.items():
            below = (*path, name)
            parts[below] = value
            if isinstance(value, dict) and not is_look(below):
                add(below, value)

    for section in INHERITED:
        add((section,), data.get(section) or {})
    return parts


def is_look(path: KeyPath) -> bool:
    """Whether this is one of the game's terms, or the name, the description or the picture of a card."""
    if path[0] == "terms":
        return len(path) == 2
    return path[-1] in LOOKS and len(path) == 3


def settings(data: Json) -> dict[KeyPath, Any]:
    """Every value in a ruleset that decides something in a game."""
    return {path: value for path, value in parts_of(data).items() if not isinstance(value, dict) and not is_look(path)}


def is_default(path: KeyPath, value: Any) -> bool:
    """Whether a setting would have this value if it were left out."""
    return bool(schema_at(path).get("default") == value)


def value_at(data: Any, path: KeyPath) -> Any:
    """What stands at a path in nested data; None where the path leads nowhere."""
    for step in path:
        try:
            data = data[step]
        except (LookupError, TypeError):
            return None
    return data


def patch_for(path: KeyPath, value: Any) -> Json:
    """The patch that sets one value."""
    return {path[0]: patch_for(path[1:], value) if path[1:] else value}


def dotted(path: KeyPath) -> str:
    """A path as people write it, such as `cards.x2.count`."""
    return ".".join(map(str, path))


def in_flow_style(value: Any) -> str:
    """A value as YAML on one line, for a message or a file."""
    if isinstance(value, dict):
        return "{" + as_line(value) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(in_flow_style, value))}]"
    is_plain = isinstance(value, str) and re.fullmatch(r"\w[\w-]*", value) and value.lower() != "null"
    return value if is_plain else json.dumps(value, ensure_ascii=False)


def as_line(patch: Json) -> str:
    """A patch as a line to paste into a file, such as `game: {target: 4000}`."""
    return ", ".join(f"{in_flow_style(key)}: {in_flow_style(value)}" for key, value in patch.items())
