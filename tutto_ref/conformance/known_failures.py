"""Known-failure lists: one case id or glob a line. `#` starts a comment."""

import re
from collections.abc import Callable, Collection, Sequence
from fnmatch import translate
from pathlib import Path
from typing import NamedTuple

from tutto_ref.faults import Place, printable
from tutto_ref.files import read_text
from tutto_ref.rulesets import Json
from tutto_ref.table.records import LIST_MARKS

KNOWN_FAILURES = "a list of known failures"  # as messages call such a file
_MOST_BYTES = 5_000_000  # many times the ids of all cases
_HEADER = "# Known failures for `tutto conform --known-failures`: one case id or glob a line."


class Pattern(NamedTuple):
    """One entry of a list, and where it stands."""

    glob: str
    place: Place


def read_known_failures(path: Path) -> tuple[Pattern, ...]:
    """The entries of the list in this file. Raises `CannotRun` if it cannot be read."""
    lines = enumerate(read_text(path, _MOST_BYTES, KNOWN_FAILURES).split("\n"), 1)
    globs = ((_glob_in(line), Place(str(path), number, 1, line)) for number, line in lines)
    return tuple(Pattern(glob, place) for glob, place in globs if glob)


def _glob_in(line: str) -> str:
    """Also from a list in Markdown, YAML or JSON. No id has a space, a quote or a comma."""
    text = re.sub(rf"^(?:[{LIST_MARKS}]|\d+[.)])\s+(?=\S)", "", line.partition("#")[0].strip())
    return text.strip("\ufeff\u200b,;\"'`“”„‘’").strip()


def matcher(globs: Sequence[str]) -> Callable[[str], bool]:
    """A test of whether an id is one of these, or matches one. It stays quick for thousands of plain ids."""
    plain = set(globs)
    wild = [translate(glob) for glob in globs if _is_wild(glob)]
    any_wild = re.compile("|".join(wild))
    return lambda case_id: case_id in plain or bool(wild and any_wild.match(case_id))


def matches_any(glob: str, ids: Collection[str]) -> bool:
    """Whether an id or a glob stands for at least one of these ids."""
    return any(map(matcher([glob]), ids)) if _is_wild(glob) else glob in ids


def _is_wild(glob: str) -> bool:
    return any(char in glob for char in "*?[")


def write_known_failures(report: Json, earlier: Sequence[Pattern]) -> str:
    """A list of the cases that fail now. A run of only some cases keeps the earlier entries on the others."""
    lines = [_HEADER]
    for finding in report["findings"]:
        lines += ["", f"# {printable(finding['title'])}", *sorted(finding["cases"])]
    ran = {case["id"] for case in report["cases"]}
    kept = [each.place.text for each in earlier if not matches_any(each.glob, ran)]
    if kept and any(report["selection"].values()):
        lines += ["", "# Not part of the last run", *kept]
    return "\n".join(lines) + "\n"
