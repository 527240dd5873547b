"""Game records, format 1: a few lines about the table, then the events.

    tutto-record 1
    player Ann
    bot best Robot
    seed 7
    rules {"cards": ...}

    draw x2
    roll 1 5 2 2 3 4

Every line before the events may be left out, so a bare list of events is a record too.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place, quoted
from tutto_ref.files import read_text

FORMAT = 1
MOST_BYTES = 5_000_000

_HEAD = re.compile(
    r"\s*(tutto-record|players?|bot|seed|referee|rules|scores)\b:?\s*(.*?)\s*", re.IGNORECASE | re.DOTALL
)
_LIST_MARK = re.compile(r"\s*(?:[-*•]|\d+[.):]?)?\s*(?=[^\W\d])")
_BETWEEN = r"\s*,\s*(?:and\s+)?|\s+(?:and|&)\s+"
_REMARK = re.compile(r"<-|:\s*(?=\{|refused)")  # as in a failure report or a case


class Player(NamedTuple):
    name: str
    bot: str | None = None


class Move(NamedTuple):
    text: str
    place: Place
    refused: bool  # marked as a move that is tried and refused
    outcome: str = ""  # what is said to hold after it, as in a case: {scores: [150, 0]}


@dataclass
class Record:
    players: list[Player] = field(default_factory=list)
    scores: list[int] = field(default_factory=list)  # at the start; all 0 if left out
    seed: int | None = None
    referee: bool = False
    rules: Any = None  # as JSON
    moves: list[Move] = field(default_factory=list)
    comments: dict[int, list[str]] = field(default_factory=dict)  # by the number of events before them
    places: dict[str, Place] = field(default_factory=dict)  # of each kind of line before the events


def read_record(path: Path, name: str = "") -> Record:
    record, events = Record(), 0
    for number, line in enumerate(read_text(path, MOST_BYTES, "a game record").split("\n"), 1):
        place = Place(name or str(path), number, 1, line)
        if not record.moves and (head := _HEAD.fullmatch(line.rstrip())):
            _read_head(record, head[1].lower(), head[2], place)
            continue
        text, mark, comment = line.partition("#")
        if mark:
            record.comments.setdefault(events, []).append(mark + comment)
        moves = list(_moves(text, place))
        record.moves += moves
        events += sum(not move.refused for move in moves)
    return record


def _read_head(record: Record, word: str, rest: str, place: Place) -> None:
    record.places[word] = place
    bare = rest.partition("#")[0].strip()
    try:
        if word == "tutto-record" and int(bare) != FORMAT:
            raise CannotRun(f"{place.file} is a record of format {int(bare)}, and this release reads format {FORMAT}.")
        if word == "player":
            record.players.append(Player(rest))
        elif word == "players":
            record.players += [
                Player(name) for name in re.split(_BETWEEN if re.search(_BETWEEN, bare) else r"\s+", bare)
            ]
        elif word == "bot":
            kind, name = rest.split(maxsplit=1)
            record.players.append(Player(name, kind))
        elif word == "seed":
            record.seed = int(bare)
        elif word == "scores":
            record.scores = _scores(bare.lower().removesuffix(", seat 0 to move"))
        elif word == "rules":
            record.rules = json.loads(rest)
        record.referee |= word == "referee"
    except (ValueError, RecursionError):
        due = {
            "bot": "its kind and its name",
            "rules": "the rules as one line of JSON",
            "scores": "a number for each player, as in 1500 / 2000",
        }
        raise FaultyFile(
            [Fault(place, f"{quoted(word)} must be followed by {due.get(word, 'a whole number')}.")]
        ) from None


def _scores(text: str) -> list[int]:
    """Between slashes, or after a comma and a space, a score may have its thousands marked."""
    separated = re.search(r"/|,[ \t]", text)
    if not separated and re.search(r"(?<![\d.,'])[1-9]\d? \d{3}\b", text):
        raise ValueError  # 1 500 could be one score or two
    parts = re.split(r"/|,[ \t]" if separated else r"[ \t]+", text.strip("[] "))
    return [int(re.sub(r"(?<=\d)[,.'\s](?=\d{3}\b)", "", part.strip())) for part in parts]


def _moves(text: str, place: Place) -> Iterator[Move]:
    remark = _REMARK.search(text)
    parts = [part for part in re.finditer("[^;·]+", text[: remark.start() if remark else None]) if part[0].strip()]
    for part in parts:
        start = mark.end() if (mark := _LIST_MARK.match(part[0])) else len(part[0]) - len(part[0].lstrip())
        said = text[remark.end() :].strip() if remark and part is parts[-1] else ""
        at = place._replace(column=part.start() + start + 1)
        yield Move(part[0][start:].strip().rstrip(".,"), at, "refused" in said, said * said.startswith("{"))


def write_record(record: Record, turns: Sequence[Sequence[str]]) -> str:
    """`turns` holds the events in the notation, and stands in for the record's own moves."""
    lines = [f"tutto-record {FORMAT}"]
    lines += [f"bot {bot} {name}" if bot else f"player {name}" for name, bot in record.players]
    lines += [f"scores {' / '.join(map(str, record.scores))}"] * any(record.scores)
    lines += ["referee"] if record.referee else [f"seed {record.seed}"]
    lines.append(f"rules {json.dumps(record.rules)}")
    count = 0
    for turn in turns:
        lines.append("")
        for event in turn:
            lines += [*record.comments.get(count, ()), event]
            count += 1
    lines += [comment for before, comments in record.comments.items() if before >= count for comment in comments]
    return "\n".join(lines) + "\n"
