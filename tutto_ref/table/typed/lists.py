"""Lists of names and of scores, as people type them."""

import re
from collections.abc import Sequence
from functools import cache

from tutto_ref.faults import quoted
from tutto_ref.language.voice import say, sentences

from ..notation import NotationError
from .vocabulary import means, plain, words_for

AMOUNT = r"(?:[1-9]\d{0,2}(?:[,.'’ \xa0\u202f]\d{3}){1,5}|\d{1,18})(?!\d)"  # 1500, 1,500 or 1 500
_QUOTED = r"""(?:"[^"]+"|[“„«][^“”»]+[“”»]|[‘‚'][^‘’']+[‘’'])"""
_IS_A_NAME = "\0"  # put after a joining word that is a name here
LONGEST_LIST = 5000  # characters; enough for 100 players


def amount(text: str) -> int:
    """The value of a typed number, whatever marks its thousands."""
    return int(re.sub(r"[^\d-]", "", text))


@cache
def _joining_words() -> str:
    return rf"(?i:{'|'.join(words_for('and') + words_for('versus') + words_for('beside'))})\.?"


def unquoted(name: str) -> str:
    """A name without the quotes around it, if it has any."""
    return name[1:-1].strip() if re.fullmatch(_QUOTED, name) else name


def _refuse_if_long(text: str) -> None:
    if len(text) > LONGEST_LIST:
        raise NotationError(say("unread.long_list", LONGEST_LIST))


def read_names(text: str, *, is_format_1: bool = False) -> list[str]:
    """The players in a list. Spaces part names only where nothing else does. Raises `NotationError`."""
    _refuse_if_long(text)
    if not is_format_1:
        text = _with_names_marked(_bare(text))
    return [name.replace(_IS_A_NAME, "") for name in _names_and_quotes(text)]


def _with_names_marked(text: str) -> str:
    """A word such as Et, French for "and", joins only if it has a name on both sides."""

    def marked(word: re.Match[str]) -> str:
        if re.fullmatch(_QUOTED, word[0]):
            return word[0]
        before = text[: word.start()].rstrip(" ")
        after = text[word.end() :].lstrip(" ")
        follows_a_name = bool(before) and before[-1] not in ",;\t"
        is_lower_among_capitals = word[0].islower() and not text.islower()
        if not after or after[0] in ",;\t" or not before or not (follows_a_name or word[0].islower()):
            return word[0] + _IS_A_NAME
        # Dutch "then", English "versus" and German "and" are more often a name and initials.
        if word[0] in ("Dan", "V", "U") or (plain(word[0]) == "dan" and not is_lower_among_capitals):
            return word[0] + _IS_A_NAME
        if word[0].istitle() and not means(word[0], "versus"):
            raise NotationError(say("unread.name_or_and", text=quoted(word[0])))
        return word[0]

    return re.sub(rf"{_QUOTED}|(?<![^\s,;]){_joining_words()}(?![^\s,;])", marked, text)


def _names_and_quotes(text: str) -> list[str]:
    if not re.search(rf"(?<!\S){_QUOTED}(?![^\s,;/.])", text):
        return _names(text)
    names = []
    for at, piece in enumerate(re.split(rf"(?<![^\s,;/])({_QUOTED})(?![^\s,;/.])", text)):
        names += [unquoted(piece)] if at % 2 else _names(piece)  # every other piece is in quotes
    return names


def _bare(text: str) -> str:
    """Without brackets around it, or a full stop other than that of "Jr."."""
    text = re.sub(r"[^\S\t]+", " ", text)
    text = re.sub(r"^\[(.*)\]$", r"\1", text)
    return re.sub(r"(?<=\w{3})\.$|^\.$", "", text)


def _names(text: str) -> list[str]:
    text = _bare(text)
    word = rf"(?!Dan\b|En\b|V\b|U\b|Met\b){_joining_words()}"  # format 1 has no names marked
    # A slash or a sign inside one name of a list, as in "Ann, AC/DC", is part of that name.
    numbered = rf"(?<!\S)(?i:(?:{'|'.join(words_for('player'))}) ?)?\d\d?[.):](?= *[^\W\d])"
    plainly = rf"[,;\t]|{numbered}|(?<!\S)(?:{word}|[-–—&+/|·])(?!\S)"
    between = next((each for each in (plainly, r"[/&+|·]") if re.search(each, text)), " ")
    return [name.strip() for name in re.split(between, text) if name.strip()]


def unlikely_names(names: Sequence[str], text: str) -> list[str]:
    """Those read from the text that may rather be a remark, a score or a joining word, and are not in quotes."""
    has_capitals = any(name[0].isupper() for name in names)
    return [
        name
        for name in names
        if re.search(r"[():=<]|(?<!\w)\d{3}", name)
        or (has_capitals and any(word.islower() and word[0].isalpha() for word in name.split()))
        if not re.search(rf"""["'“„«‘‚] ?{re.escape(name)}""", text)
    ]


def read_scores(text: str, names: Sequence[str]) -> tuple[list[int], list[str]]:
    """The scores in seat order, and the names: those given, or else those beside the scores. Raises `NotationError`."""
    _refuse_if_long(text)
    text = re.sub(r"[^\S\t]", " ", text).replace("−", "-").strip(" \t.!()")
    numbers = re.sub(rf"(?<!\S)(?:{_joining_words()}|to|zu|à)(?!\S)", "/", text)
    numbers = re.sub(rf"(?i)\b(?:{'|'.join(words_for('points'))})\b", "", numbers)
    if re.search(r"[^\W\d]", numbers):
        return _named_scores(text, names)
    return _plain_scores(numbers.strip(), len(names)), list(names)


def _unclear(why: str, advice: str = "") -> NotationError:
    return NotationError(sentences(say(f"unread.{why}"), say("unread.how_to_score"), advice))


def _plain_scores(text: str, seats: int) -> list[int]:
    """ "500,300" is two scores, "1,500" is one unless two play, and "1 500" alone is refused as unclear."""
    between = r"[/;:|\t]|, |(?<=\d) ?[–—] ?|(?<=\d)(?:-| - )"
    if text.startswith("["):
        between += "|,"
    separated = re.search(between, text)
    if not separated and re.search(r"(?<![\d.,'])[1-9]\d? \d{3}\b", text):
        raise _unclear("space")
    parts = [part.strip() for part in re.split(between if separated else " +", text.strip("[] "))]
    as_typed = list(map(amount, parts)) if all(re.fullmatch(f"[+-]?{AMOUNT}", part) for part in parts) else []
    if len(parts) > 1 or not re.fullmatch(r"(?:0|[1-9]\d{0,17})(?:,(?:0|[1-9]\d{0,17}))+", parts[0]):
        if not as_typed:
            raise _unclear("scores")
        return as_typed
    split = list(map(int, parts[0].split(",")))
    marks_thousands = (seats == 1 and as_typed) or re.search(r"\b[1-9]\d?,\d{3}\b", text)
    if len(split) == seats or not marks_thousands:
        return split
    if not as_typed:
        raise _unclear("comma")
    return as_typed


def _named_scores(text: str, names: Sequence[str]) -> tuple[list[int], list[str]]:
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or r"[^\W\d][^\d:=,;/(]{0,40}?"
    unit = rf"(?: ?(?:{'|'.join(words_for('points'))})\b)?"
    entry = re.compile(rf"(?i)[\s,;/&|–—-]*(?:{_joining_words()} )?({known})\s*[:=(]?\s*(-?{AMOUNT}){unit}\)?")
    scores: dict[str, int] = {}
    at = 0
    spelt = {name.casefold(): name for name in names}
    while (found := entry.match(text, at)) and (name := spelt.get(found[1].casefold(), found[1])) not in scores:
        scores[name] = amount(found[2])
        at = found.end()
    if at < len(text) or set(names) - scores.keys():
        raise _unclear("scores", say("unread.by_name"))
    return [scores[name] for name in names or scores], list(names or scores)
