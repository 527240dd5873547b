"""A new key, or a new value, is tried by the properties, and refused by the solver until it knows it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import generated_rulesets
from tests.support import fewer_examples, tutto
from tutto_ref.analysis import known_keys, solver
from tutto_ref.conformance.cases.generate import card_roles
from tutto_ref.conformance.cases.generate.neighbours import neighbours
from tutto_ref.rulesets import keys, load_ruleset
from tutto_ref.rulesets.checks import dead_ends
from tutto_ref.rulesets.keys import choices_of, format_keys, is_default, key_of


def test_the_solver_knows_every_key_and_value():
    def with_values(key, rule):
        return f"{key}={'|'.join(choices_of(rule))}" if "enum" in rule else key

    due = [with_values(key.replace("*.", ""), rule) for key, rule in format_keys().items()]
    assert sorted(known_keys.KEYS.split()) == sorted(due)


@pytest.mark.parametrize("words", ["", "--win", "--reach 500", "--roll 111"])
@pytest.mark.parametrize(
    ("unknown", "key", "rule"),
    [
        ("turn.min_bank", "turn.min_bank", "turn: {min_bank: 50}"),
        ("cards.optional", "cards.optional", "cards: {more: {name: More, count: 1, optional: true}}"),
        ("|shared", "game.tie", "game: {tie: shared}"),
    ],
)
def test_what_it_does_not_know_is_refused_where_it_is_used(unknown, key, rule, words, monkeypatch, write):
    monkeypatch.setattr(known_keys, "KEYS", known_keys.KEYS.replace(unknown, ""))
    known_keys.refuse_unknown_keys(load_ruleset().rules)
    path = write(f"extends: [dice-only, two-triplets, target-5000]\n{rule}")
    assert f"does not model this value of '{key}'" in tutto("analyze", "--rules", path, *words.split(), status=2).stderr


def expected_points(rules):
    try:
        return solver.solve(rules, opening=True).expected_points
    except solver.Unsolved as error:
        return str(error)


def roles_of_cards(rules):
    roles = card_roles.CardRoles(rules)
    names = "kinds", "plain", "carriers", "chaining", "penalisers", "completable", "scorers", "busting"
    return [[card.id for card in getattr(roles, name)] for name in names]


BEYOND_A_TURN = r"players|game|turn.opening_once|turn.bust_penalty|cards.*penalty"


@pytest.mark.parametrize(
    ("result", "without_effect"),
    [
        (expected_points, r"players|game.(?!negative)|turn.opening_once|cards.*penalty"),
        (
            lambda rules: list(dead_ends.dead_ends(rules)),
            rf"{BEYOND_A_TURN}|.*\.(retries|optional|of|bank_after_draw)$",
        ),
        (roles_of_cards, r"players|game|turn.(?!chain)"),
    ],
    ids=["solver", "dead_ends", "card_roles"],
)
@fewer_examples(10)
@given(ruleset=generated_rulesets(most_dice=2, playable=False), data=st.data())
def test_a_key_about_something_else_changes_no_result(result, without_effect, ruleset, data):
    mutants = [each for each in neighbours(ruleset) if re.match(without_effect, key_of(each.path))]
    assert result(data.draw(st.sampled_from(mutants)).ruleset.rules) == result(ruleset.rules)


def test_every_key_reaches_the_engine():
    ruleset = load_ruleset("torte")
    changed = {key_of(each.path) for each in neighbours(ruleset) if each.ruleset.rules != ruleset.rules}
    assert set(format_keys()) - changed == set()


def test_generated_rulesets_use_every_key_and_value():
    used = set()

    @settings(max_examples=120)
    @given(generated_rulesets(playable=False))
    def note(ruleset):
        for path, value in keys.settings(ruleset.data).items():
            if not is_default(path, value):
                used.update({(key_of(path), None), (key_of(path), str(value))})

    note()
    due = {(key, None) for key in format_keys()}
    due |= {
        (key, str(each))
        for key, _ in due
        for each in choices_of(format_keys()[key])
        if each != format_keys()[key]["default"]
    }
    assert due - used == set()
