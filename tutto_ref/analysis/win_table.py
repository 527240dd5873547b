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

from .grid import Curve
from .positions import Duel, Positions
from .race import Race

_EDITION = 1  # of the solver and the file: raise it when either changes, and older tables are left unread


class WinTable:
    def __init__(
        self, rules: Rules, size: int, chances: dict[str, float], for_points: list[float] | None = None
    ) -> None:
        """`for_points` is each seat's chance at the start, if it alone plays for points."""
        self.size, self.chances, self.for_points, self._duel = size, chances, for_points, Duel(rules, size)

    def chance(self, state: State, seat: int) -> float | None:
        """None for a position that it does not hold."""
        seats = state.round.still_in
        first = self.chances.get(_key(self._duel(state))) if len(seats) == 2 and seat in seats else None
        return first if first is None or seat == seats[0] else 1 - first


def _key(state: State) -> str:
    to_play, _, last, _ = state.round
    return " ".join(str(int(each)) for each in (*state.scores, *state.busts, *state.opened, last, *to_play))


def guesses(race: Race, positions: Positions) -> Curve:
    return race.chances([*positions.turns, *reversed(positions.ends)], 0).astype(np.float32)


def by_position(positions: Positions, values: Curve) -> dict[str, float]:
    found = zip(positions.turns, values.clip(0, 1).tolist(), strict=False)
    return {_key(state): round(chance, 7) for state, chance in found if state.turn.hand is None}


def cache_file(ruleset: Ruleset) -> Path:
    return user_cache_path("tutto", False) / f"win-{_EDITION}-{ruleset.digest.partition(':')[2]}.json.gz"


def stored_table(ruleset: Ruleset) -> WinTable | None:
    """The file's checksum tells of any damage."""
    with suppress(OSError, EOFError, ValueError, LookupError, TypeError, RuntimeError, zlib.error):
        if (path := cache_file(ruleset)).is_file():
            found: Json = json.loads(gzip.decompress(path.read_bytes()))
            if found["digest"] == ruleset.digest:
                return WinTable(ruleset.rules, found["size"], found["chances"], found["for_points"])
    return None


def store_table(ruleset: Ruleset, table: WinTable) -> None:
    content = {"digest": ruleset.digest, "size": table.size, "chances": table.chances, "for_points": table.for_points}
    with suppress(CannotRun, RuntimeError):  # the latter where the user has no home
        write_file(cache_file(ruleset), gzip.compress(json.dumps(content).encode()))
