import json
import os
import re
import shlex
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path
from zlib import crc32

import pytest
import yaml

from tests.support import REFERENCE, ROOT, TUTTO, broken, conform, gallery, gallery_report, tutto, tutto_json, validator
from tutto_ref.conformance.adapter.protocol import Hello
from tutto_ref.conformance.cases.written import read_case, write_case
from tutto_ref.conformance.expected import predict
from tutto_ref.conformance.fuzz_games import fuzz_cases
from tutto_ref.conformance.questions import LEVELS
from tutto_ref.rulesets import load_ruleset


def test_fuzzing_shrinks_a_difference_to_a_case_that_is_ready_to_paste(tmp_path):
    out = tutto("fuzz", "--seed", 2, "--seconds", 100, "--", *gallery("x2-skips-the-carry", "shared"), status=1).stdout
    (script,) = yaml.safe_load(out)
    validator("case").validate({"cases": [script]})
    rules = load_ruleset().patched(script["rules"]).rules
    case = read_case(script, rules)
    assert list(predict(rules, case.question)) == case.expected
    assert "draw x2" in script["events"]
    assert len(script["events"]) <= 8
    assert re.search(r"(?m)^# A turn under Bonus 200 and x2 banks [\d,]+, and should bank", out)


def test_fuzzing_a_right_adapter_and_a_dead_one(tmp_path):
    assert tutto_json("fuzz", "--seconds", 0.3, "--rules", "dice-only", "--", *REFERENCE, cwd=tmp_path)["games"] > 0
    assert list(tmp_path.iterdir()) == []
    assert "status 3" in tutto("fuzz", "--strict", "--", *broken("crashes"), status=1).stdout
    tutto("fuzz", "--", "no-such-program", status=2)


def test_a_seed_gives_the_same_games_and_some_are_long():
    def games(seed):
        return [
            case.question for case in islice(fuzz_cases(load_ruleset().rules, Hello("", "", LEVELS, False), seed), 600)
        ]

    assert games(1) == games(1) != games(2)
    assert max(len(question[1]) for question in games(1)) > 300


@pytest.fixture(scope="module")
def known(tmp_path_factory):
    path = tmp_path_factory.mktemp("known") / "known.txt"
    conform(gallery("stop-pays-carry", "negative"), "--write-known-failures", path, status=1)
    return path


def test_a_known_cause_is_passed_over_and_a_new_one_is_not(known):
    words = ["--seed", 1, "--seconds", 60, "--known-failures", known, "--"]
    report = tutto_json(
        "fuzz",
        *words,
        *gallery("stop-pays-carry", "bonus-without-a-tutto", "carry-is-only-the-last-card", "negative"),
        status=1,
    )
    assert report["difference"]["finding"]["clauses"][0]["id"] in ("bank-or-roll", "carry")
    assert report["readings"] == ["game.negative_scores=true"]


@pytest.mark.long
def test_a_new_bug_that_also_strikes_in_listed_cases_is_not_passed_over(write):
    listed = gallery_report("target-must-be-passed")["findings"][0]["cases"]
    faults = "target-must-be-passed fireworks-pays-only-after-a-tutto"
    (new,) = (each for each in gallery_report(faults)["findings"] if each["clauses"][0]["id"] == "bust-banks")
    assert set(new["cases"]) & set(listed)
    words = ["--seed", 1, "--seconds", 60, "--known-failures", write("\n".join(listed), "known.txt"), "--"]
    report = tutto_json("fuzz", *words, *gallery(*faults.split()), status=1)
    assert report["difference"]["finding"]["clauses"][0]["id"] == "bust-banks"


@pytest.mark.long
def test_the_recipe_for_ci_is_green_with_a_known_bug_and_red_with_a_new_one(known, tmp_path):
    recipe = re.search(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/implementers/ci.md").read_text())[1]
    runs = [
        step["run"].replace("--seconds 20", "--seconds 1")
        for step in yaml.safe_load(recipe)
        if re.search("tutto (conform|fuzz)", step.get("run", ""))
    ]
    (tmp_path / "known.txt").write_bytes(known.read_bytes())
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = os.environ | {"PATH": path, "PYTHONPATH": str(ROOT), "GITHUB_STEP_SUMMARY": "summary.md"}

    def job(run, *faults):
        (tmp_path / "adapter").write_text(f"#!/bin/sh\nexec {shlex.join(gallery('negative', *faults))}\n")
        (tmp_path / "adapter").chmod(0o755)
        return subprocess.run(["bash", "-e", "-c", run], cwd=tmp_path, env=variables, capture_output=True, text=True)

    suite, fuzz = (job(run, "stop-pays-carry") for run in runs)
    assert (suite.returncode, fuzz.returncode) == (0, 0)
    assert "Passes, with" in suite.stdout == (tmp_path / "summary.md").read_text()
    assert "with the cause of a known failure" in fuzz.stdout
    red = job(runs[0], "stop-pays-carry", "straight-may-bank")
    assert (red.returncode, "under Straight is accepted" in red.stdout) == (1, True)


def test_a_difference_that_does_not_repeat_is_said_to():
    out = tutto("fuzz", "--seed", 1, "--seconds", 60, "--", *gallery("keeps-its-pile"), status=1).stdout
    assert "It does not repeat" in out
    assert "Games leak" in out


def test_a_search_that_is_cut_short_says_so():
    command = [*TUTTO, "fuzz", "--seconds", "300", "--format", "json", "--trace", "--", *gallery("levels=keep")]
    run = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=ROOT)
    assert len(list(islice(run.stderr, 4000))) == 4000  # well past the suite
    run.send_signal(signal.SIGTERM)
    out, err = run.communicate()
    assert (run.returncode, json.loads(out)["verdict"]) == (2, "error")
    assert re.search(r"cut short after [\d,]+ games", err)


def test_a_seed_plays_the_same_games_whatever_is_installed():
    """No library chooses them. This checksum was the same on Python 3.11 for Linux and 3.12 for Windows."""
    hello = Hello("", "", LEVELS, False)
    games = [write_case(case) for case in islice(fuzz_cases(load_ruleset().rules, hello, 7), 20)]
    assert crc32("".join(games).encode()) == 757929728
