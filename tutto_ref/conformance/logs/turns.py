"""The turns of a logged game with their features, and which of them may be behind its first difference."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tutto_ref.engine import Rules, State
from tutto_ref.engine import effects as fx
from tutto_ref.explore.game import Game

from ..adapter.runner import Result
from ..cases.written import Case
from ..diagnosis.evidence import score_gaps
from ..diagnosis.features import Feature, Features, dice_features, features_at
from ..diagnosis.symptoms import OF_A_SCORE, Failure, effects_of_the_turn
from ..expected import predict
from ..questions import UNSTATED, Play, Step, Worth, agree
from .games import NOT_LOGGED, LoggedGame

_TOO_COMMON = ("unsorted", "turns", "drawn before", "last copy", "after a refusal", "earlier")
# What a program may forget to reset. In a log only these become "earlier" features, until the next bank; and so
# does a card such as the Stop, if it met a carry.
_LEFT_BEHIND = ("kind", "carry", "bust", "tutto", "charged")


@dataclass(frozen=True, eq=False, kw_only=True)
class JudgedGame(Result):
    """A logged game as the diagnosis takes it: its events are the question, and its steps the answer."""

    logged: LoggedGame

    @property
    def place(self) -> str:
        """The file and line of its first difference."""
        return self.logged.place(self.wrong_step)


def judged(game: LoggedGame, rules: Rules) -> JudgedGame:
    """Holds a game against the rules, up to its first difference."""
    play = Play(game.scores, tuple(game.events))
    expected: list[Step | Worth] = []
    for due, seen in zip(predict(rules, play), game.steps, strict=False):
        expected.append(due)
        if not agree(due, seen):
            break
    case = Case(game.place(), f"The game from {game.place()}", "game", (), play, expected, generated=True)
    untold = {place for place, step in enumerate(game.steps) if step is NOT_LOGGED}
    return JudgedGame(case, game.steps, untold=untold, logged=game)


def last_stated(result: Result, end: int, *keys: str) -> int:
    """The index of the last event before `end` that states one of these keys; -1 for the start of the game."""
    steps = result.actual or ()
    for at in reversed(range(end)):
        if any(getattr(steps[at], key) is not UNSTATED for key in keys):
            return at
    return -1


class LoggedTurn(NamedTuple):
    """One turn, which is the unit in which failing and sound play are counted."""

    start: State
    first: int  # the indexes of its events
    last: int
    features: Features


def turns_of(game: Game) -> list[LoggedTurn]:
    """The turns so far. The last may be unfinished, and has any moves after the end of the game."""
    moves = game.history()
    # Between turns no card is in play.
    ends = [each for each in moves if (not each.card or each is game) and not each.previous.state.winners]
    if not ends:
        return []
    turns = []
    start = moves[0].previous
    earlier: set[Feature] = set()
    for end, features in zip(ends, features_at(ends), strict=True):
        own = {each for each in features if each.name not in _TOO_COMMON}.union(_scoring_features(end))
        turns.append(LoggedTurn(start.state, start.length, end.length - 1, frozenset(own | earlier)))
        if end.last(fx.Banked):  # a lost turn shows no leak, so that may last on
            earlier = set()
        earlier |= {Feature("earlier", each) for each in own if each.name in _LEFT_BEHIND}
        if (skip := end.last(fx.Drawn)) and skip.carry:
            earlier.add(Feature("earlier", Feature("card", skip.card.id)))
        start = end
    turns[-1] = turns[-1]._replace(last=game.length - 1)
    return turns


def _scoring_features(end: Game) -> Iterator[Feature]:
    for effect in effects_of_the_turn(end):
        if isinstance(effect, fx.Kept) and effect.clause == "keep-some":
            for feature in dice_features(end.rules.scoring, effect.dice):
                if feature.name in ("triplet", "single") and feature.detail:
                    yield feature
                elif feature.name in ("many alike", "triplets"):
                    yield feature._replace(is_kept=True)
        elif isinstance(effect, fx.Banked | fx.Lost):
            yield Feature(type(effect).__name__)
            yield Feature("ends by", effect.clause)
            if effect.points:
                yield Feature("points")


class FailedGame(NamedTuple):
    """A logged game's failure, with its turns sorted by whether they may be behind it."""

    failure: Failure
    # By the class of symptom that they would have caused: `refusal` (of a move that the program made), `own score`,
    # `other score`, `next seat`, `ending`, or else the symptom's kind.
    candidates: dict[str, list[LoggedTurn]]
    sound: list[LoggedTurn]  # the turns before them
    unchecked: list[LoggedTurn]  # at a wrong ending, the turns since scores were last stated

    @property
    def turns(self) -> list[LoggedTurn]:
        """All the candidates, in the order of play."""
        return sorted({turn for some in self.candidates.values() for turn in some}, key=lambda turn: turn.first)


def failed_game(failure: Failure) -> FailedGame:
    """Finds the candidates for a logged game's failure."""
    assert failure.game
    turns = turns_of(failure.game)
    candidates = _candidates(failure, failure.game, turns)
    first = min(turn.first for some in candidates.values() for turn in some)
    unchecked = _since_stated(turns, failure.whole, failure.game.length, "scores") if "ending" in candidates else []
    return FailedGame(failure, candidates, [turn for turn in turns if turn.first < first], unchecked)


def _since_stated(turns: list[LoggedTurn], result: Result, end: int, *keys: str) -> list[LoggedTurn]:
    stated = last_stated(result, end, *keys)
    return [turn for turn in turns if turn.last > stated]


def _candidates(failure: Failure, game: Game, turns: list[LoggedTurn]) -> dict[str, list[LoggedTurn]]:
    """What is wrong shows only where it is next stated, so every turn since it last was is a candidate."""
    symptom = failure.symptom
    due, got = failure.steps
    at = game.length - 1
    was_over = bool(game.previous.state.winners)
    if symptom.kind == "accepts" and not was_over:  # an illegal first move may belong to the turn before
        is_first = failure.whole.told_before(turns[-1].first) == failure.whole.told_before(at)
        return {"refusal": turns[-2:] if is_first else turns[-1:]}
    unseated = _since_stated(turns, failure.result, at, "player", "winners")[-len(game.state.scores) :]
    has_winners = bool(was_over or due.winners or got.winners)
    may_be_out_of_turn = due.player != got.player and not has_winners and len(unseated) > 1
    if symptom.kind in OF_A_SCORE and not may_be_out_of_turn:
        wrong_seats = set(score_gaps(due, got))
        unchecked = _since_stated(turns, failure.result, at, "scores")
        own = [turn for turn in unchecked if turn.start.player in wrong_seats]
        others = [turn for turn in unchecked if wrong_seats - {turn.start.player}]
        paying = [turn for turn in others if _has_a_penalty(turn, game.rules)]
        return {"own score": own, "other score": paying if paying or own else others}  # the rest as a last resort
    if symptom.kind == "form" or (symptom.family == "move" and not was_over and len(unseated) <= 1):
        return {symptom.kind: turns[-1:]}
    is_ending = has_winners or any(Feature("decided") in turn.features for turn in unseated)
    return {"ending" if is_ending else "next seat": unseated}


def _has_a_penalty(turn: LoggedTurn, rules: Rules) -> bool:
    return any(Feature("card", card.id) in turn.features for card in rules.cards if card.penalty.points)
