"""What the commands that run an adapter share."""

import math
import os
import shutil
import signal
import sys
from collections.abc import Callable
from pathlib import Path

import click

from tutto_ref.conformance.adapter.session import DEFAULT_TIMEOUT
from tutto_ref.conformance.reports.text import trouble_lines
from tutto_ref.rulesets import Json

from .options import Command

# Everything from the first plain word on is the adapter's, also without `--`.
ADAPTER_LAST = {"allow_interspersed_args": False}

strict_option = click.option("--strict", is_flag=True, help="Allow no other reading of the open points.")


def seconds_option(name: str, default: float, text: str) -> Callable[[Command], Command]:
    def finite(ctx: click.Context, param: click.Parameter, value: float) -> float:
        if math.isnan(value):
            raise click.BadParameter("it must be a number of seconds.")
        return value

    kind = click.FloatRange(min=0, min_open=True)
    return click.option(
        name, type=kind, default=default, show_default=True, callback=finite, metavar="SECONDS", help=text
    )


def _tracer(ctx: click.Context, param: click.Parameter, wanted: bool) -> Callable[[str], None] | None:
    return (lambda line: click.echo(line, err=True)) if wanted else None


def adapter_options(command: Command) -> Command:
    for option in (
        click.argument("adapter", nargs=-1, type=click.UNPROCESSED, metavar="-- CMD..."),
        click.option("--trace", is_flag=True, callback=_tracer, help="Show every message on standard error."),
        seconds_option("--timeout", DEFAULT_TIMEOUT, "How long to wait for one answer."),
        strict_option,
    ):
        command = option(command)
    return command


def treat_termination_as_interrupt() -> None:
    """So that a cancelled CI job still gets its results, and the adapter is not left behind."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


def program_name() -> str:
    """How to call this command again: by its path, if it is not the `tutto` on PATH."""
    called, on_path = Path(sys.argv[0]), shutil.which("tutto")
    is_elsewhere = called.stem == "tutto" and not (on_path and Path(on_path).resolve() == called.resolve())
    return os.fspath(sys.argv[0]) if is_elsewhere else "tutto"


def tell_why_stopped(report: Json) -> None:
    click.echo("tutto: " + "\n".join(trouble_lines(report["stopped"], 0)), err=True)
