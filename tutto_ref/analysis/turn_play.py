"""The one model of a turn: the best play through its cards, for whatever is at stake."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.state import Turn
from tutto_ref.explore.dice_odds import smallest_step
from tutto_ref.explore.rolls import held_after

from .card_play import CardPlay, Spot, Style, first_roll, parts_matter
from .grid import Budget, Curve, TooFine, same
from .known_keys import refuse_unknown_keys
from .stakes import Stakes

_RETRIES_WEIGHED = 4  # unless one card gives more

Again = Mapping[CardPlay, Sequence[Curve]]  # by the retries left
Completed = Callable[[Card], list[Curve]]  # the worth of the turn's points once a card is complete, by the retries left


def most_retries(rules: Rules) -> int:
    """Independent draws could pile up any number of them, but one pile cannot."""
    giving = [card for card in rules.cards if card.count and card.skip in ("none", "draw")]
    in_the_deck = sum(card.count * card.retries for card in giving)
    return min(in_the_deck, max([_RETRIES_WEIGHED, *(card.retries for card in giving)]))


def sequel(card: Card) -> object:
    """Cards with the same one have the same `Completed`."""
    return card.then, card.reward.secure, card.penalty


class TurnModel:
    """The part that does not depend on the stakes. `others` are cards outside the deck, to be solved beside it."""

    def __init__(self, rules: Rules, style: Style, budget: Budget, others: Iterable[Card] = ()) -> None:
        refuse_unknown_keys(rules)
        self.rules, self.style, self.deck = rules, style, [card for card in rules.cards if card.count]
        behaviours = {card: replace(card, id="", count=0, retries=0, optional=False) for card in (*self.deck, *others)}
        by_dice = defaultdict[object, list[Card]](list)
        for card in dict.fromkeys(each for each in behaviours.values() if each.skip == "none"):
            dice = card.may_bank, card.keep, card.dice_score, card.collect, card.tuttos, card.endless, card.on_bust
            by_dice[dice, parts_matter(card)].append(card)
        self.plays = [CardPlay(rules, cards, style, budget) for cards in by_dice.values()]
        places = {card: (play, place) for play in self.plays for place, card in enumerate(play.cards)}
        self.places = {card: places[behaviour] for card, behaviour in behaviours.items() if behaviour in places}
        self.sequels = [*{sequel(card): card for card in places}.values()]  # a card for each
        self.endless = [play for play in self.plays if play.card.endless]
        self.steps = sum(play.steps * len(play.cards) for play in self.plays)

    def gaining(self, card: Card, retries: int) -> int:
        return min(retries + card.retries, self.style.most_retries)

    def may_pass_over(self, card: Card) -> bool:
        return card.skip == "draw" or (card.skip == "none" and card.optional and self.style.keeps != "thumb")


@lru_cache(16)
def turn_model(rules: Rules, keeps: Literal["every", "greedy"] = "greedy") -> TurnModel:
    return TurnModel(rules, Style(smallest_step(rules), most_retries(rules), keeps), Budget())


class TurnPlay:
    """`again` is a guess at what the first roll of each endless card is worth, to be bettered by one sweep only."""

    def __init__(
        self, model: TurnModel, stakes: Stakes, budget: Budget | None = None, again: Again | None = None
    ) -> None:
        self.model, self.stakes, self.budget = model, stakes, budget
        self._rolling = {
            play: self._sweep(play, [], again[play]) if again else self._endless(play) for play in model.endless
        }
        # By the retries left: what it is worth to draw with each carry; and the same before any card is complete.
        self.drawing = self.first_drawing = [np.zeros_like(stakes.banking)] * (model.style.most_retries + 1)

    @property
    def again(self) -> Again:
        return {play: [self._rolling[play][start] for start in play.starts] for play in self.model.endless}

    def _sweep(self, play: CardPlay, completed: list[list[Curve]], again: Sequence[Curve]) -> dict[Spot, Curve]:
        if self.budget:
            self.budget.spend(2 * play.steps * len(play.cards) * self.stakes.banking.size, play.steps // 4)
        return play.sweep(self.stakes, completed, again)

    def _endless(self, play: CardPlay) -> dict[Spot, Curve]:
        """It leads back to its own start, so sweep until that settles. No other card comes into it."""
        guess = np.stack([self.stakes.banking * (card.on_bust == "bank") for card in play.cards], 1)
        again = [guess] * len(play.starts)
        while True:
            rolling = self._sweep(play, [], again)
            before, again = again, [rolling[start] for start in play.starts]
            if all(same(one, other, self.stakes.precision) for one, other in zip(before, again, strict=True)):
                return rolling

    def _solved(self, play: CardPlay) -> dict[Spot, Curve]:
        if play.card.endless:
            return self._endless(play)
        return self._sweep(play, [self._completed[sequel(card)] for card in play.cards], [])

    def after(self, card: Card) -> list[Curve]:
        """`Completed`, where a card changes nothing but the turn's points."""
        stakes, choose = self.stakes, self.model.style.choose
        if card.then == "bank" or not self.model.rules.chain:
            return [stakes.banking] * len(self.drawing)
        return [each if card.then == "draw" else choose(stakes, stakes.by_choice, each) for each in self.drawing]

    def settle(self, completed: Completed) -> None:
        """Each pass allows one more card in the turn, until that changes nothing."""
        while True:
            before = [curve for card in self.model.sequels for curve in completed(card)]
            self.play({sequel(card): completed(card) for card in self.model.sequels})
            if not np.isfinite(self.drawing[0][-1]).all():
                raise TooFine
            after = [curve for card in self.model.sequels for curve in completed(card)]
            if all(same(one, other, self.stakes.precision) for one, other in zip(before, after, strict=True)):
                return

    def play(self, completed: Mapping[object, list[Curve]]) -> None:
        """One pass. `completed` is by the sequel."""
        self._completed = completed
        self._rolling |= {play: self._solved(play) for play in self.model.plays if not play.card.endless}
        self.drawing = self._draws(chained=True)
        self.first_drawing = self._draws(chained=False) if self.model.rules.bank_after_draw else self.drawing

    def rolling(self, card: Card) -> dict[Spot, Curve]:
        play, place = self.model.places[card]
        return {spot: curves[:, place] for spot, curves in self._rolling[play].items()}

    def _draws(self, *, chained: bool) -> list[Curve]:
        """A card that is passed over leads to another draw, with as many retries or more."""
        model, found = self.model, dict[int, Curve]()
        for retries in reversed(range(model.style.most_retries + 1)):
            total = np.zeros_like(self.stakes.banking[: self.stakes.carries])
            copies, declinable = 0, list[tuple[int, Curve]]()
            for card in model.deck:
                after = model.gaining(card, retries)
                worth = self.drawn(card, after, chained)
                if after > retries and model.may_pass_over(card):
                    worth = found[after] if card.skip == "draw" else self.stakes.better(worth, found[after])
                elif model.may_pass_over(card):
                    declinable += [(card.count, worth)] * (card.skip == "none")
                    continue
                total, copies = total + card.count * worth, copies + card.count
            found[retries] = self._best_average(total, copies, declinable)
        return [found[retries] for retries in sorted(found)]

    def _best_average(self, total: Curve, copies: int, declinable: list[tuple[int, Curve]]) -> Curve:
        """Over the cards that must be taken, and those of the others that are worth no less than the result."""
        best = (total + sum(count * worth for count, worth in declinable)) / (copies + sum(n for n, _ in declinable))
        for _ in declinable:
            taken = [(count * self.stakes.prefers(worth, best), worth) for count, worth in declinable]
            all_copies = copies + sum(counts for counts, _ in taken)
            average = (total + sum(counts * worth for counts, worth in taken)) / np.maximum(all_copies, 1)
            best = np.where(all_copies, average, best).astype(total.dtype)
        return best

    def drawn(self, card: Card, retries: int, chained: bool) -> Curve:
        """The worth of a card that is not passed over."""
        stakes, carries = self.stakes, slice(self.stakes.carries)
        if card.skip != "none":
            return (
                stakes.banking[carries]
                if card.skip == "bank"
                else np.full_like(stakes.banking[carries], stakes.forfeiting)
            )
        play, place = self.model.places[card]
        rolling = self._rolling[play][first_roll(retries)][carries, place]
        may_bank = chained and self.model.rules.bank_after_draw and card.may_bank
        return self.model.style.choose(stakes, stakes.by_choice[carries], rolling) if may_bank else rolling

    def going_on(self, turn: Turn) -> float:
        """What the turn is worth, in the first column, if the player does not bank now, but rolls or draws."""
        if turn.hand is None or turn.phase in DRAWING:
            return self.another_card(turn)
        (play, place), (unit, most_retries, _) = self.model.places[turn.hand.card], self.model.style
        own = turn.points - turn.hand.carry if play.apart else 0
        held = play.alike(held_after(play.card, (), turn.held), Budget())
        spot = Spot(0 if play.card.endless else turn.tuttos, held, own // unit, min(turn.hand.retries, most_retries))
        if spot not in self._rolling[play]:  # only a keep that the best play would not make leads here
            self.budget = None
            play.include(spot)
            self._rolling[play] = self._solved(play)
        return self._at(self._rolling[play][spot][:, place], turn.points - own)

    def another_card(self, turn: Turn) -> float:
        """What the turn is worth if the player draws now."""
        if turn.hand is None:
            return self._at(self.first_drawing[0], 0)
        curves = self.drawing if turn.hand.chained or turn.phase == "complete" else self.first_drawing
        return self._at(curves[min(turn.hand.retries, len(curves) - 1)], turn.points)

    def _at(self, curve: Curve, points: int) -> float:
        place = points // self.model.style.unit
        return float((curve[place:] if place < len(curve) else self.stakes.read(curve, place, 1, 1)).flat[0])
