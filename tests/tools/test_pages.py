"""The committed pages, as a git host shows them."""

import re
from collections import Counter
from functools import cache
from html import unescape
from urllib.parse import unquote

import pytest

import tutto_ref
from tests.support import ROOT, text_of
from tests.tools.git_host import GFM
from tools.manual.__main__ import main
from tools.manual.pages import BrokenRegion, all_pages, pictures, refreshed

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
    paths = [path for path in (ROOT / "docs").rglob("*.svg") if "_build" not in path.parts]
    committed = {path: path.read_text(encoding="utf-8") for path in paths}
    assert committed == pictures(), "run make pages"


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
        assert not anchor or anchor in anchors(target) or target == ROOT / "docs/editor/index.md", address


def test_the_page_of_the_python_api_has_every_public_name():
    assert sorted(re.findall(r"<strong><code>(\w+)", shown(ROOT / "docs/reference/python.md"))) == tutto_ref.__all__


def region(call, body=""):
    return f"<!-- {{{{ {call} }}}} -->\n{body}\n<!-- end -->\n"


def console(command):
    return f"```console\n$ {command}\nstale\n```"


def test_a_stale_page_is_rewritten_and_its_own_words_stay(write):
    figure = '<!-- {{ deck_size("tutto-66") }} -->'
    page = write(f"# Of 1{figure} cards\n\n{region('open_points()', 'stale')}\nMine: {{{{ this }}}}.\n", "page.md")
    main([str(page)])
    text = page.read_text(encoding="utf-8")
    assert text.startswith(f"# Of 66{figure} cards\n\n<!-- {{{{ open_points() }}}} -->\n\n## ")
    assert text.endswith("<!-- end -->\n\nMine: {{ this }}.\n")
    assert "stale" not in text


def test_a_command_sees_the_pages_file_and_its_output_is_shown(write):
    file = region('save("a.txt")', "```\none\ntwo\n```")
    text = refreshed(write(file + region("run(lines=1)", console("cat a.txt")), "page.md"))
    assert "```console\n$ cat a.txt\none\n…\n```" in text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (region("run()", console("false")), "exits with 1, not 0"),
        (region("run(exits=[1])", console("true")), "exits with 0, not 1"),
        (region("run()", "```console\ntrue\n```"), "no line that starts with"),
        ("<!-- {{ bases() }} -->\n\nMine.\n\n" + region("clauses()"), "has no `<!-- end -->`"),
        ("<!-- {{ bases() }} -->\n", "has no `<!-- end -->`"),
        (region("basis()"), "'basis' is undefined"),
        (region('save("a.txt")'), "needs a fenced block"),
        (region('python_file("tools/bench.py", start="no such words")'), "no such words"),
        ('1<!-- {{ constant("engine:NO_SUCH") }} -->', "NO_SUCH"),
    ],
)
def test_a_broken_region_is_refused(write, text, complaint):
    with pytest.raises(BrokenRegion, match=complaint):
        refreshed(write(text, "page.md"))


def test_a_rulebook_region_makes_the_whole_page(write):
    page = GFM.render(refreshed(write(region('rulebook("de")'), "de.md")))
    assert page.count("<h1") == 1
    assert "6.000" in text_of(page)
