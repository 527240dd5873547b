"""The whole suite for a ruleset. Cases are listed by id first and made on demand, so that one case is quick to run."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain

from tutto_ref.engine import Rules
from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import Ruleset, load_ruleset

from ..expected import level_of, worth
from ..questions import LEVELS, Score
from .generate.card_roles import CardRoles
from .generate.families import FAMILIES
from .generate.picker import fingerprint
from .generate.script import Astray, Forbidden, Recipe, Script, TooLong
from .key_cases import key_entries
from .sheets import SAMPLES, one_in, sheet_case
from .vectors import case_of, shipped_vectors
from .written import Case, PlannedCase, written_cases, written_format_case, written_scripts

_ALL_FAMILIES = (*FAMILIES, "sheet")


def made(entries: Iterable[PlannedCase], gaps: list[str] | None = None) -> Iterator[Case]:
    """What the generator fails to write is added to `gaps`, for the user to be told. Without them it is an error."""
    for entry in entries:
        try:
            if case := entry.make():
                yield case
        except Astray as error:
            if gaps is None:
                raise Astray(f"{entry.id}: {error}") from error
            gaps.append(f"{entry.id}: {error}")


def entries_for(ruleset: Ruleset) -> Iterator[PlannedCase]:
    """For `tutto` the generated cases are read from the shipped vectors.

    That is quicker, and it holds the reference engine itself to the results that were committed.
    """
    if shipped_vectors("roll")["rules_digest"] != ruleset.digest:
        return fresh_entries(ruleset)
    return chain(_shipped_entries(LEVELS[:2]), _written_entries(ruleset), _shipped_entries(LEVELS[2:]))


def fresh_entries(ruleset: Ruleset) -> Iterator[PlannedCase]:
    """Scoring first, since all else builds on it; then the written cases that hold under these rules; then the rest."""
    scoring, others = LEVELS[:2], [family for family in _ALL_FAMILIES if family not in LEVELS[:2]]
    yield from generated_entries(ruleset, scoring)
    yield from _written_entries(ruleset)
    yield from generated_entries(ruleset, others)
    if ruleset.digest != load_ruleset().digest:  # `make strength` holds that the scripts tell Tutto from its neighbours
        yield from key_entries(ruleset)


def _written_entries(ruleset: Ruleset) -> Iterator[PlannedCase]:
    cases = written_cases(ruleset)
    entries = [PlannedCase(case.id, partial(_same, case)) for case in cases]
    yield from entries
    yield from (_on_a_sheet(entry, f"sheet/{entry.id}", ruleset.rules) for entry in entries)


def _shipped_entries(levels: Iterable[str]) -> Iterator[PlannedCase]:
    vectors = (vector for level in levels for vector in shipped_vectors(level)["cases"])
    return (PlannedCase(each["id"], partial(case_of, each), each["level"]) for each in vectors if each["generated"])


def generated_entries(ruleset: Ruleset, families: Iterable[str] = _ALL_FAMILIES) -> Iterator[PlannedCase]:
    roles = CardRoles(ruleset.rules)
    for family in families:
        entries = list(_family_entries(roles, family, "gen"))
        yield from entries
        if family in FAMILIES and FAMILIES[family].applies(roles) and not any(made(entries, [])):
            yield _gap(f"gen/{family}", Astray("these rules should have such cases, and none was written"))


def _family_entries(
    roles: CardRoles, family: str, prefix: str, variant: Ruleset | None = None, sample: int = 1
) -> Iterator[PlannedCase]:
    """The family `sheet` is a sample of others."""
    try:
        for source in SAMPLES if family == "sheet" else [family]:
            for recipe in FAMILIES[source].recipes(roles):
                case_id = f"{prefix}/{'sheet/' * (family == 'sheet')}{source}/{recipe.id}"
                count = sample * (one_in(source, recipe.id) if family == "sheet" else 1)
                if count and fingerprint(case_id) % count == 0:
                    entry = PlannedCase(case_id, partial(_make, roles, case_id, recipe, variant))
                    yield _on_a_sheet(entry, case_id, roles.rules) if family == "sheet" else entry
    except Astray as error:  # in a dry run
        yield _gap(f"{prefix}/{family}", error)


def _on_a_sheet(entry: PlannedCase, case_id: str, rules: Rules) -> PlannedCase:
    def make() -> Case | None:
        case = entry.make()
        return case and sheet_case(case, case_id, case.variant.rules if case.variant else rules)

    return PlannedCase(case_id, make, "sheet")


def _gap(family: str, error: Astray) -> PlannedCase:
    """Stands for the cases that a family lacks."""

    def make() -> None:
        raise error

    return PlannedCase(f"{family}/*", make)


def format_entries() -> Iterator[PlannedCase]:
    """Every key and value of the format, for an adapter with `custom_rules`."""
    for script in written_scripts():
        if "rules" in script:
            yield (entry := PlannedCase(script["id"], cache(partial(written_format_case, script))))
            yield _on_a_sheet(entry, f"sheet/{entry.id}", load_ruleset().rules)
    for variant in shipped_yaml("conformance", "variants.yaml")["variants"]:
        ruleset = load_ruleset(variant.get("extends", "tutto")).patched(variant["rules"])
        roles = CardRoles(ruleset.rules)
        for family, sample in variant["families"].items():
            yield from _family_entries(roles, family, f"gen/format/{variant['id']}", ruleset, sample)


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
    except (Forbidden, TooLong):
        return None
    clauses = (*script.clauses, *clauses)
    if (refusal := script.first_refusal) and clauses[0] == "events":
        clauses = tuple(dict.fromkeys((refusal, *clauses)))
    return Case(case_id, title, script.replay.level, clauses, script.question, script.steps, True, variant)
