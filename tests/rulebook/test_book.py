"""The rulebook's pages, and `tutto docs`."""

import re

import pytest
from docutils import nodes
from hypothesis import given

from tests.rulebook.reading import SLOW_PARTS, anchor_of, book_of, examples_in, section_of, sections_of, words_in
from tests.strategies import generated_rulesets
from tests.support import fewer_examples, sampled, text_of, tutto
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.app import playable
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.navigation import printed_pages
from tutto_ref.rulebook.pages import printed_page
from tutto_ref.rulebook.pictures import PICTURES, card_svg
from tutto_ref.rulesets import load_ruleset, schema


@pytest.fixture(scope="module")
def standard():
    return sections_of(load_ruleset())


@pytest.fixture(scope="module")
def standard_book():
    return book_of(load_ruleset())


def test_the_rules_come_first(standard):
    order = ["aim", "turn", "bank", "bust", "tutto", "scoring", "cards", "ending", "box", "setup"]
    assert [each for each in standard if each in order] == order
    assert "unofficial" in standard["rulebook"].partition("The aim")[0]
    assert "For 2 to 10 players." in standard["box"] and "The standard game" in standard["box"]
    assert "6,000 points" in standard["aim"] and "highest score wins" in standard["aim"]
    assert "A padlock means" in standard["cards"]
    assert "200, 300, 400, 500 or 600" in standard["card-1"] and standard["card-2"].startswith("x2")
    assert "less than 900" in standard["strategy"] and "moves by 100 points at most" in standard["strategy"]


def test_each_picture_has_a_label_or_says_that_it_needs_none(standard_book):
    tags = re.findall("<svg[^>]*>", standard_book.astext())
    assert all('role="img" aria-label="' in tag or "aria-hidden" in tag for tag in tags)


def test_a_cards_example_shows_its_point(standard):
    points = {
        "Bonus": "The card adds 400 points",
        "x2": "multiplies",
        "Stop": "points at risk are lost",
        "Straight": "The card gives 2,000 points",
        "Fireworks": "a bust. Player 1 banks",
        "Plus/Minus": "Player 2 loses 1,000 points",
        "Cloverleaf": "number 2 of the 2 needed. Player 1 wins",
    }
    for number, (name, point) in enumerate(points.items(), 1):
        text, _, example = standard[f"card-{number}"].partition("Example")
        assert text.startswith(name) and point in example


def test_general_examples_are_not_played_under_a_card_with_its_own_rules():
    teddy = {"name": "Teddy", "count": 4, "on_bust": "bank", "reward": {"add": 100}}
    examples = examples_in(book_of(load_ruleset().patched({"cards": {"teddy": teddy}}), without=("strategy", "_cards")))
    assert len(examples) > 10 and "Teddy" not in "".join(examples)


def test_a_question_is_left_out_where_no_card_is_left_to_show_it(write):
    cards = "{plain: {reward: {add: 150}, penalty: {points: 100}}, halt: {name: Halt, count: 3, skip: forfeit}}"
    sections = sections_of(load_ruleset(write(f"extends: dice-only\ncards: {cards}")))
    assert "ask-shared-lead" in sections and "ask-after-penalty" not in sections


@pytest.mark.parametrize(
    ("text", "anchor", "said", "unsaid"),
    sampled(
        [
            ("cards: {x2: {tuttos: 2}}", "when-to-stop", "Bonus 200", "x2"),
            (
                "cards: {plus_minus: {reward: {secure: true}, penalty: {when: bank}}}",
                "card-6",
                "go on your",
                "not at all",
            ),
            ("cards: {straight: {reward: {add: 0, multiply: 2}}}", "card-4", "The card multiplies", "The card gives"),
            ("turn: {opening: 500}", "ask-barred-bank", "may not bank now", "for 250 points. Player 1 may not"),
            ("players: {min: 1, max: 1}\ngame: {ending: check_at_round_end}", "ending", "as soon as you", "round"),
        ],
        one_in=2,
    ),
)
def test_keys_that_bear_on_each_other_are_told_together(text, anchor, said, unsaid, write):
    words = section_of(load_ruleset(write(f"extends: tutto\n{text}")), anchor)
    assert said in words and unsaid not in words


def test_advice_suits_the_game(write):
    at_once = section_of(load_ruleset("first-to-the-target"), "strategy")
    assert "bank as soon as that takes you to the target" in at_once
    small = "extends: dice-only\nscoring: {triplet: null, single_one: {points: 2}, single_five: {points: 1}}"
    assert "advice" not in sections_of(load_ruleset(write(small)))


def test_each_least_amount_is_in_the_answer_about_small_ones():
    answer = section_of(load_ruleset().patched({"turn": {"min_bank": 350, "opening": 1000}}), "ask-too-few")
    assert re.match(r"[^?]*\? No\. .* 350 points.* 1,000 points", answer)


@pytest.mark.parametrize(
    ("language", "words"), [("en", "different"), ("fr", "différente"), ("nl", "ander|verschillend"), ("de", "ander")]
)
def test_three_pairs_are_of_different_faces_wherever_they_are_told(language, words):
    ruleset = load_ruleset().patched({"scoring": {"pairs": {"alike": [2, 2, 2], "points": 1500}}})
    sections = sections_of(ruleset, language, tuple(SLOW_PARTS))
    row = re.search("<small>([^<]+)</small></td><td>1.500", printed_page(Edition(ruleset, language, LANGUAGES), "card"))
    assert re.search(words, row[1]) and row[1] in sections["scoring"] and re.search(words, sections["different"][20:])


def test_a_house_rules_book_says_nothing_that_is_false(write):
    text = """extends: tutto
game: {ending: at_once}
turn: {chain: false}
scoring: {single_five: {points: 70}}
cards:
  straight: null
  stop: {count: 0}
  plus_minus: null
  ghost: {name: Ghost, count: 0}
  owl: {name: Owl, count: 2, keep: all, reward: {add: 4321}}
"""
    different, rest = words_in(book_of(load_ruleset(write(text)))).split("The aim", 1)
    assert "Straight" in different and "Owl is a new card, with 2 copies." in different and "Ghost" not in different
    for words in ("Straight", "Stop", "Plus/Minus", "penalt", "tied", "earlier card", "draw another", "to its end"):
        assert words not in rest
    assert re.search("A Tutto earns you 4,321 points. From each roll .* as many dice as the rules allow.", rest)


@fewer_examples(15)
@given(generated_rulesets(most_dice=4))
def test_any_ruleset_has_all_its_pages(ruleset):
    edition = Edition(ruleset, LANGUAGES[len(ruleset.rules.cards) - 1], LANGUAGES)
    whole = book_of(ruleset, edition.language)
    anchors = [anchor for each in whole.findall(nodes.Element) if (anchor := anchor_of(each))]
    assert len(set(anchors)) == len(anchors)
    book = whole.astext()
    printed = {kind: printed_page(edition, kind) for kind in printed_pages(edition)}
    for card in () if edition.cardless else edition.deck:
        pages = book, printed["leaflet"], printed["card"], printed["cutouts"], playable(edition)
        assert all(edition.card_name(card) in page for page in pages)
    assert not re.search(r"[{}|]|\w\?\w|\bNone\b", "".join(map(text_of, [book, *printed.values()])))


def test_only_what_the_box_lacks_is_cut_out():
    more = {"stop": {"count": 12}, "x2": {"count": 1, "name": "Twice"}, "owl": {"name": "Owl", "count": 15}}
    page = printed_page(Edition(load_ruleset().patched({"cards": more}), "en", LANGUAGES), "cutouts")
    assert re.findall('aria-label="The card (\\w+)', page) == ["Twice"] + ["Stop"] * 2 + ["Owl"] * 12
    assert "needs 3 more of Owl" in page
    assert printed_pages(Edition(load_ruleset("fewer-stops"), "en", LANGUAGES)) == ["leaflet", "card", "sheet"]


def test_docs_replaces_and_removes_only_what_it_wrote(write, tmp_path):
    out, notes = tmp_path / "book", write("mine", "book/notes.html")
    tutto("docs", "--rules", "dice-only", "--output", out)
    written = {"index.html", "fr.html", "leaflet.html", "leaflet-fr.html", "strategy-nl.html", "play-de.html"}
    assert written <= {path.name for path in out.iterdir()}
    (out / "de.html").write_text("edited")
    tutto("docs", "--rules", write("extends: [dice-only, tutto-long]"), "--output", out, "--language", "nl")
    assert "De doelscore is 10.000 punten" in (out / "index.html").read_text(encoding="utf-8")
    assert (notes.read_text(), (out / "de.html").read_text(), (out / "fr.html").exists()) == ("mine", "edited", False)
    foreign = write("mine", "other/index.html")
    assert (
        "in the way"
        in tutto("docs", "--rules", "dice-only", "--output", foreign.parent, "--language", "en", status=2).stderr
    )
    assert [path.read_text() for path in foreign.parent.iterdir()] == ["mine"]


@pytest.mark.parametrize(
    ("card", "told"),
    [
        ("{reward: {add: 300}, then: bank}", "adds 300 points, which makes 1,500. Player 1 banks 1,500 points."),
        (
            "{reward: {add: 0, multiply: 3}, then: bank}",
            "1,200 points by 3, so the turn is worth 3,600. Player 1 banks",
        ),
        ("{reward: {add: 300, carry: drop}}", "takes away the 700 points from earlier cards, which leaves 800."),
    ],
)
def test_an_authors_example_shows_the_reward_also_where_the_card_banks_by_itself(card, told, write):
    tutto_of_500 = "roll 2 2 2 3 3 3; keep 2 2 2 3 3 3"
    moves = f"draw bonus_200; {tutto_of_500}; draw bonus_300; {tutto_of_500}"
    ruleset = load_ruleset(write(f"extends: tutto\ncards: {{bonus_300: {card}}}\nexamples: [events: [{moves}]]"))
    assert told in section_of(ruleset, "examples")


def test_the_later_keys_are_told_shown_and_worked(write):
    ruleset = load_ruleset(write("extends: [fill-or-bust, chance, torte, three-busts, open-once]"))
    sections = sections_of(ruleset)
    for words in ("If you have a retry left", "If you bust three times", "counts as a bank", "never applies"):
        assert words in sections["turn"]
    for words in ("It gives a retry.", "the last retry is used", "on the score sheet."):
        assert words in sections["cards"]
    assert "The penalty for busts is taken off" in sections["strategy"]
    assert "After two busts in a row:" in sections["when-to-stop"]
    assert "That makes 3 busts with no bank in between. Player 1 loses 500" in sections["ask-bust-cost"]
    assert ">A</text>" in card_svg(
        Edition(ruleset, "en", LANGUAGES), ruleset.rules.cards[ruleset.rules.places["torte"]]
    )  # the Torte's three alike


def test_an_example_as_people_type_it_is_shown(write):
    example = "examples: [events: ['Player 1 draws Bonus 300, rolls 111523, keeps all']]"
    assert "keeps four dice for 1,050" in section_of(load_ruleset(write(f"extends: tutto\n{example}")), "examples")


def test_a_chosen_picture_is_drawn_and_means_nothing(write):
    plain = load_ruleset(write("extends: tutto"))
    choices = schema("ruleset")["$defs"]["card"]["properties"]["picture"]["enum"]
    assert set(choices) - {None} == set(PICTURES)
    for picture, (_, shapes) in PICTURES.items():
        chosen = load_ruleset(write(f"extends: tutto\ncards: {{x2: {{picture: {picture}}}}}"))
        edition = Edition(chosen, "en", LANGUAGES)
        assert shapes in card_svg(edition, edition.rules.cards[edition.rules.places["x2"]])
        assert (chosen.digest, chosen.wire_form) == (plain.digest, plain.wire_form)
    assert "picture" not in str(plain.wire_form)


@pytest.mark.parametrize(
    "keys", [{"optional": True}, {"retries": 1}, {"reward": {"secure": True}}, {"skip": "draw"}], ids=str
)
def test_a_cards_picture_shows_each_later_key(keys):
    editions = (Edition(load_ruleset().patched({"cards": {"x2": each}}), "en", LANGUAGES) for each in (keys, {}))
    changed, plain = (card_svg(each, each.rules.cards[each.rules.places["x2"]]) for each in editions)
    assert changed != plain


def test_a_card_that_wins_is_worth_its_chance_of_that(standard):
    assert "Cloverleaf is played to win the game, which it does 7.3% of the time" in standard["card-worth"]
    assert standard["card-worth"].count("Cloverleaf") == 1 and "can cost an opponent 1,000" in standard["card-worth"]


def test_the_strategy_tells_how_to_win(standard, standard_book):
    ahead, behind = (int(each.replace(",", "")) for each in re.findall(r"about ([\d,]+)", standard["to-win"]))
    assert "four dice left under Bonus 200" in standard["to-win"] and ahead < 950 < behind
    assert "500: 34%; 1,000: 21%" in (whole := standard_book.astext()) and "2,000: 6.7%; 3,000: 2.4%" in whole
    assert "last turn" not in section_of(load_ruleset("first-to-the-target"), "to-win")
    assert "to-win" not in sections_of(load_ruleset().patched({"players": {"min": 3}}))


def test_variants_and_strategy_are_not_in_the_rulebook(standard):
    rules_only = sections_of(load_ruleset(), without=("strategy",))
    assert {"variants", "strategy"} <= standard.keys() - rules_only.keys()


def test_a_space_in_a_number_never_breaks_a_line():
    edition = Edition(load_ruleset("four-five-six-alike"), "fr", LANGUAGES)
    pages = book_of(edition.ruleset, "fr", ("_cards",)).astext(), printed_page(edition, "leaflet")
    for text in (re.sub(r"(?s)<(svg|style).*?</\1>|<[^>]*>", "|", page) for page in pages):
        assert "3\N{NO-BREAK SPACE}000" in text and not re.search(r"\d \d00\b", text)
