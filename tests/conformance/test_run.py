"""`tutto conform` against real, separate programs."""

import json
import shlex
import subprocess

import pytest
from hypothesis import given

import tutto_ref
from tests.strategies import generated_rulesets
from tests.suites import tutto_cases
from tests.support import (
    JAVASCRIPT,
    REFERENCE,
    TEMPLATE,
    broken,
    conform,
    fewer_examples,
    gallery,
    gallery_report,
    tutto,
    tutto_json,
    validator,
)
from tutto_ref.conformance.adapter.protocol import Malformed, read_answer, read_hello
from tutto_ref.conformance.adapter.runner import Runner
from tutto_ref.conformance.cases.suite import entries_for, made
from tutto_ref.conformance.known_failures import read_known_failures
from tutto_ref.conformance.questions import Play, Score
from tutto_ref.conformance.reports import render
from tutto_ref.conformance.request import Request
from tutto_ref.engine import Bank
from tutto_ref.rulesets import load_ruleset


@pytest.mark.whole_suite
def test_the_reference_adapter_conforms():
    report = conform(REFERENCE)
    assert report["verdict"] == "conforms"
    assert report["counts"]["passed"] == report["counts"]["total"] > 6000
    assert [clause["id"] for clause in report["clauses"] if not clause["passed"]] == ["fair-dice", "fair-shuffle"]
    assert {reading["status"] for reading in report["readings"]} == {"standard"}
    assert report["rules"]["digest"] == load_ruleset().digest


@pytest.mark.whole_suite
def test_the_template_conforms_at_its_levels_and_stands_alone():
    report = tutto_ref.run_suite([TEMPLATE[0], "-I", "-S", TEMPLATE[1]])
    assert (report["verdict"], report["levels"]["not_claimed"]) == (
        "conforms",
        ["turn", "game", "cheats", "referee", "sheet"],
    )
    assert {reading["status"] for reading in report["readings"]} == {"untested"}


@pytest.mark.whole_suite
def test_the_javascript_implementation_conforms(node):
    assert conform([node, JAVASCRIPT])["counts"]["unsupported"] == 0


def test_and_fuzzing_finds_nothing_in_it(node):
    assert tutto_json("fuzz", "--seed", 1, "--seconds", 0.5, "--", node, JAVASCRIPT)["verdict"] == "agrees"


@fewer_examples(30)
@given(ruleset=generated_rulesets())
def test_the_two_engines_agree_under_generated_rulesets(ruleset, node):
    results = []
    with Request((node, JAVASCRIPT), ruleset, timeout=30).session() as session:
        Runner(session, ruleset).run(made(entries_for(ruleset), gaps=[]), results)
    assert [result.case.id for result in results if result.failed or not result.actual] == []


def test_a_failure_shows_the_clause_the_moves_and_a_rerun_that_fails_too():
    adapter = gallery("gains-only-what-the-leader-had")
    out = tutto("conform", "--only", "plus-minus/floor", "--", *adapter, status=1).stdout
    for words in (
        "A score never goes below 0.",
        "1. A Tutto under Plus/Minus banks 50, and should bank 1,000",
        "Scores 0 / 50",
        "draw plus_minus",
        "bank",
        "first wrong step",
    ):
        assert words in out
    assert ["scores", "[1000,", "0]", "[50,", "0]"] in [line.split() for line in out.splitlines()]
    rerun = shlex.split(out.partition("Rerun: ")[2].splitlines()[0])
    assert "1 case: 1 failed" in tutto(*rerun[1:], status=1).stdout


def test_levels_and_globs_select():
    report = conform(REFERENCE, "--level", "referee", "--level", "keep", "--only", "pile/*", "--only", "scoring/*")
    assert {(case["level"], case["id"].split("/")[0]) for case in report["cases"]} == {
        ("cheats", "pile"),  # which `referee` takes in
        ("referee", "pile"),
        ("keep", "scoring"),
    }


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "no adapter was given"),
        (["--", "no-such-program"], "cannot be started"),
        (["--only", "nothing", "--", *TEMPLATE], "matches no case"),
        (["--only", "straight", "--", *REFERENCE], "Did you mean 'straight/*'?"),
        (["--level", "game", "--", *TEMPLATE], "claims the levels roll and keep"),
        (["--reading", "game.tie=share", "--", *TEMPLATE], "Did you mean 'game.tie=shared'?"),
        (["--known-failures", "gone.txt", "--", *TEMPLATE], "cannot read"),
    ],
)
def test_what_cannot_run_is_one_message_and_exit_2(words, message):
    done = tutto("conform", *words, status=2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert message in done.stderr


def test_declined_rules_are_unsupported_and_never_an_empty_pass():
    report = conform(broken("declines-variants"), "--level", "keep")
    assert report["counts"]["unsupported"] > 0 < report["counts"]["passed"]
    report = conform(broken("declines-all"), "--level", "keep", status=2)
    assert (report["verdict"], report["counts"]["unsupported"]) == ("error", report["counts"]["total"])


def test_an_adapter_that_takes_the_rules_and_ignores_them_gets_no_readings():
    report = conform(
        broken("ignores-rules"), "--rules", "spec/house-rules/three-pairs.yaml", "--only", "gen/keep/*", status=1
    )
    assert report["findings"][0]["hint"]["patch"] == {"scoring": {"three_pairs": None}}


def test_the_wire_follows_the_protocols_schema():
    wire = tutto(
        "conform", "--trace", "--only", "format/last-*", "--only", "scoring/*", "--", *REFERENCE
    ).stderr.splitlines()
    assert [line[0] for line in wire] == ["→", "←"] * (len(wire) // 2)
    for request, answer in zip(*[iter(json.loads(line[2:]) for line in wire)] * 2, strict=True):
        validator("protocol", "request").validate(request)
        if request["op"] == "set_rules":
            validator("ruleset").validate(request["rules"])
        validator("protocol", f"{request['op']}_answer").validate(answer)
    assert "expected" not in "".join(wire)


def test_the_reference_adapter_answers_nonsense_with_an_error_and_carries_on():
    rules = load_ruleset().data
    nonsense = [
        b"",
        b"{",
        b"[]",
        b"\xff",
        b"[" * 100_000,
        b'{"op":"hello"}',
        b'{"id":1,"op":"dance"}',
        b'{"id":1,"op":"score_roll","dice":[true]}',
    ]
    nonsense += [b'{"id":1,"op":"score_keep","dice":[]}', b'{"id":1,"op":"play","scores":[0],"events":[]}']
    nonsense += [
        b'{"id":1,"op":"play","scores":[0,0],"events":[%s]}' % e
        for e in (b"3", b'{"type":"draw","card":"joker"}', b'{"type":"roll","dice":[[1]]}')
    ]
    unknown = [
        {},
        3,
        rules | {"colour": 1},
        rules | {"game": {"target": 1.5}},
        rules | {"game": {"target": 9, "tie": "duel"}},
    ]
    lines = [*nonsense, *(json.dumps({"id": 2, "op": "set_rules", "rules": each}).encode() for each in unknown)]
    done = subprocess.run(
        REFERENCE,
        input=b"\n".join([*lines, b'{"id":3,"op":"score_roll","dice":[5,1]}']),
        capture_output=True,
        check=True,
    )
    *answers, last = map(json.loads, done.stdout.splitlines())
    assert ["error" in answer for answer in answers] == [True] * len(nonsense) + [False] * len(unknown)
    assert not any(answer.get("accepted") for answer in answers)
    assert last == {"id": 3, "points": 150}


STEP = {"accepted": True, "player": 0, "scores": [0, 0], "winners": []}
ODD_VALUES = [False, True, 0, 1, 1.0, 1.5, "0", None, [], [0, False], [0, 1.0], [[0]], {}, 2**53]


@pytest.mark.parametrize("value", ODD_VALUES, ids=repr)
def test_answers_are_checked_as_the_schema_would(value):
    def passes(read, *arguments):
        try:
            return bool(read(*arguments))
        except Malformed:
            return False

    play, keep = Play((0, 0), (Bank(),)), Score("score_keep", (1,))
    messages = [("play", play, {"steps": [STEP | {key: value}]}) for key in STEP if value != 2**53 or key == "scores"]
    messages += [("score_keep", keep, {"accepted": True, "points": 1} | {key: value}) for key in ("accepted", "points")]
    for op, question, message in messages:
        assert passes(read_answer, question, message) == validator("protocol", f"{op}_answer").is_valid(
            {"id": 1, **message}
        )
    for key in ("protocol", "levels", "name", "custom_rules", "players"):
        hello = {"id": 0, "protocol": 1, "levels": ["roll"]} | {key: value}
        assert passes(read_hello, hello) == validator("protocol", "hello_answer").is_valid(hello)


@pytest.mark.whole_suite
def test_an_adapter_may_limit_its_players():
    report = gallery_report("four-players-at-most players=2,4")
    assert (report["verdict"], report["adapter"]["players"]) == ("conforms", {"min": 2, "max": 4})
    cases = [case for case in tutto_cases() if case.level != "sheet"]
    larger = [case.id for case in cases if len(getattr(case.question, "scores", ())) > 4]
    assert [case["id"] for case in report["cases"] if case["status"] == "unsupported"] == larger != []
    assert "limited to 2 to 4 players" in render(report, "text")
    with pytest.raises(Malformed, match="no less"):
        read_hello({"protocol": 1, "levels": [], "players": {"min": 4, "max": 2}})


def test_a_list_of_known_failures_may_be_pasted_from_markdown_yaml_or_json(write):
    listed = write('- a/b\n* `c/*`  # why\n  "d/[12]",\n1. “e”\n*\n*/f', "known.txt")
    assert [each.glob for each in read_known_failures(listed)] == ["a/b", "c/*", "d/[12]", "e", "*", "*/f"]
