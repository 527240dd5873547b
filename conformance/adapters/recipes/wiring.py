"""What the two adapters share: stand-ins for the dice and the pile, the step, and the protocol's loop."""

import json
import sys
from collections.abc import Callable

from base import Game, Illegal


class RanDry(Exception):
    """The game wants a die or a card that no event has brought."""


class Loaded:
    """Stands in for the game's `random.Random`."""

    def __init__(self):
        self.kind, self.queue = "", []

    def load(self, event: dict) -> None:
        self.kind = event["type"]
        self.queue = list(event["dice"]) if self.kind == "roll" else [event["card"]] if self.kind == "draw" else []

    def take(self, kind: str):
        if self.kind != kind or not self.queue:
            raise RanDry(f"the game wants to {kind}")
        return self.queue.pop(0)

    def randint(self, low: int, high: int) -> int:
        return self.take("roll")

    def shuffle(self, cards: list[str]) -> None:
        """The order does not matter to a `Stacked` pile."""

    def settle(self, accepted: bool) -> None:
        """After each event. A game that rolled too few dice must not pass for right."""
        unused, self.queue = self.queue, []
        if accepted and unused:
            raise RuntimeError(f"the game left {unused} unused")


class Stacked(list):
    """Stands in for the pile. The game fills and refills it; the event only says which of its cards is on top."""

    def __init__(self, cards: list[str], chance: Loaded):
        super().__init__(cards)
        self.chance = chance

    def pop(self) -> str:
        card = self.chance.take("draw")
        if card not in self:
            raise RuntimeError(f"the game's pile has no {card}")
        self.remove(card)
        return card


def rigged(kind: type[Game], scores: list[int]):
    game = kind(len(scores))
    game.scores = list(scores)
    game.chance = Loaded()
    game.pile = Stacked(game.pile, game.chance)
    return game


def attempt(game: Game, event: dict, *arguments: object) -> bool:
    """Calls the game's action of the event's name, with the event's card or dice loaded. False if it is refused."""
    game.chance.load(event)
    try:
        getattr(game, event["type"])(*arguments)
        accepted = True
    except Illegal:
        accepted = False
    game.chance.settle(accepted)
    return accepted


def indices(rolled: list[int], faces: list[int]) -> list[int]:
    """As in the templates: too few of a face repeat a position, and a face that is not there gets one past the last."""
    found: list[int] = []
    for face in faces:
        places = [place for place, die in enumerate(rolled) if die == face] or [len(rolled)]
        found.append(next((place for place in places if place not in found), places[0]))
    return found


def step(game: Game, accepted: bool) -> dict:
    player = None if game.winners else game.player
    return {"accepted": accepted, "player": player, "scores": list(game.scores), "winners": list(game.winners)}


def serve(name: str, play: Callable) -> None:
    """`play(scores, events)` gives a step for each event."""
    for line in sys.stdin:
        request = json.loads(line)
        try:
            if request["op"] == "hello":
                reply = {"protocol": 1, "name": name, "levels": ["turn", "game", "cheats"]}
            elif request["op"] == "play":
                reply = {"steps": list(play(request["scores"], request["events"]))}
            else:
                raise ValueError(f"unknown op {request['op']!r}")
        except Exception as error:  # a bug is an error, never a refusal
            reply = {"error": repr(error)}
        print(json.dumps({"id": request["id"], **reply}), flush=True)
