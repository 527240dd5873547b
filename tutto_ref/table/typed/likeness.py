"""Whether a text that does not replay is a game with a mistake in it, or no game at all."""

import re

from tutto_ref.language.voice import suggestion

from ..notation import VERBS
from ..records import head_kind, says_something, without_comment
from .card_names import CardNames
from .unknown_words import NEAR_IN_ANY_LANGUAGE
from .vocabulary import is_a_word, means, words_for

_LINES_TO_LOOK_AT = 200  # enough to tell, and quick for any file
_CHARACTERS_TO_LOOK_AT = 500
_LEAST_SHARE = 1 / 3  # of those lines, since a game may have many remarks


def is_like_a_game(text: str, cards: CardNames) -> bool:
    """Whether enough of its lines look like moves, totals or lines about the table."""
    written = [line for line in text.split("\n") if says_something(line)]
    lines = [without_comment(line).text[:_CHARACTERS_TO_LOOK_AT] for line in written[:_LINES_TO_LOOK_AT]]
    if any(line.startswith("tutto-record") for line in lines):
        return True
    alike = [line for line in lines if _is_like_a_line(line, cards)]
    return bool(alike) and len(alike) >= len(lines) * _LEAST_SHARE


def _is_like_a_line(line: str, cards: CardNames) -> bool:
    words = re.findall(r"[^\W\d_]+\d?\b", line)
    numbers = re.findall(r"\b\d+\b", line)
    if words and head_kind(words[0]) and not re.match(r"\W*\w+ [a-z]+ [a-z]", line):  # unlike "Start the oven"
        return True
    unknown = [word for word in words if not (is_a_word(word) or cards.matching(word))]
    has_dice = any(re.fullmatch("[1-6]+", number) for number in numbers)
    if any(means(word, *VERBS, "bust", "round") or cards.matching(word) for word in words):
        is_long = len(words) + len(numbers) > 4
        return len(unknown) <= (2 if is_long else 1)
    if len(unknown) == 1 and has_dice and line.lstrip().startswith(f"{unknown[0]} "):
        return bool(suggestion(unknown[0], [*words_for("roll"), *words_for("keep")], NEAR_IN_ANY_LANGUAGE))
    totals = [number for number in numbers if number.endswith(("00", "50")) or number == "0"]
    is_mostly_totals = bool(totals) and 2 * len(totals) >= len(numbers)  # unlike a date and an amount
    is_after_a_name = line.istitle() and bool(re.fullmatch(r"\w+:? [\d,. ]+", line))
    return is_mostly_totals and (not unknown or is_after_a_name)
