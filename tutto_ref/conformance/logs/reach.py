"""Which clauses a game puts to the test."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutto_ref.engine import Card, Dice, State
from tutto_ref.engine import effects as fx
from tutto_ref.engine.scoring import combination_points, selections
from tutto_ref.rulesets import Ruleset, clauses
from tutto_ref.rulesets.ruleset import combinations_from

from ..bearing import clauses_of_card

# A clause, and those that are at work whenever it is.
_WITH = {
    "turn-start": "players set-up pile",
    "bust": "dice dice-order nothing-else-scores",
    "keep-some": "dice dice-order keep-after-roll keep-scoring best-split",
    "carry": "bank-before-draw",
    "tutto": "then",
    "bank-or-roll": "min-bank opening opening-once",
}


class Reach:
    """Marks are clause ids, and the moments at which an open point may show."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.rules = ruleset, ruleset.rules
        self.of_dice = lru_cache(1 << 12)(self._of_dice)
        self.of_entry = {entry: each.id for each in clauses().values() for entry in each.entries}
        self.penalties = 0  # in this turn

    def note(self, marks: set[str], before: State, effects: fx.Effects) -> None:
        hand = before.turn.hand
        for effect in effects:
            if type(effect) is not fx.Gained:  # only a retry that is used shows anything
                marks.add(effect.clause)
            if type(effect) is fx.Kept:
                assert hand
                card = hand.card
                if effect.clause == "keep-some":
                    marks |= self.of_dice(effect.dice, before.turn.rolled, bool(before.turn.held))
                if not card.may_bank or card.keep == "all" or card.collect:
                    marks.update(clauses_of_card(card))
            elif type(effect) is fx.Drawn:
                self.penalties *= bool(hand)
                if effect.card.skip != "none" or effect.card.endless:
                    marks.add(self.of_entry.get(("cards", effect.card.id), ""))
            elif hand:
                marks.update(self._of_the_rest(effect, before, hand.card))

    def _of_dice(self, kept: Dice, rolled: Dice, after_a_keep: bool) -> frozenset[str]:
        found = {"one-roll"} if after_a_keep else set()
        for label, entry in self.ruleset.data["scoring"].items():
            table = frozenset(combinations_from(entry))
            if sizes := [len(part) for part in selections(kept) if combination_points(table, part)]:
                found |= {"combination-alike" if "alike" in entry else "combination-dice"}
                found |= {self.of_entry.get(("scoring", label), "")}
                found |= {"die-counts-once"} if 1 < max(sizes) < max(map(rolled.count, kept)) else set()
        return frozenset(found)

    def _of_the_rest(self, effect: fx.Effect, before: State, card: Card) -> Iterator[str]:
        hand, mover = before.turn.hand, before.round.to_play[0]
        assert hand
        if isinstance(effect, fx.Tutto):
            yield from ["tuttos-own-card"] * (card.tuttos > 1 and hand.chained)
            if effect.completes:
                yield from [self.of_entry.get(("cards", card.id), "")] + ["reward-carry"] * bool(hand.carry)
                yield from ["a penalty card with a carry"] * bool(hand.carry and card.penalty.points)
        elif isinstance(effect, fx.Charged):
            self.penalties += 1
            own, top = before.scores[mover], max(before.scores)
            yield from ["penalty-when", "penalty-lead"] + ["penalty-afresh"] * (self.penalties > 1)
            yield from ["a shared lead"] * (own == top > 0 and before.scores.count(top) > 1)
            yield from ["a carry that would lead"] * (own < top <= own + effect.debt.carry)
        elif isinstance(effect, fx.Paid) and before.round.last and not before.round.deciding:
            yield from ["end-stays-triggered"] * (effect.score < self.rules.target)
        elif isinstance(effect, fx.Lost) and (self.penalties or hand.debts):
            yield "a turn lost after a penalty"
        elif isinstance(effect, fx.Won):
            yield from ["game-over"] + ["target"] * (not effect.outright)


def clauses_in(marks: Iterable[str]) -> set[str]:
    known = clauses()
    return {each for mark in marks if mark in known for each in (mark, *_WITH.get(mark, "").split())}
