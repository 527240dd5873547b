"""Signs for a turn without points, and lines that hold the turns of several players side by side."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from enum import Enum, auto

from tutto_ref.engine import Draw, Rules
from tutto_ref.faults import FaultyFile, Place

from ..entries import Made, TurnEntry
from ..pad import point_step
from ..records import LIST_MARKS, without_comment
from .moves import MoveReader
from .phrases import Told
from .totals import total_in
from .vocabulary import means, plain

DASHES = r"\-‐‑‒–—―−－"  # for a character class
NO_POINTS = rf"(?:[{DASHES}]{{1,2}}|[/\\]|\./\.|-/-)"
_MOST_CELLS = 200  # twice the most players
_QUOTES = '"“”„'
_BULLET = rf"(?:[{DASHES}] +|(?![{DASHES}])[{LIST_MARKS}]\s*|o\t)(?=[^\s;,|])"
_LIST_MARK = re.compile(rf"\s*(?:{_BULLET}|\d{{1,3}}[.)]\s(?=\s*\S))")  # an empty cell may follow a number
_LABEL = re.compile(rf"\s*(\w+) \d+ ?:\s*[\d{DASHES}]")  # as in "Round 2: 350; 500"
_REMARK = re.compile(r"<-|←|\{")
_NUMBER_AND_MORE = re.compile(rf"\s*(\d[\d']*)[\s/:&{DASHES}]+(?:([^\W\d]+) )?\d")


class Holds(Enum):
    NOTHING = auto()
    NO_POINTS = auto()
    HEADING = auto()
    TURN = auto()
    CARD = auto()  # by itself or completed, and the turn may go on
    DICE = auto()
    OTHER = auto()  # such as a statement, or a turn that names its player


@dataclass(frozen=True)
class Cell:
    place: Place  # with its own text for that of the line
    holds: Holds

    @property
    def has_no_points(self) -> bool:
        return self.holds in (Holds.NOTHING, Holds.NO_POINTS)


def unmarked(line: str) -> str:
    """With blanks for its list mark, and without its comment. A tab at its end may be an empty cell, and stays."""
    text, comment = without_comment(line)
    text = text if comment else line
    mark = _LIST_MARK.match(text)
    return text[mark.end() :].rjust(len(text)) if mark else text


def is_no_points(reader: MoveReader, text: str) -> bool:
    sign = text.strip().strip(_QUOTES).strip()
    if sign in ("x", "X", "×"):
        return plain(sign) not in reader.seats and not reader.cards.matching(sign)
    return text.strip() == '""' or bool(re.fullmatch(NO_POINTS, sign))


def foreseen(reader: MoveReader, place: Place) -> list[Told]:
    """What the line tells before any fault. The reader stays as it is."""
    trial, told = copy(reader), list[Told]()
    trial.has_just_kept, trial.warnings = False, {}
    with suppress(FaultyFile):
        told.extend(trial.read(place))
    return told


def is_heading(told: Told) -> bool:
    """One that names no player."""
    return not (told.event or told.entry or told.claims) and told.text[:1] != "{"


def row_in(reader: MoveReader, place: Place, between: str = ";·") -> list[Cell]:
    """Its cells, if the line is a row. A semicolon also parts the moves of one turn, and then there are none."""
    text = re.sub(f"[{_QUOTES}]", " ", unmarked(place.text))
    if ";" in text and (label := _LABEL.match(text)) and means(label[1], "round", "turn"):
        text = text.replace(":", ";", 1)
    moves, remark = without_comment(text, _REMARK)
    *parts, last = re.split(f"[{between}]", moves if remark else text, maxsplit=_MOST_CELLS)
    if not parts:
        return []
    cells, start = [], 0
    for part in (*parts, last + remark):
        alone = place._replace(column=start + 1, text=part)
        cells.append(Cell(alone, _what_it_holds(reader, alone)))
        start += len(part) + 1
    kinds = [cell.holds for cell in cells]
    if Holds.DICE in kinds:
        return []
    is_a_row = Holds.NO_POINTS in kinds or len(kinds) - kinds.count(Holds.OTHER) > 1
    return cells if is_a_row else []


def _what_it_holds(reader: MoveReader, cell: Place) -> Holds:
    if not cell.text.strip():
        return Holds.NOTHING
    if is_no_points(reader, cell.text):
        return Holds.NO_POINTS
    told = foreseen(reader, cell)
    if any(each.event and not isinstance(each.event, Draw) and not each.entry for each in told):
        return Holds.DICE
    if not told or any(each.claims.keys() & {"mover", "to_move", "table"} for each in told):
        return Holds.OTHER
    if all(map(is_heading, told)):
        return Holds.HEADING
    if isinstance(told[-1].entry, Made) and reader.rules.chain:
        return Holds.CARD
    if any(isinstance(each.entry, TurnEntry) for each in told):
        return Holds.TURN
    card = told[-1].event
    if not isinstance(card, Draw) or not reader.cards.matching(cell.text):
        return Holds.OTHER
    ends_the_turn = reader.rules.cards[reader.rules.places[card.card]].skip in ("forfeit", "bank")
    return Holds.TURN if ends_the_turn else Holds.CARD


def may_be_one_turn(cells: Sequence[Cell]) -> bool:
    """As "Fireworks; 300" may."""
    return bool(cells) and cells[0].holds == Holds.CARD


def may_be_a_row(reader: MoveReader, place: Place) -> bool:
    """With something else than semicolons between its cells."""
    joined = place._replace(text=_with_thousands_joined(reader.rules, place.text))
    cells = row_in(reader, joined, "\t|")
    if any(not cell.has_no_points for cell in cells) and not may_be_one_turn(cells):
        return True
    if ";" not in place.text and _are_turns(row_in(reader, joined, ",")):
        return True
    if not re.search(r"\d[^/]*/", place.text) and _are_turns(row_in(reader, joined, "/")):  # unlike scores
        return True
    numbers = _NUMBER_AND_MORE.match(unmarked(joined.text))
    if not numbers or (numbers[2] and not means(numbers[2], "and", "versus")):
        return False
    first = total_in(reader.rules, numbers[1])
    return first is not None and first % point_step(reader.rules) == 0  # else it numbers the line


def _are_turns(cells: Sequence[Cell]) -> bool:
    """Unlike "Fireworks, 300", "Fireworks 300, bust" and "Round 2, bank 300"."""
    kinds = [cell.holds for cell in cells]
    if not cells or may_be_one_turn(cells) or Holds.OTHER in kinds:
        return False
    if len(cells) > 2:
        return True
    is_a_paying_bust = re.search("[1-9]", cells[0].place.text) and means(cells[1].place.text, "bust")
    return kinds[0] != Holds.HEADING and not is_a_paying_bust


def _with_thousands_joined(rules: Rules, text: str) -> str:
    """1,050 is one number. 50,100 may be two, and so may those in "Round 1,350"."""
    heading = re.match(r"\s*(\w+) ", text)
    numbered_at = heading.end() if heading and means(heading[1], "round", "turn") else None

    def joined(number: re.Match[str]) -> str:
        first, rest = number[1], number[2]
        may_be_a_turn = int(first) % point_step(rules) == 0 or int(first + rest) > 2 * rules.target
        may_be_two = len(first) > 1 and not rest.startswith("0") and may_be_a_turn
        follows_a_heading = number.start() == numbered_at
        return number[0] if may_be_two or follows_a_heading else f"{first}'{rest}"

    return re.sub(r"(?<![\d'])([1-9]\d{0,2})[,. \xa0\u202f](\d{3})(?!\d)", joined, text)
