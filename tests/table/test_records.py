"""Game records, read by `tutto replay`."""

import pytest

from tests.support import ROOT, tutto, tutto_json

TURN = "draw bonus_200\nroll 1 1 1 5 2 3\nkeep 1 5\nbank\n"


def test_a_record_of_format_1_opens():
    replayed = tutto_json("replay", ROOT / "tests/stored/record-1.txt")
    assert (replayed["players"], replayed["scores"], replayed["winners"]) == (["North", "Bot"], [700, 50], [0])


@pytest.mark.parametrize(
    "text",
    [
        TURN,
        TURN.replace("\n", "\r\n").encode("utf-16"),
        "draw Bonus 200 · roll 111523 · keep 15 · bank".encode("cp1252"),
        "# Sunday\n1. Draw BONUS-200\n2) Roll: 1,1,1,5,2,3\n- keep 5, 1;\n\n\tBank.  # done",
        "- draw bonus_200; roll 1 1 1 5 2 3\n- keep 2: refused\n- keep 1 5\n- bank: {scores: [150, 0], player: 1}",
        (
            "  Scores 0 / 0, seat 0 to move\n  1  draw bonus_200\n  2  bank   <- refused, rightly\n"
            "  3  roll 1 1 1 5 2 3\n  4  keep 1 5\n  5  bank  <- first wrong step"
        ),
    ],
)
def test_moves_as_people_type_or_paste_them(text, write):
    assert tutto_json("replay", write(text, "moves.txt"))["scores"] == [150, 0]


def test_replay_names_the_line_and_the_clause_of_the_first_illegal_move(write):
    path = write(f"players A, B, C\n{TURN}draw straight; roll 1 2 2 4 4 6; keep 2 2\nbank", "moves.txt")
    out = tutto("replay", path, status=1).stdout
    assert f"{path}:6:34: 'keep 2 2' is illegal." in out
    assert "A banks 150 points." in out
    assert tutto_json("replay", path, status=1)["fault"]["clause"] == "collect"


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("scores 1 500 2 500", 1, "1500 / 2000"),
        ("draw stop; roll 123456", 1, "turn ended with Stop"),
        ("rol 1", 1, "Did you mean 'roll'?"),
        ("rules {", 1, "JSON"),
        ("rules {}", 1, "not rules"),
        ("scores 0 9000", 1, "target"),
        ("tutto-record 3", 2, "format 3"),
    ],
)
def test_a_file_that_is_no_record(text, status, words, write):
    done = tutto("replay", write(text, "moves.txt"), status=status)
    assert words in done.stdout + done.stderr
