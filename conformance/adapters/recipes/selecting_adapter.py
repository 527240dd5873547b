"""The glue for a game with no keep action: `tutto conform -- python selecting_adapter.py`."""

from contextlib import suppress
from copy import deepcopy

from base import Illegal
from selecting_game import SelectingGame
from wiring import RanDry, attempt, indices, rigged, serve, step


def committed(game):
    """A copy, stopped just after the commit. None if no action will take the selection."""
    for action in ("roll", "draw", "bank"):
        trial = deepcopy(game)
        with suppress(Illegal):
            with suppress(RanDry):  # nothing is loaded, so it stops at its first die or card
                getattr(trial, action)()
            return trial
    return None


def with_selection(game, faces):
    """A copy with these dice selected. None if the game will not select them, or commit them."""
    trial = deepcopy(committed(game) if game.selected else game)
    with suppress(Illegal):
        for index in indices(trial.dice, faces):
            trial.toggle(index)
        is_selected = trial.phase == "rolled" and len(trial.selected) == len(faces)  # a second toggle lets a die go
        if is_selected and (after := committed(trial)):
            return after if after.winners else trial  # after a win, no action is to come that would commit it
    return None


def play(scores, events):
    game = rigged(SelectingGame, scores)
    for event in events:
        if event["type"] == "keep":
            selected = with_selection(game, event["dice"])
            game, accepted = selected or game, selected is not None
        else:
            accepted = attempt(game, event)
        yield step(committed(game) if game.selected else game, accepted)


if __name__ == "__main__":
    serve("selecting", play)
