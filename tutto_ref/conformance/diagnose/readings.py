"""Which reading of each open point an implementation takes, found by replaying its answers through the engine."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import islice, product
from typing import Any

from tutto_ref.faults import CannotRun, did_you_mean, listed, quoted
from tutto_ref.rulesets import Json, OpenPoint, Ruleset, open_points
from tutto_ref.rulesets.keys import KeyPath, dotted, patch_for, value_at
from tutto_ref.rulesets.ruleset import merge

from ..adapter.runner import Result
from ..cases.written import Case
from ..expected import predict
from ..questions import Play, Score, first_wrong, length
from .model import Model, answered, mark, touches

_PROBES_EACH = 3

Readings = dict[KeyPath, Any]  # only those that differ from the ruleset's own


def points_of(ruleset: Ruleset) -> list[OpenPoint]:
    """A point is closed where a house rule removes its card, or sets its key to something that is no reading."""
    return [each for each in open_points() if value_at(ruleset.data, each.path) in [r.value for r in each.readings]]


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


def fit_readings(
    ruleset: Ruleset,
    so_far: Readings,
    results: Sequence[Result],
    levels: Collection[str],
    is_known: Callable[[str], bool],
) -> Readings:
    """A choice that reproduces every answer, known failures aside, if there is one; else the nearest.

    The results are as judged by the readings `so_far`.
    """
    model, points = Model(with_readings(ruleset, so_far), results, levels), points_of(ruleset)
    changed = True
    while changed and model.unexplained():
        changed = False
        for point, reading in [(each, reading) for each in points for reading in each.readings]:
            is_new = reading.value != value_at(model.ruleset.data, point.path)
            if is_new and (trial := model.trial(patch_for(point.path, reading.value), gains_per_loss=1)):
                before = len(model.unexplained())
                model.adopt(trial)
                changed |= len(model.unexplained()) < before
    nearest = _differing(ruleset, {point.path: value_at(model.ruleset.data, point.path) for point in points})
    wrong = [result for index in model.unexplained() if not is_known((result := model.evidence[index]).case.id)]
    if not wrong or isinstance(wrong[0].case.question, Score):
        return nearest
    exact = _exact_fit(ruleset, wrong + [each for each in model.evidence if not is_known(each.case.id)], levels)
    return nearest if exact is None else exact


def _exact_fit(ruleset: Ruleset, evidence: list[Result], levels: Collection[str]) -> Readings | None:
    """Try every choice. The answer that refuted one choice nearly always refutes the next, so it moves to the front."""
    points = points_of(ruleset)
    choices = product(*([(point.path, reading.value) for reading in point.readings] for point in points))
    for readings in sorted((_differing(ruleset, dict(choice)) for choice in choices), key=len):
        rules = with_readings(ruleset, readings).rules
        refuting = next((i for i, each in enumerate(evidence) if not mark(rules, each, levels).explained), None)
        if refuting is None:
            return readings
        evidence.insert(0, evidence.pop(refuting))
    return None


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


def reading_entries(
    ruleset: Ruleset, readings: Readings, results: Sequence[Result], levels: Collection[str]
) -> list[Json]:
    """For the report."""
    judged_by, evidence, entries = with_readings(ruleset, readings), answered(results), []
    for point in points_of(ruleset):
        value = value_at(judged_by.data, point.path)
        reached = point.path in readings or _is_reached(judged_by, point, evidence, levels)
        entries.append(
            {
                "point": point.id,
                "question": point.question,
                "clause": point.clause,
                "key": dotted(point.path),
                "value": value,
                "answer": next(reading.answer for reading in point.readings if reading.value == value),
                "status": "other" if point.path in readings else "standard" if reached else "untested",
            }
        )
    return entries


def _is_reached(ruleset: Ruleset, point: OpenPoint, evidence: list[Result], levels: Collection[str]) -> bool:
    """Whether another reading would have changed some answer."""
    own = value_at(ruleset.data, point.path)
    patch = patch_for(point.path, next(reading.value for reading in point.readings if reading.value != own))
    other = ruleset.patched(patch).rules
    return any(
        any(
            one != two
            for one, two in zip(result.case.expected, predict(other, result.case.question, levels), strict=False)
        )
        for aimed in (True, False)
        for result in evidence
        if (point.clause in result.case.clauses) == aimed and touches(patch, result)
    )
