"""The little that Sphinx must be told about the pages: the sidebar, the anchors, and where the rulebook goes."""

import re
from multiprocessing import get_context
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx

from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.site import site_files

from .rulebook import edition

# The site has the product's own form of these pages, with its drawings and its game.
_PRODUCTS_PAGES = {"rulebook/index": "rulebook", "rulebook/strategy": "strategy", "rulebook/play": "play"}
_LIST_OF_PAGES = re.compile(r"(?m)^## (?P<caption>.*)\n\n(?P<links>(?:- .*\n)+)")
_LINK_TO_A_TRANSLATION = re.compile(r"\[(\w+)\]\((rulebook/\w\w)\.md\)")
_RULES_IN_A_LINK = re.compile(r"\[([^]]+)\]\((\S*editor/index)\.md(#\S+)\)")  # Sphinx would look for an anchor
_ANCHOR = re.compile(r'<(?:a|details) id="([^"]+)"')


def _adapt_source(app: Sphinx, page: str, source: list[str]) -> None:
    if page in _PRODUCTS_PAGES:
        source[0] = f"```{{tutto-page}} {_PRODUCTS_PAGES[page]}\n```"
    elif page == "index":
        source[0] = _LIST_OF_PAGES.sub(_part_of_the_sidebar, source[0])
        source[0] = _LINK_TO_A_TRANSLATION.sub(r'<a href="\2.html">\1</a>', source[0])
    else:
        source[0] = _RULES_IN_A_LINK.sub(r'<a href="\2.html\3">\1</a>', source[0])


def _part_of_the_sidebar(found: re.Match[str]) -> str:
    pages = re.findall(r"\]\((.*)\.md\)", found["links"])
    return "\n".join(["```{toctree}", ":hidden:", f":caption: {found['caption']}", *pages, "```"])


def _read_the_html(app: Sphinx, document: nodes.document) -> None:
    """Comments are dropped, links may lead to any anchor, and an anchor in a heading becomes its section's id."""
    slugs = app.env.metadata[app.env.docname].setdefault("myst_slugs", {})
    for html in list(document.findall(nodes.raw)):
        if html.astext().startswith("<!--"):
            html.parent.remove(html)
        for anchor in _ANCHOR.findall(html.astext()):
            slugs[anchor] = (html.line, anchor, "")
            if isinstance(title := html.parent, nodes.title):
                title.parent["ids"] = [anchor]
                del title[:2]  # <a> and </a>


def _add_translations(app: Sphinx, error: Exception | None) -> None:
    if not error and app.builder.format == "html":
        with get_context("spawn").Pool(1) as process:  # one Sphinx cannot run inside another
            process.apply(_build_translations, [app.outdir / "rulebook"])


def _build_translations(folder: Path) -> None:
    for name, content in site_files([edition(language) for language in LANGUAGES[1:]]).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def setup(app: Sphinx) -> None:
    """Sphinx calls this for each extension that `docs/conf.py` names."""
    app.connect("source-read", _adapt_source)
    app.connect("doctree-read", _read_the_html, priority=0)  # before Sphinx notes the headings
    app.connect("build-finished", _add_translations)
