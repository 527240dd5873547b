"""Rules that depend on where a turn stands, tried at each moment that a search of the turn finds."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial

from tutto_ref.engine import Bank, Dice, Draw, Keep, dice_left
from tutto_ref.engine.conditions import is_first_roll
from tutto_ref.engine.legality import ROLLING
from tutto_ref.engine.rules import Combination
from tutto_ref.explore.game import Game
from tutto_ref.explore.turns import steps_of_a_turn
from tutto_ref.faults import write_dice
from tutto_ref.rulesets.clauses import condition_clauses

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Forbidden, Recipe, Script
from .keeps import slug

_MOST_MOMENTS = 150  # for one combination


def conditions(roles: CardRoles) -> Iterator[Recipe]:
    """At each moment: each combination that has a condition or an outcome, and a bank where a key may forbid one."""
    rules = roles.rules
    conditional = sorted(filter(condition_clauses, rules.scoring))
    yield from {recipe.id: recipe for each in conditional for recipe in showing(roles, each)}.values()
    clauses = []
    if rules.must_roll_on:
        clauses.append("must-roll-on")
    if any(each.then == "confirm" for each in rules.scoring):
        clauses.append("combination-confirm")
    for name, game in _moments(roles).items() if clauses else ():
        title = f"An attempt to bank {_in_words(game)}"
        yield Recipe(f"{name}/bank", title, clauses, game.beginning.state.scores, partial(_bank_at, game))


def showing(roles: CardRoles, combination: Combination) -> Iterator[Recipe]:
    """Rolls that show the combination, or lack one die of it for want of dice, by itself and beside all it can."""
    clauses = list(condition_clauses(combination).values())
    sets = roles.dice.dice_of([combination])
    rolling = [(name, game) for name, game in _moments(roles).items() if game.state.turn.phase in ROLLING]
    for name, game in Picker(str(sets)).some(rolling, _MOST_MOMENTS) if sets else ():
        count = dice_left(roles.rules, game.state)
        dice = Picker(name).pick(sets)
        if len(dice) > count + 1:
            continue
        dice = dice[:count]
        bare = roles.dice.padded(dice, count)
        rich = roles.dice.richest_with(dice, count)
        keeps = {rich: rich, bare: dice}
        if len(dice) < count and not combination.points:  # a die more does not spoil an outcome
            keeps.setdefault(roles.dice.padded(dice + dice[-1:], count), dice)
        for roll, keep in keeps.items():
            title = f"{write_dice(roll)} is rolled {_in_words(game)}"
            write = partial(_roll_at, game, roll, keep)
            yield Recipe(f"{name}/{slug(dice)}/{slug(roll)}", title, clauses, game.beginning.state.scores, write)


@lru_cache(1)
def _moments(roles: CardRoles) -> dict[str, Game]:
    """A short game for each, by a name for its case. The roller has opened, so that a bank can show the points."""
    rules = replace(roles.rules, cards=tuple(roles.kinds))
    scores = (min(1, rules.target - 1), *roles.table[1:])
    found: dict[str, Game] = {}
    for game in steps_of_a_turn(Game.start(rules, scores)):
        if game.card and game.state.turn.phase != "aside":
            found.setdefault(_name(game), game)
    return found


def _name(game: Game) -> str:
    turn, hand = game.state.turn, game.state.turn.hand
    assert hand
    earlier_hand = game.previous.state.turn.hand
    marks = {
        f"{turn.phase}-{len(turn.held)}": True,
        "chained": hand.chained,
        "replaced": isinstance(game.move, Draw) and earlier_hand and not hand.chained,
        "tutto": turn.tuttos,
        "retries": hand.retries,
        "pointless": not turn.points,
        "unconfirmed": hand.unconfirmed,
        "confirmed": earlier_hand and earlier_hand.unconfirmed and not hand.unconfirmed,
    }
    return f"{hand.card.id}/" + "-".join(mark for mark, holds in marks.items() if holds)


def _in_words(game: Game) -> str:
    turn, hand = game.state.turn, game.state.turn.hand
    assert hand
    if turn.held:
        moment = f"with {len(turn.held)} of the dice kept"
    elif turn.tuttos or hand.chained:
        moment = "after {tutto:a}"
    else:
        moment = "before any die is kept"
    return f"<cards?under {hand.card.id} >{moment}"


def _bank_at(game: Game, script: Script) -> None:
    script.replay(game)
    script.attempt(Bank())
    with suppress(Forbidden):
        script.finish()


def _roll_at(game: Game, roll: Dice, keep: Dice, script: Script) -> None:
    """A turn's first roll comes again in the next turn, which must start afresh."""
    script.replay(game)
    with suppress(Forbidden):
        _roll_and_try_to_bank(roll, keep, script)
        if is_first_roll(game.state.turn):
            script.replay(game)
            _roll_and_try_to_bank(roll, keep, script)


def _roll_and_try_to_bank(roll: Dice, keep: Dice, script: Script) -> None:
    script.roll(roll)
    if script.state.turn.phase == "rolled" and not script.attempt(Keep(keep)):
        script.play(Keep(max(script.game.keeps, key=len)))
    if script.in_turn:
        script.attempt(Bank())
    script.finish()
