"""The reference engine behind the adapter protocol."""

from collections.abc import Iterable
from typing import Any, BinaryIO

from tutto_ref.engine import Dice, Refusal, Rules, dice_left, new_game, score_keep, score_roll
from tutto_ref.rulesets import Json, ruleset_from_json
from tutto_ref.table.summaries import write_move
from tutto_ref.table.whole_turns import step_or_enter
from tutto_ref.version import __version__

from ..questions import LEVELS
from .protocol import PROTOCOL, Malformed, decode, encode, field, number, numbers, read_moves, shown

_HELLO = {"protocol": PROTOCOL, "name": "tutto-ref", "version": __version__, "levels": LEVELS, "custom_rules": True}
_NEVER_SENT = ("unknown_card", "no_such_face")  # refusals that show a wrong request, not a wrong move


class ReferenceAdapter:
    """Answers at every level, under these rules until it is sent others."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def serve(self, lines: Iterable[bytes], out: BinaryIO) -> None:
        """Answers each line as it comes, until there are no more."""
        for line in lines:
            out.write(self.answer_line(line) + b"\n")
            out.flush()

    def answer_line(self, line: bytes) -> bytes:
        """The answer to one line of JSON; an `error` if the line is not a request."""
        request_id = None
        try:
            request = decode(line)
            request_id = number(request, "id")
            message = {"id": request_id, **self.answer(request)}
        except (ValueError, RecursionError) as error:
            message = {"id": request_id, "error": str(error)}
        return encode(message).encode()

    def answer(self, request: Json) -> Json:
        """The answer without its id. Raises `ValueError` for a wrong request."""
        match op := field(request, "op"):
            case "play" | "play_turns":
                return {"steps": self._steps(request)}
            case "score_roll":
                return {"points": score_roll(self.rules, self._dice(request))}
            case "score_keep":
                points = score_keep(self.rules, self._dice(request))
                return {"accepted": False} if points is None else {"accepted": True, "points": points}
            case "set_rules":
                return self._set_rules(field(request, "rules"))
            case "hello":
                return dict(_HELLO)
        raise Malformed(f'"op" must be hello, set_rules, score_roll, score_keep, play or play_turns, not {shown(op)}')

    def _set_rules(self, data: Any) -> Json:
        try:
            self.rules = ruleset_from_json(data).rules
        except ValueError as error:
            return {"accepted": False, "reason": str(error)}
        return {"accepted": True}

    def _dice(self, request: Json) -> Dice:
        dice = numbers(request, "dice")
        count, faces = self.rules.dice_count, self.rules.faces
        if not (1 <= len(dice) <= count and min(dice) >= 1 and max(dice) <= faces):
            raise Malformed(f'"dice" must be 1 to {count} faces from 1 to {faces}')
        return dice

    def _steps(self, request: Json) -> list[Json]:
        """Only the latest state matters here, so this saves the time that a `Game` takes to keep its history."""
        rules = self.rules
        state = new_game(rules, numbers(request, "scores"))
        steps = []
        for move in read_moves(request):
            try:
                state, _ = step_or_enter(rules, state, move)
                accepted = True
            except Refusal as refusal:
                if refusal.reason in _NEVER_SENT:
                    raise Malformed(f"the rules have no such card or face: {shown(write_move(move))}") from None
                accepted = False
            step = {
                "accepted": accepted,
                "player": state.player,
                "scores": state.scores,
                "winners": state.winners,
                "turn_points": state.turn.points,
                "dice_left": dice_left(rules, state),
            }
            steps.append(step)
        return steps
