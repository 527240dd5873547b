"""Connects a Tutto that runs its own loop, and asks with input(), to the conformance suite:

    tutto conform -- python adapter.py
    python adapter.py --log 300 | tutto audit -

The second has a bot play 300 games, with your own dice and shuffle. Make the parts marked CONNECT call your code.
"""

import re
import sys

# Keep this above your game: it takes over standard input and output.
from prompting import (  # noqa: F401
    LoadedDice,
    StackedPile,
    at_start,
    deal,
    die,
    faces,
    main,
    next_name,
    positions,
    printed,
    printed_seats,
    seats,
)
from protocol import indices, not_connected  # noqa: F401

# Import your game here, below that.

NAME = "my-tutto"
LEVELS = ["turn", "game", "cheats"]
PLAYERS = None  # if your code seats only some tables: {"min": 2, "max": 4}
REFUSAL = None  # if a prompt for a keep also follows a good keep: a pattern for what your game prints at a bad one


def run(scores):
    """CONNECT: play a new game to its end, with these scores, seat 0 to move, a full pile, and these stand-ins.

    global game
    game = tutto.Game(len(scores))
    game.scores = scores  # if it first asks who plays: at_start(lambda: ...)
    game.rng = LoadedDice(game.rng)  # or, for the module: tutto.random = LoadedDice(tutto.random)
    game.pile = StackedPile(game.pile)  # if it draws with pop, and refills in place
    game.play()

    With any other pile, have each draw give deal(the card that it took, the list of the cards that are left).
    """
    raise not_connected("run")


def table():
    r"""CONNECT: (the seat to move, the scores, the seats that won). Seats count from 0.

    return game.current, game.scores, printed_seats(r"P\d wins")

    next_name() calls the players P0, P1 and so on. printed_seats gives those in the last match in the game's output,
    or []; printed(r"has (\d+) points") gives the group of the last match, or None.
    Give a score for every seat, also for one that your game drops before a deciding round.
    """
    raise not_connected("table")


def reply(prompt, screen):
    """CONNECT: what to type. `screen` is all that was printed since the last answer, and `prompt` is its last line.

    if "How many" in prompt: return str(seats())
    if "Name" in prompt: return next_name()
    if "Press Enter" in prompt: return ""
    if "Keep which" in prompt: return {"keep": faces}  # or positions, or any function from the faces to a text
    if "Roll again" in prompt: return {"roll": "y", "bank": "n"}
    if "Another card" in prompt: return {"draw": "y", "bank": "n"}

    Give every move that the prompt has a key for, allowed just now or not: it is your game that must refuse a cheat.
    """
    raise not_connected("reply")


def card_id(card):
    """CONNECT, unless your cards are named like these ids, as "Bonus 200", Card.PLUS_MINUS and Card.DOUBLE are:

    bonus_200 to bonus_600, x2 or double, stop, straight, fireworks, plus_minus, cloverleaf
    """
    name = re.sub(r"\W+", "_", str(getattr(card, "name", card))).lower()
    return "x2" if name == "double" else name


if __name__ == "__main__":
    main(sys.modules[__name__])
