"""The stakes of turns that are played to win: each end of a turn is worth the chance of the position that follows.

Turns are solved a *block* at a time: an array of places that have the same roller, with a column for each.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tutto_ref.engine import Card

from .grid import Curve
from .positions import Positions
from .stakes import Stakes
from .turn_play import TurnModel, turn_model

Indexes = NDArray[np.integer[Any]]


@dataclass
class Ends:
    """The ends of a block's turns. `values` are the chances of `seat`, by the place; worths are the roller's."""

    model: TurnModel
    positions: Positions
    values: Curve
    seat: int
    block: Indexes
    drawing: Curve  # the worth of that, as far as it is known: [standing, place, carry]

    @cached_property
    def sign(self) -> int:
        """1 if the roller is that seat, and -1 if they play against it."""
        return 1 if self.positions.to_solve[self.block[0]].player == self.seat else -1

    @cached_property
    def after_a_bust(self) -> Curve:
        """The seat's chance then: [column]."""
        return np.asarray(self.values[self.positions.busted[self.block]])

    def worth_of(self, places: Indexes) -> Curve:
        """That the turn leads to these places, whose last axis is the column."""
        return self.sign * (self.values[places] - self.after_a_bust)

    def worth_of_winning(self) -> Curve:
        """That a card or a roll wins the game."""
        return 1 - self.after_a_bust if self.sign > 0 else self.after_a_bust

    def worth_of_drawing(self, to: Indexes, amounts: Indexes) -> Curve:
        """From these places: [standing, amount, column]. What is known counts from a bust there, and not here."""
        return self.drawing[:, to, amounts] + self.worth_of(self.positions.busted[to])

    @cached_property
    def stakes(self) -> Stakes:
        """What these turns are played for."""
        positions, block = self.positions, self.block
        return Stakes(
            banking=self.worth_of(positions.banked[block].T.copy()),  # copied, to lie row by row
            least=positions.least[block],
            winning=self.worth_of_winning(),
            forfeiting=self.worth_of(positions.forfeited[block]),
            levels_off=True,
        )

    def worth_after(self, card: Card, banks: NDArray[np.bool_] | None = None) -> list[Curve]:
        """Once this card is complete: [standing][amount, column]. `banks` fixes that choice: [standing, amount].

        A turn goes on from another position if the card takes points from someone, or makes the turn's points safe.
        """
        positions = self.positions
        standings = len(self.drawing)
        to = positions.penalised[card.penalty][self.block] if card.penalty.points else self.block
        amounts = np.arange(positions.size)[:, None]
        if card.then == "bank" or not self.model.rules.chain:
            return [self.worth_of(positions.banked[to, amounts])] * standings
        if card.reward.secure:
            to = positions.secured[to, amounts]  # from [column] to [amount, column]
            amounts = np.zeros_like(amounts)
            if not positions.whole_game:
                return [self.worth_of(to)] * standings
        drawing = self.worth_of_drawing(to, amounts)
        has_a_choice = self.model.may_bank_after(card)
        if not any(has_a_choice):
            return list(drawing)
        banking = self.stakes.banking if to is self.block else self.worth_of(positions.banked[to, amounts])
        may_bank = np.logical_and.outer(has_a_choice, amounts >= positions.least[to])
        prefers_to_bank = banking >= drawing if banks is None else banks[:, amounts]
        return list(np.where(may_bank & prefers_to_bank, banking, drawing))

    def by_sequel(self, banks: NDArray[np.bool_] | None = None) -> dict[Hashable, list[Curve]]:
        """`worth_after` for each sequel."""
        return {key: self.worth_after(card, banks) for key, card in self.model.sequels.items()}

    def model_for(self, by_sequel: Mapping[Hashable, list[Curve]], noise: float) -> TurnModel:
        """More points can do harm, as when they make one the leader who pays a penalty. Then every keep is weighed.

        A difference under `noise` means nothing.
        """
        curves = chain([self.stakes.banking], *by_sequel.values())
        more_may_harm = min(np.diff(curve, axis=0).min() for curve in curves) < -noise
        return turn_model(self.model.rules, self.model.style.most_retries, "every") if more_may_harm else self.model
