"""The lock of a record's one writer. The system drops it with the process, and it leaves no file behind."""

import os
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from .faults import CannotRun
from .files import identity

RECORD = "a game record"


class InUse(CannotRun):
    pass


def lock(path: Path) -> int:
    """A descriptor that holds the lock until it is closed. Raises `InUse`, or `OSError`."""
    from filelock import lock_descriptor  # slow to import, and few commands need it

    with ExitStack() as stack:
        if sys.platform == "win32":  # there a lock on the record would shut out its readers too
            descriptor = os.open(f"{os.path.realpath(path)}.lock", os.O_RDWR | os.O_CREAT | os.O_TEMPORARY)
        else:
            descriptor = os.open(path, os.O_RDWR)
        stack.callback(os.close, descriptor)
        with suppress(OSError):  # a disk without locks: the writer still notices each change that is not its own
            if not (lock_descriptor(descriptor, blocking=False) and covers(descriptor, path)):
                raise InUse(f"{path} is in use: another `tutto play` is saving its game there. Quit that one first.")
        stack.pop_all()
    return descriptor


def covers(descriptor: int, path: Path) -> bool:
    """Not once the file has been replaced, as editors do."""
    return sys.platform == "win32" or identity(descriptor) == identity(path)
