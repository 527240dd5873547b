"""The words of a typed game, from `spec/text/typed.yaml`, however they are spelt."""

from collections.abc import Iterator
from functools import cache, lru_cache
from unicodedata import normalize

from tutto_ref.files import shipped_yaml

_SIGNS = str.maketrans({"×": "x", "œ": "oe", "æ": "ae", "±": "plusminus"})
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_MAY_FOLLOW = "…"


@lru_cache(1 << 12)
def plain(text: str) -> str:
    """Its letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, normalize("NFKD", text.casefold().replace("+/-", "±").translate(_SIGNS))))


def spellings(text: str) -> set[str]:
    """Without a key for ü, some type u and some ue."""
    return {plain(text), plain(text.casefold().translate(_UMLAUTS))}


def words_for(kind: str) -> list[str]:
    return [word.lstrip(f"{_MAY_FOLLOW} ") for word in _entries(kind)]


def words_in(kind: str, language: str) -> list[str]:
    """The usual one first."""
    return [word.lstrip(f"{_MAY_FOLLOW} ") for word in shipped_yaml("spec", "text", "typed.yaml")[kind][language]]


@lru_cache(1 << 12)
def means(text: str, *kinds: str) -> bool:
    return any(plain(text) in _spelt(kind, "") for kind in kinds)


def is_a_word(text: str) -> bool:
    return means(text, *shipped_yaml("spec", "text", "typed.yaml"))


def number_in(word: str, kind: str) -> int | None:
    """Its place in a list that counts from 1."""
    return _numbers(kind).get(plain(word))


@cache
def _numbers(kind: str) -> dict[str, int]:
    lists = shipped_yaml("spec", "text", "typed.yaml")[kind].values()
    return {each: number for words in lists for number, word in enumerate(words, 1) for each in spellings(word)}


def may_follow(word: str, verb: str) -> bool:
    """Whether the verb may stand after its card or dice."""
    return plain(word) in _spelt(verb, _MAY_FOLLOW)


@cache
def _spelt(kind: str, mark: str) -> frozenset[str]:
    return frozenset(each for word in _entries(kind) if word.startswith(mark) for each in spellings(word))


def _entries(kind: str) -> Iterator[str]:
    for words in shipped_yaml("spec", "text", "typed.yaml")[kind].values():
        yield from words
