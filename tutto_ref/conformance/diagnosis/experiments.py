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

# The budget is in counts and not in seconds, so that a slow machine gets the same report.
MOST_QUESTIONS = 2000
MOST_RESTARTS = 40
_RESTARTS_A_TIMEOUT = 20


class Experimenter:
    """Asks an adapter the diagnosis's own questions, and remembers the answers."""

    def __init__(self, session: Session, ruleset: Ruleset) -> None:
        self.session = session
        self.runner = Runner(session, ruleset)
        self.answers: dict[tuple[Ruleset | None, Question], Result] = {}
        self.surveyed: dict[Question, Result] = {}
        self.survey_restarts_left = MOST_RESTARTS
        self.renew()

    def renew(self) -> None:
        """Starts a fresh budget."""
        self.questions_left = MOST_QUESTIONS
        self.restarts_left = MOST_RESTARTS

    @property
    def has_budget(self) -> bool:
        """Whether another question may be asked."""
        return self.questions_left > 0 and self.restarts_left > 0

    def ask_instead(self, case: Case, question: Question, rules: Rules) -> Result | None:
        """The result of the case with another question. None if that may not be asked, or the budget is spent."""
        expected = list(predict(rules, question, self.session.hello.levels))
        if not expected or (isinstance(question, Play) and len(expected) < len(question.events)):
            return None
        case = replace(case, question=question, expected=expected)
        key = case.variant, question
        if key not in self.answers and (result := self._ask(case)):
            self.answers[key] = result
        return replace(self.answers[key], case=case) if key in self.answers else None

    def answer(self, question: Play) -> Answer | None:
        """The adapter's answer, whatever the rules say of it. None where the adapter breaks."""
        result = self._ask(_outside_the_suite(question))
        return result.actual if result else None

    def survey(self, question: Question) -> Result:
        """Asks one of the many questions by which a variant is read. They have a budget of restarts to themselves."""
        if question not in self.surveyed and self.survey_restarts_left > 0:
            self.surveyed[question] = self.runner.ask(_outside_the_suite(question))
            self.survey_restarts_left -= self._restarts_for(self.surveyed[question])
        return self.surveyed.get(question) or Result(_outside_the_suite(question))

    def afresh(self, cases: Iterable[Case]) -> list[Result]:
        """Asks these cases in a new process, and outside the budget."""
        self.session.stop()
        with suppress(NoAnswer):
            self.session.start()
        return [self.runner.ask(case) for case in cases] if self.session.connection else []

    def _ask(self, case: Case) -> Result | None:
        if not self.has_budget:
            return None
        result = self.runner.ask(case)
        self.questions_left -= 1
        self.restarts_left -= self._restarts_for(result)
        return None if result.unsupported else result

    def _restarts_for(self, result: Result) -> int:
        if not result.error or self.session.connection:
            return 0
        return _RESTARTS_A_TIMEOUT if result.error.cause == "timeout" else 1


def _outside_the_suite(question: Question) -> Case:
    return Case(id="", title="", level="", clauses=(), question=question, expected=(), generated=True)
