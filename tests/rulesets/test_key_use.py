"""A new key, or a new value, fails here until each part that could overlook it says what it does about it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from tests.strategies import generated_rulesets
from tutto_ref.analysis import bots, positions, solver
from tutto_ref.conformance.cases.generate import card_roles, families
from tutto_ref.conformance.cases.generate.neighbours import neighbours
from tutto_ref.rulesets import keys, load_ruleset
from tutto_ref.rulesets.checks import dead_ends
from tutto_ref.rulesets.keys import choices_of, format_keys, is_default, key_of


def short(key):
    return key.removeprefix("cards.*.").replace("*.", "")


def with_values(key, rule):
    return f"{short(key)}={'|'.join(choices_of(rule))}" if "enum" in rule else short(key)


def ignored_by(module):
    return " ".join(module.KEYS.ignored.values()).split()


@pytest.mark.parametrize(
    "module", [solver, positions, dead_ends, bots, card_roles, families, strategies], ids=lambda m: m.__name__
)
def test_every_key_is_modelled_or_ignored(module):
    ignored = ignored_by(module)
    due = [short(key) if short(key) in ignored else with_values(key, rule) for key, rule in format_keys().items()]
    assert sorted(module.KEYS.modelled.split() + ignored) == sorted(due), f"see KEYS in {module.__file__}"


def expected_points(rules):
    try:
        return solver.solve(rules, opening=True).expected_points
    except solver.Unsolved as error:
        return str(error)


def roles_of_cards(rules):
    roles = card_roles.CardRoles(rules)
    names = "kinds", "plain", "carriers", "chaining", "penalisers", "completable", "scorers", "busting"
    return [[card.id for card in getattr(roles, name)] for name in names]


@pytest.mark.parametrize(
    ("module", "result"),
    [
        (solver, expected_points),
        (dead_ends, lambda rules: list(dead_ends.dead_ends(rules))),
        (card_roles, roles_of_cards),
    ],
    ids=["solver", "dead_ends", "card_roles"],
)
@settings(max_examples=settings().max_examples // 2)
@given(ruleset=generated_rulesets(most_dice=2, playable=False), data=st.data())
def test_a_key_that_is_ignored_changes_no_result(module, result, ruleset, data):
    mutants = [each for each in neighbours(ruleset) if short(key_of(each.path)) in ignored_by(module)]
    assert result(data.draw(st.sampled_from(mutants)).ruleset.rules) == result(ruleset.rules)


def test_every_key_reaches_the_engine():
    ruleset = load_ruleset("torte")
    changed = {key_of(each.path) for each in neighbours(ruleset) if each.ruleset.rules != ruleset.rules}
    assert set(format_keys()) - changed == set()


def test_generated_rulesets_use_every_key_and_value():
    used = set()

    @settings(max_examples=300)
    @given(generated_rulesets())
    def note(ruleset):
        for path, value in keys.settings(ruleset.data).items():
            if not is_default(path, value):
                used.update({(key_of(path), None), (key_of(path), str(value))})

    note()
    due = {(key, None) for key in format_keys() if short(key) not in ignored_by(strategies)}
    due |= {
        (key, str(each))
        for key, _ in due
        for each in choices_of(format_keys()[key])
        if each != format_keys()[key]["default"]
    }
    assert due - used == set()
