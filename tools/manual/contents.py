"""A `{toctree}` as plain links, for a git host, which has no sidebar."""

from pathlib import Path

from docutils import nodes
from markdown_it import MarkdownIt

from tutto_ref.rulebook.blocks import bullets, link, section

from .regions import Region


def links(region: Region, page: Path) -> nodes.section:
    caption = region.options["caption"]
    items = (link(_title(page.parent / f"{name}.md"), f"{name}.md") for name in region.content)
    return section(nodes.make_id(caption), caption, bullets(items))


def _title(page: Path) -> str:
    tokens = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    for place, token in enumerate(tokens):
        if token.tag == "h1":
            return "".join(part.content for part in tokens[place + 1].children or () if part.type != "html_inline")
    return page.stem
