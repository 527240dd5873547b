"""How an answer goes wrong at its first wrong step, and what had happened by then."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from tutto_ref.engine import Roll, Rules
from tutto_ref.engine.effects import Effect, Tutto
from tutto_ref.explore.game import Game
from tutto_ref.table.summaries import Summary

from ..adapter.runner import Result
from ..expected import worth
from ..questions import Play, Question, Score, Step, Worth, filled_in
from .evidence import cut_after, replayed, score_gaps
from .features import Feature, Features, Misjudged, dice_features, features_at

OF_A_SCORE = ("own score", "other score")
_FAMILIES = {
    **dict.fromkeys(("accepts", "refuses", "turn ends", "turn goes on"), "move"),
    **dict.fromkeys(("game ends", "game goes on", "winners", "next seat"), "ending"),
}


class Symptom(NamedTuple):
    """What the implementation does wrong.

    The kinds are the keys of `_FAMILIES`, those `OF_A_SCORE`, `worth` (of dice alone), `breaks` (no answer),
    `refusal changes` (the table), and `form` (a step that makes no sense).
    """

    kind: str
    detail: str = ""  # the kind of move or of Tutto; or in which way points are wrong; or how the adapter broke

    @property
    def family(self) -> str:
        """The group of kinds that one fault can show as: `move`, `ending`, or else the kind itself."""
        return _FAMILIES.get(self.kind, self.kind)

    def matches(self, other: "Symptom") -> bool:
        """Whether the two count as one. How a wrong ending or wrong scoring shows depends on the seats or the dice."""
        return self == other or (self.family == other.family and self.family in ("ending", "worth"))


REFUSES_A_ROLL = Symptom("refuses", "roll")


@dataclass(frozen=True, eq=False)
class Failure:
    """A failing result, taken apart at its first wrong step."""

    result: Result  # up to that step; whole where the adapter broke
    whole: Result  # as the suite got it, which may be a break that came after that step
    rules: Rules
    symptom: Symptom
    features: Features
    game: Game | None  # the engine's, just after that step; None for dice that are only scored

    @property
    def question(self) -> Question:
        """What was asked, up to the wrong step."""
        return self.result.case.question

    @property
    def miscounts_dice(self) -> bool:
        """Whether a roll of the dice that are left is refused, or breaks the adapter: the keep before went wrong."""
        game = self.game
        rolls_on = game and isinstance(game.move, Roll) and game.previous.state.turn.held and not game.refusal
        return bool(rolls_on) and self.symptom.kind in ("refuses", "breaks")

    @property
    def steps(self) -> tuple[Step, Step]:
        """Of a game that was answered: the step that was due, and the wrong one that came."""
        return _last_steps(self.result)


def failure_of(whole: Result, rules: Rules, misjudged: Misjudged = ()) -> Failure:
    """Finds the symptom and the features of a result that has failed under these rules."""
    result = _up_to_the_wrong_step(whole)
    question = result.case.question
    game = replayed(rules, question) if isinstance(question, Play) else None
    features = next(features_at([game], misjudged)) if game else features_of(question, rules, misjudged)
    if result.error:
        symptom = Symptom("breaks", result.error.kind)
    elif game:
        symptom = _symptom_in(game, *_last_steps(result))
    else:
        symptom = _symptom_of_dice(*_last_steps(result))
    return Failure(result, whole, rules, symptom, features, game)


def features_of(question: Question, rules: Rules, misjudged: Misjudged) -> Features:
    """The features of a question at its end, whatever the answer to it."""
    if not isinstance(question, Score):
        return next(features_at([replayed(rules, question)], misjudged))
    features = dice_features(rules.scoring, question.dice)
    return features if worth(rules, question).accepted else features | {Feature("refusal", "dead_die")}


def kind_of_move(game: Game) -> str:
    """The last move in one word: draw, roll, keep, bank or turn."""
    return "turn" if isinstance(game.move, Summary) else type(game.move).__name__.lower()


def effects_of_the_turn(game: Game) -> list[Effect]:
    """All that has happened in the turn to which the last move belongs."""
    effects = list(game.effects)
    while game.previous.card:
        game = game.previous
        effects[:0] = game.effects
    return effects


def _up_to_the_wrong_step(result: Result) -> Result:
    case, step = result.case, result.wrong_step
    if not (isinstance(case.question, Play) and result.actual and step is not None):
        return result
    wrong = filled_in(result.actual[step], case.expected[step])
    return replace(result, case=cut_after(case, step), actual=[*result.actual[:step], wrong])


def _last_steps(result: Result) -> tuple[Any, Any]:
    assert result.actual
    return result.case.expected[-1], result.actual[-1]


def _symptom_of_dice(due: Worth, got: Worth) -> Symptom:
    if due.accepted != got.accepted:
        return Symptom("worth", "accepted" if got.accepted else "refused")
    return Symptom("worth", "high" if got.points > due.points else "low")


def _symptom_in(game: Game, due: Step, got: Step) -> Symptom:
    before = game.previous.state
    if due.accepted != got.accepted:
        return Symptom("accepts" if got.accepted else "refuses", kind_of_move(game))
    if got.player is None and not (got.winners or due.winners):
        return Symptom("form")
    if not due.accepted:
        return Symptom("refusal changes")
    is_same_turn = got.player == before.player and not got.winners
    if game.card and not is_same_turn:
        is_sudden = got.winners and got.scores == due.scores and not before.round.last
        tutto = game.last(Tutto)
        return Symptom("game ends") if is_sudden else Symptom("turn ends", tutto.clause if tutto else "")
    if not game.card and is_same_turn and due.player != before.player and got.scores == before.scores:
        return Symptom("game goes on" if game.is_won_outright else "turn goes on")
    return _symptom_at_the_table(before.player, due, got)


def _symptom_at_the_table(roller: int | None, due: Step, got: Step) -> Symptom:
    if gaps := score_gaps(due, got):
        seat = roller if roller in gaps else min(gaps)
        return Symptom("own score" if seat == roller else "other score", "high" if gaps[seat] > 0 else "low")
    if bool(due.winners) != bool(got.winners):
        return Symptom("game ends" if got.winners else "game goes on")
    if set(due.winners) != set(got.winners):
        return Symptom("winners")
    return Symptom("next seat" if due.player != got.player and not due.winners else "form")
