"""A program that plays other rules never conforms."""

import json
from itertools import product

import pytest
from hypothesis import Phase, given
from hypothesis import strategies as st

from tests.random_play import random_games
from tests.strategies import generated_rulesets, house_rule_mixes, one_key_changes
from tests.support import fewer_examples, in_memory, sampled
from tools.strength.rules import FixedRules, rules_pass
from tutto_ref.conformance.cases.suite import entries_for, generated_entries, made
from tutto_ref.conformance.expected import as_sheet, predict
from tutto_ref.conformance.questions import Play, first_wrong
from tutto_ref.engine import Bank, Draw, legality
from tutto_ref.explore.game import Game
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.cardless import needs_cards, unseen_card
from tutto_ref.rulesets.checks.contradictions import contradictions
from tutto_ref.rulesets.checks.warnings import warnings_about

CLAIMS = {"game": ("turn", "game"), "referee": ("turn", "game", "referee"), "sheet": ("sheet",)}


def without_what_needs_cards(rules, play):
    game = Game.start(rules, play.scores)
    for event in play.events:
        after = game.attempt(event)
        if not (needs_cards(game.state, event) or (after.refusal and isinstance(event, Draw))):
            game = after
    return Play(play.scores, tuple(each.move for each in game.history()))


def random_questions(rules, level):
    games = random_games(rules, referee=level == "referee")
    if unseen_card(rules):
        games = (without_what_needs_cards(rules, game) for game in games)
    if level != "sheet":
        return list(games)
    return [sheet for game in games if (sheet := as_sheet(rules, game)[0]).events]


def tell_apart(questions, rules, other):
    return any(first_wrong(list(predict(rules, each)), list(predict(other, each))) is not None for each in questions)


@fewer_examples(30, phases=[Phase.generate])  # to shrink would take hours
@given(ruleset=generated_rulesets() | house_rule_mixes(), level=st.sampled_from(sorted(CLAIMS)), data=st.data())
def test_where_random_play_tells_rules_from_a_neighbour_so_does_a_case(ruleset, level, data):
    gaps, rules = [], ruleset.rules
    cases = [case.question for case in made(entries_for(ruleset), gaps) if case.level in CLAIMS[level]]
    assert gaps == [] or any(warnings_about(ruleset))
    games = random_questions(rules, level)
    for change in data.draw(st.lists(one_key_changes(ruleset), min_size=10, max_size=10)):
        other = ruleset.patched(change)
        if not any(contradictions(other.data, {})) and not tell_apart(cases, rules, other.rules):
            assert not tell_apart(games, rules, other.rules), (change, json.dumps(ruleset.written))


SAFE_CARDS = "cards: {safe: {name: Safe, count: 8, reward: {add: 100, secure: true}}}"
FEW_CARDS = """cards:
  stop: {name: Stop, count: 5, skip: forfeit}
  chance: {name: Chance, count: 3, skip: draw, retries: 1}"""


OPEN_ONCE, OPEN_AGAIN = ({"turn": {"opening_once": each}} for each in (True, False))


@pytest.mark.whole_suite
@pytest.mark.parametrize(
    ("text", "played", "level", "verdict"),
    sampled(
        [
            ("extends: [dice-only, three-busts, open-with-500]", OPEN_ONCE, "game", "fails"),
            (f"extends: [dice-only, three-busts, open-once]\n{SAFE_CARDS}", OPEN_AGAIN, "game", "fails"),
            (f"extends: [dice-only, three-busts, open-once]\n{SAFE_CARDS}", OPEN_AGAIN, "sheet", "fails"),
            (f"extends: dice-only\n{FEW_CARDS}", {"game": {"tie": "shared"}}, "game", "conforms_with_readings"),
            (f"extends: dice-only\n{FEW_CARDS}", {"game": {"tie": "shared"}}, "sheet", "conforms_with_readings"),
        ],
        one_in=5,
    ),
    ids=["open-once", "open-again", "open-again-sheet", "shared", "shared-sheet"],
)
def test_a_program_with_one_other_key_does_not_conform(text, played, level, verdict, write):
    ruleset = load_ruleset(write(text))
    report = in_memory(FixedRules(ruleset.patched(played).rules).answer_line, ruleset, levels=CLAIMS[level])
    assert (report["verdict"], report["gaps"]) == (verdict, [])


@pytest.mark.parametrize(
    "patch",
    [
        {},
        {"turn": {"chain": False}},  # six turns to a pile, so no tie among two or three
        {"turn": {"min_bank": 1500}},
        {"game": {"ending": "last_turns"}},
        {"cards": {"plain": {"may_bank": False, "penalty": {"points": 500}}}},
    ],
    ids=str,
)
def test_ties_are_played_out_under_a_deck_with_one_card_to_play(patch, write):
    ruleset = load_ruleset(write(f"extends: dice-only\n{FEW_CARDS}")).patched(patch)
    cases = list(made(generated_entries(ruleset, ["tie"])))
    assert not rules_pass(ruleset.patched({"game": {"tie": "play_on"}}).rules, ruleset, cases)


@pytest.mark.parametrize("plain", [{"endless": True}, {"retries": 1}], ids=str)
def test_what_piles_up_without_end_does_not_cut_the_search_for_a_tie_short(plain):
    stop = {"name": "Stop", "count": 1, "skip": "forfeit"}
    ruleset, gaps = load_ruleset("dice-only").patched({"cards": {"plain": plain, "stop": stop}}), []
    list(made(generated_entries(ruleset, ["tie"]), gaps))
    assert gaps == []


def banks_tried(ruleset):
    """The score on the sheet and the points at risk, at each attempt that only an amount could forbid."""
    for case in made(generated_entries(ruleset, ["bank"])):
        for game in Game.start(ruleset.rules, case.question.scores).attempts(case.question.events):
            before = game.previous.state
            if game.move == Bank() and (not game.refusal or game.refusal.reason.startswith("under_")):
                yield before.scores[before.player], before.turn.points


@pytest.mark.parametrize(
    ("base", "least"),
    [("tutto", 350), ("dice-only", 500), ("dice-only", 4850), ("tutto-one-card", 1100), ("fill-or-bust", 2750)],
)
@pytest.mark.parametrize("key", ["min_bank", "opening"])
def test_a_least_amount_is_tried_from_each_side_in_the_turn_and_on_the_sheet(key, base, least):
    tried = set(banks_tried(load_ruleset(base).patched({"turn": {key: least}})))
    assert set(product([0, 1, least - 1, least, least + 1], [least - 50, least, least + 50])) <= tried


def test_a_score_that_falls_to_each_side_of_0_is_tried_with_too_little_to_open():
    busts = {
        "turn": {"opening": 500, "bust_penalty": {"points": 300, "in_a_row": 2}},
        "game": {"negative_scores": True},
    }
    for ruleset in load_ruleset("dice-only").patched(busts), load_ruleset().patched(busts | {"turn": {"opening": 500}}):
        assert {(-1, 450), (0, 450), (1, 450)} <= set(banks_tried(ruleset))


@pytest.mark.whole_suite
@pytest.mark.parametrize("level", sampled(["turn", "sheet"], one_in=2), ids=str)
def test_a_program_that_makes_a_player_on_exactly_500_open_again_fails(level):
    ruleset = load_ruleset("open-with-500")
    right = FixedRules(ruleset.rules).answer_line

    def answer_line(line):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(legality, "must_open", lambda rules, state: state.scores[state.player] in (0, 500))
            return right(line)

    assert in_memory(answer_line, ruleset, levels=(level,))["verdict"] == "fails"
