from pathlib import Path

import click

from tutto_ref.conformance.cases.vector_files import vector_files
from tutto_ref.conformance.reports.wording import missing_cases
from tutto_ref.faults import CannotRun, printable
from tutto_ref.rulesets import Ruleset
from tutto_ref.writing import check_output, write_text

from .options import folder_option, rules_option
from .streams import echo


@click.command("vectors")
@rules_option
@folder_option
@click.option("--custom-rules", is_flag=True, help="Also write the cases for the whole ruleset format.")
def command(ruleset: Ruleset, output: Path, custom_rules: bool) -> int:
    """Write the suite as plain JSON, for a build without Python."""
    gaps: list[str] = []
    files = vector_files(ruleset, gaps, custom_rules=custom_rules)
    if gaps:
        raise CannotRun(f"{missing_cases(gaps)} Vectors would pass a wrong program, so none were written.")
    for name in files:
        check_output(output / name)
    for name, text in files.items():
        write_text(output / name, text)
    echo(printable(f"Wrote {', '.join(files)} in {output}."))
    return 0
