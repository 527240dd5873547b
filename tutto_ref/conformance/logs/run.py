"""A whole audit: replay the logged games, have a sample of them explained, and report."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf

from tutto_ref.faults import CannotRun, Fault
from tutto_ref.rulesets import Json, Ruleset, load_ruleset

from ..adapter.runner import Progress
from ..diagnosis import settling
from ..diagnosis.fitting import fit_readings
from ..diagnosis.readings import ReadingChoice, Readings
from ..questions import LEVELS
from .by_counting import LogDiagnosis
from .games import NoGame
from .report import audit_report, report_without_games
from .sources import LogFile, opened, own_rules
from .totals import Totals

_FIRST_LOOK = 10_000  # events, so that most readings are known before a long log is replayed whole
_REVISIONS = (settling.REFIT_OVER_HOUSE_RULES, settling.DROP_UNKEPT_READINGS, settling.ADD_KEPT_READINGS)


def audit(
    names: Sequence[str],
    ruleset: Ruleset | None,
    *,
    strict: bool,
    progress: Progress | None = None,
    warn: Callable[[Fault], None] = lambda _: None,
) -> Json:
    """The report on these logs and records. With no ruleset a record's own applies. `strict` permits no readings."""
    try:
        with opened(names) as files:
            names = [file.name for file in files]
            ruleset = ruleset or own_rules(files)
            readings = {} if strict else _first_readings(files, ruleset, progress)
            logs = _Logs(files, ReadingChoice(ruleset, readings), progress)
            explanation = settling.explain(logs, _REVISIONS, given={} if strict else None)
            for file in files:
                for warning in file.record.warnings if file.record else ():
                    warn(warning)
    except NoGame as error:
        return report_without_games(names, ruleset or load_ruleset(), str(error))
    return audit_report(names, logs.choice, logs.totals, explanation)


def _first_readings(files: Sequence[LogFile], ruleset: Ruleset, progress: Progress | None) -> Readings:
    beginning = _Logs(files, ReadingChoice(ruleset, {}), progress, _FIRST_LOOK)
    with suppress(Exception):  # a fault of the diagnosis will come again, and be reported then
        return beginning.nearest_readings()
    return {}


class _Logs:
    """A `settling.AnswerSource`. Only a sample is kept, so other readings mean another pass over the files."""

    fatal: type[Exception] = CannotRun
    totals: Totals
    diagnosis: LogDiagnosis | None

    def __init__(
        self, files: Sequence[LogFile], choice: ReadingChoice, progress: Progress | None, most_events: float = inf
    ) -> None:
        self.files = files
        self.progress = progress
        self.most_events = most_events
        self._judge(choice)

    def take(self, readings: Readings) -> bool:
        if readings == self.choice.readings:
            return False
        self._judge(ReadingChoice(self.choice.asked_for, readings))
        return True

    def nearest_readings(self) -> Readings:
        return fit_readings(self.choice.asked_for, self.choice.readings, self._diagnosis().evidence, LEVELS)

    def diagnose(self) -> LogDiagnosis:
        self._diagnosis().find_causes()
        return self._diagnosis()

    def conclude(self, diagnosis: LogDiagnosis) -> None:
        pass

    def _diagnosis(self) -> LogDiagnosis:
        self.diagnosis = self.diagnosis or LogDiagnosis(self.choice, self.totals.sample)
        return self.diagnosis

    def _judge(self, choice: ReadingChoice) -> None:
        self.choice = choice
        self.diagnosis = None
        self.totals = Totals(choice.judged_by)
        size = sum(file.size for file in self.files)
        done = events = 0
        for file in self.files:
            for game in file.games(choice.judged_by, self.totals.skipped):
                events += len(game.events) + 1
                self.totals.add(game)
                if events >= self.most_events:
                    return
                if self.progress:
                    self.progress((done + file.bytes_read) // 1000, size // 1000)
            done += file.size
