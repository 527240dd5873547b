"""Why a move is refused at a table."""

from typing import TYPE_CHECKING

from tutto_ref.engine import Draw, Refusal, Roll
from tutto_ref.engine.effects import Bust, Drawn
from tutto_ref.explore.game import effect_of
from tutto_ref.explore.possible import can_complete
from tutto_ref.language.sentences import why_refused
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.table.entries import Made, TableMove, Total
from tutto_ref.table.pad import PadRefusal

if TYPE_CHECKING:
    from tutto_ref.table.match import Game

_SOME_DICE = 500  # points, for an example


def why_not(game: "Game", move: TableMove | None, refusal: Refusal | PadRefusal) -> str:
    """With what to type instead, at a real box."""
    if isinstance(refusal, PadRefusal):
        why = say(f"pad.{refusal.reason}", refusal.points, name=_card_name(game))
        return sentences(why, _advice_on_a_pad(game, refusal))
    state = game.state
    if isinstance(move, Total):
        state = state.with_turn(state.turn._replace(points=move.points))
    why = why_refused(game.rules, state, refusal, words().language)
    advice = _advice(game, move, refusal)
    if refusal.reason == "draw_first" and not advice:
        return sentences(_how_the_turn_ended(game), why)
    return sentences(why, advice)


def _card_name(game: "Game") -> str:
    hand = game.state.turn.hand
    return game.card_name(hand.card.id) if hand and hand.card.id else ""


def _advice_on_a_pad(game: "Game", refusal: PadRefusal) -> str:
    if refusal.reason in ("no_total", "maybe_made"):
        return _try_made(game)
    if refusal.reason != "points_needed":
        return ""
    examples = (refusal.points + _SOME_DICE, refusal.points)
    return next((say("terminal.try_points", str(each)) for each in examples if game.accepts(Made(each))), "")


def _advice(game: "Game", move: TableMove | None, refusal: Refusal) -> str:
    if isinstance(move, Roll) and game.record.referee and refusal.reason in ("draw_first", "wrong_number_of_dice"):
        return _try_total(game, move)
    if not (isinstance(move, Draw) and game.on_a_pad):
        return ""
    if refusal.reason == "card_used_up" and game.rules.deck[game.rules.places[move.card]]:
        return say("terminal.try_shuffle")
    return _try_made(game) if refusal.reason == "roll_first" else ""


def _try_total(game: "Game", roll: Roll) -> str:
    """Straight after typed dice, `bank 455` would state their sum."""
    digits = "".join(map(str, roll.dice))
    if game.is_rolling or not 0 < len(roll.dice) < game.rules.dice_count or not game.accepts(Total(int(digits))):
        return ""
    return say("terminal.try_total", digits)


def _try_made(game: "Game") -> str:
    hand = game.state.turn.hand
    if not (hand and can_complete(game.rules, hand.card)):
        return ""
    return say("terminal.try_made" if game.accepts(Made()) else "terminal.try_made_with_points", name=_card_name(game))


def _how_the_turn_ended(game: "Game") -> str:
    """A move after a turn that ended by itself is the classic dispute."""
    if not game.effects or game.states[-2].player is None:
        return ""
    player, effects = game.names[game.states[-2].player], game.effects[-1]
    if drawn := effect_of(Drawn, effects):
        return say("terminal.ended_by_card", player=player, name=game.card_name(drawn.card.id))
    return say("terminal.ended_by_bust", player=player) if effect_of(Bust, effects) else ""
