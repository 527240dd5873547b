"""One language's sentences, from the templates in `spec/text/`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from tutto_ref.engine import Rules
from tutto_ref.faults import listed
from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets.facts import Facts, facts_of
from tutto_ref.rulesets.shipped import Json

LANGUAGES = ("en", "fr", "nl", "de")
_CONDITION = re.compile(r"<(?P<fact>\w+)\?(?P<if_so>[^<>|]*)\|?(?P<if_not>[^<>|]*)>")  # with no other inside it


@lru_cache(256)
def text_file(*path: str, facts: Facts) -> Json:
    """A file of `spec/text/`, with each `<fact?if so|if not>` settled."""

    def chosen(condition: re.Match[str]) -> str:
        return condition["if_so" if condition["fact"] in facts else "if_not"]

    def settled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: settled(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(settled, value))
        while _CONDITION.search(value):
            value = _CONDITION.sub(chosen, value)
        return value

    texts: Json = settled(shipped_yaml("spec", "text", *path))
    return texts


@dataclass(frozen=True)
class Words:
    """One language, for what can happen under some rules. All that it returns is plain text."""

    language: str = "en"
    facts: Facts = frozenset()

    @classmethod
    def of(cls, rules: Rules, language: str = "en") -> "Words":
        """The words for these rules, in which no sentence speaks of what cannot happen."""
        return cls(language, facts_of(rules))

    @property
    def templates(self) -> Json:
        """The sentences of the language's main file, with their blanks still open."""
        return text_file(f"{self.language}.yaml", facts=self.facts)

    def number(self, value: float, decimals: int = 0) -> str:
        """A number with the language's marks for thousands and decimals."""
        marks = self.templates["numbers"]
        digits = f"{value:,}" if isinstance(value, int) and not decimals else f"{value:,.{decimals}f}"
        return digits.translate({ord(","): marks["thousands"], ord("."): marks["decimal"]})

    def listed(self, words: Iterable[object], last: str = "and") -> str:
        """`a, b and c`, with the language's word for `last`, which is `and` or `or`."""
        return listed(words, self.templates[last])

    def fill(self, template: str | dict[Any, str], value: Any = None, **others: Any) -> str:
        """Fills in the blanks of a sentence. Of a template with one for each value, `other` is for those not named."""
        if isinstance(template, dict):
            template = template[value if value in template else "other"]
        values = others | {"value": value}
        return template.format_map({name: _Blank(self, each) for name, each in values.items()})


class _Blank(NamedTuple):
    """A value in a sentence, which may name a unit for it, as in `{value:points}`."""

    words: Words
    value: Any

    def __format__(self, unit: str) -> str:
        if unit:
            return self.words.fill(self.words.templates["units"][unit], self.value)
        return self.words.number(self.value) if type(self.value) is int else str(self.value)
