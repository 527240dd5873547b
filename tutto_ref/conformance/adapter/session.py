"""A conversation with an adapter: the handshake, the rules in force, and a restart when it breaks."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from tutto_ref.faults import printable, shortened
from tutto_ref.rulesets import Json, Ruleset

from ..questions import Answer, Play, Question
from .connection import Connect, Connection, NoAnswer
from .protocol import (
    PROTOCOL,
    Hello,
    Malformed,
    encode,
    flag,
    number,
    read_answer,
    read_hello,
    request_for,
    shown,
)

DEFAULT_TIMEOUT = 5.0
Reading = TypeVar("Reading")


class Declined(Exception):
    """The adapter does not play these rules, or this table."""


class Session:
    """Use it in a `with` block. Every method may raise `NoAnswer`, after which the session can still go on."""

    def __init__(self, connect: Connect, timeout: float, trace: Callable[[str], None] | None = None) -> None:
        self.connect, self.timeout, self.trace = connect, timeout, trace
        self.connection: Connection | None = None
        self.hello = Hello("", "", (), False)
        self.last_id = -1
        self.pending: Question | None = None  # sent ahead of its `put`
        self.meanwhile: Callable[[], object] = lambda: None  # a little work to do while the adapter answers
        self.in_force: Ruleset | None = None
        self.declined: set[Ruleset] = set()

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.stop(gently=kind is None)

    def start(self) -> None:
        self.connection, self.last_id, self.in_force, self.pending = self.connect(), -1, None, None
        self._send(self._next_line({"op": "hello", "protocol": PROTOCOL}))
        try:
            self.hello = self._receive(read_hello, max(2 * self.timeout, 3))  # a runtime takes a while to start
        except NoAnswer as error:
            error.stderr = self.stop() or error.stderr
            raise

    def put_in_force(self, ruleset: Ruleset) -> None:
        """An adapter without `custom_rules` is taken to play the rules already. Raises `Declined`."""
        if ruleset in self.declined:
            raise Declined
        if self.connection is None:
            self.start()
        if self.hello.custom_rules and ruleset is not self.in_force:
            self.in_force = None
            self._send(self._next_line({"op": "set_rules", "rules": ruleset.wire_form}))
            if not self._receive(lambda message: flag(message, "accepted"), self.timeout):
                self.declined.add(ruleset)
                raise Declined
            self.in_force = ruleset

    def has_seats_for(self, question: Question) -> bool:
        limit = self.hello.players
        return not (limit and isinstance(question, Play)) or limit[0] <= len(question.scores) <= limit[1]

    def put(self, ruleset: Ruleset, question: Question) -> None:
        """Ask without waiting, so that the caller can work while the adapter does. Raises `Declined`."""
        if not self.has_seats_for(question):
            raise Declined
        if self.connection is None or self.pending is not question:
            self.put_in_force(ruleset)
            self._send(self._next_line(request_for(question)))
        self.pending = None

    def answer(self, question: Question, then: Question | None = None) -> tuple[Answer, Json]:
        """The answer, also as it came. `then` is put as soon as it has come, and before it is read."""
        self.pending = then = then if then and self.has_seats_for(then) else None
        following = self._next_line(request_for(then)) if then else ""
        return self._receive(lambda message: (read_answer(question, message), message), self.timeout, following)

    def ask(self, ruleset: Ruleset, question: Question) -> Answer:
        self.put(ruleset, question)
        return self.answer(question)[0]

    def _next_line(self, request: Json) -> str:
        return encode({"id": self.last_id + 1, **request})

    def _send(self, line: str) -> None:
        assert self.connection
        self.last_id += 1
        if self.trace:
            self.trace(f"→ {line}")
        self.connection.send(line.encode() + b"\n")

    def _receive(self, read: Callable[[Json], Reading], seconds: float, following: str = "") -> Reading:
        assert self.connection
        self.meanwhile()
        try:
            line, request_id = self.connection.receive(seconds), self.last_id
            if not line.strip():
                _blame_what_follows(self.connection)
            if self.trace:
                self.trace(f"← {printable(line[:100_000].decode(errors='backslashreplace').rstrip())}")
            if following:
                self._send(following)
            message = _message(line, request_id)
        except NoAnswer as error:  # the two sides are out of step, and only a restart mends that
            error.stderr = self.stop()
            raise
        try:
            if message.get("error") is None:
                return read(message)
            said = message["error"] if isinstance(message["error"], str) else shown(message["error"])
            problem = NoAnswer("error", f"The adapter answered with an error: {shortened(said, 500)}")
        except Malformed as error:
            problem = NoAnswer("malformed", f"The answer does not follow the protocol: {error}.")
        problem.stderr = self.connection.standard_error()
        raise problem

    def stop(self, *, gently: bool = False) -> str:
        connection, self.connection = self.connection, None
        return connection.stop(gently=gently) if connection else ""


def _blame_what_follows(connection: Connection) -> None:
    """A banner starts with an empty line, which alone tells its reader nothing."""
    following = b""
    with suppress(NoAnswer):
        following = connection.receive(0.5).strip()
    raise _chatter("" if following.startswith(b"{") else following.decode(errors="replace"))


def _chatter(text: str) -> NoAnswer:
    what = f"a line that is not a JSON object: {shown(text)}" if text else "an empty line"
    advice = "Write each answer on one line, and anything else to standard error."
    if text.startswith(("> ", "yarn run ")):
        advice = "That is the banner of npm or its like. Turn it off with --silent, as in: npm start --silent"
    return NoAnswer("chatter", f"The adapter printed {what}. {advice}")


def _message(line: bytes, request_id: int) -> Json:
    try:
        text = line.decode().removeprefix("\ufeff")
        message = json.loads(text)
    except UnicodeDecodeError:
        raise NoAnswer("encoding", f"The adapter's output is not valid UTF-8: {line[:60]!r}.") from None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise _chatter(text)
    try:
        if (message.get("id") is None and "error" in message) or number(message, "id") == request_id:
            return message
    except Malformed:
        pass
    echoed = f"the id {shown(message['id'])}" if "id" in message else "no id"
    raise NoAnswer("wrong_id", f"The answer has {echoed}, but must echo the request's id, {request_id}.")
