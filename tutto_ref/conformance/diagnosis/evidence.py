"""Looking into recorded answers, and holding other rules against them without asking again."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import inf
from typing import Any

from tutto_ref.engine import Rules
from tutto_ref.explore.game import Game
from tutto_ref.rulesets import Json
from tutto_ref.table.whole_turns import step_or_enter

from ..adapter.runner import Result
from ..cases.written import Case
from ..expected import predict
from ..questions import LEVELS, Play, Question, Step, Worth, agree, as_far_as_stated, first_wrong, length

SEVERAL = 3  # answers to different questions, for each change; one wrong number fits some change by luck


def is_game(result: Result) -> bool:
    """Whether a game was asked, and not the worth of some dice."""
    return isinstance(result.case.question, Play)


def play_of(result: Result) -> Play:
    """The question of a result that is known to be a game."""
    assert isinstance(result.case.question, Play)
    return result.case.question


def moves_of(question: Question) -> Sequence[Any]:
    """The moves of a game, or the dice that are to be scored."""
    return question.events if isinstance(question, Play) else question.dice


def beginning(play: Play, moves: int) -> Play:
    """The same game, cut off after so many moves."""
    return Play(play.scores, play.events[:moves])


def cut_after(case: Case, step: int) -> Case:
    """The case of a game, without what follows this step."""
    assert isinstance(case.question, Play)
    return replace(case, question=beginning(case.question, step + 1), expected=case.expected[: step + 1])


def replayed(rules: Rules, play: Play) -> Game:
    """The engine's game after all these moves, the refused ones included."""
    return Game.start(rules, play.scores).after(play.events, step_or_enter)


def score_gaps(due: Step, got: Step) -> dict[int, int]:
    """For each seat whose score is wrong, by how much it is too high."""
    pairs = enumerate(zip(due.scores or (), got.scores or (), strict=False))
    return {seat: seen - right for seat, (right, seen) in pairs if seen != right}


def course(step: Step) -> object:
    """All of a step but its scores."""
    return step.accepted, step.player, set(step.winners)


def answered(results: Iterable[Result]) -> list[Result]:
    """Those that have an answer under the rules that were asked for, the shortest first."""
    usable = [result for result in results if result.actual and not result.case.variant]
    return sorted(usable, key=lambda result: length(result.case.question))


def spread(results: Sequence[Result], most: int) -> list[Result]:
    """At most so many, taken at even distances."""
    return list(results[:: len(results) // most + 1])


def progress(rules: Rules, result: Result, levels: Collection[str] = LEVELS) -> float:
    """The steps that these rules get right, and the right part of the next; infinite if they explain the answer.

    With an adapter's `levels`, steps that it does not owe under these rules are not held against it.
    """
    question = result.case.question
    actual = result.actual or ()
    for right, (due, got) in enumerate(zip(predict(rules, question), actual, strict=False)):
        if not agree(due, got):
            if "referee" not in levels and first_wrong(list(predict(rules, question, levels)), actual) is None:
                return inf
            return right + _right_part(as_far_as_stated(due, got), got)
    return inf


def _right_part(due: Step | Worth, got: Step | Worth) -> float:
    """The course of the game counts only as a whole: to end it with other winners is not to follow it halfway."""
    if not (isinstance(due, Step) and isinstance(got, Step)):
        return 0.5 if due.accepted == got.accepted else 0
    part = 0.5 if course(due) == course(got) else 0
    return part + 0.25 if due.scores == got.scores else part


def explains(rules: Rules, result: Result, levels: Collection[str] = LEVELS) -> bool:
    """Whether the whole answer is right under these rules."""
    return progress(rules, result, levels) == inf


def gets_further(rules: Rules, rival: Rules, result: Result) -> bool:
    """Whether these rules explain the step at which the rival ones fail."""
    failed_at = progress(rival, result)
    return failed_at < inf and progress(rules, result) >= int(failed_at) + 1


def mends(rules: Rules, result: Result) -> bool:
    """Whether these rules explain a wrong answer's first wrong step."""
    return result.wrong_step is not None and progress(rules, result) >= result.wrong_step + 1


def mends_most(rules: Rules, results: Iterable[Result]) -> bool:
    """Whether these rules mend more than half of these wrong answers."""
    wrong = answered(results)
    return 2 * sum(mends(rules, each) for each in wrong) > len(wrong)


def rejudged(result: Result, rules: Rules, levels: Collection[str] = LEVELS) -> Result:
    """The same answer, with what these rules expect in place of what was expected."""
    return replace(result, case=replace(result.case, expected=list(predict(rules, result.case.question, levels))))


def may_change(patch: Json, result: Result) -> bool:
    """A quick test, which is False where a patch to the rules cannot change the right answer."""
    if not is_game(result):
        return "scoring" in patch
    return len(patch) > 1 or "cards" not in patch or not result.cards.isdisjoint(patch["cards"])
