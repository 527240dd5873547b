"""What becomes of the rulebook's nodes and of the project's own text, read back as a git host would."""

import re
from html import unescape

import pytest
from docutils import nodes
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.tools.git_host import GFM
from tools.manual.rulebook import edition, markdown
from tools.manual.templating import JINJA
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.blocks import box, bullets, html, link, paragraph, section, steps, strong, table
from tutto_ref.rulebook.book import rulebook

PIECES = [*"\\`*_[]()<>!#|~$&-+=.: é", "a", "1", "&amp;", "<b>", "    ", "---", "1. ", "[a](b)", "<!--"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).filter(str.strip)
SPANS = {
    "": nodes.Text,
    "strong": strong,
    "em": lambda text: nodes.emphasis("", text),
    "sup": lambda text: nodes.superscript("", text),
    "a": lambda text: link(text, "page.html"),
}
PLACES = {
    "p": paragraph,
    "ul li": lambda span: bullets([[span]]),
    "blockquote p": lambda span: nodes.block_quote("", paragraph(span)),
    "h2 a": lambda span: section("here", span),
    "table thead tr th tbody tr td": lambda span: table([""], [[[span]]]),
}


def rendered(*blocks):
    page = GFM.render(markdown(section("top", "Title", *blocks)))
    return page.replace("\n", "").partition("</h1>")[2]


def words(page):
    return unescape(re.sub("<[^>]*>", "", page)).split()


@pytest.mark.parametrize("place", PLACES)
@settings(max_examples=settings().max_examples * 2, deadline=None)
@given(st.sampled_from(list(SPANS)), texts)
@example("", "---\\")
def test_text_stays_text(place, tag, text):
    page = rendered(PLACES[place](SPANS[tag](text)))
    assert re.findall(r"<(\w+)", page) == [*place.split(), *tag.split()]
    assert words(page) == text.split()


@given(texts.filter(lambda text: "`" not in text))
def test_the_projects_own_text_stays_text_but_for_its_code(text):
    page = GFM.renderInline(JINJA.from_string("{{ text | prose }}").render(text=f"{text} `a_*`"))
    assert re.findall(r"<(\w+)", page) == ["code"]
    assert words(page) == [*text.split(), "a_*"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rulebook_reads_back_letter_for_letter(language):
    book = rulebook(edition(language))
    page = GFM.render(markdown(book))  # which leaves the plain nodes in the book
    said = (words(each) if isinstance(each.parent, nodes.raw) else each.split() for each in book.findall(nodes.Text))
    assert "".join(words(page)) == "".join(word for each in said for word in each)


def test_html_gives_way_to_its_plain_form():
    parts = html("<svg/>"), html("<svg/>", paragraph("one")), html("<svg/>", steps(["two", "three"]))
    assert rendered(box("", *parts), paragraph("four ", html("<svg/>", strong("five")), html("<svg/>"))) == (
        "<p>one</p><ol><li>two</li><li>three</li></ol><p>four <strong>five</strong></p>"
    )


@pytest.mark.parametrize(
    ("address", "due"), [("../a.html#b", "../a.md#b"), ("#b", "#b"), ("https://a.example/b.html",) * 2]
)
def test_a_link_to_a_page_leads_to_its_markdown(address, due):
    assert rendered(paragraph(link("it", address))) == f'<p><a href="{due}">it</a></p>'


def test_pictures_keep_their_words():
    assert rendered(paragraph(nodes.image(uri="a.svg", alt='"5"'))) == '<p><img src="a.svg" alt="&quot;5&quot;" /></p>'
