"""Making a failure as small as the live adapter allows, and learning on the way which features it needs."""

from collections.abc import Callable, Iterator
from itertools import cycle

from tutto_ref.table.summaries import cards_in

from ..adapter.runner import Result
from ..expected import may_be_asked
from ..questions import Play, Question, Score
from .diagnosis import Diagnosis
from .evidence import beginning, moves_of
from .experiments import Experimenter
from .features import Feature, Features, Misjudged, is_incidental, names_of
from .simplify import CHANGES, roles_of, simpler_dice
from .simplify_sheets import simplifier_of
from .symptoms import Failure, failure_of, features_of

# The budget of one shrink. Events are replayed on the engine, and questions are put to the adapter.
_MOST_EVENTS = 40_000
_MOST_QUESTIONS = 200
_MOST_RESTARTS = 10
_EVENTS_A_CHANGE = 2500  # replayed in vain before a kind of change is given up
# These may only supply the points or the card that an example needs, so they count only if the contrast shows them.
_ON_THE_WAY = ("many alike", "face held before", "pairs", "run", "refill", "refilled")
_HELD = Feature("face held before")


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


class Shrink:
    """Asks ever simpler questions. After `run`, `best` is the smallest that fails, and `needed` what all such had."""

    def __init__(self, diagnosis: Diagnosis, experimenter: Experimenter, start: Failure) -> None:
        self.diagnosis = diagnosis
        self.experimenter = experimenter
        self.roles = roles_of(start.rules)
        self.best = start
        self.needed = start.features
        self.passed: dict[Question, Result] = {}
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
        if self.best.symptom.family not in ("move", "worth", "breaks"):
            self.needed -= {each for each in self.needed - self._contrast() if each.name in _ON_THE_WAY}

    def _contrast(self) -> set[Feature]:
        """What the best has, and the nearest questions that are answered rightly lack."""
        lacking = {self.needed - self.features[each] for each in self.passed if each in self.features} - {frozenset()}
        nearest = [each for each in lacking if not any(other < each for other in lacking)]
        # Where the triplet went with the held face, its price may be all that is wrong.
        return {feature for each in nearest for feature in (each - {_HELD} if Feature("triplet") in each else each)}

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

    def fails_alike(self, question: Question) -> Failure | None:
        """Asks it, and gives its failure if that has the symptom of the best. A right answer goes into `passed`."""
        best, misjudged = self.best, self.diagnosis.misjudged
        result = self.experimenter.ask_instead(best.result.case, question, best.rules)
        if not result:
            return None
        if not result.failed:
            self.passed[question] = result
            return None
        failure = before_the_break(self.experimenter, failure_of(result, best.rules, misjudged), misjudged)
        behind = self.diagnosis.departures.behind
        is_alike = failure.symptom.matches(best.symptom) and behind(failure.result) == behind(best.result)
        return failure if is_alike else None

    def _becomes_best(self, question: Question) -> bool:
        """If it fails alike, the features that it lacks are not needed."""
        failure = self.fails_alike(question)
        if not failure:
            return False
        self.needed &= failure.features
        if not self._is_smaller(failure.question, failure.features):
            return False
        self.best = failure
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
