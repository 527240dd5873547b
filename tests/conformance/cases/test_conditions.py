"""The suite catches a wrong idea of `when`, `nothing`, `then` or `turn.must_roll_on`, and suits games without cards."""

import re
from dataclasses import replace
from functools import cache
from itertools import islice

import pytest

from tests.suites import format_cases
from tests.support import first_clauses, in_memory, sampled
from tools.strength.rules import FixedRules
from tutto_ref.conformance.adapter import reference
from tutto_ref.conformance.adapter.protocol import Hello
from tutto_ref.conformance.cases.generate.neighbours import neighbours
from tutto_ref.conformance.cases.suite import entries_for, made
from tutto_ref.conformance.expected import predict, step_of
from tutto_ref.conformance.fuzz_games import fuzz_cases
from tutto_ref.conformance.questions import LEVELS, Play, first_wrong
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, score_roll, step
from tutto_ref.engine.scoring import contains
from tutto_ref.explore.game import Game
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.checks.contradictions import contradictions

GAMES = ("farkle", "zilch", "zehntausend")


@cache
def cases_for(name):
    return list(made(entries_for(load_ruleset(name))))


def fair_games(cases):
    """Those that a program is asked which has no scoring function, and refuses only what a player may choose."""
    games = [case for case in cases if case.generated and case.level in ("turn", "game")]
    return sorted(games, key=lambda case: "/condition/" not in case.id and "/key/" not in case.id)


def with_combinations(rules, change):
    return replace(rules, scoring=frozenset(filter(None, map(change, rules.scoring))))


def with_hand(state, **changes):
    hand = state.turn.hand
    return state.with_turn(state.turn._replace(hand=hand._replace(**changes))) if hand else state


# Wrong ideas, each as a step function.


def exists_if(when, holds):
    """Combinations with this `when` exist where `holds` says so."""

    def wrong(rules, state, event):
        if not state.turn.hand:
            return step(rules, state, event)
        exists = holds(state)

        def change(each):
            if each.when != when:
                return each
            return each._replace(when="any_roll") if exists else None

        return step(with_combinations(rules, change), state, event)

    return wrong


def is_first(state):
    return not (state.turn.held or state.turn.tuttos or state.turn.hand.chained)


def nothing_with_fewer_dice(rules, state, event):
    after, effects = step(rules, state, event)
    if isinstance(event, Roll) and state.turn.held and not after.turn.rolled:
        return state, ()
    return after, effects


def nothing_beside_scoring_dice(rules, state, event):
    rolled = state.turn.rolled
    if isinstance(event, Keep) and len(event.dice) == len(rolled) == rules.dice_count:
        try:
            return step(rules, state, event)
        except Refusal:
            rules = with_combinations(rules, lambda each: each if each.nothing else None)
    return step(rules, state, event)


def nothing_is_banked_at_once(rules, state, event):
    after, effects = step(rules, state, event)
    others = with_combinations(rules, lambda each: None if each.nothing else each)
    if isinstance(event, Keep) and after.turn.phase == "complete" and not score_roll(others, event.dice):
        return step(rules, after, Bank())
    return after, effects


def confirmation(unconfirmed):
    """After each move, `unconfirmed` says whether a keep is still owed."""

    def wrong(rules, state, event):
        after, effects = step(rules, state, event)
        if not (state.turn.hand and after.turn.hand):
            return after, effects
        was, now = state.turn.hand.unconfirmed, after.turn.hand.unconfirmed
        return with_hand(after, unconfirmed=unconfirmed(was, now, event, after.turn)), effects

    return wrong


def confirmation_stops_a_forced_bank(rules, state, event):
    if isinstance(event, Draw) and state.turn.hand and state.turn.hand.unconfirmed:
        cards = tuple(replace(card, skip="forfeit") if card.skip == "bank" else card for card in rules.cards)
        return step(replace(rules, cards=cards), state, event)
    return step(rules, state, event)


def confirmed_on_equal_points(rules, state, event):
    after, effects = step(rules, state, event)
    is_equal = isinstance(event, Keep) and sorted(event.dice) == [1, 5] and not state.turn.hand.card.collect
    return (with_hand(after, unconfirmed=True) if is_equal else after), effects


def outcome_ignored_if(ignored):
    def wrong(rules, state, event):
        if isinstance(event, Roll) and state.turn.hand and ignored(state, event.dice):
            rules = with_combinations(rules, lambda each: each if each.points else None)
        return step(rules, state, event)

    return wrong


def outcome_also_of(dice_that_count):
    """A combination of equal dice wins or busts if these dice have it."""

    def wrong(rules, state, event):
        if isinstance(event, Roll) and state.turn.hand:
            dice = dice_that_count(state, event.dice)
            for each in sorted(rules.scoring, key=lambda each: each.then != "win"):
                if not each.points and len(set(each.dice)) == 1 and contains(dice, each.dice):
                    shown = frozenset([each._replace(dice=tuple(sorted(event.dice)))])
                    by_the_table = with_hand(state, card=replace(state.turn.hand.card, collect=None))
                    after, effects = step(replace(rules, scoring=shown), by_the_table, event)
                    return with_hand(after, card=state.turn.hand.card), effects
        return step(rules, state, event)

    return wrong


def bust_is_no_ordinary_one(change):
    def wrong(rules, state, event):
        outcome = step(rules, state, event)
        if any(each.clause == "combination-bust" for each in outcome[1]):
            return step(rules, change(state), event)
        return outcome

    return wrong


def bust_before_win(rules, state, event):
    outcome = step(with_combinations(rules, lambda each: None if each.then == "win" else each), state, event)
    return outcome if any(each.clause == "combination-bust" for each in outcome[1]) else step(rules, state, event)


def rolls_on_if(must):
    def wrong(rules, state, event):
        if isinstance(event, Bank) and state.turn.hand and not state.turn.held and must(state.turn):
            raise Refusal("must_roll_on")
        return step(replace(rules, must_roll_on=False), state, event)

    return wrong


FIRST_ROLL = {
    "first of each card": exists_if("first_roll", lambda state: not (state.turn.held or state.turn.tuttos)),
    "first under the first card": exists_if(
        "first_roll", lambda state: not (state.turn.held or state.turn.hand.chained)
    ),
    "any roll of all the dice": exists_if("first_roll", lambda state: not state.turn.held),
    "while there are no points": exists_if("first_roll", lambda state: not (state.turn.held or state.turn.points)),
    "only the game's first": exists_if("first_roll", lambda state: is_first(state) and state.player == 0),
}
ALL_DICE = {
    "only the turn's first": exists_if("all_dice", is_first),
    "only the card's first": exists_if("all_dice", lambda state: not (state.turn.held or state.turn.tuttos)),
    "one die may be held": exists_if("all_dice", lambda state: len(state.turn.held) < 2),
}
NOTHING = {
    "nothing with fewer dice": nothing_with_fewer_dice,
    "nothing beside scoring dice": nothing_beside_scoring_dice,
    "nothing is banked at once": nothing_is_banked_at_once,
}
CONFIRM = {
    "never lifted": confirmation(lambda was, now, event, turn: was or now),
    "lifted by a second one": confirmation(lambda was, now, event, turn: now and not (was and isinstance(event, Keep))),
    "lifted by a Tutto": confirmation(lambda was, now, event, turn: now and bool(turn.held)),
    "only by a Tutto": confirmation(lambda was, now, event, turn: now or (was and bool(turn.held))),
    "stuck after a draw": confirmation(lambda was, now, event, turn: now or (was and turn.hand.chained)),
    "only if kept alone": confirmation(
        lambda was, now, event, turn: now and not (isinstance(event, Keep) and len(set(event.dice)) > 1)
    ),
}
OUTCOME = {
    "only in a first roll": outcome_ignored_if(lambda state, dice: not is_first(state)),
    "also under collect": outcome_also_of(lambda state, dice: dice),
    "also with held dice": outcome_also_of(
        lambda state, dice: () if state.turn.hand.card.collect else dice + state.turn.held
    ),
}
BUST = {
    "only with all the dice": outcome_ignored_if(lambda state, dice: state.turn.held),
    "not where other dice score": outcome_ignored_if(lambda state, dice: 1 in dice or 5 in dice),
    "not with a die more": outcome_ignored_if(lambda state, dice: dice.count(2) > 4 or dice.count(3) > 2),
    "never pays": bust_is_no_ordinary_one(
        lambda state: with_hand(state, card=replace(state.turn.hand.card, on_bust="forfeit"))
    ),
}
ROLL_ON = {
    "only after the first card": rolls_on_if(lambda turn: turn.phase == "complete" and not turn.hand.chained),
    "only after a later card": rolls_on_if(lambda turn: turn.phase == "complete" and turn.hand.chained),
}
# By variant: these too, which need cards or combinations that no shipped rules have.
IN_THE_FORMAT = {
    "nothing-at-first": FIRST_ROLL,
    "nothing": NOTHING,
    "certain-rolls": FIRST_ROLL
    | ALL_DICE
    | {
        "not after a retry": exists_if("first_roll", lambda state: is_first(state) and state.turn.phase != "retry"),
    },
    "confirmed": CONFIRM
    | {
        "forgotten across a draw": confirmation(lambda was, now, event, turn: now and not isinstance(event, Draw)),
        "stops a forced bank": confirmation_stops_a_forced_bank,
        "also on equal points": confirmed_on_equal_points,
    },
    "outcomes": OUTCOME
    | BUST
    | {
        "uses no retry": bust_is_no_ordinary_one(lambda state: with_hand(state, retries=0)),
        "is not counted": bust_is_no_ordinary_one(lambda state: state._replace(busts=(0,) * len(state.busts))),
        "bust before win": bust_before_win,
    },
    "rolling-on": ROLL_ON | {"after any Tutto": rolls_on_if(lambda turn: turn.phase in ("kept", "complete"))},
}
IDEAS = {
    "zilch": NOTHING,
    "zehntausend": CONFIRM,
    "nothing-500": FIRST_ROLL | NOTHING,
    "triplets-all-dice": ALL_DICE,
    "six-ones-win": OUTCOME,
    "four-twos-bust": OUTCOME | BUST,
    "roll-on": ROLL_ON,
}


def is_caught(wrong, cases, rules=None):
    for case in cases:
        games = Game.start(rules or case.variant.rules, case.question.scores).attempts(case.question.events, wrong)
        if any(step_of(game) != expected for game, expected in zip(games, case.expected, strict=True)):
            return True
    return False


@pytest.mark.parametrize("name", IDEAS)
def test_each_wrong_idea_is_caught(name):
    games, rules = fair_games(cases_for(name)), load_ruleset(name).rules
    assert not is_caught(step, games, rules)
    assert [idea for idea, wrong in IDEAS[name].items() if not is_caught(wrong, games, rules)] == []


@pytest.mark.parametrize("variant", IN_THE_FORMAT)
def test_so_it_is_by_the_variants(variant):
    games = [case for case in fair_games(format_cases()) if case.id.split("/")[2] == variant]
    assert [idea for idea, wrong in IN_THE_FORMAT[variant].items() if not is_caught(wrong, games)] == []


def survivors(name, is_of_interest):
    ruleset, games = load_ruleset(name), fair_games(cases_for(name))
    for each in filter(is_of_interest, neighbours(ruleset)):
        other = each.ruleset
        answers = ((case.expected, list(predict(other.rules, case.question))) for case in games)
        if not any(contradictions(other.data, {})) and all(first_wrong(*both) is None for both in answers):
            yield each.name


def of_six_dice(*labels):
    """Such a combination exists only in a roll of all the dice anyway."""
    return {f"scoring.{label}.when=all_dice" for label in labels}


# The neighbours that play the very same game. Points come in steps of 50.
IDLE = {"turn.bank_after_draw=true", "turn.opening_once=true", "turn.opening=1", "turn.opening=50"}
WITHOUT_A_PENALTY = {"turn.bust_penalty.in_a_row=2", "game.negative_scores=true", "turn.min_bank=1", "turn.min_bank=50"}
SAME_GAME = {
    "farkle": IDLE
    | WITHOUT_A_PENALTY
    | of_six_dice("six_alike", "one_to_six", "three_pairs", "four_and_pair", "two_triplets")
    | {f"scoring.triplet.points_by_face.1={points}" for points in (200, 250, 299)}  # three single 1s are 300
    | {"turn.opening=499", "turn.opening_once=false"},
    "zilch": IDLE
    | of_six_dice("six_alike", "one_to_six", "three_pairs", "four_and_pair", "nothing")
    | {"turn.min_bank=299", "turn.opening=100"},
    "zehntausend": IDLE | WITHOUT_A_PENALTY | {"game.tie=shared", "game.tie=play_on"},
}


@pytest.mark.parametrize("name", sampled(GAMES, one_in=3), ids=str)
def test_a_game_is_told_from_each_neighbour_that_plays_otherwise(name):
    found = survivors(name, lambda each: each.path[0] in ("scoring", "turn", "game") and each.path[-1] != "nothing")
    assert set(found) <= SAME_GAME[name]


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("nothing-500", "scoring.nothing"),
        ("six-ones-win", "scoring.six_ones"),
        ("four-twos-bust", "scoring.four_twos"),
        ("triplets-all-dice", "scoring.triplet"),
        ("roll-on", "turn.must_roll_on"),
    ],
)
def test_so_is_a_house_rule(name, entry):
    assert set(survivors(name, lambda each: each.name.startswith(entry))) <= of_six_dice("six_ones")


@pytest.mark.parametrize("name", GAMES)
def test_no_title_of_a_game_without_cards_speaks_of_them(name):
    titles = {case.title for case in cases_for(name)}
    assert [title for title in titles if re.search("(?i)card|pile|tutto|plain|draw|carry|refill|[<{]", title)] == []


@pytest.mark.parametrize("name", GAMES)
def test_without_cards_a_draw_is_only_the_start_of_a_roll_of_all_the_dice(name):
    rules = load_ruleset(name).rules
    fuzzed = islice(fuzz_cases(rules, Hello("", "", LEVELS, False), 1), 200)
    for case in (*cases_for(name), *fuzzed):
        if isinstance(case.question, Play) and not case.question.is_sheet:
            for game in Game.start(rules, case.question.scores).attempts(case.question.events):
                assert not (game.refusal and isinstance(game.move, Draw)), case.id
                assert isinstance(game.move, Roll) or not isinstance(game.previous.move, Draw), case.id
                assert not (isinstance(game.move, Roll) and game.previous.state.turn.phase == "complete"), case.id


def test_a_turn_is_passed_by_a_bust_even_where_the_first_roll_always_scores():
    (case,) = (case for case in cases_for("zilch") if case.id == "gen/count/busts/on-0/seat-0")
    assert case.expected[-1].scores == (-1000, -1000)  # seven busts in a row, and six


@pytest.mark.whole_suite
@pytest.mark.parametrize(
    ("name", "wrong", "clause"),
    sampled(
        [
            ("zilch", {"scoring": {"nothing": None}}, "combination-nothing"),
            ("zehntausend", {"scoring": {"triplet": {"then": "play"}}}, "combination-confirm"),
            ("zehntausend", CONFIRM["never lifted"], "combination-confirm"),
            ("nothing-500", {"scoring": {"nothing": {"when": "all_dice"}}}, "combination-when"),
            ("nothing-500", FIRST_ROLL["first of each card"], "combination-when"),
            ("triplets-all-dice", {"scoring": {"triplet": {"when": "any_roll"}}}, "combination-when"),
            ("triplets-all-dice", ALL_DICE["one die may be held"], "combination-when"),
            ("six-ones-win", {"scoring": {"six_ones": None}}, "combination-win"),
            ("six-ones-win", OUTCOME["only in a first roll"], "combination-win"),
            ("four-twos-bust", {"scoring": {"four_twos": None}}, "combination-bust"),
            ("four-twos-bust", BUST["not where other dice score"], "combination-bust"),
            ("roll-on", {"turn": {"must_roll_on": False}}, "must-roll-on"),
            ("roll-on", ROLL_ON["only after the first card"], "must-roll-on"),
        ],
        one_in=4,
    ),
)
def test_the_finding_cites_the_clause(name, wrong, clause, write, monkeypatch):
    ruleset = load_ruleset(name if name in GAMES else write(f"extends: [dice-only, {name}]"))
    if callable(wrong):
        monkeypatch.setattr(reference, "step_or_enter", wrong)
    played = ruleset if callable(wrong) else ruleset.patched(wrong)
    report = in_memory(FixedRules(played.rules).answer_line, ruleset, levels=("turn", "game"))
    assert set(first_clauses(report)) == {clause}
