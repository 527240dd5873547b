import sys

import click

from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.rulesets import Ruleset

from .options import rules_option


@click.command("adapter")
@rules_option
def command(ruleset: Ruleset) -> None:
    """Run the reference engine behind the adapter protocol."""
    ReferenceAdapter(ruleset.rules).serve(sys.stdin.buffer, sys.stdout.buffer)
