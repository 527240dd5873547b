"""One run of an adapter's program: lines in and out against a deadline, in bounded memory, leaving nothing behind."""

import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import psutil

from tutto_ref.files import why

from .connection import NoAnswer

MOST_LINE_BYTES = 16_000_000
PIPES_CAN_BE_POLLED = os.name == "posix"
_CHUNK = 1 << 16
_TAIL_BYTES = 2000
_PATIENT_READS = 10
_GRACE = 0.5  # seconds for a program to finish once its input has closed


class Process:
    def __init__(self, command: Sequence[str]) -> None:
        try:
            self.child = subprocess.Popen(
                [shutil.which(command[0]) or command[0], *command[1:]],  # Windows finds npx.cmd only this way
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,  # Ctrl-C is the runner's to handle, and the group can be killed whole
            )
        except (OSError, ValueError) as error:
            hint = " Give the command as separate words, without quotes around it." if " " in command[0] else ""
            raise NoAnswer("start", f"The adapter {command[0]!r} cannot be started: {why(error)}.{hint}") from None
        self.unsent, self.unread, self.tail = b"", bytearray(), b""
        self.listener = _in_background(self._listen)
        self.tail_reads = 0
        self.strays: list[psutil.Process] = []
        assert self.child.stdin
        self.input: Any = self.child.stdin
        self.output: Any = self.child.stdout
        if not PIPES_CAN_BE_POLLED:
            self.input, self.output = _relayed(self.input, self.output)
        else:
            os.set_blocking(self.input.fileno(), False)

    def _listen(self) -> None:
        assert self.child.stderr
        with self.child.stderr as stream:
            while chunk := stream.read(_CHUNK):
                self.tail = (self.tail + chunk)[-_TAIL_BYTES:]

    def send(self, line: bytes) -> None:
        """Never waits: what does not fit in the pipe goes out while `receive` waits."""
        self.unsent += line
        try:
            self.unsent = self.unsent[self.input.write(self.unsent) or 0 :]
        except OSError:
            self.unsent = b""  # it has gone, and its output will say so

    def has_spoken(self) -> bool:
        if not self.unread and select.select([self.output], [], [], 0)[0]:
            self.unread += self.output.read(_CHUNK)
            return True
        return bool(self.unread)

    def receive(self, seconds: float) -> bytes:
        try:
            return self._line(seconds)
        except TimeoutError:
            raise NoAnswer("timeout", f"No answer came within {seconds:g} s{self._why_silent()}") from None
        except EOFError:
            raise NoAnswer("crash", f"The adapter {self._how_it_ended()} before it answered.") from None

    def _line(self, seconds: float) -> bytes:
        deadline, searched = time.monotonic() + seconds, 0
        while (end := self.unread.find(b"\n", searched)) < 0:
            if (searched := len(self.unread)) > MOST_LINE_BYTES:
                raise NoAnswer(
                    "flood", f"The adapter flooded its output: {MOST_LINE_BYTES:,} bytes with no end of line."
                )
            if (left := deadline - time.monotonic()) <= 0:
                raise TimeoutError
            readable, writable, _ = select.select(
                [self.output], [self.input] if self.unsent else [], [], min(left, 0.2)
            )
            if writable:
                self.send(b"")
            if readable:
                if not (chunk := self.output.read(_CHUNK)):
                    raise EOFError
                self.unread += chunk
            elif not writable and self.child.poll():  # failed, while a child of its own holds the pipe open
                raise EOFError
        line = bytes(self.unread[:end])
        del self.unread[: end + 1]
        return line

    def standard_error(self) -> str:
        """It is read by another thread, so the first few times that gets a moment to catch up."""
        self.tail_reads += 1
        if self.tail_reads <= _PATIENT_READS:
            time.sleep(0.01)
        return self.tail.decode(errors="replace")

    def _why_silent(self) -> str:
        if self.unread:
            return ": the adapter wrote something, but no end of line."
        if self.unsent or _bytes_waiting_in(self.input):
            return ": the adapter does not read its standard input, or is slow to start (see --timeout)."
        self.strays = self._descendants()
        self.input.close()
        with suppress(TimeoutError, EOFError, NoAnswer):
            self._line(_GRACE)
            return ", but one came when the adapter's input closed. Flush after each answer, and read line by line."
        return ": the adapter hangs, does not flush its output, or needs a longer --timeout."

    def _how_it_ended(self) -> str:
        try:
            status = self.child.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return "closed its standard output"
        return f"exited with status {status}" if status >= 0 else f"crashed ({signal.strsignal(-status)})"

    def _descendants(self) -> list[psutil.Process]:
        """Noted before the program may exit, since afterwards nothing ties them to it."""
        with suppress(psutil.Error):
            return [*self.strays, *psutil.Process(self.child.pid).children(recursive=True)]
        return list(self.strays)

    def stop(self, *, gently: bool = False) -> str:
        """End the program and all that it started. Returns the tail of its standard error."""
        descendants = self._descendants() if self.child.returncode is None else self.strays
        try:
            self.input.close()
            if gently:
                self.listener.join(_GRACE * 4)  # its standard error closes as it exits; time to save coverage data
        finally:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self.child.pid, signal.SIGKILL)
            self.child.kill()
            for process in descendants:
                with suppress(OSError, psutil.Error):
                    process.kill()
            self.child.wait()
        self.listener.join(_GRACE)
        self.output.close()
        return self.tail.decode(errors="replace")


def _bytes_waiting_in(pipe: Any) -> int:
    """0 where the system cannot tell."""
    if sys.platform != "win32":
        import fcntl
        import termios

        with suppress(OSError):
            return int.from_bytes(fcntl.ioctl(pipe, termios.FIONREAD, bytes(4)), sys.byteorder)
    return 0


def _relayed(stdin: Any, stdout: Any) -> tuple[Any, Any]:
    """Where only sockets can be polled, as on Windows, a thread relays each pipe through a pair of them."""
    (to_child, from_runner), (to_runner, from_child) = socket.socketpair(), socket.socketpair()
    _in_background(partial(_relay, _as_file(from_runner, "rb"), stdin))
    _in_background(partial(_relay, stdout, _as_file(to_runner, "wb")))
    to_child.setblocking(False)
    return _as_file(to_child, "wb"), _as_file(from_child, "rb")


def _as_file(end: socket.socket, mode: Any) -> Any:
    with end:  # the socket really closes with the file
        return end.makefile(mode, buffering=0)


def _relay(source: Any, sink: Any) -> None:
    with suppress(OSError), source, sink:
        while chunk := source.read(_CHUNK):
            while chunk:
                chunk = chunk[sink.write(chunk) :]


def _in_background(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread
