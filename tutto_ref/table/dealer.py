"""The seeded dealer: the only place where cards and dice are left to chance."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate
from random import Random

from tutto_ref.engine import Draw, Roll, Rules, State, dice_left
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.turn import pile_to_draw_from


def deal(rules: Rules, state: State, random: Random) -> Draw | Roll:
    """The card or the dice that are due, picked by chance."""
    if state.turn.phase in DRAWING:
        return deal_card(rules, state, random)
    count = dice_left(rules, state)
    return _numbered_roll(int(random.random() * rules.faces**count), count, rules.faces)


def deal_card(rules: Rules, state: State, random: Random) -> Draw:
    """A card from those left in the pile, which is the same as drawing from a shuffled one."""
    up_to = list(accumulate(pile_to_draw_from(rules, state.pile)))
    return Draw(rules.cards[bisect(up_to, random.random() * up_to[-1])].id)


@lru_cache(1 << 16)  # enough for every roll of six ordinary dice
def _numbered_roll(number: int, count: int, faces: int) -> Roll:
    return Roll(tuple([number // faces**digit % faces + 1 for digit in range(count)]))


def chance_at(seed: int, moves: int) -> Random:
    """The chance for one move of a game at the table. After an undo or a resume, the same move meets the same luck."""
    return Random(f"{seed}/{moves}")
