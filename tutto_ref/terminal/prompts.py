"""What `tutto play` asks for."""

from collections.abc import Iterator

from tutto_ref.analysis.advice import may_decline
from tutto_ref.engine import Card, Refusal, dice_left
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.language.voice import say, words
from tutto_ref.table.entries import Made, Total
from tutto_ref.table.match import Game
from tutto_ref.table.notation import write_dice
from tutto_ref.table.pad import PadRefusal, completion_matters, pad_step
from tutto_ref.table.typed.vocabulary import plain

from .typed import due_verb

_ANY_TOTAL = 10**15  # beyond every least amount


def rolled_dice(game: Game) -> str:
    turn = game.state.turn
    held = [say("terminal.held", dice=write_dice(turn.held))] * bool(turn.held)
    return "  " + "   ".join(
        [" ".join(f"[{face}]" for face in turn.rolled), *held, say("terminal.at_risk", turn.points)]
    )


def prompt(game: Game) -> str:
    turn, name, referee = game.state.turn, game.names[game.state.round.to_play[0]], game.record.referee
    if due_verb(game) == "keep":
        return say("terminal.ask.keep", player=name)
    remarks = []
    if referee and (card := game.card_in_play(turn)):
        remarks.append(game.card_name(card.id))
    if turn.hand and turn.hand.retries:
        remarks.append(say("terminal.retries", turn.hand.retries))
    player, choices = f"{name} ({', '.join(remarks)})" if remarks else name, _offers(game).values()
    return say(f"terminal.ask.{'typed' if referee else 'dealt'}", player=player, choices=words().listed(choices, "or"))


def as_offered(game: Game, line: str) -> str:
    """The verb, if the line repeats a choice of the prompt, such as "roll 3 dice"."""
    offers = {} if game.record.referee or due_verb(game) == "keep" else _offers(game)
    chosen = next((key for key, text in offers.items() if plain(text) == plain(line)), line)
    return "draw" if chosen == "decline" and "decline" in offers else chosen


def _offers(game: Game) -> dict[str, str]:
    way, dice, points = (
        "typed" if game.record.referee else "dealt",
        dice_left(game.rules, game.state),
        game.state.turn.points,
    )
    return {key: say(f"terminal.{way}.{key}", points if key == "bank" else dice) for key in _choices(game)}


def _choices(game: Game) -> Iterator[str]:
    turn = game.state.turn
    yield due_verb(game)
    if may_decline(game.state):
        yield "decline"
    if game.record.referee and not game.is_rolling:
        yield from _entries(game, game.card_in_play(turn))
    if not why_not_bank(game.rules, game.state):
        yield "bank"


def _entries(game: Game, card: Card | None) -> Iterator[str]:
    if card and completion_matters(game.rules, card):
        yield "made" if game.accepts(Made()) else "made_with_points"
    if _takes_a_total(game):
        yield "total"
    if not (card and card.on_bust == "bank"):
        yield "bust"


def _takes_a_total(game: Game) -> bool:
    """A card may allow none, or only what it is worth by itself."""
    try:
        pad_step(game.rules, game.state, Total(game.state.turn.points + _ANY_TOTAL))
    except PadRefusal as refusal:
        return bool(refusal.points) and game.accepts(Total(refusal.points))
    except Refusal:
        return False
    return True
