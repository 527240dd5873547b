"""What the dice can do under a card: bust, make a Tutto, and how likely that is with the best play."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, gcd, prod
from typing import NamedTuple

from tutto_ref.engine import Card, Dice, Rules, legal_keeps
from tutto_ref.engine.rules import Collect, Combination
from tutto_ref.engine.scoring import Keeps, have_places, without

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


def still_missing(collect: Collect, held: Dice, faces: int) -> Dice:
    """Dice that would make a Tutto with those held. Where groups leave a choice, the lowest."""
    if not collect.alike:
        return without(collect.faces, held)
    missing: Dice = ()
    for face in range(1, faces + 1):
        while have_places(collect, (*held, *missing, face)):
            missing += (face,)
    return missing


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


def costs_to_bust(rules: Rules) -> bool:
    """Whether there is a bust penalty, and a card under which a bust counts toward it."""
    forfeits = any(card.count and card.skip == "none" and card.on_bust == "forfeit" for card in rules.cards)
    return forfeits and rules.bust_penalty.points > 0


def can_make_tutto(rules: Rules, card: Card) -> bool:
    return card.skip == "none" and bool(card.collect or rules.dice_count in most_dice_points(rules))


def can_complete(rules: Rules, card: Card) -> bool:
    return not card.endless and can_make_tutto(rules, card)


class Outcome(NamedTuple):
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

    def _outcomes(self, held: Dice) -> list[Outcome]:
        rules, collect = self.rules, self.card.collect
        missing = without(collect.faces, held) if collect and not collect.alike else ()
        found: dict[object, Outcome] = {}
        for roll, ways in weighted_rolls(rules.dice_count - len(held), rules.faces):
            # Only missing faces matter to a card that collects no groups, which saves most of the work.
            useful = tuple(f for i, f in enumerate(roll) if roll[:i].count(f) < missing.count(f)) if missing else roll
            keeps = legal_keeps(rules.scoring, self.card, held, useful)
            first = found.get(key := tuple(keeps), Outcome(roll, keeps, 0))
            found[key] = Outcome(first.roll, keeps, first.ways + ways)
        return list(found.values())

    def chance(self, outcome: Outcome) -> float:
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


def lets_turn_go_on(rules: Rules, card: Card) -> bool:
    """Whether another card can be drawn after completing this one."""
    return rules.chain and card.then != "bank" and not card.reward.win and can_complete(rules, card)


def passes_carry_on(rules: Rules, card: Card) -> bool:
    """Whether the turn can go on to another card with the points of this one."""
    return lets_turn_go_on(rules, card) and not card.reward.secure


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
