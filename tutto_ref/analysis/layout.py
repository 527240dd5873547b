"""Plain text for figures, to fit 80 columns."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from tutto_ref.faults import printable, shortened, wrapped
from tutto_ref.rulesets import Json
from tutto_ref.tables import columns

STYLES = {r"^\S.*(?<![.:])$": "bold"}  # headings
_WIDTH = 78  # of a table, after its indent
_LONGEST_NAME = 60
_NARROWEST_COLUMN = 10


def table(rows: Iterable[Sequence[str]], left: int = 1, widest: int = 34) -> list[str]:
    """The lines of an indented table. The first `left` columns are aligned to the left, and the others to the right."""
    cells = [[shortened(printable(cell), widest) for cell in row] for row in rows]
    return [f"  {line}".rstrip() for line in columns(cells, ("<" * left).ljust(len(cells[0]), ">"))]


def side_by_side(names: Sequence[str], rows: Sequence[Sequence[str]], left: int = 1) -> list[str]:
    """A table of labels, and then a column for each name, which is folded to the room that there is."""
    above, names = _by_their_values(names)
    label_width = max(len(label) for label, *_ in rows)
    room = max((_WIDTH - label_width) // len(names) - 2, _NARROWEST_COLUMN)
    folded = [textwrap.wrap(shortened(printable(name), _LONGEST_NAME), room) or [""] for name in names]
    height = max(map(len, folded))
    heads = [[""] * (height - len(lines)) + lines for lines in folded]
    return above + table([*zip([""] * height, *heads, strict=True), *rows], left, widest=_LONGEST_NAME)


def _by_their_values(names: Sequence[str]) -> tuple[list[str], Sequence[str]]:
    """Names such as "Tutto with a=1 b=2", from `--set`, become a line "Tutto with a / b:" and heads "1 / 2"."""
    split = [re.split(r" ([^ =]+)=", name) for name in names]  # what comes first, and then keys and values in turn
    first, keys = split[0][0], split[0][1::2]
    if not keys or any((each[0], each[1::2]) != (first, keys) for each in split):
        return [], names
    return [paragraph(f"{first} {' / '.join(keys)}:")], [" / ".join(each[2::2]) for each in split]


def told_apart(reports: Sequence[Json]) -> list[str]:
    """The names of the rulesets that these reports are on; where two share one, their sources."""
    rulesets = [report["rules"] for report in reports]
    names = [each["name"] for each in rulesets]
    return [each["source"] if names.count(each["name"]) > 1 else each["name"] for each in rulesets]


def paragraph(*sentences: str) -> str:
    """These sentences, indented and wrapped."""
    return wrapped(" ".join(sentences), "  ", "  ")


def odds(chance: float, decimals: int = 1) -> str:
    """A chance in percent, which is 0% or 100% only if it is certain."""
    sign, shown = short_of_certain(chance, decimals)
    return f"{sign}{shown:.{decimals}%}"


def short_of_certain(chance: float, decimals: int) -> tuple[str, float]:
    """A sign and a chance to show. One that would be rounded to 0% or 100% is < or > the nearest that is neither."""
    least = 10 ** -(decimals + 2)
    if 0 < chance < least:
        return "<", least
    if 1 - least < chance < 1:
        return ">", 1 - least
    return "", chance
