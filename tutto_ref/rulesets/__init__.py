"""Rulesets and clauses: files in; checked rules, or located messages, out."""

from .clauses import OpenPoint, clauses, open_points
from .loader import load_ruleset, ruleset_from_json
from .ruleset import Ruleset, in_language, shipped_ruleset
from .shipped import Json, house_rule_names, ruleset_names, schema, shipped_names

__all__ = [
    "Json",
    "OpenPoint",
    "Ruleset",
    "clauses",
    "house_rule_names",
    "in_language",
    "load_ruleset",
    "open_points",
    "ruleset_from_json",
    "ruleset_names",
    "schema",
    "shipped_names",
    "shipped_ruleset",
]
