"""What can be wrong with a ruleset: its form, its keys together, and the game that they give."""
