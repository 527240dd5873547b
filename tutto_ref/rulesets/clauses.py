"""The normative clauses and the open points, read from `spec/`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from tutto_ref.engine.rules import Combination
from tutto_ref.faults import write_dice
from tutto_ref.files import shipped_yaml

from .keys import LOOKS, KeyPath, key_of, value_at
from .loader import load_ruleset
from .ruleset import Ruleset, combinations_from


@dataclass(frozen=True)
class Clause:
    """One rule of the specification. The head of `spec/clauses.yaml` explains the fields."""

    id: str
    section: str
    title: str  # like `plainly`, to be given to `Words.say`
    basis: str
    statement: str  # with the numbers of `tutto` filled in
    plainly: str  # without keys, and for any game
    keys: tuple[str, ...]
    entries: tuple[KeyPath, ...]  # the cards and combinations of `tutto` that it puts in words
    adds_a_rule: bool

    def holds_for(self, ruleset: Ruleset) -> bool:
        """False once an entry that it describes has been changed or removed."""
        return all(_rule_of(ruleset, entry) == _rule_of(load_ruleset(), entry) for entry in self.entries)


class Reading(NamedTuple):
    """One permitted answer to an open point: the value of its key, and the same in words."""

    value: Any
    answer: str


@dataclass(frozen=True)
class OpenPoint:
    """A question that the sources leave open, so that an implementation may take any of its readings."""

    id: str
    question: str
    clause: str
    path: KeyPath
    readings: tuple[Reading, ...]  # that of `tutto` first


@cache
def clauses() -> dict[str, Clause]:
    """Every clause by its id, in the order of the specification."""
    return {written["id"]: _clause(written) for written in shipped_yaml("spec", "clauses.yaml")["clauses"]}


def _clause(written: dict[str, Any]) -> Clause:
    cards = [("cards", card) for card in written.get("cards", ())]
    combinations = [("scoring", label) for label in written.get("combinations", ())]
    statement = _with_figures(written["statement"])
    return Clause(
        written["id"],
        written["section"],
        written["title"],
        written["basis"],
        statement,
        _with_figures(written.get("plainly", statement)),
        tuple(written.get("keys", ())),
        (*cards, *combinations),
        written.get("adds_a_rule", False),
    )


def clause_defining(path: KeyPath) -> str:
    """The id of the first clause that defines a setting, or an entry of `cards` or `scoring`."""
    key = key_of(path)
    return next(clause.id for clause in clauses().values() if any(each.startswith(key) for each in clause.keys))


def clause_changed(ruleset: Ruleset, path: KeyPath) -> str:
    """The clause that a change to this part of a ruleset departs from."""
    if path[0] != "scoring":
        return clause_defining(path)
    combination = value_at(ruleset.data, path[:2])
    if not combination:
        return "nothing-else-scores"
    conditions = condition_clauses(combinations_from(combination)[0])
    key = path[2] if path[2:] else next(iter(conditions), "")
    if key in conditions:
        return conditions[key]
    if "nothing" in conditions:
        return conditions["nothing"]
    return clause_defining((*path[:2], "alike" if "alike" in combination else "dice"))


def condition_clauses(combination: Combination) -> dict[str, str]:
    """For each key by which a combination has a condition or an outcome, the clause that says what that means."""
    found = {}
    if combination.then != "play":
        found["then"] = f"combination-{combination.then}"
    if combination.nothing:
        found["nothing"] = "combination-nothing"
    if combination.when != "any_roll":
        found["when"] = "combination-when"
    return found


@cache
def open_points() -> tuple[OpenPoint, ...]:
    """Every open point of the standard game."""
    points = []
    for each in shipped_yaml("spec", "open_points.yaml")["open_points"]:
        path = tuple(each["key"].split("."))
        standard = Reading(value_at(load_ruleset().data, path), each["tutto"])
        others = (Reading(value_at(other["patch"], path), other["answer"]) for other in each["readings"])
        points.append(OpenPoint(each["id"], each["question"], each["clause"], path, (standard, *others)))
    return tuple(points)


def _with_figures(text: str) -> str:
    return re.sub(r"\{(\w+\.[\w.]+)\}", lambda found: _figure(found[1]), text)


def _figure(key: str) -> str:
    value = value_at(load_ruleset().data, tuple(key.split(".")))
    return write_dice(value) if isinstance(value, list) else f"{value:,}"


def _rule_of(ruleset: Ruleset, entry: KeyPath) -> dict[str, Any]:
    written = value_at(ruleset.data, entry) or {}
    return {key: value for key, value in written.items() if key not in (*LOOKS, "count")}
