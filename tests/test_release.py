"""What was released keeps working: its exports, ids, reports, options and adapters."""

import json
import subprocess

import click
import pytest

from tests.released import COMMIT, report_shapes
from tests.support import ROOT, TEMPLATE, conform, needs, program, stored, tutto
from tutto_ref.cli import main
from tutto_ref.conformance.cases.suite import entries_for, format_entries, made
from tutto_ref.rulesets import clauses, load_ruleset

EXPORTS = json.loads(stored("exports.json"))


@pytest.mark.parametrize("name", EXPORTS)
def test_a_ruleset_is_exported_as_it_was(name):
    assert tutto("export", "--rules", name).stdout == json.dumps(EXPORTS[name], indent=2) + "\n"


def test_the_example_house_rules_keep_their_meaning():
    digests = json.loads(stored("house-rule-digests.json"))
    assert {name: load_ruleset(ROOT / f"spec/house-rules/{name}.yaml").digest for name in digests} == digests


def test_no_case_or_clause_id_has_gone():
    cases = {case.id for case in made([*entries_for(load_ruleset()), *format_entries()])}
    assert set(stored("case-ids.txt").split()) - cases == set()
    assert set(stored("clause-ids.txt").split()) - set(clauses()) == set()


def test_no_key_of_a_json_report_has_gone_or_changed_its_type(tmp_path):
    assert set(stored("report-shapes.txt").splitlines()) - report_shapes(tmp_path) == set()


def test_no_command_or_option_has_gone():
    for name, *options in map(str.split, stored("options.txt").splitlines()):
        command = main.get_command(click.Context(main), name)
        assert set(options) <= {option for each in command.params for option in each.opts}


@pytest.fixture(scope="module")
def released_adapters(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    for name in (
        "adapters/javascript/adapter.mjs",
        "adapters/javascript/tutto.mjs",
        "adapters/template.py",
        "vectors/rules.json",
    ):
        shown = subprocess.run([program("git"), "show", f"{COMMIT}:conformance/{name}"], cwd=ROOT, capture_output=True)
        needs(not shown.returncode, f"git has no commit {COMMIT} here")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(shown.stdout)
    return folder / "adapters"


def test_the_released_javascript_adapter_conforms_and_declines_none_of_the_released_cases(released_adapters, node):
    report = conform([node, released_adapters / "javascript/adapter.mjs"])
    assert report["verdict"] == "conforms"
    passed = {case["id"] for case in report["cases"] if case["status"] == "passed"}
    assert set(stored("case-ids.txt").split()) - passed == set()


def test_the_released_template_conforms(released_adapters):
    assert conform([TEMPLATE[0], released_adapters / "template.py"])["verdict"] == "conforms"
