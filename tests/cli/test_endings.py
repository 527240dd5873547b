"""Exit statuses when a stream fails, a signal comes or a worker dies."""

import json
import os
import shlex
import signal
import subprocess
import time
from html import unescape

import psutil
import pytest

from tests.support import ROOT, TEMPLATE, TUTTO, gallery, room_for, sampled, shell, tutto, tutto_json
from tutto_ref.analysis.workers import shared_out

RIGHT, WRONG = shlex.join(TEMPLATE), shlex.join(gallery("three-ones-are-300"))
HARDLY_SCORES = "extends: dice-only\nturn: {min_bank: 50000}"


@pytest.fixture
def unread():
    """A pipe whose reader has gone, as descriptor and as a redirection."""
    reading, writing = os.pipe()
    os.close(reading)
    yield {"pass_fds": [writing]}, f">&{writing}"
    os.close(writing)


@pytest.mark.parametrize("line", ["export", "--help", "check tutto", "play --bot best", "score 1 --output /dev/stdout"])
def test_a_full_standard_output_is_one_line_and_status_2(line):
    done = shell(f"tutto {line} > /dev/full", ROOT)
    assert (done.returncode, done.stderr) == (2, "tutto: cannot write standard output: no space left on device.\n")


@pytest.mark.parametrize("line", sampled(["--help", "check --help"], one_in=2))
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_help_that_cannot_be_written_is_no_other_status(line, unbuffered, unread):
    done = shell(
        f"export PYTHONUNBUFFERED={unbuffered}; tutto {line} > /dev/full || tutto {line} {unread[1]}", ROOT, **unread[0]
    )
    assert (done.returncode, done.stderr.count("\n"), "no space left" in done.stderr) == (2, 2, True)


def test_a_short_write_is_noticed_also_without_buffering(tmp_path):
    done = shell("export PYTHONUNBUFFERED=1; tutto export > out.json", tmp_path, preexec_fn=room_for(1000))
    assert (done.returncode, done.stderr) == (2, "tutto: cannot write standard output: file too large.\n")


def test_a_verdict_holds_where_the_output_is_named_and_has_no_reader(unread):
    assert shell(f"tutto check tutto --output /dev/fd/1 {unread[1]}", ROOT, **unread[0]).returncode == 0


@pytest.mark.parametrize(("adapter", "status"), [(RIGHT, 0), (WRONG, 1)])
@pytest.mark.parametrize("how", ["unread", ">&-", "> /dev/full"])
def test_files_are_written_and_a_verdict_holds_when_standard_output_has_gone(adapter, status, how, unread, tmp_path):
    options, redirection = unread if how == "unread" else ({}, how)
    line = f"tutto conform --level roll --write-known-failures {tmp_path}/k.txt -- {adapter} {redirection}"
    assert shell(line, ROOT, **options).returncode == (2 if "full" in how else status)
    assert ("roll" in (tmp_path / "k.txt").read_text()) == bool(status)


@pytest.mark.parametrize("line", ["tutto export", "tutto play A B < <(yes '')", "tutto adapter < <(yes)"])
def test_output_that_is_the_whole_work_and_has_no_reader_is_no_success(line, unread):
    done = shell(f"{line} {unread[1]}", ROOT, **unread[0])
    assert (done.returncode, done.stderr) == (2, "tutto: standard output was closed before everything was written.\n")


def test_a_game_that_nobody_watches_is_still_recorded(unread, tmp_path):
    assert shell(f"tutto play --bot best --record g.txt {unread[1]}", tmp_path, **unread[0]).returncode == 0
    assert tutto_json("replay", tmp_path / "g.txt")["winners"]


@pytest.mark.parametrize(
    ("line", "status"), [("export --rules nothing 2> /dev/full", 2), ("export 2>&-", 0), ("audit - <&-", 2)]
)
def test_the_other_streams_do_not_change_a_status(line, status):
    assert shell(f"tutto {line}", ROOT).returncode == status


@pytest.mark.parametrize("form", ["markdown", "html", "junit", "json"])
@pytest.mark.parametrize("encoding", sampled(["cp1252", "utf-16"], one_in=2))
def test_documents_are_utf_8_whatever_the_locale(form, encoding, write):
    rule = write("extends: tutto\nname: Würfel 🎲")
    command = [*TUTTO, "conform", "--rules", rule, "--only", "gen/roll/1", "--format", form, "--", *TEMPLATE]
    out = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding}).stdout.decode()
    assert "Würfel 🎲" in (json.loads(out)["rules"]["name"] if form == "json" else unescape(out))


@pytest.fixture
def simulation():
    command = [*TUTTO, "simulate", "--games", "10000000", "--jobs", "2", "--bot", "random"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as run:
        while len(workers := [each for each in psutil.Process(run.pid).children() if each.cpu_times().user]) < 2:
            time.sleep(0.05)
        yield run, workers
        run.kill()


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        (lambda run, workers: workers[1].kill(), "a worker process was killed"),
        (lambda run, workers: workers[0].terminate(), "a worker process was killed"),
        (lambda run, workers: run.terminate(), "interrupted"),
        (lambda run, workers: os.killpg(run.pid, signal.SIGTERM), "cut short"),
        (lambda run, workers: os.killpg(run.pid, signal.SIGINT), "interrupted"),
    ],
)
def test_a_simulation_that_is_cut_short_says_so_once_and_leaves_no_worker(stop, words, simulation):
    run, workers = simulation
    stop(run, workers)
    out, err = run.communicate(timeout=60)
    assert (run.returncode, out, err.count("\n"), words in err) == (2, "", 1, True)
    assert not any(each.is_running() for each in workers)


def test_ctrl_c_while_spawned_workers_start_prints_no_traceback(write):
    """As on macOS. Each worker imports this file anew, and is interrupted while it does."""
    script = """
import multiprocessing, os, signal
from tutto_ref.cli import main
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    main("simulate --games 200 --jobs 2 --bot random --rules dice-only".split())
os.kill(os.getpid(), signal.SIGINT)
"""
    done = subprocess.run([TUTTO[0], write(script, "spawning.py")], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_pool_is_no_larger_than_windows_allows(monkeypatch):
    sizes = []
    monkeypatch.setattr(
        "tutto_ref.analysis.workers.ProcessPoolExecutor", lambda size, **_: sizes.append(size) or 1 // 0
    )
    with pytest.raises(ZeroDivisionError), shared_out(abs, range(500), 256):
        pass
    assert sizes == [61]


def test_workers_do_not_outlive_a_killed_parent(simulation):
    simulation[0].kill()
    assert simulation[0].communicate(timeout=60) == ("", "")  # they hold its pipes for as long as they live


def test_a_search_that_did_not_finish_replaces_an_earlier_success(write):
    report = write("No difference", "fuzz.txt")
    tutto("fuzz", "--output", report, "--", "no-such-program", status=2)
    assert "cannot be started" in report.read_text()


def test_bots_that_get_nowhere_are_stopped_with_their_game_saved(write, tmp_path):
    words = ["--rules", write(HARDLY_SCORES), "--bot", "random", "--bot", "random", "--seed", 1]
    assert "in 2,000 turns" in tutto("play", *words, "--record", tmp_path / "g", status=2).stderr
    assert (tmp_path / "g").read_text().count("\ndraw ") < 3000


@pytest.mark.long
def test_a_simulation_in_which_no_game_ends_stops_early_for_any_jobs(write):
    words = ["--rules", write(HARDLY_SCORES), "--bot", "random", "--games", 200]
    one, two = (tutto_json("simulate", *words, "--jobs", jobs, status=2) for jobs in (1, 2))
    assert one == two
    assert (one["capped"], one["unplayed"], one["parent"]["finished"]) == (10, 190, 200)
