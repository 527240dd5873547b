"""The event notation that cases, reports and game records share: `draw x2`, `roll 1 5 2 2 3 4`, `keep 1 5`, `bank`."""

import re

from tutto_ref.engine import Bank, Dice, Draw, Event, Keep, Roll, Rules
from tutto_ref.language.voice import say

VERBS = ("draw", "roll", "keep", "bank")


class NotationError(ValueError):
    """Text that is not an event, with a message for the person who typed it."""


def write_event(event: Event) -> str:
    if isinstance(event, Draw):
        return f"draw {event.card}"
    if isinstance(event, Bank):
        return "bank"
    return f"{'roll' if isinstance(event, Roll) else 'keep'} {write_dice(event.dice)}".rstrip()


def write_dice(dice: Dice) -> str:
    return " ".join(map(str, dice))


def read_events(rules: Rules, line: str) -> list[Event]:
    """As they are written, with `;` between them. For what people type, see `typed_moves.py`."""
    return [read_event(rules, part) for part in re.split("[;·]", line) if part.strip()]


def read_event(rules: Rules, text: str) -> Event:
    verb, _, rest = text.strip().partition(" ")
    if verb == "draw" and rest in rules.places:
        return Draw(rest)
    if verb in ("roll", "keep"):
        return (Roll if verb == "roll" else Keep)(read_dice(rules, rest))
    if verb != "bank" or rest:
        raise NotationError(f"{text[:40]!r} is not an event under these rules.")
    return Bank()


def read_dice(rules: Rules, text: str) -> Dice:
    """Dice typed as `1 5`, `1,5` or, where no face has two digits, `15`."""
    words = text.replace(",", " ").split()
    for word in words:
        if not (word.isascii() and word.isdigit() and len(word) <= 40):
            raise NotationError(say("unread.no_die", text=repr(word[:40])))
    dice = tuple(map(int, "".join(words) if rules.faces < 10 else words))
    for face in dice:
        if not 1 <= face <= rules.faces:
            raise NotationError(say("unread.no_face", str(face), faces=rules.faces))
    return dice
