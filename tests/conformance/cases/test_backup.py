"""Every kind of step that the search finds is in the suite: by a script, or else by the search's own game."""

import pytest
from hypothesis import given

from tests.strategies import generated_rulesets, house_rule_mixes
from tests.support import fewer_examples, house_rule_paths, in_memory, sampled, validator
from tools.strength.rules import FixedRules, rules_pass
from tutto_ref.conformance.cases.generate.families import FAMILIES
from tutto_ref.conformance.cases.generate.found_steps import names_of
from tutto_ref.conformance.cases.suite import entries_for, fresh_entries, made
from tutto_ref.explore.game import Game
from tutto_ref.explore.short_games import kind_of_step, short_games
from tutto_ref.rulesets import load_ruleset, ruleset_from_json, ruleset_names
from tutto_ref.rulesets.cardless import unseen_card

# Under these, no script has a bust after a keep that costs more than the roller has.
UNUSUAL = {
    "players": {"min": 3},
    "scoring": {"single_one": {"points": 1000}},
    "cards": {
        "plain": {"on_bust": "bank"},
        "win": {
            "name": "Win",
            "count": 3,
            "retries": 1,
            "collect": {"faces": [1, 2, 3, 4, 5, 6]},
            "reward": {"win": True},
        },
    },
    "turn": {"bust_penalty": {"points": 150, "in_a_row": 1}},
    "game": {"target": 300},
}


def steps_lacking(ruleset):
    """At the levels that a program without a referee is asked. The keys' cases take long, and are not needed."""
    rules = ruleset.rules
    lacking = {name for kind in short_games(rules) for name in names_of(kind)}
    if unseen_card(rules):  # where nobody sees a draw, nobody banks after one
        lacking = {name for name in lacking if not name.startswith("drawn/bank")}
    for case in made((entry for entry in entries_for(ruleset) if "/key/" not in entry.id), []):
        if case.level in ("turn", "game"):
            games = Game.start(rules, case.question.scores).attempts(case.question.events)
            lacking -= {name for game in games if not game.refusal for name in names_of(kind_of_step(game))}
    return lacking


def backup_of(entries):
    return [case for case in made(entries) if "/step/" in case.id]


def only_the_backup(ruleset):
    return backup_of(entry for entry in fresh_entries(ruleset) if "/step/" in entry.id)


@pytest.mark.parametrize(
    "source", sampled([*ruleset_names(), *house_rule_paths()], one_in=10), ids=lambda each: getattr(each, "stem", each)
)
def test_the_suite_of_shipped_rules_has_every_kind_of_step(source):
    assert steps_lacking(load_ruleset(source)) == set()


@fewer_examples(10)
@given(generated_rulesets() | house_rule_mixes())
def test_so_has_that_of_any_rules(ruleset):
    assert steps_lacking(ruleset) == set()


@pytest.fixture
def no_scripts(monkeypatch):
    for family in FAMILIES:
        monkeypatch.setitem(FAMILIES, family, lambda roles: iter(()))


def test_where_the_families_come_out_empty_the_search_supplies_the_cases(no_scripts):
    ruleset = load_ruleset("target-5000")
    assert steps_lacking(ruleset) == set()
    cases = only_the_backup(ruleset)
    assert {case.level for case in cases} == {"turn", "game", "sheet"}
    assert rules_pass(ruleset.rules, ruleset, cases)
    for patch in (
        {"game": {"target": 6000}},
        {"game": {"tie": "shared"}},
        {"game": {"ending": "at_once"}},
        {"turn": {"chain": False}},
        {"cards": {"plus_minus": {"penalty": {"points": 0}}}},
    ):
        assert not rules_pass(ruleset.patched(patch).rules, ruleset, cases), patch


def test_the_order_of_the_file_changes_none_of_them(no_scripts):
    data = load_ruleset().data
    backwards = ruleset_from_json(data | {key: dict(reversed(data[key].items())) for key in ("cards", "scoring")})
    assert only_the_backup(backwards) == only_the_backup(load_ruleset())


def test_a_run_of_some_cases_has_the_same_ones_as_a_whole_run():
    ruleset = load_ruleset("dice-only").patched(UNUSUAL)
    cases = backup_of(fresh_entries(ruleset))
    assert cases
    assert only_the_backup(ruleset) == cases
    for case in cases:
        report = in_memory(FixedRules(ruleset.rules).answer_line, ruleset, only=(case.id,), levels=(case.level,))
        validator("report").validate(report)
        assert (report["verdict"], report["counts"]["passed"]) == ("conforms", 1)
