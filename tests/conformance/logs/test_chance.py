from math import exp, log
from random import Random

import pytest

from tests.gallery.logger import log_text
from tests.support import first_clauses, sampled
from tools import false_alarms
from tutto_ref.conformance.chance.alarms import weight
from tutto_ref.conformance.reports import render
from tutto_ref.rulesets import load_ruleset

# The games that are logged, the test that must fail, and words of the finding.
UNFAIR = {
    "no-six": (10, "faces", "A 6 never comes"),
    "modulo-6": (20, "faces", "comes too often"),
    "dice-in-pairs": (10, "rolls", "different faces"),
    "second-chance": (150, "rolls", "scores nothing"),
    "stop-first": (30, "places", "Stop is the first card"),
    "stop-last": (60, "last-card", "Stop is the last card"),
    "straight-last": (40, "last-card", "Straight is the last card"),
    "no-cloverleaf": (40, "make-up", "Cloverleaf"),
    "same-pile-each-game": (10, "order-between-games", "same place as in the last game"),
    "refill-is-not-shuffled": (20, "order-after-refill", "After a refill"),
}


def statuses(report):
    return {each["id"]: each["status"] for each in report["chance"]}


@pytest.mark.parametrize("word", sampled(UNFAIR, one_in=8))
def test_unfair_luck_is_one_finding(word, audited):
    games, test, words = UNFAIR[word]
    report = audited(log_text(games, [word]))
    clause = "fair-dice" if test in ("faces", "rolls") else "fair-shuffle"
    (finding,) = (each for each in report["findings"] if each["clauses"][0]["id"] != "pile")
    assert (report["verdict"], statuses(report)[test], finding["clauses"][0]["id"]) == ("fails", "failed", clause)
    assert words in f"{finding['title']} {finding['advice']}"


def test_an_alarm_is_not_counted_as_a_pass(audited):
    report = audited(log_text(10, ["no-six"]))
    passes = [each for each in report["chance"] if (each["clause"], each["status"]) == ("fair-dice", "passed")]
    assert next(each["passed"] for each in report["clauses"] if each["id"] == "fair-dice") == len(passes)


@pytest.mark.long
def test_enough_fair_games_pass_every_test(audited):
    report = audited(log_text(200))
    assert (report["verdict"], list(statuses(report).values())) == ("conforms", ["passed"] * 7)


def test_too_little_data_is_untested_and_says_how_much_is_needed(audited):
    report = audited("".join(log_text(1, ["no-six"]).splitlines(keepends=True)[:20]))
    assert (report["verdict"], set(statuses(report).values())) == ("conforms", {"untested"})
    assert all(each["seen"] < each["needed"] for each in report["chance"])
    assert f"needs {report['chance'][0]['needed']:,} dice" in " ".join(render(report, "text").split())


@pytest.mark.long
def test_dice_shuffle_and_rules_are_wrong_at_once(audited):
    report = audited(log_text(60, ["modulo-6", "refill-is-not-shuffled", "stop-pays-carry"]))
    assert first_clauses(report) == ["skip", "fair-dice", "fair-shuffle"]
    told = " ".join(each["title"] + each["advice"] for each in report["findings"])
    alarms = [each["alarm"] for each in report["chance"] if each["alarm"]]
    assert len(alarms) > 2 and all(each in told for each in alarms)


def test_a_deck_of_one_kind_has_no_shuffle_to_test(audited):
    ruleset = load_ruleset("dice-only")
    log = f'{{"type":"start","scores":[0,0]}}\n{{"type":"draw","card":"{ruleset.rules.cards[0].id}"}}'
    assert list(statuses(audited(log, ruleset))) == ["faces", "rolls"]


@pytest.mark.parametrize("chance", [0.01, 1 / 6, 0.9])
def test_a_bet_never_gains_on_a_fair_program(chance):
    """Which is all that Ville's inequality asks."""
    assert weight(0, 0) == pytest.approx(log(1))
    for hits, due in ((0, 0), (3, 1.5), (40, 60)):
        after = chance * exp(weight(hits + 1, due + chance)) + (1 - chance) * exp(weight(hits, due + chance))
        assert after <= exp(weight(hits, due))


def test_the_simulation_tells_fair_logs_from_loaded_ones():
    fair = false_alarms.fair_audits(1, audits=40, pool_size=400)
    loaded = false_alarms.trials(false_alarms.games(20, Random(1), false_alarms.MODULO_6))
    assert (fair["audits"], fair["alarms"], loaded[0].status) == (40, 0, "failed")
