import json
from functools import cache
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import assume, given

from tests.analysis.brute_force import CONDITIONS, small
from tests.strategies import generated_rulesets
from tests.support import after, fewer_examples, sampled, tutto, tutto_json
from tutto_ref.analysis.advice import DECLINE, prospects
from tutto_ref.analysis.bots import BestBot, make_bot
from tutto_ref.analysis.incentives import Incentives, rough_incentives
from tutto_ref.analysis.most_points import MostPoints, tutto_chance
from tutto_ref.analysis.retries import most_retries
from tutto_ref.analysis.solver import Unsolved, solve
from tutto_ref.engine import Bank, Draw, Keep, Roll, apply, dice_left, legal_moves, new_game
from tutto_ref.explore.rolls import weighted_rolls
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.dealer import deal

TUTTO = load_ruleset().rules
TRIPLETS = [(1, 1000), (2, 200), (3, 300), (4, 400), (5, 500), (6, 600)]


def test_the_figures_that_were_computed_apart_from_this_project():
    found = tutto_json("analyze")
    cards = found["cards"]
    assert [each["fraction"] for each in found["bust"]] == ["2/3", "4/9", "5/18", "17/108", "25/324", "5/162"]
    chances = [found["tutto_chance"], cards["cloverleaf"]["completion_chance"], cards["straight"]["completion_chance"]]
    assert chances == pytest.approx([0.270998, 0.073440, 0.196902], abs=5e-7)
    points = [
        found["expected_points"],
        *(cards[each]["expected_points"] for each in ("bonus_200", "bonus_600", "x2", "fireworks")),
    ]
    assert points == pytest.approx([357.7053, 439.8111, 462.1055, 467.4566, 622.6381], abs=5e-5)
    assert found["draw_again_below"] == 900
    assert cards["bonus_200"]["bank_from"] == {"1": 250, "2": 200, "3": 400, "4": 950, "5": 2900}


def test_the_simplest_farkle_by_itself_and_beside_the_boxed_game():
    found = tutto_json("analyze", "--rules", "dice-only")
    assert found["expected_points"] == pytest.approx(446.57144, abs=5e-6)
    assert "Expected points: 446.6\n" in tutto("analyze", "--rules", "dice-only").stdout
    assert "542.1 (446.6)" in (text := tutto("analyze", "--rules", "farkle").stdout)
    assert max(map(len, text.splitlines())) <= 80


def test_the_published_figures_for_a_turn_of_10000(write):
    """From results.txt of github.com/Amund211/10001, where each die past a triplet doubles it."""
    doubled = {
        f"alike_{size}": {"alike": [size], "points_by_face": {face: points << size - 3 for face, points in TRIPLETS}}
        for size in (4, 5, 6)
    }
    more = {"run": {"dice": [1, 2, 3, 4, 5, 6], "points": 2000}, "pairs": {"alike": [2, 2, 2], "points": 1500}}
    analyze = "analyze", "--rules", write(json.dumps({"extends": "dice-only", "scoring": doubled | more}))
    found = tutto_json(*analyze)
    thresholds = [*found["cards"]["plain"]["bank_from"].values(), found["draw_again_below"]]
    assert (round(found["expected_points"], 1), thresholds) == (590.7, [350, 250, 450, 1050, 3100, 18100])
    assert "The best chance: 32.73%" in tutto(*analyze, "--reach", 1000).stdout
    keeps = tutto_json(*analyze, "--reach", 1000, "--roll", "1 1 2 3", "--points", 750)["keeps"]
    assert [(each["keep"], round(each["reach_chance"], 4)) for each in keeps] == [([1, 1], 0.5556), ([1], 0.4588)]


def test_a_retry_of_the_cards_own_counts_toward_completing_it(write):
    """One die that must show a 1, twice, with one retry: no miss, or one before either success."""
    rules = "dice: {count: 1}\nscoring: {one: {dice: [1], points: 1}}\ngame: {target: 9}\n"
    found = tutto_json("analyze", "--rules", write(rules + "cards: {a: {name: A, count: 1, tuttos: 2, retries: 1}}"))
    assert found["cards"]["a"]["completion_chance"] == pytest.approx(1 / 36 * (1 + 2 * 5 / 6))


def searched(rules, depth, solution=None):
    """The best expected points within `depth` Tuttos and cards passed over, by trying every move on the engine.

    Given a solution, the search goes on from there by its figures, and holds each one on the way to its own.
    """
    start, most = new_game(rules, [1] * rules.min_players), most_retries(rules)

    def solved_drawing(turn):
        return solution.solved.another_card(turn) * solution.unit

    def solved_going_on(turn):
        return solution.solved.going_on(turn) * solution.unit

    @cache
    def worth(turn, depth):
        state = start.with_turn(turn)

        def then(event, deeper=0):
            following = apply(rules, state, event)
            banked, hand = max(following.scores[0] - 1, 0), following.turn.hand
            if hand is None:
                return banked
            hand = hand._replace(debts=(), retries=min(hand.retries, most))
            return banked + worth(following.turn._replace(hand=hand), depth - deeper)

        def drawing(deeper):
            if not depth:
                return solved_drawing(turn) if solution else 0
            draws = (card.count * then(Draw(card.id), deeper) for card in rules.cards if card.count)
            found = sum(draws) / sum(rules.deck)
            assert not solution or solved_drawing(turn) == pytest.approx(found, rel=1e-6, abs=1e-6), turn
            return found

        moves = legal_moves(rules, state)
        if turn.phase == "rolled":
            return max(then(move, len(move.dice) == len(turn.rolled)) for move in moves)
        if turn.phase in ("start", "aside", "complete"):
            going_on = drawing(turn.phase == "aside")
        elif not depth:
            going_on = solved_going_on(turn) if solution else 0
        else:
            count = dice_left(rules, state)
            going_on = (
                sum(ways * then(Roll(dice)) for dice, ways in weighted_rolls(count, rules.faces)) / rules.faces**count
            )
            assert not solution or solved_going_on(turn) == pytest.approx(going_on, rel=1e-6, abs=1e-6), turn
        declining = drawing(1) if turn.phase == "drawn" and turn.hand.card.optional else 0
        return max(going_on, declining, turn.points if Bank() in moves else 0)

    return worth(start.turn, depth)


@fewer_examples(12)
@given(generated_rulesets(most_dice=2))
def test_the_solver_agrees_with_a_search_on_the_engine(ruleset):
    """A bust penalty links the turns, which this search does not follow. `test_long_run` has it."""
    rules = ruleset.patched({"game": {"target": 10**30}, "turn": {"bust_penalty": None}}).rules
    try:
        exact = solve(rules).expected_points
    except Unsolved:
        assume(False)
    near, far = searched(rules, 5), searched(rules, 9)
    assert exact >= far - 1e-6
    if far == near > 0:  # looking further changes nothing
        assert exact == pytest.approx(far, rel=1e-3)
    # A figure that is too high is more than the moves from it are worth, however long the turn may get.
    assert exact == pytest.approx(searched(rules, 3, solve(rules)), rel=1e-6)


@pytest.mark.parametrize("variant", CONDITIONS)
def test_so_it_does_for_each_condition_and_outcome(variant, write):
    rules = load_ruleset(write(small(CONDITIONS[variant]))).patched({"game": {"target": 10**30}}).rules
    assert solve(rules).expected_points == pytest.approx(searched(rules, 3, solve(rules)), rel=1e-6)


def one_turn(rules, bot, random):
    """Of a player who has yet to open. Each card is drawn from the full deck, as the analysis assumes."""
    state = new_game(rules, [0, 0])
    while state.player == 0:
        state = apply(rules, state, bot(state, random) or deal(rules, state, random))._replace(pile=rules.deck)
    return state.scores[0]


ODD = {
    "turn": {"min_bank": 350, "bank_after_draw": True},
    "cards": {
        "x2": {"reward": {"of": "card", "multiply": 3}, "tuttos": 2},
        "stop": {"skip": "bank"},
        "straight": {"collect": {"order": "from_an_end"}, "on_bust": "bank"},
        "fireworks": {"keep": "any", "may_bank": True, "on_bust": "forfeit"},
        "plus_minus": {"reward": {"carry": "drop"}, "then": "draw"},
    },
}
LATER = {
    "turn": {"opening": 1000, "opening_once": True},
    "cards": {
        "stop": {"skip": "draw", "count": 3, "retries": 1},
        "straight": {"collect": {"faces": [5, 5, 1], "alike": [3]}, "optional": True},
        "x2": {"reward": {"secure": True}},
    },
}
CONDITIONAL = {
    "turn": {"bank_after_draw": True, "must_roll_on": True},
    "scoring": {
        "triplet": {"then": "confirm"},
        "pairs": {"alike": [2, 2], "points": 300, "when": "all_dice"},
        "nothing": {"nothing": True, "points": 500, "when": "first_roll"},
        "twos": {"dice": [2, 2, 2], "then": "bust"},
    },
}
PLAYED_OUT = [({}, None), ({}, 400), (ODD, None), (LATER, None), (CONDITIONAL, 400), (CONDITIONAL, None)]


@pytest.mark.parametrize(("patch", "stop_at"), sampled(PLAYED_OUT, one_in=4))
def test_simulated_turns_agree_with_the_exact_figure(patch, stop_at, request):
    rules, random = load_ruleset().patched(patch).patched({"game": {"target": 10**9}}).rules, Random(1)
    bot = make_bot(rules, f"threshold:{stop_at}" if stop_at else "best")
    points = [one_turn(rules, bot, random) for _ in range(60_000 if request.config.getoption("--long") else 15_000)]
    exact = solve(rules, opening=True, stop_at=stop_at).expected_points
    assert abs(mean(points) - exact) < 3.5 * stdev(points) / len(points) ** 0.5


def test_unbounded_points_are_said_to_be(write):
    path = write("extends: dice-only\ncards: {plain: {reward: {multiply: 4}}}")
    found = tutto_json("analyze", "--rules", path)
    assert (found["unbounded"], found["expected_points"]) == (True, None)
    assert "unbounded" in tutto("analyze", "--rules", path).stdout
    assert "no best play" in tutto("simulate", "--rules", path, "--games", 20).stdout


def test_no_threshold_exists_where_a_bust_costs_nothing(write):
    path = write("extends: dice-only\ncards: {plain: {on_bust: bank}}")
    assert set(tutto_json("analyze", "--rules", path)["cards"]["plain"]["bank_from"].values()) == {None}
    assert tutto("analyze", "--rules", path).stdout.count("no threshold exists") == 2


def test_a_threshold_out_of_reach_is_not_given_as_a_number(write):
    found = tutto_json("analyze", "--rules", write("extends: tutto\ncards: {bonus_200: {reward: {add: 1000000000}}}"))
    assert (found["draw_again_below"], found["thresholds_known_up_to"] > 6000) == (None, True)


def test_awkward_values_are_solved_or_refused(write):
    assert (
        0
        < tutto_json("analyze", "--rules", write("extends: tutto\nscoring: {single_one: {points: 7}}"))[
            "expected_points"
        ]
        < 357
    )
    hopeless = write("extends: tutto\nscoring: {single_one: {points: 7}}\nturn: {min_bank: 999999999}")
    assert "beyond the limits" in tutto("analyze", "--rules", hopeless, status=2).stderr


def test_the_keeps_of_a_roll_are_ranked():
    keeps = tutto_json("analyze", "--roll", "1 1 1 5 2 3")["keeps"]
    assert (len(keeps), keeps[0]) == (7, {"keep": [1, 1, 1, 5], "then": "bank", "expected_points": 1050})


KEPT_1000 = "draw bonus_200; roll 1 1 1 2 3 4; keep 1 1 1"


@pytest.mark.parametrize(
    ("scores", "moves", "choice"),
    [
        ((0, 0), KEPT_1000, Bank()),
        ((5500, 0), f"{KEPT_1000}; bank; {KEPT_1000}", None),  # banking would lose
        ((0, 5950), "draw stop; draw x2; roll 5 2 2 3 4 6; keep 5", Bank()),  # 50 wins
        ((0, 5800), "draw stop; draw x2; roll 1 1 2 3 4 6", Keep((1, 1))),
        ((0, 0), "draw x2; roll 1 1 2 3 4 6", Keep((1,))),
    ],
)
def test_the_best_bot_minds_the_ending(scores, moves, choice):
    state = after(TUTTO, moves, scores)
    best, *_ = prospects(MostPoints(TUTTO, Incentives()), state)
    assert make_bot(TUTTO, "best")(state, Random(1)) == choice == best.move


def test_equal_keeps_tie_exactly_so_that_a_seed_gives_one_game_on_every_python():
    state = after(TUTTO, "draw straight; roll 1 2 3 4 5 5", (0, 0))
    found = prospects(MostPoints(TUTTO, Incentives()), state)
    merits = {(each.ends_game, each.value, tutto_chance(TUTTO, state, each.move.dice)) for each in found}
    assert len(merits) == len({len(each.move.dice) for each in found}) == 5


@fewer_examples(12)
@given(generated_rulesets(most_dice=3))
def test_a_choice_that_the_best_bot_remembers_is_the_one_that_it_would_make(ruleset):
    rules, random = ruleset.rules, Random(1)
    bot = make_bot(rules, "best")
    assume(isinstance(bot, BestBot))
    state = None
    for _ in range(400):
        if not state or state.winners or state.turn.points > 10**6:
            state = new_game(rules, [random.choice([0, rules.target // 2]) for _ in range(rules.min_players)])
        choice = bot(state, random)
        if state.turn.hand:
            best = prospects(MostPoints(rules, rough_incentives(rules, state)), state)[0].move
            assert best == (DECLINE if isinstance(choice, Draw) else choice)
        state = apply(rules, state, choice or deal(rules, state, random))


def test_a_simulation_is_the_same_for_any_jobs_and_adds_up():
    one, three = (
        tutto_json("simulate", "--games", 350, "--players", 3, "--seed", 5, "--jobs", jobs) for jobs in (1, 3)
    )
    assert one == three != tutto_json("simulate", "--games", 350, "--players", 3, "--seed", 6) | {"seed": 5}
    assert sum(each["games"] for each in one["histogram"]) == 350
    assert sum(each["value"] for each in one["wins"]) == pytest.approx(1)
    assert all(
        each["low"] <= each["value"] <= each["high"]
        for each in (*one["wins"], one["ties"], one["outright_wins"], one["rounds"])
    )


def test_better_bots_win_more_and_a_shorter_game_is_shorter_than_its_parent():
    found = tutto_json("simulate", "--games", 300, "--bot", "random", "--bot", "best", "--rules", "tutto-short")
    assert found["wins"][1]["low"] > 0.5
    assert found["rounds"]["high"] < found["parent"]["rounds"]["low"]


def test_ties_and_outright_wins_are_counted(write):
    base = (
        "players: {max: 2}\ndice: {count: 1}\nscoring: {any: {alike: [1], points: 1}}\ngame: {target: 1, tie: shared}\n"
    )
    tied = tutto_json("simulate", "--games", 5, "--rules", write(base + "cards: {a: {name: A, count: 1, then: bank}}"))
    won = tutto_json(
        "simulate", "--games", 5, "--rules", write(base + "cards: {a: {name: A, count: 1, reward: {win: true}}}")
    )
    assert [[each[key]["value"] for key in ("ties", "outright_wins", "turns")] for each in (tied, won)] == [
        [1, 0, 2],
        [0, 1, 1],
    ]
    assert tied["ties"]["low"] == pytest.approx(0.5655, abs=1e-4)  # Wilson's for 5 of 5


def test_the_cap_on_turns_is_reported():
    assert (
        "10 games hit the cap of 1 turn"
        in tutto("simulate", "--games", 10, "--max-turns", 1, "--rules", "dice-only").stdout
    )


def test_a_deciding_round_of_two_at_a_table_of_four_counts_as_a_round(write):
    """Each turn banks 1 or 2. So the first round has 4 turns and ends the game, or a tie leaves rounds of 2 turns."""
    rules = "dice: {count: 1}\nscoring: {any: {alike: [1], points: 1}}\ngame: {target: 6}\n"
    cards = "cards: {a: {name: A, count: 9, then: bank}, b: {name: B, count: 9, then: bank, reward: {add: 1}}}"
    found = tutto_json("simulate", "--games", 100, "--scores", "5/5/0/0", "--rules", write(rules + cards))
    assert found["rounds"]["value"] == pytest.approx(1 + (found["turns"]["value"] - 4) / 2)
    assert found["histogram"][-1]["rounds"] > 2


def test_a_parent_that_always_goes_on_or_has_no_choice_is_not_said_to_go_on_never(write):
    write("extends: dice-only\ncards: {plain: {on_bust: bank, reward: {add: 50}}}", "free.yaml")
    risky = write("extends: ./free.yaml\ncards: {plain: {on_bust: forfeit}}")
    assert "(any amount) points" in tutto("analyze", "--rules", risky).stdout
    chaining = write("extends: tutto-one-card\nturn: {chain: true}")
    assert "draw again below 900 (-) points" in tutto("analyze", "--rules", chaining).stdout


def test_only_what_is_certain_is_given_as_0_or_100_percent(write):
    """Six Tuttos in a row have a chance of 0.271 ** 6, or 0.04%. Where every die scores, a Tutto is certain."""
    rare = tutto("analyze", "--rules", write("extends: tutto\ncards: {cloverleaf: {tuttos: 6}}")).stdout
    assert "<0.1% (7.3%)" in rare
    sure = tutto("analyze", "--rules", write("extends: dice-only\nscoring: {any: {alike: [1], points: 50}}")).stdout
    assert "hot dice: 100.0% (27.1%)" in sure and "<" not in sure and ">" not in sure
