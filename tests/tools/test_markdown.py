"""What the writer makes of nodes, read back as a git host would."""

import re
from html import unescape

import pytest
from docutils import nodes
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.tools.git_host import GFM
from tools.manual.markdown import markdown
from tutto_ref.rulebook.blocks import (
    box,
    bullets,
    code,
    html,
    link,
    listing,
    paragraph,
    section,
    steps,
    strong,
    table,
)

PIECES = [*"\\`*_[]()<>!#|~$&-+=.: é\n", "a", "1", "&amp;", "<b>", "    ", "---", "1. ", "[a](b)", "<!--"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip)
SPANS = {
    "": nodes.Text,
    "strong": strong,
    "em": lambda text: nodes.emphasis("", text),
    "sup": lambda text: nodes.superscript("", text),
    "code": code,
    "a": lambda text: link(text, "page.html"),
}
PLACES = {
    "p": paragraph,
    "ul li": lambda *parts: bullets([list(parts)]),
    "blockquote p": lambda *parts: nodes.block_quote("", paragraph(*parts)),
    "h1 a": lambda *parts: section("here", nodes.inline("", "", *parts)),
    "table thead tr th tbody tr td": lambda *parts: table([""], [[list(parts)]]),
}


def rendered(*parts):
    return GFM.render(markdown(parts)).replace("\n", "")


@pytest.mark.parametrize("place", PLACES)
@settings(max_examples=settings().max_examples * 2)
@given(st.lists(st.tuples(st.sampled_from(list(SPANS)), texts), min_size=1, max_size=3))
@example([("", "a"), ("code", " b ")])
def test_text_stays_text(place, spans):
    page = rendered(PLACES[place](*(SPANS[tag](text) for tag, text in spans)))
    assert re.findall(r"<(\w+)", page) == place.split() + [tag for tag, _ in spans if tag]
    assert unescape(re.sub("<[^>]*>", "", page)).split() == "".join(text for _, text in spans).split()


def test_html_gives_way_to_its_plain_form():
    parts = html("<svg/>"), html("<svg/>", "one"), html("<svg/>", "two"), html("<svg/>", steps(["three", "four"]))
    assert markdown([box("", *parts), paragraph("five ", html("<svg/>", strong("six")), html("<svg/>"))]) == (
        "one\n\ntwo\n\n1. three\n2. four\n\nfive **six**"
    )


@pytest.mark.parametrize(
    ("address", "due"),
    [("../a.html#b", "../a.md#b"), ("#b", "#b"), ("https://a.example/b.html",) * 2, ("a (b).svg", "a%20%28b%29.svg")],
)
def test_a_link_to_a_page_leads_to_its_markdown(address, due):
    assert rendered(link("it", address)) == f'<p><a href="{due}">it</a></p>'


def test_pictures_keep_their_words_and_width():
    plain, narrow = nodes.image(uri="a.svg", alt="a die"), nodes.image(uri="a.svg", alt='"5"', width="24")
    assert rendered(paragraph(plain, narrow)) == (
        '<p><img src="a.svg" alt="a die" /><img src="a.svg" alt="&quot;5&quot;" width="24"></p>'
    )


def test_blocks_nest():
    item = box("", paragraph("a"), listing("```\n\nb", "text"), bullets(["c"]))
    assert rendered(steps([item])) == (
        '<ol><li><p>a</p><pre><code class="language-text">```b</code></pre><ul><li>c</li></ul></li></ol>'
    )
    assert "<td>a<br>b</td>" in rendered(table(["x"], [[box("", paragraph("a"), paragraph("b"))]]))


def test_a_table_of_keys_becomes_a_list():
    keys = table(["Key", "Values", "Meaning"], [[code("a"), "1|2", "It is."]], "keys")
    assert rendered(keys) == "<ul><li><code>a</code> · 1|2<br>It is.</li></ul>"


def test_a_node_without_a_form_is_not_dropped():
    with pytest.raises(TypeError, match="sidebar"):
        markdown([nodes.sidebar()])
