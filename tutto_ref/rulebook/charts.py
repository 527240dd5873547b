"""Bar charts as SVG. They take the page's text colour, and each bar has its figure beside it."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from tutto_ref.faults import shortened

# In the picture's own units. A letter's width is a guess, since the reader's font is not known.
_WIDTH = 400
_ROW = 22
_LETTER = 7.4
_LONGEST_LABEL = 18  # letters, to leave room for the bars
_FILL_IF_MARKED = {False: "#4c86d0", True: "#e09b1a"}


class Bar(NamedTuple):
    """One row of a chart. `figure` is its value as the reader sees it, and a `marked` bar has another colour.

    A value under 0 has no bar.
    """

    label: str
    value: float
    figure: str
    marked: bool = False


def chart_html(title: str, bars: Sequence[Bar]) -> str:
    """A figure with its caption."""
    left = _LETTER * max(len(shortened(bar.label, _LONGEST_LABEL)) for bar in bars) + 10
    room = _WIDTH - left - _LETTER * max(len(bar.figure) for bar in bars) - 10
    scale = room / (max(0, *(bar.value for bar in bars)) or 1)
    shapes = "".join(
        f'<g transform="translate({left:.0f} {row * _ROW})">'
        f'<text x="-7" y="15" text-anchor="end">{escape(shortened(bar.label, _LONGEST_LABEL))}</text>'
        f'<rect y="3" width="{max(bar.value, 0) * scale:.1f}" height="16" rx="2" fill="{_FILL_IF_MARKED[bar.marked]}"/>'
        f'<text x="{max(bar.value, 0) * scale + 6:.1f}" y="15">{escape(bar.figure)}</text></g>'
        for row, bar in enumerate(bars)
    )
    spoken = escape("; ".join(f"{bar.label}: {bar.figure}" for bar in bars))
    style = 'fill="currentColor" font-size="12.5"'
    picture = f'<svg viewBox="0 0 {_WIDTH} {len(bars) * _ROW}" role="img" aria-label="{spoken}" {style}>'
    return f'<figure class="chart"><figcaption>{escape(title)}</figcaption>{picture}{shapes}</svg></figure>'
