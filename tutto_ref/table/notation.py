"""The strict notation for events: `draw x2`, `roll 1 5 2 2 3 4`, `keep 1 5`, `bank`."""

import re

from tutto_ref.engine import Bank, Dice, Draw, Event, Keep, Roll, Rules
from tutto_ref.faults import write_dice
from tutto_ref.language.voice import say

VERBS = ("draw", "roll", "keep", "bank")
_LONGEST_WORD = 40  # characters, of dice or in a message


class NotationError(ValueError):
    """Text that is not an event, with a message for the person who typed it."""


def write_event(event: Event) -> str:
    """An event as text, which `read_event` reads back."""
    if isinstance(event, Draw):
        return f"draw {event.card}"
    if isinstance(event, Bank):
        return "bank"
    verb = "roll" if isinstance(event, Roll) else "keep"
    return f"{verb} {write_dice(event.dice)}".rstrip()


def read_events(rules: Rules, line: str) -> list[Event]:
    """Events with `;` between them, in just this notation. What people type is read by `typed/reader.py`."""
    return [read_event(rules, part) for part in re.split("[;·]", line) if part.strip()]


def read_event(rules: Rules, text: str) -> Event:
    """One event, with its English verb and its card's id. Raises `NotationError`."""
    verb, _, rest = text.strip().partition(" ")
    if verb == "draw" and rest in rules.places:
        return Draw(rest)
    if verb == "roll":
        return Roll(read_dice(rules, rest))
    if verb == "keep":
        return Keep(read_dice(rules, rest))
    if verb != "bank" or rest:
        raise NotationError(f"{text[:_LONGEST_WORD]!r} is not an event under these rules.")
    return Bank()


def read_dice(rules: Rules, text: str) -> Dice:
    """Dice typed as `1 5`, `1,5` or, where no face has two digits, `15`."""
    words = text.replace(",", " ").split()
    for word in words:
        if not (word.isascii() and word.isdigit() and len(word) <= _LONGEST_WORD):
            raise NotationError(say("unread.no_die", text=repr(word[:_LONGEST_WORD])))
    dice = tuple(map(int, "".join(words) if rules.faces < 10 else words))
    for face in dice:
        if not 1 <= face <= rules.faces:
            raise NotationError(say("unread.no_face", str(face), faces=rules.faces))
    return dice
