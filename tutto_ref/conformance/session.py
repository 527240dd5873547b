"""A conversation with an adapter: the handshake, the rules in force, and a restart when it breaks."""

import json
from collections.abc import Callable, Sequence
from typing import TypeVar

from tutto_ref.faults import printable, shortened
from tutto_ref.spec import Json, Ruleset

from .process import Process, Trouble
from .protocol import (
    PROTOCOL,
    Hello,
    Malformed,
    encode,
    flag,
    number,
    read_answer,
    read_asides,
    read_hello,
    request_for,
    shown,
)
from .questions import Answer, Question

DEFAULT_TIMEOUT = 5.0
Reading = TypeVar("Reading")
Asides = list[tuple[int | None, ...]]


class Declined(Exception):
    """The adapter does not play these rules."""


class Session:
    """Use it in a `with` block. Every method may raise `Trouble`, after which the session can still go on."""

    def __init__(self, command: Sequence[str], timeout: float, trace: Callable[[str], None] | None = None) -> None:
        self.command, self.timeout, self.trace = command, timeout, trace
        self.process: Process | None = None
        self.hello = Hello("", "", (), False)
        self.last_id = -1
        self.in_force: Ruleset | None = None
        self.declined: set[Ruleset] = set()

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self._stop(gently=kind is None)

    def start(self) -> None:
        self.process, self.last_id, self.in_force = Process(self.command), -1, None
        self._send({"op": "hello", "protocol": PROTOCOL})
        try:
            self.hello = self._receive(read_hello, max(2 * self.timeout, 3))  # a runtime takes a while to start
        except Trouble as trouble:
            trouble.stderr = self._stop() or trouble.stderr
            raise

    def put_in_force(self, ruleset: Ruleset) -> None:
        """An adapter without `custom_rules` is taken to play the rules already. Raises `Declined`."""
        if ruleset in self.declined:
            raise Declined
        if self.process is None:
            self.start()
        if self.hello.custom_rules and ruleset is not self.in_force:
            self.in_force = None
            self._send({"op": "set_rules", "rules": ruleset.data})
            if not self._receive(lambda message: flag(message, "accepted"), self.timeout):
                self.declined.add(ruleset)
                raise Declined
            self.in_force = ruleset

    def put(self, ruleset: Ruleset, question: Question) -> None:
        """Ask without waiting, so that the caller can work while the adapter does."""
        self.put_in_force(ruleset)
        self._send(request_for(question))

    def answer(self, question: Question) -> tuple[Answer, Asides]:
        return self._receive(lambda message: (read_answer(question, message), read_asides(message)), self.timeout)

    def ask(self, ruleset: Ruleset, question: Question) -> Answer:
        self.put(ruleset, question)
        return self.answer(question)[0]

    def _send(self, request: Json) -> None:
        assert self.process
        self.last_id += 1
        line = encode({"id": self.last_id, **request})
        if self.trace:
            self.trace(f"→ {line}")
        self.process.send(line.encode() + b"\n")

    def _receive(self, read: Callable[[Json], Reading], seconds: float) -> Reading:
        assert self.process
        try:
            message = self._message(self.process.receive(seconds))
        except Trouble as trouble:  # the two sides are out of step, and only a restart mends that
            trouble.stderr = self._stop()
            raise
        try:
            if message.get("error") is None:
                return read(message)
            said = message["error"] if isinstance(message["error"], str) else shown(message["error"])
            problem = Trouble("error", f"The adapter answered with an error: {shortened(said, 500)}")
        except Malformed as error:
            problem = Trouble("malformed", f"The answer does not follow the protocol: {error}.")
        problem.stderr = self.process.tail.decode(errors="replace")
        raise problem

    def _message(self, line: bytes) -> Json:
        if self.trace:
            self.trace(f"← {printable(line[:100_000].decode(errors='backslashreplace').rstrip())}")
        try:
            text = line.decode().removeprefix("\ufeff")
            message = json.loads(text)
        except UnicodeDecodeError:
            raise Trouble("encoding", f"The adapter's output is not valid UTF-8: {line[:60]!r}.") from None
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            advice = "Write each answer on one line, and anything else to standard error."
            raise Trouble("chatter", f"The adapter printed a line that is not a JSON object: {shown(text)}. {advice}")
        try:
            if (message.get("id") is None and "error" in message) or number(message, "id") == self.last_id:
                return message
        except Malformed:
            pass
        echoed = f"the id {shown(message['id'])}" if "id" in message else "no id"
        raise Trouble("wrong_id", f"The answer has {echoed}, but must echo the request's id, {self.last_id}.")

    def _stop(self, *, gently: bool = False) -> str:
        process, self.process = self.process, None
        return process.stop(gently=gently) if process else ""
