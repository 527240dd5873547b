"""The manual, the README, and `tutto docs`."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from html import unescape

import click
import pytest
from hypothesis import given, settings

from tests.strategies import generated_rulesets
from tests.support import ROOT, tutto
from tools.manual.transcripts import run_in, workplace
from tools.picture import picture
from tutto_ref.cli import main
from tutto_ref.rulebook.book import rulebook
from tutto_ref.rulebook.edition import Edition, contents
from tutto_ref.rulebook.pages import playable, reference_card
from tutto_ref.rulesets import LANGUAGES, clauses, load_ruleset

README = (ROOT / "README.md").read_text(encoding="utf-8")


def text_of(page):
    return unescape(re.sub(r"<[^>]+>", " ", re.sub(r"(?s)<(script|style).*?</\1>", "", page)))


def book_of(ruleset, language="en"):
    return rulebook(Edition(ruleset, language, LANGUAGES)).astext()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Building it runs every command that its pages show."""
    folder = tmp_path_factory.mktemp("site")
    done = subprocess.run(
        [sys.executable, "-m", "sphinx", "-W", "-n", "-q", ROOT / "docs", folder], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return folder


def test_the_site_has_every_clause_no_broken_link_and_nothing_from_outside(site):
    pages = {path: path.read_text(encoding="utf-8") for path in site.rglob("*.html") if "_static" not in path.parts}
    anchors = {path: set(re.findall(r'\bid="([^"]+)"', page)) for path, page in pages.items()}
    assert set(clauses()) <= anchors[site / "spec/clauses.html"]
    for path, page in pages.items():
        for tag, address in re.findall(r'<(\w+)[^<>]*? (?:href|src)="([^"]*)"', page):
            if address.startswith(("https:", "data:")):
                assert tag == "a" or address.startswith("data:"), (path, address)
                continue
            name, _, anchor = address.partition("#")
            target = (path.parent / name.partition("?")[0]).resolve() if name else path
            assert target.exists() and (not anchor or anchor in anchors[target]), (path, address)
        assert str(ROOT) not in page
    assert '<html class="no-js" lang="fr"' in pages[site / "rulebook/fr.html"]


def test_the_readme_runs_as_it_reads(tmp_path):
    folder = workplace(tmp_path / "reader")
    (folder / "sunday.yaml").write_text(re.search(r"```yaml\n(.*?)```", README, re.S)[1])
    blocks = "".join(re.findall(r"```console\n(.*?)```", README, re.S))
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks):
        status, output = run_in(folder, command)
        assert re.fullmatch("(?:.*\n)+".join(map(re.escape, shown.split("…\n"))), output), output
        assert status == ("Fails." in shown)


def test_the_readmes_links_picture_and_figures_are_current():
    assert all((ROOT / address).exists() for address in re.findall(r"\]\(([^)]+)\)", README))
    assert (ROOT / "docs/cards.svg").read_text() == picture() + "\n", "run make vectors"
    for result in json.loads((ROOT / "conformance/strength.json").read_text()).values():
        assert f"{result['killed']} of {result['mutants']}" in README


def test_commands_that_are_only_mentioned_use_options_that_exist():
    text = README + "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").rglob("*.md"))
    mentioned = re.findall(r"(?:`|run: )tutto ([a-z]+ [^`\n]*)", text)
    assert len(mentioned) > 5
    for name, *words in map(shlex.split, mentioned):
        options = {option for each in main.get_command(click.Context(main), name).params for option in each.opts}
        assert {word for word in words if word.startswith("--")} <= options | {"--"}


def test_the_rulebook_has_every_section_and_every_worked_example():
    book = book_of(load_ruleset())
    shown = set(re.findall(r'data-case="([^"]+)"', book))
    assert shown == {*contents()["examples"].values(), *contents()["card_examples"]}
    for words in (
        "In the box",
        "There are 56 cards",
        "Common mistakes",
        "Variants",
        "Putting it away",
        "less than 900",
    ):
        assert words in book
    assert "it is right with 3 dice left" in book
    assert "moves by 100 at most" in book
    assert all('role="img" aria-label="' in tag for tag in re.findall("<svg[^>]*>", book))


def test_changing_the_specs_yaml_changes_the_pages(tmp_path):
    for name in ("tutto_ref", "spec", "conformance", "tools"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    rules = tmp_path / "spec/rulesets/tutto.yaml"
    rules.write_text(
        rules.read_text(encoding="utf-8").replace("target: 6000", "target: 7350").replace("add: 2000", "add: 2750"),
        encoding="utf-8",
    )
    for name in ("conf.py", "spec/clauses.md", "rulebook/de.md"):
        (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / "docs" / name, tmp_path / "docs" / name)
    (tmp_path / "docs/index.md").write_text("# Index")
    subprocess.run([sys.executable, "-m", "sphinx", "-q", "docs", "out"], cwd=tmp_path, check=True, capture_output=True)
    for page, new, old in (
        ("spec/clauses", "7,350 2,750", "6,000 in Tutto"),
        ("rulebook/de", "7.350 2.750", "ist 6.000"),
        ("rulebook/card-de", "7.350 2.750", "6.000"),
    ):
        text = text_of((tmp_path / f"out/{page}.html").read_text(encoding="utf-8"))
        assert all(figure in text for figure in new.split())
        assert old not in text


def test_a_house_rules_book_says_nothing_that_is_false(write):
    text = """extends: tutto
game: {ending: at_once}
turn: {chain: false}
scoring: {single_five: {points: 70}}
cards: {straight: null, stop: {count: 0}, plus_minus: null, owl: {name: Owl, count: 2, keep: all, reward: {add: 4321}}}
"""
    different, rest = book_of(load_ruleset(write(text))).split("The aim", 1)
    assert "Taken out of the deck: Straight and Plus/Minus." in different
    for words in (
        "Straight",
        "Stop",
        "Plus/Minus",
        "penalty pulls",
        "tied",
        "draw another",
        "round is finished",
    ):
        assert words not in rest
    assert 'aria-label="The card Owl"' in rest
    assert "You must keep as many dice as you can from each roll. Completing it adds 4,321" in rest
    assert "gen/card/owl/" in rest


@settings(max_examples=settings().max_examples // 3)
@given(generated_rulesets(most_dice=4))
def test_any_ruleset_has_its_three_pages(ruleset):
    edition = Edition(ruleset, LANGUAGES[len(ruleset.rules.cards) - 1], LANGUAGES)
    pages = rulebook(edition).astext(), reference_card(edition), playable(edition)
    assert all(edition.card_name(card) in page for card in edition.deck for page in pages)
    assert not re.search(r"\{\w+\}|\bNone\b", text_of(pages[0]) + text_of(pages[1]))


def test_docs_replaces_and_removes_only_what_it_wrote(write, tmp_path):
    out, notes = tmp_path / "book", write("mine", "book/notes.html")
    tutto("docs", "--rules", "tutto-short", "--output", out)
    assert {"index.html", "fr.html", "card-nl.html", "play-de.html"} <= {path.name for path in out.iterdir()}
    (out / "de.html").write_text("edited")
    tutto("docs", "--rules", "tutto-long", "--output", out, "--language", "nl")
    assert "Het doel is 10.000" in (out / "index.html").read_text(encoding="utf-8")
    assert (notes.read_text(), (out / "de.html").read_text(), (out / "fr.html").exists()) == ("mine", "edited", False)
    foreign = write("mine", "other/index.html")
    assert "in the way" in tutto("docs", "--output", foreign.parent, "--language", "en", status=2).stderr
    assert [path.read_text() for path in foreign.parent.iterdir()] == ["mine"]


def test_the_site_opens_from_disk_without_errors(site, page):
    for name in ("index", "spec/clauses", "rulebook/index", "rulebook/card", "rulebook/play"):
        page.goto((site / f"{name}.html").as_uri())
    page.click("#start")
    page.click("#draw")
    assert "Player 1 draws" in page.inner_text("#said")
