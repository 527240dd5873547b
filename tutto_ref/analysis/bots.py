"""Bots. A bot is asked after each roll for a keep, and wherever it may bank or decline a card, whether it does."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from tutto_ref.engine import Bank, Dice, Keep, Rules, State, legal_keeps
from tutto_ref.engine.legality import must_open, why_not_bank
from tutto_ref.engine.scoring import Keeps
from tutto_ref.faults import CannotRun, did_you_mean, quoted
from tutto_ref.table.dealer import deal_card

from .advice import DECLINE, Move, may_decline, options, standing_if_banked
from .aims import prospects
from .card_play import parts_matter
from .grid import TooFine
from .solver import Unsolved, solve
from .winning import Winning

Bot = Callable[[State, Random], Move]

USUAL_THRESHOLD = 400
_MOST_REMEMBERED = 100_000


def make_bot(rules: Rules, kind: str) -> Bot:
    """`win`, `best`, `random`, `threshold` or `threshold:POINTS`."""
    name, colon, points = kind.strip().lower().partition(":")
    if name == "threshold" and (not colon or (points.isascii() and points.isdigit() and len(points) < 12)):
        return ThresholdBot(rules, int(points or USUAL_THRESHOLD))
    if name == "random" and not colon:
        return RandomBot(rules)
    if name == "win" and not colon:
        return WinBot(rules)
    if name == "best" and not colon:
        with suppress(Unsolved):
            return BestBot(rules)
        return CarefulBot(rules, USUAL_THRESHOLD)
    hint = did_you_mean(name, ["win", "best", "random", "threshold"]) if not colon else ""
    raise CannotRun(f"there is no bot {quoted(kind)}. The bots are win, best, random and threshold:POINTS.{hint}")


def _keeps(rules: Rules, state: State) -> Keeps:
    turn = state.turn
    assert turn.hand
    return legal_keeps(rules.scoring, turn.hand.card, turn.held, turn.rolled)


class RandomBot:
    """Any keep, and a toss of a coin for each bank and each card that may be declined."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def __call__(self, state: State, random: Random) -> Move:
        if state.turn.phase == "rolled":
            return Keep(random.choice(list(_keeps(self.rules, state))))
        if may_decline(state) and random.random() < 0.5:
            return deal_card(self.rules, state, random)
        return Bank() if not why_not_bank(self.rules, state) and random.random() < 0.5 else None


class ThresholdBot:
    """The keep with the most points, and a bank as soon as the turn has enough. It declines no card."""

    def __init__(self, rules: Rules, threshold: int) -> None:
        self.rules, self.threshold = rules, threshold

    def __call__(self, state: State, random: Random) -> Move:
        if state.turn.phase == "rolled":
            keeps = _keeps(self.rules, state)
            return Keep(max(reversed(list(keeps)), key=lambda dice: (keeps[dice], len(dice))))
        return Bank() if state.turn.points >= self.threshold and not why_not_bank(self.rules, state) else None


class CarefulBot(ThresholdBot):
    """Stands in for `best` where no best play can be computed: a threshold, with an eye on the ending."""

    def __call__(self, state: State, random: Random) -> Move:
        if state.turn.phase == "rolled" or why_not_bank(self.rules, state):
            return super().__call__(state, random)
        standing = standing_if_banked(self.rules, state)
        return super().__call__(state, random) if standing == "open" else Bank() if standing == "wins" else None


class BestBot:
    """The most expected points; but it takes a win, and does not bank a losing score on its last turn."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.solutions = rules, (solve(rules), solve(rules, opening=True))
        self.remembered: dict[object, Move] = {}
        self.apart = {card.id for card in rules.cards if parts_matter(card)}

    def __call__(self, state: State, random: Random) -> Move:
        choice = self._recall(state)
        return deal_card(self.rules, state, random) if choice is DECLINE else choice

    def _recall(self, state: State) -> Move:
        phase, hand, points, rolled, held, tuttos = state.turn
        rules = self.rules
        if hand is None or (phase == "drawn" and not (hand.card.optional or (hand.chained and rules.bank_after_draw))):
            return None
        if phase == "kept" and not hand.card.may_bank:
            return None
        own, card, most = state.scores[state.round.to_play[0]], hand.card, points
        keeps: tuple[Dice, ...] = ()
        if rolled:
            offered = legal_keeps(rules.scoring, card, held, rolled)
            if len(keeps := tuple(offered)) == 1:
                return Keep(keeps[0])
            most += max(offered.values())
            if rolled in offered:
                most = (most + card.reward.add) * card.reward.multiply
        could_win_now = own + most >= rules.target and (len(state.round.to_play) == 1 or rules.ending == "at_once")
        if could_win_now or state.round.last or max(state.scores) >= rules.target:
            return self._choose(state)
        # Far from the end the choice depends on the turn alone, and on less of it than its state holds.
        carry, holding = hand.carry if card.id in self.apart else 0, held if card.collect else len(held)
        opening, chained = rules.opening and must_open(rules, state), hand.chained and phase in ("drawn", "aside")
        key = phase, card.id, carry, points, keeps, holding, tuttos, opening, chained, hand.retries
        if key not in self.remembered:
            if len(self.remembered) >= _MOST_REMEMBERED:
                self.remembered.clear()
            self.remembered[key] = self._choose(state)
        return self.remembered[key]

    def _choose(self, state: State) -> Move:
        return options(self.solutions[must_open(self.rules, state)], self.rules, state)[0].move


class WinBot:
    """The best chance of winning. Where that is the same for every move, or out of reach, it plays as `best` does."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.for_points = rules, make_bot(rules, "best")

    def __call__(self, state: State, random: Random) -> Move:
        if state.turn.phase == "rolled":
            if len(keeps := tuple(_keeps(self.rules, state))) == 1:
                return Keep(keeps[0])
        elif why_not_bank(self.rules, state) and not may_decline(state):
            return None
        with suppress(TooFine):
            best, *others = prospects(Winning(self.rules, state, hasty=True), self.rules, state)
            if best.chance > others[-1].chance:
                return deal_card(self.rules, state, random) if best.move is DECLINE else best.move
        return self.for_points(state, random)
