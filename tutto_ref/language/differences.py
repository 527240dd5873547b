"""What a player who knows one ruleset must be told of another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.rulesets.cardless import as_told, unseen_card
from tutto_ref.rulesets.facts import facts_of, has_a_bearing
from tutto_ref.rulesets.keys import KeyPath, is_default, settings, value_at
from tutto_ref.rulesets.ruleset import Ruleset, has_points
from tutto_ref.rulesets.shipped import Json
from tutto_ref.rulesets.worths import plays_otherwise

from .sentences import card_sentences, combination_sentences, rule_sentence, told_together
from .words import TERMS, Words


def differences(ruleset: Ruleset, known: Ruleset, language: str = "en") -> list[str]:
    """A sentence for each way in which `ruleset` plays otherwise than `known`. They may hold users' names."""
    if unseen_card(ruleset.rules):
        ruleset, known = as_told(ruleset), as_told(known)
    comparison = _Comparison(ruleset, known, Words.of(ruleset, language))
    return [
        *_once_each(comparison.of_the_game()),
        *_once_each(comparison.of_scoring()),
        *comparison.of_the_deck(),
        *comparison.of_the_terms(),
    ]


class _Comparison(NamedTuple):
    new: Ruleset
    old: Ruleset
    words: Words

    def say(self, change: str, value: Any = None, **others: Any) -> str:
        return self.words.fill(self.words.templates["changes"][change], value, **others)

    def of_the_terms(self) -> Iterator[str]:
        before = replace(self.words, terms=self.old.data["terms"])
        for name in TERMS:
            word = self.words.term(name)
            if word != before.term(name):
                yield self.words.fill(self.words.templates["changes"]["called"][name], word)

    def of_the_game(self) -> Iterator[str]:
        for path, value in settings(self.new.data).items():
            was = value_at(self.old.data, path)
            if path[0] not in ("cards", "scoring") and value != was and has_a_bearing(self.new, path):
                yield self.of_a_setting(path, was)

    def of_a_setting(self, path: KeyPath, was: Any) -> str:
        """Its sentence, and what it was if the sentence has just one amount to compare that with."""
        sentence = rule_sentence(self.new, path, self.words.language)
        was_an_amount = type(was) is int and was > 0 and not is_default(path, was)
        has_two_numbers = path[-2] in ("players", "bust_penalty")
        is_taken_back = is_default(path, value_at(self.new.data, path))
        if was_an_amount and not has_two_numbers and not is_taken_back:
            return self.say("was", was, sentence=sentence)
        return sentence

    def plays_otherwise(self, entry: Json) -> bool:
        return plays_otherwise(self.new.rules, self.old.rules, entry)

    def of_scoring(self) -> Iterator[str]:
        """An entry that only gets another label, or that another beats, changes nothing."""
        table, before = self.new.data["scoring"], self.old.data["scoring"]
        outdated = [
            label for label, entry in before.items() if entry != table.get(label) and self.plays_otherwise(entry)
        ]
        for label, entry in table.items():
            was = before.get(label)
            # Where another has gone, an entry may be what keeps its dice at their old worth.
            if entry != was and (outdated or self.plays_otherwise(entry)) and "table" in self.words.facts:
                yield from combination_sentences(self.words, self.new.rules, entry, was)
        for label in outdated:
            now, was = table.get(label, {}), before[label]
            has_other_dice = any(now.get(key) != was.get(key) for key in ("dice", "alike", "nothing"))
            if has_other_dice or now.get("points_by_face") == {} or has_points(now) != has_points(was):
                for in_general in combination_sentences(self.words, self.old.rules, was)[:1]:
                    yield self.say("combination_removed", sentence=in_general)

    def of_the_deck(self) -> Iterator[str]:
        if "cards" not in self.words.facts:
            if "cards" in facts_of(self.old.rules):
                yield self.say("no_cards")
            return
        language = self.words.language
        deck, before = _deck(self.new), _deck(self.old)
        cards_by_change = defaultdict(list)
        for card, count in deck.items():
            name = self.new.card_name(card, language)
            if card not in before:
                text = " ".join(card_sentences(self.new, card, language).values())
                yield self.say("card_added", count, name=name, sentence=text)
                continue
            old_name = self.old.card_name(card, language)
            if name != old_name:
                yield self.say("card_renamed", old_name, name=name)
            for sentence in _once_each(self.of_a_card(card)):
                cards_by_change[sentence].append(name)
        for sentence, names in cards_by_change.items():
            yield self.say("card", name=self.words.listed(names), sentence=sentence)
        if removed := [self.old.card_name(card, language) for card in before if card not in deck]:
            yield self.say("cards_removed", self.words.listed(removed))

    def of_a_card(self, card: str) -> Iterator[str]:
        entry = self.new.data["cards"][card]
        for path, value in settings({"cards": {card: entry}}).items():
            was = value_at(self.old.data, path)
            if value == was or (was is None and is_default(path, value)):
                continue
            # With the last retry gone none can be used, and that is the change.
            takes_a_retry = path[-1] == "retries" and not value and has_a_bearing(self.old, path)
            if has_a_bearing(self.new, path) or takes_a_retry:
                is_new_penalty = path[2:] == ("penalty", "points") and not was
                told = (*path[:-1], "who") if is_new_penalty else path
                for each in told_together(self.new, told):
                    yield self.of_a_setting(each, was)
        if "collect" in self.old.data["cards"][card] and "collect" not in entry and entry["skip"] == "none":
            yield self.say("collect_removed")


def _deck(ruleset: Ruleset) -> dict[str, int]:
    return {card.id: card.count for card in cards_in_deck(ruleset.rules)}


def _once_each(sentences: Iterable[str]) -> list[str]:
    """Two keys of one rule give its sentence twice, and one of them may add what the value was."""
    distinct = dict.fromkeys(filter(None, sentences))
    return [each for each in distinct if not any(other != each and other.startswith(each) for other in distinct)]
