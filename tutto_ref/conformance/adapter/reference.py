"""The reference engine behind the adapter protocol."""

import json
from collections.abc import Iterable
from typing import Any, BinaryIO

from tutto_ref.engine import Rules, dice_left
from tutto_ref.rulesets import Json, ruleset_from_json
from tutto_ref.table.replay import Replay
from tutto_ref.table.summaries import write_move
from tutto_ref.version import __version__

from ..expected import worth
from ..questions import LEVELS, Score
from .protocol import PROTOCOL, Malformed, answer_message, encode, field, number, numbers, read_moves, shown

_NEVER_SENT = ("unknown_card", "no_such_face")


class ReferenceAdapter:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def serve(self, lines: Iterable[bytes], out: BinaryIO) -> None:
        for line in lines:
            out.write(self.answer_line(line) + b"\n")
            out.flush()

    def answer_line(self, line: bytes) -> bytes:
        request_id = None
        try:
            request = json.loads(line)
            request_id = number(request, "id")
            message = {"id": request_id, **self.answer(request)}
        except (ValueError, RecursionError) as error:
            message = {"id": request_id, "error": str(error)}
        return encode(message).encode()

    def answer(self, request: Json) -> Json:
        op = field(request, "op")
        if op in ("play", "play_turns"):
            return {"steps": self.play(request)}
        if op in ("score_roll", "score_keep"):
            return self.score(Score(op, numbers(request, "dice")))
        if op == "set_rules":
            return self.set_rules(field(request, "rules"))
        if op != "hello":
            ops = "hello, set_rules, score_roll, score_keep, play or play_turns"
            raise Malformed(f'"op" must be {ops}, not {shown(op)}')
        return {
            "protocol": PROTOCOL,
            "name": "tutto-ref",
            "version": __version__,
            "levels": LEVELS,
            "custom_rules": True,
        }

    def set_rules(self, data: Any) -> Json:
        try:
            self.rules = ruleset_from_json(data).rules
        except ValueError as error:
            return {"accepted": False, "reason": str(error)}
        return {"accepted": True}

    def score(self, question: Score) -> Json:
        count, faces = self.rules.dice_count, self.rules.faces
        if not (1 <= len(question.dice) <= count and min(question.dice) >= 1 and max(question.dice) <= faces):
            raise Malformed(f'"dice" must be 1 to {count} faces from 1 to {faces}')
        return answer_message(question, [worth(self.rules, question)])

    def play(self, request: Json) -> list[Json]:
        replay, steps = Replay(self.rules, numbers(request, "scores")), []
        for move in read_moves(request):
            accepted, state = replay.attempt(move), replay.state
            if replay.refusal and replay.refusal.reason in _NEVER_SENT:
                raise Malformed(f"the rules have no such card or face: {shown(write_move(move))}")
            steps.append(
                {
                    "accepted": accepted,
                    "player": state.player,
                    "scores": state.scores,
                    "winners": state.winners,
                    "turn_points": state.turn.points,
                    "dice_left": dice_left(self.rules, state),
                }
            )
        return steps
