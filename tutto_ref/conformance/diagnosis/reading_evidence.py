"""What the answers show of each reading. One is confirmed only by answers that follow it, and that no bug explains."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, NamedTuple

from tutto_ref.engine import Rules
from tutto_ref.rulesets import OpenPoint
from tutto_ref.rulesets.keys import patch_for, value_at

from ..adapter.runner import Result
from ..expected import predict
from ..questions import Step, StepOrRefusal, agree, as_far_as_stated
from .diagnosis import Diagnosis
from .evidence import answered, course, explains, gets_further, may_change, rejudged
from .findings import Finding
from .readings import BY_ACCIDENT, Readings, points_of, with_readings, write_reading
from .symptoms import Failure, failure_of

_LOOKED_AT = 25  # answers that follow a reading
_PLENTY = 8  # of those, with no finding behind them, confirm it even if they are not the most

_Side = Literal["played", "rival", "neither"]


class PointStatus(NamedTuple):
    """The reading of one open point that answers were judged by, and what they show of it.

    The rules' own reading is `standard`, or `untested` if no answer depends on it. Another is `other` once it is
    confirmed, and `undecided` while a finding may be behind it.
    """

    point: OpenPoint
    value: Any
    status: Literal["standard", "untested", "other", "undecided"]


class ReadingEvidence:
    """Compares the rules that seem to be `played`, hints included, with rivals that differ in one reading."""

    def __init__(self, diagnosis: Diagnosis) -> None:
        self.diagnosis = diagnosis
        self.choice = diagnosis.choice
        self.played = self.choice.judged_by.patched(diagnosis.house_rules)

    def status_of(self, point: OpenPoint, *, is_given: bool) -> PointStatus:
        """For the report. A reading that the user has given needs no confirming."""
        value = value_at(self.choice.judged_by.data, point.path)
        if point.path not in self.choice.readings:
            return PointStatus(point, value, "standard" if self.is_reached(point) else "untested")
        is_confirmed = is_given or (self._is_supported(point) and not self._is_contradicted(point))
        return PointStatus(point, value, "other" if is_confirmed else "undecided")

    def is_reached(self, point: OpenPoint) -> bool:
        """Whether another reading would have changed some answer."""
        played = value_at(self.played.data, point.path)
        return any(any(self._sides(point, each.value)) for each in point.readings if each.value != played)

    def is_disproved(self, point: OpenPoint) -> bool:
        """Whether a reading that was fitted lacks support, and some answer follows the standard."""
        return not self._is_supported(point) and any(self._following("rival", point, self._standard(point)))

    def reading_behind(self, finding: Finding) -> Readings | None:
        """One more reading that would give the finding's example, and most of its answers whole."""
        answers = answered(finding.results) or [finding.shown]
        for reading in self.choice.more_that_fit(finding.origin) or self.choice.more_that_fit(finding.shown):
            rules = with_readings(self.played, reading).rules
            if 2 * sum(explains(rules, each) for each in answers) > len(answers):
                return reading
        return None

    def going_against(self, reading: Readings) -> Result | None:
        """An answer with a step that is right without this one reading, and would be wrong with it."""
        ((path, value),) = reading.items()
        point = next(each for each in points_of(self.choice.asked_for) if each.path == path)
        rival = self._rules_with(point, value)
        following = self._following("played", point, value)
        return next((each for each in following if gets_further(self.played.rules, rival, each)), None)

    def point_out_readings(self) -> None:
        """Where a finding is what a permitted reading would give, its advice says why it is a failure all the same."""
        for finding in self.diagnosis.findings:
            reading = self.reading_behind(finding) if finding.signatures else None
            if reading and (against := self.going_against(reading)):
                finding.advice = (
                    f"That alone would be the reading {write_reading(*reading.popitem())}, which is "
                    f"permitted only if it is kept to throughout. In case {against.case.id} it is not."
                )

    def _standard(self, point: OpenPoint) -> Any:
        return value_at(self.choice.asked_for.data, point.path)

    def _rules_with(self, point: OpenPoint, value: Any) -> Rules:
        return with_readings(self.played, {point.path: value}).rules

    def _following(self, side: _Side, point: OpenPoint, rival: Any) -> Iterator[Result]:
        return (result for result, taken in self._sides(point, rival) if taken == side)

    def _sides(self, point: OpenPoint, rival: Any) -> Iterator[tuple[Result, _Side]]:
        """Each answer that gets to where the rival reading would differ. Cases that aim at the point come first."""
        patch = patch_for(point.path, rival)
        rival_rules = self._rules_with(point, rival)
        for is_aimed in (True, False):
            for result in self.diagnosis.evidence:
                is_its_turn = (point.clause in result.case.clauses) == is_aimed
                if is_its_turn and may_change(patch, result) and (side := self._side(result, rival_rules)):
                    yield result, side

    def _side(self, result: Result, rival: Rules) -> _Side | None:
        question = result.case.question
        our_steps = predict(self.played.rules, question)
        their_steps = predict(rival, question, self.diagnosis.levels)
        for our_step, their_step, got in zip(our_steps, their_steps, result.actual or (), strict=False):
            ours, theirs = as_far_as_stated(our_step, got), as_far_as_stated(their_step, got)
            if ours != theirs and isinstance(ours, Step) and isinstance(theirs, Step) and isinstance(got, Step):
                if _follows(ours, theirs, got):
                    return "played"
                return "rival" if _follows(theirs, ours, got) else "neither"
            if not agree(ours, got):
                break
        return None

    def _is_contradicted(self, point: OpenPoint) -> bool:
        """Whether many answers follow the standard reading, even if a bug may be why."""
        standard = self._standard(point)
        rival = self._rules_with(point, standard)
        contrary = self._following("rival", point, standard)
        exact = (each for each in contrary if gets_further(rival, self.played.rules, each))
        return any(islice(exact, BY_ACCIDENT, None))

    def _is_supported(self, point: OpenPoint) -> bool:
        if not self.diagnosis.findings:
            return True
        standard = self._standard(point)
        rules = self._rules_with(point, standard)
        judged = (rejudged(each, rules, self.diagnosis.levels) for each in self._following("played", point, standard))
        failing = (each for each in judged if each.failed)
        failures = [failure_of(each, rules) for each in islice(failing, _LOOKED_AT)]
        bugs = [each for each in self.diagnosis.findings if not each.hint]
        doubtful = sum(any(_may_mimic(bug, failure, point) for bug in bugs) for failure in failures)
        sound = len(failures) - doubtful
        return sound > doubtful or sound >= _PLENTY


def _may_mimic(finding: Finding, failure: Failure, point: OpenPoint) -> bool:
    if not finding.clause:  # it was not traced, so it may be anything
        return bool(finding.origin.actual)
    is_of_the_point = any(each.is_like(failure.symptom, point.clause) for each in finding.signatures)
    return is_of_the_point or finding.may_be_behind(failure)


def _follows(one: Step, other: Step, got: Step) -> bool:
    """Whether an answer has the first step in what the two differ in. Another fault may well spoil the rest of it."""
    if not got.accepted and isinstance(one, StepOrRefusal) != isinstance(other, StepOrRefusal):
        return isinstance(one, StepOrRefusal)
    if course(one) != course(other):
        return course(got) == course(one)
    scores = zip(one.scores or (), other.scores or (), got.scores or (), strict=False)
    return all(mine == seen for mine, theirs, seen in scores if mine != theirs)
