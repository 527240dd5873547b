"""The dice of an example: a few likely rolls of each kind, the same on every machine."""

from collections import defaultdict
from functools import lru_cache
from random import Random

from tutto_ref.engine import Card, Dice, Rules
from tutto_ref.explore.rolls import Occasion, RollKind, offer_on, roll_kinds

_ROLLS_OF_A_SIZE = 3  # for each number of dice that can be kept; more would only slow the search
_THROWS = 3  # of each die that does not matter: an outcome comes with the lowest faces, and one throw leaves many


@lru_cache(1024)
def likely_rolls(rules: Rules, card: Card, occasion: Occasion, seed: str) -> dict[Dice, int]:
    """For each number of dice that can be kept, the likeliest rolls and the one with the most points.

    Each comes with its rarity: about how many tosses of a coin would have to go right for the same luck.
    Another seed gives other dice.
    """
    random = Random(f"{card.id} {occasion.held} {seed}")  # only its `random()` is the same in every version of Python
    by_size = defaultdict[int, list[RollKind]](list)
    for outcome in roll_kinds(rules, card, occasion):
        if not outcome.wins:  # no example is about that
            by_size[max(map(len, outcome.keeps), default=0)].append(outcome)
    rolls = {}
    for outcomes in by_size.values():
        outcomes.sort(key=lambda outcome: (-outcome.ways, random.random()))
        richest = max(outcomes, key=lambda outcome: max(outcome.keeps.values(), default=0))
        for outcome in [*outcomes[:_ROLLS_OF_A_SIZE], richest]:
            one_in = rules.faces ** len(outcome.roll) // outcome.ways
            rolls[_as_fallen(rules, card, occasion, outcome, random)] = one_in.bit_length()
    return rolls


def _as_fallen(rules: Rules, card: Card, occasion: Occasion, outcome: RollKind, random: Random) -> Dice:
    """A roll with this outcome that does not look made up: unsorted, and with other faces where they do not matter."""
    offered = offer_on(rules, card, occasion, outcome.roll)
    dice = sorted(outcome.roll, key=lambda _: random.random())
    for place in [*range(len(dice))] * _THROWS:
        changed = dice.copy()
        changed[place] = 1 + int(random.random() * rules.faces)
        if offer_on(rules, card, occasion, tuple(changed)) == offered:
            dice = changed
    return tuple(dice)
