"""Where a turn can lead. The engine says so for each of its ends, so no rule of the score sheet is repeated here."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from math import log

import numpy as np
from numpy.typing import NDArray

from tutto_ref.engine import Card, Rules, State, new_game
from tutto_ref.engine.ending import end_turn
from tutto_ref.engine.legality import must_open
from tutto_ref.engine.sheet import credit, lose_to_bust, lose_to_card
from tutto_ref.engine.state import NEW_TURN, Debt, Hand, Round, with_seat
from tutto_ref.engine.turn import complete_card
from tutto_ref.explore.amounts import least_to_bank, smallest_step
from tutto_ref.explore.deck import cards_in_deck, cards_played, carry_decides_who_pays
from tutto_ref.explore.dice_odds import completion_chance

from .grid import NEGLIGIBLE, BeyondLimits, divide_up

_LIKELIEST_PENALTY = 0.9  # a card is taken to bring one no more often, so that their number in a turn has a bound


def position(rules: Rules, state: State) -> State:
    """A game without its pile, and with nothing of the turn but the penalties that wait for a bank."""
    scores, _, (to_play, still_in, last, _), turn, winners, busts, opened = state
    debts = _debts(state)
    turn = NEW_TURN._replace(hand=_hand_with(rules.cards[0], debts)) if debts else NEW_TURN  # any card will do
    if not rules.opening_once:
        opened = (True,) * len(scores)
    return State(scores, (), Round(to_play, still_in, last, deciding=False), turn, winners, busts, opened)


def _hand_with(card: Card, debts: tuple[Debt, ...]) -> Hand:
    return Hand(card, chained=False, carry=0, debts=debts, retries=0)


def _leaving_the_turn_open(card: Card) -> Card:
    return replace(card, reward=card.reward._replace(win=False, secure=False), then="choose")


def _debts(state: State) -> tuple[Debt, ...]:
    return state.turn.hand.debts if state.turn.hand else ()


def position_on(rules: Rules, scores: Sequence[int], to_move: int) -> State:
    """A game of two, in which the other player has just ended a turn on these scores. It may be over."""
    start = new_game(rules, (0, 0))
    round = start.round._replace(to_play=start.round.to_play[1 - to_move :])
    before = start._replace(scores=tuple(scores), round=round, opened=tuple(score > 0 for score in scores))
    after, _ = end_turn(rules, before, ())
    return after


def is_last_turn(rules: Rules, state: State) -> bool:
    """Whether the player to move gets no other turn, unless a tie or a penalty prolongs the game."""
    return state.round.last or max(state.scores) >= rules.target  # some endings set `last` late or never


def lead_counts_the_carry(rules: Rules) -> bool:
    """Whether the points at risk decide who pays some penalty. Then a position does not tell."""
    return any(map(carry_decides_who_pays, cards_in_deck(rules)))


@lru_cache(8)
def penalties_in_a_row(rules: Rules) -> int:
    """How many cards' penalties one turn can bring, bar a negligible chance."""
    penalising = [card for card in rules.cards if card.penalty.points]
    completions = max(
        sum(card.count * completion_chance(rules, card, first=first) for card in penalising) for first in (True, False)
    )
    if not completions:
        return 0
    chance = min(completions / sum(rules.deck), _LIKELIEST_PENALTY)
    return max(int(log(NEGLIGIBLE) / log(chance)), 1)


class StandardForm:
    """Maps the positions of two players that have the same future onto one, so that there are only so many.

    Ties can drive the scores up without end. But where no penalty can bring a score to 0, or back under the target,
    only the lead matters: so both scores are moved to a fixed level. In the last round of `dice-only`, 6,000 / 6,500
    becomes 0 / 500. A lead beyond the grid counts as its `size`.
    """

    def __init__(self, rules: Rules, size: int) -> None:
        self._rules = rules
        unit = smallest_step(rules)
        self._widest_lead = size * unit
        penalties = [card.penalty for card in cards_in_deck(rules)]
        # Room for one turn's cards' penalties, and two for busts. With an opening, a score must also stay above 0.
        self._margin = (
            penalties_in_a_row(rules) * max(each.points for each in penalties) + 2 * rules.bust_penalty.points
        )
        if rules.opening:
            self._margin += 1
        self._level = divide_up(2 * self._margin, unit) * unit  # so that the margin is left after those
        lower_matters = rules.opening or rules.bust_penalty.points or any(each.who == "others" for each in penalties)
        self._exposed_score = min if lower_matters else max

    def __call__(self, state: State) -> State:
        """The standard position of this state, with only the two seats that are still in."""
        scores, _, (to_play, seats, last, _), turn, winners, busts, opened = position(self._rules, state)
        if winners:
            return State((), (), Round((), (), last=True, deciding=False), NEW_TURN, winners, (), ())
        if len(scores) > 2:  # a deciding round of two, at a larger table
            scores = tuple(scores[seat] for seat in seats)
            busts = tuple(busts[seat] for seat in seats)
            opened = tuple(opened[seat] for seat in seats)
            to_play = tuple(map(seats.index, to_play))
        low = min(scores)
        floor = 0 if last else self._rules.target  # the last round is the last even under the target
        level = floor + self._level if self._exposed_score(scores) >= floor + self._margin else low
        scores = level + min(scores[0] - low, self._widest_lead), level + min(scores[1] - low, self._widest_lead)
        return State(scores, (), Round(to_play, (0, 1), last, deciding=False), turn, (), busts, opened)


class _PlacesByScore(dict[int, int]):
    """Where positions lead that differ only in the roller's score. The engine is asked once for each score."""

    def __init__(self, state: State, place_of: Callable[[State], int]) -> None:
        self.state = state
        self.place_of = place_of

    def __missing__(self, score: int) -> int:
        scores, pile, round, turn, winners, busts, opened = self.state
        scores = with_seat(scores, round.to_play[0], score)
        self[score] = self.place_of(State(scores, pile, round, turn, winners, busts, opened))
        return self[score]


class Positions:
    """The positions that can follow the `starts`, and where each end of a turn leads from each of them.

    Those `to_solve` have the places from 0 up. Those with a `given` value have the places from -1 down, so that one
    array can hold both. Raises `BeyondLimits` if there are more than `most` to solve.

    In a `whole_game`, which is of two players, only finished games are given. Otherwise just the first turn is solved,
    up to where it ends or its points are made safe. A turn is followed through so many `penalties`.
    """

    def __init__(
        self, rules: Rules, size: int, starts: Iterable[State], penalties: int, most: int, *, whole_game: bool
    ) -> None:
        self.size = size
        self.whole_game = whole_game
        self.to_solve: list[State] = []
        self.given: list[State] = []
        self._rules = replace(rules, chain=True)  # or completing a card would end the turn too
        self._unit = smallest_step(rules)
        self._form = StandardForm(rules, size) if whole_game else None
        self._places: dict[tuple[State, bool], int] = {}
        self._by_score: dict[Hashable, _PlacesByScore] = {}
        self._penalties_before: dict[int, int] = {}
        self._place = lru_cache(4)(self._find_place)  # a bust, a forfeit and a bank of 0 mostly lead to one state
        for start in starts:
            self._place(start, to_solve=True)

        played = cards_played(rules)
        secures = rules.chain and any(card.reward.secure and card.then != "bank" for card in played)
        penalising = {card.penalty: _leaving_the_turn_open(card) for card in played if card.penalty.points}
        banked, secured, busted, forfeited, penalised = [], [], [], [], []
        for place, state in enumerate(self.to_solve):  # which grows meanwhile
            if len(self.to_solve) > most:
                raise BeyondLimits
            paid, _ = credit(rules, state, ())
            banked.append(self._by_amount(paid, self._place_after_turn))
            if secures:
                secured.append(self._by_amount(paid, self._place))
            busted.append(self._place(lose_to_bust(rules, state, ())[0]))
            forfeited.append(self._place(lose_to_card(rules, state, ())[0]))
            penalised.append([self._place_after_penalty(place, card, penalties) for card in penalising.values()])
        del self._place, self._places, self._by_score, self._penalties_before  # large, and no use to a worker process

        # Each of these holds the place that follows.
        self.banked = np.array(banked)  # [turn, amount]
        self.secured = np.array(secured)  # [turn, amount]; empty if no turn goes on after its points are made safe
        self.busted = np.array(busted)  # [turn]
        self.forfeited = np.array(forfeited)  # [turn], to a card
        self.penalised = dict(zip(penalising, np.array(penalised).T, strict=True))  # [penalty][turn]
        least_points = (least_to_bank(rules, opening=must_open(rules, state)) for state in self.to_solve)
        self.least = np.array([divide_up(points, self._unit) for points in least_points])  # [turn]: the amount to bank

    @property
    def by_place(self) -> list[State]:
        """All the positions, in such an order that a place is an index."""
        return [*self.to_solve, *reversed(self.given)]

    def _find_place(self, state: State, *, to_solve: bool = False) -> int:
        state = self._form(state) if self._form else position(self._rules, state)
        to_solve = (to_solve or self.whole_game) and not state.winners
        key = state, to_solve
        if key not in self._places:
            self._places[key] = len(self.to_solve) if to_solve else -1 - len(self.given)
            same_kind = self.to_solve if to_solve else self.given
            same_kind.append(state)
        return self._places[key]

    def _place_after_turn(self, state: State) -> int:
        after, _ = end_turn(self._rules, state, ())
        return self._place(after)

    def _by_amount(self, paid: State, place_of: Callable[[State], int]) -> NDArray[np.int32]:
        """The place that follows when the roller is credited with each amount. Any but 0 opens their score."""
        roller = paid.round.to_play[0]
        opened = with_seat(paid.opened, roller, True)
        but_for_score = State(with_seat(paid.scores, roller, 0), (), paid.round, NEW_TURN, (), paid.busts, opened)
        places = self._by_score.setdefault((but_for_score, place_of), _PlacesByScore(but_for_score, place_of))
        own = paid.scores[roller]
        scores = range(own + self._unit, own + self.size * self._unit, self._unit)
        by_amount = chain([place_of(paid.with_turn(NEW_TURN))], map(places.__getitem__, scores))
        return np.fromiter(by_amount, np.int32, self.size)

    def _place_after_penalty(self, place: int, card: Card, most: int) -> int:
        """Where the turn stands once this card's penalty is earned. After the `most`, one more changes nothing."""
        state = self.to_solve[place]
        earlier = len(_debts(state)) if self.whole_game else self._penalties_before.get(place, 0)
        if earlier >= most:
            return place
        after, _ = complete_card(self._rules, state, _hand_with(card, _debts(state)), ())
        found = self._place(after, to_solve=True)
        self._penalties_before.setdefault(found, earlier + 1)
        return found
