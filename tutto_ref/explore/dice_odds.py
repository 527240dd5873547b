"""How likely the dice are to make a Tutto under a card, for a player who wants nothing else."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial

from tutto_ref.engine import Card, Rules

from .deck import cards_in_deck
from .possible import can_complete, passes_carry_on
from .rolls import Occasion, RollKind, occasion_with, once_for_the_dice, roll_kinds

_DIGITS = 12  # that a growth is rounded to, so that one of exactly 1 is not lost to floating point

TuttoChance = Callable[[Occasion, int], float]  # also by the retries left


class DiceOdds:
    """The dice under one card."""

    def __init__(self, rules: Rules, card: Card) -> None:
        self.rules = rules
        self.card = card
        self.outcomes = partial(roll_kinds, rules, card)
        self.offers = cache(self._offers)
        self._without_a_retry = self.chances([1.0])

    def chance(self, kind: RollKind) -> float:
        """That the next roll is of this kind."""
        return float(kind.ways / self.rules.faces ** len(kind.roll))

    def bust_chance(self, occasion: Occasion) -> float:
        """That the next roll has nothing to keep, and does not win the game."""
        return self.offers(occasion).get(frozenset(), 0.0)

    def tutto_chance(self, occasion: Occasion) -> float:
        """That the dice that are left make a Tutto, with no retry."""
        return self._without_a_retry(occasion, 0)

    def chances(self, afterwards: list[float]) -> TuttoChance:
        """The chance of a Tutto and then of something more. A roll that wins the game is no Tutto.

        `afterwards` has the chance of that something for each number of retries that the Tutto leaves.
        """

        @cache
        def chance(occasion: Occasion, retries: int) -> float:
            if len(occasion.held) == self.rules.dice_count:
                return afterwards[retries]
            again = chance(occasion, retries - 1) if retries else 0.0
            return sum(
                share * max((chance(each, retries) for each in offer), default=again)
                for offer, share in self.offers(occasion).items()
            )

        return chance

    def _offers(self, occasion: Occasion) -> dict[frozenset[Occasion], float]:
        """The chance of each choice of dice to be held after a roll that does not win the game."""
        found = defaultdict[frozenset[Occasion], float](float)
        for kind in self.outcomes(occasion):
            if not kind.wins:
                offer = frozenset(occasion.after(self.card, kept) for kept in kind.keeps)
                found[offer] += self.chance(kind)
        return found


@once_for_the_dice
def dice_odds(rules: Rules, card: Card) -> DiceOdds:
    """The odds under a card, which remember what has been worked out."""
    return DiceOdds(rules, card)


def completion_chance(rules: Rules, card: Card, *, first: bool = False) -> float:
    """That the card, which may be the turn's `first`, is completed with its own retries and no others."""
    if not can_complete(rules, card):
        return 0.0
    odds = dice_odds(rules, card)
    start = occasion_with(rules) if first else Occasion()
    if not card.retries:
        return odds.tutto_chance(start) * odds.tutto_chance(Occasion()) ** (card.tuttos - 1)
    by_retries = [1.0] * (card.retries + 1)
    for made in reversed(range(card.tuttos)):
        chance = odds.chances(by_retries)
        by_retries = [chance(Occasion() if made else start, retries) for retries in range(card.retries + 1)]
    return by_retries[-1]


def carry_growth(rules: Rules, chance: Callable[[Rules, Card], float] = completion_chance) -> float:
    """The least that each point at risk becomes, on average, by one more card. From 1 up, points have no bound."""

    def growth(card: Card) -> float:
        if card.reward.carry == "drop" or not passes_carry_on(rules, card):
            return 0
        factor = card.reward.multiply if card.reward.of == "turn" else 1
        return chance(rules, card) * factor

    met = [card for card in cards_in_deck(rules) if card.skip != "draw"]
    total = sum(card.count * growth(card) for card in met)
    copies = sum(card.count for card in met)
    optional = [card for card in met if card.optional and card.skip == "none"]
    for card in sorted(optional, key=growth):
        if growth(card) * copies < total and card.count < copies:  # worse than the average, so it is declined
            total -= card.count * growth(card)
            copies -= card.count
    return round(total / max(copies, 1), _DIGITS)
