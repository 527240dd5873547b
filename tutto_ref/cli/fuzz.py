import secrets
from collections.abc import Callable
from pathlib import Path

import click

from tutto_ref.conformance.fuzz import fuzz_report, fuzz_text
from tutto_ref.conformance.known_failures import read_known_failures
from tutto_ref.conformance.request import Request
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset
from tutto_ref.writing import check_output

from .adapter_options import (
    ADAPTER_LAST,
    adapter_options,
    program_name,
    seconds_option,
    spare_the_adapter,
    tell_why_stopped,
)
from .ending import CANNOT_RUN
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
def command(
    ruleset: Ruleset,
    seed: int | None,
    seconds: float,
    known: Path | None,
    form: str,
    output: Path | None,
    strict: bool,
    timeout: float,
    trace: Callable[[str], None] | None,
    adapter: tuple[str, ...],
) -> int:
    """Play generated games against the reference engine.

    The suite runs first, for the readings and the findings. A difference is shrunk, and printed as a case that is
    ready to paste.
    """
    if not adapter:
        raise CannotRun("no adapter was given. Put its command after '--', as in: tutto fuzz -- python adapter.py")
    listed = read_known_failures(known) if known else ()
    if output:
        spare_the_adapter(adapter, [output])
        check_output(output)
    request = Request(
        adapter, ruleset, strict=strict, known=listed, timeout=timeout, program=program_name(), trace=trace
    )
    report = fuzz_report(request, secrets.randbelow(10**6) if seed is None else seed, seconds)
    if form == "json":
        emit_json(report, output)
    elif output or not report["stopped"]:  # an earlier "No difference" must not stand for a search that was cut short
        emit(fuzz_text(report), output)
    if report["stopped"]:
        tell_why_stopped(report)
        return CANNOT_RUN
    return int(bool(report["difference"]))
