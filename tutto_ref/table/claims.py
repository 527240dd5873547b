"""Checking what is stated about a move against what the engine says happened."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tutto_ref.engine import dice_left
from tutto_ref.engine.effects import Banked, Bust, Kept, Lost, Retried, Secured, Tutto, Won
from tutto_ref.explore.game import Game
from tutto_ref.faults import quoted
from tutto_ref.language.narrator import points_kept
from tutto_ref.language.voice import say, sentences, suggestion, words

from .notation import NotationError

# The keys are those of `_OUTCOME`, and these, with what is typed for each:
#   a seat      mover "Ann banks", to_move "Ann's turn", wins "Ann wins"
#   points      banked "bank 150", points "(150)", total "score 650"; a list for table "scores 650 / 0"
#   SeatPoints  score "Ann: 650", scored "Ann scores 150", change "Ann +150"
#   True        bust, tutto
Claims = Mapping[str, Any]

_GAP = r"[ \t\r\n]*"
_NUMBER = r"-?(?:0|[1-9][0-9]{0,17})"
_NUMBERS = rf"\[{_GAP}(?:{_NUMBER}{_GAP}(?:,{_GAP}{_NUMBER}{_GAP})*)?\]"
_OUTCOME = {
    "scores": _NUMBERS,
    "player": f"{_NUMBER}|null",
    "winners": _NUMBERS,
    "outright": "true|false",
    "turn_points": _NUMBER,
    "dice_left": _NUMBER,
}
_KEY_AND_VALUE = re.compile(r"""\s*["'“„]?(?P<key>\w+)["'”“]?\s*:\s*(?P<value>\[[^\]]*\]|[^\s,]+)\s*(?:,|$)""")


class SeatPoints(NamedTuple):
    """Points that are stated of one player, as in "Anna: 450"."""

    seat: int
    points: int


def read_outcome(text: str) -> Claims:
    """The claims in braces that a case has: `{scores: [150, 0], player: 1}`. Raises `NotationError`."""
    claims: dict[str, Any] = {}
    inside = text[1:-1].strip()
    at = 0
    while text.endswith("}") and (found := _KEY_AND_VALUE.match(inside, at)):
        key, value = found["key"].lower(), found["value"].lower()
        if key not in _OUTCOME:
            hint = suggestion(key, _OUTCOME) or say("unread.keys", words().listed(_OUTCOME))
            raise NotationError(sentences(say("unread.no_key", text=quoted(found["key"])), hint))
        if key in claims or not re.fullmatch(_OUTCOME[key], value):
            break
        claims[key] = json.loads(value)
        at = found.end()
    if at < len(inside) or not text.endswith("}"):
        raise NotationError(say("unread.no_outcome", "{scores: [150, 0], player: 1}", text=quoted(text)))
    return claims


def false_claim(claims: Claims, game: Game, names: Sequence[str]) -> str | None:
    """What is true instead of the first false claim, as part of a sentence."""
    for key, stated in claims.items():
        if truth := _contradiction(key, stated, game, names):
            return truth
    return None


def _contradiction(key: str, stated: Any, game: Game, names: Sequence[str]) -> str | None:
    if key in _OUTCOME:
        return _of_the_outcome(key, stated, game)
    if isinstance(stated, SeatPoints):
        return _of_a_score(key, stated, game, names)
    if key in ("bust", "tutto"):
        return _of_the_dice(key, game)
    if key in ("banked", "points", "total"):
        return _of_the_points(key, stated, game, names)
    return _of_the_table(key, stated, game, names)


def _of_the_outcome(key: str, stated: Any, game: Game) -> str | None:
    state, won = game.state, game.last(Won)
    found = {
        "scores": list(state.scores),
        "player": state.player,
        "winners": list(state.winners),
        "outright": bool(won and won.outright),
        "turn_points": state.turn.points,
        "dice_left": dice_left(game.rules, state),
    }[key]
    if found == (sorted(stated) if key == "winners" else stated):
        return None
    return say("truth.outcome", json.dumps(found), key=quoted(key), stated=json.dumps(stated))


def _of_a_score(key: str, stated: SeatPoints, game: Game, names: Sequence[str]) -> str | None:
    seat, points = stated
    score = game.state.scores[seat]
    if key == "change":
        change = score - game.previous.state.scores[seat]
        if points == change or (score < 0 and points == score):  # "Ann -500" may be her score
            return None
        sign = "+" if change >= 0 else ""
        return say("truth.change", sign + words().number(change), player=names[seat])
    if points == score or (key == "scored" and seat == _mover(game) and points in _amounts(game).values()):
        return None
    return say("truth.score", score, player=names[seat], stated=points)


def _of_the_dice(key: str, game: Game) -> str | None:
    if key == "tutto":
        may_keep_every_die = game.state.turn.rolled in game.keeps
        return None if game.last(Tutto) or may_keep_every_die else say("truth.no_tutto")
    if game.last(Bust):
        return None
    return say("truth.retry" if game.last(Retried) else "truth.no_bust")


def _of_the_points(key: str, stated: int, game: Game, names: Sequence[str]) -> str | None:
    banked, amounts = game.last(Banked), _amounts(game)
    if key == "banked" and banked and banked.points != stated:
        return say("truth.banked", banked.points, player=names[_mover(game)], stated=stated)
    if key == "total" and not (game.card and stated == game.state.turn.points):
        return _of_a_score("score", SeatPoints(_mover(game), stated), game, names)
    if key == "points" and stated not in amounts.values():
        facts = words().listed(say(f"truth.amount.{what}", points) for what, points in amounts.items())
        return say("truth.amounts", facts, stated=stated)
    return None


def _of_the_table(key: str, stated: Any, game: Game, names: Sequence[str]) -> str | None:
    state = game.state
    if key == "mover" and stated != _mover(game):
        return say("truth.mover", player=names[_mover(game)], stated=names[stated])
    if key == "to_move" and stated != state.player:
        return say("truth.over") if state.player is None else say("truth.to_move", player=names[state.player])
    if key == "table" and stated != list(state.scores):
        return say("truth.table", _side_by_side(state.scores), stated=_side_by_side(stated))
    if key == "wins" and stated not in state.winners:
        return say("truth.no_win", player=names[stated])
    return None


def _mover(game: Game) -> int:
    return game.previous.state.player or 0


def _amounts(game: Game) -> dict[str, int]:
    """What a bare number of points may mean after the last move."""
    score = game.state.scores[_mover(game)]
    amounts = {}
    if game.last(Kept):
        amounts["dice"] = points_kept(game)
    if lost := game.last(Lost):
        amounts["lost"] = lost.points
    if secured := game.last(Secured):
        amounts |= {"secured": secured.points, "score": score}
    banked = game.last(Banked)
    if banked or lost:
        return amounts | {"turn": banked.points if banked else 0, "score": score}
    return amounts | {"at_risk": game.state.turn.points}


def _side_by_side(scores: Sequence[int]) -> str:
    return " / ".join(map(words().number, scores))
