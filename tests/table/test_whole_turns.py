import json
import subprocess
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import conditional_rulesets, rulesets
from tests.support import JAVASCRIPT, REFERENCE, after
from tutto_ref.conformance.cases.scripted import ScriptedCases
from tutto_ref.conformance.cases.suite import made
from tutto_ref.engine import Refusal, apply, legal_moves, new_game
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.notation import NotationError, read_events
from tutto_ref.table.summaries import read_moves, summaries, write_move
from tutto_ref.table.whole_turns import CardPlayed, WholeTurn, enter

TUTTO = load_ruleset().rules


def entered(*lines, scores=(0, 0)):
    state = new_game(TUTTO, scores)
    for line in lines:
        state, _ = enter(TUTTO, state, *read_moves(TUTTO, f"turn {line}"))
    return state.scores, state.player, state.winners


@pytest.mark.parametrize(
    ("lines", "scores", "table"),
    [
        (["bonus_300 (dice 500, complete), plus_minus (complete), bank"], (0, 400), ((1800, 0), 1, ())),
        (["bonus_300 (dice 500), bank", "stop, skip"], (0, 0), ((500, 0), 0, ())),
        (["bonus_200 (dice 500, complete), x2 (dice 600, complete), bank"], (0, 0), ((2600, 0), 1, ())),
        (["straight (complete), fireworks (dice 50), bust"], (0, 0), ((2050, 0), 1, ())),
        (["plus_minus (complete), x2 (dice 50), bust"], (0, 1500), ((0, 500), 1, ())),
        (["x2 (dice 100), bank", "x2 (dice 50), bank"], (5900, 0), ((6000, 50), None, (0,))),
        (["x2 (dice 100), bank", "x2 (dice 50), bank"], (5900, 5950), ((6000, 6000), 0, ())),
        (["stop, skip", "cloverleaf (complete), win"], (5000, 0), ((5000, 0), None, (1,))),
        (["cloverleaf, bust"] * 4, (0, 0), ((0, 0), 0, ())),  # there is no pile
    ],
)
def test_a_turn_is_entered_by_the_rules(lines, scores, table):
    assert entered(*lines, scores=scores) == table


@given(ruleset=rulesets | conditional_rulesets(), seed=st.integers(0, 1000))
def test_entering_a_turn_leaves_the_table_as_playing_it_does(ruleset, seed):
    rules, random = ruleset.rules, Random(seed)
    scores = [
        random.choice([0, max(rules.target - 100, 0)]) for _ in range(min(rules.min_players + 1, rules.max_players))
    ]
    events, states = [], [sheet := new_game(rules, scores)]
    while len(events) < 150 and (moves := legal_moves(rules, states[-1])):
        events.append(random.choice([moves[0], moves[-1], random.choice(moves)]))
        states.append(apply(rules, states[-1], events[-1]))
    for place, turn in summaries(rules, scores, events):
        sheet, _ = enter(rules, sheet, turn)
        assert sheet == states[place + 1]._replace(pile=rules.deck)
        assert read_moves(rules, write_move(turn)) == [turn]


def test_a_summary_has_each_cards_carry_and_dice_points():
    moves = "draw bonus_300; roll 2 2 2 3 3 3; keep 2 2 2 3 3 3; draw x2; roll 1 2 2 3 3 4; keep 1; roll 2 2 3 3 4"
    ((place, turn),) = summaries(TUTTO, (0, 0), read_events(TUTTO, moves))
    assert (place, turn.carries, turn.points) == (6, (0, 800), 0)
    assert write_move(turn) == "turn bonus_300 (dice 500, complete), x2 (dice 100), bust"


IMPOSSIBLE = {
    "card_not_complete": ([("x2", 50, False), ("x2", 50, False)], "bank"),
    "turn_is_over": ([("stop", 0, False), ("x2", 50, False)], "bank"),
    "card_is_endless": ([("fireworks", 500, True)], "bank"),
    "card_forbids_bank": ([("straight", 0, False)], "bank"),
    "roll_first": ([("x2", 0, False)], "bank"),
    "card_already_seen": ([("x2", 500, True), ("x2", 0, False)], "bank"),
    "no_such_end": ([("x2", 500, True)], "bust"),
}


@pytest.mark.parametrize("reason", IMPOSSIBLE)
def test_a_turn_that_cannot_be_played_is_refused(reason):
    cards, end = IMPOSSIBLE[reason]
    with pytest.raises(Refusal) as raised:
        enter(TUTTO, new_game(TUTTO, (0, 0)), WholeTurn(tuple(map(CardPlayed._make, cards)), end))
    assert raised.value.reason == reason


def test_no_turn_is_entered_while_one_is_played():
    with pytest.raises(Refusal):
        enter(TUTTO, after(TUTTO, "draw x2"), WholeTurn((CardPlayed("stop", 0, False),), "skip"))


@pytest.mark.parametrize("language", ["python", "javascript"])
def test_both_adapters_refuse_those_turns_and_change_nothing(language, node):
    turns = [
        {"cards": [{"carry": 0, **CardPlayed(*each)._asdict()} for each in cards], "end": end, "points": 0}
        for cards, end in IMPOSSIBLE.values()
    ]
    line = json.dumps({"id": 1, "op": "play_turns", "scores": [50, 0], "turns": turns})
    command = REFERENCE if language == "python" else [node, JAVASCRIPT]
    steps = json.loads(subprocess.run(command, input=line, capture_output=True, text=True).stdout)["steps"]
    assert [(each["accepted"], each["player"], each["scores"]) for each in steps] == [(False, 0, [50, 0])] * len(turns)


SIX_ONES = {"scoring": {"six_ones": {"dice": [1] * 6, "then": "win"}}}
FIRST_SIX_ONES = {"scoring": {"six_ones": {"dice": [1] * 6, "then": "win", "when": "first_roll"}}}
CONFIRMED = {"scoring": {"triplet": {"then": "confirm"}}}
ROLL_ON = {"turn": {"must_roll_on": True}}
REFUSED, WON = ([0, 0], []), ([0, 0], [0])


@pytest.mark.parametrize("language", ["python", "javascript"])
def test_both_adapters_know_what_combinations_and_rolling_on_mean_for_a_turn(language, node):
    turns = [
        ({}, [("x2", 0, False)], "win", REFUSED),
        (SIX_ONES, [("x2", 0, False)], "win", WON),
        (SIX_ONES, [("x2", 500, True), ("cloverleaf", 0, False)], "win", WON),
        (SIX_ONES, [("x2", 500, True)], "win", REFUSED),  # a card must be drawn for the roll
        (SIX_ONES, [("straight", 0, False)], "win", REFUSED),
        (FIRST_SIX_ONES, [("plus_minus", 0, False)], "win", WON),
        (FIRST_SIX_ONES, [("x2", 500, True), ("x2", 0, False)], "win", REFUSED),
        (CONFIRMED, [("x2", 500, False)], "bank", ([500, 0], [])),
        (ROLL_ON, [("x2", 500, True)], "bank", REFUSED),
        (ROLL_ON, [("x2", 500, True), ("x2", 50, False)], "bank", ([1050, 0], [])),
    ]
    requests = []
    for patch, cards, end, _ in turns:
        turn = {"cards": [{"carry": 0, **CardPlayed(*each)._asdict()} for each in cards], "end": end, "points": 0}
        requests.append({"id": 1, "op": "set_rules", "rules": load_ruleset().patched(patch).wire_form})
        requests.append({"id": 2, "op": "play_turns", "scores": [0, 0], "turns": [turn]})
    command = REFERENCE if language == "python" else [node, JAVASCRIPT]
    done = subprocess.run(command, input="\n".join(map(json.dumps, requests)), capture_output=True, text=True)
    steps = [json.loads(line)["steps"][0] for line in done.stdout.splitlines()[1::2]]
    assert [(each["scores"], each["winners"]) for each in steps] == [table for *_, table in turns]
    assert [each["accepted"] for each in steps] == [table is not REFUSED for *_, table in turns]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("turn x2 50", "like this"),
        ("turn straight, bank", "may-bank"),
        ("turn x2 (dice 50), bank 100", "50, not"),
    ],
)
def test_a_wrong_line_says_why(line, words):
    with pytest.raises(NotationError, match=words):
        read_moves(TUTTO, line)


def test_a_score_keeper_is_told_of_a_winning_roll():
    planned = ScriptedCases(load_ruleset("six-ones-win")).entries(["sheet"])
    cases = made(each for each in planned if "/condition/" in each.id)
    last_turns = [case.question.events[-1] for case in cases if case.clauses[0] == "combination-win"]
    assert any(turn.end == "win" and not turn.cards[-1].complete for turn in last_turns)
