"""An estimate of the chance of winning from the scores alone, for any number of players.

The game is taken as a race. Each runner plays for points until someone reaches the target, and whoever then has a turn
left plays to overtake. What penalties will take from the leader is given to the others beforehand.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tutto_ref.engine import Card, Rules, State
from tutto_ref.engine.ending import end_turn
from tutto_ref.engine.state import Round, with_seat
from tutto_ref.explore.dice_odds import completion_chance, smallest_step

from .grid import Budget, Curve, TooFine
from .positions import NEGLIGIBLE, is_last_turn
from .stakes import Stakes, from_least
from .turn_play import TurnPlay, turn_model

_AMOUNTS_SOLVED = 24  # the chances of the others lie between theirs
_MOST_ROUNDS = 300
_PLAYS_ON = 0.5  # tuned: how often the target is passed by a whole turn's points, and not by what one had left over


class Race:
    """Amounts are in steps. Raises `TooFine` if more than `most` of them would have to be weighed."""

    def __init__(self, rules: Rules, most: int, budget: Budget) -> None:
        self.rules, self.unit, self._budget = rules, smallest_step(rules), budget
        self.steps = steps = -(-rules.target // self.unit)
        least, grid = -(-max(rules.opening, rules.min_bank) // self.unit), 0
        self.size = 0  # amounts from here on are so rare, even after an overtaken lead, that they may count as one
        while not self.size:
            if (grid := 2 * grid or max(steps, least) + 128) > most:
                raise TooFine
            self.reach, _ = self._at_least(grid, for_points=False)
            rare = self.reach - self.reach[-1]
            enough = np.flatnonzero(rare[steps:-16] * rare[: -steps - 16] < NEGLIGIBLE)
            self.size = max(steps + int(enough[0]), least) + 2 if len(enough) else 0
        self.scoring = float(self.reach[max(least, 1)])  # about the best chance that a first turn does
        self.size_from_a_tie = max(self.size - steps // 2, least + 2)
        at_least, self.outright = self._at_least(grid, for_points=True)
        self._run(at_least - self.outright)
        # Of two who tie, the later seat will know what it has to beat.
        holding = (1 - self.beating) @ -np.diff(at_least) + self.outright
        self.first_of_a_tie = 0.5 if rules.tie == "shared" else min(float(holding), 0.5)
        aimed = (card for card in rules.cards if card.count and card.penalty.points and card.penalty.who != "others")
        drain = sum(card.count * completion_chance(rules, card) * card.penalty.points for card in aimed)
        self.drain = drain / sum(rules.deck) / self.unit  # from the leader, by the first card of another's turn

    def _at_least(self, grid: int, *, for_points: bool) -> tuple[Curve, float]:
        """The chance that a turn banks each amount or wins outright; and of the latter alone.

        Played for that amount, a penalty counts toward it, as it does for one who must overtake.
        """
        rules, wanted = self.rules, np.unique(np.geomspace(1, grid, _AMOUNTS_SOLVED).round())
        amounts = np.arange(grid)[:, None]
        banking = np.hstack([amounts / grid, amounts >= wanted]).astype(np.float32)
        winning = np.array([1e-4, *[1] * len(wanted)], np.float32)
        stakes = Stakes(
            banking, from_least(banking, -(-rules.min_bank // self.unit)), winning, 0, True, 1e-3, for_points
        )
        turn = TurnPlay(turn_model(rules), stakes, self._budget)

        def completed(card: Card) -> list[Curve]:
            return [
                stakes.read(curve, card.penalty.points // self.unit * (not for_points)) for curve in turn.after(card)
            ]

        turn.settle(completed)
        found = turn.first_drawing[0][0, 1:].astype(np.float64)
        between = np.interp(np.arange(grid + 1), [0, *wanted], np.log([1, *found.clip(1e-30, 1)]))
        return np.exp(between), float(found[-1])

    def _run(self, at_least: Curve) -> None:
        """By the turns played and the steps to go: the chance to be short still; and to be so, but overtake next."""
        exactly, steps = -np.diff(at_least), self.steps
        self.pace = max(float(at_least[1:].sum()), NEGLIGIBLE)  # steps in a turn, on average
        self.spread = max(float(np.sqrt(exactly @ (np.arange(len(exactly)) - self.pace) ** 2)), NEGLIGIBLE)
        whole_turn = np.append(exactly[1:], 0) / max(at_least[1], NEGLIGIBLE)
        overshoot = _PLAYS_ON * whole_turn + (1 - _PLAYS_ON) * at_least[1:] / self.pace
        beating = (self.reach[1:] + self.reach[:-1]) / 2  # a tie is half as good
        overtaking = np.correlate(np.pad(beating, (0, steps), "edge"), overshoot)
        short, late = [np.ones(steps)], [overtaking[1:]]
        while (short[-1][-1] > 1e-3 and len(short) < _MOST_ROUNDS) or len(short) < 3:
            for curves in short, late:
                curves.append(np.convolve(curves[-1], exactly)[:steps])
        self.short, self.late, self.beating = np.array(short).T.copy(), np.array(late).T.copy(), beating

    def chances(self, states: Sequence[State], seat: int) -> Curve:
        found, alike = np.zeros(len(states)), defaultdict[tuple[Round, bool], list[int]](list)
        for place, state in enumerate(states):
            if state.winners:
                found[place] = (seat in state.winners) / len(state.winners)
            elif seat in state.round.still_in:
                alike[state.round, is_last_turn(self.rules, state)].append(place)
        for (round, last), places in alike.items():
            scores = np.array([states[place].scores for place in places], np.float64) / self.unit
            found[places] = self._last(scores, round, seat) if last else self._racing(scores, states[places[0]], seat)
        return found

    def _last(self, scores: Curve, round: Round, seat: int) -> Curve:
        def bar(player: int) -> Curve:
            return np.asarray(scores[:, [each for each in round.still_in if each != player]].max(1, initial=-np.inf))

        amounts = np.arange(len(self.beating))
        beats = {each: np.interp(bar(each) - scores[:, each], amounts, self.beating, 1) for each in round.to_play}
        holding = np.prod([1 - each for each in beats.values()], 0)
        still_in = list(round.still_in)
        on_top = scores[:, still_in] == scores[:, still_in].max(1, keepdims=True)
        place = still_in.index(seat)
        of_two = np.where(on_top[:, :place].any(1), 1 - self.first_of_a_tie, self.first_of_a_tie)
        share = on_top[:, place] * np.where(on_top.sum(1) == 2, of_two, 1 / on_top.sum(1))
        overtaking = (1 - holding) * beats.get(seat, 0) / np.maximum(sum(beats.values()), 1e-30)
        is_deciding = on_top.all(1) & (len(beats) == len(still_in))
        return np.asarray(np.where(is_deciding, share, holding * share + overtaking))

    def _racing(self, scores: Curve, state: State, seat: int) -> Curve:
        """Summed over who reaches the target first, and in which round."""
        to_go = (self.steps - self._evened(scores)).clip(1, self.steps).T - 1
        under, part = to_go.astype(int), (to_go % 1)[..., None]
        over = np.minimum(under + 1, self.steps - 1)
        short, late = (each[under] * (1 - part) + each[over] * part for each in (self.short, self.late))
        to_play, still_in = state.round[:2]
        order = [*to_play, *(each for each in still_in if each not in to_play)]
        holds = 1 - late / short.clip(1e-30)
        running, won = short[order, :, :-1].prod(0), np.zeros(len(scores))
        for number, first in enumerate(order):
            going_on = running * short[first, :, 1:] / short[first, :, :-1].clip(1e-30)
            outright = running * self.outright
            mine = float(first == seat)
            for chaser in self._chasers(state, first):
                held = holds[chaser, :, 1:] if order.index(chaser) < number else holds[chaser, :, :-1]
                mine = 1 - held if chaser == seat else mine * held
            won += ((running - going_on - outright) * mine + outright * (first == seat)).sum(1)
            running = going_on
        return np.asarray(won + running[:, -1] / len(order))

    def _evened(self, scores: Curve) -> Curve:
        """A lead lasts the longer, the more it stands out from the luck of the rounds to come."""
        top = scores.max(1, keepdims=True)
        rounds = (self.steps - top).clip(0) / self.pace + 1
        leading = np.exp(1.7 * (scores - top) / (self.spread * np.sqrt(rounds)))  # 1.7 fits it to a normal curve
        spared = (1 - leading) / leading.sum(1, keepdims=True)
        drains = 1 + scores.shape[1] / 2  # in a round; tuned to `tutto` for 2, 4 and 10 players
        return np.asarray(np.minimum(scores + self.drain * drains * rounds * spared, top))

    def _chasers(self, state: State, first: int) -> tuple[int, ...]:
        """Those who still have a turn once this seat has reached the target."""
        seats = state.round.still_in
        scores = with_seat((0,) * len(state.scores), first, self.rules.target)
        reached = state._replace(scores=scores, round=state.round._replace(to_play=seats[seats.index(first) :]))
        return end_turn(self.rules, reached, ())[0].round.to_play
