"""Which clauses a game puts to the test, and which of them these rules can bring into play at all."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutto_ref.engine import Card, Dice, Rules, State
from tutto_ref.engine import effects as fx
from tutto_ref.engine.ending import CLAUSE_BY_ENDING, CLAUSE_BY_TIE
from tutto_ref.engine.penalties import CLAUSE_BY_WHO
from tutto_ref.engine.scoring import combination_points, selections
from tutto_ref.rulesets import Ruleset, clauses
from tutto_ref.rulesets.dice_odds import can_complete, costs_to_bust, passes_carry_on
from tutto_ref.rulesets.ruleset import combinations_from

# A clause, and those that are at work whenever it is.
_WITH = {
    "turn-start": "players set-up pile",
    "bust": "dice dice-order nothing-else-scores",
    "keep-some": "dice dice-order keep-after-roll keep-scoring best-split",
    "carry": "bank-before-draw",
    "tutto": "then",
    "bank-or-roll": "min-bank opening opening-once",
}
_OF_CARDS = ("may-bank", "keep-all", "collect-order", "collect-alike")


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
                    marks.update(_of_card(card))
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


def _of_card(card: Card) -> Iterator[str]:
    yield from ["may-bank"] * (not card.may_bank) + ["keep-all"] * (card.keep == "all")
    yield from ["collect-order"] * bool(card.collect and card.collect.order != "any")
    yield from ["collect-alike"] * bool(card.collect and card.collect.alike)


def clauses_in(marks: Iterable[str]) -> set[str]:
    known = clauses()
    return {each for mark in marks if mark in known for each in (mark, *_WITH.get(mark, "").split())}


def reachable(ruleset: Ruleset) -> list[str]:
    """No log has a refused move, so none reaches `events`."""
    absent = {name for name, applies in _conditions(ruleset.rules).items() if not applies} | {"events"}
    entries = ruleset.data["scoring"].values()
    absent |= {f"combination-{key}" for key in ("dice", "alike") if not any(key in each for each in entries)}
    dealt = {("cards", card.id) for card in ruleset.rules.cards if card.count}
    absent |= {each.id for each in clauses().values() if each.section == "deck" and dealt.isdisjoint(each.entries)}
    return [each.id for each in clauses().values() if each.id not in absent and each.holds_for(ruleset)]


def _conditions(rules: Rules) -> dict[str, object]:
    cards = [card for card in rules.cards if card.count]
    played = [card for card in cards if card.skip == "none"]
    done = [card for card in played if can_complete(rules, card)]
    paying = [card.penalty for card in done if card.penalty.points and not card.reward.win]
    chains, ties = any(passes_carry_on(rules, card) for card in done), rules.ending != "at_once"
    return {
        **{name: any(name in _of_card(card) for card in played) for name in _OF_CARDS},
        **{clause: any(each.who == who for each in paying) for who, clause in CLAUSE_BY_WHO.items()},
        **{clause: rules.ending == ending for ending, clause in CLAUSE_BY_ENDING.items()},
        **{clause: ties and rules.tie == tie for tie, clause in CLAUSE_BY_TIE.items()},
        **dict.fromkeys(("penalty-lead", "penalty-when"), paying),
        **dict.fromkeys(("carry", "bank-before-draw", "reward-carry"), chains),
        "deciding-round-play": ties and rules.tie == "playoff",
        "end-stays-triggered": paying and rules.ending in ("finish_round", "last_turns"),
        "penalty-afresh": paying and chains,
        "score-floor": (paying or costs_to_bust(rules)) and not rules.negative_scores,
        "fair-shuffle": cards[1:],
        "min-bank": rules.min_bank,
        "opening": rules.opening,
        "chain": not rules.chain,
        "opening-once": rules.opening and rules.opening_once,
        "bust-penalty": costs_to_bust(rules),
        "skip": any(card.skip in ("forfeit", "bank") for card in cards),
        "skip-draw": any(card.skip == "draw" for card in cards),
        "retries": any(card.retries for card in cards if card.skip in ("none", "draw")),
        "optional": any(card.optional for card in played),
        "reward-secure": any(card.reward.secure and not card.reward.win for card in done),
        "dice-score": any(not (card.dice_score or card.collect) for card in played),
        "collect": any(card.collect for card in played),
        "tuttos": any(card.tuttos > 1 for card in done),
        "tuttos-own-card": chains and any(card.tuttos > 1 for card in done),
        "endless": any(card.endless for card in played),
        "bust-banks": any(card.on_bust == "bank" for card in played),
        "reward-win": any(card.reward.win for card in done),
        "reward-add": any(card.reward.add for card in done),
        "reward-multiply": any(card.reward.multiply > 1 for card in done),
    }
