"""Programs without cards: `"draws": false`, logs without draws, and templates for their rules."""

import json
import re
import shutil
import sys

import pytest

from tests.support import ROOT, conform, in_memory, program, tutto, tutto_json, validator
from tests.written_templates import PROGRAMS, SCRIPT, Written, marks_of, replaced, run
from tutto_ref.conformance.adapter.connection import InMemory
from tutto_ref.conformance.adapter.drawless import without_draws
from tutto_ref.conformance.adapter.protocol import read_event
from tutto_ref.conformance.adapter.reference import ReferenceAdapter
from tutto_ref.conformance.fuzz import fuzz_report
from tutto_ref.conformance.questions import Play
from tutto_ref.conformance.request import Request
from tutto_ref.engine import Refusal, apply, new_game
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.cardless import unseen_card, with_implied_draw
from tutto_ref.table.notation import read_events
from tutto_ref.table.summaries import write_move

FARKLE = load_ruleset("farkle")
HOT_DICE = "roll 2 2 2 4 4 4; keep 2 2 2 4 4 4"


class Drawless(ReferenceAdapter):
    """It breaks on a draw, and on rules with cards. `spoil` may change each step."""

    def __init__(self, ruleset=FARKLE, spoil=lambda event, step: step, **hello):
        super().__init__(ruleset.rules)
        self.spoil, self.hello = spoil, {"draws": False, "custom_rules": False} | hello

    def answer(self, request):
        if request["op"] == "play":
            return {"steps": list(self.steps(request))}
        answer = super().answer(request)
        assert unseen_card(self.rules)
        return answer | self.hello if request["op"] == "hello" else answer

    def steps(self, request):
        state = new_game(self.rules, request["scores"])
        for event in request["events"]:
            assert event["type"] != "draw"
            after, accepted = state, True
            try:
                for move in with_implied_draw(self.rules, state, read_event(event)):
                    after = apply(self.rules, after, move)
                state = after
            except Refusal:
                accepted = False
            table = {"player": state.player, "scores": state.scores, "winners": state.winners}
            yield self.spoil(event, {"accepted": accepted, **table, "turn_points": state.turn.points})


# The wire


@pytest.mark.parametrize(
    ("patch", "moves", "sent"),
    [
        ({}, f"draw plain; {HOT_DICE}; draw plain; roll 1 2 3 4 6 6", f"{HOT_DICE}; roll 1 2 3 4 6 6"),
        ({}, "bank; draw plain; draw plain; bank; roll 1", "bank; bank; roll 1"),
        ({}, "roll 1 2 3 4 6 6; draw plain; roll 5 2 3 4 6 6", "roll 5 2 3 4 6 6"),
        ({}, f"draw plain; {HOT_DICE}; draw plain; bank; roll 1 2 3 4 6 6", f"{HOT_DICE}; roll 1 2 3 4 6 6"),
        ({"bank_after_draw": True}, f"draw plain; {HOT_DICE}; draw plain; bank", f"{HOT_DICE}; bank"),
    ],
)
def test_a_move_whose_answer_hangs_on_a_draw_is_not_sent(patch, moves, sent):
    rules = FARKLE.patched({"turn": patch}).rules
    telling = without_draws(rules, Play((0, 0), tuple(read_events(rules, moves))))
    assert "; ".join(map(write_move, telling.question.events)) == sent


@pytest.mark.whole_suite
def test_a_right_program_passes_every_level():
    report = in_memory(Drawless().answer_line, FARKLE)
    assert report["verdict"] == "conforms"
    assert report["counts"]["passed"] == report["counts"]["total"]
    assert {case["level"] for case in report["cases"]} == set(report["levels"]["claimed"])


def test_one_that_takes_rules_is_sent_none_with_cards():
    report = in_memory(Drawless(custom_rules=True).answer_line, FARKLE)
    assert report["counts"]["passed"] == report["counts"]["total"]


def test_rules_with_cards_cannot_be_run():
    report = in_memory(Drawless().answer_line)
    assert (report["verdict"], report["cases"]) == ("error", [])
    assert "--rules farkle" in report["stopped"]["message"]


def test_a_finding_shows_what_went_over_the_wire():
    def spoil(event, step):
        return step | {"accepted": True} if event["type"] == "bank" else step

    report = in_memory(Drawless(spoil=spoil).answer_line, FARKLE)
    validator("report").validate({**report, "cases": report["cases"][:50]})
    assert report["findings"]
    for example in (finding["example"] for finding in report["findings"]):
        events, steps = json.loads(example["request"])["events"], json.loads(example["answer"])["steps"]
        assert example["moves"] == [write_move(read_event(each)) for each in events][: len(example["moves"])]
        assert events[example["step"]] == {"type": "bank"}
        assert example["actual"]["turn_points"] == steps[example["step"]]["turn_points"]


def test_another_rule_is_still_recognised():
    other = FARKLE.patched({"game": {"target": 20_000}})
    report = in_memory(Drawless(other).answer_line, FARKLE)
    assert [finding["hint"]["patch"] for finding in report["findings"]] == [{"game": {"target": 20_000}}]


def test_fuzzing_sends_no_draw():
    request = Request(("adapter",), FARKLE, connect=lambda: InMemory(Drawless().answer_line))
    assert fuzz_report(request, seed=1, seconds=0.5)["verdict"] == "agrees"


def test_vectors_without_draws_are_what_such_a_program_answers(tmp_path):
    tutto("vectors", "--rules", "farkle", "--no-draws", "--output", tmp_path)
    for level in ("turn", "cheats"):
        for case in json.loads((tmp_path / f"{level}.json").read_text())["cases"]:
            steps = json.loads(json.dumps(Drawless().answer(case["request"])["steps"]))
            assert all(due.items() <= got.items() for due, got in zip(case["expected"]["steps"], steps, strict=True))
    assert "--rules farkle" in tutto("vectors", "--no-draws", "--output", tmp_path, status=2).stderr


# Logs


def audited(tmp_path, moves, status, **last):
    events = [{"type": "start", "scores": [500, 0]}]
    for verb, *dice in map(str.split, moves.split("; ")):
        events.append({"type": verb, "dice": list(map(int, dice))})
    events[-1] |= last
    (tmp_path / "log").write_text("\n".join(map(json.dumps, events)))
    return tutto_json("audit", "--rules", "farkle", "log", cwd=tmp_path, status=status)


def test_a_log_may_leave_its_draws_out(tmp_path):
    report = audited(tmp_path, f"{HOT_DICE}; roll 1 2 3 4 6 6; keep 1; bank", 0, scores=[3100, 0])
    assert report["logs"]["events"] == 5
    assert {each["clause"] for each in report["chance"]} == {"fair-dice"}


@pytest.mark.parametrize(
    ("moves", "last", "clause"),
    [
        (f"{HOT_DICE}; roll 1 2 3 4 6 6; keep 1; bank", {"scores": [600, 0]}, None),
        ("roll 2 2 3 3 4 4; roll 1 2 3 4 6 6", {}, "bust"),
        ("roll 1 2 3 4 6 6; keep 1; roll 1 2 3 4 6 6", {}, None),
        ("roll 1 2 3 4 6", {}, None),
    ],
)
def test_a_fault_in_such_a_log_is_at_its_own_line(tmp_path, moves, last, clause):
    (finding,) = audited(tmp_path, moves, 1, **last)["findings"]
    example, written = finding["example"], moves.split("; ")
    assert (example["id"], example["moves"]) == (f"log:{len(written) + 1}", written)
    assert example["lines"] == list(range(2, len(written) + 2))
    assert not clause or finding["clauses"][0]["id"] == clause


def test_a_record_is_told_without_its_draws_too(tmp_path):
    (tmp_path / "game.txt").write_text("roll 1 2 3 4 6 6\nkeep 1\nbank\n")
    (finding,) = tutto_json("audit", "--rules", "farkle", "game.txt", cwd=tmp_path, status=1)["findings"]
    assert (finding["example"]["moves"][0], finding["example"]["lines"]) == ("roll 1 2 3 4 6 6", [1, 2, 3])


# Templates

KINDS = [("python",), ("python", "--prompting"), ("typescript",), ("java",), ("java", "--prompting")]


@pytest.mark.parametrize("rules", ["zehntausend", "dice-only"])
@pytest.mark.parametrize("kind", KINDS, ids=" ".join)
def test_a_template_without_cards_mentions_none(kind, rules, tmp_path):
    printed = tutto("template", *kind, "--rules", rules, "--output", "mine", cwd=tmp_path).stdout
    text = "".join(path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    assert not re.findall(r"(?i:card|\bpile|deck|draw\b)|Tutto", text + printed)
    assert f"--rules {rules}" in printed
    assert f'"--rules={rules}"' in text
    assert re.search(f"(DICE =|all) {load_ruleset(rules).rules.dice_count}", text)


@pytest.mark.parametrize("rules", ["zilch", "three-pairs", "dice-only", "jackpot-card"])
@pytest.mark.parametrize("kind", [pytest.param(kind, marks=marks_of(kind[0]), id=" ".join(kind)) for kind in KINDS])
def test_a_template_for_other_rules_runs(kind, rules, tmp_path):
    language, *options = kind
    for name in PROGRAMS[language]:
        program(name)
    answers, _ = Written(language, tmp_path, options=[*options, "--rules", rules]).ask({"hello": {"op": "hello"}})
    assert answers["hello"].get("draws", True) == (rules in ("three-pairs", "jackpot-card"))


def test_the_bundled_test_finds_a_file_of_rules_from_anywhere(tmp_path):
    (tmp_path / 'my """ rules.yaml').write_text("extends: dice-only\ndice: {count: 3}\n")
    written = Written("python", tmp_path, "mine", ["--rules", 'my """ rules.yaml'])
    run(sys.executable, "-m", "pytest", "-p", "no:cacheprovider", written.folder, cwd=ROOT, TUTTO=str(SCRIPT))


def test_a_farkle_that_prompts_conforms_and_so_does_its_log(tmp_path):
    (tmp_path / "rules.yaml").write_text("extends: farkle\ngame: {tie: shared}\n")
    rules = ["--rules", tmp_path / "rules.yaml"]
    written = Written("python", tmp_path, str(tmp_path / "mine"), ["--prompting", *rules])
    shutil.copy(ROOT / "tests/terminal_games/farkle.py", written.folder)
    written.edit(("# Import your game here, below that.", "import farkle\nfarkle.random = LoadedDice(farkle.random)"))
    written.connect(
        run="farkle.scores = scores; farkle.play()",
        table="return farkle.current, farkle.scores, farkle.winners",
        reply='return {"keep": faces} if "Keep" in prompt else {"roll": "y", "bank": "n"}',
    )
    adapter = written.built()
    assert conform(adapter, *rules)["verdict"] == "conforms"
    (tmp_path / "log").write_text(run(*adapter, "--log", "5", cwd=tmp_path).stdout)
    assert tutto_json("audit", *rules, tmp_path / "log")["counts"]["passed"] == 5


# It has no three pairs, banks all the dice by itself, and looks at the score before the first move.
OTHER_WAYS = [
    ("(2, 2, 2): 1500, ", ""),
    ("    points, left = 0, 6\n", '    points, left, is_open = 0, 6, scores[current]\n    input("Ready? ")\n'),
    ("if scores[current] or", "if is_open or"),
    ("left = left - len(kept) or 6\n", "left -= len(kept)\n        if not left:\n            return points\n"),
    (
        "    while turns_left != 0:",
        '    scores[:] = [0 for _ in scores if input("Name? ")]\n    print("Go")\n    while turns_left != 0:',
    ),
]


def test_a_prompting_template_follows_a_game_of_other_rules_than_its_own(tmp_path):
    written = Written("python", tmp_path, str(tmp_path / "mine"), ["--prompting", "--rules", "farkle"])
    game = (ROOT / "tests/terminal_games/farkle.py").read_text()
    for old, new in OTHER_WAYS:
        game = replaced(game, old, new)
    (written.folder / "farkle.py").write_text(game)
    written.edit(("# Import your game here, below that.", "import farkle\nfarkle.random = LoadedDice(farkle.random)"))
    written.connect(
        run="farkle.scores = scores[:]; "
        "at_start(lambda: farkle.scores.__setitem__(slice(None), scores)); farkle.play()",
        table="return farkle.current, farkle.scores, farkle.winners",
        reply='return next_name() if "Name" in prompt else "" if "Ready" in prompt else '
        '{"keep": faces} if "Keep" in prompt else {"roll": "y", "bank": "n"}',
    )
    small_bank = [{"type": "roll", "dice": [1, 2, 3, 4, 6, 6]}, {"type": "keep", "dice": [1]}, {"type": "bank"}]
    games = {"pairs": [{"type": "roll", "dice": [2, 2, 3, 3, 4, 4]}], "small bank": small_bank}
    answers, _ = written.ask({name: {"op": "play", "scores": [600, 0], "events": each} for name, each in games.items()})
    assert answers["pairs"]["steps"][-1]["player"] == 1
    assert answers["small bank"]["steps"][-1]["scores"] == [700, 0]
    run(*written.built(), "--log", "30", cwd=tmp_path)
