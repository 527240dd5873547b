"""The cards of a ruleset that are really in its deck."""

from tutto_ref.engine import Card, Rules


def cards_in_deck(rules: Rules) -> list[Card]:
    """The cards of which the deck has any copies."""
    return [card for card in rules.cards if card.count]


def cards_played(rules: Rules) -> list[Card]:
    """The cards of the deck under which dice are rolled."""
    return [card for card in cards_in_deck(rules) if card.skip == "none"]


def ending_cards(rules: Rules) -> list[Card]:
    """The cards that end the turn as soon as they are drawn."""
    return [card for card in cards_in_deck(rules) if card.skip in ("forfeit", "bank")]
