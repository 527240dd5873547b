"""Many failures to few findings: one for each cause, with its shortest case first.

A cause is found as in spectrum-based fault localisation: it is the fact that the most failing cases share up to their
first wrong step, and that the fewest passing cases have.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from tutto_ref.spec import Json, Ruleset

from .facts import Fact, facts_by_step
from .questions import length
from .runner import Result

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
    for departure in departures:
        if own := [result for result in failing if result.case.id in departure.cases]:
            findings.append(Finding(departure.clause, own, departure))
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


def _simplest_first(result: Result) -> tuple[object, ...]:
    case = result.case
    return case.variant is not None, result.wrong_step or 0, length(case.question), case.generated, case.id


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
        simplest = left[0][1]
        # Its share of the failures counts twice, so that one wide cause beats several narrow ones.
        cause = max(fails, key=lambda f: (fails[f] ** 3 / (fails[f] + passes[f]), -simplest.get(f, 1000), -len(f)))
        by_clause[cause[0]] += [result for result, ages in left if cause in ages]
        left = [(result, ages) for result, ages in left if cause not in ages]
    for result, _ages_left in left:
        by_clause[result.case.clauses[0]].append(result)
    return (Finding(clause, sorted(group, key=_simplest_first)) for clause, group in by_clause.items())
