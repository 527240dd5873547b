from pathlib import Path

import click

from tutto_ref.authoring.starter import write_starter
from tutto_ref.faults import as_argument, command_line, printable

from .options import FILE


@click.command("new")
@click.argument("file", type=FILE)
def command(file: Path) -> int:
    """Start a house rule: write a commented file to edit. It never overwrites one."""
    write_starter(file)
    click.echo(printable(f"Wrote {file}. Edit it, then run: {command_line(['tutto', 'check', as_argument(file)])}"))
    return 0
