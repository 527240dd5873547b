"""`tutto new`, `check` and `export`."""

import re

import pytest

from tests.support import tutto, tutto_json, validator
from tutto_ref.cli import COMMANDS
from tutto_ref.rulesets import load_ruleset


def test_new_writes_a_starter_that_passes_and_never_overwrites(tmp_path):
    path = tmp_path / "no: 1.yaml"
    tutto("new", path)
    assert "The target is 5,000 points." in tutto("check", path).stdout
    ideas = re.sub(r"(?m)^#(?=[a-z]|  +[a-z-]\S*(:| [a-z]+[: ](?!.*FILE)))", "", path.read_text())
    path.write_text(ideas)
    assert "exists already" in tutto("new", path, status=2).stderr
    assert path.read_text() == ideas
    checked = tutto("check", path).stdout
    assert "Its example passes" in checked
    assert "Lucky Seven is a new card" in checked


def test_check_says_what_differs(write):
    text = (
        "extends: tutto\nturn: {min_bank: 350}\nscoring: {single_five: null}\n"
        "cards: {x2: null, stop: {skip: bank, name: Halt}}"
    )
    assert tutto_json("check", write(text))["files"][0]["differences"] == [
        "You may choose to bank only with at least 350 points in the turn.",
        "No longer a rule: Keeping a single 5 scores 50 points.",
        "Stop is now called Halt.",
        "Halt: Your turn ends at once, without a roll, and you bank the points from earlier cards of the turn.",
        "Taken out of the deck: x2.",
    ]


def test_a_key_without_effect_is_not_told_as_a_rule(write):
    text = "extends: tutto\nturn: {chain: false}\ncards: {x2: {then: draw}, stop: {reward: {add: 5}}}"
    assert tutto_json("check", write(text))["files"][0]["differences"] == [
        "Only one card is played in a turn: completing it banks your points, and ends the turn."
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: one-card-a-turn\ncards: {x2: {penalty: {points: 300}}}", "x2: Only the score sheet says who leads"),
        ("extends: chance\ncards: {chance: {retries: 0}}", "Chance: It gives no retry."),
        ("extends: at-least-350\nturn: {min_bank: 0, opening: 500}", "Apart from the amount to open, you may bank any"),
        ("extends: open-with-500\nturn: {min_bank: 350, opening: 0}", "need not reach a higher amount than later ones"),
    ],
)
def test_a_difference_is_told_with_what_bears_on_it(text, words, write):
    assert words in " ".join(tutto_json("check", write(text))["files"][0]["differences"])


def test_check_goes_through_every_file_and_exits_with_the_worst(write, tmp_path):
    good, bad = write("extends: tutto", "good.yaml"), write("extends: tutto\nx: 1", "bad.yaml")
    assert f"{bad}:2:1: " in (out := tutto("check", bad, good, status=1).stdout)
    assert "good.yaml is fine" in out
    assert "no such file" in tutto("check", tmp_path / "gone.yaml", bad, status=2).stdout


@pytest.mark.parametrize(
    ("example", "message"),
    [
        ("events: [draw x2; roll 1 5 2 2 3 4; keep 1, bank: {scores: [150, 0]}]", "'scores' is [100, 0], not [150, 0]"),
        ("events: [draw x2, bank]", "'bank' is refused. After drawing a card, the dice are rolled."),
        ("events: [draw x2: refused]", "is allowed"),
        ("events: [draw x22]", "Did you mean 'x2'?"),
        ("{score_keep: [1, 1, 1], points: 300}", "worth 1,000, not 300"),
        ("{score_keep: [2]}", "may not be kept"),
        ("{score_roll: [7], points: 0}", "faces 1 to 6"),
        ("{scores: [0], events: [bank]}", "2 to 10 players"),
        ("{title: Nothing}", "exactly one of"),
    ],
)
def test_an_example_that_does_not_hold(example, message, write):
    path = write(f"extends: tutto\nexamples:\n  - {example}")
    (fault,) = tutto_json("check", path, status=1)["files"][0]["faults"]
    assert (fault["line"], message in fault["message"]) == (3, True)


def test_export_is_complete_and_loads_as_the_same_rules(write):
    data = tutto_json("export", "--rules", "tutto-one-card")
    validator("ruleset").validate(data)
    assert data["turn"] == {"chain": False, "min_bank": 0, "opening": 0, "bank_after_draw": False}
    assert data["cards"]["stop"]["name"] == {"en": "Stop"}
    path = write("", "exported.json")
    tutto("export", "--rules", "tutto-one-card", "--output", path)
    assert load_ruleset(path).wire_form == data


def test_a_name_cannot_steer_the_terminal(write):
    out = tutto("check", write('extends: tutto\nname: "[red]\\e[2J"\ncards: {x2: {name: "\\e]0;x\\a"}}')).stdout
    assert "\x1b" not in out
    assert "[red]\\x1b[2J" in out


@pytest.mark.parametrize("command", ["export", "analyze", "simulate", "play", "conform", "adapter", "fuzz"])
def test_an_unreadable_ruleset_is_one_message_and_exit_2(command, write):
    assert "rule.yaml:1:10: " in tutto(command, "--rules", write("extends: nothing"), status=2).stderr
    assert tutto(command, "--rules", "gone.yaml", status=2).stderr.count("\n") == 1


def test_help_lists_every_command():
    out = tutto("--help").stdout
    assert all(f"  {name} " in out for names in COMMANDS.values() for name in names)
