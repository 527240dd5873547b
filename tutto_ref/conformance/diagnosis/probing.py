"""Short games that each tell one rule of a game without cards.

A program's scoring table may be any, so points are made of single dice, kept one at a time.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from tutto_ref.engine import Bank, Dice, Draw, Event, Keep, Roll, Rules
from tutto_ref.rulesets.cardless import unseen_card

from ..adapter.runner import Result
from ..questions import Play, Step
from .experiments import Experimenter

_HEAD_START = 1000  # enough to have opened, and far from any target
MOST_SINGLES = 30  # kept on the way to a bank


class Moves(NamedTuple):
    """A part of a game, with how many dice it leaves to roll."""

    events: tuple[Event, ...]
    dice_left: int

    @property
    def dice_kept(self) -> int:
        """How many there are in all its keeps."""
        return sum(len(event.dice) for event in self.events if isinstance(event, Keep))


class Prices(NamedTuple):
    """What a program pays for the dice with which a turn is filled up."""

    single: int
    bonus: int  # each time that all the dice have scored
    enough: int  # singles for a bank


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

    @cached_property
    def all_dice_end_the_turn(self) -> bool:
        """Whether the program banks by itself once all the dice have scored."""
        step = self.last_step(self.opened, self.singles(self.rules.dice_count))
        return bool(step and step.accepted and step.player != 0 and self.gain_in(step, self.opened) > 0)

    @cached_property
    def prices(self) -> Prices | None:
        """None if no bank of singles is accepted, or if all the dice earn something else than a fixed bonus."""
        count = self.rules.dice_count
        tried = range(1, count if self.all_dice_end_the_turn else MOST_SINGLES)
        enough = next((each for each in tried if each % count and self.banked(self.singles(each))), None)
        if not enough:
            return None
        least = self.banked(self.singles(enough))
        if self.all_dice_end_the_turn:
            all_dice = self.banked(self.singles(count))
        else:
            all_dice = self.banked(self.singles(enough + count)) - least
        single, rest = divmod(least - enough // count * all_dice, enough % count)
        prices = Prices(single, all_dice - count * single, enough)
        if rest or single <= 0 or prices.bonus < 0:
            return None
        return prices if not prices.bonus or self._is_a_fixed_bonus(prices) else None

    def _is_a_fixed_bonus(self, prices: Prices) -> bool:
        """Whether turns of different worths all gain it with their last die."""
        count, worths = self.rules.dice_count, set()
        for face in range(1, self.rules.faces + 1):
            if count > 3 and self.may_keep((face,) * 3):
                before = self.singly(self.keep(self.start, (face,) * 3), [self.single] * (count - 4))
                after = self.and_singles(before, 1)
                if points := self.banked(before):
                    worths.add(points)
                    if self.banked(after) - points != self.added(prices, before, after):
                        return False
        return len(worths) > 1

    def added(self, prices: Prices, before: Moves, after: Moves) -> int:
        """What a turn gains by singles and bonuses. A bonus for the last keep `before` is counted too."""
        singles = after.dice_kept - before.dice_kept
        return singles * prices.single + after.dice_kept // self.rules.dice_count * prices.bonus

    def may_keep(self, dice: Dice) -> bool:
        """Whether these dice of a first roll may be kept, even if that ends the turn."""
        if not goes_on(self.last_step(self.opened, self.roll(self.start, dice))):
            return False
        step = self.last_step(self.opened, self.keep(self.start, dice))
        return bool(step and step.accepted)

    def banked(self, moves: Moves) -> int:
        """What a bank after these moves adds to a score that is open; 0 if it is refused."""
        return self.gain_in(self.last_step(self.opened, self.bank(moves)), self.opened)

    def gain_in(self, step: Step | None, scores: Sequence[int]) -> int:
        """What the first seat has gained since these scores."""
        return step.scores[0] - scores[0] if step and step.scores else 0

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

    def singles(self, count: int) -> Moves:
        """A turn of just so many of the `single`."""
        return self.singly(self.start, [self.single] * count)

    def and_singles(self, so_far: Moves, least: int) -> Moves:
        """Then at least so many of the `single`. They stop short of the last die, where a bank may be refused.

        Where all the dice end the turn, they are just the dice that are left.
        """
        if self.all_dice_end_the_turn:
            return self.singly(so_far, [self.single] * (self.rules.dice_count - so_far.dice_kept))
        so_far = self.singly(so_far, [self.single] * least)
        if so_far.dice_left == self.rules.dice_count:
            return self.keep(so_far, (self.single,))
        return so_far

    def bank(self, so_far: Moves) -> Moves:
        """Then a bank, unless the program has made it by itself."""
        if self.all_dice_end_the_turn and so_far.dice_left == self.rules.dice_count:
            return so_far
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
