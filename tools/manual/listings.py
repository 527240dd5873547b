"""A file's text under its name."""

from pathlib import Path

from docutils import nodes
from markdown_it import MarkdownIt

from tutto_ref.rulebook.blocks import Part, code, link, listing, paragraph

from .regions import BrokenRegion, Region

_LANGUAGES = {".yaml": "yaml", ".py": "python", ".mjs": "javascript"}


def language_of(path: Path) -> str:
    return _LANGUAGES.get(path.suffix, "text")


def captioned(caption: Part, path: Path, text: str) -> list[nodes.Node]:
    return [paragraph(caption, ":"), listing(text, language_of(path))]


def fenced_text(region: Region) -> str:
    for token in MarkdownIt().parse(region.body):
        if token.type == "fence":
            return token.content.removesuffix("\n")
    raise BrokenRegion(f"`{region.mark}` needs a fenced block")


def excerpt(region: Region, page: Path) -> list[nodes.Node]:
    """`{literalinclude}`, with the options `caption`, `start-at` and `end-at` as Sphinx has them."""
    address, options = region.arguments[0], region.options
    lines = (page.parent / address).read_text(encoding="utf-8").splitlines()
    if "start-at" in options:
        lines = lines[_place_of(options["start-at"], lines) :]
    if "end-at" in options:
        lines = lines[: _place_of(options["end-at"], lines) + 1]
    return captioned(link(code(options["caption"]), address), Path(address), "\n".join(lines))


def _place_of(words: str, lines: list[str]) -> int:
    for place, line in enumerate(lines):
        if words in line:
            return place
    raise BrokenRegion(f"the file to include has no line with `{words}`")
