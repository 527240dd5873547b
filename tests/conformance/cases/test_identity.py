"""The digest of the suite."""

import json

import pytest

from tests.support import ROOT, TEMPLATE, conform, sampled, tutto_json
from tools.generated_cases import DIGESTS, SAMPLE, generated_digest
from tutto_ref.conformance.cases import identity


@pytest.mark.parametrize("name", sampled(SAMPLE, one_in=4))
def test_the_digests_of_the_generated_cases_are_fresh(name):
    assert json.loads(DIGESTS.read_bytes())[name] == generated_digest(name), "run make vectors"


def test_every_report_and_the_vectors_carry_the_same_one():
    reports = [
        conform(TEMPLATE, "--only", "gen/roll/1"),
        conform(TEMPLATE, "--only", "gen/roll/1", "--rules", "dice-only"),
        tutto_json("fuzz", "--seconds", 0.1, "--", *TEMPLATE),
        tutto_json("audit", ROOT / "tests/stored/record-1.txt"),
    ]
    vectors = json.loads((ROOT / "conformance/vectors/roll.json").read_bytes())
    assert {each["suite"]["digest"] for each in reports} == {vectors["suite_digest"]}


def test_it_changes_with_a_written_case_and_with_a_generated_one(monkeypatch):
    usual, scripts = identity.suite_summary(), identity.written_scripts()
    monkeypatch.setattr(identity, "written_scripts", lambda: scripts[1:])
    with_one_fewer = identity.suite_summary()
    monkeypatch.undo()
    monkeypatch.setattr(identity, "shipped_yaml", lambda *path: json.loads(DIGESTS.read_bytes()) | {"tutto": "other"})
    assert len({each["digest"] for each in (usual, with_one_fewer, identity.suite_summary())}) == 3
