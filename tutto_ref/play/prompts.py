"""What `tutto play` asks for, and its help."""

from collections.abc import Iterator

from tutto_ref.analysis.advice import may_decline
from tutto_ref.engine import Keep, Roll, dice_left
from tutto_ref.engine.legality import why_not_bank
from tutto_ref.game.notation import write_dice
from tutto_ref.game.pad import cards_that_matter, completion_matters
from tutto_ref.game.vocabulary import plain
from tutto_ref.game.voice import say, sentences, words

from .game import Game
from .typed import due_verb


def help_text(game: Game) -> str:
    dice = "_dice" * game.cardless
    if not game.record.referee:
        return sentences(*(say(f"terminal.help.{key}") for key in ("keeping", f"dealt{dice}", "commands")))
    cards = [card for card in cards_that_matter(game.rules) if card.skip != "bank"]  # its total is typed alone
    names = words().listed((game.card_name(card.id) for card in cards), "or")
    keys = ["totals", *["cards"] * bool(cards), *["made"] * any(completion_matters(game.rules, card) for card in cards)]
    keys += [f"rolls{dice}", *["shuffle"] * (not game.cardless), "correct", "commands"]
    return sentences(*(say(f"terminal.help.{key}", name=names, player=game.names[0]) for key in keys))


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
    yield from ["decline"] * may_decline(game.state)
    if game.record.referee and not (turn.hand and isinstance(game.moves[-1], Roll | Keep)):
        card = game.card_in_play(turn)
        yield from ["made"] * bool(card and completion_matters(game.rules, card))
        yield from ["total"] * (not (card and card.reward.win))
        yield from ["bust"] * (not (card and card.on_bust == "bank"))
    if not why_not_bank(game.rules, game.state):
        yield "bank"
