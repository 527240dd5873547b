"""Mistakes of an adapter's glue: each is named once, with no hint and no reading."""

import json
import shlex

import pytest

from tests.gallery.adapter import adapter
from tests.support import broken, conform, first_clauses, gallery, gallery_report, in_memory, sampled, taken, tutto
from tutto_ref.conformance.adapter.connection import InMemory
from tutto_ref.conformance.diagnosis.mistakes import MISTAKES
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import Examination
from tutto_ref.rulesets import load_ruleset

TITLES = {
    "seats-from-1": "Seats are counted from 1",
    "spells-x2-otherwise": "The card id 'x2' cannot be drawn",
    "one-list-for-all-steps": "Every step shows the final scores",
    "keeps-its-pile": "Games leak",
    "wrong-at-random": "Answers cannot be repeated",
    "ignores-starting-scores": "The starting scores are ignored",
    "four-players-at-most": "The adapter broke on drawing Bonus 200, from 5 players",
    "shows-the-table-before": "Each step shows the table as it was before the move",
    "names-the-last-mover": "A step names the seat that has just moved",
    "adds-points-at-risk": "Scores include the points that are still at risk",
    "accepts-everything": "Every move is answered as accepted",
    "keeps-by-place": "Kept faces are taken for places in the roll",
    "drops-zero-scores": "The starting scores do not arrive as sent",
    "keeps-a-set": "Equal dice in a keep count as one",
    "swaps-two-cards": "The card ids 'fireworks' and 'straight' are swapped",
    "scores-by-rank": "Scores are not listed by seat",
}


def test_each_mistake_that_is_looked_for_is_tried():
    assert {each.title for each in MISTAKES} <= set(TITLES.values())


@pytest.mark.parametrize("strict", sampled([False, True], one_in=2))
@pytest.mark.parametrize("name", sampled(TITLES, one_in=4))
def test_a_mistake_of_wiring_is_named_once(name, strict):
    report = gallery_report(name, strict=strict)
    (finding,) = report["findings"]
    assert finding["title"].startswith(TITLES[name])
    assert (report["verdict"], finding["hint"], taken(report)) == ("fails", None, set())


def test_real_bugs_come_before_a_limit_on_players_which_says_how_to_declare_it():
    report = gallery_report("four-players-at-most stop-pays-carry")
    assert first_clauses(report) == ["skip", "players"]
    assert '"players": {"min": 2, "max": 4}' in report["findings"][1]["advice"]


@pytest.mark.parametrize(("least", "most"), [(3, 6), (3, 10)])
def test_the_limit_to_declare_has_both_ends_of_the_tables_that_a_program_seats(least, most):
    right = adapter([])

    def answer(line):
        request = json.loads(line)
        if "scores" in request and not least <= len(request["scores"]) <= most:
            return json.dumps({"id": request["id"], "error": "no such table"}).encode()
        return right(line)

    (finding,) = in_memory(answer)["findings"]
    assert f'"players": {{"min": {least}, "max": {most}}}' in finding["advice"]


def test_no_card_is_blamed_where_every_draw_of_a_large_deck_breaks():
    def answer(line):
        words = {"protocol": 1, "name": "none", "levels": ["turn"]} if b"hello" in line else {"error": "no"}
        return json.dumps(words | {"id": json.loads(line).get("id")}).encode()

    rules = load_ruleset().patched({"cards": {"one_more": {"count": 1}, "two_more": {"count": 1}}})
    (finding,) = in_memory(answer, rules, patient=True)["findings"]
    assert finding["title"].startswith("The adapter broke")


def test_a_mistake_that_is_not_looked_for_is_still_one_finding():
    report = gallery_report("keeps-the-rest")
    (finding,) = report["findings"]
    assert (finding["advice"].endswith("hands these moves to your game."), taken(report)) == (True, set())


@pytest.mark.parametrize("command", [broken("remembers"), gallery("keeps-its-pile")], ids=["scores", "pile"])
def test_the_rerun_of_a_leak_fails_too(command):
    (finding,) = conform(command, status=1)["findings"]
    assert finding["example"]["passes_alone"]
    assert "1. Games leak" in tutto(*shlex.split(finding["example"]["rerun"])[1:], status=1).stdout


def test_a_limit_on_players_is_not_the_cause_of_wrongly_scored_dice():
    """As when fuzzing meets them, which would pass over them if the limit is a known failure."""
    answer = adapter(["four-players-at-most", "three-ones-are-300"])
    suite = Examination(
        Request(("adapter",), load_ruleset(), only=("gen/keep/1-1-1*", "table/*"), connect=lambda: InMemory(answer))
    )
    scored = next(each for each in suite.conduct().results if each.case.id == "gen/keep/1-1-1")
    assert suite.diagnosis.place(scored).clause == "score-triplet"
