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
from .games import LoggedGame

_IN_ANY_LOG = ("unsorted", "turns", "drawn before", "last copy", "after a refusal", "earlier")  # so they tell nothing
_LEFT_BEHIND = ("kind", "carry", "bust", "tutto", "charged")  # what a program may forget to reset for the next turn


@dataclass(frozen=True, eq=False, kw_only=True)
class JudgedGame(Result):
    """A logged game as the diagnosis takes it: its events are the question, and its steps the answer."""

    game: LoggedGame

    @property
    def place(self) -> str:
        """The file and line of its first difference."""
        return self.game.place(self.wrong_step)


def judged(game: LoggedGame, rules: Rules) -> JudgedGame:
    """Holds a game against the rules, up to its first difference."""
    play = Play(game.scores, tuple(game.events))
    expected: list[Step | Worth] = []
    for due, seen in zip(predict(rules, play), game.steps, strict=False):
        expected.append(due)
        if not agree(due, seen):
            break
    return JudgedGame(Case(game.place(), "A logged game", "game", (), play, expected, True), game.steps, game=game)


def last_stated(result: Result, end: int, *keys: str) -> int:
    """The place of the last event before `end` that states one of these keys; -1 for the start of the game."""
    steps = result.actual or ()
    for at in reversed(range(end)):
        if any(getattr(steps[at], key) is not UNSTATED for key in keys):
            return at
    return -1


class LoggedTurn(NamedTuple):
    """One turn, which is the unit in which failing and sound play are counted."""

    start: State
    first: int  # the places of its events
    last: int
    features: Features


def turns_of(game: Game) -> list[LoggedTurn]:
    """The turns so far. The last may be unfinished, and has any moves after the end of the game."""
    moves = game.history()
    ends = [each for each in moves if (not each.card or each is game) and not each.previous.state.winners]
    if not ends:
        return []
    turns = []
    start = moves[0].previous
    earlier: set[Feature] = set()
    for end, features in zip(ends, features_at(ends), strict=True):
        own = {each for each in features if each.name not in _IN_ANY_LOG}.union(_of_points(end))
        turns.append(LoggedTurn(start.state, start.length, end.length - 1, frozenset(own | earlier)))
        if end.length - start.length > 1:  # what leaks into a turn of one move, such as a Stop, may leak on
            earlier = set()
        earlier |= {Feature("earlier", each) for each in own if each.name in _LEFT_BEHIND}
        start = end
    turns[-1] = turns[-1]._replace(last=game.length - 1)
    return turns


def _of_points(end: Game) -> Iterator[Feature]:
    """A case can be made simple, but a log's turns must be told apart by what they scored with."""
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
    candidates: dict[str, list[LoggedTurn]]  # by the kind of symptom that they would have caused
    sound: list[LoggedTurn]  # the turns before them
    unscored: list[LoggedTurn]  # since scores were last stated, where a wrong one could be behind a wrong ending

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
    stated = last_stated(failure.whole, failure.game.length, "scores")
    unscored = [turn for turn in turns if turn.last > stated] if "ending" in candidates else []
    return FailedGame(failure, candidates, [turn for turn in turns if turn.first < first], unscored)


def _candidates(failure: Failure, game: Game, turns: list[LoggedTurn]) -> dict[str, list[LoggedTurn]]:
    """What is wrong shows only where it is next stated, so every turn since it last was is a candidate."""
    symptom = failure.symptom
    due, got = failure.steps
    at = game.length - 1
    is_over = game.previous.state.winners
    if symptom.kind == "accepts" and not is_over:
        return {"refusal": turns[-2:] if turns[-1].first == at else turns[-1:]}

    def since_stating(*keys: str) -> list[LoggedTurn]:
        stated = last_stated(failure.result, at, *keys)
        return [turn for turn in turns if turn.last > stated]

    of_seats = since_stating("player", "winners")[-len(game.state.scores) :]
    is_ending = bool(is_over or due.winners or got.winners)
    if symptom.kind in OF_A_SCORE and (due.player == got.player or is_ending or len(of_seats) <= 1):
        wrong_seats = set(score_gaps(due, got))
        unscored = since_stating("scores")
        own = [turn for turn in unscored if turn.start.player in wrong_seats]
        others = [turn for turn in unscored if wrong_seats - {turn.start.player}]
        paying = [turn for turn in others if _has_a_penalty(turn, game.rules)]
        return {"own score": own, "other score": paying if paying or own else others}
    if symptom.kind == "form" or (symptom.family == "move" and not is_over and len(of_seats) <= 1):
        return {symptom.kind: turns[-1:]}
    is_ending = is_ending or any(Feature("decided") in turn.features for turn in of_seats)
    return {"ending" if is_ending else "next seat": of_seats}


def _has_a_penalty(turn: LoggedTurn, rules: Rules) -> bool:
    return any(Feature("card", card.id) in turn.features for card in rules.cards if card.penalty.points)
