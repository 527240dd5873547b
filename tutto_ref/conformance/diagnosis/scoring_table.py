"""The scoring table that a program has, read off what it says that each set of dice is worth.

It is read upward from the fewest dice, so a set is a combination only where no split explains its worth. Answers that
fit no table are left out of it.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from tutto_ref.engine import Dice, Rules, score_keep, score_roll
from tutto_ref.engine.conditions import meeting_their_when
from tutto_ref.engine.rules import Scoring
from tutto_ref.engine.scoring import best_split, combination_points, contains, scoring_keeps, selections
from tutto_ref.explore.rolls import weighted_rolls
from tutto_ref.rulesets import Json, Ruleset, shipped_names
from tutto_ref.rulesets.ruleset import combinations_from, has_points, shipped_ruleset

from ..expected import worth
from ..questions import Score, Worth
from .evidence import SEVERAL
from .target_and_counts import MOST_POINTS

Answers = Mapping[Score, Worth]  # with the dice sorted
Shape = tuple[int, ...]  # the sizes of the groups of equal dice, the largest first


class _Seen(NamedTuple):
    """What a program pays for a set of dice, beside what the combinations of fewer dice would."""

    dice: Dice
    points: int  # in a roll of all the dice; 0 if nothing
    by_fewer: int
    alone: int | None = None  # as a roll of their own, where that can tell of a condition
    alone_by_fewer: int = 0

    def fits(self, scoring: Scoring) -> bool:
        """Whether these combinations, added to those of fewer dice, give the program's answers."""
        if max(combination_points(scoring, self.dice), self.by_fewer) != self.points:
            return False
        in_any_roll = combination_points(meeting_their_when(scoring, False, False), self.dice)
        return self.alone in (None, max(in_any_roll, self.alone_by_fewer))


def every_set(rules: Rules, size: int | None = None) -> list[Dice]:
    """All sets of so many dice, or of any number with the fewest first."""
    sizes = [size] if size else range(1, rules.dice_count + 1)
    return [dice for each in sizes for dice, _ in weighted_rolls(each, rules.faces)]


def read_table(ruleset: Ruleset, answers: Answers) -> Json:
    """The `scoring` that fits the answers best. It has the ruleset's own entries wherever those do as well."""
    doubted: set[Dice] = set()
    while True:
        table = _Reading(ruleset, answers, doubted).table()
        unfounded = _unfounded(ruleset.rules, _with_table(ruleset.rules, table), answers) - doubted
        if not unfounded:
            return table
        fewest = min(map(len, unfounded))  # larger sets may only have made up for these
        doubted |= {dice for dice in unfounded if len(dice) == fewest}


def misfits(rules: Rules, answers: Answers) -> list[Score]:
    """The questions that these rules answer otherwise."""
    return [question for question, answer in answers.items() if worth(rules, question) != answer]


def label_for(entry: Json, table: Json) -> str:
    """What this table calls an entry for the same dice; or else what a shipped one does; or else a new label."""
    kind = _kind_of(entry)
    if own := next((label for label, each in table.items() if _kind_of(each) == kind), None):
        return own
    key = "alike" if "alike" in entry else "dice"
    label = _shipped_labels().get(kind) or "_".join(map(str, [key, *entry[key]]))
    while label in table:
        label += "_2"
    return label


def shape_of(dice: Dice) -> Shape:
    """How many there are of each face, the most first."""
    return tuple(sorted(Counter(dice).values(), reverse=True))


def is_usual(dice: Dice) -> bool:
    """Whether games are known to pay for just such dice: those of one face, and runs."""
    return dice[0] == dice[-1] or (len(dice) > 2 and dice == tuple(range(dice[0], dice[-1] + 1)))


def _kind_of(entry: Json) -> object:
    return tuple(sorted(entry.get("dice", ()))), tuple(sorted(entry.get("alike", ()))), has_points(entry)


@cache
def _shipped_labels() -> dict[object, str]:
    tables = (shipped_ruleset(name).written["scoring"] for name in shipped_names())
    return {_kind_of(entry): label for table in tables for label, entry in table.items()}


def _scoring_of(table: Json) -> Scoring:
    return frozenset(each for entry in table.values() for each in combinations_from(entry))


def _with_table(rules: Rules, table: Json) -> Rules:
    return replace(rules, scoring=_scoring_of(table))


class _Reading:
    """One pass over the answers. Sets of dice that are `doubted` keep what the ruleset gives them."""

    def __init__(self, ruleset: Ruleset, answers: Answers, doubted: Collection[Dice]) -> None:
        self.rules = ruleset.rules
        self.known: Json = ruleset.data["scoring"]
        self.doubted = doubted
        self.lets_dead_dice_pass = False  # in a keep, as far as the sets so far show
        self.keeps = {asked.dice: got.points for asked, got in answers.items() if asked.op == "score_keep"}
        self.rolls = {asked.dice: got.points for asked, got in answers.items() if asked.op == "score_roll"}
        self.poorest_with: dict[Dice, Dice] = {}  # of the rolls of all the dice that contain a set
        full_rolls = (dice for dice in self.rolls if len(dice) == self.rules.dice_count and not self.keeps)
        for roll in sorted(full_rolls, key=self.rolls.__getitem__, reverse=True):
            self.poorest_with |= dict.fromkeys(selections(roll), roll)

    def table(self) -> Json:
        table = {label: entry for label, entry in self.known.items() if not has_points(entry)}
        for size in range(1, self.rules.dice_count + 1):
            fewer = _with_table(self.rules, table)
            seen = [each for dice in every_set(self.rules, size) if (each := self._seen(dice, fewer))]
            if size == self.rules.dice_count:
                nothing, seen = self._nothing(seen, fewer)
                table |= nothing
            by_shape = defaultdict(list)
            for each in seen:
                by_shape[shape_of(each.dice)].append(each)
            for shape in dict.fromkeys(map(shape_of, every_set(self.rules, size))):
                table |= self._entries(shape, by_shape[shape])
        return table

    def _seen(self, dice: Dice, fewer: Rules) -> _Seen | None:
        """None if there is no answer, or one that says nothing of a combination."""
        best_part = max(scoring_keeps(fewer.scoring, dice).values(), default=0)
        by_fewer = best_split(fewer.scoring, dice) if self.keeps else best_part
        if dice in self.doubted:
            return _Seen(dice, max(combination_points(self.rules.scoring, dice), by_fewer), by_fewer)
        points = self.keeps.get(dice) if self.keeps else self._by_rolls(dice, fewer, best_part)
        if points is None or not by_fewer <= points <= MOST_POINTS:
            return None
        # Dice that pay no more than a part of them have dead dice, unless they are groups such as four and a pair.
        if by_fewer < points <= best_part and (self.lets_dead_dice_pass or not _are_groups(dice)):
            self.lets_dead_dice_pass = True
            return None
        if len(dice) == self.rules.dice_count or points == by_fewer:
            return _Seen(dice, points, by_fewer)
        return _Seen(dice, points, by_fewer, self.rolls.get(dice), score_roll(fewer, dice))

    def _by_rolls(self, dice: Dice, fewer: Rules, best_part: int) -> int | None:
        """A combination that needs a roll of all the dice shows in that even the poorest such roll pays for it."""
        if dice not in self.rolls:
            return None
        poorest = self.poorest_with.get(dice)
        if poorest and self.rolls[poorest] > score_roll(fewer, poorest):
            return max(self.rolls[dice], self.rolls[poorest])
        return max(self.rolls[dice], best_part)

    def _nothing(self, seen: list[_Seen], fewer: Rules) -> tuple[Json, list[_Seen]]:
        """The entry for a roll in which nothing scores, if most such rolls pay the same; and the sets that are left."""
        dead = [each for each in seen if not scoring_keeps(fewer.scoring, each.dice)]
        known = {label: entry for label, entry in self.known.items() if entry["nothing"] and has_points(entry)}
        if not dead:
            return known, seen
        ((points, _),) = Counter(each.points for each in dead).most_common(1)
        if not points:
            return {}, seen
        left = [each for each in seen if each not in dead or each.points != points]
        if points == max((entry["points"] for entry in known.values()), default=0):
            return known, left
        return self._labelled([{"nothing": True, "points": points}]), left

    def _entries(self, shape: Shape, seen: list[_Seen]) -> Json:
        """Of the ways to say what the dice of one shape pay, the first that leaves the fewest answers out."""
        known = {label: entry for label, entry in self.known.items() if _is_for(entry, shape)}
        options = [known, {}]
        for entries in self._ways_to_say(shape, seen):
            option = self._labelled(entries)
            options.append(option)
            for when in ("any_roll", "all_dice"):
                options.append({label: entry | {"when": when} for label, entry in option.items()})

        def left_out(option: Json) -> int:
            scoring = _scoring_of(option)
            return sum(not each.fits(scoring) for each in seen)

        return min(options, key=left_out)

    def _ways_to_say(self, shape: Shape, seen: list[_Seen]) -> Iterator[list[Json]]:
        """Those with the fewest entries come first."""
        paying = [each for each in seen if each.points > each.by_fewer]
        if not paying:
            return
        exact = [{"dice": list(each.dice), "points": each.points} for each in self._credible(shape, paying)]
        if len(exact) == 1:
            yield exact
        ((points, _),) = Counter(each.points for each in paying).most_common(1)
        yield [{"alike": list(shape), "points": points}]
        if len(shape) == 1 and shape != (1,):
            yield [{"alike": list(shape), "points_by_face": self._by_face(seen)}]
        yield exact

    def _credible(self, shape: Shape, paying: list[_Seen]) -> list[_Seen]:
        """Other exact dice need more than one answer: a family with many prices, or the rolls that contain them."""
        ((_, at_one_price),) = Counter(each.points for each in paying).most_common(1)
        is_a_family = 1 not in shape and len(paying) >= max(SEVERAL, 2 * at_one_price)
        is_part_of_rolls = sum(shape) < self.rules.dice_count and len(paying) < SEVERAL
        return [each for each in paying if is_a_family or is_part_of_rolls or is_usual(each.dice)]

    def _by_face(self, seen: list[_Seen]) -> Json:
        """A face that pays just its split is listed if the ruleset lists it, such as three 1s for 300."""
        return {
            str(each.dice[0]): each.points
            for each in seen
            if each.points > each.by_fewer or (each.points and self._lists(each))
        }

    def _lists(self, seen: _Seen) -> bool:
        is_whole = bool(self.keeps) or seen.points == best_split(self.rules.scoring, seen.dice[:1]) * len(seen.dice)
        return is_whole and combination_points(self.rules.scoring, seen.dice) > 0

    def _labelled(self, entries: list[Json]) -> Json:
        """An entry that takes another's place has its condition and its outcome, which only play can tell."""
        table = {}
        for entry in entries:
            label = label_for(entry, self.known)
            old = self.known.get(label, {})
            table[label] = entry | {key: old[key] for key in ("dice", "alike", "when", "then") if key in old}
        return table


def _are_groups(dice: Dice) -> bool:
    shape = shape_of(dice)
    return len(shape) > 1 and 1 not in shape


def _is_for(entry: Json, shape: Shape) -> bool:
    groups = entry.get("alike") or shape_of(entry.get("dice", ()))
    return has_points(entry) and tuple(sorted(groups, reverse=True)) == shape


def _unfounded(old: Rules, new: Rules, answers: Answers) -> set[Dice]:
    """The sets with a new worth that most rolls, most rolls of all the dice, or most keeps with them go against."""
    wrong = set(misfits(new, answers))
    if not wrong:
        return set()
    by_kind: dict[tuple[str, bool], list[Score]] = defaultdict(list)
    for question in answers:
        if question.op == "score_roll":
            by_kind[question.op, len(question.dice) == new.dice_count].append(question)
        elif score_keep(old, question.dice) or score_keep(new, question.dice):
            by_kind[question.op, True].append(question)

    def is_refuted(dice: Dice, questions: list[Score]) -> bool:
        concerned = [each for each in questions if contains(each.dice, dice)]
        return 2 * len(wrong.intersection(concerned)) > len(concerned)

    changed = [dice for dice in every_set(old) if _own_points(old, dice) != _own_points(new, dice)]
    return {dice for dice in changed if any(is_refuted(dice, questions) for questions in by_kind.values())}


def _own_points(rules: Rules, dice: Dice) -> tuple[int, int]:
    in_any_roll = meeting_their_when(rules.scoring, False, False)
    return combination_points(rules.scoring, dice), combination_points(in_any_roll, dice)
