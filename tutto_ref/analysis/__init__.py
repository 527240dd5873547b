"""Odds, best play, bots and simulation, for any ruleset."""
