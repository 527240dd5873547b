"""A number that is typed by itself: a turn's total, or dice."""

import re

from tutto_ref.engine import Rules

from ..notation import NotationError, read_dice
from ..pad import point_step
from .lists import AMOUNT, amount

_ALWAYS_LIKELY = 5000  # points in a turn, however low the target is


def may_be_two(rules: Rules, amount_typed: str) -> bool:
    """As "50 300" may, where "1 500" is one number."""
    return bool(re.search(r"\s", amount_typed)) and amount(amount_typed) > 2 * rules.target


def total_in(rules: Rules, text: str) -> int | None:
    """None for what could be dice, and for a whole roll with a slip in it, such as 111527 or 123450."""
    if not re.fullmatch(AMOUNT, text) or may_be_two(rules, text):
        return None
    try:
        read_dice(rules, text)
    except NotationError:
        points, digits = amount(text), sum(map(str.isdigit, text))
        is_unlikely = points % point_step(rules) or points > max(10 * rules.target, _ALWAYS_LIKELY)
        return None if is_unlikely and digits >= rules.dice_count else points
    return None
