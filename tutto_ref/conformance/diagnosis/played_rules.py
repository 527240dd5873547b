"""The rules of a game without cards that only play can tell, each measured by a few short games.

A value is taken only if it explains all of the games that were asked for it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, product

from tutto_ref.engine import Dice, Rules, score_keep, score_roll
from tutto_ref.engine.scoring import contains
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.keys import KeyPath, choices_of, patch_for, schema_at
from tutto_ref.rulesets.ruleset import has_points
from tutto_ref.rulesets.worths import written_worths

from ..adapter.runner import Result
from ..questions import Score, Worth
from .evidence import explains
from .experiments import Experimenter
from .probing import MOST_SINGLES, Moves, Prober, goes_on, last_step_of
from .scoring_table import Answers, every_set, is_usual, label_for
from .target_and_counts import MOST_POINTS

_OTHER_DICE_COUNTS = (5, 6)
_MOST_BUSTS = 10  # in a row
_NEGATIVE = ("game", "negative_scores")


def prober_that_plays(experimenter: Experimenter, rules: Rules) -> Prober | None:
    """One with the number of dice that the program rolls, and a die that it lets be kept. None if there is none."""
    for dice_count in dict.fromkeys([rules.dice_count, *_OTHER_DICE_COUNTS]):
        rules = replace(rules, dice_count=dice_count)
        for face in range(1, rules.faces + 1):
            prober = Prober(experimenter, rules, face)
            if not goes_on(prober.last_step(prober.opened, prober.roll(prober.start, (face,)))):
                break
            if prober.may_keep((face,)):
                return prober
    return None


def played_keeps(prober: Prober, ruleset: Ruleset) -> Answers:
    """What `score_keep` would answer. A keep is followed by enough single dice for any bank, which are taken off."""
    if not (prices := prober.prices):
        return {}
    outcomes = [dice for entry in _outcomes_in(ruleset).values() for dice in written_worths(ruleset.rules, entry)]
    answers = {}
    for dice in every_set(ruleset.rules):
        if any(contains(dice, each) for each in outcomes):
            continue
        if not prober.may_keep(dice):
            answers[Score("score_keep", dice)] = Worth(False, 0)
            continue
        kept = prober.keep(prober.start, dice)
        moves = prober.and_singles(kept, prices.enough)
        if points := prober.banked(moves):
            answers[Score("score_keep", dice)] = Worth(True, points - prober.added(prices, kept, moves))
    return answers


def _outcomes_in(ruleset: Ruleset) -> Json:
    return {label: entry for label, entry in ruleset.data["scoring"].items() if not has_points(entry)}


def with_outcomes(prober: Prober, ruleset: Ruleset) -> Json:
    """The table with the combinations that win or bust: the fewest dice with which every first roll does."""
    rules, known = ruleset.rules, ruleset.data["scoring"]
    rolls = every_set(rules, rules.dice_count)
    steps = {roll: prober.last_step(prober.opened, prober.roll(prober.start, roll)) for roll in rolls}
    winning = {roll for roll, step in steps.items() if step and step.winners == (0,)}
    ending = {roll for roll, step in steps.items() if step and step.accepted and step.player != 0}
    busting = {roll for roll in ending - winning if score_roll(rules, roll)}
    table = {label: entry for label, entry in known.items() if has_points(entry)}
    for outcome, unexplained, alike_in_effect in (("win", winning, winning), ("bust", busting, ending)):
        found = []
        for dice in filter(is_usual, every_set(rules)):
            with_them = {roll for roll in rolls if contains(roll, dice)} if unexplained else set()
            if with_them & unexplained and with_them <= alike_in_effect:
                found.append(dice)
                unexplained = unexplained - with_them
        for entry in _fewest_entries(found, rules.faces):
            entry["then"] = outcome
            label = label_for(entry, known | table)
            table[label] = known.get(label, {}) | entry
    return table


def _fewest_entries(sets: list[Dice], faces: int) -> Iterator[Json]:
    for size in dict.fromkeys(map(len, sets)):
        left = [dice for dice in sets if len(dice) == size]
        if all((face,) * size in left for face in range(1, faces + 1)):
            yield {"alike": [size]}
            left = [dice for dice in left if dice[0] != dice[-1]]
        yield from ({"dice": list(dice)} for dice in left)


class PlayedRules:
    """Amends `ruleset`, whose table must be the program's, one rule after another."""

    def __init__(self, prober: Prober, ruleset: Ruleset) -> None:
        self.prober = prober
        self.ruleset = ruleset

    def measure_the_turn(self) -> bool:
        """The least amounts, and what follows a keep. False if those could not be measured, and so no more can."""
        prober = self.prober
        if prober.single not in self._singles():
            return False
        if prober.prices and prober.prices.bonus:  # no hint will offer it, but it must not pass for another rule
            self._take({"cards": {prober.draw.card: {"reward": {"add": prober.prices.bonus}}}})
        self._choose(_values(("turn", "chain")), [prober.ask(prober.opened, prober.singles(prober.rules.dice_count))])
        if prober.all_dice_end_the_turn and not prober.prices:
            return False
        later, first = self._least_bank(prober.opened), self._least_bank(prober.table(0))
        if not (later and first):
            return False
        if self.ruleset.rules.min_bank not in later:
            self._take({"turn": {"min_bank": _amount_in(later)}})
        rules = self.ruleset.rules
        if max(rules.opening, rules.min_bank) not in first:
            self._take({"turn": {"opening": 0 if rules.min_bank in first else _amount_in(first)}})
        self._choose(_values(("turn", "must_roll_on")), [prober.turn_so_far([self._rich(), prober.bank(self._rich())])])
        table = self.ruleset.data["scoring"]
        for label in sorted(table, key=lambda label: len(min(written_worths(rules, table[label]), default=()))):
            self._measure_combination(label)
        return True

    def measure_busts(self, *, in_one_turn: bool) -> None:
        """What busts cost, whether below 0, and whether a player who is back on 0 must open again."""
        prober, bust = self.prober, self._bust()
        if not bust:
            return
        scores = prober.opened if in_one_turn else prober.table(self.ruleset.rules.target - 1)
        seats = len(scores)
        long_run = prober.ask(scores, _in_turn([bust] * (1 if in_one_turn else _MOST_BUSTS * seats)))
        own_busts = (long_run.actual or ())[len(bust.events) - 1 :: len(bust.events) * seats]
        losses = [scores[0] - (getattr(step, "scores", None) or scores)[0] for step in own_busts]
        in_a_row, points = next(((at, loss) for at, loss in enumerate(losses, 1) if 0 < loss <= MOST_POINTS), (0, 0))
        penalty = {"points": points, "in_a_row": in_a_row} if points else None
        with_penalty = [{"turn": {"bust_penalty": penalty}} | each for each in [{}, *_values(_NEGATIVE)]]
        self._choose(with_penalty, [long_run])
        if points and not in_one_turn:
            to_nothing = [bust] * (in_a_row * seats)
            self._choose(_values(_NEGATIVE), [prober.ask(prober.table(1), _in_turn(to_nothing))])
            small_bank = prober.bank(prober.and_singles(prober.start, self._singles_for(self.ruleset.rules.min_bank)))
            again = prober.ask(prober.table(1), _in_turn([*to_nothing, small_bank]))
            self._choose(_values(("turn", "opening_once")), [again])

    def measure_the_end(self) -> None:
        """Who still plays once the target is reached, and what follows a tie."""
        prober, rules, bust = self.prober, self.ruleset.rules, self._bust()
        if not bust:
            return
        score = prober.bank(prober.and_singles(prober.start, self._singles_for(max(rules.opening, rules.min_bank))))
        near = rules.target - 1
        busts = [bust] * (len(prober.table()) + 1)
        endings = [
            self._to_the_end(prober.table(near), [score, *busts]),
            self._to_the_end(prober.table(0, near), [bust, score, *busts]),
        ]
        self._choose(_values(("game", "ending")), endings)
        tables = dict.fromkeys([prober.table(near, near), prober.table(near, near, 0)])
        ties = [self._to_the_end(each, [score, score, *[bust] * (len(each) - 2), score, *busts]) for each in tables]
        self._choose(_values(("game", "tie")), ties)

    def _take(self, patch: Json) -> None:
        self.ruleset = self.ruleset.patched(patch)

    def _choose(self, patches: Iterable[Json], results: Sequence[Result]) -> None:
        """Takes the first patch that explains all these answers, unless the rules do as they are."""
        for patch in ({}, *patches):
            rules = self.ruleset.patched(patch).rules
            if all(explains(rules, each) for each in results):
                self._take(patch)
                return

    def _singles(self) -> dict[int, int]:
        """The points of each face that may be kept by itself in any roll."""
        rules = self.ruleset.rules
        return {face: points for face in range(1, rules.faces + 1) if (points := score_roll(rules, [face]))}

    def _singles_for(self, points: int) -> int:
        return max(1, -(-points // self._singles()[self.prober.single]))

    def _least_bank(self, scores: Sequence[int]) -> range | None:
        """The least amounts that would refuse the banks that were refused, and allow the next higher one."""
        prober, ways = self.prober, self._ways_to_points()
        refused, may_lack_confirming = -1, False
        for points in sorted(ways):
            first, faces = ways[points]
            moves = prober.singly(prober.keep(prober.start, first), faces)
            step = prober.last_step(scores, prober.bank(moves))
            if not step or step.accepted:
                is_measured = prober.gain_in(step, scores) == points and not may_lack_confirming
                return range(refused + 1, points + 1) if is_measured else None
            refused, may_lack_confirming = points, len(first) > 1 and not faces
        return None

    def _ways_to_points(self) -> dict[int, tuple[Dice, list[int]]]:
        """A first keep, and the singles after it. Where all the dice end the turn or earn more, singles leave gaps."""
        prober, rules, singles = self.prober, self.ruleset.rules, self._singles()
        bonus = prober.prices.bonus if prober.prices else 0
        cheapest = min(singles, key=singles.__getitem__)
        firsts = every_set(rules)[::-1] if bonus or prober.all_dice_end_the_turn else [(cheapest,), (prober.single,)]
        ways: dict[int, tuple[Dice, list[int]]] = {}
        for first in firsts:
            worth = score_keep(rules, first)
            for usual, cheap in product(range(MOST_SINGLES), range(4)) if worth else ():
                faces = [prober.single] * usual + [cheapest] * cheap
                all_dice, left_over = divmod(len(first) + len(faces), rules.dice_count)
                points = (worth or 0) + sum(map(singles.__getitem__, faces)) + all_dice * bonus
                if left_over and not (all_dice and prober.all_dice_end_the_turn) and (faces or points not in ways):
                    ways[points] = first, faces
        return ways

    def _rich(self) -> Moves:
        """A turn in which all the dice have scored, as often as a bank needs."""
        prober = self.prober
        needed = self._singles_for(self.ruleset.rules.min_bank)
        singles = next(each for each in count(0, prober.rules.dice_count) if each >= needed)
        return prober.singles(singles)

    def _measure_combination(self, label: str) -> None:
        """Shows it in a first roll, in a later one of all the dice and in one of fewer; and banks at once, or later."""
        prober, rules, entry = self.prober, self.ruleset.rules, self.ruleset.data["scoring"][label]
        without_it = self.ruleset.patched({"scoring": {label: None}}).rules
        worths = written_worths(rules, entry)
        telling = [
            dice for dice in worths if not has_points(entry) or worths[dice] > (score_keep(without_it, dice) or 0)
        ]
        telling.sort(key=lambda dice: (worths[dice] < rules.min_bank, worths[dice]))  # the least that may be banked
        dice = next((each for each in telling if self._shows(each, entry)), None)
        if not dice:
            return
        results = []
        for before in (prober.start, self._rich(), prober.keep(self._rich(), (prober.single,))):
            if len(dice) <= before.dice_left:
                kept = prober.keep(before, dice)
                for last in (kept, prober.and_singles(kept, self._singles_for(rules.min_bank))):
                    results.append(prober.turn_so_far([prober.roll(before, dice), kept, prober.bank(last)]))
        outcomes = dict.fromkeys([entry["then"], "play", "confirm"] if has_points(entry) else [entry["then"]])
        conditions = dict.fromkeys([entry["when"], *choices_of(schema_at(("scoring", "*", "when")))])
        self._choose(
            ({"scoring": {label: {"when": when, "then": then}}} for when in conditions for then in outcomes), results
        )

    def _shows(self, dice: Dice, entry: Json) -> bool:
        """Whether no other combination ends the turn before these dice can be kept."""
        return not has_points(entry) or self.prober.may_keep(dice)

    def _bust(self) -> Moves | None:
        """A turn that is lost with the last die, where the fewest combinations can get in the way."""
        prober = self.prober
        dead = [face for face in range(1, prober.rules.faces + 1) if face not in self._singles()]
        last_die = prober.singles(prober.rules.dice_count - 1)
        return prober.roll(last_die, (dead[0],)) if dead else None

    def _to_the_end(self, scores: Sequence[int], turns: Sequence[Moves]) -> Result:
        """Asks ever more of these turns, until somebody has won."""
        for played in range(1, len(turns) + 1):
            result = self.prober.ask(scores, _in_turn(turns[:played]))
            step = last_step_of(result)
            if not step or step.winners:
                break
        return result


def _values(path: KeyPath) -> list[Json]:
    return [patch_for(path, value) for value in choices_of(schema_at(path))]


def _amount_in(amounts: range) -> int:
    """None at all if that would do, or else the one that was seen to be enough."""
    return 0 if 0 in amounts else amounts[-1]


def _in_turn(turns: Sequence[Moves]) -> Moves:
    return Moves(tuple(event for turn in turns for event in turn.events), turns[-1].dice_left)
