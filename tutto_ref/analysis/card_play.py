"""Backward induction within one card, from its completion back to its first roll."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from tutto_ref.engine import Card, Dice, Rules
from tutto_ref.engine.turn import rewarded
from tutto_ref.rulesets.dice_odds import dice_odds, held_after

from .grid import Budget, Curve, TooFine, read_line, same

_MOST_SPOTS = 20_000
_ENTRIES_AT_ONCE = 1 << 16  # small enough for the processor's cache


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
    least: int  # steps needed to bank by choice
    stop_at: int | None  # a rule of thumb in place of the best play: keep the most points, and bank from here
    most_retries: int  # that a player is taken to hold


class Choices(NamedTuple):
    """One roll. Each row of `offers` is a sort of roll, and lists the places in `keeps` that it offers."""

    keeps: list[tuple[Dice, int]]  # the dice held afterwards, and the steps gained
    offers: "np.ndarray[tuple[int, ...], np.dtype[np.intp]]"
    chances: Curve
    bust: float


def parts_matter(card: Card) -> bool:
    """Whether the reward treats the carry and the card's own points differently."""
    reward = card.reward
    return not (card.endless or reward.win) and (
        reward.carry == "drop" or (reward.of == "card" and reward.multiply > 1)
    )


def choose(banking: Curve, going_on: Curve, style: Style) -> Curve:
    if style.stop_at is None:
        return np.where(banking >= style.least, np.maximum(banking, going_on), going_on)
    return np.where(banking >= max(style.least, style.stop_at), banking, going_on)


class CardPlay:
    def __init__(self, rules: Rules, card: Card, style: Style, budget: Budget) -> None:
        self.rules, self.card, self.style, self.budget = rules, card, style, budget
        self.odds, self.apart = dice_odds(rules, card), parts_matter(card)
        self._choices: dict[Dice, Choices] = {}
        self._next: dict[Spot, list[tuple[Spot, int]]] = {}  # after each keep, with how far its curve is shifted
        self.spots: list[Spot] = []  # the latest first
        self.starts = [first_roll(retries) for retries in range(style.most_retries + 1)]
        self.include(self.starts[-1])
        self.rolling: dict[Spot, Curve] = {}  # what it is worth to roll from each spot

    def choices(self, held: Dice) -> Choices:
        if held not in self._choices:
            self._choices[held] = self._find_choices(held)
        return self._choices[held]

    def _find_choices(self, held: Dice) -> Choices:
        sorts, bust = Counter[tuple[tuple[Dice, int], ...]](), 0
        for outcome in self.odds.outcomes(held):
            keeps = sorted(outcome.keeps.items(), key=lambda keep: (keep[1], len(keep[0])))
            # Of keeps that leave the same dice, only the one worth most can be best.
            best = {held_after(self.card, held, dice): points // self.style.unit for dice, points in keeps}
            if self.style.stop_at is not None and keeps:
                best = {held_after(self.card, held, keeps[-1][0]): keeps[-1][1] // self.style.unit}
            if best:
                sorts[tuple(sorted(best.items()))] += outcome.ways
            else:
                bust += outcome.ways
        places = {keep: place for place, keep in enumerate(sorted({keep for sort in sorts for keep in sort}))}
        width, ways = max(map(len, sorts), default=1), self.rules.faces ** (self.rules.dice_count - len(held))
        rows = [[places[keep] for keep in (sort + sort[:1] * (width - len(sort)))] for sort in sorts]
        offers = np.array(rows, dtype=np.intp).reshape(len(rows), width)
        self.budget.spend(0, len(self.odds.outcomes(held)))
        return Choices(list(places), offers, np.array(list(sorts.values()), dtype=np.float64) / ways, bust / ways)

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
            keeps = self.choices(spot.held).keeps
            self._next[spot] = [(self.after(spot, held, gain), 0 if self.apart else gain) for held, gain in keeps]
            retried = spot._replace(retries=max(spot.retries - 1, 0))
            fresh = {retried, *(following for following, _ in self._next[spot])} - seen
            seen |= fresh
            waiting += (each for each in fresh if not self.is_complete(each))
            if len(seen) > _MOST_SPOTS and first in self.starts:
                raise TooFine
        self.spots = sorted(seen, key=lambda spot: (spot.tuttos, len(spot.held), -spot.retries, spot), reverse=True)

    def solve(self, completed: list[Curve]) -> None:
        """Given what the turn's points are worth once the card is complete, by the retries that are left."""
        if not self.card.endless:
            self._sweep(completed)
        elif len(self.rolling) < len(self.spots) or len(self.rolling[self.starts[0]]) != len(completed[0]):
            # It leads back to its own start, so sweep until that settles. No other card comes into it.
            guess = np.arange(len(completed[0]), dtype=np.float64) * (self.card.on_bust == "bank")
            self.rolling |= dict.fromkeys(self.starts, guess)
            while True:
                before = [self.rolling[start] for start in self.starts]
                self._sweep(completed)
                if all(map(same, before, (self.rolling[start] for start in self.starts))):
                    break

    def _sweep(self, completed: list[Curve]) -> None:
        amounts = np.arange(len(completed[0]), dtype=np.float64)
        standing = {start: self._standing(start, amounts) for start in self.starts if self.card.endless}
        for spot in self.spots:
            if self.is_complete(spot):
                standing[spot] = self.reward(spot, completed[spot.retries])
            else:
                self.rolling[spot] = self._roll(spot, standing, amounts + spot.own)
                standing[spot] = self._standing(spot, amounts)

    def _standing(self, spot: Spot, amounts: Curve) -> Curve:
        """The worth of a spot after a keep, where banking may be a choice."""
        return choose(amounts + spot.own, self.rolling[spot], self.style) if self.card.may_bank else self.rolling[spot]

    def reward(self, spot: Spot, completed: Curve) -> Curve:
        reward = self.card.reward._replace(add=self.card.reward.add // self.style.unit)
        if reward.win:
            return np.zeros_like(completed)
        start = rewarded(reward, 0, spot.own)[0]
        stride = (rewarded(reward, 1, spot.own) if self.apart else rewarded(reward, 0, 1))[0] - start
        return (
            read_line(completed, start, stride) if stride else np.full_like(completed, read_line(completed, start)[0])
        )

    def _roll(self, spot: Spot, standing: dict[Spot, Curve], at_risk: Curve) -> Curve:
        keeps, offers, chances, bust = self.choices(spot.held)
        if spot.retries:
            worth = self.rolling[spot._replace(retries=spot.retries - 1)] * bust
        else:
            worth = at_risk * (bust if self.card.on_bust == "bank" else 0.0)
        self.budget.spend((offers.size + 2 * len(keeps)) * len(worth), 4 + sum(gain > 0 for _, gain in keeps))
        if not keeps:
            return worth
        kept = np.array([read_line(standing[to], shift) if shift else standing[to] for to, shift in self._next[spot]])
        width = max(_ENTRIES_AT_ONCE // len(offers), 16)
        for start in range(0, len(worth), width):
            part = kept[:, start : start + width]
            best = part[offers[:, 0]]
            for column in offers.T[1:]:
                np.maximum(best, part[column], out=best)
            worth[start : start + width] += np.einsum("r,rp->p", chances, best)
        return worth
