"""The data files of `spec/` and `conformance/`. Tests check them, so they are read without ceremony."""

import json
from functools import cache
from typing import Any

import yaml

from tutto_ref.files import data_path

Json = dict[str, Any]


@cache
def shipped_yaml(*parts: str) -> Any:
    """Shared between callers: never change what it returns."""
    return yaml.load(data_path(*parts).read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def schema(name: str) -> Json:
    document: Json = json.loads(data_path("spec", "schema", f"{name}.schema.json").read_bytes())
    return document


def ruleset_names() -> list[str]:
    """The shipped rulesets, the standard game first."""
    names = [path.stem for path in data_path("spec", "rulesets").glob("*.yaml")]
    return sorted(names, key=lambda name: (not name.startswith("tutto"), name))
