"""Columns of plain text."""

from collections.abc import Iterable, Sequence
from io import StringIO


def columns(rows: Iterable[Sequence[str]], aligned: str, gap: int = 2, width: int = 1_000_000) -> list[str]:
    """A line for each row. `aligned` has < or > for each column, as in a format string. Cells wrap to fit `width`."""
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    layout = [Column(justify="left" if side == "<" else "right") for side in aligned]
    table = Table.grid(*layout, padding=(0, gap))
    for row in rows:
        table.add_row(*map(Text, row))  # so that no cell is taken for markup
    text = StringIO()
    Console(file=text, width=width, color_system=None, force_jupyter=False).print(table)
    return [line.rstrip() for line in text.getvalue().splitlines()]
