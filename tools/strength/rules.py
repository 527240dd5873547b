"""Mutants of the ruleset, in the reference adapter, against the cases that any implementation of `tutto` gets."""

import multiprocessing
from collections.abc import Collection, Sequence
from functools import cache

import tutto_ref.rulesets
from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.conformance.cases.generate.neighbours import Neighbour, neighbours
from tutto_ref.conformance.cases.suite import entries_for, made
from tutto_ref.conformance.cases.written import Case
from tutto_ref.engine import Draw, Rules
from tutto_ref.rulesets import Json, Ruleset, load_ruleset
from tutto_ref.rulesets.idle import why_idle

from .judges import Fate, fate_by_tests, passes_suite


class FixedRules(ReferenceAdapter):
    """An implementation of one ruleset, which is sent no other."""

    def answer(self, request: Json) -> Json:
        """As the reference adapter, but its hello does not ask for the rules."""
        return super().answer(request) | ({"custom_rules": False} if request["op"] == "hello" else {})


def rules_pass(rules: Rules, ruleset: Ruleset, cases: Sequence[Case]) -> bool:
    """Whether an implementation of these rules passes cases that were made for that ruleset."""
    return passes_suite(FixedRules(rules).answer_line, ruleset, cases)


@cache
def _mutants() -> dict[str, Neighbour]:
    return {each.name: each for each in neighbours(load_ruleset())}


@cache
def _cases(card: str | None) -> list[Case]:
    """All of them, or those that draw a card. The written ones come first, since they kill most mutants soonest."""
    if card:
        return [case for case in _cases(None) if Draw(card) in getattr(case.question, "events", ())]
    return sorted(made(entries_for(load_ruleset())), key=lambda case: case.generated)


def _fate_by_suite(name: str) -> Fate:
    path, mutant = _mutants()[name].path, _mutants()[name].ruleset
    cases = _cases(path[1] if path[0] == "cards" and path[2] != "count" else None)
    return Fate.SURVIVED if rules_pass(mutant.rules, load_ruleset(), cases) else Fate.KILLED


def _fate_by_tests(name: str) -> Fate:
    """Spoils the process that it runs in: the tests get the mutant for `tutto`."""
    mutant = _mutants()[name].ruleset
    usual = tutto_ref.rulesets.load_ruleset
    tutto_ref.rulesets.load_ruleset = lambda source="tutto": mutant if source == "tutto" else usual(source)
    return fate_by_tests()


def idle_mutants() -> dict[str, str]:
    """The mutants of keys that `tutto check` says have no effect, each with its reason."""
    found = ((name, why_idle(load_ruleset().data, mutant.path)) for name, mutant in _mutants().items())
    return {name: f"The key has no effect: {idle.reason}." for name, idle in found if idle}


def rule_fates(idle: Collection[str]) -> dict[str, Fate]:
    """The fate of every mutant of `tutto`. The engine's tests are spared the idle ones, which are many."""
    names = list(_mutants())
    _cases(None)
    with multiprocessing.get_context("fork").Pool() as pool:
        fates = dict(zip(names, pool.map(_fate_by_suite, names, chunksize=4), strict=True))
    left = [name for name, fate in fates.items() if fate == Fate.SURVIVED and name not in idle]
    with multiprocessing.get_context("fork").Pool(maxtasksperchild=1) as pool:
        return fates | dict(zip(left, pool.map(_fate_by_tests, left, chunksize=1), strict=True))
