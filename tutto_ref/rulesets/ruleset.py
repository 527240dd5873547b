"""A ruleset: what its files say, then with its defaults, and then as the engine's frozen values."""

import json
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any

from tutto_ref.engine.conditions import CLAUSE_BY_OUTCOME
from tutto_ref.engine.rules import BustPenalty, Card, Collect, Combination, Penalty, Reward, Rules, Scoring
from tutto_ref.faults import Fault, Place

from .keys import (
    INHERITED,
    LOOKS,
    ONLY_WHEN_USED,
    TEXT_KEYS,
    KeyPath,
    dotted,
    is_default,
    schema_at,
    settings,
)
from .shipped import Json, shipped_patch

FILE_KEYS = ("extends", "examples", "$schema")  # they belong to a file, and not to the ruleset that it gives


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """The engine's `rules`, with the names and the history that the engine has no use for."""

    source: str  # a shipped name or a path
    written: Json  # merged over its parents, before defaults
    parent: "Ruleset | None" = None  # of a list after `extends`, the nearest common ancestor
    examples: list[Json] = field(default_factory=list)
    places: dict[KeyPath, Place] = field(default_factory=dict)  # in its own file, if that is a user's
    extended: tuple["Ruleset", ...] = ()  # what that file names after `extends`
    warnings: tuple[Fault, ...] = ()

    def __repr__(self) -> str:
        return f"Ruleset(source={self.source!r})"

    @cached_property
    def data(self) -> Json:
        """What is written, with every default filled in. Shared: never change it."""
        cards = {name: _filled_card(json.dumps(card)) for name, card in self.written.get("cards", {}).items()}
        return dict(with_defaults(self.written | {"cards": {}}), cards=cards)

    @cached_property
    def wire_form(self) -> Json:
        """What other programs get: by `tutto export`, by `set_rules`, in the vectors and in the playable page."""
        return _as_sent(self.data, ())

    @cached_property
    def rules(self) -> Rules:
        """The engine's values. Their fields are named for the keys, so a plain key needs no line here."""
        data = self.data
        table = frozenset(each for entry in data["scoring"].values() for each in combinations_from(entry))
        return Rules(
            min_players=data["players"]["min"],
            max_players=data["players"]["max"],
            dice_count=data["dice"]["count"],
            faces=data["dice"]["faces"],
            scoring=_shared(table),
            cards=tuple(card_from(card_id, card) for card_id, card in data["cards"].items()),
            **data["turn"] | {"bust_penalty": BustPenalty(**data["turn"]["bust_penalty"])},
            **data["game"],
        )

    @property
    def name(self) -> str:
        """Its name, in English if it has one."""
        return in_language(self.data["name"])

    @property
    def summary(self) -> Json:
        """How a report names it."""
        return {"name": self.name, "source": self.source, "digest": self.digest}

    @property
    def card_names(self) -> dict[str, list[str]]:
        """The names of each card, in all its languages."""
        return {card: list(entry["name"].values()) for card, entry in self.data["cards"].items()}

    def card_name(self, card: str, language: str = "en") -> str:
        """What people call the card with this id."""
        return in_language(self.data["cards"][card]["name"], language)

    @cached_property
    def digest(self) -> str:
        """A hash of the meaning: names, labels and order do not count, and neither does a key at its default."""
        from hashlib import sha256  # slow to import, and most commands need no digest

        meaning: Json = {
            dotted(path): sorted(value) if path[-1] == "alike" else value
            for path, value in settings(self.data).items()
            if path[0] != "scoring" and not is_default(path, value)
        }
        meaning["scoring"] = [_as_hashed(each) for each in sorted(self.rules.scoring)]
        return "sha256:" + sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest()

    def patched(self, patch: Json) -> "Ruleset":
        """A child of this ruleset. The patch is not checked."""
        return Ruleset(self.source, merge(self.written, patch), self) if patch else self


@cache
def shipped_ruleset(name: str) -> Ruleset:
    """A ruleset or house rule of `spec/`, which needs no checks."""
    patch = shipped_patch(name)
    parent = shipped_ruleset(patch["extends"]) if "extends" in patch else None
    return Ruleset(name, written_over(parent, patch, name), parent, patch.get("examples", []))


def written_over(parent: Ruleset | None, patch: Json, default_name: str) -> Json:
    """A file's data, merged over its parent's rules. A name or a description is not inherited."""
    inherited = {key: value for key, value in parent.written.items() if key in INHERITED} if parent else {}
    merged: Json = merge(inherited, patch | dict.fromkeys(FILE_KEYS))
    return merged | {"name": merged.get("name") or default_name}


def in_language(texts: dict[str, str], language: str = "en") -> str:
    """The text in a language, or else in English, or else as first given."""
    regional = next((text for code, text in texts.items() if code.partition("-")[0] == language), None)
    return texts.get(language) or regional or texts.get("en") or next(iter(texts.values()), "")


def merge(target: Any, patch: Any) -> Any:
    """JSON Merge Patch (RFC 7396): groups are merged, None removes, and any other value replaces."""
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
    """The part of a ruleset at `path`, filled in: in the schema's order, and with each text under a language."""
    if path and (path[-1] in TEXT_KEYS or path[:-1] == ("terms",)):
        return {"en": value} if isinstance(value, str) else value
    if not isinstance(value, dict):
        return value
    properties = schema_at(path).get("properties")
    if properties is None:
        return {str(label): with_defaults(child, (*path, "*")) for label, child in value.items()}
    filled = {key: value.get(key, rule.get("default")) for key, rule in properties.items()}
    return {key: with_defaults(child, (*path, key)) for key, child in filled.items() if child is not None}


@lru_cache(1 << 10)
def _filled_card(text: str) -> Any:
    """A suite or a diagnosis makes hundreds of rulesets, and most of their cards are the same."""
    return with_defaults(json.loads(text), ("cards", "*"))


def _as_sent(group: Json, path: KeyPath) -> Json:
    """Without pictures and unused keys, so that a new implementation can skip what Tutto does not need."""
    sent = {}
    for key, value in group.items():
        below = (*path, key)
        rule = schema_at(below)
        is_unused = rule.get("$comment") == ONLY_WHEN_USED and value == with_defaults(rule["default"], below)
        if not is_unused and below[2:] != ("picture",):
            sent[key] = _as_sent(value, below) if isinstance(value, dict) else value
    return sent


def _as_hashed(combination: Combination) -> list[Any]:
    """Its dice and points, and then only the keys that are not at their defaults."""
    dice, alike, points, *_ = combination
    others = list(combination._asdict().items())[3:]
    return [dice, alike, points, *(each for each in others if not is_default(("scoring", "*", each[0]), each[1]))]


@lru_cache(256)
def _shared(scoring: Scoring) -> Scoring:
    """The first equal table that was seen. The engine's caches find that one by identity, without comparing."""
    return scoring


def combinations_from(entry: Json) -> list[Combination]:
    """The engine's values for one entry of `scoring`. Points by face become exact dice, a combination for each face."""
    fields: Json = {"points": 0} | with_defaults(entry, ("scoring", "*"))
    fields |= {key: tuple(sorted(entry.get(key, ()))) for key in ("dice", "alike")}
    by_face = fields.pop("points_by_face", None)
    if by_face is None:
        return [Combination(**fields)]
    size = entry["alike"][0]
    exact = ({"dice": (int(face),) * size, "alike": (), "points": points} for face, points in by_face.items())
    return [Combination(**fields | each) for each in exact]


def has_points(entry: Json) -> bool:
    """Whether its dice are kept, unlike those of an entry that wins or busts."""
    return entry.get("then") not in CLAUSE_BY_OUTCOME


def card_from(card_id: str, card: Json) -> Card:
    """The engine's value for one entry of `cards`, which has its defaults."""
    fields: Json = {key: value for key, value in card.items() if key not in LOOKS}
    fields |= {"collect": None, "reward": Reward(**card["reward"]), "penalty": Penalty(**card["penalty"])}
    if collect := card.get("collect"):
        dice = {"faces": tuple(collect["faces"]), "alike": tuple(sorted(collect["alike"]))}
        fields["collect"] = Collect(**collect | dice)
    return Card(id=card_id, **fields)
