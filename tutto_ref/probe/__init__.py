"""Probing an implementation: cases for any ruleset, fitting readings, rule mutants and fuzzing."""
