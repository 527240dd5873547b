"""Whole games under shipped and generated rulesets, with loaded dice."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.strategies import rulesets
from tutto_ref.conformance.cases.generate.card_roles import CardRoles
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, apply, dice_left, legal_moves, new_game


def accepted(rules, state, event):
    try:
        return apply(rules, state, event)
    except Refusal:
        return None


class Games(RuleBasedStateMachine):
    @initialize(ruleset=rulesets, data=st.data())
    def sit_down(self, ruleset, data):
        self.rules, self.roles = ruleset.rules, CardRoles(ruleset.rules)
        self.deal(data)

    @precondition(lambda self: self.state.winners)
    @rule(data=st.data())
    def deal(self, data):
        """Few starting scores, near the target, so that ties and endings are common."""
        rules = self.rules
        score = st.sampled_from([max(rules.target - 50, 0), max(rules.target - 100, 0), 0])
        self.state = new_game(
            rules, data.draw(st.lists(score, min_size=rules.min_players, max_size=min(rules.max_players, 4)))
        )
        self.drawn, self.turns, self.outright = Counter(), Counter(), False

    @precondition(lambda self: not self.state.winners)
    @rule(data=st.data(), load=st.sampled_from(["tutto", "least", "least", "bust", "any"]))
    def move(self, data, load):
        moves, turn = legal_moves(self.rules, self.state), self.state.turn
        if turn.phase in ("drawn", "kept") and load != "any":
            options = self.roles.dice.options(turn.hand.card, turn.held)
            rolls = (
                options.busts
                if load == "bust"
                else [m.roll for m in (options.tuttos if load == "tutto" else options.keeps[:1])]
            )
            moves = [Bank()] if load == "least" and Bank() in moves else [Roll(dice) for dice in rolls] or moves
        elif turn.phase == "rolled" and load != "any":
            moves = moves[-1:]
        self.play(data.draw(st.sampled_from(moves)), data)

    def play(self, event, data):
        before, self.state = self.state, apply(self.rules, self.state, event)
        if isinstance(event, Roll | Keep):
            assert apply(self.rules, before, type(event)(tuple(data.draw(st.permutations(event.dice))))) == self.state
        if isinstance(event, Draw):
            self.drawn = Counter() if self.drawn.total() == sum(self.rules.deck) else self.drawn
            self.drawn[event.card] += 1
        if isinstance(event, Keep) and self.state.turn.hand:
            assert dice_left(self.rules, self.state) == (
                len(before.turn.rolled) - len(event.dice) or self.rules.dice_count
            )
        if self.state.turn.hand is None:
            self.turns[before.player] += 1
            self.outright = isinstance(event, Keep) and before.turn.hand.card.reward.win
        self.check_scores(before, event)

    def check_scores(self, before, event):
        """Only banking raises a score, and only a penalty lowers one."""
        hand, ended = before.turn.hand, self.state.turn.hand is None
        card = self.rules.cards[self.rules.places[event.card]] if isinstance(event, Draw) else hand.card
        tutto = isinstance(event, Keep) and len(event.dice) == len(before.turn.rolled)
        banks = {
            Bank: True,
            Draw: card.skip == "bank",
            Roll: ended and card.on_bust == "bank",
            Keep: ended and not self.outright,
        }[type(event)]
        owed = card.penalty.points * tutto + sum(debt.penalty.points for debt in (hand.debts if hand and banks else ()))
        for seat, (old, new) in enumerate(zip(before.scores, self.state.scores, strict=True)):
            if seat != before.player:
                assert old - owed * (seat in before.round.still_in) <= new <= old
            elif not banks:
                assert new == old
            else:
                assert new >= old if tutto else new == old + before.turn.points
            assert new >= 0 or self.rules.negative_scores

    @invariant()
    def legal_moves_agree_with_apply(self):
        rules, state = self.rules, self.state
        legal, rolled = set(legal_moves(rules, state)), state.turn.rolled
        tried = {Bank(), *map(Draw, rules.places), Keep((1,)), Keep((rules.faces,) * 2), *list(legal)[:20]}
        tried |= {Keep(dice) for size in range(len(rolled) + 1) for dice in combinations(rolled, size)}
        tried |= {
            Roll((face,) * count) for face in (1, rules.faces, rules.faces + 1) for count in range(rules.dice_count + 2)
        }
        assert {event for event in tried if accepted(rules, state, event)} == tried & legal
        assert bool(legal) == (not state.winners) == (state.player is not None)

    @invariant()
    def cards_and_dice_are_conserved(self):
        assert [
            left + self.drawn[card.id] for card, left in zip(self.rules.cards, self.state.pile, strict=True)
        ] == list(self.rules.deck)
        turn = self.state.turn
        assert not turn.rolled or len(turn.rolled) + len(turn.held) == self.rules.dice_count
        assert self.state in {self.state}

    @invariant()
    def the_end_is_fair(self):
        state = self.state
        if state.winners and not self.outright:
            top = max(state.scores[seat] for seat in state.round.still_in)
            assert list(state.winners) == [seat for seat in state.round.still_in if state.scores[seat] == top]
            assert len(state.winners) == 1 or self.rules.tie == "shared"
            if self.rules.ending in ("finish_round", "check_at_round_end"):
                assert len({self.turns[seat] for seat in state.round.still_in}) == 1
        if self.outright:
            assert len(state.winners) == 1


TestGames = pytest.mark.hypothesis(Games.TestCase)
