"""The whole suite for a ruleset. Cases are listed by id first and made on demand, so that one case is quick to run."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from tutto_ref.rulesets import Ruleset, load_ruleset
from tutto_ref.rulesets.shipped import shipped_yaml

from ..expected import level_of, worth
from ..questions import LEVELS, Play, Score
from .generate.card_roles import CardRoles
from .generate.families import FAMILIES
from .generate.picker import fingerprint
from .generate.script import Impossible, Recipe, Script
from .vectors import case_of, shipped_vectors
from .written import Case, written_cases, written_format_case, written_scripts


class Entry(NamedTuple):
    id: str
    make: Callable[[], Case | None]  # None where the rules make the case impossible


def made(entries: Iterable[Entry]) -> Iterator[Case]:
    return (case for entry in entries if (case := entry.make()))


def entries_for(ruleset: Ruleset) -> Iterator[Entry]:
    """For `tutto` the generated cases are read from the shipped vectors.

    That is quicker, and it holds the reference engine itself to the results that were released.
    """
    if shipped_vectors("roll")["rules_digest"] != ruleset.digest:
        return fresh_entries(ruleset)
    return chain(_shipped_entries(LEVELS[:2]), _written_entries(ruleset), _shipped_entries(LEVELS[2:]))


def fresh_entries(ruleset: Ruleset) -> Iterator[Entry]:
    """Scoring first, since all else builds on it; then the written cases that hold under these rules; then the rest."""
    scoring, others = LEVELS[:2], [family for family in FAMILIES if family not in LEVELS[:2]]
    return chain(generated_entries(ruleset, scoring), _written_entries(ruleset), generated_entries(ruleset, others))


def _written_entries(ruleset: Ruleset) -> Iterator[Entry]:
    for case in written_cases(ruleset):
        yield Entry(case.id, partial(_same, case))


def _shipped_entries(levels: Iterable[str]) -> Iterator[Entry]:
    vectors = (vector for level in levels for vector in shipped_vectors(level)["cases"])
    return (Entry(vector["id"], partial(case_of, vector)) for vector in vectors if vector["generated"])


def generated_entries(
    ruleset: Ruleset, families: Iterable[str] = FAMILIES, prefix: str = "gen", variant: Ruleset | None = None
) -> Iterator[Entry]:
    roles = CardRoles(ruleset.rules)
    for family in families:
        for recipe in FAMILIES[family](roles):
            case_id = f"{prefix}/{family}/{recipe.id}"
            yield Entry(case_id, partial(_make, roles, case_id, recipe, variant))


def format_entries() -> Iterator[Entry]:
    """Every key and value of the format, for an adapter with `custom_rules`."""
    for script in written_scripts():
        if "rules" in script:
            yield Entry(script["id"], partial(written_format_case, script))
    for variant in shipped_yaml("conformance", "variants.yaml")["variants"]:
        ruleset = load_ruleset(variant.get("extends", "tutto")).patched(variant["rules"])
        for family, one_in in variant["families"].items():
            entries = generated_entries(ruleset, [family], f"gen/format/{variant['id']}", ruleset)
            yield from (entry for entry in entries if fingerprint(entry.id) % one_in == 0)


def _same(case: Case) -> Case:
    return case


def _make(roles: CardRoles, case_id: str, recipe: Recipe, variant: Ruleset | None) -> Case | None:
    title, clauses, start = recipe.title, tuple(recipe.clauses), recipe.start
    if isinstance(start, Score):
        return Case(
            case_id, title, level_of(roles.rules, start), clauses, start, [worth(roles.rules, start)], True, variant
        )
    assert recipe.write
    try:
        script = Script(roles, start, case_id)
        recipe.write(script)
    except Impossible:
        return None
    clauses = (*script.clauses, *clauses)
    if (refusal := script.first_refusal) and clauses[0] == "events":
        clauses = tuple(dict.fromkeys((refusal, *clauses)))
    question = Play(tuple(start), tuple(script.events))
    return Case(case_id, title, script.replay.level, clauses, question, script.steps, True, variant)
