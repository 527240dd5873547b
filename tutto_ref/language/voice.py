"""The sentences of `spec/text/table/`, in the language that the table speaks."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from tutto_ref.faults import nearest, quoted
from tutto_ref.rulesets.keys import value_at

from .words import Words, text_file

_language = ContextVar("language", default="en")
_FROM_THE_RULEBOOK = ("example", "percent")  # groups of sentences that the table shares with the book


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Sets the language for a whole command, since messages come from deep in the reading of a line."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def words() -> Words:
    """The table's language, for numbers and lists."""
    return Words(_language.get())


def template(key: str) -> Any:
    """What the text file has under a dotted key, such as `unread.twice`, with its blanks still open."""
    return _template(key, _language.get())


@cache
def _template(key: str, language: str) -> Any:
    folder = "rulebook" if key.startswith(_FROM_THE_RULEBOOK) else "table"
    return value_at(text_file(folder, f"{language}.yaml", facts=frozenset()), tuple(key.split(".")))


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
