"""Connects your Tutto to the conformance suite. As written, it passes the levels `roll` and `keep`:

    tutto conform -- python adapter.py

Make the parts marked CONNECT call your code, and add each level that you connect to LEVELS.
"""

import random
from collections import Counter

# Keep this above your game: it sends what that prints to standard error.
from protocol import AdapterError, hello, indices, not_connected, serve  # noqa: F401

# Import your game here, below that.

NAME = "my-tutto"
LEVELS = ["roll", "keep"]  # a game adds "turn", "game" and "cheats"; a score keeper adds "sheet"
PLAYERS = None  # if your code seats only some tables: {"min": 2, "max": 4}

# CONNECT: on the right, what your code calls each card.
CARDS = {
    "bonus_200": "bonus_200",
    "bonus_300": "bonus_300",
    "bonus_400": "bonus_400",
    "bonus_500": "bonus_500",
    "bonus_600": "bonus_600",
    "x2": "x2",
    "stop": "stop",
    "straight": "straight",
    "fireworks": "fireworks",
    "plus_minus": "plus_minus",
    "cloverleaf": "cloverleaf",
}

# CONNECT for "roll" and "keep": replace these two by calls into your scoring.


def score_roll(dice):
    """The most that could be kept; 0 is a bust."""
    return sum(
        count // 3 * (1000 if face == 1 else 100 * face) + count % 3 * {1: 100, 5: 50}.get(face, 0)
        for face, count in Counter(dice).items()
    )


def score_keep(dice):
    """What exactly these dice are worth; None if one of them is dead."""
    all_score = all(face in (1, 5) or count % 3 == 0 for face, count in Counter(dice).items())
    return score_roll(dice) if all_score else None


# CONNECT for "turn", "game", "cheats" and "sheet".


def new_game(scores):
    """Your game or score keeper, with these scores, seat 0 to move and a full pile."""
    raise not_connected("new_game")


def table(game):
    """(The seat to move or None once it is over, the scores, the seats that won). Seats count from 0."""
    raise not_connected("table")


def is_refusal(error):
    """Add the exceptions by which your code says "not allowed". Any other is a bug, and is answered as an error."""
    return isinstance(error, Refused)


# CONNECT for "turn", "game" and "cheats". Each returns whether the move was allowed; a refused one changes nothing.
# Pass every move on, however wrong: it is your game that must refuse it. One that is told its dice adds "referee".


def draw(game, card):
    """Refill your pile if it is empty, move this card to the top, and draw it."""
    raise not_connected("draw")


def roll(game, dice):
    """If your game rolls for itself, give it DICE in place of `random`: your_module.random = DICE."""
    DICE.load(dice)  # delete this line if your game is told its dice
    raise not_connected("roll")


def keep(game, dice):
    """These are faces. If your game takes positions, pass it indices(its_last_roll, dice)."""
    raise not_connected("keep")


def bank(game):
    raise not_connected("bank")


# CONNECT for "sheet".


def enter_turn(game, turn):
    """Enter a whole turn for the seat to move, and return whether it was allowed. A turn is like

    {"cards": [{"card": "x2", "carry": 0, "dice_points": 500, "complete": True}], "end": "bank", "points": 1000}

    and its end is "bank", "bust", "skip" or "win".
    """
    raise not_connected("enter_turn")


# Helpers. Nothing from here on needs changing.


class Refused(Exception):
    """The move is not allowed."""


def next_card():
    """For a game that draws by itself: the card of the next draw after this event, or None."""
    return next((your_card(event["card"]) for event in UPCOMING if event.get("type") == "draw"), None)


class LoadedDice(random.Random):
    """From load() to the end of that event, randint, randrange, choice and choices give the loaded faces in order.

    At other times it is an ordinary Random, so it can shuffle too.
    """

    queue = None

    def reset(self):
        self.queue = None
        self.seed(1)  # so that an answer can be repeated

    def load(self, faces):
        self.queue = list(faces)

    def unload(self, accepted):
        unused, self.queue = self.queue, None
        if accepted and unused:
            raise AdapterError(f"the game did not take {len(unused)} of the dice in DICE")

    def choice(self, faces):
        if self.queue is None:
            return super().choice(faces)
        if not self.queue:
            raise AdapterError("the queue of dice is empty")
        if self.queue[0] > len(faces):
            raise AdapterError(f"the game's die has only {len(faces)} faces")
        return faces[self.queue.pop(0) - 1]

    def choices(self, faces, *weights, k=1, **named):
        if self.queue is None:
            return super().choices(faces, *weights, k=k, **named)
        return [self.choice(faces) for _ in range(k)]

    def randrange(self, *bounds):  # randint calls this
        return super().randrange(*bounds) if self.queue is None else self.choice(range(*bounds))


DICE = LoadedDice()
UPCOMING = []  # the events after this one; in new_game, all of them

# The protocol.


def your_card(card_id):
    if card_id not in CARDS:
        raise AdapterError(f"the card {card_id} is unknown: add it to CARDS")
    return CARDS[card_id]


def apply_event(game, event):
    if event["type"] == "draw":
        return draw(game, your_card(event["card"]))
    if event["type"] == "bank":
        return bank(game)
    return {"roll": roll, "keep": apply_keep}[event["type"]](game, event["dice"])


def apply_keep(game, dice):
    try:
        return keep(game, dice)
    except IndexError as error:
        if is_refusal(error):
            raise
        raise AdapterError(
            f"{error!r} is no refusal. A face that was not rolled gets a position that no die has:"
            " have your game refuse that, or add the error to is_refusal"
        ) from error


def apply_turn(game, turn):
    return enter_turn(game, {**turn, "cards": [{**each, "card": your_card(each["card"])} for each in turn["cards"]]})


def play(start, moves, apply):
    DICE.reset()
    UPCOMING[:] = moves
    game, steps = new_game(start), []
    for move in moves:
        UPCOMING.pop(0)
        try:
            accepted = apply(game, move)
        except Exception as error:
            if isinstance(error, AdapterError) or not is_refusal(error):
                raise
            accepted = False
        DICE.unload(accepted)
        player, scores, winners = table(game)
        # Copies, or every step would show the last scores.
        steps.append({"accepted": accepted, "player": player, "scores": list(scores), "winners": sorted(winners)})
    return {"steps": steps}


def answer(request):
    if request["op"] == "hello":
        return hello(NAME, LEVELS, PLAYERS)
    if request["op"] == "score_roll":
        return {"points": score_roll(request["dice"])}
    if request["op"] == "score_keep":
        points = score_keep(request["dice"])
        return {"accepted": False} if points is None else {"accepted": True, "points": points}
    if request["op"] == "play":
        return play(request["scores"], request["events"], apply_event)
    if request["op"] == "play_turns":
        return play(request["scores"], request["turns"], apply_turn)
    raise AdapterError(f"unknown op {request['op']}")


if __name__ == "__main__":
    serve(answer)
