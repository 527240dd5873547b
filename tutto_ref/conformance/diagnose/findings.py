"""Many failures to few findings: one for each cause, with its shortest case first.

A cause is found as in spectrum-based fault localisation: it is the fact that the most failing cases share up to their
first wrong step, and that the fewest passing cases have.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from operator import and_

from tutto_ref.engine import Draw
from tutto_ref.rulesets import Json, Ruleset, clauses

from ..adapter.runner import Result
from ..questions import Play, Score, Step, length
from .facts import Fact, facts_by_step

_AIMED_AT = 1.5  # how much likelier a cause is when the shortest failing case was made to test it
_FITS_THE_SYMPTOM = 6  # likewise, when it is about the part of the answer that is wrong
_STILL_SHARP = 0.3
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
            findings.append(Finding(departure.clause, _in_order(own, departure.clause), departure))
            failing = [result for result in failing if result.case.id not in departure.cases]
    broken = defaultdict(list)
    for result in failing:
        if error := result.error:
            broken[error.cause, re.sub(r"\d+|, not .*|:.*", "", error.message)].append(result)
    if wrong := [result for result in failing if not result.error]:
        passing = [result for result in results if result.actual and not result.failed]
        findings += _by_shared_fact(wrong, passing, ruleset)
    findings.sort(key=lambda finding: _simplest_first(finding.results[0]))
    return [*(Finding(None, group) for group in broken.values()), *findings]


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


Failure = tuple[Result, dict[Fact, int]]  # with the age of each of its facts


class _Spectrum:
    """Which passing cases have each fact, as the bits of a number."""

    def __init__(self, passing: Sequence[Result], ruleset: Ruleset) -> None:
        self.bits, self.everything = defaultdict[Fact, int](int), (1 << len(passing)) - 1
        for place, result in enumerate(passing):
            bit = 1 << place
            for fact in _ages(result, ruleset):
                self.bits[fact] |= bit

    def passes_with(self, facts: Iterable[Fact]) -> int:
        return reduce(and_, (self.bits[fact] for fact in facts), self.everything).bit_count()

    def sharpness(self, group: list[Failure]) -> float:
        """Of the cases that have all that these failures have in common, the share that is these."""
        return len(group) / (len(group) + self.passes_with(_common(group)))

    def likeliest(self, group: list[Failure], among: Collection[Fact] = ()) -> Fact:
        """Its share of the failures counts twice, so that one wide cause beats several narrow ones."""
        fails, (simplest, ages) = Counter(fact for _, facts in group for fact in facts), group[0]
        aims, fitting = simplest.case.clauses, _clauses_that_fit(simplest)

        def suspicion(fact: Fact) -> tuple[float, ...]:
            share = fails[fact] ** 3 / (fails[fact] + self.bits[fact].bit_count())
            weight = (_AIMED_AT if fact[0] in aims else 1) * (_FITS_THE_SYMPTOM if fact[0] in fitting else 1)
            return share * weight, fact[0] == aims[0], -ages.get(fact, 1000), -len(fact)

        return max([fact for fact in fails if not among or fact in among], key=suspicion)


def _common(group: list[Failure]) -> set[Fact]:
    return set(group[0][1]).intersection(*(ages for _, ages in group))


def _clauses_that_fit(result: Result) -> set[str]:
    """A wrong winner or next seat points to the ending, another's score to a penalty, a refused card to the pile."""
    step = result.wrong_step or 0
    expected, actual = result.case.expected[step], result.actual[step] if result.actual else None
    if not (
        isinstance(question := result.case.question, Play) and isinstance(expected, Step) and isinstance(actual, Step)
    ):
        return set()
    if expected.accepted != actual.accepted:
        return {"pile", "refill"} if isinstance(question.events[step], Draw) and expected.accepted else set()
    before = result.case.expected[step - 1] if step else None
    roller = before.player if isinstance(before, Step) else 0
    pairs = enumerate(zip(expected.scores or (), actual.scores or (), strict=False))
    wrong_seats = {seat for seat, (due, got) in pairs if due != got}
    if wrong_seats and roller not in wrong_seats:
        return {each for each in clauses() if each.startswith("penalty")} | {"score-floor", "deciding-round-play"}
    if not wrong_seats and (expected.winners != actual.winners or roller not in (expected.player, actual.player)):
        return {each.id for each in clauses().values() if each.section == "ending"} | {"reward-win", "tuttos"}
    return set()


def _by_shared_fact(wrong: list[Result], passing: list[Result], ruleset: Ruleset) -> Iterator[Finding]:
    spectrum, left = _Spectrum(passing, ruleset), [(result, _ages(result, ruleset)) for result in wrong]
    groups: list[list[Failure]] = []
    while left:
        cause = spectrum.likeliest(left)
        last = len(groups) == _MOST_CAUSES
        group, left = (
            [each for each in left if last or cause in each[1]],
            [each for each in left if not (last or cause in each[1])],
        )
        # A bug that needs two facts at once is split by picking one fact at a time. What the parts share is still rare.
        kin = (
            each
            for each in groups
            if _common(each + group) and spectrum.sharpness(each + group) >= _STILL_SHARP * spectrum.sharpness(each)
        )
        if earlier := next(kin, None):
            earlier += group
        else:
            groups.append(group)
    by_clause: dict[str, list[Result]] = defaultdict(list)
    for group in groups:
        group.sort(key=lambda each: _simplest_first(each[0]))
        by_clause[spectrum.likeliest(group, _common(group))[0]] += [result for result, _ in group]
    return (Finding(clause, _in_order(group, clause)) for clause, group in by_clause.items())
