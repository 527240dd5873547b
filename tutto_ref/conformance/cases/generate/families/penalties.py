"""Penalties under every pattern of standings."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from tutto_ref.engine import Card
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Recipe, Script
from ..ways_to_play_a_card import described, main_ways, play_way

_MOST_CARDS = 4


def _patterns(seats: int) -> list[tuple[int, ...]]:
    """Every order of the seats, ties included, as ranks from 0 for the lowest."""
    return [ranks for ranks in product(range(seats), repeat=seats) if set(ranks) == set(range(max(ranks) + 1))]


def standings(roles: CardRoles) -> Iterator[Recipe]:
    rules = roles.rules
    for card in Picker("penalisers").some(roles.penalisers, _MOST_CARDS):
        points = min(card.penalty.points, rules.target // 4)
        # The lowest score and the gap between ranks: around 0, close together, a penalty apart, and further.
        scales = {
            "low": (0, max(points // 4, 1)),
            "close": (2 * points, 1),
            "even": (0, points),
            "wide": (1, points + roles.unit),
        }
        for seats in (2, 3, 4):
            for ranks, (scale, (lowest, gap)) in product(_patterns(seats), scales.items()):
                name, scores = f"{card.id}/{scale}/{'-'.join(map(str, ranks))}", [lowest + rank * gap for rank in ranks]
                plays = list(product(range(seats), (1, 2, 3) if seats == 2 else (1, 2), (0,)))
                plays += [(0, 1, 1)]
                picker = Picker(name)
                for seat, times, carries in (
                    plays if seats == 2 else picker.some(plays, 3 if seats == 3 else picker.below(2))
                ):
                    yield _recipe(f"{name}/seat-{seat}", card, scores, seat, times, carries)
        for seats in sorted({5, rules.min_players, rules.max_players} - {1, 2, 3, 4}):
            for leaders in ((seats - 1,), (1, seats - 1), tuple(range(seats)), tuple(range(1, seats))):
                scores = [2 * points if seat in leaders else points // 2 for seat in range(seats)]
                name = f"{card.id}/{seats}-seats/{len(leaders)}-lead"
                yield from (_recipe(f"{name}/seat-{seat}", card, scores, seat, 2, 0) for seat in (0, 2))
        yield from _around_the_edges(roles, card, points)


def _recipe(name: str, card: Card, scores: Sequence[int], seat: int, times: int, carries: int) -> Recipe:
    title = f"Seat {seat} completes {card.id} {counted(times, 'time')}{', with a carry' * carries}"
    clauses = ["penalty", *["penalty-afresh"] * (times > 1), *["penalty-lead"] * carries]
    write = partial(_penalise, card, seat, times, carries)
    return Recipe(f"{name}/times-{times}/carry-{carries}", title, clauses, scores, write)


def _penalise(card: Card, seat: int, times: int, carries: int, script: Script) -> None:
    script.pass_to(seat)
    if carries:
        script.carry(sparing=card)
    for _ in range(times):
        script.draw(card)
        script.complete()
    script.finish()


def _around_the_edges(roles: CardRoles, card: Card, points: int) -> Iterator[Recipe]:
    rest = (0,) * (max(roles.rules.min_players, 2) - 2)
    for offset in (-1, 0, 1):
        name = f"{card.id}/floor/{('under', 'on', 'over')[offset + 1]}"
        yield _recipe(name, card, (0, card.penalty.points + offset, *rest), 0, 1, 0)._replace(clauses=["score-floor"])
    for times in range(2, min(card.count, 6) + 1):
        yield _recipe(f"{card.id}/far-ahead", card, (0, roles.rules.target - 1, *rest), 0, times, 0)
    if (round_figure := 10 ** (len(str(points)) - 1)) < roles.rules.target:  # as text, 900 sorts above 1000
        yield _recipe(f"{card.id}/digits", card, (0, round_figure * 9 // 10, round_figure, *rest[1:]), 0, 1, 0)
    for following in roles.kinds:
        for way in main_ways(roles, following):
            title = f"{card.id} is completed, then {described(following, way)}, then another turn"
            write = partial(_followed_by, card, following, way)
            yield Recipe(
                f"{card.id}/then/{following.id}/{way}", title, ["penalty-when"], (points, 2 * points, *rest), write
            )
    for gap in (-1, 0, 1):
        name = f"{card.id}/carry/{('passes', 'equals', 'misses')[gap + 1]}-the-lead"
        title = f"The roller's score and carry together are {abs(gap)} off the leader's score"
        yield Recipe(
            name, title, ["penalty-lead"], (1, 1 + _carry_of(roles, card) + gap, *rest), partial(_with_set_carry, card)
        )
    title = "Penalties go back and forth between two seats"
    yield Recipe(
        f"{card.id}/back-and-forth", title, ["penalty", "score-floor"], (0, points // 2, *rest), partial(_feud, card)
    )


def _followed_by(card: Card, following: Card, way: str, script: Script) -> None:
    script.draw(card)
    script.complete()
    play_way(script, following, way)
    if not script.state.winners:
        script.score()


def _set_carry(card: Card, script: Script) -> None:
    script.picker = Picker("carry")
    script.carry(sparing=card)


def _carry_of(roles: CardRoles, card: Card) -> int:
    trial = Script.trial(roles, partial(_set_carry, card))
    return trial.state.turn.points if trial else 0


def _with_set_carry(card: Card, script: Script) -> None:
    _set_carry(card, script)
    play_way(script, card, "complete")


def _feud(card: Card, script: Script) -> None:
    for turn in range(min(card.count, 4)):
        play_way(script, card, "complete-bust" if turn < 2 and card in script.roles.chaining else "complete")
    script.round([0, 1])
