"""Logs: the protocol's events as JSON, among whatever else a program prints."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TextIO

from ..adapter.protocol import Malformed, numbers, read_event
from .games import NOTHING_STATED, Flaw, LoggedGame, read_sighting

LONGEST_LINE = 100_000  # characters; a longer one is other output
_KINDS = ("start", "draw", "roll", "keep", "bank")
_LIKE_AN_EVENT = re.compile(rf'"type"\s*:\s*"(?:{"|".join(_KINDS)})"')
_MOST_BRACES = 20  # tried on one line
_FORMAT = "The game is judged up to this line."
_SEATS = "Count the seats from 0, beginning with the player who starts, in player, scores and winners alike."
_decode = json.JSONDecoder().raw_decode


@dataclass
class Skipped:
    """Lines that are no part of a game."""

    other: int = 0  # that hold no event
    stray: int = 0  # events before the first start
    broken: int = 0  # events that are cut off
    first_broken: str = ""


def _objects_in(text: str) -> tuple[list[Any], bool]:
    """The events of a line, after any prompt or time stamp; and whether a broken one comes first."""
    events, is_broken, at = list[Any](), False, text.find("{")
    for _ in range(_MOST_BRACES):
        if at < 0:
            break
        try:
            message, end = _decode(text, at)
        except (ValueError, RecursionError):
            following = text.find("{", at + 1)
            is_broken |= bool(_LIKE_AN_EVENT.search(text, at, len(text) if following < 0 else following))
            at = following
            continue
        if message.get("type") in _KINDS:
            events.append(message)
        at = text.find("{", end)
    return events, is_broken


def _lines(stream: TextIO) -> Iterator[str]:
    read = partial(stream.readline, LONGEST_LINE)
    for text in iter(read, ""):
        if len(text) == LONGEST_LINE:
            while text and text[-1] != "\n":
                text = read()
            text = "…\n"
        yield text


def games_in_log(name: str, stream: TextIO, skipped: Skipped) -> Iterator[LoggedGame]:
    """A `start` that nothing follows is no game."""
    game, stated, sighting = None, None, NOTHING_STATED
    for line, text in enumerate(_lines(stream), 1):
        messages, is_broken = _objects_in(text)
        if is_broken or (not messages and text[-1] != "\n" and text.lstrip().startswith("{") and "}" not in text):
            skipped.broken, skipped.first_broken = skipped.broken + 1, skipped.first_broken or f"{name}:{line}"
            if game:
                game.is_cut_off = True
        elif not messages:
            skipped.other += not text.isspace()
        for message in messages:
            if message["type"] == "start":
                if game and (game.events or game.flaw):
                    yield game
                game = _started(name, line, message)
            elif game is None:
                skipped.stray += 1
            elif not (game.flaw or game.is_cut_off):
                try:
                    now = message.get("scores", 0), message.get("player", ()), message.get("winners", 0)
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
            game.flaw = Flaw(line, f"A game starts with seat {seat} to move, and should with seat 0", _SEATS, "set-up")
    except Malformed as error:
        game.flaw = _malformed(line, error)
    return game


def _malformed(line: int, error: Malformed) -> Flaw:
    return Flaw(line, f"An event is malformed: {error}", _FORMAT)
