"""A line to an adapter. `Process` is the usual one; `InMemory` carries the same bytes without a process."""

import re
from collections import deque
from collections.abc import Callable
from typing import Protocol


class NoAnswer(Exception):
    """The adapter gave no answer that can be judged. That is never a refusal."""

    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause, self.message = cause, message
        self.stderr = ""

    @property
    def kind(self) -> str:
        """The message without what changes from one question to the next."""
        last_words = self.stderr.strip().rpartition("\n")[2] if self.cause == "crash" else ""
        return re.sub(r"-?\d+", "", f"{self.message} {last_words}")


class Connection(Protocol):
    def send(self, line: bytes) -> None:
        """Without waiting for the answer."""

    def receive(self, seconds: float) -> bytes:
        """The next line. Raises `NoAnswer`."""

    def standard_error(self) -> str:
        """The end of it, so far."""

    def stop(self, *, gently: bool = False) -> str:
        """Returns the end of the adapter's standard error."""


Connect = Callable[[], Connection]  # starts the adapter afresh


class InMemory:
    """An adapter that is a function from a line to a line. An exception in it is a crash, and nothing times out."""

    def __init__(self, answer: Callable[[bytes], bytes]) -> None:
        self.answer, self.unanswered, self.crash = answer, deque[bytes](), ""

    def send(self, line: bytes) -> None:
        self.unanswered.append(line)

    def receive(self, seconds: float) -> bytes:
        try:
            return self.answer(self.unanswered.popleft())
        except Exception as error:
            self.crash = repr(error)
            raise NoAnswer("crash", "The adapter crashed before it answered.") from None

    def standard_error(self) -> str:
        return self.crash

    def stop(self, *, gently: bool = False) -> str:
        return self.crash
