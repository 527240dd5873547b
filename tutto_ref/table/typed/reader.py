"""The one reader of typed lines, for the prompt, files and examples. Each word is understood, or else named."""

import re
from collections.abc import Iterator

from tutto_ref.engine import Draw, Keep
from tutto_ref.explore.amounts import point_step
from tutto_ref.faults import Fault, FaultyFile, Place, quoted
from tutto_ref.language.voice import say, sentences

from ..entries import Correction
from ..notation import NotationError, read_event
from ..records import Warnings, located, without_comment
from .entries import take_entry, take_outcome, take_win
from .lexicon import Lexicon
from .moves import take_bare_card, take_move
from .phrases import Phrase
from .statements import take_heading, take_number, take_statement
from .tokens import Cursor
from .totals import take_total
from .unknown_words import why_not_understood
from .vocabulary import may_follow, means, plain, words_for

_AS_SAVED = re.compile(r"draw (?P<card>\S+)|(?:roll|keep) (?:\d+|\d\d?(?: \d\d?)*)|bank")
_DICE_AS_DIGITS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
# "2 roll", "2.", "a)", Word's bullet "o", and a ticked box
_LIST_NUMBER = re.compile(r"\d+(?:-\d+)?[.):]?\s*(?:[-–—]\s)?\s*(?=[^\W\d])|\d+(?:[.:]\s|\))|[a-zA-Z][.)]\s|o\t|[xX]\]")
_REPORT_REMARKS = ("first wrong step", "refused, rightly", "to be refused")  # so that a report's moves can be pasted


def read_line(lexicon: Lexicon, place: Place, warnings: Warnings, *, bare_cards: bool = True) -> Iterator[Phrase]:
    """The phrases of a line. Raises `FaultyFile` once it has given those before the fault's semicolon.

    `bare_cards` says whether the line may start with a card that has no verb. After a keep it may not, since "stop"
    is then ambiguous.
    """
    text = without_comment(place.text).text
    saved = _AS_SAVED.fullmatch(text)
    if saved and (not saved["card"] or saved["card"] in lexicon.rules.places):  # the quick way, for a long record
        with located(place):
            event = read_event(lexicon.rules, text)
        yield Phrase(event, text=text, place=place)
    else:
        yield from _phrases(Cursor(lexicon, place, text.translate(_DICE_AS_DIGITS)), warnings, bare_cards)


def _phrases(line: Cursor, warnings: Warnings, bare_cards: bool) -> Iterator[Phrase]:
    while line.word():
        for phrase in _take_part(line, warnings, bare_cards):
            if phrase.event or phrase.is_only_an_entry:
                bare_cards = not isinstance(phrase.event, Keep)
            yield phrase
        line.at += 1


def _take_part(line: Cursor, warnings: Warnings, bare_cards: bool) -> list[Phrase]:
    """Up to a semicolon. It is read whole or not at all, since "roll 1 2 three" is no roll of two dice."""
    line.skip_punctuation()
    _take_list_number(line)
    line.skip_punctuation()
    phrases: list[Phrase] = []
    follows_a_move = False
    while not line.at_end():
        if line.at_remark():
            phrases += (each._replace(follows_a_move=follows_a_move) for each in _take_remark(line, warnings))
        elif phrase := _take_located_phrase(line, phrases[-1] if phrases else None, bare_cards):
            phrases.append(phrase._replace(follows_a_move=follows_a_move))
            follows_a_move = follows_a_move or bool(phrase.event or phrase.entry)
        line.skip_punctuation()
    return phrases


def _take_located_phrase(line: Cursor, previous: Phrase | None, bare_cards: bool) -> Phrase | None:
    if previous and not line.verb() and line.take("and", "filler"):
        return None
    start = line.at
    with located(line.place_of(start)):
        phrase = take_heading(line) or _take_phrase(line, previous, bare_cards)
        if not phrase:
            line.at = start
            if line.take("and"):
                return None
            raise NotationError(why_not_understood(line))
    entry = phrase.entry if line.lexicon.has_entries else None
    return phrase._replace(entry=entry, text=phrase.text or line.since(start), place=line.place_of(start))


def _take_phrase(line: Cursor, previous: Phrase | None, bare_cards: bool) -> Phrase | None:
    start = line.at
    seat = line.take_player()
    _take_subject(line)
    if phrase := take_entry(line, seat) or take_outcome(line):
        return phrase if isinstance(phrase.entry, Correction) else _by(seat, phrase)
    if phrase := take_statement(line, seat) or take_win(line):  # "Ann wins" only states it
        return phrase
    if phrase := take_move(line):
        text = line.since(start)
        return _by(seat, phrase)._replace(text=text, refused=_take_refusal(line))
    if phrase := _take_bare_move(line, seat, previous, bare_cards) or take_number(line, seat, previous):
        return phrase
    if seat is None:
        return None
    is_heading = not previous or line.word(-1) == ":"
    return Phrase(claims={"to_move" if is_heading else "mover": seat})


def _by(seat: int | None, phrase: Phrase) -> Phrase:
    return phrase if seat is None else phrase._replace(claims={"mover": seat, **phrase.claims})


def _take_bare_move(line: Cursor, seat: int | None, previous: Phrase | None, bare_cards: bool) -> Phrase | None:
    if not line.lexicon.has_entries:
        return None
    may_be_a_total = seat is None and (not previous or isinstance(previous.event, Draw))
    if may_be_a_total and (total := take_total(line)):
        return total
    if bare_cards and not previous and (card := take_bare_card(line)):
        return _by(seat, Phrase(Draw(card)))
    return None


def _take_subject(line: Cursor) -> None:
    start = line.at
    while line.take("subject"):
        line.skip_punctuation()
    if line.at > start and not line.has_a_verb_ahead():
        line.at = start


def _take_refusal(line: Cursor) -> bool:
    start = line.at
    line.skip_punctuation()
    if line.take("refused"):
        return True
    remark = plain(line.word()) if line.at_remark() else ""
    line.at = start
    return any(plain(word) in remark for word in words_for("refused"))


def _take_remark(line: Cursor, warnings: Warnings) -> list[Phrase]:
    start = line.at
    remark = line.word().removeprefix("<-").removeprefix("←").strip()
    line.at += 1
    if remark in _REPORT_REMARKS or means(remark, "refused"):
        return []
    in_its_columns = re.sub("<-|←", "?", remark).rjust(len(line.text))  # remarks do not nest
    try:
        phrases = list(_phrases(Cursor(line.lexicon, line.place, in_its_columns), warnings, bare_cards=True))
        if not any(each.event or each.is_only_an_entry for each in phrases):
            return [each._replace(entry=None) for each in phrases]
    except FaultyFile:
        if remark.startswith("{"):
            raise
    message = sentences(say("unread.remark", text=quoted(line.since(start))), say("unread.comment"))
    warnings[Fault(line.place_of(start), message, warning=True)] = None
    return []


def _take_list_number(line: Cursor) -> None:
    """Passes "2." in a numbered list, but not the die of "5 kept" or the points of "450 bust"."""
    start = line.at
    mark = line.take_match(_LIST_NUMBER)
    if not re.fullmatch(r"[\d\s-]+", mark):
        return  # it can only be a list's mark
    verb = line.verb()
    is_dice = verb and may_follow(line.word(), verb) and line.at_pause(1)
    is_points = re.fullmatch(r"\d{1,18}0\s*", mark) and int(mark) % point_step(line.lexicon.rules) == 0
    if is_dice or (is_points and not line.has_a_verb_ahead()) or means(line.word(), "points", "and"):
        line.at = start
