"""One ruleset in one language: what every page of its rulebook needs."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.faults import printable
from tutto_ref.files import shipped_yaml
from tutto_ref.language.sentences import rule_sentence
from tutto_ref.language.words import Words, text_file
from tutto_ref.rulesets import Json, Ruleset, in_language
from tutto_ref.rulesets.cardless import as_told
from tutto_ref.rulesets.facts import Facts, facts_under
from tutto_ref.rulesets.keys import value_at

_SPACE_IN_A_NUMBER = re.compile(r"(?<=\d) (?=\d{3}\b)")  # as in the French 3 000, which no line may break


def contents() -> Json:
    """What the rulebook shows in every language, such as the rolls that it scores."""
    found: Json = shipped_yaml("spec", "text", "rulebook", "contents.yaml")
    return found


def on_one_line(text: str) -> str:
    """A user's text on one line, with no control characters."""
    return printable(text.replace("\n", " ").replace("\t", " "))


class CardFamily(NamedTuple):
    """One card, or several that differ only in the points that they add and are named for."""

    name: str
    cards: list[Card]

    @property
    def usual(self) -> Card:
        """The one that stands for them all in an example."""
        return self.cards[len(self.cards) // 2]


@dataclass(frozen=True)
class Edition:
    """A ruleset with the language to tell it in. Every page gets its words and names from one."""

    ruleset: Ruleset
    language: str
    languages: tuple[str, ...]  # of the whole site; the first has the plain page names
    specification: str = ""  # the address of the folder that has the clauses and the open points, if the site has it
    is_one_page: bool = False  # with no other file beside it, as in the editor

    @property
    def rules(self) -> Rules:
        """The ruleset as the engine plays it."""
        return self.ruleset.rules

    @property
    def facts(self) -> Facts:
        """What can happen under these rules, which decides what a sentence says."""
        return self.words.facts

    @property
    def cardless(self) -> bool:
        """Whether the game is told without cards, although the engine draws one."""
        return "cards" not in self.facts

    def as_told(self) -> "Edition":
        """The edition for pages that tell the rules, and do not play them."""
        return replace(self, ruleset=as_told(self.ruleset))

    @cached_property
    def words(self) -> Words:
        """The language's numbers, lists and general sentences."""
        return Words.of(self.ruleset, self.language)

    def template(self, key: str, under: Card | None = None) -> Any:
        """What `spec/text/rulebook/` has at this dotted key, fitted to the facts of the rules or of one card."""
        facts = facts_under(self.rules, under) if under else self.facts
        return value_at(text_file("rulebook", f"{self.language}.yaml", facts=facts), tuple(key.split(".")))

    def say(self, key: str, value: Any = None, **others: Any) -> str:
        """The sentence at this dotted key, with its blanks filled. `value` also chooses between its forms."""
        return self.words.fill(self.template(key), value, **others).strip()

    def say_each(self, key: str) -> list[str]:
        """The list of sentences at this dotted key, such as a paragraph's opening words and its rest."""
        return [self.words.fill(each) for each in self.template(key)]

    def setting(self, key: str) -> str:
        """The sentence that states a key of the ruleset, such as `game.target`."""
        return rule_sentence(self.ruleset, tuple(key.split(".")), self.language)

    def own(self, holder: Json, key: str = "name") -> str:
        """The name or the description of a ruleset or a card; empty if it has none."""
        text = on_one_line(in_language(holder.get(key, {}), self.language))
        return _SPACE_IN_A_NUMBER.sub("\N{NO-BREAK SPACE}", text)

    @property
    def name(self) -> str:
        """The ruleset's name in this language."""
        return self.own(self.ruleset.data)

    def labelled(self, name: str, text: str) -> str:
        """As "Name: text", with the language's own punctuation."""
        return self.words.fill(self.words.templates["changes"]["card"], name=name, sentence=text)

    def title(self, kind: str) -> str:
        """The title of one kind of page, with the ruleset's name."""
        return self.labelled(self.name, self.say(f"links.{kind}"))

    def entry(self, card: Card) -> Json:
        """What the ruleset's file says of a card, with the name and picture that the engine does not know."""
        found: Json = self.ruleset.data["cards"][card.id]
        return found

    def card_name(self, card: Card) -> str:
        """The card's name in this language."""
        return self.own(self.entry(card))

    def percent(self, chance: float) -> str:
        """A chance as a percentage, with a decimal only if it is small."""
        return self.say("percent", self.words.number(100 * chance, 0 if chance >= 0.1 else 1))

    @cached_property
    def deck(self) -> list[Card]:
        """The cards that have at least one copy."""
        return cards_in_deck(self.rules)

    @cached_property
    def families(self) -> list[CardFamily]:
        """The deck as the book explains it, with Bonus 200 to Bonus 600 as one entry."""
        by_likeness = defaultdict[object, list[Card]](list)
        for card in self.deck:
            by_likeness[self._family_likeness(card)].append(card)
        return [CardFamily(self._name_of_all(cards), cards) for cards in by_likeness.values()]

    def family_name(self, card: Card) -> str:
        """What the book calls the entry that explains this card."""
        return next(name for name, cards in self.families if card in cards)

    def name_without_points(self, card: Card) -> str:
        """Bonus for Bonus 200."""
        name = self.card_name(card)
        return re.sub(rf"[ +]*(?<!\d){card.reward.add}$", "", name) if card.reward.add else name

    def _family_likeness(self, card: Card) -> object:
        stem = self.name_without_points(card)
        if stem in ("", self.card_name(card)):
            return card
        entry = self.entry(card)
        behaviour = replace(card, id="", count=0, reward=card.reward._replace(add=0))
        return stem, behaviour, self.own(entry, "description"), entry.get("picture")

    def _name_of_all(self, cards: list[Card]) -> str:
        return self.name_without_points(cards[0]) if len(cards) > 1 else self.card_name(cards[0])

    def page(self, kind: str, language: str | None = None) -> str:
        """The name of one kind of its pages, such as `rulebook`, `leaflet` or `play`, or of its `searchindex`."""
        language = language or self.language
        if language == self.languages[0]:
            return "index" if kind == "rulebook" else kind
        return language if kind == "rulebook" else f"{kind}-{language}"
