"""Questions outside the suite, put to the live adapter within a budget."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from tutto_ref.engine import Rules
from tutto_ref.rulesets import Ruleset

from ..adapter.connection import NoAnswer
from ..adapter.runner import Result, Runner
from ..adapter.session import Session
from ..cases.written import Case
from ..expected import predict
from ..questions import Answer, Play, Question

MOST_QUESTIONS = 2000
MOST_RESTARTS = 40
_RESTARTS_A_TIMEOUT = 20  # what one costs of that budget


class Lab:
    """Its budgets are counts and not seconds, so that a slow machine gets the same report."""

    def __init__(self, session: Session, ruleset: Ruleset) -> None:
        self.session, self.ruleset, self.runner = session, ruleset, Runner(session, ruleset)
        self.answers: dict[tuple[Ruleset | None, Question], Result] = {}
        self.renew()

    def renew(self) -> None:
        self.questions_left, self.restarts_left = MOST_QUESTIONS, MOST_RESTARTS

    @property
    def levels(self) -> tuple[str, ...]:
        return self.session.hello.levels

    @property
    def is_open(self) -> bool:
        return self.questions_left > 0 and self.restarts_left > 0

    def vary(self, case: Case, question: Question, rules: Rules) -> Result | None:
        """The case with another question. None if that may not be asked, or the budget is spent."""
        expected = list(predict(rules, question, self.levels))
        if not expected or (isinstance(question, Play) and len(expected) < len(question.events)):
            return None
        case, key = replace(case, question=question, expected=expected), (case.variant, question)
        if key not in self.answers and (result := self.ask(case)):
            self.answers[key] = result
        return replace(self.answers[key], case=case) if key in self.answers else None

    def ask(self, case: Case) -> Result | None:
        if not self.is_open:
            return None
        result = self.runner.ask(case)
        self.questions_left -= 1
        if result.error and not self.session.connection:
            self.restarts_left -= _RESTARTS_A_TIMEOUT if result.error.cause == "timeout" else 1
        return None if result.unsupported else result

    def answer(self, question: Play) -> Answer | None:
        """Whatever the rules say of it. None where the adapter breaks."""
        result = self.ask(Case("", "", "", (), question, (), True))
        return result.actual if result else None

    def afresh(self, cases: Iterable[Case]) -> list[Result]:
        """In a new process, and outside the budget: what a report shows must have been seen twice."""
        self.session.stop()
        with suppress(NoAnswer):
            self.session.start()
        return [self.runner.ask(case) for case in cases] if self.session.connection else []
