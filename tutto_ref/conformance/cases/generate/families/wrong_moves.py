"""Each wrong move in each phase, followed by right ones that show that it changed nothing."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from tutto_ref.engine import Bank, Card, Dice, Draw, Event, Keep, Roll, dice_left, legal_keeps
from tutto_ref.engine.scoring import selections
from tutto_ref.explore.game import usual_table
from tutto_ref.explore.rolls import still_missing

from ..card_roles import CardRoles
from ..script import Recipe, Script, require
from ..ways_to_play_a_card import main_ways, play_way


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


_PHASES: dict[str, tuple[str, Callable[[Script], object]]] = {
    "drawn": ("after the draw", lambda script: None),
    "rolled": ("after a roll", _roll_to_keep),
    "kept": ("after a keep", Script.keep),
    "rolled-again": ("after a second roll", _roll_again),
    "tutto": ("after a Tutto that does not complete it", _early_tutto),
    **{
        f"rolled-after-{tuttos}": (f"after Tutto {tuttos} and a roll", partial(_roll_after_tuttos, tuttos))
        for tuttos in (1, 2, 3)
    },
    "complete": ("once it is complete", Script.complete),
    "aside": ("once it is set aside", lambda script: None),
    "retry": ("after a retry", Script.retry),
}


def _last(script: Script, kind: type[Roll] | type[Keep]) -> Dice:
    """The last such dice, or else dice that would score."""
    earlier = [event.dice for event in script.events if isinstance(event, kind)]
    return earlier[-1] if earlier else script.pick(script.roles.dice.keepable or [(1,)])


def _roll(more: int, script: Script) -> Event:
    count = dice_left(script.rules, script.state) + more
    require(count >= 0)
    return Roll(tuple(script.pick(script.roles.dice.faces) for _ in range(count)))


def _unrolled(script: Script) -> Event:
    """Dice that would score, with one more of a face than the roll has."""
    turn = script.state.turn
    require(turn.rolled)
    legal = legal_keeps(script.rules.scoring, script.card, turn.held, turn.rolled)
    faces = script.roles.dice.faces if script.card.collect else [dice[0] for dice in script.roles.dice.keepable[:2]]
    face = script.pick(faces)
    others = [each for each in script.pick(list(legal)) if each != face]
    return Keep((*others, *(face,) * (turn.rolled.count(face) + 1)))


def _not_legal(script: Script) -> Event:
    turn = script.state.turn
    legal = legal_keeps(script.rules.scoring, script.card, turn.held, turn.rolled)
    return Keep(script.pick([dice for dice in selections(turn.rolled) if dice not in legal]))


def _too_few(script: Script) -> Event:
    turn = script.state.turn
    return Keep(
        script.pick(
            list(legal_keeps(script.rules.scoring, replace(script.card, keep="any"), turn.held, turn.rolled))[:1]
        )
    )


def _held_again(script: Script) -> Event:
    require(script.state.turn.held and script.state.turn.rolled)
    return Keep(script.state.turn.held)


def _unkept(script: Script) -> Event:
    """A second keep from one roll."""
    require(script.state.turn.phase == "kept")
    rest = list(_last(script, Roll))
    for face in _last(script, Keep):
        rest.remove(face)
    return Keep(script.pick([dice for dice in selections(tuple(sorted(rest))) if dice in script.roles.dice.keepable]))


_MOVES: dict[str, tuple[str, Callable[[Script], Event]]] = {
    "bank": ("a bank", lambda script: Bank()),
    "draw": ("a draw", lambda script: Draw(script.pick(script.left_of(script.roles.cards)).id)),
    "roll": ("a roll", partial(_roll, 0)),
    "roll-fewer": ("a roll of one die too few", partial(_roll, -1)),
    "roll-more": ("a roll of one die too many", partial(_roll, 1)),
    "roll-all": ("a roll of all the dice", lambda script: _roll(len(script.state.turn.held), script)),
    "roll-none": ("a roll of no dice", lambda script: Roll(())),
    "keep": ("a keep", lambda script: Keep(_last(script, Keep))),
    "keep-none": ("a keep of no dice", lambda script: Keep(())),
    "keep-more": ("a second keep", _unkept),
    "keep-held": ("a keep of dice that are held already", _held_again),
    "keep-unrolled": ("a keep of dice that were not rolled", _unrolled),
    "keep-few": ("a keep of too few dice", _too_few),
    "keep-illegal": ("a keep that the card does not allow", _not_legal),
}
_BASIC = ("bank", "draw", "roll", "keep")
_MOVES_BY_PHASE = {
    "drawn": ("bank", "draw", "keep", "roll-fewer", "roll-more", "roll-none"),
    "rolled": ("bank", "draw", "roll", "keep-none", "keep-unrolled", "keep-illegal"),
    "kept": ("bank", "draw", "keep", "keep-none", "keep-more", "roll-fewer", "roll-more", "roll-all"),
    "rolled-again": ("bank", "draw", "roll", "keep-none", "keep-held", "keep-unrolled", "keep-illegal"),
    "tutto": ("bank", "draw", "keep", "roll-fewer", "roll-more", "roll-none"),
    **{f"rolled-after-{tuttos}": ("keep-illegal", "keep-few") for tuttos in (1, 2, 3)},
    "complete": ("bank", "roll", "keep", "keep-none", "roll-none"),
    "aside": ("bank", "roll", "keep"),
    "retry": ("bank", "draw", "keep", "roll-fewer", "roll-more", "roll-all"),
}


def wrong_moves(roles: CardRoles) -> Iterator[Recipe]:
    table = usual_table(roles.rules)
    for card, (phase, moves) in product(roles.kinds, _MOVES_BY_PHASE.items()):
        applies = (
            card.skip == "draw" if phase == "aside" else card.skip == "none" and (card.retries or phase != "retry")
        )
        for move, carries in product(moves if applies else (), (0, 1)):
            if not carries or move in (*_BASIC, "keep-illegal"):
                title = f"Under {card.id}{' with a carry' * carries}, {_MOVES[move][0]} {_PHASES[phase][0]} is refused"
                write = partial(_in_card, card, carries, phase, move)
                yield Recipe(f"{card.id}/carry-{carries}/{phase}/{move}", title, ["events"], table, write)
    for card in (each for each in roles.played if each not in roles.kinds):  # any one might be taken for optional
        title, write = f"Under {card.id}, a draw after the draw is refused", partial(_in_card, card, 0, "drawn", "draw")
        yield Recipe(f"{card.id}/carry-0/drawn/draw", title, ["events"], table, write)
    for move in ("bank", "roll", "keep", "keep-none", "roll-none"):
        title = f"At the start of the game, {_MOVES[move][0]} is refused"
        yield Recipe(f"start/{move}", title, ["turn-start", "events"], table, partial(_between_turns, None, "", move))
    for card, move in product(roles.kinds, ("bank", "roll", "keep")):
        for way in main_ways(roles, card)[:2]:
            title = f"After a turn with {card.id}, {_MOVES[move][0]} is refused"
            write = partial(_between_turns, card, way, move)
            yield Recipe(f"after/{card.id}/{way}/{move}", title, ["turn-start", "events"], table, write)
    for card, move in product(roles.completable, _BASIC):
        if card.reward.win:
            title = f"After a win by {card.id}, {_MOVES[move][0]} is refused"
            yield Recipe(f"won/{card.id}/{move}", title, ["game-over"], table, partial(_after_win, card, move))
    for move in _BASIC:
        scores = (roles.rules.target - 1, *table[1:])
        yield Recipe(
            f"over/{move}",
            f"After the end, {_MOVES[move][0]} is refused",
            ["game-over"],
            scores,
            partial(_after_end, move),
        )


def _in_card(card: Card, carries: int, phase: str, move: str, script: Script) -> None:
    if carries:
        script.carry(sparing=card)
    script.draw(card)
    _PHASES[phase][1](script)
    require(script.in_turn)
    script.refuse(_MOVES[move][1](script))
    _show_the_dice_are_as_they_were(script)
    script.finish()


def _show_the_dice_are_as_they_were(script: Script) -> None:
    turn, collect = script.state.turn, script.card.collect
    if collect and turn.held and turn.phase == "kept":
        missing = still_missing(collect, turn.held, script.rules.faces)
        script.roll((missing[0], *(turn.held[0] for _ in missing[1:])))
    if collect and script.in_turn and set(turn.held) & set(script.state.turn.rolled):
        script.attempt(Keep((min(set(turn.held) & set(script.state.turn.rolled)),)))
    elif script.state.turn.phase == "kept" and script.options.steps:
        script.keep()


def _between_turns(card: Card | None, way: str, move: str, script: Script) -> None:
    if card:
        play_way(script, card, way, carries=int(way == "skip" and bool(script.roles.carriers)))
    script.refuse(_MOVES[move][1](script))
    script.score()


def _after_win(card: Card, move: str, script: Script) -> None:
    play_way(script, card, "complete")
    script.refuse(_MOVES[move][1](script))


def _after_end(move: str, script: Script) -> None:
    script.round([0])
    require(script.state.winners)
    script.refuse(_MOVES[move][1](script))
