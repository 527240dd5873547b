"""Rules as sentences, from the templates in `spec/text/`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from tutto_ref.engine import Refusal, Rules, State, dice_left
from tutto_ref.faults import listed
from tutto_ref.files import shipped_yaml

from .cardless import unseen_card
from .checks.warnings import why_idle
from .dice_odds import still_missing
from .keys import KeyPath, is_default, key_of, settings, value_at
from .ruleset import Ruleset, merge
from .shipped import Json

LANGUAGES = ("en", "fr", "nl", "de")
# After what to do with the dice.
_TOLD_AT = {"skip": 1, "may_bank": 1, "on_bust": 2, "reward": 2, "penalty": 2, "secure": 3, "then": 4}


@cache
def text_file(*path: str, cardless: bool) -> Json:
    """A file of `spec/text/`. Its `without_cards` is a patch to the rest."""
    texts: Json = shipped_yaml("spec", "text", *path)
    return merge(texts, texts["without_cards"]) if cardless else texts


@dataclass(frozen=True)
class Words:
    """One language. All that it returns is plain text, and may hold users' names."""

    language: str = "en"
    cardless: bool = False

    @classmethod
    def of(cls, rules: Rules, language: str = "en") -> "Words":
        return cls(language, unseen_card(rules) is not None)

    @property
    def templates(self) -> Json:
        return text_file(f"{self.language}.yaml", cardless=self.cardless)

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
        named = {"value": value, **others}
        return template.format_map({key: self.number(v) if type(v) is int else v for key, v in named.items()})

    def setting(self, path: KeyPath, value: Any) -> str:
        """One key and its value. A card's sentence does not name the card."""
        value = " ".join(map(str, value)) if isinstance(value, list) else value
        return self.fill(self.templates["keys"][key_of(path)], value)

    def rule(self, data: Json, path: KeyPath) -> str:
        """As `setting`, but keys that make one rule all give its one sentence."""
        group, together = value_at(data, path[:-1]), self.templates["together"]
        if path[-2] == "collect" and group["alike"] and path[-1] != "order":
            return self._collecting(group["faces"], sorted(group["alike"], reverse=True))
        if path[-2] == "collect" and path[-1] == "alike":
            return self.setting((*path[:-1], "faces"), group["faces"])
        if path[-1] in ("opening", "opening_once") and group["opening"] and group["opening_once"]:
            return self.fill(together["opening_once"], group["opening"])
        if path[-2] == "bust_penalty" and group["points"] and group["in_a_row"] > 1:
            return self.fill(together["busts_in_a_row"], group["points"], busts=group["in_a_row"])
        if path[-2] == "bust_penalty":
            return self.setting((*path[:-1], "points"), group["points"])
        return self.setting(path, group[path[-1]])

    def _collecting(self, faces: list[int], groups: list[int]) -> str:
        together = self.templates["together"]
        wanted = [self.fill(together["group"], size) for size in groups]
        wanted += [self.fill(together["beside_groups"], " ".join(map(str, faces)))] * bool(faces)
        remarks = [together["groups_differ"]] * (len(groups) > 1) + [together["groups_share"]] * bool(faces)
        return " ".join([self.fill(self.templates["keys"]["cards.*.collect.alike"], self.listed(wanted)), *remarks])

    def combination(self, entry: Json) -> str:
        keys = self.templates["keys"]
        if "dice" in entry:
            dice = self.fill(keys["scoring.*.dice"], " ".join(map(str, entry["dice"])))
        else:
            forms, sizes = keys["scoring.*.alike"], entry["alike"]
            dice = self.fill(forms["several"], self.listed(sizes)) if sizes[1:] else self.fill(forms["one"], sizes[0])
        if "points" in entry:
            return self.fill(keys["scoring.*.points"], entry["points"], dice=dice)
        by_face = sorted((int(face), points) for face, points in entry["points_by_face"].items())
        worths = (self.fill(self.templates["face_points"], points, face=face) for face, points in by_face)
        return self.fill(keys["scoring.*.points_by_face"], self.listed(worths), dice=dice)

    def card(self, ruleset: Ruleset, card: str) -> list[str]:
        """What sets a card apart from a plain one, in the order in which it happens. Idle keys are left out."""
        entry, together = ruleset.data["cards"][card], self.templates["together"]
        instead: dict[KeyPath, str] = {}
        if entry["endless"]:
            instead["may_bank",] = together["endless_without_bank"]
        if entry["reward"]["add"]:
            instead["reward", "multiply"] = self.fill(together["multiply_after_add"], entry["reward"]["multiply"])
        own = sorted(settings({"cards": {card: entry}}).items(), key=lambda setting: _told_at(setting[0]))
        spoken = [
            instead.get(path[2:]) or self.rule(ruleset.data, path)
            for path, value in own
            if path[2] != "count" and _worth_saying(path, value) and not why_idle(ruleset.data, path)
        ]
        return list(dict.fromkeys(spoken)) or [self.templates["plain_card"]]

    def differences(self, ruleset: Ruleset, parent: Ruleset) -> list[str]:
        """What a player who knows `parent` must be told."""
        words, old = Words.of(ruleset.rules, self.language), settings(parent.data)
        table = [
            words._changed(ruleset.data, path, old[path])
            for path, value in settings(ruleset.data).items()
            if path[0] not in ("cards", "scoring") and value != old[path] and not why_idle(ruleset.data, path)
        ]
        # Two keys of one rule give its sentence twice, and one of them may add what the value was.
        table = [each for each in table if not any(other != each and other.startswith(each) for other in table)]
        scoring, cards = self._scoring_changes(ruleset.data, parent.data), self._deck_changes(ruleset, parent)
        return [*dict.fromkeys(filter(None, table)), *scoring, *cards]

    def _changed(self, data: Json, path: KeyPath, old: Any) -> str:
        sentence = self.rule(data, path)
        if type(old) is int and not is_default(path, old) and path[-2] != "bust_penalty":  # which has two numbers
            return self.fill(self.templates["changes"]["was"], old, sentence=sentence)
        return sentence

    def _scoring_changes(self, data: Json, parent: Json) -> Iterator[str]:
        for label, entry in data["scoring"].items():
            if entry != parent["scoring"].get(label):
                yield self.combination(entry)
        for label, entry in parent["scoring"].items():
            now = data["scoring"].get(label, {})
            if any(now.get(key) != entry.get(key) for key in ("dice", "alike")):
                yield self.fill(self.templates["changes"]["combination_removed"], sentence=self.combination(entry))

    def _deck_changes(self, ruleset: Ruleset, parent: Ruleset) -> Iterable[str]:
        if unseen_card(ruleset.rules):
            return [] if unseen_card(parent.rules) else [self.templates["changes"]["no_cards"]]
        return self._card_changes(ruleset, parent)

    def _card_changes(self, ruleset: Ruleset, parent: Ruleset) -> Iterator[str]:
        changes, cards, before = self.templates["changes"], ruleset.data["cards"], parent.data["cards"]
        cards_by_change: dict[str, dict[str, str]] = {}
        for card in cards:
            name = ruleset.card_name(card, self.language)
            if card not in before:
                sentences = [self.setting(("cards", card, "count"), cards[card]["count"]), *self.card(ruleset, card)]
                yield self.fill(changes["card_added"], name=name, sentence=" ".join(sentences))
                continue
            if name != (old_name := parent.card_name(card, self.language)):
                yield self.fill(changes["card_renamed"], old_name, name=name)
            for path, value in settings({"cards": {card: cards[card]}}).items():
                old = value_at(parent.data, path)
                if value != old and not (old is None and is_default(path, value)) and not why_idle(ruleset.data, path):
                    cards_by_change.setdefault(self._changed(ruleset.data, path, old), {})[card] = name
            if "collect" in before[card] and "collect" not in cards[card]:
                cards_by_change.setdefault(changes["collect_removed"], {})[card] = name
        for sentence, names in cards_by_change.items():
            yield self.fill(changes["card"], name=self.listed(names.values()), sentence=sentence)
        if removed := [parent.card_name(card, self.language) for card in before if card not in cards]:
            yield self.fill(changes["cards_removed"], self.listed(removed))


def _told_at(path: KeyPath) -> int:
    return _TOLD_AT.get(path[-1], _TOLD_AT.get(path[2], 0))


def _worth_saying(path: KeyPath, value: Any) -> bool:
    """A default goes without saying, except where it settles a dispute about a multiplier or a penalty."""
    return not is_default(path, value) or path[2:] in (("reward", "of"), ("penalty", "who"), ("penalty", "when"))


def why_refused(rules: Rules, state: State, refusal: Refusal) -> str:
    """In English, ending with the clause."""
    turn, words = state.turn, Words.of(rules)
    card = turn.hand.card if turn.hand else None
    missing = still_missing(card.collect, turn.held, rules.faces) if card and card.collect else ()
    sentence = words.fill(
        words.templates["refusals"][refusal.reason],
        tuttos=card and card.tuttos,
        dice_left=dice_left(rules, state),
        faces=rules.faces,
        rolled=" ".join(map(str, turn.rolled)),
        held=" ".join(map(str, turn.held)) or "none",
        missing=" ".join(map(str, missing)),
        min_bank=rules.min_bank,
        opening=rules.opening,
        points=turn.points,
    )
    return f"{sentence} (Clause {refusal.clause}.)"
