"""Telling a bug from another reading, and from a house rule."""

import json
import shlex
import sys

import pytest

from tests.gallery.adapter import adapter
from tests.gallery.game import READINGS
from tests.support import ROOT, TEMPLATE, conform, gallery, gallery_report, in_memory, sampled, taken, tutto, validator
from tools.strength.rules import FixedRules
from tutto_ref import run_suite
from tutto_ref.rulesets import load_ruleset


def playing(path):
    """The reference engine under some rules, as an implementation that takes no others."""
    return [sys.executable, "-m", "tests.fixed_adapter", str(path)]


@pytest.mark.whole_suite
def test_the_gallerys_right_game_conforms():
    assert run_suite(gallery(), strict=True)["verdict"] == "conforms"


SEVERAL_READINGS = [
    "drop pay-at-bank with-carry if-behind negative bank-after-draw round-end play-on",
    "drop then-bank negative shared",
    "then-bank round-end shared levels=turn,game",
]


@pytest.mark.parametrize("words", sampled([*SEVERAL_READINGS, *READINGS], one_in=13))
def test_readings_are_named(words):
    report = in_memory(adapter(words.split()))
    assert report["verdict"] == "conforms_with_readings"
    assert taken(report) == {READINGS[word] for word in words.split() if word in READINGS}


def test_points_beyond_the_claimed_levels_are_untested():
    report = conform(gallery("shared", "negative", "levels=turn"))
    assert taken(report) == {READINGS["negative"]}
    assert [each["point"] for each in report["readings"] if each["status"] == "untested"] == ["pulled-back", "tie"]


def test_strict_fails_a_reading_and_says_that_it_is_one():
    (finding,) = conform(gallery("shared"), "--strict", status=1)["findings"]
    assert finding["hint"]["open_point"] == "tie"


def test_a_bug_is_found_among_readings_and_its_rerun_fails_too():
    report = conform(gallery("fireworks-never-triggers-the-end", "then-bank", "drop", "shared"), status=1)
    assert taken(report) >= {READINGS[word] for word in ("then-bank", "drop", "shared")}
    rerun = shlex.split(report["findings"][0]["example"]["rerun"])
    assert "1 case: 1 failed" in tutto(*rerun[1:], status=1).stdout


def test_a_case_made_for_the_readings_can_be_run_alone():
    case = next(each["id"] for each in conform(gallery("then-bank"))["cases"] if each["id"].endswith("+readings"))
    report = conform(gallery("then-bank"), "--reading", "cards.plus_minus.then=bank", "--only", case)
    assert (report["counts"]["passed"], report["verdict"]) == (1, "conforms_with_readings")


HOUSE_RULES = ["three-pairs", "stop-pays", "at-least-350", "target-5000", "one-last-turn", "tutto-plays-on"]


@pytest.mark.parametrize("name", sampled(HOUSE_RULES, one_in=6))
def test_a_known_house_rule_fails_with_that_hint(name):
    report = in_memory(FixedRules(load_ruleset(ROOT / f"spec/house-rules/{name}.yaml").rules).answer_line)
    validator("report").validate(report | {"cases": report["cases"][:50]})
    assert report["verdict"] == "fails"
    (finding,) = report["findings"]
    assert finding["hint"]["house_rule"] == name


DEPARTURES = [
    "game: {target: 4321}\ncards: {stop: {count: 13}, x2: {count: 2, reward: {multiply: 3}}}",
    "game: {target: 10000, tie: shared, ending: last_turns}\nturn: {opening: 300}",
    "cards: {straight: {reward: {add: 1500}}, plus_minus: {then: bank, penalty: {points: 500}}}\nturn: {min_bank: 300}",
    "scoring: {single_five: {points: 60}, four: {alike: [4], points: 1200}, run: {dice: [2, 3, 4, 5, 6], points: 750}}",
]


@pytest.mark.long
@pytest.mark.parametrize("text", DEPARTURES)
def test_saved_rules_are_those_that_it_plays(text, write, tmp_path):
    real, saved = write(f"extends: tutto\n{text}"), tmp_path / "saved.yaml"
    conform(playing(real), "--save-rules", saved, status=1)
    assert load_ruleset(saved).digest == load_ruleset(real).digest
    lines = saved.read_text().splitlines()
    assert "They explain every answer" in lines[1]
    assert all(line.endswith(":") or "# open point: " in line or "# departure " in line for line in lines[3:])
    assert conform(playing(real), "--rules", saved)["verdict"] == "conforms"


def test_saved_rules_admit_a_bug_and_never_replace_a_users_file(write, tmp_path):
    conform(gallery("runner-up-pays", "shared"), "--save-rules", tmp_path / "saved.yaml", status=1)
    text = (tmp_path / "saved.yaml").read_text()
    assert "would still fail under them:\n# - A Tutto under Plus/Minus leaves seat 1" in text
    assert "tie: shared  # open point: tie" in text
    own = write("extends: tutto")
    tutto("conform", "--save-rules", own, "--", *TEMPLATE, status=2)
    assert own.read_text() == "extends: tutto"


@pytest.mark.long
def test_saved_rules_need_two_keys_where_neither_shows_alone(tmp_path):
    conform(gallery("fireworks-ends-at-a-tutto"), "--save-rules", tmp_path / "saved.yaml", status=1)
    expected = load_ruleset().patched({"cards": {"fireworks": {"endless": False, "then": "bank"}}})
    assert load_ruleset(tmp_path / "saved.yaml").digest == expected.digest


@pytest.mark.parametrize(
    ("fault", "words"),
    sampled(
        [
            ("350-without-the-carry", "would still fail"),
            ("penalty-calls-off-the-end", "Undecided, and so left as they were: pulled-back"),
            ("keeps-its-pile", "answers cannot be repeated"),
        ],
        one_in=2,
    ),
)
def test_saved_rules_hold_nothing_that_was_not_confirmed(fault, words, tmp_path):
    conform(gallery(fault), "--save-rules", tmp_path / "saved.yaml", status=1)
    assert load_ruleset(tmp_path / "saved.yaml").digest == load_ruleset().digest
    assert words in (tmp_path / "saved.yaml").read_text()


def test_a_reading_that_is_not_kept_to_fails_and_says_where():
    """Scores go below 0 only at a table of two."""
    right, other = adapter([]), adapter(["negative"])
    report = in_memory(lambda line: (other if len(json.loads(line).get("scores", ())) == 2 else right)(line))
    (finding,) = report["findings"]
    assert (report["verdict"], taken(report), finding["clauses"][0]["id"]) == ("fails", set(), "score-floor")
    assert min(finding["example"]["actual"]["scores"]) < 0
    assert "game.negative_scores=true, which is permitted only if it is kept to throughout" in finding["advice"]


def test_no_house_rule_is_confirmed_by_leading_games_beyond_the_claimed_levels():
    """A huge reward would take every game with x2 past the target, where the level `turn` has no say."""
    (finding,) = gallery_report("x2-doubles-the-sheet levels=turn")["findings"]
    assert finding["hint"] is None


def test_a_point_that_a_house_rule_closes_has_no_readings():
    report = gallery_report("", load_ruleset(ROOT / "spec/house-rules/one-last-turn.yaml"))
    (hint,) = (each["hint"] for each in report["findings"])
    assert (report["verdict"], hint["patch"], hint["open_point"]) == (
        "fails",
        {"game": {"ending": "finish_round"}},
        None,
    )
