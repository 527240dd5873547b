"""The rolls under one card, solved backwards from its completion to its first roll.

Keeping dice that gain 2 steps, with amount n at risk, is worth what the next spot is worth at n + 2. So a keep's curve
is the next spot's curve, shifted. A roll is worth the best of its keeps, and a spot the average over its rolls.

Under a card that `treats_carry_apart`, a curve is by the carry alone instead. A keep then shifts nothing, and adds its
gain to the next spot's `own`.

The curves here are [amount, card], and then any columns of the stakes.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from tutto_ref.engine import Card, Dice, Rules
from tutto_ref.engine.conditions import is_first_roll
from tutto_ref.engine.state import Turn
from tutto_ref.engine.turn import rewarded
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.dice_odds import dice_odds
from tutto_ref.explore.rolls import Occasion, first_roll_differs, has_outcome, held_after

from .grid import BeyondLimits, Budget, Curve, divide_up
from .stakes import Stakes

_MOST_SPOTS = 20_000  # under one card, as each holds a curve
_BYTES_AT_ONCE = 1 << 16  # of one curve, so that a roll's work stays in the processor's cache
_WORK_FOR_A_SPOT = 10  # beside its comparisons, and counted as so many of them


class Spot(NamedTuple):
    """Where a card stands before a roll: all that bears on the rest of it, but for the amount at risk."""

    tuttos: int
    held: Dice
    own: int  # the amount made under this card, if it treats the carry apart; else 0
    retries: int
    unconfirmed: bool = False  # the keep that led here forbids a bank
    first: bool = False  # no die has been kept in the turn, and that makes a difference to the roll


def treats_carry_apart(card: Card) -> bool:
    """Whether the reward treats the carry and the card's own points differently, so that their sum is not enough."""
    reward = card.reward
    if card.endless or reward.win:
        return False
    return reward.carry == "drop" or (reward.of == "card" and reward.multiply > 1)


def situation(turn: Turn) -> Hashable:
    """All of a turn that the model looks at, its roll aside. Turns that agree in this have the same worth."""
    phase, hand, points, _, held, tuttos = turn
    assert hand
    card, _, carry, _, retries, unconfirmed = hand
    return (
        phase,
        card.id,
        points,
        tuttos,
        retries,
        held if card.collect else len(held),
        carry if carry and treats_carry_apart(card) else 0,
        unconfirmed,
        is_first_roll(turn),
    )


# `every` tries all keeps. `greedy` tries the richest of those that lead to the same spot, which is enough unless more
# points do harm. `threshold` plays as that bot: the richest keep, and a bank once the stakes' `least` is made.
Policy = Literal["every", "greedy", "threshold"]


class Style(NamedTuple):
    """How the model plays, whatever is at stake."""

    unit: int  # the points in one step
    most_retries: int  # that a player is taken to hold
    policy: Policy
    confirms: bool  # some keep may have to be confirmed

    @classmethod
    def of(cls, rules: Rules, most_retries: int, policy: Policy) -> "Style":
        """For these rules."""
        return cls(smallest_step(rules), most_retries, policy, has_outcome(rules, "confirm"))

    @property
    def standings(self) -> int:
        """In how many ways a player can stand after a complete card."""
        return self.standing(self.most_retries, unconfirmed=self.confirms) + 1

    def standing(self, retries: int, *, unconfirmed: bool) -> int:
        """An index for what a player takes to the next card, beside the carry. The unconfirmed ones come last."""
        return retries + self.most_retries + 1 if unconfirmed else retries

    def bank_or_go_on(self, stakes: Stakes, by_choice: Curve, going_on: Curve) -> Curve:
        """The worth of having that choice. `by_choice` is minus infinity where banking is not allowed."""
        if self.policy == "threshold":
            return np.where(by_choice > -np.inf, by_choice, going_on)
        return stakes.better(by_choice, going_on)


class _Kept(NamedTuple):
    held: Dice  # after the keep
    gain: int  # in steps
    unconfirmed: bool


_Offer = tuple[_Kept, ...]  # the keeps that a roll allows; none for a bust
_Ways = Counter[_Offer | Literal["win"]]  # in which a roll can bring each


class _RollPlan(NamedTuple):
    """How to find the best keep of every offer with few comparisons of curves.

    The offers (a, b, c) and (a, b, d) share the prefix (a, b), so its best is found once. The curves are numbered:
    first the best of each offer, then that of each prefix, then each keep.
    """

    keeps: list[_Kept]
    comparisons: list[tuple[int, int, int]]  # the better of the first two curves goes into the third
    chances: Curve  # [offer]
    bust_chance: float
    win_chance: float


def _plan(ways: _Ways) -> _RollPlan:
    offers = [offer for offer in ways if offer and offer != "win"]
    keeps = sorted({keep for offer in offers for keep in offer})
    prefixes = [offer[:length] for offer in offers for length in range(2, len(offer))]
    best_of = {part: number for number, part in enumerate(dict.fromkeys(offers + prefixes))}
    lone: dict[_Offer, int] = {(keep,): number for number, keep in enumerate(keeps, len(best_of))}
    numbers = best_of | lone
    comparisons = []
    for part in sorted(best_of, key=len):
        earlier = part[:-1] or part  # a lone keep is compared with itself
        comparisons.append((numbers[earlier], lone[part[-1:]], best_of[part]))
    chances = np.array([ways[offer] for offer in offers]) / ways.total()
    return _RollPlan(keeps, comparisons, chances, ways[()] / ways.total(), ways["win"] / ways.total())


class CardPlay:
    """The spots of cards that differ only in what completing them brings, and which are therefore solved together."""

    def __init__(self, rules: Rules, cards: Sequence[Card], style: Style, budget: Budget) -> None:
        self.rules = rules
        self.cards = cards
        self.card = cards[0]  # stands for them all, until the reward
        self.style = style
        self.starts = [Spot(0, (), 0, retries) for retries in range(style.most_retries + 1)]
        self.spots: list[Spot] = []  # the latest first, as a sweep takes them
        self.work = 0  # of one sweep, in comparisons of curves
        self._odds = dice_odds(rules, self.card)
        self._carry_is_apart = treats_carry_apart(self.card)
        self._first_differs = first_roll_differs(rules) and not self.card.collect
        self._plans: dict[tuple[Dice, bool], _RollPlan] = {}  # by a spot's `held` and `first`
        self._stand_ins: dict[Dice, Dice] = {}
        self._first_with_future: dict[Hashable, Dice] = {}
        self._next: dict[Spot, list[tuple[Spot, int]]] = {}  # after each keep of the plan: the spot, and the shift
        self._stand_in((), budget)
        self.include(self.starts[-1])
        if self._first_differs:
            self._plans[(), True] = _plan(self._ways_by_offer((), budget, first=True))
            self.include(self.start(style.most_retries, first=True))

    def start(self, retries: int, *, first: bool) -> Spot:
        """The spot just after the draw. `first` says that no die has been kept in the turn."""
        return Spot(0, (), 0, retries, first=first and self._first_differs)

    def pauses(self) -> set[Spot]:
        """The spots to which a keep leads that needs no confirming."""
        return {to for following in self._next.values() for to, _ in following if not to.unconfirmed}

    def _stand_in(self, held: Dice, budget: Budget) -> Dice:
        """The first dice seen that have the same future as these, as any two faces of a Straight do.

        This also fills `_plans`, for these dice and all that can follow them.
        """
        if len(held) == self.rules.dice_count:
            return (0,) * len(held)
        if held not in self._stand_ins:
            ways = self._ways_by_offer(held, budget, first=False)
            future = len(held), frozenset(ways.items())
            self._stand_ins[held] = self._first_with_future.setdefault(future, held)
            if self._stand_ins[held] == held:
                self._plans[held, False] = _plan(ways)
        return self._stand_ins[held]

    def _ways_by_offer(self, held: Dice, budget: Budget, *, first: bool) -> _Ways:
        @cache  # many rolls offer the same keep
        def after_keeping(dice: Dice, points: int, unconfirmed: bool) -> _Kept:
            now_held = self._stand_in(held_after(self.card, held, dice), budget)
            return _Kept(now_held, points // self.style.unit, unconfirmed)

        ways = _Ways()
        outcomes = self._odds.outcomes(Occasion(held, first))
        budget.spend(0, len(outcomes))
        for outcome in outcomes:
            poorest_first = sorted((points, len(dice), dice) for dice, points in outcome.keeps.items())
            weighed = poorest_first[-1:] if self.style.policy == "threshold" else poorest_first
            kept = [after_keeping(dice, points, dice in outcome.to_confirm) for points, _, dice in weighed]
            if self.style.policy != "every":
                kept = list({(each.held, each.unconfirmed): each for each in kept}.values())
            ways["win" if outcome.wins else tuple(sorted(set(kept)))] += outcome.ways
        return ways

    def locate(self, turn: Turn) -> tuple[Spot, int]:
        """The spot of one of the engine's turns, and the points at which to read that spot's curve."""
        assert turn.hand
        own = turn.points - turn.hand.carry if self._carry_is_apart else 0
        tuttos = 0 if self.card.endless else turn.tuttos
        held = self._stand_in(held_after(self.card, (), turn.held), Budget())
        retries = min(turn.hand.retries, self.style.most_retries)
        unconfirmed = turn.hand.unconfirmed and bool(turn.held or turn.tuttos)  # by a keep under this card
        first = self._first_differs and is_first_roll(turn)
        return Spot(tuttos, held, own // self.style.unit, retries, unconfirmed, first), turn.points - own

    def include(self, origin: Spot) -> None:
        """Add a spot to those that are solved, and all that can follow it. Raises `BeyondLimits`."""
        seen = {*self.spots, origin}
        waiting = [origin]
        while waiting:
            spot = waiting.pop()
            self._next[spot] = [self._after(spot, kept) for kept in self._plan_at(spot).keeps]
            retried = spot._replace(retries=max(spot.retries - 1, 0))
            fresh = {retried, *(following for following, _ in self._next[spot])} - seen
            seen |= fresh
            waiting += (each for each in fresh if not self._is_complete(each))
            if len(seen) > _MOST_SPOTS and origin._replace(first=False) in self.starts:
                raise BeyondLimits
        self.spots = sorted(seen, key=lambda spot: (spot.tuttos, len(spot.held), -spot.retries, spot), reverse=True)
        self.work = sum(len(self._plan_at(spot).comparisons) + _WORK_FOR_A_SPOT for spot in self._next)
        self._measure_shifts()

    def _plan_at(self, spot: Spot) -> _RollPlan:
        return self._plans[spot.held, spot.first]

    def _after(self, spot: Spot, kept: _Kept) -> tuple[Spot, int]:
        own = spot.own + kept.gain if self._carry_is_apart else 0
        shift = 0 if self._carry_is_apart else kept.gain
        if len(kept.held) < self.rules.dice_count:
            return Spot(spot.tuttos, kept.held, own, spot.retries, kept.unconfirmed), shift
        if self.card.endless:
            return Spot(0, (), 0, spot.retries, kept.unconfirmed), shift
        return Spot(spot.tuttos + 1, (), own, spot.retries, kept.unconfirmed), shift

    def _is_complete(self, spot: Spot) -> bool:
        return spot.tuttos == self.card.tuttos

    def _measure_shifts(self) -> None:
        """Note the largest shift of one keep, and of all keeps before a spot: they say how long its curve must be."""
        self._most_shift = 0
        self._most_gained = Counter[tuple[int, int]]()  # by the Tuttos made and the number of dice held
        for spot in reversed(self.spots):
            for to, shift in self._next.get(spot, ()):
                self._most_shift = max(self._most_shift, shift)
                self._most_gained[to.tuttos, len(to.held)] = max(self._gained_by(to), self._gained_by(spot) + shift)

    def _gained_by(self, spot: Spot) -> int:
        return self._most_gained[spot.tuttos, len(spot.held)]

    def sweep(self, stakes: Stakes, after_cards: Sequence[list[Curve]], guess: Sequence[Curve]) -> dict[Spot, Curve]:
        """What it is worth to roll from each spot.

        `after_cards[card][standing]` is the worth once that card is complete and rewarded. An endless card is
        never complete, but leads back to its first roll: `guess[retries]` stands for the worth of that.
        """
        rolling: dict[Spot, Curve] = {}
        arriving: dict[Spot, Curve] = {}  # the worth just after the keep that leads there, when banking may be a choice
        for start, curve in zip(self.starts, guess, strict=False):
            arriving[start] = self._padded(stakes, self._bank_or_roll(stakes, start, curve))
            if self.style.confirms:
                arriving[start._replace(unconfirmed=True)] = self._padded(stakes, curve)
        for spot in self.spots:
            if self._is_complete(spot):
                standing = self.style.standing(spot.retries, unconfirmed=spot.unconfirmed)
                pairs = zip(self.cards, after_cards, strict=True)
                worth = np.stack([self._reward(stakes, card, spot, then[standing]) for card, then in pairs], 1)
            else:
                rolling[spot] = self._roll(stakes, spot, rolling, arriving)
                worth = self._bank_or_roll(stakes, spot, rolling[spot])
            arriving[spot] = self._padded(stakes, worth)
        return rolling

    def _padded(self, stakes: Stakes, curve: Curve) -> Curve:
        """Lengthened past the grid, so that shifting it is a mere slice."""
        size = len(stakes.banking)
        if len(curve) < size or not self._most_shift:
            return curve
        return stakes.read(curve, 0, 1, size + min(self._most_shift, size))

    def _bank_or_roll(self, stakes: Stakes, spot: Spot, rolling: Curve) -> Curve:
        if spot.unconfirmed or not self.card.may_bank:
            return rolling
        by_choice = stakes.read(stakes.by_choice, spot.own) if spot.own else stakes.by_choice
        return self.style.bank_or_go_on(stakes, by_choice[: len(rolling), None], rolling)

    def _reward(self, stakes: Stakes, card: Card, spot: Spot, after_card: Curve) -> Curve:
        """The worth just before the reward. A reward is linear, so the engine is asked for two amounts only."""
        if card.reward.win:
            return np.full_like(after_card, stakes.winning)
        reward = card.reward._replace(add=card.reward.add // self.style.unit)
        at_0, _ = rewarded(reward, carry=0, card_points=spot.own)
        at_1, _ = rewarded(reward, 1, spot.own) if self._carry_is_apart else rewarded(reward, 0, 1)
        return stakes.read(after_card, at_0, at_1 - at_0)

    def _roll(self, stakes: Stakes, spot: Spot, rolling: dict[Spot, Curve], arriving: dict[Spot, Curve]) -> Curve:
        plan = self._plan_at(spot)
        size = needed = len(stakes.banking)
        if stakes.carry_limit and not self.card.endless:
            needed = min(size, stakes.carry_limit + self._gained_by(spot))
        worth = np.zeros((needed, len(self.cards), *stakes.banking.shape[1:]), stakes.banking.dtype)
        if spot.retries:
            worth += plan.bust_chance * rolling[spot._replace(retries=spot.retries - 1)]
        elif self.card.on_bust == "bank":
            worth += plan.bust_chance * stakes.read(stakes.banking, spot.own, 1, needed)[:, None]
        if plan.win_chance:
            worth += plan.win_chance * stakes.winning
        keeps = []
        for to, shift in self._next[spot]:
            if shift <= size:
                keeps.append(arriving[to][shift : shift + needed])
            else:  # beyond the padding
                keeps.append(stakes.read(arriving[to][:size], shift, 1, needed))
        if keeps:
            _add_best_keeps(worth, keeps, plan, stakes)
        return worth


def _add_best_keeps(worth: Curve, keeps: list[Curve], plan: _RollPlan, stakes: Stakes) -> None:
    """Add the best keep of each offer, times its chance, to `worth`. Nearly all the time goes here."""
    better = stakes.better if stakes.first_leads else np.maximum  # which spares a call
    width = divide_up(len(worth), divide_up(worth.nbytes, _BYTES_AT_ONCE))
    for start in range(0, len(worth), width):
        stretch = worth[start : start + width]
        of_keeps = keeps if width == len(worth) else [curve[start : start + width] for curve in keeps]
        best = np.empty((len(plan.comparisons), *stretch.shape), worth.dtype)  # [offer or prefix, amount, card, …]
        curves = [*best, *of_keeps]
        for one, other, into in plan.comparisons:
            better(curves[one], curves[other], out=curves[into])
        stretch += np.einsum("o,o...->...", plan.chances.astype(worth.dtype), best[: len(plan.chances)])
