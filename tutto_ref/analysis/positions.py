"""Where a turn can lead. The engine says so for each of its ends, so no rule of the score sheet is repeated here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import log

import numpy as np

from tutto_ref.engine import Rules, State, new_game
from tutto_ref.engine.ending import end_turn
from tutto_ref.engine.legality import must_open
from tutto_ref.engine.rules import Penalty, Reward
from tutto_ref.engine.sheet import credit, lose_to_bust, lose_to_card
from tutto_ref.engine.state import NEW_TURN, Hand, Round, with_seat
from tutto_ref.engine.turn import complete_card
from tutto_ref.explore.dice_odds import completion_chance, smallest_step

from .grid import TooFine

NEGLIGIBLE = 1e-5  # a chance
_NO_REWARD = Reward(add=0, carry="keep", multiply=1, of="turn", win=False, secure=False)


def position(rules: Rules, state: State) -> State:
    """A game without its pile, and with nothing of the turn but its debts."""
    scores, _, (to_play, still_in, last, _), turn, winners, busts, opened = state
    debts = turn.hand.debts if turn.hand else ()
    turn = NEW_TURN._replace(hand=Hand(rules.cards[0], False, 0, debts, 0)) if debts else NEW_TURN
    opened = opened if rules.opening_once else (True,) * len(scores)
    return State(scores, (), Round(to_play, still_in, last, False), turn, winners, busts, opened)


def position_on(rules: Rules, scores: Sequence[int], to_move: int) -> State:
    """Of two players, the other of whom has just ended a turn on these scores. The game may be over."""
    start = new_game(rules, (0, 0))
    round = start.round._replace(to_play=start.round.to_play[1 - to_move :])
    before = start._replace(scores=tuple(scores), round=round, opened=tuple(score > 0 for score in scores))
    return end_turn(rules, before, ())[0]


def least_to_bank(rules: Rules, state: State) -> int:
    return max(rules.min_bank, rules.opening * must_open(rules, state))


def is_last_turn(rules: Rules, state: State) -> bool:
    return state.round.last or max(state.scores) >= rules.target


def lead_counts_the_carry(rules: Rules) -> bool:
    """If so, a position does not tell who pays a penalty."""
    penalties = (card.penalty for card in rules.cards if card.count and card.penalty.points)
    return any(each.lead == "with_carry" and each.who != "others" for each in penalties)


@lru_cache(8)
def penalties_in_a_row(rules: Rules) -> int:
    """How many a turn can bring, bar a negligible chance."""
    chance = sum(card.count * completion_chance(rules, card) for card in rules.cards if card.penalty.points)
    return max(int(log(NEGLIGIBLE) / log(min(chance / sum(rules.deck), 0.9))), 1) if chance else 0


class Duel:
    """Gives a position of two players the form under which it is solved, so that there are only so many."""

    def __init__(self, rules: Rules, size: int) -> None:
        self.rules, self.widest = rules, size * smallest_step(rules)
        penalties = [card.penalty for card in rules.cards if card.count]
        self.safe = (
            penalties_in_a_row(rules) * max(penalties).points + 2 * rules.bust_penalty.points + (rules.opening > 0)
        )
        hits_all = rules.opening or rules.bust_penalty.points or any(each.who == "others" for each in penalties)
        self.exposed = min if hits_all else max
        self.far = -(-2 * self.safe // smallest_step(rules)) * smallest_step(rules)

    def __call__(self, state: State) -> State:
        """Where no penalty can bring a score to 0, or back under the target, only the lead matters."""
        scores, _, (to_play, seats, last, _), turn, winners, busts, opened = position(self.rules, state)
        if winners:
            return State((), (), Round((), (), True, False), NEW_TURN, winners, (), ())
        if len(scores) > 2:
            scores, busts = (tuple(each[seat] for seat in seats) for each in (scores, busts))
            to_play, opened = tuple(map(seats.index, to_play)), tuple(opened[seat] for seat in seats)
        low, floor = min(scores), 0 if last else self.rules.target
        level = floor + self.far if self.exposed(scores) >= floor + self.safe else low
        scores = level + min(scores[0] - low, self.widest), level + min(scores[1] - low, self.widest)
        return State(scores, (), Round(to_play, (0, 1), last, False), turn, (), busts, opened)


class _Line(dict[int, int]):
    """The places that differ only in the roller's score, by that score."""

    def __init__(self, state: State, place: Callable[[State], int]) -> None:
        self.state, self.place = state, place

    def __missing__(self, score: int) -> int:
        scores, pile, round, turn, winners, busts, opened = self.state
        scores = with_seat(scores, round.to_play[0], score)
        self[score] = found = self.place(State(scores, pile, round, turn, winners, busts, opened))
        return found


class Positions:
    """`turns` are to be played, and have places from 0 up. `ends` have a given worth, and places from -1 down.

    With a `duel`, only finished games are ends. Without, the first turn is followed through so many `penalties`,
    and all that comes after it is an end; so is the rest of the turn once its points have been made safe.
    """

    def __init__(
        self, rules: Rules, size: int, starts: Iterable[State], duel: Duel | None, penalties: int, most: int
    ) -> None:
        self.rules, self.size, self.duel, self.unit = replace(rules, chain=True), size, duel, smallest_step(rules)
        self.turns, self.ends, self._places = list[State](), list[State](), dict[tuple[State, bool], int]()
        self._lines, self._depths = dict[tuple[State, object], _Line](), dict[int, int]()
        self.starts = [self._place(start, is_turn=True) for start in starts]
        deck = [card for card in rules.cards if card.count and card.skip == "none"]
        secures = rules.chain and any(card.reward.secure and card.then != "bank" for card in deck)
        penalised: dict[Penalty, list[int]] = {card.penalty: [] for card in deck if card.penalty.points}
        banked, secured, others = [], [], []
        for place, state in enumerate(self.turns):  # which grows meanwhile
            if len(self.turns) > most:
                raise TooFine
            paid = credit(rules, state, ())[0]
            banked.append(self._credited(paid, self._after_turn))
            secured += [self._credited(paid, self._place)] if secures else []
            lost = (self._place(lose(rules, state, ())[0]) for lose in (lose_to_bust, lose_to_card))
            others.append((*lost, -(-least_to_bank(rules, state) // self.unit), state.round.to_play[0]))
            for penalty, found in penalised.items():
                found.append(self._penalised(place, penalty, penalties))
        del self._lines, self._places, self._depths
        # Each is by the turn's place; the first two also by the amount.
        self.banked, self.secured = np.array(banked), np.array(secured)
        self.busted, self.forfeited, self.least, self.roller = np.array(others).T
        self.penalised = {penalty: np.array(found) for penalty, found in penalised.items()}

    def _place(self, state: State, *, is_turn: bool = False) -> int:
        state = self.duel(state) if self.duel else position(self.rules, state)
        is_turn = (is_turn or bool(self.duel)) and not state.winners
        if (key := (state, is_turn)) not in self._places:
            self._places[key] = len(self.turns) if is_turn else -1 - len(self.ends)
            (self.turns if is_turn else self.ends).append(state)
        return self._places[key]

    def _after_turn(self, state: State) -> int:
        return self._place(end_turn(self.rules, state, ())[0])

    def _credited(self, paid: State, place: Callable[[State], int]) -> "np.ndarray[tuple[int], np.dtype[np.int32]]":
        roller = paid.round.to_play[0]
        own, opened = paid.scores[roller], with_seat(paid.opened, roller, True)
        rest = State(with_seat(paid.scores, roller, 0), (), paid.round, NEW_TURN, (), paid.busts, opened)
        line = self._lines.setdefault((rest, place), _Line(rest, place))
        more = map(line.__getitem__, range(own + self.unit, own + self.size * self.unit, self.unit))
        return np.array([place(paid.with_turn(NEW_TURN)), *more], np.int32)

    def _penalised(self, place: int, penalty: Penalty, most: int) -> int:
        """Where the turn stands once a card with this penalty is complete."""
        state, depth = self.turns[place], self._depths.get(place, 0)
        debts = state.turn.hand.debts if state.turn.hand else ()
        if (len(debts) if self.duel else depth) >= most:
            return place
        hand = Hand(replace(self.rules.cards[0], reward=_NO_REWARD, penalty=penalty, then="choose"), False, 0, debts, 0)
        found = self._place(complete_card(self.rules, state, hand, ())[0], is_turn=True)
        self._depths.setdefault(found, depth + 1)
        return found
