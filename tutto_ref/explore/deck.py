"""The cards of a ruleset that are really in its deck, and what sets some of them apart."""

from tutto_ref.engine import Card, Rules


def cards_in_deck(rules: Rules) -> list[Card]:
    """The cards of which the deck has any copies."""
    return [card for card in rules.cards if card.count]


def cards_played(rules: Rules) -> list[Card]:
    """The cards of the deck under which dice are rolled."""
    return [card for card in cards_in_deck(rules) if card.skip == "none"]


def ending_cards(rules: Rules) -> list[Card]:
    """The cards of the deck that end the turn."""
    return [card for card in cards_in_deck(rules) if ends_the_turn(card)]


def ends_the_turn(card: Card) -> bool:
    """Whether the turn is over as soon as this card is drawn."""
    return card.skip in ("forfeit", "bank")


def share_of_draws(rules: Rules, skip: str) -> float:
    """Of the cards with this `skip`, among those that are not set aside."""
    met = [card for card in rules.cards if card.skip != "draw"]
    return sum(card.count for card in met if card.skip == skip) / max(sum(card.count for card in met), 1)


def carry_decides_who_pays(card: Card) -> bool:
    """Whether the points at risk count toward the lead, for this card's penalty."""
    return card.penalty.points > 0 and card.penalty.lead == "with_carry" and card.penalty.who != "others"
