"""A ruleset's cards, sorted by what they can do, for writing scripts with."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from tutto_ref.engine import Card, Rules
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.explore.deck import cards_in_deck, ends_the_turn
from tutto_ref.explore.game import usual_table
from tutto_ref.explore.possible import can_complete, lets_turn_go_on, passes_carry_on
from tutto_ref.explore.rolls import occasion_with
from tutto_ref.explore.turns import kind_of_card, with_one_die
from tutto_ref.rulesets.cardless import is_plain, unseen_card

from .dice_finder import dice_finder_for
from .picker import Picker

_MOST_KINDS = 12  # many families grow with the square of this


class CardRoles:
    """The cards of a deck by the part that they can play in a script, each list in the order of the ids."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.dice = dice_finder_for(rules)
        self.has_cards = not unseen_card(rules)
        self.cards = sorted(cards_in_deck(rules), key=lambda card: card.id)
        self.played = [card for card in self.cards if card.skip == "none"]
        self.enders = [card for card in self.cards if ends_the_turn(card)]
        self._one_die = with_one_die(rules)
        self.completable = self._after_a_tutto(can_complete)
        self.penalisers = [card for card in self.completable if card.penalty.points and not card.reward.win]
        self.chaining = self._after_a_tutto(passes_carry_on)
        self.going_on = self._after_a_tutto(lets_turn_go_on)
        self.carriers = [card for card in self.chaining if is_plain(card)] or self.chaining
        self.plain = [card for card in self.played if is_plain(card)] or self.played
        self.unit = smallest_step(rules)
        self.table = usual_table(rules)  # the scores at which most scripts start
        self.first_seats = range(min(len(self.table), 2))  # which stand for any

    def _after_a_tutto(self, is_possible: Callable[[Rules, Card], bool]) -> list[Card]:
        one_die = self._one_die
        cards = filter(self.dice.allows_a_tutto, self.cards)
        return [card for card in cards if is_possible(one_die, one_die.cards[one_die.places[card.id]])]

    def seats(self, wanted: int) -> int:
        """The nearest number of players that the rules allow."""
        return len(usual_table(self.rules, wanted))

    def table_sizes(self, *wanted: int) -> list[int]:
        """The nearest number that the rules allow for each of these, once each."""
        return sorted(set(map(self.seats, wanted)))

    def rounded(self, points: int) -> int:
        """Down to an amount that turns can add up to."""
        return points // self.unit * self.unit

    @cached_property
    def standings(self) -> list[int]:
        """Scores at which the second seat leads, so that penalties show."""
        return only_seat_on(1, self.rounded(self.rules.target // 3), len(self.table))

    @cached_property
    def busting(self) -> list[Card]:
        """Cards under which a turn can bust before its first Tutto."""
        return [card for card in self.played if self.dice.options(card, occasion_with(self.rules)).may_bust]

    @property
    def scorers(self) -> list[Card]:
        """Plain cards under which a player can keep some of the dice, for points."""
        return [
            card for card in self.played if is_plain(card) and self.dice.options(card, occasion_with(self.rules)).keeps
        ]

    @cached_property
    def kinds(self) -> Sequence[Card]:
        """One card for each way of behaving: cards that differ only in their amounts are of one kind."""
        kinds = {kind_of(card): card for card in reversed(self.cards)}
        return Picker("kinds").some(sorted(kinds.values(), key=lambda card: card.id), _MOST_KINDS)

    def kinds_among(self, cards: Sequence[Card]) -> list[Card]:
        """Those of these cards that stand for their kind."""
        return [card for card in self.kinds if card in cards]


def only_seat_on(seat: int, score: int, seats: int) -> list[int]:
    """Scores at which one seat has this score, unless it is below 0, and the others have none."""
    return [max(score, 0) if each == seat else 0 for each in range(seats)]


@lru_cache(1 << 10)
def kind_of(card: Card) -> Card:
    """The same for cards that differ only in their names and points. Scripts count Tuttos and retries exactly."""
    return replace(kind_of_card(card), tuttos=card.tuttos, retries=card.retries)
