from pathlib import Path

import click

from tutto_ref.conformance.templates import TEMPLATES, check_command, find_template, write_template
from tutto_ref.faults import listed
from tutto_ref.rulesets import Ruleset

from .adapter_options import program_name
from .options import folder_option, rules_option
from .streams import echo


@click.command("template")
@click.argument("language", type=click.Choice(list(TEMPLATES)))
@click.option("--prompting", is_flag=True, help="For a game that runs its own loop and asks at a terminal.")
@rules_option
@folder_option
def command(language: str, prompting: bool, ruleset: Ruleset, output: Path) -> int:
    """Start an adapter: write one to fill in, with its test.

    It never overwrites a file. The last line that it prints is the command that checks the adapter.
    """
    template = find_template(language, prompting)
    check = check_command(template, output, program_name(), ruleset)
    write_template(template, output, ruleset)
    echo(f"Wrote {listed(template.files)} in {'this folder' if output == Path() else output}.")
    echo(f"Make the parts marked CONNECT in {template.files[0]} call your code.")
    echo(f"To run the suite as a test, in that folder: {template.test}.")
    if prompting:
        echo("To have a bot play, and print a log for `tutto audit`, start the adapter with --log GAMES.")
    echo(f"To check it from here, with {template.needs} or later:")
    echo(check)
    return 0
