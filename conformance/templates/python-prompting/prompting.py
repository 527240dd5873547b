"""Drives a game that runs its own loop. Nothing here needs changing.

The game asks for a line, a die or a card, and a stand-in answers from the next event that fits. Events that do not fit
are refused, since no player could make them. When the game asks again it is done with the event before, so that is when
the table is read.
"""

import argparse
import io
import random
import re
import sys
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress

from protocol import AdapterError, hello, indices, send, serve

DICE = 6
FACES = 6
MOST_LINES_FOR_A_MOVE = 1000
MOST_EVENTS_OF_A_BOT = 10_000
MOST_ATTEMPTS_TO_STOP = 20

adapter = None  # the module with the CONNECT parts
sitting = None  # the game that is running

# Stand-ins. With --log they only watch, and your game gets its own dice and cards.


def die(own):
    """Give it the face that your game has just rolled, and use the face that it returns."""
    with sitting.serving():
        return sitting.roll_die(own)


def deal(own, pile):
    """Give it the card that your game has just taken and the rest of the pile, and use the card that it returns.

    draw = game.deck.draw
    game.deck.draw = lambda: deal(draw(), game.deck.cards)
    """
    with sitting.serving():
        return sitting.deal_card(own, pile)


class LoadedDice:
    """Stands in for a Random, or for the module: randint, randrange, choice and choices are taken to roll dice."""

    def __init__(self, own):
        self.own = own.own if isinstance(own, LoadedDice) else own

    def __getattr__(self, name):
        return getattr(self.own, name)

    def randint(self, low, high):
        return self._load(range(low, high + 1), self.own.randint(low, high))

    def randrange(self, *bounds):
        return self._load(range(*bounds), self.own.randrange(*bounds))

    def choice(self, sides):
        return self._load(sides, self.own.choice(sides))

    def choices(self, sides, *weights, **named):
        return [self._load(sides, own) for own in self.own.choices(sides, *weights, **named)]

    def _load(self, sides, own):
        with sitting.serving():
            if len(sides) != FACES:
                raise AdapterError(f"the game's die has {len(sides)} faces. If that is no die, use die() for the dice")
        return sides[die(sides.index(own) + 1) - 1]


class StackedPile(list):
    """Stands in for a list of cards that is drawn from with pop, and refilled in place."""

    def pop(self, place=-1):
        return deal(super().pop(place), self)


# Helpers.


def at_start(action):
    """Calls `action` once the game has asked who plays, before its first move."""
    sitting.preparations.append(action)


def seats():
    return len(sitting.scores)


def next_name():
    """P0, then P1, and so on."""
    sitting.names += 1
    return f"P{sitting.names - 1}"


def printed(pattern):
    r"""The last match in this game's output, as a number if it is one, or None: printed(r"P(\d) wins")."""
    found = re.findall(pattern, sitting.output.getvalue())
    if not found:
        return None
    return int(found[-1]) if re.fullmatch(r"-?\d+", found[-1]) else found[-1]


def printed_seats(pattern):
    r"""The seats that the last match in this game's output names, or []: printed_seats(r"P\d wins")."""
    found = [match[0] for match in re.finditer(pattern, sitting.output.getvalue())]
    return [int(seat) for seat in re.findall(r"P(\d+)", found[-1])] if found else []


def faces(dice, between=" "):
    """A keep as in "1 5 5". An empty keep is an empty line: if that means "keep all", type `faces(dice) or "-"`."""
    return between.join(map(str, dice))


def positions(dice, between=" ", first=1):
    """A keep as positions in the last roll, as the dice fell. If your game moves them, use indices(its_dice, dice)."""
    return between.join(str(first + place) for place in indices(sitting.turn.rolled, dice))


# The loop.


class Stop(BaseException):
    """Unwinds the game, through any `except Exception`."""


class Turn:
    """What an onlooker knows of the turn. It serves the bot, and tells what a game kept without asking."""

    def __init__(self):
        self.card, self.rolled, self.held = None, [], []
        self.last = None  # the type of the turn's last event

    def note(self, event, has_ended):
        self.last = None if has_ended else event["type"]
        if event["type"] == "draw":
            self.card, self.held = event["card"], []
        if event["type"] == "roll":
            self.rolled = event["dice"]
        if event["type"] == "keep":
            held = self.held + event["dice"]
            self.held = held if len(held) < DICE else []

    def dice_that_count(self, rolled):
        if self.card == "straight":
            return sorted(set(rolled) - set(self.held))
        counts = {face: count if face in (1, 5) else count // 3 * 3 for face, count in Counter(rolled).items()}
        return sorted(Counter(counts).elements())


class Move:
    """An event that the game is busy with."""

    def __init__(self, event, before):
        self.event, self.type, self.before = event, event["type"], before
        self.taken = []  # the dice or the card that the game has taken for it
        self.prompts = []  # where it was typed
        self.shares_its_key = False

    def as_played(self):
        if self.type == "roll":
            return {**self.event, "dice": self.taken}
        return {**self.event, "card": self.taken[0]} if self.type == "draw" else self.event


def text_for(event, keys):
    """None if the prompt has no way to say it."""
    key = keys.get(event["type"])
    return key(event["dice"]) if callable(key) else key


class Sitting:
    """One run of the game. A subclass has `events`, a way to `record` them, and what to do when they `run_out`."""

    def __init__(self, scores):
        self.scores, self.preparations, self.names = scores, [], 0
        self.turn, self.move = Turn(), None
        self.output, self.screen, self.last_screen = io.StringIO(), "", ""
        self.since_move = self.since_die = 0  # where the output stood as the move was typed, and at the last die
        self.lines, self.lines_read, self.last_typed = [], 0, None
        self.failure, self.attempts_to_stop = None, 0
        self.is_done = threading.Event()

    def play(self):
        global sitting
        sitting = self
        threading.Thread(target=self.run_game, daemon=True).start()
        self.is_done.wait()
        sitting = None
        if self.failure:
            raise self.failure

    def run_game(self):
        try:
            with suppress(Stop):
                with suppress(SystemExit):
                    adapter.run(list(self.scores))
                with self.serving():
                    self.finish()
        except Exception as error:
            self.note_crash(error)
        finally:
            self.is_done.set()

    def note_crash(self, error):
        if self.attempts_to_stop:
            return  # it came of stopping the game
        self.failure = error
        if self.last_typed:
            self.failure = AdapterError(f"the game raised {error!r}; the last answer was {self.last_typed}")
            self.failure.__cause__ = error

    @contextmanager
    def serving(self):
        """Around each stand-in. What goes wrong in one is kept here, where no handler of the game can lose it."""
        if not self.attempts_to_stop:
            try:
                yield
                return
            except Stop:
                pass
            except Exception as error:
                self.failure = error
        self.attempts_to_stop += 1
        if self.attempts_to_stop > MOST_ATTEMPTS_TO_STOP:  # it catches everything, so its thread is left asleep
            self.is_done.set()
            threading.Event().wait()
        raise Stop

    # What the game asks for

    def show(self, text):
        self.output.write(text)
        self.screen += text

    def read_line(self):
        self.lines_read += 1
        screen = self.screen if self.screen.strip() else self.last_screen  # it may ask again without a word
        prompt = screen.strip().rpartition("\n")[2]
        if self.lines_read > MOST_LINES_FOR_A_MOVE:
            raise AdapterError(f"the game keeps asking; the last answer was {self.last_typed}")
        if not self.lines:
            self.lines = self.answer(prompt, screen).split("\n")
        line = self.lines.pop(0)
        self.screen, self.last_screen, self.last_typed = "", screen, f"{line!r} at {prompt!r}"
        return line + "\n"

    def answer(self, prompt, screen):
        keys = adapter.reply(prompt, screen)
        if keys is None:
            raise AdapterError(f"reply() has no answer to {prompt!r}")
        if not isinstance(keys, dict):
            return str(keys)
        if not self.is_asked_to_confirm(prompt, keys):
            self.advance(keys, lambda event: text_for(event, keys) is not None)
        if list(keys) == ["keep"] and not self.turn.rolled:
            raise AdapterError("the game asks for a keep, but no die was seen: connect LoadedDice or die()")
        text = text_for(self.move.event, keys)
        self.move.prompts.append(prompt)
        self.move.shares_its_key |= list(keys.values()).count(text) > 1
        self.since_move = self.output.tell()
        return text

    def is_asked_to_confirm(self, prompt, keys):
        """As when "Go on?" leads to "Roll or bank?": one move takes both answers."""
        move = self.move
        if not move or move.type == "keep" or move.taken:
            return False
        return move.type in keys and prompt not in move.prompts and self.table() == move.before

    def roll_die(self, own):
        is_full = self.is_due("roll") and len(self.move.taken) == self.dice_due()
        if is_full and self.since_die == self.output.tell() and self.turn.card != "fireworks":  # so it is no new roll
            raise AdapterError(f"the game rolls more than {self.dice_due()} dice")
        self.since_die = self.output.tell()
        if is_full or not self.is_due("roll"):
            self.advance(["roll"], lambda event: event["type"] == "roll")
        if self.turn.card is None and not self.move.prompts:
            raise AdapterError("the game rolls, but no card was seen: connect StackedPile or deal()")
        loaded = self.move.event.get("dice")
        self.move.taken.append(loaded[len(self.move.taken)] if loaded else own)
        return self.move.taken[-1]

    def deal_card(self, own, pile):
        if not self.is_due("draw") or self.move.taken:
            self.advance(["draw"], lambda event: event["type"] == "draw")
        wanted = self.move.event.get("card", adapter.card_id(own))
        self.move.taken.append(wanted)
        if adapter.card_id(own) == wanted:
            return own
        ids = [adapter.card_id(card) for card in pile]
        if wanted not in ids:
            known = ", ".join(sorted({*ids, adapter.card_id(own)}))
            raise AdapterError(f"the game's pile has no {wanted}. By card_id() it has {known}")
        place = ids.index(wanted)
        card, pile[place] = pile[place], own
        return card

    def is_due(self, kind):
        return self.move and self.move.type == kind

    def dice_due(self):
        return len(self.move.event.get("dice", ())) or DICE - len(self.turn.held)

    # From one event to the next

    def table(self):
        while self.preparations:
            self.preparations.pop(0)()
        player, scores, winners = adapter.table()
        winners = sorted(winners)
        return {"player": None if winners else player, "scores": list(scores), "winners": winners}

    def advance(self, wanted, fits):
        now = self.table()
        self.settle(wanted, now)
        self.move, self.lines_read = Move(self.next_event(fits, now), now), 0

    def finish(self):
        self.settle([], self.table())

    def next_event(self, fits, table):
        for event in self.events:
            if fits(event):
                return event
            self.record(event, False, table)
        return self.run_out()

    def settle(self, wanted, now):
        """Records the move that the game is done with. `wanted` has the types of event that it will take next."""
        move = self.move
        if not move:
            return
        if not self.was_accepted(wanted, now):
            self.refuse(move, now)
        elif move.type == "roll" and "keep" not in wanted and self.has_kept_unasked(now):
            self.accept_with_its_keep(now)
        else:
            self.accept(move.as_played(), now)

    def was_accepted(self, wanted, now):
        if self.move.type == "bank":
            return now != self.move.before
        if self.move.type == "keep" and adapter.REFUSAL:
            return not re.search(adapter.REFUSAL, self.output.getvalue()[self.since_move :])
        if self.move.type == "keep":
            return "keep" not in wanted
        unused = len(self.move.event.get("dice", ())) - len(self.move.taken)
        if self.move.taken and unused > 0:
            raise AdapterError(f"the game did not take {unused} of the dice")
        return bool(self.move.taken)

    def has_kept_unasked(self, now):
        """As under Fireworks. If the turn is over, and no Tutto ended it, the game took the roll for a bust."""
        counting = self.turn.dice_that_count(self.move.taken)
        return counting and (now["player"] == self.move.before["player"] or len(counting) == len(self.move.taken))

    def accept_with_its_keep(self, now):
        """The game is taken to have kept all that counts. If it did not, its next roll or its score will tell."""
        counting, before = self.turn.dice_that_count(self.move.taken), self.move.before
        self.accept(self.move.as_played(), before)
        keep = self.next_event(lambda each: each["type"] == "keep" and sorted(each["dice"]) == counting, before)
        self.accept(keep, now)

    def accept(self, event, table):
        self.turn.note(event, has_ended=table["player"] != self.move.before["player"])
        self.record(event, True, table)

    def refuse(self, move, table):
        self.record(move.event, False, table)


class Case(Sitting):
    """A game whose events come from the suite."""

    def __init__(self, scores, events):
        super().__init__(scores)
        self.events, self.steps = iter(events), []
        self.must_replay = False

    def show(self, text):
        super().show(text)
        sys.stderr.write(text)

    def read_line(self):
        line = super().read_line()
        sys.stderr.write(line)
        return line

    def record(self, event, accepted, table):
        self.steps.append({"accepted": accepted, **table})

    def refuse(self, move, table):
        """One key may mean "roll" or "draw". If the game took it for the other, start again without typing it."""
        if move.shares_its_key and table == move.before:
            move.event["type"] = "has no key"
            self.must_replay = True
            raise Stop
        super().refuse(move, table)

    def finish(self):
        super().finish()
        self.next_event(lambda event: False, self.table())

    def run_out(self):
        raise Stop


class BotGame(Sitting):
    """A game whose moves a bot chooses. It prints those that are accepted, as a log."""

    chance = random.Random(1)

    def __init__(self, scores):
        super().__init__(scores)
        self.events, self.logged = self.ideas(), 0

    def ideas(self):
        """The moves that look legal, and then the others, in case the game plays by other rules."""
        legal = self.legal_moves()
        self.chance.shuffle(legal)
        others = [self.keep_all(), {"type": "roll"}, {"type": "draw"}, {"type": "bank"}]
        return iter(legal + others * 2)

    def legal_moves(self):
        turn = self.turn
        if turn.last is None:
            return [{"type": "draw"}]
        if turn.last == "roll":
            return [self.keep_all()] if turn.card == "fireworks" else [self.keep_all(), self.keep_one_face()]
        if turn.last == "draw" or turn.card in ("fireworks", "cloverleaf"):
            return [{"type": "roll"}]
        if not turn.held:
            return [{"type": "draw"}, {"type": "bank"}]
        return [{"type": "roll"}] if turn.card in ("straight", "plus_minus") else [{"type": "roll"}, {"type": "bank"}]

    def keep_all(self):
        return {"type": "keep", "dice": self.turn.dice_that_count(self.turn.rolled)}

    def keep_one_face(self):
        counting = self.keep_all()["dice"]
        return {"type": "keep", "dice": [face for face in counting if face == counting[0]]}

    def record(self, event, accepted, table):
        if not accepted:
            return
        if not self.logged:
            send({"type": "start", "scores": self.scores})
        send({**event, **table})
        self.events, self.logged = self.ideas(), self.logged + 1
        if self.logged == MOST_EVENTS_OF_A_BOT:
            raise Stop

    def run_out(self):
        raise AdapterError(f"the game takes none of the bot's moves; the last answer was {self.last_typed}")


class Terminal(io.TextIOBase):
    """Stands in for standard input and output."""

    encoding = "utf-8"

    def readline(self, size=-1):
        if not sitting:
            raise AdapterError('the game asks as it is imported: start it under `if __name__ == "__main__"`')
        with sitting.serving():
            return sitting.read_line()

    def write(self, text):
        if not sitting:
            return sys.stderr.write(text)
        with sitting.serving():
            sitting.show(text)
        return len(text)

    def reconfigure(self, **settings):
        """Text stays text here, so there is no encoding to choose."""

    def close(self):
        """exit() closes standard input, and the next game needs it."""


sys.stdin = sys.stdout = Terminal()
time.sleep = lambda seconds: None  # pauses are for people


def answer_request(request):
    if request["op"] == "hello":
        return hello(adapter.NAME, adapter.LEVELS, adapter.PLAYERS)
    if request["op"] != "play":
        raise AdapterError(f"unknown op {request['op']}")
    while True:
        case = Case(request["scores"], request["events"])
        case.play()
        if not case.must_replay:
            return {"steps": case.steps}


def print_log(games):
    limits = adapter.PLAYERS or {"min": 2, "max": 4}
    for number in range(games):
        BotGame([0] * min(limits["min"] + number % 3, limits["max"])).play()


def main(connected):
    global adapter
    adapter = connected
    parser = argparse.ArgumentParser(description="Answers the conformance suite on standard input.")
    parser.add_argument("--log", type=int, metavar="GAMES", help="play by itself, and print a log for `tutto audit`")
    games = parser.parse_args().log
    if games is None:
        serve(answer_request)
    else:
        print_log(games)
