"""Many failures to few findings: one for each cause, with its shortest case first.

A cause is found as in spectrum-based fault localisation: it is the fact that the most failing cases share up to their
first wrong step, and that the fewest passing cases have.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from tutto_ref.spec import Json, Ruleset, clauses

from .facts import Fact, facts_by_step
from .questions import Score, length
from .runner import Result

_AIMED_AT = 1.5  # how much likelier a cause is when the shortest failing case was made to test it
_MOST_CAUSES = 30  # looked for; an implementation with more is better read case by case


@dataclass(frozen=True)
class Departure:
    """A change to the rules that the implementation follows, with the failing cases that it accounts for."""

    patch: Json
    clause: str
    sentences: tuple[str, ...]
    house_rule: str | None  # the example file that says the same
    open_point: str | None  # where it is a reading that the run did not allow
    cases: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Finding:
    clause: str | None  # None where the adapter broke
    results: Sequence[Result]
    departure: Departure | None = None


def find_causes(results: Sequence[Result], ruleset: Ruleset, departures: Iterable[Departure]) -> list[Finding]:
    failing = sorted((result for result in results if result.failed), key=_simplest_first)
    findings = []
    for departure in _one_for_each_clause(departures):
        if own := [result for result in failing if result.case.id in departure.cases]:
            findings.append(Finding(departure.clause, _in_order(own, departure.clause), departure))
            failing = [result for result in failing if result.case.id not in departure.cases]
    broken = defaultdict(list)
    for result in failing:
        if trouble := result.trouble:
            broken[trouble.cause, re.sub(r"\d+|, not .*|:.*", "", trouble.message)].append(result)
    if wrong := [result for result in failing if not result.trouble]:
        passing = [result for result in results if result.actual and not result.failed]
        findings += _by_shared_fact(wrong, passing, ruleset)
    findings.sort(key=lambda finding: _simplest_first(finding.results[0]))
    return [*(Finding(None, group) for group in broken.values()), *findings]


def _one_for_each_clause(departures: Iterable[Departure]) -> Iterable[Departure]:
    """The same change to several cards is one thing to mend."""
    joined: dict[object, Departure] = {}
    for each in departures:
        key = each.clause, each.house_rule, each.open_point
        if first := joined.get(key):
            patch, sentences = _overlaid(first.patch, each.patch), first.sentences + each.sentences
            each = replace(first, patch=patch, sentences=sentences, cases=first.cases | each.cases)
        joined[key] = each
    return joined.values()


def _overlaid(first: Any, second: Any) -> Any:
    """Two patches as one. Unlike a merge, this keeps their nulls."""
    if isinstance(first, dict) and isinstance(second, dict):
        return first | {key: _overlaid(first.get(key), value) for key, value in second.items()}
    return second


def _simplest_first(result: Result, clause: str = "") -> tuple[object, ...]:
    """Of cases that go wrong equally soon, one that was written for the clause explains it best."""
    case = result.case
    size = len(case.question.dice) if isinstance(case.question, Score) else 100 + (result.wrong_step or 0)
    aim = case.clauses.index(clause) if clause in case.clauses else len(clauses())
    return case.variant is not None, size, case.generated, aim, length(case.question), case.id


def _in_order(results: Iterable[Result], clause: str) -> list[Result]:
    return sorted(results, key=lambda result: _simplest_first(result, clause))


def _ages(result: Result, ruleset: Ruleset) -> dict[Fact, int]:
    """Each fact up to the first wrong step, and how many steps before the last it last held."""
    rules = (result.case.variant or ruleset).rules
    last = len(result.case.expected) - 1 if result.wrong_step is None else result.wrong_step
    steps = enumerate(islice(facts_by_step(rules, result.case.question), last + 1))
    return {fact: last - index for index, facts in steps for fact in facts}


def _by_shared_fact(wrong: list[Result], passing: list[Result], ruleset: Ruleset) -> Iterator[Finding]:
    passes = Counter(fact for result in passing for fact in _ages(result, ruleset))
    left = [(result, _ages(result, ruleset)) for result in wrong]
    by_clause: dict[str, list[Result]] = defaultdict(list)
    for _ in range(_MOST_CAUSES):
        if not (fails := Counter(fact for _, ages in left for fact in ages)):
            break
        cause = _likeliest(fails, passes, *left[0])
        by_clause[cause[0]] += [result for result, ages in left if cause in ages]
        left = [(result, ages) for result, ages in left if cause not in ages]
    for result, _ages_left in left:
        by_clause[result.case.clauses[0]].append(result)
    return (Finding(clause, _in_order(group, clause)) for clause, group in by_clause.items())


def _likeliest(fails: Counter[Fact], passes: Counter[Fact], simplest: Result, ages: dict[Fact, int]) -> Fact:
    """Its share of the failures counts twice, so that one wide cause beats several narrow ones."""
    aims = simplest.case.clauses

    def suspicion(fact: Fact) -> tuple[float, ...]:
        share = fails[fact] ** 3 / (fails[fact] + passes[fact])
        return share * (_AIMED_AT if fact[0] in aims else 1), fact[0] == aims[0], -ages.get(fact, 1000), -len(fact)

    return max(fails, key=suspicion)
