"""House rules for findings. One is named only if several answers bear it out, and it mends most of its finding."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import chain
from math import inf
from typing import Any, NamedTuple

from tutto_ref.explore.game import may_start
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import Json, Ruleset, clauses
from tutto_ref.rulesets.checks.contradictions import contradictions
from tutto_ref.rulesets.clauses import clause_changed
from tutto_ref.rulesets.keys import key_of, settings

from ..adapter.runner import Result
from ..questions import LEVELS, Play, Question
from .evidence import answered, gets_further, mends_most, progress, rejudged, touches
from .findings import Finding, Hint
from .grouping import Cover
from .guesses import guesses, house_rules
from .readings import open_point_in
from .symptoms import failure_of
from .target_and_counts import Measures

LEAST_EVIDENCE = 50  # cases; nearly any few wrong answers fit some house rule
SEVERAL = 3  # answers to different questions, for each change; one wrong number fits some change by luck
_MOST_CHANGES = 10  # in one trial
_MOST_FINDINGS = 15
_SAMPLE = 40
_WITHOUT_A_COUNTERPART = ("min-bank", "opening", "bust-penalty")  # among the clauses of the standard game


def add_hints(cover: Cover, evidence: Sequence[Result], measures: Measures) -> Json:
    """Findings that one house rule accounts for become one. Returns all that was confirmed, as a patch."""
    confirmed: Json = {}
    findings, ruleset = cover.findings, cover.choice.judged_by
    for finding in findings[:_MOST_FINDINGS] if len(evidence) >= LEAST_EVIDENCE else ():
        if finding not in findings or finding.hint or not finding.shown.actual or finding.case.case.variant:
            continue
        trial = _Trial(finding, cover, ruleset.patched(confirmed), evidence, measures)
        if trial.confirm():
            for owner, patch in trial.patches.items():
                give_hint(owner, merge_patches(owner.hint.patch if owner.hint else {}, patch), ruleset)
            for other, owner in trial.mended.items():
                if other not in trial.patches:
                    owner.absorb(other)
                    findings.remove(other)
            confirmed = merge_patches(confirmed, trial.patch)
    return confirmed


def merge_patches(first: Json, second: Json) -> Json:
    """Unlike a merge into rules, this keeps each null."""
    both = {key: merge_patches(first[key], new) for key, new in second.items() if _both_tables(first.get(key), new)}
    return first | second | both


def _are_several(failures: Iterable[Result]) -> bool:
    different = set[Question]()
    for failure in failures:
        different.add(_what_matters(failure))
        if len(different) >= SEVERAL:
            return True
    return False


def _what_matters(failure: Result) -> Question:
    """Not the order of dice, nor what follows the wrong step."""
    question = failure.case.question
    if isinstance(question, Play):
        return question._replace(events=question.events[: (failure.wrong_step or 0) + 1])
    return question._replace(dice=tuple(sorted(question.dice)))


def _both_tables(*values: object) -> bool:
    return all(isinstance(each, dict) for each in values)


def give_hint(finding: Finding, patch: Json, ruleset: Ruleset) -> None:
    (path, value), *more = settings(patch).items()
    point = None if more else open_point_in(ruleset, path, value)
    house_rule = next((name for name, known in house_rules().items() if known == patch), None)
    sentences = differences(ruleset.patched(patch), ruleset)
    finding.hint = Hint(patch, sentences, house_rule, point.id if point else None)
    clause = point.clause if point else clause_changed(ruleset, path)
    is_fitting = not point and finding.clause and key_of(path) in clauses()[finding.clause].keys
    is_instructive = clauses()[clause].basis != "format" or clause in _WITHOUT_A_COUNTERPART
    if path[0] != "scoring" and is_instructive and not is_fitting:
        finding.clause = clause


class _Change(NamedTuple):
    patch: Json
    owner: Finding  # that it was made for


def _patch_of(changes: Iterable[_Change]) -> Json:
    return reduce(merge_patches, (each.patch for each in changes), dict[str, Any]())


class _Trial:
    """Changes are added one at a time. Each mends the simplest answer that still offends, and none is made twice."""

    def __init__(
        self, first: Finding, cover: Cover, ruleset: Ruleset, evidence: Sequence[Result], measures: Measures
    ) -> None:
        self.first, self.cover, self.ruleset, self.evidence, self.measures = first, cover, ruleset, evidence, measures
        self.owner = {each: finding for finding in cover.findings for each in (*finding.results, finding.shown)}
        self.before = ruleset
        self.changes: list[_Change] = []
        self.mended: dict[Finding, Finding] = {}  # each whose example is now right, and by whose change

    @property
    def patch(self) -> Json:
        return _patch_of(self.changes)

    @property
    def patches(self) -> dict[Finding, Json]:
        owners = dict.fromkeys(each.owner for each in self.changes)
        return {owner: _patch_of(each for each in self.changes if each.owner is owner) for owner in owners}

    def confirm(self) -> bool:
        offender: Result | None = self.first.shown
        for _ in range(_MOST_CHANGES):
            if offender is None or not (change := self._best_change(offender)):
                break
            self.ruleset = self.ruleset.patched(change)
            now = [each for each in self._others() if self._is_mended(each)]
            owner = self.first if self.first in now or not now else now[0]
            self.changes.append(_Change(change, owner))
            self.mended |= dict.fromkeys(now, owner)
            offender = next(self._offenders(), None)
        if offender is not None:
            return False
        self._drop_lucky_changes()
        return bool(self.changes) and all(map(self._mends_most_of, self.patches))

    def _drop_lucky_changes(self) -> None:
        for change in list(self.changes):  # one by one, since a change may have replaced an earlier one
            if not self._has_witnesses(change):
                self.changes.remove(change)
                self.ruleset = self.before.patched(self.patch)
        self.mended = {each: by for each, by in self.mended.items() if by in self.patches and self._is_mended(each)}

    def _has_witnesses(self, change: _Change) -> bool:
        """Whether several answers would go unexplained without it."""
        rules = self.ruleset.rules
        rival = self.before.patched(_patch_of(each for each in self.changes if each is not change)).rules
        answers = list(self.evidence)
        if any(each.error for each in change.owner.results):  # they tell nothing, but shorter games like them do
            answers += answered(self.cover.lab.answers.values())
        return _are_several(each for each in answers if each.failed and gets_further(rules, rival, each))

    def _mends_most_of(self, owner: Finding) -> bool:
        """With the findings that it would take in."""
        taken_in = [each for each, by in self.mended.items() if by is owner and each not in self.patches]
        results = [result for each in (owner, *taken_in) for result in each.results]
        return self._is_mended(owner) and mends_most(self.ruleset.rules, answered(results) or [owner.shown])

    def _reached(self, result: Result, ruleset: Ruleset | None = None) -> float:
        """Rules that lead a game beyond the adapter's levels explain the rest of it only once they have mended it."""
        rules = (ruleset or self.ruleset).rules
        reached, step = progress(rules, result, LEVELS), result.wrong_step
        is_past = step is not None and step + 1 <= reached < inf
        return progress(rules, result, self.cover.lab.levels) if is_past else reached

    def _others(self) -> list[Finding]:
        return [each for each in self.cover.findings if not (each.hint or each in self.mended)]

    def _is_mended(self, finding: Finding) -> bool:
        """An adapter with a lower target may well break on a table that its rules do not allow."""
        question = finding.shown.case.question
        is_barred = isinstance(question, Play) and not may_start(self.ruleset.rules, question.scores)
        is_right = finding.shown.actual and self._reached(finding.shown) == inf
        return bool(is_barred or is_right) and not finding.case.case.variant

    def _offenders(self) -> Iterator[Result]:
        patch = self.patch
        rules, others = self.ruleset.rules, [each for each in self._others() if each is not self.first]
        own = [result for each in {self.first: None} | self.mended for result in (each.shown, *each.results)]
        for result in chain(own, (each for each in self.evidence if touches(patch, each))):
            if not result.actual or result.case.variant or (reached := self._reached(result)) == inf:
                continue
            owner = self.owner.get(result, self.first)
            is_anothers = owner is not self.first and owner not in self.mended
            if is_anothers and reached >= (result.wrong_step or 0):
                continue
            failure = failure_of(rejudged(result, rules, LEVELS), rules, self.cover.misjudged)
            is_theirs = (
                any(self.cover.misjudged[each] in others for each in failure.trail.misjudged)
                if failure.trail
                else False
            )
            if result is self.first.shown or not (is_theirs or any(each.touches(failure) for each in others)):
                yield result

    def _best_change(self, offender: Result) -> Json | None:
        """Of those that mend it, the one that mends most others. Known house rules come first, and win a tie."""
        reached, best, most = self._reached(offender), None, -1
        if reached == inf:
            return None
        offender = rejudged(offender, self.ruleset.rules, LEVELS)
        for change in guesses(self.ruleset, offender, self.evidence, self.measures):
            changed = self.ruleset.patched(change)
            is_made = any(change == each.patch for each in self.changes)
            if is_made or self._reached(offender, changed) <= reached:
                continue
            if not any(contradictions(changed.data, {})) and (gain := self._gain(changed, change)) > most:
                best, most = change, gain
        return best

    def _gain(self, changed: Ruleset, change: Json) -> int:
        """On a sample of the first finding's failures, of all failures, and of what passes."""
        touched = [each for each in self.evidence if touches(change, each)]
        own, gain = [each for each in touched if self.owner.get(each) is self.first], 0
        for group in (own, [each for each in touched if each.failed], [each for each in touched if not each.failed]):
            for result in group[:: len(group) // _SAMPLE + 1]:
                old, new = self._reached(result), self._reached(result, changed)
                gain += (new > old) - 5 * (new < old == inf)
        return gain
