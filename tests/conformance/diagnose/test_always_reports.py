"""Whatever an adapter answers, the run ends, the report fits its schema, and what it shows is true."""

import json
from zlib import crc32

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.gallery.adapter import adapter
from tests.gallery.game import READINGS
from tests.strategies import generated_rulesets
from tests.support import in_memory, validator
from tools.strength.rules import FixedRules
from tutto_ref.conformance.adapter.connection import InMemory, NoAnswer
from tutto_ref.conformance.adapter.session import Session
from tutto_ref.conformance.diagnose import cover, lab
from tutto_ref.conformance.diagnose.readings import read_readings, with_readings, write_reading
from tutto_ref.conformance.expected import predict
from tutto_ref.conformance.questions import Play, Score, first_wrong
from tutto_ref.conformance.reports import FORMATS, examples, render
from tutto_ref.game.notation import read_events
from tutto_ref.rulesets import load_ruleset

WRITTEN = tuple(f"{letter}*" for letter in "bcefprstx")  # the cases whose ids do not start with gen/
NUMBERS = st.sampled_from([-1, 0, 1, 2, 7, 50, -1000, 1000, 6000, 2**53 - 1])
VALUES = {
    "accepted": st.booleans(),
    "player": st.none() | NUMBERS,
    "scores": st.lists(NUMBERS, max_size=4),
    "winners": st.lists(NUMBERS, max_size=3),
    "points": NUMBERS,
    "turn_points": NUMBERS,
    "shift": NUMBERS.filter(lambda number: abs(number) < 10**6),
    "error": st.text(max_size=5),
    "crash": st.none(),
}
DAMAGE = st.tuples(
    st.sampled_from(sorted(VALUES)).flatmap(lambda key: st.tuples(st.just(key), VALUES[key])),
    st.sampled_from(["", "bank", "stop", "fireworks", "plus_minus", "keep", "[5]", "5, 5"]),  # in the move that it hits
    st.sampled_from([1, 3, 40]),  # one such move in so many
)


def damaged(damages, reading):
    """The same question always gets the same answer."""
    right = adapter([reading])

    def answer_line(line):
        request, answer = json.loads(line), json.loads(right(line))
        moves, so_far = request.get("events", [request.get("dice")] * ("dice" in request)), 0
        for move, step in zip(moves, answer.get("steps", [answer]), strict=False):
            so_far = crc32(json.dumps(move).encode(), so_far)
            for (key, value), word, one_in in damages:
                if word in json.dumps(move) and so_far % one_in == 0:
                    assert key != "crash"
                    (answer if key == "error" else step)[key] = value
                    if key == "shift" and "scores" in step:
                        step["scores"] = [score + value for score in step["scores"][:1]] + step["scores"][1:]
        return json.dumps(answer).encode()

    return answer_line


def question_of(shown):
    if "scores" not in shown:
        op, *dice = shown["moves"][0].split()
        return Score(op, tuple(map(int, dice)))
    return Play(tuple(shown["scores"]), tuple(each for move in shown["moves"] for each in events_of(move)))


def events_of(move):
    return read_events(load_ruleset().rules, move)


def fails(answer_line, shown, ruleset):
    question = question_of(shown)
    try:
        actual = Session(lambda: InMemory(answer_line), 1).ask(ruleset, question)
    except NoAnswer:
        return True
    return first_wrong(list(predict(ruleset.rules, question)), actual) is not None


def judged_by(report):
    readings = read_readings(
        load_ruleset(), [write_reading(tuple(each["key"].split(".")), each["value"]) for each in report["readings"]]
    )
    return with_readings(load_ruleset(), readings)


@settings(max_examples=settings().max_examples // 3)
@given(damages=st.lists(DAMAGE, min_size=1, max_size=3), reading=st.sampled_from(["", *READINGS]))
def test_damaged_answers_get_a_true_report(damages, reading):
    answer_line = damaged(damages, reading)
    report = in_memory(answer_line, only=WRITTEN)
    validator("report").validate(report)
    assert not report["undiagnosed"]
    failed = sorted(case["id"] for case in report["cases"] if case["status"] in ("failed", "error"))
    assert sorted(case for finding in report["findings"] for case in finding["cases"]) == failed
    for finding in report["findings"]:
        example = finding["example"]
        assert example["id"] in finding["cases"]
        assert fails(answer_line, example, load_ruleset())
        assert fails(answer_line, example, judged_by(report))
        assert "contrast" not in example or not fails(answer_line, example["contrast"], judged_by(report))
    assert all(render(report, form) for form in FORMATS)


def test_experiments_stay_within_their_budget():
    noisy, asked = damaged([(("shift", 50), "", 40), (("accepted", False), "keep", 40)], ""), []
    report = in_memory(lambda line: asked.append(line) or noisy(line), strict=True)
    assert report["counts"]["failed"] > 500
    assert len(asked) - report["counts"]["total"] <= lab.MOST_QUESTIONS


@pytest.mark.parametrize(("module", "name"), [(cover, "sign_of"), (examples, "title_of")])
def test_a_fault_of_the_diagnosis_costs_no_result(module, name, monkeypatch):
    monkeypatch.setattr(module, name, lambda *arguments: 1 // 0)
    report = in_memory(adapter(["stop-pays-carry"]), only=("stop/*",))
    validator("report").validate(report)
    (finding,) = report["findings"]
    assert (report["verdict"], len(finding["cases"])) == ("fails", report["counts"]["failed"])
    for form in ("text", "markdown", "html", "junit"):
        assert "The diagnosis failed" in render(report, form)


@settings(max_examples=settings().max_examples // 10, phases=[Phase.generate])  # to shrink would take minutes
@given(ruleset=generated_rulesets(), other=generated_rulesets(), section=st.sampled_from(["turn", "game"]))
def test_the_diagnosis_copes_with_any_rules(ruleset, other, section):
    played = ruleset.patched({section: {key: v for key, v in other.data[section].items() if key != "target"}})
    report = in_memory(FixedRules(played.rules).answer_line, ruleset)
    assert not report["undiagnosed"]
    assert all(render(report, form) for form in ("text", "html"))
