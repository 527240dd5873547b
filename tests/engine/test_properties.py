"""Whole games under shipped and generated rulesets, with loaded dice."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.splits import forms, parts_of, table_in, worth
from tests.strategies import rulesets
from tutto_ref.conformance.cases.generate.card_roles import CardRoles
from tutto_ref.engine import Bank, Draw, Keep, Refusal, Roll, apply, dice_left, legal_moves, new_game, step
from tutto_ref.engine import effects as fx
from tutto_ref.rulesets import clauses


def accepted(rules, state, event):
    try:
        return apply(rules, state, event)
    except Refusal:
        return None


def can_be_placed(collect, dice, faces):
    """By trying every face for every group."""
    for chosen in permutations(range(1, faces + 1), len(collect.alike)):
        places = Counter(collect.faces) + Counter(dict(zip(chosen, collect.alike, strict=True)))
        if not Counter(dice) - places:
            return True
    return False


def reason_against(rules, state, event):
    """Why a keep, a roll or a draw that is not legal is refused, from the clauses."""
    phase, hand, _, rolled, held, _ = state.turn
    if state.winners:
        return "game_over"
    if phase == "aside" and not isinstance(event, Draw):
        return "card_set_aside"
    if phase == "retry" and not isinstance(event, Roll):
        return "must_roll_again"
    if isinstance(event, Draw):
        if phase == "drawn" and hand.card.optional:
            return "card_used_up"
        if phase == "kept":
            return "card_not_complete" if held else "card_is_endless" if hand.card.endless else "more_tuttos_needed"
        return {"drawn": "roll_first", "rolled": "keep_first"}.get(phase, "card_used_up")
    if isinstance(event, Roll):
        of_dice = "no_such_face" if len(event.dice) + len(held) == rules.dice_count else "wrong_number_of_dice"
        return {"start": "draw_first", "rolled": "keep_first", "complete": "card_is_complete"}.get(phase, of_dice)
    if phase != "rolled":
        return {"start": "draw_first", "drawn": "roll_first"}.get(phase, "already_kept")
    if not event.dice or Counter(event.dice) - Counter(rolled):
        return "not_rolled" if event.dice else "nothing_kept"
    free = state.with_turn(state.turn._replace(hand=hand._replace(card=replace(hand.card, keep="any"))))
    if accepted(rules, free, event):
        return "must_keep_all"
    if not hand.card.collect:
        dice = tuple(sorted(event.dice))
        return "not_in_this_roll" if worth(table_in(rules, dice, first=True), dice) else "dead_die"
    if hand.card.collect.alike:
        return "no_place_for_dice"
    return "face_not_missing" if Counter(held + event.dice) - Counter(hand.card.collect.faces) else "not_from_an_end"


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
        self.retries, self.busts = 0, Counter()
        self.has_kept, self.unconfirmed = False, False
        self.opened = {seat for seat, score in enumerate(self.state.scores) if score}

    @precondition(lambda self: not self.state.winners)
    @rule(data=st.data(), load=st.sampled_from(["tutto", "least", "least", "bust", "any"]))
    def move(self, data, load):
        moves, turn = legal_moves(self.rules, self.state), self.state.turn
        if turn.phase == "drawn" and turn.hand.card.optional and data.draw(st.booleans()):
            moves = [move for move in moves if isinstance(move, Draw)]
        elif turn.phase in ("drawn", "retry", "kept") and load != "any":
            options = self.roles.dice.options_in(turn.hand.card, turn)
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
        before = self.state
        self.state, effects = step(self.rules, before, event)
        assert apply(self.rules, before, event) == self.state
        self.check_effects(before, effects)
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
        if self.check_combinations(before, event) == "win":
            self.outright = True
            assert (self.state.winners, self.state.scores) == ((before.player,), before.scores)
            return
        self.check_scores(before, event)
        self.check_retries(before, event, effects)

    def check_combinations(self, before, event):
        """A roll offers what its own table gives, unless it wins or busts. Returns that outcome."""
        turn, outcome = self.state.turn, None
        card = before.turn.hand and before.turn.hand.card
        if isinstance(event, Roll) and not card.collect:
            rolled = tuple(sorted(event.dice))
            table = table_in(self.rules, rolled, first=not self.has_kept)
            shown = {each.then for each in table for part in parts_of(rolled) if forms(each, part)}
            outcome = next((each for each in ("win", "bust") if each in shown), None)
            keeps = {Keep(part) for part in parts_of(rolled) if worth(table, part) and not outcome}
            assert bool(turn.rolled) == bool(keeps)
            assert not keeps or card.keep == "all" or set(legal_moves(self.rules, self.state)) == keeps
        if isinstance(event, Keep):
            table = [] if card.collect else table_in(self.rules, before.turn.rolled, first=not self.has_kept)
            safe = [each for each in table if each.then != "confirm"]
            self.has_kept, self.unconfirmed = True, worth(safe, event.dice) != worth(table, event.dice)
            if turn.phase == "kept" and card.dice_score and not card.collect:
                assert turn.points == before.turn.points + worth(table, event.dice)
        if turn.hand is None:
            self.has_kept, self.unconfirmed = False, False
        return outcome

    @invariant()
    def a_bank_waits_for_a_confirmation_or_another_card(self):
        state = self.state
        is_barred = self.unconfirmed or (self.rules.must_roll_on and state.turn.phase == "complete")
        hand = state.turn.hand and state.turn.hand._replace(unconfirmed=False)
        otherwise = accepted(
            replace(self.rules, must_roll_on=False), state.with_turn(state.turn._replace(hand=hand)), Bank()
        )
        assert bool(accepted(self.rules, state, Bank())) == bool(otherwise and not is_barred)

    def check_effects(self, before, effects):
        """Someone who is told only the effects keeps the same sheet, pile and points at risk."""
        scores, pile, points, winners = list(before.scores), list(before.pile), before.turn.points, ()
        carry = before.turn.hand.carry if before.turn.hand else 0
        ends = 0
        for effect in effects:
            assert effect.clause in clauses()
            match effect:
                case fx.Refilled():
                    pile = list(self.rules.deck)
                case fx.Drawn(_, card, brought):
                    pile[self.rules.places[card.id]] -= 1
                    assert brought == points
                case fx.Kept(_, _, at_risk):
                    points = at_risk
                case fx.Rewarded("reward-add", amount):
                    points += amount
                case fx.Rewarded("reward-carry", amount):
                    points, carry = points - amount, 0
                case fx.Rewarded("reward-multiply", times):
                    spared = carry * (before.turn.hand.card.reward.of == "card")
                    points = spared + (points - spared) * times
                case fx.Paid(_, seat, amount, left):
                    scores[seat] -= amount
                    assert scores[seat] == left
                case fx.Secured(_, amount):
                    assert amount == points
                    scores[before.player] += amount
                    points = 0
                case fx.Banked(_, amount) | fx.Lost(_, amount):
                    assert amount == points
                    scores[before.player] += amount * isinstance(effect, fx.Banked)
                    points, ends = 0, ends + 1
                case fx.Tied(_, seats, score):
                    assert [seat for seat in before.round.still_in if scores[seat] >= score] == list(seats)
                case fx.Won(_, seats, outright):
                    winners, points, ends = seats, 0, ends + outright
        state = self.state
        assert (tuple(scores), tuple(pile), points, winners) == (
            state.scores,
            state.pile,
            state.turn.points,
            state.winners,
        )
        assert ends == (state.turn.hand is None)

    def check_scores(self, before, event):
        """Only banking raises a score, and only a penalty lowers one."""
        hand, ended = before.turn.hand, self.state.turn.hand is None
        card = self.rules.cards[self.rules.places[event.card]] if isinstance(event, Draw) else hand.card
        tutto = isinstance(event, Keep) and len(event.dice) == len(before.turn.rolled)
        banks = {
            Bank: True,
            Draw: card.skip == "bank",
            Roll: ended and card.on_bust == "bank",
            Keep: (ended and not self.outright) or (self.state.turn.phase == "complete" and card.reward.secure),
        }[type(event)]
        fine = self.fine_for_a_bust(before) if isinstance(event, Roll) and ended and not banks else 0
        if banks:
            self.busts[before.player] = 0
            self.opened |= {before.player} if self.state.scores[before.player] > before.scores[before.player] else set()
        owed = card.penalty.points * tutto + sum(debt.penalty.points for debt in (hand.debts if hand and banks else ()))
        for seat, (old, new) in enumerate(zip(before.scores, self.state.scores, strict=True)):
            if seat != before.player:
                assert old - owed * (seat in before.round.still_in) <= new <= old
            elif not banks:
                assert new == (old - fine if self.rules.negative_scores else max(old - fine, 0))
            else:
                assert new >= old if tutto else new == old + before.turn.points
            assert new >= 0 or self.rules.negative_scores

    def fine_for_a_bust(self, before):
        self.busts[before.player] += 1
        if self.busts[before.player] < self.rules.bust_penalty.in_a_row:
            return 0
        self.busts[before.player] = 0
        return self.rules.bust_penalty.points

    def check_retries(self, before, event, effects):
        """A roll with no keep uses one if there is one, and then nothing else changes."""
        turn = self.state.turn
        if isinstance(event, Draw):
            self.retries += self.rules.cards[self.rules.places[event.card]].retries
        elif isinstance(event, Roll) and not turn.rolled:
            assert bool(turn.hand) == (self.retries > 0)
            self.retries -= 1
            if turn.hand:
                told = [each for each in effects if not isinstance(each, fx.Shown)]
                assert told == [fx.Retried("retries", self.retries)]
                assert (turn.points, turn.held, turn.tuttos) == (
                    before.turn.points,
                    before.turn.held,
                    before.turn.tuttos,
                )
        self.retries *= bool(turn.hand)

    @invariant()
    def an_opening_is_asked_of_those_who_have_not_opened(self):
        rules, state = self.rules, self.state
        if accepted(replace(rules, opening=0), state, Bank()):
            has_opened = state.player in self.opened if rules.opening_once else state.scores[state.player] > 0
            assert bool(accepted(rules, state, Bank())) == (has_opened or state.turn.points >= rules.opening)

    @invariant()
    def collected_dice_are_those_that_can_be_placed(self):
        _, hand, _, rolled, held, _ = self.state.turn
        if rolled and (collect := hand.card.collect) and (collect.order, hand.card.keep) == ("any", "any"):
            keeps = {dice for size in range(len(rolled)) for dice in combinations(rolled, size + 1)}
            placed = {Keep(dice) for dice in keeps if can_be_placed(collect, held + dice, self.rules.faces)}
            assert set(legal_moves(self.rules, self.state)) == placed

    @invariant()
    def legal_moves_agree_with_apply(self):
        rules, state = self.rules, self.state
        legal, rolled = set(legal_moves(rules, state)), state.turn.rolled
        tried = {Bank(), *map(Draw, rules.places), Keep((1,)), Keep((rules.faces,) * 2), *list(legal)[:20]}
        tried |= {Keep(dice) for size in range(len(rolled) + 1) for dice in combinations(rolled, size)}
        tried |= {
            Roll((face,) * count) for face in (1, rules.faces, rules.faces + 1) for count in range(rules.dice_count + 2)
        }
        tried |= {Roll((face, *(1,) * (dice_left(rules, state) - 1))) for face in (-1, 0, rules.faces + 2)}
        tried |= {Roll((face, *(rules.faces,) * (dice_left(rules, state) - 1))) for face in (0, rules.faces + 1)}
        for event in tried:
            try:
                apply(rules, state, event)
            except Refusal as refusal:
                assert event not in legal
                assert event == Bank() or refusal.reason == reason_against(rules, state, event)
            else:
                assert event in legal
        assert bool(legal) == (not state.winners) == (state.player is not None)

    @invariant()
    def cards_and_dice_are_conserved(self):
        assert [
            left + self.drawn[card.id] for card, left in zip(self.rules.cards, self.state.pile, strict=True)
        ] == list(self.rules.deck)
        turn = self.state.turn
        assert not turn.rolled or len(turn.rolled) + len(turn.held) == self.rules.dice_count
        assert turn.hand or turn == ("start", None, 0, (), (), 0)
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
