"""The words of a typed game, however they are spelt. Each "kind" is a key of `spec/text/typed.yaml`."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any
from unicodedata import normalize

from tutto_ref.files import shipped_yaml

PAD_WORDS = ("bust", "made", "tutto", "shuffle", "correct")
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


@lru_cache(1 << 12)
def means(text: str, *kinds: str) -> bool:
    """Whether the text is a word of one of these kinds, in any language and however it is spelt."""
    return any(plain(text) in _spelt(kind, "") for kind in kinds)


def is_a_word(text: str) -> bool:
    """Whether the vocabulary has it, of whatever kind."""
    return means(text, *_vocabulary())


def number_in(word: str, kind: str) -> int | None:
    """The number that a word such as "three" or "fours" stands for, among the "counts" or the "faces"."""
    return _numbers(kind).get(plain(word))


@cache
def _numbers(kind: str) -> dict[str, int]:
    lists = _vocabulary()[kind].values()
    return {each: number for words in lists for number, word in enumerate(words, 1) for each in spellings(word)}


def may_follow(word: str, verb: str) -> bool:
    """Whether it is a word for this verb that may stand after its card or dice, as in "1 5 behalten"."""
    return plain(word) in _spelt(verb, _MAY_FOLLOW)


@cache
def _spelt(kind: str, mark: str) -> frozenset[str]:
    return frozenset(each for word in _listed(kind) if word.startswith(mark) for each in spellings(word))


def _listed(kind: str) -> Iterator[str]:
    for words in _vocabulary()[kind].values():
        yield from words
