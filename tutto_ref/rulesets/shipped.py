"""The schemas, rulesets and house rules of `spec/`, as plain data."""

import json
from functools import cache
from typing import Any

from tutto_ref.files import data_path, read_shipped, shipped_yaml

Json = dict[str, Any]


@cache
def schema(name: str) -> Json:
    """A JSON Schema of `spec/schema/`, such as "ruleset". Shared: never change it."""
    document: Json = json.loads(read_shipped("spec", "schema", f"{name}.schema.json"))
    return document


@cache
def patch_validator() -> Any:
    """Checks one file by itself. What a whole ruleset must have is checked after the merge, where it can be located."""
    from jsonschema import Draft202012Validator  # slow to import, and shipped rulesets do not need it

    return Draft202012Validator({key: rule for key, rule in schema("ruleset").items() if key not in ("if", "else")})


@cache
def ruleset_names() -> list[str]:
    """The shipped rulesets, the standard game first."""
    return sorted(_names_in("rulesets"), key=lambda name: not name.startswith("tutto"))


@cache
def house_rule_names() -> list[str]:
    """The shipped house rules, each of which changes one thing about the standard game."""
    return _names_in("house-rules")


def _names_in(folder: str) -> list[str]:
    return sorted(path.stem for path in data_path("spec", folder).glob("[!.]*.yaml"))


@cache
def shipped_names() -> list[str]:
    """Every name that `--rules` and `extends` take in place of a file."""
    return [*ruleset_names(), *house_rule_names()]


@cache
def shipped_patch(name: str) -> Json:
    """The file of a shipped ruleset or house rule. Tests give it the checks that users' files get."""
    folder = "rulesets" if name in ruleset_names() else "house-rules"
    data: Json = json.loads(json.dumps(shipped_yaml("spec", folder, f"{name}.yaml")))  # faces as keys become text
    return data
