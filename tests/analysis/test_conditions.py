"""Combinations with a condition or an outcome, and `must_roll_on`: the figures, and the advice that follows."""

import re
from random import Random

import pytest

from tests.support import after, tutto, tutto_json
from tutto_ref.analysis.bots import make_bot
from tutto_ref.analysis.figures import figures
from tutto_ref.analysis.retries import most_retries
from tutto_ref.engine import Bank
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.ruleset import merge
from tutto_ref.terminal.hints import hint

FAR = {"game": {"target": 10**6}}  # so that a hint looks at points
COIN = {"dice": {"count": 1, "faces": 2}, "scoring": {"triplet": None, "single_five": None}}  # a 1 is worth 100
NOTHING_AT_FIRST = {"scoring": {"nothing": {"nothing": True, "when": "first_roll", "points": 500}}}
THREE_ONES_WIN = {"scoring": {"win": {"dice": [1, 1, 1], "then": "win"}}}


def dice_only(patch):
    return load_ruleset("dice-only").patched(patch)


def test_a_turn_of_zehntausend():
    """The figure is that of two separate, model-made solvers."""
    assert tutto_json("analyze", "--rules", "zehntausend")["expected_points"] == pytest.approx(236.587, abs=5e-4)


@pytest.mark.parametrize("name", ["farkle", "zilch", "zehntausend"])
def test_the_assumptions_of_a_game_without_cards_have_none(name):
    assert not re.search("card|draw|Tutto", " ".join(figures(load_ruleset(name))["assumptions"]))


@pytest.mark.parametrize(
    ("patch", "fractions"),
    [
        ({"nothing": {"nothing": True, "points": 500}}, ["5/18", "17/108", "25/324", "0"]),
        # Of the 216 rolls of three dice, 2 2 2, 3 3 3, 4 4 4 and 6 6 6 no longer score: 60 + 4 are a bust.
        ({"triplet": {"when": "all_dice"}}, ["8/27", "16/81", "32/243", "5/162"]),
        # 2 2 2 2 is one more of 1,296. With a fifth die there are 26 ways more, and with a sixth 406.
        ({"bust": {"dice": [2, 2, 2, 2], "then": "bust"}}, ["5/18", "205/1296", "313/3888", "923/23328"]),
        ({"win": {"dice": [1, 1, 1], "then": "win"}}, ["5/18", "17/108", "25/324", "5/162"]),
    ],
)
def test_the_chance_of_a_bust_with_three_dice_or_more(patch, fractions):
    found = figures(dice_only({"scoring": patch}))
    assert ([each["fraction"] for each in found["bust"][2:]], found["later_bust"]) == (fractions, None)


def test_a_later_roll_of_all_the_dice_has_its_own_chance_of_a_bust():
    found = tutto_json("analyze", "--rules", "nothing-500")
    assert (found["bust"][-1]["fraction"], found["later_bust"]["fraction"]) == ("0", "5/162")
    assert "after a turn's first roll: 5/162, or 3.1%" in tutto("analyze", "--rules", "nothing-500").stdout


def test_only_the_first_tutto_of_a_first_card_gains_by_a_first_roll():
    """The first toss cannot fail. The second Tutto has one toss, or two with a retry."""
    for retries, chance in (0, 1 / 2), (1, 3 / 4):
        card = {"cards": {"plain": {"tuttos": 2, "retries": retries}}}
        found = figures(dice_only(merge(COIN, NOTHING_AT_FIRST) | card | {"turn": {"chain": False}}))
        assert (found["tutto_chance"], found["cards"]["plain"]["completion_chance"]) == (1, chance)


def test_retries_that_only_a_first_roll_lets_add_up_are_followed():
    """No later roll scores, so a turn has two cards at most."""
    patch = {"scoring": {"single_one": {"when": "first_roll"}}, "cards": {"plain": {"retries": 1}}}
    assert most_retries(dice_only(merge(COIN, patch)).rules) == 2


def test_a_roll_with_points_at_risk_is_not_the_first():
    words = "analyze", "--rules", "nothing-500", "--roll", "2 2 3 3 4 6"
    assert [each["keep"] for each in tutto_json(*words)["keeps"]] == [[2, 2, 3, 3, 4, 6]]
    assert tutto_json(*words, "--points", 700)["keeps"] == []


def test_a_roll_that_wins_is_not_called_a_bust():
    words = "analyze", "--rules", "six-ones-win", "--roll", "1 1 1 1 1 1"
    assert tutto_json(*words)["wins_the_game"] and "It wins the game." in tutto(*words).stdout


def test_a_roll_that_wins_brings_no_points_and_uses_no_retry_and_no_penalty():
    """One toss: a 1 banks 100, and a 2 wins."""
    patch = {
        "scoring": {"win": {"dice": [2], "then": "win"}},
        "cards": {"plain": {"retries": 1}},
        "turn": {"chain": False, "bust_penalty": {"points": 1000, "in_a_row": 1}},
    }
    found = figures(dice_only(merge(COIN, patch)))
    assert (found["expected_points"], found["tutto_chance"]) == (pytest.approx(50), 0.5)


def test_an_endless_card_that_only_a_win_ends_is_not_unbounded():
    """To stop after n tosses is worth 100 n / 2 ** n."""
    patch = {"scoring": {"win": {"dice": [2], "then": "win"}}, "cards": {"plain": {"endless": True}}}
    assert figures(dice_only(merge(COIN, patch)))["expected_points"] == pytest.approx(50)


def test_no_bank_is_advised_before_a_keep_is_confirmed():
    keeps = tutto_json("analyze", "--rules", "zehntausend", "--roll", "1 1 1 3 4")["keeps"]
    assert {len(each["keep"]): each["then"] for each in keeps}[3] == "roll"
    ruleset = load_ruleset("zehntausend")
    advice, rows = hint(ruleset, after(ruleset.rules, "draw plain; roll 1 1 1 3 4; keep 1 1 1", (0, 0)))
    assert advice.startswith("Roll. Banking is not allowed now.") and len(rows) == 1


def test_dice_that_only_an_unconfirmed_keep_leaves_have_no_threshold():
    """Of four dice, one triplet leaves one; a 1 and then a 1 leave three and two, but each must be confirmed."""
    patch = {"dice": {"count": 4}, "scoring": {"single_five": None, "single_one": {"then": "confirm"}}}
    assert list(figures(dice_only(patch))["cards"]["plain"]["bank_from"]) == ["1"]


def test_under_must_roll_on_there_is_no_threshold_after_a_tutto():
    found = figures(dice_only({"turn": {"must_roll_on": True}}))
    forced = figures(dice_only({"cards": {"plain": {"then": "draw"}}}))
    assert (found["may_choose_to_draw"], found["draw_again_below"]) == (False, None)
    assert found["expected_points"] == forced["expected_points"]


def test_a_hint_gives_the_risk_of_the_roll_that_is_due():
    moves = "draw plain; roll 2 2 3 3 4 6; keep 2 2 3 3 4 6"
    ruleset = dice_only(NOTHING_AT_FIRST | FAR)
    assert "With 6 dice, 3%" in hint(ruleset, after(ruleset.rules, moves, (0, 0)))[0]
    ruleset = dice_only({"scoring": {"win": {"dice": [2], "then": "win"}}} | FAR)
    advice, _ = hint(ruleset, after(ruleset.rules, "draw plain; roll 1 1 5 5 5 3; keep 1 1 5 5 5", (0, 0)))
    assert "With 1 die, 50%" in advice and "counts as the 1,000,000 points" in advice


@pytest.mark.parametrize(("target", "move"), [(10**6, None), (1000, Bank())])
def test_best_counts_a_winning_roll_as_the_points_that_it_still_needs(target, move):
    """One roll of three dice in 216 wins, which outweighs the risk to 600 points only if the target is far."""
    rules = dice_only(THREE_ONES_WIN | {"game": {"target": target}}).rules
    state = after(rules, "draw plain; roll 6 6 6 2 3 4; keep 6 6 6", (0, 0))
    assert make_bot(rules, "best")(state, Random(1)) == move


@pytest.mark.parametrize("name", ["farkle", "zilch", "zehntausend", "six-ones-win", "nothing-500", "roll-on"])
def test_bots_finish_their_games(name):
    assert tutto_json("simulate", "--rules", name, "--games", 3, "--bot", "best", "--bot", "threshold")["finished"] == 3
