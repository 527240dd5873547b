"""The reference engine: every ruleset of format 1, in pure functions over frozen values.

It knows no card by name and no number of the game. To port it, read `game`, `turn`, `legality`, `keeps`, `scoring`,
`sheet`, `penalties` and `ending`, in that order; `rules`, `state`, `events`, `effects` and `refusals` hold the values
that they pass around.

A port of Tutto alone leaves out `conditions`, and every line about a key that `tutto export` does not print: `retries`,
`optional`, `collect.alike`, `reward.secure`, `opening_once`, `bust_penalty` and `must_roll_on`.
"""

from .events import Bank, Draw, Event, Keep, Roll
from .game import apply, dice_left, legal_moves, new_game, step
from .keeps import offer, score_keep, score_roll
from .refusals import Refusal
from .rules import Card, Dice, Rules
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
    "legal_moves",
    "new_game",
    "offer",
    "score_keep",
    "score_roll",
    "step",
]
