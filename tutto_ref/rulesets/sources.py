"""What a name or a path stands for, on the command line or after `extends`."""

import os
import re
from pathlib import Path

from tutto_ref.faults import did_you_mean, quoted

from .shipped import shipped_names


def file_source(path: Path) -> str:
    """A file's path, written so that it is not taken for a shipped name."""
    return os.curdir + os.sep + str(path) if str(path) in shipped_names() else str(path)


def is_path(name: str) -> bool:
    """Whether this is written as a file is, and not as a shipped name."""
    return name.startswith((".", "/")) or Path(name).is_absolute() or name.lower().endswith((".yaml", ".yml", ".json"))


def no_such_ruleset(name: str, folder: Path) -> str:
    """The message for a name or a path that leads nowhere from this folder, with what may have been meant."""
    words = [word.lstrip("-") for word in re.split(r"[\s,;+&()\[\]]+", name)]
    parts = [word for word in words if word not in ("", "and")]
    if len(parts) > 1 and all(part in shipped_names() or is_path(part) for part in parts):
        return f"{quoted(name)} is not one name. To combine rules, a file says 'extends: [{', '.join(parts)}]'."
    missing = folder / name
    try:
        files = [os.path.relpath(each, folder) for each in missing.parent.iterdir() if is_path(each.name)]
    except (OSError, ValueError):
        files = []
    if is_path(name):
        return f"there is no file {quoted(missing)}.{did_you_mean(name, files + shipped_names())}"
    same_but_for_the_suffix = [each for each in files if Path(each).with_suffix("") == Path(name)]
    hint = did_you_mean(name, shipped_names() + (same_but_for_the_suffix or files)) or " 'tutto rulesets' lists them."
    return f"there is no ruleset or house rule {quoted(name)}.{hint}"
