"""Patches: the one that turns one ruleset into another, and several as one."""

from .keys import RULE_SECTIONS, KeyPath, is_default
from .ruleset import Ruleset
from .shipped import Json


def merged_patches(*patches: Json) -> Json:
    """Patches as one. Unlike a merge into rules, this keeps each null."""
    merged: Json = {}
    for patch in patches:
        for key, new in patch.items():
            old = merged.get(key)
            merged[key] = merged_patches(old, new) if isinstance(old, dict) and isinstance(new, dict) else new
    return merged


def with_table(ruleset: Ruleset, table: Json) -> Ruleset:
    """A child with this `scoring` in place of its own."""
    return Ruleset(ruleset.source, ruleset.written | {"scoring": table}, ruleset)


def patch_between(old: Ruleset, new: Ruleset) -> Json:
    """Every rule that differs. A new entry is given without its defaults."""
    sections = {section: _patch(old.data[section], new.data[section], (section,)) for section in RULE_SECTIONS}
    return {section: patch for section, patch in sections.items() if patch}


def _patch(old: Json, new: Json, path: KeyPath) -> Json:
    patch: Json = {}
    for key in old | new:
        was, now = old.get(key), new.get(key)
        if was == now or (was is None and is_default((*path, key), now)):
            continue
        if not isinstance(now, dict):
            patch[key] = now
        elif below := _patch(was or {}, now, (*path, key)):
            patch[key] = below
    return patch
