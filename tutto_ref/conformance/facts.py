"""What a question exercises, step by step, in terms of the clauses. Findings are made by comparing these."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tutto_ref.engine import Card, Dice, Draw, Event, Keep, Roll, Rules, State, score_keep
from tutto_ref.engine.penalties import payers
from tutto_ref.engine.rules import Scoring
from tutto_ref.engine.scoring import combination_points
from tutto_ref.engine.state import Debt

from .questions import Question, Score
from .replay import Replay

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
        yield list(_dice_facts(rules.scoring, tuple(sorted(question.dice)), question.op == "score_keep"))
        return
    replay, refilled, penalties, was_refused = Replay(rules, question.scores), False, 0, False
    for event in question.events:
        before = replay.state
        replay.step(event)
        card = before.turn.hand.card if before.turn.hand else None
        if replay.refusal:
            clause, reason = replay.refusal.clause, replay.refusal.reason
            facts: list[Fact] = [
                (clause, "refusal"),
                (clause, reason),
                (clause, reason, type(event)),
                (clause, type(event)),
            ]
            facts += [(clause, reason, card and card.id), (clause, type(event), card and card.id)]
        else:
            facts = list(_event_facts(rules, before, event, replay.state))
        if isinstance(event, Draw) and (refilled := refilled or not any(before.pile)):
            facts += [("refill",), ("refill", event.card)]
        if ("penalty-when",) in facts and (penalties := penalties + 1) > 1:
            facts.append(("penalty-afresh",))
        if was_refused:
            facts.append(("events", "after a refusal"))
        if replay.state.turn.hand is None and not replay.refusal:
            facts += [] if replay.outright else _ending_facts(rules, before, replay.state)
            penalties = 0
        was_refused = replay.refusal is not None
        yield facts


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


def _event_facts(rules: Rules, before: State, event: Event, after: State) -> Iterator[Fact]:
    hand, turn = before.turn.hand, before.turn
    if isinstance(event, Draw):
        card = rules.cards[rules.places[event.card]]
        yield from _on("pile", card, False)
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
    if before.round.last or top >= rules.target:
        facts += [(ending,), (ending, "ends", bool(after.winners))]
        if top < rules.target:
            facts.append(("end-stays-triggered",))
        if len(before.round.to_play) == 1 and len(after.winners) != 1:
            facts += [(_TIE_CLAUSES[rules.tie],), ("deciding-round-play", "of some", len(after.round.still_in) < seats)]
    return facts
