"""A ruleset's cards, sorted by what they can do, for writing scripts with."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.dice_odds import smallest_step
from tutto_ref.explore.game import usual_table
from tutto_ref.explore.possible import can_complete, passes_carry_on

from .dice_finder import dice_finder_for
from .picker import Picker

_MOST_KINDS = 12


class CardRoles:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.dice = dice_finder_for(rules.scoring, rules.dice_count, rules.faces)
        self.cards = sorted((card for card in rules.cards if card.count), key=lambda card: card.id)
        self.played = [card for card in self.cards if card.skip == "none"]
        self.enders = [card for card in self.cards if card.skip in ("forfeit", "bank")]
        self.passed_over = [
            each for each in self.cards if each.skip == "draw" or (each in self.played and each.optional)
        ]
        self.completable = [card for card in self.cards if can_complete(rules, card)]
        self.penalisers = [card for card in self.completable if card.penalty.points and not card.reward.win]
        self.chaining = [card for card in self.cards if passes_carry_on(rules, card)]
        self.carriers = [card for card in self.chaining if _is_plain(card)] or self.chaining
        self.plain = [card for card in self.played if _is_plain(card)] or self.played
        self.unit = smallest_step(rules)

    @property
    def standings(self) -> list[int]:
        """Scores at which the second seat leads, so that penalties show."""
        lead = self.rules.target // 3 // self.unit * self.unit
        return [lead * (seat == 1) for seat in range(len(usual_table(self.rules)))]

    @property
    def busting(self) -> list[Card]:
        """Cards under which the first roll can be a bust."""
        return [card for card in self.played if self.dice.options(card, ()).busts]

    @property
    def scorers(self) -> list[Card]:
        """Plain cards under which a player can keep some of the dice, for points."""
        return [card for card in self.played if _is_plain(card) and self.dice.options(card, ()).keeps]

    @cached_property
    def kinds(self) -> Sequence[Card]:
        """One card for each way of behaving: cards that differ only in their amounts are of one kind."""
        kinds = {kind_of(card): card for card in reversed(self.cards)}
        return Picker("kinds").some(sorted(kinds.values(), key=lambda card: card.id), _MOST_KINDS)


def _is_plain(card: Card) -> bool:
    ordinary_dice = card.may_bank and card.dice_score and card.keep == "any" and not card.collect
    does_more = card.endless or card.retries or card.reward.win or card.reward.secure or card.penalty.points
    return ordinary_dice and card.tuttos == 1 and not does_more


@lru_cache(1 << 10)
def kind_of(card: Card) -> Card:
    reward = card.reward._replace(add=bool(card.reward.add), multiply=card.reward.multiply > 1)
    return replace(card, id="", count=0, reward=reward, penalty=card.penalty._replace(points=bool(card.penalty.points)))
