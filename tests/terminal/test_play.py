"""`tutto play` and `score`."""

import re
import signal
import time

import pexpect
import psutil
import pytest

from tests.support import TUTTO, tutto, tutto_json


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
    while psutil.Process(game.pid).status() != psutil.STATUS_SLEEPING:  # `input` misses a signal just before it reads
        time.sleep(0.01)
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


def test_an_empty_seat_goes_to_the_bot_that_plays_to_win(tmp_path):
    tutto("play", "North", "--record", tmp_path / "game")
    assert "bot win Bot" in (tmp_path / "game").read_text()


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


def test_score_lists_the_legal_keeps():
    keeps = tutto_json("score", *"111523")["keeps"]
    assert [("".join(map(str, each["dice"])), each["points"]) for each in keeps] == [
        ("1115", 1050), ("111", 1000), ("115", 250), ("11", 200), ("15", 150), ("1", 100), ("5", 50),
    ]  # fmt: skip
    assert len(tutto_json("score", "1,1,1,5,2,3", "--card", "Fireworks")["keeps"]) == 1
    assert "bust" in tutto("score", "2346").stdout
    assert "no die shows 7" in tutto("score", "1", "7", status=2).stderr
    assert "1 to 6 dice" in tutto("score", "1111111", status=2).stderr


def test_an_optional_card_is_offered_and_may_be_declined(write):
    rules = write("extends: dice-only\ncards: {plain: {name: Dare, optional: true, penalty: {points: 50}}}")
    dealt = tutto("play", "A", "B", "--rules", rules, typed="hint\ndraw\n").stdout
    typed = tutto("play", "A", "B", "--rules", rules, "--referee", typed="dare\ndare\n122346\n").stdout
    assert all("A declines Dare. The pile is refilled. A draws Dare." in each for each in (dealt, typed))
    assert ("or draw another card?" in dealt, "A rolls 1 2 2 3 4 6." in typed) == (True, True)
    assert re.search(r"%  Roll\n.*%  Draw another card\n", dealt)


def test_a_roll_that_uses_a_retry_is_no_bust(write):
    record = write("draw chance; draw x2; roll 2 2 3 3 4 6; bust", "g.txt")
    assert "a retry is used, so there is no bust" in tutto("replay", record, "--rules", "chance", status=1).stdout


@pytest.mark.parametrize(
    ("words", "scores"),
    [
        ("Ann Bob --scores 150/0", "Ann: 150 Bob: 0"),
        ("Ann Bob --scores 150/0 --first Bob", "Bob: 0 Ann: 150"),
        ("Ann --scores 0/1,000/50 --seed 3", "Ann: 0 Bot 1: 1,000 Bot 2: 50"),
        ("--referee --scores 0/0/300", "Player 1: 0 Player 2: 0 Player 3: 300"),
    ],
)
def test_a_head_start_goes_to_its_player_and_is_saved(words, scores, tmp_path):
    for more in [*words.split(), "--record"], ["--resume"]:
        out = tutto("play", *more, tmp_path / "game.txt", typed="scores\nquit\n").stdout
        assert scores in " ".join(out.split())


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("Ann Bob Cy --scores 150/0", "2 scores, but there are 3 players"),
        ("Ann Bob --scores 6000/0", "6,000"),
        ("Ann Bob --scores many", "as in 0/500"),
        ("--resume game.txt --scores 150/0", "its own players, scores"),
    ],
)
def test_a_head_start_that_does_not_fit_is_refused(words, cause):
    assert cause in tutto("play", *words.split(), status=2).stderr
