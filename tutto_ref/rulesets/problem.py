"""What a check finds wrong with a ruleset, and what its message calls the parts of one."""

from typing import NamedTuple

from tutto_ref.faults import quoted

from .keys import KeyPath, dotted

ENTRY_KINDS = {"cards": "card", "scoring": "combination"}  # what each of these sections lists


class Problem(NamedTuple):
    """A message that has no place yet. It will point at the first of the `paths` that the file itself sets."""

    message: str
    paths: list[KeyPath]


def subject(path: KeyPath) -> str:
    """What a path is called in a message, such as `'count' of the card 'stop'`."""
    if isinstance(path[-1], int):
        return f"each item in {subject(path[:-1])}"
    if path[0] not in ENTRY_KINDS or len(path) == 1:
        return quoted(path[-1])
    entry = f"the {ENTRY_KINDS[path[0]]} {quoted(path[1])}"
    return f"{quoted(dotted(path[2:]))} of {entry}" if path[2:] else entry
