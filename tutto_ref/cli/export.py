from pathlib import Path

import click

from tutto_ref.rulesets import Ruleset

from .options import format_option, output_option, rules_option
from .terminal import emit_json


@click.command("export")
@rules_option
@format_option("json")
@output_option
def command(ruleset: Ruleset, form: str, output: Path | None) -> None:
    """Print the merged rules as JSON, as an adapter is sent them."""
    emit_json(ruleset.wire_form, output)
