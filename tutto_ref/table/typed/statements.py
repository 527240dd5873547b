"""What a typed game states between its moves: headings, scores and points."""

import re

from ..claims import Claims, SeatPoints, read_outcome
from .lists import read_scores
from .phrases import Phrase
from .tokens import Cursor
from .vocabulary import means


def take_heading(line: Cursor) -> Phrase | None:
    """One such as "Round 2" or "Ann's turn". A name in it claims that this player is to move."""
    start = line.at
    seat = None
    is_heading = False
    while True:
        if line.take("turn", "round"):
            is_heading = True
            if line.word().isdecimal():
                line.at += 1
        elif seat is None and (seat := line.take_player()) is not None:
            continue
        elif line.verb() or not line.take("filler"):
            break
        line.skip_punctuation()
    if not is_heading:
        line.at = start
        return None
    return Phrase() if seat is None else Phrase(claims={"to_move": seat})


def take_statement(line: Cursor, seat: int | None) -> Phrase | None:
    """An outcome in braces, a win, or the scores. `seat` was named before it."""
    if line.word().startswith("{"):
        line.at += 1
        outcome = read_outcome(line.word(-1))
        return Phrase(claims=outcome if seat is None else {"mover": seat, **outcome})
    if seat is not None and line.take("wins"):
        return Phrase(claims={"wins": seat})
    return Phrase(claims=_take_scores(line, seat)) if line.take("scores") else None


def take_number(line: Cursor, seat: int | None, previous: Phrase | None) -> Phrase | None:
    """A bare number. What it counts follows from the name or the phrase before it."""
    start = line.at
    sign = line.sign()
    points = line.take_points()
    if points is None:
        return None
    if seat is not None and sign:
        return Phrase(claims={"change": SeatPoints(seat, points if sign == "+" else -points)})
    if seat is None and previous:
        seat = previous.claims.get("wins", previous.claims.get("to_move"))
    if seat is not None:
        return Phrase(claims={"score": SeatPoints(seat, points)})
    if previous and not (previous.event or previous.claims):  # Round 2: 1150 / 500
        line.at = start
        return Phrase(claims=_take_scores(line, None))
    if previous or means(line.word(-1), "points"):
        return Phrase(claims={"points": points})
    line.at = start
    return None


def _take_scores(line: Cursor, seat: int | None) -> Claims:
    line.skip_punctuation()
    start = line.at
    while not (line.at_end() or line.at_remark()):
        line.at += 1
    text = line.since(start).rstrip("])")
    if seat is not None and re.fullmatch(r"\d?[1-9],\d{3}", text):  # no table of 1 and 500
        text = text.replace(",", "")
    scores, _ = read_scores(text, line.lexicon.players)
    if len(scores) > 1 or len(line.lexicon.players) == 1:
        return {"table": scores}
    return {"total": scores[0]} if seat is None else {"scored": SeatPoints(seat, scores[0])}
