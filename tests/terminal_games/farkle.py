"""The boxed Farkle at a terminal. It keeps 2 2 3 3 4 4 without asking, as no less of it scores."""

import random
from collections import Counter
from itertools import combinations

SHAPES = {(1, 1, 1, 1, 1, 1): 1500, (2, 2, 2): 1500, (2, 4): 1500, (3, 3): 2500}
scores, current, winners = [], 0, []


def worth(dice):
    counts = Counter(dice)
    if shape := SHAPES.get(tuple(sorted(counts.values()))):
        return shape
    if any(count < 3 and face not in (1, 5) for face, count in counts.items()):
        return 0
    triplets = {face: 300 if face == 1 else 100 * face for face in counts}
    return sum(
        1000 * (count - 3) if count > 3 else triplets[face] if count == 3 else count * (100 if face == 1 else 50)
        for face, count in counts.items()
    )


def choose(dice):
    while True:
        kept = [int(face) for face in input("Keep which? ").split()]
        if worth(kept) and not Counter(kept) - Counter(dice):
            return kept


def turn():
    points, left = 0, 6
    while True:
        dice = [random.randint(1, 6) for _ in range(left)]
        print(dice)
        if not any(worth(part) for size in (1, 3, 6) for part in combinations(dice, size)):
            return 0
        is_forced = sorted(dice) == [2, 2, 3, 3, 4, 4]
        kept = dice if is_forced else choose(dice)
        points += worth(kept)
        left = left - len(kept) or 6
        while input("Roll again? ") == "n":
            if scores[current] or points >= 500:
                return points


def play():
    global current, winners
    current, winners, turns_left = 0, [], None
    while turns_left != 0:
        scores[current] += turn()
        if turns_left:
            turns_left -= 1
        elif scores[current] >= 10_000:
            turns_left = len(scores) - 1
        current = (current + 1) % len(scores)
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
