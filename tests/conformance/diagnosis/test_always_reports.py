"""Whatever an adapter answers, the run ends, the report fits its schema, and what it shows is true."""

import json
from contextlib import suppress
from functools import partial
from zlib import crc32

import pytest
from hypothesis import Phase, given
from hypothesis import strategies as st

from tests.claims import Answered, check_claims
from tests.gallery.adapter import adapter
from tests.random_play import random_games
from tests.strategies import generated_rulesets
from tests.support import fewer_examples, in_memory, validator
from tools.strength.rules import FixedRules
from tutto_ref.conformance.adapter.connection import InMemory, NoAnswer
from tutto_ref.conformance.adapter.protocol import request_for, step_message
from tutto_ref.conformance.adapter.session import Session
from tutto_ref.conformance.diagnosis import experiments, grouping
from tutto_ref.conformance.diagnosis.readings import other_readings
from tutto_ref.conformance.expected import predict
from tutto_ref.conformance.fuzz import Fuzzing
from tutto_ref.conformance.logs.run import audit
from tutto_ref.conformance.questions import LEVELS, Play, first_wrong
from tutto_ref.conformance.reports import FORMATS, examples, render
from tutto_ref.conformance.reports.of_suite import suite_report
from tutto_ref.conformance.request import Request
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.keys import patch_for

WRITTEN = tuple(f"{letter}*" for letter in "bcefprstx")  # the cases whose ids do not start with gen/
CLAIMS = [["roll", "keep"], ["turn"], ["turn", "game"], ["sheet"], list(LEVELS)]
HOUSE_RULES = [
    {"turn": {"opening": 500}},
    {"turn": {"bust_penalty": {"points": 500, "in_a_row": 2}}},
    {"game": {"ending": "at_once"}},
    {"scoring": {"triplet": {"points_by_face": {"1": 300}}}},
]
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


def claiming(levels, answer_line):
    def with_other_levels(line):
        answer = json.loads(answer_line(line))
        return json.dumps(answer | {"levels": levels} if "levels" in answer else answer).encode()

    return with_other_levels


def damaged(damages, right):
    """The same question always gets the same answer."""

    def answer_line(line):
        request, answer = json.loads(line), json.loads(right(line))
        moves, so_far = request.get("events") or request.get("turns") or [request.get("dice")] * ("dice" in request), 0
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


def program(ruleset, quirk, sometimes):
    """It plays a reading or a house rule, at all tables or only at those for two."""
    right, other = (FixedRules(each.rules).answer_line for each in (ruleset, ruleset.patched(quirk)))
    return lambda line: (right if sometimes and len(json.loads(line).get("scores", "ab")) > 2 else other)(line)


@st.composite
def programs(draw):
    """Rules with or without cards, and a program that goes wrong under them."""
    ruleset = load_ruleset(draw(st.sampled_from(["tutto", "dice-only"])))
    quirks = [patch_for(point.path, value) for point, value in other_readings(ruleset)] + HOUSE_RULES
    played = program(ruleset, draw(st.just({}) | st.sampled_from(quirks)), draw(st.booleans()))
    return ruleset, damaged(draw(st.lists(DAMAGE, min_size=1, max_size=3)), played)


def fails(answer_line, question, ruleset):
    try:
        actual = Session(lambda: InMemory(answer_line), 1).ask(ruleset, question)
    except NoAnswer:
        return True
    return first_wrong(list(predict(ruleset.rules, question)), actual) is not None


def answers_in(results):
    return {each.case.id: Answered(each.case.question, each.actual) for each in results}


@fewer_examples(15, phases=[Phase.generate])
@given(wrong=programs(), levels=st.sampled_from(CLAIMS))
def test_damaged_answers_get_a_true_report_from_conform_and_fuzz(wrong, levels):
    ruleset, answer_line = wrong
    answer_line = claiming(levels, answer_line)
    only = WRITTEN if len(ruleset.rules.cards) > 1 else ()
    fuzzing = Fuzzing(Request(("adapter",), ruleset, only=only, connect=partial(InMemory, answer_line)), seed=1)
    fuzzing.conduct(seconds=0)
    run = fuzzing.suite.run
    difference = fuzzing.difference
    if difference and difference.finding:
        answers = answers_in([*run.results, difference.result])
        entry = fuzzing.difference_entry()["finding"]
        with suppress(ValueError):  # the game may have joined a finding of the suite
            difference.finding.results.remove(difference.result)
        check_claims([entry], answers, ruleset, suite_report(run)["readings"])
    report = suite_report(run)
    validator("report").validate(report | {"cases": report["cases"][:300]})
    assert not report["undiagnosed"]
    failed = sorted(case["id"] for case in report["cases"] if case["status"] in ("failed", "error"))
    assert sorted(case for finding in report["findings"] for case in finding["cases"]) == failed
    check_claims(report["findings"], answers_in(run.results), ruleset, report["readings"])
    for finding in run.explanation.findings:
        assert finding.origin in finding.results
        assert fails(answer_line, finding.shown.case.question, ruleset)
        assert fails(answer_line, finding.shown.case.question, run.choice.judged_by)
    assert all(render(report, form) for form in FORMATS)


def logged_games(ruleset, answer_line):
    """Random games of legal moves, with what the program makes of each move."""
    session = Session(lambda: InMemory(answer_line), 1)
    for game in random_games(ruleset.rules, referee=False, games=60):
        steps = zip(game.events, predict(ruleset.rules, game), strict=True)
        game = Play(game.scores, tuple(event for event, step in steps if step.accepted))
        with suppress(NoAnswer):
            yield Answered(game, [step._replace(accepted=True) for step in session.ask(ruleset, game)])


@fewer_examples(15, phases=[Phase.generate])
@given(wrong=programs())
def test_damaged_answers_get_a_true_report_from_audit(wrong, tmp_path_factory):
    ruleset, answer_line = wrong
    path, lines, answers = tmp_path_factory.mktemp("audit") / "games.log", [], {}
    for game in logged_games(ruleset, answer_line):
        lines.append({"type": "start", "scores": game.question.scores})
        for event, step in zip(request_for(game.question)["events"], game.actual, strict=True):
            lines.append(event | step_message(step))
            answers[f"{path}:{len(lines)}"] = game
    path.write_text("".join(json.dumps(each) + "\n" for each in lines))
    report = audit([str(path)], ruleset, strict=False)
    assert not report["undiagnosed"]
    check_claims([each for each in report["findings"] if each["cases"]], answers, ruleset, report["readings"])


@pytest.mark.long
def test_experiments_stay_within_their_budget():
    noisy, asked = damaged([(("shift", 50), "", 40), (("accepted", False), "keep", 40)], adapter([])), []
    report = in_memory(lambda line: asked.append(line) or noisy(line), strict=True)
    assert report["counts"]["failed"] > 500
    assert len(asked) - report["counts"]["total"] <= experiments.MOST_QUESTIONS


@pytest.mark.parametrize(("module", "name"), [(grouping, "signature_of"), (examples, "title_of")])
def test_a_fault_of_the_diagnosis_costs_no_result(module, name, monkeypatch):
    monkeypatch.setattr(module, name, lambda *arguments: 1 // 0)
    report = in_memory(adapter(["stop-pays-carry"]), only=("stop/*",))
    validator("report").validate(report)
    (finding,) = report["findings"]
    assert (report["verdict"], len(finding["cases"])) == ("fails", report["counts"]["failed"])
    for form in ("text", "markdown", "html", "junit"):
        assert "The diagnosis failed" in render(report, form)


@fewer_examples(30, phases=[Phase.generate])  # to shrink would take minutes
@given(ruleset=generated_rulesets(), other=generated_rulesets(), section=st.sampled_from(["turn", "game"]))
def test_the_diagnosis_copes_with_any_rules(ruleset, other, section):
    played = ruleset.patched({section: {key: v for key, v in other.data[section].items() if key != "target"}})
    report = in_memory(FixedRules(played.rules).answer_line, ruleset)
    assert not report["undiagnosed"]
    assert all(render(report, form) for form in ("text", "html"))
