"""The level `sheet`, on the gallery's score keeper."""

import pytest
import yaml

from tests.gallery.faults import CLAUSES
from tests.gallery.game import READINGS
from tests.support import ROOT, first_clauses, gallery, gallery_report, sampled, taken, tutto, validator
from tutto_ref.conformance.cases.written import read_case
from tutto_ref.conformance.expected import predict
from tutto_ref.rulesets import load_ruleset

KEEPERS_FAULTS = """
    roller-pays-too credited-before-the-leader-is-found gains-only-what-the-leader-had stop-pays-carry
    bonus-without-a-tutto x2-skips-the-carry straight-drops-the-carry fireworks-bust-loses-carry carry-leaks-past-a-stop
    only-the-first-leader-pays runner-up-pays one-penalty-a-turn poor-leader-is-spared outsiders-pay-in-a-deciding-round
    target-must-be-passed ends-at-once first-seat-wins-a-tie only-one-deciding-round outsiders-can-win any-tie-counts
    penalty-calls-off-the-end cloverleaf-waits-for-the-last-round x2-outlives-a-lost-turn
"""


def sheet_report(words="", ruleset=None):
    return gallery_report(f"levels=sheet {words}", ruleset)


def test_a_right_keeper_conforms_and_is_asked_about_all_that_it_can_see():
    report = sheet_report()
    assert (report["verdict"], {case["level"] for case in report["cases"]}) == ("conforms", {"sheet"})
    assert [each["point"] for each in report["readings"] if each["status"] != "standard"] == ["bank-after-draw"]
    tested = {each["id"] for each in report["clauses"] if each["passed"]}
    assert {"penalty", "target", "finish-round", "deciding-round"} <= tested
    assert not {"pile", "refill", "score-triplet", "keep-some"} & tested


@pytest.mark.parametrize("name", sampled(KEEPERS_FAULTS.split(), one_in=12))
def test_a_fault_is_one_finding_with_a_fitting_clause(name):
    report = sheet_report(name)
    (clause,) = first_clauses(report)
    assert (clause in CLAUSES[name], taken(report)) == (True, set())
    assert all(move.startswith("turn ") for move in report["findings"][0]["example"]["moves"])


@pytest.mark.parametrize("word", sampled([word for word in READINGS if word != "bank-after-draw"], one_in=9))
def test_a_reading_is_named(word):
    report = sheet_report(word)
    assert (report["verdict"], taken(report)) == ("conforms_with_readings", {READINGS[word]})


@pytest.mark.long
def test_faults_and_readings_at_once():
    report = sheet_report("ends-at-once only-the-first-leader-pays drop negative")
    assert set(first_clauses(report)) == {"finish-round", "penalty"}
    assert taken(report) == {READINGS["drop"], READINGS["negative"]}


@pytest.mark.parametrize(
    "word", sampled(["seats-from-1", "ignores-starting-scores", "one-list-for-all-steps"], one_in=3)
)
def test_a_mistake_of_wiring_is_named_as_at_other_levels(word):
    (finding,), (with_dice,) = sheet_report(word)["findings"], gallery_report(word)["findings"]
    assert (finding["title"], finding["hint"]) == (with_dice["title"], None)


def test_a_house_rule_has_cases_of_its_own():
    ruleset = load_ruleset(ROOT / "spec/house-rules/first-to-the-target.yaml")
    assert [sheet_report(words, ruleset)["verdict"] for words in ("ends-at-once", "")] == ["conforms", "fails"]


def test_known_failures_and_fuzzing(tmp_path):
    keeper, known = gallery("levels=sheet", "runner-up-pays"), tmp_path / "known.txt"
    tutto("conform", "--write-known-failures", known, "--", *keeper, status=1)
    assert "Passes, with" in tutto("conform", "--known-failures", known, "--", *keeper).stdout
    assert "Passed over" in tutto("fuzz", "--seed", 1, "--seconds", 1, "--known-failures", known, "--", *keeper).stdout
    (script,) = yaml.safe_load(tutto("fuzz", "--seed", 1, "--seconds", 100, "--", *keeper, status=1).stdout)
    validator("case").validate({"cases": [script]})
    case = read_case(script, rules := load_ruleset().rules)
    assert (case.level, list(predict(rules, case.question))) == ("sheet", case.expected)
