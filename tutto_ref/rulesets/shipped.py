"""The schemas and rulesets of `spec/`."""

import json
from functools import cache
from typing import Any

from tutto_ref.files import data_path, read_shipped

Json = dict[str, Any]


@cache
def schema(name: str) -> Json:
    document: Json = json.loads(read_shipped("spec", "schema", f"{name}.schema.json"))
    return document


def ruleset_names() -> list[str]:
    """The shipped rulesets, the standard game first."""
    names = [path.stem for path in data_path("spec", "rulesets").glob("*.yaml")]
    return sorted(names, key=lambda name: (not name.startswith("tutto"), name))
