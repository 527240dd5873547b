"""Bar charts as SVG. They take the page's text colour, and each bar has its figure beside it."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from docutils import nodes

from tutto_ref.faults import shortened

from .blocks import html, paragraph, strong, table

_WIDTH, _ROW, _LETTER = 400, 22, 7.4
_FILLS = {False: "#4c86d0", True: "#e09b1a"}


class Bar(NamedTuple):
    label: str
    value: float
    figure: str
    marked: bool = False


def chart(title: str, bars: Sequence[Bar], head: tuple[str, str]) -> nodes.raw:
    """`head` is for the table that stands for it where HTML is not shown."""
    figures = table(head, [[bar.label, bar.figure] for bar in bars], "figures")
    return html(_figure(title, bars), paragraph(strong(title)), figures)


def _figure(title: str, bars: Sequence[Bar]) -> str:
    left = _LETTER * max(len(shortened(bar.label, 18)) for bar in bars) + 10
    room = _WIDTH - left - _LETTER * max(len(bar.figure) for bar in bars) - 10
    scale = room / (max(bar.value for bar in bars) or 1)
    shapes = "".join(
        f'<g transform="translate({left:.0f} {row * _ROW})">'
        f'<text x="-7" y="15" text-anchor="end">{escape(shortened(bar.label, 18))}</text>'
        f'<rect y="3" width="{bar.value * scale:.1f}" height="16" rx="2" fill="{_FILLS[bar.marked]}"/>'
        f'<text x="{bar.value * scale + 6:.1f}" y="15">{escape(bar.figure)}</text></g>'
        for row, bar in enumerate(bars)
    )
    spoken = escape("; ".join(f"{bar.label}: {bar.figure}" for bar in bars))
    style = 'fill="currentColor" font-size="12.5"'
    picture = f'<svg viewBox="0 0 {_WIDTH} {len(bars) * _ROW}" role="img" aria-label="{spoken}" {style}>'
    return f'<figure class="chart"><figcaption>{escape(title)}</figcaption>{picture}{shapes}</svg></figure>'
