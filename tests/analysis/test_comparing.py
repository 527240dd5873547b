"""`--against` and `--scores`."""

import re

import pytest

from tests.support import tutto, tutto_json
from tutto_ref.analysis.simulation import _may_be_equal, _rate


def test_analyze_has_a_column_for_each_ruleset_within_80():
    text = tutto("analyze", "--against", "dice-only", "--against", "three-busts", "--against", "tutto-short").stdout
    assert re.search(r"Expected points +357\.7 +446\.6 +357\.7 +357\.7\n", text)
    assert "Three busts in a row: The penalty for busts is left out" in " ".join(text.split())
    assert max(map(len, text.splitlines())) <= 80


def test_rulesets_with_one_name_are_told_apart(write, tmp_path):
    write("extends: tutto\nname: Tutto\nturn: {min_bank: 500}", "ours.yaml")
    assert re.search(r"tutto +ours\.yaml", tutto("analyze", "--against", "ours.yaml", cwd=tmp_path).stdout)


def test_a_real_difference_is_not_marked_as_noise_and_none_at_all_is(write):
    words = ["simulate", "--games", 200, "--against", "tutto-short", "--against", write("extends: tutto")]
    found = tutto_json(*words)
    short, same = (each["within_noise"] for each in found["against"])
    assert (found["parent"], short["rounds"], same["rounds"], same["wins"]) == (None, False, True, [True, True])
    assert re.search(r"Rounds +[\d.±]+ +[\d.±]+ +~ [\d.±]+\n", text := tutto(*words).stdout)
    assert "depends on how the bots play" in text


@pytest.mark.parametrize(("hits", "may_be_equal"), [(540, True), (548, False)])
def test_the_noise_between_two_rates(hits, may_be_equal):
    """Near a half, 1,000 games each leave 1.96 * sqrt(2 * 0.25 / 1000), which is 4.4 points."""
    assert _may_be_equal(_rate(500, 1000), _rate(hits, 1000)) == may_be_equal


def test_a_handicap_is_played():
    found = tutto_json("simulate", "--games", 100, "--scores", "5,500 / 0 / 0")
    assert (found["scores"], found["players"], found["wins"][0]["low"] > 0.8) == ([5500, 0, 0], 3, True)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--scores 0/6000", "under the target of 6000"),
        ("--scores 0/5000 --against tutto-short", "in Short Tutto, scores start"),
        ("--scores 0/500 --players 3", "2 scores, but there are 3 players"),
        ("--scores none", "as in 0/500"),
        ("--against nothing", "no ruleset or house rule"),
    ],
)
def test_a_table_that_cannot_be_played_is_refused(words, cause):
    assert cause in tutto("simulate", *words.split(), status=2).stderr
