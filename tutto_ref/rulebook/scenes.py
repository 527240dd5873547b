"""Scenes: short stretches of play for any ruleset. The story picks the luck, and the best bot makes the choices."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import TypeVar

from tutto_ref.analysis.bots import Bot, make_bot
from tutto_ref.conformance.cases.generate.dice_finder import dice_finder_for
from tutto_ref.conformance.cases.generate.picker import Picker
from tutto_ref.engine import (
    Bank,
    Card,
    Dice,
    Draw,
    Event,
    Keep,
    Refusal,
    Roll,
    Rules,
    State,
    legal_keeps,
    new_game,
    step,
)
from tutto_ref.engine.effects import Effects, Retried
from tutto_ref.engine.scoring import Keeps
from tutto_ref.explore.game import Kind, effect_of, may_start

Item = TypeVar("Item")
Found = TypeVar("Found")
Goal = Callable[["Scene"], object]

_MOST_ROLLS = 8  # under one card; a longer example teaches nothing
_BREADTH = 10  # of the search, both in rolls tried and in scenes followed


class Impossible(Exception):
    """The story does not happen under these rules, or not within a few rolls."""


def require(condition: object) -> None:
    if not condition:
        raise Impossible


def first_possible(make: Callable[[Item], Found], items: Iterable[Item]) -> Found:
    for item in items:
        with suppress(Impossible):
            return make(item)
    raise Impossible


@lru_cache(4)
def _best_bot(rules: Rules) -> Bot:
    return make_bot(rules, "best")


@dataclass(frozen=True)
class Scene:
    """A game after one more event, linked to the scene before it."""

    rules: Rules
    state: State
    before: "Scene | None" = None
    event: Event | None = None
    effects: Effects = ()
    refusal: Refusal | None = None
    brief: bool = False  # it only sets the stage, so its dice are not shown

    @classmethod
    def at(cls, rules: Rules, scores: Sequence[int]) -> "Scene":
        require(may_start(rules, scores))
        return cls(rules, new_game(rules, scores))

    @property
    def steps(self) -> list["Scene"]:
        """From the start, which has no event, to this."""
        return [*self.before.steps, self] if self.before else [self]

    @property
    def previous(self) -> "Scene":
        assert self.before
        return self.before

    def last(self, kind: type[Kind]) -> Kind | None:
        return effect_of(kind, self.effects)

    def ever(self, kind: type[Kind]) -> list[Kind]:
        return [effect for each in self.steps for effect in each.effects if isinstance(effect, kind)]

    @property
    def turn_is_over(self) -> bool:
        return self.state.turn.hand is None

    @property
    def keeps(self) -> Keeps:
        """That the last roll offers."""
        turn = self.state.turn
        return legal_keeps(self.rules.scoring, turn.hand.card, turn.held, turn.rolled) if turn.hand else {}

    def attempt(self, event: Event) -> "Scene":
        try:
            state, effects = step(self.rules, self.state, event)
        except Refusal as refusal:
            return Scene(self.rules, self.state, self, event, refusal=refusal)
        return Scene(self.rules, state, self, event, effects)

    def then(self, event: Event) -> "Scene":
        after = self.attempt(event)
        require(not after.refusal)
        return after

    def refused(self, event: Event) -> "Scene":
        after = self.attempt(event)
        require(after.refusal)
        return after

    def draw(self, card: Card) -> "Scene":
        return self.then(Draw(card.id))

    def briefly(self) -> "Scene":
        return replace(self, before=self.before and self.before.briefly(), brief=True)

    def choice(self) -> Keep | Bank | Draw | None:
        return _best_bot(self.rules)(self.state, Random(0))

    def settled(self) -> "Scene":
        """With the bank, if that is the best play now."""
        return self.then(Bank()) if not self.turn_is_over and self.choice() == Bank() else self

    def until(self, goal: Goal, rolls: int = 1, *, evident: bool = True) -> "Scene":
        """The fewest rolls under this card, `rolls` or more if that can be, after which the goal holds.

        An evident keep is the largest on offer: a reader would stumble over any other, even where it is better.
        """
        ways = dict.fromkeys([(rolls, evident), (1, evident), (rolls, False), (1, False)])
        return first_possible(lambda way: self._search(goal, *way), ways)

    def _search(self, goal: Goal, rolls: int, evident: bool) -> "Scene":
        require(self.state.turn.phase in ("drawn", "kept", "retry"))
        scenes = [self]
        for count in range(1, _MOST_ROLLS + 1):
            following: dict[object, Scene] = {}
            for after in (after for scene in scenes for after in scene._rolled(evident, slowly=rolls > 1)):
                settled = after.settled()
                if count >= rolls and (found := next(filter(goal, (after, settled)), None)):
                    return found
                if (turn := settled.state.turn).hand and turn.phase != "complete":
                    following.setdefault((turn.held, turn.tuttos, turn.points, turn.hand.retries), after)
            scenes = sorted(following.values(), key=_progress, reverse=True)[:_BREADTH]
        raise Impossible

    def _rolled(self, evident: bool, slowly: bool) -> Iterator["Scene"]:
        for dice in self._likely_rolls(slowly):
            after = self.then(Roll(dice))
            if after.state.turn.phase != "rolled":
                yield after
                continue
            largest, hand = max(after.keeps, key=len), after.state.turn.hand
            # The best way to collect takes few dice at a time, for a gain too small to teach.
            keep = Keep(largest) if hand and hand.card.collect else after.choice()
            assert isinstance(keep, Keep)
            if not evident or len(keep.dice) == len(largest):
                yield after.then(keep)

    def _likely_rolls(self, slowly: bool) -> list[Dice]:
        """Some as they fall, then some that are sure to give a keep, a Tutto or a bust."""
        rules, turn = self.rules, self.state.turn
        assert turn.hand
        retried = "again" * len(self.ever(Retried))
        picker = Picker(f"{turn.hand.card.id} {turn.held} {turn.points} {turn.tuttos} {self.state.scores}{retried}")
        left = range(rules.dice_count - len(turn.held))
        fallen = [tuple(1 + picker.below(rules.faces) for _ in left) for _ in range(_BREADTH)]
        options = dice_finder_for(rules.scoring, rules.dice_count, rules.faces).options(turn.hand.card, turn.held)
        tuttos = [] if slowly and not turn.held else [*options.tuttos[:1], *picker.some(options.tuttos, 2)]
        moves = [*picker.some(options.steps, 3), *tuttos]
        aimed = [move.roll for move in moves] + [*picker.some(options.busts, 2)]
        return list(dict.fromkeys([*fallen, *map(picker.shuffled, aimed)]))


def _progress(scene: Scene) -> tuple[int, int, int]:
    turn = scene.state.turn
    return turn.tuttos, -(turn.hand.retries if turn.hand else 0), len(turn.held)
