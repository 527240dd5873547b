"""A die as SVG, for reports and the rulebook. It carries its own colours, so it looks right on any page."""

from html import escape

_NEAR, _MIDDLE, _FAR = 11, 20, 29  # where pips stand, in a square of 40
_CENTRE = [(_MIDDLE, _MIDDLE)]
_TWO = [(_FAR, _NEAR), (_NEAR, _FAR)]
_FOUR = [*_TWO, (_NEAR, _NEAR), (_FAR, _FAR)]
_PIPS = {
    1: _CENTRE,
    2: _TWO,
    3: _TWO + _CENTRE,
    4: _FOUR,
    5: _FOUR + _CENTRE,
    6: [*_FOUR, (_NEAR, _MIDDLE), (_FAR, _MIDDLE)],
}


def die_svg(face: int, *, kept: bool = False, label: str = "") -> str:
    """A whole picture, with `label` as its text alternative. A kept die has a thick edge as well as a colour."""
    picture = f'<svg class="die" viewBox="0 0 40 40" role="img" aria-label="{escape(label or str(face))}">'
    return f"{picture}{die_shapes(face, kept=kept)}</svg>"


def die_shapes(face: int | str, *, kept: bool = False) -> str:
    """A die's shapes in a square of 40, to put into a larger picture. Faces above six, and letters, are written."""
    fill, edge, width = ("#ffd766", "#9a5b00", 3.5) if kept else ("#fffdf7", "#6b6f76", 1.5)
    body = f'<rect x="2" y="2" width="36" height="36" rx="7" fill="{fill}" stroke="{edge}" stroke-width="{width}"/>'
    if isinstance(face, str) or face not in _PIPS:
        font = 'font-family="sans-serif" font-size="21" font-weight="700"'
        return f'{body}<text x="20" y="27.5" text-anchor="middle" {font} fill="#22252a">{face}</text>'
    return body + "".join(f'<circle cx="{x}" cy="{y}" r="3.6" fill="#22252a"/>' for x, y in _PIPS[face])
