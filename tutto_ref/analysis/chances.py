"""One seat's chance of winning from each position, by solving every turn for it until nothing changes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from tutto_ref.engine import Card, Rules

from .grid import Curve, TooFine
from .positions import Positions, is_last_turn
from .stakes import Stakes, from_least
from .turn_play import TurnPlay, sequel, turn_model

Places = NDArray[np.intp]

_TURNS_AT_ONCE = 128
MANY_TURNS = 1000


class Chances:
    """`values` are by place, and begin as guesses. Whoever else is to move plays against `seat`."""

    def __init__(self, rules: Rules, positions: Positions, seat: int, values: Curve) -> None:
        self.rules, self.positions, self.seat, self.values = rules, positions, seat, values
        self.model = turn_model(rules)
        # What the last sweep found, beyond a bust: by the retries left, the place and the carry.
        shape = self.model.style.most_retries + 1, len(positions.turns), positions.size
        self.drawing = np.zeros(shape, values.dtype)
        self.again = [np.zeros((*shape, len(play.cards)), values.dtype) for play in self.model.endless]

    def settle(self, precision: float, most_sweeps: int) -> Iterator[float]:
        """After each sweep, how far the values may still be out. Raises `TooFine` if that takes more of them."""
        blocks, positions, values, change, doubt = self._blocks(), self.positions, self.values, 1.0, 1.0
        may_hurry = len(positions.turns) > MANY_TURNS and all(card.then != "draw" for card in self.model.deck)
        # A sweep allows one more card in a turn. While that is too few to bank, only these show that more is to come.
        too_few = self.drawing[..., 1 : positions.least.max()]
        for sweep in range(most_sweeps):
            before, too_few_before = values.copy(), too_few.copy()
            waiting = np.arange(len(values)) < len(positions.turns)
            hurried = may_hurry and sweep > 0 and doubt > 2.5 * precision
            for block in blocks:
                # A bust leads to a turn that this sweep has yet to reach. It will change much as those near it did.
                due = block[waiting[positions.busted[block]]]
                bust, near = positions.busted[due], positions.banked[due, 1:5]
                values[bust] = (before[bust] + (values[near] - before[near]).mean(1)).clip(0, 1)
                self.update(block, max(change / 10, precision), hurried=hurried)
                waiting[block] = False
            earlier, change = change, float(abs(too_few - too_few_before).max(initial=abs(values - before).max()))
            yield (doubt := change * min(max(change / max(earlier - change, 1e-30), 1), 30))  # the changes to come
            if doubt <= precision and sweep and not hurried:
                return
        raise TooFine

    def _blocks(self) -> list[Places]:
        """Turns that are solved at once, the end of the game first."""
        positions, found = self.positions, defaultdict[tuple[int, ...], list[int]](list)
        for place, state in enumerate(positions.turns):
            to_play, _, last, _ = state.round
            order = not last, 0 if last else -sum(state.scores), len(to_play), -to_play[0]
            found[*order, is_last_turn(self.rules, state), 0 if last else positions.least[place]].append(place)
        return [
            block
            for _, places in sorted(found.items())
            for block in np.array_split(places, -(-len(places) // _TURNS_AT_ONCE))
        ]

    def guess_endless(self, block: Places) -> None:
        """From this guess, and from no lower one, a win that is certain under such a card comes out as certain."""
        banking = self.stakes(block).banking.T[..., None]
        for play, kept in zip(self.model.endless, self.again, strict=True):
            kept[:, block] = banking * (play.card.on_bust == "bank")

    def update(self, block: Places, noise: float, *, hurried: bool = False) -> None:
        """In a hurry, draws are weighed only up to where they last seemed better than banking, and a little more."""
        stakes = self.stakes(block)
        if hurried:
            worth_a_draw = (stakes.by_choice < self.drawing[-1, block].T).any(1)
            stakes = stakes._replace(carries=int(np.flatnonzero(worth_a_draw).max(initial=0)) + 5)
        completed = {sequel(card): self.completed(block, card) for card in self.model.sequels}
        curves = [stakes.banking, *(curve for curves in completed.values() for curve in curves)]
        more_may_harm = min(np.diff(each, axis=0).min() for each in curves) < -noise
        model = turn_model(self.rules, "every") if more_may_harm else self.model
        again = (list(np.moveaxis(kept[:, block], 1, -1)) for kept in self.again)
        self.turn = TurnPlay(model, stakes, again=dict(zip(model.endless, again, strict=True)))
        self.turn.play(completed)
        for kept, found in zip(self.again, self.turn.again.values(), strict=True):
            kept[:, block] = np.moveaxis(np.array(found), -1, 1)
        self.store(block, self.turn.drawing, self.turn.first_drawing[0][0])

    def store(self, block: Places, drawing: Sequence[Curve], whole_turn: Curve) -> None:
        self.drawing[:, block] = 0
        self.drawing[:, block, : len(drawing[0])] = np.swapaxes(drawing, 1, 2)
        self.values[block] = self.values[self.positions.busted[block]] + self._sign(block) * whole_turn

    def _sign(self, block: Places) -> int:
        return 1 if self.positions.roller[block[0]] == self.seat else -1

    def _worth(self, block: Places, values: Curve | float) -> Curve:
        return np.asarray(self._sign(block) * (values - self.values[self.positions.busted[block]]))

    def stakes(self, block: Places) -> Stakes:
        positions = self.positions
        banking = self._worth(block, self.values[positions.banked[block].T.copy()])
        winning = self._worth(block, float(self._sign(block) > 0))
        forfeiting = self._worth(block, self.values[positions.forfeited[block]])
        return Stakes(banking, from_least(banking, positions.least[block]), winning, forfeiting, levels_off=True)

    def completed(self, block: Places, card: Card) -> list[Curve]:
        """The turn goes on from another position, if the card takes points from someone or makes the turn's safe."""
        positions, values, retries = self.positions, self.values, len(self.drawing)
        to = positions.penalised[card.penalty][block] if card.penalty.points else block
        amounts = np.arange(positions.size)[:, None]
        if card.then == "bank" or not self.rules.chain:
            return [self._worth(block, values[positions.banked[to, amounts]])] * retries
        if card.reward.secure:
            to, amounts = positions.secured[to, amounts], amounts * 0
            if not positions.duel:
                return [self._worth(block, values[to])] * retries
        drawing = self.drawing[:, to, amounts] + self._worth(block, values[positions.busted[to]])
        if card.then == "draw":
            return list(drawing)
        banking = self._worth(block, values[positions.banked[to, amounts]])
        return list(self.choose(block, amounts, np.where(amounts >= positions.least[to], banking, -np.inf), drawing))

    def choose(self, block: Places, amounts: Places, by_choice: Curve, drawing: Curve) -> Curve:
        return np.maximum(by_choice, drawing)
