"""Whether the pile is fairly shuffled. Each draw is held against the cards that were left just before it.

Here a card is its number among the kinds of card in the deck, and a deck lists the copies of each.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import ceil, comb, inf, log
from typing import NamedTuple

import numpy as np

from tutto_ref.engine import Draw
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.faults import counted
from tutto_ref.rulesets import Ruleset

from ..logs.games import LoggedGame
from .alarms import Alarm, Count, Trial, against, half_the_time, heaviest, how_often, needed, threshold, worst_of

_CLAUSE = "fair-shuffle"
_BATCH = 200_000  # numbers that are worked on at once
_OPENING = 5  # cards by which an earlier game's pile is known again
_MOST_OPENINGS = 2000  # piles that are remembered
_MOST_REMEMBERED = 100  # cards of each
_MARGIN = 2.5  # on the weight that a fixed last card brings on average
_ON_SHUFFLING = "Shuffle all of it, so that each card can reach each place, and sort or move nothing afterwards."
_ON_SEEDS = "Shuffle for each game, and seed the random numbers once for each run, with something that changes."
_ON_REFILLS = "Shuffle the whole deck again for each refill."


class _Pile(NamedTuple):
    cards: list[int]  # that were drawn from it
    events: list[int]  # the places of those draws in the game
    left: list[int]  # copies of each card


class PileTests:
    """Counts the draws of logged games, for the tests of which cards come, where they come, and in what order."""

    def __init__(self, ruleset: Ruleset) -> None:
        cards = cards_in_deck(ruleset.rules)
        self.numbers = {card.id: number for number, card in enumerate(cards)}
        self.deck = [card.count for card in cards]
        self.size = sum(self.deck)
        self.first_place = ""
        names = [ruleset.card_name(card.id) for card in cards]
        self.places = _Places(self.deck, names)
        self.last_cards = _LastCards(self.deck, names)
        self.orders = _Orders(self.deck)

    def add(self, game: LoggedGame) -> None:
        """Counts the draws of one game, which may go through several piles."""
        if len(self.deck) < 2:
            return
        before: list[int] = []
        for pile in self._piles(game):
            place = game.place(pile.events[0])
            self.first_place = self.first_place or place
            self.places.add(pile, game)
            self.last_cards.add(pile, game.place(pile.events[-1]))
            self.orders.add(pile.cards, before, place)
            before = pile.cards

    def _piles(self, game: LoggedGame) -> Iterator[_Pile]:
        """After a card that was not in the pile, nothing is known of it."""
        pile = _Pile([], [], list(self.deck))
        for at, event in enumerate(game.events):
            if type(event) is not Draw:
                continue
            card = self.numbers.get(event.card)
            if card is None or not pile.left[card]:
                break
            pile.cards.append(card)
            pile.events.append(at)
            pile.left[card] -= 1
            if len(pile.cards) == self.size:
                yield pile
                pile = _Pile([], [], list(self.deck))
        if pile.cards:
            yield pile

    def trials(self) -> list[Trial]:
        """All five tests, on the draws so far. A deck of one kind of card has none."""
        if len(self.deck) < 2:
            return []
        return [*self.places.trials(self.first_place), self.last_cards.trial(self.first_place), *self.orders.trials()]


class _Places:
    def __init__(self, deck: list[int], names: list[str]) -> None:
        self.deck = deck
        self.names = names
        self.size = sum(deck)
        self.piles = 0
        self.drawn = np.zeros((self.size, len(deck)))  # by place and card
        self.due = np.zeros_like(self.drawn)
        self.first_seen: dict[tuple[int, int], str] = {}  # by place and card
        self.waiting: list[list[int]] = []  # piles that are not counted yet

    def add(self, pile: _Pile, game: LoggedGame) -> None:
        for at, card in set(enumerate(pile.cards)).difference(self.first_seen):
            self.first_seen[at, card] = game.place(pile.events[at])
        self.piles += 1
        self.waiting.append(pile.cards)
        if len(self.waiting) * self.drawn.size >= _BATCH:
            self._count_the_waiting()

    def _count_the_waiting(self) -> None:
        longest = max(map(len, self.waiting), default=0)
        padded = [pile + [-1] * (longest - len(pile)) for pile in self.waiting]
        cards = np.array(padded).reshape(len(padded), longest, 1)
        drawn = cards == np.arange(len(self.deck))  # by pile, place and card
        left = np.where(cards >= 0, self.deck - drawn.cumsum(axis=1) + drawn, 0)  # just before each draw
        self.drawn[:longest] += drawn.sum(axis=0)
        self.due[:longest] += left.sum(axis=0) / (self.size - np.arange(longest))[:, None]
        self.waiting = []

    def trials(self, first_place: str) -> list[Trial]:
        self._count_the_waiting()
        return [self._of_make_up(first_place), self._of_places(first_place)]

    def _of_make_up(self, first_place: str) -> Trial:
        drawn, due = self.drawn.sum(axis=0), self.due.sum(axis=0)
        draws = int(drawn.sum())
        card, excess = heaviest(drawn, due)
        title = f"{self.names[card]} {how_often(drawn[card], due[card])}: {against(drawn[card], due[card])}"
        advice = (
            f"The deck should have {counted(self.deck[card], 'copy', 'copies')} of it among {self.size:,} cards. "
            "If it has, the shuffle leaves them near one end. "
            "What is due is reckoned from the cards that were left at each draw."
        )
        worst = Alarm(f"{title} in {counted(draws, 'draw')}", advice, first_place)
        enough = needed(min(self.deck) / self.size, 0, len(self.deck))
        return Trial("make-up", "the make-up of the pile", _CLAUSE, "draws", draws, enough, excess, worst)

    def _of_places(self, first_place: str) -> Trial:
        cell, excess = heaviest(self.drawn, self.due)
        at, card = divmod(cell, len(self.deck))
        which = f"card {at + 1:,}" if at else "the first card"
        title = f"{self.names[card]} is {which} of a pile {against(self.drawn[at, card], self.due[at, card])}"
        worst = Alarm(title, _ON_SHUFFLING, self.first_seen.get((at, card), first_place))
        fair = max(self.deck) / self.size
        enough = needed(fair, half_the_time(fair), self.drawn.size)
        return Trial("places", "which card comes where", _CLAUSE, "piles", self.piles, enough, excess, worst)


class _LastCards:
    """Bets that a card stays at the bottom. Few piles are used up, but one that is not still tells what it has left."""

    def __init__(self, deck: list[int], names: list[str]) -> None:
        self.deck = deck
        self.names = names
        self.size = sum(deck)
        self.same_again = len(deck)  # stands, beside the cards, for whichever card ended the pile before
        self.bets = np.zeros((len(deck) + 1, 2))  # for each, the weights of the bets that it is last always, and often
        self.lengths = Counter[int]()  # piles by the cards drawn from them
        self.endings = Counter[int]()  # used-up piles by their last card
        self.ended_at: dict[int, str] = {}
        self.last_card: int | None = None

    def add(self, pile: _Pile, place: str) -> None:
        """A bet pays the chance that its card is last as the pile now stands, over that chance before any draw."""
        left = list(pile.left)
        last = pile.cards[-1]
        is_used_up = not any(left)
        if is_used_up:
            left[last] = 1
        cards_left = sum(left)
        odds = [count / cards_left * self.size / copies for count, copies in zip(left, self.deck, strict=True)]
        odds.append(1 if self.last_card is None else odds[self.last_card])
        self.bets += [(log(each) if each else -inf, log((1 + each) / 2)) for each in odds]
        self.lengths[len(pile.cards)] += 1
        if is_used_up:
            self.endings[last] += 1
            self.last_card = last
            self.ended_at[last] = self.ended_at[self.same_again] = place

    def trial(self, first_place: str) -> Trial:
        limit = threshold(self.bets.size)
        card = int(self.bets.max(axis=1).argmax())
        piles, used_up = self.lengths.total(), self.endings.total()
        if card == self.same_again:
            title = "Piles keep ending in the same card as the one before"
            advice = _ON_SHUFFLING
        elif self.endings[card] > max(used_up / 2, 2):
            title = f"{self.names[card]} is the last card in {self.endings[card]:,} of {used_up:,} used-up piles"
            advice = f"If the deck has all {self.size:,} cards, the shuffle leaves the last one alone. {_ON_SHUFFLING}"
        else:
            title = f"A copy of {self.names[card]} is held back, in {counted(piles, 'pile')}"
            advice = f"The deck should have {self.deck[card]:,}. One is missing, or stays at the bottom of the pile."
        lengths = self.lengths or Counter([self.size])
        gain = sum(
            times * _weight_of_a_fixed_last_card(max(self.deck), self.size, min(drawn, self.size - 1))
            for drawn, times in lengths.items()
        )
        enough = ceil(_MARGIN * limit * lengths.total() / gain)
        worst = Alarm(title, advice, self.ended_at.get(card, first_place))
        return Trial(
            "last-card", "the last card", _CLAUSE, "piles", piles, enough, float(self.bets.max()) - limit, worst
        )


@lru_cache(1 << 10)
def _weight_of_a_fixed_last_card(copies: int, size: int, drawn: int) -> float:
    """On average, once so many cards of a pile have been drawn."""
    left = size - drawn
    all_ways = comb(size - 1, copies - 1)
    return sum(
        comb(left - 1, more) * comb(drawn, copies - 1 - more) / all_ways * log((more + 1) / left * size / copies)
        for more in range(min(copies, left))
    )


class _Orders:
    """How often a card is the one that an earlier pile foretells."""

    def __init__(self, deck: list[int]) -> None:
        self.deck = deck
        self.as_last_game = Count("A card is in the same place as in the last game", _ON_SEEDS)
        self.as_same_opening = Count("A pile that begins like an earlier one goes on like it", _ON_SEEDS)
        self.as_before = Count("After a refill, a card is in the same place as before", _ON_REFILLS)
        self.as_reversed = Count("After a refill, a card comes in the reverse order", _ON_REFILLS)
        self.draws_in_later_games = 0
        self.draws_after_refills = 0
        self.last_game: list[int] = []  # its first pile
        self.by_opening: dict[tuple[int, ...], list[int]] = {}

    def add(self, pile: list[int], before_the_refill: list[int], place: str) -> None:
        if before_the_refill:
            self._compare(self.as_before, pile, before_the_refill, place)
            self._compare(self.as_reversed, pile, before_the_refill[::-1], place)
            self.draws_after_refills += len(pile)
            return
        self._compare(self.as_last_game, pile, self.last_game, place)
        self.draws_in_later_games += min(len(pile), len(self.last_game))
        self.last_game = pile
        opening = tuple(pile[:_OPENING])
        if opening in self.by_opening:
            self._compare(self.as_same_opening, pile, self.by_opening[opening], place, start=_OPENING)
        elif len(self.by_opening) < _MOST_OPENINGS:
            self.by_opening[opening] = pile[:_MOST_REMEMBERED]

    def _compare(self, count: Count, pile: list[int], earlier: list[int], place: str, start: int = 0) -> None:
        left = list(self.deck)
        size = sum(left)
        count.place = count.place or place
        for at, (card, foretold) in enumerate(zip(pile, earlier, strict=False)):
            if at >= start:
                count.due += left[foretold] / (size - at)
                if card == foretold:
                    count.observed += 1
                    count.place = place
            left[card] -= 1

    def trials(self) -> Iterator[Trial]:
        size = sum(self.deck)
        fair = sum((copies / size) ** 2 for copies in self.deck)
        enough = needed(fair, half_the_time(fair), 2)
        excess, worst = worst_of([self.as_last_game, self.as_same_opening])
        title, unit = "the order from game to game", "draws in later games"
        yield Trial("order-between-games", title, _CLAUSE, unit, self.draws_in_later_games, enough, excess, worst)
        excess, worst = worst_of([self.as_before, self.as_reversed])
        title, unit = "the order after a refill", "draws after a refill"
        yield Trial("order-after-refill", title, _CLAUSE, unit, self.draws_after_refills, enough, excess, worst)
