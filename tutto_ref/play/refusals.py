"""Why a move is refused at a table."""

from typing import TYPE_CHECKING

from tutto_ref.engine import Draw, Refusal, Roll
from tutto_ref.engine.effects import Bust, Drawn
from tutto_ref.game.entries import TableMove, Total
from tutto_ref.game.pad import PadRefusal
from tutto_ref.game.replay import effect_of
from tutto_ref.game.voice import say, sentences, words
from tutto_ref.rulesets.sentences import why_refused

if TYPE_CHECKING:
    from .game import Game

_SOME_DICE = 500  # points, for an example


def why_not(game: "Game", move: TableMove | None, refusal: Refusal | PadRefusal) -> str:
    """With what to type instead, at a real box."""
    hand = game.state.turn.hand
    name = game.card_name(hand.card.id) if hand and hand.card.id else ""
    if isinstance(refusal, PadRefusal):
        advice = say("terminal.try_points", str(refusal.points + _SOME_DICE)) * (refusal.reason == "points_needed")
        advice += say("terminal.try_made", name=name) * (refusal.reason in ("no_total", "maybe_made"))
        return sentences(say(f"pad.{refusal.reason}", refusal.points, name=name), advice)
    state = (
        game.state.with_turn(game.state.turn._replace(points=move.points)) if isinstance(move, Total) else game.state
    )
    why = why_refused(game.rules, state, refusal, words().language)
    is_early = refusal.reason in ("draw_first", "wrong_number_of_dice") and not game.state.turn.held
    if game.record.referee and is_early and isinstance(move, Roll) and len(move.dice) < game.rules.dice_count:
        return sentences(why, say("terminal.try_total", "".join(map(str, move.dice))))
    if refusal.reason == "draw_first":
        return sentences(_how_the_turn_ended(game), why)
    if game.on_a_pad and refusal.reason == "card_used_up":
        return sentences(why, say("terminal.try_shuffle"))
    is_next_card = game.on_a_pad and refusal.reason == "roll_first" and isinstance(move, Draw)
    return sentences(why, say("terminal.try_made", name=name) * is_next_card)


def _how_the_turn_ended(game: "Game") -> str:
    """A move after a turn that ended by itself is the classic dispute."""
    if not game.effects or game.states[-2].player is None:
        return ""
    player, effects = game.names[game.states[-2].player], game.effects[-1]
    if drawn := effect_of(Drawn, effects):
        return say("terminal.ended_by_card", player=player, name=game.card_name(drawn.card.id))
    return say("terminal.ended_by_bust", player=player) if effect_of(Bust, effects) else ""
