"""Standard streams that can be full, closed or gone without stopping the work."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

import click

failures: dict[object, OSError] = {}  # of this run, by the stream


def prepare_streams() -> None:
    failures.clear()
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the caller has closed it
            setattr(sys, name, nowhere := os.fdopen(os.open(os.devnull, os.O_RDWR), mode))
            failures[nowhere] = BrokenPipeError()
    if isinstance(sys.stdout.buffer, io.FileIO):  # PYTHONUNBUFFERED, under which a short write would go unnoticed
        sys.stdout = os.fdopen(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal cannot show is no reason to crash
        sys.stdout.reconfigure(errors="backslashreplace")
    with suppress(OSError, AttributeError):  # on Windows pipes always block
        os.set_blocking(sys.stdout.fileno(), True)


@contextmanager
def surviving(stream: TextIO) -> Iterator[None]:
    """A failure to write is noted, and all later output is dropped."""
    try:
        yield
    except OSError as error:
        failures[stream] = error
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def echo(text: str | bytes = "", *, err: bool = False, nl: bool = True) -> None:
    with surviving(sys.stderr if err else sys.stdout):
        click.echo(text, err=err, nl=nl)


def has_no_reader(failure: OSError) -> bool:
    """Windows says "invalid argument" of a closed pipe."""
    return isinstance(failure, ConnectionError) or failure.errno == errno.EINVAL
