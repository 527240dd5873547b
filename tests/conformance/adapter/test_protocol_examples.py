import json

import pytest

from tests.support import validator
from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.rulesets import load_ruleset, schema

DEFINITIONS = schema("protocol")["$defs"]
MESSAGES = [name for name in DEFINITIONS if name.endswith(("_request", "_answer"))]


@pytest.mark.parametrize("name", MESSAGES)
def test_each_message_has_a_valid_example(name):
    (example,) = DEFINITIONS[name]["examples"]
    validator("protocol", name).validate(example)


@pytest.mark.parametrize("op", ["set_rules", "score_roll", "score_keep", "play", "play_turns"])
def test_an_example_answer_is_the_right_one(op):
    (request,), (shown,) = (DEFINITIONS[f"{op}_{side}"]["examples"] for side in ("request", "answer"))
    answer = json.loads(ReferenceAdapter(load_ruleset().rules).answer_line(json.dumps(request).encode()))
    for step in answer.get("steps", ()):
        for aside in ("turn_points", "dice_left"):
            step.pop(aside, None)
    assert answer == shown
