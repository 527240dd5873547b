"""Many failures to few findings. The simplest that is not yet claimed is shrunk, and claims all that are like it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..adapter.runner import Result
from ..questions import Play, Score
from .experiments import MOST_RESTARTS, Lab
from .findings import Finding, simplest_first
from .readings import Choice
from .shrink import Shrink, before_the_break
from .signatures import sign_of
from .symptoms import Failure, Symptom, failure_of, trails

MOST_SHRINKS = 60
_FEW = 5


class Cover:
    def __init__(self, lab: Lab, choice: Choice) -> None:
        self.lab, self.choice = lab, choice
        self.findings: list[Finding] = []
        self.misjudged: dict[Score, Finding] = {}
        self.renew()

    def renew(self) -> None:
        """Some questions are left over for house rules, and for a second diagnosis under other readings."""
        self.shrinks_left, self.reserve = MOST_SHRINKS, self.lab.questions_left * 2 // 5

    def failure(self, result: Result) -> Failure:
        variant = result.case.variant
        return failure_of(result, (variant or self.choice.judged_by).rules, () if variant else self.misjudged)

    def cover(self, failing: Sequence[Result], is_known: Callable[[str], bool]) -> list[Result]:
        """Scoring first, since games build on it. Returns those that the budget did not reach."""
        left = self._place_all([each for each in failing if isinstance(each.case.question, Score)], is_known)
        for finding in (each for each in self.findings if each.clause != "dice-order"):
            for case in (each.case for each in finding.results if not each.case.variant):
                assert isinstance(case.question, Score)
                self.misjudged[case.question._replace(dice=tuple(sorted(case.question.dice)))] = finding
        left += self._place_all([each for each in failing if isinstance(each.case.question, Play)], is_known)
        self._excuse_stray_contraries()
        for finding in self.findings:
            self.keep_to_its_case(finding)
        return left

    def keep_to_its_case(self, finding: Finding) -> None:
        """The title is the example's symptom, so an example that has come to another one is shrunk anew."""
        seed = self._seed(self.failure(finding.case))
        if finding.example and finding.example.symptom != seed.symptom:
            shrink = Shrink(self.lab, seed, self.misjudged, self.choice, exact=True)
            shrink.run()
            finding.example, finding.contrast = shrink.best, shrink.contrast(finding.signs[0].blamed)

    def _seed(self, failure: Failure) -> Failure:
        return before_the_break(self.lab, failure, self.misjudged) if failure.result.error else failure

    def _located(self, failure: Failure) -> Failure:
        """A break with the wrong step before it, which tells whose it is. That takes a few questions, for free."""
        if self.lab.restarts_left <= MOST_RESTARTS // 2:
            return failure
        questions_left = self.lab.questions_left
        seed = self._seed(failure)
        self.lab.questions_left = questions_left
        return replace(seed, whole=failure.whole)

    def _excuse_stray_contraries(self) -> None:
        """A few answers against a reading, where another fault is at work, are more likely that fault's doing."""
        others = [each for each in self.findings if not self._is_contrary(each)]
        for stray in [each for each in self.findings if each not in others and len(each.results) <= _FEW]:
            had = self.failure(stray.case).features
            shared = {each: max(len(sign.features & had) for sign in each.signs) for each in others}
            if any(shared.values()):
                max(shared, key=shared.__getitem__).results += stray.results
                self.findings.remove(stray)

    def _is_contrary(self, finding: Finding) -> bool:
        """It only goes against a reading that was fitted."""
        return bool(self.choice.fewer(self.failure(finding.case).result))

    def _place_all(self, failing: Sequence[Result], is_known: Callable[[str], bool]) -> list[Result]:
        """Crashes wait, since they may follow from a wrong answer. So do answers that other readings would give."""

        def order(failure: Failure) -> tuple[object, ...]:
            result, is_misjudged = failure.whole, ("misjudged",) in failure.features
            return bool(result.error), is_known(result.case.id), is_misjudged, simplest_first(result)

        waiting = []
        for each in map(self._located, sorted(map(self.failure, failing), key=order)):
            if finding := self._claimant(each):
                finding.results.append(each.whole)
            elif self.choice.fewer(each.result) or self.choice.more(each.whole) or not self.place(each):
                waiting.append(each)
        return [each.whole for each in waiting if not self.place(each)]

    def place(self, failure: Failure) -> Finding | None:
        finding = self._claimant(failure)
        if not finding and self.lab.is_open and self.shrinks_left > 0 and self.lab.questions_left > self.reserve:
            finding = self._trace(failure)
        if finding := finding or next((each for each in self.findings if each.touches(failure)), None):
            finding.results.append(failure.whole)
        return finding

    def _claimant(self, failure: Failure) -> Finding | None:
        if found := next((each for each in self.findings if each.claims(failure)), None):
            return found
        # Where it broke is not known, so any moment of the game may show a sign.
        signs = [(sign, each) for each in self.findings for sign in each.signs if sign.symptom == failure.symptom]
        if signs and failure.result.error and isinstance(failure.question, Play):
            moments = (trail.features for trail in trails(failure.question, failure.rules, self.misjudged))
            return next((each for features in moments for sign, each in signs if sign.features <= features), None)
        return None

    def _trace(self, failure: Failure) -> Finding:
        seed = self._seed(failure)
        shrink = Shrink(self.lab, seed, self.misjudged, self.choice)
        self.shrinks_left -= not self._claimant(seed)
        shrink.run(until=lambda best: any(each.claims(best) for each in self.findings))
        if finding := next((each for each in self.findings if each.claims(shrink.best)), None):
            sign = next(each for each in finding.signs if each.shows_in(shrink.best))
            finding.signs.append(sign := sign._replace(features=sign.features & shrink.needed or sign.features))
            for other in [each for each in self.findings if each is not finding]:
                if other.example and sign.shows_in(other.example):  # now that it is known to need less
                    finding.absorb(other)
                    self.findings.remove(other)
        else:
            sign = sign_of(shrink)
            new = Finding(failure.whole, shrink.best, sign.clause, [sign], contrast=shrink.contrast(sign.blamed))
            finding = self._merged(new)
        if failure.whole.error and not seed.result.error:  # other crashes of this kind follow from the same wrong step
            finding.signs.append(sign._replace(symptom=Symptom("breaks", failure.whole.error.kind)))
        return finding

    def _merged(self, new: Finding) -> Finding:
        """It joins one finding that explains it, or else takes in all that it explains."""
        (sign,), others = new.signs, self.findings
        alike = [each for each in others if any(old.symptom.matches(sign.symptom) for old in each.signs)]
        causes = [each for each in others if self._is_same(each, new)]
        causes += [each for each in others if any(old.explains(sign) for old in each.signs)]
        effects = [each for each in (alike if causes else others) if sign.explains(each.signs[0])]
        joined = sorted(dict.fromkeys([*causes[:1], *effects, new]), key=self._rank)
        first, *rest = _skipped_seat_first(joined)
        for other in rest:
            first.absorb(other)
        self.findings = [each for each in self.findings if each not in (first, *rest)] + [first]
        return first

    def _rank(self, finding: Finding) -> tuple[object, ...]:
        """The one that needs least is nearest to the cause."""
        assert finding.example
        result, needs = finding.example.result, len(finding.signs[0].situation)
        is_play = isinstance(result.case.question, Play)
        return is_play, bool(result.error), self._is_contrary(finding), needs, simplest_first(result)

    def _is_same(self, old: Finding, new: Finding) -> bool:
        (sign,) = new.signs
        if ("misjudged",) in sign.features:
            assert new.example and new.example.trail
            return self.misjudged[new.example.trail.misjudged[-1]].signs[0] in old.signs
        is_same_crash = sign.symptom.kind == "breaks" and old.signs[0].symptom == sign.symptom
        is_same_rule = {old.clause, new.clause} in ({new.clause}, {"pile", "refill"})
        return is_same_crash or (is_same_rule and any(each.has_something_of(sign) for each in old.signs))


def _skipped_seat_first(findings: list[Finding]) -> list[Finding]:
    """Between two players, a seat that is skipped looks like a turn that goes on."""
    first = findings[0]
    if first.signs[0].symptom.kind != "turn goes on" or len(first.shown.case.question[0]) != 2:
        return findings
    return sorted(findings, key=lambda each: each.signs[0].symptom.kind != "next seat")
