"""The standard rules, for the two games in this folder. They stand for your code, and know nothing of the protocol.

Each game puts its own actions in front of `_draw`, `_roll`, `_keep` and `_bank`.
"""

import random
from collections import Counter

TARGET = 6000
SINGLES = {1: 100, 5: 50}
BONUSES = {f"bonus_{points}": points for points in range(200, 700, 100)}
DECK = [*BONUSES, "x2", "straight", "fireworks", "plus_minus"] * 5 + ["stop"] * 10 + ["cloverleaf"]
NO_BANKING = {"straight", "fireworks", "plus_minus", "cloverleaf"}
NO_DICE_POINTS = {"straight", "plus_minus", "cloverleaf"}


class Illegal(Exception):
    """A move that the rules do not allow."""


def require(allowed: object, otherwise: str) -> None:
    if not allowed:
        raise Illegal(otherwise)


def scoring_dice(dice: list[int]) -> Counter[int]:
    return Counter({face: count if face in SINGLES else count // 3 * 3 for face, count in Counter(dice).items()})


def worth(dice: list[int]) -> int:
    return sum(
        count // 3 * (1000 if face == 1 else 100 * face) + count % 3 * SINGLES.get(face, 0)
        for face, count in Counter(dice).items()
    )


class Game:
    def __init__(self, players: int):
        self.chance = random.Random()
        self.pile: list[str] = []
        self.scores = [0] * players
        self.player = 0
        self.winners: list[int] = []
        self._seats_in = list(range(players))
        self._last_round = False
        self._start_turn()

    def _start_turn(self) -> None:
        self.phase = "start"  # then drawn, rolled, kept and, once the card is done, complete
        self.card = ""
        self.points = 0
        self.dice: list[int] = []
        self._held: list[int] = []
        self._tuttos = 0

    def _draw(self) -> None:
        require(self.phase in ("start", "complete"), "You may not draw now.")
        if not self.pile:
            self.pile.extend(DECK)
            self.chance.shuffle(self.pile)
        self.card, self.phase, self._tuttos = self.pile.pop(), "drawn", 0
        if self.card == "stop":
            self._cut_short(0)

    def _roll(self) -> None:
        require(self.phase in ("drawn", "kept"), "You may not roll now.")
        self.dice = [self.chance.randint(1, 6) for _ in range(6 - len(self._held))]
        self.phase = "rolled"
        if not self._usable(self.dice).total():
            self._cut_short(self.points if self.card == "fireworks" else 0)

    def _usable(self, dice: list[int]) -> Counter[int]:
        return Counter(set(dice) - set(self._held)) if self.card == "straight" else scoring_dice(dice)

    def _keep(self, dice: list[int]) -> None:
        require(self.phase == "rolled", "Roll first.")
        require(dice and Counter(dice) <= Counter(self.dice), "Keep some of the dice that you rolled.")
        require(self._usable(dice) == Counter(dice), "One of those dice does not count.")
        require(self.card != "fireworks" or Counter(dice) == self._usable(self.dice), "Keep all that score.")
        self.points += 0 if self.card in NO_DICE_POINTS else worth(dice)
        self._held += dice
        self.phase = "kept"
        if len(self._held) == 6:
            self._tutto()

    def _tutto(self) -> None:
        self._held = []
        self._tuttos += 1
        if self.card == "cloverleaf" and self._tuttos == 2:
            self.winners, self.phase = [self.player], "over"
        if self.card in ("cloverleaf", "fireworks"):
            return
        self.phase = "complete"
        self.points += {**BONUSES, "straight": 2000, "plus_minus": 1000}.get(self.card, 0)
        if self.card == "x2":
            self.points *= 2
        if self.card == "plus_minus":
            for seat in set(self._leaders()) - {self.player}:
                self.scores[seat] = max(0, self.scores[seat] - 1000)

    def can_bank(self) -> bool:
        return self.phase == "complete" or (self.phase == "kept" and self.card not in NO_BANKING)

    def _bank(self) -> None:
        require(self.can_bank(), "You may not bank now.")
        self._end_turn(self.points)

    def _cut_short(self, points: int) -> None:
        """A bust or a Stop."""
        self._end_turn(points)

    def _leaders(self) -> list[int]:
        top = max(self.scores[seat] for seat in self._seats_in)
        return [seat for seat in self._seats_in if self.scores[seat] == top]

    def _end_turn(self, points: int) -> None:
        self.scores[self.player] += points
        self._last_round |= self.scores[self.player] >= TARGET
        self._start_turn()
        later = [seat for seat in self._seats_in if seat > self.player]
        if self._last_round and not later:
            self._seats_in = self._leaders()  # several of them play a deciding round
            if len(self._seats_in) == 1:
                self.winners, self.phase = self._seats_in, "over"
        self.player = (later or self._seats_in)[0]
