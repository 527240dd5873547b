import asyncio
import json
import signal
import subprocess
import time
from itertools import count
from types import SimpleNamespace

import psutil
import pytest

from tests.gallery.adapter import adapter
from tests.support import TEMPLATE, TUTTO, broken, conform, in_memory, sampled, tutto
from tutto_ref import run_suite
from tutto_ref.conformance.adapter import runner
from tutto_ref.conformance.adapter.connection import NoAnswer
from tutto_ref.conformance.adapter.process import Process
from tutto_ref.conformance.known_failures import Pattern
from tutto_ref.faults import Place


@pytest.mark.parametrize(
    ("how", "cause", "words"),
    [
        ("hangs", "timeout", "hangs"),
        ("crashes", "crash", "exited with status 3"),
        ("chatters", "chatter", "Rolling the dice"),
        ("bad-utf8", "encoding", "not valid UTF-8"),
        ("no-newline", "timeout", "no end of line"),
        ("floods", "flood", "flooded"),
        ("wrong-id", "wrong_id", "must echo"),
    ],
)
def test_a_dead_adapter_is_named_restarted_and_given_up(how, cause, words):
    report = conform(broken(how), "--timeout", {"hangs": 0.1, "no-newline": 0.5}.get(how, 20), status=1)
    trouble = report["findings"][0]["example"]["trouble"]
    assert (trouble["cause"], words in trouble["message"], trouble["stderr"].strip()) == (cause, True, "last words")
    assert (report["stopped"]["cause"], report["counts"]["error"], report["counts"]["passed"]) == ("gave_up", 4, 0)


@pytest.mark.parametrize(
    ("how", "words"),
    sampled([("forgets-to-flush", "Flush after each answer"), ("never-reads", "does not read")], one_in=2),
)
def test_no_handshake_is_an_error(how, words):
    done = tutto("conform", "--timeout", "1", "--", *broken(how), status=2)
    assert words in done.stderr
    assert "| last words" in done.stderr


@pytest.mark.parametrize(
    ("how", "words"), [("false-for-0", '"points" must be a whole number, not false'), ("errs", "out of cheese")]
)
def test_a_wrong_type_or_an_error_is_one_finding(how, words):
    (finding,) = conform(broken(how), "--level", "roll", status=1)["findings"]
    assert words in finding["example"]["trouble"]["message"]


def test_a_crash_is_never_a_refusal_and_the_run_goes_on_past_several_in_a_row():
    report = conform(broken("crashes-on-some"), "--only", "gen/keep/*", status=1)
    crashed = [case["id"] for case in report["cases"] if case["status"] != "passed"]
    assert crashed == [f"gen/keep/1-{face}" for face in range(1, 7)]
    assert (report["counts"]["error"], report["stopped"]) == (6, None)


def test_a_flood_on_standard_error_does_no_harm():
    assert conform(broken("floods-stderr"))["verdict"] == "conforms"


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(("how", "status"), [("has-children", 0), ("has-children-and-hangs", 1)])
def test_no_child_is_left_behind(how, status, tmp_path):
    conform(
        broken(how, tmp_path / "pids"),
        "--timeout",
        "20" if status == 0 else "0.1",
        "--only",
        "gen/roll/1",
        status=status,
    )
    pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
    assert len(pids) >= 3
    assert not any(map(is_alive, pids))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_reports_its_results_so_far(how, tmp_path):
    command = [
        *TUTTO,
        "conform",
        "--format",
        "json",
        "--timeout",
        "100",
        "--",
        *broken("hangs-later", tmp_path / "stuck"),
    ]
    run = subprocess.Popen(command, stdout=subprocess.PIPE, preexec_fn=lambda: signal.signal(how, signal.SIG_DFL))
    while not (tmp_path / "stuck").exists() and run.poll() is None:
        time.sleep(0.05)
    time.sleep(0.2)
    (adapter,) = psutil.Process(run.pid).children()
    run.send_signal(how)
    report = json.loads(run.communicate()[0])
    assert (run.returncode, report["verdict"], report["stopped"]["cause"]) == (2, "error", "interrupted")
    assert report["counts"]["passed"] >= 99
    assert not is_alive(adapter.pid)


def test_a_run_can_be_started_from_an_event_loop():
    async def notebook_cell():
        return run_suite(TEMPLATE, only=["gen/roll/1"])

    assert asyncio.run(notebook_cell())["counts"]["passed"] == 1


def test_a_request_that_is_larger_than_a_pipe_neither_blocks_nor_is_cut():
    line = b"x" * 3_000_000
    echoing, deaf = Process(["cat"]), Process(["sleep", "600"])
    for each in (echoing, deaf):
        each.send(line + b"\n")
    assert echoing.receive(60) == line
    with pytest.raises(NoAnswer, match="does not read"):
        deaf.receive(0.01)
    assert echoing.stop() == deaf.stop() == ""


def test_the_banner_of_npm_is_named():
    done = tutto("conform", "--", *broken("prints-a-banner"), status=2)
    assert '"> my-tutto@1.0.0 start"' in done.stderr
    assert "npm start --silent" in done.stderr


def crashing_on_pairs(**options):
    right = adapter(["levels=keep"])

    def answer(line):
        dice = json.loads(line).get("dice", ())
        return right(line) if len(dice) != 4 or len(set(dice)) != 2 else 1 // 0

    return in_memory(answer, **options)


@pytest.mark.whole_suite
def test_a_run_that_is_given_up_at_large_tables_says_so(monkeypatch):
    monkeypatch.setattr(runner, "time", SimpleNamespace(monotonic=count().__next__))
    right = adapter(["levels=turn,game"])
    report = in_memory(lambda line: right(line) if len(json.loads(line).get("scores", ())) < 5 else 1 // 0)
    assert '"players": {"min": 2, "max": 4}' in report["stopped"]["message"]
    assert "players" not in crashing_on_pairs()["stopped"]["message"]


@pytest.mark.whole_suite
def test_crashes_that_are_known_or_about_to_be_never_make_it_give_up(monkeypatch):
    monkeypatch.setattr(runner, "time", SimpleNamespace(monotonic=count().__next__))  # a second for each restart
    assert crashing_on_pairs()["stopped"]["cause"] == "gave_up"
    report = crashing_on_pairs(patient=True)
    assert (report["stopped"], report["counts"]["error"] >= 45) == (None, True)
    known = [Pattern(case["id"], Place("known.txt", 1, 1, "")) for case in report["cases"] if case["status"] == "error"]
    assert crashing_on_pairs(known=known)["verdict"] == "conforms"
