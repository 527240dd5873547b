"""The schemas, rulesets and house rules of `spec/`."""

import json
from functools import cache
from typing import Any

from tutto_ref.files import data_path, read_shipped, shipped_yaml

Json = dict[str, Any]


@cache
def schema(name: str) -> Json:
    document: Json = json.loads(read_shipped("spec", "schema", f"{name}.schema.json"))
    return document


def ruleset_names() -> list[str]:
    """The shipped rulesets, the standard game first."""
    names = [path.stem for path in data_path("spec", "rulesets").glob("[!.]*.yaml")]
    return sorted(names, key=lambda name: (not name.startswith("tutto"), name))


def house_rule_names() -> list[str]:
    return sorted(path.stem for path in data_path("spec", "house-rules").glob("[!.]*.yaml"))


@cache
def shipped_names() -> list[str]:
    return [*ruleset_names(), *house_rule_names()]


@cache
def shipped_patch(name: str) -> Json:
    """The file of a shipped ruleset or house rule. Tests give it the checks that users' files get."""
    folder = "rulesets" if name in ruleset_names() else "house-rules"
    data: Json = json.loads(json.dumps(shipped_yaml("spec", folder, f"{name}.yaml")))  # faces as keys become text
    return data
