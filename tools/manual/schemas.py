"""What a key of a JSON Schema may hold, in words."""

import json

from tutto_ref.faults import listed
from tutto_ref.rulesets import Json, schema
from tutto_ref.rulesets.keys import choices_of, types_of

_TYPES = {"integer": "whole number", "string": "text", "array": "list", "object": "group"}


def values_of(rule: Json, *, with_null: bool) -> str:
    """The key's values and its default. In a ruleset null only takes an entry away, so it is no value to list."""
    values = _values(rule, with_null)
    default = rule.get("default", {})
    if default == {}:
        return values
    return f"{values}; by default {_written(default)}"


def _values(rule: Json, with_null: bool) -> str:
    if item := rule.get("items", {}).get("$ref", "").rpartition("/")[2]:
        choices = choices_of(schema("protocol")["$defs"].get(item, {}))
        return f"list of {listed(choices, 'or') or item + 's'}"
    if "const" in rule:
        return _written(rule["const"])
    if choices := choices_of(rule):
        any_text = ["text"] if "string" in types_of(rule) and "enum" not in rule else []
        return listed([*any_text, *map(_written, choices)], "or")
    if rule.get("minimum", -1) >= 0 and "maximum" in rule:
        return f"{rule['minimum']:,} to {rule['maximum']:,}"
    if rule.get("$ref", "").endswith("/text"):
        return "text"
    if "$ref" in rule or "anyOf" in rule:
        return "group or null" if {"type": "null"} in rule.get("anyOf", ()) else "group"
    kinds = [_TYPES.get(kind, kind) for kind in types_of(rule) if with_null or kind != "null"]
    return listed(kinds, "or") or "any"


def _written(value: object) -> str:
    return value if isinstance(value, str) and value else json.dumps(value)
