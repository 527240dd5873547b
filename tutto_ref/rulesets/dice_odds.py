"""What the dice can do under a card: bust, make a Tutto, and how likely that is with the best play."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, gcd, prod
from typing import NamedTuple

from tutto_ref.engine import Card, Dice, Rules, legal_keeps
from tutto_ref.engine.rules import Combination
from tutto_ref.engine.scoring import Keeps, without

_MOST_REMEMBERED = 256
_ODDS: dict[object, "DiceOdds"] = {}


@cache
def weighted_rolls(count: int, faces: int) -> tuple[tuple[Dice, int], ...]:
    """Every roll, sorted, with the number of orders in which it can fall."""
    return tuple(
        (dice, factorial(count) // prod(map(factorial, Counter(dice).values())))
        for dice in combinations_with_replacement(range(1, faces + 1), count)
    )


def dice_of(combination: Combination, faces: int) -> Iterator[Dice]:
    """Every set of dice that is this combination."""

    def groups(sizes: tuple[int, ...], free: tuple[int, ...]) -> Iterator[Dice]:
        if not sizes:
            yield ()
            return
        equal = sizes.count(sizes[0])  # groups of one size take their faces together, so that no set comes twice
        for chosen in combinations(free, equal):
            for rest in groups(sizes[equal:], tuple(face for face in free if face not in chosen)):
                yield tuple(sorted(chosen * sizes[0] + rest))

    return iter([combination.dice]) if combination.dice else groups(combination.alike, tuple(range(1, faces + 1)))


def held_after(card: Card, held: Dice, kept: Dice) -> Dice:
    """The dice held after a keep. Their faces matter only to a card that collects, so elsewhere they count as 0."""
    return tuple(sorted(held + kept)) if card.collect else held + (0,) * len(kept)


def can_bust(rules: Rules, card: Card) -> bool:
    if not card.collect and all(legal_keeps(rules.scoring, card, (), (face + 1,)) for face in range(rules.faces)):
        return False
    waiting: list[Dice] = [()]
    seen = set(waiting)
    while waiting:
        held = waiting.pop()
        for dice in combinations_with_replacement(range(1, rules.faces + 1), rules.dice_count - len(held)):
            keeps = legal_keeps(rules.scoring, card, held, dice)
            if not keeps:
                return True
            fresh = {held_after(card, held, kept) for kept in keeps if kept != dice} - seen
            seen |= fresh
            waiting += fresh
            if any(len(each) == rules.dice_count - 1 for each in fresh):
                return True  # one die is left, and some face is of no use alone
    return False


def most_dice_points(rules: Rules) -> dict[int, int]:
    """For each number of dice that can all be kept, the most that they are worth."""
    most = {0: 0}
    for size in range(1, rules.dice_count + 1):
        for each in rules.scoring:
            if (rest := size - len(each.dice) - sum(each.alike)) in most:
                most[size] = max(most.get(size, 0), most[rest] + each.points)
    return most


def smallest_step(rules: Rules) -> int:
    """What a turn's points are always a multiple of."""
    return gcd(*(each.points for each in rules.scoring), *(card.reward.add for card in rules.cards if card.count)) or 1


def can_complete(rules: Rules, card: Card) -> bool:
    return (
        card.skip == "none" and not card.endless and bool(card.collect or rules.dice_count in most_dice_points(rules))
    )


class Outcome(NamedTuple):
    """Rolls that offer the same keeps."""

    roll: Dice  # one of them
    keeps: Keeps  # none for a bust
    ways: int  # of all faces ** dice


class DiceOdds:
    """The dice under one card. `held` is as `held_after` gives it."""

    def __init__(self, rules: Rules, card: Card) -> None:
        self.rules, self.card = rules, card
        self.outcomes, self.tutto_chance = cache(self._outcomes), cache(self._tutto_chance)

    def _outcomes(self, held: Dice) -> list[Outcome]:
        rules, collect = self.rules, self.card.collect
        missing = without(collect.faces, held) if collect else ()
        found: dict[object, Outcome] = {}
        for roll, ways in weighted_rolls(rules.dice_count - len(held), rules.faces):
            # Only missing faces matter to a card that collects, which saves most of the work.
            useful = tuple(f for i, f in enumerate(roll) if roll[:i].count(f) < missing.count(f)) if collect else roll
            keeps = legal_keeps(rules.scoring, self.card, held, useful)
            first = found.get(key := tuple(keeps), Outcome(roll, keeps, 0))
            found[key] = Outcome(first.roll, keeps, first.ways + ways)
        return list(found.values())

    def chance(self, outcome: Outcome) -> float:
        return float(outcome.ways / self.rules.faces ** len(outcome.roll))

    def _tutto_chance(self, held: Dice) -> float:
        """For a player who wants nothing else."""
        if len(held) == self.rules.dice_count:
            return 1.0
        return sum(
            self.chance(each) * max(self.tutto_chance(held_after(self.card, held, kept)) for kept in each.keeps)
            for each in self.outcomes(held)
            if each.keeps
        )


def dice_odds(rules: Rules, card: Card) -> DiceOdds:
    """Shared between cards, and rulesets, that treat the dice alike."""
    key = rules.scoring, rules.dice_count, rules.faces, card.collect, card.keep, card.dice_score
    if key not in _ODDS:
        if len(_ODDS) >= _MOST_REMEMBERED:
            _ODDS.clear()
        _ODDS[key] = DiceOdds(rules, card)
    return _ODDS[key]


def completion_chance(rules: Rules, card: Card) -> float:
    return dice_odds(rules, card).tutto_chance(()) ** card.tuttos if can_complete(rules, card) else 0.0


def passes_carry_on(rules: Rules, card: Card) -> bool:
    """Whether the turn can go on to another card with the points of this one."""
    return rules.chain and card.then != "bank" and not card.reward.win and can_complete(rules, card)


def carry_growth(rules: Rules) -> float:
    """What each point at risk becomes, on average, by one more card. From 1 up, expected points have no bound."""
    return round(sum(share * completion_chance(rules, card) for card, share in carry_shares(rules)), 12)


def carry_shares(rules: Rules) -> list[tuple[Card, float]]:
    """The cards that pass the carry on, each with its share of the deck times what it multiplies the carry by."""
    return [
        (card, card.count / sum(rules.deck) * (card.reward.multiply if card.reward.of == "turn" else 1))
        for card in rules.cards
        if card.count and card.reward.carry == "keep" and passes_carry_on(rules, card)
    ]
