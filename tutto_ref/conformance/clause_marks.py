"""Which clauses a step puts to the test: in a logged game, and in the search for those that can be at work at all."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutto_ref.engine import Card, Dice, Rules, State
from tutto_ref.engine import effects as fx
from tutto_ref.engine.rules import Scoring
from tutto_ref.engine.scoring import combination_points, is_formed_by, selections
from tutto_ref.engine.state import Hand, Turn
from tutto_ref.rulesets import Ruleset, clauses
from tutto_ref.rulesets.clauses import condition_clauses
from tutto_ref.rulesets.ruleset import combinations_from

# A clause that an effect names, and those that are at work whenever it is.
_WITH = {
    "turn-start": "players set-up pile",
    "bust": "dice dice-order nothing-else-scores",
    "keep-some": "dice dice-order keep-after-roll keep-scoring best-split",
    "carry": "bank-before-draw",
    "tutto": "then",
    "bank-or-roll": "min-bank opening opening-once",
}
_KEEPS_REMEMBERED = 1 << 12  # six ordinary dice allow about as many pairs of a roll and a keep


class ClauseMarker:
    """Notes marks on the steps of a game, in order: clause ids, and the moments at which an open point may show."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._of_dice = lru_cache(_KEEPS_REMEMBERED)(self._of_the_scoring_table)
        self._clause_of_entry = {entry: each.id for each in clauses().values() for entry in each.entries}
        self._penalties = 0  # in this turn

    def note(self, marks: set[str], before: State, effects: fx.Effects) -> None:
        """Adds the marks of one step."""
        hand = before.turn.hand
        for effect in effects:
            if type(effect) is not fx.Gained:  # only a retry that is used shows anything
                marks.add(effect.clause)
            if type(effect) is fx.Drawn:
                self._note_a_draw(marks, effect.card, starts_the_turn=hand is None)
                if self._had_to_roll_on(before.turn):
                    marks.add("must-roll-on")
            elif hand and type(effect) is fx.Kept:
                if effect.clause == "keep-some":
                    marks |= self._of_dice(effect.dice, before.turn.rolled, bool(before.turn.held))
                if effect.clause != "collect":
                    marks |= conditions_in(self._ruleset.rules, before.turn.rolled, effect.dice)
                marks.update(_limits_of(hand.card))
            elif hand and type(effect) is fx.Tutto:
                marks.update(self._of_a_tutto(effect, hand))
            elif hand:
                marks.update(self._of_the_scores(effect, before, hand))

    def _note_a_draw(self, marks: set[str], card: Card, *, starts_the_turn: bool) -> None:
        if starts_the_turn:
            self._penalties = 0
        if card.skip != "none" or card.endless:  # any other shows what it is when it is completed
            marks.add(self._clause_of_entry.get(("cards", card.id), ""))

    def _had_to_roll_on(self, turn: Turn) -> bool:
        has_a_choice = turn.hand and turn.phase == "complete" and turn.hand.card.then == "choose"
        return bool(has_a_choice) and self._ruleset.rules.must_roll_on

    def _of_the_scoring_table(self, kept: Dice, rolled: Dice, follows_a_keep: bool) -> frozenset[str]:
        found = {"one-roll"} if follows_a_keep else set()
        for label, entry in self._ruleset.data["scoring"].items():
            table = frozenset(combinations_from(entry))
            sizes = [len(part) for part in selections(kept) if combination_points(table, part)]
            if sizes:
                found.add("combination-alike" if "alike" in entry else "combination-dice")
                found.add(self._clause_of_entry.get(("scoring", label), ""))
            if 1 < max(sizes, default=0) < max(map(rolled.count, kept)):
                found.add("die-counts-once")
        return frozenset(found)

    def _of_a_tutto(self, tutto: fx.Tutto, hand: Hand) -> Iterator[str]:
        if hand.card.tuttos > 1 and hand.chained:
            yield "tuttos-own-card"
        if not tutto.completes:
            return
        yield self._clause_of_entry.get(("cards", hand.card.id), "")
        if hand.carry:
            yield "reward-carry"
        if hand.carry and hand.card.penalty.points:
            yield "a penalty card with a carry"

    def _of_the_scores(self, effect: fx.Effect, before: State, hand: Hand) -> Iterator[str]:
        match effect:
            case fx.Charged(debt=debt):
                self._penalties += 1
                yield from _of_a_penalty(before, debt.carry, is_the_first=self._penalties == 1)
            case fx.Paid(score=score) if score < self._ruleset.rules.target:
                if before.round.last and not before.round.deciding:
                    yield "end-stays-triggered"
            case fx.Lost() if self._penalties or hand.debts:
                yield "a turn lost after a penalty"
            case fx.Won(outright=outright):
                yield "game-over"
                if not outright:
                    yield "target"


def conditions_in(rules: Rules, rolled: Dice, dice: Dice) -> frozenset[str]:
    """The clauses on conditions that decide what these dice of a roll are worth, whether they are met or not."""
    return _conditions_in(rules.scoring, dice, len(rolled) == rules.dice_count and dice == rolled)


@lru_cache(_KEEPS_REMEMBERED)
def _conditions_in(scoring: Scoring, dice: Dice, is_all_the_dice: bool) -> frozenset[str]:
    formed = [each for each in scoring if any(is_formed_by(each, part) for part in selections(dice))]
    if is_all_the_dice and not any(each.points and each.when == "any_roll" for each in formed):
        formed += [each for each in scoring if each.nothing]
    found = (condition_clauses(each) for each in formed)
    return frozenset(clause for each in found for key, clause in each.items() if key != "then")


def _limits_of(card: Card) -> Iterator[str]:
    """These clauses only refuse moves, so no effect names them. A keep under such a card has kept to them."""
    if not card.may_bank:
        yield "may-bank"
    if card.keep == "all":
        yield "keep-all"
    if card.collect and card.collect.order != "any":
        yield "collect-order"
    if card.collect and card.collect.alike:
        yield "collect-alike"


def _of_a_penalty(before: State, carry: int, *, is_the_first: bool) -> Iterator[str]:
    own = before.scores[before.round.to_play[0]]
    top = max(before.scores)
    yield from ("penalty-when", "penalty-lead")
    if not is_the_first:
        yield "penalty-afresh"
    if own == top > 0 and before.scores.count(top) > 1:
        yield "a shared lead"
    if own < top <= own + carry:
        yield "a carry that would lead"


def clauses_in(marks: Iterable[str]) -> set[str]:
    """The clauses that a game with these marks has put to the test."""
    known = clauses()
    return {each for mark in marks if mark in known for each in (mark, *_WITH.get(mark, "").split())}
