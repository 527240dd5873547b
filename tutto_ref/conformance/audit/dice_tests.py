"""Whether the dice are fair: their faces, and whether a die or a roll depends on another."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import comb, factorial, prod

from tutto_ref.engine import Dice, Roll, Rules
from tutto_ref.faults import counted

from .alarms import Alarm, Trial, against, half_the_time, heaviest, needed
from .games import LoggedGame

_CLAUSE = "fair-dice"
_ON_FACES = "Check the range of the random number, and that no remainder or rounding favours a face."
_ON_SEEDS = "Seed the random numbers once for each run, and with something that changes."
_REPEATS = ("A roll is the same as the last of as many dice", "A game's first roll is the same as the last game's")


@lru_cache(1 << 12)
def _chance_of(dice: Dice, faces: int) -> float:
    return float(factorial(len(dice)) / prod(map(factorial, Counter(dice).values())) / faces ** len(dice))


def _chance_of_different(different: int, count: int, faces: int) -> float:
    """That so many dice show exactly so many different faces."""
    onto = sum((-1) ** left * comb(different, left) * (different - left) ** count for left in range(different))
    return float(comb(faces, different) * onto / faces**count)


class DiceTests:
    def __init__(self, rules: Rules) -> None:
        self.faces, self.count = rules.faces, rules.dice_count
        self.rolls = Counter[Dice]()  # sorted, since a program may sort them
        self.last: dict[int, Dice] = {}  # by the number of dice; under 0, the first of the last game
        self.repeats, self.repeats_due, self.repeated_at = [0, 0], [0.0, 0.0], ["", ""]
        self.first_place = ""

    def add(self, game: LoggedGame, end: int) -> None:
        """The rolls before the event at `end`. Past a game's first difference, the log may mean other dice."""
        rolls = [(at, tuple(sorted(each.dice))) for at, each in enumerate(game.events[:end]) if type(each) is Roll]
        self.rolls.update(dice for _, dice in rolls)
        self.first_place = self.first_place or (game.place(rolls[0][0]) if rolls else "")
        for kind, some in enumerate((rolls, rolls[:1])):
            for at, dice in some:
                if last := self.last.get(key := 0 if kind else len(dice)):
                    self.repeats_due[kind] += _chance_of(last, self.faces)
                    if last == dice:
                        self.repeats[kind] += 1
                        self.repeated_at[kind] = game.place(at)
                self.last[key] = dice

    def trials(self) -> Iterator[Trial]:
        yield from (self._faces(), self._rolls())

    def _faces(self) -> Trial:
        counts = [sum(dice.count(face + 1) * times for dice, times in self.rolls.items()) for face in range(self.faces)]
        total, fair = sum(counts), 1 / self.faces
        face, excess = heaviest(counts, [total * fair] * self.faces)
        how = "too often" if counts[face] > total * fair else "too seldom" if counts[face] else "never"
        title = f"A {face + 1} {'never comes' if how == 'never' else f'comes {how}'}: "
        title += f"{against(counts[face], total * fair)} in {counted(total, 'die', 'dice')}"
        shares = ", ".join(f"{count:,}" for count in counts)
        alarm = Alarm(title, f"The faces 1 to {self.faces} came {shares} times. {_ON_FACES}", self.first_place)
        enough = needed(fair, 1.5 * fair, self.faces)
        return Trial("faces", "the faces", _CLAUSE, "dice", total, enough, excess, alarm if excess >= 0 else None)

    def _rolls(self) -> Trial:
        shapes, sizes = Counter[tuple[int, int]](), Counter[int]()
        for dice, times in self.rolls.items():
            shapes[len(set(dice)), len(dice)] += times
            sizes[len(dice)] += times
        cells = [(some, size) for size in range(2, self.count + 1) for some in range(1, min(size, self.faces) + 1)]
        observed = [*self.repeats, *(shapes[cell] for cell in cells)]
        due = [*self.repeats_due, *(sizes[size] * _chance_of_different(some, size, self.faces) for some, size in cells)]
        at, excess = heaviest(observed, due)
        if at < len(_REPEATS):
            what, advice, place = _REPEATS[at], _ON_SEEDS, self.repeated_at[at] or self.first_place
        else:
            some, size = cells[at - len(_REPEATS)]
            what = f"A roll of {size} dice shows {counted(some, 'face', 'different faces')}"
            advice, place = "Give each die a random number of its own, and never roll again unseen.", self.first_place
        alarm = Alarm(f"{what} {against(observed[at], due[at])}", advice, place) if excess >= 0 else None
        enough = needed(1 / self.faces, half_the_time(1 / self.faces), len(observed))
        return Trial("rolls", "whole rolls", _CLAUSE, "rolls", sizes.total(), enough, excess, alarm)
