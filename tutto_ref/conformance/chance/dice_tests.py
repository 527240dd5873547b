"""Whether the dice are fair: their faces, and whether a die or a roll depends on another."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import comb, factorial, prod
from typing import NamedTuple

from tutto_ref.engine import Dice, Roll, Rules, score_roll
from tutto_ref.explore.rolls import weighted_rolls
from tutto_ref.faults import counted

from ..logs.games import LoggedGame
from .alarms import Alarm, Trial, against, half_the_time, heaviest, needed

_CLAUSE = "fair-dice"
_ON_FACES = "Check the range of the random number, and that no remainder or rounding favours a face."
_ON_DICE = "Give each die a random number of its own, and never roll again unseen."
_MOST_ROLLS = 2000  # different ones of one number of dice, for their busts to be counted
_ON_SEEDS = "Seed the random numbers once for each run, and with something that changes."
_REPEATS = ("A roll is the same as the last of as many dice", "A game's first roll is the same as the last game's")


class _Count(NamedTuple):
    what: str
    observed: int
    due: float
    advice: str = _ON_DICE
    place: str = ""


@lru_cache(1 << 12)
def _chance_of(dice: Dice, faces: int) -> float:
    return float(factorial(len(dice)) / prod(map(factorial, Counter(dice).values())) / faces ** len(dice))


def _chance_of_different(different: int, count: int, faces: int) -> float:
    """That so many dice show exactly so many different faces."""
    onto = sum((-1) ** left * comb(different, left) * (different - left) ** count for left in range(different))
    return float(comb(faces, different) * onto / faces**count)


@lru_cache(1 << 6)
def _blanks(rules: Rules, count: int) -> dict[Dice, float]:
    """The rolls in which nothing scores, with their chances."""
    rolls = weighted_rolls(count, rules.faces) if comb(count + rules.faces - 1, count) <= _MOST_ROLLS else ()
    return {dice: ways / rules.faces**count for dice, ways in rolls if not score_roll(rules.scoring, dice)}


class DiceTests:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.faces, self.count = rules, rules.faces, rules.dice_count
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
        counts = list(self._counts())
        at, excess = heaviest([each.observed for each in counts], [each.due for each in counts])
        what, observed, due, advice, place = counts[at]
        alarm = Alarm(f"{what} {against(observed, due)}", advice, place or self.first_place) if excess >= 0 else None
        enough = needed(1 / self.faces, half_the_time(1 / self.faces), len(counts))
        return Trial("rolls", "whole rolls", _CLAUSE, "rolls", self.rolls.total(), enough, excess, alarm)

    def _counts(self) -> Iterator[_Count]:
        for what, observed, due, place in zip(_REPEATS, self.repeats, self.repeats_due, self.repeated_at, strict=True):
            yield _Count(what, observed, due, _ON_SEEDS, place)
        shapes, sizes = Counter[tuple[int, int]](), Counter[int]()
        for dice, times in self.rolls.items():
            shapes[len(set(dice)), len(dice)] += times
            sizes[len(dice)] += times
        for size in range(1, self.count + 1):
            blanks, roll = _blanks(self.rules, size), f"A roll of {counted(size, 'die', 'dice')}"
            observed = sum(self.rolls[dice] for dice in blanks)
            yield _Count(f"{roll} scores nothing", observed, sizes[size] * sum(blanks.values()))
            for some in range(1, min(size, self.faces) + 1) if size > 1 else ():
                due = sizes[size] * _chance_of_different(some, size, self.faces)
                yield _Count(f"{roll} shows {counted(some, 'face', 'different faces')}", shapes[some, size], due)
