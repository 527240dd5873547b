"""The adapter protocol's messages (`spec/schema/protocol.schema.json`), to and from this package's values.

Answers are checked here and not by the schema, which would take longer than the rest of a run. A test holds that the
two agree.
"""

import json
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple, get_args

from tutto_ref.engine import Bank, Draw, Event, Keep, Roll
from tutto_ref.faults import listed, shortened
from tutto_ref.rulesets import Json
from tutto_ref.table.summaries import Move, Summary
from tutto_ref.table.whole_turns import CardPlayed, End

from ..questions import LARGEST_NUMBER, LEVELS, UNSTATED, Answer, Question, Score, Step, Worth

PROTOCOL = 1
ASIDES = ("turn_points", "dice_left")  # shown in reports; they decide nothing
_MOST_SEATS = 100
_STEP_FIELDS = itemgetter(*Step._fields)

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Malformed(ValueError):
    """A message that does not follow the protocol."""


class Hello(NamedTuple):
    name: str
    version: str
    levels: tuple[str, ...]
    custom_rules: bool
    players: tuple[int, int] | None = None  # the least and the most, where it limits them


def request_for(question: Question) -> Json:
    if isinstance(question, Score):
        return {"op": question.op, "dice": question.dice}
    op, key = ("play_turns", "turns") if question.is_sheet else ("play", "events")
    return {"op": op, "scores": question.scores, key: [_move_message(event) for event in question.events]}


def _move_message(event: Move) -> Json:
    if isinstance(event, Summary):
        cards = [
            {"card": card, "carry": carry, "dice_points": dice_points, "complete": complete}
            for (card, dice_points, complete), carry in zip(event.cards, event.carries, strict=True)
        ]
        return {"cards": cards, "end": event.end, "points": event.points}
    if isinstance(event, Draw):
        return {"type": "draw", "card": event.card}
    if isinstance(event, Bank):
        return {"type": "bank"}
    return {"type": "roll" if isinstance(event, Roll) else "keep", "dice": event.dice}


def answer_message(question: Question, answer: Answer) -> Json:
    if isinstance(question, Score):
        accepted, points = answer[0][:2]
        if question.op == "score_roll":
            return {"points": points}
        return {"accepted": True, "points": points} if accepted else {"accepted": False}
    return {"steps": [step_message(step) for step in answer]}


def step_message(step: Step | Worth) -> Json:
    """Scores that are not compared are left out, and so is what a log does not state."""
    return {key: v for key, v in step._asdict().items() if v is not UNSTATED and (v is not None or key == "player")}


def read_event(message: Any) -> Event:
    kind = field(message, "type")
    if kind == "draw":
        return Draw(text(message, "card"))
    if kind == "bank":
        return Bank()
    if kind not in ("roll", "keep"):
        raise _wrong("type", "draw, roll, keep or bank", kind)
    try:
        return _dice_event(kind, *items(message, "dice"))
    except TypeError:  # a list or an object among the dice
        raise _wrong("dice", "a list of whole numbers", message["dice"]) from None


@lru_cache(1 << 13, typed=True)
def _dice_event(kind: str, *dice: Any) -> Event:
    return (Roll if kind == "roll" else Keep)(numbers({"dice": list(dice)}, "dice"))


def read_turn(message: Any) -> Summary:
    cards, end = items(message, "cards"), field(message, "end")
    if end not in get_args(End):
        raise _wrong("end", listed(get_args(End), "or"), end)
    if not cards:
        raise _wrong("cards", "a list of one card or more", cards)
    played = [CardPlayed(text(each, "card"), _amount(each, "dice_points"), flag(each, "complete")) for each in cards]
    return Summary(tuple(played), end, tuple([_amount(each, "carry") for each in cards]), _amount(message, "points"))


def _amount(message: Any, key: str) -> int:
    if (value := number(message, key)) < 0:
        raise _wrong(key, "0 or more", value)
    return value


def read_moves(request: Json) -> list[Move]:
    """Of `play` or of `play_turns`."""
    key, read = ("turns", read_turn) if request["op"] == "play_turns" else ("events", read_event)
    return [read(message) for message in items(request, key)]


def declared_limit(least: int, most: int) -> str:
    """What an adapter for only these tables says in `hello`."""
    return f'"players": {json.dumps({"min": least, "max": most})}'


def read_hello(message: Json) -> Hello:
    if number(message, "protocol") != PROTOCOL:
        raise _wrong("protocol", str(PROTOCOL), message["protocol"])
    levels = items(message, "levels")
    if not all(level in LEVELS for level in levels):
        raise _wrong("levels", f"a list of some of {listed(LEVELS)}", levels)
    name, version = (shortened(text(message, key), 100) if key in message else "" for key in ("name", "version"))
    claimed = tuple(level for level in LEVELS if level in levels)
    players = _read_players(message["players"]) if "players" in message else None
    return Hello(name, version, claimed, "custom_rules" in message and flag(message, "custom_rules"), players)


def _read_players(limit: Any) -> tuple[int, int]:
    least, most = number(limit, "min"), number(limit, "max")
    if not 1 <= least <= most:
        raise _wrong("players", 'a "min" of 1 or more and a "max" that is no less', limit)
    return least, most


def read_answer(question: Question, message: Json) -> Answer:
    if isinstance(question, Score):
        accepted = question.op == "score_roll" or flag(message, "accepted")
        return [Worth(accepted, number(message, "points") if accepted else 0)]
    steps = items(message, "steps")
    if len(steps) != len(question.events):
        counts, each = f"{len(question.events)}, not {len(steps)}", "turn" if question.is_sheet else "event"
        raise Malformed(f'"steps" must have one step for each {each}, also for a refused one and after it: {counts}')
    return [_read_step(step) for step in steps]


def _read_step(step: Any) -> Step:
    try:  # the usual case in few calls, since most of a run's time goes here
        accepted, player, scores, winners = _STEP_FIELDS(step)
        if type(scores) is type(winners) is list and len(scores) + len(winners) <= _MOST_SEATS:
            return _usual_step(accepted, player, len(scores), *scores, *winners)
    except (KeyError, TypeError, ValueError):
        pass
    return _checked_step(step)


@lru_cache(1 << 12, typed=True)  # `typed` keeps false apart from 0
def _usual_step(accepted: Any, player: Any, seats: int, *rest: Any) -> Step:
    return _checked_step(
        {"accepted": accepted, "player": player, "scores": [*rest[:seats]], "winners": [*rest[seats:]]}
    )


def _checked_step(step: Any) -> Step:
    player = None if field(step, "player") is None else number(step, "player")
    return Step(flag(step, "accepted"), player, numbers(step, "scores"), numbers(step, "winners"))


def read_asides(message: Json) -> list[tuple[int | None, ...]]:
    """For each step of an answer that `read_answer` has passed."""
    steps = message.get("steps")
    return [
        tuple(
            [value if type(value := step.get(key)) is int and abs(value) <= LARGEST_NUMBER else None for key in ASIDES]
        )
        for step in (steps if isinstance(steps, list) else ())
    ]


def field(message: Any, key: str) -> Any:
    try:
        return message[key]
    except KeyError:
        raise Malformed(f'"{key}" is missing') from None
    except TypeError:
        raise Malformed(f'an object with "{key}" is due, not {shown(message)}') from None


def flag(message: Any, key: str) -> bool:
    if type(value := field(message, key)) is not bool:
        raise _wrong(key, "true or false", value)
    return value


def text(message: Any, key: str) -> str:
    if type(value := field(message, key)) is not str:
        raise _wrong(key, "a string", value)
    return value


def items(message: Any, key: str) -> list[Any]:
    if type(value := field(message, key)) is not list:
        raise _wrong(key, "a list", value)
    return value


def number(message: Any, key: str) -> int:
    if not _is_whole(value := field(message, key)):
        raise _wrong(key, f"a whole number{_limit(value)}", value)
    return int(value)


def numbers(message: Any, key: str) -> tuple[int, ...]:
    values = items(message, key)
    for value in values:
        if not _is_whole(value):
            raise _wrong(key, f"a list of whole numbers{_limit(value)}", values)
    if len(values) > _MOST_SEATS:
        raise _wrong(key, f"a list of at most {_MOST_SEATS}", values)
    return tuple(map(int, values))


def _is_whole(value: Any) -> bool:
    """As in JSON Schema, 300.0 is whole. Unlike in Python, false is not."""
    return (type(value) is int or (type(value) is float and value.is_integer())) and abs(value) <= LARGEST_NUMBER


def _limit(value: Any) -> str:
    return " within ±(2^53 − 1)" * (type(value) in (int, float) and abs(value) > LARGEST_NUMBER)


def _wrong(key: str, due: str, value: Any) -> Malformed:
    return Malformed(f'"{key}" must be {due}, not {shown(value)}')


def shown(value: Any) -> str:
    try:
        return shortened(json.dumps(value))
    except RecursionError:
        return "a deeply nested value"
