"""What the editor suggests at the cursor."""

import pytest

from editor.completion import completions
from tutto_ref.rulesets import shipped_names

LABELS = {"cards": ["stop", "x2"], "scoring": ["triplet"]}
OF_THE_GAME = ["target", "ending", "tie", "negative_scores"]


def labels(before):
    return [each["label"] for each in completions(before, LABELS)]


@pytest.mark.parametrize(
    ("before", "due"),
    [
        ("game:\n  ", OF_THE_GAME),
        ("game:\n  target: 4000  # short\n  ", OF_THE_GAME),
        ("cards: {x2: {count: 1}}\ngame: {target: 1, ", OF_THE_GAME),
        ("game:\n  tie: ", ["playoff", "shared", "play_on"]),
        ("turn: {chain: ", ["true", "false"]),
        ("extends: tutto\ncards:\n  ", ["stop", "x2"]),
        ("cards:\n  mine:\n    reward: {add: 1}\n    keep: ", ["any", "all"]),
        ("extends: ", shipped_names()),
        ("extends: [tutto, ", shipped_names()),
        ("extends:\n  - tutto\n  - ", shipped_names()),
        ("game:\n  # ", []),
        ("name: My ", []),
        ("game:\n  target: ", []),
        ("gmae:\n  ", []),
        ('name: "a: ', []),
        ("[" * 100_000, []),
    ],
    ids=lambda value: str(value)[:30],
)
def test_the_schema_says_what_may_follow(before, due):
    assert labels(before) == due


def test_a_key_comes_with_its_colon_and_its_meaning():
    (game,) = (each for each in completions("extends: [tutto]\n", LABELS) if each["label"] == "game")
    assert game == {"label": "game", "apply": "game: ", "info": "How the game ends."}
    assert "multiply" in labels("cards:\n  mine: {reward: {")
