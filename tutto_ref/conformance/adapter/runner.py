"""Putting cases to an adapter, one after another, and keeping what it said."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Ruleset
from tutto_ref.table.summaries import cards_in

from ..cases.written import Case
from ..questions import Answer, Play, Question, first_wrong
from .connection import NoAnswer
from .protocol import declared_limit, read_asides
from .session import Declined, Session

MOST_BREAKS_IN_A_ROW = 4
MOST_SECONDS_LOST = 22  # to crashes and time-outs that were not expected, or that many time-outs if those are longer

Progress = Callable[[int, int], None]  # cases done, and in all


@dataclass(frozen=True, eq=False)
class Result:
    case: Case
    actual: Answer | None = None
    asides: Sequence[tuple[int | None, ...]] = ()  # for each step, where the answer differs
    error: NoAnswer | None = None
    unsupported: bool = False
    rules: Rules | None = None  # that it is judged by, where those are not its case's or the run's

    @cached_property
    def wrong_step(self) -> int | None:
        return None if self.actual is None else first_wrong(self.case.expected, self.actual)

    @cached_property
    def cards(self) -> frozenset[str]:
        return frozenset(cards_in(self.case.question[1]))

    @property
    def place(self) -> str:
        """Where a user finds it."""
        return self.case.id

    @property
    def failed(self) -> bool:
        return self.error is not None or self.wrong_step is not None


class Runner:
    def __init__(
        self,
        session: Session,
        ruleset: Ruleset,
        is_known: Callable[[str], bool] = lambda _: False,
        patient: bool = False,
    ) -> None:
        """Only a dead adapter makes a `patient` runner give up."""
        self.session, self.ruleset, self.is_known, self.patient = session, ruleset, is_known, patient
        self.gave_up, self.is_dead = "", False  # why, and whether that is because nothing is answered
        self.breaks_in_a_row, self.seconds_lost = 0, 0.0
        self.answered: dict[type, Question] = {}  # the last of each kind
        self.tables_answered, self.tables_broken = set[int](), set[int]()  # numbers of players

    def run(self, cases: Iterable[Case], results: list[Result], progress: Progress | None = None) -> None:
        """Adds to `results` as it goes, so that they outlive an interruption. Cases are made while waiting."""
        unmade, ready = iter(cases), deque[Case]()

        def make_one() -> bool:
            if case := next(unmade, None):
                ready.append(case)
            return case is not None

        if progress:
            ready += unmade
        self.session.meanwhile = make_one
        while ready or make_one():
            case, began = ready.popleft(), time.monotonic()
            result = Result(case) if self.gave_up else self._put(case)
            results.append(result or self._collect(case, ready[0] if ready or make_one() else None))
            self._weigh(results[-1], began)
            if progress:
                progress(len(results), len(results) + len(ready))

    def ask(self, case: Case) -> Result:
        """One case, which does not count toward giving up."""
        return self._put(case) or self._collect(case, None)

    def _put(self, case: Case) -> Result | None:
        try:
            self.session.put(case.variant or self.ruleset, case.question)
        except Declined:
            return Result(case, unsupported=True)
        except NoAnswer as error:
            return Result(case, error=error.with_traceback(None))
        return None

    def _collect(self, case: Case, following: Case | None) -> Result:
        then = following.question if following and following.variant is case.variant else None
        try:
            actual, message = self.session.answer(case.question, then)
        except NoAnswer as error:
            error.__context__ = None  # frames would keep every answer in memory
            return Result(case, error=error.with_traceback(None))
        return Result(case, case.expected) if actual == case.expected else Result(case, actual, read_asides(message))

    def _weigh(self, result: Result, began: float) -> None:
        if result.actual and not result.case.variant:
            self.answered[type(result.case.question)] = result.case.question
        if isinstance(question := result.case.question, Play) and (result.actual or result.error):
            (self.tables_broken if result.error else self.tables_answered).add(len(question.scores))
        if result.error is None or self.session.connection:
            self.breaks_in_a_row = 0
            return
        if self.is_known(result.case.id):
            return  # the verdict must not depend on how quickly the adapter restarts
        self.breaks_in_a_row += 1
        is_chosen_for_it = self.patient and not self.answered and result.error.cause == "crash"  # as by --only
        if self.breaks_in_a_row >= MOST_BREAKS_IN_A_ROW * (25 if is_chosen_for_it else 1) and not self._still_answers(
            result.case.question
        ):
            self.gave_up = f"The run was given up after the adapter broke {self.breaks_in_a_row} times in a row."
            self.is_dead = True
            return
        self.seconds_lost += time.monotonic() - began
        if not self.patient and self.seconds_lost >= max(
            MOST_SECONDS_LOST, MOST_BREAKS_IN_A_ROW * self.session.timeout
        ):
            self.gave_up = (
                f"The run was given up after losing {self.seconds_lost:.0f} s to time-outs and restarts. "
                "With --write-known-failures it goes on, however long that takes."
            ) + self._on_tables()

    def _on_tables(self) -> str:
        broken, good = self.tables_broken, self.tables_answered
        if not (broken and good and min(broken) > max(good)):
            return ""
        limit = declared_limit(min(good), max(good))
        return f" It broke only in games of {min(broken)} players or more. If that is its limit, say {limit} in hello."

    def _still_answers(self, like: Question) -> bool:
        """Related cases stand together, so one bug can break several in a row. A dead adapter fails an old one too."""
        with suppress(KeyError, NoAnswer, Declined):
            self.session.ask(self.ruleset, self.answered[type(like)])
            self.breaks_in_a_row = 0
        return not self.breaks_in_a_row
