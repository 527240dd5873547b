"""A key that is added to the format stays out of what other programs get, until a ruleset uses it."""

import json
import subprocess

import pytest

from tests.support import TUTTO, copy_of_the_project, stored
from tutto_ref.rulesets.keys import LATER, format_keys, schema_at


def test_the_schema_marks_just_the_keys_that_were_added_later_and_they_have_defaults():
    released = stored("keys.txt").split()
    assert set(released) <= set(format_keys())
    for key, rule in format_keys().items():
        path = tuple(key.split("."))
        marked = any(schema_at(path[: end + 1]).get(LATER) for end in range(len(path)))
        assert marked == (key not in released), key
        assert not marked or "default" in rule, key


@pytest.fixture(scope="module")
def later_release(tmp_path_factory):
    """Runs `tutto` with three more keys in the format: one of a card, one in a group, and a group."""
    folder = copy_of_the_project(tmp_path_factory.mktemp("later"))
    path = folder / "spec/schema/ruleset.schema.json"
    amount = {"type": "integer", "minimum": 0, "maximum": 10**9, "default": 0}
    schema = json.loads(path.read_bytes())
    card, turn = schema["$defs"]["card"]["properties"], schema["properties"]["turn"]["properties"]
    card["trial"] = card["reward"]["properties"]["trial"] = amount | {LATER: True}
    turn["trial"] = {"type": "object", "default": {}, LATER: True, "properties": {"one": amount, "two": amount}}
    path.write_text(json.dumps(schema))
    engine = folder / "tutto_ref/engine/rules.py"
    fields = engine.read_text().replace("    win: bool\n", "    win: bool\n    trial: int\n")
    fields = fields.replace("    count: int\n", "    count: int\n    trial: int\n")
    fields = fields.replace("    target: int\n", "    target: int\n    trial: dict = field(hash=False)\n")
    engine.write_text(f"from dataclasses import field\n{fields}")
    return lambda *words: subprocess.run(
        [*TUTTO, *map(str, words)], cwd=folder, capture_output=True, text=True, check=True
    )


def test_at_their_defaults_they_are_in_no_export_request_or_vector(later_release, tmp_path):
    released = json.loads(stored("exports.json"))["dice-only"]
    assert json.loads(later_release("export", "--rules", "dice-only").stdout) == released
    wire = later_release("conform", "--rules", "dice-only", "--trace", "--only", "gen/roll/1", "--", *TUTTO, "adapter")
    (request,) = [line for line in wire.stderr.splitlines() if '"set_rules"' in line]
    assert json.loads(request[request.index("{") :])["rules"] == released
    later_release("vectors", "--rules", "dice-only", "--custom-rules", "--output", tmp_path)
    assert json.loads((tmp_path / "rules.json").read_bytes()) == released
    assert '"trial"' not in (tmp_path / "custom_rules.json").read_text()
    assert (
        json.loads((tmp_path / "roll.json").read_bytes())["rules_digest"]
        == json.loads(stored("digests.json"))["dice-only"]
    )


def test_a_key_that_is_used_is_exported_and_its_group_whole(later_release, write):
    path = write("extends: tutto\nturn: {trial: {two: 2}}\ncards: {x2: {trial: 1}, stop: {trial: 0}}")
    found = json.loads(later_release("export", "--rules", path).stdout)
    assert found["turn"]["trial"] == {"one": 0, "two": 2}
    assert (found["cards"]["x2"]["trial"], json.dumps(found["cards"]).count('"trial"')) == (1, 1)
