"""The measure of the suite's strength can itself fail, and its figures are those of today's engine."""

import json
import subprocess
import sys

import pytest

from tests.support import ROOT
from tools.strength.judges import Fate
from tools.strength.results import RESULTS, code_digest, engine_digest
from tools.strength.source_mutants import _name
from tools.strength.survivors import Claim, claims_in, figures, untrue
from tutto_ref.files import shipped_yaml


@pytest.mark.parametrize("method", ["rules", "engine"])
def test_the_figures_are_of_this_engine_and_add_up(method):
    found = json.loads(RESULTS.read_bytes())[method]
    assert found["engine_digest"] == engine_digest(), "run make strength"
    survivors = sum(found["equivalent"].values()) + sum(found["outside_the_protocol"].values())
    assert found["killed"] + survivors == found["mutants"]
    for kind, entries in shipped_yaml("conformance", "survivors.yaml")[method].items():
        assert {each["reason"]: len(each["mutants"]) for each in entries}.items() <= found[kind].items()


def test_only_a_change_of_code_makes_them_stale():
    sources = [
        "def f(a):\n    return a + 1",
        '"""Doc."""\n# why\ndef f(\n    a,\n):\n    """Doc."""\n    return a + 1  # because',
        "def f(a):\n    return a - 1",
        "def f(a):\n    return a + 0",
    ]
    plain, commented, *changed = (code_digest({"turn.py": each}) for each in sources)
    assert (commented, len({plain, *changed})) == (plain, 3)
    assert _name("turn", "a = 1  # why", "a = 2  # why") == "turn: a = «1 → 2»"


@pytest.mark.parametrize("fate", Fate)
@pytest.mark.parametrize("kind", [None, "equivalent", "outside_the_protocol"])
def test_only_a_true_claim_passes(kind, fate):
    true = {
        (None, Fate.KILLED),
        (None, Fate.INVALID),
        ("equivalent", Fate.SURVIVED),
        ("outside_the_protocol", Fate.KILLED_BY_TESTS),
    }
    assert bool(untrue({"m": fate}, [Claim("m", kind, "why")] if kind else [])) == ((kind, fate) not in true)


def test_a_name_stands_for_one_mutant_and_is_listed_once():
    assert len(untrue({"turn.roll: a": Fate.SURVIVED}, [Claim("turn.roll: *", "equivalent", "why")])) == 2
    assert untrue({"m": Fate.SURVIVED}, [Claim("m", "equivalent", "why")] * 2) == ["is listed 2 times: m"]


def test_the_kinds_are_counted_apart_and_invalid_mutants_not_at_all():
    claims = claims_in(
        {
            "equivalent": [{"reason": "same", "mutants": ["SURVIVED"]}],
            "outside_the_protocol": [{"reason": "unsent", "mutants": ["KILLED_BY_TESTS"]}],
        }
    )
    assert figures({fate.name: fate for fate in Fate}, claims) == {
        "mutants": 3,
        "killed": 1,
        "equivalent": {"same": 1},
        "outside_the_protocol": {"unsent": 1},
    }


@pytest.mark.long
@pytest.mark.parametrize(
    ("old", "new", "fate"),
    [
        ("rules.dice_count - len(state.turn.held)", "rules.dice_count // len(state.turn.held)", Fate.KILLED),
        ("from functools import cache", "from functools import no_such_name", Fate.INVALID),
    ],
)
def test_a_mutant_is_run_in_the_reference_adapter(old, new, fate):
    """Only the adapter calls `dice_left`, for a remark that decides nothing."""
    path = ROOT / "tutto_ref/engine/game.py"
    program = (
        "import sys, pathlib; from tools.strength.engine import *; "
        f"print(fate_of(SourceMutant('', pathlib.Path({str(path)!r}), sys.stdin.read())).name)"
    )
    source = path.read_text(encoding="utf-8").replace(old, new)
    done = subprocess.run(
        [sys.executable, "-c", program], input=source, cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert done.stdout.strip() == fate.name, done.stderr
