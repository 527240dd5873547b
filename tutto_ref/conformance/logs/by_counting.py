"""The diagnosis of a sample of logged games: mistakes in the logging, causes, house rules and readings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Json, Ruleset

from ..adapter.runner import Result
from ..diagnosis import settling
from ..diagnosis.diagnosis import Diagnosis
from ..diagnosis.evidence import progress
from ..diagnosis.experiments import Lab
from ..diagnosis.findings import Finding
from ..diagnosis.hints import add_hints
from ..diagnosis.readings import Choice, Readings, fit_readings
from ..diagnosis.symptoms import failure_of
from ..diagnosis.target_and_counts import Measures
from ..questions import LEVELS, Step
from .causes import LogFinding, findings_in
from .games import LoggedGame
from .logging_mistakes import Slip, slips_in
from .turns import heard, suspects_of

_TRIED = 12  # games, against each target
_ROUND_TARGETS = 500
_DOUBTS = (settling.under_house_rules, settling.without_the_unkept, settling.with_the_kept)


class NoLab(Lab):
    """A log answers no questions."""

    questions_left = restarts_left = 0
    levels = LEVELS

    def __init__(self) -> None:
        pass


class _Bounds(Measures):
    """Logs only bound a target, so round ones are tried. They do not tell how many copies a card has."""

    def __init__(self, endings: Sequence[Result]) -> None:
        super().__init__(NoLab())
        self.endings = endings[:_TRIED]

    def _target(self, rules: Rules) -> Json:
        steps = (step for each in self.endings for step in each.actual or () if isinstance(step, Step))
        top = min(max((score for step in steps for score in step.scores or ()), default=0), 4 * rules.target)
        targets = sorted(range(_ROUND_TARGETS, top + 1, _ROUND_TARGETS)[-60:], key=lambda each: each % 1000)

        def mended(target: int) -> int:
            changed = replace(rules, target=target)
            return sum(progress(changed, each, LEVELS) >= (each.wrong_step or 0) + 1 for each in self.endings)

        best = max(targets, key=mended, default=rules.target)
        return {"game": {"target": best}} if best != rules.target else {}

    def _counts(self, rules: Rules) -> Json:
        return {}


class LogDiagnosis(Diagnosis):
    def __init__(self, ruleset: Ruleset, readings: Readings, games: Sequence[LoggedGame]) -> None:
        choice = Choice(ruleset, readings)
        super().__init__(NoLab(), choice, [heard(game, choice.judged_by.rules) for game in games])
        slips = list(slips_in(self.results, choice.judged_by))
        self.wiring = [_finding_of(slip, choice.judged_by.rules) for slip in slips]
        self.untestable = {clause for slip in slips for clause in slip.untestable}
        spoilt = {result for finding in self.wiring for result in finding.results}
        self.evidence = [each for each in self.evidence if each not in spoilt]

    def conduct(self, is_known: Callable[[str], bool] = lambda _: False, *, live: bool = False) -> "LogDiagnosis":
        self.cover.findings = findings = findings_in(self.evidence, self.choice.judged_by.rules)
        endings = [each for each in findings if isinstance(each, LogFinding) and each.causes[0].kind == "ending"]
        bounds = _Bounds([result for each in endings for result in each.results])
        self.house_rules = add_hints(self.cover, self.evidence, bounds)
        self.findings = [*self.wiring, *findings]
        return self

    def nearest_readings(self) -> Readings:
        return fit_readings(self.choice.ruleset, self.choice.readings, self.evidence, LEVELS)

    def doubted_readings(self) -> Iterator[Readings]:
        yield from (doubt(self) for doubt in _DOUBTS)


def _finding_of(slip: Slip, rules: Rules) -> Finding:
    title, advice, clause, example, spoilt, _ = slip
    suspects = suspects_of(failure := failure_of(example, rules))
    return LogFinding(failure.whole, failure, clause, [], spoilt, title=title, advice=advice, suspects=suspects)
