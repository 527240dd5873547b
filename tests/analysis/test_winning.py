"""The chance of winning: `analyze --win`, `--reach`, and the moves that follow from them."""

import gzip
import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from tests.analysis.brute_force import CONDITIONS, BruteForce, small
from tests.strategies import generated_rulesets
from tests.support import after, fewer_examples, sampled, tutto, tutto_json
from tutto_ref.analysis import win_limits
from tutto_ref.analysis.advice import Prospect, prospects
from tutto_ref.analysis.bots import make_bot
from tutto_ref.analysis.figures import reach_figures
from tutto_ref.analysis.grid import BeyondLimits, Budget
from tutto_ref.analysis.incentives import rough_incentives
from tutto_ref.analysis.most_points import MostPoints
from tutto_ref.analysis.positions import position_on
from tutto_ref.analysis.race import Race
from tutto_ref.analysis.turn_play import turn_model
from tutto_ref.analysis.win_figures import win_figures
from tutto_ref.analysis.win_table import cache_file, stored_table
from tutto_ref.analysis.winning import Winning
from tutto_ref.engine import Bank, Keep, apply, new_game
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.dealer import deal
from tutto_ref.terminal.hints import chances_of_winning

TUTTO = load_ruleset().rules
DICE_ONLY = "--rules", "dice-only", "--set"
THREE_BUSTS = "turn: {bust_penalty: {points: 500, in_a_row: 3}}"
VARIANTS = {
    "at once": {"game": {"ending": "at_once"}},
    "plain": {},
    "secure": {"cards": {"minus": {"reward": {"secure": True}, "optional": True}}},
    "last turns": {"game": {"ending": "last_turns", "tie": "shared"}},
    "round's end": {"game": {"ending": "check_at_round_end", "tie": "play_on"}},
    "debts": {"cards": {"minus": {"penalty": {"when": "bank", "who": "others"}}}},
    "busts": {"turn": {"bust_penalty": {"points": 1, "in_a_row": 2}}, "game": {"tie": "shared"}},
    "opening": {"turn": {"opening": 2, "opening_once": True}, "cards": {"stop": {"skip": "bank"}}},
    "endless": {"cards": {"lucky": {"reward": None, "dice_score": True, "endless": True, "on_bust": "bank"}}},
    "retries": {"cards": {"lucky": {"retries": 1}, "minus": {"then": "draw"}}, "turn": {"bank_after_draw": True}},
    "one card": {"turn": {"chain": False, "min_bank": 2}},
    "few turns score": {"turn": {"opening": 4}, "cards": {"stop": {"count": 60}, "lucky": None}},
    "few turns count": {"turn": {"bust_penalty": {"points": 1, "in_a_row": 2}}, "cards": {"stop": {"count": 60}}},
    # Without a last round these take little time, and no turn gains by more points than the brute force follows.
    **{name: patch | {"game": {"ending": "at_once"}} for name, patch in CONDITIONS.items()},
}


@pytest.fixture
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


def for_points(rules, seat):
    def policy(state):
        if state.player == seat and not state.round.last and max(state.scores) < rules.target:
            own_points = rough_incentives(rules, state)._replace(owed=0, prize=0, win=0)
            aim = MostPoints(replace(rules, target=10**9), own_points, minds_the_end=False)
            return prospects(aim, state)[0].move or "on"
        return None

    return policy


@pytest.mark.parametrize("variant", sampled(VARIANTS, 11))
def test_a_small_game_agrees_with_brute_force(variant, write, own_cache):
    ruleset = load_ruleset(write(small(VARIANTS[variant])))
    rules, found = ruleset.rules, win_figures(ruleset, (0, 0), 0, 1, None)
    truth, table = BruteForce(rules, starts=[new_game(rules, each) for each in ((1, 0), (0, 1))]), stored_table(ruleset)
    usual = [each for each in truth.states if not each.winners and max(each.scores) < 6 and each.turn.points < 5]
    for state in (each for each in usual if each.turn.hand is None):
        if not (state.round.last and table.chance(state, 0) is None):  # it has those with higher scores in their place
            assert table.chance(state, 0) == pytest.approx(truth.chance(state), abs=3e-4), state
    assert found["win_chances"][0] == pytest.approx(truth.values[0], abs=1e-4)
    even = abs(found["head_start"]["win_chances"][0] - 0.5)
    assert all(even <= abs(truth.chance(new_game(rules, each)) - 0.5) + 1e-4 for each in ((0, 0), (1, 0), (0, 1)))

    exact = Counter()
    for state in Random(1).sample([each for each in usual if each.turn.hand and not each.turn.hand.debts], 40):
        for known in table, None:
            aim = Winning(rules, state, known)
            found_chances = {each.move or "on": each.value for each in prospects(aim, state)}
            assert found_chances == pytest.approx(truth.by_choice(state), abs=0.2 if aim.has_estimated else 6e-4)
            exact[bool(known)] += not aim.has_estimated

    assert exact[True] >= 20 or variant in ("secure", "retries", "confirm, safe points", "retries, with all")

    for seat in 0, 1:
        chance = abs(seat - BruteForce(rules, for_points(rules, seat)).values[0])
        assert found["win_chances_for_points"][seat] == pytest.approx(chance, abs=3e-4)


def from_the_full_deck(state):
    aim = Winning(TUTTO, state)
    (turn,) = prospects(aim, state)
    assert not aim.has_estimated
    return turn.value


@pytest.mark.parametrize(("behind", "chance"), [(500, 0.3423), (1000, 0.2072), (2000, 0.0674), (3000, 0.0245)])
@pytest.mark.parametrize("players", [2, 10])
def test_the_last_turn_has_the_chance_that_another_solver_found(behind, chance, players):
    start = new_game(TUTTO, [0] * players)
    scores, round = (6000, *[0] * (players - 2), 6000 - behind), start.round._replace(to_play=(players - 1,), last=True)
    assert from_the_full_deck(start._replace(scores=scores, round=round)) == pytest.approx(chance, abs=6e-5)


def test_so_has_the_first_player_of_a_deciding_round():
    assert from_the_full_deck(position_on(TUTTO, (6000, 6000), 0)) == pytest.approx(0.4377, abs=6e-5)


def test_a_lead_beyond_the_usual_amounts_can_still_be_overtaken():
    state = after(TUTTO, "draw x2; roll 1 1 2 3 4 6; keep 1 1")
    state = state._replace(scores=(0, 20_000), round=state.round._replace(to_play=(0,), last=True))
    ranked, _ = chances_of_winning(TUTTO, state.with_turn(state.turn._replace(points=19_950)), None)
    assert ranked[0].move is None and 0.75 < ranked[0].value < 1 - 17 / 108 and ranked[1] == Prospect(Bank(), 0)


@pytest.mark.parametrize("key", ["opening", "min_bank"])
@pytest.mark.parametrize("tosses", [2, 3, 4, 5, 10])
def test_a_bank_that_takes_several_cards_is_waited_for(key, tosses, own_cache):
    """Whoever first tosses so many heads in a row wins."""
    coin = {"dice": {"count": 1, "faces": 2}, "scoring": {"triplet": None, "single_five": None}}
    rest = {"game": {"target": 100, "ending": "at_once"}, "turn": {key: 100 * tosses}}
    found = win_figures(load_ruleset("dice-only").patched(coin | rest), (0, 0), 0, 1, None)
    assert found["win_chances"][0] == pytest.approx(1 / (2 - 0.5**tosses), abs=1e-4)


def test_a_game_in_which_most_turns_score_nothing_is_solved(own_cache):
    """Whoever opens first wins."""
    game = {"turn": {"opening": 1000}, "game": {"target": 1000, "ending": "at_once"}}
    ruleset = load_ruleset("dice-only").patched(game)
    opens = reach_figures(ruleset, 1000)["reach_chance"]
    assert win_figures(ruleset, (0, 0), 0, 1, None)["win_chances"][0] == pytest.approx(1 / (2 - opens), abs=1e-5)
    assert (
        "At the start" in tutto("analyze", "--win", *DICE_ONLY, "turn.opening=1000", "--set", "game.target=1500").stdout
    )


def test_banks_that_happen_by_themselves_count_as_scoring(write, own_cache):
    ruleset = load_ruleset(write(small({"turn": {"chain": False, "min_bank": 9}})))
    found = win_figures(ruleset, (0, 0), 0, 1, None)
    assert found["win_chances"][0] == pytest.approx(BruteForce(ruleset.rules).values[0], abs=1e-4)


def test_a_turn_that_can_be_very_large_gets_a_grid_to_match():
    """Each Tutto doubles the turn, so a lead of 10,000 is overtaken about once in a hundred."""
    ruleset = load_ruleset("dice-only").patched({"cards": {"plain": {"reward": {"multiply": 2}}}})
    state = position_on(ruleset.rules, (11_000, 1000), 1)
    (turn,) = prospects(Winning(ruleset.rules, state), state)
    to_tie, to_win = (reach_figures(ruleset, points)["reach_chance"] for points in (10_000, 10_050))
    assert to_win <= turn.value <= to_tie
    assert Race(turn_model(ruleset.rules), 2048, Budget()).chances([state], 1)[0] == pytest.approx(to_win, rel=0.3)


def test_the_whole_target_of_fill_or_bust_can_be_aimed_for():
    chances = [reach_figures(load_ruleset("fill-or-bust"), points)["reach_chance"] for points in (10_000, 5000)]
    assert 0 < chances[0] < chances[1] < 0.05


def test_the_command_and_its_cache(write, own_cache):
    path = write(small())
    first = tutto_json("analyze", "--win", "--rules", path)
    kept = cache_file(load_ruleset(path))
    whole, written = kept.read_bytes(), kept.stat().st_mtime_ns
    assert own_cache in kept.parents and sum(first["win_chances"]) == pytest.approx(1)
    renamed = write(small({"name": "Other"}), "other.yaml")
    text = tutto("analyze", "--win", "--rules", renamed, "--scores", "3/1", "--to-move", 2).stdout
    assert "On 3 / 1, player 2 to move" in text and max(map(len, text.splitlines())) <= 80
    assert kept.stat().st_mtime_ns == written
    flipped = whole[:99] + bytes([whole[99] ^ 1]) + whole[100:]
    content = json.loads(gzip.decompress(whole))
    start = next(iter(content["chances"]))
    wrong = [{"chances": []}, {"chances": {}}, {"chances": {start: 0.5}}, {"size": "9"}, {"for_points": [0.5]}]
    wrong += [{"chances": dict.fromkeys(content["chances"], each)} for each in ("0.5", None, 2)]
    reshaped = [gzip.compress(json.dumps(each).encode()) for each in ([], *(content | each for each in wrong))]
    for damaged in b"", whole[: len(whole) // 2], flipped, *reshaped:
        kept.write_bytes(damaged)
        assert tutto_json("analyze", "--win", "--rules", path) == first
    kept.unlink()
    kept.parent.rmdir()
    kept.parent.write_text("in the way")
    assert tutto_json("analyze", "--win", "--rules", path) == first


def test_a_position_that_no_game_reaches_is_solved_too(write, own_cache):
    """Points come in twos, and only the last round has a score from which the penalty leaves 1."""
    cards = {"bonus": {"reward": {"add": 2}}, "minus": {"penalty": {"points": 3}}}
    ruleset = load_ruleset(write(small({"scoring": {"one": {"points": 2}}, "cards": cards, "game": {"target": 4}})))
    win_figures(ruleset, (0, 0), 0, 1, None)
    start, shares = new_game(ruleset.rules, (1, 1)), []
    found = win_figures(ruleset, (1, 1), 0, 2, lambda done, total: shares.append(done / total))
    assert found["win_chances"][0] == pytest.approx(BruteForce(ruleset.rules, starts=[start]).chance(start), abs=5e-4)
    assert shares == sorted(shares) and (shares[0], shares[-1]) == (0, 1)


@pytest.mark.parametrize(
    ("patch", "words", "message"),
    [
        ("game: {target: 50000}", "--win", "`game.target`, which is 1,000 steps of 50"),
        ("cards: {plus_minus: {penalty: {points: 1001}}}", "--win", "a penalty that is no multiple of 50"),
        ("cards: {plus_minus: {penalty: {when: bank}}}\ngame: {target: 9000}", "--win", "`penalty.when: bank`"),
        ("cards: {again: {name: Again, count: 99, skip: draw, retries: 9}}", "--win", "`retries`"),
        (f"{THREE_BUSTS}\ngame: {{target: 1000}}", "--win", "multiplied by `turn.bust_penalty`"),
        (f"{THREE_BUSTS}\ngame: {{target: 50}}", "--win", "multiplied by `turn.bust_penalty`"),
        ("game: {target: 1000000000}", "--win", "beyond the limits of --win"),
        ("scoring: {single_five: {points: 51}}", "--win", "beyond the limits of --win"),
        (THREE_BUSTS, "--win", "`turn.bust_penalty`"),
        ("game: {negative_scores: true}", "--win", "negative_scores"),
        ("cards: {plus_minus: {penalty: {lead: with_carry}}}", "--win", "with_carry"),
        (
            "turn: {opening: 20000}\ngame: {target: 50}\ncards: {fireworks: null, cloverleaf: null}",
            "--win",
            "can score",
        ),
        ("players: {min: 3}", "--win", "two players"),
        ("", "--win --scores 0/0/0", "two numbers"),
        ("", "--win --scores 125/0", "multiple of 50"),
        ("", "--win --scores 6000/0", "player 1 has no turn left"),
        ("", "--win --scores 0/6000 --to-move 2", "player 2 has no turn left"),
        ("", "--win --to-move 3", "--to-move"),
        ("", "--scores 0/0", "go with --win"),
        ("", "--win --reach 5", "do not go together"),
        ("", "--reach 500 --against dice-only", "does not go with --against"),
        ("", "--reach 1000000000", "weighs up to 2,000,000 points"),
    ],
)
def test_what_cannot_be_solved_is_refused(patch, words, message, write):
    done = tutto("analyze", "--rules", write(f"extends: tutto\n{patch}"), *words.split(), status=2)
    assert message in " ".join(done.stderr.split())


@pytest.mark.parametrize("variant", ["plain", "secure", "endless", "retries", "one card", *CONDITIONS])
def test_reaching_an_amount_agrees_with_brute_force(variant, write):
    """As a game that is won by banking 4 in its first turn."""
    ruleset = load_ruleset(write(small(VARIANTS[variant])))

    class OneTurn(BruteForce):
        def place(self, state):
            is_over = self.states and state.turn.hand is None
            return super().place(state._replace(winners=(int(state.scores[0] < 4),)) if is_over else state)

    truth = OneTurn(ruleset.patched({"game": {"target": 10**9}}).rules)
    assert reach_figures(ruleset, 4)["reach_chance"] == pytest.approx(truth.values[0], abs=1e-6)


def test_keeps_under_a_card_that_wins_are_ranked_by_that_chance():
    keeps = tutto_json("analyze", "--roll", "1 1 1 5 5 5", "--card", "Cloverleaf")["keeps"]
    assert (keeps[0]["keep"], keeps[0]["win_chance"]) == ([1, 1, 1, 5, 5, 5], pytest.approx(0.270998, abs=1e-6))
    five = next(each for each in keeps if len(each["keep"]) == 5)
    assert (five["win_chance"], five["expected_points"]) == (pytest.approx(0.270998 / 3, abs=1e-6), 0)
    assert "27.10%" in tutto("analyze", "--roll", "1 1 1 5 5 5", "--card", "Cloverleaf").stdout


@pytest.mark.parametrize(
    ("scores", "card", "move"),
    [((5900, 0), "bonus_200", Bank()), ((0, 5900), "bonus_600", None)],
    ids=["ahead", "behind"],
)
def test_the_bot_looks_at_the_scores_where_best_does_not(scores, card, move):
    state = after(TUTTO, f"draw {card}; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3", scores)
    assert make_bot(TUTTO, "win")(state, Random(1)) == move != make_bot(TUTTO, "best")(state, Random(1))


def test_the_bot_takes_a_sure_win():
    moves = "draw bonus_200; roll 1 2 2 3 4 6; keep 1; bank; draw x2; roll 1 1 5 2 3 4"
    bot, state = make_bot(TUTTO, "win"), after(TUTTO, moves, (5900, 5800))
    assert bot(state, Random(1)) == Keep((1, 1, 5))
    assert bot(apply(TUTTO, state, Keep((1, 1, 5))), Random(1)) == Bank()


def test_games_with_the_bot_are_the_same_for_any_jobs(write):
    words = "simulate", "--rules", write(small()), "--games", 150, "--players", 3, "--bot", "win", "--bot", "best"
    assert tutto_json(*words, "--jobs", 1) == tutto_json(*words, "--jobs", 2)


@fewer_examples(15)
@given(generated_rulesets(most_dice=3))
def test_under_any_rules_the_bot_moves_legally_and_chances_are_chances(ruleset):
    rules, random = ruleset.rules, Random(1)
    bot, state = make_bot(rules, "win"), new_game(rules, [0] * min(max(rules.min_players, 3), rules.max_players))
    for step in range(40):
        if step % 8 == 7 and state.turn.hand:
            try:
                assert all(0 <= each.value <= 1 for each in chances_of_winning(rules, state, None)[0])
            except BeyondLimits:
                return
        state = apply(rules, state, (state.turn.hand and bot(state, random)) or deal(rules, state, random))
        if state.winners:
            return


@pytest.mark.parametrize("name", ["tutto-long", "chance", "open-once", "plus-minus-hits-all", "farkle", "zehntausend"])
def test_shipped_rules_with_much_work_are_within_the_limits(name, monkeypatch, own_cache):
    """The search for their positions, which is slow, starts only once the estimate has passed them."""

    def search(rules, *others):
        if rules == ruleset.rules and others[-1] > 10_000:
            raise InterruptedError
        return find(rules, *others)

    ruleset, find = load_ruleset(name), win_limits._positions
    monkeypatch.setattr(win_limits, "_positions", search)
    with pytest.raises(InterruptedError):
        win_figures(ruleset, (0, 0), 0, 1, None)
