"""Plain text for figures, to fit 80 columns."""

import textwrap
from collections.abc import Iterable, Sequence

from tutto_ref.faults import printable, shortened, wrapped
from tutto_ref.rulesets import Json
from tutto_ref.tables import columns

STYLES = {r"^\S.*(?<![.:])$": "bold"}  # headings


def table(rows: Iterable[Sequence[str]], left: int = 1, widest: int = 34) -> list[str]:
    """Indented. The first `left` columns are aligned to the left, and the others to the right."""
    cells = [[shortened(printable(cell), widest) for cell in row] for row in rows]
    return [f"  {line}".rstrip() for line in columns(cells, ("<" * left).ljust(len(cells[0]), ">"))]


def side_by_side(names: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """A column for each name, which is folded to the room that there is."""
    room = (78 - max(len(row[0]) for row in rows)) // len(names) - 2
    folded = [textwrap.wrap(shortened(printable(name), 60), max(room, 10)) or [""] for name in names]
    height = max(map(len, folded))
    heads = zip(*([""] * (height - len(lines)) + lines for lines in folded), strict=True)
    return table([*(["", *head] for head in heads), *rows], widest=60)


def told_apart(summaries: Sequence[Json]) -> list[str]:
    """The names of rulesets; where two share one, their sources."""
    names = [each["name"] for each in summaries]
    return [each["source" if names.count(each["name"]) > 1 else "name"] for each in summaries]


def paragraph(text: str, indent: str = "  ") -> str:
    return wrapped(text, indent, indent)


def percent(chance: float | None) -> str:
    return "-" if chance is None else f"{chance:.1%}"


def odds(chance: float, decimals: int = 1) -> str:
    sign, shown = short_of_certain(chance, decimals)
    return f"{sign}{shown:.{decimals}%}"


def short_of_certain(chance: float, decimals: int) -> tuple[str, float]:
    """A chance that would be rounded to 0% or 100% is given as beyond the nearest figure that is neither."""
    least = 10 ** -(decimals + 2)
    return ("<", least) if 0 < chance < least else (">", 1 - least) if 1 - least < chance < 1 else ("", chance)
