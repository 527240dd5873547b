"""The rulebook for a git host. The product builds it as document nodes, which become Markdown by way of HTML."""

import re
from typing import Any

from docutils import core, nodes, utils
from docutils.writers.html5_polyglot import Writer
from markdownify import MarkdownConverter

from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.book import rulebook
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.figures import card_file
from tutto_ref.rulebook.pictures import card_svg
from tutto_ref.rulebook.variants import variants_and_strategy
from tutto_ref.rulesets import load_ruleset


def edition(language: str) -> Edition:
    """The standard game's rulebook in one language, with links into the manual's specification."""
    return Edition(load_ruleset(), language, LANGUAGES, "../spec/")


def card_pictures() -> dict[str, str]:
    """Each card in each language as an SVG file, by its path within `docs/`."""
    opening = '<svg xmlns="http://www.w3.org/2000/svg" width="70" '
    return {
        f"rulebook/{card_file(book, card)}": card_svg(book, card).replace("<svg ", opening, 1) + "\n"
        for book in map(edition, LANGUAGES)
        for card in book.deck
    }


def rulebook_page(language: str) -> str:
    """The whole rulebook in one language, as Markdown."""
    return markdown(rulebook(edition(language)))


def strategy_page(language: str) -> str:
    """The variants and the strategy in one language, as Markdown."""
    return markdown(variants_and_strategy(edition(language)))


def markdown(section: nodes.section) -> str:
    """A section as Markdown. Raw HTML gives way to the plain nodes that the product supplies with it."""
    document = utils.new_document("")
    document += section
    for drawing in list(document.findall(nodes.raw)):
        drawing.parent.replace(drawing, drawing.get("plain", []))
    html = core.publish_from_doctree(document, writer=Writer(), settings_overrides={"initial_header_level": 1})
    converter = _Converter(heading_style="atx", bullets="-", sup_symbol="<sup>", escape_misc=True)
    return converter.convert(html[html.index(b"<main") :].decode())


class _Converter(MarkdownConverter):
    """Keeps each section's anchor, and leads a link to a page's Markdown. The library calls `convert_TAG`."""

    def convert_section(self, element: Any, text: str, parent_tags: object) -> str:
        return text.replace("# ", f'# <a id="{element["id"]}"></a>', 1)

    def convert_details(self, element: Any, text: str, parent_tags: object) -> str:
        anchor = f' id="{element["id"]}"' if element.has_attr("id") else ""
        return f"\n\n<details{anchor}>{element.summary}\n\n{text.strip()}\n\n</details>\n\n"

    def convert_summary(self, element: Any, text: str, parent_tags: object) -> str:
        return ""  # its fold has written it

    def convert_p(self, element: Any, text: str, parent_tags: object) -> str:
        anchor = f'<a id="{element["id"]}"></a>' if element.has_attr("id") else ""
        return str(super().convert_p(element, anchor + text, parent_tags))  # type: ignore[misc]

    def convert_a(self, element: Any, text: str, parent_tags: object) -> str:
        address = re.sub(r"^([^:#]*)\.html", r"\1.md", element["href"])
        return f"[{text}]({address})"

    def convert_table(self, element: Any, text: str, parent_tags: object) -> str:
        """Every column but the first holds figures, which are aligned to the right."""
        head, rule, rows = text.strip().split("\n", 2)
        return f"\n\n{head}\n{rule.replace('-- |', '-: |').replace(':', '-', 1)}\n{rows}\n\n"
