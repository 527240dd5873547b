"""One seat's chance of winning from each position, by solving every turn for it until nothing changes.

A turn's stakes are the chances of the positions to which it leads, and solving it gives the chance of its own. Turns
are solved a *block* at a time: an array of places that have the same roller, with a column for each.

A `value` is the one seat's chance of winning. A `worth` is what the roller gains in chance, compared with a bust.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tutto_ref.engine import Card, Rules

from .grid import Curve, TooFine, divide_up
from .positions import Positions, is_last_turn
from .stakes import Stakes
from .turn_play import TurnPlay, turn_model

Indexes = NDArray[np.intp]

MANY_TURNS = 1000  # a game with more positions is solved with shortcuts, and less precisely
_TURNS_AT_ONCE = 128  # a larger block saves calls into NumPy, but takes more memory
_HURRY_UNTIL = 2.5  # times the precision: from there on, sweeps take no shortcut
_SPARE_CARRIES = 5  # in a hurry, draws are weighed so many steps past where they last paid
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
        shape = self.model.style.most_retries + 1, len(positions.turns), positions.size
        self.drawing = np.zeros(shape, values.dtype)
        self._first_rolls = [np.zeros((*shape, len(play.cards)), values.dtype) for play in self.model.endless]

    def settle(self, precision: float, most_sweeps: int) -> Iterator[float]:
        """Sweep, and yield each time how far the values may still be out. Raises `TooFine` if it takes more sweeps."""
        blocks = self._blocks()
        may_hurry = len(self.positions.turns) > MANY_TURNS and all(card.then != "draw" for card in self.model.deck)
        # A sweep allows one more card in a turn. While that is too few to bank, only these show that more is to come.
        unbankable = self.drawing[..., 1 : self.positions.least.max()]
        change = error = 1.0
        for sweep in range(most_sweeps):
            values_before = self.values.copy()
            unbankable_before = unbankable.copy()
            hurried = may_hurry and sweep > 0 and error > _HURRY_UNTIL * precision
            self._sweep(blocks, values_before, max(change / 10, precision), hurried=hurried)
            earlier_change = change
            change = float(abs(unbankable - unbankable_before).max(initial=abs(self.values - values_before).max()))
            # The changes shrink about as a geometric series does, and the error is the sum of those to come.
            to_come = change / max(earlier_change - change, 1e-30)
            error = change * min(max(to_come, 1), _MOST_CHANGES_TO_COME)
            yield error
            if error <= precision and sweep > 0 and not hurried:
                return
        raise TooFine

    def _blocks(self) -> list[Indexes]:
        """The end of the game comes first, so that most turns lead to ones that the sweep has already solved."""
        alike = defaultdict[tuple[int, ...], list[int]](list)
        for place, state in enumerate(self.positions.turns):
            to_play, _, last, _ = state.round
            total = 0 if last else sum(state.scores)
            least = 0 if last else self.positions.least[place]
            alike[not last, -total, len(to_play), -to_play[0], is_last_turn(self.rules, state), least].append(place)
        blocks = []
        for _, places in sorted(alike.items()):
            blocks += np.array_split(places, divide_up(len(places), _TURNS_AT_ONCE))
        return blocks

    def _sweep(self, blocks: list[Indexes], before: Curve, noise: float, *, hurried: bool) -> None:
        positions, values = self.positions, self.values
        is_waiting = np.arange(len(values)) < len(positions.turns)
        for block in blocks:
            # A bust may lead to a turn that this sweep has yet to reach. It will change much as those near it did.
            early = block[is_waiting[positions.busted[block]]]
            busted = positions.busted[early]
            near = positions.banked[early, 1:5]
            values[busted] = (before[busted] + (values[near] - before[near]).mean(1)).clip(0, 1)
            self.update(block, noise, hurried=hurried)
            is_waiting[block] = False

    def guess_endless(self, block: Indexes) -> None:
        """Start endless cards from what a bust brings. From a lower guess, a certain win would not come out certain."""
        banking = self.stakes(block).banking.T[..., None]
        for play, first_rolls in zip(self.model.endless, self._first_rolls, strict=True):
            first_rolls[:, block] = banking if play.card.on_bust == "bank" else 0

    def update(self, block: Indexes, noise: float, *, hurried: bool = False) -> None:
        """Sweep these turns once, as `self.turn`, and store their values. Differences under `noise` mean nothing.

        In a hurry, draws are weighed only up to where they last seemed better than banking, and a little more.
        """
        stakes = self.stakes(block)
        if hurried:
            drawing_pays = (stakes.by_choice < self.drawing[-1, block].T).any(1)  # [carry]
            stakes = replace(stakes, carries=int(np.flatnonzero(drawing_pays).max(initial=0)) + _SPARE_CARRIES)
        completed = {key: self.completed(block, card) for key, card in self.model.sequels.items()}
        # More points can do harm, as when they make one the leader who pays a penalty. Then every keep is weighed.
        curves = chain([stakes.banking], *completed.values())
        more_may_harm = min(np.diff(curve, axis=0).min() for curve in curves) < -noise
        model = turn_model(self.rules, "every") if more_may_harm else self.model
        # What is stored has the place as its second axis, and a turn's curves have it as their last.
        stored = dict(zip(model.endless, self._first_rolls, strict=True))
        again = {play: list(np.moveaxis(first_rolls[:, block], 1, -1)) for play, first_rolls in stored.items()}
        self.turn = TurnPlay(model, stakes, again=again)
        self.turn.sweep(completed)
        for play, first_rolls in stored.items():
            first_rolls[:, block] = np.moveaxis(np.array(self.turn.first_rolls(play)), -1, 1)
        self._store(block, self.turn.drawing, self.turn.at_start)

    def _store(self, block: Indexes, drawing: Sequence[Curve], whole_turn: Curve) -> None:
        """The worths are `drawing[retries][carry, column]`, which is cut short in a hurry, and `whole_turn[column]`."""
        self.drawing[:, block] = 0
        self.drawing[:, block, : len(drawing[0])] = np.swapaxes(drawing, 1, 2)
        self.values[block] = self.values[self.positions.busted[block]] + self._sign(block) * whole_turn

    def _sign(self, block: Indexes) -> int:
        return 1 if self.positions.turns[block[0]].player == self.seat else -1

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

    def completed(self, block: Indexes, card: Card) -> list[Curve]:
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
            to = positions.secured[to, amounts]
            amounts = np.zeros_like(amounts)
            if not positions.whole_game:
                return [self._worth(block, values[to])] * retry_counts
        drawing = self.drawing[:, to, amounts] + self._worth(block, values[positions.busted[to]])
        if card.then == "draw":
            return list(drawing)
        banking = self._worth(block, values[positions.banked[to, amounts]])
        by_choice = np.where(amounts >= positions.least[to], banking, -np.inf)
        return list(self._bank_or_draw(block, amounts, by_choice, drawing))

    def _bank_or_draw(self, block: Indexes, amounts: Indexes, by_choice: Curve, drawing: Curve) -> Curve:
        return np.maximum(by_choice, drawing)
