"""The recipes of docs/implementers/adapting.md: each glue lets a right game pass, and no wrong one."""

import shutil
import sys

import pytest

from tests.support import ROOT, conform, first_clauses, sampled

RECIPES = ROOT / "conformance/adapters/recipes"
SHAPES = ("selecting", "waiting")

# For each clause: cases to run, what the game says, and what it is made to say instead.
RULE_BUGS = {
    "score-floor": ("plus-minus/*", "max(0, self.scores[seat] - 1000)", "self.scores[seat] - 1000"),
    "may-bank": ("straight/*", 'NO_BANKING = {"straight", ', "NO_BANKING = {"),
    "die-counts-once": ("turn/*", "count // 3 * 3 for", "count * (count >= 3) for"),
    "target": ("ending/*", ">= TARGET", "> TARGET"),
    "pile": ("gen/pile/stop/*", '["stop"] * 10', '["stop"] * 9'),
}


def adapter(shape, folder=RECIPES):
    return [sys.executable, "-B", folder / f"{shape}_adapter.py"]


def report_with_bug(folder, shape, file, only, right, wrong):
    shutil.copytree(RECIPES, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    source = (folder / file).read_text(encoding="utf-8")
    assert source.count(right) == 1
    (folder / file).write_text(source.replace(right, wrong), encoding="utf-8")
    return conform(adapter(shape, folder), "--strict", "--only", only, status=1)


@pytest.mark.whole_suite
@pytest.mark.parametrize("shape", sampled(SHAPES, one_in=2))
def test_a_right_game_conforms_through_its_glue(shape):
    report = conform(adapter(shape), "--strict")
    assert (report["verdict"], report["counts"]["unsupported"]) == ("conforms", 0)
    assert not {"turn", "game", "cheats"} & set(report["levels"]["not_claimed"])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("clause", sampled(RULE_BUGS, one_in=5))
def test_a_rule_bug_shows_through_the_glue(tmp_path, shape, clause):
    assert first_clauses(report_with_bug(tmp_path, shape, "base.py", *RULE_BUGS[clause])) == [clause]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_game_that_rolls_too_few_dice_does_not_pass(tmp_path, shape):
    report = report_with_bug(tmp_path, shape, "base.py", "bonus/completed", "range(6 - len", "range(5 - len")
    assert "unused" in str(report["findings"])


def test_a_selection_that_only_the_bank_fails_to_check_is_reported(tmp_path):
    right, wrong = "self._commit_and(self._bank)", "self._usable = __import__('collections').Counter; "
    report = report_with_bug(tmp_path, "selecting", "selecting_game.py", "turn/*", right, wrong + right)
    assert "keep-scoring" in first_clauses(report)


def test_a_bug_in_passing_to_the_next_player_is_reported(tmp_path):
    right, wrong = "self._end_turn(self.points)", "self._start_turn()"
    report = report_with_bug(tmp_path, "waiting", "waiting_game.py", "stop/*", right, wrong)
    assert first_clauses(report) == ["skip"]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_card_that_can_be_swapped_shows_through_the_glue(tmp_path, shape):
    right, wrong = '("start", "complete")', '("start", "complete", "drawn")'
    report = report_with_bug(tmp_path, shape, "base.py", "referee/draw-twice", right, wrong)
    assert first_clauses(report) == ["turn-start"]
