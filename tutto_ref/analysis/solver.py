"""The play that banks the most points in one turn, on average, by dynamic programming."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import isclose

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.state import NEW_TURN, Turn
from tutto_ref.explore.dice_odds import carry_growth, smallest_step
from tutto_ref.explore.possible import can_bust, most_dice_points
from tutto_ref.faults import counted
from tutto_ref.rulesets.cardless import unseen_card

from .card_play import Style
from .grid import Budget, Curve, TooFine, bank_from, crosses_further_out, read_line, trusted
from .known_keys import Unmodelled
from .stakes import Stakes, from_least
from .turn_play import TurnModel, TurnPlay, most_retries

_FIRST_SIZE = 128
_MOST_ENTRIES = 6_000_000  # held at once: 48 MB


def assumptions(rules: Rules, aim: str | None = None) -> list[str]:
    """`aim` is any other than the most points."""
    found = [aim or "The aim is the most points banked in one turn, on average."]
    if not unseen_card(rules):
        found.append("Each card is drawn independently, in the proportions of the full deck.")
        found.append("A card that wins the game counts as 0 points, and penalties are ignored.")
    if retries := most_retries(rules):
        found.append(f"A player is taken to hold at most {counted(retries, 'retry', 'retries')}.")
        found.append("Amounts to bank from, and keeps, are for a player with none left.")
    if rules.opening > rules.min_bank:
        found.append("The player has already opened their score.")
    if rules.bust_penalty.points and not aim:
        found.append("The penalty for busts is left out: where it looms, it pays to bank sooner.")
    return found


class Unsolved(Exception):
    """Why there is no best play to give."""

    def __init__(self, message: str, *, unbounded: bool = False) -> None:
        super().__init__(message)
        self.unbounded = unbounded


class Solution:
    """Arguments and results are in points. `least` is what it takes to bank by choice."""

    amounts: Curve
    turn: TurnPlay

    def __init__(self, rules: Rules, least: int, stop_at: int | None = None) -> None:
        secures = least > rules.min_bank and any(card.reward.secure for card in rules.cards)
        self.once_opened = solve(rules, stop_at=stop_at) if secures else self  # by points that are made safe
        self.rules, self.unit = rules, smallest_step(rules)
        self.least = -(-max(least, stop_at or 0) // self.unit)
        self.budget = Budget(2 if most_retries(rules) else 1)
        style = Style(self.unit, most_retries(rules), "greedy" if stop_at is None else "thumb")
        # With no carry every reward works on the turn's points, so one curve gives the thresholds.
        uncarried = [_without_carry(card) for card in rules.cards if card.count]
        self.model = TurnModel(rules, style, self.budget, uncarried)
        self._widen_until_settled()

    def _widen_until_settled(self) -> None:
        """Double the grid until the expected points stand still and, as far as there is room, the thresholds too."""
        one_roll = min(2 * max(most_dice_points(self.rules).values()) // self.unit, 32 * _FIRST_SIZE)
        size = max(_FIRST_SIZE, one_roll, 2 * self.least + 2)
        spots = sum(len(play.spots) * len(play.cards) for play in self.model.plays)
        widest = _MOST_ENTRIES // (spots + 50)
        earlier: tuple[float, object] = (-1, None)
        settled, drawing = None, list[Curve]()
        with suppress(TooFine):
            while size <= widest:
                drawing = self._solve(size, drawing)
                thresholds = self.draw_again_below, [self.bank_thresholds(card) for card in self.model.deck]
                if isclose(earlier[0], self.expected_points, rel_tol=1e-10):
                    settled = self.amounts, self.turn
                    if (earlier[1] == thresholds and self.known_up_to is None) or not self.budget.is_ample:
                        break
                earlier, size = (self.expected_points, thresholds), 2 * size
        if not settled:
            raise TooFine
        self.amounts, self.turn = settled

    def _solve(self, size: int, narrower: list[Curve]) -> list[Curve]:
        self.amounts = np.arange(size, dtype=np.float64)
        stakes = Stakes(self.amounts, from_least(self.amounts, self.least))
        self.turn = TurnPlay(self.model, stakes, self.budget)
        self.turn.drawing = [read_line(curve, 0, 1, size) for curve in narrower] or self.turn.drawing
        self.turn.settle(self.completed)
        return self.turn.drawing

    def completed(self, card: Card) -> list[Curve]:
        curves = self.turn.after(card)
        if not card.reward.secure:
            return curves
        return [
            self.amounts + np.where(self.amounts > 0, above_0[0], on_0[0])
            for above_0, on_0 in zip(self.once_opened.turn.after(card), curves, strict=True)
        ]

    @property
    def expected_points(self) -> float:
        return self.another_card(NEW_TURN)

    def opening_with(self, card: Card) -> float:
        """The expected points of a turn whose first card is this one."""
        retries = self.model.gaining(card, 0)
        another = self.turn.first_drawing[retries][0] * self.model.may_pass_over(card)
        return float(max(self.turn.drawn(card, retries, False)[0], another)) * self.unit

    @property
    def draw_again_below(self) -> int | None:
        """None where drawing stays better however much is at risk."""
        return self._in_points(bank_from(self.turn.drawing[0], self.least))

    def bank_thresholds(self, card: Card) -> dict[int, int | None]:
        """By the dice left, with no carry, retry or Tutto so far: the points from which to bank, or None for never.

        Empty where there is no such choice, or the dice put nothing at risk.
        """
        return {left: self._in_points(bank_from(curve, self.least)) for left, curve in self._rolling_on(card)}

    def _rolling_on(self, card: Card) -> list[tuple[int, Curve]]:
        if card not in self.model.places or not card.may_bank or not card.dice_score or card.collect:
            return []
        rolling = self.turn.rolling(_without_carry(card))
        early = (spot for spot in rolling if spot.tuttos == spot.retries == 0)
        spots = sorted((spot for spot in early if spot.held or card.endless), reverse=True)
        return [(self.rules.dice_count - len(spot.held), rolling[spot]) for spot in spots]

    @property
    def known_up_to(self) -> int | None:
        """None if every missing threshold means never. Else some lie beyond this many points."""
        curves = [self.turn.drawing[0], *(curve for card in self.model.deck for _, curve in self._rolling_on(card))]
        return trusted(self.amounts) * self.unit if any(map(crosses_further_out, curves)) else None

    def _in_points(self, place: int | None) -> int | None:
        return None if place is None else place * self.unit

    def going_on(self, turn: Turn) -> float:
        """What the turn is worth if the player does not bank now, but rolls or draws."""
        return self.turn.going_on(turn) * self.unit

    def another_card(self, turn: Turn) -> float:
        """What the turn is worth if the player draws now."""
        return self.turn.another_card(turn) * self.unit


def _without_carry(card: Card) -> Card:
    return replace(card, reward=card.reward._replace(carry="keep", of="turn"))


@lru_cache(8)
def _attempt(rules: Rules, least: int, stop_at: int | None) -> Solution | Unsolved:
    if stop_at is None and (reason := _why_unbounded(rules)):
        return Unsolved(f"Expected points are unbounded: {reason}.", unbounded=True)
    try:
        with np.errstate(all="ignore"):
            return Solution(rules, least, stop_at)
    except Unmodelled as error:
        return Unsolved(str(error))
    except (TooFine, Unsolved):
        return Unsolved(
            "These rules are beyond the limits of the exact analysis: too many different amounts of points, or too"
            " many cards in a row, would have to be weighed. Try rounder or smaller amounts"
            f"{', or fewer retries' * bool(most_retries(rules))}."
        )


def solve(rules: Rules, *, opening: bool = False, stop_at: int | None = None) -> Solution:
    """`opening` is for a player who has yet to open. Raises `Unsolved`."""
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
