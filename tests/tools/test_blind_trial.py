import sys

import pytest

from tests.support import ROOT
from tools import blind_trial


@pytest.fixture(autouse=True)
def engine(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["blind_trial", str(ROOT / "tests/gallery/blind_engine.py")])


def test_a_mixture_has_three_faults_and_readings_of_two_points():
    engine = blind_trial.engine()
    for words in blind_trial.mixtures():
        assert len(set(words[:3]) & set(engine["FAULTS"])) == 3
        assert len({engine["READINGS"][word][0] for word in words[3:]}) == 2


def test_one_finding_names_one_cause_and_a_fault_may_change_no_answer():
    """Where a tie is shared there is no deciding round, and so nobody is out of one."""
    score = blind_trial.judge(["first_leader_pays", "runner_up_pays", "outsiders_lead", "shared"])
    assert [score[key] for key in ("named", "unseen", "others", "readings")] == [1, 1, 0, 1]
