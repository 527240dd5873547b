"""A file that one process holds, and of which it changes only the end."""

import os
from contextlib import suppress
from pathlib import Path

from tutto_ref.locks import RECORD, RecordLock
from tutto_ref.writing import write_files, writing


class HeldFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = RecordLock(path)
        self.as_left: object = None

    def hold(self) -> None:
        """Raises `CannotRun` if it is in use."""
        with writing(self.path):
            self.lock.take()

    def release(self) -> None:
        self.lock.release()

    @property
    def is_as_left(self) -> bool:
        return self.as_left is not None and self.as_left == self._look()

    def _look(self) -> object:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def write(self, content: bytes, *, new: bool) -> None:
        with writing(self.path):
            is_there = not new and self.path.read_bytes() == content
        if not is_there:
            write_files({self.path: content}, new=new, rewrites=RECORD)
        self.hold()
        self.as_left = self._look()

    def write_from(self, offset: int, ending: bytes) -> None:
        """A kill at any point leaves whole lines: what was there is blanked in the same write, and then cut off."""
        with writing(self.path):
            try:
                with self.path.open("r+b", buffering=0) as file:
                    unwritten = ending.ljust(file.seek(0, os.SEEK_END) - offset, b"\n")
                    file.seek(offset)
                    try:
                        while unwritten:
                            unwritten = unwritten[file.write(unwritten) :]
                    except BaseException:  # half of `keep 1 5` would be another move
                        file.truncate(offset)
                        raise
                    file.truncate(offset + len(ending))
            finally:
                self.as_left = self._look()
