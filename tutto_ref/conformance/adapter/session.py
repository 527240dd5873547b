"""A conversation with an adapter: the handshake, the rules in force, and a restart when it breaks."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from tutto_ref.faults import printable, shortened
from tutto_ref.rulesets import Json, Ruleset

from ..questions import Answer, Play, Question
from .connection import Connect, Connection, NoAnswer
from .protocol import (
    PROTOCOL,
    Hello,
    Malformed,
    decode,
    encode,
    flag,
    number,
    read_answer,
    read_hello,
    request_for,
    shown,
)

DEFAULT_TIMEOUT = 5.0
_LEAST_SECONDS_FOR_HELLO = 3  # a runtime takes a while to start
_SECONDS_FOR_A_BANNER = 0.5  # from its empty first line to its second
_MOST_SHOWN_BYTES = 100_000  # of one answer, so that a flood fills neither the terminal nor a report
_LONGEST_ERROR = 500  # characters of an adapter's own words, in a report
_Read = TypeVar("_Read")


class Exchange(NamedTuple):
    """A request and the line that came for it, as they were sent. The answer is empty if none came."""

    request: str = ""
    answer: str = ""


class Declined(Exception):
    """The adapter does not play these rules, or this table."""


class Session:
    """Use it in a `with` block. Every method may raise `NoAnswer`, after which the session can still go on."""

    def __init__(self, connect: Connect, timeout: float, trace: Callable[[str], None] | None = None) -> None:
        self.timeout = timeout
        self.connection: Connection | None = None  # None once the adapter has broken, until it is needed again
        self.hello = Hello("", "", (), False)
        self.declined: set[Ruleset] = set()
        self.meanwhile: Callable[[], object] = lambda: None  # a little work to do while the adapter answers
        self.exchange = Exchange()  # the last
        self._last_sent = ""
        self._connect = connect
        self._trace = trace
        self._next_id = 0
        self._in_force: Ruleset | None = None
        self._sent_ahead: Question | None = None  # by `answer`, so that `put` need not send it

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.stop(gently=kind is None)

    def start(self) -> None:
        """Starts the adapter afresh, and reads its `hello`."""
        self.connection = self._connect()
        self._next_id = 0
        self._in_force = None
        self._sent_ahead = None
        self._send(self._line_for({"op": "hello", "protocol": PROTOCOL}))
        try:
            self.hello = self._receive(read_hello, max(2 * self.timeout, _LEAST_SECONDS_FOR_HELLO))
        except NoAnswer as error:
            error.stderr = self.stop() or error.stderr
            raise

    def stop(self, *, gently: bool = False) -> str:
        """Ends the adapter, if it runs, and returns the end of its standard error."""
        connection = self.connection
        self.connection = None
        return connection.stop(gently=gently) if connection else ""

    def ask(self, ruleset: Ruleset, question: Question) -> Answer:
        """What the adapter says to a question under these rules. Raises `Declined`."""
        self.put(ruleset, question)
        answer, _ = self.answer(question)
        return answer

    def put(self, ruleset: Ruleset, question: Question) -> None:
        """The first half of `ask`, which does not wait for the answer. Raises `Declined`."""
        if not self._has_seats_for(question):
            raise Declined
        if self.connection is None or self._sent_ahead != question:
            self._put_in_force(ruleset)
            self._send(self._line_for(request_for(question)))
        self._sent_ahead = None

    def answer(self, question: Question, then: Question | None = None) -> tuple[Answer, Json]:
        """The second half of `ask`: the answer, and the message that it came in.

        `then` is the next question under the same rules. It is sent as soon as this answer has come, so that the
        adapter works on it while this one is read.
        """
        if then and not self._has_seats_for(then):
            then = None
        self._sent_ahead = then
        next_line = self._line_for(request_for(then)) if then else ""
        return self._receive(lambda message: (read_answer(question, message), message), self.timeout, next_line)

    def _has_seats_for(self, question: Question) -> bool:
        if self.hello.players is None or not isinstance(question, Play):
            return True
        least, most = self.hello.players
        return least <= len(question.scores) <= most

    def _put_in_force(self, ruleset: Ruleset) -> None:
        """An adapter without `custom_rules` is taken to play the rules already."""
        if ruleset in self.declined:
            raise Declined
        if self.connection is None:
            self.start()
        if self.hello.custom_rules and ruleset is not self._in_force:
            self._in_force = None
            self._send(self._line_for({"op": "set_rules", "rules": ruleset.wire_form}))
            if not self._receive(lambda message: flag(message, "accepted"), self.timeout):
                self.declined.add(ruleset)
                raise Declined
            self._in_force = ruleset

    def _line_for(self, request: Json) -> str:
        return encode({"id": self._next_id, **request})

    def _send(self, line: str) -> None:
        assert self.connection
        self._next_id += 1
        self._last_sent = line
        if self._trace:
            self._trace(f"→ {line}")
        self.connection.send(line.encode() + b"\n")

    def _receive(self, read: Callable[[Json], _Read], seconds: float, next_line: str = "") -> _Read:
        assert self.connection
        self.meanwhile()
        self.exchange = Exchange(self._last_sent)
        try:
            request_id = self._next_id - 1
            line = self._receive_line(self.connection, seconds)
            if next_line:
                self._send(next_line)
            message = _message_in(line, request_id)
        except NoAnswer as error:  # the two sides are out of step, and only a restart mends that
            error.stderr = self.stop()
            raise
        try:
            return _read_unless_an_error(read, message)
        except NoAnswer as error:
            error.stderr = self.connection.standard_error()
            raise

    def _receive_line(self, connection: Connection, seconds: float) -> bytes:
        line = connection.receive(seconds)
        if not line.strip():
            raise _chatter(_rest_of_a_banner(connection))
        text = line[:_MOST_SHOWN_BYTES].decode(errors="backslashreplace").rstrip()
        self.exchange = Exchange(self._last_sent, text)
        if self._trace:
            self._trace(f"← {printable(text)}")
        return line


def _rest_of_a_banner(connection: Connection) -> str:
    """The line after an empty one, unless it is an answer. The empty line alone would tell a reader nothing."""
    try:
        line = connection.receive(_SECONDS_FOR_A_BANNER).strip()
    except NoAnswer:
        return ""
    return "" if line.startswith(b"{") else line.decode(errors="replace")


def _chatter(text: str) -> NoAnswer:
    what = f"a line that is not a JSON object: {shown(text)}" if text else "an empty line"
    advice = "Write each answer on one line, and anything else to standard error."
    if text.startswith(("> ", "yarn run ")):
        advice = "That is the banner of npm or its like. Turn it off with --silent, as in: npm start --silent"
    return NoAnswer("chatter", f"The adapter printed {what}. {advice}")


def _message_in(line: bytes, request_id: int) -> Json:
    try:
        text = line.decode().removeprefix("\ufeff")
        message = decode(text)
    except UnicodeDecodeError:
        raise NoAnswer("encoding", f"The adapter's output is not valid UTF-8: {line[:60]!r}.") from None
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise _chatter(text)
    if not _is_answer_to(message, request_id):
        echoed = f"the id {shown(message['id'])}" if "id" in message else "no id"
        raise NoAnswer("wrong_id", f"The answer has {echoed}, but must echo the request's id, {request_id}.")
    return message


def _is_answer_to(message: Json, request_id: int) -> bool:
    if "error" in message and message.get("id") is None:  # the adapter could not read the id
        return True
    try:
        return number(message, "id") == request_id
    except Malformed:
        return False


def _read_unless_an_error(read: Callable[[Json], _Read], message: Json) -> _Read:
    if (said := message.get("error")) is not None:
        words = said if isinstance(said, str) else shown(said)
        raise NoAnswer("error", f"The adapter answered with an error: {shortened(words, _LONGEST_ERROR)}")
    try:
        return read(message)
    except Malformed as error:
        raise NoAnswer("malformed", f"The answer does not follow the protocol: {error}.") from None
