"""A game at a terminal: its prompts, its help and hints, and what is said of each move."""
