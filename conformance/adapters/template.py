"""An adapter to copy. It needs only Python, and already passes the levels `roll` and `keep`:

    tutto conform -- python template.py

Replace `score_roll` and `score_keep` by calls into your own code. Then write `play`, and add "turn" to LEVELS.
"""

import json
import sys
from collections import Counter

LEVELS = ["roll", "keep"]
SINGLES = {1: 100, 5: 50}


def score_roll(dice: list[int]) -> int:
    """The most that could be kept; 0 is a bust."""
    return sum(
        count // 3 * (1000 if face == 1 else 100 * face) + count % 3 * SINGLES.get(face, 0)
        for face, count in Counter(dice).items()
    )


def score_keep(dice: list[int]) -> int | None:
    """What exactly these dice are worth; None if one of them is dead."""
    all_score = all(face in SINGLES or count % 3 == 0 for face, count in Counter(dice).items())
    return score_roll(dice) if all_score else None


def answer(request: dict) -> dict:
    if request["op"] == "hello":
        return {"protocol": 1, "name": "template", "version": "1", "levels": LEVELS}
    if request["op"] == "score_roll":
        return {"points": score_roll(request["dice"])}
    if request["op"] == "score_keep":
        points = score_keep(request["dice"])
        return {"accepted": False} if points is None else {"accepted": True, "points": points}
    # For "play": start a game from request["scores"], try each of request["events"], and return
    # {"steps": [{"accepted": ..., "player": ..., "scores": [...], "winners": [...]}, ...]}, a step for each event.
    raise ValueError(f"unknown op {request['op']!r}")


if __name__ == "__main__":
    for line in sys.stdin:
        request = json.loads(line)
        try:
            reply = answer(request)
        except Exception as error:  # a bug is an error, never a refusal
            reply = {"error": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), flush=True)  # print anything else to sys.stderr
