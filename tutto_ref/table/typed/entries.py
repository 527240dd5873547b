"""The parts of a typed line that belong to a score pad. Each `take_…` moves past what it recognises, or else stays."""

import re
from collections.abc import Callable, Sequence

from tutto_ref.engine import Rules
from tutto_ref.language import voice

from ..claims import Claims
from ..entries import Busted, Correction, Entry, Made
from ..notation import NotationError
from .card_names import CardNames
from .tokens import ARROWS, ENDS_A_MOVE, Words
from .totals import may_be_two, total_in
from .vocabulary import means, words_in


def take_total(words: Words, rules: Rules) -> int | None:
    """With a sign, or in brackets, a number speaks of the move before it."""
    start = words.at
    if not (words.sign() or (start and words.word(start - 1) in "(=")) and words.take_points() is not None:
        end = words.at - means(words.word(words.at - 1), "points")
        if (total := total_in(rules, words.since(start, end))) is not None:
            return total + take_addends(words)
        words.at = start
    return None


def take_addends(words: Words) -> int:
    more = 0
    while words.word() == "+" and words.word(words.at + 1).isdecimal():
        words.at += 1
        more += words.take_points() or 0
    return more


def take_outcome(words: Words) -> tuple[Claims, Entry] | None:
    """As a statement about the last move, and as an entry."""
    for kind in ("bust", "tutto"):
        if words.word(words.at + 2).lower() != "record" and words.take(kind):
            points = take_points_beside(words)
            entry = Busted(points) if kind == "bust" else Made(points, one_tutto=True)
            return {kind: True} | ({} if points is None else {"points": points}), entry
    return None


def take_points_beside(words: Words) -> int | None:
    start = words.at
    while words.word() in ("(", ":", "=", "-", "−"):
        words.at += 1
    if (points := words.take_points()) is None:
        words.at = start
    return points


def take_bare_card(words: Words, cards: CardNames) -> str:
    for end, text in words.spans() if words.word().isalpha() else ():
        is_whole = words.ends_a_phrase(end) or words.word(end).isdecimal() or means(words.word(end), "bust", "made")
        if is_whole and text[-1].isalnum() and cards.matching(text):
            words.at = end
            return cards.read(text)
    return ""


def take_correction(words: Words, rules: Rules, players: Sequence[str], named: Callable[[], int | None]) -> Correction:
    """After its verb. `named` finds a player as moves do. Raises `NotationError`."""
    words.skip_punctuation()
    seat = _take_seat(words, players)
    seat = named() if seat is None else seat
    words.take("to")
    words.skip_punctuation()
    start, sign, score = words.at, words.sign(), words.take_points()
    is_one_score = score is not None and sign != "+" and not may_be_two(rules, words.since(start))
    is_whole = words.skip_punctuation() in ("", *ENDS_A_MOVE) or words.word().startswith(ARROWS)
    if seat is None or score is None or not (seat in range(len(players)) and is_one_score and is_whole):
        by_seat = f"{words_in('seat', voice.words().language)[0]} 1"  # a # would start a comment
        raise NotationError(voice.say("unread.correction", player=by_seat if "#" in "".join(players) else players[0]))
    return Correction(seat, -score if sign else score)


def _take_seat(words: Words, players: Sequence[str]) -> int | None:
    """By its number, or by a whole name, also one that is a number, a sign or a word of the game."""
    if means(words.word(), "seat") and re.fullmatch(r"\d{1,3}", number := words.word(words.at + 1)):
        words.at += 2
        return int(number) - 1
    seats = {name.casefold(): seat for seat, name in enumerate(players)}
    for end, text in words.spans():
        if text.casefold() in seats:
            words.at = end
            return seats[text.casefold()]
    return None
