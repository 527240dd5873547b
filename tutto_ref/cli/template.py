from pathlib import Path

import click

from tutto_ref.conformance.templates import TEMPLATES, check_command, write_template
from tutto_ref.faults import listed

from .adapter_options import program_name
from .options import folder_option
from .streams import echo


@click.command("template")
@click.argument("language", type=click.Choice(list(TEMPLATES)))
@folder_option
def command(language: str, output: Path) -> int:
    """Start an adapter: write one to fill in, with its test.

    It never overwrites a file. The last line that it prints is the command that checks the adapter.
    """
    template = TEMPLATES[language]
    write_template(language, output)
    echo(f"Wrote {listed(template.files)} in {output}.")
    echo(f"Make the parts marked CONNECT in {template.files[0]} call your code.")
    echo(f"To run the suite as a test, in that folder: {template.test}.")
    echo(f"To check it from here, with {template.needs} or later:")
    echo(check_command(language, output, program_name()))
    return 0
