"""Game records, format 1: a few lines about the table, then the moves.

    tutto-record 1
    player Ann
    bot best Robot
    seed 7
    rules {"cards": ...}

    draw x2
    roll 1 5 2 2 3 4

Every line before the moves may be left out, so a bare list of moves is a record too.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place, quoted
from tutto_ref.files import read_text
from tutto_ref.locks import RECORD

from .notation import VERBS, NotationError
from .table_lines import AMOUNT, read_names, read_scores, unquoted
from .vocabulary import means

FORMAT = 1
MOST_BYTES = 5_000_000
LONGEST_NAME = 30
LIST_MARKS = r"\u200b\ufeff\-*•–—‐‑−>◦▪■●○‣⁃§\uf0b7\uf0a7"  # for a character class, with Word's bullets

COMMENT = re.compile(r"#|(?<!\S)//")
SAVED_SEAT = re.compile(r"(player|bot \S+) (.*)")
_MARK = re.compile(rf"[\s{LIST_MARKS}]*(?:\d+[.)]\s*)?")
_HEAD_WORDS = [re.compile(rf"((?:[^\W\d_]+[ -]){{{more}}}[^\W\d_]+)\b\s*[:=]?\s*(.*)", re.DOTALL) for more in (2, 1, 0)]
_ENGLISH_ONLY = ("tutto-record", "bot", "seed", "referee", "rules")
_COMMENT_AFTER_NAMES = re.compile(r"(?<=\s\s)#|(?<=\t)#|(?<!\S)#(?!\d)|#(?=[^\W\d])|(?<!\S)//")  # not C# or Team #1


class Player(NamedTuple):
    name: str
    bot: str | None = None


@dataclass
class Record:
    players: list[Player] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)  # at the start; all 0 if left out
    seed: int | None = None
    referee: bool = False
    rules: Any = None  # as JSON
    file: str = ""
    lines: list[str] = field(default_factory=list)  # as they were typed
    head: int = 0  # how many of them are about the table
    places: dict[str, Place] = field(default_factory=dict)  # of each kind of line there
    seats: dict[int, tuple[Player, str]] = field(default_factory=dict)  # by line, with its comment

    def move_lines(self) -> Iterator[Place]:
        numbered = enumerate(self.lines[self.head :], self.head + 1)
        return (Place(self.file, number, 1, line) for number, line in numbered if says_something(line))


def without_comment(line: str, comment: re.Pattern[str] = COMMENT) -> tuple[str, str]:
    start = found.start() if (found := comment.search(line)) else len(line)
    return line[:start].rstrip(), line[start:]


def says_something(line: str) -> bool:
    """A rule of dashes or a code fence does not."""
    return not re.fullmatch(rf"[\s=_~`.;·{LIST_MARKS}]*|```\w*", without_comment(line)[0])


def read_record(path: Path, name: str = "") -> Record:
    text = read_text(path, MOST_BYTES, RECORD)
    record = Record(file=name or str(path), lines=text.removesuffix("\n").split("\n"))
    head: list[tuple[str, str, Place]] = []
    for place in record.move_lines():
        if not (found := _head_line(place.text, is_first=not head)):
            break
        head.append((*found, place))
    record.head = head[-1][2].line if head else 0
    kinds = [kind for kind, _, _ in head]
    for kind, rest, place in sorted(head, key=lambda each: each[0] == "scores"):  # they may name the players
        if kind == "player or players":
            kind = "player" if kinds.count(kind) + kinds.count("player") > 1 else "players"
        with located(place):
            if kind in record.places and kind not in ("player", "players", "bot"):
                raise NotationError(f"'{kind}' is given twice: it is also on line {record.places[kind].line}.")
            record.places[kind] = place
            if kind in ("player", "bot"):
                _read_seat(record, kind, rest, place, is_saved={"tutto-record", "rules"} <= set(kinds))
            else:
                _read_head(record, kind, rest)
    return record


@contextmanager
def located(place: Place) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise FaultyFile([Fault(place, str(error))]) from None


def head_kind(word: str) -> str | None:
    if (english := word.lower().replace(" ", "-")) in _ENGLISH_ONLY:
        return english
    kinds = [kind for kind in ("player", "players", "scores") if means(word, kind)]
    return " or ".join(kinds) or ("scores" if means(word, "points") else None)


def _head_line(line: str, *, is_first: bool) -> tuple[str, str] | None:
    """Its kind, and the rest."""
    text = _MARK.sub("", line, 1).rstrip()
    for found in filter(None, (each.fullmatch(text) for each in _HEAD_WORDS)):
        if (kind := head_kind(found[1])) and not (" " in found[1] and SAVED_SEAT.fullmatch(line)):
            return None if _is_a_move(kind, found[2]) and not line.startswith("player ") else (kind, found[2])
    words = without_comment(text)[0].split()[:100]
    is_a_match = any(means(word, "versus") for word in words[1:-1]) and not any(means(word, *VERBS) for word in words)
    return ("players", text) if is_first and is_a_match else None


def _is_a_move(kind: str, rest: str) -> bool:
    """As "Player 1 draws x2" and "Bot rolls 1 5" are."""
    word = re.findall(r"(?:\d+\s*:?\s*)?(\w*)", rest[:60])[0]
    return (kind == "bot" or (kind.startswith("player") and rest[:1].isdigit())) and means(word, *VERBS)


def _read_seat(record: Record, kind: str, rest: str, place: Place, *, is_saved: bool) -> None:
    """A saved name is taken as it stands. It never has two spaces in a row, so those may come before a comment."""
    bot = None
    if kind == "bot":
        if len(words := rest.split(maxsplit=1)) < 2:
            raise NotationError("'bot' must be followed by its kind and its name.")
        bot, rest = words
    if is_saved and (saved := SAVED_SEAT.fullmatch(place.text.rstrip())):
        name, comment = without_comment(saved[2], re.compile(r"(?<=\s\s)#|(?<=\t)#"))
        if len(name) > LONGEST_NAME:
            name, comment = without_comment(saved[2], _COMMENT_AFTER_NAMES)
    else:
        name, comment = without_comment(rest, _COMMENT_AFTER_NAMES)
        name = unquoted(re.sub(rf"^{len(record.players) + 1}\s*[:=]\s*(?=\S)", "", name))
    record.players.append(Player(name, bot))
    record.seats[place.line] = record.players[-1], comment


def _read_head(record: Record, kind: str, rest: str) -> None:
    bare = without_comment(rest)[0]
    if kind == "players":
        _read_players(record, without_comment(rest, _COMMENT_AFTER_NAMES)[0])
    elif kind == "scores":
        _read_scores(record, re.sub(r"(?i), seat 0 to move$", "", bare))
    elif kind == "rules":
        record.rules = _json_before_a_comment(rest)
    elif kind == "referee":
        if bare.lower() not in ("", "yes", "true"):
            raise NotationError(f"'referee' stands alone, without {quoted(bare)}.")
        record.referee = True
    elif not re.fullmatch(r"[+-]?\d{1,4000}", bare):
        raise NotationError(f"'{kind}' must be followed by a whole number.")
    elif kind == "seed":
        record.seed = int(bare)
    elif int(bare) != FORMAT:
        raise CannotRun(f"{record.file} is a record of format {int(bare)}, and this release reads format {FORMAT}.")


def _read_players(record: Record, text: str) -> None:
    if re.fullmatch(r"[1-9]\d?", text):
        record.players += default_players(int(text))
    elif re.search(rf"[:=(]\s*{AMOUNT}\)?$", text) and not record.players:
        _read_scores(record, text)
    elif names := read_names(text):
        record.players += map(Player, names)
    else:
        raise NotationError("'players' must be followed by the names, on the same line.")


def _read_scores(record: Record, text: str) -> None:
    if record.scores:
        raise NotationError("the scores are given twice.")
    record.scores, names = read_scores(text, [player.name for player in record.players])
    record.players = record.players or list(map(Player, names))


def _json_before_a_comment(text: str) -> Any:
    try:
        data, end = json.JSONDecoder().raw_decode(text)
        if not without_comment(text[end:])[0]:
            return data
    except (ValueError, RecursionError):
        pass
    raise NotationError("'rules' must be followed by the rules as one line of JSON. For a name or a file use --rules.")


def default_players(seats: int) -> list[Player]:
    return [Player(f"Player {seat + 1}") for seat in range(seats)]
