import shlex
from pathlib import Path

import click

from tutto_ref.authoring.starter import write_starter
from tutto_ref.faults import printable


@click.command("new")
@click.argument("file", type=click.Path(path_type=Path))
def command(file: Path) -> None:
    """Start a house rule: write a commented file to edit. It never overwrites one."""
    write_starter(file)
    click.echo(printable(f"Wrote {file}. Edit it, then run: tutto check {shlex.quote(str(file))}"))
