"""A page as it should be committed: every region and figure made anew."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from docutils import nodes

from tutto_ref.files import data_path
from tutto_ref.rulebook.book import rulebook

from . import cases, contents, interfaces, listings, measured, specification, transcripts, translations
from .directives import SPLICED
from .markdown import markdown
from .regions import FIGURE, BrokenRegion, Region, replace_regions

_FIGURES: dict[str, Callable[[str], str]] = {"constant": measured.constant, "deck-size": specification.deck_size}


def all_pages() -> list[Path]:
    """The index comes last, since it shows the titles of the others."""
    docs = data_path("docs")
    return [*sorted(docs.glob("*/*.md")), docs / "index.md"]


def refreshed(page: Path) -> str:
    text = FIGURE.sub(_figure, page.read_text(encoding="utf-8"))
    with TemporaryDirectory() as scratch:
        folder = transcripts.workplace(Path(scratch))
        return replace_regions(text, lambda region: region.holding(_body(region, page, folder)))


def _figure(found: re.Match[str]) -> str:
    return _FIGURES[found["name"]](found["argument"]) + found["mark"]


def _body(region: Region, page: Path, folder: Path) -> str:
    if region.name == "playable":  # it needs a browser, so the page itself says what stands for it
        return region.body
    return markdown(_nodes(region, page, folder), region.depth)


def _nodes(region: Region, page: Path, folder: Path) -> Iterable[nodes.Node]:
    match region.name:
        case name if name in SPLICED:
            return SPLICED[name](*region.arguments)
        case "rulebook":
            return [rulebook(translations.edition(region.arguments[0]))]
        case "cases":
            return [cases.file_table()]
        case "file":
            return transcripts.file(region, folder)
        case "commands":
            return transcripts.commands(region, folder)
        case "literalinclude":
            return listings.excerpt(region, page)
        case "toctree":
            return [contents.links(region, page)]
        case "click":
            return interfaces.commands()
        case "autodoc":
            return interfaces.python_api(region)
    raise BrokenRegion(f"there is no directive `{region.name}`")
