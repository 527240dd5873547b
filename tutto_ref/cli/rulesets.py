from pathlib import Path

import click

from tutto_ref.faults import wrapped
from tutto_ref.rulesets import in_language, load_ruleset, ruleset_names

from .options import format_option, output_option
from .terminal import emit, emit_json


@click.command("rulesets")
@format_option()
@output_option
def command(form: str, output: Path | None) -> None:
    """List the shipped rulesets."""
    rows = [
        {
            "id": each.source,
            "name": each.name,
            "description": in_language(each.data["description"]),
            "digest": each.digest,
        }
        for each in map(load_ruleset, ruleset_names())
    ]
    if form == "json":
        emit_json({"rulesets": rows}, output)
    else:
        lines = (wrapped(f"{row['id']:16}{row['description']}", later=" " * 16) for row in rows)
        emit("\n".join(lines), output, {r"^\S+": "bold"})
