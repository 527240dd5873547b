"""Cards and rows of dice as SVG. A card's picture follows from its keys, so a new house card gets one too."""

import textwrap
from collections.abc import Iterable
from html import escape
from math import cos, pi, sin
from string import ascii_uppercase

from tutto_ref.engine import Card, Dice
from tutto_ref.engine.rules import Collect
from tutto_ref.game.pictures import die_shapes, die_svg

from .edition import Edition

_PAPER = "#fffdf7"
# Signs, in a square of 12.
_ANOTHER_CARD = "M1.5 2l4 4-4 4M6.5 2l4 4-4 4"
_SHIELD = "M6 1l4.5 1.5v3.5c0 2.5-2 4.3-4.5 5.3c-2.5-1-4.5-2.8-4.5-5.3v-3.5z"
_RETRY = "M10.5 6.5a4.5 4.5 0 1 1-1.5-3.6M9.5 0.5v3h-3"


def dice_html(edition: Edition, dice: Iterable[int], kept: Dice = ()) -> str:
    waiting, pictures = list(kept), []
    for face in dice:
        if is_kept := face in waiting:
            waiting.remove(face)
        pictures.append(die_svg(face, kept=is_kept, label=edition.say("example.kept", face) if is_kept else ""))
    return f'<span class="dice">{"".join(pictures)}</span>'


def card_svg(edition: Edition, card: Card) -> str:
    name = edition.card_name(card)
    label = escape(edition.say("cards.picture", name=name))
    colour, emblem = _emblem(edition, card)
    lines = textwrap.wrap(name, 13, max_lines=2, placeholder="…") or [""]
    title = "".join(_text(line, (24.5, 18)[len(lines) - 1] + 13 * row, 12.5, _PAPER) for row, line in enumerate(lines))
    return (
        f'<svg class="card-picture" viewBox="0 0 100 140" role="img" aria-label="{label}">'
        f'<rect x="1" y="1" width="98" height="138" rx="9" fill="{colour}"/>'
        f'<rect x="5" y="38" width="90" height="97" rx="6" fill="{_PAPER}"/>'
        f'{title}<g fill="{colour}">{emblem}{_marks(card, colour)}</g></svg>'
    )


def _text(text: str, y: float, size: float, fill: str = "inherit", x: int = 50) -> str:
    """Centred, and made smaller if it would not fit."""
    size = min(size, (132 if size < 15 else 108) / max(len(text), 1))
    font = f'font-family="system-ui,sans-serif" font-weight="700" font-size="{size:.1f}"'
    return f'<text x="{x}" y="{y}" text-anchor="middle" {font} fill="{fill}">{escape(text)}</text>'


def _star(points: int, outer: float, inner: float, turn: float = 0) -> str:
    angles = ((pi * step / points + turn, inner if step % 2 else outer) for step in range(2 * points))
    corners = " ".join(f"{50 + reach * sin(angle):.1f},{78 - reach * cos(angle):.1f}" for angle, reach in angles)
    return f'<polygon points="{corners}"/>'


def _emblem(edition: Edition, card: Card) -> tuple[str, str]:
    """Its colour and its middle, by the first thing that sets it apart."""
    number, reward = edition.words.number, card.reward
    if card.skip == "draw":
        return "#8a5a00", _mark(_ANOTHER_CARD, 20, 48, "#8a5a00", 5)
    if card.skip != "none":
        sign = f'<rect x="31" y="73" width="38" height="10" rx="2" fill="{_PAPER}"/>'
        tick = f'<path d="M35 79l10 10 20-22" fill="none" stroke="{_PAPER}" stroke-width="8"/>'
        return "#b3261e", _star(4, 32, 32, pi / 8) + (sign if card.skip == "forfeit" else tick)
    if card.endless:
        return "#b8480a", _star(12, 34, 17) + _text("∞", 86, 26, _PAPER)
    if reward.win:
        return "#1b7240", _star(5, 34, 15)
    gains = [f"+{number(reward.add)}"] * bool(reward.add) + [f"×{reward.multiply}"] * (reward.multiply > 1)
    if card.collect:
        return "#0b6b75", _small_dice(card.collect) + _text(" ".join(gains), 112, 17)
    figures = gains + [f"−{number(card.penalty.points)}"] * bool(card.penalty.points)
    if not figures:
        return "#4b5563", f'<g transform="translate(25 53) scale(1.25)">{die_shapes(1)}</g>'
    size = (42, 24, 19)[len(figures) - 1]
    rows = (
        _text(text, 86 + (row - (len(figures) - 1) / 2) * (size + 4) + size / 8, size)
        for row, text in enumerate(figures)
    )
    return "#8f2d68" if card.penalty.points else "#5b3fa8" if reward.multiply > 1 else "#1f5aa8", "".join(rows)


def _small_dice(collect: Collect) -> str:
    """Dice that must be alike show one letter."""
    groups = zip(ascii_uppercase, reversed(collect.alike), strict=False)
    faces: list[int | str] = [*(letter for letter, size in groups for _ in range(size)), *collect.faces]
    across = max((len(faces) + 1) // 2, 1)
    step = min(78 / across, 25)
    return "".join(
        f'<g transform="translate({50 + step * (place % across - across / 2):.1f} {43 + step * (place // across):.1f})'
        f' scale({step / 41:.3f})">{die_shapes(face)}</g>'
        for place, face in enumerate(faces)
    )


def _mark(path: str, x: int, y: int, colour: str, scale: int = 1) -> str:
    stroke = f'fill="none" stroke="{colour}" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"'
    return f'<path transform="translate({x} {y}) scale({scale})" d="{path}" {stroke}/>'


def _marks(card: Card, colour: str) -> str:
    """Along the foot: a padlock where banking is barred, signs for the choices that it gives, and its Tuttos."""
    if card.skip in ("forfeit", "bank"):
        return ""
    is_played = card.skip == "none"
    shackle = f'<path d="M13 123v-3a3.5 3.5 0 0 1 7 0v3" fill="none" stroke="{colour}" stroke-width="1.8"/>'
    padlock = f'{shackle}<rect x="11" y="123" width="11" height="8" rx="1.5"/>' * (is_played and not card.may_bank)
    secures = card.reward.secure and not (card.endless or card.reward.win)
    signs = [_ANOTHER_CARD] * (is_played and card.optional) + [_SHIELD] * (is_played and secures)
    signs += [_RETRY] * bool(card.retries)
    start = 26 if padlock else 11
    marks = padlock + "".join(_mark(sign, start + 14 * place, 119, colour) for place, sign in enumerate(signs))
    if not is_played or card.tuttos == 1 or card.endless:
        return marks
    if len(signs) + bool(padlock) > 2:
        return marks + _text(f"{card.tuttos}×", 130, 11, x=81)
    return marks + _text(f"{card.tuttos} × Tutto", 130, 10 if signs else 11, x=66 if signs else 58)
