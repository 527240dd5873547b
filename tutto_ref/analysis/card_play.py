"""Backward induction within one card, from its completion back to its first roll."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from tutto_ref.engine import Card, Dice, Rules
from tutto_ref.engine.turn import rewarded
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.rolls import held_after

from .grid import Budget, Curve, TooFine
from .stakes import Stakes

_MOST_SPOTS = 20_000
_BYTES_AT_ONCE = 1 << 16  # of one curve, so that a roll's work stays in the processor's cache

Kept = tuple[Dice, int]  # the dice held after a keep, and the steps gained
Sorts = dict[tuple[Kept, ...], int]  # the ways to roll each choice of keeps; an empty choice is a bust


class Spot(NamedTuple):
    """Where a card stands before a roll. Amounts are in steps of the grid."""

    tuttos: int
    held: Dice
    own: int  # this card's points if its reward treats them apart from the carry; else 0, and the curve has them
    retries: int


def first_roll(retries: int) -> Spot:
    return Spot(0, (), 0, retries)


class Style(NamedTuple):
    unit: int  # the points in one step of the grid
    most_retries: int  # that a player is taken to hold
    # The keeps that are weighed. `greedy`: of those that leave the same dice, the one worth most, which is enough
    # wherever more points do no harm. `thumb`: the one worth most of all, and a bank at the first chance.
    keeps: Literal["every", "greedy", "thumb"]

    def choose(self, stakes: Stakes, by_choice: Curve, going_on: Curve) -> Curve:
        if self.keeps == "thumb":
            return np.where(by_choice > -np.inf, by_choice, going_on)
        return stakes.better(by_choice, going_on)


class Choices(NamedTuple):
    """One roll, as steps on a list of curves: one for each sort of roll, some to spare, and one for each keep."""

    keeps: list[Kept]
    steps: list[tuple[int, int, int]]  # the better of the first two goes into the third
    chances: Curve  # of each sort of roll
    bust: float


def parts_matter(card: Card) -> bool:
    """Whether the reward treats the carry and the card's own points differently."""
    reward = card.reward
    return not (card.endless or reward.win) and (
        reward.carry == "drop" or (reward.of == "card" and reward.multiply > 1)
    )


def _choices(sorts: Sorts) -> Choices:
    """Choices of keeps that begin alike share the work on that part."""
    offers = [sort for sort in sorts if sort]
    keeps = sorted({keep for sort in offers for keep in sort})
    parts = dict.fromkeys([*offers, *(sort[:length] for sort in offers for length in range(2, len(sort)))])
    place = {part: number for number, part in enumerate(parts)}
    alone: dict[tuple[Kept, ...], int] = {(keep,): number for number, keep in enumerate(keeps, len(parts))}
    found = place | alone
    steps = [(found[part[:-1] or part], alone[part[-1:]], place[part]) for part in sorted(parts, key=len)]
    ways = sum(sorts.values())
    return Choices(keeps, steps, np.array([sorts[sort] for sort in offers]) / ways, sorts.get((), 0) / ways)


class CardPlay:
    """Of cards that differ only in what completing them brings. Their curves stand side by side, on the second axis."""

    def __init__(self, rules: Rules, cards: Sequence[Card], style: Style, budget: Budget) -> None:
        self.rules, self.cards, self.card, self.style = rules, cards, cards[0], style
        self.odds, self.apart = dice_odds(rules, self.card), parts_matter(self.card)
        self.choices: dict[Dice, Choices] = {}
        self._alike: dict[Dice, Dice] = {}
        self._first_with: dict[object, Dice] = {}
        self._next: dict[Spot, list[tuple[Spot, int]]] = {}  # after each keep, with how far its curve is shifted
        self.spots: list[Spot] = []  # the latest first
        self.starts = [first_roll(retries) for retries in range(style.most_retries + 1)]
        self.alike((), budget)
        self.include(self.starts[-1])

    def alike(self, held: Dice, budget: Budget) -> Dice:
        """Held dice that stand for these, because they have the same future: in a Straight, any as many faces."""
        if len(held) == self.rules.dice_count:
            return (0,) * len(held)
        if held not in self._alike:
            sorts = self._sorts(held, budget)
            self._alike[held] = first = self._first_with.setdefault((len(held), frozenset(sorts.items())), held)
            if first == held:
                self.choices[held] = _choices(sorts)
        return self._alike[held]

    def _sorts(self, held: Dice, budget: Budget) -> Sorts:
        sorts = Counter[tuple[Kept, ...]]()
        budget.spend(0, len(self.odds.outcomes(held)))
        for outcome in self.odds.outcomes(held):
            keeps = sorted(outcome.keeps.items(), key=lambda keep: (keep[1], len(keep[0])))
            kept = [
                (self.alike(held_after(self.card, held, dice), budget), points // self.style.unit)
                for dice, points in keeps[-1 if self.style.keeps == "thumb" else 0 :]
            ]
            sorts[tuple(sorted(set(kept) if self.style.keeps == "every" else dict(kept).items()))] += outcome.ways
        return sorts

    def after(self, spot: Spot, held: Dice, gain: int) -> Spot:
        own = spot.own + gain if self.apart else 0
        if len(held) < self.rules.dice_count:
            return Spot(spot.tuttos, held, own, spot.retries)
        return first_roll(spot.retries) if self.card.endless else Spot(spot.tuttos + 1, (), own, spot.retries)

    def is_complete(self, spot: Spot) -> bool:
        return spot.tuttos == self.card.tuttos

    def include(self, first: Spot) -> None:
        """Add a spot, and all that can follow it."""
        seen, waiting = {*self.spots, first}, [first]
        while waiting:
            spot = waiting.pop()
            keeps = self.choices[spot.held].keeps
            self._next[spot] = [(self.after(spot, held, gain), 0 if self.apart else gain) for held, gain in keeps]
            retried = spot._replace(retries=max(spot.retries - 1, 0))
            fresh = {retried, *(following for following, _ in self._next[spot])} - seen
            seen |= fresh
            waiting += (each for each in fresh if not self.is_complete(each))
            if len(seen) > _MOST_SPOTS and first in self.starts:
                raise TooFine
        self.spots = sorted(seen, key=lambda spot: (spot.tuttos, len(spot.held), -spot.retries, spot), reverse=True)
        self.steps = sum(len(self.choices[spot.held].steps) + 10 for spot in self._next)  # a measure of the work
        self._most_shift = max((shift for following in self._next.values() for _, shift in following), default=0)
        self._gained = Counter[tuple[int, int]]()  # the most steps since the first roll, by the Tuttos and dice held
        for spot in reversed(self.spots):
            for to, shift in self._next.get(spot, ()):
                self._gained[to.tuttos, len(to.held)] = max(self._gained_by(to), self._gained_by(spot) + shift)

    def _gained_by(self, spot: Spot) -> int:
        return self._gained[spot.tuttos, len(spot.held)]

    def sweep(self, stakes: Stakes, completed: Sequence[list[Curve]], again: Sequence[Curve]) -> dict[Spot, Curve]:
        """What it is worth to roll from each spot.

        `completed` is the worth of the turn's points once each card is complete, and `again` that of the first roll to
        which an endless card leads back. Both are by the retries left.
        """
        size, rolling = len(stakes.banking), dict[Spot, Curve]()

        def padded(curve: Curve) -> Curve:  # so that a shifted curve is a mere view
            whole = len(curve) == size and self._most_shift
            return stakes.read(curve, 0, 1, size + min(self._most_shift, size)) if whole else curve

        standing = {
            start: padded(self._standing(stakes, start, curve))
            for start, curve in zip(self.starts, again, strict=False)
        }
        for spot in self.spots:
            if self.is_complete(spot):
                rewards = zip(self.cards, completed, strict=True)
                worth = np.stack([self._reward(stakes, card, spot, then[spot.retries]) for card, then in rewards], 1)
            else:
                needed = size if self.card.endless else min(size, (stakes.carries or size) + self._gained_by(spot))
                kept = [
                    standing[to][shift : shift + needed]
                    if shift <= size
                    else stakes.read(standing[to][:size], shift, 1, needed)
                    for to, shift in self._next[spot]
                ]
                rolling[spot] = self._roll(stakes, spot, needed, kept, rolling)
                worth = self._standing(stakes, spot, rolling[spot])
            standing[spot] = padded(worth)
        return rolling

    def _standing(self, stakes: Stakes, spot: Spot, rolling: Curve) -> Curve:
        """The worth of a spot after a keep, where banking may be a choice."""
        if not self.card.may_bank:
            return rolling
        by_choice = stakes.read(stakes.by_choice, spot.own) if spot.own else stakes.by_choice
        return self.style.choose(stakes, by_choice[: len(rolling), None], rolling)

    def _reward(self, stakes: Stakes, card: Card, spot: Spot, completed: Curve) -> Curve:
        reward = card.reward._replace(add=card.reward.add // self.style.unit)
        if reward.win:
            return np.full_like(completed, stakes.winning)
        start = rewarded(reward, 0, spot.own)[0]
        stride = (rewarded(reward, 1, spot.own) if self.apart else rewarded(reward, 0, 1))[0] - start
        return stakes.read(completed, start, stride)

    def _roll(self, stakes: Stakes, spot: Spot, size: int, kept: list[Curve], rolling: dict[Spot, Curve]) -> Curve:
        _, steps, chances, bust = self.choices[spot.held]
        worth = np.zeros((size, len(self.cards), *stakes.banking.shape[1:]), stakes.banking.dtype)
        if spot.retries:
            worth += bust * rolling[spot._replace(retries=spot.retries - 1)]
        elif self.card.on_bust == "bank":
            worth += bust * stakes.read(stakes.banking, spot.own, 1, size)[:, None]
        better = stakes.better if stakes.first_leads else np.maximum  # nearly all the time goes here
        width = -(-size // -(-worth.nbytes // _BYTES_AT_ONCE))
        for start in range(0, len(worth) if steps else 0, width):
            part = worth[start : start + width]
            best = np.empty((len(steps), *part.shape), worth.dtype)
            curves = [*best, *(kept if width == size else [curve[start : start + width] for curve in kept])]
            for one, other, into in steps:
                better(curves[one], curves[other], out=curves[into])
            part += np.einsum("r,r...->...", chances.astype(worth.dtype), best[: len(chances)])
        return worth
