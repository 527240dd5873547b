"""The generator tells a case that the rules forbid from one that it failed to write."""

import pytest
from click.testing import CliRunner

from tests.suites import format_cases
from tests.support import house_rule_paths, in_memory, sampled, validator
from tools.strength.rules import FixedRules
from tutto_ref.cli.vectors import command as vectors
from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.conformance.cases.generate import found_play
from tutto_ref.conformance.cases.generate.card_roles import CardRoles
from tutto_ref.conformance.cases.generate.script import Astray, Forbidden, Script
from tutto_ref.conformance.cases.suite import generated_entries, made
from tutto_ref.conformance.reports import render
from tutto_ref.conformance.reports.report import EXIT_STATUS
from tutto_ref.engine import Bank, turn
from tutto_ref.files import shipped_yaml
from tutto_ref.rulesets import load_ruleset, ruleset_names


@pytest.mark.parametrize(
    "source", sampled([*ruleset_names(), *house_rule_paths()], one_in=10), ids=lambda each: getattr(each, "stem", each)
)
def test_no_shipped_rules_have_a_gap(source):
    gaps, ruleset = [], load_ruleset(source)
    entries = list(generated_entries(ruleset))
    list(
        made(
            entries if source in ruleset_names() else entries[::7] + [each for each in entries if "*" in each.id], gaps
        )
    )
    assert gaps == []


def test_every_family_that_a_variant_draws_on_gives_it_cases():
    found = {tuple(case.id.split("/")[2:4]) for case in format_cases() if case.generated}
    variants = shipped_yaml("conformance", "variants.yaml")["variants"]
    assert found == {(variant["id"], family) for variant in variants for family in variant["families"]}


def test_a_used_up_card_is_the_rules_doing_and_a_move_out_of_order_the_scripts():
    roles = CardRoles(load_ruleset().rules)
    script, cloverleaf = Script(roles, (0, 0), ""), roles.rules.cards[roles.rules.places["cloverleaf"]]
    script.spend(cloverleaf)
    with pytest.raises(Forbidden):
        script.draw(cloverleaf)
    with pytest.raises(Astray, match="'bank' was refused by the clause turn-start"):
        script.play(Bank())


def test_a_family_that_does_not_apply_is_empty_without_a_word():
    assert list(made(generated_entries(load_ruleset("dice-only"), ["penalty"]))) == []


@pytest.fixture
def bust_is_rolled_again(monkeypatch):
    """A rule that the engine plays and the generator has not heard of."""
    monkeypatch.setattr(turn, "lose_to_bust", lambda rules, state, effects: (state, effects))
    monkeypatch.setattr("tutto_ref.conformance.run.format_entries", lambda: ())  # the shared ones would stay spoilt


def test_a_rule_that_the_scripts_do_not_know_is_an_error(bust_is_rolled_again):
    with pytest.raises(Astray, match=r"gen/target/.* did not end the turn as a bust"):
        list(made(generated_entries(load_ruleset("dice-only"), ["target"])))


def test_a_gap_gives_no_pass_and_says_why(bust_is_rolled_again, tmp_path):
    ruleset = load_ruleset("dice-only")
    report = in_memory(ReferenceAdapter(ruleset.rules).answer_line, ruleset, only=("gen/card/*",))
    validator("report").validate(report)
    assert (report["verdict"], report["counts"]["passed"] > 0) == ("error", True)
    assert (EXIT_STATUS[report["verdict"]], report["stopped"]["cause"]) == (2, "gaps")
    assert report["gaps"][0].startswith("gen/card/plain/carry-0/bust: 'roll ")
    assert all("The suite lacks cases" in render(report, form) for form in ("text", "markdown", "html"))
    done = CliRunner().invoke(vectors, ["--rules", "dice-only", "--output", str(tmp_path)])
    assert ("The suite lacks cases" in str(done.exception), list(tmp_path.iterdir())) == (True, [])


def test_a_gap_hides_no_failure_and_does_not_concern_a_scoring_function(bust_is_rolled_again):
    ruleset = load_ruleset("dice-only")
    wrong = in_memory(
        FixedRules(ruleset.patched({"turn": {"min_bank": 350}}).rules).answer_line, ruleset, only=("gen/card/*",)
    )
    assert (wrong["verdict"], "The suite lacks cases" in render(wrong, "text")) == ("fails", True)
    assert in_memory(ReferenceAdapter(ruleset.rules).answer_line, ruleset, levels=("roll",))["verdict"] == "conforms"


def test_a_tie_that_cannot_be_is_no_gap_and_a_search_that_is_cut_short_is_one(monkeypatch):
    """With one card to play in six turns, two players never both have it in one round."""
    stops = {"stop": {"name": "Stop", "count": 5, "skip": "forfeit"}}
    ruleset = load_ruleset("dice-only").patched({"players": {"max": 2}, "cards": stops, "turn": {"chain": False}})
    assert list(made(generated_entries(ruleset, ["tie"]))) == []
    monkeypatch.setattr(found_play, "_MOST_FOR_A_TIE", 10)
    with pytest.raises(Astray, match="the search for a tie among 2 players was cut short"):
        list(made(generated_entries(ruleset, ["tie"])))
