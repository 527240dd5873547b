"""Playing at a terminal: a game with its players and its record, told in words."""
