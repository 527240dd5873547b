"""The text of a record while its game goes on. What people typed stays as it is, and only the end changes."""

import json
from collections.abc import Iterator, Sequence
from itertools import accumulate

from tutto_ref.engine import Keep, Roll
from tutto_ref.faults import Place
from tutto_ref.writing import encoded

from .entries import Busted, Made, TableMove, Total, write_table_move
from .records import FORMAT, SAVED_SEAT, Player, Record, without_comment


class RecordText:
    def __init__(self, record: Record, moves: Sequence[tuple[TableMove, Place]]) -> None:
        """`moves` are those that the record's lines have."""
        head, body = encoded("\n".join(_head(record)) + "\n"), record.lines[record.head :]
        lines = [encoded(f"{line}\n") for line in body]
        starts = list(accumulate(map(len, lines), initial=len(head)))
        self.content = bytearray(head + b"".join(lines))
        self.moves = [(move, starts[place.line - 1 - record.head]) for move, place in moves]  # with its line's offset

    def add(self, move: TableMove, *, starts_a_turn: bool, is_implied: bool) -> None:
        follows_dice = self.moves and isinstance(self.moves[-1][0], Roll | Keep)
        may_speak_of_them = isinstance(move, Busted | Made) if starts_a_turn else isinstance(move, Total | Busted)
        heading = "turn: " if follows_dice and may_speak_of_them else ""
        self.moves.append((move, len(self.content)))
        gap = "\n" * (starts_a_turn and not self.content.endswith(b"\n\n"))
        self.content += encoded(gap if is_implied else f"{gap}{heading}{write_table_move(move)}\n")

    def add_comment(self, comment: str) -> None:
        self.content += encoded(f"{comment}\n")

    def take_back_to(self, moves: int) -> None:
        """Its whole line goes, since half a row would mean something else. The comments stay."""
        offset = self.moves[moves][1]
        comments = filter(None, map(_comment_in, self.content[offset:].decode().split("\n")))
        ending = "".join(f"{each}\n" for each in comments)
        self.content[offset:] = encoded(ending)
        self.moves = [(move, start) for move, start in self.moves if start < offset]


def _comment_in(line: str) -> str:
    text, comment = without_comment(line)
    remark = text.replace("←", "<-").partition("<-")[2].strip()
    return f"# {remark} {comment}".strip() if remark else comment


def _head(record: Record) -> Iterator[str]:
    """With whatever it lacked to be resumed by itself."""
    has = record.places.keys()
    if "tutto-record" not in has:
        yield f"tutto-record {FORMAT}"
    for number, line in enumerate(record.lines[: record.head], 1):
        if number in record.seats and SAVED_SEAT.fullmatch(line):  # from now on it is read as it stands
            player, comment = record.seats[number]
            yield f"{_seat(player)}  {'# ' * comment.startswith('//')}{comment}".rstrip()
        elif "tutto-record" in has and number == record.places["tutto-record"].line and not record.is_format_1:
            yield f"tutto-record {FORMAT}  {without_comment(line)[1]}".rstrip()
        else:
            yield line
    if has.isdisjoint(("player", "players", "bot")):
        yield from map(_seat, record.players)
    if record.referee and "referee" not in has:
        yield "referee"
    if not record.referee and "seed" not in has:
        yield f"seed {record.seed}"
    if "rules" not in has:
        yield f"rules {json.dumps(record.rules)}"


def _seat(player: Player) -> str:
    name = " ".join(player.name.split())
    return f"bot {player.bot} {name}" if player.bot else f"player {name}"
