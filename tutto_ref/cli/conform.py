"""`tutto conform`: the suite, put to an adapter."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from tutto_ref.conformance.diagnosis.readings import read_readings
from tutto_ref.conformance.known_failures import KNOWN_FAILURES, Pattern, read_known_failures, write_known_failures
from tutto_ref.conformance.nearest_rules import Nearest, find_nearest, refuse_to_overwrite, write_nearest
from tutto_ref.conformance.questions import LEVELS
from tutto_ref.conformance.reports import FORMATS
from tutto_ref.conformance.reports.of_suite import suite_report
from tutto_ref.conformance.reports.report import EXIT_STATUS
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import Examination
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Json
from tutto_ref.writing import check_apart, check_output, is_stream, write_text

from .adapter_options import (
    ADAPTER_LAST,
    adapter_options,
    emit_report,
    request_from,
    spare_the_adapter,
    tell_why_stopped,
)
from .ending import complain
from .options import FILE, format_option, output_option, rules_option
from .terminal import progress_bar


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
    reading: tuple[str, ...],
    write_known: Path | None,
    save_rules: Path | None,
    form: str,
    output: Path | None,
    **options: Any,
) -> int:
    """Check an implementation against the rules, and say where it is wrong.

    CMD starts its adapter: a program that answers one line of JSON with one line of JSON.
    """
    request = request_from(patient=bool(write_known), **options)
    _check_outputs(request, output, write_known, save_rules)
    earlier = _earlier_list(write_known) if write_known else ()
    if reading:
        request = replace(request, readings=read_readings(request.ruleset, reading))
    report, nearest = _run(request, with_nearest_rules=bool(save_rules))
    stopped = report["stopped"]
    writes: list[Callable[[], None]] = []  # files come before the report, which a pager may hold up
    if save_rules and nearest and not stopped:
        text = write_nearest(request.ruleset, nearest, report["adapter"]["name"] or "the adapter", save_rules)
        writes.append(partial(write_text, save_rules, text))
    if write_known and not stopped:
        writes.append(partial(write_text, write_known, write_known_failures(report, earlier), rewrites=KNOWN_FAILURES))
    is_on_screen = form == "text" and not output
    if report["cases"] or not is_on_screen:
        writes.append(partial(emit_report, report, form, output))
    _do_each(writes)
    if stopped:
        if not (report["cases"] and is_on_screen):
            tell_why_stopped(report)
        for path in filter(None, (write_known, save_rules)):
            complain(f"{path} was not written, since the run did not finish.")
    return EXIT_STATUS[report["verdict"]]


def _check_outputs(request: Request, output: Path | None, write_known: Path | None, save_rules: Path | None) -> None:
    outputs = [path for path in (output, write_known, save_rules) if path]
    spare_the_adapter(request.command, outputs)
    check_apart(outputs)
    for path in outputs:
        check_output(path, KNOWN_FAILURES if path is write_known else "")
    if save_rules:
        refuse_to_overwrite(save_rules)


def _earlier_list(path: Path) -> tuple[Pattern, ...]:
    return read_known_failures(path) if path.is_file() and not is_stream(path) else ()


def _run(request: Request, *, with_nearest_rules: bool) -> tuple[Json, Nearest | None]:
    nearest = None

    def afterwards() -> None:
        nonlocal nearest
        if with_nearest_rules:
            nearest = find_nearest(examination)

    with progress_bar("Cases", wanted=not request.trace) as progress:
        examination = Examination(replace(request, progress=progress))
        report = suite_report(examination.conduct(afterwards))
    return report, nearest


def _do_each(writes: Iterable[Callable[[], None]]) -> None:
    """One that fails does not cost the others."""
    failures = []
    for write in writes:
        try:
            write()
        except CannotRun as error:
            failures.append(str(error))
    if failures:
        raise CannotRun(" Also, ".join(failures))
