"""The whole suite for a ruleset. Cases are listed by id first and made on demand, so that one case is quick to run."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import chain

from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import Ruleset, load_ruleset

from ..questions import LEVELS
from .generate.families import FAMILIES
from .generate.script import Astray
from .key_cases import key_entries
from .scripted import ScriptedCases
from .sheets import on_a_sheet
from .vectors import case_of, shipped_rules_digest, shipped_vectors
from .written import Case, PlannedCase, written_cases, written_format_case, written_scripts

_SCORING = ("roll", "keep")  # the names of two levels, and of their families
_ALL_FAMILIES = (*FAMILIES, "sheet")


def made(entries: Iterable[PlannedCase], gaps: list[str] | None = None) -> Iterator[Case]:
    """The cases that exist. Any that the generator fails to write is added to `gaps`, or without them is an error."""
    for entry in entries:
        try:
            if case := entry.make():
                yield case
        except Astray as error:
            if gaps is None:
                raise Astray(f"{entry.id}: {error}") from error
            gaps.append(f"{entry.id}: {error}")


def entries_for(ruleset: Ruleset) -> Iterator[PlannedCase]:
    """The suite of a run. For `tutto` the generated cases are read from the shipped vectors.

    That is quicker, and it holds the reference engine itself to the results that were committed.
    """
    if shipped_rules_digest() != ruleset.digest:
        return fresh_entries(ruleset)
    others = [level for level in LEVELS if level not in _SCORING]
    return chain(_shipped_entries(_SCORING), _written_entries(ruleset), _shipped_entries(others))


def fresh_entries(ruleset: Ruleset) -> Iterator[PlannedCase]:
    """Scoring first, since all else builds on it; then the written cases that hold under these rules; then the rest."""
    scripted = ScriptedCases(ruleset, is_backed_up=True)
    yield from scripted.entries(_SCORING)
    yield from _written_entries(ruleset)
    yield from scripted.entries(family for family in _ALL_FAMILIES if family not in _SCORING)
    yield from scripted.backup()
    if ruleset.digest != load_ruleset().digest:  # `make strength` holds that the scripts tell Tutto from its neighbours
        yield from key_entries(ruleset)


def generated_entries(ruleset: Ruleset, families: Iterable[str] = _ALL_FAMILIES) -> Iterator[PlannedCase]:
    """Only the scripted cases, or some families of them."""
    return ScriptedCases(ruleset).entries(families)


def format_entries() -> Iterator[PlannedCase]:
    """Cases for every key and value of the format, for an adapter with `custom_rules`."""
    for script in written_scripts():
        if "rules" in script:
            entry = PlannedCase(script["id"], cache(partial(written_format_case, script)))
            yield entry
            yield on_a_sheet(entry, f"sheet/{entry.id}", load_ruleset().rules)
    for variant in shipped_yaml("conformance", "variants.yaml")["variants"]:
        ruleset = load_ruleset(variant.get("extends", "tutto")).patched(variant["rules"])
        scripted = ScriptedCases(ruleset, variant["id"])
        for family, one_in in variant["families"].items():
            yield from scripted.entries([family], one_in)


def _written_entries(ruleset: Ruleset) -> Iterator[PlannedCase]:
    entries = [PlannedCase(case.id, partial(_same, case)) for case in written_cases(ruleset)]
    yield from entries
    yield from (on_a_sheet(entry, f"sheet/{entry.id}", ruleset.rules) for entry in entries)


def _same(case: Case) -> Case:
    return case


def _shipped_entries(levels: Iterable[str]) -> Iterator[PlannedCase]:
    for level in levels:
        for vector in shipped_vectors(level):
            if vector["generated"]:
                yield PlannedCase(vector["id"], partial(case_of, vector), level)
