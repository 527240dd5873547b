"""Standard streams that can be full, closed or gone without stopping the work."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

failures: dict[object, OSError] = {}  # each stream that has failed in this run, and how


def prepare_streams() -> None:
    """At the start of a run, makes sure that each stream is there, and that a failure to write will show."""
    failures.clear()
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller has closed it
            nowhere = os.fdopen(os.open(os.devnull, os.O_RDWR), mode)
            setattr(sys, name, nowhere)
            failures[nowhere] = BrokenPipeError()
    if isinstance(sys.stdout.buffer, io.FileIO):  # PYTHONUNBUFFERED, under which a short write would go unnoticed
        sys.stdout = os.fdopen(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal cannot show is no reason to crash
        sys.stdout.reconfigure(errors="backslashreplace")
    with suppress(OSError, AttributeError):  # on Windows pipes always block
        os.set_blocking(sys.stdout.fileno(), True)


@contextmanager
def surviving(stream: TextIO) -> Iterator[None]:
    """Ends the block at a failure to write, notes it in `failures`, and drops all later output to the stream."""
    try:
        yield
    except OSError as error:
        failures[stream] = error
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def echo(text: str | bytes = "", *, err: bool = False, nl: bool = True) -> None:
    """Prints as `click.echo` does, but goes on if the stream has failed."""
    with surviving(sys.stderr if err else sys.stdout):
        click.echo(text, err=err, nl=nl)


def has_no_reader(failure: OSError) -> bool:
    """Whether a write failed because the other end has closed. Windows calls that an "invalid argument"."""
    return isinstance(failure, ConnectionError) or failure.errno == errno.EINVAL
