"""How likely the dice are to make a Tutto under a card, for a player who wants nothing else."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial

from tutto_ref.engine import Card, Dice, Rules

from .deck import cards_in_deck
from .possible import can_complete, passes_carry_on
from .rolls import RollKind, first_roll_differs, held_after, once_for_the_dice, roll_kinds

_DIGITS = 12  # that a growth is rounded to, so that one of exactly 1 is not lost to floating point

TuttoChance = Callable[[Dice, int, bool], float]  # by the dice held, the retries left, and `first`


class DiceOdds:
    """The dice under one card. `held` is as `held_after` gives it, and `first` says that the turn has had no keep."""

    def __init__(self, rules: Rules, card: Card) -> None:
        self.rules = rules
        self.card = card
        self.outcomes = partial(roll_kinds, rules, card)
        self.offers = cache(self._offers)
        self._without_a_retry = self.chances([1.0])

    def chance(self, kind: RollKind) -> float:
        """That the next roll is of this kind."""
        return float(kind.ways / self.rules.faces ** len(kind.roll))

    def bust_chance(self, held: Dice, *, first: bool) -> float:
        """That the next roll has nothing to keep, and does not win the game."""
        return self.offers(held, first).get(frozenset(), 0.0)

    def tutto_chance(self, held: Dice, *, first: bool = False) -> float:
        """That the dice that are left make a Tutto, with no retry."""
        return self._without_a_retry(held, 0, first)

    def chances(self, afterwards: list[float]) -> TuttoChance:
        """The chance of a Tutto and then of something more. A roll that wins the game is no Tutto.

        `afterwards` has the chance of that something for each number of retries that the Tutto leaves.
        """

        @cache
        def chance(held: Dice, retries: int, first: bool) -> float:
            if len(held) == self.rules.dice_count:
                return afterwards[retries]
            again = chance(held, retries - 1, first) if retries else 0.0
            return sum(
                share * max((chance(each, retries, False) for each in offer), default=again)
                for offer, share in self.offers(held, first).items()
            )

        return chance

    def _offers(self, held: Dice, first: bool) -> dict[frozenset[Dice], float]:
        """The chance of each choice of dice to be held after a roll that does not win the game."""
        found = defaultdict[frozenset[Dice], float](float)
        for kind in self.outcomes(held, first):
            if not kind.wins:
                offer = frozenset(held_after(self.card, held, kept) for kept in kind.keeps)
                found[offer] += self.chance(kind)
        return found


@once_for_the_dice
def dice_odds(rules: Rules, card: Card) -> DiceOdds:
    """The odds under a card, which remember what has been worked out."""
    return DiceOdds(rules, card)


def has_outcome(rules: Rules, then: str) -> bool:
    """Whether some combination has this `then`."""
    return any(each.then == then for each in rules.scoring)


def completion_chance(rules: Rules, card: Card, *, first: bool = False) -> float:
    """That the card, which may be the turn's `first`, is completed with its own retries and no others."""
    if not can_complete(rules, card):
        return 0.0
    odds = dice_odds(rules, card)
    first = first and first_roll_differs(rules)
    if not card.retries:
        return odds.tutto_chance((), first=first) * odds.tutto_chance(()) ** (card.tuttos - 1)
    by_retries = [1.0] * (card.retries + 1)
    for made in reversed(range(card.tuttos)):
        chance = odds.chances(by_retries)
        by_retries = [chance((), retries, first and not made) for retries in range(card.retries + 1)]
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
