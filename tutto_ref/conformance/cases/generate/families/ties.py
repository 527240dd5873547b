"""Ties for the lead at the end of a game."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations, islice, product

from tutto_ref.engine import Card
from tutto_ref.engine.effects import Tied
from tutto_ref.rulesets.facts import facts_of

from ..card_roles import CardRoles
from ..found_play import TiedGame, tied_games
from ..picker import Picker
from ..script import Recipe, Script, Unwritten, require
from ..ways_to_play_a_card import Way, ways_to_sample
from .endings import near_the_target

_Seats = Sequence[int]

_CLAUSES = ["deciding-round", "deciding-round-play"]
_MOST_NAMED = 10  # seats, in an id or a title
_ROUNDS_AFTER = 8  # a tie that was searched for


def ties(roles: CardRoles) -> Iterator[Recipe]:
    """Ties, repeated ties, and every card inside a deciding round."""
    start = near_the_target(roles)
    for seats in roles.table_sizes(2, 3, 4, roles.rules.max_players):
        for tied in _groups(seats):
            yield from _playing_on(tied, _table(roles, start, seats, tied))
    if pairs := list(combinations(range(min(roles.seats(3), 3)), 2)):
        yield from _cards_in_a_deciding_round(roles, start, pairs)
    for card, tied in product(roles.penalisers[:2], pairs):
        yield from _penalties_in_a_deciding_round(roles, start, card, tied)
    if not _ties_in_a_dry_run(roles, start) and "tie" in facts_of(roles.rules):
        yield from _found_ties(roles)


def _table(roles: CardRoles, start: int, seats: int, tied: _Seats) -> list[int]:
    """The tied seats are one small turn from the target. The others are just behind where those will end."""
    return [start if seat in tied else roles.rules.target - 1 for seat in range(seats)]


def _names(seats: _Seats, between: str = "-") -> str:
    return between.join(map(str, seats[:_MOST_NAMED]))


def _groups(seats: int) -> Sequence[_Seats]:
    if seats > 4:
        return [(0, seats - 1), (2, 3, seats - 1), range(seats)]
    return [tied for size in range(2, seats + 1) for tied in combinations(range(seats), size)]


def _playing_on(tied: _Seats, scores: list[int]) -> Iterator[Recipe]:
    seats = len(scores)
    # By name: the seats that score in each round after the tie.
    rounds = {"first": [tied[:1]], "last": [tied[-1:]], "again": [tied, tied[-1:]], "blank": [(), (), tied[:1]]}
    if seats == len(tied) < 4:
        rounds["eight-rounds"] = [(), tied, (), (), tied, (), (), tied[-1:]]
    if len(tied) > 2:
        rounds["fewer"] = [tied[1:], tied[:2]]
        rounds["fewer-blank"] = [tied[:-1], (), tied[-2:]]
    if outsiders := [seat for seat in range(seats) if seat not in tied]:
        rounds["outsider"] = [outsiders, tied[-1:]]
    title = f"Seats {_names(tied, ', ')} of {seats} tie for the lead, and play on"
    for name in Picker(_names(tied)).some(list(rounds), 7 if seats < 4 else 3):
        yield Recipe(f"{seats}-seats/{_names(tied)}/{name}", title, _CLAUSES, scores, partial(_tie, tied, rounds[name]))


def _tie(tied: _Seats, rounds: Sequence[_Seats], script: Script) -> None:
    script.round(tied)
    require(len({script.state.scores[seat] for seat in tied}) == 1)
    for scorers in rounds:
        script.round(scorers)


def _cards_in_a_deciding_round(roles: CardRoles, start: int, pairs: Sequence[_Seats]) -> Iterator[Recipe]:
    for card, place in product(roles.cards, (0, 1)):
        for way in ways_to_sample(roles, card):
            tied = pairs[(len(card.id) + len(way.name) + place) % len(pairs)]  # any, as long as they vary
            title = f"In a deciding round, seat {tied[place]} has {way}"
            scores = _table(roles, start, roles.seats(3), tied)
            write = partial(_in_deciding_round, tied, tied[place], way)
            yield Recipe(f"card/{way.id}/turn-{place + 1}", title, ["deciding-round-play"], scores, write)


def _in_deciding_round(tied: _Seats, seat: int, way: Way, script: Script) -> None:
    _tie(tied, [], script)
    script.pass_to(seat)
    way.play(script)
    script.round()
    script.round(tied[:1])


def _penalties_in_a_deciding_round(roles: CardRoles, start: int, card: Card, tied: _Seats) -> Iterator[Recipe]:
    seats = roles.seats(3)
    name = f"penalty/{card.id}/{_names(tied)}"
    clauses = ["deciding-round-play", "penalty"]
    scores = _table(roles, start, seats, tied)
    for first, second, ending in product((0, 1), (1, 2, 3), ("lost", "banked")):
        title = f"In a deciding round {card.id} is completed {first} and then {second} times, near a seat that is out"
        write = partial(_trade_penalties, card, tied, (first, second), ending)
        yield Recipe(f"{name}/{first}-then-{second}-{ending}", title, clauses, scores, write)
    title = f"In a second deciding round {card.id} takes scores under that of a seat put out by the first"
    for second, ending in product((2, 1), ("lost", "banked")):
        write = partial(_trade_in_second_round, card, tied, (1, second), ending)
        yield Recipe(f"{name}/second-round/1-then-{second}-{ending}", title, clauses, [start] * seats, write)


def _trade_penalties(card: Card, tied: _Seats, times: Sequence[int], ending: str, script: Script) -> None:
    _tie(tied, [], script)
    for seat, count in zip(tied, times, strict=True):
        script.pass_to(seat)
        for _ in range(count):
            script.draw_and_complete(card)
        script.end_turn(banking=seat == tied[-1] and ending == "banked")
        if not count:
            script.pass_turn()
    script.round()
    script.round(tied[:1])


def _trade_in_second_round(card: Card, tied: _Seats, times: Sequence[int], ending: str, script: Script) -> None:
    script.round(range(len(script.state.scores)))
    _trade_penalties(card, tied, times, ending, script)


def _ties_in_a_dry_run(roles: CardRoles, start: int) -> bool:
    """Scripts tie by playing the same turn for every seat, which a deck of a few cards may not allow."""
    seats = range(roles.seats(3))
    try:
        script = Script(roles, [start for _ in seats], "tie")
        _tie(seats, [], script)
    except Unwritten:
        return False
    return script.game.last(Tied) is not None


def _found_ties(roles: CardRoles) -> Iterator[Recipe]:
    for number, game in enumerate(_tied_games(roles), 1):
        seats = len(game.scores)
        for seat in range(min(seats, 3)):
            title = f"A game for {seats} comes to a tie, and then seat {seat} scores if it may"
            yield Recipe(f"found/{number}/seat-{seat}", title, _CLAUSES, game.scores, partial(_play_on, game, seat))


@lru_cache(1)  # the level `sheet` asks again
def _tied_games(roles: CardRoles) -> list[TiedGame]:
    """With a single card to play, it depends on the number of seats whether two can have it in one round."""
    by_table = (islice(tied_games(roles, seats), 2) for seats in roles.table_sizes(2, 3, 4, 5, 7) if seats > 1)
    return list(islice(chain.from_iterable(by_table), 4))


def _play_on(game: TiedGame, seat: int, script: Script) -> None:
    for event in game.events:
        script.attempt(event)
    for _ in range(_ROUNDS_AFTER):
        script.round([seat])
