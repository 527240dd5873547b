"""Departures: the house rules that would make an implementation's wrong answers right."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce

from tutto_ref.engine import Draw
from tutto_ref.game.replay import may_start
from tutto_ref.rulesets import Json, Ruleset, Words
from tutto_ref.rulesets.checks.contradictions import contradictions
from tutto_ref.rulesets.clauses import clause_changed, open_point_for
from tutto_ref.rulesets.keys import settings
from tutto_ref.rulesets.ruleset import merge

from ..adapter.runner import Result
from ..questions import Play
from .findings import Departure
from .guesses import guesses, house_rules
from .model import Model, Trial, mark
from .target_and_counts import Ask, measure_count, measure_target

_MOST_DEPARTURES = 20
_MOST_COUNTED = 30
_MOST_DEAD_ENDS = 20  # wrong answers that no guess accounts for, before the search stops


def find_departures(
    ruleset: Ruleset, results: Sequence[Result], levels: Collection[str], ask: Ask
) -> tuple[Ruleset, list[Departure]]:
    """Also returns the ruleset with all of them in it."""
    search = _Search(Model(ruleset, results, levels), ask)
    broken = [result for result in results if result.error and not result.case.variant]
    departures = search.target(broken)
    departures += search.among(lambda result: result.case.level != "game")
    if departures and search.model.ruleset.rules.target == ruleset.rules.target:
        departures += search.target(broken)  # measuring it takes a turn that is played by the right rules
    departures += search.among(lambda result: True)
    # A bug can resemble a house rule in part. One that leaves most of its own cases wrong is no account of them.
    still_wrong = {search.model.evidence[index].case.id for index in search.model.unexplained()}
    departures = [each for each in departures if len(each.cases & still_wrong) <= len(each.cases) / 2]
    return reduce(Ruleset.patched, (each.patch for each in departures), ruleset), _joined(departures, ruleset)


def _joined(departures: list[Departure], ruleset: Ruleset) -> list[Departure]:
    """The same change to several cards is one thing to mend."""
    joined: dict[object, Departure] = {}
    for place, each in enumerate(departures):
        key = (each.clause, each.house_rule, each.open_point) if set(each.patch) == {"cards"} else place
        if first := joined.get(key):
            patch = merge(first.patch, each.patch)
            sentences = tuple(Words().differences(ruleset.patched(patch), ruleset))
            each = replace(first, patch=patch, sentences=sentences, cases=first.cases | each.cases)
        joined[key] = each
    return list(joined.values())


class _Search:
    def __init__(self, model: Model, ask: Ask) -> None:
        self.model, self.ask = model, ask
        self.counted = False
        self.dead_ends: set[object] = set()
        self.rulesets: dict[str, Ruleset | None] = {}  # each patch over the present model; None once it is refuted

    def target(self, broken: Sequence[Result]) -> list[Departure]:
        """First, since under another target many cases end early or late, and some may not even start."""
        rules = self.model.ruleset.rules
        wrong = [self.model.evidence[index].case for index in self.model.unexplained()]
        suspected = any(case.level == "game" for case in wrong + [result.case for result in broken])
        target = measure_target(rules, self.ask) if suspected else None
        if target is None or target == rules.target:
            return []
        # One point off is a slip between > and >=, which the clause itself puts better.
        trial = abs(target - rules.target) > 1 and self.model.trial({"game": {"target": target}})
        if not trial:
            return []
        questions = {result.case.id: result.case.question for result in broken}
        barred = {
            name
            for name, q in questions.items()
            if isinstance(q, Play) and not may_start(trial.ruleset.rules, q.scores)
        }
        return [self.adopt(trial, barred)]

    def among(self, wanted: Callable[[Result], bool]) -> list[Departure]:
        found: list[Departure] = []
        while len(found) < _MOST_DEPARTURES and (trial := self._next_trial(wanted)):
            found.append(self.adopt(trial, set()))
        return found

    def _next_trial(self, wanted: Callable[[Result], bool]) -> Trial | None:
        """Work from the shortest wrong answer of each sort."""
        for index in self.model.unexplained():
            result, step = self.model.evidence[index], int(self.model.marks[index].progress)
            if len(self.dead_ends) >= _MOST_DEAD_ENDS:
                break
            if wanted(result) and (sort := _sort_of(result, step)) not in self.dead_ends:
                if trials := [trial for patch in self._patches(result, step) if (trial := self._trial(patch, index))]:
                    return max(trials, key=lambda trial: trial.gain)
                self.dead_ends.add(sort)
        return None

    def _patches(self, result: Result, step: int) -> Iterator[Json]:
        question = result.case.question
        if isinstance(question, Play) and isinstance(question.events[step], Draw) and not self.counted:
            # All at once: one wrong count moves the refill, and so makes any card's draw go wrong.
            rules, self.counted = self.model.ruleset.rules, True
            counts = {card: measure_count(rules, card.id, self.ask) for card in rules.cards[:_MOST_COUNTED]}
            if wrong := {
                card.id: {"count": count} for card, count in counts.items() if count not in (None, card.count)
            }:
                yield {"cards": wrong}
        yield from guesses(self.model.ruleset, result, step, self.model.evidence)

    def _trial(self, patch: Json, index: int) -> Trial | None:
        model, key = self.model, json.dumps(patch)
        if key not in self.rulesets:
            patched = model.ruleset.patched(patch)
            self.rulesets[key] = None if any(contradictions(patched.data, {})) else patched
        ruleset = self.rulesets[key]
        if (
            not ruleset
            or mark(ruleset.rules, model.evidence[index], model.levels).progress <= model.marks[index].progress
        ):
            return None
        self.rulesets[key] = None
        return model.trial(patch, partly=True)

    def adopt(self, trial: Trial, also: set[str]) -> Departure:
        before, cases = self.model.ruleset, self.model.adopt(trial) | also
        self.rulesets.clear()
        path, value = next(iter(settings(trial.patch).items()))
        house_rule = next((name for name, patch in house_rules().items() if patch == trial.patch), None)
        point = open_point_for(path, value)
        sentences = tuple(Words().differences(trial.ruleset, before))
        clause = point.clause if point else clause_changed(before, path)
        return Departure(trial.patch, clause, sentences, house_rule, point.id if point else None, frozenset(cases))


def _sort_of(result: Result, step: int) -> object:
    question = result.case.question
    if not isinstance(question, Play):
        return question.op, tuple(sorted(question.dice.count(face) for face in set(question.dice)))[-2:]
    assert result.actual
    cards = [event.card for event in question.events[: step + 1] if isinstance(event, Draw)]
    return type(question.events[step]), result.actual[step].accepted, tuple(cards[-1:]), result.case.level
