from pathlib import Path

import click

from tutto_ref.faults import printable
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.site import build_site
from tutto_ref.rulesets import Ruleset

from .options import folder_option, rules_option
from .streams import echo


@click.command("docs")
@rules_option
@folder_option
@click.option("--language", type=click.Choice(LANGUAGES), help="Build only this language. By default all four.")
def command(ruleset: Ruleset, output: Path, language: str | None) -> int:
    """Build a rulebook, pages to print and a playable page."""
    build_site(ruleset, [language] if language else LANGUAGES, output)
    echo(printable(f"Open {output / 'index.html'} in a browser. The links at its top lead to the pages to print."))
    return 0
