"""The event notation that cases, reports and game records share: `draw x2`, `roll 1 5 2 2 3 4`, `keep 1 5`, `bank`."""

import re
from collections.abc import Iterable, Mapping

from tutto_ref.engine import Bank, Dice, Draw, Event, Keep, Roll, Rules
from tutto_ref.faults import did_you_mean, listed

VERBS = ("draw", "roll", "keep", "bank")
Names = Mapping[str, Iterable[str]]  # what each card is called, in any language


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
    """The events of a line, which has `;` or `·` between them."""
    return [read_event(rules, part) for part in re.split("[;·]", line) if part.strip()]


def read_event(rules: Rules, text: str, names: Names | None = None) -> Event:
    word, *more = text.split(maxsplit=1) or [""]
    verb, rest = word.lower().rstrip(":"), "".join(more).strip()
    if verb == "draw":
        return Draw(read_card(rules, rest, names))
    if verb == "roll":
        return Roll(read_dice(rules, rest))
    if verb == "keep":
        return Keep(read_dice(rules, rest))
    if verb != "bank":
        raise NotationError(
            f"{word[:40]!r} is not a move: a move is draw, roll, keep or bank.{did_you_mean(verb, VERBS)}"
        )
    if rest:
        raise NotationError(f"bank stands alone, without {rest[:40]!r}.")
    return Bank()


def read_card(rules: Rules, text: str, names: Names | None = None) -> str:
    """A card's id or one of its names, in any case and with any punctuation."""
    if text in rules.places:
        return text
    if not text:
        raise NotationError(f"draw needs a card, such as 'draw {rules.cards[0].id}'.")
    alike = [card for card in rules.places if _letters(card) == _letters(text)]
    alike = alike or [card for card, own in (names or {}).items() if _letters(text) in map(_letters, own)]
    if len(alike) > 1:
        raise NotationError(f"{text[:40]!r} could be {listed(alike, 'or')}.")
    if not alike or not _letters(text):
        partly = [card for card in rules.places if _letters(text) and _letters(text) in _letters(card)][:12]
        hint = f" Did you mean {listed(map(repr, partly), 'or')}?" if partly else did_you_mean(text, rules.places)
        cards = f" The cards are {listed(rules.places)}." if len(rules.places) <= 20 else ""
        raise NotationError(f"there is no card {text[:40]!r}.{hint or cards}")
    return alike[0]


def read_dice(rules: Rules, text: str) -> Dice:
    """Dice typed as `1 5`, `1,5` or, where no face has two digits, `15`."""
    words = text.replace(",", " ").split()
    for word in words:
        if not (word.isascii() and word.isdigit() and len(word) <= 40):
            raise NotationError(f"{word[:40]!r} is not a die: write the faces as numbers, such as '1 2'.")
    dice = tuple(map(int, "".join(words) if rules.faces < 10 else words))
    for face in dice:
        if not 1 <= face <= rules.faces:
            raise NotationError(f"no die shows {face}: the faces go from 1 to {rules.faces}.")
    return dice


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.replace("×", "x"))).casefold()
