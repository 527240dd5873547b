"""Failing games to findings. A log cannot be asked again, so the turns that fail are held against those that pass."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutto_ref.engine import Card, Rules

from ..adapter.runner import Result
from ..diagnosis.features import Feature
from ..diagnosis.findings import Finding
from ..diagnosis.likely_clause import blame
from ..diagnosis.signatures import Sign
from ..diagnosis.symptoms import Failure, Symptom, failure_of
from ..questions import Play, Step
from .illegal_moves import refusal_kind
from .turns import Suspects, Turn, last_stated, play_of, suspects_of, turns_of

_MOST_FEATURES = 4
_LEAST_PRECISION = 0.25
_LEAST_PRECISION_OF_A_FEW = 0.6  # for features that under a quarter of the failures have: some will by luck
_FEW = 3  # failures, under which what they share may be luck
_OF_DICE = ("many alike", "face held before", "triplet", "single")
_BY_LUCK = (*_OF_DICE, "refill", "last card", "earlier", "long game")


class Cause(NamedTuple):
    kind: str  # of symptom
    features: frozenset[Feature]

    def turn_in(self, suspects: Suspects) -> Turn | None:
        if self.kind.startswith("refusal"):
            return suspects.turns[-1] if self.kind == refusal_kind(suspects) else None
        unscored = suspects.unscored if self.features and self.kind in ("own score", "other score") else []
        turns = reversed(suspects.by_kind.get(self.kind, unscored))
        return next((turn for turn in turns if self.features <= turn.features), None)


@dataclass(eq=False)
class LogFinding(Finding):
    causes: list[Cause] = field(default_factory=list)
    suspects: Suspects | None = None  # of its example

    def absorb(self, other: Finding) -> None:
        super().absorb(other)
        self.causes += other.causes if isinstance(other, LogFinding) else []

    def touches(self, failure: Failure) -> bool:
        suspects = suspects_of(failure)
        return any(cause.turn_in(suspects) for cause in self.causes)


def findings_in(results: Sequence[Result], rules: Rules) -> list[Finding]:
    """Causes with one clause are one finding."""
    failing = [suspects_of(failure_of(each, rules)) for each in results if each.failed]
    cleared = [turn for each in failing for turn in each.cleared] if failing else []
    for result in (each for each in results if failing and not each.failed):
        scores, events = play_of(result)
        cleared += turns_of(Play(scores, events[: last_stated(result, len(events), "scores") + 1]), rules)
    findings: dict[str | None, Finding] = {}
    of_refusals, searched = {each.clause: each for each in _of_refusals(failing)}, [*_Search(cleared).findings(failing)]
    _merge_early_completions(of_refusals, searched)
    for new in (*of_refusals.values(), *searched):
        if (old := findings.setdefault(new.clause, new)) is not new:
            old.absorb(new)
    return sorted(findings.values(), key=lambda each: -len(each.results))


def _merge_early_completions(of_refusals: dict[str | None, LogFinding], searched: list[LogFinding]) -> None:
    """A program that miscounts its dice takes a card for complete too soon. It then draws, or banks where none may."""
    if not (draws := of_refusals.get("bank-or-roll")):
        return
    cards = _cards_in_play(draws)
    if (banks := of_refusals.get("may-bank")) and _cards_in_play(banks) <= cards:
        draws.absorb(of_refusals.pop("may-bank"))
    origins = ("dice", "collect") if all(card.collect for card in cards) else ("dice",)
    if origin := next((each for each in (*of_refusals.values(), *searched) if each.clause in origins), None):
        origin.absorb(of_refusals.pop("bank-or-roll"))


def _cards_in_play(finding: Finding) -> set[Card]:
    """At the first difference."""
    assert finding.example
    trails = (failure_of(each, finding.example.rules).trail for each in finding.results)
    return {trail.before.turn.hand.card for trail in trails if trail and trail.before.turn.hand}


def _finding(
    cause: Cause, claimed: list[Suspects], needed: frozenset[Feature], clause: str, rivals: Collection[Cause] = ()
) -> LogFinding:
    """Its example is one that no other cause may be behind, with the fewest moves to look through."""

    def doubt(suspects: Suspects) -> tuple[int, ...]:
        causes = sum(bool(each.turn_in(suspects)) for each in rivals)
        return bool(suspects.unscored), causes, len(suspects.turns), suspects.moves

    shown = min(claimed, key=doubt)
    failure, results = shown.failure, [each.failure.whole for each in claimed]
    sign = Sign(failure.symptom, "", clause, needed, needed, not needed)
    return LogFinding(failure.whole, failure, clause, [sign], results, causes=[cause], suspects=shown)


def _of_refusals(failing: list[Suspects]) -> Iterator[LogFinding]:
    groups = defaultdict(list)
    for each in failing:
        groups[refusal_kind(each)].append(each)
    for kind, claimed in groups.items():
        if kind:
            shared = frozenset.intersection(*(each.turns[0].features for each in claimed))
            cards = frozenset(each for each in shared if each[0] == "card" and len(claimed) >= _FEW)
            yield _finding(Cause(kind, frozenset()), claimed, cards, kind.partition(" ")[2])


class _Rated(NamedTuple):
    merit: float
    features: frozenset[Feature]
    games: int  # failing ones that have them


class _Search:
    """For the few features that many failing turns have together, and hardly a passing one."""

    def __init__(self, cleared: list[Turn]) -> None:
        self.everyone, self.having = frozenset(range(len(cleared))), defaultdict[Feature, set[int]](set)
        for number, turn in enumerate(cleared):
            for feature in turn.features:
                self.having[feature].add(number)

    def findings(self, failing: list[Suspects]) -> Iterator[LogFinding]:
        claims, found = dict(self._claims(failing)), list[LogFinding]()
        for cause, claimed in claims.items():
            needed, blamed, clause = self._blame(cause, claimed)
            finding = _finding(cause, claimed, needed, clause, claims)
            finding.signs[0] = finding.signs[0]._replace(blamed=blamed)
            if len(claimed) < _FEW and (old := next((each for each in found if _is_near(each, claimed)), None)):
                old.absorb(finding)
            else:
                found.append(finding)
        yield from found

    def _claims(self, failing: list[Suspects]) -> Iterator[tuple[Cause, list[Suspects]]]:
        left = [each for each in failing if "refusal" not in each.by_kind]
        while left:
            kinds = sorted({kind for each in left for kind, turns in each.by_kind.items() if turns})
            _, cause = max((self._best(kind, left) for kind in kinds), key=lambda each: each[0])
            yield cause, [each for each in left if cause.turn_in(each)]
            left = [each for each in left if not cause.turn_in(each)]

    def _best(self, kind: str, left: list[Suspects]) -> tuple[float, Cause]:
        failing = [[turn.features for turn in turns] for each in left if (turns := each.by_kind.get(kind))]
        best = plain = _Rated(_merit(len(failing), len(self.everyone)), frozenset(), len(failing))
        for _ in range(_MOST_FEATURES):
            if (more := self._with_one_more(best.features, failing)).merit < 1.05 * best.merit:
                break
            best = more
        for feature in sorted(best.features, key=repr):  # an early choice may be beaten once the others are known
            other = self._with_one_more(best.features - {feature}, failing)
            best = other if other.merit > best.merit else best
        least = _LEAST_PRECISION if 4 * best.games > len(failing) else _LEAST_PRECISION_OF_A_FEW
        best = best if best.merit / best.games >= least**2 else plain
        return best.merit, Cause(kind, best.features)

    def _with_one_more(self, features: frozenset[Feature], failing: list[list[frozenset[Feature]]]) -> _Rated:
        passing = self.everyone.intersection(*(self.having[each] for each in features))
        having = (frozenset[Feature]().union(*(each for each in turns if features <= each)) for turns in failing)
        counts = Counter(each for some in having for each in some - features)
        rated = (
            _Rated(_merit(counts[each], len(passing & self.having[each])), features | {each}, counts[each])
            for each in sorted(counts, key=repr)
        )
        return max(rated, key=lambda each: each.merit, default=_Rated(0, features, 0))

    def _blame(self, cause: Cause, claimed: list[Suspects]) -> tuple[frozenset[Feature], str, str]:
        turns = [turn.features for each in claimed if (turn := cause.turn_in(each))]

        def is_needed(feature: Feature) -> bool:
            if feature[0] in ("score-floor", "below 0"):  # a wrong penalty often meets the floor, and is no fault of it
                return any(map(_has_a_score_below_0, claimed))
            by_luck = (len(self.having[feature]) / max(len(self.everyone), 1)) ** len(turns)
            return feature[0] not in _BY_LUCK or (len(turns) >= _FEW and by_luck < 0.01 and feature in cause.features)

        needed = frozenset(filter(is_needed, frozenset.intersection(*turns)))
        claimed = [each for each in claimed if cause.kind in each.by_kind]
        kind = Counter(each.failure.symptom.kind for each in claimed).most_common(1)[0][0]
        failure = next(each.failure for each in claimed if each.failure.symptom.kind == kind)
        if cause.kind != "ending" or failure.symptom.family != "ending":
            failure = replace(failure, symptom=Symptom("game goes on" if cause.kind == "ending" else cause.kind))
        return needed, *blame(failure, needed)


def _has_a_score_below_0(suspects: Suspects) -> bool:
    result = suspects.failure.result
    steps = (result.case.expected[-1], *(result.actual or ())[-1:])
    due, got = ({score for score in step.scores or () if score < 0} for step in steps if isinstance(step, Step))
    return bool(due) != bool(got)


def _merit(failing: int, passing: int) -> float:
    return failing * (failing / (failing + passing + 1)) ** 2


def _is_near(finding: LogFinding, claimed: list[Suspects]) -> bool:
    """Whether these have what a finding is blamed on, though not all that most of its games have."""
    kind, blamed = finding.causes[0].kind, finding.signs[0].blamed
    return len(finding.results) >= _FEW and all(
        any(blamed in ("", *(each[0] for each in turn.features)) for turn in suspects.by_kind.get(kind, ()))
        for suspects in claimed
    )
