"""Asking for a line: at a terminal, or from a pipe or a file, in whatever encoding that was saved."""

import io
import sys
from collections.abc import Callable, Iterator
from typing import Any
from unicodedata import normalize

from tutto_ref.files import encoding_of, text_stream

from .streams import echo, failures


class Keyboard:
    """Standard input as the prompts of a game read it."""

    def __init__(self, moves_saved: Callable[[], int | None]) -> None:
        """`moves_saved` gives None if the game has no record."""
        self.moves_saved = moves_saved
        self.piped = _piped_lines()
        self.saved_at_the_last_prompt: int | None = None
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")

    def ask(self, prompt: str) -> str:
        """Shows the prompt, and gives the line that is typed. Raises `EOFError` at the end of input."""
        saved = self.moves_saved()
        record_grows = saved != self.saved_at_the_last_prompt
        self.saved_at_the_last_prompt = saved
        if sys.stdout in failures and (sys.stdin.isatty() or not record_grows):
            raise EOFError  # nobody sees the game, so piped lines are read only while each adds to its record
        if sys.stdin.isatty():
            return normalize("NFC", input(prompt))
        echo(prompt, nl=False)
        if (line := next(self.piped, None)) is None:
            raise EOFError
        echo()  # nobody pressed Enter
        return normalize("NFC", line.strip("\ufeff\n\x1a"))


def _piped_lines() -> Iterator[str]:
    source: Any = sys.stdin.buffer
    text = text_stream(source if hasattr(source, "peek") else io.BufferedReader(source))
    if text.encoding.startswith(("utf_16", "utf_32")):
        yield from text
        return
    text.reconfigure(encoding="latin_1")  # which keeps the bytes: a card's name may be the first that is not ASCII
    for line in text:
        raw = line.encode("latin_1")
        yield raw.decode(encoding_of(raw))
