"""What a typed game or an example states about a move, held against what the engine says happened."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tutto_ref.engine import Event, Rules, State, dice_left, legal_keeps
from tutto_ref.engine.effects import Banked, Bust, Effects, Kept, Lost, Retried, Secured, Tutto, Won
from tutto_ref.faults import did_you_mean, listed, quoted

from .notation import NotationError
from .replay import Replay, effect_of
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
            hint = did_you_mean(key, _OUTCOME) or f" The keys are {listed(_OUTCOME)}."
            raise NotationError(f"an outcome has no key {quoted(entry[1])}.{hint}")
        with suppress(ValueError):
            if re.fullmatch(_OUTCOME[key], entry[2].lower()):
                claims[key], at = json.loads(entry[2].lower()), entry.end()
                continue
        break
    if at < len(inside) or not text.endswith("}"):
        raise NotationError(f"{quoted(text)} is no outcome. One reads like this: {{scores: [150, 0], player: 1}}")
    return claims


def false_claim(claims: Claims, rules: Rules, names: Sequence[str], moment: Moment) -> str | None:
    """The truth about the first that is false, as part of a sentence."""
    for key, stated in claims.items():
        if key in _OUTCOME:
            if (found := _outcome(rules, moment)[key]) != (sorted(stated) if key == "winners" else stated):
                return f"'{key}' is {json.dumps(found)}, not {json.dumps(stated)}"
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
            return f"the turn is {names[mover]}'s, not {names[stated]}'s"
        case "to_move" if stated != after.player:
            return "the game is over" if after.player is None else f"{names[after.player]} is to move"
        case "table" if stated != list(after.scores):
            return f"the scores are {_table(after.scores)}, not {_table(stated)}"
        case "score" if after.scores[stated[0]] != stated[1]:
            return f"{names[stated[0]]} has {after.scores[stated[0]]:,}, not {stated[1]:,}"
        case "scored" if stated[0] != mover or stated[1] not in _amounts(moment).values():
            return _in_words("score", stated, rules, names, moment)
        case "total" if not (after.turn.hand and stated == after.turn.points):
            return _in_words("score", (mover, stated), rules, names, moment)
        case "change" if (change := after.scores[stated[0]] - before.scores[stated[0]]) != stated[1]:
            is_a_total = after.scores[stated[0]] == stated[1] < 0
            return None if is_a_total else f"the last move changed {names[stated[0]]}'s score by {change:+,}"
        case "banked" if banked and banked.points != stated:
            return f"{names[mover]} banks {banked.points:,}, not {stated:,}"
        case "points" if stated not in (amounts := _amounts(moment)).values():
            return f"{listed(f'{what} {points:,}' for what, points in amounts.items())}, not {stated:,}"
        case "bust" if not effect_of(Bust, effects):
            return "a retry is used, so there is no bust" if effect_of(Retried, effects) else "there is no bust"
        case "tutto" if not (effect_of(Tutto, effects) or _may_keep_every_die(rules, after)):
            return "there is no Tutto"
        case "wins" if stated not in after.winners:
            return f"{names[stated]} has not won"
    return None


def _may_keep_every_die(rules: Rules, state: State) -> bool:
    _, hand, _, rolled, held, _ = state.turn
    return bool(hand and rolled and rolled in legal_keeps(rules.scoring, hand.card, held, rolled))


def _amounts(moment: Moment) -> dict[str, int]:
    """What a bare number of points may mean."""
    before, after, effects = moment
    kept, banked = effect_of(Kept, effects), effect_of(Banked, effects)
    amounts = {"the dice are worth": kept.at_risk - before.turn.points} if kept else {}
    if lost := effect_of(Lost, effects):
        amounts["the points lost are"] = lost.points
    if secured := effect_of(Secured, effects):
        amounts |= {"the points made safe are": secured.points, "the score is": after.scores[before.player or 0]}
    if banked or lost:
        own = after.scores[before.player or 0]
        return amounts | {"the turn brings": banked.points if banked else 0, "the score is": own}
    return amounts | {"the points at risk are": after.turn.points}


def _table(scores: Sequence[int]) -> str:
    return " / ".join(f"{score:,}" for score in scores)
