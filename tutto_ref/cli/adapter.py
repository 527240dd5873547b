import sys

import click

from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.rulesets import Ruleset

from .options import rules_option
from .streams import surviving


@click.command("adapter")
@rules_option
def command(ruleset: Ruleset) -> None:
    """Run the reference engine behind the adapter protocol."""
    with surviving(sys.stdout):
        ReferenceAdapter(ruleset.rules).serve(sys.stdin.buffer, sys.stdout.buffer)
