"""How a game ends: the target, and the last round."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from tutto_ref.engine import Card

from ..card_roles import CardRoles, only_seat_on
from ..found_play import SIDES
from ..picker import Picker
from ..script import Recipe, Script, Writer
from ..ways_to_play_a_card import Way, main_ways, ways_of_each_kind, ways_to_sample

_MOST_PATTERNS = 27  # of seats around the target: all those of three seats


def gain_of(roles: CardRoles, turn: Writer) -> int:
    """What the turn banks in a dry run; 0 if it cannot be played."""
    trial = Script.trial(roles, turn)
    return trial.state.scores[0] - 1 if trial else 0


def near_the_target(roles: CardRoles) -> int:
    """A score from which one small turn passes the target.

    Past it and not on it, so that mistaking > for >= spoils only the cases that are about that.
    """
    return max(roles.rules.target - max(gain_of(roles, Script.score) // 2, 1), 0)


def _set_turn(way: Way, play: Writer) -> Writer:
    """A turn that gains in any script what it gains in a dry run."""
    return lambda script: script.with_set_dice(way.card.id + way.name, play)


def targets(roles: CardRoles) -> Iterator[Recipe]:
    """The target by every way to score and from every seat, and within points that are only at risk."""
    target = roles.rules.target
    yield from _by_each_way(roles)
    gain = gain_of(roles, Script.score)
    most = roles.rules.max_players
    for seats in roles.table_sizes(1, 4, 5, 6, 7, 8, 9, most):
        for seat in Picker("seats").some(range(seats), 10 if seats in (4, most) else 2):
            title = f"Seat {seat} of {seats} reaches the target"
            scores = only_seat_on(seat, target - gain, seats)
            write = partial(_reach, seat, Script.score)
            yield Recipe(f"seat-{seat}-of-{seats}", title, ["target", "rotation"], scores, write)
    for card, seat in product(roles.kinds, roles.first_seats):
        way = main_ways(roles, card)[0]
        title = f"Seat {seat} has the target within its points at risk, then {way}"
        write = partial(_reach, seat, _set_turn(way, way.play_with_a_carry))
        yield Recipe(f"at-risk/{card.id}/seat-{seat}", title, ["target"], [target - 1] * len(roles.table), write)


def _by_each_way(roles: CardRoles) -> Iterator[Recipe]:
    places = [(seats, seat) for seats in roles.table_sizes(2, 3) for seat in range(min(seats, 3))]
    for way, carries in product(ways_of_each_kind(roles), (0, 1)):
        if way.name == "keep-bank" and (carries or not way.card.may_bank):
            continue  # it would come to one of the other ways
        turn = _set_turn(way, partial(way.play, carries=carries))
        gain = gain_of(roles, turn)
        if gain <= 0:
            continue
        name = f"{way.card.id}/carry-{carries}/{way.name}"
        for side, offset in SIDES.items():
            for seats, seat in places if side == "on" else Picker(name + side).some(places, 2):
                title = f"Seat {seat} of {seats} goes for a score just {side} the target by {way}"
                scores = only_seat_on(seat, roles.rules.target + offset - gain, seats)
                write = partial(_reach, seat, turn)
                yield Recipe(f"{name}/{side}/seat-{seat}-of-{seats}", title, ["target"], scores, write)


def _reach(seat: int, turn: Writer, script: Script) -> None:
    """The seat has its turn, and play goes on for long enough to show whether the game ends."""
    script.pass_to(seat)
    turn(script)
    if script.state.player != 0 or script.state.round.last:
        script.round()
    if not script.state.winners:
        script.pass_turn()


def last_rounds(roles: CardRoles) -> Iterator[Recipe]:
    """Seat 0 passes the target, and later seats answer with every card."""
    target = roles.rules.target
    seats = roles.seats(3)
    later_seats = sorted({1, seats - 1} - {0, seats})
    start = near_the_target(roles)
    small = gain_of(roles, Script.score)
    table = only_seat_on(0, start, seats)
    for card, seat in product(roles.cards, later_seats):
        yield from _chasing(roles, card, seat, table, start + small)
    for card, seat, name in product(roles.penalisers[:2], later_seats, ("complete", "complete-bust")):
        yield from _pulling_back(Way(card, name), seat, table, start + small)
    for card, seat in product(roles.penalisers[:2], later_seats):
        title = f"In the last round seat {seat} makes the leader pay by {card.id}, who stays on the target"
        scores = only_seat_on(0, target - 1, seats)
        write = partial(_far_past_the_target, Way(card, "complete"), seat)
        yield Recipe(f"stays-on-target/{card.id}/seat-{seat}", title, ["end-stays-triggered"], scores, write)
    for score in sorted({9, 10 ** (len(str(target)) - 1) - 1} - {0}):  # as text, these sort above the target
        title = f"A seat on {score} does not beat one past the target"
        scores = [start] + [score] * (seats - 1)
        yield Recipe(f"far-behind/{score}", title, ["finish-round"], scores, partial(_reach, 0, Script.score))
    for gaps in Picker("gaps").some(list(product((0, 1, 2), repeat=min(seats, 4))), _MOST_PATTERNS):
        name = f"all-score/{'-'.join(map(str, gaps))}"
        scores = [max(target - small + gaps[seat % 4] - 1, 0) for seat in range(seats)]
        yield Recipe(name, "Every seat ends just under, on or over the target", ["finish-round"], scores, _all_score)


def _chasing(roles: CardRoles, card: Card, seat: int, table: list[int], lead: int) -> Iterator[Recipe]:
    """`lead` is the score on which seat 0 ends its turn."""
    for way in ways_to_sample(roles, card):
        turn = _set_turn(way, way.play_for_points)
        gain = gain_of(roles, turn)
        sides = {"behind": -1, "level": 0, "ahead": 1} if gain and card in roles.kinds else {"near": 0}
        for side, offset in sides.items():
            title = f"In the last round seat {seat} aims to end {side} by {way}"
            scores = list(table)
            scores[seat] = min(max(lead + offset - gain, 0), roles.rules.target - 1)
            write = partial(_last_round, seat, turn)
            yield Recipe(f"{way.id}/seat-{seat}/{side}", title, ["finish-round"], scores, write)


def _pulling_back(way: Way, seat: int, table: list[int], lead: int) -> Iterator[Recipe]:
    """The leader pays, and is left with more, as much or less than the roller or the other seats."""
    left = max(lead - way.card.penalty.points, 0)
    rivals = {"stays-first": 0, "ties": left, "falls-behind": left + 1, "ties-the-roller": left - way.card.reward.add}
    title = f"In the last round seat {seat} pulls the leader back by {way}"
    write = partial(_last_round, seat, _set_turn(way, way.play))
    for (outcome, score), rival in product(rivals.items(), ("other", "roller")):
        scores = list(table)
        for each in range(1, len(table)):
            if (each == seat) == (rival == "roller"):
                scores[each] = max(score, 0)
        name = f"pulled-back/{way.id}/seat-{seat}/{outcome}-by-{rival}"
        yield Recipe(name, title, ["end-stays-triggered"], scores, write)


def _last_round(seat: int, turn: Writer, script: Script) -> None:
    script.score()
    _reach(seat, turn, script)
    script.round([0])


def _far_past_the_target(way: Way, seat: int, script: Script) -> None:
    while script.state.turn.points <= way.card.penalty.points:
        script.carry()
    script.finish()
    _reach(seat, _set_turn(way, way.play), script)


def _all_score(script: Script) -> None:
    script.round(range(len(script.state.scores)))
    script.round(script.state.round.to_play[-1:])
