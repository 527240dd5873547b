"""A line to an adapter. `Process` is the usual one; `InMemory` carries the same bytes without a process."""

import re
from collections import deque
from collections.abc import Callable
from typing import Protocol


class NoAnswer(Exception):
    """The adapter gave no answer that can be judged. That is never a refusal."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause  # one word, such as "crash" or "timeout"
        self.message = message
        self.stderr = ""  # the end of the adapter's standard error

    @property
    def kind(self) -> str:
        """The message without its numbers, so that one bug has the same kind in every case that it breaks."""
        last_words = self.stderr.strip().rpartition("\n")[2] if self.cause == "crash" else ""
        return re.sub(r"-?\d+", "", f"{self.message} {last_words}")


class Connection(Protocol):
    """What a session needs of an adapter that has been started."""

    def send(self, line: bytes) -> None:
        """Hands over a request, without waiting for its answer."""

    def receive(self, seconds: float) -> bytes:
        """The adapter's next line, if it comes within this time. Raises `NoAnswer`."""

    def standard_error(self) -> str:
        """The end of what the adapter has written to standard error so far."""

    def stop(self, *, gently: bool = False) -> str:
        """Ends the adapter, and returns the end of its standard error. `gently` gives it time to exit by itself."""


Connect = Callable[[], Connection]  # starts the adapter afresh


class InMemory:
    """An adapter that is a function from a line to a line. Nothing times out."""

    def __init__(self, answer: Callable[[bytes], bytes]) -> None:
        self._answer = answer
        self._unanswered = deque[bytes]()
        self._crash = ""

    def send(self, line: bytes) -> None:
        """Keeps the request until its answer is wanted."""
        self._unanswered.append(line)

    def receive(self, seconds: float) -> bytes:
        """Calls the function on the oldest request. An exception in it is a crash."""
        try:
            return self._answer(self._unanswered.popleft())
        except Exception as error:
            self._crash = repr(error)
            raise NoAnswer("crash", "The adapter crashed before it answered.") from None

    def standard_error(self) -> str:
        """The exception, if there was one."""
        return self._crash

    def stop(self, *, gently: bool = False) -> str:
        """There is nothing to end, so this only gives the standard error."""
        return self._crash
