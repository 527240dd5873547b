"""Faulty implementations, and the report that each should get."""

import shlex
from dataclasses import replace

import pytest

from tests.gallery.faults import CLAUSES, FAULTS, NEEDS
from tests.gallery.game import READINGS
from tests.support import ROOT, conform, first_clauses, gallery, gallery_report, in_memory, sampled, taken, tutto
from tools.strength.rules import FixedRules
from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.conformance.cases.suite import format_entries, made
from tutto_ref.conformance.reports import render
from tutto_ref.engine import Draw
from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import clauses, load_ruleset

DEALS_FOR_ITSELF = "levels=roll,keep,turn,game"


def readings(words):
    return {READINGS[word] for word in words.split() if word in READINGS}


@pytest.mark.parametrize("name", sampled(FAULTS, one_in=31))
def test_a_fault_is_one_finding_with_a_fitting_clause_first_and_no_false_reading(name):
    words = " ".join([name, *NEEDS.get(name, ())])
    report = gallery_report(words)
    (clause,) = first_clauses(report)
    assert (report["verdict"], clause in CLAUSES[name], taken(report)) == ("fails", True, readings(words))


@pytest.mark.parametrize(
    ("words", "clauses"),
    sampled(
        [
            ("two-penalties-charge-once pay-at-bank if-behind negative", ["penalty-afresh"]),
            ("plus-minus-dice-score drop then-bank", ["dice-score"]),
            ("winners-in-reverse shared", ["game-over"]),
            (f"fireworks-free-keeping {DEALS_FOR_ITSELF}", ["keep-all"]),
            (
                "stop-pays-carry first-seat-wins-a-tie x2-skips-the-carry drop negative",
                ["skip", "reward-multiply", "deciding-round"],
            ),
        ],
        one_in=5,
    ),
    ids=str,
)
def test_faults_and_readings_are_told_apart(words, clauses):
    report = gallery_report(words)
    assert (first_clauses(report), taken(report)) == (clauses, readings(words))
    assert not any("trouble" in each["example"] for each in report["findings"])


@pytest.mark.parametrize(
    ("name", "fault", "clause"),
    sampled(
        [
            ("three-busts", {"turn": {"bust_penalty": {"in_a_row": 2}}}, "bust-penalty"),
            ("open-once", {"turn": {"opening_once": False}}, "opening-once"),
            ("chance", {"cards": {"chance": {"retries": 0}}}, "retries"),
            ("torte", {"cards": {"torte": {"collect": {"alike": [2, 1]}}}}, "collect-alike"),
            ("fill-or-bust", {"cards": {"vengeance": {"optional": False}}}, "optional"),
            ("fill-or-bust", {"cards": {"double_trouble": {"reward": {"secure": False}}}}, "reward-secure"),
        ],
        one_in=6,
    ),
)
def test_a_fault_in_a_house_rule_is_one_finding_with_its_clause(name, fault, clause):
    ruleset = load_ruleset(name)
    assert first_clauses(in_memory(FixedRules(ruleset.patched(fault).rules).answer_line, ruleset)) == [clause]


def test_the_citations_name_clauses_that_exist():
    for line in shipped_yaml("spec", "clauses.yaml")["citations"]:
        assert line["clause"] in clauses() if "clause" in line else line["feature"] == "ties"
        assert line["explains"] and set(line) <= {"clause", "feature", "explains"}


def test_a_title_is_the_symptom_with_its_numbers():
    (finding,) = gallery_report("fireworks-bust-loses-carry", only=("fireworks/first-roll-banks-carry",))["findings"]
    example = finding["example"]
    # 400 for the dice, and 200
    assert finding["title"] == "A bust under Fireworks banks 0, and should bank 600: it loses the carry"
    assert example["moves"][:4] == ["draw bonus_200", "roll 1 2 2 2 5 5", "keep 1 2 2 2 5 5", "draw fireworks"]
    assert example["id"] == "fireworks/first-roll-banks-carry"
    assert [each["id"] for each in finding["clauses"]] == ["bust-banks", "card-fireworks"]


@pytest.mark.long
def test_under_one_card_a_turn_the_penalty_and_the_tie_are_apart():
    ruleset = load_ruleset(ROOT / "spec/house-rules/one-card-a-turn.yaml")
    report = gallery_report("one-card-a-turn roller-pays-too nobody-pays-at-1000 first-seat-wins-a-tie", ruleset)
    *penalties, tie = first_clauses(report)
    assert (tie, "penalty" in penalties, set(penalties) <= {"penalty", "score-floor"}) == ("deciding-round", True, True)
    assert taken(report) == set()


def test_two_house_rules_and_a_queue_of_dice_are_two_findings():
    report = gallery_report(f"each-extra-die-doubles fireworks-free-keeping {DEALS_FOR_ITSELF}")
    assert report["counts"]["error"] > 0
    assert [each["hint"]["house_rule"] for each in report["findings"]] == [
        "extra-dice-double",
        "fireworks-free-keeping",
    ]


def test_a_rule_that_no_ruleset_can_say_gets_no_hint():
    (finding,) = gallery_report("350-without-the-carry")["findings"]
    assert finding["hint"] is None


@pytest.mark.long
def test_an_ending_is_shown_in_a_few_moves():
    report = gallery_report("penalty-calls-off-the-end")
    (finding,) = report["findings"]
    assert (first_clauses(report), taken(report)) == (["end-stays-triggered"], set())
    assert len(finding["example"]["moves"]) <= 10
    assert "undecided until the failures are mended: pulled-back" in render(report, "text")


def test_five_findings_fit_two_screens_and_emptying_the_pile_takes_a_line():
    words = "three-ones-are-300 stops-are-not-refilled runner-up-pays straight-may-bank first-seat-wins-a-tie"
    report = gallery_report(words)
    lines = render(report, "text").splitlines()
    assert len(report["findings"]) == 5
    assert len(lines) <= 85
    assert sum("56 turns with no points leave no card in the pile" in line for line in lines) == 1


def test_every_rerun_fails_with_the_same_finding():
    report = conform(gallery("fireworks-free-keeping", "runner-up-pays", "then-bank", DEALS_FOR_ITSELF), status=1)
    for finding in report["findings"]:
        again = tutto(*shlex.split(finding["example"]["rerun"])[1:], status=1).stdout
        assert f"1. {finding['title']} (1 case)" in again
    assert len(report["findings"]) == 2


def test_an_adapter_that_takes_rules_is_told_which_key_it_gets_wrong():
    class Careless(ReferenceAdapter):
        def answer(self, request):
            answer = super().answer(request)
            if request["op"] == "set_rules":
                self.rules = replace(self.rules, min_bank=0)
            return answer

    assert first_clauses(in_memory(Careless(load_ruleset().rules).answer_line)) == ["min-bank"]


def test_a_turn_of_more_than_100_cards_is_asked_where_the_rules_allow_one():
    """Tutto's own deck ends a turn by its 81st card."""
    (case,) = made(each for each in format_entries() if each.id == "gen/format/no-stops/long/turn")
    assert sum(isinstance(event, Draw) for event in case.question.events) > 100
    assert {step.player for step in case.expected[:-1]} == {0}
    assert case.expected[-1].scores[0] > 0
