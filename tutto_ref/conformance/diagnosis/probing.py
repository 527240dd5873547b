"""Short games that each tell one rule of a game without cards.

A program's scoring table may be any, so points are made of single dice, kept one at a time.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutto_ref.engine import Bank, Dice, Draw, Event, Keep, Roll, Rules
from tutto_ref.rulesets.cardless import unseen_card

from ..adapter.runner import Result
from ..questions import Play, Step
from .experiments import Experimenter

_HEAD_START = 1000  # enough to have opened, and far from any target


class Moves(NamedTuple):
    """A part of a game, with how many dice it leaves to roll."""

    events: tuple[Event, ...]
    dice_left: int

    @property
    def keeps(self) -> int:
        """How often dice are kept in it."""
        return sum(isinstance(event, Keep) for event in self.events)


class Prober:
    """Writes such games for so many dice, and asks them. `single` is a face that may be kept by itself."""

    def __init__(self, experimenter: Experimenter, rules: Rules, single: int = 1) -> None:
        card = unseen_card(rules)
        assert card
        self.experimenter = experimenter
        self.rules = rules
        self.single = single
        self.draw = Draw(card.id)
        self.start = Moves((), rules.dice_count)

    def table(self, *scores: int) -> tuple[int, ...]:
        """These scores, and 0 for any further seat that the rules or the adapter need."""
        least, _ = self.experimenter.session.hello.players or (2, 2)
        seats = max(2, least, self.rules.min_players)
        return (*scores, *[0] * (seats - len(scores)))

    @property
    def opened(self) -> tuple[int, ...]:
        """A table at which the first seat needs no opening."""
        return self.table(min(_HEAD_START, self.rules.target // 4))

    def roll(self, so_far: Moves, dice: Dice) -> Moves:
        """Then a roll that has these dice. The others differ, so that they form as little as can be."""
        faces = dict.fromkeys([self.single, *range(1, self.rules.faces + 1)])
        others = [face for face in faces if face not in dice] or [self.single]
        rolled = (*dice, *others * so_far.dice_left)[: so_far.dice_left]
        draw = (self.draw,) if so_far.dice_left == self.rules.dice_count else ()
        return Moves((*so_far.events, *draw, Roll(rolled)), so_far.dice_left)

    def keep(self, so_far: Moves, dice: Dice) -> Moves:
        """Then such a roll, and the keep of these dice."""
        events = (*self.roll(so_far, dice).events, Keep(dice))
        return Moves(events, so_far.dice_left - len(dice) or self.rules.dice_count)

    def singly(self, so_far: Moves, faces: Iterable[int]) -> Moves:
        """Then each of these dice, kept from a roll of its own."""
        for face in faces:
            so_far = self.keep(so_far, (face,))
        return so_far

    def and_singles(self, so_far: Moves, least: int) -> Moves:
        """Then at least so many of the `single`. They stop short of the last die, where a bank may be refused."""
        so_far = self.singly(so_far, [self.single] * least)
        if so_far.dice_left == self.rules.dice_count:
            return self.keep(so_far, (self.single,))
        return so_far

    def bank(self, so_far: Moves) -> Moves:
        """Then a bank."""
        return Moves((*so_far.events, Bank()), self.rules.dice_count)

    def ask(self, scores: Sequence[int], moves: Moves) -> Result:
        """The adapter's answer to this game."""
        return self.experimenter.survey(Play(tuple(scores), moves.events))

    def last_step(self, scores: Sequence[int], moves: Moves) -> Step | None:
        """The end of that answer, if there is one."""
        return last_step_of(self.ask(scores, moves))

    def turn_so_far(self, stages: Iterable[Moves]) -> Result:
        """Asks ever more of a turn until a move is refused or ends it, so that no move is sent out of turn."""
        for stage in stages:
            result = self.ask(self.opened, stage)
            if not goes_on(last_step_of(result)):
                break
        return result


def last_step_of(result: Result) -> Step | None:
    """The last step of an answer; None if no answer came."""
    step = result.actual[-1] if result.actual else None
    return step if isinstance(step, Step) else None


def goes_on(step: Step | None) -> bool:
    """Whether a move was accepted, and the first seat is still to move."""
    return bool(step and step.accepted and step.player == 0)
