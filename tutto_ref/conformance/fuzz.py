"""A fuzzing run: the suite, for the readings and the findings; then generated games, until one differs in a new way."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from tutto_ref.faults import counted, printable
from tutto_ref.rulesets import Json
from tutto_ref.rulesets.keys import dotted

from .adapter.connection import NoAnswer
from .adapter.runner import Result
from .cases.identity import suite_summary
from .cases.written import write_case
from .diagnosis.citing import cite_what_bears
from .diagnosis.diagnosis import Diagnosis
from .diagnosis.findings import Finding, untraced
from .diagnosis.readings import Choice, patch_of, write_reading
from .diagnosis.repeatability import changed_answer
from .diagnosis.symptoms import failure_of
from .expected import level_of
from .fuzz_games import fuzz_cases
from .reports import text, wording
from .reports.examples import difference_entry, finding_entry, trouble_entry
from .request import Request
from .run import Examination

_NOTHING_TO_FUZZ = ("start", "declined", "no_cases", "interrupted")


class Fuzzing:
    """Filled in as it goes, so that it outlives an interruption."""

    def __init__(self, request: Request, seed: int) -> None:
        self.request, self.seed, self.suite = request, seed, Examination(request)
        self.games = self.events = self.passed_over = 0
        self.difference: Result | None = None
        self.finding: Finding | None = None
        self.repeats = True
        self.listed: set[Result] = set()  # the failures whose causes are passed over

    def conduct(self, seconds: float) -> NoAnswer | None:
        """Returns why it did not start, or was cut short."""
        run = self.suite.conduct()
        if run.stopped and (not run.hello or run.stopped.cause in _NOTHING_TO_FUZZ):
            return self._cut_short() if run.stopped.cause == "interrupted" else run.stopped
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
        suite = self.suite
        diagnosis = suite.diagnosis or Diagnosis(suite.lab, Choice(suite.ruleset, suite.readings), [])
        self.listed = _of_known_causes(diagnosis.findings, suite.is_known)
        for case in fuzz_cases(suite.run.judged_by.rules, suite.session.hello, self.seed):
            if self.difference or (self.games and time.monotonic() > deadline):
                return
            result = suite.runner.ask(case)
            self.games, self.events = self.games + 1, self.events + len(case.expected)
            if result.failed and not self._is_permitted(result, diagnosis):
                self.difference, self.finding = result, None
                self._explain(result, diagnosis)

    def _is_permitted(self, result: Result, diagnosis: Diagnosis) -> bool:
        """By a reading that the suite left open."""
        settled = {each["key"] for each in self.suite.run.readings if each["status"] in ("standard", "other")}
        so_far, choice = diagnosis.cover.failure(result).result, diagnosis.choice
        changes = [*choice.more(so_far), *(choice.readings.keys() - each for each in choice.fewer(so_far))]
        return self.suite.fits_readings and any(settled.isdisjoint(map(dotted, each)) for each in changes)

    def _explain(self, result: Result, diagnosis: Diagnosis) -> None:
        with suppress(Exception):  # a fault of the diagnosis must not cost the user the difference
            self.finding = diagnosis.place(result)
            cite_what_bears(filter(None, [self.finding]), self.suite.ruleset, self.suite.run.readings)
        if self.finding and not self.listed.isdisjoint(self.finding.results):
            self.difference, self.passed_over = None, self.passed_over + 1
        else:
            self.repeats = not changed_answer(self.suite.lab, [result])

    def difference_entry(self) -> Json | None:
        if not (result := self.difference):
            return None
        suite, rules = self.suite, self.suite.run.judged_by.rules
        finding = (
            self.finding if self.finding and (self.repeats or self.finding.history != ()) else untraced([result])[0]
        )
        is_shrunk = finding.example and finding.signs and not finding.case.case.variant
        shown = finding.example.result if finding.example and is_shrunk else failure_of(result, rules).result
        case = replace(result.case, question=shown.case.question, expected=shown.case.expected)
        case = replace(case, level=level_of(rules, case.question), clauses=(finding.clause or "events",))
        readings = f"\n  rules: {json.dumps(patch_of(suite.readings))}" if suite.readings else ""
        rerun = "" if finding.case is result else suite.rerun(finding)
        return {
            "case": write_case(case) + readings,
            "repeats": self.repeats,
            "finding": finding_entry(finding, suite.run.judged_by, rerun),
            **({"trouble": trouble_entry(shown.error)} if shown.error else difference_entry(shown)),
        }


def _of_known_causes(findings: list[Finding], is_known: Callable[[str], bool]) -> set[Result]:
    """A new bug may strike first in a listed case, so findings that are wholly listed go before those partly listed."""
    listed = [[each for each in finding.results if is_known(each.case.id)] for finding in findings]
    whole = [some for some, finding in zip(listed, findings, strict=True) if len(some) == len(finding.results)]
    return {result for some in whole or listed for result in some}


def fuzz_report(request: Request, seed: int, seconds: float) -> Json:
    fuzzing = Fuzzing(request, seed)
    stopped = fuzzing.conduct(seconds)
    named = {each["key"] for each in fuzzing.suite.run.readings if each["status"] == "other"}
    readings = (write_reading(*each) for each in fuzzing.suite.readings.items())
    return {
        "format": 1,
        "verdict": "error" if stopped else "fails" if fuzzing.difference else "agrees",
        "suite": suite_summary(),
        "rules": request.ruleset.summary,
        "seed": seed,
        "games": fuzzing.games,
        "events": fuzzing.events,
        "passed_over": fuzzing.passed_over,
        "readings": [each for each in readings if each.partition("=")[0] in named],
        "stopped": stopped and trouble_entry(stopped),
        "difference": fuzzing.difference_entry(),
    }


def fuzz_text(report: Json) -> str:
    """With a difference, the whole text is YAML: remarks, then the case with the reference engine's results."""
    if report["stopped"]:
        return "\n".join(text.trouble_lines(report["stopped"], 0))
    tried = f"{counted(report['games'], 'game')} (seed {report['seed']})"
    remarks = [f"Readings taken: {', '.join(report['readings'])}."] if report["readings"] else []
    if report["passed_over"]:
        remarks.append(f"Passed over: {counted(report['passed_over'], 'game')} with the cause of a known failure.")
    if not (found := report["difference"]):
        new = "new " * bool(report["passed_over"])
        return "\n".join([*remarks, f"No {new}difference in {tried}, {counted(report['events'], 'event')} in all."])
    if not found["repeats"]:
        remarks.append("It does not repeat: asked again in a fresh process, the game got another answer.")
    if found["finding"]["example"]["rerun"]:
        remarks.append("It has the cause of a finding of the suite, which is shown in its place.")
    finding = [f"{wording.title(found['finding'])}.", *"\n".join(text.finding_lines(found["finding"])).split("\n")]
    remarks = [f"A difference after {tried}.", *remarks, *finding, "The case below has the right results."]
    return "\n".join([*(f"# {printable(remark)}" for remark in remarks), found["case"]])
