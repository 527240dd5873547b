"""What a player types, as a move. The verb may be left out wherever the turn makes it plain."""

from tutto_ref.engine import Bank, Draw, Event, Keep, Roll
from tutto_ref.faults import did_you_mean, quoted
from tutto_ref.game.notation import VERBS, NotationError, read_card, read_dice, read_event
from tutto_ref.game.replay import keep_all

from .game import Game

COMMANDS = ("hint", "undo", "scores", "help", "quit")
SHORT = {"b": "bank", "r": "roll", "d": "draw", "k": "keep", "a": "all", "u": "undo", "s": "scores", "q": "quit"}
SHORT |= {"h": "hint", "?": "help", "exit": "quit", "score": "scores"}


def spelled_out(line: str) -> str:
    word, _, rest = " ".join(line.split()).partition(" ")
    known = word.lower() in (*SHORT, *COMMANDS, *VERBS, "all")
    return f"{SHORT.get(word.lower(), word.lower()) if known else word} {rest}".strip()


def typed_move(game: Game, line: str) -> Event | str:
    """An event; or `roll` or `draw`, for the dealer to fill in. Raises `NotationError`."""
    rules, referee = game.rules, game.record.referee
    verb, due = line.partition(" ")[0], due_verb(game)
    if keep := keep_all(game.rules, game.state, line):
        return keep
    if not referee and verb in ("roll", "draw"):
        if line != verb:
            raise NotationError(f"the game does that for you: type just '{verb}'.")
        return verb
    if line in ("roll", "draw") or (not line and (referee or due == "keep")):
        what = {"keep": "the dice to keep", "roll": "the dice as they fell", "draw": "the card that was drawn"}
        raise NotationError(f"type {what[line or due]}, or 'help'.")
    if not line:
        return due
    if verb in VERBS:
        return Bank() if line == "bank" else read_event(rules, line, game.ruleset.card_names)
    if referee and due == "draw":
        return Draw(read_card(rules, line, game.ruleset.card_names))
    if not line[0].isdigit():
        hint = " To stop, type bank." if verb.lower() == "stop" else did_you_mean(verb, (*VERBS, *COMMANDS))
        raise NotationError(f"{quoted(line)} is not a move.{hint or ' Try help.'}")
    return Roll(read_dice(rules, line)) if referee and due == "roll" else Keep(read_dice(rules, line))


def due_verb(game: Game) -> str:
    """What comes next, unless the player banks."""
    return {"rolled": "keep", "drawn": "roll", "kept": "roll"}.get(game.state.turn.phase, "draw")
