"""The cards as files, for the README and the rulebook on a git host, which shows no inline SVG."""

from pathlib import Path

from tutto_ref.files import data_path
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.pictures import card_file, card_svg

from .translations import edition


def pictures() -> dict[Path, str]:
    docs = data_path("docs")
    cards = {
        docs / "rulebook" / card_file(book, card): _as_file(card_svg(book, card))
        for book in map(edition, LANGUAGES)
        for card in book.deck
    }
    return cards | {docs / "cards.svg": _as_file(_one_of_each_kind())}


def _one_of_each_kind() -> str:
    book = edition("en")
    cards = [
        card_svg(book, family.cards[0]).replace("<svg ", f'<svg x="{108 * place}" width="100" height="140" ', 1)
        for place, family in enumerate(book.families)
    ]
    width = 108 * len(cards) - 8
    return f'<svg width="{width}" viewBox="0 0 {width} 140">{"".join(cards)}</svg>'


def _as_file(svg: str) -> str:
    named = svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
    return named.encode("ascii", "xmlcharrefreplace").decode() + "\n"
