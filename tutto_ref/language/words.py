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
CONDITION = re.compile(r"<(\w+)\?([^<>|]*)(?:\|([^<>|]*))?>")  # the innermost


@lru_cache(256)
def text_file(*path: str, facts: Facts) -> Json:
    """A file of `spec/text/`, with each `<fact?if so|if not>` settled."""

    def settled(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: settled(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(settled, value))
        while CONDITION.search(value):
            value = CONDITION.sub(lambda found: found[2] if found[1] in facts else found[3] or "", value)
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
        return cls(language, facts_of(rules))

    @property
    def templates(self) -> Json:
        return text_file(f"{self.language}.yaml", facts=self.facts)

    def number(self, value: float, decimals: int = 0) -> str:
        marks = self.templates["numbers"]
        digits = f"{value:,}" if isinstance(value, int) and not decimals else f"{value:,.{decimals}f}"
        return digits.translate({ord(","): marks["thousands"], ord("."): marks["decimal"]})

    def listed(self, words: Iterable[object], last: str = "and") -> str:
        return listed(words, self.templates[last])

    def fill(self, template: str | dict[Any, str], value: Any = None, **others: Any) -> str:
        """A template is a sentence, or a sentence for each value, where `other` stands for all that are not named."""
        if isinstance(template, dict):
            template = template[value if value in template else "other"]
        return template.format_map({name: _Blank(self, each) for name, each in (others | {"value": value}).items()})


class _Blank(NamedTuple):
    words: Words
    value: Any

    def __format__(self, unit: str) -> str:
        if unit:
            return self.words.fill(self.words.templates["units"][unit], self.value)
        return self.words.number(self.value) if type(self.value) is int else str(self.value)
