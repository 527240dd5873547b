"""The one way to write a file: whole or not at all, and never over something that this run reads."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from .faults import CannotRun, listed
from .files import identity, inputs_at, why
from .locks import RECORD, RecordLock

_DESCRIPTORS = re.compile(r"/dev/fd|/proc/(\d+)(?:/task/\d+)?/fd")
_MOST_LINKS = 40


class Exists(CannotRun):
    """A file that was to be new is there already."""


def encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def write_text(path: Path, text: str, *, new: bool = False, rewrites: str = "") -> None:
    write_files({path: encoded(text)}, new=new, rewrites=rewrites)


def write_files(contents: Mapping[Path, bytes], *, new: bool = False, rewrites: str = "") -> None:
    """All are drafted beside their places before any is moved in, so a full disk changes nothing.

    `new` files replace nothing. `rewrites` is the one kind of input that may be replaced.
    """
    for path in contents:
        check_output(path, rewrites)
    streams = [path for path in contents if is_stream(path)]
    files = [path for path in contents if path not in streams]
    if taken := [path for path in files if new and os.path.lexists(path)]:
        raise Exists(f"{listed(taken)} exist{'s' * (len(taken) == 1)} already, so nothing was written.")
    with ExitStack() as undo:  # also after a signal
        drafts = {}
        for path in files:
            with writing(path):
                drafts[path] = _draft(Path(os.path.realpath(path)), contents[path], undo)
        for path in streams:
            with writing(path):
                _append(path, contents[path])
        for path, draft in drafts.items():
            with writing(path):
                _add(draft, path, undo) if new else draft.replace(os.path.realpath(path))
        undo.pop_all()


@contextmanager
def writing(what: object) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise CannotRun(f"cannot write {what}: {why(error)}.") from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    import tempfile

    try:
        parent = tempfile.gettempdir()
    except FileNotFoundError:  # which hides why none would do; writing in the usual one tells
        parent = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
    with writing(f"temporary files in {parent}"), tempfile.TemporaryDirectory(dir=parent) as folder:
        yield Path(folder)


def check_output(path: Path, rewrites: str = "") -> None:
    """What can be known before the work is done."""
    place = _place(path)
    if kinds := [kind for kind in inputs_at(place) if kind != rewrites]:
        raise CannotRun(f"writing {path} would overwrite {kinds[0]} that this run reads. Choose another name.")
    with writing(path):
        if blocker := next((each for each in path.parents if os.path.lexists(each) and not each.is_dir()), None):
            raise OSError(f"{blocker} is not a folder")
        with suppress(FileNotFoundError):
            path.stat()  # for a name that is too long, or links in a loop
        if place.is_file() and not is_stream(place):
            if not (os.access(place, os.W_OK) and place.stat().st_mode & 0o222):
                raise OSError("it is write-protected")
            if rewrites != RECORD and _is_a_record(place):
                with ExitStack() as stack:
                    stack.callback((lock := RecordLock(place)).release)
                    lock.take()  # fails while its game is going on


def _place(path: Path) -> Path:
    """`new/../game.txt` leads nowhere yet, but would be written at `game.txt`."""
    return path if os.path.exists(path) else Path(os.path.realpath(path))  # noqa: PTH110


def _is_a_record(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return b"tutto-record" in file.read(1 << 12)
    return False


def check_apart(paths: Sequence[Path]) -> None:
    files = [identity(place := _place(path)) or os.path.normcase(place) for path in paths]
    for at, path in enumerate(paths):
        if files[at] in files[:at] and not is_stream(path):
            raise CannotRun(f"{path} is named for two outputs, and one would overwrite the other.")


def is_stream(path: Path) -> bool:
    """A device, a pipe, or a file that the shell has opened: these are appended to."""
    with suppress(OSError, ValueError):
        mode = 0 if _descriptor(path) is not None else _place(path).stat().st_mode
        return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))
    return False


def _descriptor(path: Path) -> int | None:
    """Its number, if the path stands for an open file, as /dev/stdout does; -1 if that is another process's."""
    step = path
    for _ in range(_MOST_LINKS):
        if (folder := _DESCRIPTORS.fullmatch(os.path.realpath(step.parent))) and step.name.isdecimal():
            return int(step.name) if folder[1] in (None, str(os.getpid())) else -1
        if not step.is_symlink():
            break
        step = step.parent / step.readlink()
    return next((number for number in (1, 2) if identity(number) and identity(number) == identity(path)), None)


def _append(path: Path, content: bytes) -> None:
    number = _descriptor(path)
    if standard := {1: sys.stdout, 2: sys.stderr}.get(number or 0):  # in order with the rest, and sharing its fate
        standard.flush()
        standard.buffer.write(content)
        standard.flush()
    else:
        with path.open("ab") if number is None or number < 0 else os.fdopen(os.dup(number), "wb") as stream:
            stream.write(content)


def _draft(target: Path, content: bytes, undo: ExitStack) -> Path:
    if target.is_dir():
        raise OSError("it is a folder")
    for folder in (each for each in reversed(target.parents) if not each.is_dir()):
        undo.callback(_quietly, folder.rmdir)
        folder.mkdir(exist_ok=True)
    draft = target.with_name(f".tutto-{os.urandom(6).hex()}.tmp")
    undo.callback(_quietly, draft.unlink)
    try:
        file = draft.open("xb")
    except PermissionError:
        raise OSError(f"the folder {target.parent} is write-protected") from None
    with file:
        with suppress(OSError):  # it is new, or this disk has no modes
            draft.chmod(target.stat().st_mode)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())  # a network disk may say only now that it is full
    return draft


def _add(draft: Path, path: Path, undo: ExitStack) -> None:
    """A link, unlike a move, fails if the file has appeared by now."""
    try:
        path.hardlink_to(draft)
    except FileExistsError:
        raise
    except OSError:  # this disk has no links
        draft.rename(path)
    undo.callback(_quietly, path.unlink)
    draft.unlink(missing_ok=True)


def _quietly(remove: Callable[[], None]) -> None:
    """The first failure is the one to tell."""
    with suppress(OSError):
        remove()
