"""A run's results as a report. Whatever an adapter or a ruleset said stays text in every format.

`of_suite` and `logs.report` each fill in a `report.Report`, with findings as `examples` and `titles` put them. Its JSON
is all that the formats see. They lay out what `wording` says of it.
"""

import json
from importlib import import_module

from tutto_ref.rulesets import Json

FORMATS = ("text", "json", "junit", "markdown", "html")


def render(report: Json, form: str) -> str:
    """A report in one of the `FORMATS`. Each but JSON has a module, which is imported only when it is needed."""
    if form == "json":
        return json.dumps(report, indent=2)
    return str(import_module(f"{__name__}.{form}").render(report))
