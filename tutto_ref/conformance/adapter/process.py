"""One run of an adapter's program: lines in and out against a deadline, in bounded memory, leaving nothing behind."""

import asyncio
import os
import shutil
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, cast

import psutil

from tutto_ref.files import why

from .connection import NoAnswer

MOST_LINE_BYTES = 16_000_000  # far more than the longest right answer
_READ_BYTES = 1 << 16  # asyncio's own size makes each read map memory, and a run a tenth slower
_TAIL_BYTES = 2000  # of standard error: room for the end of a traceback
_GRACE = 0.5  # seconds for a program to finish once its input has closed
_GENTLE_GRACE = 2  # seconds at the end of a run, in which it may save coverage data
_SECONDS_TO_DIE = 10  # once killed, on a busy machine
_TICK = 0.05  # seconds between looks at a deadline, which is cheaper than a timer for each answer
_STDIN, _STDOUT, _STDERR = range(3)


class Process(asyncio.SubprocessProtocol):
    """A `Connection` to a program. Its event loop runs only while a method waits, so the runner stays plain code."""

    def __init__(self, command: Sequence[str]) -> None:
        self._unread = bytearray()  # of its standard output
        self._tail = b""  # of its standard error
        self._closed_pipes: set[int] = set()
        self._known_descendants: list[psutil.Process] = []
        self._has_started = False
        self._loop = asyncio.new_event_loop()
        self._child = self._start(command)
        self._has_started = True
        self._input = cast(asyncio.WriteTransport, self._child.get_pipe_transport(_STDIN))
        output: Any = self._child.get_pipe_transport(_STDOUT)
        output.max_size = _READ_BYTES
        self._loop.call_later(_TICK, self._tick)

    def send(self, line: bytes) -> None:
        """Never waits: what does not fit in the pipe goes out while `receive` waits."""
        if not self._input.is_closing():  # else the program has gone, and `receive` will say so
            self._input.write(line)

    def receive(self, seconds: float) -> bytes:
        """The next line of its output. Raises `NoAnswer` for a time-out, a flood or a crash."""
        if not self._wait_for(self._has_answered_or_failed, seconds):
            raise NoAnswer("timeout", f"No answer came within {seconds:g} s{self._why_silent()}")
        if self._is_flooding():
            raise NoAnswer("flood", f"The adapter flooded its output: {MOST_LINE_BYTES:,} bytes with no end of line.")
        self._wait_for(self._has_answered_or_closed, _GRACE)  # its exit may be heard of before its last line
        if not self._has_a_line():
            raise NoAnswer("crash", f"The adapter {self._how_it_ended()} before it answered.")
        line, _, self._unread = self._unread.partition(b"\n")
        return bytes(line)

    def standard_error(self) -> str:
        """The end of what it has written there so far."""
        self._catch_up()
        return self._tail.decode(errors="replace")

    def stop(self, *, gently: bool = False) -> str:
        """Ends the program and all that it started. Returns the end of its standard error."""
        self._note_descendants()
        try:
            self._input.close()
            if gently:
                self._wait_for(self._has_closed_stderr, _GENTLE_GRACE)
        finally:
            self._kill()
        self._wait_for(self._has_exited, _SECONDS_TO_DIE)
        self._wait_for(self._has_closed_stderr, _GRACE)
        self._child.close()
        tail = self.standard_error()
        self._loop.close()
        return tail

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        """Called by the loop. Output beyond the limits is dropped."""
        if fd == _STDERR:
            self._tail = (self._tail + data)[-_TAIL_BYTES:]
        elif not self._is_flooding():
            self._unread += data
        self._wake()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        """Called by the loop when a pipe closes."""
        self._closed_pipes.add(fd)
        self._wake()

    def process_exited(self) -> None:
        """Called by the loop, perhaps before the program's last output has come."""
        self._wake()

    def _start(self, command: Sequence[str]) -> asyncio.SubprocessTransport:
        name, *arguments = command
        program = shutil.which(name) or name  # Windows finds npx.cmd only this way
        # In a session of its own, since Ctrl-C is the runner's to handle, and so the group can be killed whole.
        starting = self._loop.subprocess_exec(lambda: self, program, *arguments, start_new_session=True)
        try:
            child, _ = self._loop.run_until_complete(starting)
        except (OSError, ValueError) as error:
            self._loop.close()
            hint = " Give the command as separate words, without quotes around it." if " " in name else ""
            raise NoAnswer("start", f"The adapter {name!r} cannot be started: {why(error)}.{hint}") from None
        return child

    def _wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        """False if the time runs out first."""
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                return False
            self._loop.run_forever()  # until anything happens, or the next tick
        return True

    def _wake(self) -> None:
        if self._has_started:
            self._loop.stop()

    def _tick(self) -> None:
        self._loop.call_later(_TICK, self._tick)
        self._loop.stop()

    def _catch_up(self) -> None:
        """Takes in what has happened, without waiting."""
        self._loop.stop()
        self._loop.run_forever()

    def _has_a_line(self) -> bool:
        return b"\n" in self._unread

    def _is_flooding(self) -> bool:
        return len(self._unread) > MOST_LINE_BYTES

    def _has_answered_or_closed(self) -> bool:
        return self._has_a_line() or _STDOUT in self._closed_pipes

    def _has_answered_or_failed(self) -> bool:
        """The exit status counts too, since a child of its own may hold the pipe open."""
        return self._has_answered_or_closed() or self._is_flooding() or bool(self._child.get_returncode())

    def _has_closed_stderr(self) -> bool:
        return _STDERR in self._closed_pipes

    def _has_exited(self) -> bool:
        return self._child.get_returncode() is not None

    def _why_silent(self) -> str:
        """The rest of a time-out's message. Closing the input brings out an answer that was never flushed."""
        if self._unread:
            return ": the adapter wrote something, but no end of line."
        self._note_descendants()
        self._input.close()
        self._wait_for(self._has_answered_or_failed, _GRACE)
        if self._has_a_line():
            advice = "Flush after each answer, and read line by line; or, if it is only slow, raise --timeout."
            return f", but one came when the adapter's input closed. {advice}"
        return ": the adapter hangs, does not read its input or flush its output, or needs a longer --timeout."

    def _how_it_ended(self) -> str:
        self._wait_for(self._has_exited, _GRACE)
        status = self._child.get_returncode()
        if status is None:
            return "closed its standard output"
        return f"exited with status {status}" if status >= 0 else f"crashed ({signal.strsignal(-status)})"

    def _note_descendants(self) -> None:
        """To be done before the program may exit, since afterwards nothing ties them to it."""
        if not self._has_exited():
            with suppress(psutil.Error):
                self._known_descendants += psutil.Process(self._child.get_pid()).children(recursive=True)

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.get_pid(), signal.SIGKILL)
        for process in self._known_descendants:
            with suppress(OSError, psutil.Error):
                process.kill()
