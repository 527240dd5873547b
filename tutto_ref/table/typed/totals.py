"""A turn's total, typed as a number or a sum, and how it is told from dice."""

import re

from tutto_ref.engine import Rules
from tutto_ref.explore.amounts import point_step
from tutto_ref.faults import Place

from ..entries import Total
from ..notation import NotationError, read_dice
from .lexicon import Lexicon
from .lists import AMOUNT, amount
from .phrases import Phrase
from .tokens import Cursor
from .vocabulary import means

LONGEST_TOTAL = 200  # characters; the pattern below is slow on many more
_TOTAL_ALONE = re.compile(r"(?P<before>[^\W\d]*)[ :=(+]*(?P<sum>\d[\d ,.'’+]*?)[ )]*(?P<after>[^\W\d]*)\.?")
_ALWAYS_LIKELY = 5000  # points in a turn, however low the target is


def take_sum(line: Cursor) -> list[str]:
    """The terms of "450 + 300" as they are typed, or a single number."""
    if not (first := line.take_amount()):
        return []
    terms = [first]
    while line.word() == "+" and line.word(1).isdecimal():
        line.at += 1
        terms.append(line.take_amount() or "0")
    return terms


def take_total(line: Cursor) -> Phrase | None:
    """One that may be a score pad's entry. With a sign, or in brackets, a number only speaks of the move before it."""
    if line.sign() or line.word(-1) in ("(", "="):
        return None
    start = line.at
    terms = take_sum(line)
    if not terms or not is_a_total(line.lexicon.rules, terms[0]):
        line.at = start
        return None
    total = sum(map(amount, terms))
    return Phrase(claims={"points": total}, entry=Total(total), has_a_unit=means(line.word(-1), "points"))


def total_alone(lexicon: Lexicon, text: str) -> int | None:
    """The points, if the text is a total and no more, as "(450)", "total: 450+300" and "450 pts" are."""
    found = _TOTAL_ALONE.fullmatch(text) if len(text) <= LONGEST_TOTAL else None
    if not found or (found["before"] and not means(found["before"], "total")):
        return None
    if found["after"] and not means(found["after"], "points"):
        return None
    line = Cursor(lexicon, Place(""), found["sum"])
    terms = take_sum(line)
    if line.word() or not all(is_a_total(lexicon.rules, term) for term in terms):
        return None
    return sum(map(amount, terms))


def is_a_total(rules: Rules, number: str) -> bool:
    """Whether a number cannot be dice, and is likely as points or too short for a mistyped roll such as 111527."""
    if not re.fullmatch(AMOUNT, number) or may_be_two(rules, number):
        return False
    try:
        read_dice(rules, number)
    except NotationError:
        points = amount(number)
        is_likely = points % point_step(rules) == 0 and points <= max(10 * rules.target, _ALWAYS_LIKELY)
        return is_likely or len(re.findall(r"\d", number)) < rules.dice_count
    return False


def may_be_two(rules: Rules, number: str) -> bool:
    """Whether its space may part two numbers, as in "50 300". In "1 500" it marks thousands."""
    return bool(re.search(r"\s", number)) and is_unlikely(rules, amount(number))


def is_unlikely(rules: Rules, points: int) -> bool:
    """Whether a score is far beyond the target."""
    return points > 2 * rules.target
