"""Moves that must be refused."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from tutto_ref.engine import Bank, Card, Dice, Draw, Event, Keep, Roll, dice_left
from tutto_ref.engine.scoring import selections, without
from tutto_ref.explore.rolls import still_missing

from ..card_roles import CardRoles
from ..script import Recipe, Script, Writer, require
from ..ways_to_play_a_card import Way, main_ways


class _WrongMove(NamedTuple):
    words: str
    event: Callable[[Script], Event]


class _Moment(NamedTuple):
    """A point in the play of a card: how to get there from the draw, and the wrong moves that are tried there."""

    words: str
    reach: Writer
    moves: str


def _last_dice(script: Script, kind: type[Roll] | type[Keep]) -> Dice:
    """Of the last such event, or else dice that would score."""
    earlier = [event.dice for event in script.events if isinstance(event, kind)]
    return earlier[-1] if earlier else script.pick(script.roles.dice.keepable or [(1,)])


def _roll(more: int, script: Script) -> Event:
    count = dice_left(script.rules, script.state) + more
    require(count >= 0)
    return Roll(tuple(script.pick(script.roles.dice.faces) for _ in range(count)))


def _unrolled(script: Script) -> Event:
    """Dice that would score, with one more of a face than the roll has."""
    rolled, dice = script.state.turn.rolled, script.roles.dice
    require(rolled)
    face = script.pick(dice.faces if script.card.collect else [each[0] for each in dice.keepable[:2]])
    others = [each for each in script.pick(list(script.game.keeps)) if each != face]
    return Keep((*others, *(face,) * (rolled.count(face) + 1)))


def _not_legal(script: Script) -> Event:
    legal = script.game.keeps
    return Keep(script.pick([dice for dice in selections(script.state.turn.rolled) if dice not in legal]))


def _too_few(script: Script) -> Event:
    require(script.state.turn.rolled)
    return Keep(script.pick(list(script.game.free_keeps)[:1]))


def _held_again(script: Script) -> Event:
    require(script.state.turn.held and script.state.turn.rolled)
    return Keep(script.state.turn.held)


def _second_keep(script: Script) -> Event:
    require(script.state.turn.phase == "kept")
    rest = tuple(sorted(without(_last_dice(script, Roll), _last_dice(script, Keep))))
    return Keep(script.pick([dice for dice in selections(rest) if dice in script.roles.dice.keepable]))


_MOVES = {
    "bank": _WrongMove("a bank", lambda script: Bank()),
    "draw": _WrongMove("a draw", lambda script: Draw(script.pick(script.left_of(script.roles.cards)).id)),
    "roll": _WrongMove("a roll", partial(_roll, 0)),
    "roll-fewer": _WrongMove("a roll of one die too few", partial(_roll, -1)),
    "roll-more": _WrongMove("a roll of one die too many", partial(_roll, 1)),
    "roll-all": _WrongMove("a roll of all the dice", lambda script: _roll(len(script.state.turn.held), script)),
    "roll-none": _WrongMove("a roll of no dice", lambda script: Roll(())),
    "keep": _WrongMove("a keep", lambda script: Keep(_last_dice(script, Keep))),
    "keep-none": _WrongMove("a keep of no dice", lambda script: Keep(())),
    "keep-more": _WrongMove("a second keep", _second_keep),
    "keep-held": _WrongMove("a keep of dice that are held already", _held_again),
    "keep-unrolled": _WrongMove("a keep of dice that were not rolled", _unrolled),
    "keep-few": _WrongMove("a keep of too few dice", _too_few),
    "keep-illegal": _WrongMove("a keep that the <cards?card does|rules do> not allow", _not_legal),
}
_BASIC_MOVES = ("bank", "draw", "roll", "keep")


def _roll_to_keep(script: Script) -> None:
    script.roll(script.modest(script.options.steps or script.options.keeps or script.options.tuttos).roll)


def _roll_again(script: Script) -> None:
    script.keep()
    _roll_to_keep(script)


def _early_tutto(script: Script) -> None:
    require(script.card.endless or script.state.turn.tuttos + 1 < script.card.tuttos)
    script.tutto()


def _roll_after_tuttos(tuttos: int, script: Script) -> None:
    for _ in range(tuttos):
        _early_tutto(script)
    script.roll(script.pick([move for move in script.options.keeps if len(move.keep) > 1]).roll)


_BEFORE_A_ROLL = "bank draw keep roll-fewer roll-more roll-none"
_MOMENTS = {
    "drawn": _Moment("<cards?after the draw|with all the dice in hand>", lambda script: None, _BEFORE_A_ROLL),
    "rolled": _Moment("after a roll", _roll_to_keep, "bank draw roll keep-none keep-unrolled keep-illegal"),
    "kept": _Moment("after a keep", Script.keep, "bank draw keep keep-none keep-more roll-fewer roll-more roll-all"),
    "rolled-again": _Moment(
        "after a second roll", _roll_again, "bank draw roll keep-none keep-held keep-unrolled keep-illegal"
    ),
    "tutto": _Moment("after {tutto:a} that does not complete it", _early_tutto, _BEFORE_A_ROLL),
    **{
        f"rolled-after-{tuttos}": _Moment(
            f"after {{tutto}} {tuttos} and a roll", partial(_roll_after_tuttos, tuttos), "keep-illegal keep-few"
        )
        for tuttos in (1, 2, 3)
    },
    "complete": _Moment(
        "once <cards?it is complete|all the dice have scored>", Script.complete, "bank roll keep keep-none roll-none"
    ),
    "aside": _Moment("once it is set aside", lambda script: None, "bank roll keep"),
    "retry": _Moment("after a retry", Script.retry, "bank draw keep roll-fewer roll-more roll-all"),
}


def wrong_moves(roles: CardRoles) -> Iterator[Recipe]:
    """Each wrong move at each moment, followed by right ones that show that it changed nothing."""
    for card in roles.kinds:
        for moment in _moments_of(card):
            for move, carries in product(_MOMENTS[moment].moves.split(), (0, 1)):
                if not carries or move in (*_BASIC_MOVES, "keep-illegal"):
                    yield _under_a_card(roles, card, carries, moment, move)
    for card in roles.played:
        if card not in roles.kinds:  # any one might be taken for optional
            yield _under_a_card(roles, card, 0, "drawn", "draw")
    yield from _outside_a_turn(roles)


def _moments_of(card: Card) -> list[str]:
    if card.skip == "none":
        return [name for name in _MOMENTS if name != "aside" and (card.retries or name != "retry")]
    return ["aside"] if card.skip == "draw" else []


def _under_a_card(roles: CardRoles, card: Card, carries: int, moment: str, move: str) -> Recipe:
    where = f"<cards?Under {card.id} with a carry|After {{tutto:a}}>, " if carries else f"<cards?Under {card.id}, >"
    title = f"{where}{_MOVES[move].words} {_MOMENTS[moment].words} is refused"

    def write(script: Script) -> None:
        if carries:
            script.carry(sparing=card)
        script.draw(card)
        _MOMENTS[moment].reach(script)
        require(script.in_turn)
        script.refuse(_MOVES[move].event(script))
        _show_the_dice_are_as_they_were(script)
        script.finish()

    return Recipe(f"{card.id}/carry-{carries}/{moment}/{move}", title, ["events"], roles.table, write)


def _show_the_dice_are_as_they_were(script: Script) -> None:
    held, collect = script.state.turn.held, script.card.collect
    if collect and held and script.state.turn.phase == "kept":
        missing = still_missing(collect, held, script.rules.faces)
        script.roll((missing[0], *(held[0] for _ in missing[1:])))
    if collect and (held_already := set(held) & set(script.state.turn.rolled)):
        script.attempt(Keep((min(held_already),)))
    elif script.state.turn.phase == "kept" and script.options.steps:
        script.keep()


def _outside_a_turn(roles: CardRoles) -> Iterator[Recipe]:
    table = roles.table
    for move in ("bank", "roll", "keep", "keep-none", "roll-none"):
        title = f"At the start of the game, {_MOVES[move].words} is refused"
        yield Recipe(f"start/{move}", title, ["turn-start", "events"], table, partial(_between_turns, None, move))
    for card, move in product(roles.kinds, ("bank", "roll", "keep")):
        title = f"After a turn<cards? with {card.id}>, {_MOVES[move].words} is refused"
        for way in main_ways(roles, card)[:2]:
            write = partial(_between_turns, way, move)
            yield Recipe(f"after/{way.id}/{move}", title, ["turn-start", "events"], table, write)
    for card, move in product(roles.completable, _BASIC_MOVES):
        if card.reward.win:
            title = f"After a win by {card.id}, {_MOVES[move].words} is refused"
            yield Recipe(f"won/{card.id}/{move}", title, ["game-over"], table, partial(_after_win, card, move))
    scores = (roles.rules.target - 1, *table[1:])
    for move in _BASIC_MOVES:
        title = f"After the end, {_MOVES[move].words} is refused"
        yield Recipe(f"over/{move}", title, ["game-over"], scores, partial(_after_end, move))


def _between_turns(first: Way | None, move: str, script: Script) -> None:
    if first:
        first.play_for_points(script)
    script.refuse(_MOVES[move].event(script))
    script.score()


def _after_win(card: Card, move: str, script: Script) -> None:
    Way(card, "complete").play(script)
    script.refuse(_MOVES[move].event(script))


def _after_end(move: str, script: Script) -> None:
    script.round([0])
    require(script.state.winners)
    script.refuse(_MOVES[move].event(script))
