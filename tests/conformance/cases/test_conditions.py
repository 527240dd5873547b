"""The suite catches a wrong idea of `when`, `nothing`, `then` or `turn.must_roll_on`, and suits games without cards."""

from dataclasses import replace
from functools import cache

import pytest

from tests.suites import format_cases
from tutto_ref.conformance.cases.generate.neighbours import neighbours
from tutto_ref.conformance.cases.suite import entries_for, made
from tutto_ref.conformance.expected import predict, step_of
from tutto_ref.conformance.questions import first_wrong
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, step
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


def nothing_is_no_tutto(rules, state, event):
    after, effects = step(rules, state, event)
    if isinstance(event, Keep) and sorted(map(event.dice.count, set(event.dice))) == [1, 1, 2, 2] and after.turn.hand:
        return step(replace(rules, min_bank=0), after, Bank())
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
    """A combination wins or busts if these dice have it."""

    def wrong(rules, state, event):
        if isinstance(event, Roll) and state.turn.hand:
            dice = dice_that_count(state, event.dice)
            for each in rules.scoring:
                if each.dice and not each.points and dice.count(each.dice[0]) >= len(each.dice):
                    rolled = state.turn._replace(hand=with_hand(state, card=plain(state)).turn.hand)
                    shown = frozenset([each._replace(dice=tuple(sorted(event.dice)))])
                    return step(replace(rules, scoring=shown), state.with_turn(rolled), event)
        return step(rules, state, event)

    return wrong


def plain(state):
    return replace(state.turn.hand.card, collect=None)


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


def no_forced_bank(rules, state, event):
    cards = tuple(replace(card, then="choose") for card in rules.cards)
    return step(replace(rules, cards=cards), state, event)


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
    "nothing is banked at once": nothing_is_no_tutto,
}
CONFIRM = {
    "never lifted": confirmation(lambda was, now, event, turn: was or now),
    "lifted by a second one": confirmation(lambda was, now, event, turn: now and not (was and isinstance(event, Keep))),
    "lifted by a Tutto": confirmation(lambda was, now, event, turn: now and bool(turn.held)),
    "only by a Tutto": confirmation(lambda was, now, event, turn: now or (was and bool(turn.held))),
    "stuck after a draw": confirmation(lambda was, now, event, turn: now or (was and turn.hand.chained)),
    "only if kept alone": confirmation(
        lambda was, now, event, turn: now and not (isinstance(event, Keep) and len(event.dice) > 3)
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
    "not with a die more": outcome_ignored_if(lambda state, dice: max(map(dice.count, dice)) > 4),
    "never pays": bust_is_no_ordinary_one(
        lambda state: with_hand(state, card=replace(state.turn.hand.card, on_bust="forfeit"))
    ),
}
ROLL_ON = {
    "only after the first card": rolls_on_if(lambda turn: turn.phase == "complete" and not turn.hand.chained),
    "only after a later card": rolls_on_if(lambda turn: turn.phase == "complete" and turn.hand.chained),
}
# These need cards that no shipped rules have.
IN_THE_FORMAT = {
    "first roll not after a retry": exists_if(
        "first_roll", lambda state: is_first(state) and state.turn.phase != "retry"
    ),
    "forgotten across a draw": confirmation(lambda was, now, event, turn: now and not isinstance(event, Draw)),
    "stops a forced bank": confirmation_stops_a_forced_bank,
    "confirmed on equal points": confirmed_on_equal_points,
    "uses no retry": bust_is_no_ordinary_one(lambda state: with_hand(state, retries=0)),
    "is not counted": bust_is_no_ordinary_one(lambda state: state._replace(busts=(0,) * len(state.busts))),
    "bust before win": bust_before_win,
    "rolls on after any Tutto": rolls_on_if(lambda turn: turn.phase in ("kept", "complete")),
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


@pytest.mark.parametrize(
    ("variants", "ideas"),
    [
        ("certain-rolls", FIRST_ROLL | ALL_DICE),
        ("nothing nothing-at-first", NOTHING | FIRST_ROLL),
        ("confirmed", CONFIRM),
        ("outcomes", OUTCOME | BUST),
        ("rolling-on", ROLL_ON),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_so_it_is_by_the_variants(variants, ideas):
    games = [case for case in fair_games(format_cases()) if case.id.split("/")[2] in variants.split()]
    assert [idea for idea, wrong in ideas.items() if not is_caught(wrong, games)] == []


@pytest.mark.parametrize("idea", IN_THE_FORMAT)
def test_which_also_catch_what_shipped_rules_cannot_show(idea):
    uses = {"rolls on": "rolling-on", "confirmed on": "confirmed"}
    variant = next((each for start, each in uses.items() if idea.startswith(start)), "")
    assert is_caught(IN_THE_FORMAT[idea], [case for case in fair_games(format_cases()) if variant in case.id])


def survivors(name, is_its_own):
    ruleset, games = load_ruleset(name), fair_games(cases_for(name))
    for each in filter(is_its_own, neighbours(ruleset)):
        if not any(contradictions(each.ruleset.data, {})):
            rules = each.ruleset.rules
            if all(first_wrong(case.expected, list(predict(rules, case.question))) is None for case in games):
                yield each.name
