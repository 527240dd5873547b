from pathlib import Path

import click

from tutto_ref.authoring.check import STYLES, check_file, check_text
from tutto_ref.files import note_input

from .options import files_argument, format_option, output_option, warn_of_a_namesake
from .terminal import emit, emit_json


@click.command("check")
@files_argument
@format_option()
@output_option
def command(files: tuple[str, ...], form: str, output: Path | None) -> int:
    """Check house rules, run their examples, and say what they change."""
    for file in files:
        warn_of_a_namesake(file)
    checked = [check_file(file) for file in files]
    if output and output.suffix.lower() in (".yaml", ".yml") and not all(each.ruleset for each in checked):
        note_input(output, "what may be the parent of a ruleset")  # a fault can hide the line that names it
    if form == "json":
        emit_json({"files": [each.as_json() for each in checked]}, output)
    else:
        emit("\n\n".join(map(check_text, checked)), output, STYLES)
    return max(each.status for each in checked)
