"""The README, and the manual as a site. CI runs the long tests too, after `make docs`."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
from playwright.sync_api import expect

from tests.support import ROOT, copy_of_the_project, text_of
from tools.manual.transcripts import run_in, workplace
from tutto_ref import __version__
from tutto_ref.cli import main
from tutto_ref.conformance.cases.written import written_scripts
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulesets import clauses

README = (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """CI has just built it, and says where."""
    if built := os.environ.get("TUTTO_BUILT_SITE"):
        return Path(built).resolve()
    folder = tmp_path_factory.mktemp("site")
    done = subprocess.run(
        [sys.executable, "-m", "sphinx", "-W", "-n", "-q", ROOT / "docs", folder], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return folder


@pytest.mark.long
@pytest.mark.xdist_group("site")
def test_the_site_has_every_clause_and_case_no_broken_link_and_nothing_from_outside(site):
    pages = {path: path.read_text(encoding="utf-8") for path in site.rglob("*.html") if "_static" not in path.parts}
    anchors = {path: set(re.findall(r'\bid="([^"]+)"', page)) for path, page in pages.items()}
    assert set(clauses()) <= anchors[site / "spec/clauses.html"]
    assert {script["id"] for script in written_scripts()} <= anchors[site / "spec/cases.html"]
    for path, page in pages.items():
        for tag, address in re.findall(r'<(\w+)[^<>]*? (?:href|src)="([^"]*)"', page):
            if address.startswith(("https:", "data:")):
                assert tag == "a" or address.startswith("data:"), (path, address)
                continue
            name, _, anchor = address.partition("#")
            target = (path.parent / name.partition("?")[0]).resolve() if name else path
            assert target.exists(), (path, address)
            assert not anchor or anchor in anchors[target] or target == site / "editor/index.html", (path, address)
        assert str(ROOT) not in page
    for language in LANGUAGES[1:]:
        assert f'href="rulebook/{language}.html"' in pages[site / "index.html"]
        for name in (language, f"play-{language}", f"card-{language}", f"leaflet-{language}", f"strategy-{language}"):
            assert re.search(f'<html [^>]*lang="{language}"', pages[site / f"rulebook/{name}.html"])


@pytest.mark.long
def test_the_readme_runs_as_it_reads(tmp_path):
    folder = workplace(tmp_path)
    (folder / "sunday.yaml").write_text(re.search(r"```yaml\n(.*?)```", README, re.S)[1])
    blocks = "".join(re.findall(r"```console\n(.*?)```", README, re.S))
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks):
        status, output = run_in(folder, command)
        assert re.fullmatch("(?:.*\n)+".join(map(re.escape, shown.split("…\n"))), output), output
        assert status == ("Fails." in shown)


def test_the_readmes_figures_are_current():
    assert f"tutto_ref-{__version__}-" in README
    assert "The suite has {} test cases".format(*re.findall(r"Conforms\. (\S+) cases", README)) in README
    results = json.loads((ROOT / "conformance/strength.json").read_text()).values()
    for result in results:
        assert f"{result['killed']:,} of {result['mutants']:,}" in README
    for kind in ("equivalent", "outside_the_protocol"):
        assert " and ".join(str(sum(result[kind].values())) for result in results) in README


def test_commands_that_are_only_mentioned_use_options_that_exist():
    text = README + "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").rglob("*.md"))
    mentioned = re.findall(r"(?:`|run: )tutto ([a-z]+ [^`\n]*)", text)
    assert len(mentioned) > 5
    for name, *words in map(shlex.split, mentioned):
        options = {option for each in main.get_command(click.Context(main), name).params for option in each.opts}
        assert {word for word in words if word.startswith("--")} <= options | {"--"}


@pytest.mark.long
def test_changing_the_specs_yaml_changes_the_pages(tmp_path):
    copy_of_the_project(tmp_path)
    rules = tmp_path / "spec/rulesets/tutto.yaml"
    rules.write_text(
        rules.read_text(encoding="utf-8").replace("target: 6000", "target: 7350").replace("add: 2000", "add: 2750"),
        encoding="utf-8",
    )
    for name in ("conf.py", "spec/clauses.md", "rulebook/index.md"):
        (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "docs" / name, tmp_path / "docs" / name)
    (tmp_path / "docs/index.md").write_text("# Index")
    subprocess.run([sys.executable, "-m", "tools.manual", "docs/spec/clauses.md"], cwd=tmp_path, check=True)
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "docs", "out"], cwd=tmp_path, check=True, capture_output=True)
    for page, new, old in (
        ("spec/clauses", "7,350 2,750", "6,000 in Tutto"),
        ("rulebook/de", "7.350 2.750", "6.000 Punkte "),
        ("rulebook/card-de", "7.350 2.750", "6.000"),
    ):
        text = text_of((tmp_path / f"out/{page}.html").read_text(encoding="utf-8"))
        assert all(figure in text for figure in new.split())
        assert old not in text


@pytest.mark.long
@pytest.mark.xdist_group("site")
def test_the_site_opens_from_disk_without_errors(site, page):
    for name in ("index", "spec/clauses", "rulebook/index", "rulebook/card", "rulebook/play"):
        page.goto((site / f"{name}.html").as_uri())
    page.click("#start")
    page.click("#draw")
    assert "Player 1 draws" in page.inner_text("#said")


@pytest.mark.long
@pytest.mark.xdist_group("site")
def test_a_clause_leads_to_its_case_opened_and_the_case_leads_back(site, page):
    page.goto((site / "spec/cases.html").as_uri())
    assert page.evaluate("document.documentElement.scrollHeight") < 10 * page.viewport_size["height"]
    page.goto((site / "spec/clauses.html").as_uri())
    page.click("#die-counts-once summary")
    page.click("#die-counts-once a[href$='scoring/keep-four-alike']")
    case = page.locator("[id='scoring/keep-four-alike']")
    expect(case.locator("pre")).to_be_in_viewport()
    case.get_by_role("link", name="die-counts-once").click()
    expect(page.locator("#die-counts-once h3")).to_be_in_viewport()


@pytest.mark.long
@pytest.mark.xdist_group("site")
@pytest.mark.parametrize("name", ["spec/open-points", "authors/keys", "implementers/protocol"])
def test_no_sentence_is_squeezed_or_out_of_sight_on_a_phone(site, page, name):
    page.goto((site / f"{name}.html").as_uri())
    boxes = page.locator("article li, article td:last-child").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect())"
    )
    assert min(box["width"] for box in boxes) > 180
    assert max(box["right"] for box in boxes) <= page.viewport_size["width"]


@pytest.mark.long
@pytest.mark.xdist_group("site")
@pytest.mark.parametrize(
    ("query", "book"), [("tied", "index"), ("Can I stop after a Tutto?", "index"), ("gelijkspel", "nl")]
)
def test_the_manuals_search_leads_to_the_questions(site, page, query, book):
    page.goto(f"{(site / 'search.html').as_uri()}?q={query}")
    page.locator("#results a").first.click()
    assert page.url.startswith(f"{(site / f'rulebook/{book}.html').as_uri()}#ask-")


@pytest.mark.long
@pytest.mark.xdist_group("site")
@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("die-counts-once", "spec/clauses.html#die-counts-once"),
        ("sheet/bonus/completed", "spec/cases.html#bonus/completed"),
        ("gen/tie/2/1", "spec/cases.html#the-generated-cases"),
    ],
)
def test_an_id_finds_itself(site, page, query, place):
    page.goto(f"{(site / 'search.html').as_uri()}?q={query}")
    assert page.locator("#results a").first.get_attribute("href") == f"{site.as_uri()}/{place}"


@pytest.mark.long
@pytest.mark.xdist_group("site")
def test_every_clause_and_every_written_case_is_found_first_by_its_id(site, page):
    page.goto((site / "search.html").as_uri())
    first = "ids => ids.map(id => named(SEARCH.indexes[0].places, id)[0]).map(place => [place.page, place.ids[0]])"
    for name, ids in ("clauses", list(clauses())), ("cases", [script["id"] for script in written_scripts()]):
        assert page.evaluate(first, ids) == [[f"spec/{name}.html", each] for each in ids]
