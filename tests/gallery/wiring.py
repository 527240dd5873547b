"""Mistakes of an adapter's glue around a right game. Each takes a `play` request, and a way to answer one rightly."""

import random

from .game import DECK

LUCK = random.Random(1)  # outlives a restart in memory, as luck does


def each_step(change):
    return lambda request, play, memory: [step | change(step) for step in play(request)]


def spells_x2_otherwise(request, play, memory):
    """A draw of a card that the game does not know is refused, like a roll of no dice."""
    refused = {"type": "roll", "dice": []}
    return play(request | {"events": [refused if each.get("card") == "x2" else each for each in request["events"]]})


def one_list_for_all_steps(request, play, memory):
    steps = play(request)
    return [step | {"scores": steps[-1]["scores"]} for step in steps]


def keeps_its_pile(request, play, memory):
    return play(request, pile=memory.setdefault("pile", dict(DECK)))


def four_players_at_most(request, play, memory):
    if len(request["scores"]) > 4:
        raise RuntimeError("too many players")
    return play(request)


def wrong_at_random(request, play, memory):
    steps = play(request)
    return steps if LUCK.random() > 0.1 else [*steps[:-1], steps[-1] | {"accepted": not steps[-1]["accepted"]}]


def one_step_late(*keys):
    def wiring(request, play, memory):
        steps = play(request)
        before = [{"player": 0, "scores": request["scores"], "winners": []}, *steps]
        return [step | {key: old[key] for key in keys} for step, old in zip(steps, before, strict=False)]

    return wiring


def with_points_at_risk(step):
    return {
        "scores": [score + step["turn_points"] * (seat == step["player"]) for seat, score in enumerate(step["scores"])]
    }


def passing_on(kind, change):
    def wiring(request, play, memory):
        events, rolled = [], []
        for event in request["events"]:
            events.append(event | change(event, rolled) if event["type"] == kind else event)
            rolled = event["dice"] if event["type"] == "roll" else rolled
        return play(request | {"events": events})

    return wiring


SWAPPED = {"straight": "fireworks", "fireworks": "straight"}
WIRING = {
    "keeps-by-place": passing_on(
        "keep", lambda e, rolled: {"dice": [rolled[at] for at in range(len(rolled)) if at in e["dice"]]}
    ),
    "drops-zero-scores": lambda request, play, memory: play(
        request | {"scores": sorted(request["scores"], key=lambda score: not score)}
    ),
    "keeps-a-set": passing_on("keep", lambda e, rolled: {"dice": sorted(set(e["dice"]))}),
    "keeps-the-rest": passing_on(
        "keep", lambda e, rolled: {"dice": [face for face in rolled if face not in e["dice"]]}
    ),
    "swaps-two-cards": passing_on("draw", lambda e, rolled: {"card": SWAPPED.get(e["card"], e["card"])}),
    "shows-the-table-before": one_step_late("player", "scores", "winners"),
    "names-the-last-mover": one_step_late("player"),
    "adds-points-at-risk": each_step(with_points_at_risk),
    "accepts-everything": each_step(lambda step: {"accepted": True}),
    "scores-by-rank": each_step(lambda step: {"scores": sorted(step["scores"], reverse=True)}),
    "spells-x2-otherwise": spells_x2_otherwise,
    "one-list-for-all-steps": one_list_for_all_steps,
    "keeps-its-pile": keeps_its_pile,
    "seats-from-1": each_step(
        lambda step: {
            "player": None if step["player"] is None else step["player"] + 1,
            "winners": [seat + 1 for seat in step["winners"]],
        }
    ),
    "ignores-starting-scores": lambda request, play, memory: play(request | {"scores": [0] * len(request["scores"])}),
    "four-players-at-most": four_players_at_most,
    "wrong-at-random": wrong_at_random,
}
