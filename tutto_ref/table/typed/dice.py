"""The dice of a typed move: `1 5`, `15`, `1-5`, `[1, 5]`, `1 and 5`, `three 4s` or `3x4`."""

import re

from tutto_ref.engine import Dice
from tutto_ref.faults import quoted
from tutto_ref.language.voice import say

from ..notation import NotationError, read_dice
from .tokens import Cursor
from .vocabulary import may_follow, means, number_in

_BETWEEN = (",", "-", "+", "&", "/", ".", "[", "]")
# A roll, and then a keep with its verb last: "1 2 3 4 6 6, 1 kept"
_THEN_MORE_DICE = re.compile(r"(?P<first>\d[\d ]*), [\d ]+(?P<verb>\w+)\b(?!:? *\d)")
_POINTS = re.compile(r"(?:\d{1,3}[,.']\d\d|\d+)0(?!\d)")  # where no face ends in 0


def take_dice(line: Cursor) -> Dice:
    """The faces that stand here, which may be none. Raises `NotationError`."""
    start = line.at
    count = _count_at(line) if means(line.word(1), "dice") and line.word(2) == ":" else None  # 3 dice: 1 2 5
    if count:
        line.at += 3
    dice = read_dice(line.lexicon.rules, " ".join(_take_all_faces(line)))
    if count and count != len(dice):
        raise NotationError(say("unread.miscounted", len(dice), text=quoted(line.since(start)), stated=count))
    return dice


def _take_all_faces(line: Cursor) -> list[str]:
    more = _THEN_MORE_DICE.match(line.text, line.offset(line.at))
    ends_at_comma = more and may_follow(more["verb"], "keep") and " " in more["first"]
    faces: list[str] = []
    end = line.at
    while not (ends_at_comma and line.word() == ","):
        if found := _take_counted_faces(line) or _take_digits(line, is_first=not faces):
            faces += found
            end = line.at
        elif line.word() in _BETWEEN or (means(line.word(), "and", "filler", "several") and not line.verb()):
            line.at += 1
        else:
            break
    line.at = end
    if line.word() == "]":
        line.at += 1
    return faces


def _take_counted_faces(line: Cursor) -> list[str]:
    """Raises `NotationError` for "5 dice" and French "les 5" (the 5s)."""
    count = _count_at(line)
    following = line.word(1)
    counts_dice = count and means(following, "dice") and following.lower() != "de"  # French "of", not "dé"
    if counts_dice or (following.isdecimal() and means(line.word(), "several")):
        raise NotationError(say("unread.each_die", text=quoted(line.next_text(2))))
    has_times = following.lower() in ("x", "×") or means(following, "times")
    face = line.word(2) if has_times else following
    if named := number_in(face, "faces"):
        face = str(named)
    elif not (face.isdecimal() and (has_times or line.word().isalpha())):
        return []
    if not count:
        return []
    line.at += 3 if has_times else 2
    if line.word() in ("'", "’"):
        line.at += 1
    line.take("plural")
    return [face] * count


def _take_digits(line: Cursor, *, is_first: bool) -> list[str]:
    ends_in_0 = line.lexicon.rules.faces < 10 and _POINTS.match(line.text, line.offset(line.at))
    is_points = not is_first and (ends_in_0 or means(line.word(1), "points"))
    if is_points or not line.word().isdecimal():
        return []
    line.at += 1
    return [line.word(-1)]


def _count_at(line: Cursor) -> int | None:
    word = line.word()
    return int(word) if word.isdecimal() and len(word) < 3 else number_in(word, "counts")
