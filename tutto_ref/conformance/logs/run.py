"""A whole audit: hear the games, fit the readings to a sample, and hear them again until the readings stand."""

from collections.abc import Callable, Sequence

from tutto_ref.faults import Fault
from tutto_ref.rulesets import Json, Ruleset

from ..adapter.runner import Progress
from ..diagnosis.citing import cite_what_bears
from ..diagnosis.reading_evidence import Witnesses
from ..diagnosis.readings import Readings, with_readings
from .by_counting import LogDiagnosis
from .games import NoGame
from .report import Audit, audit_report
from .sources import Source, opened, own_rules
from .totals import Hearing

_FIRST_LOOK = 10_000  # events, so that most readings are known before a long log is heard whole
_MOST_HEARINGS = 5


def audit(
    names: Sequence[str],
    ruleset: Ruleset | None,
    *,
    strict: bool,
    progress: Progress | None = None,
    warn: Callable[[Fault], None] = lambda _: None,
) -> Json:
    """Without a ruleset, a record's own rules apply."""
    found = Audit(list(names), ruleset)
    try:
        with opened(names) as sources:
            found.files, found.ruleset = [each.name for each in sources], ruleset or own_rules(sources)
            _Auditor(sources, found.ruleset, progress).conduct(found, strict)
            for warning in (each for source in sources if source.record for each in source.record.warnings):
                warn(warning)
    except NoGame as error:
        found = Audit(found.files, found.ruleset, stopped=str(error))
    return audit_report(found)


class _Auditor:
    def __init__(self, sources: Sequence[Source], ruleset: Ruleset, progress: Progress | None) -> None:
        self.sources, self.ruleset, self.progress = sources, ruleset, progress

    def conduct(self, found: Audit, strict: bool) -> None:
        readings = {} if strict else self._first_readings()
        tried, doubted = list[Readings](), False
        while True:
            found.hearing, found.readings = self._hear(readings), readings
            tried.append(readings)
            may_change = not strict and len(tried) < _MOST_HEARINGS
            try:
                diagnosis = LogDiagnosis(self.ruleset, readings, found.hearing.sample)
                if may_change and not doubted and (readings := diagnosis.nearest_readings()) not in tried:
                    continue
                diagnosis.conduct()
                changes = (each for each in diagnosis.doubted_readings() if each != found.readings)
                if may_change and (changed := next(changes, None)) is not None:
                    readings, doubted = changed, True
                    continue
                found.diagnosis, found.points = diagnosis, Witnesses(diagnosis).entries(given=strict)
                cite_what_bears(diagnosis.findings, self.ruleset, found.points)
            except Exception as error:  # a fault of the diagnosis must not cost the user the verdict
                found.lost = error
            return

    def _first_readings(self) -> Readings:
        sample = self._hear({}, _FIRST_LOOK).sample
        try:
            return LogDiagnosis(self.ruleset, {}, sample).nearest_readings()
        except Exception:  # it will come again, and be reported then
            return {}

    def _hear(self, readings: Readings, most_events: float = float("inf")) -> Hearing:
        judged_by = with_readings(self.ruleset, readings)
        hearing, done, events = Hearing(judged_by), 0, 0
        total = sum(each.size for each in self.sources)
        for source in self.sources:
            for game in source.games(judged_by, hearing.skipped):
                events += len(game.events) + 1
                hearing.hear(game)
                if events >= most_events:
                    return hearing
                if self.progress:
                    self.progress((done + source.read) // 1000, total // 1000)
            done += source.size
        return hearing
