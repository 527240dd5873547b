"""Which clause an illegal move in a log points to. It may be that of the move before."""

from tutto_ref.engine import Draw, Keep
from tutto_ref.engine.effects import Banked, Lost
from tutto_ref.engine.scoring import scoring_keeps, without
from tutto_ref.explore.game import Game

from .turns import FailedGame


def clause_of_illegal_move(failed: FailedGame) -> str | None:
    """None for any other failure. A keep after a bust, for one, says that the program saw no bust."""
    game = failed.failure.game
    if "refusal" not in failed.candidates or not (game and game.refusal):
        return None
    reason = game.refusal.reason
    turn_end = game.previous.last(Lost) or game.previous.last(Banked)
    if reason == "draw_first" and turn_end and turn_end.clause != "bank-or-roll":  # it did not end by choice
        return turn_end.clause
    if reason == "keep_first" and isinstance(game.move, Draw):
        return "collect" if game.card and game.card.collect else "bust"
    if reason == "dead_die" and isinstance(game.move, Keep):
        return _of_dead_dice(game)
    return game.refusal.clause


def _of_dead_dice(game: Game) -> str:
    dice = tuple(sorted(game.move.dice))
    dead = without(dice, max(scoring_keeps(game.rules.scoring, dice), key=len, default=()))
    if all(dice.count(face) > dead.count(face) for face in dead):  # such as a fourth 3
        return "die-counts-once"
    joins_held_dice = all(game.state.turn.held.count(face) > 1 for face in dead)
    return "one-roll" if joins_held_dice else "keep-scoring"
