"""What a question exercises, step by step, in terms of the clauses. Findings are made by comparing these."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any

from tutto_ref.engine import Bank, Card, Dice, Draw, Event, Keep, Refusal, Roll, Rules, State, dice_left, score_keep
from tutto_ref.engine.effects import (
    Banked,
    Bust,
    Charged,
    Drawn,
    Effects,
    EndTriggered,
    Kept,
    Owed,
    Paid,
    Refilled,
    Rewarded,
    Tied,
    Tutto,
    Won,
)
from tutto_ref.engine.ending import CLAUSE_BY_ENDING
from tutto_ref.engine.rules import Scoring
from tutto_ref.engine.scoring import combination_points
from tutto_ref.game.replay import Replay, effect_of

from ..questions import Question, Score

Fact = tuple[Any, ...]  # a clause id, then details that narrow it


def facts_by_step(rules: Rules, question: Question) -> Iterator[list[Fact]]:
    if isinstance(question, Score):
        yield [
            *_dice_facts(rules.scoring, tuple(sorted(question.dice)), question.op == "score_keep"),
            *_order_facts(question.dice),
        ]
        return
    replay, history = Replay(rules, question.scores), _History()
    for event in question.events:
        before = replay.state
        replay.attempt(event)
        if replay.refusal:
            yield _refusal_facts(replay.refusal, event, before)
            history.refused = type(event)
            history.refused_cards |= {event.card} if isinstance(event, Draw) else set()
            continue
        facts = [*_event_facts(rules, before, event, replay.effects), *history.facts(before, replay.effects)]
        if replay.state.turn.hand is None and not replay.outright:
            facts += _ending_facts(rules, before, replay.state, replay.effects)
        yield facts


def _refusal_facts(refusal: Refusal, event: Event, state: State) -> list[Fact]:
    clause, reason, kind = refusal.clause, refusal.reason, type(event)
    card = state.turn.hand.card.id if state.turn.hand else None
    return [(clause, "refusal"), (clause, reason), (clause, kind), (clause, reason, kind), (clause, reason, card)]


@dataclass
class _History:
    """What the engine's state forgets, and a faulty implementation may not."""

    refilled: bool = False
    refused: type | None = None  # the kind of the last event, if it was refused
    refused_cards: set[str] = field(default_factory=set)
    still_in: int = 0  # at the last draw
    last_card: str | None = None
    cards: int = 0  # in this turn
    penalties: int = 0  # likewise

    def facts(self, before: State, effects: Effects) -> Iterator[Fact]:
        if self.refused:
            yield from (("events", "after a refusal"), ("events", self.refused))
        self.refused = None
        for effect in effects:
            if isinstance(effect, Refilled):
                self.refilled = True
            elif isinstance(effect, Drawn):
                yield from self._draw(before, effect.card.id)
            elif isinstance(effect, Charged):
                self.penalties += 1
                if self.penalties > 1:
                    yield ("penalty-afresh",)

    def _draw(self, before: State, card: str) -> Iterator[Fact]:
        if self.refilled:
            yield from (("refill",), ("refill", card))
        if card in self.refused_cards:
            yield "events", "a card that was refused before"
        if len(before.round.still_in) < self.still_in:
            yield "deciding-round-play", "some are out"
        self.still_in = len(before.round.still_in)
        if sum(before.pile) == 1:
            yield "refill", "the last card"
        if before.turn.hand is None:
            self.cards = self.penalties = 0
            if self.last_card:
                yield "rotation", self.last_card, card
        self.cards, self.last_card = self.cards + 1, card
        if self.cards > 2:
            yield "carry", "cards", self.cards


@lru_cache(1 << 14)
def _dice_facts(scoring: Scoring, dice: Dice, kept: bool) -> tuple[Fact, ...]:
    facts: list[Fact] = []
    groups = Counter(dice)
    for face, count in groups.items():
        scoring_sizes = [size for size in range(1, count + 1) if combination_points(scoring, (face,) * size)]
        for size in range(1, count + 1):
            if size in scoring_sizes:
                clause = "combination-dice" if size == 1 else "combination-alike"
            else:
                clause = "die-counts-once" if scoring_sizes and scoring_sizes[0] < size else "nothing-else-scores"
            facts += [(clause, size), (clause, size, face)]
        if len(scoring_sizes) > 1:
            facts.append(("best-split", "a choice of splits"))
    shape = tuple(sorted(groups.values()))
    facts.append(("combination-alike" if combination_points(scoring, dice) else "nothing-else-scores", shape))
    if kept and score_keep(scoring, dice) is None:
        facts.append(("keep-scoring", "refusal"))
    return (*facts, *((*fact, "kept" if kept else "rolled") for fact in facts))


def _order_facts(dice: Dice) -> Iterator[Fact]:
    runs = Counter(face for face, _ in groupby(dice))
    yield from (("dice-order", "apart", min(dice.count(face), 3)) for face, count in runs.items() if count > 1)


def _event_facts(rules: Rules, before: State, event: Event, effects: Effects) -> Iterator[Fact]:
    hand = before.turn.hand
    if drawn := effect_of(Drawn, effects):
        card, carried = drawn.card, hand is not None
        yield from _draw_facts(rules, before, card)
    else:
        assert hand
        card, carried = hand.card, not hand.first
    if isinstance(event, Roll | Keep):
        yield from _dice_in_play_facts(rules, before, card, event)
    if isinstance(event, Roll) and card.collect and not effect_of(Bust, effects):
        yield "collect", "roll"
    for effect in effects:
        if isinstance(effect, Kept):
            if effect.clause != "keep-some":
                yield from _on(effect.clause, card, carried)
            if not effect_of(Tutto, effects):
                most = max(1, score_keep(rules.scoring, before.turn.rolled) or 0)
                yield "keep-some", (score_keep(rules.scoring, effect.dice) or 0) < most
        elif isinstance(effect, Tutto):
            yield from (("tutto",), ("tutto", bool(before.turn.held)))
            if not effect.completes:
                yield from (*_on(effect.clause, card, carried), (effect.clause, "Tuttos", effect.number))
        elif isinstance(effect, Bust):
            yield from (*_on(effect.clause, card, carried), ("bust", dice_left(rules, before)))
        elif isinstance(effect, Owed):
            yield (effect.clause,)
        elif isinstance(effect, Charged):
            yield from _penalty_facts(before, effect, card.reward.add + before.turn.points)
        elif isinstance(effect, Paid) and (effect.clause == "score-floor" or effect.score < 0):
            yield ("score-floor",)
        elif (
            isinstance(effect, Rewarded)
            or effect.clause in ("skip", "reward-win")
            or (isinstance(effect, Banked) and isinstance(event, Bank))
        ):
            yield from _on(effect.clause, card, carried)


def _on(clause: str, card: Card, carried: bool) -> list[Fact]:
    return [(clause,), (clause, card.id), (clause, carried), (clause, card.id, carried)]


def _draw_facts(rules: Rules, before: State, card: Card) -> Iterator[Fact]:
    if before.pile[rules.places[card.id]] == 1 < card.count:
        yield "pile", "the last copy", card.id
    if hand := before.turn.hand:
        yield from (("carry",), ("carry", card.id), ("carry", "from", hand.card.id))
        if card.skip == "none" and card.tuttos > 1:
            yield ("tuttos-own-card",)


def _dice_in_play_facts(rules: Rules, before: State, card: Card, event: Roll | Keep) -> Iterator[Fact]:
    if card.collect:
        return
    yield from _dice_facts(rules.scoring, tuple(sorted(event.dice)), isinstance(event, Keep))
    yield from _order_facts(event.dice)
    if not card.dice_score:
        yield "dice-score", card.id, type(event)
    if set(event.dice) & set(before.turn.held):
        yield ("one-roll",)


def _penalty_facts(state: State, charged: Charged, at_risk: int) -> Iterator[Fact]:
    clause, paying = charged.clause, [state.scores[seat] for seat in charged.payers]
    own = state.scores[state.round.to_play[0]]
    yield from (("penalty-when",), (clause,), (clause, "payers", min(len(paying), 2)))
    yield clause, "roller leads", own == max(state.scores)
    if paying and own < max(paying) <= own + at_risk:
        yield "penalty-lead", "overtakes"
    if len(state.round.still_in) < len(state.scores):
        yield "deciding-round-play", "penalty"


def _ending_facts(rules: Rules, before: State, after: State, effects: Effects) -> Iterator[Fact]:
    seats, seat = len(after.scores), before.round.to_play[0]
    yield from (("rotation",), ("rotation", seats > 2), ("players", seats))
    ending, top = CLAUSE_BY_ENDING[rules.ending], max(after.scores[each] for each in before.round.still_in)
    if effect_of(EndTriggered, effects):
        yield from (("target",), ("target", "exactly", after.scores[seat] == rules.target))
        yield ending, "seat", seat == seats - 1
    if won := effect_of(Won, effects):
        yield "game-over", "winners", min(len(won.seats), 2)
    if before.scores[seat] < 0:
        yield "score-floor", "plays from below 0"
    if after.scores[seat] < rules.target <= before.scores[seat] + before.turn.points:
        yield "target", "at risk"
    if before.round.last or top >= rules.target:
        yield from ((ending,), (ending, "ends", bool(won)))
        if top < rules.target:
            yield ("end-stays-triggered",)
    if tied := effect_of(Tied, effects):
        staying = len(after.round.still_in)
        yield from ((tied.clause,), ("deciding-round-play", "of some", staying < seats))
        yield "deciding-round-play", "fewer", staying < len(before.round.still_in), before.round.last
