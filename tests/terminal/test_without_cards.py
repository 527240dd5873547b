"""Where the deck is one ordinary kind of card, nothing that people see or type mentions cards."""

import re

import pytest

from tests.support import text_of, tutto, tutto_json
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.book import rulebook
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.pages import playable, printed_page
from tutto_ref.rulesets import load_ruleset

OF_CARDS = re.compile(r"(?i)card|cart[e]|kaart|karte|draw|pioch|\btrek|\bzieh|deck|paquet|stapel|shuffle|plain|carry")
FARKLE = """extends: [dice-only, three-busts, open-once, three-pairs]
name: Farkle
turn: {bank_after_draw: true}
examples:
  - events: [roll 1 1 1 5 5 5; keep all, roll 1 2 2 3 4 6; keep 1, bank: {scores: [1600, 0]}]
"""
TYPED = "hint\nbank\n123\n111555\nall\nhint\n223346\nundo\n122346\n1\nbank\nhelp\ndraw\n223346\n"
ON_A_PAD = "450\nbust\ntutto\ntutto 500\n50\nundo\n800\ncorrect A 50\n"


@pytest.fixture(params=["dice-only", FARKLE, "extends: [dice-only, one-card-a-turn, at-least-350]\nname: Short"])
def rules(request, write):
    return request.param if request.param == "dice-only" else write(request.param, "farkle.yaml").name


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_page_does(rules, language, tmp_path):
    edition = Edition(load_ruleset(rules if rules == "dice-only" else tmp_path / rules), language, LANGUAGES)
    for page in (
        rulebook(edition).astext(),
        printed_page(edition, "card"),
        printed_page(edition, "sheet"),
        playable(edition),
    ):
        assert OF_CARDS.findall(text_of(re.sub(r"(?s)<(script|template|style)\b.*?</\1>", "", page))) == []


def test_no_command_does(rules, tmp_path):
    lines = [
        f"check {rules}",
        f"analyze --rules {rules}",
        f"analyze --rules {rules} --roll 111555",
        f"play A B --rules {rules} --referee --record real.txt",
        f"play A B --rules {rules} --seed 1",
        f"play --bot best --bot random --rules {rules} --target 2000 --record bots.txt",
        f"play A B --rules {rules} --referee --record pad.txt",
        "replay real.txt",
        "replay pad.txt",
        "replay bots.txt",
    ]
    for line in lines:
        typed = ON_A_PAD if "pad" in line else TYPED if "referee" in line else "all\n\nhint\n" * 20
        assert (line, OF_CARDS.findall(tutto(*line.split(), typed=typed, cwd=tmp_path).stdout)) == (line, [])
    assert "draw" not in (tmp_path / "bots.txt").read_text().partition("\n\n")[2]


def test_a_game_at_a_real_box_is_saved_resumed_and_audited_without_draws(tmp_path):
    tutto("play", "A", "B", "--rules", "dice-only", "--referee", "--record", "g", typed=TYPED, cwd=tmp_path)
    tutto("play", "--resume", "g", typed="undo\n555234\nall\nbank\n", cwd=tmp_path)
    assert tutto_json("replay", tmp_path / "g")["scores"] == [1600, 500]
    assert tutto_json("audit", tmp_path / "g")["verdict"] == "conforms"


def test_the_draw_may_still_be_typed(write):
    record = write("draw plain\nroll 1 1 1 5 5 5\nkeep all\nroll 1 2 2 3 4 6\nkeep 1\nbank", "g.txt")
    assert tutto_json("replay", record, "--rules", "dice-only")["scores"] == [1600, 0]
    typed = "plain\n122346\n1\nbank\n"
    assert "A banks 100 points." in tutto("play", "A", "B", "--rules", "dice-only", "--referee", typed=typed).stdout


def test_one_card_with_a_rule_of_its_own_is_still_drawn(write):
    rules = write("extends: dice-only\ncards: {plain: {reward: {add: 500}}}")
    assert "type the card" in tutto("play", "A", "B", "--rules", rules, "--referee").stdout


def test_a_bare_list_of_rolls_is_replayed_audited_and_resumed_under_the_rules_given(write):
    record, rules = write("roll 1 2 3 4 4 6\nkeep 1\nbank\n", "g.txt"), ("--rules", "dice-only")
    assert tutto_json("audit", record, *rules)["verdict"] == "conforms"
    tutto("play", "--resume", record, *rules, "--referee", typed="555234\nall\nbank\n")
    assert tutto_json("replay", record)["scores"] == [100, 500]
    assert "has its own" in tutto("play", "--resume", record, *rules, status=2).stderr
    assert (
        "a move is roll, keep or bank" in tutto("replay", write("roll 123446\nfoo", "g.txt"), *rules, status=1).stdout
    )
