"""An estimate of the chance of winning from the scores alone, for any number of players.

The game is taken as a race. Each player plays for points until someone reaches the target, and whoever then has a turn
left plays to overtake. What will hold a player back is given to the others beforehand: the penalties that a leader
pays, and the turns that it takes to open. What a count of busts is likely to cost is taken off.

Scores are in steps here. Many states are estimated at once, so `scores` is [state, seat], and a result is [state].
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tutto_ref.engine import Card, State
from tutto_ref.engine.ending import end_turn
from tutto_ref.engine.state import Round, with_seat
from tutto_ref.explore.amounts import least_to_bank, smallest_step
from tutto_ref.explore.deck import cards_in_deck, share_of_draws
from tutto_ref.explore.dice_odds import completion_chance

from .grid import NEGLIGIBLE, SPARE_AMOUNTS, BeyondLimits, Budget, Curve, divide_up
from .positions import is_last_turn
from .stakes import Stakes
from .turn_play import TurnModel, TurnPlay

_AMOUNTS_SOLVED = 24  # the chances of the others lie between theirs
_FIRST_MARGIN = 128  # steps by which the first grid goes past the target
_FEWEST_ROUNDS = 2
_MOST_ROUNDS = 300
_RACE_IS_OVER = 1e-3  # between those, rounds are followed until the chance to be short of the target is under this
_PLAYS_ON = 0.5  # tuned: the weight of `by_a_whole_turn`
_OPENING = 0.4  # tuned: the part of the points lost in opening that counts, as a large bank also makes for luck
_CARE = 0.55  # tuned: the part of the usual busts that is left to a player whom a penalty makes careful
_AS_NORMAL = 1.7  # fits a logistic curve to a normal one
_TINY = 1e-30  # stands for 0 in a division or a logarithm


class Race:
    """The estimate for some rules. Raises `BeyondLimits` if more than `most` amounts would have to be weighed.

    It also finds the `size` of grid that an exact solution needs: larger amounts are so rare that they count as one.
    """

    def __init__(self, model: TurnModel, most: int, budget: Budget) -> None:
        self.model = model
        self.rules = rules = model.rules
        self.unit = smallest_step(rules)
        self.target = divide_up(rules.target, self.unit)
        self._budget = budget
        least = divide_up(least_to_bank(rules, opening=True), self.unit)
        reaching, rare_from = self._reaching_until_rare(max(self.target, least) + _FIRST_MARGIN, most)
        self.size = max(rare_from, least) + SPARE_AMOUNTS
        # From a tie, two turns must make the same amount: as rare as the above at half the target less.
        self.size_from_a_tie = max(self.size - self.target // 2, least + SPARE_AMOUNTS)
        self._beating = (reaching[1:] + reaching[:-1]) / 2  # [lead]: the chance to overtake it; a tie is half as good
        self._scoring = reaching[1]

        at_least, self._outright = self._at_least(len(reaching) - 1, for_points=True)
        self._tabulate_rounds(at_least - self._outright)
        turns_to_open = 1 / max(float(reaching[least]), NEGLIGIBLE)
        self._cost_of_opening = _OPENING * max(self._pace * (turns_to_open - 1) - least, 0)
        turns_that_count = 1 - share_of_draws(rules, "forfeit") or 1
        self._busting = _CARE * max(1 - float(at_least[1]) / turns_that_count, 0)
        # Of two who tie, the later seat will know what it has to beat.
        holding = (1 - self._beating) @ -np.diff(at_least) + self._outright
        self._first_of_a_tie = 0.5 if rules.tie == "shared" else min(float(holding), 0.5)
        aimed = (card for card in cards_in_deck(rules) if card.penalty.points and card.penalty.who != "others")
        penalties = sum(card.count * completion_chance(rules, card, first=True) * card.penalty.points for card in aimed)
        self._leader_pays = penalties / sum(rules.deck) / self.unit  # on average, by the first card of another's turn

    def _reaching_until_rare(self, size: int, most: int) -> tuple[Curve, int]:
        """The best chance to bank each amount, and the amount from which a turn does not matter.

        That is the target plus the least lead for which P(lead) * P(target + lead) is negligible.
        """
        while size <= most:
            reaching, outright = self._at_least(size, for_points=False)
            by_points = reaching - outright
            both = by_points[self.target : -1] * by_points[: -self.target - 1]  # [lead]
            rare_leads = np.flatnonzero(both < NEGLIGIBLE)
            if len(rare_leads):
                return reaching, self.target + int(rare_leads[0])
            size *= 2
        raise BeyondLimits

    def _at_least(self, size: int, *, for_points: bool) -> tuple[Curve, float]:
        """The chance that a turn banks at least each amount up to `size`, or wins outright; and that it wins outright.

        The first column is played for points, and each other for one amount. A penalty counts toward that amount, as
        it does for one who must overtake. `for_points` makes them all follow the choices of the first instead.
        """
        wanted = np.unique([*np.geomspace(1, size - 1, _AMOUNTS_SOLVED).round(), size])
        amounts = np.arange(size)[:, None]
        stakes = Stakes(
            banking=np.hstack([amounts / size, amounts >= wanted]).astype(np.float32),
            least=divide_up(self.rules.min_bank, self.unit),
            winning=np.array([1e-4, *[1] * len(wanted)], np.float32),  # for points, just enough to settle equal keeps
            levels_off=True,
            precision=1e-3 if for_points else 10 * NEGLIGIBLE,
            first_leads=for_points,
        )
        solved = TurnPlay(self.model, stakes, self._budget)

        def worth_after(solved: TurnPlay, card: Card) -> list[Curve]:
            penalty = 0 if for_points else card.penalty.points // self.unit
            return [stakes.read(curve, penalty) for curve in solved.bank_or_draw(card)]

        solved.settle(worth_after)
        chances = solved.at_start[1:].astype(np.float64)  # the last amount is off the grid, so only a win reaches it
        logarithms = np.interp(np.arange(size + 1), [0, *wanted], np.log([1, *chances.clip(_TINY, 1)]))
        return np.exp(logarithms), float(chances[-1])

    def _tabulate_rounds(self, at_least: Curve) -> None:
        exactly = -np.diff(at_least)  # [amount]
        self._pace = max(float(at_least[1:].sum()), NEGLIGIBLE)  # the mean of a turn
        variance = exactly @ (np.arange(len(exactly)) - self._pace) ** 2
        self._spread = max(float(np.sqrt(variance)), NEGLIGIBLE)
        # Two models of the chance that the target is passed by k steps.
        by_a_whole_turn = np.append(exactly[1:], 0) / max(at_least[1], NEGLIGIBLE)  # P(turn = k + 1 | turn > 0)
        by_renewal = at_least[1:] / self._pace  # P(turn > k) / mean
        overshoot = _PLAYS_ON * by_a_whole_turn + (1 - _PLAYS_ON) * by_renewal
        # overtaking[steps to go] = the sum over k of overshoot[k] * beating[steps to go + k]
        overtaking = np.correlate(np.pad(self._beating, (0, self.target), "edge"), overshoot)
        short = [np.ones(self.target)]
        overtakes = [overtaking[1:]]
        while (short[-1][-1] > _RACE_IS_OVER and len(short) < _MOST_ROUNDS) or len(short) <= _FEWEST_ROUNDS:
            short.append(np.convolve(short[-1], exactly)[: self.target])
            overtakes.append(np.convolve(overtakes[-1], exactly)[: self.target])
        # [steps to go - 1, turns played]: the chance to be short still; and to be so, but overtake in a last turn.
        self._short = np.array(short).T.copy()
        self._short_but_overtakes = np.array(overtakes).T.copy()

    def chances(self, states: Sequence[State], seat: int) -> Curve:
        """This seat's chance of winning from each state, between turns."""
        found = np.zeros(len(states))
        alike = defaultdict[tuple[Round, bool], list[int]](list)
        for index, state in enumerate(states):
            if (settled := settled_chance(state, seat)) is not None:
                found[index] = settled
            else:
                alike[state.round, is_last_turn(self.rules, state)].append(index)
        for (round, is_last), indexes in alike.items():
            scores = np.array([states[index].scores for index in indexes], np.float64) / self.unit
            if is_last:
                found[indexes] = self._in_last_round(scores, round, seat)
            else:
                racing = [states[index] for index in indexes]
                scores += self._head_starts(racing) - self._costs_of_busts(racing, scores)
                found[indexes] = self._while_racing(scores, states[indexes[0]], seat)
        return found

    def _head_starts(self, states: list[State]) -> Curve | float:
        """For the seats that have opened, while another has yet to."""
        if not self.rules.opening:
            return 0.0
        opened = np.array(
            [state.opened if self.rules.opening_once else np.greater(state.scores, 0) for state in states]
        )
        return np.asarray((opened & ~opened.all(1, keepdims=True)) * self._cost_of_opening)

    def _costs_of_busts(self, states: list[State], scores: Curve) -> Curve | float:
        """What each seat can expect to pay for its count of busts, if the game lasts long enough for the rest."""
        penalty, in_a_row = self.rules.bust_penalty
        if not penalty:
            return 0.0
        payable = np.full_like(scores, penalty / self.unit)
        if not self.rules.negative_scores:
            payable = np.minimum(payable, scores)
        to_go = in_a_row - np.array([state.busts for state in states])
        rounds_left = (self.target - scores.max(1, keepdims=True)) / self._pace
        looming = (self._busting**to_go - self._busting**in_a_row) * np.minimum(rounds_left / to_go, 1)
        return np.asarray(payable * looming)

    def _in_last_round(self, scores: Curve, round: Round, seat: int) -> Curve:
        """Either those on top hold their lead, or one of those still to play overtakes them."""
        still_in = list(round.still_in)
        overtakes = {}
        for player in round.to_play:
            best_rival = scores[:, [each for each in still_in if each != player]].max(1, initial=-np.inf)
            gap = best_rival - scores[:, player]
            overtakes[player] = np.interp(gap, np.arange(len(self._beating)), self._beating, left=1)
            overtakes[player][gap == 0] = self._scoring  # one who does not score keeps a share, as below
        lead_holds = np.prod([1 - chance for chance in overtakes.values()], 0)
        by_overtaking = (1 - lead_holds) * overtakes.get(seat, 0) / np.maximum(sum(overtakes.values()), _TINY)

        on_top = scores[:, still_in] == scores[:, still_in].max(1, keepdims=True)  # [state, seat still in]
        own = still_in.index(seat)
        share_of_two = np.where(on_top[:, :own].any(1), 1 - self._first_of_a_tie, self._first_of_a_tie)
        share = on_top[:, own] * np.where(on_top.sum(1) == 2, share_of_two, 1 / on_top.sum(1))
        starts_a_deciding_round = on_top.all(1) & (len(overtakes) == len(still_in))
        return np.asarray(np.where(starts_a_deciding_round, share, lead_holds * share + by_overtaking))

    def _while_racing(self, scores: Curve, state: State, seat: int) -> Curve:
        """Summed over who reaches the target first, and in which round."""
        rows = (self.target - self._evened(scores)).clip(1, self.target).T - 1
        short = _between_rows(self._short, rows)  # [seat, state, turns played]
        fails_to_overtake = 1 - _between_rows(self._short_but_overtakes, rows) / short.clip(_TINY)
        round = state.round
        order = [*round.to_play, *(each for each in round.still_in if each not in round.to_play)]
        undecided = short[order, :, :-1].prod(0)  # [state, round]: nobody is there yet when the next in order plays
        won = np.zeros(len(scores))
        for first in order:
            still_undecided = undecided * short[first, :, 1:] / short[first, :, :-1].clip(_TINY)
            outright = undecided * self._outright
            wins = float(first == seat)  # the seat's chance, if `first` reaches the target now
            for chaser in self._chasers(state, first):
                has_played = order.index(chaser) < order.index(first)
                fails = fails_to_overtake[chaser, :, 1:] if has_played else fails_to_overtake[chaser, :, :-1]
                wins = 1 - fails if chaser == seat else wins * fails  # the last to overtake wins
            by_round = (undecided - still_undecided - outright) * wins
            if first == seat:
                by_round += outright
            won += by_round.sum(1)
            undecided = still_undecided
        return np.asarray(won + undecided[:, -1] / len(order))

    def _evened(self, scores: Curve) -> Curve:
        """The scores, each raised by the penalties that the leader will pay and that seat will not."""
        top = scores.max(1, keepdims=True)
        rounds = (self.target - top).clip(0) / self._pace + 1
        leading = np.exp(_AS_NORMAL * (scores - top) / (self._spread * np.sqrt(rounds)))
        spared = (1 - leading) / leading.sum(1, keepdims=True)  # the leader's share of a softmax, less each seat's
        payments = 1 + scores.shape[1] / 2  # in a round; tuned to `tutto` for 2, 4 and 10 players
        return np.asarray(np.minimum(scores + self._leader_pays * payments * rounds * spared, top))

    def _chasers(self, state: State, first: int) -> tuple[int, ...]:
        """Those who still have a turn once this seat has reached the target."""
        seats = state.round.still_in
        scores = with_seat((0,) * len(state.scores), first, self.rules.target)
        reached = state._replace(scores=scores, round=state.round._replace(to_play=seats[seats.index(first) :]))
        after, _ = end_turn(self.rules, reached, ())
        return after.round.to_play


def settled_chance(state: State, seat: int) -> float | None:
    """This seat's share of the win, or None while it is still playing for it."""
    if seat in state.winners:
        return 1 / len(state.winners)
    return 0.0 if state.winners or seat not in state.round.still_in else None


def _between_rows(table: Curve, rows: Curve) -> Curve:
    under = rows.astype(int)
    over = np.minimum(under + 1, len(table) - 1)
    part = (rows % 1)[..., None]
    return np.asarray(table[under] * (1 - part) + table[over] * part)
