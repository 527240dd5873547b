"""The adapter's line to the suite, and its helpers. Nothing here needs changing."""

import json
import os
import sys
import traceback

# Standard output is for answers alone, so whatever your game prints goes to standard error.
ANSWERS = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
sys.stdout = sys.stderr
REQUESTS = sys.stdin.buffer


class AdapterError(Exception):
    """Never a refusal, even if your game refuses with a plain Exception."""


def not_connected(name):
    return AdapterError(f"{name}() is not connected: make it call your code, in adapter.py")


def indices(rolled, faces):
    """Where the faces lie: ([5, 1, 5], [5, 5]) gives [0, 2].

    An impossible keep is passed on, for your game to refuse. A face that is there too few times repeats a position, and
    one that is not there gets the position after the last die.
    """
    found = []
    for face in faces:
        places = [place for place, die in enumerate(rolled) if die == face] or [len(rolled)]
        found.append(next((place for place in places if place not in found), places[0]))
    return sorted(found)


def hello(name, levels, players):
    return {"protocol": 1, "name": name, "levels": levels, **({"players": players} if players else {})}


def send(message):
    print(json.dumps(message), file=ANSWERS, flush=True)


def serve(answer):
    for line in REQUESTS:
        request_id = None
        try:
            request = json.loads(line)
            request_id = request["id"]
            send({"id": request_id, **answer(request)})
        except Exception as error:
            traceback.print_exc()
            send({"id": request_id, "error": f"{type(error).__name__}: {error}"})
