"""Whether the pile is fairly shuffled. Each draw is held against the cards that were left just before it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, comb, inf, log

import numpy as np

from tutto_ref.engine import Draw
from tutto_ref.faults import counted
from tutto_ref.rulesets import Ruleset

from ..logs.games import LoggedGame
from .alarms import Alarm, Trial, against, half_the_time, heaviest, needed, threshold

_CLAUSE = "fair-shuffle"
_BATCH = 200_000  # numbers that are worked on at once
_OPENING, _MOST_OPENINGS = 5, 2000  # cards by which an earlier game's pile is known again, and piles remembered
_MARGIN = 2.5  # on the weight that a fixed last card brings on average
_ON_SHUFFLING = "Shuffle all of it, so that each card can reach each place, and sort or move nothing afterwards."
_ON_DUE = "What is due is reckoned from the cards that were left at each draw."
_REPEATS = {
    "order-between-games": (
        "the order from game to game",
        "Shuffle for each game, and seed the random numbers once for each run, with something that changes.",
        (
            "A card is in the same place as in the last game",
            "A pile that begins like an earlier one goes on like it",
        ),
    ),
    "order-after-refill": (
        "the order after a refill",
        "Shuffle the whole deck again for each refill.",
        ("After a refill, a card is in the same place as before", "After a refill, a card comes in the reverse order"),
    ),
}
Pile = list[int]  # the cards drawn from it, by their places in the deck


@lru_cache(1 << 10)
def _weight_of_a_fixed_last_card(copies: int, size: int, drawn: int) -> float:
    """On average, once so many cards of a pile have been drawn."""
    left, all_ways = size - drawn, comb(size - 1, copies - 1)
    return sum(
        comb(left - 1, more) * comb(drawn, copies - 1 - more) / all_ways * log((more + 1) / left * size / copies)
        for more in range(min(copies, left))
    )


class Repeats:
    """How often a card was the one that each of two earlier orders foretold."""

    def __init__(self) -> None:
        self.hits, self.due, self.draws, self.places = [0, 0], [0.0, 0.0], 0, ["", ""]

    def add(self, kind: int, deck: Sequence[int], pile: Pile, earlier: Pile, place: str, start: int = 0) -> None:
        left, size, hits = list(deck), sum(deck), 0
        for at, (card, foretold) in enumerate(zip(pile, earlier, strict=False)):
            if at >= start:
                hits += card == foretold
                self.due[kind] += left[foretold] / (size - at)
            left[card] -= 1
        self.hits[kind] += hits
        self.draws += 0 if kind else min(len(pile), len(earlier))
        self.places[kind] = place if hits else self.places[kind] or place


class PileTests:
    def __init__(self, ruleset: Ruleset) -> None:
        cards = [card for card in ruleset.rules.cards if card.count]
        self.names = [ruleset.card_name(card.id) for card in cards]
        self.numbers, self.deck = {card.id: at for at, card in enumerate(cards)}, [card.count for card in cards]
        self.size, self.first_place = sum(self.deck), ""
        self.drawn, self.due = np.zeros((self.size, len(cards))), np.zeros((self.size, len(cards)))  # by place and card
        self.seen_at: dict[tuple[int, int], str] = {}
        self.waiting: list[Pile] = []
        self.lengths, self.endings = Counter[int](), Counter[int]()
        # For each card, and lastly for whichever ended the last pile: the bets that it is last, always and often.
        self.last_bets, self.ended_at = np.zeros((len(cards) + 1, 2)), dict[int, str]()
        self.last_card: int | None = None
        self.repeats = {name: Repeats() for name in _REPEATS}
        self.last_game: Pile = []
        self.openings: dict[tuple[int, ...], Pile] = {}

    def add(self, game: LoggedGame) -> None:
        if len(self.deck) < 2:
            return
        before = Pile()
        for pile, left, events in self._piles(game):
            place = game.place(events[0])
            self.first_place = self.first_place or place
            for cell in set(enumerate(pile)).difference(self.seen_at):
                self.seen_at[cell] = game.place(events[cell[0]])
            self._add_order(pile, before, place)
            self._add_ending(pile, left, game.place(events[-1]))
            self.lengths[len(pile)] += 1
            self.waiting.append(before := pile)
            if len(self.waiting) * self.drawn.size >= _BATCH:
                self._count_places()

    def _piles(self, game: LoggedGame) -> Iterator[tuple[Pile, list[int], list[int]]]:
        """With what is left of each, and its events. After a card that was not in the pile, nothing is known of it."""
        pile, left, events = Pile(), list(self.deck), list[int]()
        for at, event in enumerate(game.events):
            if type(event) is Draw:
                if (card := self.numbers.get(event.card)) is None or not left[card]:
                    break
                left[card] -= 1
                pile.append(card)
                events.append(at)
                if len(pile) == self.size:
                    yield pile, left, events
                    pile, left, events = Pile(), list(self.deck), list[int]()
        if pile:
            yield pile, left, events

    def _add_order(self, pile: Pile, before: Pile, place: str) -> None:
        between_games, after_refill = self.repeats.values()
        if before:
            after_refill.add(0, self.deck, pile, before, place)
            after_refill.add(1, self.deck, pile, before[::-1], place)
            return
        between_games.add(0, self.deck, pile, self.last_game, place)
        self.last_game, opening = pile, tuple(pile[:_OPENING])
        if opening in self.openings:
            between_games.add(1, self.deck, pile, self.openings[opening], place, _OPENING)
        elif len(self.openings) < _MOST_OPENINGS:
            self.openings[opening] = pile[:100]

    def _add_ending(self, pile: Pile, left: list[int], place: str) -> None:
        """The bet is the chance that a card is last as it now stands, over that chance before any draw."""
        if len(pile) == self.size:
            left = [card == pile[-1] for card in range(len(left))]
        now = sum(left)
        odds = [count / now * self.size / copies for count, copies in zip(left, self.deck, strict=True)]
        odds.append(1 if self.last_card is None else odds[self.last_card])
        self.last_bets += [(log(each) if each else -inf, log((1 + each) / 2)) for each in odds]
        if len(pile) == self.size:
            self.endings[pile[-1]] += 1
            self.last_card, self.ended_at[pile[-1]], self.ended_at[len(self.deck)] = pile[-1], place, place

    def _count_places(self) -> None:
        piles, self.waiting = self.waiting, []
        longest = max(map(len, piles), default=0)
        cards = np.array([pile + [-1] * (longest - len(pile)) for pile in piles]).reshape(len(piles), longest, 1)
        drawn = cards == np.arange(len(self.deck))
        left = self.deck - drawn.cumsum(axis=1) + drawn
        self.drawn[:longest] += drawn.sum(axis=0)
        self.due[:longest] += (left * (cards >= 0)).sum(axis=0) / (self.size - np.arange(longest))[:, None]

    def trials(self) -> Iterator[Trial]:
        if len(self.deck) > 1:
            self._count_places()
            yield from (self._make_up(), self._places(), self._last_card(), *map(self._order, _REPEATS))

    def _make_up(self) -> Trial:
        drawn, due = self.drawn.sum(axis=0), self.due.sum(axis=0)
        card, excess = heaviest(drawn, due)
        how = "comes too often" if drawn[card] > due[card] else "comes too seldom" if drawn[card] else "never comes"
        title = f"{self.names[card]} {how}: {against(drawn[card], due[card])} in {counted(int(drawn.sum()), 'draw')}"
        advice = (
            f"The deck should have {counted(self.deck[card], 'copy', 'copies')} of it among {self.size:,} cards. "
            f"If it has, the shuffle leaves them near one end. {_ON_DUE}"
        )
        alarm = Alarm(title, advice, self.first_place) if excess >= 0 else None
        enough = needed(min(self.deck) / self.size, 0, len(self.deck))
        return Trial("make-up", "the make-up of the pile", _CLAUSE, "draws", int(drawn.sum()), enough, excess, alarm)

    def _places(self) -> Trial:
        cell, excess = heaviest(self.drawn, self.due)
        at, card = divmod(cell, len(self.deck))
        which = f"card {at + 1:,}" if at else "the first card"
        title = f"{self.names[card]} is {which} of a pile {against(self.drawn[at, card], self.due[at, card])}"
        alarm = Alarm(title, _ON_SHUFFLING, self.seen_at.get((at, card), self.first_place)) if excess >= 0 else None
        fair = max(self.deck) / self.size
        enough = needed(fair, half_the_time(fair), self.drawn.size)
        return Trial("places", "which card comes where", _CLAUSE, "piles", self.lengths.total(), enough, excess, alarm)

    def _last_card(self) -> Trial:
        limit, card = threshold(self.last_bets.size), int(self.last_bets.max(axis=1).argmax())
        excess, piles, ended = float(self.last_bets.max()) - limit, self.lengths.total(), self.endings.total()
        if card == len(self.deck):
            title, advice = "Piles keep ending in the same card as the one before", _ON_SHUFFLING
        elif self.endings[card] > max(ended / 2, 2):
            title = f"{self.names[card]} is the last card in {self.endings[card]:,} of {ended:,} used-up piles"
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
        alarm = Alarm(title, advice, self.ended_at.get(card, self.first_place)) if excess >= 0 else None
        return Trial("last-card", "the last card", _CLAUSE, "piles", piles, enough, excess, alarm)

    def _order(self, name: str) -> Trial:
        (title, advice, kinds), repeats = _REPEATS[name], self.repeats[name]
        kind, excess = heaviest(repeats.hits, repeats.due)
        told = f"{kinds[kind]} {against(repeats.hits[kind], repeats.due[kind])}"
        fair = sum((copies / self.size) ** 2 for copies in self.deck)
        alarm = Alarm(told, advice, repeats.places[kind]) if excess >= 0 else None
        unit = "draws after a refill" if name == "order-after-refill" else "draws in later games"
        return Trial(name, title, _CLAUSE, unit, repeats.draws, needed(fair, half_the_time(fair), 2), excess, alarm)
