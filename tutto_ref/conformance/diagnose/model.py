"""A guess at the rules that an implementation plays, held against its recorded answers."""

from collections.abc import Collection, Iterable, Sequence
from math import inf
from typing import NamedTuple

from tutto_ref.engine import Draw, Rules
from tutto_ref.rulesets import Json, Ruleset

from ..adapter.runner import Result
from ..expected import predict
from ..questions import Play, agree, first_wrong, length


class Mark(NamedTuple):
    """How well rules account for one answer."""

    progress: float  # steps up to the first wrong one, and the part of that one which is right
    explained: bool


PERFECT = Mark(inf, True)
_SAMPLE = 60


def mark(rules: Rules, result: Result, levels: Collection[str]) -> Mark:
    assert result.actual
    question, right = result.case.question, 0
    for expected, actual in zip(predict(rules, question), result.actual, strict=False):
        if not agree(expected, actual):
            part = sum(one == other for one, other in zip(expected, actual, strict=True)) / len(expected)
            return Mark(right + part, first_wrong(list(predict(rules, question, levels)), result.actual) is None)
        right += 1
    return PERFECT if right else Mark(0, True)  # these rules may not allow the table at all


def answered(results: Iterable[Result]) -> list[Result]:
    """The evidence: answers under the rules that were asked for, the shortest first."""
    usable = [result for result in results if result.actual and not result.case.variant]
    return sorted(usable, key=lambda result: length(result.case.question))


def touches(patch: Json, result: Result) -> bool:
    """False where the patch cannot change the answer."""
    question = result.case.question
    if not isinstance(question, Play):
        return "scoring" in patch
    if set(patch) != {"cards"}:
        return True
    return any(isinstance(event, Draw) and event.card in patch["cards"] for event in question.events)


def _helps(old: Mark, new: Mark, partly: bool) -> bool:
    return new.progress > old.progress if partly else new.progress >= int(old.progress) + 1


class Trial(NamedTuple):
    patch: Json
    ruleset: Ruleset
    marks: dict[int, Mark]  # those that changed, by their place in the evidence
    gain: int


class Model:
    """A change is judged by whether answers are followed further than before, not by the number of failing cases.

    So each case is a probe for the key behind its first wrong step, whatever other keys decide later in it.
    """

    def __init__(self, ruleset: Ruleset, results: Iterable[Result], levels: Collection[str]) -> None:
        self.ruleset, self.evidence, self.levels = ruleset, answered(results), levels
        self.marks = [mark(ruleset.rules, each, levels) if each.failed else PERFECT for each in self.evidence]

    def unexplained(self) -> list[int]:
        return [index for index, each in enumerate(self.marks) if not each.explained]

    def _remarked(self, ruleset: Ruleset, patch: Json, indexes: Sequence[int]) -> Iterable[tuple[int, Mark]]:
        touched = (index for index in indexes if touches(patch, self.evidence[index]))
        return ((index, mark(ruleset.rules, self.evidence[index], self.levels)) for index in touched)

    def trial(self, patch: Json, *, partly: bool = False, gains_per_loss: int = 10) -> Trial | None:
        """None unless the patch helps so many answers for each one that it spoils (two wrongs can cancel out).

        It helps by making the first wrong step right or, with `partly`, a part of that step.
        """
        ruleset = self.ruleset.patched(patch)
        wrong = [index for index in self.unexplained() if touches(patch, self.evidence[index])]
        # Most patches help nothing. The written cases, the shortest and a spread of the rest are enough to see that.
        sample = [index for index in wrong if not self.evidence[index].case.generated]
        sample += wrong[:_SAMPLE] + wrong[_SAMPLE :: len(wrong) // _SAMPLE + 1]
        if not any(_helps(self.marks[index], new, partly) for index, new in self._remarked(ruleset, patch, sample)):
            return None
        marks = dict(self._remarked(ruleset, patch, wrong))
        gain = sum(_helps(self.marks[index], new, partly) for index, new in marks.items())
        explained = [index for index, each in enumerate(self.marks) if each.explained]
        for index, new in self._remarked(ruleset, patch, explained if gain else ()):
            marks[index] = new
            if (gain := gain - gains_per_loss * (not new.explained)) <= 0:
                break
        return Trial(patch, ruleset, marks, gain) if gain > 0 else None

    def adopt(self, trial: Trial) -> set[str]:
        """Returns the ids of the cases that it helped."""
        helped = {
            self.evidence[index].case.id
            for index, new in trial.marks.items()
            if not self.marks[index].explained and (new.explained or new.progress > self.marks[index].progress)
        }
        for index, new in trial.marks.items():
            self.marks[index] = new
        self.ruleset = trial.ruleset
        return helped
