"""Dice to order: a bust, a keep or a Tutto, for any scoring table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, islice
from math import comb
from typing import NamedTuple

from tutto_ref.engine import Card, Dice, Rules, offer, score_roll
from tutto_ref.explore.rolls import dice_of, held_after, still_missing
from tutto_ref.rulesets import shipped_ruleset

from .picker import Picker

MOST_ROLLS = 800  # of one number of dice; beyond that they are sampled
_MOST_KEEPS = 60  # of one size, likewise


class RollAndKeep(NamedTuple):
    """A roll and a legal keep from it. The points come first, so that these sort by them."""

    points: int
    keep: Dice
    roll: Dice


@dataclass(frozen=True)
class NextRolls:
    """What the next roll can bring, with the cheapest keeps first."""

    busts: list[Dice]
    keeps: list[RollAndKeep]  # that leave dice
    steps: list[RollAndKeep]  # those of them that leave dice which can still make a Tutto
    tuttos: list[RollAndKeep]

    @cached_property
    def distinct(self) -> list[RollAndKeep]:
        """One keep or Tutto for each amount and number of dice."""
        return list({(each.points, len(each.keep)): each for each in (*self.keeps, *self.tuttos)}.values())


def dice_finder_for(rules: Rules) -> "DiceFinder":
    """The finder for these dice. It is shared, since most house rules leave the dice alone."""
    return _finder_for(
        replace(shipped_ruleset("tutto").rules, scoring=rules.scoring, dice_count=rules.dice_count, faces=rules.faces)
    )


@lru_cache(16)
def _finder_for(rules: Rules) -> "DiceFinder":
    return DiceFinder(rules)


class DiceFinder:
    """Rolls and keeps under one scoring table. It remembers what it has found."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.scoring = rules.scoring
        self.count = rules.dice_count
        self.faces = range(1, rules.faces + 1)
        self._keepable_sizes = {len(dice) for dice in self.keepable}
        self._options: dict[object, NextRolls] = {}
        self._rolls: dict[int, Sequence[Dice]] = {}

    @cached_property
    def combinations(self) -> list[Dice]:
        """Sets of dice that are one entry of the scoring table."""
        return sorted({dice for each in self.scoring for dice in islice(dice_of(each, self.rules), _MOST_KEEPS)})

    @cached_property
    def keepable(self) -> list[Dice]:
        """Sets of dice that may be kept by the scoring table, the smallest first."""
        by_size: list[Sequence[Dice]] = [[()]]
        for size in range(1, self.count + 1):
            parts = [part for part in self.combinations if len(part) <= size]
            sums = {tuple(sorted(part + rest)) for part in parts for rest in by_size[size - len(part)]}
            by_size.append(Picker(f"keepable {size}").some(sorted(sums), _MOST_KEEPS))
        return [dice for sets in by_size[1:] for dice in sets]

    def allows_a_tutto(self, card: Card) -> bool:
        """Whether all the dice can be kept, in one roll or in several."""
        return bool(card.collect) or self.count in self._keepable_sizes

    def padded(self, dice: Dice, count: int) -> Dice:
        """A roll of `count` dice that shows these, and beside them as little of worth as can be found."""
        while len(dice) < count:
            face = min(self.faces, key=lambda face: (score_roll(self.rules, (*dice, face)), dice.count(face)))
            dice = (*dice, face)
        return tuple(sorted(dice))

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
        aimed += [(face,) for face in self.faces]
        return sorted(rolls | {self.padded(dice, count) for dice in aimed})

    def options(self, card: Card, held: Dice) -> NextRolls:
        """What the next roll can bring under this card, with these dice held."""
        key = card.collect, card.keep, card.dice_score, held if card.collect else len(held)
        if key not in self._options:
            self._options[key] = self._find_options(card, held_after(card, (), held))
        return self._options[key]

    def _find_options(self, card: Card, held: Dice) -> NextRolls:
        count = self.count - len(held)
        missing = still_missing(card.collect, held, len(self.faces)) if card.collect else ()
        rolls = self._collecting_rolls(missing) if missing else self.rolls(count)
        offers = {roll: offer(self.scoring, card, held, roll, False).keeps for roll in rolls}
        moves = sorted(RollAndKeep(points, keep, roll) for roll in rolls for keep, points in offers[roll].items())
        keeps = [move for move in moves if len(move.keep) < count]
        return NextRolls(
            busts=[roll for roll in rolls if not offers[roll]],
            keeps=keeps,
            steps=[move for move in keeps if card.collect or count - len(move.keep) in self._keepable_sizes],
            tuttos=[move for move in moves if len(move.keep) == count],
        )

    def _collecting_rolls(self, missing: Dice) -> list[Dice]:
        """All that are missing; all of one face; and some from either end of what is missing, with one face over."""
        count = len(missing)
        ends = [end for size in {1, 2, count - 1} if 0 < size < count for end in (missing[:size], missing[-size:])]
        rolls = [missing, *((face,) * count for face in self.faces)]
        rolls += [end + end[-1:] * (count - len(end)) for end in ends]
        return sorted({tuple(sorted(roll)) for roll in rolls})
