"""Each game is told in its own words: no cards where it has none, and its own terms for a Tutto and a bust."""

import json
import re
from html import unescape

import pytest

from tests.rulebook.reading import section_of, sections_of
from tests.support import text_of, tutto, tutto_json
from tutto_ref.language.differences import differences
from tutto_ref.language.words import LANGUAGES, Words
from tutto_ref.rulebook.changes import baseline
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.page_data import page_data
from tutto_ref.rulebook.pages import printed_page
from tutto_ref.rulesets import load_ruleset

OF_CARDS = re.compile(
    r"(?i).{0,40}(card|carte|kaart|karte|draw|drew|pioch|\btrek|\bzieh|gezogen|deck\b|\bpile|paquet|stapel|shuffl|mélang"
    r"|schud|misch|(?-i:Plain)|carry|tutto|†).{0,40}"
)
USUAL_TERMS = re.compile(r"(?i).{0,40}(tutto|\bbust|lancers? nul|misworp|niete).{0,40}")
COMMAND = re.compile(r"tutto(:| (play|replay)\b)")

MUST_DRAW = "extends: dice-only\nname: Onward\ncards: {plain: {then: draw}}"
MUST_BANK = "extends: dice-only\nname: Short\ncards: {plain: {then: bank}}\nturn: {min_bank: 350}"
NO_PARENT = """name: Alone
scoring: {one: {dice: [1], points: 100}, five: {dice: [5], points: 50}, three: {alike: [3], points: 500}}
cards: {plain: {name: Plain, count: 1}}
turn: {bank_after_draw: true, bust_penalty: {points: 100, in_a_row: 2}}
game: {target: 1000}
"""
OWN_TERMS = "extends: [tutto, three-busts, chance]\nname: Ours\nterms: {tutto: sweep, bust: oops}"

WITH_DICE = (
    "hint|bank|123|draw|draw x|shuffle|stop|111555|11155|hint|all|hint|bank|draw plain|draw plain|223346|undo|122346|1|"
    "hint|bank|help|22346|223346|22334|tuto|"
)
ON_A_PAD = "550|bust|tutto|tutto 500|50|tutto 1000|bank|undo|800|made|"
ON_A_PAD += "change 1 A 650|sheet|change 1 A x|change 1 A zzz|correct A 50|"
DEALT = "draw|help|" + "all|hint|draw||hint|bank|" * 12
WRONG_GAMES = (
    "roll 1 2 3 4 6; tutto",
    "roll 1 2 3 4 6 6; keep 1; tutto",
    "roll 1 2 3 4 6 6; bust",
    "roll 1 1 1 5 5 5; keep all; bank; roll 1",
    "roll 1 1 1 5 5 5; keep all; roll 1",
    "players A, B\n550\nstop",
    "players A, B\n550\ndrwa",
    "players A, B\n550; 600\n450 300 200; 0",
)


def rules_of(text, write):
    return text if "\n" not in text else write(text, "rules.yaml")


def said_by(*words, typed=""):
    done = tutto(*words, typed=typed.replace("|", "\n"), status=None)
    return COMMAND.sub("", done.stdout + done.stderr)


def said_at_a_table(rules, language, write, folder):
    options = "--rules", rules, "--language", language
    for number, typed in enumerate((WITH_DICE, ON_A_PAD)):
        record = folder / f"{language}-{number}.txt"
        yield said_by("play", "A", "B", "--referee", "--record", record, *options, typed=typed)
        yield said_by("replay", record, "--language", language)
    yield said_by("play", "A", "B", "--seed", 1, *options, typed=DEALT)
    yield said_by("play", "--bot", "best", "--bot", "random", "--target", 1500, "--seed", 1, *options)
    for dice in ("11155", "111555", "2346"):
        yield said_by("score", dice, *options)
    for game in WRONG_GAMES:
        yield said_by("replay", write(game, "game.txt"), *options)


def said_in_english(rules, write):
    yield said_by("check", rules)
    for events in ("roll 1 2 3 4 6 6; keep 1; tutto", "roll 1 2 3 4 6 6; bust", "roll 1 2 3 4 6 6; keep 1; zzz"):
        yield said_by("check", write(f"extends: {rules}\nexamples:\n  - events:\n    - {events}", "wrong.yaml"))
    for more in ([], ["--roll", "11155"], ["--roll", "2346"], ["--reach", 1000], ["--set", "turn.min_bank=0,300"]):
        yield said_by("analyze", "--rules", rules, *more)
    yield said_by("analyze", "--rules", rules, "--win", "--set", "game.target=300")
    yield said_by("analyze", "--rules", rules, "--win", "--set", "game.target=1000000")
    yield said_by("simulate", "--rules", rules, "--games", 5, "--jobs", 1)


def said_in_the_site(rules, folder):
    tutto("docs", "--rules", rules, "--output", folder / "site")
    for page in (folder / "site").glob("*.html"):
        html = re.sub(r"(?s)<(script|style|template)\b.*?</\1>", "", page.read_text())
        yield text_of(html)
        yield from map(unescape, re.findall(r'(?:aria-label|title|alt)="([^"]*)', html))
    for index in (folder / "site").glob("searchindex*.js"):
        places = json.loads(re.search(r'"places": (.*)\} \}\);', index.read_text())[1])
        yield from (f"{place['title']} {place['text']}" for place in places)


def everything_said(rules, write, folder):
    """Without the quotes of what was typed, and without the names of keys."""
    parts = [*said_in_english(rules, write), *said_in_the_site(rules, folder)]
    for language in LANGUAGES:
        parts += said_at_a_table(rules, language, write, folder)
    text = "\n".join(parts).replace(str(folder), "")
    text = re.sub(r"(?m)^.*\n +\^$", "", text)
    return re.sub(r"'(tutto|tuto|bust|draw[^']*|shuffle)'|`.*?`", "", text)


def found(pattern, text):
    return sorted({each[0] for each in pattern.finditer(text)})


@pytest.mark.parametrize(
    "rules",
    ["farkle", "zehntausend", "dice-only", MUST_DRAW, NO_PARENT],
    ids=["farkle", "zehntausend", "dice-only", "onward", "alone"],
)
def test_nobody_hears_of_cards_in_a_game_without_them(rules, write, tmp_path):
    text = everything_said(rules_of(rules, write), write, tmp_path)
    assert found(OF_CARDS, text) == []
    assert "Hot dice!" in text
    if rules == "farkle":
        assert found(USUAL_TERMS, text) == []


def test_a_game_with_cards_and_terms_of_its_own_uses_no_others(write, tmp_path):
    text = everything_said(rules_of(OWN_TERMS, write), write, tmp_path)
    the_game = r"\b(with|from|of|de|met|van|liegen) Tutto\b|[«„]\s?Tutto|the Tutto box|Tutto\?|  Tutto\b"
    assert found(USUAL_TERMS, re.sub(the_game, "", text)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_playable_page_has_no_sentence_on_cards_to_refuse_a_move_with(language):
    refusals = page_data(Edition(load_ruleset("farkle"), language, LANGUAGES))["words"]["refusals"]
    assert found(OF_CARDS, re.sub(r"\{.*?\}", "", refusals["then"])) == []


@pytest.mark.parametrize(
    ("term", "forms"),
    [
        ("hot dice", ["hot dice", "Hot dice", "hot dice"]),
        ("free roll", ["a free roll", "A free roll", "free rolls"]),
        ("zilch", ["a zilch", "A zilch", "zilches"]),
        ("all-in", ["an all-in", "An all-in", "all-ins"]),
    ],
)
def test_english_has_an_article_and_a_plural_for_a_term(term, forms):
    words = Words(terms={"tutto": {"en": term}})
    assert [words.term("tutto", form) for form in ("a", "A", "plural")] == forms


def test_a_term_stays_text(write):
    term = "{value}<cards?a|b> <b>*x*</b>\x1b[31m"
    rules = write(json.dumps({"extends": "farkle", "terms": {"tutto": term, "bust": term}}), "rules.json")
    shown = "{value}<cards?a|b> <b>*x*</b>\\x1b[31m"
    assert f"is a {shown}:" in tutto("score", "2346", "--rules", rules).stdout
    assert f"The chance of a {shown}" in tutto("analyze", "--rules", rules).stdout
    page = printed_page(Edition(load_ruleset(rules), "en", LANGUAGES), "card")
    assert (shown in text_of(page), "<b>*x*" in page) == (True, False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_games_terms_may_be_typed(language, tmp_path):
    options = "--rules", "zilch", "--referee", "--record", tmp_path / "game", "--language", language
    tutto("play", "A", "B", *options, typed="zilch\nFree roll 1500\n2000\n")
    assert (tmp_path / "game").read_text().split()[-5:] == ["bust", "tutto", "1500", "bank", "2000"]


@pytest.mark.parametrize("term", ["bank", "0", "wipe-out"])
def test_the_prompt_offers_no_term_that_it_would_not_read_as_a_bust(term, write):
    rules = write(f"extends: dice-only\nterms: {{bust: '{term}'}}")
    out = tutto("play", "A", "B", "--rules", rules, "--referee", typed="bank 450\n").stdout
    assert ("total or bust >" in out, "A banks 450" in out) == (True, True)


def test_a_card_that_starts_with_a_term_is_still_a_card(write):
    record = write("Fill 1000\nroll 1 1 1 5 5 5\nkeep all, fill\nbank", "game.txt")
    assert tutto_json("replay", record, "--rules", "fill-or-bust")["scores"] == [2500, 0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("by_the_card", "turn"), [(MUST_DRAW, "must_roll_on: true"), (MUST_BANK, "chain: false, min_bank: 350")]
)
def test_the_rule_of_an_unseen_card_is_told_as_a_rule_of_the_turn(by_the_card, turn, language, write):
    one = load_ruleset(write(by_the_card, "one.yaml"))
    other = load_ruleset(write(f"extends: dice-only\nturn: {{{turn}}}", "other.yaml"))
    assert differences(one, one.parent, language) == differences(other, one.parent, language) != []
    assert differences(one, other, language) == []
    assert section_of(one, "turn", language) == section_of(other, "turn", language)


@pytest.mark.parametrize(
    ("rules", "answer"), [("farkle", "Yes. You bank"), (MUST_DRAW, "No. You must roll all the dice again.")]
)
def test_the_book_says_whether_you_may_stop_after_hot_dice(rules, answer, write):
    section = section_of(load_ruleset(rules_of(rules, write)), "ask-stop-after-tutto")
    assert section.startswith(f"May I stop after hot dice? {answer}")


def test_a_change_of_terms_is_a_difference():
    zilch, farkle = load_ruleset("zilch"), load_ruleset("farkle")
    assert differences(zilch, farkle)[-2:] == [
        "Keeping the last of the dice is called “free roll”.",
        "A roll with nothing to keep is called “zilch”.",
    ]
    assert "hot dice" not in " ".join(differences(farkle, farkle.parent))


@pytest.mark.parametrize(
    ("rules", "known"),
    [
        ("farkle", "Dice only"),
        ("dice-only", None),
        ("fill-or-bust", "Tutto"),
        ("extends: [farkle, at-least-350]\n", "Farkle"),
        ("extends: [at-least-350, fill-or-bust]\n", "Fill or Bust"),
        (NO_PARENT, None),
    ],
)
def test_a_game_of_its_own_is_compared_with_the_one_that_it_extends(rules, known, write):
    rules = rules_of(rules, write)
    in_the_book = baseline(load_ruleset(rules))
    in_figures = tutto_json("analyze", "--rules", rules)["parent"]
    assert (in_the_book and in_the_book.name, in_figures and in_figures["rules"]["name"]) == (known, known)


def test_fill_or_bust_has_its_fill_and_no_rulings():
    sections = sections_of(load_ruleset("fill-or-bust"))
    assert "you have made a fill" in sections["turn"]
    assert "†" not in sections["rulebook"] and "ruling" not in sections["rulebook"]
