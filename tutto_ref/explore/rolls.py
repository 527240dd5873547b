"""The rolls that there are, and the dice that a combination or a card asks for."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, wraps
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple, TypeVar

from tutto_ref.engine import Card, Dice, Rules, offer
from tutto_ref.engine.conditions import Offer, is_first_roll, meeting_their_when, table_offer
from tutto_ref.engine.rules import Collect, Combination
from tutto_ref.engine.scoring import Keeps, have_places, scoring_keeps, without
from tutto_ref.engine.state import Turn

_MOST_REMEMBERED = 4096  # results of one function; the standard game has under a hundred

Result = TypeVar("Result")


class RollKind(NamedTuple):
    """Rolls that offer the same."""

    roll: Dice  # one of them
    keeps: Keeps  # none for a bust or a win
    ways: int  # in which they can fall, out of faces ** dice
    to_confirm: frozenset[Dice]  # the keeps after which the player may not bank
    wins: bool  # the game, so there is no keep and no bust

    @property
    def busts(self) -> bool:
        """Whether such a roll is a bust, or uses a retry."""
        return is_bust(self)


def is_bust(offered: Offer | RollKind) -> bool:
    """Whether there is nothing to keep and no win. A retry may still save the turn."""
    return not (offered.keeps or offered.wins)


class Occasion(NamedTuple):
    """All of a turn, beside its card, that decides what the next roll offers. Only the solver looks inside."""

    held: Dice = ()  # as `held_after` gives them
    first: bool = False  # no die has been kept in the turn, and the rules make something of that

    def after(self, card: Card, kept: Dice) -> "Occasion":
        """Once these dice are kept too."""
        return Occasion(held_after(card, self.held, kept))


def occasion_in(rules: Rules, turn: Turn) -> Occasion:
    """That of the next roll, or of the roll that waits for a keep."""
    held = held_after(turn.hand.card, (), turn.held) if turn.hand else ()
    return Occasion(held, is_first_roll(turn) and first_roll_differs(rules))


def occasion_with(rules: Rules, held: int = 0) -> Occasion:
    """That of a turn in which only so many dice have been kept, under a card that does not collect."""
    return Occasion((0,) * held, not held and first_roll_differs(rules))


def offer_on(rules: Rules, card: Card, occasion: Occasion, roll: Dice) -> Offer:
    """What the engine makes of this roll, in any order."""
    return offer(rules.scoring, card, occasion.held, tuple(sorted(roll)), occasion.first)


@cache
def weighted_rolls(count: int, faces: int) -> tuple[tuple[Dice, int], ...]:
    """Every roll, sorted, with the number of orders in which it can fall."""
    rolls = combinations_with_replacement(range(1, faces + 1), count)
    return tuple((dice, orders_of(dice)) for dice in rolls)


def orders_of(dice: Dice) -> int:
    """In how many orders these dice can fall."""
    return factorial(len(dice)) // prod([factorial(dice.count(face)) for face in set(dice)])


def busting_rolls(rules: Rules, count: int) -> dict[Dice, int]:
    """Those of the `weighted_rolls` that the scoring table makes a bust. One of all the dice is a turn's first."""
    all_dice = count == rules.dice_count
    busts = {}
    for dice, ways in weighted_rolls(count, rules.faces):
        if is_bust(table_offer(rules.scoring, dice, all_dice, all_dice)):
            busts[dice] = ways
    return busts


def has_outcome(rules: Rules, then: str) -> bool:
    """Whether some combination has this `then`."""
    return any(each.then == then for each in rules.scoring)


def first_roll_differs(rules: Rules) -> bool:
    """Whether a turn's first roll can bring what a later roll of all the dice cannot."""
    return any(each.when == "first_roll" for each in rules.scoring)


def once_for_the_dice(work: Callable[..., Result]) -> Callable[..., Result]:
    """A cache for a function of the rules and a card. All cards that treat the dice alike share it, in any ruleset."""
    known: dict[Hashable, Result] = {}

    @wraps(work)
    def cached(rules: Rules, card: Card, *more: Hashable) -> Result:
        key = rules.scoring, rules.dice_count, rules.faces, card.collect, card.keep, card.dice_score, more
        if key not in known:
            if len(known) >= _MOST_REMEMBERED:
                known.clear()
            known[key] = work(rules, card, *more)
        return known[key]

    return cached


@once_for_the_dice
def roll_kinds(rules: Rules, card: Card, occasion: Occasion) -> list[RollKind]:
    """All that the next roll can bring under a card."""
    held = occasion.held
    found: dict[Hashable, RollKind] = {}
    places = {face: _places(card.collect, held, face) for face in range(1, rules.faces + 1) if card.collect}
    for roll, ways in weighted_rolls(rules.dice_count - len(held), rules.faces):
        offered = offer_on(rules, card, occasion, _with_a_place(roll, places) if card.collect else roll)
        likeness = tuple(offered.keeps), offered.shown and offered.shown.clause
        kind = found.get(likeness) or RollKind(roll, offered.keeps, 0, offered.to_confirm, offered.wins)
        found[likeness] = kind._replace(ways=kind.ways + ways)
    return list(found.values())


def _with_a_place(roll: Dice, places: dict[int, int]) -> Dice:
    """Without the dice that a collecting card cannot take. Many rolls are then the same, which saves most work."""
    return tuple([face for at, face in enumerate(roll) if at - roll.index(face) < places[face]])


def _places(collect: Collect, held: Dice, face: int) -> int:
    """How many more dice of this face there is a place for."""
    places = 0
    while have_places(collect, held + (face,) * (places + 1)):
        places += 1
    return places


def held_after(card: Card, held: Dice, kept: Dice) -> Dice:
    """The dice held after a keep. Their faces matter only to a card that collects, so elsewhere they count as 0."""
    return tuple(sorted(held + kept)) if card.collect else held + (0,) * len(kept)


def dice_of(combination: Combination, rules: Rules) -> Iterator[Dice]:
    """Every set of dice that is this combination."""
    if combination.nothing:
        others = meeting_their_when(rules.scoring, True, combination.when == "first_roll")
        rolls = weighted_rolls(rules.dice_count, rules.faces)
        return (dice for dice, _ in rolls if not scoring_keeps(others, dice))
    if combination.dice:
        return iter([combination.dice])
    return _groups(combination.alike, tuple(range(1, rules.faces + 1)))


def size_of(combination: Combination, rules: Rules) -> int:
    """How many dice it takes."""
    return rules.dice_count if combination.nothing else len(combination.dice) + sum(combination.alike)


def _groups(sizes: tuple[int, ...], free_faces: Dice) -> Iterator[Dice]:
    if not sizes:
        yield ()
        return
    equal = sizes.count(sizes[0])  # groups of one size take their faces together, so that no set comes twice
    for chosen in combinations(free_faces, equal):
        for rest in _groups(sizes[equal:], without(free_faces, chosen)):
            yield tuple(sorted(chosen * sizes[0] + rest))


def still_missing(collect: Collect, held: Dice, faces: int) -> Dice:
    """Dice that would make a Tutto with those held. Where groups leave a choice, the lowest."""
    if not collect.alike:
        return without(collect.faces, held)
    missing: Dice = ()
    for face in range(1, faces + 1):
        missing += (face,) * _places(collect, held + missing, face)
    return missing
