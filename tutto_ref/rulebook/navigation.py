"""The row of links at the top of each page."""

from html import escape

from tutto_ref.language.words import Words

from .changes import cards_not_in_the_box
from .edition import Edition


def book_pages(edition: Edition) -> list[str]:
    """The kinds of page to read that this edition has. Where no score can rise, there is no strategy."""
    return ["rulebook", "strategy"] if "score" in edition.facts else ["rulebook"]


def printed_pages(edition: Edition) -> list[str]:
    """The kinds of page to print that this edition has."""
    always = ["leaflet", "card", "sheet"]
    return [*always, "cutouts"] if cards_not_in_the_box(edition) else always


def language_name(language: str) -> str:
    """What a language calls itself."""
    return str(Words(language).templates["language"])


def switch_html(edition: Edition, kind: str) -> str:
    """Links to this edition's other pages, and to this page in the other languages."""
    if edition.is_one_page:
        return ""

    def link(page: str, text: str, language: str) -> str:
        current = ' aria-current="page"' if page == edition.page(kind) else ""
        return f'<a href="{page}.html" lang="{language}"{current}>{escape(text)}</a>'

    kinds = *book_pages(edition), *printed_pages(edition), "play"
    pages = [link(edition.page(each), edition.say(f"links.{each}"), edition.language) for each in kinds]
    languages = [link(edition.page(kind, each), language_name(each), each) for each in edition.languages]
    others = f'<span role="group" aria-label="{edition.say("links.languages")}">{"".join(languages)}</span>'
    return f'<nav class="switch"><span>{"".join(pages)}</span>{others if len(languages) > 1 else ""}</nav>'
