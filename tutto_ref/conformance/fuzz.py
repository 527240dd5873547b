"""A fuzzing run: the suite, for the readings and the findings; then generated games, until one differs in a new way."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

from tutto_ref.faults import counted
from tutto_ref.rulesets import Json, Ruleset

from .adapter.connection import NoAnswer
from .adapter.runner import Result
from .cases.written import write_case
from .diagnosis.by_experiment import AdapterDiagnosis
from .diagnosis.citing import cite_what_bears
from .diagnosis.findings import Finding, results_of, untraced
from .diagnosis.readings import patch_of, with_readings, write_reading
from .diagnosis.repeatability import changed_answer, worth_asking_again
from .diagnosis.symptoms import failure_of
from .expected import level_of
from .fuzz_games import fuzz_cases
from .questions import Answer, Play, Question
from .reports.examples import difference_entry, finding_entry, shown_places, trouble_entry
from .reports.report import report_head
from .request import Request
from .run import Examination

_NOTHING_TO_FUZZ = ("start", "declined", "no_cases")


def fuzz_report(request: Request, seed: int, seconds: float) -> Json:
    """The report of a whole fuzzing run, whose search takes at most about so many seconds."""
    fuzzing = Fuzzing(request, seed)
    stopped = fuzzing.conduct(seconds)
    run = fuzzing.suite.run
    verdict = "fails" if fuzzing.difference else "agrees"
    confirmed = run.explanation.readings("other")
    return report_head("error" if stopped else verdict, request.ruleset) | {
        "seed": seed,
        "games": fuzzing.games,
        "events": fuzzing.events,
        "passed_over": fuzzing.passed_over,
        "readings": [write_reading(path, value) for path, value in run.choice.readings.items() if path in confirmed],
        "stopped": stopped and trouble_entry(stopped),
        "difference": fuzzing.difference_entry(),
    }


@dataclass
class _Difference:
    result: Result
    finding: Finding | None = None
    repeats: bool = True


class Fuzzing:
    """Hands each generated game that fails to the suite's diagnosis. What it finds outlives an interruption."""

    def __init__(self, request: Request, seed: int) -> None:
        self.seed = seed
        self.suite = Examination(request)
        self.games = 0
        self.events = 0
        self.passed_over = 0  # games that fail by the cause of a known failure
        self.difference: _Difference | None = None

    def conduct(self, seconds: float) -> NoAnswer | None:
        """Runs the suite and then the search. Returns why that did not start, or was cut short."""
        run = self.suite.conduct()
        if run.stopped and run.stopped.cause == "interrupted":
            return self._cut_short()
        if run.stopped and (not run.hello or run.stopped.cause in _NOTHING_TO_FUZZ):
            return run.stopped
        try:
            with self.suite.session:
                self._search(time.monotonic() + seconds)
        except KeyboardInterrupt:
            return None if self.difference else self._cut_short()
        return None

    def _cut_short(self) -> NoAnswer:
        so_far = f"after {counted(self.games, 'game')} (seed {self.seed})" if self.games else "before any game"
        return NoAnswer("interrupted", f"The search was interrupted, and so cut short {so_far}.")

    def _search(self, deadline: float) -> None:
        suite, choice = self.suite, self.suite.run.choice
        diagnosis = suite.diagnosis or AdapterDiagnosis(suite.experimenter, choice, [])
        of_known_causes = _of_known_causes(diagnosis.findings, suite.request.is_known)
        for case in fuzz_cases(choice.judged_by.rules, suite.session.hello, self.seed):
            if self.games and time.monotonic() > deadline:
                return
            result = suite.runner.ask(case)
            self.games += 1
            self.events += len(case.expected)
            if not result.failed or self._is_permitted(result, diagnosis):
                continue
            self.difference = difference = _Difference(result)
            with suppress(Exception):  # a fault of the diagnosis must not cost the user the difference
                if finding := diagnosis.place(result):
                    difference.finding = finding
                    cite_what_bears([finding], with_readings(suite.ruleset, suite.run.explanation.readings("other")))
            if not difference.finding or of_known_causes.isdisjoint(difference.finding.results):
                difference.repeats = not changed_answer(suite.experimenter, worth_asking_again([result]))
                return
            self.difference = None
            self.passed_over += 1

    def _is_permitted(self, result: Result, diagnosis: AdapterDiagnosis) -> bool:
        if not self.suite.fits_readings:
            return False
        explanation, choice = self.suite.run.explanation, diagnosis.choice
        settled = {*explanation.readings("standard"), *explanation.readings("other")}
        so_far = diagnosis.failure(result).result
        added = [set(reading) for reading in choice.more_that_fit(so_far)]
        dropped = [choice.readings.keys() - fewer for fewer in choice.fewer_that_fit(so_far)]
        return any(map(settled.isdisjoint, added + dropped))

    def difference_entry(self) -> Json | None:
        """The difference as it stands in the report: its finding, and a case that is ready to paste."""
        if not self.difference:
            return None
        result, finding, repeats = self.difference.result, self.difference.finding, self.difference.repeats
        if not finding or (not repeats and finding.history == ()):  # its cause was found by luck, if at all
            (finding,) = untraced([result])
        run = self.suite.run
        ruleset = run.choice.judged_by
        rules = ruleset.rules
        is_shrunk = finding.example and finding.signatures and not finding.origin.case.variant
        shown = finding.shown if is_shrunk else failure_of(result, rules).result
        question, expected = _as_shown(shown, ruleset)
        case = replace(
            result.case,
            question=question,
            expected=expected,
            level=level_of(rules, shown.case.question),
            clauses=(finding.clause or "events",),
        )
        readings = f"\n  rules: {json.dumps(patch_of(run.choice.readings))}" if run.choice.readings else ""
        rerun = "" if finding.origin is result else run.rerun(finding)
        return {
            "case": write_case(case) + readings,
            "repeats": repeats,
            "finding": finding_entry(finding, ruleset, rerun),
            **({"trouble": trouble_entry(shown.error)} if shown.error else difference_entry(shown, ruleset)),
        }


def _as_shown(result: Result, ruleset: Ruleset) -> tuple[Question, Answer]:
    """A case's question and its right answer. A ruleset's `examples` need no draw that goes without saying."""
    question, expected = result.case.question, result.case.expected
    if not isinstance(question, Play):
        return question, expected
    places = shown_places(result, ruleset)
    return Play(question.scores, tuple(question.events[at] for at in places)), [expected[at] for at in places]


def _of_known_causes(findings: list[Finding], is_known: Callable[[str], bool]) -> set[Result]:
    """A new bug may strike first in a listed case, so findings that are wholly listed go before those partly listed."""
    wholly_listed = [one for one in findings if all(is_known(each.case.id) for each in one.results)]
    return {each for each in results_of(wholly_listed or findings) if is_known(each.case.id)}
