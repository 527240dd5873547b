"""Readings of the open points: as values, as text, and as a choice that answers are judged by."""

import json
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any

from tutto_ref.engine import Rules
from tutto_ref.faults import CannotRun, did_you_mean, listed, quoted
from tutto_ref.rulesets import Json, OpenPoint, Ruleset, open_points
from tutto_ref.rulesets.keys import KeyPath, dotted, patch_for, value_at
from tutto_ref.rulesets.ruleset import merge

from ..adapter.runner import Result
from ..cases.written import Case
from ..expected import predict
from .evidence import explains, is_game

Readings = dict[KeyPath, Any]  # the value of each open point's key, where it differs from the ruleset's own
BY_ACCIDENT = 5  # answers that a bug may make go against a reading


def points_of(ruleset: Ruleset) -> list[OpenPoint]:
    """The points that are open. A house rule closes one by removing its card, or by a value that is no reading."""
    return [point for point in open_points() if _is_reading(point, value_at(ruleset.data, point.path))]


def open_point_in(ruleset: Ruleset, path: KeyPath, value: Any) -> OpenPoint | None:
    """The open point of these rules of which this setting is a reading."""
    return next((point for point in points_of(ruleset) if point.path == path and _is_reading(point, value)), None)


def _is_reading(point: OpenPoint, value: Any) -> bool:
    return any(reading.value == value for reading in point.readings)


def all_readings(ruleset: Ruleset) -> list[tuple[OpenPoint, Any]]:
    """Each open point with each of its values."""
    return [(point, reading.value) for point in points_of(ruleset) for reading in point.readings]


def other_readings(ruleset: Ruleset) -> list[tuple[OpenPoint, Any]]:
    """Each open point with each value but the ruleset's own."""
    return [(point, value) for point, value in all_readings(ruleset) if value != value_at(ruleset.data, point.path)]


def differing(ruleset: Ruleset, readings: Readings) -> Readings:
    """Without those that are the ruleset's own."""
    return {path: value for path, value in readings.items() if value != value_at(ruleset.data, path)}


def patch_of(readings: Readings) -> Json:
    """The house rule that takes these readings."""
    return reduce(merge, (patch_for(path, value) for path, value in readings.items()), dict[str, Any]())


def with_readings(ruleset: Ruleset, readings: Readings) -> Ruleset:
    """The ruleset as it is under these readings."""
    return ruleset.patched(patch_of(readings))


def rules_under(ruleset: Ruleset, readings: Readings) -> Rules:
    """The engine's rules under these readings. Cards and the rest are cached apart, so few patches make all choices."""
    of_cards = tuple((path, value) for path, value in readings.items() if path[0] == "cards")
    rest = tuple((path, value) for path, value in readings.items() if path[0] != "cards")
    return replace(_cached_rules(ruleset, rest), cards=_cached_rules(ruleset, of_cards).cards)


@lru_cache(256)
def _cached_rules(ruleset: Ruleset, readings: tuple[tuple[KeyPath, Any], ...]) -> Rules:
    return with_readings(ruleset, dict(readings)).rules


def write_reading(path: KeyPath, value: Any) -> str:
    """As `KEY=VALUE`, the form that `--reading` takes."""
    return f"{dotted(path)}={value if isinstance(value, str) else json.dumps(value)}"


def read_readings(ruleset: Ruleset, texts: Collection[str]) -> Readings:
    """From texts of the form `KEY=VALUE`. Raises `CannotRun` for one that is no reading."""
    known = {write_reading(point.path, value): (point.path, value) for point, value in all_readings(ruleset)}
    for text in texts:
        if text not in known:
            hint = did_you_mean(text, known) or f" They are {listed(known)}."
            raise CannotRun(f"{quoted(text)} is not a reading of an open point.{hint}")
    return differing(ruleset, dict(known[text] for text in texts))


def needed_for(case: Case, ruleset: Ruleset, readings: Readings, levels: Collection[str]) -> Readings:
    """Those of the readings without which a case's right answer would be another."""
    for path in list(readings):
        fewer = _without(readings, path)
        if case.variant or list(predict(rules_under(ruleset, fewer), case.question, levels)) == list(case.expected):
            readings = fewer
    return readings


def _without(readings: Readings, gone: KeyPath) -> Readings:
    return {path: value for path, value in readings.items() if path != gone}


class ReadingChoice:
    """The readings that answers are judged by, and the choices next to it under which a wrong answer would be right."""

    def __init__(self, asked_for: Ruleset, readings: Readings) -> None:
        self.asked_for = asked_for
        self.readings = readings
        self.judged_by = with_readings(asked_for, readings)

    def fewer_that_fit(self, result: Result) -> list[Readings]:
        """The choices with one reading less, or with none, that explain this answer."""
        if not self.readings:
            return []
        fewer = [_without(self.readings, path) for path in self.readings]
        return [each for each in [*fewer, {}] if self._fits(each, result)]

    def more_that_fit(self, result: Result) -> list[Readings]:
        """Each single reading that explains this answer when it is taken as well."""
        more = [differing(self.asked_for, {point.path: value}) for point, value in other_readings(self.judged_by)]
        return [each for each in more if each and self._fits(self.readings | each, result)]

    def _fits(self, readings: Readings, result: Result) -> bool:
        if not (result.actual and is_game(result)) or result.case.variant:
            return False
        return explains(rules_under(self.asked_for, readings), result)
