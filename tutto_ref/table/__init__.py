"""Games at a table: the event notation, game records, the seeded dealer and a replay."""
