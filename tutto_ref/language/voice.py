"""The sentences of `spec/text/table/`, in the `Words` of the table: its language, and its game's terms."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache
from typing import Any

from tutto_ref.faults import nearest, quoted
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.facts import Facts
from tutto_ref.rulesets.keys import value_at
from tutto_ref.rulesets.ruleset import Ruleset

from .words import Words, text_file

_WITH_CARDS = frozenset({"cards"})
_OF_THE_STANDARD_GAME = Words(facts=_WITH_CARDS)
_words = ContextVar("words", default=_OF_THE_STANDARD_GAME)
_FROM_THE_RULEBOOK = ("example", "percent")  # groups of sentences that the table shares with the book


def speaking(language: str) -> AbstractContextManager[None]:
    """Sets the language for a whole command, since messages come from deep in the reading of a line."""
    return using(replace(words(), language=language))


def speaking_of(ruleset: Ruleset) -> AbstractContextManager[None]:
    """Sets the game that is spoken of, and keeps the language. The other facts would take a search to find."""
    facts = frozenset() if unseen_card(ruleset.rules) else _WITH_CARDS
    return using(Words(words().language, facts, ruleset.data["terms"]))


@contextmanager
def using(chosen: Words) -> Iterator[None]:
    """Sets both the language and the game."""
    token = _words.set(chosen)
    try:
        yield
    finally:
        _words.reset(token)


def words() -> Words:
    """The table's words, for numbers, lists and terms."""
    return _words.get()


def template(key: str) -> Any:
    """What the text file has under a dotted key, such as `unread.twice`, with its blanks still open."""
    return _template(key, words().language, words().facts)


@lru_cache(1 << 10)
def _template(key: str, language: str, facts: Facts) -> Any:
    folder = "rulebook" if key.startswith(_FROM_THE_RULEBOOK) else "table"
    return value_at(text_file(folder, f"{language}.yaml", facts=facts), tuple(key.split(".")))


def say(key: str, value: Any = None, /, **others: Any) -> str:
    """The sentence under a dotted key, with its blanks filled in."""
    return words().fill(template(key), value, **others)


def sentences(*parts: str | None) -> str:
    """The parts that are not empty, joined into one text."""
    return " ".join(filter(None, parts))


def suggestion(word: str, known: Iterable[str], nearness: float = 0.6) -> str:
    """A sentence that asks whether the nearest known word was meant; empty if none is near."""
    near = nearest(word, known, nearness)
    return "" if near is None else say("unread.did_you_mean", quoted(near))
