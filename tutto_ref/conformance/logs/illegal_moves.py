"""Which clause an illegal move in a log points to. It may be that of the move before."""

from tutto_ref.engine import Draw, Keep, Roll
from tutto_ref.engine.effects import Banked, Lost
from tutto_ref.engine.scoring import scoring_keeps, without
from tutto_ref.explore.game import Game
from tutto_ref.rulesets.cardless import unseen_card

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
    if reason == "keep_first" and seems_to_start_a_turn(game):
        return "collect" if game.card and game.card.collect else "bust"
    if reason == "dead_die" and isinstance(game.move, Keep):
        return _of_dead_dice(game)
    return game.refusal.clause


def seems_to_start_a_turn(game: Game) -> bool:
    """Whether the last move is a draw, or in a game without cards a roll of all the dice."""
    if isinstance(game.move, Roll) and unseen_card(game.rules):
        return len(game.move.dice) == game.rules.dice_count
    return isinstance(game.move, Draw)


def _of_dead_dice(game: Game) -> str:
    dice = tuple(sorted(game.move.dice))
    dead = without(dice, max(scoring_keeps(game.rules.scoring, dice), key=len, default=()))
    if all(dice.count(face) > dead.count(face) for face in dead):  # such as a fourth 3
        return "die-counts-once"
    joins_held_dice = all(game.state.turn.held.count(face) > 1 for face in dead)
    return "one-roll" if joins_held_dice else "keep-scoring"
