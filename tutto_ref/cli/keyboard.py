"""Asking for a line: at a terminal, or from a pipe or a file, in whatever encoding that was saved."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

import click

from tutto_ref.faults import FaultyFile
from tutto_ref.files import certain_encoding, decoded

from .streams import output_is_lost


class Keyboard:
    def __init__(self, moves_saved: Callable[[], int | None]) -> None:
        """Once nobody sees the game, piped lines are read only for as long as each adds to its record."""
        self.moves_saved, self.piped = moves_saved, _piped_lines()
        self.moves_before: int | None = -1
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def ask(self, prompt: str) -> str:
        """Raises `EOFError` at the end of input."""
        before, self.moves_before = self.moves_before, self.moves_saved()
        if output_is_lost() and (sys.stdin.isatty() or self.moves_before in (None, before)):
            raise EOFError
        if sys.stdin.isatty():
            return normalize("NFC", input(prompt))
        click.echo(prompt, nl=False)
        if (line := next(self.piped, None)) is None:
            raise EOFError
        click.echo()  # nobody pressed Enter
        return normalize("NFC", line.strip("\ufeff\r\n\x1a"))


def _piped_lines() -> Iterator[str]:
    source: Any = sys.stdin.buffer
    source = source if hasattr(source, "peek") else io.BufferedReader(source)
    if encoding := certain_encoding(source.peek(4)[:4]):
        yield from io.TextIOWrapper(source, encoding, "replace")
        return
    for raw in source:
        text = raw.decode(errors="replace")
        with suppress(FaultyFile):
            text = decoded(Path(), raw)
        yield from text.rstrip("\r\n").split("\r")
