"""Dice: what they are worth by themselves, and what may be kept in play."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from tutto_ref.conformance.questions import Score
from tutto_ref.engine import Card, Dice, Keep, score_keep
from tutto_ref.engine.rules import Collect
from tutto_ref.engine.scoring import have_places, selections, without
from tutto_ref.explore.rolls import occasion_with, still_missing
from tutto_ref.faults import write_dice

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Recipe, Script, require

_MOST_IN_PLAY = 100  # sets of dice, for each card and purpose


def rolls(roles: CardRoles) -> Iterator[Recipe]:
    """Every set of dice as a roll."""
    for dice in _every_set(roles):
        yield Recipe(slug(dice), f"The roll {write_dice(dice)}", ["best-split"], Score("score_roll", _unsorted(dice)))


def keeps(roles: CardRoles) -> Iterator[Recipe]:
    """Every set of dice as a keep."""
    for dice in _every_set(roles):
        question = Score("score_keep", _unsorted(dice)[::-1])
        yield Recipe(slug(dice), f"The keep {write_dice(dice)}", ["keep-scoring"], question)


def slug(dice: Dice) -> str:
    """Dice as a part of an id."""
    return "-".join(map(str, dice))


def _unsorted(dice: Dice) -> Dice:
    return Picker(slug(dice)).shuffled(dice)


def _every_set(roles: CardRoles) -> Iterator[Dice]:
    for count in range(1, roles.rules.dice_count + 1):
        whole = [dice for dice in roles.dice.combinations if len(dice) == count]  # which a sample of rolls may lack
        yield from dict.fromkeys([*roles.dice.rolls(count), *whole])


def keeps_in_play(roles: CardRoles) -> Iterator[Recipe]:
    """Keeps, wrong keeps and busts under each kind of card, for programs that have no scoring function to ask."""
    played = roles.kinds_among(roles.played)
    # The first card with each way of treating dice gets every set, and the others get a sample.
    thorough = {(card.keep, card.collect, card.dice_score): card for card in reversed(played)}.values()
    for card in played:
        most = _MOST_IN_PLAY if card in thorough else _MOST_IN_PLAY // 8
        if not card.collect:
            yield from _by_the_table(roles, card, most)
        elif card.collect.alike:
            yield from _collecting_groups(roles, card, card.collect, most)
        else:
            yield from _collecting_faces(roles, card, card.collect.faces, most)
    if roles.plain:
        yield from _keeping_less(roles, roles.plain[0])


def _by_the_table(roles: CardRoles, card: Card, most: int) -> Iterator[Recipe]:
    picker = Picker(card.id)
    keepable = list(picker.some(roles.dice.keepable, most))
    if most == _MOST_IN_PLAY:
        keepable += roles.dice.combinations
    clauses = ["keep-all" if card.keep == "all" else "keep-scoring", "best-split"]
    for dice in dict.fromkeys(keepable):
        title = f"<cards?Under {card.id}, >{write_dice(dice)} is kept after wrong keeps"
        yield Recipe(f"{card.id}/keep/{slug(dice)}", title, clauses, roles.table, partial(_keep, card, dice))
    options = (roles.dice.options(card, occasion_with(roles.rules, held)) for held in range(roles.rules.dice_count))
    busts = [dice for each in options for dice in each.busts]
    for dice in picker.some(busts, most if card.dice_score else most // 4):
        title = f"<cards?Under {card.id}, >{write_dice(dice)} is {{bust:a}}"
        yield Recipe(f"{card.id}/bust/{slug(dice)}", title, ["bust"], roles.table, partial(_bust, card, dice))
    for first, second in picker.some(_two_rolls(roles), most // 2):
        name = f"{card.id}/two-rolls/{slug(first)}/{slug(second)}"
        title = f"<cards?Under {card.id}, >{write_dice(first)} is kept and the next roll shows {write_dice(second)}"
        yield Recipe(name, title, ["one-roll"], roles.table, partial(_across_rolls, card, first, second))


def _keep(card: Card, dice: Dice, script: Script) -> None:
    script.draw(card)
    roll = script.roles.dice.padded(dice, script.rules.dice_count)
    script.roll(roll)
    legal = script.game.keeps
    require(legal)
    wrong = [each for each in selections(roll) if each not in legal]
    too_few = [each for each in wrong if score_keep(script.rules, each)]
    one_off = [each for each in wrong if abs(len(each) - len(dice)) == 1 and each not in too_few]
    for each in (*script.picker.some(too_few[:-1], 1), *too_few[-1:], *script.picker.some(one_off, 2)):
        script.refuse(Keep(each))
    script.play(Keep(script.picker.shuffled(dice if dice in legal else max(legal, key=len))))
    script.finish()


def _bust(card: Card, dice: Dice, script: Script) -> None:
    script.draw(card)
    if spare := script.rules.dice_count - len(dice):
        script.roll_and_keep(script.pick([move for move in script.options.keeps if len(move.keep) == spare]))
    script.bust_with(dice)


def _two_rolls(roles: CardRoles) -> list[tuple[Dice, Dice]]:
    """A keep, and the dice that would complete or extend a combination with it."""
    known = roles.dice.combinations
    wholes = [*known, *(dice + dice[-1:] for dice in known), *(dice * 2 for dice in known)]
    return sorted(
        {
            (first, without(whole, first))
            for whole in Picker("wholes").some(wholes, _MOST_IN_PLAY)
            if len(whole) <= roles.rules.dice_count
            for first in selections(tuple(sorted(whole)))[:-1]
            if score_keep(roles.rules, first)
        }
    )


def _across_rolls(card: Card, first: Dice, second: Dice, script: Script) -> None:
    _open_with(card, first, first, script)
    script.roll(script.roles.dice.padded(second, script.rules.dice_count - len(first)))
    if script.in_turn:
        script.attempt(Keep(second))
    script.finish()


def _open_with(card: Card, keep: Dice, shown: Dice, script: Script) -> None:
    script.draw(card)
    script.roll(script.roles.dice.padded(shown, script.rules.dice_count))
    require(keep in script.game.keeps)
    script.play(Keep(script.picker.shuffled(keep)))


def _keeping_less(roles: CardRoles, card: Card) -> Iterator[Recipe]:
    parts = ((whole, part) for whole in roles.dice.keepable for part in selections(whole)[:-1])
    choices = [(whole, part) for whole, part in parts if part in roles.dice.combinations]
    for whole, part in Picker("part").some(choices, _MOST_IN_PLAY):
        name = f"{card.id}/part/{slug(whole)}/{slug(part)}"
        title = f"Only {write_dice(part)} is kept of {write_dice(whole)}"
        yield Recipe(name, title, ["keep-some"], roles.table, partial(_keep_part, card, whole, part))


def _keep_part(card: Card, whole: Dice, part: Dice, script: Script) -> None:
    _open_with(card, part, whole, script)
    if script.picker.below(2) and script.options.keeps:
        script.keep()
    script.finish()


def _collecting_faces(roles: CardRoles, card: Card, faces: Dice, most: int) -> Iterator[Recipe]:
    sets = {tuple(sorted(held)) for size in range(1, len(faces)) for held in combinations(faces, size)}
    for held in Picker(card.id).some(sorted(sets), most):
        name = f"{card.id}/holding/{slug(held)}"
        title = f"Under {card.id}, holding {write_dice(held)}"
        yield Recipe(name, f"{title}: wrong keeps", ["collect"], roles.table, partial(_wrong_faces, card, faces, held))
        write = partial(_no_missing_face, card, faces, held)
        yield Recipe(f"{name}/bust", f"{title}: {{bust:a}}", ["collect", "bust"], roles.table, write)


def _wrong_faces(card: Card, faces: Dice, held: Dice, script: Script) -> None:
    script.draw(card)
    missing = without(faces, held)
    script.roll(held + (script.pick(held),) * len(missing))
    if script.in_turn and script.attempt(Keep(script.picker.shuffled(held))):
        new = script.pick(missing)
        old = script.pick(held)
        roll = (new, old, *(new,) * len(missing))[: len(missing)]
        script.roll(roll)
        _try_keeps([dice for dice in ((old,), (new, old), (new, new), roll[2:]) if dice in selections(roll)], script)
    script.finish()


def _no_missing_face(card: Card, faces: Dice, held: Dice, script: Script) -> None:
    script.draw(card)
    script.roll(faces)
    if script.in_turn and script.attempt(Keep(script.picker.shuffled(held))):
        script.roll(tuple(script.pick(held) for _ in without(faces, held)))
    else:
        script.finish()


def _collecting_groups(roles: CardRoles, card: Card, collect: Collect, most: int) -> Iterator[Recipe]:
    sets = (dice for count in range(1, roles.rules.dice_count) for dice in roles.dice.rolls(count))
    for held in Picker(card.id).some([dice for dice in sets if have_places(collect, dice)], most // 2):
        title = f"Under {card.id}, holding {write_dice(held)}: wrong keeps"
        write = partial(_wrong_groups, card, collect, held)
        yield Recipe(f"{card.id}/holding/{slug(held)}", title, ["collect-alike"], roles.table, write)


def _wrong_groups(card: Card, collect: Collect, held: Dice, script: Script) -> None:
    script.draw(card)
    script.roll(held + still_missing(collect, held, script.rules.faces))
    if script.attempt(Keep(script.picker.shuffled(held))):
        roll = script.pick(script.roles.dice.rolls(script.rules.dice_count - len(held)))
        script.roll(roll)
        _try_keeps(script.picker.some(selections(roll), 6)[::-1], script)
    script.finish()


def _try_keeps(keeps: Sequence[Dice], script: Script) -> None:
    """Until one is legal."""
    for dice in keeps:
        if script.state.turn.phase == "rolled":
            script.attempt(Keep(dice))
