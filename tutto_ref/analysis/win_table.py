"""Two players' chances of winning before each turn, when both play to win; and its place in the user's cache."""

import gzip
import json
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from tutto_ref.engine import Rules, State
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.writing import write_file

from .chances import Chances
from .grid import Curve
from .positions import Positions, StandardForm
from .race import Race

_EDITION = 1  # of the solver and the file: raise it when either changes, and older tables are left unread
DECIMALS = 7  # of a stored chance: about all that a float32 holds


class WinTable:
    """The first seat's `chances` by position. `for_points` is each seat's at the start, if it plays for points."""

    def __init__(self, rules: Rules, size: int, chances: dict[str, float], for_points: list[float] | None) -> None:
        self.size = size
        self.chances = chances
        self.for_points = for_points
        self._form = StandardForm(rules, size)

    @classmethod
    def of(cls, solved: Chances, for_points: list[float] | None = None) -> "WinTable":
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


def cache_file(ruleset: Ruleset) -> Path:
    """Where the table of these rules is kept. Rulesets that differ only in their names share one."""
    _, _, digest = ruleset.digest.partition(":")
    return user_cache_path("tutto", False) / f"win-{_EDITION}-{digest}.json.gz"


def stored_table(ruleset: Ruleset) -> WinTable | None:
    """The table from the cache, or None if it is missing or damaged. The file's checksum tells of any damage."""
    with suppress(OSError, EOFError, ValueError, LookupError, TypeError, RuntimeError, zlib.error):
        if (path := cache_file(ruleset)).is_file():
            found: Json = json.loads(gzip.decompress(path.read_bytes()))
            if found["digest"] == ruleset.digest:
                return WinTable(ruleset.rules, found["size"], found["chances"], found["for_points"])
    return None


def store_table(ruleset: Ruleset, table: WinTable) -> None:
    """Put the table in the cache, if that can be written."""
    content = {"digest": ruleset.digest, "size": table.size, "chances": table.chances, "for_points": table.for_points}
    with suppress(CannotRun, RuntimeError):  # the latter where the user has no home
        write_file(cache_file(ruleset), gzip.compress(json.dumps(content).encode()))
