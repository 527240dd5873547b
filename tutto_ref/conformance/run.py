"""A whole conformance run: ask the suite, fit the readings, test those in turn, and explain what is left."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, pairwise

from tutto_ref.faults import CannotRun, did_you_mean, listed, quoted
from tutto_ref.rulesets import Json, Ruleset

from .adapter.connection import Connect, NoAnswer
from .adapter.process import Process
from .adapter.runner import Progress, Result, Runner
from .adapter.session import DEFAULT_TIMEOUT, Session
from .cases.suite import Entry, entries_for, format_entries, generated_entries, made
from .cases.written import Case, written_scripts
from .diagnose.departures import find_departures
from .diagnose.findings import find_causes
from .diagnose.readings import Readings, fit_readings, probes, reading_entries, with_readings, write_reading
from .expected import predict
from .known_failures import Pattern, matcher, matches_any
from .questions import LEVELS, Answer, Play
from .reports.report import Run, build_report

READINGS_SUFFIX = "+readings"  # on the id of a case that was generated for the readings taken
_MOST_REFITS = 3
_MOST_RETRIES = 3
_ENDING = (("game", "ending"), ("game", "tie"))
_LEAST_EVIDENCE = 50  # cases; nearly any few wrong answers fit some house rule


@dataclass(frozen=True)
class Request:
    command: tuple[str, ...]
    ruleset: Ruleset
    levels: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    strict: bool = False
    readings: Readings | None = None  # given, not fitted
    known: Sequence[Pattern] = ()
    timeout: float = DEFAULT_TIMEOUT
    program: str = "tutto"  # as a rerun command should name it
    verify_nearest: bool = False  # run the suite for the nearest ruleset too
    trace: Callable[[str], None] | None = None
    progress: Progress | None = None
    connect: Connect | None = None  # in place of starting `command`

    def session(self) -> Session:
        return Session(self.connect or partial(Process, self.command), self.timeout, self.trace)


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
        self.runner = Runner(self.session, self.ruleset, self.is_known)
        selection = {"levels": list(request.levels), "only": list(request.only)}
        self.run = Run(request.command, self.ruleset, self.ruleset, [], selection, request.known)
        self.first_results = self.run.results  # as judged by the rules that were asked for
        self.readings: Readings = {}
        self.nearest = self.ruleset  # with the readings and the departures
        self.unexplained: int | None = None  # cases that fail under the nearest ruleset, if that was verified

    @property
    def claimed(self) -> tuple[str, ...]:
        return self.session.hello.levels

    def conduct(self) -> Run:
        try:
            with self.session:
                self._examine()
        except NoAnswer as error:
            self.run.stopped = error
        except KeyboardInterrupt:
            self.run.stopped = NoAnswer("interrupted", "The run was interrupted; these are the results so far.")
        self.run.rerun = self._rerun_words()
        return self.run

    def _examine(self) -> None:
        self.session.meanwhile = lambda: not written_scripts()  # read them while the adapter starts
        self.session.start()
        self.run.hello, custom_rules = self.session.hello, self.session.hello.custom_rules
        entries = chain(entries_for(self.ruleset), format_entries() if custom_rules else ())
        self.runner.run(self._selected(entries), self.run.results, self.request.progress)
        if self.request.readings is not None or not (self.request.strict or custom_rules):
            self._settle_readings(self.request.readings)
        self._explain()
        if self.nearest.rules.target != self.ruleset.rules.target and self.request.readings is None:
            # Under another target the cases never reach the ending, and merely look like other readings of it.
            self._settle_readings({path: value for path, value in self.readings.items() if path not in _ENDING})
            self._explain()
        if self.runner.gave_up:
            raise NoAnswer("gave_up", self.runner.gave_up)
        self._insist_that_cases_ran()
        self._look_for_leaks()
        if self.request.verify_nearest and not custom_rules:
            self._verify_nearest()

    def _explain(self) -> None:
        run, results = self.run, self.run.results
        run.readings = reading_entries(self.ruleset, self.readings, results, self.claimed)
        self.nearest = run.judged_by
        if any(result.failed for result in results) and len(results) >= _LEAST_EVIDENCE:
            self.nearest, run.departures = find_departures(self.nearest, results, self.claimed, self._ask_aside)

    def _look_for_leaks(self) -> None:
        """A rerun of a case that fails only after another would pass, and mislead."""
        run = self.run
        run.findings = find_causes(run.results, run.judged_by, run.departures)
        before = {result.case.id: earlier.case.id for earlier, result in pairwise(run.results)}
        for finding in run.findings[:_MOST_RETRIES] if not self.request.only else ():
            first = finding.results[0]
            if first.actual and first.case.id in before and self.runner.passes_alone(first.case):
                run.leaks[first.case.id] = before[first.case.id]

    def _ask_aside(self, question: Play) -> Answer | None:
        """Not in a run of chosen cases, where someone is watching just those."""
        return None if self.request.only or "game" not in self.claimed else self.runner.ask(question)

    def _selected(self, entries: Iterable[Entry]) -> Iterator[Case]:
        request, ids = self.request, self.run.case_ids
        is_chosen = matcher(request.only or ["*"])
        levels = [level for level in self.claimed if level in (request.levels or LEVELS)]
        for entry in entries:
            case = next(made([entry], self.run.gaps), None) if is_chosen(entry.id) else None
            if case or not is_chosen(entry.id):
                ids.add(entry.id)
            if case and case.level in levels:
                yield case

    def _settle_readings(self, given: Readings | None) -> None:
        """A script made for one reading often goes astray under another, so the readings get cases of their own."""
        first = self.first_results
        for _ in range(_MOST_REFITS):
            readings = given
            if readings is None:
                evidence = self.run.results + self._probes_of_broken_cases()
                readings = fit_readings(self.ruleset, self.readings, evidence, self.claimed, self.is_known)
            if readings == self.readings:
                return
            judged_by = with_readings(self.ruleset, readings)
            results = [self._rejudged(result, judged_by) for result in first]
            self.readings, self.run.judged_by, self.run.results = readings, judged_by, results
            asked = {result.case.question for result in first}
            renamed = (_renamed(entry) for entry in (generated_entries(judged_by) if readings else ()))
            self.runner.run((case for case in self._selected(renamed) if case.question not in asked), results)
            if not any(result.failed for result in results):
                return

    def _probes_of_broken_cases(self) -> list[Result]:
        """A broken case tells nothing. Cut at the step where a reading would show, it may tell the reading."""
        broken, results = [result.case for result in self.run.results if result.error], list[Result]()
        if broken and "referee" not in self.claimed:
            self.runner.run(probes(self.run.judged_by, broken), results)
        return results

    def _rejudged(self, result: Result, ruleset: Ruleset) -> Result:
        if result.case.variant:
            return result
        question = result.case.question
        case = replace(result.case, expected=list(predict(ruleset.rules, question, self.claimed)))
        if result.error and isinstance(question, Play) and len(case.expected) < len(question.events):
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
            why = "it declined their rules" if self.run.results else f"the adapter claims {claims}"
            raise NoAnswer("no_cases", f"No case that was selected can run: {why}.")

    def _verify_nearest(self) -> None:
        """Cases made for the nearest ruleset aim at its own edges, so they can sharpen it as well as confirm it."""
        for _ in range(_MOST_REFITS):
            results: list[Result] = []
            runner = Runner(self.session, self.ruleset)
            cases = made(entries_for(self.nearest), self.run.gaps)
            runner.run((case for case in cases if case.level in self.claimed), results)
            self.unexplained = sum(result.failed or not result.actual for result in results)
            if not self.unexplained or runner.gave_up:
                return
            self.nearest, more = find_departures(self.nearest, results, self.claimed, self._ask_aside)
            if not more:
                return

    def _rerun_words(self) -> list[str]:
        """One case alone could be excused by a reading that the others rule out, so the readings are pinned."""
        request = self.request
        words = [request.program, "conform"]
        if self.ruleset.source != "tutto":
            words += ["--rules", self.ruleset.source]
        if request.timeout != DEFAULT_TIMEOUT:
            words += ["--timeout", f"{request.timeout:g}"]
        for path, value in self.readings.items():
            words += ["--reading", write_reading(path, value)]
        return words if self.readings or self.session.hello.custom_rules else [*words, "--strict"]


def _renamed(entry: Entry) -> Entry:
    def make() -> Case | None:
        case = entry.make()
        return case and replace(case, id=case.id + READINGS_SUFFIX)

    return Entry(entry.id + READINGS_SUFFIX, make)
