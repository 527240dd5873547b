"""Holding other rules against the answers that were recorded."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from math import inf

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Json

from ..adapter.runner import Result
from ..expected import predict
from ..questions import LEVELS, Play, Step, Worth, agree, as_far_as_stated, first_wrong, length


def answered(results: Iterable[Result]) -> list[Result]:
    """The evidence: answers under the rules that were asked for, the shortest first."""
    usable = [result for result in results if result.actual and not result.case.variant]
    return sorted(usable, key=lambda result: length(result.case.question))


def progress(rules: Rules, result: Result, levels: Collection[str]) -> float:
    """The steps that these rules get right, and the right part of the next; infinite if they explain the answer."""
    question, actual = result.case.question, result.actual or ()
    for right, (due, got) in enumerate(zip(predict(rules, question), actual, strict=False)):
        if not agree(due, got):
            if "referee" not in levels and first_wrong(list(predict(rules, question, levels)), actual) is None:
                break
            return right + _share(as_far_as_stated(due, got), got)
    return inf


def gets_further(rules: Rules, rival: Rules, result: Result) -> bool:
    """Whether these rules explain the step at which the rival ones fail."""
    failed_at = progress(rival, result, LEVELS)
    return failed_at < inf and progress(rules, result, LEVELS) >= int(failed_at) + 1


def mends(rules: Rules, result: Result) -> bool:
    """Whether these rules explain a wrong answer's first wrong step."""
    return result.wrong_step is not None and progress(rules, result, LEVELS) >= result.wrong_step + 1


def mends_most(rules: Rules, results: Iterable[Result]) -> bool:
    wrong = answered(results)
    return 2 * len([each for each in wrong if mends(rules, each)]) > len(wrong)


def _share(due: Step | Worth, got: Step | Worth) -> float:
    """The course of the game counts only as a whole: to end it with other winners is not to follow it halfway."""
    if not (isinstance(due, Step) and isinstance(got, Step)):
        return 0.5 * (due.accepted == got.accepted)
    return 0.5 * (course(due) == course(got)) + 0.25 * (due.scores == got.scores)


def course(step: Step) -> object:
    return step.accepted, step.player, set(step.winners)


def rejudged(result: Result, rules: Rules, levels: Collection[str]) -> Result:
    return replace(result, case=replace(result.case, expected=list(predict(rules, result.case.question, levels))))


def touches(patch: Json, result: Result) -> bool:
    """False where the patch cannot change the answer."""
    question = result.case.question
    if not isinstance(question, Play):
        return "scoring" in patch
    return len(patch) > 1 or "cards" not in patch or not result.cards.isdisjoint(patch["cards"])
