"""The one search of the engine. Its callers say which moves to try, and which games are alike."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count

from .game import Game


class CutShort(Exception):
    """A search has reached its cap. That proves nothing: what it did not find may still exist."""


def search(
    start: Game,
    following: Callable[[Game], Iterable[Game]],
    likeness: Callable[[Game], Hashable],
    cost: Callable[[Game], int | None] = lambda game: game.length,
    cap: int | None = None,
) -> Iterator[Game]:
    """Every game that `following` leads to from the start. To find one in which something happens, filter them.

    Games with the same `likeness` have the same future, so the search goes on only from the first of them. It goes on
    from the cheapest first, which is breadth first unless a `cost` is given, and never from one whose cost is None.
    Raises `CutShort` on meeting more than `cap` games that are not alike.
    """
    order = count()  # of equally cheap games, the earliest goes first
    seen: set[Hashable] = set()
    waiting = [(0, next(order), start)]
    while waiting:
        _, _, game = heappop(waiting)
        for after in following(game):
            yield after
            kind = likeness(after)
            if kind in seen:
                continue
            if len(seen) == cap:
                raise CutShort
            seen.add(kind)
            if (price := cost(after)) is not None:
                heappush(waiting, (price, next(order), after))
