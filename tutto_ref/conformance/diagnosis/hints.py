"""House rules for findings. One is named only if several answers bear it out, and it mends most of its finding."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

from tutto_ref.engine import Rules
from tutto_ref.explore.game import may_start
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import Json, Ruleset, clauses
from tutto_ref.rulesets.checks.contradictions import contradictions
from tutto_ref.rulesets.clauses import clause_changed
from tutto_ref.rulesets.keys import key_of, settings
from tutto_ref.rulesets.patches import merged_patches

from ..adapter.runner import Result
from ..questions import Play, Question
from .diagnosis import Diagnosis
from .evidence import SEVERAL, answered, beginning, gets_further, may_change, mends_most, progress, rejudged, spread
from .features import misjudged_in
from .findings import Finding, Hint
from .guesses import guesses, house_rules
from .readings import open_point_in
from .symptoms import failure_of
from .target_and_counts import Measures

LEAST_EVIDENCE = 50  # cases; nearly any few wrong answers fit some house rule
_MOST_CHANGES = 10
_MOST_FINDINGS = 15
_SAMPLE = 40  # answers of each kind, on which guesses are compared
_COST_OF_A_LOSS = 5  # a guess that makes one right answer wrong must get further with so many others


def add_hints(diagnosis: Diagnosis, findings: list[Finding], measures: Measures) -> None:
    """Gives findings their hints, and notes those in the diagnosis. Each rule that they change gets one finding."""
    if len(diagnosis.evidence) < LEAST_EVIDENCE:
        return
    for finding in findings[:_MOST_FINDINGS]:
        if finding not in findings or finding.hint or not finding.shown.actual or finding.origin.case.variant:
            continue
        search = _HouseRuleSearch(finding, findings, diagnosis, measures)
        if not search.confirm():
            continue
        for other, owner in search.mended.items():
            if other not in search.patches:
                owner.absorb(other)
                findings.remove(other)
        findings += search.split_by_rule()
        for owner, patch in search.patches.items():
            give_hint(owner, merged_patches(owner.hint.patch if owner.hint else {}, patch), diagnosis.choice.judged_by)
        diagnosis.house_rules = merged_patches(diagnosis.house_rules, _patch_of(search.changes))


def give_hint(finding: Finding, patch: Json, ruleset: Ruleset) -> None:
    """Makes a patch a finding's hint. It then cites the clause of the first key, if that states a rule of play."""
    (path, value), *more = settings(patch).items()
    point = None if more else open_point_in(ruleset, path, value)
    house_rule = next((name for name, known in house_rules().items() if known == patch), None)
    finding.hint = Hint(patch, differences(ruleset.patched(patch), ruleset), house_rule, point.id if point else None)
    clause = clauses()[point.clause if point else clause_changed(ruleset, path)]
    cites_the_key = not point and finding.clause and key_of(path) in clauses()[finding.clause].keys
    states_a_rule = clause.basis != "format" or clause.adds_a_rule
    if path[0] != "scoring" and states_a_rule and not cites_the_key:
        finding.clause = clause.id


class _Change(NamedTuple):
    patch: Json
    owner: Finding  # that gets it as a hint


def _patch_of(changes: Iterable[_Change]) -> Json:
    return merged_patches(*(each.patch for each in changes))


class _HouseRuleSearch:
    """Adds changes to the rules one at a time, each to mend the simplest answer that is still unexplained."""

    def __init__(self, first: Finding, findings: Sequence[Finding], diagnosis: Diagnosis, measures: Measures) -> None:
        self.first = first  # the finding that a house rule is sought for
        self.findings = findings
        self.diagnosis = diagnosis
        self.measures = measures
        self.finding_of = {result: finding for finding in findings for result in (*finding.results, finding.shown)}
        self.unchanged = diagnosis.choice.judged_by.patched(diagnosis.house_rules)
        self.ruleset = self.unchanged
        self.changes: list[_Change] = []
        self.mended: dict[Finding, Finding] = {}  # each whose example is now right, to the owner of that change

    @property
    def patches(self) -> dict[Finding, Json]:
        owners = dict.fromkeys(each.owner for each in self.changes)
        return {owner: _patch_of(each for each in self.changes if each.owner is owner) for owner in owners}

    def confirm(self) -> bool:
        """Whether changes are found that enough answers bear out, and that leave only other findings' failures."""
        unexplained: Result | None = self.first.shown
        while unexplained:
            if len(self.changes) == _MOST_CHANGES or not (patch := self._best_change(unexplained)):
                return False
            self.ruleset = self.ruleset.patched(patch)
            newly_mended = [each for each in self._unmended() if self._is_mended(each)]
            mends_only_others = newly_mended and self.first not in newly_mended
            owner = newly_mended[0] if mends_only_others else self.first
            self.changes.append(_Change(patch, owner))
            self.mended |= dict.fromkeys(newly_mended, owner)
            unexplained = self._first_unexplained()
        self._drop_lucky_changes()
        return bool(self.changes) and all(map(self._mends_most_of, self.patches))

    def split_by_rule(self) -> Iterator[Finding]:
        """A finding of its own for each further rule that a finding's changes touch, if its symptom was hidden."""
        for owner in self.patches:
            by_clause = defaultdict(list)
            for change in (each for each in self.changes if each.owner is owner):
                by_clause[clause_changed(self.ruleset, next(iter(settings(change.patch))))].append(change)
            for changes in list(by_clause.values())[1:]:
                rival = self._without(changes)
                own = [each for each in answered(owner.results) if gets_further(self.ruleset.rules, rival, each)]
                hidden = {failure_of(rejudged(each, rival), rival).symptom.kind for each in own[:1]}
                if owner.example and owner.origin not in own and hidden - {owner.example.symptom.kind}:
                    owner.results = [each for each in owner.results if each not in own]
                    finding = Finding(own[0], self.diagnosis.failure(own[0]), results=own)
                    self.changes = [each._replace(owner=finding) if each in changes else each for each in self.changes]
                    yield finding

    def _without(self, changes: Sequence[_Change]) -> Rules:
        return self.unchanged.patched(_patch_of(each for each in self.changes if each not in changes)).rules

    def _drop_lucky_changes(self) -> None:
        for change in list(self.changes):  # one by one, since a change may have replaced an earlier one
            if not self._is_borne_out(change):
                self.changes.remove(change)
                self.ruleset = self.unchanged.patched(_patch_of(self.changes))
        self.mended = {each: by for each, by in self.mended.items() if by in self.patches and self._is_mended(each)}

    def _is_borne_out(self, change: _Change) -> bool:
        rival = self._without([change])
        answers = list(self.diagnosis.evidence)
        if any(each.error for each in change.owner.results):  # they tell nothing, but shorter games like them do
            answers += answered(self.measures.more_answers)
        questions = set()
        for result in answers:
            if result.failed and gets_further(self.ruleset.rules, rival, result):
                questions.add(_what_matters(result))
                if len(questions) == SEVERAL:
                    return True
        return False

    def _mends_most_of(self, owner: Finding) -> bool:
        taken_in = [each for each, by in self.mended.items() if by is owner and each not in self.patches]
        results = [result for each in (owner, *taken_in) for result in each.results]
        return self._is_mended(owner) and mends_most(self.ruleset.rules, answered(results) or [owner.shown])

    def _progress(self, result: Result, ruleset: Ruleset) -> float:
        """Steps that the adapter does not owe are excused only once its wrong step is mended."""
        reached = progress(ruleset.rules, result)
        is_mended = result.wrong_step is not None and result.wrong_step + 1 <= reached < inf
        return progress(ruleset.rules, result, self.diagnosis.levels) if is_mended else reached

    def _unmended(self) -> list[Finding]:
        return [each for each in self.findings if not (each.hint or each in self.mended)]

    def _is_mended(self, finding: Finding) -> bool:
        shown = finding.shown
        if finding.origin.case.variant:
            return False
        if isinstance(shown.case.question, Play) and not may_start(self.ruleset.rules, shown.case.question.scores):
            return True  # an adapter with a lower target may well break on a table that its rules do not allow
        return bool(shown.actual) and self._progress(shown, self.ruleset) == inf

    def _first_unexplained(self) -> Result | None:
        patch = _patch_of(self.changes)
        own = [result for each in dict.fromkeys([self.first, *self.mended]) for result in (each.shown, *each.results)]
        concerned = (each for each in self.diagnosis.evidence if may_change(patch, each))
        for result in chain(own, concerned):
            if not result.actual or result.case.variant:
                continue
            reached = self._progress(result, self.ruleset)
            owner = self.finding_of.get(result, self.first)
            is_anothers = owner is not self.first and owner not in self.mended
            if reached == inf or (is_anothers and reached >= (result.wrong_step or 0)):
                continue
            if result is self.first.shown or not self._has_another_cause(result):
                return result
        return None

    def _has_another_cause(self, result: Result) -> bool:
        rules, misjudged = self.ruleset.rules, self.diagnosis.misjudged
        others = [each for each in self._unmended() if each is not self.first]
        failure = failure_of(rejudged(result, rules), rules, misjudged)
        if failure.game and any(misjudged[dice] in others for dice in misjudged_in(failure.game, misjudged)):
            return True
        return any(each.may_be_behind(failure) for each in others)

    def _best_change(self, wrong: Result) -> Json | None:
        reached = self._progress(wrong, self.ruleset)
        if reached == inf:
            return None
        wrong = rejudged(wrong, self.ruleset.rules)
        made = [each.patch for each in self.changes]
        best, most = None, -1
        for patch in guesses(self.ruleset, wrong, self.diagnosis.evidence, self.measures):
            changed = self.ruleset.patched(patch)
            if patch in made or self._progress(wrong, changed) <= reached or any(contradictions(changed.data, {})):
                continue
            gain = self._gain(changed, patch)
            if gain > most:
                best, most = patch, gain
        return best

    def _gain(self, changed: Ruleset, patch: Json) -> int:
        concerned = [each for each in self.diagnosis.evidence if may_change(patch, each)]
        own = [each for each in concerned if self.finding_of.get(each) is self.first]
        failing = [each for each in concerned if each.failed]
        passing = [each for each in concerned if not each.failed]
        gain = 0
        for result in spread(own, _SAMPLE) + spread(failing, _SAMPLE) + spread(passing, _SAMPLE):
            old, new = self._progress(result, self.ruleset), self._progress(result, changed)
            if new > old:
                gain += 1
            elif new < old == inf:
                gain -= _COST_OF_A_LOSS
        return gain


def _what_matters(result: Result) -> Question:
    question = result.case.question
    if isinstance(question, Play):
        return beginning(question, (result.wrong_step or 0) + 1)
    return question._replace(dice=tuple(sorted(question.dice)))
