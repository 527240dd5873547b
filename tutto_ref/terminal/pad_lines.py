"""A line for a real box, as a score keeper jots it: `Anna 450`, `450+300`, `Plus/Minus 1000`, `850 bust`."""

import re
from typing import NamedTuple

from tutto_ref.engine.legality import why_not_draw
from tutto_ref.table.match import Game
from tutto_ref.table.notation import VERBS
from tutto_ref.table.typed.totals import total_in
from tutto_ref.table.typed.vocabulary import means, plain, words_for

PAD_WORDS = ("bust", "made", "tutto", "shuffle", "correct")
_LONGEST = 200  # characters that are searched for a name or a card


class PadLine(NamedTuple):
    seat: int | None
    card: str | None
    rest: str


def pad_line(game: Game, line: str) -> PadLine | None:
    """The player and the card that it names, in front or behind, and what is left. None if it names neither."""
    if found := _with_a_card(game, line):
        return PadLine(None, *found)
    names = {name.casefold(): seat for seat, name in enumerate(game.names)}
    for name, rest in _parts(game, line):
        seat = names.get(name.casefold(), game.reader.seats.get(plain(name)))
        is_a_word = means(name, *VERBS) or (means(name, *PAD_WORDS) and seat != game.state.player)
        if seat is not None and rest and not is_a_word:
            if found := _with_a_card(game, rest):
                return PadLine(seat, *found)
            if total_of(game, rest) is not None or means(rest, "bust"):
                return PadLine(seat, None, rest)
    return None


def _parts(game: Game, line: str) -> list[tuple[str, str]]:
    """Each way to take something off its front, the longest first, or off its end if a total is left."""
    gaps = list(re.finditer(r"[,:;]? ", line[:_LONGEST]))
    fronts = [(line[: gap.start()], line[gap.end() :]) for gap in reversed(gaps)]
    return [(line, ""), *fronts, *((end, front) for front, end in fronts if total_of(game, front) is not None)]


def _with_a_card(game: Game, line: str) -> tuple[str, str] | None:
    """A number is a card only if one is called just that, and `2 x 450` is arithmetic."""
    cards = game.reader.cards
    for name, rest in _parts(game, line):
        is_a_term = not line.startswith(name) or name.endswith("+") or rest.startswith("+")
        is_a_number = total_of(game, name) is not None or plain(name).isdecimal()
        if rest and is_a_term and is_arithmetic(line):
            continue
        if (is_a_number or (rest and name[:1].isdecimal())) and not cards.is_exact(name):
            continue
        is_a_word = means(name, *VERBS, *PAD_WORDS) and (rest or why_not_draw(game.state.turn))
        if cards.matching(name) and not is_a_word and (not rest or _is_a_move(game, rest)):
            return cards.read(name), rest
    return None


def is_arithmetic(line: str) -> bool:
    times = "|".join(words_for("times"))
    return bool(re.search(rf"(?i)\d0 ?(?:\+|(?:[-−*x×/=]|{times}) ?\d)", line))


def _is_a_move(game: Game, text: str) -> bool:
    is_a_word = means(text.split()[0], *VERBS, *PAD_WORDS, "wins") or means(text, *PAD_WORDS)
    return is_a_word or text[0].isdecimal() or total_of(game, text) is not None


def total_of(game: Game, text: str) -> int | None:
    """One number or a sum, with any of the words that may stand around it."""
    found = re.fullmatch(r"([^\W\d]*)[ :=(+]*(\d[\d ,.'’+]*?)[ )]*([^\W\d]*)\.?", text[: _LONGEST + 1])
    if not found or len(text) > _LONGEST:
        return None
    before, numbers, after = found.groups()
    if (before and not means(before, "total")) or (after and not means(after, "points")):
        return None
    parts = [total_in(game.rules, part.strip()) for part in numbers.split("+")]
    return None if None in parts else sum(filter(None, parts))
