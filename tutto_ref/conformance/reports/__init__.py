"""A report in each format. Whatever an adapter or a ruleset said stays text in all of them."""

import json
from importlib import import_module

from tutto_ref.rulesets import Json

FORMATS = ("text", "json", "junit", "markdown", "html")


def render(report: Json, form: str) -> str:
    if form == "json":
        return json.dumps(report, indent=2)
    return str(import_module(f"{__name__}.{form}").render(report))
