"""What `check` finds, and says, about the keys that were added to format 1."""

import pytest

from tutto_ref.authoring.check import check_file
from tutto_ref.language.differences import differences
from tutto_ref.rulesets import load_ruleset

STRAIGHT = "extends: tutto\ncards: {straight: {collect: %s}}"
SURE = "dice: {count: 1, faces: 2}\nscoring: {any: {alike: [1], points: 1}}\ngame: {target: 9}\ncards:\n"


@pytest.mark.parametrize(
    ("text", "is_warning", "words"),
    [
        (STRAIGHT % "{alike: [3]}", False, "collects 9 dice, 6 in 'faces' and 3 in 'alike'"),
        (STRAIGHT % "{faces: [], alike: [3, 3], order: from_an_end}", False, "groups, which have no order"),
        (STRAIGHT % "{faces: []}", False, "needs one for each die"),
        (
            SURE.replace("count: 1", "count: 3") + "  a: {name: A, count: 1, collect: {alike: [1, 1, 1]}}",
            False,
            "3 groups, but a die has only 2 faces",
        ),
        ("extends: dice-only\ncards: {plain: {skip: draw}}", False, "every card in the deck says to draw again"),
        (
            SURE + "  a: {name: A, count: 1, skip: draw}\n  b: {name: B, count: 1, may_bank: no, then: draw, "
            "reward: {secure: yes}}",
            False,
            "a turn can never end",
        ),
        ("extends: chance\ncards: {chance: {reward: {add: 5}}}", True, "the card is set aside unrolled"),
        ("extends: tutto\ncards: {stop: {retries: 1}}", True, "the card ends the turn unrolled"),
        ("extends: tutto\ncards: {x2: {then: bank, reward: {secure: yes}}}", True, "banks anyway"),
        ("extends: tutto-one-card\ncards: {x2: {reward: {secure: yes}}}", True, "banks anyway"),
        ("extends: dice-only\ncards: {plain: {retries: 1, optional: yes}}", True, "any number of retries"),
        ("extends: tutto\nturn: {opening_once: yes}", True, "no amount is needed to open"),
        ("extends: tutto\nturn: {bust_penalty: {in_a_row: 3}}", True, "the penalty is 0"),
        ("extends: dice-only\nturn: {bust_penalty: {points: 5}}\ncards: {plain: {on_bust: bank}}", True, "bust pays"),
        (
            "extends: dice-only\ncards: {plain: {reward: {multiply: 4}}, a: {name: A, count: 9, optional: yes}}",
            True,
            "unbounded",
        ),
    ],
)
def test_a_fault_or_an_idle_key_is_named(text, is_warning, words, write):
    (fault,) = check_file(str(write(text))).faults
    assert (fault.warning, words in fault.message) == (is_warning, True)


@pytest.mark.parametrize(
    "text",
    [
        "extends: [dice-only, three-busts]\ngame: {negative_scores: yes}",
        "extends: dice-only\ncards: {plain: {may_bank: no, then: draw, reward: {secure: yes}}}",
        "extends: dice-only\ncards: {plain: {reward: {multiply: 4, secure: yes}}}",
    ],
)
def test_what_the_keys_make_sound_is_left_alone(text, write):
    assert check_file(str(write(text))).faults == []


@pytest.mark.parametrize(
    ("parent", "patch", "sentence"),
    [
        ("tutto", {"points": 50}, "Each bust that loses the turn also takes 50 points off your score."),
        (
            "three-busts",
            {"points": 1000, "in_a_row": 2},
            "If you bust two times with no bank in between, you lose 1,000",
        ),
        ("three-busts", None, "A bust takes nothing off your score."),
    ],
)
def test_a_bust_penalty_is_one_sentence(parent, patch, sentence):
    known = load_ruleset(parent)
    (found,) = differences(known.patched({"turn": {"bust_penalty": patch}}), known)
    assert found.startswith(sentence)


def test_the_order_of_groups_is_no_part_of_the_meaning(write):
    one, other = (load_ruleset(write(STRAIGHT % f"{{faces: [], alike: {each}}}")) for each in ([2, 4], [4, 2]))
    assert (one.digest, one.rules) == (other.digest, other.rules)
