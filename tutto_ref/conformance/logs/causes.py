"""Failing games to findings. A log cannot be asked again, so the turns that fail are held against those that pass."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutto_ref.engine import Card, Rules

from ..adapter.runner import Result
from ..diagnosis.evidence import beginning, play_of, replayed
from ..diagnosis.features import Feature, Features, names_of
from ..diagnosis.findings import Finding
from ..diagnosis.likely_clause import Citation, likely_clause
from ..diagnosis.signatures import Signature
from ..diagnosis.symptoms import OF_A_SCORE, Failure, Symptom, failure_of
from .illegal_moves import clause_of_illegal_move
from .turns import FailedGame, LoggedTurn, failed_game, last_stated, turns_of

_MOST_FEATURES = 4
_LEAST_GAIN = 1.05  # in merit, for a feature to be added to a cause
_LEAST_PRECISION = 0.25  # the share that must fail of the turns with a cause's features
_LEAST_PRECISION_IF_RARE = 0.6  # for features that under a quarter of the failures have: some will by luck
_FEW = 3  # failures, under which what they share may be luck
_UNLIKELY = 0.01  # the chance under which a shared feature is not put down to luck
_OFTEN_BY_LUCK = ("many alike", "face held before", "triplet", "single", "refill", "refilled", "last card", "earlier")


class Cause(NamedTuple):
    """A class of symptom, and the features of the turns that bring it about."""

    kind: str  # a key of `FailedGame.candidates`
    features: Features = frozenset()
    clause: str | None = None  # in place of features, for an illegal move

    def turn_in(self, game: FailedGame) -> LoggedTurn | None:
        """The last of a game's candidates in which this cause is at work."""
        if self.clause:
            return game.turns[-1] if self.clause == clause_of_illegal_move(game) else None
        # A wrong score that the log never states may show as a wrong ending.
        unchecked = game.unchecked if self.features and self.kind in OF_A_SCORE else []
        turns = reversed(game.candidates.get(self.kind, unchecked))
        return next((turn for turn in turns if self.features <= turn.features), None)


@dataclass(eq=False)
class LogFinding(Finding):
    """A finding in logs, which knows its failures by their causes."""

    causes: list[Cause] = field(default_factory=list)
    shown_game: FailedGame | None = None
    untestable: tuple[str, ...] = ()  # the clauses of chance about which such a log says nothing

    @property
    def circumstances(self) -> Features:
        """A few games share much by luck."""
        return (
            super().circumstances & self.causes[0].features
            if self.causes and len(self.results) >= _FEW
            else frozenset()
        )

    def absorb(self, other: Finding) -> None:
        """Takes in another finding, with its causes."""
        super().absorb(other)
        if isinstance(other, LogFinding):
            self.causes += other.causes

    def may_be_behind(self, failure: Failure) -> bool:
        """Whether one of its causes is at work in a candidate of this failure."""
        game = failed_game(failure)
        return any(cause.turn_in(game) for cause in self.causes)


def findings_in(results: Sequence[Result], rules: Rules) -> list[LogFinding]:
    """One finding for all the causes that have one clause. That with the most games comes first."""
    failing = [failed_game(failure_of(each, rules)) for each in results if each.failed]
    if not failing:
        return []
    sound = [turn for game in failing for turn in game.sound]
    sound += [turn for each in results if not each.failed for turn in _scored_turns(each, rules)]
    of_illegal_moves = {each.clause: each for each in _of_illegal_moves(failing)}
    counted = _Counting(sound).findings([game for game in failing if "refusal" not in game.candidates])
    _merge_early_completions(of_illegal_moves, counted)
    by_clause: dict[str | None, LogFinding] = {}
    for finding in (*of_illegal_moves.values(), *counted):
        if finding.clause in by_clause:
            by_clause[finding.clause].absorb(finding)
        else:
            by_clause[finding.clause] = finding
    return sorted(by_clause.values(), key=lambda each: -len(each.results))


def _scored_turns(passing: Result, rules: Rules) -> list[LoggedTurn]:
    """Only as far as the log states scores is a turn known to be sound."""
    play = play_of(passing)
    return turns_of(replayed(rules, beginning(play, last_stated(passing, len(play.events), "scores") + 1)))


def _of_illegal_moves(failing: list[FailedGame]) -> Iterator[LogFinding]:
    by_clause = defaultdict(list)
    for game in failing:
        if clause := clause_of_illegal_move(game):
            by_clause[clause].append(game)
    for clause, games in by_clause.items():
        shared = frozenset.intersection(*(game.turns[0].features for game in games))  # the turn that led to it
        cards = frozenset(each for each in shared if each.name == "card" and len(games) >= _FEW)
        yield _finding(Cause("refusal", clause=clause), games, cards, Citation(clause))


def _merge_early_completions(of_illegal_moves: dict[str | None, LogFinding], counted: list[LogFinding]) -> None:
    """A program that miscounts dice sees a Tutto too soon, so its illegal draws and banks join the miscount."""
    draws = of_illegal_moves.get("bank-or-roll")
    if not draws:
        return
    cards = _cards_in_play(draws)
    banks = of_illegal_moves.get("may-bank")
    if banks and _cards_in_play(banks) <= cards:
        draws.absorb(of_illegal_moves.pop("may-bank"))
    clauses = ("dice", "collect") if all(card.collect for card in cards) else ("dice",)
    if miscount := next((each for each in (*of_illegal_moves.values(), *counted) if each.clause in clauses), None):
        miscount.absorb(of_illegal_moves.pop("bank-or-roll"))


def _cards_in_play(finding: Finding) -> set[Card]:
    assert finding.example
    games = (failure_of(each, finding.example.rules).game for each in finding.results)
    return {game.previous.card for game in games if game and game.previous.card}


def _finding(
    cause: Cause, games: list[FailedGame], needed: Features, citation: Citation, rivals: Collection[Cause] = ()
) -> LogFinding:

    def clearest_first(game: FailedGame) -> tuple[int, ...]:
        causes = sum(bool(each.turn_in(game)) for each in rivals)
        turns = game.turns
        return bool(game.unchecked), causes, len(turns), turns[-1].last - turns[0].first

    shown = min(games, key=clearest_first)
    failure = shown.failure
    signature = Signature(failure.symptom, citation.clause, citation.feature, needed, needed, not needed)
    results = [game.failure.whole for game in games]
    return LogFinding(failure.whole, failure, citation.clause, [signature], results, causes=[cause], shown_game=shown)


class _Rated(NamedTuple):
    features: Features
    failing: int  # games with a candidate that has them
    sound: int  # turns that have them

    @property
    def merit(self) -> float:
        precision = self.failing / (self.failing + self.sound + 1)  # so that one failure alone is no certainty
        return self.failing * precision**2


class _Counting:
    """The search for the few features that many failing turns have together, and hardly a sound one."""

    def __init__(self, sound: list[LoggedTurn]) -> None:
        self.sound = frozenset(range(len(sound)))  # the turns, by their numbers
        self.having = defaultdict[Feature, set[int]](set)
        for number, turn in enumerate(sound):
            for feature in turn.features:
                self.having[feature].add(number)

    def findings(self, failing: list[FailedGame]) -> list[LogFinding]:
        games_of = self._causes(failing)
        found: list[LogFinding] = []
        for cause, games in games_of.items():
            needed = self._needed(cause, games)
            finding = _finding(cause, games, needed, likely_clause(_typical(cause, games), needed), games_of)
            if len(games) < _FEW and (larger := next((each for each in found if _is_near(each, games)), None)):
                larger.absorb(finding)
            else:
                found.append(finding)
        return found

    def _causes(self, left: list[FailedGame]) -> dict[Cause, list[FailedGame]]:
        games_of = {}
        while left:
            kinds = sorted({kind for game in left for kind, turns in game.candidates.items() if turns})
            best = {kind: self._best_features(kind, left) for kind in kinds}
            kind = max(kinds, key=lambda kind: best[kind].merit)
            cause = Cause(kind, best[kind].features)
            games_of[cause] = [game for game in left if cause.turn_in(game)]
            left = [game for game in left if not cause.turn_in(game)]
        return games_of

    def _best_features(self, kind: str, games: list[FailedGame]) -> _Rated:
        failing = [turns for game in games if (turns := game.candidates.get(kind))]
        best = featureless = _Rated(frozenset(), len(failing), len(self.sound))
        for _ in range(_MOST_FEATURES):
            more = self._with_one_more(best.features, failing)
            if more.merit < _LEAST_GAIN * best.merit:
                break
            best = more
        for feature in sorted(best.features, key=repr):  # an early choice may be beaten once the others are known
            other = self._with_one_more(best.features - {feature}, failing)
            if other.merit > best.merit:
                best = other
        least = _LEAST_PRECISION if 4 * best.failing > len(failing) else _LEAST_PRECISION_IF_RARE
        squared_precision = best.merit / best.failing
        return best if squared_precision >= least**2 else featureless

    def _with_one_more(self, features: Features, failing: list[list[LoggedTurn]]) -> _Rated:
        sound = self.sound.intersection(*(self.having[each] for each in features))
        games_with = Counter[Feature]()
        for turns in failing:
            games_with.update(
                {each for turn in turns if features <= turn.features for each in turn.features - features}
            )
        rated = (
            _Rated(features | {each}, games_with[each], len(sound & self.having[each]))
            for each in sorted(games_with, key=repr)
        )
        return max(rated, key=lambda each: each.merit, default=_Rated(features, 0, 0))

    def _needed(self, cause: Cause, games: list[FailedGame]) -> Features:
        """The features that choose the clause: all that the cause's turns share, unless that may be luck."""
        turns = [turn.features for game in games if (turn := cause.turn_in(game))]

        def is_needed(feature: Feature) -> bool:
            if feature.name in ("score-floor", "below 0"):  # a wrong penalty often meets the floor
                return any(map(_differs_below_0, games))
            if feature.name not in _OFTEN_BY_LUCK:
                return True
            share = len(self.having[feature]) / max(len(self.sound), 1)
            return feature in cause.features and len(turns) >= _FEW and share ** len(turns) < _UNLIKELY

        return frozenset(filter(is_needed, frozenset.intersection(*turns)))


def _typical(cause: Cause, games: list[FailedGame]) -> Failure:
    """A failure of the commonest kind, with the symptom that it would have had in a log that states everything."""
    failures = [game.failure for game in games if cause.kind in game.candidates]
    kinds = Counter(each.symptom.kind for each in failures)
    failure = max(failures, key=lambda each: kinds[each.symptom.kind])
    if cause.kind != "ending":
        return replace(failure, symptom=Symptom(cause.kind))
    return failure if failure.symptom.family == "ending" else replace(failure, symptom=Symptom("game goes on"))


def _differs_below_0(game: FailedGame) -> bool:
    due, got = (any(score < 0 for score in step.scores or ()) for step in game.failure.steps)
    return due != got


def _is_near(finding: LogFinding, games: list[FailedGame]) -> bool:
    """Whether these few games have the key feature of a larger finding, though not all the features of its cause."""
    kind = finding.causes[0].kind
    key_feature = finding.signatures[0].key_feature

    def has_it(game: FailedGame) -> bool:
        return any(not key_feature or key_feature in names_of(turn.features) for turn in game.candidates.get(kind, ()))

    return len(finding.results) >= _FEW and all(map(has_it, games))
