"""Games to search through, where no script knows the way.

Each seat has habits, such as always busting or always banking at once, and each game favours a few cards. That reaches
in a few turns what even play would take hundreds for.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tutto_ref.conformance.expected import needs_referee
from tutto_ref.engine import Bank, Card, Draw, Event, Keep, Refusal, apply, legal_moves
from tutto_ref.engine.effects import RoundClosed
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.scoring import selections
from tutto_ref.explore.game import effect_of, usual_table

from .card_roles import CardRoles
from .picker import Picker
from .script import Script, TooLong

_SEATS = (1, 2, 2, 2, 3, 3, 4)
_LENGTHS = (20, 20, 40, 40, 40, 80, 80, 250)  # in events


class Habits(NamedTuple):
    """Each number is a chance in 8."""

    busts: int
    tuttos: int
    banks: int
    cheapest_dice: int
    favourites: int
    cards: Sequence[Card]  # that are the favourites
    cheats: bool  # tries what only a referee refuses


def trial_game(roles: CardRoles, number: int, favourite: Card | None, *, cheats: bool) -> Script:
    picker = Picker(f"trial {number}")
    cards = [favourite or picker.pick(roles.cards)]
    cards += [picker.pick(roles.cards) for _ in range(picker.below(3))]
    seats = len(usual_table(roles.rules, picker.pick(_SEATS)))
    habits = [_habits(picker, cards, cheats) for _ in range(seats)]
    if picker.below(4) == 0:  # a game in which nobody scores, say, lasts long enough for busts to add up
        habits = [habits[0] for _ in habits]
    length = picker.pick(_LENGTHS)
    gains = _first_gains(roles, habits, number, length) if picker.below(2) else {}
    script = Script(roles, _starting_scores(roles, picker, seats, gains), str(number))
    with suppress(TooLong):
        while _goes_on(script, length):
            _play_round(script, habits, length)
    return script


def _habits(picker: Picker, cards: Sequence[Card], cheats: bool) -> Habits:
    busts = picker.pick((0, 0, 1, 3, 7))
    tuttos = picker.pick((0, 3, 6, 8))
    banks = picker.pick((1, 4, 8))
    cheapest_dice = picker.pick((0, 6, 8))
    favourites = picker.pick((2, 7, 7))
    return Habits(busts, tuttos, banks, cheapest_dice, favourites, cards, cheats)


def _first_gains(roles: CardRoles, habits: Sequence[Habits], number: int, length: int) -> dict[int, int]:
    """By seat, from a rehearsal of the first round with the same luck."""
    start = min(1, roles.rules.target - 1)  # so that they have opened
    rehearsal = Script(roles, [start for _ in habits], str(number))
    with suppress(TooLong):
        _play_round(rehearsal, habits, length)
    return {seat: score - start for seat, score in enumerate(rehearsal.state.scores) if score > start}


def _starting_scores(roles: CardRoles, picker: Picker, seats: int, gains: dict[int, int]) -> list[int]:
    """Seats that have these gains before them come to the target, or beside it, in one round."""
    target, unit = roles.rules.target, roles.unit
    scores = [picker.pick((0, 0, 1, unit, target // 2, target - 1)) for _ in range(seats)]
    top = max([target, *gains.values()]) + picker.pick((-1, 0, 0, unit))
    for seat, gain in gains.items():
        scores[seat] = top - gain - picker.pick((0, 0, 0, 0, 1))
    return [min(max(score, 0), target - 1) for score in scores]


def _goes_on(script: Script, length: int) -> bool:
    return not script.state.winners and len(script.events) < length


def _play_round(script: Script, habits: Sequence[Habits], length: int) -> None:
    while _goes_on(script, length):
        _move(script, habits[script.state.round.to_play[0]])
        if effect_of(RoundClosed, script.replay.effects):
            return


def _move(script: Script, habits: Habits) -> None:
    def by_chance(in_eight: int) -> bool:
        return script.picker.below(8) < in_eight

    turn = script.state.turn
    if turn.phase == "rolled":
        _try(script, Keep(script.pick(selections(turn.rolled))), habits)
        if script.state.turn.phase == "rolled":
            script.play(script.pick(legal_moves(script.rules, script.state)))
        return
    if by_chance(habits.banks if turn.phase in ("kept", "complete") else 1) and _try(script, Bank(), habits):
        return
    if turn.phase in DRAWING or by_chance(2):
        favourites = script.left_of(habits.cards) if by_chance(habits.favourites) else []
        if _try(script, Draw(script.pick(favourites or script.left_of(script.roles.cards)).id), habits):
            return
    options = script.options
    moves = options.tuttos if by_chance(habits.tuttos) else options.keeps
    moves = moves or options.keeps or options.tuttos
    wants_to_bust = by_chance(habits.busts) or not moves
    if wants_to_bust and options.busts:
        script.roll(script.pick(options.busts))
    elif wants_to_bust and options.keeps:  # fewer dice may do it
        script.move(max(options.keeps, key=lambda move: len(move.keep)))
    elif by_chance(habits.cheapest_dice):
        script.move(moves[0])
    elif by_chance(6):
        script.move(script.pick(moves))
    else:
        script.roll(script.pick(moves).roll)


def _try(script: Script, event: Event, habits: Habits) -> bool:
    """Whether it is accepted. One that is refused stays in the game, unless it would take a referee."""
    try:
        apply(script.rules, script.state, event)
    except Refusal as refusal:
        if needs_referee(event, refusal) and not habits.cheats:
            return False
    return script.attempt(event)
