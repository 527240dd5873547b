"""`tutto replay`: a record told move by move, up to its first fault."""

from pathlib import Path

from tutto_ref.engine import Refusal
from tutto_ref.faults import CannotRun, Fault, FaultyFile, wrapped
from tutto_ref.files import RECORD, read_text
from tutto_ref.language.voice import say, sentences
from tutto_ref.rulesets import Json, Ruleset, load_ruleset
from tutto_ref.table.entries import write_table_move
from tutto_ref.table.match import Game, IllegalMove, game_of
from tutto_ref.table.records import MOST_BYTES, record_in
from tutto_ref.table.typed.card_names import CardNames
from tutto_ref.table.typed.likeness import is_like_a_game

from .narration import narrate, score_pad, title


def _entry(fault: Fault) -> Json:
    return {"line": fault.place.line, "column": fault.place.column, "message": fault.message}


def _is_a_game(text: str, game: Game | None, ruleset: Ruleset | None, *, has_a_fault: bool) -> bool:
    if game and not has_a_fault:
        return bool(game.moves or game.record.places)
    if game and game.record.places.keys() & {"rules", "referee", "player", "players"} and not game.record.warnings:
        return True
    ruleset = ruleset or load_ruleset()
    return is_like_a_game(text, CardNames(ruleset.rules, ruleset.card_names))


def retell(path: Path, ruleset: Ruleset | None, seats: int | None) -> tuple[Json, str]:
    """As JSON, and as text. Raises `CannotRun` for a file that is no game."""
    try:
        text = read_text(path, MOST_BYTES, RECORD)
    except FaultyFile as error:
        raise CannotRun(f"{path} is no game that can be read: {error.faults[0].message}") from None
    report: Json = {"file": str(path), "moves": [], "fault": None, "warnings": []}
    lines, game = [], None
    try:
        game = game_of(record_in(text, str(path)), ruleset, seats)
        lines += [title(game), *score_pad(game), ""]
        for move in game.replay():
            told = narrate(game)
            report["moves"].append(
                {"line": move.place.line, "move": write_table_move(game.moves[-1]), "narration": " ".join(told)}
            )
            lines += [wrapped(line) for line in told]
            lines += [*score_pad(game), ""] if game.state.turn.hand is None else []
        mover = game.state.player
        lines.append(
            sentences(say("replay.legal"), "" if mover is None else say("replay.not_over", player=game.names[mover]))
        )
    except FaultyFile as error:
        clause = error.refusal.clause if isinstance(error, IllegalMove) and isinstance(error.refusal, Refusal) else None
        report["fault"] = _entry(error.faults[0]) | {"clause": clause}
        if lines and lines[-1]:
            lines.append("")
        lines.append(str(error))
    if not _is_a_game(text, game, ruleset, has_a_fault=bool(report["fault"])):
        raise CannotRun(say("replay.no_game", file=path))
    if game:
        state, report["warnings"] = game.state, list(map(_entry, game.record.warnings))
        lines[-1:-1] = map(str, game.record.warnings)
        report |= {"rules": game.ruleset.summary, "players": game.names, "scores": list(state.scores)}
        report |= {"player": state.player, "winners": list(state.winners)}
    return report, "\n".join(lines)
