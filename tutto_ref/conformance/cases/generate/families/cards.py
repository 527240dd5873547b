"""Cards: each way to end each one, every ordered pair, long chains, and what could leak into the next turn."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from tutto_ref.engine import Card
from tutto_ref.explore.game import usual_table

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Recipe, Script
from ..ways_to_play_a_card import all_ways, described, main_ways, play_way, untidy_ways

MOST_PAIRS = 1600  # every ordered pair of up to 40 cards; a sample beyond that
_MANY_PAIRS = 200  # beyond this, a pair is played in one way only
_LONGEST_CHAIN = 14
_MANY_ROLLS = 55


def each_way(roles: CardRoles) -> Iterator[Recipe]:
    table = usual_table(roles.rules)
    for card in roles.cards:
        ways = all_ways(roles, card) if card in roles.kinds or len(roles.cards) <= 20 else main_ways(roles, card)
        for way, carries in product(ways, (0, 1, 2) if card in roles.kinds else (0, 1)):
            title = described(card, way) + ("", ", with a carry", ", with a carry from two cards")[carries]
            write = partial(_one_way, card, way, carries)
            yield Recipe(f"{card.id}/carry-{carries}/{way}", title, ["carry"] * bool(carries), table, write)
        if card in roles.kinds:
            for way in main_ways(roles, card):
                title = f"{described(card, way)}, for the last seat, with points on the sheet"
                scores = [
                    roles.rules.target // (seat + 4) // roles.unit * roles.unit
                    for seat in range(len(usual_table(roles.rules, 3)))
                ]
                yield Recipe(f"{card.id}/last-seat/{way}", title, [], scores, partial(_last_seat, card, way))


def _one_way(card: Card, way: str, carries: int, script: Script) -> None:
    script.clauses = play_way(script, card, way, carries)


def _last_seat(card: Card, way: str, script: Script) -> None:
    script.pass_to(len(script.state.scores) - 1)
    script.clauses = play_way(script, card, way)


def _card_pairs(firsts: Sequence[Card], seconds: Sequence[Card]) -> Sequence[tuple[Card, Card]]:
    return Picker("pairs").some(list(product(firsts, seconds)), MOST_PAIRS)


def pairs(roles: CardRoles) -> Iterator[Recipe]:
    found = _card_pairs(roles.chaining, roles.cards)
    for first, second in found:
        for way in main_ways(roles, second)[-1 if len(found) > _MANY_PAIRS else 0 :]:
            title, write = f"{first.id} is completed, then {described(second, way)}", partial(_pair, first, second, way)
            yield Recipe(f"{first.id}/{second.id}/{way}", title, [], roles.standings, write)


def _pair(first: Card, second: Card, way: str, script: Script) -> None:
    script.clauses = ["carry", *_chain([first], second, way, script)]


def _chain(completed: Sequence[Card], last: Card, way: str, script: Script) -> list[str]:
    for card in completed:
        script.draw(card)
        script.complete(slowly=bool(script.options.steps) and not script.picker.below(4))
    return play_way(script, last, way)


def chains(roles: CardRoles) -> Iterator[Recipe]:
    table, kinds = roles.standings, [card for card in roles.kinds if card in roles.chaining]
    for cards in Picker("triples").some(list(product(kinds, repeat=3)), 64):
        names = [card.id for card in cards]
        write = partial(_chain, cards[:2], cards[2], "complete")
        yield Recipe("/".join(names), f"{', '.join(names)} in one turn", ["carry"], table, write)
    for card in kinds:
        copies = min(card.count if len(roles.cards) > 1 else _LONGEST_CHAIN, _LONGEST_CHAIN)
        for count in sorted({4, copies} - {1, 2, 3}):
            write = partial(_chain, [card] * (count - 1), card, "complete")
            yield Recipe(f"{card.id}/times-{count}", f"{card.id} {count} times in one turn", ["carry"], table, write)
    for card in dict.fromkeys([*(each for each in roles.kinds if each.endless), *roles.carriers[:1]]):
        title = f"A turn of {_MANY_ROLLS} rolls that opens with {card.id}"
        yield Recipe(f"{card.id}/many-rolls", title, ["bank-or-roll"], table, partial(_many_rolls, card))
    for last, size in product(roles.kinds, (4, 7, _LONGEST_CHAIN)):
        way = main_ways(roles, last)[-1]
        title = f"{size} cards are completed, then {described(last, way)}"
        yield Recipe(f"long-{size}/{last.id}", title, ["carry"], table, partial(_long_chain, size, last, way))


def _many_rolls(card: Card, script: Script) -> None:
    script.draw(card)
    for _ in range(_MANY_ROLLS):
        if script.must_draw:
            script.draw_plain()
        script.move(script.pick((script.options.steps or script.options.tuttos)[:1]))
    script.finish()


def _long_chain(size: int, last: Card, way: str, script: Script) -> None:
    for _ in range(size):
        left = script.left_of(script.roles.chaining)
        script.draw(script.pick([card for card in left if card is not last] or left))
        script.complete()
    play_way(script, last, way)


def next_turns(roles: CardRoles) -> Iterator[Recipe]:
    table = roles.standings
    for first, second in _card_pairs(roles.cards, roles.cards):
        after, ways = untidy_ways(roles, first), main_ways(roles, second)
        all_of_them = first in roles.kinds and second in roles.kinds and len(roles.kinds) <= 8
        chosen = list(product(after, ways[1:] or ways))
        for one, other in chosen if all_of_them else Picker(first.id + second.id).some(chosen, 1):
            title = f"After {described(first, one)}, the next seat has {described(second, other)}"
            write = partial(_two_turns, first, one, second, other, False)
            yield Recipe(f"{first.id}/{one}/{second.id}/{other}", title, ["rotation"], table, write)
    for first in roles.kinds:
        for one, second in product(untidy_ways(roles, first), dict.fromkeys([first, *roles.plain[:1]])):
            for other in main_ways(roles, second):
                title = f"After {described(first, one)}, the same seat's next turn has {described(second, other)}"
                write = partial(_two_turns, first, one, second, other, True)
                yield Recipe(f"same-seat/{first.id}/{one}/{second.id}/{other}", title, ["rotation"], table, write)


def _two_turns(first: Card, one: str, second: Card, other: str, same_seat: bool, script: Script) -> None:
    play_way(script, first, one, carries=int(one == "skip" and bool(script.roles.carriers)))
    if same_seat:
        script.pass_to(0)
    play_way(script, second, other)
