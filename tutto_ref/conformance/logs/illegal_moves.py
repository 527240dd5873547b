"""Which clause an illegal move in a log points to. It may be that of the move before."""

from tutto_ref.engine import Draw, Keep, Roll
from tutto_ref.engine.effects import Banked, Bust, Lost, Shown
from tutto_ref.engine.scoring import scoring_keeps, without
from tutto_ref.explore.game import Game
from tutto_ref.rulesets.cardless import unseen_card

from ..clause_marks import conditions_in
from .turns import FailedGame


def clause_of_illegal_move(failed: FailedGame) -> str | None:
    """None for any other failure. A keep after a bust, for one, says that the program saw no bust."""
    game = failed.failure.game
    if "refusal" not in failed.candidates or not (game and game.refusal):
        return None
    reason = game.refusal.reason
    if clause := _of_the_last_roll(game, reason):
        return clause
    turn_end = game.previous.last(Lost) or game.previous.last(Banked)
    if reason == "draw_first" and turn_end and turn_end.clause != "bank-or-roll":  # it did not end by choice
        return turn_end.clause
    if reason == "keep_first" and seems_to_start_a_turn(game):
        return "collect" if game.card and game.card.collect else "bust"
    if reason == "dead_die" and isinstance(game.move, Keep):
        return _of_dead_dice(game)
    return game.refusal.clause


def _of_the_last_roll(game: Game, reason: str) -> str | None:
    """Where the program has made something else of a roll that shows a combination with a condition or an outcome."""
    roll = game.previous
    if not isinstance(roll.move, Roll) or reason in ("not_rolled", "nothing_kept"):
        return None
    if shown := roll.last(Shown):
        return shown.clause
    card = roll.previous.card
    if not card or card.collect or reason == "must_keep_all":
        return None
    rolled = tuple(sorted(roll.move.dice))
    dice = tuple(sorted(game.move.dice)) if isinstance(game.move, Keep) else rolled
    conditions = conditions_in(game.rules, rolled, dice)
    if "combination-nothing" in conditions and not roll.last(Bust):
        return "combination-nothing"
    return "combination-when" if "combination-when" in conditions else None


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
