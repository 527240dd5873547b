"""The lines of a file as a score sheet has them, where only its place says whose turn a total is.

A line that might shift the later turns to other players is held against the game, or refused.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NoReturn

from tutto_ref.engine import Bank, Keep, Roll, State
from tutto_ref.faults import Fault, FaultyFile, Place, quoted
from tutto_ref.language.voice import say, words
from tutto_ref.table.entries import Correction, Entry, Shuffle, Total
from tutto_ref.table.records import Record, says_something
from tutto_ref.table.typed.cells import (
    DASHES,
    NO_POINTS,
    Cell,
    Holds,
    foreseen,
    is_heading,
    is_no_points,
    may_be_a_row,
    may_be_one_turn,
    row_in,
    unmarked,
)
from tutto_ref.table.typed.phrases import Told
from tutto_ref.table.typed.tokens import ARROWS
from tutto_ref.table.typed.vocabulary import means

if TYPE_CHECKING:
    from tutto_ref.table.match import Game


@dataclass(frozen=True)
class Numbering:
    """Of headings such as "Turn 2" or "Tour 2", which may count turns or rounds."""

    number: int | None = None
    moves: int = 0  # before the last one
    counts_rounds: bool = False


def told_in_the_file(game: "Game") -> Iterator[Told]:
    """Each is to be followed before the next is asked for. Raises `FaultyFile`."""
    if game.record.is_format_1:
        yield from _as_in_format_1(game)
        return
    numbering = Numbering()
    has_rows = _has_rows(game)
    for place in _without_stray_tabs(game.record):
        for told in _told_in_a_line(game, place, has_rows=has_rows):
            if is_heading(told):
                numbering = _after_a_heading(game, told, numbering)
            yield told


def _has_rows(game: "Game") -> bool:
    """Whether some line can be nothing else, which decides how the doubtful ones are read."""
    header = game.record.places.get("players")
    if header and ";" in header.text:
        return True
    rows = (row_in(game.reader, place) for place in game.record.written_lines())
    return any(cell.holds != Holds.NOTHING for cells in rows if not may_be_one_turn(cells) for cell in cells[1:])


def _without_stray_tabs(record: Record) -> list[Place]:
    """A tab at either end of a line is an empty cell only in a file where tabs part cells."""
    places = list(record.written_lines())
    has_inner_tabs = any(re.search(r"\w\t+\S", unmarked(line)) for line in record.lines)
    has_outer_tabs = any(place.text[0] == "\t" for place in places) and any(place.text[-1] == "\t" for place in places)
    if has_inner_tabs or has_outer_tabs:
        return places
    return [place._replace(text=place.text.strip().rjust(len(place.text.rstrip()))) for place in places]


def _as_in_format_1(game: "Game") -> Iterator[Told]:
    for place in game.record.written_lines():
        if is_no_points(game.reader, unmarked(place.text)) or row_in(game.reader, place):
            game.record.warnings[Fault(place, say("unread.format_1"), warning=True)] = None
        if says_something(place.text):
            yield from game.reader.read(place)


def _refuse(place: Place, key: str, value: object = None, **blanks: object) -> NoReturn:
    raise FaultyFile([Fault(place, say(f"unread.{key}", value, **blanks))])


def _told_in_a_line(game: "Game", place: Place, *, has_rows: bool) -> Iterator[Told]:
    text, cells = unmarked(place.text).strip(), row_in(game.reader, place)
    if may_be_one_turn(cells) and not has_rows:
        cells = []
    filled = [cell for cell in cells if cell.holds != Holds.NOTHING]
    if is_no_points(game.reader, text):
        yield from _no_points(game, place, text)
    elif cells and not filled:
        _skip_an_empty_row(game, place, text)
    elif len(filled) > 1 or (filled and _is_beside_empty_cells(game, place, filled[0], has_rows=has_rows)):
        yield from _row(game, place, cells)
    elif re.fullmatch(r"[\W_]*|```\w*", text):
        _skip_signs(game, place, text)
    else:
        _refuse_a_name_that_is_a_move(game, place, text)
        yield from _moves(game, place)


def _follows_dice(game: "Game") -> bool:
    return bool(game.moves) and isinstance(game.moves[-1], Roll | Keep | Bank)


def _starts_a_round(state: State) -> bool:
    return state.turn.hand is None and state.player in (None, state.round.still_in[0])


def _refuse_within_a_round(game: "Game", place: Place) -> None:
    if not _starts_a_round(game.state):
        _refuse(place, "within_a_round", player=game.names[game.state.round.to_play[0]])


def _turns_since(game: "Game", moves: int) -> int:
    played = zip(game.moves[moves:], game.states[moves + 1 :], strict=True)
    return sum(1 for move, after in played if after.turn.hand is None and not isinstance(move, Correction | Shuffle))


def _after_a_heading(game: "Game", heading: Told, last: Numbering) -> Numbering:
    if any(means(word, "round") for word in re.findall(r"[^\W\d]+", heading.text)):
        _refuse_within_a_round(game, heading.place)
        return last
    if not (digits := re.search(r"\d{1,9}", heading.text)):
        return last
    number = int(digits[0])
    has_several_turns = last.number is not None and _turns_since(game, last.moves) > max(number - last.number, 1)
    if last.counts_rounds or has_several_turns:
        _refuse_within_a_round(game, heading.place)
    return Numbering(number, len(game.moves), last.counts_rounds or has_several_turns)


def _no_points(game: "Game", place: Place, sign: str) -> Iterator[Told]:
    if game.state.winners:
        return
    if _follows_dice(game) and game.state.turn.hand:
        _refuse(place, "unclear_sign", quoted("turn: bust"), text=quoted(sign))
    if _follows_dice(game) and not game.on_a_pad:
        _refuse(place, "unclear_sign", "0", text=quoted(sign))
    yield Told(sign, place, None, entry=Total(0))


def _skip_an_empty_row(game: "Game", place: Place, text: str) -> None:
    """If it is a round without points, that changes nothing unless busts cost some."""
    may_matter = game.rules.bust_penalty.points or not _starts_a_round(game.state)
    if may_matter and not (game.state.winners or _follows_dice(game)):
        _refuse(place, "unclear_sign", "0", text=quoted(text))


def _is_on_a_pad(game: "Game") -> bool:
    """Whether the next line may well be a whole turn."""
    if game.state.winners or _follows_dice(game):
        return False
    return not game.moves or any(isinstance(move, Entry) for move in game.moves)


def _skip_signs(game: "Game", place: Place, signs: str) -> None:
    """A rule of dashes may part two rounds, and any other rule two turns."""
    is_a_rule = re.search(r"(\S).*\1.*\1", signs[:20]) or not signs.strip(">\u200b\ufeff ")
    is_of_dashes = re.fullmatch(rf"[{DASHES}_. ]+", signs)
    if _is_on_a_pad(game) and (not is_a_rule or (is_of_dashes and not _starts_a_round(game.state))):
        _refuse(place, "unclear_sign", "0", text=quoted(signs))


def _is_beside_empty_cells(game: "Game", place: Place, cell: Cell, *, has_rows: bool) -> bool:
    """In "350;" the semicolon may just end the move."""
    if cell.place.column > 1:
        return True
    if _follows_dice(game) and cell.holds == Holds.TURN:
        return False
    if cell.holds == Holds.HEADING:
        return place.text.count(";") >= len(game.names)
    was_saved = "rules" in game.record.places  # then undo may have taken its other rows away
    if not (has_rows or was_saved) and len(game.names) > 1:
        _refuse(place, "unclear_sign", "0", text=quoted(";"))
    return True


def _row(game: "Game", place: Place, cells: Sequence[Cell]) -> Iterator[Told]:
    """A heading or none, and then a cell for each player."""
    seats, has_a_heading = len(game.names), cells[0].holds == Holds.HEADING
    turns = cells[1:] if has_a_heading else cells
    is_padded = all(cell.holds == Holds.NOTHING for cell in turns[seats:]) and cells[0].holds != Holds.NOTHING
    if len(turns) < seats or (len(turns) > seats and not is_padded):
        _refuse(place, "cells", len(turns), seats=seats, player=words().listed(game.names))
    _refuse_within_a_round(game, place)
    to_play = game.state.round.to_play
    for seat, cell in enumerate(turns[:seats]):
        here = place._replace(column=cell.place.column)
        if seat in to_play and seat == game.state.player:
            yield from _whole_turn(game, here, cell)
        elif not (cell.has_no_points or cell.place.text.strip() == "0"):
            _refuse(here, "no_turn", player=game.names[seat])


def _whole_turn(game: "Game", place: Place, cell: Cell) -> Iterator[Told]:
    made, text = len(game.moves), cell.place.text.strip()
    game.last, game.reader.has_just_kept = None, False  # nothing in it speaks of the turn before
    if cell.has_no_points:
        yield Told(text, place, None, entry=Total(0))
        return
    try:
        told = list(_moves(game, cell.place))
    except FaultyFile as error:
        raise FaultyFile([replace(error.faults[0], place=place)]) from None
    yield from (each._replace(place=place) for each in told)
    if game.state.turn.hand or _turns_since(game, made) != 1:
        _refuse(place, "no_whole_turn", text=quoted(text))


def _moves(game: "Game", place: Place) -> Iterator[Told]:
    text = unmarked(place.text).strip()
    if may_be_a_row(game.reader, place) and not (game.state.turn.hand and _follows_dice(game)):
        _refuse(place, "may_be_a_row")
    if (last := re.search(rf"(?<=[\s:]){NO_POINTS}$", text)) and not _is_framed(game, place):
        _refuse(place, "unclear_sign", quoted("bust"), text=quoted(last[0]))
    has_told = False
    for told in game.reader.read(place):
        if told.claims == {"score": (game.state.player, 0)} and game.moves and _is_on_a_pad(game):
            _refuse(place, "unclear_sign", quoted("bust"), text=quoted("0"))  # "Anna: 0" states her score
        has_told = True
        yield told
    if not has_told and not text.startswith(ARROWS):
        _skip_signs(game, place, text)


def _is_framed(game: "Game", place: Place) -> bool:
    """As "- Round 2 -" is."""
    has_a_move = any(told.event or told.entry for told in foreseen(game.reader, place))
    return bool(re.match(rf"\s*[{DASHES}][^:]*$", place.text)) and not has_a_move


def _refuse_a_name_that_is_a_move(game: "Game", place: Place, text: str) -> None:
    """Rien is a name in Dutch, and a bust in French. The way in which a record writes a move always is that move."""
    word = re.match(r"[^\W\d]+(?!\w|\s*:)", text)
    if not word or word[0].casefold() not in map(str.casefold, game.names):
        return
    is_alone = not re.search(r"[^\W\d]", text[word.end() :])
    moves = [kind for kind in ("bust", "made", "tutto", "shuffle") if means(word[0], kind)]
    moves += [f"draw {card}" for card in game.reader.cards.matching(word[0]) if is_alone]
    if means(word[0], "turn", "round") and is_alone and re.search(r"[05]0$", text):
        moves.append(f"bank{text[word.end() :]}")
    if moves and word[0] != moves[0]:
        _refuse(place, "name_or_move", quoted(moves[0]), text=quoted(word[0]))
