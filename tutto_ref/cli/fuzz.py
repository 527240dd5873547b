import secrets
from collections.abc import Callable
from pathlib import Path

import click

from tutto_ref.conformance.run import Request
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset

from .adapter_options import (
    ADAPTER_LAST,
    adapter_options,
    seconds_option,
    tell_why_stopped,
    treat_termination_as_interrupt,
)
from .options import format_option, output_option, rules_option
from .terminal import emit, emit_json


@click.command("fuzz", context_settings=ADAPTER_LAST)
@rules_option
@click.option("--seed", type=click.IntRange(min=0), help="The same seed plays the same games. By default a new one.")
@seconds_option("--seconds", 10, "How long to search.")
@format_option()
@output_option
@adapter_options
def command(
    ruleset: Ruleset,
    seed: int | None,
    seconds: float,
    form: str,
    output: Path | None,
    strict: bool,
    timeout: float,
    trace: Callable[[str], None] | None,
    adapter: tuple[str, ...],
) -> None:
    """Play generated games against the reference engine.

    A difference is shrunk, and printed as a case that is ready to paste.
    """
    from tutto_ref.conformance.fuzz import fuzz_report, fuzz_text  # Hypothesis is slow to import

    if not adapter:
        raise CannotRun("no adapter was given. Put its command after '--', as in: tutto fuzz -- python adapter.py")
    treat_termination_as_interrupt()
    request = Request(adapter, ruleset, strict=strict, timeout=timeout, trace=trace)
    report = fuzz_report(request, secrets.randbelow(10**6) if seed is None else seed, seconds)
    if form == "json":
        emit_json(report, output)
    if report["stopped"]:
        tell_why_stopped(report)
        raise SystemExit(2)
    if form == "text":
        emit(fuzz_text(report), output)
    raise SystemExit(int(bool(report["difference"])))
