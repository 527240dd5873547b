"""The pages in headless Chromium, opened from disk."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.rulebook.paper import PAPERS, printed, squeezed
from tests.rulebook.phone import LATER, fits_the_screen
from tests.support import sampled, tutto
from tutto_ref.files import shipped_yaml
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.navigation import language_name
from tutto_ref.rulesets import load_ruleset

pytestmark = pytest.mark.xdist_group("books")  # so that they are built once

NASTY = '</script></title><img src=x onerror="window.hit=1"> {{ 7*7 }} {py:mod}`x` *b* "q" -- {value} <!--'


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    card = {"name": NASTY, "description": NASTY, "count": 50}
    rule = {"extends": "dice-only", "name": NASTY, "description": NASTY, "cards": {"__proto__": card}}
    (folder / "nasty.json").write_text(
        json.dumps(rule | {"examples": [{"title": NASTY, "events": ["draw __proto__"]}]})
    )
    tutto("docs", "--rules", folder / "nasty.json", "--output", folder / "nasty", "--language", "en")
    tutto("docs", "--rules", "tutto-short", "--output", folder / "short")
    (folder / "later.yaml").write_text(LATER)
    tutto("docs", "--rules", folder / "later.yaml", "--output", folder / "later", "--language", "en")
    return folder


def address(books, kind, language):
    return (books / "short" / f"{Edition(load_ruleset(), language, LANGUAGES).page(kind)}.html").as_uri()


def rulebook_words(language):
    return shipped_yaml("spec", "text", "rulebook", f"{language}.yaml")


@pytest.mark.parametrize("language", sampled(LANGUAGES, one_in=4))
def test_the_rulebook_prints_its_own_words_only_and_each_answer_unfolded(language, books, page):
    page.goto(address(books, "rulebook", language))
    page.emulate_media(media="print")
    sheets, own = printed(page), squeezed(page.inner_text("article"))
    for text in (*rulebook_words(language)["theme"].values(), "Skip to content", "Furo", "Nederlands"):
        assert "".join(sheets).count(squeezed(text)) <= own.count(squeezed(text)), text
    assert squeezed(page.inner_text("body")) == own
    told = page.locator(".question:has(.moves)").evaluate_all(
        "all => all.map(part => [part.querySelector('summary'), part.querySelector('li:last-child > :last-child')])"
        ".map(pair => pair.map(each => each.textContent))"
    )
    assert len(told) > 25
    for title, last_line in ([squeezed(text) for text in pair] for pair in told):
        assert any(last_line in sheet.partition(title)[2] for sheet in sheets), title


@pytest.mark.parametrize("kind", ["card", "sheet"])
@pytest.mark.parametrize("language", sampled(LANGUAGES, one_in=4))
def test_the_reference_card_and_the_score_sheet_print_on_one_sheet(kind, language, books, page):
    page.goto(address(books, kind, language))
    assert fits_the_screen(page)
    for paper in PAPERS:
        (sheet,) = printed(page, paper)
        assert re.search(r"4[,.]?000", sheet) and "Nederlands" not in sheet


def test_cut_out_cards_hold_their_text(books, page):
    page.goto((books / "later/cutouts.html").as_uri())
    spilt = page.locator(".cutout").evaluate_all("all => all.map(each => each.scrollHeight - each.clientHeight)")
    assert spilt == [0] * 4
    assert len(printed(page)) == 1


def test_the_language_switch(books, page):
    page.goto((books / "short/index.html").as_uri())
    page.get_by_role("link", name="Nederlands").click()
    assert page.locator("article h2").first.inner_text() == rulebook_words("nl")["different"]["title"]
    assert fits_the_screen(page)


@pytest.mark.parametrize("kind", ["rulebook", "play", "search"])
@pytest.mark.parametrize("language", sampled(LANGUAGES[1:], one_in=3))
def test_a_page_has_one_language(kind, language, books, page):
    def around_the_article(each):
        page.goto(address(books, kind, each))
        assert page.get_attribute("html", "lang") == each
        texts = page.evaluate(
            """() => {
              document.querySelectorAll("article, script, style, symbol").forEach(each => each.remove());
              const said = each => [each.childElementCount ? "" : each.textContent, each.ariaLabel, each.placeholder];
              return [document.title, ...[...document.body.querySelectorAll("*")].flatMap(said)];
            }"""
        )
        return {text.strip() for text in texts if text and any(map(str.isalpha, text))}

    cards = {name for card in load_ruleset().data["cards"].values() for name in card["name"].values()}
    alike = {"Bonus", "Furo", "Menu", "Points", "Tutto", *map(language_name, LANGUAGES)}
    assert around_the_article("en") & around_the_article(language) <= cards | alike


@pytest.mark.parametrize(
    ("language", "query", "anchor", "excerpt"),
    [
        ("en", "Can I stop after a Tutto?", "ask-stop-after-tutto", "Fireworks and Cloverleaf are exceptions"),
        ("fr", "Puis-je m'arrêter après un Tutto ?", "ask-stop-after-tutto", "Oui."),
        ("fr", "Plus-Moins ex aequo", "ask-shared-lead", "Vous en perdez"),
        ("en", "We are tied: does Plus/Minus hit me?", "ask-shared-lead", "Yes. You lose points"),
        ("en", "tied", "ask-tie", "deciding round"),
        ("en", "multiplying", "ask-multiplier", "Yes, all the points"),  # a stem
        ("en", "four of a kind", "ask-fourth-die", "Only if that die"),
        ("en", "reshuffle", "ask-refill", "Only when a card"),
        ("en", "4000", "ask-first-to-target", "Not always."),
        ("en", "gelijkspel", "ask-tie", "beslissingsronde"),  # another language
        ("nl", "gelijkspel", "ask-tie", "beslissingsronde"),
        ("de", "Strasse", "card-4", "Sammle"),
        ("de", "Feuerwerkskarte alles herauslegen", "ask-keep-all", "Nein."),  # a compound
        ("fr", "egalite", "ask-tie", "manche"),
    ],
)
def test_searching_from_disk_on_a_phone_leads_to_the_open_answer(language, query, anchor, excerpt, books, page):
    page.goto(address(books, "rulebook", language) + "#setup")
    box = page.locator(".search-in-view input")
    expect(box).to_be_in_viewport()
    box.click()
    box.fill(query)
    box.press("Enter")
    result = page.locator(f"#results li:nth-child(-n+3):has(a[href$='#{anchor}'])")
    assert excerpt in result.locator("p").inner_text()
    result.locator("a").click()
    expect(page.locator(f"#{anchor} p").first).to_be_in_viewport()


def found(page, books, query):
    page.goto(f"{address(books, 'search', 'en')}?q={query}")
    return [link.get_attribute("href").partition("#")[2] for link in page.locator("#results a").all()]


def test_a_rare_word_counts_for_more_than_many_common_ones(books, page):
    assert found(page, books, "the points of a card at the turn, and the padlock")[0] == "cards"


@pytest.mark.parametrize("query", ["Français", "Undo", "Example", "publisher", "the"])
def test_the_interface_and_stop_words_find_nothing(query, books, page):
    assert found(page, books, query) == []


def test_the_playable_page_is_found_by_what_it_is_for(books, page):
    assert found(page, books, "scorekeeper")[0] == "game-table"


def test_a_mark_opens_the_answer_with_its_ruling(books, page):
    page.goto(address(books, "rulebook", "en"))
    expect(page.locator("#ruling-tie")).to_be_hidden()
    page.click("a[href='#ruling-tie']")
    expect(page.locator("#ask-tie #ruling-tie")).to_be_in_viewport()


def test_the_contents_close_once_a_section_is_picked(books, page):
    page.goto(address(books, "rulebook", "en"))
    page.click(".toc-header-icon")
    page.click(".toc-drawer a[href='#card-4']")
    expect(page.locator(".toc-drawer")).not_to_be_in_viewport()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_turn_starts_by_the_second_screen(language, books, page):
    page.goto(address(books, "rulebook", language))
    first_step = page.locator("#turn li").first.bounding_box()
    assert first_step["y"] + first_step["height"] < 1.5 * page.viewport_size["height"]


def test_a_search_for_nothing_known_says_so(books, page):
    page.goto(address(books, "search", "en") + "?q=xyzzy+(")
    assert (page.inner_text("#found"), page.locator("#results li").count()) == ("Nothing was found.", 0)


@pytest.mark.parametrize("name", ["index", "strategy", "leaflet", "card", "sheet", "cutouts", "play", "search"])
def test_names_stay_text(name, books, page):
    page.goto(f"{(books / 'nasty').as_uri()}/{name}.html?q=onerror")
    if name == "play":
        page.fill("#names", f"{NASTY[17:47]}\nB")
        page.click("#start")
        page.click("#draw")
        assert NASTY[17:47] in page.inner_text("#totals")
    if name == "search":
        page.wait_for_selector("ul.search li")
    assert NASTY in page.inner_text("body")
    assert (page.locator("img").count(), page.evaluate("window.hit")) == (0, None)
