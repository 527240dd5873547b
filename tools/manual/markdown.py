"""Document nodes as GitHub-flavoured Markdown. Text stays text, whatever it holds."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from textwrap import indent
from urllib.parse import quote

from docutils import nodes

_SPECIAL = re.compile(r"[\\`*\[\]<~$]|&(?! )|(?<![^\W_])_|_(?![^\W_])")
# Where a backslash keeps a paragraph from being read as a heading, a quotation, a rule or a list.
_BLOCK_MARK = re.compile(r"^(?=[#>]|[-+](?: |$)|--)|^\d+(?=[.)](?: |$))")
_PAGE = re.compile(r"^([^:#]*)\.html(?=#|$)")


def markdown(parts: Iterable[nodes.Node], depth: int = 0) -> str:
    """`depth` is that of the heading above."""
    return "\n\n".join(_blocks(parts, depth))


def _blocks(parts: Iterable[nodes.Node], depth: int) -> Iterator[str]:
    for is_inline, group in groupby(parts, _is_inline):
        run = list(group)
        texts = [_paragraph(run)] if is_inline else [_block(node, depth) for node in run]
        yield from filter(None, texts)


def _is_inline(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Text | nodes.Inline) and not isinstance(node, nodes.raw)


def _without_html(parts: Iterable[nodes.Node]) -> Iterator[nodes.Node]:
    for node in parts:
        yield from _without_html(node.get("plain", ())) if isinstance(node, nodes.raw) else [node]


def _block(node: nodes.Node, depth: int) -> str:
    match node:
        case nodes.raw():
            return markdown(_without_html([node]), depth)
        case nodes.paragraph():
            return markdown(_without_html(node.children), depth)
        case nodes.container():
            return markdown(node.children, depth)
        case nodes.section():
            return "\n\n".join([_heading(node, depth + 1), *_blocks(node.children[1:], depth + 1)])
        case nodes.block_quote():
            return "\n".join(f"> {line}".rstrip() for line in markdown(node.children, depth).splitlines())
        case nodes.bullet_list() | nodes.enumerated_list():
            return _list(node, depth)
        case nodes.literal_block():
            fence = _backticks_around(node.astext(), 3)
            return f"{fence}{node['language']}\n{node.astext()}\n{fence}"
        case nodes.table():
            return _key_list(node, depth) if "keys" in node["classes"] else _table(node, depth)
    raise TypeError(f"a {type(node).__name__} has no Markdown")


def _paragraph(parts: Iterable[nodes.Node]) -> str:
    return _BLOCK_MARK.sub(r"\g<0>\\", _inline(parts).strip(" "))


def _heading(section: nodes.section, depth: int) -> str:
    anchors = "".join(f'<a id="{escape(each)}"></a>' for each in section["ids"])
    return f"{'#' * depth} {anchors}" + _inline(section.children[0].children).replace(" #", r" \#")


def _list(node: nodes.Element, depth: int) -> str:
    items = []
    for number, item in enumerate(node.children, 1):
        marker = f"{number}. " if isinstance(node, nodes.enumerated_list) else "- "
        items.append(marker + indent(markdown(item.children, depth), " " * len(marker)).lstrip(" "))
    return ("\n\n" if any("\n" in item for item in items) else "\n").join(items)


def _table(table: nodes.table, depth: int) -> str:
    head, *rows = ([_cell(entry, depth) for entry in row.children] for row in table.findall(nodes.row))
    rule = ["---"] + ["--:" if "figures" in table["classes"] else "---"] * (len(head) - 1)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *rows))


def _key_list(table: nodes.table, depth: int) -> str:
    """A git host takes no styles, and on a phone it would push the meanings out of sight."""
    _, *rows = ([markdown(entry.children, depth) for entry in row.children] for row in table.findall(nodes.row))
    return "\n".join(f"- {key} · {values}<br>{meaning}" for key, values, meaning in rows)


def _cell(entry: nodes.Node, depth: int) -> str:
    return re.sub(r"\n+", "<br>", markdown(entry.children, depth)).replace("|", r"\|")


def _inline(parts: Iterable[nodes.Node]) -> str:
    spans, line = [node for node in _without_html(parts) if node.astext() or isinstance(node, nodes.Element)], ""
    for place, node in enumerate(spans, 1):
        following = spans[place] if place < len(spans) else nodes.Text(" ")
        text = _span(node, stands_apart=line[-1:] in ("", " ") and _ends_a_word(following))
        line = _joined(line, text)
    return line


def _joined(line: str, span: str) -> str:
    """So that a link does not become an image, nor two pieces of code one."""
    match line[-1:], span[:1]:
        case "!", "[":
            return rf"{line[:-1]}\!{span}"
        case "`", "`":
            return f"{line}<!---->{span}"
    return line + span


def _ends_a_word(following: nodes.Node) -> bool:
    return isinstance(following, nodes.Text) and following[0] in " .,:;"


def _span(node: nodes.Node, *, stands_apart: bool) -> str:
    match node:
        case nodes.Text():
            return _escaped(node.astext())
        case nodes.literal():
            return _code(node.astext())
        case nodes.strong():
            return _stressed(_inline(node.children), "**", "strong", stands_apart)
        case nodes.emphasis():
            return _stressed(_inline(node.children), "*", "em", stands_apart)
        case nodes.superscript():
            return f"<sup>{_inline(node.children)}</sup>"
        case nodes.inline():
            return _inline(node.children)
        case nodes.reference():
            address = _PAGE.sub(r"\1.md", node["refuri"])
            return f"[{_inline(node.children)}]({_quoted(address)})"
        case nodes.image():
            return _image(node)
    raise TypeError(f"a {type(node).__name__} has no Markdown within a line")


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", re.sub(r"[\t\r\n]", " ", text))


def _stressed(text: str, stars: str, tag: str, stands_apart: bool) -> str:
    """Stars count only at the edges of words."""
    return f"{stars}{text}{stars}" if stands_apart and text and text == text.strip() else f"<{tag}>{text}</{tag}>"


def _code(text: str) -> str:
    text, ticks = text.replace("\n", " "), _backticks_around(text, 1)
    space = " " if "`" in text or text.startswith(" ") else ""  # a reader takes one off each end
    return f"{ticks}{space}{text}{space}{ticks}"


def _backticks_around(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _image(image: nodes.image) -> str:
    address, alt = _quoted(image["uri"]), image.get("alt", "")
    if "width" in image:
        return f'<img src="{escape(address)}" alt="{escape(alt)}" width="{escape(str(image["width"]))}">'
    return f"![{_escaped(alt)}]({address})"


def _quoted(address: str) -> str:
    return quote(address, safe="/:#?&=%+,;@")
