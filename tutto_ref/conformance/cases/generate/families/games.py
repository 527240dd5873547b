"""Games with loaded dice."""

from collections.abc import Iterator

from tutto_ref.engine import Bank
from tutto_ref.engine.legality import DRAWING, why_not_bank
from tutto_ref.explore.game import may_decline

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Recipe, Script
from .endings import gain_of

# In events, after which a game is left unfinished.
_WHOLE_GAME = 1200
_ENDGAME = 60
_ENDGAMES = 40
_ROLLS_TO_A_WIN = 40  # where a roll can win the game
_MOST_WEIGHT = 5  # in copies, so that a common card does not crowd out the rare ones


def games(roles: CardRoles) -> Iterator[Recipe]:
    """Whole games, and endgames thick with penalties and ties."""
    for number, wanted in enumerate((2, 2, 3, 3, 4, 6, roles.rules.max_players), 1):
        seats = roles.seats(wanted)
        yield Recipe(f"whole/{number}", f"A whole game for {seats}", ["rotation", "target"], [0] * seats, _whole_game)
    gain = gain_of(roles, Script.score)
    for number in range(1, _ENDGAMES + 1):
        picker = Picker(f"endgame {number}")
        seats = roles.seats(3 + picker.below(3))
        turns_to_go = [2 if picker.one_in(4) else 1 for _ in range(seats)]
        scores = [max(roles.rules.target - gain * turns, 0) for turns in turns_to_go]
        title = f"An endgame for {seats}, all near the target"
        yield Recipe(f"endgame/{number}", title, ["target", "deciding-round"], scores, _endgame)


def _whole_game(script: Script) -> None:
    while not script.state.winners and script.game.length < _WHOLE_GAME:
        loaded_move(script)


def loaded_move(script: Script) -> None:
    """One decision, with dice that make Tuttos common."""
    phase, picker = script.state.turn.phase, script.picker
    if phase == "kept" and picker.one_in(8) and why_not_bank(script.rules, script.state):
        script.refuse(Bank())
    elif phase in ("kept", "complete") and picker.one_in(2) and not why_not_bank(script.rules, script.state):
        script.play(Bank())
    elif phase in DRAWING or (may_decline(script.state) and picker.below(2)):
        left = script.left_of(script.roles.cards)
        script.draw(script.pick([card for card in left for _ in range(min(card.count, _MOST_WEIGHT))]))
    else:
        _loaded_roll(script)


def _loaded_roll(script: Script) -> None:
    options = script.options
    moves = options.tuttos if script.picker.one_in(3) else options.keeps
    moves = moves or options.tuttos or options.keeps
    rolls_to_a_bust = 3 if script.card.reward.win else 6  # or few games would last
    if options.wins and (script.picker.one_in(_ROLLS_TO_A_WIN) or not (moves or options.busts)):
        script.roll(script.pick(options.wins))
    elif options.busts and (not moves or script.picker.one_in(rolls_to_a_bust)):
        script.roll(script.pick(options.busts))
    else:
        script.roll_and_keep(script.pick(moves))


def _endgame(script: Script) -> None:
    while not script.state.winners and script.game.length < _ENDGAME:
        choice = script.picker.below(8)
        penalisers = script.left_of(script.roles.penalisers)
        if choice < 2 and penalisers:
            script.draw_and_complete(script.pick(penalisers))
            script.end_turn(banking=choice == 0)
        elif choice < 7:
            script.score()
        else:
            script.pass_turn()
