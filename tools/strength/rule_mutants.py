"""Rule mutants: a ruleset with one number, flag or choice changed. A suite that misses one would miss that fault."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tutto_ref.conformance.cases.generate.card_roles import CardRoles
from tutto_ref.conformance.diagnose.readings import write_reading
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.keys import KeyPath, choices_of, dotted, format_keys, key_of, patch_for, schema_at, settings


class Mutant(NamedTuple):
    name: str  # such as cards.x2.reward.multiply=3
    path: KeyPath
    ruleset: Ruleset


def rule_mutants(ruleset: Ruleset) -> Iterator[Mutant]:
    unit, data = CardRoles(ruleset.rules).unit, ruleset.data
    changes = [(path, other) for path, value in settings(data).items() for other in _neighbours(path, value, unit)]
    changes += [(("scoring", label), None) for label in data["scoring"]]
    changes += [(("cards", name, "collect"), None) for name, card in data["cards"].items() if "collect" in card]
    for path, value in changes:
        yield Mutant(write_reading(path, value).replace(" ", ""), path, ruleset.patched(patch_for(path, value)))
    for name, card in data["cards"].items():
        if (collect := card.get("collect")) and collect["faces"]:  # any face will do for the last
            path, patch = ("cards", name, "collect"), {"faces": collect["faces"][:-1], "alike": [*collect["alike"], 1]}
            yield Mutant(f"{dotted(path)}.alike+=1", (*path, "alike"), ruleset.patched(patch_for(path, patch)))


def _neighbours(path: KeyPath, value: Any, unit: int) -> list[Any]:
    if isinstance(value, list):
        rule = schema_at((*path, 0))
        changed = ((index, near) for index, each in enumerate(value) for near in _near(each, rule, [1]))
        return [[*value[:index], near, *value[index + 1 :]] for index, near in changed]
    if choices := choices_of(format_keys()[key_of(path)]):
        return [choice for choice in choices if choice != value]
    rule = schema_at(path)
    # An amount also moves by the smallest score and by twice that, since a step of 1 may lie between two scores.
    return _near(value, rule, [1, unit, 2 * unit] if rule["maximum"] >= 10**9 else [1])


def _near(value: int, rule: Json, steps: list[int]) -> list[int]:
    near = {value + sign * step for step in steps for sign in (-1, 1)}
    return sorted(each for each in near if rule["minimum"] <= each <= rule["maximum"])
