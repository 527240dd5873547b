"""Plain text for figures, to fit 80 columns."""

from collections.abc import Iterable, Sequence

from tutto_ref.faults import printable, shortened, wrapped

STYLES = {r"^\S.*(?<![.:])$": "bold"}  # headings


def table(rows: Iterable[Sequence[str]], left: int = 1, widest: int = 34) -> list[str]:
    """Indented. The first `left` columns are aligned to the left, and the others to the right."""
    cells = [[shortened(printable(cell), widest) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    aligned = (
        (cell.ljust(widths[i]) if i < left else cell.rjust(widths[i]) for i, cell in enumerate(row)) for row in cells
    )
    return [("  " + "  ".join(row)).rstrip() for row in aligned]


def paragraph(text: str, indent: str = "  ") -> str:
    return wrapped(text, indent, indent)


def percent(chance: float | None) -> str:
    return "-" if chance is None else f"{chance:.1%}"
