"""The game so far, and what the search finds. `rulebook/test_truth.py` holds the facts against every move of a turn."""

import pytest
from hypothesis import given

from tests.strategies import generated_rulesets
from tests.support import fewer_examples
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, apply, new_game
from tutto_ref.engine.effects import Kept
from tutto_ref.explore.game import Game
from tutto_ref.explore.possible import can_bust, can_complete, can_score, turn_facts
from tutto_ref.explore.search import CutShort, search
from tutto_ref.explore.short_games import kind_of_step, short_games
from tutto_ref.explore.turns import most_at_risk, next_steps
from tutto_ref.rulesets import load_ruleset


def dice_only(**patch):
    return load_ruleset("dice-only").patched(patch).rules


def only_scoring(*entries):
    return dict.fromkeys(load_ruleset("dice-only").data["scoring"]) | dict(enumerate(entries))


def test_a_game_keeps_each_move_and_goes_on_after_a_refusal():
    start = Game.start(load_ruleset().rules, [0, 0])
    moves = [Draw("x2"), Bank(), Roll((1, 5, 2, 2, 3, 4)), Keep((1,)), Bank()]
    *_, game = start.attempts(moves)
    assert [step.move for step in game.history()] == moves
    assert [step.refusal and step.refusal.reason for step in game.history()] == [None, "roll_first", None, None, None]
    assert (game.length, game.state.scores, game.previous.state.scores) == (5, (100, 0), (0, 0))
    assert [kept.dice for kept in game.ever(Kept)] == [(1,)]
    with pytest.raises(Refusal):
        start.then(Bank())


def test_a_search_that_reaches_its_cap_says_so():
    start = Game.start(dice_only(), [0, 0])
    with pytest.raises(CutShort):
        list(search(start, next_steps, lambda game: game.state, cap=50))


def test_a_tutto_that_takes_many_rolls_is_found():
    pairs = {"alike": [2], "points": 50}
    for count, is_possible in ((8, True), (7, False)):
        rules = dice_only(dice={"count": count, "faces": 2}, scoring=only_scoring(pairs))
        assert can_complete(rules, rules.cards[0]) == is_possible


def test_a_bust_that_only_one_face_in_hand_allows_is_found():
    """Holding the 1, any die fills the group. Holding the 2, only a 1 will do."""
    card = {"collect": {"faces": [1], "alike": [1]}}
    rules = dice_only(dice={"count": 2, "faces": 2}, scoring=only_scoring(), cards={"plain": card})
    assert can_bust(rules, rules.cards[0])


def test_a_bust_costs_nothing_where_every_roll_scores():
    turn = {"bust_penalty": {"points": 500}}
    assert "counted" in turn_facts(dice_only(turn=turn))
    assert "counted" not in turn_facts(dice_only(turn=turn, scoring={"any": {"alike": [1], "points": 10}}))


def test_no_score_rises_where_the_first_keep_wins():
    one_die = {"dice": {"count": 1}, "scoring": only_scoring({"dice": [1], "points": 100})}
    assert can_score(dice_only(**one_die))
    assert not can_score(dice_only(**one_die, cards={"plain": {"reward": {"win": True, "secure": True}}}))


@pytest.mark.parametrize(("least", "most"), [(2000, float("inf")), (2050, 2000)])
def test_the_most_that_one_card_can_bring_is_two_triplets_of_ones(least, most):
    assert most_at_risk(dice_only(turn={"chain": False, "min_bank": least})) == most


def test_points_that_pile_up_past_the_cap_prove_no_limit():
    assert most_at_risk(dice_only(turn={"min_bank": 10**9})) == float("inf")


def test_the_short_games_of_tutto_reach_its_ends():
    effects = {effect for kind in short_games(load_ruleset().rules) for effect in kind.effects}
    ends = {"Won reward-win", "Won finish-round", "Tied deciding-round", "Won deciding-round-play"}
    assert ends | {"Paid penalty", "Lost skip", "Banked bust-banks", "Rewarded reward-multiply"} <= effects


@fewer_examples(20)
@given(generated_rulesets(most_dice=4))
def test_a_short_game_can_really_be_played(ruleset):
    for kind, game in short_games(ruleset.rules).items():
        steps = game.history()
        state = new_game(ruleset.rules, steps[0].previous.state.scores)
        for step in steps:
            state = apply(ruleset.rules, state, step.move)
        assert (state, kind) == (game.state, kind_of_step(game))
