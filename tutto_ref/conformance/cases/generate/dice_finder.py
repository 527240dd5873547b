"""Dice to order: a bust, a keep or a Tutto, for any scoring table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, islice
from math import comb
from typing import NamedTuple

from tutto_ref.engine import Card, Dice, Rules, score_roll
from tutto_ref.engine.rules import Combination
from tutto_ref.engine.scoring import contains
from tutto_ref.engine.state import Turn
from tutto_ref.explore.rolls import (
    Occasion,
    dice_of,
    is_bust,
    occasion_in,
    occasion_with,
    offer_on,
    once_for_the_dice,
    still_missing,
)

from .picker import Picker

MOST_ROLLS = 800  # of one number of dice; beyond that they are sampled
_MOST_KEEPS = 60  # of one size, likewise


class RollAndKeep(NamedTuple):
    """A roll and a legal keep from it. The points come first, so that these sort by them."""

    points: int
    keep: Dice
    roll: Dice
    to_confirm: bool = False


@dataclass(frozen=True)
class NextRolls:
    """What the next roll can bring, with the cheapest keeps first."""

    busts: list[Dice]
    wins: list[Dice]
    keeps: list[RollAndKeep]  # that leave dice
    steps: list[RollAndKeep]  # those of them that leave dice which can still make a Tutto
    risks: list[RollAndKeep]  # those of them that leave dice which can still bust by the scoring table
    tuttos: list[RollAndKeep]

    @property
    def may_make_a_tutto(self) -> bool:
        """With this roll, or with more."""
        return bool(self.tuttos or self.steps)

    @property
    def may_bust(self) -> bool:
        """With this roll, or with more before a Tutto."""
        return bool(self.busts or self.risks)

    @cached_property
    def distinct(self) -> list[RollAndKeep]:
        """One keep or Tutto for each amount and number of dice, to be confirmed or not."""
        moves = (*self.keeps, *self.tuttos)
        return list({(each.points, len(each.keep), each.to_confirm): each for each in moves}.values())


@lru_cache(16)
def dice_finder_for(rules: Rules) -> "DiceFinder":
    """The one finder for these rules."""
    return DiceFinder(rules)


@once_for_the_dice  # since most house rules leave them alone
def _shared_options(rules: Rules, card: Card, occasion: Occasion) -> NextRolls:
    return dice_finder_for(rules).find_options(card, occasion)


class DiceFinder:
    """Rolls and keeps under one scoring table. It remembers what it has found."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.scoring = rules.scoring
        self.count = rules.dice_count
        self.faces = range(1, rules.faces + 1)
        self._with_an_outcome = self.dice_of(each for each in self.scoring if not each.points)
        self._rolls: dict[int, Sequence[Dice]] = {}

    @cached_property
    def combinations(self) -> list[Dice]:
        """Sets of dice that are one entry of the scoring table."""
        return self.dice_of(self.scoring)

    def dice_of(self, combinations: Iterable[Combination]) -> list[Dice]:
        """Sets of dice that are one of these."""
        return sorted({dice for each in combinations for dice in islice(dice_of(each, self.rules), _MOST_KEEPS)})

    @cached_property
    def keepable(self) -> list[Dice]:
        """Sets of dice that may be kept by the scoring table, the smallest first."""
        scoring = self.dice_of(each for each in self.scoring if each.points)
        by_size: list[Sequence[Dice]] = [[()]]
        for size in range(1, self.count + 1):
            parts = [part for part in scoring if len(part) <= size]
            sums = {tuple(sorted(part + rest)) for part in parts for rest in by_size[size - len(part)]}
            by_size.append(Picker(f"keepable {size}").some(sorted(sums), _MOST_KEEPS))
        return [dice for sets in by_size[1:] for dice in sets]

    def allows_a_tutto(self, card: Card) -> bool:
        """Whether all the dice can be kept, in one roll or in several."""
        return any(self.options(card, each).may_make_a_tutto for each in (occasion_with(self.rules), Occasion()))

    def padded(self, dice: Dice, count: int) -> Dice:
        """A roll of `count` dice that shows these, and beside them as little of worth as can be found."""
        while len(dice) < count:
            face = min(self.faces, key=lambda face: (self._weight((*dice, face)), dice.count(face)))
            dice = (*dice, face)
        return tuple(sorted(dice))

    def richest_with(self, dice: Dice, count: int) -> Dice:
        """A roll of `count` dice that shows these, and beside them as much as can be found."""
        while len(dice) < count:
            dice = max(((*dice, face) for face in self.faces), key=self._weight)
        return tuple(sorted(dice))

    def _weight(self, dice: Dice) -> tuple[bool, int]:
        """How much these dice bring about in a roll. To win or to bust outweighs any points."""
        return any(contains(dice, each) for each in self._with_an_outcome), score_roll(self.rules, dice)

    def rolls(self, count: int) -> Sequence[Dice]:
        """Every roll of so many dice. Where those are too many: a sample, and rolls that show each kind of keep."""
        if count not in self._rolls:
            self._rolls[count] = self._find_rolls(count)
        return self._rolls[count]

    def _find_rolls(self, count: int) -> Sequence[Dice]:
        if comb(count + len(self.faces) - 1, count) <= MOST_ROLLS:
            return list(combinations_with_replacement(self.faces, count))
        picker = Picker(f"rolls {count}")
        rolls = {tuple(sorted(picker.pick(self.faces) for _ in range(count))) for _ in range(_MOST_KEEPS * 2)}
        aimed = [*picker.some([dice for dice in self.keepable if len(dice) < count], _MOST_KEEPS), ()]
        aimed += [dice for dice in self.keepable if len(dice) == count]
        aimed += [dice for dice in self._with_an_outcome if len(dice) <= count]
        aimed += [(face,) for face in self.faces]
        return sorted(rolls | {self.padded(dice, count) for dice in aimed})

    def options(self, card: Card, occasion: Occasion) -> NextRolls:
        """What the next roll can bring under this card."""
        return _shared_options(self.rules, card, occasion)

    def options_in(self, card: Card, turn: Turn) -> NextRolls:
        """The `options` where a turn stands."""
        return self.options(card, occasion_in(self.rules, turn))

    def find_options(self, card: Card, occasion: Occasion) -> NextRolls:
        """The `options`, worked out afresh."""
        held = occasion.held
        count = self.count - len(held)
        missing = still_missing(card.collect, held, len(self.faces)) if card.collect else ()
        rolls = self._collecting_rolls(missing) if missing else self.rolls(count)
        offers = {roll: offer_on(self.rules, card, occasion, roll) for roll in rolls}
        moves = sorted(
            RollAndKeep(points, keep, roll, keep in offered.to_confirm)
            for roll, offered in offers.items()
            for keep, points in offered.keeps.items()
        )
        keeps = [move for move in moves if len(move.keep) < count]
        after = {} if card.collect else self._after_each(card, occasion, keeps)
        return NextRolls(
            busts=[roll for roll in rolls if is_bust(offers[roll])],
            wins=[roll for roll in rolls if offers[roll].wins],
            keeps=keeps,
            steps=[move for move in keeps if card.collect or after[len(move.keep)].may_make_a_tutto],
            risks=[move for move in keeps if not card.collect and after[len(move.keep)].may_bust],
            tuttos=[move for move in moves if len(move.keep) == count],
        )

    def _after_each(self, card: Card, occasion: Occasion, keeps: list[RollAndKeep]) -> dict[int, NextRolls]:
        """By the size of the keep, which is all that matters to a card that does not collect."""
        by_size = {len(move.keep): move.keep for move in keeps}
        return {size: self.options(card, occasion.after(card, keep)) for size, keep in by_size.items()}

    def _collecting_rolls(self, missing: Dice) -> list[Dice]:
        """All that are missing; all of one face; and some from either end of what is missing, with one face over."""
        count = len(missing)
        ends = [end for size in {1, 2, count - 1} if 0 < size < count for end in (missing[:size], missing[-size:])]
        rolls = [missing, *((face,) * count for face in self.faces)]
        rolls += [end + end[-1:] * (count - len(end)) for end in ends]
        return sorted({tuple(sorted(roll)) for roll in rolls})
