from pathlib import Path

import click

from tutto_ref.authoring.starter import write_starter
from tutto_ref.faults import as_argument, command_line, printable
from tutto_ref.rulesets import shipped_names
from tutto_ref.rulesets.sources import file_source

from .options import FILE
from .streams import echo


@click.command("new")
@click.argument("file", type=FILE)
def command(file: Path) -> int:
    """Start a house rule: write a commented file to edit. It never overwrites one."""
    write_starter(file)
    name = file_source(file) if str(file) in shipped_names() else as_argument(file)
    echo(printable(f"Wrote {file}. Edit it, then run: {command_line(['tutto', 'check', name])}"))
    return 0
