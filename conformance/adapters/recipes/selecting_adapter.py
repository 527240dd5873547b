"""The glue for a game with no keep action: `tutto conform -- python selecting_adapter.py`."""

from contextlib import suppress
from copy import deepcopy

from base import Illegal
from selecting_game import SelectingGame
from wiring import RanDry, attempt, rigged, serve, step


def committed(game):
    """A copy, stopped just after the commit. None if no action will take the selection."""
    for action in ("roll", "draw", "bank"):
        trial = deepcopy(game)
        with suppress(Illegal):
            with suppress(RanDry):  # nothing is loaded, so it stops at its first die or card
                getattr(trial, action)()
            return trial
    return None


def keep(game, faces):
    for face in faces:
        game.toggle(next(i for i, die in enumerate(game.dice) if die == face and i not in game.selected))
    if committed(game):
        return True
    for index in list(game.selected):
        game.toggle(index)
    return False


def play(scores, events):
    game = rigged(SelectingGame, scores)
    for event in events:
        accepted = keep(game, event["dice"]) if event["type"] == "keep" else attempt(game, event)
        yield step(committed(game) if game.selected else game, accepted)


if __name__ == "__main__":
    serve("selecting", play)
