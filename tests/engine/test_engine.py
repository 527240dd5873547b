import ast
import sys
from itertools import combinations_with_replacement, permutations

import pytest

import tutto_ref
from tests.support import ROOT, after
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, apply, new_game, score_keep, score_roll, step
from tutto_ref.engine.refusals import CLAUSE_BY_REASON
from tutto_ref.language.sentences import why_refused
from tutto_ref.language.words import Words
from tutto_ref.rulesets import clauses, load_ruleset
from tutto_ref.table.notation import read_event
from tutto_ref.table.whole_turns import CardPlayed, WholeTurn, enter

TUTTO = load_ruleset().rules
ALL_SETS = [dice for count in range(1, 7) for dice in combinations_with_replacement(range(1, 7), count)]
ENGINE_FILES = sorted((ROOT / "tutto_ref/engine").glob("*.py"))


def read_left_to_right(dice):
    """Every way to read dice in this order as singles and triplets."""
    if not dice:
        yield 0
        return
    if dice[0] in (1, 5):
        yield from ({1: 100, 5: 50}[dice[0]] + rest for rest in read_left_to_right(dice[1:]))
    if dice[:3] == dice[:1] * 3:
        yield from ((1000 if dice[0] == 1 else 100 * dice[0]) + rest for rest in read_left_to_right(dice[3:]))


def test_all_923_sets_score_as_brute_force_says():
    assert len(ALL_SETS) == 923
    keep = {
        dice: max((n for order in set(permutations(dice)) for n in read_left_to_right(order)), default=None)
        for dice in ALL_SETS
    }
    for dice in ALL_SETS:
        parts = [
            tuple(face for place, face in enumerate(dice) if mask >> place & 1) for mask in range(1, 2 ** len(dice))
        ]
        assert score_keep(TUTTO, dice[::-1]) == keep[dice]
        assert score_roll(TUTTO, dice[::-1]) == max(keep[part] or 0 for part in parts)


TUTTO_MADE = "roll 2 2 2 3 3 3; keep 2 2 2 3 3 3"
KEPT = "roll 1 5 2 2 3 4; keep 1"
REFUSALS = {
    "game_over": ({}, f"draw cloverleaf; {TUTTO_MADE}; {TUTTO_MADE}", "draw x2"),
    "unknown_card": ({}, "", Draw("joker")),
    "card_used_up": ({}, "draw cloverleaf; roll 2 2 3 3 4 6", "draw cloverleaf"),
    "card_not_complete": ({}, f"draw x2; {KEPT}", "draw x2"),
    "more_tuttos_needed": ({}, f"draw cloverleaf; {TUTTO_MADE}", "draw x2"),
    "card_is_endless": ({}, f"draw fireworks; {TUTTO_MADE}", "draw x2"),
    "wrong_number_of_dice": ({}, "draw x2", "roll 1 1"),
    "no_such_face": ({}, "draw x2", Roll((1, 2, 3, 4, 5, 7))),
    "nothing_kept": ({}, "draw x2; roll 1 5 2 2 3 4", "keep"),
    "not_rolled": ({}, "draw x2; roll 1 5 2 2 3 4", "keep 1 1"),
    "dead_die": ({}, "draw x2; roll 1 5 2 2 3 4", "keep 1 2"),
    "face_not_missing": ({}, "draw straight; roll 1 5 2 2 3 4", "keep 2 2"),
    "not_from_an_end": (
        {"cards": {"straight": {"collect": {"order": "from_an_end"}}}},
        "draw straight; roll 1 5 2 2 3 4",
        "keep 2",
    ),
    "no_place_for_dice": (
        {"cards": {"straight": {"collect": {"faces": [1, 2, 3], "alike": [3]}}}},
        "draw straight; roll 1 5 2 2 3 4",
        "keep 4 5",
    ),
    "card_set_aside": ({"cards": {"stop": {"skip": "draw"}}}, "draw stop", "bank"),
    "must_roll_again": ({"cards": {"x2": {"retries": 1}}}, f"draw x2; {KEPT}; roll 2 2 3 3 4", "bank"),
    "must_keep_all": ({}, "draw fireworks; roll 1 5 2 2 3 4", "keep 1"),
    "card_forbids_bank": ({}, f"draw plus_minus; {KEPT}", "bank"),
    "card_already_seen": ({}, f"draw x2; {TUTTO_MADE}; draw x2", "bank"),
    "must_draw": ({"cards": {"x2": {"then": "draw"}}}, f"draw x2; {TUTTO_MADE}", "bank"),
    "must_roll_on": ({"turn": {"must_roll_on": True}}, f"draw x2; {TUTTO_MADE}", "bank"),
    "must_confirm": ({"scoring": {"single_one": {"then": "confirm"}}}, f"draw x2; {KEPT}", "bank"),
    "not_in_this_roll": (
        {"scoring": {"triplet": {"when": "all_dice"}}},
        f"draw x2; {KEPT}; roll 2 2 2 1 3",
        "keep 2 2 2",
    ),
    "under_min_bank": ({"turn": {"min_bank": 101}}, f"draw x2; {KEPT}", "bank"),
    "under_opening": ({"turn": {"opening": 101}}, f"draw x2; {KEPT}", "bank"),
    "draw_first": ({}, "", "bank"),
    "roll_first": ({}, "draw x2", "keep 1"),
    "keep_first": ({}, "draw x2; roll 1 5 2 2 3 4", "roll 1 5 2 2 3 4"),
    "already_kept": ({}, f"draw x2; {KEPT}", "keep 5"),
    "card_is_complete": ({}, f"draw x2; {TUTTO_MADE}", "roll 1 5 2 2 3 4"),
    "turn_is_over": ({}, "", WholeTurn((CardPlayed("stop", 0, False), CardPlayed("x2", 50, False)), "bank")),
    "no_such_end": ({}, "", WholeTurn((CardPlayed("x2", 50, False),), "win")),
}


@pytest.mark.parametrize("reason", CLAUSE_BY_REASON)
def test_a_refusal_has_its_reason_its_clause_and_words(reason):
    patch, moves, wrong = REFUSALS[reason]
    rules = load_ruleset().patched(patch).rules
    state, play = after(rules, moves), enter if isinstance(wrong, WholeTurn) else apply
    with pytest.raises(Refusal) as raised:
        play(rules, state, read_event(rules, wrong) if isinstance(wrong, str) else wrong)
    assert raised.value.reason == reason
    assert why_refused(Words(), rules, state, raised.value).endswith(f"(Clause {clauses()[raised.value.clause].id}.)")


@pytest.mark.parametrize("scores", [[0], [0] * 11, [0, -1], [0, 6000], [6001, 0]])
def test_a_table_that_the_rules_do_not_allow(scores):
    with pytest.raises(ValueError, match=r"players|scores"):
        new_game(TUTTO, scores)


def test_the_engine_imports_only_the_standard_library_and_knows_no_card_or_number():
    for node in (node for path in ENGINE_FILES for node in ast.walk(ast.parse(path.read_text()))):
        if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
            assert (getattr(node, "module", None) or node.names[0].name).split(".")[0] in sys.stdlib_module_names
        if isinstance(node, ast.Constant):
            assert node.value not in (*TUTTO.places, 5, 6, 10, 50, 100, 1000, 2000, 6000)


def test_what_goes_in_and_comes_out_cannot_be_changed_and_can_be_a_key():
    state, effects = step(TUTTO, after(TUTTO, f"draw x2; {KEPT}"), Bank())
    values = [TUTTO, TUTTO.cards[0], Draw("x2"), Roll((1,)), Keep((1,)), Bank(), state, *effects]
    assert len(set(values)) == len(values)
    for value in values:
        with pytest.raises((AttributeError, TypeError)):
            setattr(value, next(iter(type(value).__annotations__), "anything"), None)


@pytest.mark.parametrize("scores", [[0, 0], [5999] * 10])
def test_a_table_that_the_rules_allow(scores):
    assert new_game(TUTTO, scores).scores == tuple(scores)


def test_the_public_api():
    assert " ".join(sorted(tutto_ref.__all__)) == (
        "Bank CannotRun Draw Event Keep Refusal Roll Rules State apply legal_moves load_rules new_game run_suite"
    )
    rules = tutto_ref.load_rules("tutto-short")
    state = after(rules, "draw x2; roll 1 5 2 2 3 4")
    assert set(tutto_ref.legal_moves(rules, state)) == {Keep((1,)), Keep((5,)), Keep((1, 5))}
    assert apply(rules, apply(rules, state, Keep((5, 1))), Bank()).scores == (150, 0)
    with pytest.raises(tutto_ref.CannotRun, match="tutto-short"):
        tutto_ref.load_rules("tutto-shrot")


def test_dice_under_a_cloverleaf_put_nothing_at_risk():
    assert after(TUTTO, f"draw cloverleaf; {KEPT}").turn.points == 0
