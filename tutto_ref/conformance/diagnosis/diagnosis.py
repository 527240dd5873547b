"""One diagnosis, of results that were judged by one choice of readings: wiring, findings, and what is confirmed."""

from collections.abc import Callable, Sequence

from tutto_ref.rulesets import Json

from ..adapter.runner import Result
from ..questions import Play
from .experiments import Lab
from .findings import Finding, is_of_the_protocol, simplest_first, untraced
from .grouping import Cover
from .hints import add_hints
from .readings import Choice
from .repeatability import changed_answer, unrepeatable
from .target_and_counts import Measures
from .wiring import nearly_all_games, wiring_findings


class Diagnosis:
    def __init__(self, lab: Lab, choice: Choice, results: Sequence[Result]) -> None:
        self.lab, self.choice, self.results, self.cover = lab, choice, results, Cover(lab, choice)
        self.findings: list[Finding] = []
        self.house_rules: Json = {}  # all that were confirmed
        self.evidence = [each for each in results if each.actual and not each.case.variant]  # that can be trusted
        self.repeats = True

    def conduct(self, is_known: Callable[[str], bool], *, live: bool = True) -> "Diagnosis":
        failing = [each for each in self.results if each.failed]
        if not (failing and live):
            self.findings = untraced(failing)
        elif changed := changed_answer(self.lab, failing) or self._find_causes(failing, is_known):
            self.findings = [unrepeatable(self.lab, changed, self.results, self.choice.judged_by)]
            self.house_rules, self.evidence, self.repeats = {}, [], False
        return self

    def _find_causes(self, failing: list[Result], is_known: Callable[[str], bool]) -> Result | None:
        """Returns an example that a fresh process does not repeat, if there is one."""
        wiring = wiring_findings(self.lab, self.choice.judged_by.rules, self.results)
        spoilt = {result for finding in wiring for result in finding.results}
        failing = [each for each in failing if each not in spoilt]
        left = self.cover.cover([each for each in failing if not is_of_the_protocol(each)], is_known)
        self.evidence = sorted((each for each in self.evidence if each not in spoilt), key=simplest_first)
        self.house_rules = add_hints(self.cover, self.evidence, Measures(self.lab))
        if not self.house_rules and (spoiler := nearly_all_games(self.cover.findings, wiring, self.evidence)):
            self.evidence = [each for each in self.evidence if each not in spoiler]
        traced = sorted(self.cover.findings, key=lambda each: simplest_first(each.shown))
        self.findings = [*wiring, *traced, *untraced([*filter(is_of_the_protocol, failing), *left])]
        return changed_answer(self.lab, [each.example.whole for each in traced if each.example], every=True)

    def place(self, result: Result) -> Finding | None:
        """The finding for one more failure, with a budget of its own."""
        if not self.repeats and changed_answer(self.lab, [result]):
            return self.findings[0]
        is_game = isinstance(result.case.question, Play)  # mistakes of wiring spoil nothing else
        for finding in self.findings:
            is_same_break = result.error and finding.case.error and result.error.kind == finding.case.error.kind
            if (is_game and finding.spoils(result)) if finding.spoils else (is_same_break and not finding.signs):
                return finding
        self.lab.renew()
        self.cover.renew()
        if found := self.cover.place(self.cover.failure(result)):
            self.cover.keep_to_its_case(found)
        return found
