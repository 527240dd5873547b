"""Short ways to make document nodes. A `str` always becomes text."""

from collections.abc import Iterable, Sequence

from docutils import nodes

Part = str | nodes.Node
Row = Sequence[Part | list[Part]]


def _nodes(parts: Iterable[Part]) -> list[nodes.Node]:
    return [nodes.Text(part) if isinstance(part, str) else part for part in parts]


def separated(separator: str, items: Iterable[Part]) -> list[Part]:
    parts: list[Part] = []
    for item in items:
        parts += [separator, item]
    return parts[1:]


def section(anchor: str, title: Part, *children: nodes.Node) -> nodes.section:
    return nodes.section("", nodes.title("", "", *_nodes([title])), *children, ids=[anchor])


def paragraph(*parts: Part, kind: str = "") -> nodes.paragraph:
    return nodes.paragraph("", "", *_nodes(parts), classes=kind.split())


def prose(*sentences: str, kind: str = "") -> nodes.paragraph:
    return paragraph(" ".join(filter(None, sentences)), kind=kind)


def led(lead: str, rest: str) -> nodes.paragraph:
    """A paragraph that opens in bold."""
    return paragraph(strong(lead), f" {rest}")


def strong(text: str) -> nodes.strong:
    return nodes.strong("", text)


def code(text: str) -> nodes.literal:
    return nodes.literal("", text)


def with_code(text: str) -> list[Part]:
    """The project's own text, in which backticks mark code."""
    return [code(part) if index % 2 else part for index, part in enumerate(text.split("`"))]


def listing(text: str, language: str) -> nodes.literal_block:
    return nodes.literal_block(text, text, language=language)


def link(text: Part, address: str) -> nodes.reference:
    return nodes.reference("", "", *_nodes([text]), refuri=address, internal=True)


def html(markup: str, *plain: Part) -> nodes.raw:
    """Only for markup in which every outside text has been escaped. `plain` stands for it where HTML is not shown."""
    return nodes.raw("", markup, format="html", plain=_nodes(plain))


def box(kind: str, *children: nodes.Node) -> nodes.container:
    return nodes.container("", *children, classes=kind.split())


def _block(part: Part | list[Part]) -> nodes.Node:
    if isinstance(part, nodes.paragraph | nodes.container):
        return part
    return paragraph(*part) if isinstance(part, list) else paragraph(part)


def bullets(items: Iterable[Part | list[Part]]) -> nodes.bullet_list:
    return nodes.bullet_list("", *(nodes.list_item("", _block(item)) for item in items))


def steps(items: Iterable[Part]) -> nodes.enumerated_list:
    return nodes.enumerated_list("", *(nodes.list_item("", _block(item)) for item in items), enumtype="arabic")


def table(head: Sequence[str], rows: Iterable[Row], kind: str = "") -> nodes.table:
    def row(cells: Row) -> nodes.row:
        return nodes.row("", *(nodes.entry("", _block(cell)) for cell in cells))

    columns = [nodes.colspec(colwidth=1) for _ in head]
    group = nodes.tgroup("", *columns, nodes.thead("", row(head)), nodes.tbody("", *map(row, rows)), cols=len(head))
    return nodes.table("", group, classes=["colwidths-auto", *kind.split()], align="left")
