from pathlib import Path

import click

from tutto_ref.conformance.cases.vector_files import vector_files
from tutto_ref.conformance.reports.wording import missing_cases
from tutto_ref.faults import CannotRun, printable
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.writing import check_output, write_text

from .options import folder_option, rules_option
from .streams import echo


@click.command("vectors")
@rules_option
@folder_option
@click.option("--custom-rules", is_flag=True, help="Also write the cases for the whole ruleset format.")
@click.option("--no-draws", is_flag=True, help='Write the requests as for an adapter that says "draws": false.')
def command(ruleset: Ruleset, output: Path, custom_rules: bool, no_draws: bool) -> int:
    """Write the suite as plain JSON, for a build without Python."""
    if no_draws and not unseen_card(ruleset.rules):
        raise CannotRun("--no-draws needs a game without cards, as in --rules farkle. `tutto rulesets` lists them.")
    gaps: list[str] = []
    files = vector_files(ruleset, gaps, custom_rules=custom_rules, draws=not no_draws)
    if gaps:
        raise CannotRun(f"{missing_cases(gaps)} Vectors would pass a wrong program, so none were written.")
    for name in files:
        check_output(output / name)
    for name, text in files.items():
        write_text(output / name, text)
    echo(printable(f"Wrote {', '.join(files)} in {output}."))
    return 0
