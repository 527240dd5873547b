"""The way from answers to findings, wherever they come from: fit the readings, diagnose, revise, and conclude."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

from tutto_ref.faults import shortened
from tutto_ref.rulesets.keys import settings, value_at

from .citing import cite_what_bears
from .diagnosis import Diagnosis
from .evidence import rejudged
from .findings import Finding
from .fitting import fit_readings
from .reading_evidence import PointStatus, ReadingEvidence
from .readings import Readings, open_point_in, points_of, with_readings

_MOST_FITS = 3  # each choice of readings brings other answers, which may lead to another choice

_Diagnosis = TypeVar("_Diagnosis", bound=Diagnosis)


class AnswerSource(Protocol[_Diagnosis]):
    """An implementation's answers, judged by one choice of readings at a time. An adapter is one, and logs are one."""

    fatal: type[Exception]  # what it raises when no more answers can be had

    def take(self, readings: Readings) -> bool:
        """Judges the answers by these readings from now on. False if they were in force already."""

    def nearest_readings(self) -> Readings:
        """The readings that fit the answers best, before anything is known of bugs."""

    def diagnose(self) -> _Diagnosis:
        """The causes of what fails under the readings in force."""

    def conclude(self, diagnosis: _Diagnosis) -> None:
        """Takes the final diagnosis, which it may still amend for the report."""


class Revision(NamedTuple):
    """One way in which a diagnosis may call for other readings. Those below are tried in their order."""

    propose: Callable[[Diagnosis], Readings]
    repeats: bool = False  # until it proposes no change


@dataclass(frozen=True)
class Explanation:
    """What a report says of causes and readings. By default, that of a run that never got so far."""

    findings: list[Finding] | None = None
    points: Sequence[PointStatus] = ()
    undiagnosed: str = "The run stopped before any diagnosis, so a failure may also be a permitted reading."

    def readings(self, status: str) -> Readings:
        """The readings that have this status."""
        return {each.point.path: each.value for each in self.points if each.status == status}


def explain(source: AnswerSource[_Diagnosis], revisions: Sequence[Revision], given: Readings | None) -> Explanation:
    """The findings and the readings of some answers. If readings are `given`, no others are looked for."""
    try:
        if given is None:
            diagnosis = _settle(source, revisions)
        else:
            source.take(given)
            diagnosis = source.diagnose()
        asked_for = diagnosis.choice.asked_for
        evidence = ReadingEvidence(diagnosis)
        points = [evidence.status_of(point, is_given=given is not None) for point in points_of(asked_for)]
        explanation = Explanation(diagnosis.findings, points, undiagnosed="")
        cite_what_bears(diagnosis.findings, with_readings(asked_for, explanation.readings("other")))
        for finding in diagnosis.findings:
            finding.allows_readings = given is None
        source.conclude(diagnosis)
    except source.fatal:
        raise
    except Exception as error:  # a fault of the diagnosis must not cost the user the results
        return Explanation(undiagnosed=why_undiagnosed(error))
    return explanation


def why_undiagnosed(error: Exception) -> str:
    """What a report says when the diagnosis itself has raised an error."""
    return (
        f"The diagnosis failed, by a fault of this suite ({shortened(repr(error), 200)}). "
        "The failures are not grouped by cause."
    )


def _settle(source: AnswerSource[_Diagnosis], revisions: Sequence[Revision]) -> _Diagnosis:
    for _ in range(_MOST_FITS):
        if not source.take(source.nearest_readings()):
            break
    diagnosis = source.diagnose()
    for revision in revisions:
        while source.take(revision.propose(diagnosis)):
            diagnosis = source.diagnose()
            if not revision.repeats:
                break
    return diagnosis


def _traced(diagnosis: Diagnosis) -> list[Finding]:
    return [each for each in diagnosis.findings if each.signatures]


def _fitted_over_house_rules(diagnosis: Diagnosis) -> Readings:
    """Fits the readings again on top of the hints. A hint that is itself a reading is fitted as one."""
    ruleset, readings = diagnosis.choice.asked_for, diagnosis.choice.readings
    if not diagnosis.house_rules:
        return readings
    changes = settings(diagnosis.house_rules)
    hinted = {path: value for path, value in changes.items() if open_point_in(ruleset, path, value)}
    unchanged = [point for point in points_of(ruleset) if point.path in readings and point.path not in changes]
    is_reached = ReadingEvidence(diagnosis).is_reached
    so_far = hinted | {point.path: readings[point.path] for point in unchanged if is_reached(point)}
    standard = {path: value_at(ruleset.data, path) for path in hinted}
    played = with_readings(ruleset.patched(diagnosis.house_rules), standard)
    rules = with_readings(played, so_far).rules
    evidence = [rejudged(each, rules, diagnosis.levels) if each.failed else each for each in diagnosis.evidence]
    fitted = fit_readings(played, so_far, evidence, diagnosis.levels)
    return {path: value for path, value in fitted.items() if open_point_in(ruleset, path, value)}


def _without_the_unkept(diagnosis: Diagnosis) -> Readings:
    """Drops the readings that some answer goes against, unless a bug explains that answer."""
    choice = diagnosis.choice
    for finding in _traced(diagnosis):  # one at a time, since a wrong reading makes right ones look wrong
        if fewer := choice.fewer_that_fit(diagnosis.failure(finding.origin).result):
            return fewer[0]
    is_disproved = ReadingEvidence(diagnosis).is_disproved
    taken = [point for point in points_of(choice.asked_for) if point.path in choice.readings]
    return {point.path: choice.readings[point.path] for point in taken if not is_disproved(point)}


def _with_the_kept(diagnosis: Diagnosis) -> Readings:
    """Adds the readings that a finding follows, and that no answer goes against."""
    evidence = ReadingEvidence(diagnosis)
    readings = dict(diagnosis.choice.readings)
    for finding in _traced(diagnosis):
        reading = evidence.reading_behind(finding)
        if reading and not evidence.going_against(reading):
            readings |= reading
    return readings


REFIT_OVER_HOUSE_RULES = Revision(_fitted_over_house_rules)
DROP_UNKEPT_READINGS = Revision(_without_the_unkept, repeats=True)  # it ends, since there are fewer each time
ADD_KEPT_READINGS = Revision(_with_the_kept)
