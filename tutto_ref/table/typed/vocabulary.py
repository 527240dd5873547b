"""The words of a typed game, however they are spelt. Each "kind" is a key of `spec/text/typed.yaml`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any
from unicodedata import normalize

from tutto_ref.files import shipped_yaml
from tutto_ref.language.voice import say, using, words
from tutto_ref.language.words import TERMS

PAD_WORDS = ("bust", "made", "tutto", "shuffle", "correct")
MOST_WORDS_IN_A_TERM = 6  # such as "there is nothing to keep"
_SIGNS = str.maketrans({"×": "x", "œ": "oe", "æ": "ae", "±": "plusminus"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_MAY_FOLLOW = "…"  # marks a verb that may stand after its card or dice


def _vocabulary() -> Any:
    return shipped_yaml("spec", "text", "typed.yaml")


@lru_cache(1 << 12)
def plain(text: str) -> str:
    """A text's letters and digits, in lower case and without accents: the form in which words are compared."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold().replace("+/-", "±").translate(_SIGNS))))


def spellings(text: str) -> set[str]:
    """The plain forms of a word. Without a key for ü, some type u and some ue."""
    return {plain(text), plain(text.casefold().translate(_UMLAUTS))}


def words_for(kind: str) -> list[str]:
    """The words of one kind, such as "roll" or "filler", in every language."""
    return [word.lstrip(f"{_MAY_FOLLOW} ") for word in _listed(kind)]


def words_in(kind: str, language: str) -> list[str]:
    """The words of one kind in one language, the usual one first."""
    return [word.lstrip(f"{_MAY_FOLLOW} ") for word in _vocabulary()[kind][language]]


def means(text: str, *kinds: str) -> bool:
    """Whether the text is a word of one of these kinds, in any language and however it is spelt."""
    return _is_listed(text, *kinds) or is_own_term(text, *kinds)


@lru_cache(1 << 12)
def _is_listed(text: str, *kinds: str) -> bool:
    return any(plain(text) in _spelt(kind, "") for kind in kinds)


def is_own_term(text: str, *kinds: str) -> bool:
    """Whether it is the word of the game in play for one of these kinds. A word that has a meaning keeps that."""
    for kind, by_language in words().terms.items():
        if kind in kinds and any(plain(text) in _as_typed(term) for term in by_language.values()):
            return True
    return False


@lru_cache(64)
def _as_typed(term: str) -> set[str]:
    parts = term.split()
    is_readable = 0 < len(parts) <= MOST_WORDS_IN_A_TERM and all(map(str.isalpha, parts))
    return spellings(term) if is_readable and not _is_listed(term, *_vocabulary()) else set()


def word_to_type(kind: str) -> str:
    """The word to suggest for a kind: the game's own if that is understood, or else the language's usual one."""
    if kind in TERMS and means(words().term(kind), kind):
        return words().term(kind)
    return words_in(kind, words().language)[0]


def say_what_to_type(key: str, value: object) -> str:
    """As `say`, but with the usual word for a bust if the game's own would not be read as one."""
    is_understood = means(words().term("bust"), "bust")
    with using(words() if is_understood else replace(words(), terms={})):
        return say(key, value)


def is_a_word(text: str) -> bool:
    """Whether the vocabulary has it, of whatever kind."""
    return means(text, *_vocabulary())


def number_in(word: str, kind: str) -> int | None:
    """The number that a word such as "three" or "fours" stands for, among the "counts" or the "faces"."""
    return _numbers(kind).get(plain(word))


@cache
def _numbers(kind: str) -> dict[str, int]:
    lists = _vocabulary()[kind].values()
    return {each: number for row in lists for number, word in enumerate(row, 1) for each in spellings(word)}


def may_follow(word: str, verb: str) -> bool:
    """Whether it is a word for this verb that may stand after its card or dice, as in "1 5 behalten"."""
    return plain(word) in _spelt(verb, _MAY_FOLLOW)


@cache
def _spelt(kind: str, mark: str) -> frozenset[str]:
    return frozenset(each for word in _listed(kind) if word.startswith(mark) for each in spellings(word))


def _listed(kind: str) -> Iterator[str]:
    for in_one_language in _vocabulary()[kind].values():
        yield from in_one_language
