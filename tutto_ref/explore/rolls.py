"""The rolls that there are, and the dice that a combination or a card asks for."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from tutto_ref.engine import Card, Dice
from tutto_ref.engine.rules import Collect, Combination
from tutto_ref.engine.scoring import have_places, without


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
