"""The rulebook's pages, and `tutto docs`."""

import re

import pytest
from hypothesis import given, settings

from tests.strategies import generated_rulesets
from tests.support import text_of, tutto
from tutto_ref.rulebook.book import rulebook
from tutto_ref.rulebook.edition import Edition, contents
from tutto_ref.rulebook.pages import playable, reference_card
from tutto_ref.rulebook.pictures import card_svg
from tutto_ref.rulesets import LANGUAGES, load_ruleset


def book_of(ruleset, language="en"):
    return rulebook(Edition(ruleset, language, LANGUAGES)).astext()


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
    assert all(edition.card_name(card) in page for card in edition.deck for page in pages) or edition.cardless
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


@pytest.mark.parametrize(
    ("card", "told"),
    [
        ("{reward: {add: 300}, then: bank}", "The card adds 300. Player 1 banks 1,500."),
        ("{reward: {add: 0, multiply: 3}, then: bank}", "The card multiplies it by 3. Player 1 banks 3,600."),
        ("{reward: {add: 300, carry: drop}}", "The card adds 300. Lost: 700. At risk: 800."),
    ],
)
def test_an_example_shows_the_reward_also_where_the_card_banks_by_itself(card, told, write):
    tutto_of_500 = "roll 2 2 2 3 3 3; keep 2 2 2 3 3 3"
    moves = f"draw bonus_200; {tutto_of_500}; draw bonus_300; {tutto_of_500}"
    ruleset = load_ruleset(write(f"extends: tutto\ncards: {{bonus_300: {card}}}\nexamples: [events: [{moves}]]"))
    assert f"Keeps 2 2 2 3 3 3. Tutto! {told}" in book_of(ruleset)


def test_the_later_keys_are_told_shown_and_worked(write):
    book = book_of(load_ruleset(write("extends: [fill-or-bust, chance, torte, three-busts, open-once]")))
    turn = book.partition("A turn, step by step")[2].partition("The cards")[0]
    for words in ("If you have a retry left", "If you bust 3 times", "counts as a bank", "never applies"):
        assert words in turn
    for words in ("Rolling after No Dice", "The penalty for busts is left out", "Retries gained: 1.", " safe."):
        assert words in book
    assert ">A</text>" in book  # the Torte's three alike


def test_an_example_as_people_type_it_is_shown(write):
    example = "examples: [events: ['Player 1 draws Bonus 300, rolls 111523, keeps all']]"
    assert "Keeps 1 1 1 5." in book_of(load_ruleset(write(f"extends: tutto\n{example}"))).partition("The aim")[0]


@pytest.mark.parametrize(
    "keys", [{"optional": True}, {"retries": 1}, {"reward": {"secure": True}}, {"skip": "draw"}], ids=str
)
def test_a_cards_picture_shows_each_later_key(keys):
    editions = (Edition(load_ruleset().patched({"cards": {"x2": each}}), "en", LANGUAGES) for each in (keys, {}))
    changed, plain = (card_svg(each, each.rules.cards[each.rules.places["x2"]]) for each in editions)
    assert changed != plain
