"""One ruleset in one language: what every page of its rulebook needs."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from tutto_ref.engine import Card, Rules
from tutto_ref.faults import printable
from tutto_ref.files import shipped_yaml
from tutto_ref.language.sentences import rule_sentence
from tutto_ref.language.words import Words, text_file
from tutto_ref.rulesets import Json, Ruleset, in_language
from tutto_ref.rulesets.facts import Facts, facts_under
from tutto_ref.rulesets.keys import value_at


def contents() -> Json:
    found: Json = shipped_yaml("spec", "text", "rulebook", "contents.yaml")
    return found


def plain(text: str) -> str:
    """A user's text on one line, with no control characters."""
    return printable(text.replace("\n", " ").replace("\t", " "))


class Family(NamedTuple):
    """One card, or several that differ only in the points that they add and are named for."""

    name: str
    cards: list[Card]


@dataclass(frozen=True)
class Edition:
    ruleset: Ruleset
    language: str
    languages: tuple[str, ...]  # of the whole site; the first has the plain page names
    specification: str = ""  # the address of the folder that has the clauses and the open points, if the site has it

    @property
    def rules(self) -> Rules:
        return self.ruleset.rules

    @property
    def facts(self) -> Facts:
        return self.words.facts

    @property
    def cardless(self) -> bool:
        return "cards" not in self.facts

    @cached_property
    def words(self) -> Words:
        return Words.of(self.rules, self.language)

    def template(self, key: str, under: Card | None = None) -> Any:
        facts = facts_under(self.rules, under) if under else self.facts
        return value_at(text_file("rulebook", f"{self.language}.yaml", facts=facts), tuple(key.split(".")))

    def say(self, key: str, value: Any = None, **others: Any) -> str:
        return self.words.fill(self.template(key), value, **others).strip()

    def setting(self, key: str) -> str:
        return rule_sentence(self.ruleset, tuple(key.split(".")), self.language)

    def own(self, holder: Json, key: str = "name") -> str:
        """The name or the description of a ruleset or a card; empty if it has none."""
        return plain(in_language(holder.get(key, {}), self.language))

    @property
    def name(self) -> str:
        return self.own(self.ruleset.data)

    def labelled(self, name: str, text: str) -> str:
        return self.words.fill(self.words.templates["changes"]["card"], name=name, sentence=text)

    def title(self, kind: str) -> str:
        return self.labelled(self.name, self.say(f"links.{kind}"))

    def entry(self, card: Card) -> Json:
        found: Json = self.ruleset.data["cards"][card.id]
        return found

    def card_name(self, card: Card) -> str:
        return self.own(self.entry(card))

    def percent(self, chance: float) -> str:
        return self.say("percent", self.words.number(100 * chance, 0 if chance >= 0.1 else 1))

    @cached_property
    def deck(self) -> list[Card]:
        return [card for card in self.rules.cards if card.count]

    @cached_property
    def families(self) -> list[Family]:
        found: dict[object, Family] = {}
        for card in self.deck:
            name, entry = self.card_name(card), self.entry(card)
            stem = re.sub(rf"[ +]*(?<!\d){card.reward.add}$", "", name) if card.reward.add else name
            kind = replace(card, id="", count=0, reward=card.reward._replace(add=0))
            key = (stem, kind, self.own(entry, "description"), entry.get("picture")) if stem and stem != name else card
            found.setdefault(key, Family(stem, [])).cards.append(card)
        return [
            each if each.cards[1:] else each._replace(name=self.card_name(each.cards[0])) for each in found.values()
        ]

    def page(self, kind: str, language: str | None = None) -> str:
        """The name of its `rulebook`, `card`, `sheet`, `cutouts`, `play` or `search` page, or its `searchindex`."""
        language = language or self.language
        if language == self.languages[0]:
            return "index" if kind == "rulebook" else kind
        return language if kind == "rulebook" else f"{kind}-{language}"
