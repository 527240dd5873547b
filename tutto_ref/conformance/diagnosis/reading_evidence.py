"""Which readings may be named. One needs witnesses: answers that follow it, and that no finding touches."""

from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import Any

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Json, OpenPoint
from tutto_ref.rulesets.keys import dotted, patch_for, value_at

from ..adapter.runner import Result
from ..expected import predict
from ..questions import LEVELS, Step, StepOrRefusal, agree, as_far_as_stated
from .diagnosis import Diagnosis
from .evidence import answered, course, gets_further, progress, rejudged, touches
from .findings import Finding
from .readings import Readings, points_of, with_readings, write_reading
from .symptoms import Failure, failure_of

_HEARD = 25  # witnesses of one reading, of which most must be untouched
_PLENTY = 8  # or so many: a finding may touch the rest only because cases combine things
_BY_ACCIDENT = 5  # answers that another fault may make go against it


class Witnesses:
    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis, self.choice, self.levels = diagnosis, diagnosis.choice, diagnosis.lab.levels
        self.played = self.choice.judged_by.patched(diagnosis.house_rules)

    def entries(self, *, given: bool) -> list[Json]:
        """Each open point, for the report. Readings that were `given` need no witness."""
        entries = []
        for point in points_of(self.choice.ruleset):
            value = value_at(self.choice.judged_by.data, point.path)
            answer = next(reading.answer for reading in point.readings if reading.value == value)
            entry = {"point": point.id, "question": point.question, "clause": point.clause, "key": dotted(point.path)}
            entries.append(entry | {"value": value, "answer": answer, "status": self._status(point, given)})
        return entries

    def is_reached(self, point: OpenPoint) -> bool:
        """Whether another reading would have changed some answer."""
        played = value_at(self.played.data, point.path)
        return any(self._of(point, next(reading.value for reading in point.readings if reading.value != played)))

    def is_disproved(self, point: OpenPoint) -> bool:
        """Whether a reading that was fitted has no witness, and some answer follows the standard."""
        if self._has_witnesses(point):
            return False
        return any(follows is False for _, follows in self._of(point, self._standard(point)))

    def reading_behind(self, finding: Finding) -> Readings | None:
        """One more reading that would give the finding's example, and most of its answers whole."""
        answers = answered(finding.results) or [finding.shown]
        for reading in self.choice.more(finding.case) or self.choice.more(finding.shown):
            rules = with_readings(self.played, reading).rules
            fitting = [each for each in answers if progress(rules, each, LEVELS) == inf]
            if 2 * len(fitting) > len(answers):
                return reading
        return None

    def going_against(self, reading: Readings) -> Result | None:
        """An answer with a step that is right without this reading, and would be wrong with it."""
        ((path, value),) = reading.items()
        point = next(each for each in points_of(self.choice.ruleset) if each.path == path)
        rival = self._rules_with(point, value)
        following_ours = (result for result, ours in self._of(point, value) if ours)
        return next((each for each in following_ours if gets_further(self.played.rules, rival, each)), None)

    def point_out_readings(self) -> None:
        """Where a finding is what a permitted reading would give, say why it is a failure."""
        for finding in (each for each in self.diagnosis.findings if each.signs):
            reading = self.reading_behind(finding)
            if reading and (against := self.going_against(reading)):
                finding.advice = (
                    f"That alone would be the reading {write_reading(*reading.popitem())}, which is "
                    f"permitted only if it is kept to throughout. In case {against.case.id} it is not."
                )

    def _standard(self, point: OpenPoint) -> Any:
        return value_at(self.choice.ruleset.data, point.path)

    def _rules_with(self, point: OpenPoint, value: Any) -> Rules:
        return with_readings(self.played, {point.path: value}).rules

    def _of(self, point: OpenPoint, rival: Any) -> Iterator[tuple[Result, bool | None]]:
        """Each answer that gets to where the rival reading would differ, and whether it follows ours, or that."""
        patch = patch_for(point.path, rival)
        ours, theirs = self.played.rules, self.played.patched(patch).rules
        for aimed in (True, False):
            for result in self.diagnosis.evidence:
                if (point.clause in result.case.clauses) == aimed and touches(patch, result):
                    question, actual = result.case.question, result.actual or ()
                    both = zip(predict(ours, question), predict(theirs, question, self.levels), actual, strict=False)
                    steps = ((as_far_as_stated(a, got), as_far_as_stated(b, got), got) for a, b, got in both)
                    one, other, got = next((s for s in steps if s[0] != s[1] or not agree(s[0], s[2])), (None,) * 3)
                    if one != other and isinstance(one, Step) and isinstance(other, Step) and isinstance(got, Step):
                        yield (
                            result,
                            True if _follows(one, other, got) else False if _follows(other, one, got) else None,
                        )

    def _status(self, point: OpenPoint, given: bool) -> str:
        if point.path not in self.choice.readings:
            return "standard" if self.is_reached(point) else "untested"
        is_confirmed = given or (self._has_witnesses(point) and not self._is_contradicted(point))
        return "other" if is_confirmed else "undecided"

    def _is_contradicted(self, point: OpenPoint) -> bool:
        """A finding may be why, but then only its mending will tell."""
        standard = self._standard(point)
        rival = self._rules_with(point, standard)
        contrary = (result for result, follows in self._of(point, standard) if follows is False)
        exact = (each for each in contrary if gets_further(rival, self.played.rules, each))
        return any(islice(exact, _BY_ACCIDENT, None))

    def _has_witnesses(self, point: OpenPoint) -> bool:
        if not self.diagnosis.findings:
            return True
        standard = self._standard(point)
        rules = self._rules_with(point, standard)
        judged = (rejudged(result, rules, self.levels) for result, follows in self._of(point, standard) if follows)
        failures = [failure_of(each, rules) for each in islice((each for each in judged if each.failed), _HEARD)]
        findings = [each for each in self.diagnosis.findings if not each.hint]
        touched = sum(any(_may_mimic(each, failure, point) for each in findings) for failure in failures)
        untouched = len(failures) - touched
        return untouched > touched or untouched >= _PLENTY


def _may_mimic(finding: Finding, failure: Failure, point: OpenPoint) -> bool:
    if not finding.clause:  # it was not traced, so it may be anything
        return bool(finding.case.actual)
    return finding.touches(failure) or any(sign.is_like(failure.symptom, point.clause) for sign in finding.signs)


def _follows(one: Step, other: Step, got: Step) -> bool:
    """In what the two differ in. Another fault may well spoil the rest of the step."""
    if not got.accepted and isinstance(one, StepOrRefusal) != isinstance(other, StepOrRefusal):
        return isinstance(one, StepOrRefusal)
    if course(one) != course(other):
        return course(got) == course(one)
    scores = zip(one.scores or (), other.scores or (), got.scores or (), strict=False)
    return all(mine == seen for mine, theirs, seen in scores if mine != theirs)
