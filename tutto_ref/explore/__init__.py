"""What can happen under some rules: a game so far, and a search of the engine."""
