"""`tutto replay`: a record told move by move, up to its first fault."""

from pathlib import Path

from tutto_ref.engine import Refusal
from tutto_ref.faults import Fault, FaultyFile, wrapped
from tutto_ref.game.entries import write_table_move
from tutto_ref.game.voice import say, sentences
from tutto_ref.rulesets import Json, Ruleset

from .game import IllegalMove, open_game
from .narration import narrate, score_pad, title


def _entry(fault: Fault) -> Json:
    return {"line": fault.place.line, "column": fault.place.column, "message": fault.message}


def retell(path: Path, ruleset: Ruleset | None, seats: int | None) -> tuple[Json, str]:
    """As JSON, and as text."""
    report: Json = {"file": str(path), "moves": [], "fault": None, "warnings": []}
    lines, game = [], None
    try:
        game = open_game(path, ruleset, seats)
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
        lines += [""] * bool(lines and lines[-1]) + [str(error)]
    if game:
        state, report["warnings"] = game.state, list(map(_entry, game.record.warnings))
        lines[-1:-1] = map(str, game.record.warnings)
        report |= {"rules": game.ruleset.summary, "players": game.names, "scores": list(state.scores)}
        report |= {"player": state.player, "winners": list(state.winners)}
    return report, "\n".join(lines)
