"""The normative clauses and the open points."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from tutto_ref.files import shipped_yaml

from .keys import LOOKS, KeyPath, key_of, value_at
from .loader import load_ruleset
from .ruleset import Ruleset


@dataclass(frozen=True)
class Clause:
    id: str
    section: str
    title: str
    basis: str
    statement: str  # with the numbers of `tutto` filled in
    keys: tuple[str, ...]
    entries: tuple[KeyPath, ...]  # the cards and combinations of `tutto` that it puts in words

    def holds_for(self, ruleset: Ruleset) -> bool:
        """False once an entry that it describes has been changed or removed."""
        return all(_rule_of(ruleset, entry) == _rule_of(load_ruleset(), entry) for entry in self.entries)


class Reading(NamedTuple):
    value: Any
    answer: str


@dataclass(frozen=True)
class OpenPoint:
    id: str
    question: str
    clause: str
    path: KeyPath
    readings: tuple[Reading, ...]  # that of `tutto` first


@cache
def clauses() -> dict[str, Clause]:
    return {
        each["id"]: Clause(
            each["id"],
            each["section"],
            each["title"],
            each["basis"],
            re.sub(r"\{([\w.]+)\}", lambda found: _figure(found[1]), each["statement"]),
            tuple(each.get("keys", ())),
            tuple(("cards", card) for card in each.get("cards", ()))
            + tuple(("scoring", label) for label in each.get("combinations", ())),
        )
        for each in shipped_yaml("spec", "clauses.yaml")["clauses"]
    }


def clause_defining(path: KeyPath) -> str:
    """The id of the first clause that defines a setting, or an entry of `cards` or `scoring`."""
    key = key_of(path)
    return next(clause.id for clause in clauses().values() if any(each.startswith(key) for each in clause.keys))


def clause_changed(ruleset: Ruleset, path: KeyPath) -> str:
    """The clause that a change to this part of a ruleset departs from."""
    if path[0] != "scoring":
        return clause_defining(path)
    entry = value_at(ruleset.data, path[:2])
    return clause_defining((*path[:2], "alike" if "alike" in entry else "dice")) if entry else "nothing-else-scores"


@cache
def open_points() -> tuple[OpenPoint, ...]:
    points = []
    for each in shipped_yaml("spec", "open_points.yaml")["open_points"]:
        path = tuple(each["key"].split("."))
        standard = Reading(value_at(load_ruleset().data, path), each["tutto"])
        others = (Reading(value_at(other["patch"], path), other["answer"]) for other in each["readings"])
        points.append(OpenPoint(each["id"], each["question"], each["clause"], path, (standard, *others)))
    return tuple(points)


def open_point_for(path: KeyPath, value: Any) -> OpenPoint | None:
    """The point of which this setting is a reading."""
    return next((each for each in open_points() if each.path == path and value in dict(each.readings)), None)


def _figure(key: str) -> str:
    value = value_at(load_ruleset().data, tuple(key.split(".")))
    return " ".join(map(str, value)) if isinstance(value, list) else f"{value:,}"


def _rule_of(ruleset: Ruleset, entry: KeyPath) -> dict[str, Any]:
    return {k: v for k, v in (value_at(ruleset.data, entry) or {}).items() if k not in (*LOOKS, "count")}
