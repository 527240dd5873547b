"""python -m tests.gallery.adapter [FAULT...] [READING...] [WIRING] [levels=roll,keep] [players=2,4]"""

import json
import sys

from .faults import FAULTS
from .game import READINGS, Game
from .keeper import enter_all
from .wiring import WIRING

REFEREE_PHASES = {"draw": ("start", "complete", "kept"), "roll": ("drawn", "kept"), "keep": ("rolled",)}


def step(game, event, trusting):
    """A trusting game deals for itself, so a move out of order is beyond it, and its queue of dice can run dry."""
    if trusting and (game.phase not in REFEREE_PHASES.get(event["type"], ("drawn", "kept", "complete"))):
        raise RuntimeError("this cannot happen")
    if trusting and event["type"] == "roll" and len(event["dice"]) < 6 - len(game.held):
        raise RuntimeError("the queue of dice is empty")
    accepted = getattr(game, event["type"])(*(event[key] for key in ("card", "dice") if key in event))
    shown = {"player": game.player, "scores": list(game.scores), "winners": game.winners}
    return {"accepted": accepted, **shown, "turn_points": game.carry + game.points}


def adapter(words):
    """A function from a request's line to its answer's. Faults that replace one and the same method do not combine."""
    faults = tuple(FAULTS[word] for word in words if word in FAULTS) or (Game,)
    kind = type(faults[0].__name__, faults, {"readings": {word for word in words if word in READINGS}})
    options = {key: value.split(",") for key, _, value in (word.partition("=") for word in words)}
    levels, memory = options.get("levels", ["roll", "keep", "turn", "game", "referee"]), {}
    wiring = next((WIRING[word] for word in words if word in WIRING), lambda request, play, memory: play(request))

    def play(request, pile=None):
        game = kind(request["scores"])
        if request["op"] == "play_turns":
            return list(enter_all(game, request["turns"]))
        game.pile = game.pile if pile is None else pile
        return [step(game, event, "referee" not in levels) for event in request["events"]]

    def answer(request):
        if request["op"] == "hello":
            limit = dict(zip(("min", "max"), map(int, options.get("players", ())), strict=False))
            return {"protocol": 1, "name": kind.__name__, "levels": levels} | ({"players": limit} if limit else {})
        if request["op"] == "score_roll":
            return {"points": kind([0, 0]).roll_points(request["dice"])}
        if request["op"] == "score_keep":
            points = kind([0, 0]).keep_points(request["dice"])
            return {"accepted": points is not None, "points": points}
        try:
            return {"steps": wiring(request, play, memory)}
        except RuntimeError as error:
            return {"error": str(error)}

    def answer_line(line):
        request = json.loads(line)
        return json.dumps({"id": request["id"], **answer(request)}).encode()

    return answer_line


if __name__ == "__main__":
    for reply in map(adapter(sys.argv[1:]), sys.stdin):
        print(reply.decode(), flush=True)
