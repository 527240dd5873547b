"""The written cases as the manual shows them: as they stand in their files, and as the arrows of a turn."""

import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any

import yaml

from tutto_ref.conformance.cases.written import written_cases
from tutto_ref.conformance.questions import Play
from tutto_ref.explore.game import Game
from tutto_ref.rulesets import load_ruleset

# What an arrow says beside its verb, by the first of these clauses that the event's effects name.
_REMARKS = {"reward-win": "outright win", "tutto": "Tutto", "bust": "bust", "bust-banks": "bust", "skip": "skip card"}


@cache
def cases_in(path: Path) -> list[dict[str, Any]]:
    """The cases of one file, each with its own lines of YAML as `source`."""
    _, *sources = re.split(r"(?m)^(?=  - id: )", path.read_text(encoding="utf-8"))
    return [yaml.safe_load(source)[0] | {"source": dedent(source).strip()} for source in sources]


def turn_arrows() -> dict[tuple[str, str], set[str]]:
    """For each two phases of a turn, the events that lead from one to the other in some written case."""
    ruleset = load_ruleset()
    arrows = defaultdict[tuple[str, str], set[str]](set)
    for case in written_cases(ruleset):
        if not isinstance(case.question, Play):
            continue
        for game in Game.start(ruleset.rules, case.question.scores).attempts(case.question.events):
            if not game.refusal:
                target = game.state.turn.phase if game.card else "turn ends"
                arrows[game.previous.state.turn.phase, target].add(_label(game))
    return dict(arrows)


def _label(game: Game) -> str:
    verb = type(game.move).__name__.lower()
    clauses = {effect.clause for effect in game.effects}
    return next((f"{verb}: {remark}" for clause, remark in _REMARKS.items() if clause in clauses), verb)
