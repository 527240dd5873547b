"""Many failures to few findings. The simplest that is not yet claimed is shrunk, and claims all that are like it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..adapter.runner import Result
from ..questions import Score
from .diagnosis import Diagnosis
from .evidence import is_game, play_of
from .experiments import MOST_RESTARTS, Experimenter
from .extent import extent_of
from .features import MISJUDGED, features_at, misjudged_in, names_of
from .findings import Finding, simplest_first
from .shrink import Shrink, before_the_break
from .signatures import Signature, signature_of
from .symptoms import Failure, Symptom

_MOST_SHRINKS = 60


class Grouping:
    """The findings so far, and the budget for shrinking more failures."""

    def __init__(self, diagnosis: Diagnosis, experimenter: Experimenter) -> None:
        self.diagnosis = diagnosis
        self.experimenter = experimenter
        self.findings: list[Finding] = []
        self.renew()

    def renew(self) -> None:
        """Starts a fresh budget. Some questions are kept for house rules, and for other readings."""
        self.shrinks_left = _MOST_SHRINKS
        self.reserve = self.experimenter.questions_left * 2 // 5

    def place_all(self, failing: Sequence[Result], is_known: Callable[[str], bool]) -> list[Result]:
        """Puts each failure in a finding, and returns those that the budget did not reach."""
        unplaced = self._place_in_order([each for each in failing if not is_game(each)], is_known)
        self._note_misjudged_dice()  # games build on scoring
        unplaced += self._place_in_order([each for each in failing if is_game(each)], is_known)
        return unplaced

    def place(self, failure: Failure) -> Finding | None:
        """Adds a failure to the finding that claims it, or that shrinking leads to, or else that may be behind it."""
        finding = self._claimant(failure)
        if not finding and failure.result.error:
            finding = self._behind_a_break(failure)
        may_ask = self.experimenter.has_budget and self.experimenter.questions_left > self.reserve
        if not finding and may_ask and self.shrinks_left > 0:
            finding = self._trace(failure)
        if not finding:
            finding = next((each for each in self.findings if each.may_be_behind(failure)), None)
        if finding:
            finding.results.append(failure.whole)
        return finding

    def _place_in_order(self, failing: Sequence[Result], is_known: Callable[[str], bool]) -> list[Result]:
        """Crashes wait, since they may follow from a wrong answer. So do answers that other readings would give."""

        def order(failure: Failure) -> tuple[object, ...]:
            result = failure.whole
            return bool(result.error), is_known(result.case.id), MISJUDGED in failure.features, simplest_first(result)

        choice = self.diagnosis.choice
        waiting = []
        for each in map(self._with_its_wrong_step, sorted(map(self.diagnosis.failure, failing), key=order)):
            if finding := self._claimant(each):
                finding.results.append(each.whole)
                continue
            may_be_a_reading = choice.fewer_that_fit(each.result) or choice.more_that_fit(each.whole)
            if may_be_a_reading or not self.place(each):
                waiting.append(each)
        return [each.whole for each in waiting if not self.place(each)]

    def _note_misjudged_dice(self) -> None:
        for finding in self.findings:
            for result in finding.results:
                asked = result.case.question
                if isinstance(asked, Score) and not result.case.variant and finding.clause != "dice-order":
                    self.diagnosis.misjudged[asked._replace(dice=tuple(sorted(asked.dice)))] = finding

    def _real_failure(self, failure: Failure) -> Failure:
        return before_the_break(self.experimenter, failure, self.diagnosis.misjudged)

    def _with_its_wrong_step(self, failure: Failure) -> Failure:
        """A crash belongs to the finding of any wrong step before it. That search is free while restarts are plenty."""
        if self.experimenter.restarts_left <= MOST_RESTARTS // 2:
            return failure
        questions_left = self.experimenter.questions_left
        real = self._real_failure(failure)
        self.experimenter.questions_left = questions_left
        return replace(real, whole=failure.whole)

    def _claimant(self, failure: Failure) -> Finding | None:
        return next((each for each in self.findings if each.claims(failure)), None)

    def _behind_a_break(self, failure: Failure) -> Finding | None:
        """Where the adapter broke is not known, so any moment of the game may show a signature."""
        alike = [(one, each) for one in self.findings for each in one.signatures if each.symptom == failure.symptom]
        moments = features_at(failure.game.history(), self.diagnosis.misjudged) if failure.game and alike else ()
        return next((one for features in moments for one, each in alike if each.telling <= features), None)

    def _trace(self, failure: Failure) -> Finding:
        """Shrinks a failure until an old finding claims it, or it can be the example of a new one."""
        start = self._real_failure(failure)
        if not self._claimant(start):
            self.shrinks_left -= 1
        shrink = Shrink(self.diagnosis, self.experimenter, start)
        shrink.run(until=self._claimant)
        if finding := self._claimant(shrink.best):
            signature = next(each for each in finding.signatures if each.shows_in(shrink.best))
            telling = signature.telling & shrink.needed or signature.telling
            under_any_card = signature.extent._replace(wrong_under=(), right_under=())
            signature = signature._replace(telling=telling, extent=under_any_card)
            finding.signatures.append(signature)
        else:
            extent = extent_of(shrink)
            signature = signature_of(shrink.best, shrink.needed, extent)
            finding = self._add(Finding(failure.whole, shrink.best, signature.clause, [signature]))
        if failure.whole.error and not start.result.error:  # other crashes of this kind follow from the same wrong step
            finding.signatures.append(signature._replace(symptom=Symptom("breaks", failure.whole.error.kind)))
        return finding

    def _add(self, new: Finding) -> Finding:
        """It takes in the old findings that it subsumes, and joins at most one other, lest it link two bugs."""
        (signature,) = new.signatures
        causes = [old for old in self.findings if self._shares_dice_crash_or_rule(old, new)]
        causes += [old for old in self.findings if any(each.subsumes(signature) for each in old.signatures)]
        effects = [old for old in self.findings if signature.subsumes(old.signatures[0])]
        if signature.extent.limit:
            effects = [old for old in self.findings if old.example and signature.shows_in(old.example)]
        joined = sorted(dict.fromkeys([*causes[:1], *effects, new]), key=self._nearest_to_the_cause_first)
        first, *rest = _skipped_seat_first(joined)
        for other in rest:
            first.absorb(other)
        self.findings = [each for each in self.findings if each not in joined] + [first]
        return first

    def _nearest_to_the_cause_first(self, finding: Finding) -> tuple[object, ...]:
        shown = finding.shown
        needs = len(finding.signatures[0].situation)
        return is_game(shown), finding.clause != "dice", bool(shown.error), needs, simplest_first(shown)

    def _shares_dice_crash_or_rule(self, old: Finding, new: Finding) -> bool:
        (signature,) = new.signatures
        if MISJUDGED in signature.telling:
            assert new.example and new.example.game
            misjudged = self.diagnosis.misjudged
            last_dice = misjudged_in(new.example.game, misjudged)[-1]
            return misjudged[last_dice].signatures[0] in old.signatures
        is_same_crash = signature.symptom.kind == "breaks" and old.signatures[0].symptom == signature.symptom
        is_same_rule = old.clause == new.clause or {old.clause, new.clause} == {"pile", "refill"}
        shares_a_family = any(each.symptom.family == signature.symptom.family for each in old.signatures)
        shares_a_feature = any(each.telling & signature.telling for each in old.signatures)
        return (
            is_same_crash
            or _leaks_to(signature, old.signatures[0])
            or (is_same_rule and (shares_a_family or shares_a_feature))
        )


def _leaks_to(new: Signature, old: Signature) -> bool:
    """Whether what an earlier turn left behind shows just as the old fault does, and under the same card."""
    is_alike = (new.symptom.kind, new.extent.wrong_under) == (old.symptom.kind, old.extent.wrong_under)
    return is_alike and len(new.extent.wrong_under) == 1 and "earlier" in names_of(new.needed)


def _skipped_seat_first(findings: list[Finding]) -> list[Finding]:
    """Between two players, a seat that is skipped looks like a turn that goes on."""
    first = findings[0]
    if first.signatures[0].symptom.kind != "turn goes on" or len(play_of(first.shown).scores) != 2:
        return findings
    return sorted(findings, key=lambda each: each.signatures[0].symptom.kind != "next seat")
