"""The clauses on `when`, `nothing`, `then` and `turn.must_roll_on`, as a log tests them and breaks them."""

import json

import pytest

from tests.support import first_clauses, tutto_json
from tutto_ref.conformance.bearing import reachable, without_bearing
from tutto_ref.rulesets import load_ruleset

NOTHING = "roll 2 2 3 3 4 6; keep 2 2 3 3 4 6"
HOT_DICE = "roll 1 1 1 5 5 5; keep 1 1 1 5 5 5"
NEW_CLAUSES = {f"combination-{each}" for each in ("when", "nothing", "confirm", "win", "bust")}
NEW_CLAUSES |= {"must-roll-on", "scoring-alone"}


@pytest.fixture
def audit_of(write):
    def audit(name, moves, status):
        lines = [{"type": "start", "scores": [0, 0]}]
        for kind, *dice in map(str.split, f"draw; {moves}".split(";")):
            details = {"card": "plain"} if kind == "draw" else {"dice": list(map(int, dice))} if dice else {}
            lines.append({"type": kind, **details})
        log = write("".join(json.dumps(line) + "\n" for line in lines), "games.log")
        rules = name if name in ("zilch", "zehntausend") else write(f"extends: [dice-only, {name}]")
        return tutto_json("audit", "--rules", rules, log, status=status)

    return audit


@pytest.mark.parametrize(
    ("name", "moves", "clause"),
    [
        ("zilch", f"{NOTHING}; bank", "combination-nothing"),
        ("nothing-500", f"{NOTHING}; bank", "combination-when"),
        ("triplets-all-dice", "roll 2 2 2 3 4 6; keep 2 2 2; bank", "combination-when"),
        ("zehntausend", "roll 2 2 2 3 4; keep 2 2 2; roll 1 3; keep 1; bank", "combination-confirm"),
        ("six-ones-win", "roll 1 1 1 1 1 1", "combination-win"),
        ("four-twos-bust", "roll 2 2 2 2 1 5", "combination-bust"),
        ("roll-on", f"{HOT_DICE}; draw; roll 2 2 3 3 4 6", "must-roll-on"),
    ],
)
def test_a_clause_is_tested_once_a_log_has_it_at_work(name, moves, clause, audit_of):
    plain_turn = (
        "roll 1 2 3 4 6; keep 1; roll 2 3 4 6" if name == "zehntausend" else "roll 1 2 3 4 6 6; keep 1; roll 2 3 4 6 6"
    )
    assert clause in audit_of(name, plain_turn, 0)["logs"]["unreached"]
    assert clause not in audit_of(name, f"{plain_turn}; draw; {moves}", 0)["logs"]["unreached"]


@pytest.mark.parametrize(
    ("name", "moves", "clause"),
    [
        ("zilch", "roll 2 2 3 3 4 6; draw", "combination-nothing"),
        ("zilch", "roll 1 2 3 4 6 6; keep 1 2", "keep-scoring"),
        ("nothing-500", f"{HOT_DICE}; draw; {NOTHING}", "combination-when"),
        ("triplets-all-dice", "roll 1 2 3 4 6 6; keep 1; roll 2 2 2 3 4; keep 2 2 2", "combination-when"),
        ("triplets-all-dice", "roll 1 2 3 4 6 6; keep 1; roll 2 2 2 3 5; keep 2 2 2", "combination-when"),
        ("zehntausend", "roll 2 2 2 3 4; keep 2 2 2; bank", "combination-confirm"),
        ("six-ones-win", "roll 1 1 1 1 1 1; keep 1 1 1", "combination-win"),
        ("four-twos-bust", "roll 2 2 2 2 1 5; keep 1 5", "combination-bust"),
        ("roll-on", f"{HOT_DICE}; bank", "must-roll-on"),
    ],
)
def test_an_illegal_move_cites_it(name, moves, clause, audit_of):
    assert first_clauses(audit_of(name, moves, 1)) == [clause]


@pytest.mark.parametrize("name", ["tutto", "farkle"])
def test_rules_without_these_keys_have_nothing_to_do_with_their_clauses(name):
    assert without_bearing(load_ruleset(name)) >= NEW_CLAUSES
    assert NEW_CLAUSES.isdisjoint(reachable(load_ruleset(name)))
