"""Which reading of each open point an implementation takes, found by replaying its answers through the engine."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import islice, product
from math import inf
from typing import Any

from tutto_ref.engine import Rules
from tutto_ref.faults import CannotRun, did_you_mean, listed, quoted
from tutto_ref.rulesets import Json, OpenPoint, Ruleset, open_points
from tutto_ref.rulesets.clauses import open_point_for
from tutto_ref.rulesets.keys import KeyPath, dotted, patch_for, value_at
from tutto_ref.rulesets.ruleset import merge

from ..adapter.runner import Result
from ..cases.written import Case
from ..expected import predict
from ..questions import LEVELS, Play, first_wrong, length
from .evidence import answered, progress, touches

_PROBES_EACH = 3
_MOST_PASSES = 4
_SAMPLE = 60
_FEW_POINTS = 4

Readings = dict[KeyPath, Any]  # only those that differ from the ruleset's own


def points_of(ruleset: Ruleset) -> list[OpenPoint]:
    """A point is closed where a house rule removes its card, or sets its key to something that is no reading."""
    return [each for each in open_points() if value_at(ruleset.data, each.path) in [r.value for r in each.readings]]


def open_point_in(ruleset: Ruleset, path: KeyPath, value: Any) -> OpenPoint | None:
    """The point of these rules of which this setting is a reading."""
    point = open_point_for(path, value)
    return point if point in points_of(ruleset) else None


def with_readings(ruleset: Ruleset, readings: Readings) -> Ruleset:
    return ruleset.patched(patch_of(readings))


def patch_of(readings: Readings) -> Json:
    return reduce(merge, (patch_for(path, value) for path, value in readings.items()), dict[str, Any]())


def write_reading(path: KeyPath, value: Any) -> str:
    return f"{dotted(path)}={value if isinstance(value, str) else json.dumps(value)}"


def read_readings(ruleset: Ruleset, texts: Iterable[str]) -> Readings:
    """From `KEY=VALUE`."""
    known = {write_reading(p.path, r.value): (p.path, r.value) for p in points_of(ruleset) for r in p.readings}
    for text in texts:
        if text not in known:
            hint = did_you_mean(text, known) or f" They are {listed(known)}."
            raise CannotRun(f"{quoted(text)} is not a reading of an open point.{hint}")
    return _differing(ruleset, dict(known[text] for text in texts))


def _differing(ruleset: Ruleset, readings: Readings) -> Readings:
    return {path: value for path, value in readings.items() if value != value_at(ruleset.data, path)}


def fit_readings(ruleset: Ruleset, so_far: Readings, results: Sequence[Result], levels: Collection[str]) -> Readings:
    """A choice that reproduces every answer, if there is one; else the nearest.

    A choice is judged by how far answers are followed, not by the cases that fail: two readings can decide one case.
    Each change that is taken lowers that distance, so the search ends. The results are as judged by `so_far`.
    """
    evidence, readings = answered(results), dict(so_far)
    judged_by = with_readings(ruleset, readings)
    distances = {each: _distance(judged_by, each, levels) for each in evidence if each.failed}
    tries, idle = [(point, reading.value) for point in points_of(ruleset) for reading in point.readings], 0
    for point, value in tries * _MOST_PASSES:
        if (idle := idle + 1) > len(tries) or not any(distances.values()):
            break
        changed = _differing(ruleset, readings | {point.path: value})
        if changed != readings and (
            nearer := _nearer(with_readings(ruleset, changed), point, evidence, distances, levels)
        ):
            readings, distances, idle = changed, distances | nearer, 0
    wrong = [each for each in evidence if distances.get(each)]
    exact = exact_fit(ruleset, wrong + evidence, levels) if wrong else None
    return _differing(ruleset, readings) if exact is None else exact


def _distance(ruleset: Ruleset, result: Result, levels: Collection[str]) -> float:
    reached = progress(ruleset.rules, result, levels)
    return 0 if reached == inf else 1 + 1 / (1 + reached)


def other_readings(ruleset: Ruleset) -> list[tuple[OpenPoint, Any]]:
    pairs = ((point, reading.value) for point in points_of(ruleset) for reading in point.readings)
    return [(point, value) for point, value in pairs if value != value_at(ruleset.data, point.path)]


def _nearer(
    ruleset: Ruleset, point: OpenPoint, evidence: list[Result], old: dict[Result, float], levels: Collection[str]
) -> dict[Result, float] | None:
    """The new distances, if their sum is less."""
    patch = patch_for(point.path, None)
    touched = [each for each in evidence if touches(patch, each)]
    wrong = [each for each in touched if old.get(each)]
    # Most changes help nothing. The written cases, the shortest and a spread of the rest are enough to see that.
    sample = [each for each in wrong if not each.case.generated] + wrong[:_SAMPLE] + wrong[:: len(wrong) // _SAMPLE + 1]
    if not any(_distance(ruleset, each, levels) < old[each] for each in sample):
        return None
    new = {each: _distance(ruleset, each, levels) for each in wrong}
    gain = sum(old[each] - new[each] for each in wrong)
    right = [each for each in touched if not old.get(each)]
    for result in sorted(right, key=lambda each: point.clause not in each.case.clauses):  # losses show soonest there
        if gain <= 0:
            break
        new[result] = _distance(ruleset, result, levels)
        gain -= new[result]
    return new if gain > 0 else None


def exact_fit(ruleset: Ruleset, evidence: list[Result], levels: Collection[str]) -> Readings | None:
    """Try every choice. The answer that refuted one choice nearly always refutes the next, so it moves to the front."""
    for result in evidence[:_SAMPLE]:  # one that few points touch may refute all choices at little cost
        points = [each for each in points_of(ruleset) if touches(patch_for(each.path, None), result)]
        if len(points) <= _FEW_POINTS:
            if all(progress(_rules(ruleset, each), result, levels) < inf for each in _choices(ruleset, points)):
                return None
            break
    for readings in _choices(ruleset, points_of(ruleset)):
        rules = _rules(ruleset, readings)
        refuting = next((i for i, each in enumerate(evidence) if progress(rules, each, levels) < inf), None)
        if refuting is None:
            return readings
        evidence.insert(0, evidence.pop(refuting))
    return None


def _choices(ruleset: Ruleset, points: list[OpenPoint]) -> list[Readings]:
    choices = product(*([(point.path, reading.value) for reading in point.readings] for point in points))
    return sorted((_differing(ruleset, dict(choice)) for choice in choices), key=len)


def _rules(ruleset: Ruleset, readings: Readings) -> Rules:
    """The cards and the rest are patched apart, so that some dozens of rulesets make the hundreds of choices."""
    of_cards = tuple(each for each in readings.items() if each[0][0] == "cards")
    rest = tuple(each for each in readings.items() if each[0][0] != "cards")
    return replace(_patched(ruleset, rest), cards=_patched(ruleset, of_cards).cards)


@lru_cache(256)
def _patched(ruleset: Ruleset, readings: tuple[tuple[KeyPath, Any], ...]) -> Rules:
    return with_readings(ruleset, dict(readings)).rules


class Choice:
    """The readings that answers are judged by, and the choices next to it under which an answer would be right."""

    def __init__(self, ruleset: Ruleset, readings: Readings) -> None:
        self.ruleset, self.readings, self.judged_by = ruleset, readings, with_readings(ruleset, readings)

    def fewer(self, result: Result) -> list[Readings]:
        """With one reading less, or with none."""
        fewer = [{path: value for path, value in self.readings.items() if path != gone} for gone in self.readings]
        return [each for each in [*fewer, {}] if self.readings and self._is_right(each, result)]

    def more(self, result: Result) -> list[Readings]:
        """Each is one more reading, to be taken with these."""
        more = [{point.path: value} for point, value in other_readings(self.judged_by)]
        return [
            each for each in more if _differing(self.ruleset, each) and self._is_right(self.readings | each, result)
        ]

    def _is_right(self, readings: Readings, result: Result) -> bool:
        is_play = result.actual and not result.case.variant and isinstance(result.case.question, Play)
        return bool(is_play) and progress(_rules(self.ruleset, readings), result, LEVELS) == inf


def probes(ruleset: Ruleset, cases: Sequence[Case]) -> Iterator[Case]:
    """For each other reading, the shortest of these cases that it would change, up to the step that it changes."""
    plays = sorted((case for case in cases if isinstance(case.question, Play)), key=lambda case: length(case.question))
    for point in points_of(ruleset):
        for reading in point.readings:
            rules = ruleset.patched(patch_for(point.path, reading.value)).rules
            steps = ((case, first_wrong(case.expected, list(predict(rules, case.question)))) for case in plays)
            for case, step in islice(((case, step) for case, step in steps if step is not None), _PROBES_EACH):
                assert isinstance(case.question, Play)
                question = Play(case.question.scores, case.question.events[: step + 1])
                yield replace(case, question=question, expected=case.expected[: step + 1])


def needed_for(case: Case, ruleset: Ruleset, readings: Readings, levels: Collection[str]) -> Readings:
    """Those of the readings without which a case's right answer would be another."""
    for path in list(readings):
        fewer = {other: value for other, value in readings.items() if other != path}
        if case.variant or list(predict(_rules(ruleset, fewer), case.question, levels)) == list(case.expected):
            readings = fewer
    return readings
