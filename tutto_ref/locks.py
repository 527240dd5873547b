"""The lock of a record's one writer. The system drops it with the process."""

import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from zlib import crc32

from .faults import CannotRun
from .files import identity

RECORD = "a game record"


class RecordLock:
    """On the file, which has many names; and on its name, which an editor gives to a new file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.held: dict[Path, int] = {}  # the descriptor of each file that is locked

    def take(self) -> None:
        """Again after the file has been replaced. Raises `CannotRun` if another process has it, or `OSError`."""
        real = Path(os.path.realpath(self.path))
        if sys.platform == "win32":  # there a lock on the file would shut out its readers too
            self._lock(Path(f"{real}.lock"), os.O_CREAT | os.O_TEMPORARY)
        else:
            import tempfile

            with suppress(OSError):
                name = f"tutto-{os.getuid()}-{crc32(bytes(real)):08x}.lock"
                self._lock(Path(tempfile.gettempdir(), name), os.O_CREAT | os.O_NOFOLLOW)
            self._lock(self.path, 0)

    def release(self) -> None:
        while self.held:
            path, descriptor = self.held.popitem()
            if path != self.path and sys.platform != "win32":
                with suppress(OSError):
                    path.unlink()
            os.close(descriptor)

    def _lock(self, path: Path, flags: int) -> None:
        from filelock import lock_descriptor  # slow to import, and few commands need it

        if path in self.held and _is_still(path, self.held[path]):
            return
        with ExitStack() as stack:
            stack.callback(os.close, descriptor := os.open(path, os.O_RDWR | flags, 0o600))
            with suppress(OSError):  # a disk without locks: the writer still notices each change that is not its own
                if not (lock_descriptor(descriptor, blocking=False) and _is_still(path, descriptor)):
                    raise CannotRun(f"{self.path} is in use by another `tutto play`. Quit that one first.")
            stack.pop_all()
        earlier, self.held[path] = self.held.get(path), descriptor
        if earlier is not None:
            os.close(earlier)


def _is_still(path: Path, descriptor: int) -> bool:
    return sys.platform == "win32" or identity(descriptor) == identity(path)
