"""The house rule nearest to what an implementation plays, as YAML."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tutto_ref.faults import CannotRun, counted, printable
from tutto_ref.rulesets import Ruleset, ruleset_names
from tutto_ref.rulesets.clauses import clause_changed, open_point_for
from tutto_ref.rulesets.keys import RULE_SECTIONS, KeyPath

_HEADER = "# Saved by `tutto conform --save-rules`"


def refuse_to_overwrite(path: Path) -> None:
    """Only an earlier result may be replaced, never somebody's own house rule."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if file.read(len(_HEADER)) != _HEADER.encode():
                raise CannotRun(f"{path} exists, and was not written by --save-rules. Choose another name.")


def write_nearest(base: Ruleset, nearest: Ruleset, adapter: str, unexplained: int | None, path: Path) -> str:
    parent = base.source
    if parent not in ruleset_names():
        parent = "./" + Path(os.path.relpath(Path(parent).resolve(), path.resolve().parent)).as_posix()
    lines = [f"{_HEADER}: the rules nearest to what {printable(adapter)} plays."]
    if unexplained is not None:
        still = f"{counted(unexplained, 'case')} would still fail under them."
        lines.append(f"# {still if unexplained else 'They explain every answer.'}")
    lines.append(f"extends: {_scalar(parent)}")
    for section in RULE_SECTIONS:
        lines += _changes(base, (section,), base.data[section], nearest.data[section])
    return "\n".join(lines) + "\n"


def _changes(base: Ruleset, path: KeyPath, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    start = f"{'  ' * (len(path) - 1)}{_scalar(path[-1])}:"
    if isinstance(old, dict) and isinstance(new, dict):
        yield start
        for key in old | new:
            yield from _changes(base, (*path, key), old.get(key), new.get(key))
    else:
        point = open_point_for(path, new)
        remark = f"open point: {point.id}" if point else f"departure from the clause {clause_changed(base, path)}"
        yield f"{start} {_scalar(new)}  # {remark}"


def _scalar(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(key)}: {_scalar(each)}" for key, each in value.items()) + "}"
    is_plain = isinstance(value, str) and re.fullmatch(r"\w[\w-]*", value) and value.lower() != "null"
    return value if is_plain else json.dumps(value, ensure_ascii=False)
