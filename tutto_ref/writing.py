"""The one way to write a file: whole or not at all, and never over something that this run reads."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from .faults import CannotRun
from .files import RECORD, inputs_at, is_same_file, why

_STDOUT, _STDERR = 1, 2
_WRITE_BITS = 0o222  # of a file's mode. The system lets root write without them, but the file is meant to stay


def encoded(text: str) -> bytes:
    """Text as UTF-8. What is not Unicode, as a file's name can be, is spelled out."""
    return text.encode(errors="backslashreplace")


def write_text(path: Path, text: str, *, rewrites: str = "") -> None:
    """As `write_file`, for text in UTF-8."""
    write_file(path, encoded(text), rewrites=rewrites)


def write_file(path: Path, content: bytes, *, rewrites: str = "") -> None:
    """Saves a file whole, or adds to a stream. `rewrites` is the one kind of input that may be replaced."""
    check_output(path, rewrites)
    with writing(path):
        if is_stream(path):
            _append(path, content)
        else:
            _replace(_real(path), content)


def _append(path: Path, content: bytes) -> None:
    for descriptor, stream in ((_STDOUT, sys.stdout), (_STDERR, sys.stderr)):
        if is_same_file(path, descriptor):  # after `> file`: opened again, later output would overwrite this
            stream.flush()
            with os.fdopen(descriptor, "wb", closefd=False) as file:
                file.write(content)
            return
    with path.open("ab") as file:
        file.write(content)


def _replace(path: Path, content: bytes) -> None:
    from boltons.fileutils import atomic_save

    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".tutto-{os.urandom(6).hex()}.tmp")
    try:
        with atomic_save(str(path), part_file=draft.name) as file:
            assert file
            file.write(content)
    finally:
        draft.unlink(missing_ok=True)  # the library leaves it on a full disk


@contextmanager
def writing(what: object) -> Iterator[None]:
    """Turns a failure within the block into `CannotRun`, which says that `what` cannot be written."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise CannotRun(f"cannot write {what}: {why(error)}.") from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """An empty folder that is deleted after the block."""
    from tempfile import TemporaryDirectory

    with writing("temporary files"), TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def sole_writer(path: Path) -> Iterator[None]:
    """Holds a game record against other processes. The system lets go of it if this one is killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(_lock_of(path), blocking=False)
    with writing(path):
        try:
            lock.acquire()
        except Timeout:
            raise CannotRun(f"{path} is in use by another `tutto play`. Quit that one first.") from None
    try:
        yield
    finally:
        with suppress(OSError):
            _lock_of(path).unlink()
        lock.release()


def _lock_of(path: Path) -> Path:
    real = _real(path)
    return real.parent / f".{real.name}.tutto-lock"  # a name that no other file has, since it is deleted


def check_output(path: Path, rewrites: str = "") -> None:
    """Raises `CannotRun` if the path is an input, or plainly cannot be written. Call it before long work."""
    real = _real(path)
    if kinds := inputs_at(real) - {rewrites}:
        raise CannotRun(f"writing {path} would overwrite {min(kinds)} that this run reads. Choose another name.")
    with writing(path):
        for folder in path.parents:
            if folder.exists() and not folder.is_dir():
                raise OSError(f"{folder} is not a folder")
        if is_stream(path) or not os.path.lexists(real):
            return
        if not (real.stat().st_mode & _WRITE_BITS and os.access(real, os.W_OK)):
            raise OSError("it is write-protected")
    if rewrites != RECORD and os.path.lexists(_lock_of(path)):
        with sole_writer(path):  # refused while its game is going on
            pass


def check_apart(paths: Sequence[Path]) -> None:
    """Raises `CannotRun` if two of a command's outputs are the same file."""
    seen = set()
    for path in paths:
        file = os.path.normcase(_real(path))
        if file in seen and not is_stream(path):
            raise CannotRun(f"{path} is named for two outputs, and one would overwrite the other.")
        seen.add(file)


def is_taken(path: Path) -> bool:
    """Whether writing would replace something."""
    return (os.path.lexists(path) or os.path.lexists(_real(path))) and not is_stream(path)


def is_stream(path: Path) -> bool:
    """Whether it is a device, a pipe, or a file that the shell has opened. These are appended to."""
    if is_same_file(path, _STDOUT) or is_same_file(path, _STDERR):
        return True
    if _real(path.parent).match("/proc/*/fd") or path.parent in (Path("/dev"), Path("/dev/fd")):
        return True
    return os.path.exists(path) and not (path.is_file() or path.is_dir())  # noqa: PTH110


def _real(path: Path) -> Path:
    """Where the path leads. Unlike `resolve`, this does not fail on links that form a loop."""
    return Path(os.path.realpath(path))
