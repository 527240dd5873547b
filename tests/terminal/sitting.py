"""`tutto play --referee` without a process."""

import re

from tutto_ref.language.voice import speaking, speaking_of
from tutto_ref.rulesets import load_ruleset
from tutto_ref.table.match import Match
from tutto_ref.table.records import Player, Record
from tutto_ref.terminal.terminal_game import TerminalGame


def new_table(rules="tutto", names="AB", scores=()):
    """`rules` is a name, or a patch to Tutto."""
    ruleset = load_ruleset(rules) if isinstance(rules, str) else load_ruleset().patched(rules)
    return Match(ruleset, Record(list(map(Player, names)), list(scores), referee=True))


def moves_of(match):
    return [step.move for step in match.game.history()]


def type_at(game, lines, recorder=None):
    """The screen, as one line."""
    waiting, screen = list(lines), []

    def ask(prompt):
        screen.append(prompt)
        if not waiting:
            raise EOFError
        return waiting.pop(0)

    TerminalGame(game, ask, screen.append).run(recorder)
    return re.sub(r"[ \n]+", " ", " ".join(screen))


def sitting(typed, *table, language="en", **more):
    with speaking(language):
        game = new_table(*table, **more)
        with speaking_of(game.ruleset):
            return game, type_at(game, typed.split("|"))
