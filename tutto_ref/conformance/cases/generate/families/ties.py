"""Ties, repeated ties, and every card inside a deciding round."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, combinations, islice, product

from tutto_ref.engine import Card
from tutto_ref.engine.effects import Tied
from tutto_ref.explore.game import effect_of, usual_table
from tutto_ref.rulesets.facts import facts_of

from ..card_roles import CardRoles
from ..found_play import TiedGame, tied_games
from ..picker import Picker
from ..script import Recipe, Script, Unwritten, require
from ..ways_to_play_a_card import described, main_ways, play_way
from .endings import Turn, past_the_target, table_sizes

_CLAUSES = ["deciding-round", "deciding-round-play"]
_ROUNDS_AFTER = 8  # a tie that was searched for


def _table(roles: CardRoles, start: int, seats: int, tied: Sequence[int]) -> list[int]:
    """The tied seats are one small turn from the target. The others are just behind where those will end."""
    return [start if seat in tied else roles.rules.target - 1 for seat in range(seats)]


def _names(seats: Sequence[int]) -> str:
    return "-".join(map(str, seats[:10]))


def ties(roles: CardRoles) -> Iterator[Recipe]:
    yield from _scripted_ties(roles)
    if "tie" in facts_of(roles.rules) and not scripts_can_tie(roles):
        yield from _found_ties(roles)


def _scripted_ties(roles: CardRoles) -> Iterator[Recipe]:
    start, _ = past_the_target(roles)
    for seats in table_sizes(roles, 2, 3, 4, roles.rules.max_players):
        if seats <= 4:
            groups = [tied for size in range(2, seats + 1) for tied in combinations(range(seats), size)]
        else:
            groups = [(0, seats - 1), (2, 3, seats - 1), tuple(range(seats))]
        for tied in groups:
            outsiders = tuple(seat for seat in range(seats) if seat not in tied)
            rounds = {"first": [tied[:1]], "last": [tied[-1:]], "again": [tied, tied[-1:]], "blank": [(), (), tied[:1]]}
            if seats == len(tied) < 4:
                rounds["eight-rounds"] = [(), tied, (), (), tied, (), (), tied[-1:]]
            if len(tied) > 2:
                rounds |= {"fewer": [tied[1:], tied[:2]], "fewer-blank": [tied[:-1], (), tied[-2:]]}
            if outsiders:
                rounds["outsider"] = [outsiders, tied[-1:]]
            for name, scorers in Picker(_names(tied)).some(list(rounds.items()), 7 if seats < 4 else 3):
                title = f"Seats {', '.join(map(str, tied[:10]))} of {seats} tie for the lead, and play on"
                write = partial(_tie, tied, scorers)
                yield Recipe(
                    f"{seats}-seats/{_names(tied)}/{name}", title, _CLAUSES, _table(roles, start, seats, tied), write
                )
    seats = len(usual_table(roles.rules, 3))
    groups = list(combinations(range(min(seats, 3)), 2))
    for card, place in product(roles.cards, (0, 1)):
        for way in main_ways(roles, card)[0 if card in roles.kinds else -1 :] if groups else ():
            tied = groups[(len(card.id) + len(way) + place) % len(groups)]
            title = f"In a deciding round, seat {tied[place]} has {described(card, way)}"
            write = partial(_in_deciding_round, tied, place, partial(play_way, card=card, way=way))
            yield Recipe(
                f"card/{card.id}/{way}/turn-{place + 1}", title, _CLAUSES[1:], _table(roles, start, seats, tied), write
            )
    for card, tied in product(roles.penalisers[:2], groups):
        for first, second, ending in product((0, 1), (1, 2, 3), ("lost", "banked")):
            name = f"penalty/{card.id}/{_names(tied)}/{first}-then-{second}-{ending}"
            title = (
                f"In a deciding round {card.id} is completed {first} and then {second} times, near a seat that is out"
            )
            write = partial(_trade_penalties, card, tied, (first, second), ending)
            yield Recipe(name, title, [*_CLAUSES[1:], "penalty"], _table(roles, start, seats, tied), write)
        for times, ending in product(((1, 2), (1, 1)), ("lost", "banked")):
            name = f"penalty/{card.id}/{_names(tied)}/second-round/{times[0]}-then-{times[1]}-{ending}"
            title = f"In a second deciding round {card.id} takes scores under that of a seat put out by the first"
            write = partial(_trade_in_second_round, card, tied, times, ending)
            yield Recipe(name, title, [*_CLAUSES[1:], "penalty"], _table(roles, start, seats, range(seats)), write)


def scripts_can_tie(roles: CardRoles) -> bool:
    """They tie by playing the same turn for every seat, which a deck of a few cards may not allow."""
    seats = range(len(usual_table(roles.rules, 3)))
    try:
        script = Script(roles, [past_the_target(roles)[0]] * len(seats), "tie")
        script.round(seats)
    except Unwritten:
        return False
    return effect_of(Tied, script.replay.effects) is not None and len(set(script.state.scores)) == 1


def _found_ties(roles: CardRoles) -> Iterator[Recipe]:
    for number, game in enumerate(_tied_games(roles), 1):
        for seat in range(len(game.scores[:3])):
            title = f"A game for {len(game.scores)} comes to a tie, and then seat {seat} scores if it may"
            yield Recipe(f"found/{number}/seat-{seat}", title, _CLAUSES, game.scores, partial(_play_on, game, seat))


@lru_cache(1)  # the level `sheet` asks again
def _tied_games(roles: CardRoles) -> list[TiedGame]:
    """With a single card to play, it depends on the number of seats whether two can have it in one round."""
    by_table = (islice(tied_games(roles, seats), 2) for seats in table_sizes(roles, 2, 3, 4, 5, 7) if seats > 1)
    return list(islice(chain.from_iterable(by_table), 4))


def _play_on(game: TiedGame, seat: int, script: Script) -> None:
    for event in game.events:
        script.attempt(event)
    for _ in range(_ROUNDS_AFTER):
        script.round([seat])


def _trade_in_second_round(card: Card, tied: Sequence[int], times: Sequence[int], ending: str, script: Script) -> None:
    script.round(range(len(script.state.scores)))
    _trade_penalties(card, tied, times, ending, script)


def _tie(tied: Sequence[int], rounds: Sequence[Sequence[int]], script: Script) -> None:
    script.round(tied)
    require(len({script.state.scores[seat] for seat in tied}) == 1)
    for scorers in rounds:
        script.round(scorers)


def _in_deciding_round(tied: Sequence[int], place: int, turn: Turn, script: Script) -> None:
    _tie(tied, [], script)
    script.pass_to(tied[place])
    turn(script)
    script.round()
    script.round(tied[:1])


def _trade_penalties(card: Card, tied: Sequence[int], times: Sequence[int], ending: str, script: Script) -> None:
    _tie(tied, [], script)
    for seat, count in zip(tied, times, strict=True):
        script.pass_to(seat)
        for _ in range(count):
            script.draw(card)
            script.complete()
        script.finish() if seat == tied[-1] and ending == "banked" else script.lose()
        if not count:
            script.pass_turn()
    script.round()
    script.round(tied[:1])
