"""The reference engine: every ruleset of format 1, in pure functions over frozen values.

It knows no card by name and no number of the game. To port it, read `game`, `turn`, `legality`, `scoring`, `sheet`,
`penalties` and `ending`, in that order; `rules`, `state`, `events`, `effects` and `refusals` hold the values that they
pass around.
"""

from .events import Bank, Draw, Event, Keep, Roll
from .game import apply, dice_left, legal_moves, new_game, step
from .refusals import Refusal
from .rules import Card, Dice, Rules
from .scoring import legal_keeps, score_keep, score_roll
from .state import State

__all__ = [
    "Bank",
    "Card",
    "Dice",
    "Draw",
    "Event",
    "Keep",
    "Refusal",
    "Roll",
    "Rules",
    "State",
    "apply",
    "dice_left",
    "legal_keeps",
    "legal_moves",
    "new_game",
    "score_keep",
    "score_roll",
    "step",
]
