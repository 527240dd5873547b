"""The turns of a logged game with their features, and which of them may be behind its first difference."""

from dataclasses import dataclass
from typing import NamedTuple

from tutto_ref.engine import Rules, State
from tutto_ref.engine import effects as fx

from ..adapter.runner import Result
from ..cases.written import Case
from ..diagnosis.features import Feature, Trail, dice_features
from ..diagnosis.symptoms import Failure
from ..expected import predict
from ..questions import UNSTATED, Play, Step, Worth, agree
from .games import LoggedGame

_IN_ANY_LOG = ("unsorted", "turns", "drawn before", "last copy", "after a refusal", "earlier")
_LEFT_BEHIND = ("kind", "carry", "bust", "tutto", "charged")


@dataclass(frozen=True, eq=False, kw_only=True)
class Heard(Result):
    game: LoggedGame

    @property
    def place(self) -> str:
        return self.game.place(self.wrong_step)


def play_of(result: Result) -> Play:
    assert isinstance(result.case.question, Play)
    return result.case.question


def heard(game: LoggedGame, rules: Rules) -> Heard:
    play, expected = Play(game.scores, tuple(game.events)), list[Step | Worth]()
    for due, seen in zip(predict(rules, play), game.sightings, strict=False):
        expected.append(due)
        if not agree(due, seen):
            break
    return Heard(Case(game.place(), "A logged game", "game", (), play, expected, True), game.sightings, game=game)


class Turn(NamedTuple):
    start: State
    first: int  # the places of its events
    last: int
    features: frozenset[Feature]


def turns_of(play: Play, rules: Rules) -> list[Turn]:
    """The last may be unfinished. A move after the end of the game belongs to the last turn."""
    trail, turns, first = Trail(rules, play), list[Turn](), 0
    start, earlier = trail.replay.state, set[Feature]()
    for at, event in enumerate(play.events):
        trail.follow(event)
        if trail.before.winners:
            turns[-1] = turns[-1]._replace(last=at)
        elif trail.replay.state.turn.hand is None or at + 1 == len(play.events):
            own = {each for each in trail.features if each[0] not in _IN_ANY_LOG} | _of_points(trail)
            turns.append(Turn(start, first, at, frozenset(own | earlier)))
            earlier = earlier if first == at else set()  # a Stop may pass on what leaked into it
            earlier |= {("earlier", *each) for each in own if each[0] in _LEFT_BEHIND}
            start, first = trail.replay.state, at + 1
    return turns


def _of_points(trail: Trail) -> set[Feature]:
    """A case can be made simple, but a log's turns must be told apart by what they scored with."""
    found: set[Feature] = set()
    for effect in trail.effects:
        if isinstance(effect, fx.Kept) and effect.clause == "keep-some":
            kept = dice_features(trail.rules.scoring, effect.dice)
            found |= {each for each in kept if each[0] in ("triplet", "single") and each[1:]}
            found |= {(*each, "kept") for each in kept if each[0] in ("many alike", "triplets")}
        elif isinstance(effect, fx.Banked | fx.Lost):
            found |= {(type(effect).__name__,), ("ends by", effect.clause), *[("points",)] * bool(effect.points)}
    return found


def last_stated(result: Result, end: int, *keys: str) -> int:
    """The place of the last event before `end` that states one of these; -1 for the start of the game."""
    steps = result.actual or ()
    return next((at for at in reversed(range(end)) if any(getattr(steps[at], k) is not UNSTATED for k in keys)), -1)


class Suspects(NamedTuple):
    failure: Failure
    by_kind: dict[str, list[Turn]]  # of symptom that they would be behind
    cleared: list[Turn]  # the turns before them
    unscored: list[Turn]  # since scores were last stated, where a wrong one could be behind a wrong ending

    @property
    def turns(self) -> list[Turn]:
        return sorted({turn for some in self.by_kind.values() for turn in some}, key=lambda turn: turn.first)

    @property
    def moves(self) -> int:
        return self.turns[-1].last - self.turns[0].first + 1


def suspects_of(failure: Failure) -> Suspects:
    turns = turns_of(play_of(failure.result), failure.rules)
    by_kind = _by_kind(failure, turns)
    first = min(turn.first for some in by_kind.values() for turn in some)
    stated = last_stated(failure.whole, turns[-1].last + 1, "scores")
    unscored = [turn for turn in turns if turn.last > stated and "ending" in by_kind]
    return Suspects(failure, by_kind, [turn for turn in turns if turn.first < first], unscored)


def _by_kind(failure: Failure, turns: list[Turn]) -> dict[str, list[Turn]]:
    """What is wrong shows only where it is next stated, so every turn since it last was is under suspicion."""
    result, symptom, at = failure.result, failure.symptom, turns[-1].last
    assert failure.trail and result.actual
    due, got, is_over = result.case.expected[-1], result.actual[-1], failure.trail.before.winners
    assert isinstance(due, Step) and isinstance(got, Step)
    if symptom.kind == "accepts" and not is_over:
        return {"refusal": turns[-2:] if turns[-1].first == at else turns[-1:]}

    def since(*keys: str) -> list[Turn]:
        stated = last_stated(result, at, *keys)
        return [turn for turn in turns if turn.last > stated]

    of_seats = since("player", "winners")[-len(turns[0].start.scores) :]
    is_ending = is_over or due.winners or got.winners
    if symptom.kind in ("own score", "other score") and (due.player == got.player or is_ending or not of_seats[1:]):
        pairs = enumerate(zip(due.scores or (), got.scores or (), strict=False))
        wrong, span = {seat for seat, (right, seen) in pairs if right != seen}, since("scores")
        own, others = [t for t in span if t.start.player in wrong], [t for t in span if wrong - {t.start.player}]
        paying = [turn for turn in others if _pays(turn, failure.rules)]
        return {"own score": own, "other score": paying if paying or own else others}
    if symptom.kind == "form" or (symptom.family == "move" and not (is_over or of_seats[1:])):
        return {symptom.kind: turns[-1:]}
    return {"ending" if is_ending or any(("decided",) in turn.features for turn in of_seats) else "next seat": of_seats}


def _pays(turn: Turn, rules: Rules) -> bool:
    return any(("card", card.id) in turn.features for card in rules.cards if card.penalty.points)
