"""Why a move is refused at a table."""

from tutto_ref.engine import Draw, Refusal, Roll
from tutto_ref.engine.effects import Bust, Drawn
from tutto_ref.explore.possible import can_complete
from tutto_ref.language.sentences import why_refused
from tutto_ref.language.voice import say, sentences, words
from tutto_ref.language.words import Words

from .entries import Made, Total
from .match import Match
from .pad import PadRefusal

_SOME_DICE = 500  # points, for an example


def why_not(match: Match, move: object, refusal: Refusal | PadRefusal) -> str:
    """The reason in words, and at a real box what to type instead."""
    if isinstance(refusal, PadRefusal):
        why = say(f"pad.{refusal.reason}", refusal.points, name=_card_name(match))
        return sentences(why, _advice_on_a_pad(match, refusal))
    state = match.state
    if isinstance(move, Total):
        state = state.with_turn(state.turn._replace(points=move.points))
    why = why_refused(Words.of(match.ruleset, words().language), match.rules, state, refusal)
    advice = _advice(match, move, refusal)
    if refusal.reason == "draw_first" and not advice:
        return sentences(_how_the_turn_ended(match), why)
    return sentences(why, advice)


def _card_name(match: Match) -> str:
    card = match.game.card
    return match.card_name(card.id) if card and card.id else ""


def _advice_on_a_pad(match: Match, refusal: PadRefusal) -> str:
    if refusal.reason in ("no_total", "maybe_made"):
        return _try_made(match)
    if refusal.reason == "points_needed":
        for points in (refusal.points + _SOME_DICE, refusal.points):
            if match.accepts(Made(points)):
                return say("terminal.try_points", str(points))
    return ""


def _advice(match: Match, move: object, refusal: Refusal) -> str:
    if isinstance(move, Roll) and match.record.referee and refusal.reason in ("draw_first", "wrong_number_of_dice"):
        return _try_total(match, move)
    if match.cardless or not (isinstance(move, Draw) and match.on_a_pad):
        return ""
    if refusal.reason == "card_used_up" and match.rules.deck[match.rules.places[move.card]]:
        return say("terminal.try_shuffle")
    return _try_made(match) if refusal.reason == "roll_first" else ""


def _try_total(match: Match, roll: Roll) -> str:
    """455 is read as three dice, so this advises `bank 455`."""
    digits = "".join(map(str, roll.dice))
    if match.is_rolling or not 0 < len(roll.dice) < match.rules.dice_count or not match.accepts(Total(int(digits))):
        return ""
    return say("terminal.try_total", digits)


def _try_made(match: Match) -> str:
    card = match.game.card
    if not (card and can_complete(match.rules, card)):
        return ""
    key = "try_made" if match.accepts(Made()) else "try_made_with_points"
    return say(f"terminal.{key}", name=_card_name(match))


def _how_the_turn_ended(match: Match) -> str:
    game = match.game
    seat = game.previous.state.player
    if seat is None:
        return ""
    if drawn := game.last(Drawn):
        return say("terminal.ended_by_card", player=match.names[seat], name=match.card_name(drawn.card.id))
    return say("terminal.ended_by_bust", player=match.names[seat]) if game.last(Bust) else ""
