"""One ruleset in one language: what every page of its rulebook needs."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tutto_ref.engine import Card, Rules
from tutto_ref.faults import printable
from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import Json, Ruleset, Words, in_language
from tutto_ref.rulesets.keys import value_at
from tutto_ref.rulesets.sentences import text_file


def contents() -> Json:
    found: Json = shipped_yaml("spec", "text", "rulebook", "contents.yaml")
    return found


def plain(text: str) -> str:
    """A user's text on one line, with no control characters."""
    return printable(text.replace("\n", " ").replace("\t", " "))


@dataclass(frozen=True)
class Edition:
    ruleset: Ruleset
    language: str
    languages: tuple[str, ...]  # of the whole site; the first has the plain page names

    @property
    def rules(self) -> Rules:
        return self.ruleset.rules

    @property
    def cardless(self) -> bool:
        return self.words.cardless

    @cached_property
    def words(self) -> Words:
        return Words.of(self.rules, self.language)

    def template(self, key: str) -> Any:
        return value_at(text_file("rulebook", f"{self.language}.yaml", cardless=self.cardless), tuple(key.split(".")))

    def say(self, key: str, value: Any = None, **others: Any) -> str:
        return self.words.fill(self.template(key), value, **others)

    def setting(self, key: str) -> str:
        return self.words.rule(self.ruleset.data, tuple(key.split(".")))

    def own(self, holder: Json, key: str = "name") -> str:
        """The name or the description of a ruleset or a card; empty if it has none."""
        return plain(in_language(holder.get(key, {}), self.language))

    @property
    def name(self) -> str:
        return self.own(self.ruleset.data)

    def card_name(self, card: Card) -> str:
        return self.own(self.ruleset.data["cards"][card.id])

    def card_text(self, card: Card) -> str:
        remark = self.own(self.ruleset.data["cards"][card.id], "description")
        return " ".join([*self.words.card(self.ruleset, card.id), remark]).strip()

    def percent(self, chance: float) -> str:
        return self.say("percent", self.words.number(100 * chance, 0 if chance >= 0.1 else 1))

    @cached_property
    def deck(self) -> list[Card]:
        return [card for card in self.rules.cards if card.count]

    @cached_property
    def families(self) -> list[list[Card]]:
        """The deck, with cards together that differ only in the points that they add."""
        found: dict[Card, list[Card]] = {}
        for card in self.deck:
            found.setdefault(
                replace(card, id="", count=0, reward=card.reward._replace(add=bool(card.reward.add))), []
            ).append(card)
        return list(found.values())

    def page(self, kind: str, language: str | None = None) -> str:
        """The name of its `rulebook`, `card` or `play` page."""
        language = language or self.language
        if language == self.languages[0]:
            return "index" if kind == "rulebook" else kind
        return language if kind == "rulebook" else f"{kind}-{language}"
