"""A record has one writer, and keeps what people put in it."""

import shlex
import signal
import subprocess

import psutil
import pytest

from tests.support import TUTTO, files_in, room_for, shell, tutto, tutto_json

TURN = "Bonus 200\n111523\n15\nbank\n"


class Table:
    """A game that is left running."""

    def __init__(self, *words):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.run = subprocess.Popen([*TUTTO, "play", *map(str, words)], **pipes, bufsize=0)
        self.wait()

    def wait(self):
        seen = b""
        while not seen.endswith(b" > "):
            seen += (more := self.run.stdout.read(1 << 16))
            assert more, self.run.stderr.read()
        return seen.decode()

    def type(self, lines):
        return "".join(self.run.stdin.write(f"{line}\n".encode()) and self.wait() for line in lines.splitlines())

    def leave(self, how=None):
        if how:
            self.run.send_signal(how)
            self.run.wait()
        out, _ = self.run.communicate()
        return self.run.returncode, out.decode()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "my game.txt"


@pytest.fixture
def table(path):
    table = Table("Ann", "Bob", "--referee", "--record", path)
    yield table
    table.run.kill()


def scores(path):
    return tutto_json("replay", path)["scores"]


def test_a_second_writer_is_refused_under_any_name_and_a_reader_is_not(table, path, tmp_path):
    table.type(TURN)
    (tmp_path / "soft").symlink_to(path)
    for name in (path, tmp_path / "soft"):
        assert "in use" in tutto("play", "--resume", name, status=2).stderr
    assert "in use" in tutto("export", "--output", path, status=2).stderr
    assert scores(path) == [150, 0]


def test_a_hard_link_that_is_resumed_becomes_a_game_of_its_own(table, path, tmp_path):
    table.type(TURN)
    (tmp_path / "hard").hardlink_to(path)
    tutto("play", "--resume", tmp_path / "hard", typed="500\n")
    table.type(TURN)
    assert (scores(path), scores(tmp_path / "hard")) == ([150, 150], [150, 500])


def test_a_typed_record_is_locked_too(write):
    first = Table("--resume", path := write("referee\r\ndraw x2\r\n".encode("utf-16"), "g.txt"))
    assert "in use" in tutto("play", "--resume", path, status=2).stderr
    first.type("111523\n15\nbank")
    assert (first.leave()[0], scores(path)) == (0, [150, 0])


@pytest.mark.parametrize(("how", "status"), [(signal.SIGKILL, -9), (signal.SIGTERM, 2), (signal.SIGINT, 0), (None, 0)])
def test_however_it_ends_no_move_is_lost_and_no_lock_is_left(how, status, table, path, tmp_path):
    table.type(TURN)
    assert table.leave(how)[0] == status
    assert list(files_in(tmp_path)) == [path.name] or how == signal.SIGKILL
    tutto("play", "--resume", path, typed=TURN)
    assert (scores(path), list(files_in(tmp_path))) == ([150, 150], [path.name])


def test_the_command_to_go_on_with_can_be_pasted(table, path):
    assert shlex.split(table.leave()[1].partition("Go on with:")[2]) == ["tutto", "play", "--resume", str(path)]


def test_a_late_move_reads_and_writes_only_its_own_line(table):
    def bytes_for(lines):
        before = psutil.Process(table.run.pid).io_counters()
        shown = len(table.type(lines))
        after = psutil.Process(table.run.pid).io_counters()
        return after.write_chars - before.write_chars - shown + after.read_chars - before.read_chars

    table.type("x2\nundo")
    table.type("stop\n" * 10 + "x2\n223346\n" * 5)
    assert bytes_for("x2\n223346") < 100  # of a record of over 1,000 bytes


def test_what_people_typed_survives_resuming_and_undoing(write):
    typed = [
        "# Sonntag",
        "players Anna und Bernd  # Anna fängt an",
        "scores 500, 300 # von gestern",
        "referee # echte Würfel",
        "",
        "– Anna zieht x2; Wurf 1 1 1 5 2 3  # knapp",
        "keep 2: refused",
        "1 5 behalten, bank 150 <- umstritten  # wirklich?",
    ]
    path = write("\r\n".join(typed).encode("cp1252"), "g.txt")
    tutto("play", "--resume", path, typed="stop # Pech\n")
    assert [line for line in path.read_text().split("\n") if line in typed and line] == list(filter(None, typed))
    tutto("play", "--resume", path, typed="undo\nundo\nundo\n111\nbank\n")
    assert scores(path) == [1500, 300]
    for comment in ("Sonntag", "fängt an", "gestern", "echte", "knapp", "umstritten", "wirklich?", "Pech"):
        assert path.read_text().count(comment) == 1


def test_a_comment_after_a_name_is_still_one_when_the_record_has_been_saved(write):
    path = write('player Ann # starts\nplayer "Team #1" // guests\nreferee', "g.txt")
    tutto("play", "--resume", path)
    assert tutto_json("replay", path)["players"] == ["Ann", "Team #1"]
    assert all(each in path.read_text() for each in ("# starts", "// guests"))


def in_place(path, text):
    path.write_text(text)


def by_replacing(path, text):
    path.with_suffix(".new").write_text(text)
    path.with_suffix(".new").replace(path)


@pytest.mark.parametrize("save", [in_place, by_replacing])
def test_what_an_editor_saved_is_left_and_the_game_goes_on_beside_it(save, table, path):
    table.type(TURN)
    edited = path.read_text().replace("\nbank", "\nbank  # too soon")
    table.type(f"{TURN}# typed")
    save(path, edited)
    assert "Another program has changed" in table.type(TURN)
    beside = path.with_name("my game-2.txt")
    assert (path.read_text(), scores(beside), beside.read_text().count("# typed")) == (edited, [300, 150], 1)
    assert "in use" in tutto("play", "--resume", beside, status=2).stderr
    assert "my game-2.txt" in table.leave()[1]


def test_a_file_that_has_become_something_else_is_left_and_the_game_is_saved_beside_it(table, path):
    table.type(TURN)
    by_replacing(path, "my shopping list")
    assert "Another program has changed" in table.type(TURN)
    assert (path.read_text(), scores(path.with_name("my game-2.txt"))) == ("my shopping list", [150, 150])


def test_a_record_that_was_deleted_comes_back(table, path):
    table.type(TURN)
    path.unlink()
    assert (table.leave()[0], scores(path)) == (0, [150, 0])


def test_a_full_disk_leaves_whole_moves_and_is_no_success(tmp_path):
    tutto("play", "--referee", "--record", tmp_path / "g", typed="x2\n111523\n")
    before = (tmp_path / "g").read_bytes()
    done = shell("tutto play --resume g", tmp_path, input="15\n", preexec_fn=room_for(len(before) + len("keep 1")))
    assert (done.returncode, (tmp_path / "g").read_bytes()) == (2, before)
    assert "not saved: cannot write g: file too large" in done.stderr


def test_a_saved_game_opens_on_a_disk_without_room(tmp_path):
    tutto("play", "--referee", "--record", tmp_path / "g", typed="350\n")
    done = shell("tutto play --resume g", tmp_path, input="scores\n", preexec_fn=room_for(100))
    assert (done.returncode, "350" in done.stdout) == (0, True)


def test_a_cards_name_may_be_the_first_piped_word_that_is_not_ascii(tmp_path):
    typed = "# a long preamble\n" * 600 + "Straße\n2000\n300\n"
    tutto("play", "--referee", "--record", tmp_path / "g", typed=typed.encode("cp1252"))
    assert scores(tmp_path / "g") == [2000, 300]


def test_a_record_can_come_from_a_pipe_and_go_to_one(tmp_path):
    line = "tutto play --resume <(echo 'referee\ndraw stop')"
    assert "--record" in shell(line, tmp_path).stderr
    shell(f"{line} --record >(cat > g); wait $!", tmp_path, input=TURN)
    assert scores(tmp_path / "g") == [0, 150]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_piped_moves_are_read_in_any_language_and_encoding(encoding, tmp_path, write):
    write("Trèfle\r\n# raté\r\nwürfle 2 2 3 3 4 6\r\n– trek x2\r\n111523\r\nalles\r\n".encode(encoding), "typed")
    with (tmp_path / "typed").open("ab") as file:
        file.write("bank 999\r\n1050 gutschreiben\r\n".encode(encoding.replace("-sig", "").replace("16", "16-le")))
    assert "banks 1,050, not 999" in shell("tutto play --referee --record g < typed", tmp_path).stdout
    assert scores(tmp_path / "g") == [0, 1050]
