"""Where a ruleset comes from: a shipped name, a user's file, or JSON that a program sent."""

import json
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from tutto_ref.faults import CannotRun, Fault, FaultyFile, Place

from .checks.contradictions import contradictions
from .ruleset import FILE_KEYS, Ruleset, merge, shipped_ruleset
from .shipped import patch_validator, shipped_names
from .sources import is_path, no_such_ruleset


def load_ruleset(source: str | os.PathLike[str] = "tutto") -> Ruleset:
    """A shipped ruleset or house rule by name, or a file. Raises `FaultyFile` with every fault, or else `CannotRun`."""
    if isinstance(source, str) and source in shipped_names():
        return shipped_ruleset(source)
    if isinstance(source, str) and not is_path(source) and not os.path.lexists(source):
        raise CannotRun(no_such_ruleset(source, Path()))
    from .user_files import load_file  # late, so that other commands start without its reader and its checks

    return load_file(Path(source))


def ruleset_from_json(data: Any, source: str = "rules") -> Ruleset:
    """Rules as `tutto export` prints them. Raises `ValueError` for a key or a value that the format does not have."""
    if not isinstance(data, dict) or any(key in data for key in FILE_KEYS):
        raise ValueError("rules must be an object as tutto export prints it")
    # A suite sends many rulesets that differ in a card or two, and validating is slow, so each part is remembered.
    cards = data["cards"] if isinstance(data.get("cards"), dict) else {}
    for key, value in data.items():
        if value is not cards:
            _validate(json.dumps({key: value}))
    for label, card in cards.items():
        _validate(json.dumps({"cards": {label: card}}))
    ruleset = Ruleset(source, merge({}, data | {"name": data.get("name") or source}))
    if found := next(contradictions(ruleset.data, {}), None):
        raise ValueError(found.message)
    return ruleset


def ruleset_of_record(data: Any, place: Place | None) -> Ruleset:
    """The rules on that line of a game record; `tutto` if it has no such line."""
    if place is None:
        return load_ruleset()
    try:
        return ruleset_from_json(data)
    except (ValueError, RecursionError) as error:
        raise FaultyFile([Fault(place, f"these are not rules that this release knows: {error}")]) from None


@lru_cache(4096)
def _validate(text: str) -> None:
    def refuse(number: str) -> None:
        raise ValueError(f"{number} is not a whole number")

    part = json.loads(text, parse_float=refuse, parse_constant=refuse)
    if error := next(patch_validator().iter_errors(part), None):
        raise ValueError(f"{error.json_path}: {error.message[:200]}")
