"""How an answer goes wrong at its first wrong step, and what had happened by then."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutto_ref.engine import Keep, Roll, Rules
from tutto_ref.engine.effects import Bust
from tutto_ref.explore.game import effect_of

from ..adapter.runner import Result
from ..expected import worth
from ..questions import Play, Question, Score, Step, Worth, filled_in
from .features import Feature, Trail, dice_features

_OF_A_MOVE = ("accepts", "refuses", "turn ends", "turn goes on")
_OF_THE_ENDING = ("game ends", "game goes on", "winners", "next seat")


class Symptom(NamedTuple):
    kind: str
    detail: str = ""  # the kind of move; or in which way points are wrong; or how the adapter broke

    @property
    def family(self) -> str:
        return "ending" if self.kind in _OF_THE_ENDING else "move" if self.kind in _OF_A_MOVE else self.kind

    def matches(self, other: "Symptom") -> bool:
        """How a wrong ending shows depends on who is where, and how misjudged dice show on what else is rolled."""
        return self == other or (self.family == other.family and self.family in ("ending", "worth"))


@dataclass(frozen=True)
class Failure:
    """A result up to its first wrong step. Where the adapter broke, it is whole."""

    result: Result
    whole: Result
    rules: Rules  # that it was judged by
    symptom: Symptom
    features: frozenset[Feature]
    trail: Trail | None  # None for dice that are only scored

    @property
    def question(self) -> Question:
        return self.result.case.question

    @property
    def move(self) -> str:
        return _kind_of_last(self.question)


Misjudged = Collection[Score]  # sorted dice that the adapter scores wrongly outside any game


def failure_of(result: Result, rules: Rules, misjudged: Misjudged = ()) -> Failure:
    whole, case, step = result, result.case, result.wrong_step
    if isinstance(case.question, Play) and result.actual and step is not None:
        question = case.question._replace(events=case.question.events[: step + 1])
        case = replace(case, question=question, expected=case.expected[: step + 1])
        last = filled_in(result.actual[step], case.expected[step])
        result = replace(result, case=case, actual=[*result.actual[:step], last])
    features, trail = features_of(case.question, rules, misjudged)
    if result.error:
        symptom = Symptom("breaks", result.error.kind)
    else:
        symptom = _symptom(result, trail) if trail else _symptom_of_dice(result)
    return Failure(result, whole, rules, symptom, features, trail)


def features_of(question: Question, rules: Rules, misjudged: Misjudged) -> tuple[frozenset[Feature], Trail | None]:
    if isinstance(question, Score):
        is_refused = not worth(rules, question).accepted
        return dice_features(rules.scoring, question.dice) | ({("refusal", "dead_die")} if is_refused else set()), None
    *_, trail = trails(question, rules, misjudged)
    return trail.features, trail


def trails(play: Play, rules: Rules, misjudged: Misjudged) -> Iterator[Trail]:
    """The same trail, after each event."""
    trail = Trail(rules, play)
    for event in play.events:
        trail.follow(event)
        hand = trail.before.turn.hand
        if misjudged and hand and not hand.card.collect and isinstance(event, Roll | Keep):
            asked = Score("score_keep" if isinstance(event, Keep) else "score_roll", tuple(sorted(event.dice)))
            telling = isinstance(event, Keep) or hand.card.keep == "all" or effect_of(Bust, trail.replay.effects)
            if asked in misjudged and (telling or event is play.events[-1]):
                trail.of_turn.add(("misjudged",))
                trail.misjudged.append(asked)
        yield trail


def _kind_of_last(question: Question) -> str:
    if isinstance(question, Score):
        return question.op
    return "turn" if question.is_sheet else type(question.events[-1]).__name__.lower()


def _symptom_of_dice(result: Result) -> Symptom:
    assert result.actual
    due, got = result.case.expected[-1], result.actual[-1]
    assert isinstance(due, Worth) and isinstance(got, Worth)
    if due.accepted != got.accepted:
        return Symptom("worth", "accepted" if got.accepted else "refused")
    return Symptom("worth", "high" if got.points > due.points else "low")


def _symptom(result: Result, trail: Trail) -> Symptom:
    assert result.actual
    due, got, mover = result.case.expected[-1], result.actual[-1], trail.before.player
    assert isinstance(due, Step) and isinstance(got, Step)
    move = _kind_of_last(result.case.question)
    if due.accepted != got.accepted:
        return Symptom("accepts" if got.accepted else "refuses", move)
    if got.player is None and not (got.winners or due.winners):
        return Symptom("form")
    if not due.accepted:
        return Symptom("refusal changes")
    ends = trail.replay.state.turn.hand is None
    if not ends and (got.player != mover or got.winners):
        is_sudden = got.winners and got.scores == due.scores and not trail.before.round.last
        return Symptom("game ends" if is_sudden else "turn ends")
    scores = zip(due.scores or (), got.scores or (), strict=False)
    gaps = {seat: actual - right for seat, (right, actual) in enumerate(scores) if actual != right}
    if ends and got.player == mover != due.player and not got.winners and got.scores == trail.before.scores:
        return Symptom("game goes on" if trail.replay.outright else "turn goes on")
    if gaps:
        seat = mover if mover in gaps else min(gaps)
        return Symptom("own score" if seat == mover else "other score", "high" if gaps[seat] > 0 else "low")
    if bool(due.winners) != bool(got.winners):
        return Symptom("game ends" if got.winners else "game goes on")
    if set(due.winners) != set(got.winners):
        return Symptom("winners")
    return Symptom("next seat" if due.player != got.player and not due.winners else "form")
