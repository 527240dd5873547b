from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import click

from tutto_ref.conformance.diagnosis.readings import read_readings
from tutto_ref.conformance.known_failures import KNOWN_FAILURES, read_known_failures, write_known_failures
from tutto_ref.conformance.nearest_rules import Nearest, find_nearest, refuse_to_overwrite, write_nearest
from tutto_ref.conformance.questions import LEVELS
from tutto_ref.conformance.reports import FORMATS
from tutto_ref.conformance.reports.report import EXIT_STATUS, build_report
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import Examination
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset
from tutto_ref.writing import check_apart, check_output, is_stream, write_text

from .adapter_options import (
    ADAPTER_LAST,
    adapter_options,
    emit_report,
    program_name,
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
) -> int:
    """Check an implementation against the rules, and say where it is wrong.

    CMD starts its adapter: a program that answers one line of JSON with one line of JSON.
    """
    listed = read_known_failures(known) if known else ()
    outputs = [path for path in (output, write_known, save_rules) if path]
    spare_the_adapter(adapter, outputs)
    check_apart(outputs)
    for path in outputs:
        check_output(path, KNOWN_FAILURES if path is write_known else "")
    if save_rules:
        refuse_to_overwrite(save_rules)
    has_earlier = write_known and write_known.is_file() and not is_stream(write_known)
    earlier = read_known_failures(write_known) if write_known and has_earlier else ()
    with progress_bar("Cases", wanted=not trace) as progress:
        request = Request(
            adapter,
            ruleset,
            levels,
            only,
            strict,
            readings=read_readings(ruleset, reading) if reading else None,
            known=listed,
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
    writes: list[Callable[[], None]] = [] if only_a_message else [partial(emit_report, report, form, output)]
    if write_known and not report["stopped"]:
        text = write_known_failures(report, earlier)
        writes.insert(0, partial(write_text, write_known, text, rewrites=KNOWN_FAILURES))
    if save_rules and not report["stopped"]:
        text = write_nearest(ruleset, nearest[0], report["adapter"]["name"] or "the adapter", save_rules)
        writes.insert(0, partial(write_text, save_rules, text))
    _do_each(writes)
    if report["stopped"] and (only_a_message or output or form != "text"):
        tell_why_stopped(report)
    for path in filter(None, (write_known, save_rules) if report["stopped"] else ()):
        complain(f"{path} was not written, since the run did not finish.")
    return EXIT_STATUS[report["verdict"]]


def _do_each(writes: Iterable[Callable[[], None]]) -> None:
    """One that fails does not cost the others. Files come before the report, which a pager may hold up."""
    failures = []
    for write in writes:
        try:
            write()
        except CannotRun as error:
            failures.append(str(error))
    if failures:
        raise CannotRun(" Also, ".join(failures))
