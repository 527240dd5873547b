import yaml

from tests.support import REFERENCE, broken, gallery, tutto, tutto_json, validator
from tutto_ref.conformance.cases.written import read_case
from tutto_ref.conformance.expected import predict
from tutto_ref.rulesets import load_ruleset


def test_fuzzing_shrinks_a_difference_to_a_case_that_is_ready_to_paste(tmp_path):
    out = tutto("fuzz", "--seed", 2, "--seconds", 100, "--", *gallery("x2-skips-the-carry", "shared"), status=1).stdout
    (script,) = yaml.safe_load(out)
    validator("case").validate({"cases": [script]})
    rules = load_ruleset().patched(script["rules"]).rules
    case = read_case(script, rules)
    assert list(predict(rules, case.question)) == case.expected
    assert "draw x2" in script["events"]
    assert len(script["events"]) <= 14


def test_fuzzing_a_right_adapter_and_a_dead_one(tmp_path):
    assert tutto_json("fuzz", "--seconds", 1, "--rules", "dice-only", "--", *REFERENCE, cwd=tmp_path)["games"] > 0
    assert list(tmp_path.iterdir()) == []
    assert "status 3" in tutto("fuzz", "--strict", "--", *broken("crashes"), status=1).stdout
    tutto("fuzz", "--", "no-such-program", status=2)
