"""Two players' chances of winning before each turn, when both play to win; and its place in the user's cache."""

import gzip
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from platformdirs import user_cache_path

from tutto_ref.engine import Rules, State
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Ruleset
from tutto_ref.writing import write_file

from .counting import pile_matters
from .grid import Curve
from .positions import Positions, StandardForm
from .race import Race
from .whole_game import WholeGame

_EDITION = 2  # of the solver and the file: raise it when either changes, and older tables are left unread
DECIMALS = 7  # of a stored chance: about all that a float32 holds

ForPoints = tuple[float, float] | None

_Chance = Annotated[float, msgspec.Meta(ge=0, le=1)]


class _Stored(msgspec.Struct):
    digest: str
    size: Annotated[int, msgspec.Meta(ge=1)]
    chances: dict[str, _Chance]
    for_points: tuple[_Chance, _Chance] | None


class WinTable:
    """The first seat's `chances` by position. `for_points` is each seat's at the start, if it plays for points."""

    def __init__(self, rules: Rules, size: int, chances: dict[str, float], for_points: ForPoints) -> None:
        self.size = size
        self.chances = chances
        self.for_points = for_points
        self._form = StandardForm(rules, size)

    @classmethod
    def of(cls, solved: WholeGame, for_points: ForPoints = None) -> "WinTable":
        """The table of a whole game whose chances have settled."""
        pairs = zip(solved.positions.to_solve, solved.values.clip(0, 1).tolist(), strict=False)
        chances = {_key(state): round(chance, DECIMALS) for state, chance in pairs if state.turn.hand is None}
        return cls(solved.rules, solved.positions.size, chances, for_points)

    def chance(self, state: State, seat: int) -> float | None:
        """This seat's chance of winning, or None for a position that the table does not hold."""
        seats = state.round.still_in
        if len(seats) != 2 or seat not in seats:
            return None
        first = self.chances.get(_key(self._form(state)))
        return first if first is None or seat == seats[0] else 1 - first


def _key(state: State) -> str:
    numbers = *state.scores, *state.busts, *state.opened, state.round.last, *state.round.to_play
    return " ".join(str(int(each)) for each in numbers)


def first_guesses(race: Race, positions: Positions) -> Curve:
    """The first seat's estimated chance at each place, from which the solving of a whole game starts."""
    return race.chances(positions.by_place, 0).astype(np.float32)


def precision_for(rules: Rules) -> float:
    """To which a table is settled. Where the pile does not matter, hints give its chances as exact."""
    return 2e-4 if pile_matters(rules) else 1e-5


def cache_file(ruleset: Ruleset) -> Path:
    """Where the table of these rules is kept. Rulesets that differ only in their names share one."""
    _, _, digest = ruleset.digest.partition(":")
    return user_cache_path("tutto", False) / f"win-{_EDITION}-{digest}.json.gz"


def stored_table(ruleset: Ruleset) -> WinTable | None:
    """The table from the cache, or None if it is missing or damaged."""
    with suppress(OSError, EOFError, ValueError, msgspec.MsgspecError, RuntimeError, zlib.error):
        if (path := cache_file(ruleset)).is_file():
            found = msgspec.json.decode(gzip.decompress(path.read_bytes()), type=_Stored)
            if found.digest == ruleset.digest:
                return WinTable(ruleset.rules, found.size, found.chances, found.for_points)
    return None


def store_table(ruleset: Ruleset, table: WinTable) -> None:
    """Put the table in the cache, if that can be written."""
    content = _Stored(ruleset.digest, table.size, table.chances, table.for_points)
    with suppress(CannotRun, RuntimeError):  # the latter where the user has no home
        write_file(cache_file(ruleset), gzip.compress(msgspec.json.encode(content)))
