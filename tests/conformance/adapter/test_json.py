"""The quick way through JSON changes nothing: what it cannot take is read and written as the standard library does."""

import json

import pytest

from tutto_ref.conformance.adapter.protocol import Malformed, decode, encode, read_answer
from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.conformance.questions import Play, Step
from tutto_ref.engine import Bank
from tutto_ref.rulesets import load_ruleset

STEP = {"accepted": True, "player": 0, "scores": [300, 0], "winners": []}


@pytest.mark.parametrize("value", ["plain", 'a"\\\n\0', "Würfel 🎲", "\ud800", 10**30, (1, None, True)])
def test_a_message_is_written_in_ascii(value):
    assert encode({"a": value}) == json.dumps({"a": value}, separators=(",", ":"))


@pytest.mark.parametrize("line", [b"\xef\xbb\xbf[1]", b'"\\ud800"', b"[1e999]", b"-Infinity", b"1" * 30])
def test_an_odd_line_is_read(line):
    assert repr(decode(line)) == repr(json.loads(line))


@pytest.mark.parametrize("extra", [{}, {"scores": [300.0, 0]}, {"\ud800": 1}, {"turn_points": "many"}])
def test_a_step_is_the_same_in_any_form_that_the_protocol_allows(extra):
    answer = read_answer(Play((0, 0), (Bank(),)), {"steps": [STEP | extra]})
    assert repr(answer) == repr([Step(True, 0, (300, 0), ())])


def test_a_step_that_was_read_before_does_not_let_false_pass_for_0():
    with pytest.raises(Malformed, match='"player" must be a whole number, not false'):
        read_answer(Play((0, 0), (Bank(), Bank())), {"steps": [STEP, STEP | {"player": False}]})


@pytest.mark.parametrize(
    ("line", "request_id", "words"),
    [
        (b"y", None, "Expecting value: line 1 column 1"),
        (b"[" * 100_000, None, "recursion"),
        (b'{"id":1,"op":[]}', 1, '"op" must be hello'),
        (b'{"id":1,"op":"score_roll","dice":[7]}', 1, "1 to 6 faces from 1 to 6"),
        (b'{"id":1,"op":"play","scores":[0,0],"events":[{"type":"roll","dice":[true]}]}', 1, "whole numbers"),
        (b'{"id":1,"op":"play","scores":[0,0],"events":[{"type":"draw","card":"\\ud800"}]}', 1, "no such card"),
    ],
    ids=["not JSON", "nested", "op", "face", "die", "card"],
)
def test_the_reference_adapter_answers_a_wrong_request_with_an_error(line, request_id, words):
    answer = json.loads(ReferenceAdapter(load_ruleset().rules).answer_line(line))
    assert (answer["id"], words in answer["error"]) == (request_id, True)
