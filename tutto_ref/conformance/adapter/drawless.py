"""Games as they are told to an adapter that says `"draws": false`.

Cases and the diagnosis have a draw before each roll of all the dice, as the engine does. Such an adapter is sent the
other moves, and its answer is filled up again to one step for each.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TypeVar

from tutto_ref.engine import Draw, Rules
from tutto_ref.explore.game import Game, may_start, usual_table
from tutto_ref.rulesets import Ruleset
from tutto_ref.rulesets.cardless import unseen_card, with_implied_draw

from ..cases.written import Case
from ..questions import Answer, Play, Question, Step, UntoldStep

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Telling:
    """A question as it is sent, and what was left out of it."""

    question: Question
    untold: dict[int, bool] = field(default_factory=dict)  # by its place among all moves: whether the rules accept it

    def filled_up(self, answer: Answer) -> Answer:
        """The answer with a step for each untold move too, after which the table is as it was."""
        if not (self.untold and isinstance(self.question, Play)):
            return answer
        steps = list(answer)
        for place, accepted in self.untold.items():
            before = steps[place - 1] if place else Step(True, 0, self.question.scores, ())
            assert isinstance(before, Step)
            steps.insert(place, UntoldStep(accepted, before.player, before.scores, before.winners))
        return steps

    def spaced_out(self, items: Sequence[_Item], filler: _Item) -> list[_Item]:
        """From an item for each move that was sent, one for every move."""
        spaced = list(items)
        for place in self.untold:
            spaced.insert(place, filler)
        return spaced


@lru_cache(16)  # a case is looked at, sent ahead, and then answered
def without_draws(rules: Rules, question: Question) -> Telling:
    """Leaves out the draws, and each move that is wrong only because a draw was made or was not."""
    if not isinstance(question, Play) or question.is_sheet:
        return Telling(question)
    untold = {game.length - 1: not game.refusal for game in _untold_moves(rules, question)}
    events = tuple(move for place, move in enumerate(question.events) if place not in untold)
    return Telling(Play(question.scores, events), untold)


def _untold_moves(rules: Rules, play: Play) -> Iterator[Game]:
    scores = play.scores if may_start(rules, play.scores) else usual_table(rules)  # a higher target may be sought
    told = Game.start(rules, scores)  # as far as the adapter knows the game
    for game in told.attempts(play.events):
        if isinstance(game.move, Draw):
            yield game
        elif game.refusal:
            if _is_accepted_without_a_draw(told, game):
                yield game
        else:
            told = game


def _is_accepted_without_a_draw(told: Game, game: Game) -> bool:
    return not told.after(with_implied_draw(told.rules, told.state, game.move)).refusal


def drawless_case(case: Case, ruleset: Ruleset) -> Case | None:
    """The case as such an adapter is asked it. None if it is for rules with cards, or is only about draws."""
    rules = (case.variant or ruleset).rules
    if not unseen_card(rules):
        return None
    telling = without_draws(rules, case.question)
    expected = [step for place, step in enumerate(case.expected) if place not in telling.untold]
    loses_every_refusal = False in telling.untold.values() and all(step.accepted for step in expected)
    if loses_every_refusal or not expected:
        return None
    return replace(case, question=telling.question, expected=expected)
