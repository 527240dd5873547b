"""The seeded dealer: the only place where cards and dice are left to chance."""

from random import Random

from tutto_ref.engine import Draw, Roll, Rules, State, dice_left
from tutto_ref.engine.turn import pile_to_draw_from


def deal(rules: Rules, state: State, random: Random) -> Draw | Roll:
    """The card or the dice that are due. Picking among the cards left is the same as drawing from a shuffled pile."""
    if state.turn.phase in ("start", "complete"):
        return Draw(random.choices(rules.cards, pile_to_draw_from(rules, state.pile))[0].id)
    fraction, faces = random.random, rules.faces
    return Roll(tuple([int(fraction() * faces) + 1 for _ in range(dice_left(rules, state))]))


def chance_at(seed: int, moves: int) -> Random:
    """For one move of a game at the table. After an undo or a resume, the same move meets the same luck."""
    return Random(f"{seed}/{moves}")
