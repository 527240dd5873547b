"""Whether the dice are fair: their faces, and whether a die or a roll depends on another."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import comb

from tutto_ref.engine import Dice, Roll, Rules
from tutto_ref.explore.rolls import busting_rolls, orders_of
from tutto_ref.faults import counted

from ..logs.games import LoggedGame
from .alarms import Alarm, Count, Trial, against, half_the_time, heaviest, how_often, needed, worst_of

_CLAUSE = "fair-dice"
_ON_FACES = "Check the range of the random number, and that no remainder or rounding favours a face."
_ON_DICE = "Give each die a random number of its own, and never roll again unseen."
_MOST_ROLLS = 2000  # different ones of one number of dice, for their busts to be counted
_ON_SEEDS = "Seed the random numbers once for each run, and with something that changes."


@lru_cache(1 << 12)
def _chance_of(dice: Dice, faces: int) -> float:
    return float(orders_of(dice) / faces ** len(dice))


def _chance_of_different(different: int, count: int, faces: int) -> float:
    onto = sum((-1) ** left * comb(different, left) * (different - left) ** count for left in range(different))
    return float(comb(faces, different) * onto / faces**count)


@lru_cache(1 << 6)
def _busts(rules: Rules, count: int) -> dict[Dice, float]:
    if comb(count + rules.faces - 1, count) > _MOST_ROLLS:
        return {}
    return {dice: ways / rules.faces**count for dice, ways in busting_rolls(rules, count).items()}


class DiceTests:
    """Counts the rolls of logged games, for two tests: of the faces, and of whole rolls."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.faces = rules.faces
        self.rolls = Counter[Dice]()  # sorted, since a program may sort them
        self.first_place = ""
        self.last_rolls: dict[int, Dice] = {}  # by the number of dice
        self.same_rolls = Count("A roll is the same as the last of as many dice", _ON_SEEDS)
        self.last_opening: Dice = ()
        self.same_openings = Count("A game's first roll is the same as the last game's", _ON_SEEDS)

    def add(self, game: LoggedGame, end: int) -> None:
        """Counts the rolls before the event at `end`. Past a game's first difference, the log may mean other dice."""
        rolls = {at: tuple(sorted(each.dice)) for at, each in enumerate(game.events[:end]) if type(each) is Roll}
        if not rolls:
            return
        self.rolls.update(rolls.values())
        for at, dice in rolls.items():
            if self._repeats(self.same_rolls, dice, self.last_rolls.get(len(dice), ())):
                self.same_rolls.place = game.place(at)
            self.last_rolls[len(dice)] = dice
        first = min(rolls)
        if self._repeats(self.same_openings, rolls[first], self.last_opening):
            self.same_openings.place = game.place(first)
        self.last_opening = rolls[first]
        self.first_place = self.first_place or game.place(first)

    def _repeats(self, count: Count, dice: Dice, last: Dice) -> bool:
        if not last:
            return False
        count.due += _chance_of(last, self.faces)
        if dice == last:
            count.observed += 1
        return dice == last

    def trials(self) -> list[Trial]:
        """Both tests, on the rolls so far."""
        return [self._of_faces(), self._of_rolls()]

    def _of_faces(self) -> Trial:
        faces = range(1, self.faces + 1)
        counts = [sum(dice.count(face) * times for dice, times in self.rolls.items()) for face in faces]
        total = sum(counts)
        fair = 1 / self.faces
        due = total * fair
        index, excess = heaviest(counts, [due] * self.faces)
        title = f"A {faces[index]} {how_often(counts[index], due)}: {against(counts[index], due)}"
        advice = f"The faces 1 to {self.faces} came {', '.join(f'{count:,}' for count in counts)} times. {_ON_FACES}"
        worst = Alarm(f"{title} in {counted(total, 'die', 'dice')}", advice, self.first_place)
        return Trial("faces", "the faces", _CLAUSE, "dice", total, needed(fair, 1.5 * fair, self.faces), excess, worst)

    def _of_rolls(self) -> Trial:
        counts = [self.same_rolls, self.same_openings, *self._counts_by_size()]
        excess, worst = worst_of(counts, self.first_place)
        enough = needed(1 / self.faces, half_the_time(1 / self.faces), len(counts))
        return Trial("rolls", "whole rolls", _CLAUSE, "rolls", self.rolls.total(), enough, excess, worst)

    def _counts_by_size(self) -> Iterator[Count]:
        for size in range(1, self.rules.dice_count + 1):
            by_different = Counter[int]()
            for dice, times in self.rolls.items():
                if len(dice) == size:
                    by_different[len(set(dice))] += times
            rolls = by_different.total()
            a_roll = f"A roll of {counted(size, 'die', 'dice')}"
            busts = _busts(self.rules, size)
            observed = sum(self.rolls[dice] for dice in busts)
            yield Count(f"{a_roll} scores nothing", _ON_DICE, observed, rolls * sum(busts.values()))
            if size > 1:
                for different in range(1, min(size, self.faces) + 1):
                    what = f"{a_roll} shows {counted(different, 'face', 'different faces')}"
                    due = rolls * _chance_of_different(different, size, self.faces)
                    yield Count(what, _ON_DICE, by_different[different], due)
