from pathlib import Path

import click

from tutto_ref.authoring.check import STYLES, check_file, check_text

from .options import format_option, output_option
from .terminal import emit, emit_json


@click.command("check")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@format_option()
@output_option
def command(files: tuple[str, ...], form: str, output: Path | None) -> None:
    """Check house rules, run their examples, and say what they change."""
    checked = [check_file(file) for file in files]
    if form == "json":
        emit_json({"files": [each.as_json() for each in checked]}, output)
    else:
        emit("\n\n".join(map(check_text, checked)), output, STYLES)
    raise SystemExit(max(each.status for each in checked))
