"""The one way to write a file: whole or not at all, and never over something that this run reads."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from .faults import CannotRun
from .files import RECORD, inputs_at, is_same_file, why


def encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def write_text(path: Path, text: str, *, rewrites: str = "") -> None:
    write_file(path, encoded(text), rewrites=rewrites)


def write_file(path: Path, content: bytes, *, rewrites: str = "") -> None:
    """`rewrites` is the one kind of input that may be replaced."""
    check_output(path, rewrites)
    with writing(path):
        if is_stream(path):
            _append(path, content)
        else:
            _replace(_real(path), content)


def _append(path: Path, content: bytes) -> None:
    for descriptor, stream in ((1, sys.stdout), (2, sys.stderr)):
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
    try:
        yield
    except (OSError, ValueError) as error:
        raise CannotRun(f"cannot write {what}: {why(error)}.") from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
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
    """What can be known before the work is done."""
    real = _real(path)
    if kinds := inputs_at(real) - {rewrites}:
        raise CannotRun(f"writing {path} would overwrite {min(kinds)} that this run reads. Choose another name.")
    with writing(path):
        for folder in path.parents:
            if folder.exists() and not folder.is_dir():
                raise OSError(f"{folder} is not a folder")
        if is_stream(path) or not os.path.lexists(real):
            return
        if not (real.stat().st_mode & 0o222 and os.access(real, os.W_OK)):
            raise OSError("it is write-protected")
    if rewrites != RECORD and os.path.lexists(_lock_of(path)):
        with sole_writer(path):  # refused while its game is going on
            pass


def check_apart(paths: Sequence[Path]) -> None:
    files = [os.path.normcase(_real(path)) for path in paths]
    for at, path in enumerate(paths):
        if files[at] in files[:at] and not is_stream(path):
            raise CannotRun(f"{path} is named for two outputs, and one would overwrite the other.")


def is_taken(path: Path) -> bool:
    """Whether writing would replace something."""
    return any(map(os.path.lexists, (path, _real(path)))) and not is_stream(path)


def is_stream(path: Path) -> bool:
    """A device, a pipe, or a file that the shell has opened: these are appended to."""
    if is_same_file(path, 1) or is_same_file(path, 2):
        return True
    if _real(path.parent).match("/proc/*/fd") or path.parent in (Path("/dev"), Path("/dev/fd")):
        return True
    return os.path.exists(path) and not (path.is_file() or path.is_dir())  # noqa: PTH110


def _real(path: Path) -> Path:
    """Where it would be written. Unlike `resolve`, this takes links in a loop."""
    return Path(os.path.realpath(path))
