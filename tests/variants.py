"""Seeded variants of Farkle, and what a run makes of the reference engine when it plays one.

`python -m tests.variants FIRST LAST` counts how many of those seeds are recovered exactly.
"""

import json
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tools.strength.rules import FixedRules
from tutto_ref.conformance.adapter.connection import InMemory
from tutto_ref.conformance.diagnosis.scoring_table import every_set
from tutto_ref.conformance.nearest_rules import find_nearest, write_nearest
from tutto_ref.conformance.reports.of_suite import suite_report
from tutto_ref.conformance.request import Request
from tutto_ref.conformance.run import Examination
from tutto_ref.engine import score_keep, score_roll
from tutto_ref.engine.conditions import table_offer
from tutto_ref.rulesets import load_ruleset

GAMES = ("farkle", "dice-only", "zilch", "zehntausend")
LEVELS = (("roll",), ("roll", "keep"), ("roll", "keep", "turn", "game"), ("turn", "game"), ("roll", "turn", "game"))


def _table(random, dice):
    triplets = {str(face): 100 * face for face in range(2, 7)} | {"1": random.choice([1000, 1000, 300])}
    table = {"triplet": {"points_by_face": triplets}}
    growth = random.choice([None, "flat", (2, 4, 8), (2, 3, 4)])
    for size in range(4, dice + 1) if growth else ():
        if growth == "flat":
            points = {"points": 1000 * (size - 3)}
        else:
            points = {"points_by_face": {face: each * growth[size - 4] for face, each in triplets.items()}}
        table[f"same_{size}"] = {"alike": [size], **points}
    extras = [
        (0.7, {"dice": [1, 2, 3, 4, 5, 6]}, [1000, 1200, 1500, 2500, 3000]),
        (0.6, {"alike": [2, 2, 2]}, [500, 750, 1000, 1500]),
        (0.3, {"alike": [3, 3]}, [2500]),
        (0.3, {"alike": [4, 2]}, [1500]),
        (0.1, {"alike": [3, 2]}, [1250, 1500]),
        (0.2, {"dice": [1, 2, 3, 4, 5]}, [500, 750]),
        (0.2, {"dice": [2, 3, 4, 5, 6]}, [750]),
        (0.2, {"nothing": True, "when": random.choice(["any_roll", "first_roll"])}, [500]),
    ]
    for number, (chance, entry, points) in enumerate(extras):
        if random.random() < chance and len(entry.get("dice", ())) + sum(entry.get("alike", ())) <= dice:
            table[f"extra_{number}"] = entry | {"points": random.choice(points)}
    table["triplet"] |= random.choice([{}] * 7 + [{"then": "confirm"}, {"when": "all_dice"}, {"when": "first_roll"}])
    if random.random() < 0.15:
        table["wins"] = {"dice": [1] * dice, "then": "win"}
    if random.random() < 0.15:
        table["busts"] = {"dice": [2, 2, 2, 2], "then": "bust"}
    return table


def random_variant(seed, may_have_five_dice=True):
    random = Random(seed)
    dice = 5 if random.random() < 0.15 and may_have_five_dice else 6
    penalty = {"points": random.choice([500, 1000]), "in_a_row": random.choice([1, 3, 3])}
    turn = {
        "opening": random.choice([0, 0, 350, 500, 500, 1000]),
        "opening_once": random.random() < 0.5,
        "min_bank": random.choice([0, 0, 0, 300, 350]),
        "must_roll_on": random.random() < 0.25,
        "bust_penalty": penalty if random.random() < 0.3 else None,
    }
    game = {
        "target": random.choice([10000, 10000, 5000, 4000, 20000]),
        "ending": random.choice(["finish_round", "at_once", "last_turns"]),
        "tie": random.choice(["playoff", "shared", "play_on"]),
        "negative_scores": random.random() < 0.5,
    }
    patch = {"dice": {"count": dice}, "scoring": _table(random, dice), "turn": turn, "game": game}
    return load_ruleset("dice-only").patched(patch)


def program(rules, levels, bug=lambda request, answer: answer):
    """The reference engine at these levels. A `bug` may change each answer."""
    reference = FixedRules(rules)

    def answer_line(line):
        request, answer = json.loads(line), json.loads(reference.answer_line(line))
        return json.dumps(answer | {"levels": levels} if request["op"] == "hello" else bug(request, answer)).encode()

    return answer_line


def saved_by_a_run(answer_line, asked_for, path):
    """The report of a run with `--save-rules`, which writes to `path`."""
    ruleset, found = load_ruleset(asked_for), []
    examination = Examination(Request(("adapter",), ruleset, connect=partial(InMemory, answer_line)))
    report = suite_report(examination.conduct(lambda: found.append(find_nearest(examination))))
    path.write_text(write_nearest(ruleset, found[0], "it", path))
    return report


def play_of(rules, levels):
    """All that an adapter of these levels can show of its rules."""
    seen = {}
    for level, score in (("roll", score_roll), ("keep", score_keep)):
        if level in levels:
            seen[level] = [score(rules, dice) for dice in every_set(rules)]
    if "game" in levels:
        rolls = [(dice, len(dice) == rules.dice_count) for dice in every_set(rules)]
        offers = [table_offer(rules.scoring, dice, whole, first) for dice, whole in rolls for first in {False, whole}]
        seen["offers"] = [(dict(each.keeps), each.to_confirm, each.wins) for each in offers]
        seen["turn"] = rules.min_bank, max(rules.opening, rules.min_bank), rules.must_roll_on
        seen["game"] = rules.target, rules.ending, rules.ending == "at_once" or rules.tie
        if rules.bust_penalty.points:
            seen["busts"] = rules.bust_penalty, rules.negative_scores
            seen["once"] = rules.opening > rules.min_bank and rules.opening_once
    return seen


def not_recovered(seed, path):
    """What the saved rules get wrong about the variant of this seed, which also picks the levels and `--rules`."""
    levels = LEVELS[seed % len(LEVELS)]
    variant = random_variant(seed).rules
    games = GAMES if "game" in levels or variant.dice_count == 5 else GAMES[:-1]  # nothing tells of a sixth die
    saved_by_a_run(program(variant, levels), games[seed // len(LEVELS) % len(games)], path)
    due, got = play_of(variant, levels), play_of(load_ruleset(path).rules, levels)
    wrong = [key for key in due | got if due.get(key) != got.get(key)]
    return wrong if "They explain every answer" in path.read_text() else [*wrong, "answers"]


if __name__ == "__main__":
    seeds, exact = range(int(sys.argv[1]), int(sys.argv[2]) + 1), 0
    with TemporaryDirectory() as folder:
        for seed in seeds:
            wrong = not_recovered(seed, Path(folder) / "saved.yaml")
            exact += not wrong
            print(seed, *wrong or ["exact"], flush=True)
    print(f"{exact} of {len(seeds)} were recovered exactly.")
