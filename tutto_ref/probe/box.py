"""A ruleset's dice and cards, sorted by what they can do, for writing scripts with."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations_with_replacement, islice
from math import comb, gcd
from typing import NamedTuple

from tutto_ref.engine import Card, Dice, Rules, legal_keeps, score_roll
from tutto_ref.engine.scoring import without
from tutto_ref.spec.chances import can_complete, dice_of, held_after, most_dice_points, passes_carry_on

from .chance import Chance

_MOST_ROLLS = 800  # of one number of dice; beyond that they are sampled
_MOST_KEEPS = 60  # of one size, likewise
_MOST_KINDS = 12


class Move(NamedTuple):
    points: int
    keep: Dice
    roll: Dice


class Options(NamedTuple):
    """What the next roll can bring. Moves are in order of points."""

    busts: list[Dice]
    keeps: list[Move]  # that leave dice
    steps: list[Move]  # those of them that leave dice which can still make a Tutto
    tuttos: list[Move]


class Box:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.faces = range(1, rules.faces + 1)
        self.cards = sorted((card for card in rules.cards if card.count), key=lambda card: card.id)
        self.played = [card for card in self.cards if card.skip == "none"]
        self.completable = [card for card in self.cards if can_complete(rules, card)]
        self.penalisers = [card for card in self.completable if card.penalty.points and not card.reward.win]
        self.chaining = [card for card in self.cards if passes_carry_on(rules, card)]
        self.carriers = [card for card in self.chaining if _is_plain(card)] or self.chaining
        self.plain = [card for card in self.played if _is_plain(card)] or self.played
        self.unit = gcd(*(each.points for each in rules.scoring), *(card.reward.add for card in self.cards)) or 1
        self._keepable_sizes = most_dice_points(rules)
        self._options: dict[object, Options] = {}
        self._rolls: dict[int, Sequence[Dice]] = {}

    @cached_property
    def kinds(self) -> Sequence[Card]:
        """One card for each way of behaving: cards that differ only in their amounts are of one kind."""
        kinds = {_kind(card): card for card in reversed(self.cards)}
        return Chance("kinds").some(sorted(kinds.values(), key=lambda card: card.id), _MOST_KINDS)

    @cached_property
    def combinations(self) -> list[Dice]:
        scoring = sorted(self.rules.scoring)
        return sorted({dice for each in scoring for dice in islice(dice_of(each, self.rules.faces), _MOST_KEEPS)})

    @cached_property
    def keepable(self) -> list[Dice]:
        """Sets of dice that may be kept by the scoring table, the smallest first."""
        by_size: list[Sequence[Dice]] = [[()]]
        for size in range(1, self.rules.dice_count + 1):
            parts = [part for part in self.combinations if len(part) <= size]
            sums = {tuple(sorted(part + rest)) for part in parts for rest in by_size[size - len(part)]}
            by_size.append(Chance(f"keepable {size}").some(sorted(sums), _MOST_KEEPS))
        return [dice for sets in by_size[1:] for dice in sets]

    def padded(self, dice: Dice, count: int) -> Dice:
        """A roll of `count` dice that shows these, and beside them as little of worth as can be found."""
        while len(dice) < count:
            face = min(self.faces, key=lambda face: (score_roll(self.rules.scoring, (*dice, face)), dice.count(face)))
            dice = (*dice, face)
        return tuple(sorted(dice))

    def rolls(self, count: int) -> Sequence[Dice]:
        if count not in self._rolls:
            self._rolls[count] = self._find_rolls(count)
        return self._rolls[count]

    def _find_rolls(self, count: int) -> Sequence[Dice]:
        if comb(count + self.rules.faces - 1, count) <= _MOST_ROLLS:
            return list(combinations_with_replacement(self.faces, count))
        chance = Chance(f"rolls {count}")
        rolls = {tuple(sorted(chance.pick(self.faces) for _ in range(count))) for _ in range(_MOST_KEEPS * 2)}
        aimed = [*chance.some([dice for dice in self.keepable if len(dice) < count], _MOST_KEEPS), ()]
        aimed += [dice for dice in self.keepable if len(dice) == count] + [(face,) for face in self.faces]
        return sorted(rolls | {self.padded(dice, count) for dice in aimed})

    def options(self, card: Card, held: Dice) -> Options:
        key = card.collect, card.keep, card.dice_score, held if card.collect else len(held)
        if key not in self._options:
            self._options[key] = self._find_options(card, held_after(card, (), held))
        return self._options[key]

    def _find_options(self, card: Card, held: Dice) -> Options:
        count = self.rules.dice_count - len(held)
        rolls = self._collecting_rolls(without(card.collect.faces, held)) if card.collect else self.rolls(count)
        found = [(roll, legal_keeps(self.rules.scoring, card, held, roll)) for roll in rolls]
        moves = sorted(Move(points, keep, roll) for roll, keeps in found for keep, points in keeps.items())
        keeps = [move for move in moves if len(move.keep) < count]
        return Options(
            [roll for roll, keeps in found if not keeps],
            keeps,
            [move for move in keeps if card.collect or count - len(move.keep) in self._keepable_sizes],
            [move for move in moves if len(move.keep) == count],
        )

    def _collecting_rolls(self, missing: Dice) -> list[Dice]:
        """All that are missing; all of one face; and some from either end of what is missing, with one face over."""
        count = len(missing)
        ends = [end for size in {1, 2, count - 1} if 0 < size < count for end in (missing[:size], missing[-size:])]
        rolls = [missing, *((face,) * count for face in self.faces)]
        rolls += [end + end[-1:] * (count - len(end)) for end in ends]
        return sorted({tuple(sorted(roll)) for roll in rolls})


def _is_plain(card: Card) -> bool:
    ordinary_dice = card.may_bank and card.dice_score and card.keep == "any" and not card.collect
    return ordinary_dice and card.tuttos == 1 and not (card.endless or card.reward.win or card.penalty.points)


def _kind(card: Card) -> object:
    reward = card.reward._replace(add=bool(card.reward.add), multiply=card.reward.multiply > 1)
    dice = card.may_bank, card.keep, card.dice_score, card.collect, card.tuttos, card.endless, card.on_bust
    return card.skip, dice, reward, card.penalty._replace(points=bool(card.penalty.points)), card.then
