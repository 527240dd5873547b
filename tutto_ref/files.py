"""Finding the shipped data, reading users' files, and remembering which ones a run has read."""

import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from .faults import CannotRun, Fault, FaultyFile, Place

RECORD = "a game record"  # the one kind of input that a run may add to

# Each path or descriptor that this run has read, and what it was read as.
_inputs: ContextVar[dict[Path | int, set[str]] | None] = ContextVar("inputs", default=None)

# In order of preference. Latin-1 takes any bytes, so there is always a reading, in which a log's events can be found.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]
_WIDEST = 4  # bytes in a character
_NOT_ASCII = re.compile(r"[^\t\n\r -~]")
_UTF_8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]|\xef\xbb\xbf")  # or a dash, a quote, the mark


def data_path(*parts: str) -> Path:
    """A path under `spec/` or `conformance/`: inside the package when installed, else in the repository."""
    package = Path(__file__).resolve().parent
    root = package / "data" if (package / "data").is_dir() else package.parent
    return root.joinpath(*parts)


def read_shipped(*parts: str) -> bytes:
    """A file under `spec/` or `conformance/`, which this run then may not write over."""
    path = data_path(*parts)
    note_input(path, "a file of the specification")
    return path.read_bytes()


@cache
def shipped_yaml(*parts: str) -> Any:
    """A shipped YAML file, unchecked since tests check it. Shared between callers: never change what it returns."""
    return yaml.load(read_shipped(*parts), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@contextmanager
def noting_inputs() -> Iterator[None]:
    """Keeps a list of the files that are read within the block, which is one run of a command."""
    token = _inputs.set({})
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(file: Path | int, kind: str) -> None:
    """Protects a file from being written over by this run. `kind` is for the message, such as "a ruleset"."""
    if (inputs := _inputs.get()) is not None:
        inputs.setdefault(file, set()).add(kind)


def inputs_at(path: Path) -> set[str]:
    """The kinds of input that this run has read the file as; none if it has not read it."""
    inputs = _inputs.get() or {}
    return {kind for file, kinds in inputs.items() if is_same_file(path, file) for kind in kinds}


def is_same_file(path: Path, other: Path | int) -> bool:
    """Whether a plain file is also the other path, or the open descriptor."""
    try:
        return path.is_file() and os.path.samefile(path, other)  # noqa: PTH121
    except (OSError, ValueError):
        return False


def read_text(path: Path, most_bytes: int, kind: str) -> str:
    """A text file in any encoding that editors save, with `\\n` between its lines."""
    note_input(path, kind)
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise CannotRun(f"cannot read {path}: {why(error)}.") from None
    if len(raw) > most_bytes:
        raise FaultyFile([Fault(Place(str(path)), f"the file is larger than the limit of {most_bytes // 1000:,} kB.")])
    encoding = encoding_of(raw)
    if _is_garbled(raw, encoding):
        readable_start = re.split("[\0\ufffd]", raw.decode(errors="replace"))[0]
        line = readable_start.count("\n") + 1
        message = "this is not text, or it mixes two encodings. Save the file as plain text in UTF-8."
        raise FaultyFile([Fault(Place(str(path), line), message)])
    text = raw.decode(encoding).lstrip("\ufeff").rstrip("\x1a")  # a byte-order mark, and DOS's end of file
    return normalize("NFC", re.sub("\r+\n|\r", "\n", text))


def _is_garbled(raw: bytes, encoding: str) -> bool:
    """These encodings take nearly any bytes, also those of a file that is partly UTF-8."""
    if encoding == "cp1252":
        return bool(_UTF_8_LETTER.search(raw))
    if encoding in ("utf_16_le", "utf_16_be"):
        return 0 not in raw[:2]  # a real one starts with an ASCII character
    return encoding == "latin_1"


def text_stream(stream: BufferedReader) -> TextIOWrapper:
    """A log or a pipe as text, in the encoding of its first block."""
    block = stream.peek()
    end = len(block) // _WIDEST * _WIDEST
    while end > _WIDEST and not block[end - _WIDEST : end].isascii():  # or it may end in half a character
        end -= _WIDEST
    return TextIOWrapper(stream, encoding_of(block[: max(end, _WIDEST)]), "replace")


def encoding_of(raw: bytes) -> str:
    """Of the encodings that fit, the one that gives the most ASCII, in which keys, moves and events are written.

    The library's own ranking is for prose: it takes `draw ×2` in UTF-8 for Windows-1252.
    """
    from charset_normalizer import from_bytes

    fits = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    names = [name for name in _ENCODINGS if any(name in fit.could_be_from_charset for fit in fits)]
    return max(names, key=lambda name: _share_of_ascii(raw.decode(name)))


def _share_of_ascii(text: str) -> float:
    return len(_NOT_ASCII.sub("", text)) / max(len(text), 1)


def why(error: Exception) -> str:
    """The system's reason for a failure, as part of a sentence."""
    reason = str(getattr(error, "strerror", None) or "").lower()
    return (reason or str(error)).rstrip(".")
