"""What the templates' sources, which are Jinja, are told about the rules."""

import json
import os
import re
from pathlib import Path
from typing import Any

from tutto_ref.engine.rules import Combination
from tutto_ref.explore.game import usual_table
from tutto_ref.faults import write_dice
from tutto_ref.language.words import Words
from tutto_ref.rulesets import Ruleset, load_ruleset, shipped_names
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.rulesets.sources import file_source


def blanks(ruleset: Ruleset, folder: Path) -> dict[str, Any]:
    """The variables for a template that is written into this folder."""
    rules, tutto = ruleset.rules, load_ruleset().rules
    cards = [] if unseen_card(rules) else [card.id for card in rules.cards]
    source = _source_from(folder, ruleset)
    option = "" if source == "tutto" else f" --rules {_in_a_comment(source, 'FILE')}"
    return {
        "game": "Tutto" if cards else "game",
        "module": "tutto" if cards else "yours",
        "a_bust": _in_a_comment(Words.of(ruleset).say("{bust:a}"), "a bust"),
        "conform": f"tutto conform{option}",
        "audit": f"tutto audit{option}",
        "rules_argument": option and json.dumps(f"--rules={source}", ensure_ascii=False),
        "cards": cards,
        "a_card": "x2" if "x2" in cards else rules.cards[0].id,
        "has_tuttos_cards": set(cards) == set(tutto.places),
        "dice": rules.dice_count,
        "faces": rules.faces,
        "fewest": len(usual_table(rules, 2)),
        "most": len(usual_table(rules, 4)),
        "scores_as_tutto": (rules.scoring, rules.faces) == (tutto.scoring, tutto.faces),
        "scoring": _table([each for each in rules.scoring if each.points]),
        "ending": _table([each for each in rules.scoring if not each.points]),
    }


def _source_from(folder: Path, ruleset: Ruleset) -> str:
    """A file is named as seen from the folder, so that the two can be moved or checked out together."""
    if ruleset.source in shipped_names():
        return ruleset.source
    file = Path(ruleset.source).resolve()
    try:
        return file_source(Path(os.path.relpath(file, folder.resolve())))
    except ValueError:  # it is on another drive
        return str(file)


def _in_a_comment(text: str, otherwise: str) -> str:
    """A user's text could end the comment, or be no text to a compiler."""
    return text if re.fullmatch(r"[\w ./-]+", text, re.ASCII) else otherwise


def _table(combinations: list[Combination]) -> list[tuple[str, str]]:
    """Each combination's name with its `when`. Of two with one name, the wider counts."""
    widest_last = sorted(combinations, key=lambda each: ("first_roll", "all_dice", "any_roll").index(each.when))
    return sorted({_name(each): each.when for each in widest_last}.items())


def _name(combination: Combination) -> str:
    if combination.nothing:
        return "nothing"
    if combination.alike:
        return f"alike {write_dice(combination.alike)}"
    return write_dice(combination.dice)
