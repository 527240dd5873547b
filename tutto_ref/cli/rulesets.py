from pathlib import Path

import click

from tutto_ref.rulesets import Json, house_rule_names, in_language, ruleset_names, shipped_ruleset
from tutto_ref.tables import columns

from .options import format_option, output_option
from .terminal import emit, emit_json


@click.command("rulesets")
@format_option()
@output_option
def command(form: str, output: Path | None) -> None:
    """List the shipped rulesets and house rules."""
    rulesets = [_row(name) for name in ruleset_names()]
    house_rules = [_row(name) for name in house_rule_names()]
    if form == "json":
        emit_json({"rulesets": rulesets, "house_rules": house_rules}, output)
        return
    lines = [
        *_lines(rulesets),
        "\nHouse rules, each a change to tutto\n",
        *_lines(house_rules),
        "\nUse one with --rules NAME. To combine several, write a file that says:",
        "  extends: [tutto-short, three-pairs, fewer-stops]",
    ]
    emit("\n".join(lines), output, {r"^[a-z]\S+": "bold", r"^House .*": "bold"})


def _row(name: str) -> Json:
    ruleset = shipped_ruleset(name)
    description = in_language(ruleset.data["description"])
    return {"id": name, "name": ruleset.name, "description": description, "digest": ruleset.digest}


def _lines(rows: list[Json]) -> list[str]:
    return columns([(row["id"], row["description"]) for row in rows], "<<", width=79)
