"""python -m tests.gallery.adapter [FAULT] [READING...] [levels=roll,keep]"""

import json
import sys

from .faults import FAULTS
from .game import READINGS, Game

REFEREE_PHASES = {"draw": ("start", "complete", "kept"), "roll": ("drawn", "kept"), "keep": ("rolled",)}


def step(game, event, trusting):
    """A trusting game deals for itself, so a move out of order is beyond it."""
    if trusting and (game.phase not in REFEREE_PHASES.get(event["type"], ("drawn", "kept", "complete"))):
        raise RuntimeError("this cannot happen")
    accepted = getattr(game, event["type"])(*(event[key] for key in ("card", "dice") if key in event))
    shown = {"player": game.player, "scores": list(game.scores), "winners": game.winners}
    return {"accepted": accepted, **shown, "turn_points": game.carry + game.points}


def answer(kind, levels, request):
    if request["op"] == "hello":
        return {"protocol": 1, "name": kind.__name__, "levels": levels}
    game = kind(request.get("scores", [0, 0]))
    if request["op"] == "score_roll":
        return {"points": game.roll_points(request["dice"])}
    if request["op"] == "score_keep":
        points = game.keep_points(request["dice"])
        return {"accepted": points is not None, "points": points}
    try:
        return {"steps": [step(game, event, "referee" not in levels) for event in request["events"]]}
    except RuntimeError as error:
        return {"error": str(error)}


def adapter(words):
    """A function from a request's line to its answer's."""
    faulty = next((FAULTS[word] for word in words if word in FAULTS), Game)
    kind = type(faulty.__name__, (faulty,), {"readings": {word for word in words if word in READINGS}})
    levels = next((word[7:] for word in words if word.startswith("levels=")), "roll,keep,turn,game,referee").split(",")

    def answer_line(line):
        request = json.loads(line)
        return json.dumps({"id": request["id"], **answer(kind, levels, request)}).encode()

    return answer_line


if __name__ == "__main__":
    for reply in map(adapter(sys.argv[1:]), sys.stdin):
        print(reply.decode(), flush=True)
