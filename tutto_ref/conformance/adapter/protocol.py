"""The adapter protocol's messages (`spec/schema/protocol.schema.json`), to and from this package's values.

Messages are checked here and not by the schema, which would take longer than the rest of a run. A test holds that the
two agree.
"""

import json
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, get_args

import msgspec

from tutto_ref.engine import Bank, Dice, Draw, Event, Keep, Roll
from tutto_ref.faults import listed, shortened
from tutto_ref.rulesets import Json
from tutto_ref.table.summaries import Move, Summary
from tutto_ref.table.whole_turns import CardPlayed, End

from ..questions import LARGEST_NUMBER, LEVELS, UNSTATED, Answer, Question, Score, Step, Worth, with_implied

PROTOCOL = 1
_LONGEST_LIST = 100  # of scores, winners or dice: far beyond any game, and still short enough for a report
_LONGEST_NAME = 100  # of an adapter or its version, in a report
_REMEMBERED_STEPS = 1 << 12  # most events change nothing that the table sees, so steps repeat
_TURNED_DOWN = (msgspec.MsgspecError, ValueError)  # by msgspec; the second is for text that is not Unicode

_Number = Annotated[int, msgspec.Meta(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
_Numbers = Annotated[tuple[_Number, ...], msgspec.Meta(max_length=_LONGEST_LIST)]


# Dice and steps are most of what a run reads. msgspec checks their usual form several times as fast, and what it turns
# down is read again key by key, which takes all that the protocol allows, such as 300.0, and words what is wrong.
class _UsualDice(msgspec.Struct):
    dice: _Numbers


class _UsualStep(msgspec.Struct, frozen=True):
    accepted: bool
    player: _Number | None
    scores: _Numbers
    winners: _Numbers


class Malformed(ValueError):
    """A message that does not follow the protocol."""


class Hello(NamedTuple):
    """What an adapter says of itself when it starts."""

    name: str
    version: str
    levels: tuple[str, ...]
    custom_rules: bool
    players: tuple[int, int] | None = None  # the least and the most, where it limits them
    draws: bool = True


class Asides(NamedTuple):
    """What a step may say beside its answer. Reports show it, and it decides nothing."""

    turn_points: int | None
    dice_left: int | None


ASIDES = Asides._fields


def encode(message: Any) -> str:
    """JSON on one line, without spaces. It is all ASCII, so that an adapter can read it in any locale."""
    try:
        return msgspec.json.encode(message).decode("ascii")
    except UnicodeError:
        return json.dumps(message, separators=(",", ":"))


def decode(line: str | bytes) -> Any:
    """As `json.loads`, with the same errors, but faster."""
    try:
        return msgspec.json.decode(line)
    except (*_TURNED_DOWN, RecursionError):
        return json.loads(line)


def request_for(question: Question) -> Json:
    """The message that asks a question, without its id."""
    if isinstance(question, Score):
        return {"op": question.op, "dice": question.dice}
    moves = [_move_message(move) for move in question.events]
    if question.is_sheet:
        return {"op": "play_turns", "scores": question.scores, "turns": moves}
    return {"op": "play", "scores": question.scores, "events": moves}


def _move_message(move: Move) -> Json:
    if isinstance(move, Draw):
        return {"type": "draw", "card": move.card}
    if isinstance(move, Roll):
        return {"type": "roll", "dice": move.dice}
    if isinstance(move, Keep):
        return {"type": "keep", "dice": move.dice}
    if isinstance(move, Bank):
        return {"type": "bank"}
    cards = [
        {"card": played.card, "carry": carry, "dice_points": played.dice_points, "complete": played.complete}
        for played, carry in zip(move.cards, move.carries, strict=True)
    ]
    return {"cards": cards, "end": move.end, "points": move.points}


def answer_message(question: Question, answer: Answer) -> Json:
    """The message that gives this answer, without its id."""
    if not isinstance(question, Score):
        return {"steps": [step_message(step) for step in answer]}
    (worth,) = answer
    assert isinstance(worth, Worth)
    if question.op == "score_roll":
        return {"points": worth.points}
    return {"accepted": True, "points": worth.points} if worth.accepted else {"accepted": False}


def step_message(step: Step | Worth) -> Json:
    """One step of an answer. Scores that are not compared are left out, and so is what a log does not state."""
    message = {key: value for key, value in step._asdict().items() if value is not UNSTATED}
    if message.get("scores") is None:
        message.pop("scores", None)
    return message


def declared_limit(least: int, most: int) -> str:
    """What an adapter for only these numbers of players says in `hello`."""
    return f'"players": {json.dumps({"min": least, "max": most})}'


def read_moves(request: Json) -> list[Move]:
    """The events of a `play` request, or the turns of `play_turns`. Like every reader here, it raises `Malformed`."""
    if request["op"] == "play_turns":
        return [_read_turn(turn) for turn in _items(request, "turns")]
    return [read_event(event) for event in _items(request, "events")]


def read_event(message: Any) -> Event:
    """A draw, a roll, a keep or a bank, from a request or a log."""
    kind = field(message, "type")
    if kind == "draw":
        return Draw(_text(message, "card"))
    if kind == "roll":
        return Roll(_dice(message))
    if kind == "keep":
        return Keep(_dice(message))
    if kind == "bank":
        return Bank()
    raise _wrong("type", "draw, roll, keep or bank", kind)


def _dice(event: Json) -> Dice:
    try:
        return msgspec.convert(event, _UsualDice).dice
    except _TURNED_DOWN:
        return numbers(event, "dice")


def _read_turn(message: Any) -> Summary:
    cards = _items(message, "cards")
    end = field(message, "end")
    if end not in get_args(End):
        raise _wrong("end", listed(get_args(End), "or"), end)
    if not cards:
        raise _wrong("cards", "a list of one card or more", cards)
    played = [CardPlayed(_text(each, "card"), _amount(each, "dice_points"), flag(each, "complete")) for each in cards]
    carries = [_amount(each, "carry") for each in cards]
    return Summary(tuple(played), end, tuple(carries), _amount(message, "points"))


def read_hello(message: Json) -> Hello:
    """The answer to `hello`, with its levels in their usual order."""
    if number(message, "protocol") != PROTOCOL:
        raise _wrong("protocol", str(PROTOCOL), message["protocol"])
    levels = _items(message, "levels")
    if not all(level in LEVELS for level in levels):
        raise _wrong("levels", f"a list of some of {listed(LEVELS)}", levels)
    message = {"name": "", "version": "", "custom_rules": False, "draws": True} | message
    return Hello(
        name=shortened(_text(message, "name"), _LONGEST_NAME),
        version=shortened(_text(message, "version"), _LONGEST_NAME),
        levels=with_implied(levels),
        players=_read_players(message["players"]) if "players" in message else None,
        custom_rules=flag(message, "custom_rules"),
        draws=flag(message, "draws"),
    )


def _read_players(limit: Any) -> tuple[int, int]:
    least, most = number(limit, "min"), number(limit, "max")
    if not 1 <= least <= most:
        raise _wrong("players", 'a "min" of 1 or more and a "max" that is no less', limit)
    return least, most


def read_answer(question: Question, message: Json) -> Answer:
    """What an adapter says to a question: the worth of the dice, or a step for each move."""
    if isinstance(question, Score):
        accepted = question.op == "score_roll" or flag(message, "accepted")
        return [Worth(accepted, number(message, "points") if accepted else 0)]
    steps = _items(message, "steps")
    if len(steps) != len(question.events):
        move = "turn" if question.is_sheet else "event"
        counts = f"{len(question.events)}, not {len(steps)}"
        raise Malformed(f'"steps" must have one step for each {move}, also for a refused one and after it: {counts}')
    try:
        return [_usual_step(msgspec.convert(step, _UsualStep)) for step in steps]
    except _TURNED_DOWN:
        return [_unusual_step(step) for step in steps]


@lru_cache(_REMEMBERED_STEPS)
def _usual_step(step: _UsualStep) -> Step:
    return Step(step.accepted, step.player, step.scores, step.winners)


def _unusual_step(step: Any) -> Step:
    player = None if field(step, "player") is None else number(step, "player")
    return Step(flag(step, "accepted"), player, numbers(step, "scores"), numbers(step, "winners"))


def read_asides(question: Question, message: Json) -> list[Asides]:
    """The asides of each step, in an answer that `read_answer` has passed."""
    if isinstance(question, Score):
        return []
    return [Asides(_aside(step, "turn_points"), _aside(step, "dice_left")) for step in message["steps"]]


def _aside(step: Json, key: str) -> int | None:
    value = step.get(key)
    return value if type(value) is int and abs(value) <= LARGEST_NUMBER else None


def field(message: Any, key: str) -> Any:
    """The value of a key that the message must have."""
    try:
        return message[key]
    except KeyError:
        raise Malformed(f'"{key}" is missing') from None
    except TypeError:
        raise Malformed(f'an object with "{key}" is due, not {shown(message)}') from None


def flag(message: Any, key: str) -> bool:
    """The value of a key that must be true or false."""
    if type(value := field(message, key)) is not bool:
        raise _wrong(key, "true or false", value)
    return value


def _text(message: Any, key: str) -> str:
    if type(value := field(message, key)) is not str:
        raise _wrong(key, "a string", value)
    return value


def _items(message: Any, key: str) -> list[Any]:
    if type(value := field(message, key)) is not list:
        raise _wrong(key, "a list", value)
    return value


def number(message: Any, key: str) -> int:
    """The value of a key that must be a whole number."""
    if not _is_whole(value := field(message, key)):
        raise _wrong(key, f"a whole number{_limit_passed(value)}", value)
    return int(value)


def _amount(message: Any, key: str) -> int:
    if (value := number(message, key)) < 0:
        raise _wrong(key, "0 or more", value)
    return value


def numbers(message: Any, key: str) -> tuple[int, ...]:
    """The value of a key that must be a short list of whole numbers."""
    values = _items(message, key)
    for value in values:
        if not _is_whole(value):
            raise _wrong(key, f"a list of whole numbers{_limit_passed(value)}", values)
    if len(values) > _LONGEST_LIST:
        raise _wrong(key, f"a list of at most {_LONGEST_LIST}", values)
    return tuple(map(int, values))


def _is_whole(value: Any) -> bool:
    """As in JSON Schema, 300.0 is whole. Unlike in Python, false is not."""
    return (type(value) is int or (type(value) is float and value.is_integer())) and abs(value) <= LARGEST_NUMBER


def _limit_passed(value: Any) -> str:
    is_too_large = type(value) in (int, float) and abs(value) > LARGEST_NUMBER
    return " within ±(2^53 − 1)" if is_too_large else ""


def _wrong(key: str, due: str, value: Any) -> Malformed:
    return Malformed(f'"{key}" must be {due}, not {shown(value)}')


def shown(value: Any) -> str:
    """Any JSON value, short enough to quote in a message."""
    try:
        return shortened(json.dumps(value))
    except RecursionError:
        return "a deeply nested value"
