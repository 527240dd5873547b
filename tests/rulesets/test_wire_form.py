"""A key that Tutto does not need stays out of what other programs get, until a ruleset uses it."""

import json
import re
import subprocess

import pytest

from tests.support import TUTTO, copy_of_the_project, stored
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.keys import ONLY_WHEN_USED, format_keys, key_of, schema_at, settings

MARK = {"$comment": ONLY_WHEN_USED}


def test_tutto_is_sent_just_the_keys_without_the_mark_and_the_others_have_defaults():
    sent = {key_of(path) for path in settings(load_ruleset().wire_form)}
    for key, rule in format_keys().items():
        path = tuple(key.split("."))
        marked = any(MARK.items() <= schema_at(path[: end + 1]).items() for end in range(len(path)))
        assert marked == (key not in sent), key
        assert not marked or "default" in rule, key


@pytest.fixture(scope="module")
def with_more_keys(tmp_path_factory):
    """Runs `tutto` with three more keys in the format: one of a card, one in a group, and a group."""
    folder = copy_of_the_project(tmp_path_factory.mktemp("later"))
    path = folder / "spec/schema/ruleset.schema.json"
    amount = {"type": "integer", "minimum": 0, "maximum": 10**9, "default": 0}
    schema = json.loads(path.read_bytes())
    card, turn = schema["$defs"]["card"]["properties"], schema["properties"]["turn"]["properties"]
    card["trial"] = card["reward"]["properties"]["trial"] = amount | MARK
    turn["trial"] = {"type": "object", "default": {}, **MARK, "properties": {"one": amount, "two": amount}}
    path.write_text(json.dumps(schema))
    engine = folder / "tutto_ref/engine/rules.py"
    fields = re.sub(r"(?m)^    (win|count): .*\n", r"\g<0>    trial: int\n", engine.read_text())
    fields = re.sub(r"(?m)^    target: .*\n", r"\g<0>    trial: dict = field(hash=False)\n", fields)
    engine.write_text(f"from dataclasses import field\n{fields}")
    return lambda *words: subprocess.run(
        [*TUTTO, *map(str, words)], cwd=folder, capture_output=True, text=True, check=True
    )


def test_at_their_defaults_they_are_in_no_export_or_request(with_more_keys):
    usual = load_ruleset("dice-only").wire_form
    assert json.loads(with_more_keys("export", "--rules", "dice-only").stdout) == usual
    wire = with_more_keys("conform", "--rules", "dice-only", "--trace", "--only", "gen/roll/1", "--", *TUTTO, "adapter")
    (request,) = [line for line in wire.stderr.splitlines() if '"set_rules"' in line]
    assert json.loads(request[request.index("{") :])["rules"] == usual


@pytest.mark.long
def test_nor_in_a_vector(with_more_keys, tmp_path):
    usual = load_ruleset("dice-only").wire_form
    with_more_keys("vectors", "--rules", "dice-only", "--custom-rules", "--output", tmp_path)
    assert json.loads((tmp_path / "rules.json").read_bytes()) == usual
    assert '"trial"' not in (tmp_path / "custom_rules.json").read_text()
    assert (
        json.loads((tmp_path / "roll.json").read_bytes())["rules_digest"]
        == json.loads(stored("digests.json"))["dice-only"]
    )


def test_a_key_that_is_used_is_exported_and_its_group_whole(with_more_keys, write):
    path = write("extends: tutto\nturn: {trial: {two: 2}}\ncards: {x2: {trial: 1}, stop: {trial: 0}}")
    found = json.loads(with_more_keys("export", "--rules", path).stdout)
    assert found["turn"]["trial"] == {"one": 0, "two": 2}
    assert (found["cards"]["x2"]["trial"], json.dumps(found["cards"]).count('"trial"')) == (1, 1)
