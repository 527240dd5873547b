"""Asking for a line: at a terminal, or from a pipe or a file, in whatever encoding that was saved."""

import io
import sys
from collections.abc import Callable
from functools import cached_property
from typing import Any, TextIO
from unicodedata import normalize

from tutto_ref.files import text_stream

from .streams import echo, failures


class Keyboard:
    def __init__(self, moves_saved: Callable[[], int | None]) -> None:
        """Once nobody sees the game, piped lines are read only for as long as each adds to its record."""
        self.moves_saved = moves_saved
        self.moves_before: int | None = -1
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    @cached_property
    def piped(self) -> TextIO:
        source: Any = sys.stdin.buffer
        return text_stream(source if hasattr(source, "peek") else io.BufferedReader(source))

    def ask(self, prompt: str) -> str:
        """Raises `EOFError` at the end of input."""
        before, self.moves_before = self.moves_before, self.moves_saved()
        if sys.stdout in failures and (sys.stdin.isatty() or self.moves_before in (None, before)):
            raise EOFError
        if sys.stdin.isatty():
            return normalize("NFC", input(prompt))
        echo(prompt, nl=False)
        if not (line := self.piped.readline()):
            raise EOFError
        echo()  # nobody pressed Enter
        return normalize("NFC", line.strip("\ufeff\n\x1a"))
