"""What is known of some answers once they have been judged by one choice of readings."""

from collections.abc import Collection, Sequence

from tutto_ref.rulesets import Json

from ..adapter.runner import Result
from ..questions import Score
from .departures import Departures
from .findings import Finding
from .readings import ReadingChoice
from .symptoms import Failure, failure_of


class Diagnosis:
    """It starts with no findings. A subclass finds them: by experiment on an adapter, or by counting in a log."""

    def __init__(self, choice: ReadingChoice, levels: Collection[str], results: Sequence[Result]) -> None:
        self.choice = choice
        self.levels = levels
        self.results = results
        # The answers that say something about the rules. Those that a mistake of wiring spoils are taken out.
        self.evidence = [each for each in results if each.actual and not each.case.variant]
        self.findings: list[Finding] = []
        self.misjudged: dict[Score, Finding] = {}
        self.house_rules: Json = {}  # all hints that were confirmed, as one patch
        self.departures = Departures(choice.judged_by, [], levels)  # those of them that were read as one variant

    def failure(self, result: Result) -> Failure:
        """The symptom and features of a failing result, under the rules that it was judged by."""
        if result.case.variant:
            return failure_of(result, result.case.variant.rules)
        return failure_of(result, self.choice.judged_by.rules, self.misjudged)

    def set_aside(self, spoilt: Collection[Result]) -> None:
        """Takes results out of the evidence."""
        self.evidence = [each for each in self.evidence if each not in spoilt]
