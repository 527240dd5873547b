"""The leaflet and the score sheet, made without Sphinx and printed by Chromium."""

import re
import subprocess
import sys

import pytest

from tests.rulebook.paper import PAPERS, printed, squeezed
from tests.rulebook.phone import fits_the_screen
from tests.support import sampled
from tutto_ref.language.sentences import card_sentences
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook import stories
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.pages import printed_page
from tutto_ref.rulesets import house_rule_names, load_ruleset, ruleset_names

SHIPPED = [*ruleset_names(), *house_rule_names()]


@pytest.fixture
def show(page, write):
    def shown(ruleset, language="en", kind="leaflet"):
        page.goto(write(printed_page(Edition(ruleset, language, LANGUAGES), kind), f"{kind}.html").as_uri())
        return page

    return shown


def type_size(page):
    return float(page.evaluate("document.querySelector('main').style.fontSize").removesuffix("pt"))


def check_pages(page):
    assert fits_the_screen(page)
    for paper in PAPERS:
        sheets = printed(page, paper)
        assert len(sheets) <= 4 and squeezed(page.locator("main :is(h2, h3)").last.inner_text()) in sheets[-1]


@pytest.mark.parametrize("name", [*ruleset_names(), *sampled(house_rule_names(), one_in=6)])
def test_every_shipped_game_takes_at_most_four_pages_in_readable_type(name, show):
    for language in LANGUAGES:
        page = show(load_ruleset(name), language)
        check_pages(page)
        assert type_size(page) >= 9


def test_a_large_deck_is_set_smaller_to_fit(show):
    cards = {f"c{each}": {"name": f"Card {each}a", "count": 1, "may_bank": False, "keep": "all"} for each in range(14)}
    page = show(load_ruleset().patched({"cards": cards}), "de")
    check_pages(page)
    assert type_size(page) < 11


@pytest.mark.parametrize("name", sampled(SHIPPED, one_in=4))
def test_the_example_is_one_whole_turn(name):
    game = stories.whole_turn(load_ruleset(name).rules)
    assert [each.state.player for each in game.history()] == [0] * (game.length - 1) + [1]


def test_the_example_is_played_to_its_end_where_a_tutto_cannot_end_it():
    endless = {"endless": True, "on_bust": "bank", "may_bank": False}
    assert stories.whole_turn(load_ruleset("dice-only").patched({"cards": {"plain": endless}}).rules).state.player == 1


def test_the_standard_leaflet_has_all_that_it_takes_to_play(show):
    page = show(load_ruleset())
    text = page.inner_text("main")
    for words in ("2 to 10", "56 cards", "6,000 points", "pile is empty", "deciding round", "below 0", "Tutto!"):
        assert words in text
    assert page.locator("#scoring tr").count() == 8 and page.locator("#cards .card-picture").count() == 7
    assert (page.locator(".moves").count(), page.locator("#different").count()) == (1, 0)


def test_a_house_rules_leaflet_opens_with_what_differs_and_with_the_box(show):
    patch = {"game": {"target": 4000}, "cards": {"stop": {"count": 6}, "cloverleaf": None, "x2": {"count": 7}}}
    page = show(load_ruleset("torte").patched(patch))
    assert page.locator("h2").first.inner_text() == "What is different"
    assert "The target is 4,000 points. (It was 6,000.)" in page.inner_text("#different")
    box = [re.findall(r"\w+ \(\d+", each) for each in page.locator("#different section").all_inner_texts()]
    assert box == [["Stop (4", "Cloverleaf (1"], ["x2 (2", "Torte (1"]]


def test_another_games_box_is_its_own(show, write):
    assert show(load_ruleset("fill-or-bust")).locator("#different").count() == 0
    page = show(load_ruleset(write("extends: fill-or-bust\ncards: {vengeance: null}")))
    assert page.locator("#different h3").all_inner_texts() == ["Take out of the box"]
    assert page.locator("#different .card-picture").count() == 1


@pytest.mark.parametrize(
    ("card", "goal", "limit"),
    [
        ("straight", "2,000 points", "From each roll"),
        ("fireworks", "Roll until you bust", "you must keep"),
        ("plus_minus", "1,000 points", "add no points"),
        ("cloverleaf", "wins the game", "add no points"),
        ("torte", "any face will do, even 5 or 1", "From each roll"),
    ],
)
def test_a_card_gives_its_goal_before_its_limits(card, goal, limit):
    text = " ".join(card_sentences(load_ruleset("torte"), card).values())
    assert text.index(goal) < text.index(limit) < text.index("may not choose to bank")


def test_a_shipped_cards_sentences_are_short():
    texts = (card_sentences(each, card.id).values() for each in map(load_ruleset, SHIPPED) for card in each.rules.cards)
    sentences = [sentence for told in texts for text in told for sentence in text.split(". ")]
    assert max(len(each.split()) for each in sentences) <= 25


@pytest.mark.parametrize(("kind", "unneeded"), [("leaflet", "sphinx docutils"), ("card", "sphinx docutils numpy")])
def test_pages_to_print_need_no_sphinx(kind, unneeded):
    program = f"""import sys
sys.modules.update(dict.fromkeys({unneeded.split()}))
from tutto_ref.rulebook.pages import Edition, printed_page
from tutto_ref.rulesets import load_ruleset
print(printed_page(Edition(load_ruleset(), "en", ("en",)), "{kind}"))"""
    assert "Cloverleaf" in subprocess.check_output([sys.executable, "-X", "utf8", "-c", program], encoding="utf-8")


@pytest.mark.parametrize(("most", "columns"), [(4, 4), (10, 10), (12, 10)])
def test_the_score_sheet_has_room_for_the_most_players(most, columns, show):
    page = show(load_ruleset().patched({"players": {"max": most}}), kind="sheet")
    assert (page.locator("thead td").count(), page.locator(".busts").count()) == (columns, 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_score_sheet_has_room_for_busts_where_they_count(language, show):
    page = show(load_ruleset("three-busts"), language, "sheet")
    assert page.locator(".busts").count() == page.locator("tbody td").count() > 0
    assert [len(printed(page, paper)) for paper in PAPERS] == [1, 1]
