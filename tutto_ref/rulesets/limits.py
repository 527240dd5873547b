"""Limits on a ruleset's files. Each is far above real use, and keeps a refusal quick."""

from .shipped import schema

MOST_ENTRIES: int = schema("ruleset")["properties"]["cards"]["maxProperties"]  # cards, combinations or examples
MOST_EXTENDED: int = schema("ruleset")["properties"]["extends"]["maxItems"]
MOST_BYTES = 500_000  # in one file
MOST_NESTING = 20  # levels of groups and lists
MOST_VALUES = 30_000  # keys, values and groups in one file, with its aliases written out
MOST_CHARACTERS = 1_000_000  # in those values
MOST_PARENTS = 20  # files that `extends` reaches
MOST_PAIRS = 500_000  # of a roll and a keep from it
MOST_FAULTS = 100  # reported for one file
