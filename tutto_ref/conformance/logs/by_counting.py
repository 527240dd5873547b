"""The diagnosis of a sample of logged games: mistakes in the logging, then causes, then house rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Json

from ..adapter.runner import Result
from ..diagnosis.diagnosis import Diagnosis
from ..diagnosis.evidence import mends
from ..diagnosis.findings import Finding, results_of
from ..diagnosis.hints import add_hints
from ..diagnosis.readings import ReadingChoice
from ..diagnosis.target_and_counts import Measures
from ..questions import LEVELS, Step
from .causes import findings_in
from .games import LoggedGame
from .logging_mistakes import logging_mistakes
from .turns import judged

_ENDINGS_TRIED = 12  # against each target
_TARGET_STEP = 500
_MOST_TARGETS = 60


class LogDiagnosis(Diagnosis):
    """Mistakes in the logging are found at once, since no reading may be fitted to the games that they spoil."""

    def __init__(self, choice: ReadingChoice, games: Sequence[LoggedGame]) -> None:
        super().__init__(choice, LEVELS, [judged(game, choice.judged_by.rules) for game in games])
        self.findings += logging_mistakes(self.results, choice.judged_by)
        self.set_aside(results_of(self.findings))

    def find_causes(self) -> None:
        """Adds the findings about the rules, with their hints. Call it once."""
        found = findings_in(self.evidence, self.choice.judged_by.rules)
        endings = [result for each in found if each.causes[0].kind == "ending" for result in each.results]
        findings = list[Finding](found)
        add_hints(self, findings, Measures(target=cache(partial(_likely_target, endings[:_ENDINGS_TRIED]))))
        self.findings += findings


def _likely_target(endings: Sequence[Result], rules: Rules) -> Json:
    """A patch to the round target that mends most of these wrong endings."""

    def mended(target: int) -> int:
        changed = replace(rules, target=target)
        return sum(mends(changed, each) for each in endings)

    steps = (step for each in endings for step in each.actual or () if isinstance(step, Step))
    top = max((score for step in steps for score in step.scores or ()), default=0)
    targets = range(_TARGET_STEP, min(top, 4 * rules.target) + 1, _TARGET_STEP)[-_MOST_TARGETS:]
    roundest_first = sorted(targets, key=lambda target: target % 1000)
    best = max(roundest_first, key=mended, default=rules.target)
    return {"game": {"target": best}} if best != rules.target else {}
