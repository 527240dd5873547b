"""The rules in which a program's variant departs from those asked for, and which of them is behind a failure."""

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Json, Ruleset

from ..adapter.runner import Result
from ..cases.written import Case
from ..expected import predict
from ..questions import Score, first_wrong
from .evidence import explains, progress


class Departures:
    """Each is a patch. A failure is put down to the first that, with those before it, accounts for it."""

    def __init__(self, ruleset: Ruleset, patches: Sequence[Json], levels: Collection[str]) -> None:
        self.levels = levels
        self.stages = [each.rules for each in accumulate(patches, Ruleset.patched, initial=ruleset)][1:]

    def behind(self, result: Result) -> int | None:
        """The place of that departure. None if the result would fail just so under the whole variant."""
        if not (self.stages and result.failed) or result.case.variant:
            return None
        if _has_too_many_dice(self.stages[-1], result):
            return 0
        if result.wrong_step is None:
            return self._behind_a_break(result.case)
        mended = result.wrong_step + 1
        if progress(self.stages[-1], result, self.levels) < mended:
            return None
        return next(at for at, rules in enumerate(self.stages) if progress(rules, result, self.levels) >= mended)

    def share_out(self, results: Iterable[Result]) -> list[list[Result]]:
        """For each departure, the failures that it is behind."""
        shares: list[list[Result]] = [[] for _ in self.stages]
        for result in results:
            if (at := self.behind(result)) is not None:
                shares[at].append(result)
        return shares

    def explains(self, result: Result) -> bool:
        """Whether the whole answer is right under the whole variant."""
        return _has_too_many_dice(self.stages[-1], result) or explains(self.stages[-1], result, self.levels)

    def _behind_a_break(self, case: Case) -> int | None:
        """An adapter may break on a game that goes otherwise under its own rules: it need not expect those moves."""
        if isinstance(case.question, Score):
            return None
        owed = [list(predict(rules, case.question, self.levels)) for rules in self.stages]
        goes_otherwise = len(owed[-1]) < len(case.expected) or first_wrong(case.expected, owed[-1]) is not None
        return owed.index(owed[-1]) if goes_otherwise else None


def _has_too_many_dice(rules: Rules, result: Result) -> bool:
    question = result.case.question
    return isinstance(question, Score) and len(question.dice) > rules.dice_count
