"""Short ways to make document nodes. A `str` always becomes text."""

from collections.abc import Iterable, Sequence
from html import escape

from docutils import nodes

from .charts import Bar, chart_html

Part = str | nodes.Node
Row = Sequence[Part | list[Part]]


def _nodes(parts: Iterable[Part]) -> list[nodes.Node]:
    return [nodes.Text(part) if isinstance(part, str) else part for part in parts]


def separated(separator: str, items: Iterable[Part]) -> list[Part]:
    """The items with the separator between them, as `str.join` would put it."""
    parts: list[Part] = []
    for item in items:
        parts += [separator, item]
    return parts[1:]


def section(anchor: str, title: Part, *children: nodes.Node) -> nodes.section:
    """A titled part of a page, to which a link `#anchor` leads."""
    return nodes.section("", nodes.title("", "", *_nodes([title])), *children, ids=[anchor])


def paragraph(*parts: Part, kind: str = "") -> nodes.paragraph:
    """Text and inline nodes as one paragraph. `kind` holds its CSS classes, here and in other blocks."""
    return nodes.paragraph("", "", *_nodes(parts), classes=kind.split())


def prose(*sentences: str, kind: str = "") -> nodes.paragraph:
    """A paragraph of these sentences, without the empty ones."""
    return paragraph(" ".join(filter(None, sentences)), kind=kind)


def led(lead: str, rest: str) -> nodes.paragraph:
    """A paragraph that opens in bold."""
    return paragraph(strong(lead), f" {rest}")


def strong(text: str) -> nodes.strong:
    """Text in bold."""
    return nodes.strong("", text)


def link(text: Part, address: str) -> nodes.reference:
    """A link within the site, to an address that Sphinx leaves as it is."""
    return nodes.reference("", "", *_nodes([text]), refuri=address, internal=True)


def html(markup: str, *plain: Part) -> nodes.raw:
    """Only for markup in which every outside text has been escaped. `plain` stands for it where HTML is not shown."""
    return nodes.raw("", markup, format="html", plain=_nodes(plain))


def box(kind: str, *children: nodes.Node) -> nodes.container:
    """Blocks that the style sheet treats as one, by the CSS classes in `kind`."""
    return nodes.container("", *children, classes=kind.split())


def fold(summary: str, *children: nodes.Node, anchor: str = "", kind: str = "") -> nodes.container:
    """Blocks that are out of sight until their summary is tapped, or a link leads into them."""
    attributes = "".join(f' {name}="{value}"' for name, value in (("id", anchor), ("class", kind)) if value)
    tags = f"<details{attributes}><summary>{escape(summary)}</summary>", "</details>"
    opening, closing = (html(tag, html(tag)) for tag in tags)  # Markdown has no other way to write them
    return box("fold", opening, *children, closing)


def _block(part: Part | list[Part]) -> nodes.Node:
    if isinstance(part, nodes.paragraph | nodes.container):
        return part
    return paragraph(*part) if isinstance(part, list) else paragraph(part)


def bullets(items: Iterable[Part | list[Part]]) -> nodes.bullet_list:
    """A list with bullets. An item is a block, or the parts of a paragraph."""
    return nodes.bullet_list("", *(nodes.list_item("", _block(item)) for item in items))


def steps(items: Iterable[Part]) -> nodes.enumerated_list:
    """A numbered list."""
    return nodes.enumerated_list("", *(nodes.list_item("", _block(item)) for item in items), enumtype="arabic")


def table(head: Sequence[str], rows: Iterable[Row], kind: str = "") -> nodes.table:
    """A table with one row of headings. A cell is a block, or the parts of a paragraph."""

    def row(cells: Row) -> nodes.row:
        return nodes.row("", *(nodes.entry("", _block(cell)) for cell in cells))

    columns = [nodes.colspec(colwidth=1) for _ in head]
    group = nodes.tgroup("", *columns, nodes.thead("", row(head)), nodes.tbody("", *map(row, rows)), cols=len(head))
    return nodes.table("", group, classes=["colwidths-auto", *kind.split()], align="left")


def chart(title: str, bars: Sequence[Bar], head: tuple[str, str]) -> nodes.raw:
    """A chart of these bars. Where HTML is not shown, a table with this `head` stands for it."""
    figures = table(head, [[bar.label, bar.figure] for bar in bars], "figures")
    return html(chart_html(title, bars), paragraph(strong(title)), figures)
