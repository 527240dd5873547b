"""Cards and rows of dice as SVG. A card that chooses no `picture` gets one that follows from its keys."""

import textwrap
from collections.abc import Iterable, Iterator
from html import escape
from math import cos, pi, sin
from string import ascii_uppercase

from docutils import nodes

from tutto_ref.engine import Card, Dice
from tutto_ref.engine.rules import Collect
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.keys import is_default, value_at
from tutto_ref.table.pictures import die_shapes, die_svg

from .blocks import Part, separated, strong
from .edition import Edition

_PAPER = "#fffdf7"
# Each in a square of 12, with the key that puts it on a card and the value that does not.
_SIGNS = {
    "padlock": ("M3.5 5.5v-2a2.5 2.5 0 0 1 5 0v2M2 6h8v5h-8zM3 7.5h6M3 9.5h6", ("may_bank",), True),
    "arrows": ("M1.5 2l4 4-4 4M6.5 2l4 4-4 4", ("optional",), False),
    "shield": ("M6 1l4.5 1.5v3.5c0 2.5-2 4.3-4.5 5.3c-2.5-1-4.5-2.8-4.5-5.3v-3.5z", ("reward", "secure"), False),
    "retry": ("M10.5 6.5a4.5 4.5 0 1 1-1.5-3.6M9.5 0.5v3h-3", ("retries",), 0),
}
_AMOUNT_SIGNS = {("reward", "add"): "+", ("reward", "multiply"): "×", ("penalty", "points"): "−"}
_HEART = "M0 0C-9-7-15-12-15-19A7.6 7.6 0 0 1 0-21A7.6 7.6 0 0 1 15-19C15-12 9-7 0 0z"
_LEAVES = "".join(f'<path transform="rotate({45 + 90 * leaf}) translate(0 -1)" d="{_HEART}"/>' for leaf in range(4))
# The values of `picture`: a colour, and shapes around the origin.
PICTURES = {
    "clover": ("#1b7240", f'{_LEAVES}<path d="M-1 0q-1 26 7 37l3-2q-8-12-8-35z"/>'),
    "star": ("#8a5a00", '<path d="M0-32L8-10 31-10 13 5 19 27 0 14-19 27-13 5-31-10-8-10z"/>'),
    "heart": ("#b3261e", f'<path transform="translate(0 27) scale(2)" d="{_HEART}"/>'),
    "crown": ("#5b3fa8", '<path d="M-30-18l16 16 14-24 14 24 16-16-6 34h-48zM-24 20h48v6h-48z"/>'),
    "lightning": ("#b8480a", '<path d="M8-32L-20 5h16l-5 27 29-39h-17z"/>'),
}


def _kept_or_not(dice: Iterable[int], kept: Dice) -> Iterator[tuple[int, bool]]:
    waiting = list(kept)
    for face in dice:
        if is_kept := face in waiting:
            waiting.remove(face)
        yield face, is_kept


def dice_html(edition: Edition, dice: Iterable[int], kept: Dice = ()) -> str:
    pictures = (
        die_svg(face, kept=is_kept, label=edition.say("example.kept", face) if is_kept else "")
        for face, is_kept in _kept_or_not(dice, kept)
    )
    return f'<span class="dice">{"".join(pictures)}</span>'


def dice_in_text(dice: Dice, kept: Dice, after: str = " — ") -> list[Part]:
    """Kept dice are bold, and in brackets."""
    faces: list[Part] = [strong(f"[{face}]") if is_kept else str(face) for face, is_kept in _kept_or_not(dice, kept)]
    return [*separated(" ", faces), after] if faces else []


def card_file(edition: Edition, card: Card) -> str:
    """Where a page that cannot hold SVG looks for the picture."""
    return f"cards/{edition.language}/{card.id}.svg"


def card_image(edition: Edition, card: Card) -> nodes.image:
    return nodes.image(uri=card_file(edition, card), alt=edition.card_name(card), width="70")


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
        f'{title}<g fill="{colour}">{emblem}{_foot(edition, card, colour)}</g></svg>'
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
    reward = card.reward
    if chosen := edition.entry(card).get("picture"):
        colour, shapes = PICTURES[chosen]
        if amounts := " ".join(_amounts(edition, card)):
            return colour, f'<g transform="translate(50 68) scale(.75)">{shapes}</g>' + _text(amounts, 112, 17)
        return colour, f'<g transform="translate(50 76)">{shapes}</g>'
    if card.skip == "draw":
        return "#8a5a00", _mark(_SIGNS["arrows"][0], 20, 48, "#8a5a00", 5)
    if card.skip != "none":
        sign = f'<rect x="31" y="73" width="38" height="10" rx="2" fill="{_PAPER}"/>'
        tick = f'<path d="M35 79l10 10 20-22" fill="none" stroke="{_PAPER}" stroke-width="8"/>'
        return "#b3261e", _star(4, 32, 32, pi / 8) + (sign if card.skip == "forfeit" else tick)
    if card.endless:
        return "#b8480a", _star(12, 34, 17) + _text("∞", 86, 26, _PAPER)
    if reward.win:
        return "#1b7240", _star(5, 34, 15)
    figures = _amounts(edition, card)
    if card.collect:
        return "#0b6b75", _small_dice(card.collect) + _text(" ".join(figures), 112, 17)
    if not figures:
        return "#4b5563", f'<g transform="translate(25 53) scale(1.25)">{die_shapes(1)}</g>'
    size = (42, 24, 19)[len(figures) - 1]
    rows = (
        _text(text, 86 + (row - (len(figures) - 1) / 2) * (size + 4) + size / 8, size)
        for row, text in enumerate(figures)
    )
    return "#8f2d68" if card.penalty.points else "#5b3fa8" if reward.multiply > 1 else "#1f5aa8", "".join(rows)


def _amounts(edition: Edition, card: Card) -> list[str]:
    """Those that can come into play."""
    amounts = []
    for key, sign in _AMOUNT_SIGNS.items():
        path = ("cards", card.id, *key)
        amount = value_at(edition.ruleset.data, path)
        if not is_default(path, amount) and has_a_bearing(edition.ruleset, path):
            amounts.append(sign + edition.words.number(amount))
    return amounts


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


def signs_on(edition: Edition, card: Card) -> list[str]:
    ruleset, entry = edition.ruleset, ("cards", card.id)
    signs = ((sign, (*entry, *key), usual) for sign, (_, key, usual) in _SIGNS.items())
    return [
        sign for sign, path, usual in signs if value_at(ruleset.data, path) != usual and has_a_bearing(ruleset, path)
    ]


def signs_in_the_deck(edition: Edition) -> list[str]:
    return list(dict.fromkeys(sign for card in edition.deck for sign in signs_on(edition, card)))


def sign_svg(sign: str) -> str:
    return f'<svg viewBox="0 0 12 12" aria-hidden="true">{_mark(_SIGNS[sign][0], 0, 0, "currentColor")}</svg>'


def _foot(edition: Edition, card: Card, colour: str) -> str:
    """Its signs, and the Tuttos that it takes."""
    signs = signs_on(edition, card)
    marks = "".join(_mark(_SIGNS[sign][0], 10 + 14 * place, 119, colour) for place, sign in enumerate(signs))
    if card.tuttos == 1 or not has_a_bearing(edition.ruleset, ("cards", card.id, "tuttos")):
        return marks
    if len(signs) > 2:
        return marks + _text(f"{card.tuttos}×", 130, 11, x=81)
    return marks + _text(f"{card.tuttos} × Tutto", 130, 10 if signs[1:] else 11, x=66 if signs[1:] else 58)
