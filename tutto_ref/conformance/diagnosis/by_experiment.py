"""The diagnosis of an adapter, which can be asked more questions to find out what its failures depend on."""

from collections.abc import Callable, Sequence

from ..adapter.runner import Result
from ..questions import Score, Worth
from .diagnosis import Diagnosis
from .evidence import is_game
from .experiments import Experimenter
from .findings import Finding, breaks_the_protocol, results_of, simplest_first, untraced
from .grouping import Grouping
from .hints import LEAST_EVIDENCE, add_hints
from .readings import ReadingChoice
from .repeatability import changed_answer, unrepeatable, worth_asking_again
from .target_and_counts import asked_measures
from .variant import read_variant
from .variant_findings import fixed_price, variant_findings
from .wiring import merge_if_nearly_all_fail, wiring_findings


class AdapterDiagnosis(Diagnosis):
    """Call `find_causes` for the results of a suite, and then `place` for any failure that fuzzing meets."""

    def __init__(self, experimenter: Experimenter, choice: ReadingChoice, results: Sequence[Result]) -> None:
        super().__init__(choice, experimenter.session.hello.levels, results)
        self.experimenter = experimenter
        self.grouping = Grouping(self, experimenter)
        self.of_the_variant: dict[int | None, Finding] = {}  # by the place of the departure
        self.is_repeatable = True

    def find_causes(self, is_known: Callable[[str], bool] = lambda _: False, *, is_dead: bool) -> None:
        """Fills in the findings, untraced if the adapter answers no more. Examples avoid the user's known failures."""
        failing = [each for each in self.results if each.failed]
        if is_dead or not failing:
            self.findings = untraced(failing)
            return
        changed = changed_answer(self.experimenter, worth_asking_again(failing))
        if not changed:
            traced = self._group(failing, is_known)
            examples = [each.example.whole for each in traced if each.example]
            changed = changed_answer(self.experimenter, worth_asking_again(examples, most=len(examples) + 1))
        if changed:
            self.findings = [unrepeatable(self.experimenter, changed, self.results, self.choice.judged_by)]
            self.house_rules = {}
            self.of_the_variant = {}
            self.evidence = []
            self.is_repeatable = False

    def _group(self, failing: list[Result], is_known: Callable[[str], bool]) -> list[Finding]:
        """Sets the findings, and returns those that come from shrinking."""
        wiring = wiring_findings(self.experimenter, self.choice.judged_by.rules, self.results)
        spoilt = results_of(wiring)
        self.set_aside(spoilt)
        self.evidence.sort(key=simplest_first)
        failing = [each for each in failing if each not in spoilt]
        wrong = [each for each in failing if not breaks_the_protocol(each)]
        measures = asked_measures(self.experimenter)
        if len(self.evidence) >= LEAST_EVIDENCE:
            asked = [each for each in self.results if not each.case.variant]
            variant = read_variant(self.experimenter, self.choice.judged_by, asked, measures, may_play=not wiring)
            self.of_the_variant = variant_findings(self, self.experimenter, variant, wrong, is_known)
        departing = results_of(self.of_the_variant.values())
        unplaced = self.grouping.place_all([each for each in wrong if each not in departing], is_known)
        traced = self.grouping.findings
        add_hints(self, traced, measures)
        self._point_out_fixed_prices(traced)
        if not self.house_rules:
            self.set_aside(merge_if_nearly_all_fail(traced, wiring, self.evidence))
        traced = sorted([*self.of_the_variant.values(), *traced], key=lambda each: simplest_first(each.shown))
        self.findings = [*wiring, *traced, *untraced([*filter(breaks_the_protocol, failing), *unplaced])]
        return traced

    def _point_out_fixed_prices(self, findings: list[Finding]) -> None:
        played = self.choice.judged_by.patched(self.house_rules).rules
        for finding in findings:
            match finding.shown.case.question, finding.shown.actual:
                case Score() as question, [Worth() as got] if not (finding.hint or finding.origin.case.variant):
                    finding.advice = finding.advice or fixed_price(played, question, got)

    def place(self, result: Result) -> Finding | None:
        """The finding for one more failure, on a fresh budget. A new one is not added to `findings`."""
        if not self.is_repeatable and changed_answer(self.experimenter, worth_asking_again([result])):
            return self.findings[0]
        for finding in self.findings:
            if _accounts_for(finding, result):
                return finding
        if departing := self.of_the_variant.get(self.departures.behind(result)):
            return departing
        self.experimenter.renew()
        self.grouping.renew()
        return self.grouping.place(self.failure(result))


def _accounts_for(finding: Finding, result: Result) -> bool:
    if finding.spoils:
        return is_game(result) and bool(finding.spoils(result))
    error = finding.origin.error
    return bool(error and result.error and error.kind == result.error.kind and not finding.signatures)
