"""Making a failure as small as the live adapter allows, and learning on the way which features it needs."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import islice

from tutto_ref.engine import Rules, score_keep
from tutto_ref.engine.effects import Drawn, Kept, Rewarded
from tutto_ref.table.summaries import cards_in

from ..adapter.runner import Result
from ..cases.generate.card_roles import CardRoles
from ..expected import may_be_asked
from ..questions import Play, Question, Score, Step
from .experiments import Lab
from .features import Feature, is_of_dice, is_scaffolding
from .readings import Choice
from .sheet_variants import variants_of
from .symptoms import Failure, Misjudged, failure_of, features_of
from .variants import CHANGES, score_variants

_EVENTS_A_CHANGE = 2500  # replayed in vain before a kind of change is given up
_EVENTS_A_SHRINK = 40_000
_ODD_DICE = ("many alike", "face held before", "pairs", "run")
_QUESTIONS_A_SHRINK = 200
_RESTARTS_A_SHRINK = 10
_CONTRASTS_TRIED = 24

roles_of = lru_cache(16)(CardRoles)


def before_the_break(lab: Lab, failure: Failure, misjudged: Misjudged) -> Failure:
    """The shortest beginning on which the adapter breaks; or a wrong step before that, which is the real symptom."""
    play, good = failure.question, 0
    if not isinstance(play, Play):
        return failure
    length = (bad := len(play.events)) - 1
    while good < length < bad:
        if not (result := lab.vary(failure.result.case, Play(play.scores, play.events[:length]), failure.rules)):
            break
        if result.wrong_step is not None:
            return failure_of(result, failure.rules, misjudged)
        if result.error and result.error.kind == failure.symptom.detail:
            bad, failure = length, failure_of(result, failure.rules, misjudged)
        else:
            good = length
        length = (good + bad) // 2
    return failure


class Shrink:
    """Each variant that is taken is smaller, and each other one that is asked lacks a feature that seemed needed."""

    def __init__(self, lab: Lab, seed: Failure, misjudged: Misjudged, choice: Choice, *, exact: bool = False) -> None:
        """Unless it is `exact`, one wrong ending may become another."""
        self.exact = exact
        self.lab, self.misjudged, self.choice, self.roles = lab, misjudged, choice, roles_of(seed.rules)
        self.best, self.needed = seed, seed.features
        self.passed: list[tuple[Result, frozenset[Feature]]] = []  # variants of the best that are answered rightly
        self.proved: set[Feature] = set()  # dice without which, all else being equal, the answer was right
        self.features: dict[Question, frozenset[Feature]] = {}
        self.events_left = _EVENTS_A_SHRINK

    def run(self, until: Callable[[Failure], object] = lambda _: False) -> None:
        idle, place, stop_at = 0, 0, self.lab.questions_left - _QUESTIONS_A_SHRINK
        restarts = self.lab.restarts_left
        while idle < len(CHANGES) and self.events_left > 0 and self.lab.questions_left > stop_at:
            if until(self.best) or self.lab.restarts_left <= restarts - _RESTARTS_A_SHRINK:
                break
            if isinstance(question := self.best.question, Score):
                idle = 0 if self._take_one(score_variants(self.roles, question)) else len(CHANGES)
            elif self._take_one(getattr(variants_of(self.roles, question), CHANGES[place % len(CHANGES)])()):
                idle = 0
            else:
                idle, place = idle + 1, place + 1
        if self.best.symptom.family not in ("move", "worth", "breaks"):  # odd dice may be there only for their points
            self.needed = frozenset(each for each in self.needed if each[0] not in _ODD_DICE or each in self.proved)

    def _take_one(self, variants: Iterable[Question]) -> bool:
        stop_at = max(self.events_left - _EVENTS_A_CHANGE, 0)
        for question in variants:
            self.events_left -= len(question[1])
            if question[1] and question != self.best.question and self._try(question):
                return True
            if self.events_left <= stop_at:
                break
        return False

    def _try(self, question: Question) -> bool:
        best, rules = self.best, self.best.rules
        if not may_be_asked(rules, question):
            return False
        if (features := self.features.get(question)) is None:
            features = self.features[question] = features_of(question, rules, self.misjudged)[0]
        added = features - best.features
        is_smaller = _size(self.roles, question, features) < _size(self.roles, best.question, best.features)
        if not all(map(self._may_add, added)) or (self.needed <= features and not is_smaller):
            return False
        if not (result := self.lab.vary(best.result.case, question, rules)):
            return False
        if not result.failed:
            self.passed.append((result, features))
            if all(is_of_dice(each) or each[0] in _ODD_DICE for each in best.features - features):
                self.proved |= best.features - features
            return False
        failure = failure_of(result, rules, self.misjudged)
        failure = before_the_break(self.lab, failure, self.misjudged) if result.error else failure
        is_alike = failure.symptom == best.symptom if self.exact else failure.symptom.matches(best.symptom)
        if not is_alike or self._slips_into_a_reading(failure):
            return False
        if not all(map(is_of_dice, added)) and best.symptom.kind == "own score" and not _gaps(failure) & _gaps(best):
            return False  # another card may have a fault of its own
        if ("face held before",) in added:  # the only Tutto without a triplet has that, and may fail by it
            self.needed -= set(filter(is_of_dice, self.needed - failure.features))
            return False
        self.needed &= failure.features
        if _size(self.roles, failure.question, failure.features) >= _size(self.roles, best.question, best.features):
            return False
        self.best, self.passed = failure, []
        return True

    def _slips_into_a_reading(self, failure: Failure) -> bool:
        both = (self.choice.fewer, self.choice.more)
        return any((now := under(failure.result)) and len(now) > len(under(self.best.result)) for under in both)

    def _may_add(self, feature: Feature) -> bool:
        if isinstance(self.best.question, Score):
            return feature[0] in {each[0] for each in self.best.features}
        if feature[0] in ("card", "kind"):
            return any(feature[1] == card.id for card in self.roles.plain)
        is_plain = feature[-1] in ("bust", "reward-multiply") or is_scaffolding(feature, self.roles)
        return is_plain and feature != ("players", 3)

    def contrast(self, lacking: str) -> Result | None:
        """The nearest variant that is answered rightly; if possible, one that lacks a feature of this name."""
        best = self.best
        near = [each for each in self.passed if _asks_the_same(best.question, each[0].case.question)]
        if not near and isinstance(best.question, Play):  # no smaller one passes
            others = islice(variants_of(self.roles, best.question).plain_dice(), _CONTRASTS_TRIED)
            tried = (
                self.lab.vary(best.result.case, each, best.rules)
                for each in others
                if _asks_the_same(best.question, each)
            )
            return next((each for each in tried if each and not each.failed), None)

        def distance(variant: tuple[Result, frozenset[Feature]]) -> tuple[object, ...]:
            (start, mine), (their_start, theirs) = best.question, variant[0].case.question
            changed = len({*mine} ^ {*theirs}) + abs(len(mine) - len(theirs)) + 2 * (start != their_start)
            lost = {each[0] for each in self.needed - variant[1]}
            return lacking not in lost, not lost, len(lost), changed

        return min(near, key=distance)[0] if near else None


def _asks_the_same(question: Question, variant: Question) -> bool:
    """A variant that stops short of the wrong move shows nothing."""
    mine, theirs = question[1], variant[1]
    if isinstance(question, Score) or not theirs:
        return bool(theirs)
    if len(mine) == len(theirs):
        return type(mine[-1]) is type(theirs[-1])
    return mine[-1] == theirs[-1] and mine[: len(theirs)] != theirs


def _size(roles: CardRoles, question: Question, features: frozenset[Feature]) -> tuple[object, ...]:
    if isinstance(question, Score):
        return len(question.dice), len(features), question.dice
    cards = list(cards_in(question.events))
    odd = sum(card != roles.plain[0].id for card in cards) if roles.plain else 0
    digits = sum(len(str(score).rstrip("0")) for score in question.scores)
    moves = len(question.events), len(cards) * question.is_sheet
    return moves, len(question.scores), len(features), odd, digits, sum(question.scores)


def _gaps(failure: Failure) -> set[object]:
    """Ways to say by how much the mover's score is wrong. Two failures with one cause nearly always share one."""
    trail, due, got = failure.trail, failure.result.case.expected[-1], (failure.result.actual or ())[-1]
    assert trail and isinstance(due, Step) and isinstance(got, Step) and due.scores and got.scores
    mover = trail.before.player or 0
    before, gap = trail.before.scores[mover], got.scores[mover] - due.scores[mover]
    amounts = {"points": 1, "sheet": before, "turn": due.scores[mover] - before, "at risk": trail.before.turn.points}
    amounts |= dict(_amounts(failure.rules, trail.effects))
    return {got.scores[mover] - before, *((name, Fraction(gap, size)) for name, size in amounts.items() if size)}


def _amounts(rules: Rules, effects: Iterable[object]) -> Iterator[tuple[str, int]]:
    dice = 0
    for effect in effects:
        if isinstance(effect, Drawn):
            yield "carry", effect.carry
        elif isinstance(effect, Rewarded):
            yield effect.clause, effect.amount
        elif isinstance(effect, Kept):
            yield "keep", (points := score_keep(rules.scoring, effect.dice) or 0)
            yield "dice", (dice := dice + points)
