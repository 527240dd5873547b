"""A program that plays some variant of Farkle: what is read off its answers, what is saved, and what stays a bug."""

import re

import pytest

from tests.support import in_memory, sampled, tutto
from tests.variants import not_recovered, play_of, program, saved_by_a_run
from tutto_ref.conformance.diagnosis.scoring_table import every_set
from tutto_ref.conformance.reports import text
from tutto_ref.engine import score_keep, score_roll
from tutto_ref.rulesets import load_ruleset
from tutto_ref.rulesets.cardless import unseen_card

pytestmark = pytest.mark.whole_suite

SCORING = ["roll", "keep"]
PLAYING = ["turn", "game"]


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "saved.yaml"


def rules_lines(path):
    return [line.partition("  #")[0] for line in path.read_text().splitlines() if not line.startswith("#")]


def paying(worths, ops=("score_roll", "score_keep")):
    """A bug: other points for just these dice."""

    def bug(request, answer):
        dice = tuple(sorted(request.get("dice", ())))
        return (
            answer | {"accepted": True, "points": worths[dice]} if dice in worths and request["op"] in ops else answer
        )

    return bug


@pytest.mark.parametrize("seed", sampled(range(20), one_in=20))
def test_a_generated_variant_is_recovered(seed, saved):
    assert not_recovered(seed, saved) == []
    tutto("check", saved)


@pytest.mark.parametrize("levels", [["roll"], SCORING], ids=" ".join)
def test_a_table_is_one_finding_and_is_saved_by_its_names(levels, write, saved):
    real = load_ruleset(write("extends: [dice-only, three-pairs, extra-dice-double, triplets-all-dice]"))
    (finding,) = saved_by_a_run(program(real.rules, levels), "farkle", saved)["findings"]
    assert finding["title"] == "It scores by another table"
    (line,) = rules_lines(saved)
    assert sorted(re.findall(r"[\w-]+", line)[1:]) == [
        "dice-only",
        "extra-dice-double",
        "three-pairs",
        "triplets-all-dice",
    ]
    assert in_memory(program(real.rules, levels), load_ruleset(saved))["verdict"] == "conforms"


@pytest.mark.parametrize(
    ("name", "asked_for", "levels"),
    sampled(
        [
            ("zilch", "dice-only", ["roll"]),
            ("zehntausend", "farkle", PLAYING),
            ("zilch", "farkle", [*SCORING, *PLAYING]),
            ("farkle", "zehntausend", PLAYING),
        ],
        one_in=4,
    ),
    ids=str,
)
def test_another_shipped_game_is_saved_as_its_name(name, asked_for, levels, saved):
    report = saved_by_a_run(program(load_ruleset(name).rules, levels), asked_for, saved)
    assert rules_lines(saved) == [f"extends: {name}"]
    assert all(each["hint"] for each in report["findings"])


@pytest.mark.parametrize(
    "bug",
    [
        pytest.param(paying({(1, 5, 5): 150}), id="less than its split"),
        pytest.param(paying({(2, 2, 3, 3, 4, 6): 750}), id="one roll that is no combination"),
        pytest.param(paying({(2, 2, 3, 3, 4, 4): 2000}), id="one of a family"),
        pytest.param(paying({(2,): 50}), id="a die that scores only by itself"),
        pytest.param(paying({(1,): 90}), id="a die that is cheap only by itself"),
        pytest.param(paying({(1, 2): 100, (3, 5): 50}), id="dead dice"),
        pytest.param(paying({(face,) * 3: 700 for face in range(1, 7)}, ["score_keep"]), id="keeps unlike rolls"),
        pytest.param(paying({(1, 2, 3, 4, 5, 6): 2000}, ["score_roll"]), id="a roll unlike its keep"),
    ],
)
def test_answers_that_fit_no_table_are_not_saved(bug, saved):
    report = saved_by_a_run(program(load_ruleset("farkle").rules, SCORING, bug), "farkle", saved)
    assert (report["verdict"], [each["hint"] for each in report["findings"] if each["hint"]]) == ("fails", [])
    assert rules_lines(saved) == ["extends: farkle"]
    assert "would still fail" in saved.read_text()


def test_a_bug_beside_another_table_is_a_finding_of_its_own(saved):
    answer_line = program(load_ruleset("zilch").rules, SCORING, paying({(1, 5, 5): 150}))
    findings = saved_by_a_run(answer_line, "farkle", saved)["findings"]
    assert [each["example"]["actual"]["points"] for each in findings if not each["hint"]] == [150]
    assert rules_lines(saved) == ["extends: zilch"]


def test_a_bug_that_is_right_under_the_rules_asked_for_is_told_with_the_table():
    answer_line = program(load_ruleset("three-pairs").rules, ["roll"], paying({(2, 2, 3, 3, 4, 4): 0}))
    (finding,) = in_memory(answer_line, load_ruleset("dice-only"))["findings"]
    assert finding["hint"]["house_rule"] == "three-pairs"
    assert "1 answer that no rule explains, such as score_roll 2 2 3 3 4 4: 0, where" in finding["advice"]


@pytest.mark.parametrize("asked_for", ["farkle", "dice-only"])
def test_one_answer_that_a_table_can_say_is_named_as_a_possible_bug(asked_for):
    answer_line = program(load_ruleset("farkle").rules, SCORING, paying({(3,) * 6: 3300}))
    (finding,) = in_memory(answer_line, load_ruleset(asked_for))["findings"]
    assert finding["advice"].startswith("Check what it pays for 3 3 3 3 3 3: ")


def test_a_combination_may_pay_no_more_than_a_part_of_it(saved):
    table = {"house": {"alike": [3, 2], "points": 1500}, "four_and_pair": {"alike": [4, 2], "points": 1500}}
    saved_by_a_run(program(load_ruleset("dice-only").patched({"scoring": table}).rules, ["keep"]), "dice-only", saved)
    assert score_keep(load_ruleset(saved).rules, [3, 3, 3, 3, 4, 4]) == 1500


def test_a_fourth_die_that_adds_nothing_is_no_combination():
    bug = paying({(face,) * 4: 100 * face for face in (2, 3, 4, 6)})
    answer_line = program(load_ruleset("dice-only").rules, SCORING, bug)
    assert not any(each["hint"] for each in in_memory(answer_line, load_ruleset("dice-only"))["findings"])


def test_a_program_that_scores_nothing_has_no_table():
    answer_line = program(load_ruleset("farkle").rules, ["roll"], lambda _, answer: answer | {"points": 0})
    assert not any(each["hint"] for each in in_memory(answer_line, load_ruleset("farkle"))["findings"])


@pytest.mark.long
def test_a_full_house_that_depends_on_its_triplet_is_a_table(saved):
    houses = {
        f"house_{three}_{two}": {"dice": sorted([three] * 3 + [two] * 2), "points": 1250 + 100 * three}
        for three in range(1, 7)
        for two in range(1, 7)
        if two != three
    }
    real = load_ruleset("dice-only").patched({"scoring": houses})
    saved_by_a_run(program(real.rules, SCORING), "dice-only", saved)
    rules = load_ruleset(saved).rules
    assert (score_keep(rules, [2, 2, 3, 3, 3]), score_roll(rules, [1, 4, 4, 4, 6, 6])) == (1550, 1750)


def with_all_dice(reward, chain):
    """Three 1s are 1,000 and 1 to 6 is 1,500. No five singles reach the opening."""
    turn = {"chain": chain, "opening": 1000, "min_bank": 350}
    table = {"run": {"dice": [1, 2, 3, 4, 5, 6], "points": 1500}}
    return load_ruleset("dice-only").patched({"turn": turn, "scoring": table, "cards": {"plain": reward}})


@pytest.mark.parametrize(("bonus", "chain"), sampled([(500, False), (500, True), (0, False)], one_in=3))
def test_rules_are_measured_around_what_all_the_dice_bring(bonus, chain, saved):
    real = with_all_dice({"reward": {"add": bonus}}, chain).rules
    report = saved_by_a_run(program(real, PLAYING), "farkle", saved)
    rules = load_ruleset(saved).rules
    assert (play_of(rules, PLAYING), rules.chain) == (play_of(real, PLAYING), chain)
    assert unseen_card(rules)
    assert all("cards" not in each["hint"]["patch"] for each in report["findings"] if each["hint"])
    for said in (saved.read_text(), " ".join(each["advice"] for each in report["findings"])):
        assert ("cannot state: With hot dice you earn 500 points more." in said) == bool(bonus)


@pytest.mark.long
@pytest.mark.parametrize("chain", [False, True])
def test_what_a_multiplier_hides_is_not_saved_falsely(chain, saved):
    real = with_all_dice({"reward": {"multiply": 2}}, chain).rules
    report = saved_by_a_run(program(real, PLAYING), "farkle", saved)
    rules, asked = load_ruleset(saved).rules, load_ruleset("farkle").rules
    assert unseen_card(rules)
    assert rules.min_bank in (0, 350)
    assert rules.opening in (500, 1000)
    assert all(score_keep(rules, dice) in (score_keep(real, dice), score_keep(asked, dice)) for dice in every_set(real))
    assert not any("held from an earlier roll" in each["title"] for each in report["findings"])


@pytest.mark.parametrize("asked_for", ["farkle", "dice-only"])
def test_a_fixed_price_below_the_best_split_is_said_to_be_no_rule(asked_for):
    real = load_ruleset("dice-only").patched({"scoring": {"four": {"alike": [4], "points": 1000}}})
    report = in_memory(program(real.rules, ["keep"], paying({(1, 1, 1, 1): 1000})), load_ruleset(asked_for))
    said = "It pays a fixed 1,000 for 1 1 1 1, although a split of them is worth 1,100: no rules can say that"
    assert any(said in each["advice"] for each in report["findings"])


def test_a_long_hint_is_a_short_list_that_starts_with_its_example():
    runs = {f"run_{low}_{size}": (low, size) for size in (3, 4, 5) for low in range(1, 8 - size)}
    table = {label: {"dice": list(range(low, low + size)), "points": 100 * size} for label, (low, size) in runs.items()}
    real = load_ruleset("dice-only").patched({"scoring": table})
    report = in_memory(program(real.rules, ["keep"]), load_ruleset("farkle"))
    (finding,) = report["findings"]
    lines = text.render(report).splitlines()
    items = [line for line in lines if line.startswith("   - ")]
    assert finding["example"]["moves"] == ["score_keep 1 1 1"]
    assert "1,000 for 1s" in items[0]
    assert items[8:] == [f"   - … and {len(finding['hint']['sentences']) - 8} more, which the JSON report has."]


def test_a_break_is_shown_though_another_rule_is_behind_it():
    def breaks_on_a_refusal(request, answer):
        is_refused = any(not step["accepted"] for step in answer.get("steps", ())[:-1])
        return {"id": request["id"], "error": "out of step"} if is_refused else answer

    real = load_ruleset("farkle").patched({"turn": {"opening": 1000}})
    report = in_memory(program(real.rules, PLAYING, breaks_on_a_refusal), load_ruleset("farkle"))
    assert report["counts"]["error"]
    assert "out of step" in " ".join(text.render(report).split())
    assert "The least to open (clause opening): " in text.render(report)
