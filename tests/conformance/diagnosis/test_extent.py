"""A finding says how far its fault reaches. Each expected word follows from the fault as the gallery has written it."""

import re

import pytest

from tests.gallery.faults import FAULTS
from tests.gallery.game import Game
from tests.support import first_clauses, gallery_report, in_memory, sampled
from tools.strength.rules import FixedRules
from tutto_ref.conformance.reports import render
from tutto_ref.conformance.reports.rule_words import clause_entry
from tutto_ref.rulesets import clauses, load_ruleset

DEALS_FOR_ITSELF = "levels=roll,keep,turn,game"


@pytest.mark.whole_suite
@pytest.mark.parametrize(
    ("words", "clause", "title"),
    sampled(
        [
            ("bust-keeps-the-carry", "bust", "A bust under Bonus, x2 and Straight keeps the carry"),
            ("x2-and-straight-bank-at-a-tutto", "then", "A Tutto under x2 and Straight ends the turn"),
            ("triplet-counts-twice", "dice", "After keeping 1 1 1"),
            ("350-without-the-carry", "min-bank", "Banking is refused below 350 points under one card"),
            ("points-in-16-bits", "bank-or-roll", "from 32,800 points in a turn"),  # the first amount past 32,767
            ("at-most-eight-seats", "rotation", "from the ninth seat"),
            ("chain-stops-at-five-cards", "carry", "from the sixth card of a turn"),
            ("refill-loses-the-carry", "refill", "loses the carry, after a refill"),
            ("refills-only-once", "refill", "from the second refill"),
            ("carry-leaks-past-a-stop", "rotation", "after an earlier turn with Stop"),
            (f"triplet-counts-twice {DEALS_FOR_ITSELF}", "dice", "After keeping 1 1 1"),
            ("one-card-a-turn levels=sheet", "chain", "is refused"),
        ],
        one_in=3,
    ),
    ids=str,
)
def test_one_finding_says_what_is_wrong_and_when(words, clause, title):
    report = gallery_report(words)
    assert first_clauses(report) == [clause]
    assert title in report["findings"][0]["title"]


def test_the_cards_that_are_right_are_named():
    (finding,) = gallery_report("bust-keeps-the-carry")["findings"]
    assert "right under Plus/Minus and Cloverleaf" in finding["advice"]


@pytest.mark.long
@pytest.mark.whole_suite
def test_a_limit_on_the_score_is_told_from_one_on_the_turn(monkeypatch):
    def credit(game):
        game.points = min(game.carry + game.points, 9999 - game.scores[game.player]) - game.carry
        Game.credit(game)

    monkeypatch.setitem(FAULTS, "four-digits", type("Faulty", (Game,), {"credit": credit}))
    (finding,) = gallery_report("four-digits")["findings"]
    assert re.search(r"(from a score of 10,000|past a score of 9,9\d\d)$", finding["title"])


@pytest.mark.long
@pytest.mark.whole_suite
def test_an_example_that_is_only_large_by_the_way_has_no_limit():
    ruleset = load_ruleset("jackpot-card")
    spares_the_carry = ruleset.patched({"cards": {"jackpot": {"reward": {"of": "card"}}}})
    (finding,) = in_memory(FixedRules(spares_the_carry.rules).answer_line, ruleset)["findings"]
    assert "points in a turn" not in finding["title"]


@pytest.mark.whole_suite
def test_each_rule_has_its_own_finding_which_goes_when_it_is_mended():
    faults = ["x2-and-straight-bank-at-a-tutto", "fireworks-banks-too", "x2-and-straight-spare-the-carry"]
    report = gallery_report(" ".join(faults))
    assert sorted(first_clauses(report)) == ["endless", "reward-carry", "reward-multiply", "then"]
    assert sorted(first_clauses(gallery_report(" ".join(faults[:2])))) == ["endless", "then"]


def test_every_permitted_way_out_is_named_where_the_run_allows_one():
    report = gallery_report("first-seat-wins-a-tie")
    assert [each["value"] for each in report["findings"][0]["permitted"]] == ["shared", "play_on"]
    for form in ("text", "markdown", "html"):
        assert "They share the win" in " ".join(render(report, form).split())
    assert gallery_report("first-seat-wins-a-tie", strict=True)["findings"][0]["permitted"] == []
    assert gallery_report("runner-up-pays")["findings"][0]["permitted"] == []


@pytest.mark.parametrize("name", ["tutto", "dice-only", "fill-or-bust", "torte", "three-busts"])
def test_every_clause_is_put_without_ruleset_keys(name):
    ruleset = load_ruleset(name)
    for clause in clauses():
        for card in ruleset.rules.places:
            rule = clause_entry(clause, ruleset, [card])["rule"]
            assert rule.endswith(".") and not set(rule) & set("`_{<"), rule


def test_a_clause_has_the_amounts_of_the_rules_that_were_tested():
    assert "at least 350 points" in clause_entry("min-bank", load_ruleset("at-least-350"))["rule"]
    assert "The target is 5,000 points" in clause_entry("target", load_ruleset("target-5000"))["rule"]


@pytest.mark.whole_suite
def test_to_bank_only_after_a_tutto_is_no_least_amount(monkeypatch):
    faulty = type("Faulty", (Game,), {"may_bank": lambda game: game.phase == "complete"})
    monkeypatch.setitem(FAULTS, "banks-only-after-a-tutto", faulty)
    (finding,) = gallery_report("banks-only-after-a-tutto")["findings"]
    assert "below" not in finding["title"]
