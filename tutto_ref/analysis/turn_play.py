"""The one model of a turn: the best play through its cards, for whatever is at stake.

A card's worth depends on what may follow its completion, which may be another card. So the turn is solved in sweeps,
each of which allows one card more. Each card is drawn from the full deck; `counting` builds on that for a known pile.

The curves here have the axes of the stakes. A list of curves is by the standing; or, where it says so, by the
retries alone.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import fields, replace
from functools import lru_cache, partial
from typing import Literal

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.state import Turn
from tutto_ref.explore.deck import cards_in_deck
from tutto_ref.explore.rolls import first_roll_differs

from .card_play import CardPlay, Policy, Spot, Style, treats_carry_apart
from .grid import BeyondLimits, Budget, Curve
from .known_keys import refuse_unknown_keys
from .retries import most_retries
from .stakes import Stakes

_CALLS_FOR_A_DRAW = 15

LastKeep = Literal["none", "confirmed", "unconfirmed"]  # of the turn, when a card is drawn
FirstRolls = Mapping[CardPlay, Sequence[Curve]]  # of the endless cards: [retries][amount, card, column]
WorthAfter = Callable[["TurnPlay", Card], list[Curve]]  # once this card is complete, by that turn's `drawing`


def sequel(card: Card) -> Hashable:
    """What a card does once its points are counted. After cards with the same sequel, a turn has the same worth."""
    return card.then, card.reward.secure, card.penalty


class TurnModel:
    """The part of a turn that does not depend on the stakes. `others` are cards outside the deck, to be solved too."""

    def __init__(self, rules: Rules, style: Style, budget: Budget, others: Iterable[Card] = ()) -> None:
        refuse_unknown_keys(rules)
        self.rules = rules
        self.style = style
        self.deck = cards_in_deck(rules)
        played = [card for card in (*self.deck, *others) if card.skip == "none"]
        kinds = {card: replace(card, id="", count=0, retries=0, optional=False) for card in played}
        self.plays = [CardPlay(rules, cards, style, budget) for cards in _grouped_by_rolls(kinds.values())]
        self.endless = [play for play in self.plays if play.card.endless]
        by_kind = {kind: (play, index) for play in self.plays for index, kind in enumerate(play.cards)}
        self.play_of = {card: by_kind[kind] for card, kind in kinds.items()}  # with the card's index on its card axis
        self.sequels = {sequel(kind): kind for kind in by_kind}  # a card for each
        self.work = sum(play.work * len(play.cards) for play in self.plays)
        self.may_force_a_draw = not all(all(self.may_bank_after(card)) for card in self.deck if card.then != "bank")

    def may_bank_after(self, card: Card) -> list[bool]:
        """Whether a player who has completed this card may choose to bank, by the standing."""
        has_a_choice = card.then == "choose" and not self.rules.must_roll_on
        confirmed = range(self.style.most_retries + 1)
        return [has_a_choice and standing in confirmed for standing in range(self.style.standings)]

    def retries_after(self, card: Card, retries: int) -> int:
        """The retries that are held once this card is drawn."""
        return min(retries + card.retries, self.style.most_retries)

    def may_pass_over(self, card: Card) -> bool:
        """Whether another card may be drawn in its stead: it is set aside, or the player may decline it."""
        return card.skip == "draw" or (card.skip == "none" and card.optional and self.style.policy != "threshold")


def _grouped_by_rolls(kinds: Iterable[Card]) -> Iterable[list[Card]]:
    groups = defaultdict[Hashable, list[Card]](list)
    for card in dict.fromkeys(kinds):
        rolls = [getattr(card, key.name) for key in fields(card) if key.name not in ("reward", "penalty", "then")]
        groups[*rolls, treats_carry_apart(card)].append(card)
    return groups.values()


@lru_cache(16)
def turn_model(rules: Rules, retries: int | None = None, policy: Policy = "greedy") -> TurnModel:
    """The model of the best play under these rules, which is built once. Raises `BeyondLimits`.

    An estimate may allow for fewer `retries` than the `most_retries`.
    """
    retries = most_retries(rules) if retries is None else retries
    return TurnModel(rules, Style.of(rules, retries, policy), Budget())


class TurnPlay:
    """A turn that is solved for some stakes, by `settle` or by one `sweep`; and then asked what a choice is worth.

    No draw follows an endless card, so those are settled first; or swept once, given a `guess` at their first rolls.
    """

    def __init__(
        self, model: TurnModel, stakes: Stakes, budget: Budget | None = None, guess: FirstRolls | None = None
    ) -> None:
        self.model = model
        self.stakes = stakes
        self.column = 0  # that is asked about
        self._budget = budget
        self._by_sequel: Mapping[Hashable, list[Curve]] = {}
        self._rolling = {
            play: self._sweep_cards(play, [], guess[play]) if guess else self._settle_endless(play)
            for play in model.endless
        }
        # What it is worth to draw, by the carry. Unchained is while no card of the turn is complete, by the retries.
        self.drawing = [np.zeros_like(stakes.banking)] * model.style.standings
        self.drawing_unchained = self.drawing

    @property
    def at_start(self) -> Curve:
        """The worth of the whole turn, for each column."""
        return np.asarray(self.drawing_unchained[0][0])

    @property
    def first_rolls(self) -> FirstRolls:
        """The worth of the endless cards' first rolls."""
        return {play: [self._rolling[play][start] for start in play.starts] for play in self.model.endless}

    def rolling(self, card: Card) -> dict[Spot, Curve]:
        """What it is worth to roll from each spot of this card."""
        play, index = self.model.play_of[card]
        return {spot: curves[:, index] for spot, curves in self._rolling[play].items()}

    def settle(self, worth_after: WorthAfter, next_stakes: Callable[["TurnPlay"], Stakes] | None = None) -> None:
        """Sweep until one card more changes nothing. `next_stakes` is for stakes that depend on the solution."""
        after = self.by_sequel(worth_after)
        while True:
            before = after
            self.sweep(before)
            if not np.isfinite(self.drawing[0][-1]).all():
                raise BeyondLimits
            if next_stakes:
                self.stakes = next_stakes(self)
                self._rolling |= {play: self._sweep_cards(play, [], last) for play, last in self.first_rolls.items()}
            after = self.by_sequel(worth_after)
            if all(self.stakes.have_settled(before[key], after[key]) for key in after):
                return

    def by_sequel(self, worth_after: WorthAfter) -> dict[Hashable, list[Curve]]:
        """The worth after a complete card, for each `sequel`."""
        return {key: worth_after(self, card) for key, card in self.model.sequels.items()}

    def sweep(self, by_sequel: Mapping[Hashable, list[Curve]]) -> None:
        """Solve every card and then the draw, given the worth after a complete card for each `sequel`."""
        if self._budget:  # for all but the rolls
            self._budget.spend(0, len(self.drawing) * (_CALLS_FOR_A_DRAW + len(self.model.deck)))
        self.solve_cards(by_sequel)
        self.solve_draws(self._draws)

    def solve_draws(self, by_retries: Callable[[LastKeep], list[Curve]]) -> None:
        """The second half of a sweep. `by_retries` gives the worth of drawing, and is asked only where that differs."""
        rules = self.model.rules
        confirmed = self.drawing = self.drawing_unchained = by_retries("confirmed")
        if self.model.style.confirms:
            self.drawing = confirmed + (by_retries("unconfirmed") if rules.bank_after_draw else confirmed)
        if rules.bank_after_draw or first_roll_differs(rules):
            self.drawing_unchained = by_retries("none")

    def drawing_after(self, last_keep: LastKeep, retries: int) -> Curve:
        """What it is worth to draw, by the carry."""
        if last_keep == "none":
            return self.drawing_unchained[retries]
        return self.drawing[self.model.style.standing(retries, unconfirmed=last_keep == "unconfirmed")]

    def solve_cards(self, by_sequel: Mapping[Hashable, list[Curve]]) -> None:
        """The first half of a sweep, which leaves the worth of drawing as it is."""
        self._by_sequel = by_sequel
        solved = {play: self._solve_play(play) for play in self.model.plays if not play.card.endless}
        self._rolling = self._rolling | solved  # a copy of this turn may share the old one

    def copy(self) -> "TurnPlay":
        """One to change and solve again, with no limit on the work."""
        other = copy(self)
        other._budget = None
        return other

    def bank_or_draw(self, card: Card) -> list[Curve]:
        """The worth after this card is complete, if it has changed nothing but the turn's points."""
        stakes = self.stakes
        if card.then == "bank" or not self.model.rules.chain:
            return [stakes.banking] * len(self.drawing)
        choosing = partial(self.model.style.bank_or_go_on, stakes, stakes.by_choice)
        pairs = zip(self.drawing, self.model.may_bank_after(card), strict=True)
        return [choosing(drawing) if may_bank else drawing for drawing, may_bank in pairs]

    def _solve_play(self, play: CardPlay) -> dict[Spot, Curve]:
        if play.card.endless:
            return self._settle_endless(play)
        return self._sweep_cards(play, [self._by_sequel[sequel(card)] for card in play.cards], [])

    def _settle_endless(self, play: CardPlay) -> dict[Spot, Curve]:
        banking = self.stakes.banking
        after_a_bust = banking if play.card.on_bust == "bank" else np.zeros_like(banking)
        guess = [np.stack([after_a_bust] * len(play.cards), 1)] * len(play.starts)
        while True:
            rolling = self._sweep_cards(play, [], guess)
            found = [rolling[start] for start in play.starts]
            if self.stakes.have_settled(guess, found):
                return rolling
            guess = found

    def _sweep_cards(self, play: CardPlay, after_cards: list[list[Curve]], guess: Sequence[Curve]) -> dict[Spot, Curve]:
        if self._budget:  # a rough count of the entries read, and of the calls
            self._budget.spend(2 * play.work * len(play.cards) * self.stakes.banking.size, play.work // 4)
        return play.sweep(self.stakes, after_cards, guess)

    def _draws(self, last_keep: LastKeep) -> list[Curve]:
        """The worth of drawing, by the retries. The most come first, as a card that is passed over may add some."""
        model = self.model
        found: dict[int, Curve] = {}
        for retries in reversed(range(model.style.most_retries + 1)):
            total = np.zeros_like(self.stakes.banking[: self.stakes.carry_limit])
            copies = 0
            optional = []
            for card in model.deck:
                after = model.retries_after(card, retries)
                worth = self.drawn(card, after, last_keep)
                if model.may_pass_over(card) and after == retries:  # that leads to this very draw again
                    if card.skip == "none":
                        optional.append((card.count, worth))
                    continue
                if model.may_pass_over(card):
                    worth = found[after] if card.skip == "draw" else self.stakes.better(worth, found[after])
                total = total + card.count * worth
                copies += card.count
            found[retries] = self._best_average(total, copies, optional)
        return [found[retries] for retries in sorted(found)]

    def _best_average(self, total: Curve, copies: int, optional: list[tuple[int, Curve]]) -> Curve:
        """The average over the cards that must be taken, and those optional ones that are worth no less than it.

        `total` is the sum over the `copies` of the former. Each pass drops the cards that are under the average so far.
        """
        optional_copies = sum(count for count, _ in optional)
        best = (total + sum(count * worth for count, worth in optional)) / (copies + optional_copies)
        for _ in optional:
            taken = [(np.where(self.stakes.prefers(worth, best), count, 0), worth) for count, worth in optional]
            all_copies = copies + sum(counts for counts, _ in taken)
            average = (total + sum(counts * worth for counts, worth in taken)) / np.maximum(all_copies, 1)
            best = np.where(all_copies, average, best).astype(total.dtype)
        return best

    def drawn(self, card: Card, retries: int, last_keep: LastKeep) -> Curve:
        """The worth of taking this card, by the carry. One that is set aside counts as a forfeit."""
        stakes = self.stakes
        carries = slice(stakes.carry_limit)
        if card.skip == "bank":
            return stakes.banking[carries]
        if card.skip != "none":
            return np.full_like(stakes.banking[carries], stakes.forfeiting)
        play, index = self.model.play_of[card]
        rolling = self._rolling[play][play.start(retries, first=last_keep == "none")][carries, index]
        if last_keep == "confirmed" and self.model.rules.bank_after_draw and card.may_bank:
            return self.model.style.bank_or_go_on(stakes, stakes.by_choice[carries], rolling)
        return rolling

    def going_on(self, turn: Turn) -> float:
        """What one of the engine's turns is worth, if the player now rolls or draws as is due."""
        if turn.hand is None or turn.phase in DRAWING:
            return self.another_card(turn)
        play, index = self.model.play_of[turn.hand.card]
        spot, points = play.locate(turn)
        if spot not in self._rolling[play]:  # only a keep that the best play would not make leads here
            self._budget = None
            play.include(spot)
            self._rolling[play] = self._solve_play(play)
        return self._at(self._rolling[play][spot][:, index], points)

    def another_card(self, turn: Turn) -> float:
        """What one of the engine's turns is worth, if the player draws now."""
        if turn.hand is None:
            return self._at(self.drawing_unchained[0], 0)
        last_keep: LastKeep = "none"
        if turn.hand.chained or turn.phase == "complete":
            last_keep = "unconfirmed" if turn.hand.unconfirmed else "confirmed"
        retries = min(turn.hand.retries, self.model.style.most_retries)
        return self._at(self.drawing_after(last_keep, retries), turn.points)

    def _at(self, curve: Curve, points: int) -> float:
        amount = points // self.model.style.unit
        from_there = curve[amount:] if amount < len(curve) else self.stakes.read(curve, amount, 1, 1)
        return float(from_there.flat[self.column])
