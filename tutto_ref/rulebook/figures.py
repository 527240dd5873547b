"""Dice, cards and examples as document nodes: drawn on a page, and in plain words for Markdown."""

from html import escape

from docutils import nodes

from tutto_ref.engine import Card, Dice

from .blocks import Part, bullets, fold, html, paragraph, separated, strong
from .edition import Edition
from .pictures import card_svg, dice_html, kept_or_not
from .worked import Example, Line, lines_html


def dice_figure(edition: Edition, dice: Dice, kept: Dice = ()) -> nodes.raw:
    """A row of dice in which the kept ones stand out."""
    return html(dice_html(edition, dice, kept), *_dice_in_text(dice, kept))


def _dice_in_text(dice: Dice, kept: Dice) -> list[Part]:
    faces: list[Part] = [strong(f"[{face}]") if is_kept else str(face) for face, is_kept in kept_or_not(dice, kept)]
    return separated(" ", faces)


def card_file(edition: Edition, card: Card) -> str:
    """Where a page that cannot hold SVG looks for the picture."""
    return f"cards/{edition.language}/{card.id}.svg"


def cards_figure(edition: Edition, cards: list[Card]) -> nodes.raw:
    """Cards side by side, each with its number of copies."""
    items = ""
    images: list[Part] = []
    for card in cards:
        copies = edition.say("box.copies", card.count)
        items += f"<li>{card_svg(edition, card)}{escape(copies)}</li>"
        images += [nodes.image(uri=card_file(edition, card), alt=edition.card_name(card)), f" {copies} "]
    return html(f'<ul class="deck">{items}</ul>', paragraph(*images))


def example_figure(edition: Edition, example: Example) -> nodes.container:
    """Folded under its caption."""
    lines = html(lines_html(edition, example.lines), bullets(map(_line_in_text, example.lines)))
    return fold(example.caption, lines, kind="example")


def _line_in_text(line: Line) -> list[Part]:
    return [*_dice_in_text(line.dice, line.kept), " — ", line.text] if line.dice else [line.text]
