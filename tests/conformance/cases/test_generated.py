"""Cases for any ruleset, and the vectors."""

import json
from itertools import pairwise, product

import pytest
from hypothesis import given

from tests.strategies import generated_rulesets
from tests.suites import format_cases, tutto_cases
from tests.support import JAVASCRIPT, ROOT, fewer_examples, tutto, validator
from tools.strength.rules import rules_pass
from tutto_ref.conformance.cases.generate.neighbours import neighbours
from tutto_ref.conformance.cases.suite import entries_for, fresh_entries, generated_entries, made
from tutto_ref.conformance.expected import level_of, may_be_asked, predict
from tutto_ref.conformance.questions import Score, first_wrong
from tutto_ref.conformance.request import Request
from tutto_ref.engine import Draw
from tutto_ref.rulesets import clauses, load_ruleset, open_points, ruleset_from_json
from tutto_ref.rulesets.checks.contradictions import contradictions
from tutto_ref.rulesets.checks.warnings import warnings_about
from tutto_ref.rulesets.idle import why_idle
from tutto_ref.rulesets.keys import patch_for

VECTORS = ROOT / "conformance/vectors"


@pytest.fixture(scope="module")
def suite():
    return tutto_cases()


def test_the_vectors_are_fresh_small_and_well_formed(tmp_path):
    tutto("vectors", "--output", tmp_path, "--custom-rules")
    for path in tmp_path.iterdir():
        if not path.name.startswith("custom_rules"):
            assert path.read_bytes() == (VECTORS / path.name).read_bytes(), "run make vectors"
        if path.name != "rules.json":
            vectors = json.loads(path.read_bytes())
            validator("vectors").validate(vectors | {"cases": vectors["cases"][::40]})
            for case in vectors["cases"][::40]:
                validator("protocol", "request").validate({"id": 1, **case["request"]})
    sizes = {path.stem: path.stat().st_size for path in VECTORS.iterdir()}
    assert sizes.pop("sheet") < 750_000
    assert sum(sizes.values()) < 5_000_000


def test_the_vectors_read_back_as_the_cases_that_were_written(suite):
    assert {case.id: case for case in suite} == {case.id: case for case in made(fresh_entries(load_ruleset()))}


def test_ids_are_unique_and_clauses_exist(suite):
    cases = [*suite, *format_cases()]
    assert len({case.id for case in cases}) == len(cases)
    assert all(case.clauses and set(case.clauses) <= set(clauses()) for case in cases)
    assert all(case.generated == case.id.startswith("gen/") for case in cases)


@pytest.mark.parametrize("level", ["roll", "keep"])
def test_all_923_sets_are_asked_and_many_unsorted(level, suite):
    asked = [case.question.dice for case in suite if case.level == level and case.generated]
    assert len({tuple(sorted(dice)) for dice in asked}) == 923
    assert sum(list(dice) != sorted(dice) for dice in asked) > 700


def test_every_ordered_pair_of_cards_is_played(suite):
    draws = [
        [e.card for e in case.question.events if isinstance(e, Draw)]
        for case in suite
        if not isinstance(case.question, Score)
    ]
    pairs = {pair for cards in draws for pair in pairwise(cards)}
    assert set(product(load_ruleset().rules.places, repeat=2)) <= pairs


def test_cases_do_not_depend_on_the_order_of_the_file():
    data = load_ruleset().data
    backwards = ruleset_from_json(data | {key: dict(reversed(data[key].items())) for key in ("cards", "scoring")})
    assert list(made(generated_entries(backwards))) == list(made(generated_entries(load_ruleset())))


def test_every_reading_can_be_told_from_the_others_without_refereeing(suite):
    cases = [case for case in suite if case.level in ("turn", "game")]
    for point in open_points():
        rules = [load_ruleset().patched(patch_for(point.path, reading.value)).rules for reading in point.readings]
        for one, other in product(rules, repeat=2):
            answers = ((predict(each, case.question, ["turn", "game"]) for each in (one, other)) for case in cases)
            assert one is other or any(a != b for first, second in answers for a, b in zip(first, second, strict=False))


@pytest.fixture(scope="module")
def other_engine(node):
    """It was written from the clauses alone, and answers with an error to a card, face or table that is never sent."""
    with Request((node, JAVASCRIPT), load_ruleset(), timeout=30).session() as session:
        yield session


@fewer_examples(20)
@given(ruleset=generated_rulesets())
def test_any_ruleset_gets_cases_that_keep_the_protocols_promises(ruleset, other_engine):
    gaps, rules = [], ruleset.rules
    cases = list(made(entries_for(ruleset), gaps))
    assert gaps == [] or any(warnings_about(ruleset))
    assert len({case.id for case in cases}) == len(cases)
    assert {"roll", "keep"} < {case.level for case in cases}
    for case in cases[::7]:
        other_engine.put(ruleset, case.question)
        answer, message = other_engine.answer(case.question)
        assert (len(answer), first_wrong(case.expected, answer)) == (len(case.expected), None), case.id
        assert may_be_asked(rules, case.question)
        assert list(predict(rules, case.question)) == case.expected
        assert level_of(rules, case.question) == case.level
        if not isinstance(case.question, Score):
            check_level(rules, case, message["steps"])


def check_level(rules, case, steps):
    """By the definitions of the levels, on the other engine's answer and its own reasons for refusing."""
    refusals = {step.get("clause") for step in steps if not step["accepted"]}
    if refusals & {"pile", "dice"}:
        assert case.level == "referee", case.id
    if refusals & {"turn-start", "keep-after-roll", "game-over"}:
        assert case.level in ("cheats", "referee"), case.id
    assert case.level not in ("cheats", "referee") or refusals, case.id
    if case.level == "turn":
        draws = sum(
            isinstance(event, Draw) and step["accepted"]
            for event, step in zip(case.question.events, steps, strict=True)
        )
        assert all(step["player"] == 0 for step in steps[:-1]), case.id
        assert max(steps[-1]["scores"]) < rules.target and draws <= sum(rules.deck), case.id


@pytest.mark.parametrize(
    ("case_id", "clause_ids"),
    [
        ("gen/card/straight/carry-0/keep-bank", ("may-bank", "collect")),
        ("gen/card/straight/carry-1/bank", ("bank-before-draw", "carry")),  # refused before the card has a say
        ("gen/card/cloverleaf/carry-0/complete-bust", ("reward-win", "tutto", "tuttos")),  # no bust after a win
        ("gen/pair/x2/fireworks/keep-bust", ("carry", "bust-banks")),
    ],
)
def test_a_case_lists_the_clauses_that_it_meets(case_id, clause_ids, suite):
    assert next(case.clauses for case in suite if case.id == case_id) == clause_ids


@pytest.mark.long
def test_a_house_rules_own_keys_are_pinned_by_its_cases(write):
    text = """extends: dice-only
turn: {min_bank: 350, opening: 500, bank_after_draw: true}
cards:
  plain: {count: 9}
  odd: {name: Odd, count: 4, tuttos: 2, reward: {add: 300, multiply: 3, of: card}, penalty: {points: 400, when: bank}}
"""
    ruleset = load_ruleset(write(text))
    cases = list(made(entries_for(ruleset)))
    own = [each for each in neighbours(ruleset) if each.path[0] in ("turn", "game") or each.path[1] == "odd"]
    # Points come in steps of 50, so a least amount that is 1 lower allows no other bank.
    assert [each.name for each in own if rules_pass(each.ruleset.rules, ruleset, cases)] == [
        "turn.min_bank=349",
        "turn.opening=499",
        "turn.bust_penalty.in_a_row=2",  # there is no penalty to count toward
    ]


@pytest.mark.long
def test_so_are_the_keys_that_tutto_does_not_need(write):
    text = """extends: dice-only
turn: {opening: 500, opening_once: true, bust_penalty: {points: 300, in_a_row: 2}}
cards:
  plain: {count: 20}
  luck: {name: Luck, count: 3, skip: draw, retries: 1}
  odd: {name: Odd, count: 4, optional: true, collect: {faces: [2], alike: [3, 2]}, reward: {add: 300, secure: true}}
"""
    ruleset, later = load_ruleset(write(text)), {"skip", "retries", "optional", "alike", "secure"}
    cases = list(made(entries_for(ruleset)))
    own = [
        each
        for each in neighbours(ruleset)
        if (each.path[-1] in later or each.path[1] in ("opening_once", "bust_penalty"))
        and not (why_idle(ruleset.data, each.path) or any(contradictions(each.ruleset.data, {})))
    ]
    assert len(own) > 20
    assert [each.name for each in own if rules_pass(each.ruleset.rules, ruleset, cases)] == []
