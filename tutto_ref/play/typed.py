"""What a player types, as a move. The verb may be left out wherever the turn makes it plain."""

from tutto_ref.engine import Draw, Roll
from tutto_ref.engine.legality import DRAWING, why_not_draw
from tutto_ref.faults import FaultyFile, Place, did_you_mean, quoted
from tutto_ref.game.notation import VERBS, NotationError
from tutto_ref.game.told import Told
from tutto_ref.game.vocabulary import means

from .game import Game

COMMANDS = ("hint", "undo", "scores", "help", "quit")
SHORT = {"b": "bank", "r": "roll", "d": "draw", "k": "keep", "a": "all", "u": "undo", "s": "scores", "q": "quit"}
SHORT |= {"h": "hint", "?": "help", "exit": "quit", "score": "scores"}
_WANTED = {"keep": "the dice to keep", "roll": "the dice as they fell", "draw": "the card that was drawn"}


def spelled_out(line: str) -> str:
    word, _, rest = " ".join(line.split()).partition(" ")
    known = word.lower() in (*SHORT, *COMMANDS, *VERBS, "all")
    return f"{SHORT.get(word.lower(), word.lower()) if known else word} {rest}".strip()


def typed_moves(game: Game, line: str) -> list[Told | str]:
    """`roll` and `draw` are for the dealer to fill in. Raises `NotationError` or `FaultyFile`."""
    referee, due = game.record.referee, due_verb(game)
    if not line and not referee and due != "keep":
        return [due]
    moves: list[Told | str] = []
    for told in _read(game, line or due):
        verb = "roll" if isinstance(told.event, Roll) else "draw" if isinstance(told.event, Draw) else ""
        is_open = told.event in (Roll(()), Draw(""))
        if verb and not referee and not is_open:
            raise NotationError(f"the game does that for you: type just '{verb}'.")
        if not line or (is_open and referee):
            raise NotationError(f"type {_WANTED[due if game.cardless else verb or due]}, or 'help'.")
        moves.append(verb if verb and is_open else told)
    return moves


def _read(game: Game, line: str) -> list[Told]:
    def read(text: str) -> list[Told]:
        return list(game.reader.read(Place("", text=text)))

    referee, due, word = game.record.referee, due_verb(game), line.partition(" ")[0]
    if means(line, "all"):
        return read("keep all")
    is_dice = line.replace(" ", "").replace(",", "").isdecimal()
    may_draw = referee and not why_not_draw(game.state.turn) and (due == "draw" or not is_dice)
    if may_draw and game.reader.cards.matching(line):
        return read(f"draw {game.reader.cards.read(line)}")
    with_dice = f"{'roll' if referee and due == 'roll' else 'keep'} {line}"
    if line.replace(" ", "").isdecimal() and not (referee and due == "draw"):
        return read(with_dice)
    try:
        return read(line)
    except FaultyFile as error:
        if means(word, *VERBS) or error.faults[0].place.column > 1 + len(word):
            raise
    if referee and due == "draw":
        return read(f"draw {line}")
    if line[0].isalpha():
        hint = " To stop, type bank." if word.lower() == "stop" else did_you_mean(word, (*VERBS, *COMMANDS))
        raise NotationError(f"{quoted(line)} is not a move.{hint or ' Try help.'}")
    return read(with_dice)


def due_verb(game: Game) -> str:
    """What comes next, unless the player banks."""
    phase = game.state.turn.phase
    return "keep" if phase == "rolled" else "draw" if phase in DRAWING and not game.cardless else "roll"
