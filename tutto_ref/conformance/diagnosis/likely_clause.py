"""The clause to read first, from a failure's symptom and the features that it could not do without."""

from collections.abc import Collection

from tutto_ref.engine import Refusal
from tutto_ref.engine.effects import Drawn, Lost
from tutto_ref.engine.ending import CLAUSE_BY_ENDING, CLAUSE_BY_TIE
from tutto_ref.explore.game import effect_of

from ..questions import Step
from .features import Feature, Trail
from .symptoms import Failure

# A feature's name, its clause, and the symptoms that it can explain: each a kind or a family, and * for all but a move
# that is wrongly accepted. The first line that fits wins, and a crash fits any.
_TELLING = """
    unsorted               | dice-order          | *, accepts
    after a refusal        | events              | *, accepts
    bust-penalty           | bust-penalty        | own score
    opening-once           | opening-once        | refuses bank
    retries                | retries             | move, own score, next seat
    reward-secure          | reward-secure       | move, own score, other score
    skip-draw              | skip-draw           | move, own score, next seat
    optional               | optional            | move, own score
    collect-alike          | collect-alike       | move, dice
    long turn              | carry               | own score
    long card              | endless             | *
    long game              | rotation            | *
    refill                 | refill              | *, accepts
    last card              | refill              | *, accepts
    last copy              | pile                | refuses draw
    face held before       | one-roll            | dice, own score
    many alike             | die-counts-once     | dice, own score, worth
    pairs                  | nothing-else-scores | worth
    run                    | nothing-else-scores | worth
    refusal                | keep-scoring        | worth
    triplets               | die-counts-once     | worth
    reward-win             | reward-win          | ending
    deciding-round-play    | deciding-round-play | *
    pays in the last round | end-stays-triggered | game goes on
    some are out           | deciding-round-play | next seat
    ties                   | (the rules' tie)    | ending
    lower tie              | deciding-round      | ending
    exactly                | target              | ending
    penalties              | penalty-afresh      | other score
    score-floor            | score-floor         | other score, own score
    below 0                | score-floor         | own score
    roller leads           | penalty             | other score, own score
    shared lead            | penalty             | other score, own score
    overtakes              | penalty-lead        | other score
    charged                | penalty             | own score in mid-turn
    cards                  | carry               | refuses draw
    drawn before           | pile                | refuses draw
    earlier                | rotation            | move, own score
    collect                | collect             | turn ends, turn goes on
    large                  | bank-or-roll        | own score
    skip                   | skip                | move, own score, next seat
    bust-banks             | bust-banks          | move, own score, next seat
    bust                   | bust                | move, own score, next seat
    tuttos-own-card        | tuttos-own-card     | turn ends, game ends
    tuttos                 | tuttos              | move, own score, game ends
    endless                | endless             | move, own score
    collect                | collect             | move, own score
    reward-multiply        | reward-multiply     | own score
    reward-carry           | reward-carry        | own score
    cards                  | carry               | move
    carry                  | carry               | own score
    dice-score             | dice-score          | own score
    reward-add             | reward-add          | own score
    chain                  | chain               | move, own score
    target at risk         | target              | turn ends, game ends
    tutto                  | tutto               | move, own score
    triplet                | score-triplet       | dice, own score, worth
    single                 | score-singles       | own score, worth
"""
_LINES = [[cell.strip() for cell in line.split("|")] for line in _TELLING.strip().splitlines()]
_BY_MOVE = {"draw": "turn-start", "roll": "bust", "keep": "keep-some", "bank": "bank-or-roll", "turn": "bank-or-roll"}


def blame(failure: Failure, features: Collection[Feature], idle: Collection[str] = ()) -> tuple[str, str]:
    """The name of the most telling feature, which is empty if all are everyday ones; and a clause that is not idle."""
    names, symptoms = {each[0] for each in features}, _names_of_symptom(failure)
    if "own score" in symptoms and _pays_for_a_bust(failure):
        return "bust", "bust-penalty"
    for name, clause, explains in _LINES:
        fits = "breaks" in symptoms or symptoms.intersection(explains.split(", "))
        if name in names and fits and clause not in idle:
            return name, CLAUSE_BY_TIE[failure.rules.tie] if name == "ties" else clause
    return "", _everyday_clause(failure, names, idle)


def _pays_for_a_bust(failure: Failure) -> bool:
    """The rules may have no such penalty, and then no feature tells of it."""
    trail, answer = failure.trail, failure.result.actual
    if not (trail and answer and (lost := effect_of(Lost, trail.replay.effects))):
        return False
    step = answer[-1]
    assert isinstance(step, Step)
    roller = trail.before.round.to_play[0]
    scores = step.scores or ()
    has_fallen = roller < len(scores) and scores[roller] < trail.before.scores[roller]
    return lost.clause == "bust" and has_fallen


def _names_of_symptom(failure: Failure) -> set[str]:
    """`dice` is any that shows a wrong idea of which dice score."""
    symptom, refusal = failure.symptom, _refusal(failure)
    if symptom.kind in ("form", "refusal changes"):
        return set()
    if refusal:
        return {"accepts", "dice"} if refusal.reason == "dead_die" else {"accepts"}
    is_of_dice = symptom.family == "move" and failure.move in ("roll", "keep") and symptom != ("refuses", "roll")
    when = "in mid-turn" if failure.trail and _is_in_mid_turn(failure.trail) else ""
    return {"*", symptom.kind, symptom.family, " ".join(symptom), f"{symptom.kind} {when}", *["dice"] * is_of_dice}


def _refusal(failure: Failure) -> Refusal | None:
    """In a log, a move after the end stands for a wrong ending."""
    return failure.trail.replay.refusal if failure.trail and failure.symptom.family != "ending" else None


def _is_in_mid_turn(trail: Trail) -> bool:
    """A keeper shows no such moment. The nearest is a turn whose last card has the penalty."""
    cards = [each.card for each in trail.effects if isinstance(each, Drawn)]
    return bool(cards and cards[-1].penalty.points if trail.is_sheet else trail.replay.state.turn.hand)


def _everyday_clause(failure: Failure, names: Collection[object], idle: Collection[str]) -> str:
    kind, trail = failure.symptom.kind, failure.trail
    if not trail:
        return "nothing-else-scores"
    if kind == "form":
        return "game-over" if trail.replay.state.winners else "players"
    if refusal := _refusal(failure):
        return "events" if kind == "refusal changes" else refusal.clause
    if kind == "next seat" and "decided" not in names:
        return "rotation"
    if failure.symptom.family == "ending":
        is_triggered = "target" in names and (kind != "game goes on" or "decided" not in names or "caught up" in names)
        return CLAUSE_BY_ENDING[failure.rules.ending] if is_triggered else "target"
    if kind == "other score" and "penalty" not in idle:
        return "penalty"
    return "dice" if failure.symptom == ("refuses", "roll") else _BY_MOVE[failure.move]
