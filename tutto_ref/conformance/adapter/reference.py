"""The reference engine behind the adapter protocol."""

import json
from collections.abc import Iterable
from typing import Any, BinaryIO

from tutto_ref.engine import Refusal, Rules, apply, dice_left, new_game
from tutto_ref.rulesets import Json, ruleset_from_json
from tutto_ref.version import __version__

from ..expected import worth
from ..questions import LEVELS, Score
from .protocol import PROTOCOL, Malformed, answer_message, encode, field, items, number, numbers, read_event, shown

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
        if op == "play":
            return {"steps": self.play(request)}
        if op in ("score_roll", "score_keep"):
            return self.score(Score(op, numbers(request, "dice")))
        if op == "set_rules":
            return self.set_rules(field(request, "rules"))
        if op != "hello":
            raise Malformed(f'"op" must be hello, set_rules, score_roll, score_keep or play, not {shown(op)}')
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
        state, steps = new_game(self.rules, numbers(request, "scores")), []
        for message in items(request, "events"):
            try:
                state, accepted = apply(self.rules, state, read_event(message)), True
            except Refusal as refusal:
                if refusal.reason in _NEVER_SENT:
                    raise Malformed(f"the rules have no such card or face: {shown(message)}") from None
                accepted = False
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
