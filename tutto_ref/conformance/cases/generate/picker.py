"""Variety without randomness: a case's id decides its dice, on any machine and any version of Python."""

from collections.abc import Sequence
from typing import TypeVar
from zlib import crc32

Item = TypeVar("Item")


def fingerprint(text: str) -> int:
    """A number for a text, which unlike `hash` is the same in every run."""
    return crc32(text.encode())


class Picker:
    """Knuth's 64-bit linear congruential generator. `random` promises no stable choices between versions."""

    def __init__(self, seed: str) -> None:
        self.state = fingerprint(seed)

    def below(self, bound: int) -> int:
        """The next number from 0 up to the bound, which is left out."""
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        return (self.state >> 24) % bound

    def one_in(self, count: int) -> bool:
        """True about once in so many calls."""
        return self.below(count) == 0

    def pick(self, items: Sequence[Item]) -> Item:
        """One of these, each as likely as any other."""
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> tuple[Item, ...]:
        """All of these, in any order."""
        left = list(items)
        return tuple([left.pop(self.below(size)) for size in range(len(left), 0, -1)])

    def some(self, items: Sequence[Item], most: int) -> Sequence[Item]:
        """All of them if they are few enough, else a sample in their order."""
        if len(items) <= most:
            return items
        places = self.shuffled(range(len(items)))[:most]
        return [items[place] for place in sorted(places)]
