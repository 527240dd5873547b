"""The committed pages, as a git host shows them."""

import re
from collections import Counter
from functools import cache
from html import unescape
from urllib.parse import unquote

import pytest

from tests.support import ROOT, text_of
from tests.tools.git_host import GFM
from tools.manual.__main__ import main
from tools.manual.pages import all_pages, refreshed
from tools.manual.pictures import pictures
from tools.manual.regions import BrokenRegion

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
SLOW = ("odds", "tutorial", "verdicts", "vectors", "first-report")  # they solve, simulate and generate; CI runs them
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(ROOT).as_posix())


@cache
def shown(path):
    return re.sub(r"(?s)<!--.*?-->", "", GFM.render(path.read_text(encoding="utf-8")))


def anchors(path):
    """A heading may carry its own anchor twice."""
    return Counter(each for line in shown(path).splitlines() for each in set(re.findall(r'<[^<>]* id="([^"]*)"', line)))


def test_make_pages_reaches_every_page():
    assert sorted(all_pages()) == sorted((ROOT / "docs").rglob("*.md"))


@pytest.mark.parametrize(
    "path",
    [pytest.param(path, id=path.name, marks=[pytest.mark.long] if path.stem in SLOW else []) for path in PAGES],
)
def test_a_page_is_fresh(path):
    """This is where the commands that it shows are run."""
    assert path.read_text(encoding="utf-8") == refreshed(path), "run make pages"


def test_the_pictures_are_fresh():
    assert {path: path.read_text() for path in (ROOT / "docs").rglob("*.svg")} == pictures(), "run make pages"


@each_page
def test_a_page_has_a_title_and_shows_no_directive_or_role(path):
    assert "<h1" in shown(path)
    assert not re.findall(r'class="language-\{.*|\{[\w:-]+\}<code>.*|<p>(?::::|\(\S+\)=|\.\. ).*', shown(path))


@each_page
def test_a_pages_links_lead_to_one_place(path):
    assert [anchor for anchor, count in anchors(path).items() if count > 1] == []
    for address in re.findall(r'<[^<>]* (?:href|src)="(?!https:)([^"]*)"', shown(path)):
        name, _, anchor = unquote(unescape(address)).partition("#")
        target = (path.parent / name).resolve() if name else path
        assert target.exists() and target.is_relative_to(ROOT), address
        assert not anchor or anchor in anchors(target), address


def test_a_stale_page_is_rewritten_and_its_own_words_stay(write):
    heading = "# Title\n\n## Of 1<!-- {deck-size} tutto-66 --> cards\n\n"
    page = write(heading + "<!-- {open-points} -->\nstale\n<!-- end -->\n\nMine.\n", "page.md")
    main([str(page)])
    text = page.read_text(encoding="utf-8")
    assert text.startswith("# Title\n\n## Of 66<!-- {deck-size} tutto-66 --> cards\n\n<!-- {open-points} -->\n\n### ")
    assert text.endswith("<!-- end -->\n\nMine.\n")
    assert "stale" not in text


def test_a_command_sees_the_pages_file_and_its_output_is_shown(write):
    file = "<!-- {file} a.txt -->\n```\none\ntwo\n```\n<!-- end -->\n"
    text = refreshed(write(file + "<!-- {commands}\n:lines: 1\ncat a.txt\n-->\n<!-- end -->\n", "page.md"))
    assert "```console\n$ cat a.txt\none\n…\n```" in text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("<!-- {commands}\nfalse\n-->\n<!-- end -->", "exits with 1, not 0"),
        ("<!-- {commands}\ntrue  # exits 1\n-->\n<!-- end -->", "exits with 0, not 1"),
        ("<!-- {bases} -->\n\nMine.\n\n<!-- {clauses} -->\n<!-- end -->", "has no `<!-- end -->`"),
        ("<!-- {bases} -->\n", "has no `<!-- end -->`"),
        ("<!-- {basis} -->\n<!-- end -->", "no directive `basis`"),
        ("<!-- {file} a.txt -->\n<!-- end -->", "needs a fenced block"),
    ],
)
def test_a_broken_region_is_refused(write, text, complaint):
    with pytest.raises(BrokenRegion, match=complaint):
        refreshed(write(text, "page.md"))


def test_a_rulebook_region_makes_the_whole_page(write):
    page = GFM.render(refreshed(write("<!-- {rulebook} de -->\n<!-- end -->\n", "de.md")))
    assert page.count("<h1") == 1
    assert "6.000" in text_of(page)
