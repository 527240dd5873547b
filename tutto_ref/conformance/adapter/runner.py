"""Putting cases to an adapter, one after another, and keeping what it said."""

import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Ruleset
from tutto_ref.table.summaries import cards_in

from ..cases.written import Case
from ..questions import Answer, Play, Question, first_wrong
from .connection import NoAnswer
from .drawless import Telling, without_draws
from .protocol import Asides, declared_limit, read_asides
from .session import Declined, Exchange, Session

MOST_BREAKS_IN_A_ROW = 4  # a break is a failure after which the adapter must be restarted
MOST_SECONDS_LOST = 22  # to breaks that were not expected; with a long --timeout, the time of that many breaks
_MOST_OPENING_CRASHES = 100  # for a patient runner, since `--only` may have chosen the cases that crash

Progress = Callable[[int, int], None]  # cases done, and in all


@dataclass(frozen=True, eq=False)
class Result:
    """What came of a case: an answer, an error, or neither if the case was unsupported or never asked."""

    case: Case
    actual: Answer | None = None
    asides: Sequence[Asides] = ()  # for each step, where the answer differs
    exchange: Exchange | None = None  # where the answer differs, or none came
    error: NoAnswer | None = None
    unsupported: bool = False
    rules: Rules | None = None  # that it is judged by, where those are not its case's or the run's
    untold: Collection[int] = ()  # the places of the moves that were not sent, or not logged

    @cached_property
    def wrong_step(self) -> int | None:
        """The index of the first step that is not as expected, if there is one."""
        return None if self.actual is None else first_wrong(self.case.expected, self.actual)

    @cached_property
    def cards(self) -> frozenset[str]:
        """The ids of the cards that the case draws."""
        question = self.case.question
        return frozenset(cards_in(question.events) if isinstance(question, Play) else ())

    @property
    def place(self) -> str:
        """Where a user finds the case."""
        return self.case.id

    def told_before(self, place: int) -> int:
        """How many of the moves before this one the program knows of. That is the move's index in a report."""
        return place - sum(each < place for each in self.untold)

    @property
    def failed(self) -> bool:
        """Whether the adapter answered wrongly, or gave an error in place of an answer."""
        return self.error is not None or self.wrong_step is not None


class _CaseQueue:
    """The cases still to ask. Making one can take longer than asking it, so it is done while the adapter works."""

    def __init__(self, cases: Iterable[Case]) -> None:
        self.unmade = iter(cases)
        self.ready = deque[Case]()

    def make_one(self) -> None:
        if case := next(self.unmade, None):
            self.ready.append(case)

    def first(self) -> Case | None:
        if not self.ready:
            self.make_one()
        return self.ready[0] if self.ready else None


class Runner:
    """Asks cases under a ruleset, and gives up on an adapter that breaks too often.

    A break in a case whose id `is_known` does not count. Only a dead adapter makes a `patient` runner give up.
    """

    def __init__(
        self,
        session: Session,
        ruleset: Ruleset,
        is_known: Callable[[str], bool] = lambda _: False,
        patient: bool = False,
    ) -> None:
        self.gave_up = ""  # why, once it has
        self.is_dead = False  # it gave up because the adapter answers nothing any more
        self._session = session
        self._ruleset = ruleset
        self._is_known = is_known
        self._is_patient = patient
        self._breaks_in_a_row = 0
        self._seconds_lost = 0.0
        self._last_answered: dict[type, Case] = {}  # of each kind of question
        self._tables_answered: set[int] = set()  # as numbers of players
        self._tables_broken: set[int] = set()

    def run(self, cases: Iterable[Case], results: list[Result], progress: Progress | None = None) -> None:
        """Asks each case, and adds to `results` as it goes, so that they outlive an interruption."""
        queue = _CaseQueue(cases)
        if progress:  # which needs the total
            queue.ready += queue.unmade
        self._session.meanwhile = queue.make_one
        while queue.first():
            case = queue.ready.popleft()
            began = time.monotonic()
            result = Result(case) if self.gave_up else self._ask(case, queue.first)
            results.append(result)
            self._note(result)
            self._count_break(result, began)
            if progress:
                progress(len(results), len(results) + len(queue.ready))

    def ask(self, case: Case) -> Result:
        """Asks one case, which does not count toward giving up."""
        return self._ask(case, lambda: None)

    def _ask(self, case: Case, next_case: Callable[[], Case | None]) -> Result:
        telling = self._telling(case)
        try:
            self._session.put(case.variant or self._ruleset, telling.question)
            following = next_case()
            then = self._telling(following).question if following and following.variant is case.variant else None
            answer, message = self._session.answer(telling.question, then)
        except Declined:
            return Result(case, unsupported=True)
        except NoAnswer as error:
            error.__context__ = None  # frames would keep every answer in memory
            return Result(
                case, error=error.with_traceback(None), exchange=self._session.exchange, untold=telling.untold
            )
        actual = telling.filled_up(answer)
        if actual == case.expected and not telling.untold:
            return Result(case, case.expected)  # one copy is enough
        if actual == case.expected:
            return Result(case, actual, untold=telling.untold)
        asides = telling.spaced_out(read_asides(telling.question, message), Asides(None, None))
        return Result(case, actual, asides, self._session.exchange, untold=telling.untold)

    def _telling(self, case: Case) -> Telling:
        if self._session.hello.draws:
            return Telling(case.question)
        return without_draws((case.variant or self._ruleset).rules, case.question)

    def _note(self, result: Result) -> None:
        """Remembers what the adapter can answer, for when it breaks."""
        question = result.case.question
        if result.actual and not result.case.variant:
            self._last_answered[type(question)] = result.case
        if isinstance(question, Play) and result.error:
            self._tables_broken.add(len(question.scores))
        elif isinstance(question, Play) and result.actual:
            self._tables_answered.add(len(question.scores))

    def _count_break(self, result: Result, began: float) -> None:
        if result.error is None or self._session.connection:
            self._breaks_in_a_row = 0
            return
        if self._is_known(result.case.id):
            return  # the verdict must not depend on how quickly the adapter restarts
        self._breaks_in_a_row += 1
        if self._breaks_in_a_row >= self._most_breaks(result.error):
            if not self._still_answers(like=result.case.question):
                self.gave_up = f"The run was given up after the adapter broke {self._breaks_in_a_row} times in a row."
                self.is_dead = True
                return
            self._breaks_in_a_row = 0
        self._seconds_lost += time.monotonic() - began
        most_seconds = max(MOST_SECONDS_LOST, MOST_BREAKS_IN_A_ROW * self._session.timeout)
        if self._seconds_lost >= most_seconds and not self._is_patient:
            self.gave_up = (
                f"The run was given up after losing {self._seconds_lost:.0f} s to time-outs and restarts. "
                f"With --write-known-failures it goes on, however long that takes.{self._advice_on_tables()}"
            )

    def _most_breaks(self, error: NoAnswer) -> int:
        if self._is_patient and error.cause == "crash" and not self._last_answered:
            return _MOST_OPENING_CRASHES
        return MOST_BREAKS_IN_A_ROW

    def _still_answers(self, like: Question) -> bool:
        """Related cases stand together, so one bug can break several in a row. A dead adapter fails an old one too."""
        case = self._last_answered.get(type(like))
        return case is not None and self.ask(case).actual is not None

    def _advice_on_tables(self) -> str:
        broken, good = self._tables_broken, self._tables_answered
        if not (broken and good and min(broken) > max(good)):
            return ""
        limit = declared_limit(min(good), max(good))
        return f" It broke only in games of {min(broken)} players or more. If that is its limit, say {limit} in hello."
