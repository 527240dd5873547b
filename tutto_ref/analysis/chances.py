"""One seat's chance of winning from each position, by solving every turn for it until nothing changes.

A turn's stakes are the chances of the positions to which it leads, and solving it gives the chance of its own. Turns
are solved a *block* at a time: an array of places that have the same roller, with a column for each. Values are the one
seat's, and worths are the roller's.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tutto_ref.engine import Card, Rules

from .grid import BeyondLimits, Curve, divide_up
from .positions import Positions, is_last_turn
from .stakes import Stakes
from .turn_play import TurnPlay, turn_model

Indexes = NDArray[np.intp]

MANY_TURNS = 1000  # a game with more positions is solved with shortcuts, and less precisely
_TURNS_AT_ONCE = 128  # a larger block saves calls into NumPy, but takes more memory
_FEW_DRAWS_UNTIL = 2.5  # times the precision: from there on, sweeps take no shortcut
_SPARE_CARRIES = 5  # with `few_draws`: the steps past where drawing last paid
_NEARBY = slice(1, 5)  # the amounts whose bank leads to much the same position as a bust
_MOST_CHANGES_TO_COME = 30  # times the last one, where the changes hardly shrink


class Chances:
    """The chances of `seat`, against whom whoever else is to move plays. `values` begin as guesses, and are changed."""

    def __init__(self, rules: Rules, positions: Positions, seat: int, values: Curve) -> None:
        self.rules = rules
        self.positions = positions
        self.seat = seat
        self.values = values  # [place]
        self.model = turn_model(rules)
        # The worths that the last sweep found: of drawing, [retries, place, carry]; and for each group of endless
        # cards that of their first roll, [retries, place, carry, card].
        shape = self.model.style.most_retries + 1, len(positions.to_solve), positions.size
        self.drawing = np.zeros(shape, values.dtype)
        self._first_rolls = [np.zeros((*shape, len(play.cards)), values.dtype) for play in self.model.endless]

    def settle(self, precision: float, most_sweeps: int) -> Iterator[float]:
        """Sweep, and yield each time how far the values may still be out. Raises `BeyondLimits` after the most."""
        blocks = self._blocks()
        may_skip_draws = len(self.positions.to_solve) > MANY_TURNS and all(
            card.then != "draw" for card in self.model.deck
        )
        # A view of the draws with too little to bank. Each sweep allows one card more, so with a high minimum the first
        # sweeps change only these.
        unbankable = self.drawing[..., 1 : self.positions.least.max()]
        change = error = 1.0
        for sweep in range(most_sweeps):
            values_before = self.values.copy()
            unbankable_before = unbankable.copy()
            few_draws = may_skip_draws and sweep > 0 and error > _FEW_DRAWS_UNTIL * precision
            noise = max(change / 10, precision)  # small beside the last change
            self._sweep(blocks, values_before, noise, few_draws=few_draws)
            earlier_change = change
            change = float(
                max(abs(self.values - values_before).max(), abs(unbankable - unbankable_before).max(initial=0))
            )
            # The changes shrink about as a geometric series does, and the error is the sum of those to come.
            to_come = change / max(earlier_change - change, 1e-30)
            error = change * min(max(to_come, 1), _MOST_CHANGES_TO_COME)
            yield error
            if error <= precision and sweep > 0 and not few_draws:
                return
        raise BeyondLimits

    def _blocks(self) -> list[Indexes]:
        """All turns in blocks, the end of the game first: so most lead to ones that a sweep has already solved."""
        alike = defaultdict[tuple[int, ...], list[int]](list)
        for place, state in enumerate(self.positions.to_solve):
            to_play, _, last, _ = state.round
            total = 0 if last else sum(state.scores)
            least = 0 if last else self.positions.least[place]
            alike[not last, -total, len(to_play), -to_play[0], is_last_turn(self.rules, state), least].append(place)
        blocks = []
        for _, places in sorted(alike.items()):
            blocks += np.array_split(places, divide_up(len(places), _TURNS_AT_ONCE))
        return blocks

    def _sweep(self, blocks: list[Indexes], before: Curve, noise: float, *, few_draws: bool) -> None:
        positions, values = self.positions, self.values
        is_waiting = np.arange(len(values)) < len(positions.to_solve)
        for block in blocks:
            # Only to settle sooner: where a bust leads to a turn not yet swept, add the change of those nearby.
            early = block[is_waiting[positions.busted[block]]]
            busted = positions.busted[early]
            near = positions.banked[early, _NEARBY]
            values[busted] = (before[busted] + (values[near] - before[near]).mean(1)).clip(0, 1)
            self.update(block, noise, few_draws=few_draws)
            is_waiting[block] = False

    def guess_endless(self, block: Indexes) -> None:
        """Start endless cards from what a bust brings. Sweeps from 0 would stop just short of a certain win."""
        banking = self.stakes(block).banking.T[..., None]
        for play, first_rolls in zip(self.model.endless, self._first_rolls, strict=True):
            first_rolls[:, block] = banking if play.card.on_bust == "bank" else 0

    def update(self, block: Indexes, noise: float, *, few_draws: bool = False) -> None:
        """Sweep these turns once, as `solved`, and store their values. Differences under `noise` mean nothing.

        With `few_draws`, drawing is tried only up to the carry at which it last beat banking, and a little more.
        """
        stakes = self.stakes(block)
        if few_draws:
            drawing_pays = (stakes.by_choice < self.drawing[-1, block].T).any(1)  # [carry]
            stakes = replace(stakes, carry_limit=int(np.flatnonzero(drawing_pays).max(initial=0)) + _SPARE_CARRIES)
        by_sequel = {key: self.worth_after(block, card) for key, card in self.model.sequels.items()}
        # More points can do harm, as when they make one the leader who pays a penalty. Then every keep is weighed.
        curves = chain([stakes.banking], *by_sequel.values())
        more_may_harm = min(np.diff(curve, axis=0).min() for curve in curves) < -noise
        model = turn_model(self.rules, "every") if more_may_harm else self.model
        # What is stored has the place as its second axis, and a turn's curves have it as their last.
        stored = dict(zip(model.endless, self._first_rolls, strict=True))
        guess = {play: list(np.moveaxis(first_rolls[:, block], 1, -1)) for play, first_rolls in stored.items()}
        self.solved = TurnPlay(model, stakes, guess=guess)
        self.solved.sweep(by_sequel)
        for play, first_rolls in stored.items():
            first_rolls[:, block] = np.moveaxis(np.array(self.solved.first_rolls(play)), -1, 1)
        self._store(block, self.solved.drawing, self.solved.at_start)

    def _store(self, block: Indexes, drawing: Sequence[Curve], whole_turn: Curve) -> None:
        self.drawing[:, block] = 0
        self.drawing[:, block, : len(drawing[0])] = np.swapaxes(drawing, 1, 2)
        self.values[block] = self.values[self.positions.busted[block]] + self._sign(block) * whole_turn

    def _sign(self, block: Indexes) -> int:
        return 1 if self.positions.to_solve[block[0]].player == self.seat else -1

    def _worth(self, block: Indexes, values: Curve | float) -> Curve:
        return np.asarray(self._sign(block) * (values - self.values[self.positions.busted[block]]))

    def stakes(self, block: Indexes) -> Stakes:
        """What the ends of these turns are worth to their roller, by the values so far."""
        positions = self.positions
        return Stakes(
            banking=self._worth(block, self.values[positions.banked[block].T.copy()]),  # copied, to lie row by row
            least=positions.least[block],
            winning=self._worth(block, 1.0 if self._sign(block) > 0 else 0.0),
            forfeiting=self._worth(block, self.values[positions.forfeited[block]]),
            levels_off=True,
        )

    def worth_after(self, block: Indexes, card: Card) -> list[Curve]:
        """The worth of these turns once this card is complete: [retries][amount, column].

        A turn goes on from another position if the card takes points from someone, or makes the turn's points safe.
        """
        positions, values = self.positions, self.values
        retry_counts = len(self.drawing)
        to = positions.penalised[card.penalty][block] if card.penalty.points else block
        amounts = np.arange(positions.size)[:, None]
        if card.then == "bank" or not self.rules.chain:
            return [self._worth(block, values[positions.banked[to, amounts]])] * retry_counts
        if card.reward.secure:
            to = positions.secured[to, amounts]  # from [column] to [amount, column]
            amounts = np.zeros_like(amounts)
            if not positions.whole_game:
                return [self._worth(block, values[to])] * retry_counts
        # The stored worths count from a bust at `to`, and these from a bust at `block`.
        drawing = self.drawing[:, to, amounts] + self._worth(block, values[positions.busted[to]])
        if card.then == "draw":
            return list(drawing)
        banking = self._worth(block, values[positions.banked[to, amounts]])
        by_choice = np.where(amounts >= positions.least[to], banking, -np.inf)
        return list(self._bank_or_draw(block, amounts, by_choice, drawing))

    def _bank_or_draw(self, block: Indexes, amounts: Indexes, by_choice: Curve, drawing: Curve) -> Curve:
        return np.maximum(by_choice, drawing)
