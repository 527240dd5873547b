"""The keys of the ruleset format, as its schema has them, and paths into rulesets.

A path is a tuple such as `("cards", "x2", "reward", "multiply")`. Its key is `cards.*.reward.multiply`.
"""

import json
import re
from collections.abc import Iterator
from functools import cache, reduce
from typing import Any

from .shipped import Json, schema

KeyPath = tuple[Any, ...]  # keys, and positions in lists

RULE_SECTIONS = ("players", "dice", "scoring", "cards", "turn", "game")
TEXT_KEYS = ("name", "description")
LOOKS = (*TEXT_KEYS, "picture")  # of a card: they decide nothing
ONLY_WHEN_USED = "sent only when used"  # the schema's `$comment` on a key, or a group, that Tutto does not need


def child_schema(parent: Json, step: str | int) -> Json:
    """The schema of one key or item; empty if there is no such thing."""
    if isinstance(step, int):
        child = parent.get("items")
    else:
        child = parent.get("properties", {}).get(step) or parent.get("additionalProperties")
    if not child:
        return {}
    return _definition(child["$ref"]) | child if "$ref" in child else dict(child)


def _definition(reference: str) -> Json:
    definition: Json = schema("ruleset")["$defs"][reference.rpartition("/")[2]]
    return definition


@cache
def schema_at(path: KeyPath) -> Json:
    return reduce(child_schema, path, schema("ruleset"))


def types_of(rule: Json) -> list[str]:
    types = rule.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def choices_of(rule: Json) -> list[Any]:
    """Every value of a flag or a choice; none for other keys."""
    return [True, False] if "boolean" in types_of(rule) else [each for each in rule.get("enum", []) if each is not None]


@cache
def format_keys() -> dict[str, Json]:
    """Every key that decides something in a game, with its schema."""

    def below(path: KeyPath) -> Iterator[tuple[str, Json]]:
        rule = schema_at(path)
        if len(path) == 1 and "properties" not in rule:
            yield from below((*path, "*"))
        elif "properties" in rule:
            for name in rule["properties"]:
                if name not in LOOKS:
                    yield from below((*path, name))
        else:
            yield ".".join(path), rule

    return dict(pair for section in RULE_SECTIONS for pair in below((section,)))


def key_of(path: KeyPath) -> str:
    if path[0] == "scoring":
        return ".".join(("scoring", "*", *path[2:3]))
    return ".".join(("cards", "*", *path[2:]) if path[0] == "cards" else path)


def settings(data: Json) -> dict[KeyPath, Any]:
    """Every value in a ruleset that decides something in a game."""

    def below(path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
        if not isinstance(value, dict):
            yield path, value
            return
        for name, child in value.items():
            if len(path) != 2 or name not in LOOKS:
                yield from below((*path, name), child)

    return dict(pair for section in RULE_SECTIONS for pair in below((section,), data.get(section, {})))


def is_default(path: KeyPath, value: Any) -> bool:
    return bool(format_keys()[key_of(path)].get("default") == value)


def value_at(data: Any, path: KeyPath) -> Any:
    """None where the path leads nowhere."""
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
    return ".".join(map(str, path))


def in_flow_style(value: Any) -> str:
    """As YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{in_flow_style(key)}: {in_flow_style(each)}" for key, each in value.items()) + "}"
    is_plain = isinstance(value, str) and re.fullmatch(r"\w[\w-]*", value) and value.lower() != "null"
    return value if is_plain else json.dumps(value, ensure_ascii=False)
