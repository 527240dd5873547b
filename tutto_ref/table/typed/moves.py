"""A draw, a roll, a keep or a bank as people type it: "rolls 1 5 2", "1 5 behalten", "takes the x2 card"."""

from tutto_ref.engine import Bank, Draw, Keep, Roll
from tutto_ref.language.voice import say

from ..notation import VERBS, NotationError
from ..records import LONGEST_NAME
from .dice import take_dice
from .lists import amount
from .phrases import Phrase, bank_phrase
from .tokens import PUNCTUATION, Cursor
from .totals import take_sum
from .vocabulary import may_follow, means, plain

_BEFORE_DICE = (":", "(", "=", "-", "–", "—", "->", "→")


def take_move(line: Cursor) -> Phrase | None:
    """A verb with its card, dice or points, in either order. Raises `NotationError`."""
    if means(line.word(), "points") and line.verb(1) == "bank":  # "points banked"
        line.at += 1
    verb = line.verb()
    if not verb:
        return _take_verb_last(line)
    line.at += 1
    if verb == "take":
        start = line.at
        verb = "draw" if _take_card(line, after_its_verb=False) else "keep"
        line.at = start
    move = _take_object(line, verb, after_its_verb=True)
    if may_follow(line.word(), verb) and line.at_pause(1):  # "card x2 drawn"
        line.at += 1
    return move


def take_bare_card(line: Cursor) -> str:
    """The id of a card that is named without a verb, alone or before how its turn went."""
    if not line.word().isalpha():
        return ""
    for length, text in line.possible_names().items():
        following = line.word(length)
        is_whole = line.at_pause(length) or following.isdecimal() or means(following, "bust", "made")
        if is_whole and text[-1].isalnum() and line.lexicon.cards.matching(text):
            line.at += length
            return line.lexicon.cards.read(text)
    return ""


def _take_verb_last(line: Cursor) -> Phrase | None:
    start = line.at
    ahead = [line.word(each) for each in range(1, LONGEST_NAME)]
    for verb in VERBS:
        if any(may_follow(word, verb) for word in ahead):
            move = _take_object(line, verb, after_its_verb=False)
            if line.at > start and may_follow(line.word(), verb):
                line.at += 1
                return move
            line.at = start
    return None


def _take_object(line: Cursor, verb: str, *, after_its_verb: bool) -> Phrase:
    if verb == "draw":
        move = Phrase(Draw(_take_card(line, after_its_verb=after_its_verb)))
    elif verb == "bank":
        skip_filler(line, ":", "+")
        terms = take_sum(line)
        move = bank_phrase(sum(map(amount, terms))) if terms else Phrase(Bank())
    else:
        move = _take_roll(line) if verb == "roll" else _take_keep(line)
    while _at_filler(line):
        has_dice = line.word(2 if line.word(1) == ":" else 1).isdecimal()
        if line.verb() and (has_dice or not after_its_verb):  # a filler such as "dice" may be the next verb
            break
        line.at += 1
    return move


def _take_roll(line: Cursor) -> Phrase:
    if line.word().isdecimal() and line.word(1) == ":" and line.word(2).isdecimal():  # Roll 2: 1 5
        line.at += 2
    skip_filler(line, *_BEFORE_DICE)
    return Phrase(Roll(take_dice(line)))


def _take_keep(line: Cursor) -> Phrase:
    skip_filler(line, *_BEFORE_DICE)
    if not line.take("all"):
        return Phrase(Keep(take_dice(line)))
    if means(line.word(), "several") and means(line.word(1), "dice"):  # French "all the dice"
        line.at += 1
    elif line.word().isdecimal() or means(line.word(), "several"):
        raise NotationError(say("unread.all_alone"))
    return Phrase(Keep(()), keeps_all=True)


def _take_card(line: Cursor, *, after_its_verb: bool) -> str:
    cards = line.lexicon.cards
    while not line.at_end():
        for length, text in line.possible_names().items():
            ends_in_punctuation = plain(text) == plain(line.next_text(length - 1))
            if not ends_in_punctuation and cards.matching(text):
                line.at += length
                return cards.read(text)
        if not (PUNCTUATION.fullmatch(line.word()) or means(line.word(), "filler", "draw")):
            break
        line.at += 1
    if line.at_end() or line.verb() or not after_its_verb:
        return ""
    length = 1
    while not (line.at_pause(length) or line.verb(length)):
        length += 1
    return cards.read(line.next_text(length))  # which raises, with a guess


def skip_filler(line: Cursor, *signs: str) -> None:
    """Moves past words such as "the" and "again", and past these signs."""
    while line.word() in signs or _at_filler(line):
        line.at += 1


def _at_filler(line: Cursor) -> bool:
    """A filler is none if it starts a draw, as "card x2" does, or is a player's name."""
    word = line.word()
    starts_a_draw = means(word, "draw") and not line.at_pause(1) and not line.verb(1)
    return means(word, "filler") and not starts_a_draw and plain(word) not in line.lexicon.seats
