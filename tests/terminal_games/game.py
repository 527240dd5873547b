"""Tutto at the terminal, as a script: functions and globals, dice kept by their faces, questions of yes or no."""

import random
import sys
import time
from collections import Counter

BONUSES = {f"Bonus {points}": points for points in range(200, 700, 100)}
NO_STOPPING = ("Straight", "Fireworks", "Plus/Minus", "Cloverleaf")
deck = []
scores = {}


def draw_card():
    global deck
    if not deck:
        deck = [*BONUSES, "x2", "Straight", "Fireworks", "Plus/Minus"] * 5 + ["Stop"] * 10 + ["Cloverleaf"]
        random.shuffle(deck)
    return deck.pop()


def usable(dice, card, aside):
    if card == "Straight":
        return sorted(set(dice) - set(aside))
    return sorted(face for face, n in Counter(dice).items() for _ in range(n if face in (1, 5) else n - n % 3))


def worth(dice):
    return sum(
        n // 3 * (1000 if face == 1 else 100 * face) + n % 3 * {1: 100, 5: 50}.get(face, 0)
        for face, n in Counter(dice).items()
    )


def ask_dice(dice, card, aside):
    while True:
        try:
            chosen = sorted(int(word) for word in input("Which dice do you set aside? ").split())
        except:  # noqa: E722
            print("Numbers, please.")
            continue
        if chosen and not Counter(chosen) - Counter(dice) and usable(chosen, card, aside) == chosen:
            return chosen
        print("You cannot take those.")


def goes_on(points):
    return input(f"{points} points so far. Go on? (y/n) ").strip() == "y"


def roll_for_tutto(card, points):
    """How it ended, and the points of the turn."""
    aside = []
    while True:
        dice = [random.randint(1, 6) for _ in range(6 - len(aside))]
        print("You roll", *dice)
        if not usable(dice, card, aside):
            time.sleep(1)
            return "bust", points
        chosen = usable(dice, card, aside) if card == "Fireworks" else ask_dice(dice, card, aside)
        aside += chosen
        if card not in ("Straight", "Plus/Minus", "Cloverleaf"):
            points += worth(chosen)
        if len(aside) == 6:
            print("Tutto!")
            return "tutto", points
        if card not in NO_STOPPING and not goes_on(points):
            return "stop", points


def leaders(names):
    return [name for name in names if scores[name] == max(scores[each] for each in names)]


def win(name):
    print(f"{name} wins!")
    sys.exit()


def play_turn(name, names):
    points = 0
    while True:
        input("Press Enter to draw a card.")
        card = draw_card()
        print("Card:", card)
        if card == "Stop":
            return 0
        end, points = roll_for_tutto(card, points)
        while card == "Fireworks" and end == "tutto":
            end, points = roll_for_tutto(card, points)
        if end != "tutto":
            return points if end == "stop" or card == "Fireworks" else 0
        if card == "Cloverleaf":
            return win(name) if roll_for_tutto(card, points)[0] == "tutto" else 0
        if card == "Plus/Minus":
            for leader in set(leaders(names)) - {name}:
                scores[leader] = max(0, scores[leader] - 1000)
        points += {**BONUSES, "x2": points, "Straight": 2000, "Plus/Minus": 1000}[card]
        if not goes_on(points):
            return points


def main():
    names = [input(f"Name of player {seat + 1}: ") for seat in range(int(input("How many players? ")))]
    scores.update(dict.fromkeys(names, 0))
    is_ending = False
    while len(names) > 1:
        for name in names:
            print(f"\n{name}, it is your turn. {scores}")
            points = play_turn(name, names)
            scores[name] += points
            is_ending |= scores[name] >= 6000
        if is_ending:
            names = leaders(names)
    win(names[0])


if __name__ == "__main__":
    main()
