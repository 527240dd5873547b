from collections.abc import Callable
from pathlib import Path

import click

from tutto_ref.conformance.diagnose.readings import read_readings
from tutto_ref.conformance.known_failures import read_known_failures, write_known_failures
from tutto_ref.conformance.nearest_rules import Nearest, find_nearest, refuse_to_overwrite, write_nearest
from tutto_ref.conformance.questions import LEVELS
from tutto_ref.conformance.reports import FORMATS, render
from tutto_ref.conformance.reports.report import EXIT_STATUS, build_report
from tutto_ref.conformance.reports.text import STYLES
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import Examination
from tutto_ref.files import write_text
from tutto_ref.rulesets import Ruleset

from .adapter_options import (
    ADAPTER_LAST,
    adapter_options,
    program_name,
    tell_why_stopped,
    treat_termination_as_interrupt,
)
from .options import FILE, format_option, output_option, rules_option
from .terminal import emit, progress_bar


@click.command("conform", context_settings=ADAPTER_LAST)
@rules_option
@click.option("--level", "levels", multiple=True, type=click.Choice(LEVELS), help="Run only this level. Repeatable.")
@click.option("--only", multiple=True, metavar="GLOB", help="Run only the cases whose id matches. Repeatable.")
@click.option(
    "--reading", multiple=True, metavar="KEY=VALUE", help="Judge by this reading, and fit no other. Repeatable."
)
@click.option("--known-failures", "known", type=FILE, help="Case ids or globs that are expected to fail.")
@click.option("--write-known-failures", "write_known", type=FILE, help="Write the failing cases as such a list.")
@click.option("--save-rules", type=FILE, help="Write the house rule nearest to what the adapter plays.")
@format_option(*FORMATS)
@output_option
@adapter_options
def command(
    ruleset: Ruleset,
    levels: tuple[str, ...],
    only: tuple[str, ...],
    reading: tuple[str, ...],
    known: Path | None,
    write_known: Path | None,
    save_rules: Path | None,
    form: str,
    output: Path | None,
    strict: bool,
    timeout: float,
    trace: Callable[[str], None] | None,
    adapter: tuple[str, ...],
) -> None:
    """Check an implementation against the rules, and say where it is wrong.

    CMD starts its adapter: a program that answers one line of JSON with one line of JSON.
    """
    treat_termination_as_interrupt()
    if save_rules:
        refuse_to_overwrite(save_rules)
    earlier = read_known_failures(write_known) if write_known and write_known.is_file() else ()
    with progress_bar("Cases", wanted=not trace) as progress:
        request = Request(
            adapter,
            ruleset,
            levels,
            only,
            strict,
            readings=read_readings(ruleset, reading) if reading else None,
            known=read_known_failures(known) if known else (),
            timeout=timeout,
            program=program_name(),
            patient=bool(write_known),
            trace=trace,
            progress=progress,
        )
        examination = Examination(request)
        nearest: list[Nearest] = []
        afterwards = (lambda: nearest.append(find_nearest(examination))) if save_rules else (lambda: None)
        report = build_report(examination.conduct(afterwards))
    only_a_message = form == "text" and not output and not report["cases"]
    if not only_a_message:
        emit(render(report, form), output, STYLES if form == "text" else None)
    if report["stopped"] and (only_a_message or output or form != "text"):
        tell_why_stopped(report)
    for path in filter(None, (write_known, save_rules) if report["stopped"] else ()):
        click.echo(f"tutto: {path} was not written, since the run did not finish.", err=True)
    if write_known and not report["stopped"]:
        write_text(write_known, write_known_failures(report, earlier))
    if save_rules and not report["stopped"]:
        name = report["adapter"]["name"] or "the adapter"
        write_text(save_rules, write_nearest(ruleset, nearest[0], name, save_rules))
    raise SystemExit(EXIT_STATUS[report["verdict"]])
