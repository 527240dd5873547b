"""The play that banks the most points in one turn, on average, by dynamic programming."""

from dataclasses import replace
from functools import lru_cache
from math import isclose

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.state import Turn
from tutto_ref.rulesets.dice_odds import can_bust, carry_growth, held_after, most_dice_points, smallest_step
from tutto_ref.rulesets.keys import KeyUse

from .card_play import START, CardPlay, Spot, Style, choose
from .grid import Budget, Curve, TooFine, bank_from, crosses_further_out, read, same, trusted

ASSUMPTIONS = (
    "The aim is the most points banked in one turn, on average.",
    "Each card is drawn independently, in the proportions of the full deck.",
    "A card that wins the game counts as 0 points, and penalties are ignored.",
)
KEYS = KeyUse(
    modelled="""
        dice.count dice.faces scoring.dice scoring.alike scoring.points scoring.points_by_face
        count skip=none|forfeit|bank may_bank keep=any|all dice_score collect.faces collect.order=any|from_an_end
        tuttos endless on_bust=forfeit|bank then=choose|bank|draw
        reward.add reward.carry=keep|drop reward.multiply reward.of=turn|card reward.win
        turn.chain turn.min_bank turn.opening turn.bank_after_draw
    """,
    ignored={
        "It solves one turn, not the game": "players.min players.max game.target game.ending game.tie",
        "ASSUMPTIONS says so": "penalty.points penalty.who penalty.lead penalty.when game.negative_scores",
    },
)
_FIRST_SIZE = 128
_MOST_ENTRIES = 6_000_000  # held at once: 48 MB


class Unsolved(Exception):
    """Why there is no best play to give."""

    def __init__(self, message: str, *, unbounded: bool = False) -> None:
        super().__init__(message)
        self.unbounded = unbounded


class Solution:
    """Arguments and results are in points. `least` is what it takes to bank by choice."""

    def __init__(self, rules: Rules, least: int, stop_at: int | None = None) -> None:
        self.rules, self.deck = rules, [card for card in rules.cards if card.count]
        self.unit = unit = smallest_step(rules)
        self.style = Style(unit, -(-least // unit), None if stop_at is None else -(-stop_at // unit))
        self.budget, self._by_behaviour = Budget(), dict[Card, CardPlay]()
        self.plays = {card.id: self._play_of(card) for card in self.deck if card.skip == "none"}
        # With no carry every reward works on the turn's points, so one curve gives the thresholds.
        self._uncarried = {name: self._play_of(_without_carry(play.card)) for name, play in self.plays.items()}
        self._widen_until_settled()

    def _play_of(self, card: Card) -> CardPlay:
        behaviour = replace(card, id="", count=0)
        if behaviour not in self._by_behaviour:
            self._by_behaviour[behaviour] = CardPlay(self.rules, behaviour, self.style, self.budget)
        return self._by_behaviour[behaviour]

    def _widen_until_settled(self) -> None:
        """Double the grid until the expected points stand still and, as far as there is room, the thresholds too."""
        one_roll = min(2 * max(most_dice_points(self.rules).values()) // self.unit, 32 * _FIRST_SIZE)
        size = max(_FIRST_SIZE, one_roll, 2 * self.style.least + 2, 2 * (self.style.stop_at or 0) + 2)
        spots = sum(len(play.spots) for play in self._by_behaviour.values())
        widest = _MOST_ENTRIES // (spots + 50)
        earlier: tuple[float, object] = (-1, None)
        while size <= widest:
            self._solve(size)
            thresholds = self.draw_again_below, [self.bank_thresholds(card) for card in self.deck]
            if isclose(earlier[0], self.expected_points, rel_tol=1e-10):
                complete = earlier[1] == thresholds and self.known_up_to is None
                if complete or not self.budget.is_ample or 2 * size > widest:
                    return
            earlier, size = (self.expected_points, thresholds), 2 * size
        raise TooFine

    def _solve(self, size: int) -> None:
        """Each pass allows one more card in a turn, until that changes nothing."""
        self.amounts = np.arange(size, dtype=np.float64)
        self.drawing: Curve = np.zeros(size)  # what it is worth to draw with each carry
        while True:
            before = {then: self._completed(then) for then in {card.then for card in self.deck}}
            for play in self._by_behaviour.values():
                play.solve(before[play.card.then])
            self.drawing = sum((self._drawn(card) * card.count for card in self.deck), np.zeros(size)) / sum(
                self.rules.deck
            )
            if not np.isfinite(self.drawing[-1]):
                raise TooFine
            if all(same(curve, self._completed(then)) for then, curve in before.items()):
                return

    def _completed(self, then: str) -> Curve:
        if then == "bank" or not self.rules.chain:
            return self.amounts
        return self.drawing if then == "draw" else choose(self.amounts, self.drawing, self.style)

    def _drawn(self, card: Card) -> Curve:
        """The worth of a card that is not the turn's first."""
        if card.skip != "none":
            return self.amounts * (card.skip == "bank")
        rolling = self.plays[card.id].rolling[START]
        return choose(self.amounts, rolling, self.style) if self.rules.bank_after_draw and card.may_bank else rolling

    @property
    def expected_points(self) -> float:
        return sum(card.count * self.opening_with(card) for card in self.deck) / sum(self.rules.deck)

    def opening_with(self, card: Card) -> float:
        """The expected points of a turn whose first card is this one."""
        return float(self.plays[card.id].rolling[START][0]) * self.unit if card.id in self.plays else 0.0

    @property
    def draw_again_below(self) -> int | None:
        """None where drawing stays better however much is at risk."""
        return self._in_points(bank_from(self.drawing, self.style.least))

    def bank_thresholds(self, card: Card) -> dict[int, int | None]:
        """By the dice left, with no carry and before any Tutto: the points from which to bank, or None for never.

        Empty where there is no such choice, or the dice put nothing at risk.
        """
        return {left: self._in_points(bank_from(curve, self.style.least)) for left, curve in self._rolling_on(card)}

    def _rolling_on(self, card: Card) -> list[tuple[int, Curve]]:
        if card.id not in self.plays or not card.may_bank or not card.dice_score or card.collect:
            return []
        rolling = self._uncarried[card.id].rolling
        spots = sorted((spot for spot in rolling if spot.tuttos == 0 and (spot.held or card.endless)), reverse=True)
        return [(self.rules.dice_count - len(spot.held), rolling[spot]) for spot in spots]

    @property
    def known_up_to(self) -> int | None:
        """None if every missing threshold means never. Else some lie beyond this many points."""
        curves = [self.drawing, *(curve for card in self.deck for _, curve in self._rolling_on(card))]
        return trusted(self.drawing) * self.unit if any(map(crosses_further_out, curves)) else None

    def _in_points(self, place: int | None) -> int | None:
        return None if place is None else place * self.unit

    def going_on(self, turn: Turn) -> float:
        """What the turn is worth if the player does not bank now, but rolls or draws."""
        if turn.hand is None:
            return self.expected_points
        if turn.phase == "complete":
            return read(self.drawing, turn.points // self.unit) * self.unit
        play = self.plays[turn.hand.card.id]
        own = turn.points - turn.hand.carry if play.apart else 0
        spot = Spot(0 if play.card.endless else turn.tuttos, held_after(play.card, (), turn.held), own // self.unit)
        return read(self._rolling(play, spot), (turn.points - own) // self.unit) * self.unit

    def _rolling(self, play: CardPlay, spot: Spot) -> Curve:
        if spot not in play.rolling:  # only a keep that the best play would not make leads here
            play.budget = Budget()
            play.include(spot)
            play.solve(self._completed(play.card.then))
        return play.rolling[spot]


def _without_carry(card: Card) -> Card:
    return replace(card, reward=card.reward._replace(carry="keep", of="turn"))


@lru_cache(8)
def _attempt(rules: Rules, least: int, stop_at: int | None) -> Solution | Unsolved:
    if stop_at is None and (reason := _why_unbounded(rules)):
        return Unsolved(f"Expected points are unbounded: {reason}.", unbounded=True)
    try:
        with np.errstate(all="ignore"):
            return Solution(rules, least, stop_at)
    except TooFine:
        return Unsolved(
            "These rules are beyond the limits of the exact analysis: too many different amounts of points, or too"
            " many cards in a row, would have to be weighed. Try rounder or smaller amounts."
        )


def solve(rules: Rules, *, opening: bool = False, stop_at: int | None = None) -> Solution:
    """`opening` is for a player whose score is 0 or less. Raises `Unsolved`."""
    found = _attempt(replace(rules, target=1), max(rules.min_bank, rules.opening * opening), stop_at)
    if isinstance(found, Unsolved):
        raise Unsolved(str(found), unbounded=found.unbounded)
    return found


def _why_unbounded(rules: Rules) -> str | None:
    played = [card for card in rules.cards if card.count and card.skip == "none"]
    scoring = [card for card in played if card.dice_score and not card.collect and len(most_dice_points(rules)) > 1]
    if any(card.endless and card.may_bank and not can_bust(rules, card) for card in scoring):
        return "under an endless card no roll is a bust"
    if (scoring or any(card.reward.add for card in played)) and (growth := carry_growth(rules)) >= 1:
        return f"drawing again multiplies the points at risk by {growth:.2f} on average"
    return None
