"""What users have stored keeps its meaning. Records, lists and the page's game are tested beside their readers."""

import json

import pytest

from tests.suites import format_cases, tutto_cases
from tests.support import ROOT, stored
from tutto_ref.conformance.cases.suite import entries_for
from tutto_ref.rulesets import clauses, load_ruleset, ruleset_from_json

EXPORTS = json.loads(stored("exports.json"))


@pytest.mark.parametrize("name", EXPORTS)
def test_exported_rules_open_as_a_file_and_in_a_record(name, write):
    as_a_file = load_ruleset(write(json.dumps(EXPORTS[name]), "rules.json"))
    assert as_a_file.digest == ruleset_from_json(EXPORTS[name]).digest == json.loads(stored("digests.json"))[name]


def test_the_example_house_rules_keep_their_meaning():
    digests = json.loads(stored("house-rule-digests.json"))
    assert {name: load_ruleset(ROOT / f"spec/house-rules/{name}.yaml").digest for name in digests} == digests


def test_no_case_or_clause_id_has_gone():
    cases = {case.id for case in (*tutto_cases(), *format_cases())}
    assert set(stored("case-ids.txt").split()) - cases == set()
    assert set(stored("clause-ids.txt").split()) - set(clauses()) == set()


def test_a_list_for_a_game_without_cards_may_still_hold_the_cases_about_draws():
    planned = {entry.id for entry in entries_for(load_ruleset("dice-only"))}
    assert set(stored("case-ids-dice-only.txt").split()) - planned == set()
