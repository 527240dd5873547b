"""The pages in headless Chromium, opened from disk."""

import json
import re

import pytest

from tests.support import tutto
from tutto_ref.conformance.adapter.protocol import read_event
from tutto_ref.engine import apply, new_game
from tutto_ref.rulesets import load_ruleset

pytestmark = pytest.mark.xdist_group("books")  # so that they are built once

NASTY = '</script></title><img src=x onerror="window.hit=1"> {{ 7*7 }} {py:mod}`x` *b* "q" -- {value} <!--'

LATER = """extends: dice-only
cards:
  luck: {name: Luck, count: 1, skip: draw, retries: 1}
  vault: {name: Vault, count: 2, optional: true, reward: {secure: true}}
turn: {bust_penalty: {points: 100}}
"""


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    card = {"name": NASTY, "description": NASTY, "count": 50}
    rule = {"extends": "tutto", "name": NASTY, "description": NASTY, "cards": {"__proto__": card}}
    (folder / "nasty.json").write_text(
        json.dumps(rule | {"examples": [{"title": NASTY, "events": ["draw __proto__"]}]})
    )
    tutto("docs", "--rules", folder / "nasty.json", "--output", folder / "nasty", "--language", "en")
    tutto("docs", "--rules", "tutto-short", "--output", folder / "short")
    (folder / "later.yaml").write_text(LATER)
    for name, rules in (("later", folder / "later.yaml"), ("dice", "dice-only")):
        tutto("docs", "--rules", rules, "--output", folder / name, "--language", "en")
    return folder


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_game_is_played_to_its_end_by_keyboard(books, page):
    page.goto((books / "short/play.html").as_uri())
    page.fill("#names", "North\nSouth\nWest")
    page.press("#start", "Enter")
    while "wins" not in page.inner_text("#to-move"):
        if faces := [
            int(each) for each in page.eval_on_selector_all("#rolled button", "all => all.map(b => b.ariaLabel)")
        ]:
            held = [int(each) for each in page.eval_on_selector_all("#held svg", "all => all.map(b => b.ariaLabel)")]
            collecting = "Collect" in page.inner_text("#card")
            for place, face in enumerate(faces):
                seen, count = faces[:place].count(face), faces.count(face)
                if (not seen and face not in held) if collecting else (face in (1, 5) or seen < count // 3 * 3):
                    page.keyboard.press("Space")
                page.keyboard.press("Tab")
        elif page.is_visible("#bank"):
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        assert "cannot" not in page.inner_text("#said")
    rules = load_ruleset("tutto-short").rules
    state = new_game(rules, [0, 0, 0])
    for event in json.loads(page.evaluate("Object.values(sessionStorage)[0]"))["events"]:
        state = apply(rules, state, read_event(event))
    page.reload()
    assert page.inner_text("#to-move") == f"{['North', 'South', 'West'][state.winners[0]]} wins."
    assert page.locator("#pad thead td").all_inner_texts() == [f"{score:,}" for score in state.scores]
    assert fits_the_screen(page)


def press(page, button, *luck):
    """`luck` is what chance gives next, each from 0 up to 1."""
    page.evaluate("luck => { Math.random = () => luck.shift() }", list(luck))
    page.click(f"#{button}")
    return page.inner_text("#said")


def thrown(dice):
    return [(int(face) - 0.5) / 6 for face in dice]


def keep_all(page):
    for die in page.locator("#rolled button").all():
        die.click()
    return press(page, "keep")


def offered(page):
    return page.locator("#table .buttons button:visible").all_inner_texts()


def test_cards_are_set_aside_declined_and_made_safe(books, page):
    page.goto((books / "later/play.html").as_uri())
    page.click("#start")
    assert press(page, "draw", 0.3).startswith("Player 1 draws Luck. Retries gained: 1. It is set aside.")
    assert offered(page) == ["Draw a card"]
    press(page, "draw", 0.9)
    assert offered(page) == ["Roll", "Draw another card instead"]
    assert press(page, "draw", 0.9).startswith("Player 1 declines Vault. Player 1 draws Vault.")
    assert (press(page, "roll", *thrown("223346")).endswith("Retries left: 0."), offered(page)) == (True, ["Roll"])
    press(page, "roll", *thrown("222333"))
    assert keep_all(page) == "Tutto! Player 1 makes 500 safe."
    press(page, "draw", 0)
    assert press(page, "roll", *thrown("223346")) == "Bust. Player 1 loses 100."
    assert page.locator("#pad thead td").all_inner_texts() == ["400", "0"]


def test_a_game_without_cards_is_played_with_dice_alone(books, page):
    page.goto((books / "dice/play.html").as_uri())
    page.click("#start")
    assert offered(page) == ["Roll"]
    press(page, "roll", 0, *thrown("222333"))
    assert (keep_all(page), offered(page)) == ("Tutto! At risk: 500.", ["Roll", "Bank 500"])
    assert press(page, "roll", 0, *thrown("223346")) == "Bust. Lost: 500."
    assert "card" not in page.inner_text("article").lower()


def test_picked_dice_show_their_keeps(books, page):
    page.goto((books / "short/play-de.html").as_uri())
    for face in (1, 1, 1, 5, 2):
        page.get_by_label(f"Eine {face} hinzufügen").click()
    assert page.locator("#keeps b").all_inner_texts() == ["1.050", "1.000", "250", "200", "150", "100", "50"]
    page.click("#clear")
    page.get_by_label("Eine 2 hinzufügen").click()
    assert "Niete" in page.inner_text("#keeps")


@pytest.mark.parametrize("suffix", ["", "-fr", "-nl", "-de"])
def test_the_reference_card_prints_on_one_sheet_of_a4(suffix, books, page):
    page.goto((books / f"short/card{suffix}.html").as_uri())
    assert fits_the_screen(page)
    pdf = page.pdf(prefer_css_page_size=True)
    (size,) = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", pdf)
    assert (int(size[0]), int(size[1])) == pytest.approx((595, 842), abs=1)


def test_the_language_switch(books, page):
    page.goto((books / "short/index.html").as_uri())
    page.get_by_role("link", name="Nederlands").click()
    assert (page.get_attribute("html", "lang"), page.locator("article h2").first.inner_text().strip("¶\n")) == (
        "nl",
        "Wat er anders is",
    )
    assert fits_the_screen(page)


@pytest.mark.parametrize("name", ["index.html", "card.html", "play.html", "search.html?q=onerror"])
def test_names_stay_text(name, books, page):
    page.goto(f"{(books / 'nasty').as_uri()}/{name}")
    if name == "play.html":
        page.fill("#names", f"{NASTY}\nB")
        page.click("#start")
        page.click("#draw")
    if name.startswith("search"):
        page.wait_for_selector("ul.search li")
    assert NASTY in page.inner_text("body")
    assert (page.locator("img").count(), page.evaluate("window.hit")) == (0, None)
