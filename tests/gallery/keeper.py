"""A score keeper made of the gallery's game, so that it has the same faults and readings."""

from copy import deepcopy

from .game import DECK


def enter(game, turn):
    for place, played in enumerate(turn["cards"]):
        game.pile = dict(DECK)
        if (place and game.phase != "complete") or not game.draw(played["card"]):
            return False
        if played["card"] == "stop":
            return True
        game.phase, game.points = "kept", game.points + played["dice_points"]
        for _ in range(played["complete"] * (2 if played["card"] == "cloverleaf" else 1)):
            game.phase == "kept" and game.tutto()
    if turn["end"] == "bust":
        game.phase = "rolled"
        game.bust()
    return game.phase in ("start", "over") or game.bank()


def enter_all(game, turns):
    for turn in turns:
        before = deepcopy(game.__dict__)
        if not (accepted := enter(game, turn)):
            game.__dict__ = before
        yield {"accepted": accepted, "player": game.player, "scores": list(game.scores), "winners": game.winners}
