"""Cases of the level `sheet`: games with dice, told turn by turn. Their results are those of the game with dice."""

from dataclasses import replace
from fnmatch import fnmatchcase

from tutto_ref.engine import Rules
from tutto_ref.rulesets import clauses

from ..expected import as_sheet
from ..questions import Play
from .written import Case, PlannedCase

# For each family that is drawn on: of the cases that match a glob, one in so many is taken. The first glob decides.
SAMPLES = {
    "bank": {"after-draw/*": 0, "*": 1},
    "card": {"*/carry-[01]/complete": 1, "*/skip": 1, "*/keep-bust": 2, "*": 8},
    "pair": {"*": 5},
    "chain": {"*/times-*": 2, "*": 8},
    "next": {"same-seat/*/complete-bust/*/keep-bank": 1, "*/complete-bust/*": 2, "*/keep-bank": 6, "*": 20},
    "penalty": {"*/low/*": 3, "*/close/*": 3, "*/even/*": 3, "*/wide/*": 3, "*": 1},
    "chance": {"*/times-*": 0, "*": 3},
    "count": {"*": 1},
    "target": {"*/carry-*": 3, "seat-*-of-[5-9]": 2, "*": 1},
    "last": {"*-the-roller-*": 2, "all-score/*": 2, "*/behind": 2, "*/ahead": 2, "*": 1},
    "tie": {"penalty/*": 2, "card/*": 3, "*": 2},
    "game": {"whole/[13]": 1, "endgame/*": 3},
    "long": {"*": 1},
    "condition": {"*/bank": 0, "*": 2},
}
_UNSEEN_BY_A_KEEPER = {
    "dice", "pile", "refill", "events", "dice-order", "turn-start", "keep-after-roll", "keep-some", "keep-scoring",
    "bank-before-draw", "min-bank", "opening", "opening-once", "may-bank", "keep-all", "dice-score", "collect",
    "collect-order", "collect-alike", "tuttos", "tuttos-own-card", "endless", "retries", "must-roll-on",
}  # fmt: skip


def one_in(family: str, recipe_id: str) -> int:
    """Of how many such cases one is also told to a score keeper; 0 where none is."""
    return next((count for glob, count in SAMPLES[family].items() if fnmatchcase(recipe_id, glob)), 0)


def _is_seen(clause: str) -> bool:
    is_about_dice = clauses()[clause].section == "scoring" and clause != "combination-win"
    return not is_about_dice and clause not in _UNSEEN_BY_A_KEEPER


def on_a_sheet(entry: PlannedCase, case_id: str, rules: Rules) -> PlannedCase:
    """The same game for a score keeper. A case that has rules of its own is played by those."""

    def make() -> Case | None:
        case = entry.make()
        return case and _sheet_case(case, case_id, case.variant.rules if case.variant else rules)

    return PlannedCase(case_id, make, "sheet")


def _sheet_case(case: Case, case_id: str, rules: Rules) -> Case | None:
    """None where its point, which its title states, is lost without dice or without a refusal."""
    if not isinstance(case.question, Play) or not (case.generated or _is_seen(case.clauses[0])):
        return None
    is_whole_game = case_id.rpartition("sheet/")[2].startswith("game/")
    if not (is_whole_game or all(step.accepted for step in case.expected)):
        return None
    sheet, ends = as_sheet(rules, case.question)
    stops_in_mid_turn = len(case.expected) - 1 not in ends
    if not ends or (stops_in_mid_turn and not case.generated):
        return None
    seen = tuple(filter(_is_seen, case.clauses)) or ("rotation",)
    steps = [case.expected[place] for place in ends]
    return replace(case, id=case_id, level="sheet", clauses=seen, question=sheet, expected=steps)
