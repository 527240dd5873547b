"""Finding the shipped data, and reading and writing users' files."""

import codecs
import os
import re
from pathlib import Path
from unicodedata import normalize

from .faults import CannotRun, Fault, FaultyFile, Place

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


def read_text(path: Path, most_bytes: int) -> str:
    """A text file in any encoding that editors save, with `\\n` between its lines."""
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise CannotRun(f"cannot read {path}: {why(error)}.") from None
    if len(raw) > most_bytes:
        raise FaultyFile([Fault(Place(str(path)), f"the file is larger than the limit of {most_bytes // 1000:,} kB.")])
    return normalize("NFC", re.sub("\r+\n|\r", "\n", _decoded(path, raw).lstrip("\ufeff").rstrip("\x1a")))


def _decoded(path: Path, raw: bytes) -> str:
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


def write_text(path: Path, text: str) -> None:
    """Replace a file in one step, so that an interruption leaves either the old text or the new."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device, such as /dev/stdout
            path.write_text(text, encoding="utf-8")
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CannotRun(f"cannot write {path}: {why(error)}.") from None


def why(error: Exception) -> str:
    """The system's reason for a failure, as part of a sentence."""
    return str(getattr(error, "strerror", None) or error).lower()
