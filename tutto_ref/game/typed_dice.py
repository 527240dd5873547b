"""The dice of a typed move: `1 5`, `15`, `1-5`, `[1, 5]`, `1 and 5` or `three 4s`."""

import re

from tutto_ref.engine import Dice, Rules

from .notation import read_dice
from .vocabulary import count_in, may_follow, means
from .words import Words

_BETWEEN = (",", "-", "+", "&", "/", ".", "[", "]")
_THEN_MORE_DICE = re.compile(r"\d[\d ]*, [\d ]+(\w+)\b(?!:? *\d)")


def take_dice(words: Words, rules: Rules) -> Dice:
    """Raises `NotationError`."""
    more = _THEN_MORE_DICE.match(words.text, words.start(words.at))  # Wurf 1 2 3 4 6 6, 1 behalten
    ends_at_comma = more and may_follow(more[1], "keep") and " " in more[0].partition(",")[0]
    faces, end = list[str](), words.at
    while not (ends_at_comma and words.word() == ","):
        if found := _take_faces(words, rules, is_first=not faces):
            faces += found
            end = words.at
        elif words.word() in _BETWEEN or (means(words.word(), "and", "filler") and not words.verb()):
            words.at += 1
        else:
            break
    words.at = end + (words.word(end) == "]")
    return read_dice(rules, " ".join(faces))


def _take_faces(words: Words, rules: Rules, *, is_first: bool) -> list[str]:
    word, following = words.word(), words.word(words.at + 1)
    if following.isdecimal() and (count := count_in(word)):
        words.at += 2
        words.at += words.word() in ("'", "’")
        words.take("plural")
        return [following] * count
    is_points = means(following, "points") or (word[1:].endswith("0") and rules.faces < 10)
    if not word.isdecimal() or (is_points and not is_first):
        return []
    words.at += 1
    return [word]
