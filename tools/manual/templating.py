"""What a page may call: the macros in `templates/`, and the data and the functions that they draw on."""

import inspect
import json
import re
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click
import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tutto_ref import cli, rulesets
from tutto_ref.conformance.diagnosis.readings import write_reading
from tutto_ref.language.differences import differences
from tutto_ref.language.words import Words
from tutto_ref.rulesets import keys
from tutto_ref.rulesets.clauses import clause_defining

from . import cases, rulebook, schemas

ROOT = Path(__file__).resolve().parents[2]
# Code between backticks, or else a sign that Markdown would act on.
_CODE_OR_SIGN = re.compile(r"(`[^`]*`)|([\\*\[\]<~$]|&(?! )|(?<![^\W_])_|_(?![^\W_]))")


def _prose(text: str) -> str:
    """The project's own text as one line of Markdown, in which only backticks take effect."""
    return _CODE_OR_SIGN.sub(lambda found: found[1] or f"\\{found[2]}", " ".join(text.split()))


def _read(path: str | Path, start: str = "", end: str = "") -> str:
    """A file of the repository, or its lines from the one that has `start` to the next that has `end`."""
    text = (ROOT / path).read_text(encoding="utf-8")
    text = text[text.rfind("\n", 0, text.index(start)) + 1 :]
    return text[: text.index("\n", text.index(end))] if end else text.rstrip()


def _signature(function: Any) -> str:
    parameters = inspect.signature(function).parameters.values()
    return str(inspect.Signature([each.replace(annotation=each.empty) for each in parameters]))


JINJA = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
JINJA.filters |= {"prose": _prose, "json": json.dumps, "yaml": yaml.safe_load, "cases": cases.cases_in, "tuple": tuple}
JINJA.filters["said"] = Words.of(rulesets.load_ruleset()).say
JINJA.globals |= {
    "ROOT": ROOT,
    "read": _read,
    "resolve_name": resolve_name,
    "findall": re.findall,
    "signature": _signature,
    "Context": click.Context,
    "cli": cli,
    "rulesets": rulesets,
    "keys": keys,
    "clause_defining": clause_defining,
    "differences": differences,
    "write_reading": write_reading,
    "rulebook": rulebook.rulebook_page,
    "strategy": rulebook.strategy_page,
    "turn_arrows": cases.turn_arrows,
    "values_of": schemas.values_of,
}
for _name in JINJA.list_templates(filter_func=lambda name: name.endswith(".md.jinja")):
    JINJA.globals |= vars(JINJA.get_template(_name).module)
