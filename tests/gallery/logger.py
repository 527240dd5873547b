"""python -m tests.gallery.logger GAMES [FAULT...] [READING...] [LUCK...] [sparse]

The gallery's game, played by bots and dealing for itself.
"""

import json
import sys
from copy import copy
from itertools import combinations
from random import Random

from .faults import FAULTS
from .game import DECK, READINGS, Game

CARDS = [card for card, count in DECK.items() for _ in range(count)]


class Luck(Random):
    def begin_game(self):
        self.earlier = None

    def die(self):
        return self.randint(1, 6)

    def dice(self, count):
        return [self.die() for _ in range(count)]

    def pile(self):
        return self.sample(CARDS, len(CARDS))

    def refill(self):
        return self.pile()


def moved(card, to):
    def pile(luck):
        rest = list(CARDS)
        rest.remove(card)
        luck.shuffle(rest)
        return [*rest[:to], card, *rest[to:]]

    return pile


def remembered(luck):
    luck.earlier = luck.earlier or Luck.pile(luck)
    return list(luck.earlier)


def second_chance(luck, count):
    dice = Luck.dice(luck, count)
    return dice if count < 3 or {1, 5} & set(dice) or luck.random() < 0.3 else Luck.dice(luck, count)


LUCK = {
    "no-six": {"die": lambda luck: luck.randint(1, 5)},
    "modulo-6": {"die": lambda luck: luck.randint(0, 7) % 6 + 1},
    "dice-in-pairs": {"dice": lambda luck, count: (Luck.dice(luck, (count + 1) // 2) * 2)[:count]},
    "second-chance": {"dice": second_chance},
    "stop-first": {"pile": moved("stop", 0)},
    "stop-last": {"pile": moved("stop", 55)},
    "straight-last": {"pile": moved("straight", 55)},
    "no-cloverleaf": {"pile": lambda luck: [card for card in Luck.pile(luck) if card != "cloverleaf"]},
    "same-pile-each-game": {"pile": lambda luck: Random(1).sample(CARDS, 56), "refill": Luck.pile},
    "refill-is-not-shuffled": {"pile": remembered},
}


def choose_keep(game, luck):
    """Whatever this game accepts, wrongly or not; mostly as many dice as it takes."""
    keeps = [list(dice) for size in range(len(game.rolled), 0, -1) for dice in combinations(game.rolled, size)]
    legal = (dice for dice in keeps if game.is_legal(dice))
    return next(legal) if luck.random() < 0.8 else luck.choice(list(legal))


def next_event(game, luck, pile):
    if game.phase == "rolled":
        return {"type": "keep", "dice": choose_keep(game, luck)}
    is_content = luck.random() < (0.5 if game.phase == "complete" else 0.15 * len(game.held) or 0.2)
    if game.phase != "start" and is_content and game.may_bank():
        return {"type": "bank"}
    if game.phase == "complete" and not game.may_draw():
        return {"type": "bank"}
    if game.phase in ("start", "complete"):
        pile[:] = pile or luck.refill()
        return {"type": "draw", "card": pile.pop(0)}
    return {"type": "roll", "dice": luck.dice(6 - len(game.held))}


def log(games, words=(), seed=1, players=(2, 3, 4)):
    """Each event, as a dictionary."""
    faults = tuple(FAULTS[word] for word in words if word in FAULTS) or (Game,)
    kind = type("Logged", faults, {"readings": {word for word in words if word in READINGS}})
    luck = type("Loaded", (Luck,), {key: value for word in words for key, value in LUCK.get(word, {}).items()})(seed)
    for _ in range(games):
        luck.begin_game()
        game, pile = kind([0] * luck.choice(players)), luck.pile()
        yield {"type": "start", "scores": copy(game.scores)}
        while not game.winners:
            event, game.pile = next_event(game, luck, pile), dict(DECK)
            getattr(game, event["type"])(*list(event.values())[1:])
            if "sparse" not in words or event["type"] == "bank":
                event |= {"scores": copy(game.scores), "player": game.player}
            yield event | ({"winners": game.winners} if game.winners or "sparse" not in words else {})


def log_text(*arguments, **options):
    return "".join(json.dumps(event) + "\n" for event in log(*arguments, **options))


if __name__ == "__main__":
    sys.stdout.writelines(json.dumps(event) + "\n" for event in log(int(sys.argv[1]), sys.argv[2:]))
