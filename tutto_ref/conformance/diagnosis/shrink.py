"""Making a failure as small as the live adapter allows, and learning on the way which features it needs."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import cycle, islice
from typing import NamedTuple

from tutto_ref.engine import score_keep
from tutto_ref.engine.effects import Drawn, Kept, Rewarded
from tutto_ref.explore.game import Game
from tutto_ref.table.summaries import cards_in

from ..adapter.runner import Result
from ..expected import may_be_asked
from ..questions import Play, Question, Score
from .diagnosis import Diagnosis
from .evidence import beginning, moves_of
from .experiments import Experimenter
from .features import Feature, Features, Misjudged, is_incidental, is_of_dice, names_of
from .simplify import CHANGES, roles_of, simpler_dice
from .simplify_sheets import simplifier_of
from .symptoms import Failure, effects_of_the_turn, failure_of, features_of

# The budget of one shrink. Events are replayed on the engine, and questions are put to the adapter.
_MOST_EVENTS = 40_000
_MOST_QUESTIONS = 200
_MOST_RESTARTS = 10
_EVENTS_A_CHANGE = 2500  # replayed in vain before a kind of change is given up
_CONTRASTS_TRIED = 24
_RARE_DICE = ("many alike", "face held before", "pairs", "run")


def before_the_break(experimenter: Experimenter, failure: Failure, misjudged: Misjudged) -> Failure:
    """The shortest beginning on which the adapter breaks; or a wrong step before that, which is the real symptom.

    A failure in which the adapter did not break is returned as it is.
    """
    play = failure.question
    if not (failure.result.error and isinstance(play, Play)):
        return failure
    good, bad = 0, len(play.events)
    length = bad - 1  # most often it is the last move that breaks it
    while good < length < bad:
        result = experimenter.ask_instead(failure.result.case, beginning(play, length), failure.rules)
        if not result:
            break
        if result.wrong_step is not None:
            return failure_of(result, failure.rules, misjudged)
        if result.error and result.error.kind == failure.symptom.detail:
            bad = length
            failure = failure_of(result, failure.rules, misjudged)
        else:
            good = length
        length = (good + bad) // 2
    return failure


class _Passed(NamedTuple):
    result: Result
    features: Features


class Shrink:
    """Asks ever simpler questions. After `run`, `best` is the smallest that fails, and `needed` what all such had."""

    def __init__(
        self, diagnosis: Diagnosis, experimenter: Experimenter, start: Failure, *, exact: bool = False
    ) -> None:
        """Unless it is `exact`, one wrong ending may become another."""
        self.diagnosis = diagnosis
        self.experimenter = experimenter
        self.exact = exact
        self.roles = roles_of(start.rules)
        self.best = start
        self.needed = start.features
        self.passed: list[_Passed] = []  # the questions near the best that are answered rightly
        self.proved: set[Feature] = set()  # dice without which, all else being equal, the answer was right
        self.features: dict[Question, Features] = {}
        self.events_left = _MOST_EVENTS

    def run(self, until: Callable[[Failure], object] = lambda _: False) -> None:
        """Makes each kind of change for as long as it helps, until none does or the budget is spent."""
        asking = self.experimenter
        last_question = asking.questions_left - _MOST_QUESTIONS
        last_restart = asking.restarts_left - _MOST_RESTARTS
        changes = cycle(CHANGES)
        change = next(changes)
        fruitless = 0
        while fruitless < len(CHANGES) and self.events_left > 0 and not until(self.best):
            if asking.questions_left <= last_question or asking.restarts_left <= last_restart:
                break
            if self._take_one(change):
                fruitless = 0
            elif isinstance(self.best.question, Score):  # dice have only one kind of change
                break
            else:
                fruitless += 1
                change = next(changes)
        if self.best.symptom.family not in ("move", "worth", "breaks"):  # then rare dice may only supply points
            self.needed = frozenset(each for each in self.needed if each.name not in _RARE_DICE or each in self.proved)

    def _take_one(self, change: str) -> bool:
        best = self.best.question
        if isinstance(best, Score):
            simpler: Iterator[Question] = simpler_dice(self.roles, best)
        else:
            simpler = getattr(simplifier_of(self.roles, best), change)()
        stop_at = max(self.events_left - _EVENTS_A_CHANGE, 0)
        for question in simpler:
            self.events_left -= len(moves_of(question))
            if self._is_worth_asking(question) and self._becomes_best(question):
                return True
            if self.events_left <= stop_at:
                break
        return False

    def _is_worth_asking(self, question: Question) -> bool:
        best = self.best
        if not moves_of(question) or question == best.question or not may_be_asked(best.rules, question):
            return False
        if question not in self.features:
            self.features[question] = features_of(question, best.rules, self.diagnosis.misjudged)
        features = self.features[question]
        if not all(map(self._is_harmless, features - best.features)):
            return False
        return not self.needed <= features or self._is_smaller(question, features)

    def _becomes_best(self, question: Question) -> bool:
        """Asks it. If it fails by the same cause, the features that it lacks are not needed."""
        best = self.best
        features = self.features[question]
        result = self.experimenter.ask_instead(best.result.case, question, best.rules)
        if not result:
            return False
        if not result.failed:
            self.passed.append(_Passed(result, features))
            lost = best.features - features
            if all(is_of_dice(each) or each.name in _RARE_DICE for each in lost):
                self.proved |= lost
            return False
        misjudged = self.diagnosis.misjudged
        failure = before_the_break(self.experimenter, failure_of(result, best.rules, misjudged), misjudged)
        added = features - best.features
        if not self._has_the_same_cause(failure, added):
            return False
        if Feature("face held before") in added:  # as in 1 1 5 5, then 1 5, which may meet another bug
            self.needed -= set(filter(is_of_dice, self.needed - failure.features))
            return False
        self.needed &= failure.features
        if not self._is_smaller(failure.question, failure.features):
            return False
        self.best = failure
        self.passed = []
        return True

    def _has_the_same_cause(self, failure: Failure, added: Features) -> bool:
        best, choice = self.best, self.diagnosis.choice
        is_alike = failure.symptom == best.symptom if self.exact else failure.symptom.matches(best.symptom)
        if not is_alike:
            return False
        for choices_that_fit in (choice.fewer_that_fit, choice.more_that_fit):
            fitting = choices_that_fit(failure.result)
            if fitting and len(fitting) > len(choices_that_fit(best.result)):
                return False  # it has turned into what a reading gives
        if best.symptom.kind == "own score" and not all(map(is_of_dice, added)):
            return bool(_ways_to_be_off(failure) & _ways_to_be_off(best))  # another card may have a fault of its own
        return True

    def _is_harmless(self, feature: Feature) -> bool:
        if isinstance(self.best.question, Score):
            return feature.name in names_of(self.best.features)
        if feature.name in ("card", "kind"):
            return any(feature.detail == card.id for card in self.roles.plain)
        comes_with_plain_play = feature.original.name in ("bust", "reward-multiply")
        return comes_with_plain_play or (is_incidental(feature, self.roles) and feature != Feature("players", 3))

    def _is_smaller(self, question: Question, features: Features) -> bool:
        return self._size(question, features) < self._size(self.best.question, self.best.features)

    def _size(self, question: Question, features: Features) -> tuple[object, ...]:
        if isinstance(question, Score):
            return len(question.dice), len(features), question.dice
        cards = list(cards_in(question.events))
        cards_told = len(cards) if question.is_sheet else 0
        odd_cards = sum(card != self.roles.plain[0].id for card in cards) if self.roles.plain else 0
        scores = question.scores
        digits = sum(len(str(score).rstrip("0")) for score in scores)
        return len(question.events), cards_told, len(scores), len(features), odd_cards, digits, sum(scores)

    def contrast(self, lacking: str) -> Result | None:
        """The nearest question that is answered rightly; if possible, one that lacks a feature of this name."""
        best = self.best

        def distance(passed: _Passed) -> tuple[object, ...]:
            lost = names_of(self.needed - passed.features)
            return lacking not in lost, not lost, len(lost), _changes(best.question, passed.result.case.question)

        if near := [each for each in self.passed if _ends_alike(best.question, each.result.case.question)]:
            return min(near, key=distance).result
        if isinstance(best.question, Play):  # no smaller one passes, so try other dice
            for question in islice(simplifier_of(self.roles, best.question).plain_dice(), _CONTRASTS_TRIED):
                if _ends_alike(best.question, question):
                    result = self.experimenter.ask_instead(best.result.case, question, best.rules)
                    if result and not result.failed:
                        return result
        return None


def _changes(question: Question, other: Question) -> int:
    mine, theirs = moves_of(question), moves_of(other)
    changes = len({*mine} ^ {*theirs}) + abs(len(mine) - len(theirs))
    starts_alike = question[0] == other[0]  # the scores of a game, or the operation on dice
    return changes if starts_alike else changes + 2


def _ends_alike(question: Question, other: Question) -> bool:
    mine, theirs = moves_of(question), moves_of(other)
    if isinstance(question, Score) or not theirs:
        return bool(theirs)
    if len(mine) == len(theirs):
        return type(mine[-1]) is type(theirs[-1])
    return mine[-1] == theirs[-1] and mine[: len(theirs)] != theirs


def _ways_to_be_off(failure: Failure) -> set[object]:
    """Ways to tell the error, of which two failures with one cause share some. A doubled bonus is off by one bonus."""
    due, got = failure.steps
    assert failure.game and due.scores and got.scores
    before = failure.game.previous.state
    roller = before.player or 0
    score = before.scores[roller]
    error = got.scores[roller] - due.scores[roller]
    amounts = {"point": 1, "score": score, "turn": due.scores[roller] - score, "at risk": before.turn.points}
    amounts |= _amounts_of_the_turn(failure.game)
    return {got.scores[roller] - score, *((name, Fraction(error, size)) for name, size in amounts.items() if size)}


def _amounts_of_the_turn(game: Game) -> dict[str, int]:
    amounts = {"dice": 0}
    for effect in effects_of_the_turn(game):
        if isinstance(effect, Drawn):
            amounts["carry"] = effect.carry
        elif isinstance(effect, Rewarded):
            amounts[effect.clause] = effect.amount
        elif isinstance(effect, Kept):
            amounts["keep"] = score_keep(game.rules.scoring, effect.dice) or 0
            amounts["dice"] += amounts["keep"]
    return amounts
