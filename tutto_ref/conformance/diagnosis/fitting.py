"""Which reading of each open point an implementation takes, found by replaying its answers through the engine."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice, product
from math import inf

from tutto_ref.engine import Rules
from tutto_ref.rulesets import OpenPoint, Ruleset
from tutto_ref.rulesets.keys import patch_for

from ..adapter.runner import Result
from ..cases.written import Case
from ..expected import predict
from ..questions import Play, first_wrong, length
from .evidence import answered, cut_after, explains, may_change, progress, spread
from .readings import Readings, all_readings, differing, points_of, rules_under

_MOST_PASSES = 4  # over all the readings
_SAMPLE = 60  # answers, on which a choice is tried before it is held against all
_FEW_POINTS = 4  # so few that all their choices are tried at little cost
_PROBES_EACH = 3  # for one reading


def fit_readings(ruleset: Ruleset, so_far: Readings, results: Sequence[Result], levels: Collection[str]) -> Readings:
    """A choice that reproduces every answer, if there is one; else the nearest. The results are as judged by `so_far`.

    Readings are changed one at a time, for as long as that brings the rules nearer to the answers. Nearness is how far
    answers are followed, and not how many cases fail: two readings can decide one case.
    """
    evidence = answered(results)
    readings = so_far
    rules = rules_under(ruleset, readings)
    distances = {each: _distance(rules, each, levels) for each in evidence if each.failed}
    tries = all_readings(ruleset)
    fruitless = 0
    for point, value in tries * _MOST_PASSES:
        if fruitless == len(tries) or not any(distances.values()):
            break
        fruitless += 1
        changed = differing(ruleset, readings | {point.path: value})
        if changed == readings:
            continue
        if nearer := _nearer(rules_under(ruleset, changed), point, evidence, distances, levels):
            readings = changed
            distances |= nearer
            fruitless = 0
    wrong = [each for each in evidence if distances.get(each)]
    exact = exact_fit(ruleset, wrong + evidence, levels) if wrong else None
    return differing(ruleset, readings) if exact is None else exact


def _distance(rules: Rules, result: Result, levels: Collection[str]) -> float:
    """0 for an answer that the rules explain. Else between 1 and 2: the less, the further they follow it."""
    reached = progress(rules, result, levels)
    return 0 if reached == inf else 1 + 1 / (1 + reached)


def _nearer(
    rules: Rules, point: OpenPoint, evidence: list[Result], old: dict[Result, float], levels: Collection[str]
) -> dict[Result, float] | None:
    patch = patch_for(point.path, None)
    concerned = [each for each in evidence if may_change(patch, each)]
    wrong = [each for each in concerned if old.get(each)]
    # Most changes help nothing. The written cases, the shortest and a spread of the rest are enough to see that.
    sample = [each for each in wrong if not each.case.generated] + wrong[:_SAMPLE] + spread(wrong, _SAMPLE)
    if not any(_distance(rules, each, levels) < old[each] for each in sample):
        return None
    new = {each: _distance(rules, each, levels) for each in wrong}
    gain = sum(old[each] - new[each] for each in wrong)
    right = [each for each in concerned if not old.get(each)]
    for result in sorted(right, key=lambda each: point.clause not in each.case.clauses):  # losses show soonest there
        if gain <= 0:
            break
        new[result] = _distance(rules, result, levels)
        gain -= new[result]
    return new if gain > 0 else None


def exact_fit(ruleset: Ruleset, evidence: list[Result], levels: Collection[str]) -> Readings | None:
    """The choice with the fewest readings that explains all these answers, if any does. Reorders the list."""
    for result in evidence[:_SAMPLE]:  # one that few points concern may refute all choices at little cost
        points = [point for point in points_of(ruleset) if may_change(patch_for(point.path, None), result)]
        if len(points) <= _FEW_POINTS:
            if not any(explains(rules_under(ruleset, each), result, levels) for each in _choices(ruleset, points)):
                return None
            break
    for readings in _choices(ruleset, points_of(ruleset)):
        rules = rules_under(ruleset, readings)
        refuting = next((each for each in evidence if not explains(rules, each, levels)), None)
        if refuting is None:
            return readings
        evidence.remove(refuting)
        evidence.insert(0, refuting)  # it nearly always refutes the next choice too
    return None


def _choices(ruleset: Ruleset, points: list[OpenPoint]) -> list[Readings]:
    options = [[(point.path, reading.value) for reading in point.readings] for point in points]
    return sorted((differing(ruleset, dict(choice)) for choice in product(*options)), key=len)


def probes(ruleset: Ruleset, cases: Sequence[Case]) -> Iterator[Case]:
    """For each reading, the shortest of these cases that it would change, up to the step that it changes."""
    shortest_first = sorted(cases, key=lambda case: length(case.question))
    for point, value in all_readings(ruleset):
        rules = rules_under(ruleset, {point.path: value})
        yield from islice(_cut_where_changed(shortest_first, rules), _PROBES_EACH)


def _cut_where_changed(cases: Sequence[Case], rules: Rules) -> Iterator[Case]:
    for case in cases:
        if isinstance(case.question, Play):
            step = first_wrong(case.expected, list(predict(rules, case.question)))
            if step is not None:
                yield cut_after(case, step)
