"""The clause to read first, from a failure's symptom and the features that it could not do without."""

from collections.abc import Collection
from typing import NamedTuple

from tutto_ref.engine import Refusal
from tutto_ref.engine.effects import Drawn, Lost
from tutto_ref.engine.ending import CLAUSE_BY_ENDING, CLAUSE_BY_TIE
from tutto_ref.explore.game import Game
from tutto_ref.files import shipped_yaml
from tutto_ref.table.summaries import Summary

from .features import Feature, names_of
from .limits import Limit
from .symptoms import REFUSES_A_ROLL, Failure, kind_of_move

_BY_MOVE = {"draw": "turn-start", "roll": "bust", "keep": "keep-some", "bank": "bank-or-roll", "turn": "bank-or-roll"}


class Citation(NamedTuple):
    """A clause to cite, and the name of the feature that points to it."""

    clause: str
    feature: str = ""  # empty if all features are everyday ones


def likely_clause(failure: Failure, features: Collection[Feature], idle: Collection[str] = ()) -> Citation:
    """The first of the `citations` in `spec/clauses.yaml` that fits, as told there. It skips the `idle` clauses."""
    names = names_of(features) | {f"earlier {each.original.name}" for each in features if each.name == "earlier"}
    symptoms = _names_of_symptom(failure)
    for line in shipped_yaml("spec", "clauses.yaml")["citations"]:
        clause = line.get("clause")
        feature = line.get("feature", clause)
        if feature in names and clause not in idle and not symptoms.isdisjoint(["breaks", *line["explains"]]):
            return Citation(clause or CLAUSE_BY_TIE[failure.rules.tie], feature)
    return Citation(_everyday_clause(failure, failure.game, names, idle) if failure.game else "nothing-else-scores")


def clause_of_limit(limit: Limit) -> str | None:
    """The clause that sets no such limit. None where that depends on what goes wrong there."""
    entry = shipped_yaml("spec", "clauses.yaml")["limits"][limit.size]
    return "min-bank" if limit.is_least_amount else entry.get("clause")


def _names_of_symptom(failure: Failure) -> set[str]:
    symptom = REFUSES_A_ROLL if failure.miscounts_dice else failure.symptom
    game = failure.game
    if symptom.kind in ("form", "refusal changes"):
        return set()
    if refusal := _refusal(failure):
        return {"accepts", "dice"} if refusal.reason == "dead_die" else {"accepts"}
    names = {"any", symptom.kind, symptom.family, f"{symptom.kind} {symptom.detail}"}
    if game and _is_in_mid_turn(game):
        names.add(f"{symptom.kind} in mid-turn")
    if game and game.last(Lost):
        names.add(f"{symptom.kind} {symptom.detail} at a loss")
    if game and symptom.family == "move" and kind_of_move(game) in ("roll", "keep") and symptom != REFUSES_A_ROLL:
        names.add("dice")
    return names


def _refusal(failure: Failure) -> Refusal | None:
    """Why the engine refuses the last move. In a log, a move after the end stands for a wrong ending instead."""
    return failure.game.refusal if failure.game and failure.symptom.family != "ending" else None


def _is_in_mid_turn(game: Game) -> bool:
    """A score keeper shows no such moment. The nearest is a turn whose last card has a penalty."""
    if not isinstance(game.move, Summary):
        return game.card is not None
    cards = [effect.card for effect in game.effects if isinstance(effect, Drawn)]
    return bool(cards and cards[-1].penalty.points)


def _everyday_clause(failure: Failure, game: Game, names: set[str], idle: Collection[str]) -> str:
    kind = failure.symptom.kind
    if kind == "form":
        return "game-over" if game.state.winners else "players"
    if refusal := _refusal(failure):
        return "events" if kind == "refusal changes" else refusal.clause
    if kind == "next seat" and "decided" not in names:
        return "rotation"
    if failure.symptom.family == "ending":
        return CLAUSE_BY_ENDING[failure.rules.ending] if "target" in names else "target"
    if kind == "other score" and "penalty" not in idle:
        return "penalty"
    if failure.symptom == REFUSES_A_ROLL or failure.miscounts_dice:
        return "dice"
    lost = game.last(Lost)
    return lost.clause if lost else _BY_MOVE[kind_of_move(game)]
