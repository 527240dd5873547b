"""A ruleset, from merged data to the engine's frozen values."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from tutto_ref.engine.rules import BustPenalty, Card, Collect, Combination, Penalty, Reward, Rules, Scoring
from tutto_ref.faults import Fault, Place

from .keys import LOOKS, ONLY_WHEN_USED, TEXT_KEYS, KeyPath, dotted, is_default, schema_at, settings
from .shipped import Json


@dataclass(frozen=True, eq=False)
class Ruleset:
    """The engine's `rules`, with the names and the history that the engine has no use for."""

    source: str  # a shipped name or a path
    written: Json = field(repr=False)  # merged over its parents, before defaults
    parent: "Ruleset | None" = field(default=None, repr=False)
    examples: list[Json] = field(default_factory=list, repr=False)
    places: dict[KeyPath, Place] = field(default_factory=dict, repr=False)  # in its own file
    extended: tuple["Ruleset", ...] = field(default=(), repr=False)  # what its own file names after `extends`
    warnings: tuple[Fault, ...] = field(default=(), repr=False)

    @cached_property
    def data(self) -> Json:
        """With every default filled in. Shared: never change it."""
        if not self.parent:
            return dict(with_defaults(self.written))
        # Fitting tries thousands of small patches, so a card that the patch left alone is not filled in again.
        theirs, filled = self.parent.written["cards"], self.parent.data["cards"]
        cards = {
            name: filled[name] if card is theirs.get(name) else with_defaults(card, ("cards", "*"))
            for name, card in self.written["cards"].items()
        }
        return dict(with_defaults(self.written | {"cards": {}}), cards=cards)

    @cached_property
    def wire_form(self) -> Json:
        """What other programs get: by `tutto export`, by `set_rules`, in the vectors and in the playable page."""
        no_pictures = {"cards": {card: {"picture": None} for card in self.data["cards"]}}
        return dict(without_unused_keys(merge(self.data, no_pictures)))

    @cached_property
    def rules(self) -> Rules:
        return rules_from(self.data)

    @property
    def name(self) -> str:
        return in_language(self.data["name"])

    @property
    def summary(self) -> Json:
        """How a report names it."""
        return {"name": self.name, "source": self.source, "digest": self.digest}

    @property
    def card_names(self) -> dict[str, list[str]]:
        return {card: list(entry["name"].values()) for card, entry in self.data["cards"].items()}

    def card_name(self, card: str, language: str = "en") -> str:
        return in_language(self.data["cards"][card]["name"], language)

    @cached_property
    def digest(self) -> str:
        """Of the meaning: names, labels and order do not count, and neither does a key at its default."""
        meaning: Json = {
            dotted(path): sorted(value) if path[-1] == "alike" else value
            for path, value in settings(self.data).items()
            if path[0] != "scoring" and not is_default(path, value)
        }
        meaning["scoring"] = sorted(self.rules.scoring)
        return "sha256:" + hashlib.sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest()

    def patched(self, patch: Json) -> "Ruleset":
        """A child of this ruleset. The patch is not checked."""
        return Ruleset(self.source, merge(self.written, patch), self) if patch else self


def in_language(texts: dict[str, str], language: str = "en") -> str:
    """The text in a language, or else in English, or else as first given."""
    regional = next((text for code, text in texts.items() if code.partition("-")[0] == language), None)
    return texts.get(language) or regional or texts.get("en") or next(iter(texts.values()), "")


def merge(target: Any, patch: Any) -> Any:
    """JSON Merge Patch (RFC 7396)."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge(merged.get(key), value)
    return merged


def with_defaults(value: Any, path: KeyPath = ()) -> Any:
    """In the schema's order, and with one JSON type for each key."""
    if path and path[-1] in TEXT_KEYS:
        return {"en": value} if isinstance(value, str) else value
    if not isinstance(value, dict):
        return value
    properties = schema_at(path).get("properties")
    if properties is None:
        return {str(label): with_defaults(child, (*path, "*")) for label, child in value.items()}
    filled = {key: value.get(key, rule.get("default")) for key, rule in properties.items()}
    return {key: with_defaults(child, (*path, key)) for key, child in filled.items() if child is not None}


def without_unused_keys(value: Any, path: KeyPath = ()) -> Any:
    """So that a new implementation can skip what Tutto does not need, and decline the rules that do."""
    if not isinstance(value, dict):
        return value
    named = "properties" in schema_at(path)
    kept = {}
    for key, child in value.items():
        rule = schema_at(below := (*path, key if named else "*"))
        if rule.get("$comment") != ONLY_WHEN_USED or child != with_defaults(rule["default"], below):
            kept[key] = without_unused_keys(child, below)
    return kept


def rules_from(data: Json) -> Rules:
    return Rules(
        min_players=data["players"]["min"],
        max_players=data["players"]["max"],
        dice_count=data["dice"]["count"],
        faces=data["dice"]["faces"],
        scoring=_shared(frozenset(each for entry in data["scoring"].values() for each in combinations_from(entry))),
        cards=tuple(card_from(card_id, card) for card_id, card in data["cards"].items()),
        **data["turn"] | {"bust_penalty": BustPenalty(**data["turn"]["bust_penalty"])},
        **data["game"],
    )


@lru_cache(256)
def _shared(scoring: Scoring) -> Scoring:
    """The first equal table that was seen. The engine's caches find that one by identity, without comparing."""
    return scoring


def combinations_from(entry: Json) -> list[Combination]:
    """One entry of `scoring`. Points by face become exact dice, a combination for each face."""
    if "points_by_face" in entry:
        size = entry["alike"][0]
        return [Combination((int(face),) * size, (), points) for face, points in entry["points_by_face"].items()]
    return [Combination(tuple(sorted(entry.get("dice", ()))), tuple(sorted(entry.get("alike", ()))), entry["points"])]


def card_from(card_id: str, card: Json) -> Card:
    collect = card.get("collect")
    values: Json = {key: value for key, value in card.items() if key not in LOOKS} | {
        "collect": collect and Collect(tuple(collect["faces"]), tuple(sorted(collect["alike"])), collect["order"]),
        "reward": Reward(**card["reward"]),
        "penalty": Penalty(**card["penalty"]),
    }
    return Card(id=card_id, **values)
