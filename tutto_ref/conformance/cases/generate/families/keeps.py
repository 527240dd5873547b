"""Dice: every set as a roll and as a keep, and the same again in play, for those that have no scoring function."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from tutto_ref.conformance.questions import Score
from tutto_ref.engine import Card, Dice, Keep, legal_keeps, score_keep
from tutto_ref.engine.rules import Collect
from tutto_ref.engine.scoring import have_places, selections, without
from tutto_ref.explore.game import usual_table
from tutto_ref.explore.rolls import still_missing
from tutto_ref.table.notation import write_dice

from ..card_roles import CardRoles
from ..dice_finder import Move
from ..picker import Picker
from ..script import Recipe, Script, require

_MOST_IN_PLAY = 100  # sets of dice, for each card and purpose


def _slug(dice: Dice) -> str:
    return "-".join(map(str, dice))


def _every_set(roles: CardRoles) -> Iterator[tuple[Dice, Dice]]:
    """Sorted, and as it is sent."""
    for count in range(1, roles.rules.dice_count + 1):
        whole = [dice for dice in roles.dice.combinations if len(dice) == count]  # which a sample of rolls may lack
        for dice in dict.fromkeys([*roles.dice.rolls(count), *whole]):
            yield dice, Picker(_slug(dice)).shuffled(dice)


def rolls(roles: CardRoles) -> Iterator[Recipe]:
    for dice, sent in _every_set(roles):
        yield Recipe(_slug(dice), f"The roll {write_dice(dice)}", ["best-split"], Score("score_roll", sent))


def keeps(roles: CardRoles) -> Iterator[Recipe]:
    for dice, sent in _every_set(roles):
        yield Recipe(_slug(dice), f"The keep {write_dice(dice)}", ["keep-scoring"], Score("score_keep", sent[::-1]))


def keeps_in_play(roles: CardRoles) -> Iterator[Recipe]:
    table, played = usual_table(roles.rules), [card for card in roles.kinds if card.skip == "none"]
    # Each way of treating dice gets every set; cards that share one get a sample.
    thorough = {(card.keep, card.collect, card.dice_score): card for card in reversed(played)}.values()
    for card in played:
        picker, most = Picker(card.id), _MOST_IN_PLAY if card in thorough else _MOST_IN_PLAY // 8
        if card.collect and card.collect.alike:
            for held in picker.some(_held_with_groups(roles, card.collect), most // 2):
                name, title = f"{card.id}/holding/{_slug(held)}", f"Under {card.id}, holding {write_dice(held)}"
                yield Recipe(name, f"{title}: wrong keeps", ["collect-alike"], table, partial(_hold_groups, card, held))
            continue
        if card.collect:
            for held in picker.some(_held_sets(card.collect.faces), most):
                name, title = f"{card.id}/holding/{_slug(held)}", f"Under {card.id}, holding {write_dice(held)}"
                yield Recipe(name, f"{title}: wrong keeps", ["collect"], table, partial(_hold, card, held, False))
                yield Recipe(
                    f"{name}/bust", f"{title}: a bust", ["collect", "bust"], table, partial(_hold, card, held, True)
                )
            continue
        keepable = [*picker.some(roles.dice.keepable, most), *(roles.dice.combinations if card in thorough else ())]
        for dice in dict.fromkeys(keepable):
            title = f"Under {card.id}, {write_dice(dice)} is kept after wrong keeps"
            clauses = ["keep-all" if card.keep == "all" else "keep-scoring", "best-split"]
            yield Recipe(f"{card.id}/keep/{_slug(dice)}", title, clauses, table, partial(_keep, card, dice))
        sizes = range(roles.rules.dice_count)
        busts = [dice for size in sizes for dice in roles.dice.options(card, (1,) * size).busts]
        for dice in picker.some(busts, most if card.dice_score else most // 4):
            title = f"Under {card.id}, {write_dice(dice)} is a bust"
            yield Recipe(f"{card.id}/bust/{_slug(dice)}", title, ["bust"], table, partial(_bust, card, dice))
        for first, second in picker.some(_two_rolls(roles), most // 2):
            name = f"{card.id}/two-rolls/{_slug(first)}/{_slug(second)}"
            title = f"Under {card.id}, {write_dice(first)} is kept and the next roll shows {write_dice(second)}"
            yield Recipe(name, title, ["one-roll"], table, partial(_across_rolls, card, first, second))
    for card in roles.plain[:1]:
        choices = [
            (whole, part)
            for whole in roles.dice.keepable
            for part in selections(whole)[:-1]
            if part in roles.dice.combinations
        ]
        for whole, part in Picker("part").some(choices, _MOST_IN_PLAY):
            name, title = (
                f"{card.id}/part/{_slug(whole)}/{_slug(part)}",
                f"Only {write_dice(part)} is kept of {write_dice(whole)}",
            )
            yield Recipe(name, title, ["keep-some"], table, partial(_keep_part, card, whole, part))


def _keep(card: Card, dice: Dice, script: Script) -> None:
    script.draw(card)
    roll = script.roles.dice.padded(dice, script.rules.dice_count)
    script.roll(roll)
    legal = legal_keeps(script.rules.scoring, card, (), roll)
    wrong = [each for each in selections(roll) if each not in legal]
    too_few = [each for each in wrong if score_keep(script.rules.scoring, each)]
    one_off = [each for each in wrong if abs(len(each) - len(dice)) == 1 and each not in too_few]
    for each in (*script.picker.some(too_few[:-1], 1), *too_few[-1:], *script.picker.some(one_off, 2)):
        script.refuse(Keep(each))
    script.play(Keep(script.picker.shuffled(dice if dice in legal else max(legal, key=len))))
    script.finish()


def _open_with(card: Card, keep: Dice, shown: Dice, script: Script) -> None:
    roll = script.roles.dice.padded(shown, script.rules.dice_count)
    require(keep in legal_keeps(script.rules.scoring, card, (), roll))
    script.draw(card)
    script.move(Move(0, keep, roll))


def _keep_part(card: Card, whole: Dice, part: Dice, script: Script) -> None:
    _open_with(card, part, whole, script)
    if script.picker.below(2) and script.options.keeps:
        script.keep()
    script.finish()


def _bust(card: Card, dice: Dice, script: Script) -> None:
    script.draw(card)
    if spare := script.rules.dice_count - len(dice):
        script.move(script.pick([move for move in script.options.keeps if len(move.keep) == spare]))
    script.bust_with(dice)


def _two_rolls(roles: CardRoles) -> list[tuple[Dice, Dice]]:
    """A keep, and the dice that would complete or extend a combination with it."""
    wholes = [
        *roles.dice.combinations,
        *(dice + dice[-1:] for dice in roles.dice.combinations),
        *(dice * 2 for dice in roles.dice.combinations),
    ]
    return sorted(
        {
            (first, without(whole, first))
            for whole in Picker("wholes").some(wholes, _MOST_IN_PLAY)
            if len(whole) <= roles.rules.dice_count
            for first in selections(tuple(sorted(whole)))[:-1]
            if score_keep(roles.rules.scoring, first)
        }
    )


def _across_rolls(card: Card, first: Dice, second: Dice, script: Script) -> None:
    count = script.rules.dice_count
    _open_with(card, first, first, script)
    script.roll(script.roles.dice.padded(second, count - len(first)))
    if script.in_turn:
        script.attempt(Keep(second))
    script.finish()


def _held_sets(faces: Dice) -> Sequence[Dice]:
    return sorted({tuple(sorted(held)) for size in range(1, len(faces)) for held in combinations(faces, size)})


def _hold(card: Card, held: Dice, bust: bool, script: Script) -> None:
    assert card.collect
    script.draw(card)
    missing = without(card.collect.faces, held)
    script.roll(card.collect.faces if bust else held + (script.pick(held),) * len(missing))
    if not script.in_turn or not script.attempt(Keep(script.picker.shuffled(held))):
        return script.finish()
    if bust:
        return script.roll(tuple(script.pick(held) for _ in missing))
    new, old = script.pick(missing), script.pick(held)
    roll = (new, old, *(new,) * len(missing))[: len(missing)]
    script.roll(roll)
    for dice in ((old,), (new, old), (new, new), roll[2:]):
        if dice in selections(roll) and script.state.turn.phase == "rolled":
            script.attempt(Keep(dice))
    return script.finish()


def _held_with_groups(roles: CardRoles, collect: Collect) -> list[Dice]:
    sets = (dice for count in range(1, roles.rules.dice_count) for dice in roles.dice.rolls(count))
    return [dice for dice in sets if have_places(collect, dice)]


def _hold_groups(card: Card, held: Dice, script: Script) -> None:
    """Then any roll, from which keeps are tried until one is legal."""
    assert card.collect
    script.draw(card)
    script.roll(held + still_missing(card.collect, held, script.rules.faces))
    if script.attempt(Keep(script.picker.shuffled(held))):
        script.roll(roll := script.pick(script.roles.dice.rolls(script.rules.dice_count - len(held))))
        for dice in reversed(script.picker.some(selections(roll), 6)):
            if script.state.turn.phase == "rolled":
                script.attempt(Keep(dice))
    script.finish()
