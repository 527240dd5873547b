"""Cards and rows of dice as SVG. A card that chooses no `picture` gets one that follows from its keys."""

import textwrap
from collections.abc import Iterable, Iterator
from html import escape
from math import cos, pi, sin
from string import ascii_uppercase
from typing import NamedTuple

from tutto_ref.engine import Card, Dice
from tutto_ref.engine.rules import Collect
from tutto_ref.rulesets.facts import has_a_bearing
from tutto_ref.rulesets.keys import is_default, value_at
from tutto_ref.table.pictures import die_shapes, die_svg

from .edition import Edition


class _Sign(NamedTuple):
    outline: str  # an SVG path in a square of 12
    key: tuple[str, ...]  # a card has the sign if this key of it is not the default


class _Emblem(NamedTuple):
    """A card's colour, and the shapes in its middle."""

    colour: str
    shapes: str


_LONGEST_TERM = 5  # letters that fit at the foot of a card
_PAPER = "#fffdf7"
_GREEN = "#1b7240"
_GOLD = "#8a5a00"
_RED = "#b3261e"
_VIOLET = "#5b3fa8"
_ORANGE = "#b8480a"
_TEAL = "#0b6b75"
GREY = "#4b5563"
_PLUM = "#8f2d68"
_BLUE = "#1f5aa8"
_SIGNS = {
    "padlock": _Sign("M3.5 5.5v-2a2.5 2.5 0 0 1 5 0v2M2 6h8v5h-8zM3 7.5h6M3 9.5h6", ("may_bank",)),
    "arrows": _Sign("M1.5 2l4 4-4 4M6.5 2l4 4-4 4", ("optional",)),
    "shield": _Sign("M6 1l4.5 1.5v3.5c0 2.5-2 4.3-4.5 5.3c-2.5-1-4.5-2.8-4.5-5.3v-3.5z", ("reward", "secure")),
    "retry": _Sign("M10.5 6.5a4.5 4.5 0 1 1-1.5-3.6M9.5 0.5v3h-3", ("retries",)),
}
_AMOUNT_SIGNS = {("reward", "add"): "+", ("reward", "multiply"): "×", ("penalty", "points"): "−"}
_HEART = "M0 0C-9-7-15-12-15-19A7.6 7.6 0 0 1 0-21A7.6 7.6 0 0 1 15-19C15-12 9-7 0 0z"
_LEAVES = "".join(f'<path transform="rotate({45 + 90 * leaf}) translate(0 -1)" d="{_HEART}"/>' for leaf in range(4))
# The values of `picture`: their shapes lie around the origin.
PICTURES = {
    "clover": _Emblem(_GREEN, f'{_LEAVES}<path d="M-1 0q-1 26 7 37l3-2q-8-12-8-35z"/>'),
    "star": _Emblem(_GOLD, '<path d="M0-32L8-10 31-10 13 5 19 27 0 14-19 27-13 5-31-10-8-10z"/>'),
    "heart": _Emblem(_RED, f'<path transform="translate(0 27) scale(2)" d="{_HEART}"/>'),
    "crown": _Emblem(_VIOLET, '<path d="M-30-18l16 16 14-24 14 24 16-16-6 34h-48zM-24 20h48v6h-48z"/>'),
    "lightning": _Emblem(_ORANGE, '<path d="M8-32L-20 5h16l-5 27 29-39h-17z"/>'),
}


def kept_or_not(dice: Iterable[int], kept: Dice) -> Iterator[tuple[int, bool]]:
    """Each face of a roll, with whether it is among the kept dice."""
    waiting = list(kept)
    for face in dice:
        if is_kept := face in waiting:
            waiting.remove(face)
        yield face, is_kept


def dice_html(edition: Edition, dice: Iterable[int], kept: Dice = ()) -> str:
    """A row of dice in which the kept ones stand out."""
    pictures = (
        die_svg(face, kept=is_kept, label=edition.say("example.kept", face) if is_kept else "")
        for face, is_kept in kept_or_not(dice, kept)
    )
    return f'<span class="dice">{"".join(pictures)}</span>'


def card_svg(edition: Edition, card: Card) -> str:
    """The card's picture: its name, an emblem for what it does, and small signs at its foot."""
    name = edition.card_name(card)
    label = escape(edition.say("cards.picture", name=name))
    colour, emblem = _emblem(edition, card)
    lines = textwrap.wrap(name, 13, max_lines=2, placeholder="…") or [""]
    top = 24.5 if len(lines) == 1 else 18
    title = "".join(_text(line, top + 13 * row, 12.5, _PAPER) for row, line in enumerate(lines))
    return (
        f'<svg class="card-picture" viewBox="0 0 100 140" role="img" aria-label="{label}">'
        f'<rect x="1" y="1" width="98" height="138" rx="9" fill="{colour}"/>'
        f'<rect x="5" y="38" width="90" height="97" rx="6" fill="{_PAPER}"/>'
        f'{title}<g fill="{colour}">{emblem}{_foot(edition, card, colour)}</g></svg>'
    )


def card_colour(edition: Edition, card: Card) -> str:
    """That of its picture, on which white text can be read."""
    return _emblem(edition, card).colour


def _text(text: str, y: float, size: float, fill: str = "inherit", x: int = 50) -> str:
    """Centred, and made smaller if it would not fit."""
    size = min(size, (132 if size < 15 else 108) / max(len(text), 1))
    font = f'font-family="system-ui,sans-serif" font-weight="700" font-size="{size:.1f}"'
    return f'<text x="{x}" y="{y}" text-anchor="middle" {font} fill="{fill}">{escape(text)}</text>'


def _star(points: int, outer: float, inner: float, turn: float = 0) -> str:
    angles = ((pi * step / points + turn, inner if step % 2 else outer) for step in range(2 * points))
    corners = " ".join(f"{50 + reach * sin(angle):.1f},{78 - reach * cos(angle):.1f}" for angle, reach in angles)
    return f'<polygon points="{corners}"/>'


def _emblem(edition: Edition, card: Card) -> _Emblem:
    """By the first thing that sets the card apart."""
    amounts = _amounts(edition, card)
    if chosen := edition.entry(card).get("picture"):
        return _chosen_emblem(PICTURES[chosen], amounts)
    if card.skip != "none":
        return _skip_emblem(card)
    if card.endless:
        return _Emblem(_ORANGE, _star(12, 34, 17) + _text("∞", 86, 26, _PAPER))
    if card.reward.win:
        return _Emblem(_GREEN, _star(5, 34, 15))
    if card.collect:
        return _Emblem(_TEAL, _small_dice(card.collect) + _text(" ".join(amounts), 112, 17))
    if not amounts:
        return _Emblem(GREY, f'<g transform="translate(25 53) scale(1.25)">{die_shapes(1)}</g>')
    if card.penalty.points:
        return _Emblem(_PLUM, _stacked(amounts))
    return _Emblem(_VIOLET if card.reward.multiply > 1 else _BLUE, _stacked(amounts))


def _chosen_emblem(picture: _Emblem, amounts: list[str]) -> _Emblem:
    if not amounts:
        return _Emblem(picture.colour, f'<g transform="translate(50 76)">{picture.shapes}</g>')
    smaller = f'<g transform="translate(50 68) scale(.75)">{picture.shapes}</g>'
    return _Emblem(picture.colour, smaller + _text(" ".join(amounts), 112, 17))


def _skip_emblem(card: Card) -> _Emblem:
    if card.skip == "draw":
        return _Emblem(_GOLD, _outline("arrows", 20, 48, _GOLD, 5))
    octagon = _star(4, 32, 32, pi / 8)
    bar = f'<rect x="31" y="73" width="38" height="10" rx="2" fill="{_PAPER}"/>'
    tick = f'<path d="M35 79l10 10 20-22" fill="none" stroke="{_PAPER}" stroke-width="8"/>'
    return _Emblem(_RED, octagon + (bar if card.skip == "forfeit" else tick))


def _stacked(amounts: list[str]) -> str:
    size = {1: 42, 2: 24, 3: 19}[len(amounts)]
    middle = (len(amounts) - 1) / 2
    return "".join(_text(text, 86 + (row - middle) * (size + 4) + size / 8, size) for row, text in enumerate(amounts))


def _comes_into_play(edition: Edition, card: Card, key: tuple[str, ...]) -> bool:
    path = ("cards", card.id, *key)
    return not is_default(path, value_at(edition.ruleset.data, path)) and has_a_bearing(edition.ruleset, path)


def _amounts(edition: Edition, card: Card) -> list[str]:
    keys = (key for key in _AMOUNT_SIGNS if _comes_into_play(edition, card, key))
    return [_AMOUNT_SIGNS[key] + edition.words.number(value_at(edition.entry(card), key)) for key in keys]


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


def _outline(sign: str, x: int, y: int, colour: str, scale: int = 1) -> str:
    stroke = f'fill="none" stroke="{colour}" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"'
    return f'<path transform="translate({x} {y}) scale({scale})" d="{_SIGNS[sign].outline}" {stroke}/>'


def _signs_on(edition: Edition, card: Card) -> list[str]:
    return [name for name, sign in _SIGNS.items() if _comes_into_play(edition, card, sign.key)]


def signs_in_the_deck(edition: Edition) -> list[str]:
    """The names of the small signs, such as the padlock, that some card has at its foot."""
    return list(dict.fromkeys(sign for card in edition.deck for sign in _signs_on(edition, card)))


def sign_svg(sign: str) -> str:
    """One sign by itself, to stand before the sentence that explains it."""
    return f'<svg viewBox="0 0 12 12" aria-hidden="true">{_outline(sign, 0, 0, "currentColor")}</svg>'


def _foot(edition: Edition, card: Card, colour: str) -> str:
    """The card's signs, and the Tuttos that it takes in the room that they leave."""
    signs = _signs_on(edition, card)
    drawn = "".join(_outline(sign, 10 + 14 * place, 119, colour) for place, sign in enumerate(signs))
    if not _comes_into_play(edition, card, ("tuttos",)):
        return drawn
    term = edition.words.term("tutto")
    if len(signs) > 2 or len(term) > _LONGEST_TERM:
        return drawn + _text(f"{card.tuttos}×", 130, 11, x=81)
    if len(signs) == 2:
        return drawn + _text(f"{card.tuttos} × {term}", 130, 10, x=66)
    return drawn + _text(f"{card.tuttos} × {term}", 130, 11, x=58)
