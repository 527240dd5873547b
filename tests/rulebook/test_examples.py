"""The dice and the search behind the book's examples."""

import pytest

from tutto_ref.engine import Keep, Roll, offer
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.rolls import Occasion
from tutto_ref.rulebook import stories
from tutto_ref.rulebook.luck import likely_rolls
from tutto_ref.rulebook.playing import NoExample, play
from tutto_ref.rulebook.questions import answers_under
from tutto_ref.rulesets import load_ruleset

RULES = load_ruleset().rules


def card(name, rules=RULES):
    return rules.cards[rules.places[name]]


def rolls_in(game):
    return [each.move.dice for each in game.history() if isinstance(each.move, Roll)]


def test_the_dice_are_the_same_on_every_machine():
    assert rolls_in(stories.banking(RULES)) == [(4, 5, 3, 2, 4, 3), (1, 3, 1, 2, 5)]


@pytest.mark.parametrize(("name", "held"), [("x2", ()), ("x2", (0, 0)), ("fireworks", ()), ("straight", (1, 4))])
def test_the_likely_rolls_have_a_keep_of_each_size_that_the_dice_allow(name, held):
    def size(roll):
        return max(map(len, offer(RULES.scoring, card(name), held, tuple(sorted(roll)), False).keeps), default=0)

    every_size = {size(outcome.roll) for outcome in dice_odds(RULES, card(name)).outcomes(Occasion(held))}
    assert set(map(size, likely_rolls(RULES, card(name), Occasion(held), ""))) == every_size


@pytest.mark.parametrize("name", ["tutto", "dice-only", "fill-or-bust"])
def test_the_examples_of_cards_are_short_and_have_nothing_to_stumble_over(name):
    rules = load_ruleset(name).rules
    for each in stories.played_cards(rules):
        game = stories.showing(rules, each)
        rolls = rolls_in(game)
        assert 2 <= len(rolls) <= 4
        whole_rolls = [roll for roll in rolls if len(roll) == rules.dice_count]
        assert len(set(whole_rolls)) == len(whole_rolls)
        for kept in (step for step in game.history() if isinstance(step.move, Keep)):
            assert len(kept.move.dice) == max(map(len, kept.previous.keeps)) < rules.dice_count


def test_a_goal_that_cannot_be_reached_gives_no_example():
    with pytest.raises(NoExample):
        play(stories.table(RULES), [card("fireworks")], stories.is_complete)


def test_a_card_that_takes_many_tuttos_is_still_shown_completed():
    rules = load_ruleset().patched({"cards": {"cloverleaf": {"tuttos": 6}}}).rules
    assert stories.showing(rules, card("cloverleaf", rules)).is_won_outright


def test_a_bank_that_falls_short_is_not_the_fault_of_dice_that_were_left():
    (too_few,) = answers_under(load_ruleset("at-least-350").rules, "bank")
    kept = too_few.answer.game.previous
    assert kept.previous.keeps[kept.move.dice] == max(kept.previous.keeps.values())


@pytest.mark.parametrize("least", ["opening", "min_bank"])
def test_a_least_amount_to_bank_does_not_hide_that_a_leader_can_be_pulled_back(least):
    penalty = {"plus_minus": {"reward": {"add": 0}, "dice_score": True, "then": "choose"}}
    rules = load_ruleset().patched({"cards": penalty, "turn": {least: 1500}}).rules
    assert "pulled_back" in {each.question for each in answers_under(rules, "ending")}
