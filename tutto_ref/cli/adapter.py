import sys
from itertools import takewhile

import click

from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.rulesets import Ruleset

from .options import rules_option
from .streams import output_is_lost


@click.command("adapter")
@rules_option
def command(ruleset: Ruleset) -> None:
    """Run the reference engine behind the adapter protocol."""
    requests = takewhile(lambda _: not output_is_lost(), sys.stdin.buffer)
    ReferenceAdapter(ruleset.rules).serve(requests, sys.stdout.buffer)
