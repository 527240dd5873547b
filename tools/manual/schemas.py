"""Reference tables from the JSON Schemas."""

import json
from collections.abc import Iterable, Iterator

from docutils import nodes

from tutto_ref.faults import listed
from tutto_ref.rulebook.blocks import Row, box, code, link, listing, paragraph, prose, section, table
from tutto_ref.rulesets import Json, schema
from tutto_ref.rulesets.clauses import clause_defining
from tutto_ref.rulesets.keys import RULE_SECTIONS, choices_of, format_keys, schema_at, types_of

_TYPES = {"integer": "whole number", "string": "text", "array": "list", "boolean": "flag", "object": "group"}
_DEFINITIONS = {"event": "An event", "turn": "A turn", "step": "A step", "error_answer": "An error"}


def _values(rule: Json, *, null: bool = False) -> str:
    """In a ruleset, null only takes an entry away, so it is no value to list."""
    if name := rule.get("items", {}).get("$ref", "").rpartition("/")[2]:
        choices = choices_of(schema("protocol")["$defs"].get(name, {}))
        return f"list of {listed(choices, 'or') if choices else name + 's'}"
    if choices := choices_of(rule) or ([rule["const"]] if "const" in rule else []):
        return listed((each if isinstance(each, str) else json.dumps(each) for each in choices), "or")
    if rule.get("minimum", -1) >= 0 and "maximum" in rule:
        return f"{rule['minimum']:,} to {rule['maximum']:,}"
    if "$ref" in rule or "anyOf" in rule:
        return "group" + " or null" * ({"type": "null"} in rule.get("anyOf", ()))
    kinds = [_TYPES.get(kind, kind) for kind in types_of(rule) if null or kind != "null"]
    return listed(kinds, "or") if kinds else "any"


def _with_default(rule: Json, *, null: bool = False) -> str:
    default = rule.get("default", {})
    shown = default if isinstance(default, str) and default else json.dumps(default)
    return _values(rule, null=null) + ("" if default == {} else f"; by default {shown}")


def _key_table(rows: Iterable[Row]) -> nodes.table:
    return table(["Key", "Values", "Meaning"], rows, "keys")


def ruleset_keys() -> Iterator[nodes.Node]:
    top = [name for name in schema("ruleset")["properties"] if name not in RULE_SECTIONS]
    rows: list[Row] = [
        [code(name), _with_default(schema_at((name,))), schema_at((name,))["description"]] for name in top
    ]
    yield section("keys-top", "At the top", _key_table(rows))
    for name in RULE_SECTIONS:
        texts = [("cards", "*", key) for key in ("name", "description") if name == "cards"]
        rows = [[code(path[-1]), "text", schema_at(path)["description"]] for path in texts]
        if name == "cards":
            picture = schema_at(("cards", "*", "picture"))
            rows.append([code("picture"), _with_default(picture), picture["description"]])
        for key, rule in format_keys().items():
            if key.startswith(f"{name}."):
                clause = clause_defining(tuple(key.split(".")))
                meaning = [rule["description"], " ", link(f"({clause})", f"../spec/clauses.html#{clause}")]
                rows.append([code(key.removeprefix(f"{name}.").removeprefix("*.")), _with_default(rule), meaning])
        yield section(f"keys-{name}", code(name), prose(schema_at((name,))["description"]), _key_table(rows))


def _rows(rule: Json, prefix: str = "") -> Iterator[Row]:
    for name, child in rule.get("properties", {}).items():
        optional = " (optional)" * (name not in rule.get("required", [name]))
        yield [code(prefix + name), _with_default(child, null=True) + optional, child["description"]]
        yield from _rows(child, f"{prefix}{name}.")
        yield from _rows(child.get("items", {}), f"{prefix}{name}[].")


def keys_of(name: str, definition: str = "") -> Iterator[nodes.Node]:
    rule = schema(name)["$defs"][definition] if definition else schema(name)
    yield prose(rule["description"])
    yield _key_table(_rows(rule))


def _examples(definition: str, arrow: str) -> Iterator[nodes.Node]:
    for message in schema("protocol")["$defs"][definition].get("examples", ()):
        yield box("wrapped", listing(f"{arrow} {json.dumps(message, separators=(',', ':'))}", "text"))


def protocol() -> Iterator[nodes.Node]:
    document = schema("protocol")
    yield prose(document["description"])
    for op in (name.removesuffix("_request") for name in document["$defs"] if name.endswith("_request")):
        (purpose, request), (_, answer) = keys_of("protocol", f"{op}_request"), keys_of("protocol", f"{op}_answer")
        examples = *_examples(f"{op}_request", "→"), *_examples(f"{op}_answer", "←")
        yield section(op.replace("_", "-"), code(op), purpose, *examples, request, paragraph("The answer:"), answer)
    for name, title in _DEFINITIONS.items():
        purpose, keys = keys_of("protocol", name)
        yield section(name.replace("_", "-"), title, purpose, *_examples(name, "←"), keys)
