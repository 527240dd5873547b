"""Cards that make other seats pay."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from tutto_ref.engine import Card
from tutto_ref.faults import counted

from ..card_roles import CardRoles
from ..found_play import SIDES
from ..picker import Picker
from ..script import Recipe, Script
from ..ways_to_play_a_card import Way, ways_of_each_kind

_MOST_CARDS = 4  # each brings hundreds of cases


class _Penalising(NamedTuple):
    """A turn in which a seat completes the card so many times."""

    card: Card
    seat: int = 0
    times: int = 1
    carries: int = 0

    def recipe(self, name: str, scores: Sequence[int]) -> Recipe:
        title = f"Seat {self.seat} completes {self.card.id} {counted(self.times, 'time')}"
        clauses = ["penalty", "penalty-afresh"] if self.times > 1 else ["penalty"]
        if self.carries:
            title += ", with a carry"
            clauses.append("penalty-lead")
        name = f"{self.card.id}/{name}/times-{self.times}/carry-{self.carries}"
        return Recipe(name, title, clauses, scores, self.write)

    def write(self, script: Script) -> None:
        script.pass_to(self.seat)
        if self.carries:
            script.carry(sparing=self.card)
        for _ in range(self.times):
            script.draw_and_complete(self.card)
        script.finish()


def standings(roles: CardRoles) -> Iterator[Recipe]:
    """Penalties under every pattern of standings for two and three seats, and under a sample for more."""
    rules = roles.rules
    for card in Picker("penalisers").some(roles.penalisers, _MOST_CARDS):
        points = min(card.penalty.points, rules.target // 4)
        for seats in (2, 3, 4):
            yield from _small_table(roles, card, points, seats)
        for seats in sorted({5, rules.min_players, rules.max_players} - {1, 2, 3, 4}):
            yield from _large_table(card, points, seats)
        yield from _around_the_edges(roles, card, points)


def _small_table(roles: CardRoles, card: Card, points: int, seats: int) -> Iterator[Recipe]:
    # The lowest score and the gap between ranks: around 0, close together, a penalty apart, and further.
    scales = {
        "low": (0, max(points // 4, 1)),
        "close": (2 * points, 1),
        "even": (0, points),
        "wide": (1, points + roles.unit),
    }
    repeats = (1, 2, 3) if seats == 2 else (1, 2)
    turns = [_Penalising(card, seat, times) for seat in range(seats) for times in repeats]
    turns.append(_Penalising(card, carries=1))
    for ranks, (scale, (lowest, gap)) in product(_rankings(seats), scales.items()):
        name = f"{scale}/{'-'.join(map(str, ranks))}"
        picker = Picker(f"{card.id}/{name}")
        most = picker.below(2) if seats == 4 else 3
        for turn in turns if seats == 2 else picker.some(turns, most):
            yield turn.recipe(f"{name}/seat-{turn.seat}", [lowest + rank * gap for rank in ranks])


def _rankings(seats: int) -> list[tuple[int, ...]]:
    """Every order of the seats, ties included, as ranks from 0 for the lowest."""
    return [ranks for ranks in product(range(seats), repeat=seats) if set(ranks) == set(range(max(ranks) + 1))]


def _large_table(card: Card, points: int, seats: int) -> Iterator[Recipe]:
    for leaders, roller in product(([seats - 1], [1, seats - 1], range(seats), range(1, seats)), (0, 2)):
        scores = [2 * points if seat in leaders else points // 2 for seat in range(seats)]
        yield _Penalising(card, roller, times=2).recipe(f"{seats}-seats/{len(leaders)}-lead/seat-{roller}", scores)


def _around_the_edges(roles: CardRoles, card: Card, points: int) -> Iterator[Recipe]:
    rest = roles.table[2:]
    for side, offset in SIDES.items():
        recipe = _Penalising(card).recipe(f"floor/{side}", (0, card.penalty.points + offset, *rest))
        yield recipe._replace(clauses=["score-floor"])
    for times in range(2, min(card.count, 6) + 1):
        yield _Penalising(card, times=times).recipe("far-ahead", (0, roles.rules.target - 1, *rest))
    round_figure = 10 ** (len(str(points)) - 1)
    if round_figure < roles.rules.target:  # as text, 900 sorts above 1000
        yield _Penalising(card).recipe("digits", (0, round_figure * 9 // 10, round_figure, *rest[1:]))
    for way in ways_of_each_kind(roles):
        title = f"{card.id} is completed, then {way}, then another turn"
        write = partial(_followed_by, card, way)
        yield Recipe(f"{card.id}/then/{way.id}", title, ["penalty-when"], (points, 2 * points, *rest), write)
    trial = Script.trial(roles, partial(_set_carry, card))
    carry = trial.state.turn.points if trial else 0
    for verb, gap in {"passes": -1, "equals": 0, "misses": 1}.items():
        title = f"The roller's score and carry together are {abs(gap)} off the leader's score"
        write = partial(_with_set_carry, card)
        yield Recipe(f"{card.id}/carry/{verb}-the-lead", title, ["penalty-lead"], (1, 1 + carry + gap, *rest), write)
    title = "Penalties go back and forth between two seats"
    write = partial(_back_and_forth, card)
    yield Recipe(f"{card.id}/back-and-forth", title, ["penalty", "score-floor"], (0, points // 2, *rest), write)


def _followed_by(card: Card, following: Way, script: Script) -> None:
    script.draw_and_complete(card)
    following.play(script)
    if not script.state.winners:
        script.score()


def _set_carry(card: Card, script: Script) -> None:
    script.picker = Picker("carry")  # so that it is the same as in the dry run
    script.carry(sparing=card)


def _with_set_carry(card: Card, script: Script) -> None:
    _set_carry(card, script)
    Way(card, "complete").play(script)


def _back_and_forth(card: Card, script: Script) -> None:
    for turn in range(min(card.count, 4)):
        Way(card, "complete-bust" if turn < 2 and card in script.roles.chaining else "complete").play(script)
    script.round([0, 1])
