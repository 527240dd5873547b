"""The dice of a typed move: `1 5`, `15`, `1-5`, `[1, 5]`, `1 and 5`, `three 4s` or `3x4`."""

import re

from tutto_ref.engine import Dice, Rules
from tutto_ref.faults import quoted
from tutto_ref.language.voice import say

from ..notation import NotationError, read_dice
from .tokens import Words
from .vocabulary import may_follow, means, number_in

_BETWEEN = (",", "-", "+", "&", "/", ".", "[", "]")
_THEN_MORE_DICE = re.compile(r"\d[\d ]*, [\d ]+(\w+)\b(?!:? *\d)")
_POINTS = re.compile(r"(?:\d{1,3}[,.']\d\d|\d+)0(?!\d)")  # where no face ends in 0


def take_dice(words: Words, rules: Rules) -> Dice:
    """Raises `NotationError`."""
    start, count = words.at, _count_at(words)
    if count and means(words.word(start + 1), "dice") and words.word(start + 2) == ":":  # 3 dice: 1 2 5
        words.at += 3
    else:
        count = None
    dice = read_dice(rules, " ".join(_take_all_faces(words, rules)))
    if count and count != len(dice):
        raise NotationError(say("unread.miscounted", len(dice), text=quoted(words.since(start)), stated=count))
    return dice


def _take_all_faces(words: Words, rules: Rules) -> list[str]:
    more = _THEN_MORE_DICE.match(words.text, words.start(words.at))  # Wurf 1 2 3 4 6 6, 1 behalten
    ends_at_comma = more and may_follow(more[1], "keep") and " " in more[0].partition(",")[0]
    faces, end = list[str](), words.at
    while not (ends_at_comma and words.word() == ","):
        if found := _take_faces(words, rules, is_first=not faces):
            faces += found
            end = words.at
        elif words.word() in _BETWEEN or (means(words.word(), "and", "filler", "several") and not words.verb()):
            words.at += 1
        else:
            break
    words.at = end + (words.word(end) == "]")
    return faces


def _take_faces(words: Words, rules: Rules, *, is_first: bool) -> list[str]:
    word, following, count = words.word(), words.word(words.at + 1), _count_at(words)
    is_counted = count and means(following, "dice") and following.lower() != "de"
    if is_counted or (following.isdecimal() and means(word, "several")):
        raise NotationError(say("unread.each_die", text=quoted(words.since(words.at, words.at + 2))))
    times = int(following.lower() in ("x", "×") or means(following, "times"))
    face = words.word(words.at + 1 + times)
    if count and (face := str(number_in(face, "faces") or face * bool(times or word.isalpha()))).isdecimal():
        words.at += 2 + times
        words.at += words.word() in ("'", "’")
        words.take("plural")
        return [face] * count
    is_points = means(following, "points") or (rules.faces < 10 and _POINTS.match(words.text, words.start(words.at)))
    if not word.isdecimal() or (is_points and not is_first):
        return []
    words.at += 1
    return [word]


def _count_at(words: Words) -> int | None:
    word = words.word()
    return int(word) if word.isdecimal() and len(word) < 3 else number_in(word, "counts")
