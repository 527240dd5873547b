"""The play that banks the most points in one turn, on average, by dynamic programming."""

from dataclasses import replace
from functools import lru_cache
from math import isclose

import numpy as np

from tutto_ref.engine import Card, Rules
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.state import Turn
from tutto_ref.faults import counted
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.dice_odds import can_bust, carry_growth, held_after, most_dice_points, smallest_step
from tutto_ref.rulesets.keys import KeyUse

from .card_play import CardPlay, Spot, Style, choose, first_roll
from .grid import Budget, Curve, TooFine, bank_from, crosses_further_out, read, same, trusted, widened

KEYS = KeyUse(
    modelled="""
        dice.count dice.faces scoring.dice scoring.alike scoring.points scoring.points_by_face
        count skip=none|forfeit|bank|draw may_bank keep=any|all dice_score collect.faces collect.order=any|from_an_end
        collect.alike retries optional reward.secure tuttos endless on_bust=forfeit|bank then=choose|bank|draw
        reward.add reward.carry=keep|drop reward.multiply reward.of=turn|card reward.win
        turn.chain turn.min_bank turn.opening turn.bank_after_draw
    """,
    ignored={
        "It solves one turn, not the game": "players.min players.max game.target game.ending game.tie",
        "Its caller says whether the player has yet to open": "turn.opening_once",
        "`assumptions` says so": """
            penalty.points penalty.who penalty.lead penalty.when game.negative_scores
            turn.bust_penalty.points turn.bust_penalty.in_a_row
        """,
    },
)
_FIRST_SIZE = 128
_MOST_ENTRIES = 6_000_000  # held at once: 48 MB
_RETRIES_WEIGHED = 4  # unless one card gives more


def most_retries(rules: Rules) -> int:
    """Independent draws could pile up any number of them, but one pile cannot."""
    giving = [card for card in rules.cards if card.count and card.skip in ("none", "draw")]
    in_the_deck = sum(card.count * card.retries for card in giving)
    return min(in_the_deck, max([_RETRIES_WEIGHED, *(card.retries for card in giving)]))


def assumptions(rules: Rules) -> list[str]:
    found = ["The aim is the most points banked in one turn, on average."]
    if not unseen_card(rules):
        found.append("Each card is drawn independently, in the proportions of the full deck.")
        found.append("A card that wins the game counts as 0 points, and penalties are ignored.")
    if retries := most_retries(rules):
        found.append(f"A player is taken to hold at most {counted(retries, 'retry', 'retries')}.")
        found.append("Amounts to bank from, and keeps, are for a player with none left.")
    if rules.opening > rules.min_bank:
        found.append("The player has already opened their score.")
    if rules.bust_penalty.points:
        found.append("The penalty for busts is left out: where it looms, it pays to bank sooner.")
    return found


class Unsolved(Exception):
    """Why there is no best play to give."""

    def __init__(self, message: str, *, unbounded: bool = False) -> None:
        super().__init__(message)
        self.unbounded = unbounded


class Solution:
    """Arguments and results are in points. `least` is what it takes to bank by choice."""

    def __init__(self, rules: Rules, least: int, stop_at: int | None = None) -> None:
        secures = least > rules.min_bank and any(card.reward.secure for card in rules.cards)
        self.once_opened = solve(rules, stop_at=stop_at) if secures else self  # by points that are made safe
        self.rules, self.deck = rules, [card for card in rules.cards if card.count]
        self.unit = unit = smallest_step(rules)
        stop = None if stop_at is None else -(-stop_at // unit)
        self.style = Style(unit, -(-least // unit), stop, most_retries(rules))
        self.budget, self._by_behaviour = Budget(2 if self.style.most_retries else 1), dict[Card, CardPlay]()
        self.plays = {card.id: self._play_of(card) for card in self.deck if card.skip == "none"}
        # With no carry every reward works on the turn's points, so one curve gives the thresholds.
        self._uncarried = {name: self._play_of(_without_carry(play.card)) for name, play in self.plays.items()}
        # By the retries left: what it is worth to draw with each carry; and the same before any card is complete.
        self.drawing: list[Curve] = [np.zeros(_FIRST_SIZE)] * (self.style.most_retries + 1)
        self.first_drawing = self.drawing
        self._widen_until_settled()

    def _play_of(self, card: Card) -> CardPlay:
        behaviour = replace(card, id="", count=0, retries=0, optional=False)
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
        self.drawing = [widened(curve, size) for curve in self.drawing]
        while True:
            before = {_sequel(card): self._completed(*_sequel(card)) for card in self.deck}
            for play in self._by_behaviour.values():
                play.solve(before[_sequel(play.card)])
            self.drawing = self._draws(chained=True)
            if not np.isfinite(self.drawing[0][-1]):
                raise TooFine
            if all(all(map(same, curves, self._completed(*sequel))) for sequel, curves in before.items()):
                self.first_drawing = self._draws(chained=False)
                return

    def _completed(self, then: str, secure: bool) -> list[Curve]:
        """By the retries left."""
        if then == "bank" or not self.rules.chain:
            return [self.amounts] * len(self.drawing)
        curves = self.drawing if then == "draw" else [choose(self.amounts, each, self.style) for each in self.drawing]
        if not secure:
            return curves
        opened = curves if self.once_opened is self else self.once_opened._completed(then, False)
        return [
            self.amounts + np.where(self.amounts > 0, above_0[0], on_0[0])
            for above_0, on_0 in zip(opened, curves, strict=True)
        ]

    def _draws(self, *, chained: bool) -> list[Curve]:
        """A card that is passed over leads to another draw, with as many retries or more."""
        found: dict[int, Curve] = {}
        for retries in reversed(range(self.style.most_retries + 1)):
            total, copies, declinable = np.zeros_like(self.amounts), 0, list[tuple[int, Curve]]()
            for card in self.deck:
                after = self._gaining(card, retries)
                worth = self._drawn(card, after, chained)
                if after > retries and self._may_pass_over(card):
                    worth = np.maximum(worth, found[after])
                elif self._may_pass_over(card):
                    declinable += [(card.count, worth)] * (card.skip == "none")
                    continue
                total, copies = total + card.count * worth, copies + card.count
            found[retries] = _best_average(total, copies, declinable)
        return [found[retries] for retries in sorted(found)]

    def _gaining(self, card: Card, retries: int) -> int:
        return min(retries + card.retries, self.style.most_retries)

    def _may_pass_over(self, card: Card) -> bool:
        return card.skip == "draw" or (card.skip == "none" and card.optional and self.style.stop_at is None)

    def _drawn(self, card: Card, retries: int, chained: bool) -> Curve:
        """The worth of a card that is not passed over."""
        if card.skip != "none":
            return self.amounts * (card.skip == "bank")
        rolling = self.plays[card.id].rolling[first_roll(retries)]
        may_bank = chained and self.rules.bank_after_draw and card.may_bank
        return choose(self.amounts, rolling, self.style) if may_bank else rolling

    @property
    def expected_points(self) -> float:
        return float(self.first_drawing[0][0]) * self.unit

    def opening_with(self, card: Card) -> float:
        """The expected points of a turn whose first card is this one."""
        retries = self._gaining(card, 0)
        another = self.first_drawing[retries][0] * self._may_pass_over(card)
        return float(max(self._drawn(card, retries, False)[0], another)) * self.unit

    @property
    def draw_again_below(self) -> int | None:
        """None where drawing stays better however much is at risk."""
        return self._in_points(bank_from(self.drawing[0], self.style.least))

    def bank_thresholds(self, card: Card) -> dict[int, int | None]:
        """By the dice left, with no carry, retry or Tutto so far: the points from which to bank, or None for never.

        Empty where there is no such choice, or the dice put nothing at risk.
        """
        return {left: self._in_points(bank_from(curve, self.style.least)) for left, curve in self._rolling_on(card)}

    def _rolling_on(self, card: Card) -> list[tuple[int, Curve]]:
        if card.id not in self.plays or not card.may_bank or not card.dice_score or card.collect:
            return []
        rolling = self._uncarried[card.id].rolling
        early = (spot for spot in rolling if spot.tuttos == spot.retries == 0)
        spots = sorted((spot for spot in early if spot.held or card.endless), reverse=True)
        return [(self.rules.dice_count - len(spot.held), rolling[spot]) for spot in spots]

    @property
    def known_up_to(self) -> int | None:
        """None if every missing threshold means never. Else some lie beyond this many points."""
        curves = [self.drawing[0], *(curve for card in self.deck for _, curve in self._rolling_on(card))]
        return trusted(self.amounts) * self.unit if any(map(crosses_further_out, curves)) else None

    def _in_points(self, place: int | None) -> int | None:
        return None if place is None else place * self.unit

    def going_on(self, turn: Turn) -> float:
        """What the turn is worth if the player does not bank now, but rolls or draws."""
        if turn.hand is None or turn.phase in DRAWING:
            return self.another_card(turn)
        play, retries = self.plays[turn.hand.card.id], min(turn.hand.retries, self.style.most_retries)
        own = turn.points - turn.hand.carry if play.apart else 0
        tuttos = 0 if play.card.endless else turn.tuttos
        spot = Spot(tuttos, held_after(play.card, (), turn.held), own // self.unit, retries)
        return read(self._rolling(play, spot), (turn.points - own) // self.unit) * self.unit

    def another_card(self, turn: Turn) -> float:
        """What the turn is worth if the player draws now."""
        if turn.hand is None:
            return self.expected_points
        curves = self.drawing if turn.hand.chained or turn.phase == "complete" else self.first_drawing
        return read(curves[min(turn.hand.retries, self.style.most_retries)], turn.points // self.unit) * self.unit

    def _rolling(self, play: CardPlay, spot: Spot) -> Curve:
        if spot not in play.rolling:  # only a keep that the best play would not make leads here
            play.budget = Budget()
            play.include(spot)
            play.solve(self._completed(*_sequel(play.card)))
        return play.rolling[spot]


def _sequel(card: Card) -> tuple[str, bool]:
    return card.then, card.reward.secure


def _best_average(total: Curve, copies: int, declinable: list[tuple[int, Curve]]) -> Curve:
    """Over the cards that must be taken, and those of the others that are worth no less than the result."""
    best = np.zeros_like(total)
    for _ in range(len(declinable) + 1):
        taken = [(count * (worth >= best), worth) for count, worth in declinable]
        all_copies = copies + sum(counts for counts, _ in taken)
        best = np.maximum(best, (total + sum(counts * worth for counts, worth in taken)) / np.maximum(all_copies, 1))
    return best


def _without_carry(card: Card) -> Card:
    return replace(card, reward=card.reward._replace(carry="keep", of="turn"))


@lru_cache(8)
def _attempt(rules: Rules, least: int, stop_at: int | None) -> Solution | Unsolved:
    if stop_at is None and (reason := _why_unbounded(rules)):
        return Unsolved(f"Expected points are unbounded: {reason}.", unbounded=True)
    try:
        with np.errstate(all="ignore"):
            return Solution(rules, least, stop_at)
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
