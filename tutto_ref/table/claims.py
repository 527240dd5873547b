"""What a typed game or an example states about a move, held against what the engine says happened."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tutto_ref.engine import Event, Rules, State, dice_left, legal_keeps
from tutto_ref.engine.effects import Banked, Bust, Effects, Kept, Lost, Retried, Secured, Tutto, Won
from tutto_ref.explore.game import effect_of
from tutto_ref.faults import quoted
from tutto_ref.language.voice import say, sentences, suggestion, words

from .notation import NotationError
from .replay import Replay
from .summaries import Move
from .whole_turns import WholeTurn

Claims = Mapping[str, Any]

_NUMBER, _NUMBERS = r"-?\d{1,18}", r"\[\s*(?:-?\d{1,18}\s*(?:,\s*|(?=\])))*\]"
_OUTCOME = {
    "scores": _NUMBERS,
    "player": f"{_NUMBER}|null",
    "winners": _NUMBERS,
    "outright": "true|false",
    "turn_points": _NUMBER,
    "dice_left": _NUMBER,
}
_ENTRY = re.compile(r"""\s*["'“„]?(\w+)["'”“]?\s*:\s*(\[[^\]]*\]|[^\s,]+)\s*(?:,|$)""")


class Moment(NamedTuple):
    """Just after a move; or the start, which has no effects."""

    before: State
    after: State
    effects: Effects = ()


class CheckedReplay(Replay):
    def __init__(self, rules: Rules, scores: Sequence[int]) -> None:
        super().__init__(rules, scores)
        self.moment = Moment(self.state, self.state)
        self.tried: list[Move] = []

    def attempt_all(self, moves: Sequence[Move]) -> bool:
        """As one move: if any is refused, none is made."""
        state, moment = self.state, self.moment
        if not (accepted := all(map(self.attempt, moves))):
            self.state, self.moment = state, moment
        self.tried += moves if accepted else moves[-1:]
        return accepted

    def attempt(self, event: Event | WholeTurn) -> bool:
        before = self.state
        if accepted := super().attempt(event):
            self.moment = Moment(before, self.state, self.effects)
        return accepted


def read_outcome(text: str) -> Claims:
    """As in a case: `{scores: [150, 0], player: 1}`. Raises `NotationError`."""
    claims, inside, at = dict[str, Any](), text[1:-1].strip(), 0
    while text.endswith("}") and (entry := _ENTRY.match(inside, at)) and (key := entry[1].lower()) not in claims:
        if key not in _OUTCOME:
            hint = suggestion(key, _OUTCOME) or say("unread.keys", words().listed(_OUTCOME))
            raise NotationError(sentences(say("unread.no_key", text=quoted(entry[1])), hint))
        with suppress(ValueError):
            if re.fullmatch(_OUTCOME[key], entry[2].lower()):
                claims[key], at = json.loads(entry[2].lower()), entry.end()
                continue
        break
    if at < len(inside) or not text.endswith("}"):
        raise NotationError(say("unread.no_outcome", "{scores: [150, 0], player: 1}", text=quoted(text)))
    return claims


def false_claim(claims: Claims, rules: Rules, names: Sequence[str], moment: Moment) -> str | None:
    """The truth about the first that is false, as part of a sentence."""
    for key, stated in claims.items():
        if key in _OUTCOME:
            if (found := _outcome(rules, moment)[key]) != (sorted(stated) if key == "winners" else stated):
                return say("truth.outcome", json.dumps(found), key=quoted(key), stated=json.dumps(stated))
        elif truth := _in_words(key, stated, rules, names, moment):
            return truth
    return None


def _outcome(rules: Rules, moment: Moment) -> Claims:
    state, won = moment.after, effect_of(Won, moment.effects)
    return {
        "scores": list(state.scores),
        "player": state.player,
        "winners": list(state.winners),
        "outright": bool(won and won.outright),
        "turn_points": state.turn.points,
        "dice_left": dice_left(rules, state),
    }


def _in_words(key: str, stated: Any, rules: Rules, names: Sequence[str], moment: Moment) -> str | None:
    before, after, effects = moment
    mover, banked = before.player or 0, effect_of(Banked, effects)
    match key:
        case "mover" if stated != mover:
            return say("truth.mover", player=names[mover], stated=names[stated])
        case "to_move" if stated != after.player:
            return say("truth.over") if after.player is None else say("truth.to_move", player=names[after.player])
        case "table" if stated != list(after.scores):
            return say("truth.table", _table(after.scores), stated=_table(stated))
        case "score" if after.scores[stated[0]] != stated[1]:
            return say("truth.score", after.scores[stated[0]], player=names[stated[0]], stated=stated[1])
        case "scored" if stated[0] != mover or stated[1] not in _amounts(moment).values():
            return _in_words("score", stated, rules, names, moment)
        case "total" if not (after.turn.hand and stated == after.turn.points):
            return _in_words("score", (mover, stated), rules, names, moment)
        case "change" if (change := after.scores[stated[0]] - before.scores[stated[0]]) != stated[1]:
            is_a_total = after.scores[stated[0]] == stated[1] < 0
            signed = "+" * (change >= 0) + words().number(change)
            return None if is_a_total else say("truth.change", signed, player=names[stated[0]])
        case "banked" if banked and banked.points != stated:
            return say("truth.banked", banked.points, player=names[mover], stated=stated)
        case "points" if stated not in (amounts := _amounts(moment)).values():
            facts = words().listed(say(f"truth.amount.{what}", points) for what, points in amounts.items())
            return say("truth.amounts", facts, stated=stated)
        case "bust" if not effect_of(Bust, effects):
            return say("truth.retry" if effect_of(Retried, effects) else "truth.no_bust")
        case "tutto" if not (effect_of(Tutto, effects) or _may_keep_every_die(rules, after)):
            return say("truth.no_tutto")
        case "wins" if stated not in after.winners:
            return say("truth.no_win", player=names[stated])
    return None


def _may_keep_every_die(rules: Rules, state: State) -> bool:
    _, hand, _, rolled, held, _ = state.turn
    return bool(hand and rolled and rolled in legal_keeps(rules.scoring, hand.card, held, rolled))


def _amounts(moment: Moment) -> dict[str, int]:
    """What a bare number of points may mean."""
    before, after, effects = moment
    kept, banked = effect_of(Kept, effects), effect_of(Banked, effects)
    amounts = {"dice": kept.at_risk - before.turn.points} if kept else {}
    if lost := effect_of(Lost, effects):
        amounts["lost"] = lost.points
    if secured := effect_of(Secured, effects):
        amounts |= {"secured": secured.points, "score": after.scores[before.player or 0]}
    if banked or lost:
        own = after.scores[before.player or 0]
        return amounts | {"turn": banked.points if banked else 0, "score": own}
    return amounts | {"at_risk": after.turn.points}


def _table(scores: Sequence[int]) -> str:
    return " / ".join(map(words().number, scores))
