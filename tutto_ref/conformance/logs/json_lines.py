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
from .games import NOTHING_STATED, Flaw, LoggedGame, read_logged_step

LONGEST_LINE = 100_000  # characters
_KINDS = ("start", "draw", "roll", "keep", "bank")
_LIKE_AN_EVENT = re.compile(rf'"type"\s*:\s*"(?:{"|".join(_KINDS)})"', re.IGNORECASE)
_CUT_IN_ITS_TYPE = re.compile(r'\{\s*"(?:t|ty|typ|type|type"\s*(?::\s*(?:"\w*)?)?)?\s*$')
# "type" in UTF-16, read as UTF-8; and the other way round, from an even and an odd byte. PowerShell's >> mixes them.
_EVENT_IN_ANOTHER_ENCODING = ("t\0y\0p\0e", b"type".decode("utf-16-le"), b'ype"'.decode("utf-16-le"))
_CUT_OFF_EVENT = '{"type"'
_MOST_BRACES = 20  # on one line that open no JSON, to bound the time
_UP_TO_HERE = "The game is judged up to this line."
SEATS_FROM_0 = "Count the seats from 0, beginning with the player who starts, in player, scores and winners alike."
_decode = json.JSONDecoder().raw_decode


@dataclass
class Skipped:
    """Lines that are no part of a game."""

    other: int = 0  # that hold no event
    stray: int = 0  # events before the first start
    broken: int = 0  # events that are cut off
    first_broken: str = ""


def games_in_log(name: str, stream: TextIO, skipped: Skipped) -> Iterator[LoggedGame]:
    """The games of a log, one at a time. A `start` that nothing follows is no game."""
    return (game for game in _Reader(name, skipped).games(stream) if game.events or game.flaw)


class _Reader:
    def __init__(self, name: str, skipped: Skipped) -> None:
        self.name = name
        self.skipped = skipped
        self.stated: object = None  # by the last event, as it was written
        self.step = NOTHING_STATED  # the same, once it was read

    def games(self, stream: TextIO) -> Iterator[LoggedGame]:
        game = None
        for line, text in enumerate(_lines(stream), 1):
            for event in self._events_in(text, line):
                if event is None:
                    self._note_broken(game, line)
                elif event["type"] == "start":
                    if game:
                        yield game
                    game = _started(self.name, line, event)
                elif game is None:
                    self.skipped.stray += 1
                elif not game.flaw:
                    self._add(game, event, line)
        if game:
            yield game

    def _events_in(self, text: str, line: int) -> list[Any]:
        for mark in _EVENT_IN_ANOTHER_ENCODING:
            if mark in text:
                raise CannotRun(
                    f"{self.name} mixes two encodings, from about line {line}. Write the whole log in UTF-8."
                )
        if "false" in text or "true" in text:  # which Python would take for the 0 or 1 that was stated last
            self.stated = None
        events = _objects_in(text)
        if not (events or text.isspace()):
            self.skipped.other += 1
        return events

    def _note_broken(self, game: LoggedGame | None, line: int) -> None:
        self.skipped.broken += 1
        self.skipped.first_broken = self.skipped.first_broken or f"{self.name}:{line}"
        if game and game.cut_off_at:
            game.flaw = game.flaw or _broken(game.cut_off_at)
        elif game:
            game.cut_off_at = line

    def _add(self, game: LoggedGame, event: Any, line: int) -> None:
        if game.cut_off_at:
            game.flaw = _broken(game.cut_off_at)
            return
        stated = event.get("scores", UNSTATED), event.get("player", UNSTATED), event.get("winners", UNSTATED)
        try:
            if stated != self.stated:  # most events change nothing that the table sees
                self.step = read_logged_step(event)
                self.stated = stated
            game.add(read_event(event), self.step, line)
        except Malformed as error:
            game.flaw = _malformed(line, error)


def _lines(stream: TextIO) -> Iterator[str]:
    """Of a very long line only the beginning is kept, followed by a broken event if the rest has any events."""
    read = partial(stream.readline, LONGEST_LINE)
    for text in iter(read, ""):
        rest = text
        has_more = False
        while len(rest) == LONGEST_LINE and rest[-1] != "\n":
            rest = read()
            has_more |= bool(_LIKE_AN_EVENT.search(rest))
        yield text + _CUT_OFF_EVENT if has_more else text


def _objects_in(text: str) -> list[Any]:
    """The events of a line, after any prompt or time stamp. None stands for one that is broken."""
    events: list[Any] = []
    failures = 0
    at = text.find("{")
    while at >= 0:
        try:
            message, end = _decode(text, at)
        except (ValueError, RecursionError):
            failures += 1
            following = text.find("{", at + 1) if failures < _MOST_BRACES else -1
            part = text[at:] if following < 0 else text[at:following]
            if _LIKE_AN_EVENT.search(part) or _CUT_IN_ITS_TYPE.match(part):
                events.append(None)
            at = following
            continue
        kind = message.get("type")
        if kind in _KINDS:
            events.append(message)
        elif isinstance(kind, str) and (kind := kind.strip(" .").lower()) in _KINDS:  # such as ".Roll"
            events.append(message | {"type": kind})
        at = text.find("{", end)
    return events


def _started(name: str, line: int, event: Any) -> LoggedGame:
    game = LoggedGame(name, line)
    try:
        game.scores = numbers(event, "scores")
        if seat := read_logged_step(event).player:
            title = f"A game starts with seat {seat} to move, and should with seat 0"
            game.flaw = Flaw(line, title, SEATS_FROM_0, "set-up")
    except Malformed as error:
        game.flaw = _malformed(line, error)
    return game


def _broken(line: int) -> Flaw:
    advice = f"Print each as valid JSON, unwrapped, in a line of fewer than {LONGEST_LINE:,} characters. {_UP_TO_HERE}"
    return Flaw(line, "An event is cut off, or is not JSON", advice)


def _malformed(line: int, error: Malformed) -> Flaw:
    return Flaw(line, f"An event is malformed: {error}", _UP_TO_HERE)
