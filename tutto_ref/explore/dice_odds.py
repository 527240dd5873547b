"""What the dice can do under a card: bust, make a Tutto, and how likely that is with the best play."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import gcd
from typing import NamedTuple

from tutto_ref.engine import Card, Dice, Rules, legal_keeps
from tutto_ref.engine.scoring import Keeps, without

from .possible import can_complete, passes_carry_on
from .rolls import held_after, weighted_rolls

_MOST_REMEMBERED = 256
_ODDS: dict[object, "DiceOdds"] = {}


def smallest_step(rules: Rules) -> int:
    """What a turn's points are always a multiple of."""
    return gcd(*(each.points for each in rules.scoring), *(card.reward.add for card in rules.cards if card.count)) or 1


class RollKind(NamedTuple):
    """Rolls that offer the same keeps."""

    roll: Dice  # one of them
    keeps: Keeps  # none for a bust
    ways: int  # of all faces ** dice


class DiceOdds:
    """The dice under one card. `held` is as `held_after` gives it."""

    def __init__(self, rules: Rules, card: Card) -> None:
        self.rules, self.card = rules, card
        self.outcomes, self.offers = cache(self._outcomes), cache(self._offers)
        self._no_retry = self.chances([1.0])

    def _outcomes(self, held: Dice) -> list[RollKind]:
        rules, collect = self.rules, self.card.collect
        missing = without(collect.faces, held) if collect and not collect.alike else ()
        found: dict[object, RollKind] = {}
        for roll, ways in weighted_rolls(rules.dice_count - len(held), rules.faces):
            # Only missing faces matter to a card that collects no groups, which saves most of the work.
            useful = tuple(f for i, f in enumerate(roll) if roll[:i].count(f) < missing.count(f)) if missing else roll
            keeps = legal_keeps(rules.scoring, self.card, held, useful)
            first = found.get(key := tuple(keeps), RollKind(roll, keeps, 0))
            found[key] = RollKind(first.roll, keeps, first.ways + ways)
        return list(found.values())

    def chance(self, outcome: RollKind) -> float:
        return float(outcome.ways / self.rules.faces ** len(outcome.roll))

    def tutto_chance(self, held: Dice) -> float:
        """For a player who wants nothing else, and has no retry."""
        return self._no_retry(held, 0)

    def chances(self, afterwards: list[float]) -> Callable[[Dice, int], float]:
        """By the dice held and the retries left: of a Tutto, and then of what has these chances by the retries left."""

        @cache
        def chance(held: Dice, retries: int) -> float:
            if len(held) == self.rules.dice_count:
                return afterwards[retries]
            again = chance(held, retries - 1) if retries else 0.0
            return sum(
                share * max((chance(each, retries) for each in offer), default=again)
                for offer, share in self.offers(held).items()
            )

        return chance

    def _offers(self, held: Dice) -> dict[frozenset[Dice], float]:
        """The chance of each choice of dice to be held after a roll."""
        found = defaultdict[frozenset[Dice], float](float)
        for each in self.outcomes(held):
            found[frozenset(held_after(self.card, held, kept) for kept in each.keeps)] += self.chance(each)
        return found


def dice_odds(rules: Rules, card: Card) -> DiceOdds:
    """Shared between cards, and rulesets, that treat the dice alike."""
    key = rules.scoring, rules.dice_count, rules.faces, card.collect, card.keep, card.dice_score
    if key not in _ODDS:
        if len(_ODDS) >= _MOST_REMEMBERED:
            _ODDS.clear()
        _ODDS[key] = DiceOdds(rules, card)
    return _ODDS[key]


def completion_chance(rules: Rules, card: Card) -> float:
    """With the card's own retries, and no others."""
    if not can_complete(rules, card):
        return 0.0
    odds = dice_odds(rules, card)
    if not card.retries:
        return odds.tutto_chance(()) ** card.tuttos
    by_retries = [1.0] * (card.retries + 1)
    for _ in range(card.tuttos):
        chance = odds.chances(by_retries)
        by_retries = [chance((), retries) for retries in range(card.retries + 1)]
    return by_retries[-1]


def carry_growth(rules: Rules, chance: Callable[[Rules, Card], float] = completion_chance) -> float:
    """The least that each point at risk becomes, on average, by one more card. From 1 up, points have no bound."""

    def growth(card: Card) -> float:
        carries = card.reward.carry == "keep" and passes_carry_on(rules, card)
        return chance(rules, card) * (card.reward.multiply if card.reward.of == "turn" else 1) if carries else 0

    met = [card for card in rules.cards if card.count and card.skip != "draw"]
    declined = sorted((card for card in met if card.optional and card.skip == "none"), key=growth)
    total, copies = sum(card.count * growth(card) for card in met), sum(card.count for card in met)
    for card in declined:
        if growth(card) * copies < total and card.count < copies:
            total, copies = total - card.count * growth(card), copies - card.count
    return round(total / max(copies, 1), 12)
