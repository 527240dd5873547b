"""Finding the shipped data, reading users' files, and remembering which ones a run has read."""

import codecs
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any
from unicodedata import normalize

import yaml

from .faults import CannotRun, Fault, FaultyFile, Place

_inputs: ContextVar[list[tuple[object, str]] | None] = ContextVar("inputs", default=None)

# UTF-32 comes first because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)


def data_path(*parts: str) -> Path:
    """A path under `spec/` or `conformance/`: inside the package when installed, else in the repository."""
    package = Path(__file__).resolve().parent
    return (package / "data" if (package / "data").is_dir() else package.parent).joinpath(*parts)


def read_shipped(*parts: str) -> bytes:
    note_input(path := data_path(*parts), "a file of the specification")
    return path.read_bytes()


@cache
def shipped_yaml(*parts: str) -> Any:
    """Tests check these, so they are read without ceremony. Shared between callers: never change what it returns."""
    return yaml.load(read_shipped(*parts), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@contextmanager
def noting_inputs() -> Iterator[None]:
    """For one run of a command."""
    token = _inputs.set([])
    try:
        yield
    finally:
        _inputs.reset(token)


def note_input(file: Path | int, kind: str) -> None:
    """So that this run never writes over it. `kind` is for the message, such as "a ruleset"."""
    if (inputs := _inputs.get()) is not None and (found := identity(file)):
        inputs.append((found, kind))


def inputs_at(path: Path) -> list[str]:
    """What this run has read the file as."""
    wanted = identity(path)
    return [kind for found, kind in _inputs.get() or () if found == wanted]


def identity(file: Path | int) -> object:
    """The same for every spelling of a plain file's path, every link to it and every descriptor; else None."""
    with suppress(OSError, ValueError):
        status = os.fstat(file) if isinstance(file, int) else file.stat()
        if stat.S_ISREG(status.st_mode):  # some network disks number no files
            return status.st_dev, status.st_ino or (file if isinstance(file, int) else os.path.realpath(file))
    return None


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
    return normalize("NFC", re.sub("\r+\n|\r", "\n", decoded(path, raw).lstrip("\ufeff").rstrip("\x1a")))


def decoded(path: Path, raw: bytes) -> str:
    encoding = certain_encoding(raw)
    try:
        return raw.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
    # Windows-1252 reads nearly any bytes, so it is no answer for a file that is UTF-8 in other places.
    if not encoding and not re.search(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]", raw):
        try:
            return raw.decode("cp1252")
        except UnicodeDecodeError:
            pass
    message = "this is not text, or it mixes two encodings. Save the file as plain text in UTF-8."
    raise FaultyFile([Fault(Place(str(path), line), message)])


def certain_encoding(raw: bytes) -> str | None:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(marks):
            return encoding
    if raw[:2].count(0) == 1:  # UTF-16 without a mark
        return "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return None


def why(error: Exception) -> str:
    """The system's reason for a failure, as part of a sentence."""
    reason = str(getattr(error, "strerror", None) or "").lower()
    return (reason or str(error)).rstrip(".")
