"""Game records: a few lines about the table, then the moves.

    tutto-record 2
    player Ann
    bot best Robot
    seed 7
    rules {"cards": ...}

    draw x2
    roll 1 5 2 2 3 4

Every line before the moves may be left out, so a bare list of moves is a record too.

A record that was saved in format 1 may hold typed lines that mean something else today: dashes, rows of cells and
headings. They keep the meaning that they had when its game went on from them.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place, quoted
from tutto_ref.files import RECORD, read_text
from tutto_ref.language.voice import say, sentences

from .notation import VERBS, NotationError
from .typed.lists import AMOUNT, doubtful_names, read_names, read_scores, unquoted
from .typed.vocabulary import means

FORMAT = 2
MOST_BYTES = 5_000_000
LONGEST_NAME = 30
LIST_MARKS = r"\u200b\ufeff\-*•–—‐‑−>◦▪■●○‣⁃§\uf0b7\uf0a7"  # for a character class, with Word's bullets

COMMENT = re.compile(r"#|(?<!\S)//")
SAVED_SEAT = re.compile(r"(player|bot \S+) (.*)")
_MARK = re.compile(rf"[\s{LIST_MARKS}]*(?:\d+[.)]\s*)?")
_HEAD_WORDS = [re.compile(rf"((?:[^\W\d_]+[ -]){{{more}}}[^\W\d_]+)\b\s*[:=]?\s*(.*)", re.DOTALL) for more in (2, 1, 0)]
_NAME_AS_A_VERB = re.compile(r"\W*\w+ (\w+) ?[,;]")  # as in "Spieler Waren, Bo"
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
    is_format_1: bool = False  # and saved, with its rules
    file: str = ""
    lines: list[str] = field(default_factory=list)  # as they were typed
    head: int = 0  # how many of them are about the table
    places: dict[str, Place] = field(default_factory=dict)  # of each kind of line there
    seats: dict[int, tuple[Player, str]] = field(default_factory=dict)  # by line, with its comment
    warnings: dict[Fault, None] = field(default_factory=dict)  # in order; reading the moves adds to them

    def written_lines(self) -> Iterator[Place]:
        """After the head, those that have more than a comment."""
        numbered = enumerate(self.lines[self.head :], self.head + 1)
        return (Place(self.file, number, 1, line) for number, line in numbered if without_comment(line)[0])

    def move_lines(self) -> Iterator[Place]:
        return (place for place in self.written_lines() if says_something(place.text))


def without_comment(line: str, comment: re.Pattern[str] = COMMENT) -> tuple[str, str]:
    start = found.start() if (found := comment.search(line)) else len(line)
    return line[:start].rstrip(), line[start:]


def says_something(line: str) -> bool:
    """A rule of dashes or a code fence does not."""
    return not re.fullmatch(rf"[\s=_~`.;·{LIST_MARKS}]*|```\w*", without_comment(line)[0])


def read_record(path: Path, name: str = "") -> Record:
    return record_in(read_text(path, MOST_BYTES, RECORD), name or str(path))


def record_in(text: str, file: str) -> Record:
    record = Record(file=file, lines=text.removesuffix("\n").split("\n"))
    is_saved = all(any(line.startswith(start) for line in record.lines) for start in ("tutto-record", "rules {"))
    head = list(_head_lines(record, is_saved=is_saved))
    record.is_format_1 = _is_saved_in_format_1({kind: rest for kind, rest, _ in head})
    if not record.is_format_1:
        head = list(takewhile(lambda line: not _is_a_listed_turn(*line), head))
    record.head = head[-1][2].line if head else 0
    kinds = [kind for kind, _, _ in head]
    for kind, rest, place in sorted(head, key=lambda each: each[0] == "scores"):  # they may name the players
        if kind == "player or players":
            kind = "player" if kinds.count(kind) + kinds.count("player") > 1 and rest else "players"
        with located(place):
            if kind in record.places and kind not in ("player", "players", "bot"):
                raise NotationError(say("unread.twice", str(record.places[kind].line), word=_first_word(place)))
            record.places[kind] = place
            if kind in ("player", "bot"):
                _read_seat(record, kind, rest, place, is_saved=is_saved)
            else:
                _read_head(record, kind, rest)
    if "players" in record.places and not record.players:
        raise FaultyFile(
            [Fault(record.places["players"], say("unread.names_needed", word=_first_word(record.places["players"])))]
        )
    return record


def _is_saved_in_format_1(head: dict[str, str]) -> bool:
    return "rules" in head and without_comment(head.get("tutto-record", ""))[0] == "1"


def _is_a_listed_turn(kind: str, rest: str, place: Place) -> bool:
    """As "- 350" is, straight after a list of names."""
    is_listed = kind == "player" and rest == _MARK.sub("", place.text, 1).rstrip()
    text = without_comment(rest)[0]
    return is_listed and bool(re.fullmatch(r"[\d\W]*0\W*", text) or (text.islower() and means(text, "bust")))


def _first_word(place: Place) -> str:
    return quoted(re.findall(r"[^\W\d][\w-]*", place.text)[0])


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


def _head_lines(record: Record, *, is_saved: bool) -> Iterator[tuple[str, str, Place]]:
    """Each with its kind, and what follows the words that say so."""
    kinds, lists_names = set[str](), False
    for place in record.move_lines():
        text = _MARK.sub("", place.text, 1).rstrip()
        if first_cell := re.match(r'"(\w+)"(?=;)', text):
            text = first_cell[1] + text[first_cell.end() :].replace(';"', '; "')
        words = re.findall(r"\w+|[^\w\s:]", without_comment(text)[0])[:100]
        has_a_move = any(means(word, *VERBS, "take") for word in words)
        if is_saved and "rules" not in kinds and SAVED_SEAT.fullmatch(place.text):
            kind, _, rest = place.text.partition(" ")
        elif found := _kind_and_rest(text):
            kind, rest = found
            if kind in ("player", "player or players", "bot") and _is_a_move(words[1:], is_bot=kind == "bot"):
                return
            lists_names = "players" in kind and not without_comment(rest)[0]
        elif lists_names and text != place.text.strip() and (len(words) == 1 or not has_a_move):
            kind, rest = "player", text
        elif not kinds and _is_a_match(words) and not has_a_move:
            kind, rest = "players", text
        else:
            return
        kinds.add(kind)
        yield kind, rest, place


def _kind_and_rest(text: str) -> tuple[str, str] | None:
    for found in filter(None, (each.fullmatch(text) for each in _HEAD_WORDS)):
        if kind := head_kind(found[1]):
            return kind, found[2]
    counted = re.fullmatch(r"(\d+) (\w+)", without_comment(text)[0])
    return ("players", counted[1]) if counted and means(counted[2], "players") else None


def _is_a_move(words: list[str], *, is_bot: bool) -> bool:
    """As "Player 1 draws x2" and "Bot draws x2" are, after their first word."""
    at = next((at for at, word in enumerate(words[:3]) if means(word, "draw", "take")), len(words))
    is_a_list = any(not word.isalnum() or means(word, "and", "versus", "beside") for word in words[:at])
    return (at > 0 or is_bot) and at < len(words) - 1 and not is_a_list


def _is_a_match(words: list[str]) -> bool:
    """As "Ann vs Bob" is."""
    return any(means(word, "versus") for word in words[1:-1]) and not any(means(word, "game") for word in words)


def _read_seat(record: Record, kind: str, rest: str, place: Place, *, is_saved: bool) -> None:
    """A saved name is taken as it stands. It never has two spaces in a row, so those may come before a comment."""
    bot = None
    if kind == "bot":
        if len(words := rest.split(maxsplit=1)) < 2:
            raise NotationError(say("unread.bot", word=quoted(kind)))
        bot, rest = words
    if is_saved and (saved := SAVED_SEAT.fullmatch(place.text.rstrip())):
        name, comment = without_comment(saved[2], re.compile(r"(?<=\s\s)#|(?<=\t)#"))
        if len(name) > LONGEST_NAME:
            name, comment = without_comment(saved[2], _COMMENT_AFTER_NAMES)
        elif " # " in name:
            message = say("unread.saved_name", text=quoted(name))
            record.warnings[Fault(place, message, warning=True)] = None
    else:
        name, comment = without_comment(rest, _COMMENT_AFTER_NAMES)
        typed = re.sub(rf"^{len(record.players) + 1}\s*[:=]\s*(?=\S)", "", name)
        _warn_of_doubts(record, [name := unquoted(typed)], typed, place)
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
            raise NotationError(say("unread.alone", word=quoted(kind), text=quoted(bare)))
        record.referee = True
    elif not re.fullmatch(r"[+-]?\d{1,4000}", bare):
        raise NotationError(say("unread.number_needed", word=quoted(kind)))
    elif kind == "seed":
        record.seed = int(bare)
    elif not 1 <= int(bare) <= FORMAT:
        raise CannotRun(f"{record.file} is a record of format {int(bare)}, and this release reads 1 to {FORMAT}.")


def _read_players(record: Record, text: str) -> None:
    if re.fullmatch(r"[1-9]\d?", text):
        record.players += default_players(int(text))
    elif re.search(rf"[:=]\s*{AMOUNT}$", text) and not record.players:
        _read_scores(record, text)
    elif re.search(r"(?<!\w)\d", text) and any(means(word, "scores") for word in re.findall(r"\w+", text[:500])):
        raise NotationError(say("unread.own_line"))
    else:
        if not record.is_format_1 and (taken := _NAME_AS_A_VERB.match(record.places["players"].text)):
            text = taken[1] + text if text.startswith((",", ";")) else text
        names = read_names(text, is_format_1=record.is_format_1)
        record.players += map(Player, names)
        _warn_of_doubts(record, names, text, record.places["players"])


def _warn_of_doubts(record: Record, names: list[str], text: str, place: Place) -> None:
    for name in doubtful_names(list(filter(None, names)), text):
        message = sentences(say("unread.doubtful_name", text=quoted(name)), say("unread.comment"))
        record.warnings[Fault(place, message, warning=True)] = None


def _read_scores(record: Record, text: str) -> None:
    if record.scores:
        raise NotationError(say("unread.scores_twice"))
    record.scores, names = read_scores(text, [player.name for player in record.players])
    record.players = record.players or list(map(Player, names))


def _json_before_a_comment(text: str) -> Any:
    try:
        data, end = json.JSONDecoder().raw_decode(text)
        if not without_comment(text[end:])[0]:
            return data
    except (ValueError, RecursionError):
        pass
    raise NotationError(say("unread.rules", word="'rules'"))


def default_players(seats: int) -> list[Player]:
    return [Player(say("example.player", seat + 1)) for seat in range(seats)]
