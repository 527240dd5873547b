"""Which clause an illegal move in a log points to. It may be that of the move before."""

from collections.abc import Sequence

from tutto_ref.engine import Draw, Keep, Rules
from tutto_ref.engine import effects as fx
from tutto_ref.engine.scoring import scoring_keeps, without
from tutto_ref.explore.game import effect_of
from tutto_ref.table.replay import Replay

from ..diagnosis.symptoms import Failure
from .turns import Suspects, play_of


def last_effects(failure: Failure) -> fx.Effects:
    """Of the event before the one that differs."""
    play = play_of(failure.result)
    replay = Replay(failure.rules, play.scores)
    for event in play.events[:-1]:
        replay.attempt(event)
    return replay.effects


def refusal_kind(suspects: Suspects) -> str:
    """With its clause. A move out of order says that the program saw the move before it otherwise."""
    failure, trail = suspects.failure, suspects.failure.trail
    if "refusal" not in suspects.by_kind or not (trail and trail.replay.refusal):
        return ""
    refusal, turn, event = trail.replay.refusal, trail.before.turn, failure.question[1][-1]
    ended = refusal.reason == "draw_first" and (
        effect_of(fx.Lost, effects := last_effects(failure)) or effect_of(fx.Banked, effects)
    )
    if ended and ended.clause != "bank-or-roll":
        return f"refusal {ended.clause}"
    if refusal.reason == "keep_first" and isinstance(event, Draw):
        return f"refusal {'collect' if turn.hand and turn.hand.card.collect else 'bust'}"
    if refusal.reason == "dead_die" and isinstance(event, Keep):
        return f"refusal {_of_dead_dice(failure.rules, event, turn.held)}"
    return f"refusal {refusal.clause}"


def _of_dead_dice(rules: Rules, keep: Keep, held: Sequence[int]) -> str:
    dice = tuple(sorted(keep.dice))
    dead = without(dice, max(scoring_keeps(rules.scoring, dice), key=len, default=()))
    if all(dice.count(face) > dead.count(face) for face in dead):
        return "die-counts-once"
    return "one-roll" if all(held.count(face) > 1 for face in dead) else "keep-scoring"
