"""`tutto replay`: a record told move by move, up to its first fault."""

from pathlib import Path

from tutto_ref.faults import Fault, FaultyFile, printable, wrapped
from tutto_ref.game.notation import write_event
from tutto_ref.rulesets import Json, Ruleset

from .game import IllegalMove, open_game
from .narration import narrate, score_pad


def _entry(fault: Fault) -> Json:
    return {"line": fault.place.line, "column": fault.place.column, "message": fault.message}


def retell(path: Path, ruleset: Ruleset | None, seats: int | None) -> tuple[Json, str]:
    """As JSON, and as text."""
    report: Json = {"file": str(path), "moves": [], "fault": None, "warnings": []}
    lines, game = [], None
    try:
        game = open_game(path, ruleset, seats)
        lines += [printable(f"{game.ruleset.name}, to {game.rules.target:,} points."), *score_pad(game), ""]
        for move in game.replay():
            told = narrate(game)
            report["moves"].append(
                {"line": move.place.line, "move": write_event(game.events[-1]), "narration": " ".join(told)}
            )
            lines += [wrapped(line) for line in told]
            lines += [*score_pad(game), ""] if game.state.turn.hand is None else []
        waiting = (
            "" if game.state.player is None else f" The game is not over: {game.names[game.state.player]} is to move."
        )
        lines.append(f"Every move is legal.{waiting}")
    except FaultyFile as error:
        clause = error.refusal.clause if isinstance(error, IllegalMove) else None
        report["fault"] = _entry(error.faults[0]) | {"clause": clause}
        lines += [""] * bool(lines and lines[-1]) + [str(error)]
    if game:
        state, report["warnings"] = game.state, list(map(_entry, game.record.warnings))
        lines[-1:-1] = map(str, game.record.warnings)
        report |= {"rules": game.ruleset.summary, "players": game.names, "scores": list(state.scores)}
        report |= {"player": state.player, "winners": list(state.winners)}
    return report, "\n".join(lines)
