"""Logs: the protocol's events as JSON, among whatever else a program prints."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TextIO

from tutto_ref.faults import CannotRun

from ..adapter.protocol import Malformed, numbers, read_event
from ..questions import UNSTATED
from .games import NOTHING_STATED, Flaw, LoggedGame, read_sighting

LONGEST_LINE = 100_000  # characters
_KINDS = ("start", "draw", "roll", "keep", "bank")
_LIKE_AN_EVENT = re.compile(rf'"type"\s*:\s*"(?:{"|".join(_KINDS)})"', re.IGNORECASE)
_CUT_IN_ITS_TYPE = re.compile(r'\{\s*"(?:t|ty|typ|type|type"\s*(?::\s*(?:"\w*)?)?)?\s*$')
# "type" in UTF-16, read as UTF-8; and the other way round, from an even and an odd byte. PowerShell's >> mixes them.
_EVENT_IN_ANOTHER_ENCODING = ("t\0y\0p\0e", b"type".decode("utf-16-le"), b'ype"'.decode("utf-16-le"))
_MOST_BRACES = 20  # on one line, that open no JSON
_BROKEN = "An event is cut off, or is not JSON"
_ON_JSON = f"Print each as valid JSON, unwrapped, in a line of fewer than {LONGEST_LINE:,} characters."
_FORMAT = "The game is judged up to this line."
SEATS_FROM_0 = "Count the seats from 0, beginning with the player who starts, in player, scores and winners alike."
_decode = json.JSONDecoder().raw_decode


@dataclass
class Skipped:
    """Lines that are no part of a game."""

    other: int = 0  # that hold no event
    stray: int = 0  # events before the first start
    broken: int = 0  # events that are cut off
    first_broken: str = ""


def _objects_in(text: str) -> list[Any]:
    """The events of a line, after any prompt or time stamp. None stands for one that is broken."""
    events, failures, at = list[Any](), 0, text.find("{")
    while at >= 0:
        try:
            message, end = _decode(text, at)
        except (ValueError, RecursionError):
            failures += 1
            following = text.find("{", at + 1) if failures < _MOST_BRACES else -1
            part = text[at:] if following < 0 else text[at:following]
            events += [None] * bool(_LIKE_AN_EVENT.search(part) or _CUT_IN_ITS_TYPE.match(part))
            at = following
            continue
        if (kind := message.get("type")) in _KINDS:
            events.append(message)
        elif isinstance(kind, str) and (kind := kind.strip(" .").lower()) in _KINDS:  # such as an enum's name
            events.append(message | {"type": kind})
        at = text.find("{", end)
    return events


def _lines(stream: TextIO) -> Iterator[str]:
    """Of a very long one only the beginning is kept, and a broken event if the rest has any."""
    read = partial(stream.readline, LONGEST_LINE)
    for text in iter(read, ""):
        rest, has_more = text, False
        while len(rest) == LONGEST_LINE and rest[-1] != "\n":
            has_more |= bool(_LIKE_AN_EVENT.search(rest := read()))
        yield text + '{"type"' * has_more


def games_in_log(name: str, stream: TextIO, skipped: Skipped) -> Iterator[LoggedGame]:
    """A `start` that nothing follows is no game. Only a game's last line may be cut off, as when a run is killed."""
    game, stated, sighting = None, None, NOTHING_STATED
    for line, text in enumerate(_lines(stream), 1):
        if any(mark in text for mark in _EVENT_IN_ANOTHER_ENCODING):
            raise CannotRun(f"{name} mixes two encodings, from about line {line}. Write the whole log in UTF-8.")
        if not (messages := _objects_in(text)):
            skipped.other += not text.isspace()
        for message in messages:
            if game and game.cut_off_at and not (message and message["type"] == "start"):
                game.flaw = game.flaw or Flaw(game.cut_off_at, _BROKEN, f"{_ON_JSON} {_FORMAT}")
            if message is None:
                skipped.broken, skipped.first_broken = skipped.broken + 1, skipped.first_broken or f"{name}:{line}"
                if game:
                    game.cut_off_at = game.cut_off_at or line
            elif message["type"] == "start":
                if game and (game.events or game.flaw):
                    yield game
                game = _started(name, line, message)
            elif game is None:
                skipped.stray += 1
            elif not game.flaw:
                try:
                    get = message.get
                    now = get("scores", UNSTATED), get("player", UNSTATED), get("winners", UNSTATED)
                    if now != stated:  # most events change nothing that the table sees
                        sighting, stated = read_sighting(message), now
                    game.add(read_event(message), sighting, line)
                except Malformed as error:
                    game.flaw = _malformed(line, error)
    if game and (game.events or game.flaw):
        yield game


def _started(name: str, line: int, message: Any) -> LoggedGame:
    game = LoggedGame(name, line)
    try:
        game.scores = numbers(message, "scores")
        if seat := read_sighting(message).player:
            game.flaw = Flaw(
                line, f"A game starts with seat {seat} to move, and should with seat 0", SEATS_FROM_0, "set-up"
            )
    except Malformed as error:
        game.flaw = _malformed(line, error)
    return game


def _malformed(line: int, error: Malformed) -> Flaw:
    return Flaw(line, f"An event is malformed: {error}", _FORMAT)
