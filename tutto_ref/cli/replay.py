from pathlib import Path

import click

from tutto_ref.rulesets import Ruleset
from tutto_ref.terminal.retelling import retell

from .options import FILE, format_option, given, language_option, output_option, rules_option
from .terminal import emit, emit_json


@click.command("replay")
@click.argument("file", type=FILE)
@rules_option
@click.option("--players", type=click.IntRange(1, 100), help="How many play, if the file does not say. By default 2.")
@language_option
@format_option()
@output_option
def command(file: Path, ruleset: Ruleset, players: int | None, form: str, output: Path | None) -> int:
    """Tell a recorded game, and find its first illegal move.

    FILE is a record, or just a list of moves. A record's own rules apply unless --rules is given.
    A file that is no game gives exit status 2.
    """
    report, text = retell(file, ruleset if given("ruleset") else None, players)
    if form == "json":
        emit_json(report, output)
    else:
        emit(text, output, {r"^\S.*:\d+:\d+:.*": "red"})
    return 1 if report["fault"] else 0
