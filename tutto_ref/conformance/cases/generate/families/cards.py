"""Cards: alone, in pairs and chains within a turn, and from one turn to the next."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from tutto_ref.engine import Card

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Recipe, Script
from ..ways_to_play_a_card import Way, all_ways, main_ways, untidy_ways

MOST_PAIRS = 1600  # every ordered pair of up to 40 cards; a sample beyond that
_MOST_TRIPLES = 64
# Beyond each of these, cards are played in fewer ways.
_MANY_CARDS = 20
_MANY_KINDS = 8
_MANY_PAIRS = 200
_LONGEST_CHAIN = 14
_MANY_ROLLS = 55
_WITH_CARRIES = (
    "",
    ", <cards?with a carry|after {tutto:a}>",
    ", <cards?with a carry from two cards|after {tutto:a} twice>",
)


def each_way(roles: CardRoles) -> Iterator[Recipe]:
    """Each way to end each card, with and without a carry, and for the last seat."""
    scores = [roles.rounded(roles.rules.target // (seat + 4)) for seat in range(roles.seats(3))]
    for card in roles.cards:
        is_a_kind = card in roles.kinds
        if is_a_kind or len(roles.cards) <= _MANY_CARDS:
            ways = [Way(card, name) for name in all_ways(roles, card)]
        else:
            ways = main_ways(roles, card)
        for way, carries in product(ways, range(3 if is_a_kind else 2)):
            name = f"{card.id}/carry-{carries}/{way.name}"
            clauses = ["carry"] if carries else []
            yield Recipe(name, f"{way}{_WITH_CARRIES[carries]}", clauses, roles.table, partial(_one_way, way, carries))
        if is_a_kind:
            for way in main_ways(roles, card):
                title = f"{way}, for the last seat, with points on the sheet"
                yield Recipe(f"{card.id}/last-seat/{way.name}", title, [], scores, partial(_last_seat, way))


def _one_way(way: Way, carries: int, script: Script) -> None:
    script.clauses = way.play(script, carries)


def _last_seat(way: Way, script: Script) -> None:
    script.pass_to(len(script.state.scores) - 1)
    script.clauses = way.play(script)


def pairs(roles: CardRoles) -> Iterator[Recipe]:
    """Every ordered pair of cards in one turn."""
    found = _card_pairs(roles.chaining, roles.cards)
    for first, second in found:
        ways = main_ways(roles, second)
        for way in ways[-1:] if len(found) > _MANY_PAIRS else ways:
            title = f"<cards?{first.id} is completed|All the dice score>, then {way}"
            yield Recipe(f"{first.id}/{way.id}", title, [], roles.standings, partial(_pair, first, way))


def _card_pairs(firsts: Sequence[Card], seconds: Sequence[Card]) -> Sequence[tuple[Card, Card]]:
    return Picker("pairs").some(list(product(firsts, seconds)), MOST_PAIRS)


def _pair(first: Card, second: Way, script: Script) -> None:
    script.clauses = ["carry", *_chain([first], second, script)]


def _chain(completed: Sequence[Card], last: Way, script: Script) -> list[str]:
    for card in completed:
        script.draw(card)
        script.complete(slowly=bool(script.options.steps) and script.picker.one_in(4))
    return last.play(script)


def chains(roles: CardRoles) -> Iterator[Recipe]:
    """Turns of three cards and more, with repeats, and a turn of many rolls."""
    table = roles.standings
    kinds = roles.kinds_among(roles.chaining)
    for *completed, last in Picker("triples").some(list(product(kinds, repeat=3)), _MOST_TRIPLES):
        names = [card.id for card in (*completed, last)]
        write = partial(_chain, completed, Way(last, "complete"))
        title = f"<cards?{', '.join(names)}|All the dice score 3 times> in one turn"
        yield Recipe("/".join(names), title, ["carry"], table, write)
    for card in kinds:
        copies = min(card.count, _LONGEST_CHAIN) if len(roles.cards) > 1 else _LONGEST_CHAIN
        for count in sorted({4, copies} - {1, 2, 3}):
            write = partial(_chain, [card] * (count - 1), Way(card, "complete"))
            title = f"<cards?{card.id}|All the dice score> {count} times in one turn"
            yield Recipe(f"{card.id}/times-{count}", title, ["carry"], table, write)
    endless = [card for card in roles.kinds if card.endless]
    for card in endless + roles.carriers[:1]:
        title = f"A turn of {_MANY_ROLLS} rolls<cards? that opens with {card.id}>"
        yield Recipe(f"{card.id}/many-rolls", title, ["bank-or-roll"], table, partial(_many_rolls, card))
    for last, size in product(roles.kinds, (4, 7, _LONGEST_CHAIN)):
        way = main_ways(roles, last)[-1]
        title = f"<cards?{size} cards are completed|All the dice score {size} times>, then {way}"
        yield Recipe(f"long-{size}/{last.id}", title, ["carry"], table, partial(_long_chain, size, way))


def _many_rolls(card: Card, script: Script) -> None:
    script.draw(card)
    for _ in range(_MANY_ROLLS):
        if script.must_draw:
            script.draw_plain()
        cheapest = (script.options.steps or script.options.tuttos)[:1]
        script.roll_and_keep(script.pick(cheapest))
    script.finish()


def _long_chain(size: int, last: Way, script: Script) -> None:
    for _ in range(size):
        left = script.left_of(script.roles.chaining)
        script.draw_and_complete(script.pick([card for card in left if card is not last.card] or left))
    last.play(script)


def next_turns(roles: CardRoles) -> Iterator[Recipe]:
    """Whatever a turn leaves that a program might fail to clear, for the next seat and for the same one."""
    table = roles.standings
    for first, second in _card_pairs(roles.cards, roles.cards):
        ways = main_ways(roles, second)
        chosen: Sequence[tuple[Way, Way]] = list(product(untidy_ways(roles, first), ways[1:] or ways))
        if first not in roles.kinds or second not in roles.kinds or len(roles.kinds) > _MANY_KINDS:
            chosen = Picker(first.id + second.id).some(chosen, 1)
        for one, other in chosen:
            title = f"After {one}, the next seat has {other}"
            yield Recipe(f"{one.id}/{other.id}", title, ["rotation"], table, partial(_next_seat, one, other))
    for first in roles.kinds:
        for one, second in product(untidy_ways(roles, first), dict.fromkeys([first, *roles.plain[:1]])):
            for other in main_ways(roles, second):
                title = f"After {one}, the same seat's next turn has {other}"
                write = partial(_same_seat, one, other)
                yield Recipe(f"same-seat/{one.id}/{other.id}", title, ["rotation"], table, write)


def _next_seat(first: Way, second: Way, script: Script) -> None:
    first.play_for_points(script)
    second.play(script)


def _same_seat(first: Way, second: Way, script: Script) -> None:
    first.play_for_points(script)
    script.pass_to(0)
    second.play(script)
