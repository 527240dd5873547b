"""Combinations with a condition or an outcome, and rolling on: worked results, messages and sentences."""

import re

import pytest

from tests.support import tutto, tutto_json
from tutto_ref.faults import FaultyFile
from tutto_ref.language.differences import differences
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.rulings import unmarked
from tutto_ref.rulebook.summary import ending_sentences, scoring_rows, turn_endings
from tutto_ref.rulesets import load_ruleset

WORKED = {
    "extends: zehntausend\nscoring: {triplet: {when: all_dice}}": """
      - roll 1 2 3 4 6; keep 1; roll 2 2 2 4: {scores: [0, 0], player: 1}""",
    "extends: zehntausend": """
      - roll 5 5 5 3 6; keep 5 5 5
      - bank: refused
      - roll 1 4; keep 1; bank: {scores: [600, 0]}""",
    "extends: [dice-only, nothing-500]": """
      - roll 2 2 3 3 4 6; keep 2 2 3 3 4 6: {turn_points: 500}
      - roll 2 2 3 3 4 6: {scores: [0, 0], player: 1}""",
    "extends: [dice-only, four-twos-bust]": """
      - roll 1 3 4 6 6 3; keep 1; roll 2 2 2 2 1: {scores: [0, 0], player: 1}""",
    "extends: [farkle, six-ones-win]": """
      - roll 1 1 1 1 1 1: {winners: [0], outright: true}
    scores: [0, 9000]""",
}


@pytest.mark.parametrize("rules", WORKED)
def test_a_worked_result(rules, write):
    assert "Its example passes" in tutto("check", write(f"{rules}\nexamples:\n  - events:{WORKED[rules]}")).stdout


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("scoring: {triplet: {then: win}}", "is never kept and takes no 'points_by_face'"),
        ("scoring: {x: {dice: [2, 2], then: bust, points: 50}}", "is never kept and takes no 'points'"),
        ("scoring: {x: {nothing: true, alike: [2], points: 50}}", "has both 'alike' and 'nothing'"),
        ("scoring: {x: {nothing: false, points: 50}}", "needs 'dice', 'alike' or 'nothing'"),
        ("scoring: {x: {nothing: true}}", "needs 'points' or 'points_by_face'"),
        ("scoring: {x: {nothing: true, points_by_face: {1: 50}}}", "needs 'alike' with one group"),
        ("scoring: {x: {alike: [1], then: bust}}", "no roll has dice that may be kept"),
        ("scoring: {single_one: {then: confirm}, single_five: {then: confirm}}", "every keep must be confirmed"),
        ("dice: {count: 1}\nscoring: {triplet: null}\nturn: {must_roll_on: true}", "must be followed by another roll"),
    ],
)
def test_an_error_names_its_cause_and_no_card(line, words, write):
    with pytest.raises(FaultyFile) as raised:
        load_ruleset(write(f"extends: zehntausend\n{line}"))
    (message,) = (fault.message for fault in raised.value.faults if not fault.warning)
    assert words in message
    assert not re.search("card|deck|Tutto", message)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("scoring: {three_pairs: {when: all_dice}}", "'when' of the combination 'three_pairs' has no effect"),
        ("scoring: {x: {dice: [1, 1], points: 200, then: confirm}}", "'then' of the combination 'x' has no effect"),
        ("scoring: {x: {nothing: true, then: bust}}", "such a roll ends as it does without it"),
        ("scoring: {x: {alike: [6], then: win}}", "'six_alike' has no effect: a roll with these dice ends by"),
        ("scoring: {x: {nothing: true, points: 5}, y: {alike: [2], points: 200}}", "every roll of all the dice has"),
        ("turn: {must_roll_on: true, chain: false}", "'must_roll_on' has no effect"),
        ("game: {negative_scores: true}", "nothing takes points off a score"),
    ],
)
def test_a_warning_names_what_has_no_effect_and_no_card(line, words, write):
    (warning,) = load_ruleset(write(f"extends: farkle\n{line}")).warnings
    assert words in warning.message
    assert not re.search("card|deck|Tutto", warning.message)


def test_a_shipped_game_brings_no_warning_to_the_file_that_extends_it(write):
    assert not load_ruleset(write("extends: [zilch, roll-on]")).warnings


@pytest.mark.parametrize(
    ("parent", "patch", "ending"),
    [
        ("tutto", {"triplet": {"when": "all_dice"}}, "That holds only in a roll of all the dice."),
        ("tutto", {"triplet": {"when": "first_roll"}}, "only while you have kept no die in this turn."),
        ("tutto", {"single_five": {"then": "confirm"}}, "until you have rolled and kept again."),
        ("zehntausend", {"triplet": {"then": "play"}}, "You need not confirm it."),
        ("nothing-500", {"nothing": {"when": "any_roll"}}, "for 500 points. That holds in any roll."),
        ("tutto", {"x": {"alike": [5], "then": "win"}}, "five alike wins the game at once, whatever the scores."),
        ("four-twos-bust", {"four_twos": None}, "A roll that contains 2 2 2 2 is a bust, whatever else it shows."),
    ],
)
def test_a_change_of_one_condition_is_one_difference(parent, patch, ending):
    known = load_ruleset(parent)
    (sentence,) = differences(known.patched({"scoring": patch}), known)
    assert sentence.endswith(ending)


def test_the_scoring_table_has_each_condition_and_what_its_dice_pay_then():
    early = {"dice": [5], "points": 70, "when": "first_roll"}
    ruleset = load_ruleset("zehntausend").patched({"scoring": {"early": early, "x": {"alike": [5], "then": "win"}}})
    rows = [tuple(row) for row in scoring_rows(Edition(ruleset, "en", ["en"]))]
    assert ((5,), "", "50") in rows
    assert ((5,), "only before any die is kept in the turn", "70") in rows
    assert ((2, 2, 2), "to be confirmed", "200") in rows
    assert rows[-1] == ((2,) * 5, "five alike, of any face, whatever else the roll shows", "wins the game")


def test_the_book_tells_of_a_roll_that_busts_or_wins_where_it_tells_of_busts_and_of_the_end(write):
    edition = Edition(load_ruleset(write("extends: [farkle, four-twos-bust, six-ones-win]")), "en", ["en"])
    (bust,) = (each for each in turn_endings(edition) if each.name == "bust")
    assert "A roll that contains 2 2 2 2 is a farkle" in unmarked(bust.sentences)
    assert "A roll that contains 1 1 1 1 1 1 wins the game at once" in unmarked(ending_sentences(edition))


def test_score_tells_of_a_win_a_bust_and_what_must_be_confirmed():
    assert "wins the game" in tutto("score", "111111", "--rules", "six-ones-win").stdout
    assert tutto_json("score", "22221", "--rules", "four-twos-bust")["bust"]
    keeps = tutto_json("score", "55536", "--rules", "zehntausend")["keeps"]
    assert [(each["dice"], each["confirm"]) for each in keeps] == [([5, 5, 5], True), ([5, 5], False), ([5], False)]


def test_terms_are_inherited_and_sent_but_change_no_rule(write):
    own = load_ruleset(write("extends: [farkle, roll-on]\nterms: {bust: {fr: raté}}"))
    assert own.wire_form["terms"]["tutto"]["en"] == "hot dice"
    assert own.digest == load_ruleset(write("extends: [farkle, roll-on]\nterms: null")).digest
    assert "terms" not in load_ruleset().wire_form
