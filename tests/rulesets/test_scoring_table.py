"""What `check`, the book and the card say of a scoring table is what the engine pays."""

import re
from itertools import combinations_with_replacement

import pytest
from hypothesis import given

from tests.rulebook.reading import sections_of
from tests.splits import forms, parts_of, table_in, worth
from tests.strategies import generated_rulesets
from tests.support import house_rule_paths
from tutto_ref.engine import score_keep
from tutto_ref.language.differences import differences
from tutto_ref.language.words import LANGUAGES
from tutto_ref.rulebook.edition import Edition
from tutto_ref.rulebook.pages import printed_page
from tutto_ref.rulebook.summary import scoring_rows
from tutto_ref.rulesets import house_rule_names, load_ruleset

THREE_ONES = "three_ones: {dice: [1, 1, 1], points: 300}"
ONES_AT_300 = "triplet: {points_by_face: {1: 300}}"


def with_scoring(write, entries, parent="tutto"):
    return load_ruleset(write(f"extends: {parent}\nscoring: {{{entries}}}"))


def lines_to_write(ruleset):
    return [line for each in ruleset.warnings for line in re.findall("write '(.*)' under 'scoring:'", each.message)]


def pattern(dice):
    return sorted(map(dice.count, set(dice)))


def paid(rules, dice, words):
    """What dice come to in the kind of roll that these words name: points, or a win or a bust."""
    dice = tuple(sorted(dice))
    first = "before any die" in words or "kept no die" in words
    table = table_in(rules, dice, first=first, all_dice="only in a roll of all" in words)
    shown = {each.then for each in table for part in parts_of(dice) if forms(each, part)}
    return next((each for each in ("win", "bust") if each in shown), worth(table, dice))


def check_rows(ruleset):
    """A reader finds what the engine pays for all the dice of each row, and each combination that is kept has a row."""
    rules, rows = ruleset.rules, scoring_rows(Edition(ruleset, "en", LANGUAGES))
    assert len(set(rows)) == len(rows)
    exact = {row.dice for row in rows if " face" not in row.remark}
    for row in rows:
        due = paid(rules, row.dice, row.remark)
        if not row.points[0].isdigit():
            assert due == "win" or (due, row.points) == ("bust", "bust")
            continue
        points = int(row.points.split()[0].replace(",", ""))
        assert due == points
        rolls = combinations_with_replacement(range(1, rules.faces + 1), len(row.dice))
        for dice in (each for each in rolls if " face" in row.remark and pattern(each) == pattern(row.dice)):
            may_be_more = "or more" in row.points or ("except" in row.remark and dice in exact)
            due = paid(rules, dice, row.remark)
            assert due in (points, "win", "bust") or (due > points and may_be_more)
    patterns = [pattern(row.dice) for row in rows if row.remark]
    if all(each.points for each in rules.scoring):
        assert all(each.nothing or each.dice in exact or list(each.alike) in patterns for each in rules.scoring)


@given(generated_rulesets(playable=False))
def test_each_row_of_any_table_is_what_the_engine_pays(ruleset):
    check_rows(ruleset)


@pytest.mark.parametrize("entries", [THREE_ONES, "four: {alike: [4], points: 1000}", "two: {alike: [3, 3], points: 9}"])
def test_each_row_of_a_table_with_a_beaten_combination_is_what_the_engine_pays(entries, write):
    check_rows(with_scoring(write, entries))


@given(generated_rulesets(playable=False))
def test_each_amount_in_the_differences_is_what_the_engine_pays(ruleset):
    rules = ruleset.rules
    sizes = {"a single die": 1, "a pair": 2, "a triplet": 3, "four alike": 4, "five alike": 5, "six alike": 6}
    for sentence in differences(ruleset, load_ruleset()):
        text = sentence.replace(",", "")
        for dice, points in re.findall(r"^Keeping (?:a single )?([\d ]+) scores (\d+)", text):
            assert paid(rules, map(int, dice.split()), text) == int(points)
        for group, worths in re.findall(r"^Keeping ([a-z ]+) scores these points: ([^.]+)", text):
            for points, face in re.findall(r"(\d+) for (\d)s", worths):
                assert paid(rules, [int(face)] * sizes[group], text) == int(points)


def test_four_1s_are_shown_at_1100_everywhere():
    ruleset = load_ruleset("four-five-six-alike")
    sections = sections_of(ruleset)
    assert "at least 1,000 points. Keeping 1 1 1 1 scores 1,100 points." in sections["different"]
    assert "except where another row gives more 1,000 1,100 five alike, of any face 2,000" in sections["scoring"]
    assert "<td>1,100</td>" in printed_page(Edition(ruleset, "en", LANGUAGES), "card")
    assert all(re.search("1.100", text) for text in ruleset.data["description"].values())


@pytest.mark.parametrize("entries", [THREE_ONES, "single_one: null, ace: {dice: [1], points: 100}"])
def test_an_entry_that_changes_no_score_is_no_difference(entries, write):
    assert differences(with_scoring(write, entries), load_ruleset()) == []


def test_an_entry_that_keeps_its_dice_at_their_old_worth_is_told(write):
    ruleset = with_scoring(write, "single_one: null, aces: {dice: [1, 1], points: 200}")
    assert "Keeping 1 1 scores 200 points." in differences(ruleset, ruleset.parent)


@pytest.mark.parametrize(
    ("parent", "entry", "worths"),
    [
        ("tutto", THREE_ONES, {"111": 300, "222": 200}),
        ("tutto", "five: {dice: [5], points: 20}", {"5": 20, "1": 100}),
        ("tutto", "low: {alike: [3], points_by_face: {4: 40, 6: 60}}", {"444": 40, "666": 60, "333": 300}),
        ("three-pairs", "pairs: {alike: [2, 2, 2], points: 750}", {"223344": 750}),
        ("four-five-six-alike", "twos: {dice: [2, 2, 2, 2], points: 400}", {"2222": 400, "3333": 1000}),
    ],
)
def test_the_line_for_a_beaten_combination_pays_what_was_meant(parent, entry, worths, write):
    (line,) = lines_to_write(with_scoring(write, entry, parent))
    rules = with_scoring(write, line, parent).rules
    assert {dice: score_keep(rules, map(int, dice)) for dice in worths} == worths


def test_no_line_is_given_where_single_dice_would_still_pay_more(write):
    ruleset = with_scoring(write, "three_ones: {dice: [1, 1, 1], points: 250}")
    assert (len(ruleset.warnings), lines_to_write(ruleset)) == (1, [])


def test_groups_that_match_more_than_dead_dice_get_a_warning(write):
    (warning,) = with_scoring(write, "nothing: {alike: [2, 2, 1, 1], points: 500}").warnings
    assert "also 1 1 2 3 5 5" in warning.message


@pytest.mark.parametrize("groups", [[2, 2, 2], [1, 1, 1, 1, 1, 1], [4, 2], [5, 1]], ids=str)
def test_the_usual_groups_get_no_warning(groups, write):
    assert with_scoring(write, f"usual: {{alike: {groups}, points: 2500}}").warnings == ()


@pytest.mark.parametrize("parent", ["extra-dice-double", "[dice-only, extra-dice-double]"])
def test_multiples_of_a_changed_triplet_get_a_warning_with_their_lines(parent, write):
    ruleset = with_scoring(write, ONES_AT_300, parent)
    assert any("1 1 1 pays 300, and 1 1 1 1 pays 2,000" in each.message for each in ruleset.warnings)
    mended = with_scoring(write, ", ".join([ONES_AT_300, *lines_to_write(ruleset)]), parent)
    assert [score_keep(mended.rules, [1] * count) for count in (3, 4, 5, 6)] == [300, 600, 1200, 2400]
    assert mended.warnings == ()


def test_of_the_house_rules_only_four_alike_gets_a_warning(write):
    assert [path.stem for path in house_rule_paths() if load_ruleset(path).warnings] == ["four-five-six-alike"]
    warned = [name for name in house_rule_names() if load_ruleset(write(f"extends: {name}")).warnings]
    assert warned == ["four-five-six-alike"]
