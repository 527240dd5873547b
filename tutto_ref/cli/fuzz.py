"""`tutto fuzz`: generated games, put to an adapter."""

import secrets
from pathlib import Path
from typing import Any

import click

from tutto_ref.conformance.fuzz import fuzz_report
from tutto_ref.conformance.reports.report import EXIT_STATUS
from tutto_ref.conformance.reports.text import fuzz_text
from tutto_ref.faults import CannotRun
from tutto_ref.writing import check_output

from .adapter_options import (
    ADAPTER_LAST,
    adapter_options,
    request_from,
    seconds_option,
    spare_the_adapter,
    tell_why_stopped,
)
from .options import FILE, format_option, output_option, rules_option
from .terminal import emit, emit_json


@click.command("fuzz", context_settings=ADAPTER_LAST)
@rules_option
@click.option("--seed", type=click.IntRange(min=0), help="The same seed plays the same games. By default a new one.")
@seconds_option("--seconds", 10, "How long to search.")
@click.option(
    "--known-failures", "known", type=FILE, help="Pass over differences that have the cause of a listed case."
)
@format_option()
@output_option
@adapter_options
def command(seed: int | None, seconds: float, form: str, output: Path | None, **options: Any) -> int:
    """Play generated games against the reference engine.

    The suite runs first, for the readings and the findings. A difference is shrunk, and printed as a case that is
    ready to paste.
    """
    if not options["adapter"]:
        raise CannotRun("no adapter was given. Put its command after '--', as in: tutto fuzz -- python adapter.py")
    request = request_from(**options)
    if output:
        spare_the_adapter(request.command, [output])
        check_output(output)
    report = fuzz_report(request, secrets.randbelow(10**6) if seed is None else seed, seconds)
    if form == "json":
        emit_json(report, output)
    elif output or not report["stopped"]:  # an earlier "No difference" must not stand for a search that was cut short
        emit(fuzz_text(report), output)
    if report["stopped"]:
        tell_why_stopped(report)
    return EXIT_STATUS[report["verdict"]]
