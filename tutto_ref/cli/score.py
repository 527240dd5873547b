from pathlib import Path

import click

from tutto_ref.language.voice import speaking_of
from tutto_ref.rulesets import Ruleset
from tutto_ref.terminal.keeps import keeps_report, keeps_text

from .options import card_from, format_option, language_option, output_option, roll_from, rules_option
from .terminal import emit, emit_json


@click.command("score")
@click.argument("dice", nargs=-1, required=True)
@click.option("--card", help="Under this card. By default, by the scoring table alone.")
@rules_option
@language_option
@format_option()
@output_option
def command(dice: tuple[str, ...], card: str | None, ruleset: Ruleset, form: str, output: Path | None) -> None:
    """List the legal keeps of a roll, and their points."""
    with speaking_of(ruleset):
        report = keeps_report(ruleset.rules, roll_from(ruleset, " ".join(dice)), card_from(ruleset, card))
        text = keeps_text(report)
    if form == "json":
        emit_json(report, output)
    else:
        emit(text, output)
