"""`tutto play`, `replay` and `score`."""

import re
import signal
from collections import Counter
from random import Random

import pexpect
import pytest

from tests.support import ROOT, TUTTO, after, tutto, tutto_json
from tutto_ref.engine import apply
from tutto_ref.game.dealer import deal
from tutto_ref.rulesets import load_ruleset

TURN = "draw bonus_200\nroll 1 1 1 5 2 3\nkeep 1 5\nbank\n"


def at_a_terminal(*words):
    return pexpect.spawn(
        TUTTO[0], [*TUTTO[1:], "play", *map(str, words)], dimensions=(24, 80), encoding="utf-8", timeout=120
    )


def test_a_whole_game_through_a_terminal_fits_80_columns_and_replays(tmp_path):
    game = at_a_terminal(
        "North", "South", "--bot", "best", "--seed", 4, "--target", 2000, "--record", tmp_path / "game"
    )
    screen = ""
    while (asked := game.expect([r"keep which\? > ", r"or bank [\d,]+\? > ", r"\? > ", pexpect.EOF])) < 3:
        screen += game.before + game.after
        game.sendline(["all", "bank", ""][asked])
    screen = re.sub(r"\x1b\[[\d;]*m", "", screen + game.before)
    game.close()
    replayed = tutto_json("replay", tmp_path / "game")
    (winner,) = replayed["winners"]
    assert f"{replayed['players'][winner]} wins" in screen
    assert (game.exitstatus, max(map(len, screen.splitlines())) <= 80) == (0, True)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_an_interruption_loses_nothing(how, tmp_path):
    game = at_a_terminal("North", "South", "--referee", "--record", tmp_path / "game")
    for line in ("Bonus 200", "111523", "1,5"):
        game.expect("> ")
        game.sendline(line)
    game.expect("bank 150 > ")
    game.kill(how)
    game.expect(pexpect.EOF)
    assert "North: 150" in tutto("play", "--resume", tmp_path / "game", typed="bank\n").stdout


def test_a_wrong_move_is_explained_and_asked_again():
    out = tutto("play", "--referee", typed="joker\nFeu d'artifice\n1 5\n1 5 2 2 3 4\n1\n1 2\n15\nbank\n2346\n").stdout
    for words in (
        "no card 'joker'",
        "Clause dice",
        "Clause keep-all",
        "Clause keep-scoring",
        "Clause may-bank",
        "Player 1: 150",
    ):
        assert words in " ".join(out.split())


def test_a_hint_gives_the_move_and_why():
    out = " ".join(tutto("play", "--referee", typed="Bonus 200\n111523\nhint\n1115\nhint\n").stdout.split())
    assert "Keep 1 1 1 5. The turn is then worth 1,050 on average, against 1,000 for 1 1 1." in out
    assert "against 1,050 for banking. With 2 dice, 44% of rolls are a bust." in out


def test_a_hint_is_given_also_after_a_poor_keep():
    typed = "x2\n111523\n1\n11234\n1\nhint\n"
    assert (
        "Roll. To roll is worth"
        in tutto("play", "--referee", "--rules", "spec/house-rules/x2-own-points.yaml", typed=typed).stdout
    )


def test_a_hint_never_gives_up_a_chance_to_win_for_nothing(write):
    rule = write("extends: tutto\ncards: {cloverleaf: {may_bank: true}}")
    assert (
        "Roll: you have nothing to lose"
        in tutto("play", "--referee", "--rules", rule, typed="cloverleaf\n123466\n1\nhint\n").stdout
    )


def test_undo_and_resume_meet_the_same_luck(tmp_path):
    def record(name, *sittings):
        tutto("play", "North", "--seed", 3, "--record", tmp_path / name, typed=sittings[0])
        for typed in sittings[1:]:
            tutto("play", "--resume", tmp_path / name, typed=typed)
        return (tmp_path / name).read_text()

    straight = record("a", "all\nroll\nall\nbank\n")
    assert straight.count("\nbank\n") == 1
    assert (
        record("b", "undo\nall\nbank\nundo\nroll\nundo\nroll\nall\nbank\n")
        == straight
        == record("c", "all\n", "roll\nall\n", "bank\n")
    )


def test_a_record_outlives_its_house_rule_and_keeps_comments(write, tmp_path):
    rule, path = write("extends: tutto\ncards: {joker: {name: Joker, count: 1, reward: {add: 7}}}"), tmp_path / "game"
    tutto(
        "play",
        "A #1; x",
        "B",
        "--first",
        "b",
        "--referee",
        "--rules",
        rule,
        "--record",
        path,
        typed="joker\n222333\nall\n",
    )
    rule.unlink()
    path.write_text(path.read_text() + "# disputed\n")
    tutto("play", "--resume", path, typed="bank\n")
    replayed = tutto_json("replay", path)
    assert (replayed["players"], replayed["scores"]) == (["B", "A #1; x"], [507, 0])
    assert "# disputed" in path.read_text()


def test_a_record_of_format_1_opens():
    replayed = tutto_json("replay", ROOT / "tests/stored/record-1.txt")
    assert (replayed["players"], replayed["scores"], replayed["winners"]) == (["North", "Bot"], [700, 50], [0])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--record", "{}"], "exists"),
        (["--resume", "{}", "--target", "5"], "only --resume"),
        (["mine.yaml"], "--rules"),
        (["A", "a"], "two players are called"),
        (list("ABCDEFGHIJK"), "2 to 10 players"),
        (["A", "--bot", "clever"], "no bot"),
        (["A", "B", "--first", "C"], "--first"),
        (["A\x1b[2J", "B"], "printable"),
    ],
)
def test_a_game_that_cannot_start_touches_nothing(words, message, write):
    path = write("precious", "file.txt")
    assert message in tutto("play", *(word.format(path) for word in words), status=2).stderr
    assert path.read_text() == "precious"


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
    assert "A banks 150." in out
    assert tutto_json("replay", path, status=1)["fault"]["clause"] == "collect"


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("", 1, "no moves"),
        ("scores 1 500 2 500", 1, "1500 / 2000"),
        ("draw stop; roll 123456", 1, "turn ended with Stop"),
        ("rol 1", 1, "Did you mean 'roll'?"),
        ("rules {", 1, "JSON"),
        ("rules {}", 1, "not rules"),
        ("scores 0 9000", 1, "target"),
        ("tutto-record 2", 2, "format 2"),
    ],
)
def test_a_file_that_is_no_record(text, status, words, write):
    done = tutto("replay", write(text, "moves.txt"), status=status)
    assert words in done.stdout + done.stderr


def test_score_lists_the_legal_keeps():
    keeps = tutto_json("score", *"111523")["keeps"]
    assert [("".join(map(str, each["dice"])), each["points"]) for each in keeps] == [
        ("1115", 1050), ("111", 1000), ("115", 250), ("11", 200), ("15", 150), ("1", 100), ("5", 50),
    ]  # fmt: skip
    assert len(tutto_json("score", "1,1,1,5,2,3", "--card", "Fireworks")["keeps"]) == 1
    assert "bust" in tutto("score", "2346").stdout
    assert "no die shows 7" in tutto("score", "1", "7", status=2).stderr
    assert "1 to 6 dice" in tutto("score", "1111111", status=2).stderr


def test_the_dealer_is_fair():
    rules, random = load_ruleset().rules, Random(1)
    state = after(rules, "draw cloverleaf; roll 2 2 3 3 4 6")
    cards = Counter(deal(rules, state, random).card for _ in range(22_000))
    assert (cards["cloverleaf"], cards["stop"], cards["x2"]) == (
        0,
        pytest.approx(4000, rel=0.05),
        pytest.approx(2000, rel=0.08),
    )
    state = apply(rules, state, next(draw for _ in range(99) if (draw := deal(rules, state, random)).card != "stop"))
    faces = Counter(die for _ in range(12_000) for die in enumerate(deal(rules, state, random).dice))
    assert list(faces.values()) == pytest.approx([2000] * 36, rel=0.08)
