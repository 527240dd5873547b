"""A site's search index. Sphinx's own finds only whole pages, and has no excerpts when opened from disk."""

import json
import re
from collections.abc import Iterator, Mapping
from html import unescape

from docutils import nodes

from tutto_ref.rulesets import Json

_NOT_TEXT = re.compile(r"(?s)<(script|template|noscript|nav|svg)\b.*?</\1>|<[^<>]*>")


def index_script(language: str, pages: Mapping[str, nodes.document]) -> str:
    """For `assets/static/search.js`. The pages are given by their addresses from the script's folder."""
    places = [_place(address, section) for address, page in pages.items() for section in page.findall(nodes.section)]
    index = f"language: {json.dumps(language)}, address: document.currentScript.src, places: {json.dumps(places)}"
    return f"SEARCH.indexes.push({{ {index} }});\n"


def _place(address: str, section: nodes.section) -> Json:
    parent = section.parent
    return {
        "address": f"{address}#{section['ids'][0]}",
        "title": section[0].astext(),
        "under": parent[0].astext() if isinstance(parent, nodes.section) else "",
        "text": " ".join("".join(text for child in section.children[1:] for text in _texts(child)).split()),
        "question": isinstance(parent, nodes.section) and parent["ids"][:1] == ["questions"],
    }


def _texts(node: nodes.Node) -> Iterator[str]:
    """Subsections are places of their own, and pictures and worked examples would match almost any word."""
    match node:
        case nodes.Text():
            yield node.astext()
        case nodes.raw():
            yield "" if node.get("plain") else unescape(_NOT_TEXT.sub(" ", node.astext()))
        case nodes.section() | nodes.superscript() | nodes.comment():
            pass
        case _:
            yield from (text for child in node.children for text in _texts(child))
            yield "" if isinstance(node, nodes.Inline) else " "
