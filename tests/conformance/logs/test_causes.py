"""Logs of the gallery's faulty games, and the report that each should get."""

import json
import re

import pytest

from tests.gallery.faults import CLAUSES, FAULTS
from tests.gallery.game import READINGS, Game
from tests.gallery.logger import log
from tests.support import first_clauses, sampled, taken
from tutto_ref.conformance.diagnosis.hints import LEAST_EVIDENCE
from tutto_ref.conformance.reports import render
from tutto_ref.rulesets import load_ruleset

SEEN_IN_A_LOG = """
    stop-pays-carry straight-may-bank fourth-die-rides-along fireworks-free-keeping three-ones-are-300
    bonus-without-a-tutto x2-skips-the-carry plus-minus-dice-score fireworks-bust-loses-carry runner-up-pays
    ends-at-once carry-leaks-past-a-stop
"""


def lines(*events):
    return "".join(json.dumps(each) + "\n" for each in events)


def turn(**table):
    """150 points."""
    dice = [{"type": "roll", "dice": [1, 5, 2, 2, 3, 4]}, {"type": "keep", "dice": [1, 5]}]
    return {"type": "draw", "card": "x2"}, *dice, {"type": "bank", **table}


def start(*scores):
    return {"type": "start", "scores": scores}


@pytest.mark.parametrize("style", sampled(["full", "sparse"], one_in=2))
@pytest.mark.parametrize("name", sampled(SEEN_IN_A_LOG.split(), one_in=12))
def test_a_fault_is_one_finding_with_a_fitting_clause(name, style, audited, logged):
    report = audited(logged(60, [name, style]))
    (clause,) = first_clauses(report)
    assert (report["verdict"], clause in CLAUSES[name], taken(report)) == ("fails", True, set())


def test_a_card_that_completes_too_soon_is_one_finding_whatever_follows(audited):
    def game(*last):
        straight = {"type": "draw", "card": "straight"}, {"type": "roll", "dice": [1, 2, 3, 4, 5, 5]}
        return start(0, 0), *straight, {"type": "keep", "dice": [1, 2, 3, 4, 5]}, *last

    events = *game({"type": "bank"}), *game({"type": "draw", "card": "x2"}), *game({"type": "roll", "dice": [1, 6]})
    assert first_clauses(audited(lines(*events))) == ["dice"]
    assert first_clauses(audited(lines(*game({"type": "bank"})))) == ["may-bank"]


@pytest.mark.long
def test_the_floor_is_blamed_only_where_a_score_goes_through_it(audited, logged):
    assert first_clauses(audited(logged(60, ["negative"]), strict=True)) == ["score-floor"]
    assert "score-floor" not in first_clauses(audited(logged(100, ["credited-before-the-leader-is-found"])))


@pytest.mark.long
def test_readings_are_fitted_unless_strict(audited, logged):
    text = logged(60, ["drop", "negative"])
    report = audited(text)
    assert (report["verdict"], taken(report)) == ("conforms_with_readings", {READINGS["drop"], READINGS["negative"]})
    assert audited(text, strict=True)["verdict"] == "fails"


@pytest.mark.long
def test_faults_and_a_reading_at_once(audited, logged):
    report = audited(logged(120, ["stop-pays-carry", "plus-minus-dice-score", "ends-at-once", "negative"]))
    assert set(first_clauses(report)) == {"skip", "dice-score", "finish-round"}
    assert taken(report) == {READINGS["negative"]}


def test_an_unknown_card_is_named_also_among_enough_games_for_a_hint(audited):
    good = [start(0, 0), *turn(scores=[150, 0])] * LEAST_EVIDENCE
    finding = audited(lines(*good, start(0, 0), {"type": "draw", "card": "joker"}))["findings"][0]
    assert finding["title"] == "The card 'joker' is not in the deck"


def test_a_finding_points_at_the_line(audited):
    report = audited("Hello\n" + lines(start(0, 0), *turn(scores=[150, 0]), *turn(scores=[150, -2_147_482_999])))
    (finding,) = report["findings"]
    assert finding["example"]["id"].endswith("games.log:10")
    assert finding["example"]["lines"] == [7, 8, 9, 10]
    assert "on -2,147,482,999, and should leave 150" in finding["title"]


def test_a_score_that_wraps_around_is_put_down_to_no_rule(audited):
    def wrapped(event):
        return event | {"scores": [(score + 2048) % 4096 - 2048 for score in event["scores"]]}

    (finding,) = audited(lines(*map(wrapped, log(20))))["findings"]
    assert (finding["title"], finding["clauses"]) == ("A score is off by exactly 4,096, as if it had overflowed", [])


def test_a_game_that_ends_early_fails_if_it_says_so_and_is_counted_if_not(audited):
    assert first_clauses(audited(lines(start(5900, 0), *turn(scores=[6050, 0], winners=[0])))) == ["finish-round"]
    report = audited(lines(start(5900, 0), *turn(scores=[6050, 0])))
    assert (report["verdict"], report["logs"]["unfinished_on_target"]["count"]) == ("conforms", 1)
    assert "stopped before the end" in render(report, "text")


def test_a_seat_to_move_after_the_end_says_that_the_game_goes_on(audited):
    (finding,) = audited(lines(start(5900, 0), *turn(), *turn(player=0)))["findings"]
    assert finding["title"] == "The game goes on at 6,050 / 150, and seat 0 should have won"
    assert "does not state the scores here" in finding["advice"]


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "games", "card"),
    sampled([("carry-leaks-past-a-stop", 60, "stop"), ("x2-outlives-a-lost-turn", 150, "x2")], one_in=2),
)
def test_a_leak_is_shown_from_the_turn_that_it_comes_from(name, games, card, audited, logged):
    (finding,) = audited(logged(games, [name]))["findings"]
    example = finding["example"]
    assert f"draw {card}" in example["moves"][:-1]
    assert f"after an earlier turn with {card}" in finding["title"].lower()
    assert re.search(rf"earlier turn.* starts at \S+:{example['lines'][0]}\.", finding["advice"])


def test_a_score_at_an_outright_win_is_shown_though_it_is_not_judged(audited):
    tutto = {"type": "roll", "dice": [1, 1, 1, 5, 5, 5]}, {"type": "keep", "dice": [1, 1, 1, 5, 5, 5]}
    overflowed = tutto[1] | {"scores": [-2147483399, 0], "player": 1}
    report = audited(lines(start(250, 0), {"type": "draw", "card": "cloverleaf"}, *tutto, tutto[0], overflowed))
    assert "-2147483399" in render(report, "text")


def test_false_is_no_seat_also_after_a_0(audited):
    draw, roll, *_ = turn()
    (finding,) = audited(lines(start(0, 0), draw | {"player": 0}, roll | {"player": False}))["findings"]
    assert "malformed" in finding["title"]


def test_a_long_list_of_clauses_that_were_not_reached_is_only_counted(audited):
    report = audited(lines(start(0, 0), *turn(scores=[150, 0])))
    assert f"Clauses never reached: {len(report['logs']['unreached'])}, which" in render(report, "text")


def test_seats_from_1_are_named_as_such(audited):
    def from_1(event):
        seats = {"player": event["player"] + 1} if event.get("player") is not None else {}
        return event | seats | {"winners": [seat + 1 for seat in event.get("winners", ())]}

    (finding,) = audited(lines(*map(from_1, log(5))))["findings"]
    assert "from 1" in finding["title"]


def test_other_slips_of_logging_are_one_finding_each(audited):
    def next_seat_starts(event):
        player = {"player": 1 - event["player"]} if event.get("player") is not None else {}
        return event | player | {"scores": event["scores"][::-1], "winners": [1 - s for s in event.get("winners", ())]}

    events = list(log(12, players=[2]))
    slips = {
        "logged twice": [each for each in events for _ in range(2)],
        "No draw of Stop": [each for each in events if each.get("card") != "stop"],
        "another seat": [*events, *map(next_seat_starts, log(12, seed=2, players=[2]))],
    }
    for words, slipped in slips.items():
        (finding,) = audited(lines(*slipped))["findings"]
        assert words in finding["title"]


def test_no_slip_is_named_on_the_strength_of_one_step(audited):
    (finding,) = audited(lines(start(1000, 0), *turn(scores=[150, 0])))["findings"]
    assert "should leave 1,150" in finding["title"]


def test_what_the_logs_never_reached_or_stated_is_said(audited, logged):
    report = audited(lines(start(0, 0), *turn(scores=[150, 0])))
    assert report["logs"]["never_stated"] == ["player", "winners"]
    assert {"card-x2", "bust", "penalty", "refill", "game-over", "fair-dice"} <= set(report["logs"]["unreached"])
    assert not {"score-singles", "bank-or-roll", "min-bank"} & set(report["logs"]["unreached"])
    assert "target" not in audited(logged(60, ["round-end"]))["logs"]["unreached"]


def remembers_dice_points(game, dice):
    """Each kind of card is one object, whose points are never reset."""
    kept, gain = game.__dict__.setdefault("kept_under", {}), Game.gain(game, dice)
    stale = kept.get(game.card, 0) if not (game.held or game.tuttos) else 0
    kept[game.card] = kept.get(game.card, 0) + gain
    return gain + stale


@pytest.mark.parametrize("seed", sampled(range(10), one_in=10))
def test_points_that_leak_from_card_to_card_get_no_hint(seed, audited, logged, monkeypatch):
    monkeypatch.setitem(FAULTS, "cards-keep-their-dice-points", type("Leaky", (Game,), {"gain": remembers_dice_points}))
    report = audited(logged(60, ["cards-keep-their-dice-points", "credited-before-the-leader-is-found"], seed=seed))
    assert report["findings"]
    assert [each["hint"] for each in report["findings"] if each["hint"]] == []


@pytest.mark.parametrize("rules", ["tutto", "dice-only"])
@pytest.mark.parametrize(
    "table",
    [
        "round;Anna;Bernd\n1;350;500\n",
        "seed,player,draw\n1,Anna,bonus\n",
        "player,round,score\r\nAnna,1,100\r\nBen,1,200\r\n",
        'game,player,roll,score\n1,Anna,"1 2 3",100\n',
        "turn,player,card,dice,points\n1,Anna,bonus,123456,100\n",
    ],
)
def test_a_table_from_a_spreadsheet_is_no_log(table, rules, audited):
    report = audited(table, load_ruleset(rules))
    assert (report["verdict"], "this is no log" in report["stopped"]["message"]) == ("error", True)
    assert "\n" not in report["stopped"]["message"]


@pytest.mark.long
def test_a_fault_in_busts_is_not_taken_for_loaded_dice(audited, logged, monkeypatch):
    def bust(game):
        game.scores[game.player] -= 100
        Game.bust(game)

    monkeypatch.setitem(FAULTS, "busts-cost", type("Costly", (Game,), {"bust": bust}))
    report = audited(logged(300, ["busts-cost"]))
    assert [each["status"] for each in report["chance"] if each["clause"] == "fair-dice"] == ["passed", "passed"]
    assert "bust" not in report["logs"]["unreached"]
