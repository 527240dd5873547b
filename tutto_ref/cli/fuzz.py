import secrets
from collections.abc import Callable
from pathlib import Path

import click

from tutto_ref.conformance.fuzz import fuzz_report, fuzz_text
from tutto_ref.conformance.known_failures import read_known_failures
from tutto_ref.conformance.request import Request
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset

from .adapter_options import (
    ADAPTER_LAST,
    adapter_options,
    program_name,
    seconds_option,
    tell_why_stopped,
    treat_termination_as_interrupt,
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
) -> None:
    """Play generated games against the reference engine.

    The suite runs first, for the readings and the findings. A difference is shrunk, and printed as a case that is
    ready to paste.
    """
    if not adapter:
        raise CannotRun("no adapter was given. Put its command after '--', as in: tutto fuzz -- python adapter.py")
    treat_termination_as_interrupt()
    listed = read_known_failures(known) if known else ()
    request = Request(
        adapter, ruleset, strict=strict, known=listed, timeout=timeout, program=program_name(), trace=trace
    )
    report = fuzz_report(request, secrets.randbelow(10**6) if seed is None else seed, seconds)
    if form == "json":
        emit_json(report, output)
    if report["stopped"]:
        tell_why_stopped(report)
        raise SystemExit(2)
    if form == "text":
        emit(fuzz_text(report), output)
    raise SystemExit(int(bool(report["difference"])))
