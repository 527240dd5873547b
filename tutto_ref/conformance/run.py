"""A whole conformance run: ask the suite, fit the readings, test those in turn, and explain what is left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from tutto_ref.faults import CannotRun, did_you_mean, listed, quoted
from tutto_ref.rulesets import Json, Ruleset

from .adapter.connection import NoAnswer
from .adapter.runner import Result, Runner
from .cases.suite import entries_for, format_entries, generated_entries, made
from .cases.written import Case, PlannedCase, written_scripts
from .diagnosis import settling
from .diagnosis.citing import cite_what_bears
from .diagnosis.diagnosis import Diagnosis
from .diagnosis.evidence import answered, rejudged
from .diagnosis.experiments import Lab
from .diagnosis.findings import Finding
from .diagnosis.reading_evidence import Witnesses
from .diagnosis.readings import (
    Choice,
    Readings,
    exact_fit,
    fit_readings,
    probes,
    with_readings,
)
from .diagnosis.wiring import wiring_findings
from .known_failures import matcher, matches_any
from .questions import LEVELS, Play
from .reports.report import Run, build_report
from .request import READINGS_SUFFIX, Request

_MOST_REFITS = 3


def examine(request: Request) -> Json:
    return build_report(Examination(request).conduct())


class Examination:
    def __init__(self, request: Request) -> None:
        if not request.command:
            raise CannotRun(
                "no adapter was given. Put its command after '--', as in: tutto conform -- python adapter.py"
            )
        if unknown := [level for level in request.levels if level not in LEVELS]:
            raise CannotRun(f"there is no level {quoted(unknown[0])}. The levels are {listed(LEVELS)}.")
        self.request, self.ruleset = request, request.ruleset
        self.is_known = matcher([pattern.glob for pattern in request.known])
        self.session = request.session()
        self.runner = Runner(self.session, self.ruleset, self.is_known, request.patient)
        self.lab = Lab(self.session, self.ruleset)
        selection = {"levels": list(request.levels), "only": list(request.only)}
        self.run = Run(request.command, self.ruleset, self.ruleset, self.rerun, selection, request.known)
        self.first_results = self.run.results  # as judged by the rules that were asked for
        self.readings: Readings = {}
        self.results_under: dict[object, list[Result]] = {}  # the readings that were taken before
        self.diagnosis: Diagnosis | None = None

    @property
    def claimed(self) -> tuple[str, ...]:
        return self.session.hello.levels

    @property
    def fits_readings(self) -> bool:
        return self.request.readings is None and not (self.request.strict or self.session.hello.custom_rules)

    def conduct(self, afterwards: Callable[[], object] = lambda: None) -> Run:
        """`afterwards` is called, if the run finishes, while the adapter can still be asked."""
        try:
            with self.session:
                self._examine()
                afterwards()
        except NoAnswer as error:
            self.run.stopped = error
        except KeyboardInterrupt:
            self.run.stopped = NoAnswer("interrupted", "The run was interrupted; these are the results so far.")
        if self.run.findings is None and not self.run.undiagnosed:
            self.run.undiagnosed = "The run stopped before any diagnosis, so a failure may also be a permitted reading."
        return self.run

    def _examine(self) -> None:
        self.session.meanwhile = written_scripts  # read them while the adapter starts
        self.session.start()
        self.run.hello, custom_rules = self.session.hello, self.session.hello.custom_rules
        entries = chain(entries_for(self.ruleset), format_entries() if custom_rules else ())
        self.runner.run(self._selected(entries), self.run.results, self.request.progress)
        try:
            self._explain()
        except NoAnswer:
            raise
        except Exception as error:
            self.diagnosis = None
            self.run.lose_diagnosis(error)
        if self.runner.gave_up:
            raise NoAnswer("gave_up", self.runner.gave_up)
        self._insist_that_cases_ran()

    def _explain(self) -> None:
        self._take(self.request.readings or {})
        diagnosis = self._settle_readings() if self.fits_readings else self._diagnose()
        witnesses = Witnesses(diagnosis)
        self.diagnosis, self.run.readings = diagnosis, witnesses.entries(given=not self.fits_readings)
        if self.fits_readings:
            witnesses.point_out_readings()
            self.run.results = settling.pardoned(diagnosis, self.is_known)
        cite_what_bears(diagnosis.findings, self.ruleset, self.run.readings)
        self.run.findings = diagnosis.findings

    def _settle_readings(self) -> Diagnosis:
        """Each doubt about the readings that were fitted gets another diagnosis."""
        self._fit_readings()
        diagnosis = self._diagnose()
        if self._take(settling.under_house_rules(diagnosis)):
            diagnosis = self._diagnose()
        if self._take(settling.with_the_hidden(diagnosis)):
            diagnosis = min(diagnosis, self._diagnose(), key=lambda each: len(each.findings))
            self._take(diagnosis.choice.readings)
        while self._take(settling.without_the_unkept(diagnosis)):  # each time there are fewer
            diagnosis = self._diagnose()
        if self._take(settling.with_the_kept(diagnosis)):
            diagnosis = self._diagnose()
        return self._diagnose() if self.request.known and self._take(self._readings_of_the_unlisted()) else diagnosis

    def _diagnose(self) -> Diagnosis:
        diagnosis = Diagnosis(self.lab, Choice(self.ruleset, self.readings), self.run.results)
        return diagnosis.conduct(self.is_known, live=not self.runner.is_dead)

    def _selected(self, entries: Iterable[PlannedCase]) -> Iterator[Case]:
        request, ids = self.request, self.run.case_ids
        is_chosen = matcher(request.only or ["*"])
        levels = [level for level in self.claimed if level in (request.levels or LEVELS)]
        gaps = [] if set(levels) <= {"roll", "keep"} else self.run.gaps  # only games can be lacking
        for entry in entries:
            is_wanted = is_chosen(entry.id) and entry.level in ("", *levels)
            case = next(made([entry], gaps), None) if is_wanted else None
            if case or not is_wanted:
                ids.add(entry.id)
            if case and case.level in levels:
                yield case

    def _fit_readings(self) -> None:
        """To what no mistake of wiring spoils."""
        wiring = wiring_findings(self.lab, self.ruleset.rules, self.first_results) if not self.runner.is_dead else []
        spoilt = {result.case.id for finding in wiring for result in finding.results}
        for _ in range(_MOST_REFITS):
            evidence = [each for each in self.run.results if each.case.id.removesuffix(READINGS_SUFFIX) not in spoilt]
            if not any(result.failed for result in evidence):
                return
            evidence += self._probes_of_broken_cases(evidence)
            if not self._take(fit_readings(self.ruleset, self.readings, evidence, self.claimed)):
                return

    def _readings_of_the_unlisted(self) -> Readings:
        """A list may have been written under other readings than are now the nearest."""
        unlisted = [each for each in answered(self.run.results) if not self.is_known(each.case.id)]
        wrong = [each for each in unlisted if each.failed]
        exact = exact_fit(self.ruleset, wrong + unlisted, self.claimed) if wrong else None
        return self.readings if exact is None else exact

    def _take(self, readings: Readings) -> bool:
        """False if nothing changes. A script for one reading goes astray under another, so each gets its own."""
        if readings == self.readings:
            return False
        judged_by = with_readings(self.ruleset, readings)
        self.results_under[frozenset(self.readings.items())] = self.run.results
        earlier = self.results_under.get(frozenset(readings.items()))
        results = earlier or [self._rejudged(result, judged_by) for result in self.first_results]
        self.readings, self.run.judged_by, self.run.results = readings, judged_by, results
        asked = {result.case.question for result in self.first_results}
        renamed = (_renamed(entry) for entry in (generated_entries(judged_by) if not earlier else ()))
        self.runner.run((case for case in self._selected(renamed) if case.question not in asked), results)
        return True

    def _probes_of_broken_cases(self, evidence: Sequence[Result]) -> list[Result]:
        """A broken case tells nothing. Cut at the step where a reading would show, it may tell the reading."""
        broken, results = [result.case for result in evidence if result.error], list[Result]()
        if broken := [case for case in broken if case.level == "sheet" or "referee" not in self.claimed]:
            self.runner.run(probes(self.run.judged_by, broken), results)
        return results

    def _rejudged(self, result: Result, ruleset: Ruleset) -> Result:
        question = result.case.question
        if result.case.variant or not isinstance(question, Play):
            return result
        case = rejudged(result, ruleset.rules, self.claimed).case
        if result.error and len(case.expected) < len(question.events):
            # It may have broken on a move that, under its readings, it should never have been sent.
            again: list[Result] = []
            self.runner.run(
                [replace(case, question=Play(question.scores, question.events[: len(case.expected)]))], again
            )
            return again[0] if again[0].actual else result
        return replace(result, case=case)

    def _insist_that_cases_ran(self) -> None:
        request, ids = self.request, self.run.case_ids
        if self.ruleset in self.session.declined:
            raise NoAnswer(
                "declined", f"The adapter declined the rules {quoted(self.ruleset.name)}, so none of their cases ran."
            )
        for glob in request.only:
            if not matches_any(glob, ids):
                hint = did_you_mean(glob, (each for each in ids if not each.startswith("gen/")))
                hint = f" Did you mean '{glob}/*'?" if matches_any(f"{glob}/*", ids) else hint
                raise NoAnswer("no_cases", f"--only {quoted(glob)} matches no case.{hint}")
        if not any(result.actual or result.error for result in self.run.results):
            claims = f"the levels {listed(self.claimed)}" if self.claimed else "no level"
            why = "it declined their rules or tables" if self.run.results else f"the adapter claims {claims}"
            raise NoAnswer("no_cases", f"No case that was selected can run: {why}.")

    def rerun(self, finding: Finding) -> str:
        return self.request.rerun(finding, self.readings, self.session.hello)


def _renamed(entry: PlannedCase) -> PlannedCase:
    def make() -> Case | None:
        case = entry.make()
        return case and replace(case, id=case.id + READINGS_SUFFIX)

    return PlannedCase(entry.id + READINGS_SUFFIX, make, entry.level)
