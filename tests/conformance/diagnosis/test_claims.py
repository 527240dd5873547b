"""A report claims only what it has seen: programs that once drew a false claim."""

import json
from functools import partial

import pytest

from tests.gallery.adapter import adapter
from tests.gallery.faults import FAULTS
from tests.gallery.game import READINGS, Game
from tests.random_play import random_games
from tests.support import first_clauses, gallery_report, in_memory, sampled, taken
from tools.strength.rules import FixedRules
from tutto_ref.conformance.adapter.connection import InMemory
from tutto_ref.conformance.bearing import without_bearing
from tutto_ref.conformance.diagnosis import by_experiment
from tutto_ref.conformance.diagnosis.evidence import replayed
from tutto_ref.conformance.fuzz import fuzz_report
from tutto_ref.conformance.nearest_rules import find_nearest
from tutto_ref.conformance.reports.of_suite import suite_report
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import Examination
from tutto_ref.rulesets import load_ruleset

DEALS_FOR_ITSELF = "levels=roll,keep,turn,game"
OPENING = {"turn": {"opening": 500}}


def bust_penalty(points, in_a_row):
    return {"turn": {"bust_penalty": {"points": points, "in_a_row": in_a_row}}}


def test_a_reading_that_no_case_goes_against_is_no_finding():
    kept_to = ["negative", "if-behind", "pay-at-bank"]
    report = gallery_report(f"levels=sheet ends-at-once two-penalties-charge-once {' '.join(kept_to)}")
    assert sorted(first_clauses(report)) == ["finish-round", "penalty-afresh"]
    assert taken(report) == {READINGS[word] for word in kept_to}


@pytest.mark.long
def test_a_reading_is_no_finding_where_its_cases_break_the_adapter():
    report = gallery_report(f"target-must-be-passed shared {DEALS_FOR_ITSELF}")
    assert [each["example"]["actual"]["winners"] for each in report["findings"]] == [[]]  # and no shared win


@pytest.mark.long
def test_a_reading_is_not_confirmed_while_many_answers_go_against_it(monkeypatch):
    def may_bank(game):
        return Game.may_bank(game) and game.carry + game.points >= 300 and (game.card, game.phase) != ("x2", "drawn")

    monkeypatch.setitem(FAULTS, "two-faults-of-banking", type("Faulty", (Game,), {"may_bank": may_bank}))
    assert taken(gallery_report("two-faults-of-banking bank-after-draw")) == set()


def test_a_reading_that_fits_few_of_a_findings_cases_is_not_named():
    (finding,) = gallery_report("seat-0-never-pays")["findings"]
    assert "reading" not in finding["advice"]


def test_a_skipped_seat_is_not_taken_for_a_turn_that_goes_on():
    (finding,) = gallery_report("stop-skips-a-seat")["findings"]
    assert finding["title"] == "Drawing Stop skips seat 1, and gives the turn to seat 2"
    assert "the same seat stays to move" in finding["advice"]  # between two players


@pytest.mark.parametrize(
    ("straights", "other"),
    sampled(
        [
            ("straight-faces-leak", "at-most-eight-seats"),
            ("straight-dice-score", "a-long-turn-is-lost"),
            ("straight-may-bank", "first-seat-wins-a-tie"),
        ],
        one_in=3,
    ),
    ids=str,
)
def test_a_straights_fault_takes_no_case_of_an_unrelated_one(straights, other):
    def failing(words):
        return {case for finding in gallery_report(words)["findings"] for case in finding["cases"]}

    of_the_straight, of_the_other = failing(straights), failing(other)
    findings = [set(each["cases"]) for each in gallery_report(f"{straights} {other}")["findings"]]
    assert len(findings) == 2
    assert all(cases <= of_the_straight or cases <= of_the_other for cases in findings)


@pytest.mark.long
def test_a_break_goes_to_the_finding_of_its_first_wrong_step():
    report = gallery_report(f"straight-takes-one-die-a-roll every-third-bust-costs-500 {DEALS_FOR_ITSELF}")
    findings = dict(zip(first_clauses(report), report["findings"], strict=True))
    (alone,) = gallery_report(f"every-third-bust-costs-500 {DEALS_FOR_ITSELF}")["findings"]
    (straight,) = gallery_report(f"straight-takes-one-die-a-roll {DEALS_FOR_ITSELF}")["findings"]
    assert sorted(findings) == ["bust-penalty", "collect"]
    assert set(findings["bust-penalty"]["cases"]) <= set(alone["cases"])
    assert set(findings["bust-penalty"]["cases"]) & set(straight["cases"])  # there the bust comes first


@pytest.mark.parametrize(
    ("patch", "clause"),
    sampled(
        [(bust_penalty(500, 3), "bust-penalty"), (OPENING, "opening"), (bust_penalty(70, 2), "bust-penalty")], one_in=3
    ),
)
def test_without_cards_the_refill_is_not_blamed(patch, clause):
    ruleset = load_ruleset("dice-only")
    answer_line = FixedRules(ruleset.patched(patch).rules).answer_line
    assert first_clauses(in_memory(answer_line, ruleset)) == [clause]
    fuzzed = fuzz_report(Request(("adapter",), ruleset, connect=partial(InMemory, answer_line)), seed=1, seconds=60)
    assert [each["id"] for each in fuzzed["difference"]["finding"]["clauses"]] == [clause]


def test_a_clause_with_tuttos_numbers_is_not_cited_under_others():
    ruleset = load_ruleset("dice-only").patched({"scoring": {"triplet": {"points_by_face": {"1": 300}}}})
    report = in_memory(adapter(["levels=roll,keep"]), ruleset)
    assert first_clauses(report) == ["combination-alike"]


@pytest.mark.long
def test_the_clause_of_an_undecided_reading_is_not_cited():
    assert "check-at-round-end" not in first_clauses(gallery_report("levels=sheet ends-at-once target-must-be-passed"))


@pytest.mark.parametrize("name", ["tutto", "dice-only", "tutto-one-card", "fill-or-bust", "chance", "three-busts"])
def test_every_clause_that_the_engine_cites_can_bear(name):
    ruleset, cited = load_ruleset(name), set()
    for game in random_games(ruleset.rules, referee=True, games=40):
        for after in replayed(ruleset.rules, game).history():
            causes = [after.refusal] if after.refusal else after.effects
            cited |= {each.clause for each in causes}
    idle = cited & without_bearing(ruleset)
    assert idle == ({"refill", "bank-before-draw"} if name == "dice-only" else set())  # nobody sees its one card


@pytest.mark.whole_suite
def test_one_wrong_answer_gives_no_hint():
    right = adapter(["levels=roll"])

    def answer_line(line):
        is_hit = sorted(json.loads(line).get("dice", ())) == [2, 2, 3, 3, 4, 6]
        return json.dumps(json.loads(right(line)) | ({"points": 750} if is_hit else {})).encode()

    (finding,) = in_memory(answer_line)["findings"]
    assert (len(finding["cases"]) < 3, finding["hint"]) == (True, None)


def test_a_house_rule_that_is_saved_is_the_hint_of_its_finding(monkeypatch):
    """Here only the cases that are made for the nearest rules confirm it."""

    def save():
        monkeypatch.undo()
        saved.append(find_nearest(examination).ruleset)

    monkeypatch.setattr(by_experiment, "add_hints", lambda *arguments: None)
    request = Request(("adapter",), load_ruleset(), connect=lambda: InMemory(adapter(["ends-at-once", "levels=sheet"])))
    examination, saved = Examination(request), []
    (finding,) = suite_report(examination.conduct(save))["findings"]
    assert (finding["hint"]["patch"], saved[0].rules.ending) == ({"game": {"ending": "at_once"}}, "at_once")
