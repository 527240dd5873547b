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

MOST_LINE_BYTES = 16_000_000
_READ_BYTES = 1 << 16  # asyncio's own size makes each read map memory, and a run a tenth slower
_TAIL_BYTES = 2000
_GRACE = 0.5  # seconds for a program to finish once its input has closed
_TICK = 0.05  # seconds between looks at a deadline
_STDIN, _STDOUT, _STDERR = range(3)


class Process(asyncio.SubprocessProtocol):
    """Its event loop runs only while a method waits, so the runner stays plain code in one thread."""

    def __init__(self, command: Sequence[str]) -> None:
        self.unread, self.tail = bytearray(), b""
        self.closed: set[int] = set()  # of its pipes
        self.strays: list[psutil.Process] = []  # its children, as noted before it was made to exit
        self.loop, self.is_listening = asyncio.new_event_loop(), False
        program = shutil.which(command[0]) or command[0]  # Windows finds npx.cmd only this way
        # In a session of its own, since Ctrl-C is the runner's to handle, and so the group can be killed whole.
        starting = self.loop.subprocess_exec(lambda: self, program, *command[1:], start_new_session=True)
        try:
            self.child, _ = self.loop.run_until_complete(starting)
        except (OSError, ValueError) as error:
            self.loop.close()
            hint = " Give the command as separate words, without quotes around it." if " " in command[0] else ""
            raise NoAnswer("start", f"The adapter {command[0]!r} cannot be started: {why(error)}.{hint}") from None
        self.input = cast(asyncio.WriteTransport, self.child.get_pipe_transport(_STDIN))
        self.is_listening = True
        output: Any = self.child.get_pipe_transport(_STDOUT)
        output.max_size = _READ_BYTES
        self.loop.call_later(_TICK, self._tick)

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        if fd == _STDERR:
            self.tail = (self.tail + data)[-_TAIL_BYTES:]
        elif len(self.unread) <= MOST_LINE_BYTES:
            self.unread += data
        self._wake()

    def pipe_connection_lost(self, fd: int, exc: Exception | None) -> None:
        self.closed.add(fd)
        self._wake()

    def process_exited(self) -> None:
        self._wake()

    def _wake(self) -> None:
        if self.is_listening:  # and not still starting
            self.loop.stop()

    def _wait_for(self, condition: Callable[[], object], seconds: float) -> bool:
        """False if the time runs out first."""
        deadline = time.monotonic() + seconds
        while not condition():
            if time.monotonic() > deadline:
                return False
            self.loop.run_forever()  # until anything happens, or the next tick
        return True

    def _tick(self) -> None:
        """Cheaper than a timer for each answer."""
        self.loop.call_later(_TICK, self._tick)
        self.loop.stop()

    def _catch_up(self) -> None:
        """Takes in what has happened, without waiting."""
        self.loop.stop()
        self.loop.run_forever()

    def send(self, line: bytes) -> None:
        """Never waits: what does not fit in the pipe goes out while `receive` waits."""
        if not self.input.is_closing():  # else it has gone, and its output will say so
            self.input.write(line)

    def receive(self, seconds: float) -> bytes:
        if not self._wait_for(self._has_answered_or_failed, seconds):
            raise NoAnswer("timeout", f"No answer came within {seconds:g} s{self._why_silent()}")
        if self._is_flooding():
            raise NoAnswer("flood", f"The adapter flooded its output: {MOST_LINE_BYTES:,} bytes with no end of line.")
        self._wait_for(lambda: self._has_a_line() or _STDOUT in self.closed, _GRACE)  # its exit may be heard first
        if not self._has_a_line():
            raise NoAnswer("crash", f"The adapter {self._how_it_ended()} before it answered.")
        line, _, self.unread = self.unread.partition(b"\n")
        return bytes(line)

    def _has_a_line(self) -> bool:
        return b"\n" in self.unread

    def _is_flooding(self) -> bool:
        return len(self.unread) > MOST_LINE_BYTES

    def _has_answered_or_failed(self) -> bool:
        has_failed = bool(self.child.get_returncode())  # while a child of its own may hold the pipe open
        return self._has_a_line() or self._is_flooding() or _STDOUT in self.closed or has_failed

    def standard_error(self) -> str:
        self._catch_up()
        return self.tail.decode(errors="replace")

    def _why_silent(self) -> str:
        if self.unread:
            return ": the adapter wrote something, but no end of line."
        self.strays = self._descendants()
        self.input.close()
        self._wait_for(self._has_answered_or_failed, _GRACE)
        if self._has_a_line():
            advice = "Flush after each answer, and read line by line; or, if it is only slow, raise --timeout."
            return f", but one came when the adapter's input closed. {advice}"
        return ": the adapter hangs, does not read its input or flush its output, or needs a longer --timeout."

    def _has_exited(self) -> bool:
        return self.child.get_returncode() is not None

    def _how_it_ended(self) -> str:
        self._wait_for(self._has_exited, _GRACE)
        if (status := self.child.get_returncode()) is None:
            return "closed its standard output"
        return f"exited with status {status}" if status >= 0 else f"crashed ({signal.strsignal(-status)})"

    def _descendants(self) -> list[psutil.Process]:
        """Noted before the program may exit, since afterwards nothing ties them to it."""
        with suppress(psutil.Error):
            return [*self.strays, *psutil.Process(self.child.get_pid()).children(recursive=True)]
        return list(self.strays)

    def stop(self, *, gently: bool = False) -> str:
        """End the program and all that it started. Returns the tail of its standard error."""
        descendants = self.strays if self._has_exited() else self._descendants()
        try:
            self.input.close()
            if gently:  # its standard error closes as it exits; time to save coverage data
                self._wait_for(lambda: _STDERR in self.closed, _GRACE * 4)
        finally:
            self._kill(descendants)
        self._wait_for(self._has_exited, _GRACE * 20)
        self._wait_for(lambda: _STDERR in self.closed, _GRACE)
        self.child.close()
        self._catch_up()
        self.loop.close()
        return self.tail.decode(errors="replace")

    def _kill(self, descendants: list[psutil.Process]) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self.child.kill()
            else:
                os.killpg(self.child.get_pid(), signal.SIGKILL)
        for process in descendants:
            with suppress(OSError, psutil.Error):
                process.kill()
