"""Faults in the files that people write, and how they are put to those people."""

import os
import re
import shlex
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple
from unicodedata import category

_QUOTE_WIDTH = 100  # characters of a faulty line that are shown
_LONGEST_COMPARED = 60  # characters of a misspelt word, since comparing long ones is slow
_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")  # controls, surrogates, and breaks of lines and paragraphs
# Those that reverse the direction of text, and the two that XML does not allow.
_OTHER_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1, and `text` is the whole line."""

    file: str
    line: int = 1
    column: int = 1
    text: str = ""


@dataclass(frozen=True)
class Fault:
    """Something wrong in a file. It prints as a compiler's message does, with the line and a caret."""

    place: Place
    message: str
    warning: bool = False

    def __str__(self) -> str:
        file, line, column, text = self.place
        message = f"warning: {self.message}" if self.warning else self.message
        head = printable(f"{file}:{line}:{column}: {message}")
        if not text.strip():
            return head
        start = 0 if column < _QUOTE_WIDTH else column - _QUOTE_WIDTH // 2
        quote = text[start : start + _QUOTE_WIDTH].replace("\t", "→")
        indent = " " * len(printable(quote[: column - 1 - start]))
        return f"{head}\n    {printable(quote)}\n    {indent}^"


class CannotRun(Exception):
    """The work cannot be done as asked. The message says why, in words meant for the user."""


class Terminated(KeyboardInterrupt):
    """An interruption by another program, not by Ctrl-C."""


class FaultyFile(CannotRun):
    """A file that was read, with all the `faults` that were found in it."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def printable(text: str) -> str:
    """One line that a terminal shows as it is: control characters are spelled out."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _is_control(char) else char for char in text)


def _is_control(char: str) -> bool:
    return category(char) in _CONTROL_CATEGORIES or char in _OTHER_CONTROLS


def wrapped(text: str, first: str = "", later: str = "  ", width: int = 79) -> str:
    """A paragraph with these indents on its `first` and its `later` lines. Ids and paths are never broken."""
    wrapper = textwrap.TextWrapper(width, first, later, break_on_hyphens=False, break_long_words=False)
    return wrapper.fill(printable(text))


def shortened(text: str, most: int = 60) -> str:
    """The text, cut with an ellipsis if it has more than `most` characters."""
    return text if len(text) <= most else text[: most - 1] + "…"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves all but the first letter alone."""
    return text[:1].upper() + text[1:]


def quoted(text: object) -> str:
    """A user's own word, ready to stand in a message."""
    return f"'{shortened(str(text))}'"


def command_line(words: Iterable[str]) -> str:
    """A command to paste into this system's shell."""
    return " ".join(map(_windows_word, words)) if os.name == "nt" else shlex.join(words)


def _windows_word(word: str) -> str:
    """Unlike `subprocess.list2cmdline`, it also quotes what is special to cmd or PowerShell, such as & and (."""
    if re.fullmatch(r"[\w+./:\\*-]+", word):
        return word
    escaped = re.sub(r'(\\*)("|$)', r"\1\1\2\2", word)  # doubles each quote, and the backslashes that one will follow
    return f'"{escaped}"'


def as_argument(path: os.PathLike[str]) -> str:
    """A path that a command cannot take for an option, nor Java for a file of options."""
    word = os.fspath(path)
    return os.curdir + os.sep + word if word.startswith(("-", "@")) else word


def nearest(word: str, known: Iterable[str], nearness: float = 0.6) -> str | None:
    """The known word that this one may be a misspelling of, in any case. A `nearness` of 1 allows no difference."""
    by_lower_case = {each.lower(): each for each in known}
    near = get_close_matches(word[:_LONGEST_COMPARED].lower(), by_lower_case, 1, nearness)
    return by_lower_case[near[0]] if near else None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing if no known word is near."""
    near = nearest(word, known)
    return "" if near is None else f" Did you mean '{near}'?"


def listed(words: Iterable[object], last: str = "and") -> str:
    """The words as a sentence lists them: `a, b and c`."""
    *most, final = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(number: int, one: str, many: str = "") -> str:
    """A number with its noun: `1 die`, `1,200 cases`."""
    plural = many or f"{one}s"
    return f"{number:,} {one if number == 1 else plural}"


def write_dice(dice: Iterable[int]) -> str:
    """The faces in the order given: `1 1 5`."""
    return " ".join(map(str, dice))


def write_scores(scores: Iterable[int]) -> str:
    """The scores of all seats: `350 / 1,200`."""
    return " / ".join(f"{score:,}" for score in scores)
