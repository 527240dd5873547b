"""A game as people keep it: entries, the score sheet, records and the dealer. `typed/` reads what they type."""
