"""What the commands that run an adapter share."""

import math
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from tutto_ref.conformance.adapter.own_files import own_files
from tutto_ref.conformance.adapter.session import DEFAULT_TIMEOUT
from tutto_ref.conformance.known_failures import read_known_failures
from tutto_ref.conformance.reports import render
from tutto_ref.conformance.reports.text import STYLES, trouble_lines
from tutto_ref.conformance.request import Request
from tutto_ref.faults import CannotRun
from tutto_ref.files import note_input
from tutto_ref.rulesets import Json, load_ruleset
from tutto_ref.writing import is_taken

from .options import Command
from .streams import echo
from .terminal import emit, emit_document

# Everything from the first plain word on is the adapter's, also without `--`.
ADAPTER_LAST = {"allow_interspersed_args": False}

strict_option = click.option("--strict", is_flag=True, help="Allow no other reading of the open points.")


def seconds_option(name: str, default: float, text: str) -> Callable[[Command], Command]:
    """An option for a number of seconds above 0."""

    def finite(ctx: click.Context, param: click.Parameter, value: float) -> float:
        if math.isnan(value):
            raise click.BadParameter("it must be a number of seconds.")
        return value

    kind = click.FloatRange(min=0, min_open=True)
    return click.option(
        name, type=kind, default=default, show_default=True, callback=finite, metavar="SECONDS", help=text
    )


def _tracer(ctx: click.Context, param: click.Parameter, wanted: bool) -> Callable[[str], None] | None:
    return (lambda line: echo(line, err=True)) if wanted else None


def adapter_options(command: Command) -> Command:
    """Gives a command `--strict`, `--timeout`, `--trace`, and the adapter's own command as its arguments."""
    for option in (
        click.argument("adapter", nargs=-1, type=click.UNPROCESSED, metavar="-- CMD..."),
        click.option("--trace", is_flag=True, callback=_tracer, help="Show every message on standard error."),
        seconds_option("--timeout", DEFAULT_TIMEOUT, "How long to wait for one answer."),
        strict_option,
    ):
        command = option(command)
    return command


def request_from(adapter: tuple[str, ...], known: Path | None, **options: Any) -> Request:
    """The request that a command's options make. The other options are named as the fields of `Request` are."""
    return Request(adapter, known=read_known_failures(known) if known else (), program=program_name(), **options)


def spare_the_adapter(adapter: Sequence[str], outputs: Sequence[Path]) -> None:
    """Notes the adapter's own files as inputs of this run, so that no output replaces one."""
    if not any(map(is_taken, outputs)):
        return
    for path in own_files(adapter, outputs):
        note_input(path, "one of the adapter's files")
        if path.suffix in (".yaml", ".yml") and is_taken(path):
            with suppress(CannotRun):
                load_ruleset(path)  # for its parents


def emit_report(report: Json, form: str, output: Path | None) -> None:
    """Writes a report in this format, to a file or else to standard output."""
    text = render(report, form)
    if form == "text":
        emit(text, output, STYLES)
    else:
        emit_document(text, output)


def program_name() -> str:
    """How to call this command again: by its path, if it is not the `tutto` on PATH."""
    called, on_path = Path(sys.argv[0]), shutil.which("tutto")
    is_elsewhere = called.stem == "tutto" and not (on_path and Path(on_path).resolve() == called.resolve())
    return os.fspath(sys.argv[0]) if is_elsewhere else "tutto"


def tell_why_stopped(report: Json) -> None:
    """Says on standard error why a run did not finish."""
    echo("tutto: " + "\n".join(trouble_lines(report["stopped"])), err=True)
