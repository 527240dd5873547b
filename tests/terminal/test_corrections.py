"""A corrected score is taken only if it does not matter which turn was wrong. Stored games keep theirs."""

from functools import partialmethod
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pad_games import pad_rules, random_turn
from tests.support import fewer_examples, stored, tutto, tutto_json
from tests.terminal.sitting import sitting
from tutto_ref.engine import Refusal
from tutto_ref.faults import Place
from tutto_ref.table.entries import Correction, Total
from tutto_ref.table.match import Match
from tutto_ref.table.pad import PadRefusal
from tutto_ref.table.records import Record, default_players
from tutto_ref.terminal.retelling import retell

AT_ROUND_END = {"game": {"ending": "check_at_round_end"}}
OPEN_ONCE = {"turn": {"opening": 500, "opening_once": True}}


def table(game):
    return list(game.state.scores), game.state.player, list(game.state.winners)


@pytest.mark.parametrize(
    ("rules", "turns", "correction"),
    [
        ("tutto", "5000|1000|Plus/Minus 1000", "A 500"),  # as 500, B would have led; as 1,500, A
        ("tutto", "500|1000|Plus/Minus 1000", "A 550"),  # as 1,550, A would have paid
        ("tutto", "2000|2000|Plus/Minus 1000", "B 1050"),  # a shared lead
        ("tutto", "500|Plus/Minus 1000|0|300", "A 250"),  # the floor
        ("tutto", "1500|Plus/Minus 1000", "B 0"),  # the card may have failed
        ("tutto", "4000|2000|Plus/Minus 1000|correct A 2000", "B 3500"),  # only the two together change the lead
        ("tutto", "9000|0", "A 900"),
        ("tutto", "600|0|0", "A 6000"),
        ("tutto", "0|0|9000", "C 900"),
        ("tutto", "5500|Plus/Minus 1000|0", "A 5000"),  # A would have reached the target before paying
        ("tutto", "6000|Plus/Minus 1000|6500", "C 650"),  # nobody would be left on the target
        ("tutto", "6000|6500|0", "A 6500"),
        ("tutto", "6000|6000|0", "A 6050"),
        ("tutto", "6000|6000|0|50", "A 5000"),
        ("tutto", "6000|6000|0|50|100", "A 6500"),
        ("tutto", "6000|6000|0|50", "C 7000"),
        ("first-to-the-target", "0|9000", "B 900"),
        ("one-last-turn", "0|0|600|0", "C 6000"),
        ("three-busts", "1000|0|0|0|0|0|0|0|0|300", "A 1000"),  # the last turn was a third bust
        ("three-busts", "1000|0|0|0", "A 1050"),  # the bust may have been none
        ("open-with-500", "500|0|0|100", "A 100"),
        ("open-with-500", "500", "A 300"),
        (OPEN_ONCE, "500", "A 0"),
    ],
)
def test_one_that_could_change_more_is_refused_and_names_undo(rules, turns, correction):
    game, screen = sitting(f"{turns}|correct {correction}", rules, "ABC")
    before, earlier = sitting(turns, rules, "ABC")
    assert (game.state, "Not allowed" in earlier, "Use undo" in screen) == (before.state, False, True)


@pytest.mark.parametrize(
    ("rules", "typed", "expected"),
    [
        ("tutto", "450|300|correct A 500|correct b: 1.200", ([500, 1200, 0], 2, [])),
        ("tutto", "300|0|0|300|correct A 0", ([0, 0, 0], 1, [])),
        ("tutto", "x2|111523|15|bank|correct A 100", ([100, 0, 0], 1, [])),
        ("tutto", "3000|500|Plus/Minus 1000|correct A 2050|correct B 550", ([2050, 550, 1000], 0, [])),
        ("tutto", "1000|Plus/Minus 1000|correct A 100", ([100, 1000, 0], 2, [])),
        ("tutto", "500|Plus/Minus 1000|0|5000|correct A 500", ([500, 1000, 0], 1, [])),
        ("tutto", "6000|Plus/Minus 1000|correct B 1050|0", ([5000, 1050, 0], None, [0])),
        ("tutto", "6000|6500|correct B 650|0", ([6000, 650, 0], None, [0])),
        ("tutto", "6000|6500|0|correct A 7000", ([7000, 6500, 0], None, [0])),
        ("tutto", "6000|6000|0|50|correct C 50", ([6050, 6000, 50], 1, [])),
        ("tutto", "0|500|Cloverleaf made|correct B 700|undo|correct B 600", ([0, 600, 0], None, [2])),
        (AT_ROUND_END, "9000|0|correct A 900|0", ([900, 0, 0], 0, [])),
        ("three-busts", "0|0|0|300|correct A 350", ([350, 0, 0], 1, [])),
        ("open-with-500", "0|0|0|600|correct A 650", ([650, 0, 0], 1, [])),
    ],
)
def test_a_harmless_one_is_taken(rules, typed, expected):
    assert table(sitting(typed, rules, "ABC")[0]) == expected


def test_the_last_round_goes_on_and_is_saved_so(tmp_path):
    typed = "6000\nPlus/Minus 1000\n6500\ncorrect C 650\nundo\n650\n100\n"
    tutto("play", *"ABCD", "--referee", "--record", tmp_path / "game", typed=typed)
    told = tutto_json("replay", tmp_path / "game")
    assert (told["scores"], told["winners"], told["warnings"]) == ([5000, 1000, 650, 100], [0], [])


def played(ruleset, turns):
    """The game, and who played each turn; or None if one is refused."""
    game, movers = Match(ruleset, Record(default_players(3))), []
    try:
        for turn in turns:
            movers.append(game.state.player)
            for move in turn:
                game.play(move)
    except (Refusal, PadRefusal):
        return None
    return game, movers


def standing(game):
    state, counts_opening = game.state, game.rules.opening and game.rules.opening_once
    return state.scores, state.round, state.winners, state.busts, state.opened if counts_opening else None


@fewer_examples(5)
@given(ruleset=pad_rules, seed=st.integers(0, 1000))
def test_one_that_is_taken_leaves_the_game_as_the_right_total_would_have(ruleset, seed):
    random, turns = Random(seed), []
    for turn in (random_turn(random) for _ in range(random.randint(3, 9))):
        if played(ruleset, [*turns, turn]):
            turns.append(turn)
    game, movers = played(ruleset, turns)
    before = game.game
    for wrong, seat in enumerate(movers):
        for points in range(0, 1100, 100):
            right = played(ruleset, [*turns[:wrong], [*turns[wrong][:-1], Total(points)], *turns[wrong + 1 :]])
            if right is None or right[0].state.scores[seat] == game.state.scores[seat]:
                continue
            if [each == seat for each in right[1]] != [each == seat for each in movers]:
                continue  # that total has other turns in it than the player's own
            try:
                game.play(Correction(seat, right[0].state.scores[seat]))
            except PadRefusal:
                continue
            assert standing(game) == standing(right[0])
            game.game = before


def test_in_a_typed_file_it_stands_and_is_pointed_out(write):
    told = retell(write("players A, B, C\n5000\n1000\nPlus/Minus 1000\ncorrect A 500", "g.txt"), None, None)[0]
    assert (told["scores"], [each["line"] for each in told["warnings"]]) == ([500, 1000, 1000], [5])


def as_if_written(match, attempt, phrase):
    return attempt(match, phrase._replace(place=Place("game.txt")))


@pytest.mark.parametrize(
    ("rules", "typed", "expected"),
    [
        ("tutto", "450|300|correct A 500|correct b: 1.200", ([500, 1200, 0], 2, [])),
        ("tutto", "9000|0|correct A 900|0", ([900, 0, 0], 0, [])),
        ("tutto", "9000|0|0|correct A 900", ([900, 0, 0], 0, [])),
        ("tutto", "9000|6000|correct A 900|0", ([900, 6000, 0], None, [1])),
        ("tutto", "600|0|correct A 6000|0", ([6000, 0, 0], None, [0])),
        ("tutto", "600|0|0|correct A 6000", ([6000, 0, 0], None, [0])),
        ("tutto", "6000|Plus/Minus 1000|correct B 1050|0", ([5000, 1050, 0], None, [0])),
        ("tutto", "6000|6500|0|correct A 7000", ([7000, 6500, 0], None, [0])),
        ("tutto", "6000|6500|0|correct A 6500|0|50", ([6500, 6550, 0], None, [1])),
        ("tutto", "6000|6000|0|correct A 6050", ([6050, 6000, 0], None, [0])),
        ("tutto", "6000|6000|0|50|100|correct A 6500", ([6500, 6100, 0], None, [0])),
        ("tutto", "6000|6000|0|50|correct C 7000|correct B 5000|correct C 50", ([6050, 6000, 50], 1, [])),
        ("tutto", "Cloverleaf made|correct B 7000", ([0, 7000, 0], None, [0])),
        ("tutto", "0|0|9000|unod|correct C 900|undo", ([0, 0, 9000], None, [2])),
        ("first-to-the-target", "0|9000|correct B 900", ([0, 900, 0], 2, [])),
        ("first-to-the-target", "0|600|0|0|correct B 6000", ([0, 6000, 0], None, [1])),
        ("one-last-turn", "0|9000|0|0|correct B 900", ([0, 900, 0], 1, [])),
        ("one-last-turn", "0|0|600|0|correct C 6000|0", ([0, 0, 6000], None, [2])),
    ],
)
def test_the_ending_follows_one_that_stands_as_in_a_stored_game(rules, typed, expected, monkeypatch):
    monkeypatch.setattr(Match, "attempt", partialmethod(as_if_written, Match.attempt))
    assert table(sitting(typed, rules, "ABC")[0]) == expected


# Records that format 1's recorder wrote, with what its `replay` said of them.
@pytest.mark.parametrize(
    ("name", "scores", "player", "undos", "then"),
    [
        ("penalty", [800, 1000, 1000], 1, 2, [4050, 1000, 1000]),
        ("target", [5200, 1300, 650, 100], 2, 4, [5000, 1000, 6500, 50]),
        ("tie", [5000, 6000, 0], 1, 2, [6050, 6000, 0]),
        ("typed", [1800, 1300], 0, 3, [1750, 650]),
    ],
)
def test_a_stored_record_opens_with_its_scores_goes_on_and_is_undone(name, scores, player, undos, then, write):
    path = write(stored(f"record-1-{name}.txt"), "game.txt")

    def after(typed):
        tutto("play", "--resume", path, typed=typed)
        return tutto_json("replay", path)

    assert [tutto_json("replay", path)[key] for key in ("scores", "player")] == [scores, player]
    assert after("100\n")["scores"][player] == scores[player] + 100
    assert after("undo\n")["scores"] == scores
    assert after("undo\n" * undos + "50\n")["scores"] == then


def test_a_stored_record_takes_only_harmless_corrections_from_now_on(write):
    path = write(stored("record-1-penalty.txt"), "game.txt")
    tutto("play", "--resume", path, typed="correct B 5500\ncorrect C 1050\n")
    assert tutto_json("replay", path)["scores"] == [800, 1000, 1050]
