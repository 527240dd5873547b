"""What a question exercises, step by step, in terms of the clauses. Findings are made by comparing these."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any

from tutto_ref.engine import Card, Dice, Draw, Event, Keep, Refusal, Roll, Rules, State, score_keep
from tutto_ref.engine.penalties import payers
from tutto_ref.engine.rules import Scoring
from tutto_ref.engine.scoring import combination_points
from tutto_ref.engine.state import Debt

from ..expected import Replay
from ..questions import Question, Score

Fact = tuple[Any, ...]  # a clause id, then details that narrow it

_ENDING_CLAUSES = {
    "finish_round": "finish-round",
    "check_at_round_end": "check-at-round-end",
    "at_once": "end-at-once",
    "last_turns": "last-turns",
}
_TIE_CLAUSES = {"playoff": "deciding-round", "shared": "tie-shared", "play_on": "tie-play-on"}
_PAYER_CLAUSES = {"leaders": "penalty", "leaders_if_behind": "penalty-if-behind", "others": "penalty-others"}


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
        replay.step(event)
        if replay.refusal:
            yield _refusal_facts(replay.refusal, event, before)
            history.refused = type(event)
            history.refused_cards |= {event.card} if isinstance(event, Draw) else set()
            continue
        facts = list(_event_facts(rules, before, event, replay.state))
        facts += history.facts(before, event, penalised=("penalty-when",) in facts)
        if replay.state.turn.hand is None and not replay.outright:
            facts += _ending_facts(rules, before, replay.state)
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

    def facts(self, before: State, event: Event, *, penalised: bool) -> Iterator[Fact]:
        if self.refused:
            yield from (("events", "after a refusal"), ("events", self.refused))
        self.refused = None
        if isinstance(event, Draw):
            yield from self._draw(before, event.card)
        self.penalties += penalised
        if penalised and self.penalties > 1:
            yield ("penalty-afresh",)

    def _draw(self, before: State, card: str) -> Iterator[Fact]:
        self.refilled |= not any(before.pile)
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


def _event_facts(rules: Rules, before: State, event: Event, after: State) -> Iterator[Fact]:
    hand, turn = before.turn.hand, before.turn
    if isinstance(event, Draw):
        card = rules.cards[rules.places[event.card]]
        if before.pile[rules.places[card.id]] == 1 < card.count:
            yield "pile", "the last copy", card.id
        if hand:
            yield from (("carry",), ("carry", card.id), ("carry", "from", hand.card.id))
        if card.skip != "none":
            yield from _on("skip", card, hand is not None)
        elif hand and card.tuttos > 1:
            yield ("tuttos-own-card",)
        return
    assert hand
    card, carried = hand.card, not hand.first
    if isinstance(event, Roll | Keep) and not card.collect:
        yield from _dice_facts(rules.scoring, tuple(sorted(event.dice)), isinstance(event, Keep))
        yield from _order_facts(event.dice)
        if not card.dice_score:
            yield "dice-score", card.id, type(event)
        if set(event.dice) & set(turn.held):
            yield ("one-roll",)
    if isinstance(event, Keep):
        yield from _keep_facts(rules, before, card, event.dice)
    elif not isinstance(event, Roll):
        yield from _on("then" if turn.phase == "complete" else "bank-or-roll", card, carried)
    elif after.turn.hand is None:
        yield from _on("bust" if card.on_bust == "forfeit" else "bust-banks", card, carried)
        yield "bust", len(event.dice)
    elif card.collect:
        yield "collect", "roll"


def _on(clause: str, card: Card, carried: bool) -> list[Fact]:
    return [(clause,), (clause, card.id), (clause, carried), (clause, card.id, carried)]


def _keep_facts(rules: Rules, before: State, card: Card, dice: Dice) -> Iterator[Fact]:
    turn = before.turn
    assert turn.hand
    carried = not turn.hand.first
    if card.collect or not card.dice_score:
        yield from _on("collect" if card.collect else "dice-score", card, carried)
    if len(dice) < len(turn.rolled):
        yield "keep-some", (score_keep(rules.scoring, dice) or 0) < max(1, score_keep(rules.scoring, turn.rolled) or 0)
        return
    yield from (("tutto",), ("tutto", bool(turn.held)))
    if card.endless or turn.tuttos + 1 < card.tuttos:
        yield from _on("endless" if card.endless else "tuttos", card, carried)
        yield "endless" if card.endless else "tuttos", "Tuttos", turn.tuttos + 1
        return
    reward = card.reward
    for applies, clause in (
        (reward.win, "reward-win"),
        (reward.add, "reward-add"),
        (reward.multiply > 1, "reward-multiply"),
    ):
        if applies:
            yield from _on(clause, card, carried)
    if card.penalty.points and not reward.win:
        yield from _penalty_facts(before, Debt(card.penalty, turn.hand.carry), card.reward.add + turn.points)


def _penalty_facts(state: State, debt: Debt, at_risk: int) -> Iterator[Fact]:
    clause, paying = _PAYER_CLAUSES[debt.penalty.who], [state.scores[seat] for seat in payers(state, debt)]
    own = state.scores[state.round.to_play[0]]
    yield from (("penalty-when",), (clause,), (clause, "payers", min(len(paying), 2)))
    yield clause, "roller leads", own == max(state.scores)
    if paying and own < max(paying) <= own + at_risk:
        yield "penalty-lead", "overtakes"
    if paying and min(paying) < debt.penalty.points:
        yield ("score-floor",)
    if len(state.round.still_in) < len(state.scores):
        yield "deciding-round-play", "penalty"


def _ending_facts(rules: Rules, before: State, after: State) -> list[Fact]:
    seats, seat = len(after.scores), before.round.to_play[0]
    facts: list[Fact] = [("rotation",), ("rotation", seats > 2), ("players", seats)]
    ending, top = _ENDING_CLAUSES[rules.ending], max(after.scores[each] for each in before.round.still_in)
    if not before.round.last and after.scores[seat] >= rules.target:
        facts += [
            ("target",),
            ("target", "exactly", after.scores[seat] == rules.target),
            (ending, "seat", seat == seats - 1),
        ]
    if after.winners:
        facts.append(("game-over", "winners", min(len(after.winners), 2)))
    if before.scores[seat] < 0:
        facts.append(("score-floor", "plays from below 0"))
    if after.scores[seat] < rules.target <= before.scores[seat] + before.turn.points:
        facts.append(("target", "at risk"))
    if before.round.last or top >= rules.target:
        facts += [(ending,), (ending, "ends", bool(after.winners))]
        if top < rules.target:
            facts.append(("end-stays-triggered",))
        if len(before.round.to_play) == 1 and len(after.winners) != 1:
            facts += [
                (_TIE_CLAUSES[rules.tie],),
                ("deciding-round-play", "of some", len(after.round.still_in) < seats),
                (
                    "deciding-round-play",
                    "fewer",
                    len(after.round.still_in) < len(before.round.still_in),
                    before.round.last,
                ),
            ]
    return facts
