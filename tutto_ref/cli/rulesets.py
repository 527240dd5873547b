from pathlib import Path

import click

from tutto_ref.faults import wrapped
from tutto_ref.rulesets import Json, house_rule_names, in_language, ruleset_names, shipped_ruleset

from .options import format_option, output_option
from .terminal import emit, emit_json


@click.command("rulesets")
@format_option()
@output_option
def command(form: str, output: Path | None) -> None:
    """List the shipped rulesets and house rules."""
    rulesets, house_rules = (list(map(_row, names)) for names in (ruleset_names(), house_rule_names()))
    if form == "json":
        emit_json({"rulesets": rulesets, "house_rules": house_rules}, output)
        return
    width = 2 + max(len(row["id"]) for row in house_rules)
    lines = [
        *(_line(row, 16) for row in rulesets),
        "\nHouse rules, each a change to tutto\n",
        *(_line(row, width) for row in house_rules),
        "\nUse one with --rules NAME. To combine several, write a file that says:",
        "  extends: [tutto-short, three-pairs, fewer-stops]",
    ]
    emit("\n".join(lines), output, {r"^[a-z]\S+": "bold", r"^House .*": "bold"})


def _row(name: str) -> Json:
    ruleset = shipped_ruleset(name)
    description = in_language(ruleset.data["description"])
    return {"id": name, "name": ruleset.name, "description": description, "digest": ruleset.digest}


def _line(row: Json, width: int) -> str:
    return wrapped(f"{row['id']:{width}}{row['description']}", later=" " * width)
