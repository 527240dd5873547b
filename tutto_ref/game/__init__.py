"""Games at a table: the event notation, game records and the seeded dealer."""
