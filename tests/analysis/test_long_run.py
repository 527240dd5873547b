"""The figures for points against many turns on the engine, which a bust penalty links; and what `best` plays for."""

import re
from functools import cache
from itertools import count, islice
from random import Random
from statistics import fmean, stdev

import pytest
from hypothesis import assume, given, reject

from tests.strategies import generated_rulesets
from tests.support import after, fewer_examples, tutto, tutto_json
from tutto_ref.analysis.advice import DECLINE, prospects
from tutto_ref.analysis.bots import make_bot
from tutto_ref.analysis.card_play import situation
from tutto_ref.analysis.figures import figures
from tutto_ref.analysis.incentives import Incentives
from tutto_ref.analysis.most_points import MostPoints
from tutto_ref.engine import Bank, Draw, new_game, step
from tutto_ref.explore.dice_odds import carry_growth
from tutto_ref.explore.game import points_credited
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.dealer import deal, deal_card

RICH = 10**9  # a score from which any penalty can be paid
BATCHES = 30
LONGEST_TURN = 400  # moves


def bust_penalty(points, in_a_row):
    return {"turn": {"bust_penalty": {"points": points, "in_a_row": in_a_row}}}


def zilch():
    return load_ruleset("zilch")


def test_the_published_figures_for_zilch():
    """From mattbusche.org/blog/article/zilch. The threshold is that of a separate, model-made solver."""
    found = figures(zilch())
    assert found["expected_points"] == pytest.approx(620.855, abs=5e-4)
    assert figures(zilch().patched(bust_penalty(0, 3)))["expected_points"] == pytest.approx(623.017, abs=5e-4)
    assert [each["busts"] for each in found["after_busts"]] == [1, 2]
    assert found["after_busts"][1]["cards"]["plain"]["bank_from"]["4"] == 550
    text = tutto("analyze", "--rules", "zilch").stdout
    assert re.search(r"after 2 zilches +300 +300 +300 +550 ", text) and "left out" not in text


def test_where_each_bust_costs_1000():
    """The figures are those of a separate, model-made solver."""
    found = figures(load_ruleset("dice-only").patched(bust_penalty(1000, 1)))
    assert found["expected_points"] == pytest.approx(327.3, abs=0.05)
    assert [*found["cards"]["plain"]["bank_from"].values(), found["draw_again_below"]] == [50, 50, 50, 50, 1900, 9050]


def test_a_player_who_has_yet_to_open_has_nothing_to_pay():
    opening = load_ruleset("dice-only").patched({"turn": {"opening": 500}})
    with_penalty = opening.patched(bust_penalty(1000, 1))
    below_0 = with_penalty.patched({"game": {"negative_scores": True}})
    free, floored, paying = (figures(each)["expected_points_to_open"] for each in (opening, with_penalty, below_0))
    assert free == floored > paying


def test_an_opening_that_is_beyond_the_limits_leaves_the_other_figures():
    text = tutto("analyze", "--set", "turn.opening=999999950").stdout
    assert "Expected points: 357.7" in text and "too high to compute" in text


def gains(rules, score, random):
    """Of one player's turns in a row, each from this score and the full deck. Only the count of busts is kept."""
    start = state = new_game(rules, [score] * rules.min_players)
    payable = rules.bust_penalty.points if score or rules.negative_scores else 0
    aim = cache(lambda busts: MostPoints(rules, Incentives(not score, busts, payable), minds_the_end=False))
    decisions = {}
    while True:
        state = start._replace(busts=state.busts) if payable and not state.winners else start
        move, gain = None, 0
        for moves in count():
            if moves > LONGEST_TURN:
                reject()  # where nothing can be lost, the best play may take ever so long
            move = deal_card(rules, state, random) if move is DECLINE else move or deal(rules, state, random)
            state, effects = step(rules, state, move)
            state = state._replace(pile=rules.deck)
            gain += points_credited(effects)
            if state.turn.hand is None:
                break
            busts = state.busts[0] if payable else 0
            key = situation(state.turn), state.turn.held, state.turn.rolled, busts, gain > 0
            if key not in decisions:
                best = aim(busts) if not gain else MostPoints(rules, Incentives(False, busts, payable), False)
                decisions[key] = prospects(best, state)[0].move
            move = decisions[key]
        yield state.scores[0] - score if payable else gain


def assert_turns_agree(ruleset, found, turns):
    rules = ruleset.patched({"game": {"target": 10**30}}).rules
    figure_by_score = {RICH: found["expected_points"]}
    if rules.opening > rules.min_bank:
        figure_by_score[0] = found["expected_points_to_open"]
    for score, figure in figure_by_score.items():
        played = list(islice(gains(rules, score, Random(1)), turns))
        means = [fmean(played[batch * turns // BATCHES : (batch + 1) * turns // BATCHES]) for batch in range(BATCHES)]
        rare = 5 * max(1000, *map(abs, played)) / turns  # a sample says nothing of what is rarer than its size
        assert fmean(means) == pytest.approx(figure, abs=4.5 * stdev(means) / BATCHES**0.5 + rare)


@fewer_examples(5)
@given(generated_rulesets(most_dice=3))
def test_under_any_rules_a_turn_is_worth_what_analyze_says(ruleset):
    assume(carry_growth(ruleset.rules) < 0.4)  # or the mean lies in turns too rare to sample
    found = figures(ruleset)
    assume(not found["unsolved"] and found["expected_points_to_open"] is not None)
    assert_turns_agree(ruleset, found, 3000)


@pytest.mark.parametrize(
    ("parent", "patch"),
    [
        ("tutto", bust_penalty(3000, 2)),
        ("fill-or-bust", bust_penalty(3000, 2) | {"cards": {"vengeance": {"optional": False, "count": 40}}}),
        ("dice-only", {"dice": {"count": 2}, "scoring": {"triplet": None}, "cards": {"plain": {"retries": 1}}}),
        ("zehntausend", bust_penalty(500, 2) | {"scoring": {"win": {"dice": [2, 2], "then": "win"}}}),
    ],
    ids=["forfeits and wins", "safe points", "retries that add up", "rolls that win"],
)
def test_so_it_is_under_these(parent, patch):
    ruleset = load_ruleset(parent).patched(patch)
    assert_turns_agree(ruleset, figures(ruleset), 12_000)


def test_retries_add_up_from_card_to_card():
    """Each card is one toss for a Tutto worth 100, and gives a retry. A bust pays, so the player never stops.

    A turn ends when the misses first outnumber the cards. With a chance of 1 in 3 a toss, each toss gains 1/3 of a card
    and loses 2/3 of a retry, so the 2 misses that are allowed at first last 6 tosses, of which 2 score.
    """
    toss = {"dice": {"count": 1, "faces": 3}, "scoring": {"triplet": None, "single_five": None}}
    ruleset = load_ruleset("dice-only").patched(toss | {"cards": {"plain": {"retries": 1, "on_bust": "bank"}}})
    assert figures(ruleset)["expected_points"] == pytest.approx(200, abs=0.05)


def test_retries_that_add_up_without_end_are_refused():
    words = "analyze", "--rules", "dice-only", "--set", "cards.plain.retries=5"
    assert "fewer retries" in tutto(*words, status=2).stderr


def move_of_best(ruleset, moves, scores):
    return make_bot(ruleset.rules, "best")(after(ruleset.rules, moves, scores), Random(1))


@pytest.mark.parametrize(("scores", "move"), [((3000, 0), Bank()), ((0, 0), None)])
def test_best_minds_a_bust_penalty_that_it_can_pay(scores, move):
    ruleset = load_ruleset("dice-only").patched(bust_penalty(1000, 1))
    assert move_of_best(ruleset, "draw plain; roll 1 5 2 3 3 4; keep 1 5", scores) == move


@pytest.mark.parametrize(("busts", "move"), [(0, None), (2, Bank())])
def test_best_minds_the_count(busts, move):
    """After two busts Zilch banks from 550 with four dice."""
    rules = zilch().rules
    state = after(rules, "draw plain; roll 1 5 2 3 3 4; keep 1 5", (0, 0))
    state = state.with_turn(state.turn._replace(points=550))._replace(busts=(busts, 0))
    assert make_bot(rules, "best")(state, Random(1)) == move


@pytest.mark.parametrize(("scores", "plays"), [((0, 5000), True), ((5000, 0), False), ((0, 0), False)])
def test_best_plays_vengeance_when_there_is_a_leader_to_pay(scores, plays):
    assert isinstance(move_of_best(load_ruleset("fill-or-bust"), "draw vengeance", scores), Draw) != plays


def test_best_plays_a_card_that_wins_where_that_is_worth_more_than_a_turn():
    """7.3% of the 20,000 that it needs is more than a turn's 358 points, and 7.3% of 1,000 is less."""
    ruleset = load_ruleset().patched({"cards": {"cloverleaf": {"optional": True}}, "game": {"target": 20_000}})
    assert move_of_best(ruleset, "draw cloverleaf", (0, 0)) is None
    assert isinstance(move_of_best(ruleset, "draw cloverleaf", (19_000, 0)), Draw)


def test_best_banks_to_make_a_waiting_penalty_due():
    late = {"cards": {"plus_minus": {"reward": {"add": 100}, "penalty": {"when": "bank"}}}}
    moves = "draw plus_minus; roll 1 1 1 5 5 5; keep 1 1 1 5 5 5"
    assert [move_of_best(load_ruleset().patched(late), moves, each) for each in ((0, 3000), (3000, 0))] == [
        Bank(),
        None,
    ]


def test_a_simulation_feels_the_size_of_vengeance():
    words = "--rules", "fill-or-bust", "--set", "cards.vengeance.penalty.points=2500,9000", "--games", 100
    found = tutto_json("simulate", *words, "--set", "cards.vengeance.count=30")
    assert found["turns"]["high"] < found["against"][0]["turns"]["low"]
