"""Games with loaded dice: whole ones, and endgames thick with penalties and ties."""

from collections.abc import Iterator

from tutto_ref.engine import Bank
from tutto_ref.engine.legality import DRAWING, why_not_bank
from tutto_ref.explore.game import usual_table

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Recipe, Script
from .endings import gain_of

_WHOLE_GAME = 1200  # events, after which a game is left unfinished
_ENDGAME = 60


def games(roles: CardRoles) -> Iterator[Recipe]:
    for number, seats in enumerate((2, 2, 3, 3, 4, 6, roles.rules.max_players), 1):
        table = usual_table(roles.rules, seats)
        yield Recipe(f"whole/{number}", f"A whole game for {len(table)}", ["rotation", "target"], table, _whole_game)
    gain = gain_of(roles, Script.score)
    for number in range(1, 41):
        picker = Picker(f"endgame {number}")
        table = usual_table(roles.rules, 3 + picker.below(3))
        scores = [max(roles.rules.target - gain * (1 + (not picker.below(4))), 0) for _ in table]
        title = f"An endgame for {len(table)}, all near the target"
        yield Recipe(f"endgame/{number}", title, ["target", "deciding-round"], scores, _endgame)


def _whole_game(script: Script) -> None:
    while not script.state.winners and len(script.events) < _WHOLE_GAME:
        loaded_move(script)


def loaded_move(script: Script) -> None:
    """One decision, with dice that make Tuttos common."""
    phase, picker = script.state.turn.phase, script.picker
    if phase == "kept" and not picker.below(8) and why_not_bank(script.rules, script.state):
        script.refuse(Bank())
    elif phase in ("kept", "complete") and not picker.below(2) and not why_not_bank(script.rules, script.state):
        script.play(Bank())
    elif phase in DRAWING or (phase == "drawn" and script.card.optional and picker.below(2)):
        script.draw(
            script.pick([card for card in script.left_of(script.roles.cards) for _ in range(min(card.count, 5))])
        )
    else:
        options = script.options
        moves = (options.tuttos if picker.below(3) == 0 else options.keeps) or options.tuttos or options.keeps
        if options.busts and (not moves or not picker.below(3 if script.card.reward.win else 6)):
            script.roll(script.pick(options.busts))
        else:
            script.move(script.pick(moves))


def _endgame(script: Script) -> None:
    while not script.state.winners and len(script.events) < _ENDGAME:
        choice, penalisers = script.picker.below(8), script.left_of(script.roles.penalisers)
        if choice < 2 and penalisers:
            script.draw(script.pick(penalisers))
            script.complete()
            script.lose() if choice else script.finish()
        else:
            script.score() if choice < 7 else script.pass_turn()
