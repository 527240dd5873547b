"""A conformance run: put the suite to an adapter, have its answers explained, and report."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain

from tutto_ref.faults import CannotRun, did_you_mean, listed, quoted
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.cardless import unseen_card

from .adapter.connection import NoAnswer
from .adapter.drawless import drawless_case
from .adapter.runner import Result, Runner
from .cases.suite import entries_for, format_entries, generated_entries, made
from .cases.written import Case, PlannedCase, written_scripts
from .diagnosis import settling
from .diagnosis.by_experiment import AdapterDiagnosis
from .diagnosis.diagnosis import Diagnosis
from .diagnosis.evidence import answered, beginning, rejudged
from .diagnosis.experiments import Experimenter
from .diagnosis.findings import results_of
from .diagnosis.fitting import exact_fit, fit_readings, probes
from .diagnosis.reading_evidence import ReadingEvidence
from .diagnosis.readings import ReadingChoice, Readings
from .diagnosis.wiring import wiring_findings
from .known_failures import matcher, matches_any
from .questions import LEVELS, Play, with_implied
from .reports.of_suite import SuiteRun, suite_report
from .request import READINGS_SUFFIX, Request


def examine(request: Request) -> Json:
    """The report of a whole run. Raises `CannotRun` for a request that makes no sense."""
    return suite_report(Examination(request).conduct())


class Examination:
    """One run of the suite on an adapter. It is the `AnswerSource` of `tutto conform` and `tutto fuzz`."""

    fatal: type[Exception] = NoAnswer

    def __init__(self, request: Request) -> None:
        if not request.command:
            raise CannotRun(
                "no adapter was given. Put its command after '--', as in: tutto conform -- python adapter.py"
            )
        if unknown := [level for level in request.levels if level not in LEVELS]:
            raise CannotRun(f"there is no level {quoted(unknown[0])}. The levels are {listed(LEVELS)}.")
        self.request = request
        self.ruleset = request.ruleset
        self.session = request.session()
        self.runner = Runner(self.session, self.ruleset, request.is_known, request.patient)
        self.experimenter = Experimenter(self.session, self.ruleset)
        self.run = SuiteRun(request, ReadingChoice(self.ruleset, {}))
        self.first_results = self.run.results  # as judged by the rules that were asked for
        self.results_under = {frozenset(Readings().items()): self.first_results}  # each choice of readings so far
        self.diagnosis: AdapterDiagnosis | None = None

    @property
    def claimed(self) -> tuple[str, ...]:
        """The levels that the adapter claims."""
        return self.session.hello.levels

    @property
    def fits_readings(self) -> bool:
        """Whether other readings are looked for. An adapter that is sent the rules has no excuse for any."""
        return self.request.readings is None and not (self.request.strict or self.session.hello.custom_rules)

    def conduct(self, afterwards: Callable[[], object] = lambda: None) -> SuiteRun:
        """Runs until it ends or is stopped. If it ends, `afterwards` is called while the adapter still runs."""
        try:
            with self.session:
                self._ask_the_suite()
                self.run.explanation = self._explain()
                self._insist_that_cases_ran()
                afterwards()
        except NoAnswer as error:
            self.run.stopped = error
        except KeyboardInterrupt:
            self.run.stopped = NoAnswer("interrupted", "The run was interrupted; these are the results so far.")
        return self.run

    def take(self, readings: Readings) -> bool:
        """Judges the answers anew. A script for one reading goes astray under another, so each gets its own cases."""
        if readings == self.run.choice.readings:
            return False
        choice = ReadingChoice(self.ruleset, readings)
        key = frozenset(readings.items())
        is_new = key not in self.results_under
        if is_new:
            self.results_under[key] = [self._rejudged(result, choice.judged_by) for result in self.first_results]
        self.run.choice = choice
        self.run.results = self.results_under[key]
        if is_new:
            asked = {result.case.question for result in self.first_results}
            cases = self._selected(map(_for_readings, generated_entries(choice.judged_by)))
            self.runner.run((case for case in cases if case.question not in asked), self.run.results)
        return True

    def nearest_readings(self) -> Readings:
        """The readings that fit best the answers that no mistake of wiring spoils."""
        choice, spoilt = self.run.choice, self._spoilt_ids
        evidence = [each for each in self.run.results if each.case.id.removesuffix(READINGS_SUFFIX) not in spoilt]
        if not any(result.failed for result in evidence):
            return choice.readings
        # A case that breaks the adapter tells nothing. Cut at the step where a reading would show, it may tell that.
        broken = [result.case for result in evidence if result.error]
        if broken := [case for case in broken if case.level == "sheet" or "referee" not in self.claimed]:
            self.runner.run(probes(choice.judged_by, broken), evidence)
        return fit_readings(self.ruleset, choice.readings, evidence, self.claimed)

    def diagnose(self) -> AdapterDiagnosis:
        """Groups the failures by experiments on the adapter."""
        diagnosis = AdapterDiagnosis(self.experimenter, self.run.choice, self.run.results)
        diagnosis.find_causes(self.request.is_known, is_dead=self.runner.is_dead)
        return diagnosis

    def conclude(self, diagnosis: AdapterDiagnosis) -> None:
        """Keeps the diagnosis, and makes sure that readings which were only fitted count against nobody."""
        if self.fits_readings:
            ReadingEvidence(diagnosis).point_out_readings()
            self.run.results = _pardoned(diagnosis, self.request.is_known)
        self.diagnosis = diagnosis

    def _ask_the_suite(self) -> None:
        self.session.meanwhile = written_scripts  # read them while the adapter starts
        self.session.start()
        self.run.hello = self.session.hello
        if not (self.session.hello.draws or unseen_card(self.ruleset.rules)):
            raise NoAnswer(
                "declined",
                f'The adapter says "draws": false, but the rules {quoted(self.ruleset.name)} have cards. '
                "Name its game, as in --rules farkle. `tutto rulesets` lists the games.",
            )
        entries = chain(entries_for(self.ruleset), format_entries() if self.session.hello.custom_rules else ())
        self.runner.run(self._selected(entries), self.run.results, self.request.progress)

    def _explain(self) -> settling.Explanation:
        revisions = [
            settling.REFIT_OVER_HOUSE_RULES,
            settling.DROP_UNKEPT_READINGS,
            settling.ADD_KEPT_READINGS,
        ]
        if self.request.known:
            revisions.append(settling.Revision(self._readings_of_the_unlisted))
        return settling.explain(self, revisions, given=None if self.fits_readings else self.request.readings or {})

    def _selected(self, entries: Iterable[PlannedCase]) -> Iterator[Case]:
        """Makes the cases that are to be asked, and notes the id of every case that there is."""
        is_chosen = matcher(self.request.only or ["*"])
        levels = [level for level in self.claimed if level in with_implied(self.request.levels or LEVELS)]
        gaps = [] if set(levels) <= {"roll", "keep"} else self.run.gaps  # only games can be lacking
        for entry in entries:
            self.run.case_ids.add(entry.id)  # also if the rules leave nothing to ask, since a list may hold it
            if not (is_chosen(entry.id) and entry.level in ("", *levels)):
                continue
            for case in made([entry], gaps):
                if case.level in levels and (self.session.hello.draws or drawless_case(case, self.ruleset)):
                    yield case

    @cached_property
    def _spoilt_ids(self) -> set[str]:
        if self.runner.is_dead:
            return set()
        wiring = wiring_findings(self.experimenter, self.ruleset.rules, self.first_results)
        return {result.case.id for result in results_of(wiring)}

    def _readings_of_the_unlisted(self, diagnosis: Diagnosis) -> Readings:
        """A list of known failures may have been written under other readings than are now the nearest."""
        unlisted = [each for each in answered(diagnosis.results) if not self.request.is_known(each.case.id)]
        wrong = [each for each in unlisted if each.failed]
        exact = exact_fit(self.ruleset, wrong + unlisted, self.claimed) if wrong else None
        return diagnosis.choice.readings if exact is None else exact

    def _rejudged(self, old: Result, ruleset: Ruleset) -> Result:
        question = old.case.question
        if old.case.variant or not isinstance(question, Play):
            return old
        new = rejudged(old, ruleset.rules, self.claimed)
        moves_owed = len(new.case.expected)
        if not old.error or moves_owed == len(question.events):
            return new
        # It may have broken on a move that, under its readings, it should never have been sent.
        again: list[Result] = []
        self.runner.run([replace(new.case, question=beginning(question, moves_owed))], again)
        return again[0] if again[0].actual else old

    def _insist_that_cases_ran(self) -> None:
        if self.runner.gave_up:
            raise NoAnswer("gave_up", self.runner.gave_up)
        if self.ruleset in self.session.declined:
            name = quoted(self.ruleset.name)
            raise NoAnswer("declined", f"The adapter declined the rules {name}, so none of their cases ran.")
        for glob in self.request.only:
            if not matches_any(glob, self.run.case_ids):
                raise NoAnswer(
                    "no_cases", f"--only {quoted(glob)} matches no case.{_near_glob(glob, self.run.case_ids)}"
                )
        if not any(result.actual or result.error for result in self.run.results):
            claims = f"the levels {listed(self.claimed)}" if self.claimed else "no level"
            why = "it declined their rules or tables" if self.run.results else f"the adapter claims {claims}"
            if not self.session.hello.draws:
                why += ', and it says "draws": false'
            raise NoAnswer("no_cases", f"No case that was selected can run: {why}.")


def _near_glob(glob: str, ids: set[str]) -> str:
    if matches_any(f"{glob}/*", ids):
        return f" Did you mean '{glob}/*'?"
    return did_you_mean(glob, (each for each in ids if not each.startswith("gen/")))


def _for_readings(entry: PlannedCase) -> PlannedCase:
    def make() -> Case | None:
        case = entry.make()
        return case and replace(case, id=case.id + READINGS_SUFFIX)

    return PlannedCase(entry.id + READINGS_SUFFIX, make, entry.level)


def _pardoned(diagnosis: Diagnosis, is_known: Callable[[str], bool]) -> list[Result]:
    """The results, of which none now fails at a step that is right under the rules that were asked for."""
    if not diagnosis.choice.readings:
        return list(diagnosis.results)
    asked_for = diagnosis.choice.asked_for.rules
    pardoned: dict[Result, Result] = {}
    for finding in diagnosis.findings:
        for old in finding.results:
            if old.actual and not (old.case.variant or is_known(old.case.id) or old is finding.origin):
                new = replace(rejudged(old, asked_for), rules=asked_for)
                fails_later = new.wrong_step is None or new.wrong_step > (old.wrong_step or 0)
                if fails_later and len(new.case.expected) == len(old.actual):
                    pardoned[old] = new
        results = (pardoned.get(each, each) for each in finding.results)
        finding.results = [each for each in results if each.failed]
    return [pardoned.get(each, each) for each in diagnosis.results]
