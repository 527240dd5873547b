"""Games to search through, where no script knows the way.

Each seat has habits, such as always busting or always banking at once, and each game favours a few cards. That reaches
in a few turns what even play would take hundreds for.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tutto_ref.conformance.expected import is_foul, step_of
from tutto_ref.conformance.questions import Play, Score, Step
from tutto_ref.engine import Bank, Card, Draw, Event, Keep, legal_moves
from tutto_ref.engine.effects import RoundClosed
from tutto_ref.engine.legality import DRAWING
from tutto_ref.engine.rules import Combination
from tutto_ref.engine.scoring import selections

from .card_roles import CardRoles
from .families.conditions import showing
from .picker import Picker
from .script import Forbidden, Script, TooLong

# Here and below, a value that is listed twice is picked twice as often.
_SEATS = (1, 2, 2, 2, 3, 3, 4)
_LENGTHS = (20, 20, 40, 40, 40, 80, 80, 250)  # in events


class TrialGame(NamedTuple):
    """A game as a question, with the right answer."""

    play: Play
    steps: list[Step]


class _Habits(NamedTuple):
    """Each number is a chance in 8."""

    busts: int
    tuttos: int
    banks: int
    cheapest_dice: int
    favourites: int
    cards: Sequence[Card]  # that are the favourites
    fouls: bool  # tries what only a referee refuses


def trial_game(roles: CardRoles, number: int, favourite: Card | None, *, fouls: bool) -> TrialGame:
    """The game with this number. With `fouls`, its players also try moves that only a referee refuses."""
    picker = Picker(f"trial {number}")
    cards = [favourite or picker.pick(roles.cards)]
    cards += [picker.pick(roles.cards) for _ in range(picker.below(3))]
    seats = roles.seats(picker.pick(_SEATS))
    habits = [_habits(picker, cards, fouls) for _ in range(seats)]
    if picker.one_in(4):  # a game in which nobody scores, say, lasts long enough for busts to add up
        habits = habits[:1] * seats
    length = picker.pick(_LENGTHS)
    gains = _first_gains(roles, habits, number, length) if picker.below(2) else {}
    scores = _starting_scores(roles, picker, seats, gains)
    script = Script(roles, scores, str(number))
    with suppress(TooLong):
        while _goes_on(script, length):
            _play_round(script, habits, length)
    return _written(scores, script)


def games_showing(roles: CardRoles, combinations: Iterable[Combination]) -> Iterator[TrialGame]:
    """Games in which these are rolled at each moment of a turn."""
    for combination in sorted(combinations):
        for recipe in showing(roles, combination):
            assert recipe.write and not isinstance(recipe.start, Score)
            script = Script(roles, recipe.start, recipe.id)
            with suppress(Forbidden, TooLong):
                recipe.write(script)
            yield _written(recipe.start, script)


def _written(scores: Sequence[int], script: Script) -> TrialGame:
    return TrialGame(Play(tuple(scores), tuple(script.events)), list(map(step_of, script.game.history())))


def _habits(picker: Picker, cards: Sequence[Card], fouls: bool) -> _Habits:
    return _Habits(
        busts=picker.pick((0, 0, 1, 3, 7)),
        tuttos=picker.pick((0, 3, 6, 8)),
        banks=picker.pick((1, 4, 8)),
        cheapest_dice=picker.pick((0, 6, 8)),
        favourites=picker.pick((2, 7, 7)),
        cards=cards,
        fouls=fouls,
    )


def _first_gains(roles: CardRoles, habits: Sequence[_Habits], number: int, length: int) -> dict[int, int]:
    """By seat, from a dry run of the first round with the same luck."""
    start = min(1, roles.rules.target - 1)  # so that they have opened
    script = Script(roles, [start for _ in habits], str(number))
    with suppress(TooLong):
        _play_round(script, habits, length)
    return {seat: score - start for seat, score in enumerate(script.state.scores) if score > start}


def _starting_scores(roles: CardRoles, picker: Picker, seats: int, gains: dict[int, int]) -> tuple[int, ...]:
    """Seats that have these gains before them come to the target, or beside it, in one round."""
    target = roles.rules.target
    scores = [picker.pick((0, 0, 1, roles.unit, target // 2, target - 1)) for _ in range(seats)]
    top = max([target, *gains.values()]) + picker.pick((-1, 0, 0, roles.unit))
    for seat, gain in gains.items():
        scores[seat] = top - gain - picker.pick((0, 0, 0, 0, 1))
    return tuple(min(max(score, 0), target - 1) for score in scores)


def _goes_on(script: Script, length: int) -> bool:
    return not script.state.winners and script.game.length < length


def _play_round(script: Script, habits: Sequence[_Habits], length: int) -> None:
    while _goes_on(script, length):
        own = habits[script.state.round.to_play[0]]
        if script.state.turn.phase == "rolled":
            _keep(script, own)
        elif not (_banks(script, own) or _draws(script, own)):
            _roll(script, own)
        if script.game.last(RoundClosed):
            return


def _keep(script: Script, habits: _Habits) -> None:
    if not _try(script, Keep(script.pick(selections(script.state.turn.rolled))), habits):
        script.play(script.pick(legal_moves(script.rules, script.state)))


def _banks(script: Script, habits: _Habits) -> bool:
    chance = habits.banks if script.state.turn.phase in ("kept", "complete") else 1
    return _by_chance(script, chance) and _try(script, Bank(), habits)


def _draws(script: Script, habits: _Habits) -> bool:
    if script.state.turn.phase not in DRAWING and not _by_chance(script, 2):
        return False
    favourites = script.left_of(habits.cards) if _by_chance(script, habits.favourites) else []
    card = script.pick(favourites or script.left_of(script.roles.cards))
    return _try(script, Draw(card.id), habits)


def _roll(script: Script, habits: _Habits) -> None:
    options = script.options
    moves = options.tuttos if _by_chance(script, habits.tuttos) else options.keeps
    moves = moves or options.keeps or options.tuttos
    wants_to_bust = _by_chance(script, habits.busts) or not moves
    if options.wins and (_by_chance(script, 1) or not (moves or options.busts)):
        script.roll(script.pick(options.wins))
    elif wants_to_bust and options.busts:
        script.roll(script.pick(options.busts))
    elif wants_to_bust and options.keeps:  # fewer dice may do it
        script.roll_and_keep(max(options.keeps, key=lambda move: len(move.keep)))
    elif _by_chance(script, habits.cheapest_dice):
        script.roll_and_keep(moves[0])
    elif _by_chance(script, 6):
        script.roll_and_keep(script.pick(moves))
    else:
        script.roll(script.pick(moves).roll)


def _by_chance(script: Script, in_eight: int) -> bool:
    return script.picker.below(8) < in_eight


def _try(script: Script, event: Event, habits: _Habits) -> bool:
    """Whether it is accepted. One that is refused stays in the game, unless it would take a referee."""
    if not script.can_be_asked(event):
        return False
    is_accepted = script.attempt(event)
    refusal = script.game.refusal
    if refusal and is_foul(event, refusal) and not habits.fouls:
        script.game = script.game.previous
    return is_accepted
