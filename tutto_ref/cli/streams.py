"""Standard streams that can be full, closed or gone without stopping the work."""

import errno
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import Any


class Outlet(io.RawIOBase):
    """Keeps its first failure, and from then on drops what it is given."""

    def __init__(self, stream: Any) -> None:
        self.sink = stream and getattr(stream.buffer, "raw", stream.buffer)
        self.failure: OSError | None = None

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return bool(self.sink and self.sink.isatty())

    def fileno(self) -> int:
        return int(self.sink.fileno()) if self.sink else super().fileno()

    def write(self, data: Any) -> int:
        try:
            if not self.sink:
                raise BrokenPipeError
            while not self.failure:
                if (written := self.sink.write(data)) is not None:
                    return int(written)
                time.sleep(0.01)  # the parent gave a pipe that does not block
        except OSError as error:
            self.failure = error
        return len(data)

    @property
    def has_no_reader(self) -> bool:
        """Windows says "invalid argument" of a closed pipe."""
        failure = self.failure
        return isinstance(failure, ConnectionError) or bool(failure and failure.errno == errno.EINVAL)


def output_is_lost() -> bool:
    return bool(getattr(getattr(sys.stdout.buffer, "raw", None), "failure", None))


@contextmanager
def guarded_streams() -> Iterator[Outlet]:
    """Gives the outlet of standard output."""
    sys.stdin = sys.stdin or io.TextIOWrapper(io.FileIO(os.devnull))
    outlets = []
    with ExitStack() as stack:
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            outlets.append(Outlet(stream))
            encoding = stream.encoding if stream else "utf-8"
            # A name that the terminal cannot show is no reason to crash.
            text = io.TextIOWrapper(io.BufferedWriter(outlets[-1]), encoding, "backslashreplace", line_buffering=True)
            stack.enter_context(redirect(text))
            stack.callback(text.flush)
        yield outlets[0]
