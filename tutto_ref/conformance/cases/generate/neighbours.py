"""Neighbours of a ruleset: the same rules with one number, flag or choice changed."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from tutto_ref.explore.amounts import smallest_step
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.keys import KeyPath, choices_of, dotted, format_keys, key_of, patch_for, schema_at, settings

_AMOUNT = 10**9  # a key that the schema allows to be so large holds points, and not a count


class Neighbour(NamedTuple):
    """A ruleset with another value at one path."""

    parent: Ruleset
    path: KeyPath
    value: Any

    @property
    def name(self) -> str:
        """The change as text, such as cards.x2.reward.multiply=3."""
        written = self.value if isinstance(self.value, str) else json.dumps(self.value, separators=(",", ":"))
        return f"{dotted(self.path)}={written}"

    @property
    def ruleset(self) -> Ruleset:
        """The parent with the change made."""
        return self.parent.patched(patch_for(self.path, self.value))


def neighbours(ruleset: Ruleset) -> Iterator[Neighbour]:
    """Each setting with each value next to its own, and the rules without each combination and each `collect`."""
    unit = smallest_step(ruleset.rules)
    data = ruleset.data
    for path, value in settings(data).items():
        for other in _other_values(path, value, unit):
            yield Neighbour(ruleset, path, other)
    for label in data["scoring"]:
        yield Neighbour(ruleset, ("scoring", label), None)
    for name, card in data["cards"].items():
        path = ("cards", name, "collect")
        collect = card.get("collect")
        if collect:
            yield Neighbour(ruleset, path, None)
        if collect and collect["faces"]:  # any face will do for the last
            yield Neighbour(ruleset, path, {"faces": collect["faces"][:-1], "alike": [*collect["alike"], 1]})


def _other_values(path: KeyPath, value: Any, unit: int) -> list[Any]:
    if isinstance(value, list):
        rule = schema_at((*path, 0))
        changed = ((index, near) for index, each in enumerate(value) for near in _near(each, rule, [1]))
        return [[*value[:index], near, *value[index + 1 :]] for index, near in changed]
    if choices := choices_of(format_keys()[key_of(path)]):
        return [choice for choice in choices if choice != value]
    rule = schema_at(path)
    # An amount also moves by the smallest score and by twice that, since a step of 1 may lie between two scores.
    return _near(value, rule, [1, unit, 2 * unit] if rule["maximum"] >= _AMOUNT else [1])


def _near(value: int, rule: Json, steps: list[int]) -> list[int]:
    near = {value + sign * step for step in steps for sign in (-1, 1)}
    return sorted(each for each in near if rule["minimum"] <= each <= rule["maximum"])
