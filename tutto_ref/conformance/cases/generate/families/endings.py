"""The target, by every way to score and from every seat, and every card inside the last round."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from tutto_ref.engine import Card
from tutto_ref.explore.game import usual_table

from ..card_roles import CardRoles
from ..picker import Picker
from ..script import Recipe, Script
from ..ways_to_play_a_card import described, main_ways, play_way

Turn = Callable[[Script], object]


def gain_of(roles: CardRoles, turn: Turn) -> int:
    """What the turn banks; 0 if it cannot be played."""
    trial = Script.trial(roles, turn)
    return trial.state.scores[0] - 1 if trial else 0


def set_turn(card: Card, way: str, carries: int, script: Script) -> None:
    """With the same dice every time, so that its gain is known beforehand."""
    variety, script.picker = script.picker, Picker(card.id + way)
    play_way(script, card, way, carries)
    script.picker = variety


def past_the_target(roles: CardRoles) -> tuple[int, int]:
    """A score from which one small turn passes the target, and where that turn ends.

    Past it and not on it, so that a slip between > and >= spoils only the cases that are about that.
    """
    gain = gain_of(roles, Script.score)
    start = max(roles.rules.target - max(gain // 2, 1), 0)
    return start, start + gain


def table_sizes(roles: CardRoles, *sizes: int) -> list[int]:
    return sorted({len(usual_table(roles.rules, size)) for size in sizes})


def _ways_to_score(roles: CardRoles) -> Iterator[tuple[str, str, Turn, int]]:
    for card in roles.kinds:
        for way, carries in product(main_ways(roles, card), (0, 1)):
            turn = partial(set_turn, card, way, carries)
            worthwhile = card.may_bank or way != "keep-bank"  # else it comes to one of the other ways
            if worthwhile and not (carries and way == "keep-bank") and (gain := gain_of(roles, turn)) > 0:
                yield f"{card.id}/carry-{carries}/{way}", described(card, way), turn, gain


def targets(roles: CardRoles) -> Iterator[Recipe]:
    target, offsets = roles.rules.target, {"under": -1, "on": 0, "over": 1}
    places = [(seats, seat) for seats in table_sizes(roles, 2, 3) for seat in range(min(seats, 3))]
    for (name, words, turn, gain), (side, offset) in product(_ways_to_score(roles), offsets.items()):
        for seats, seat in places if side == "on" else Picker(name + side).some(places, 2):
            scores = [max(target + offset - gain, 0) if each == seat else 0 for each in range(seats)]
            title = f"Seat {seat} of {seats} goes for a score just {side} the target by {words}"
            yield Recipe(
                f"{name}/{side}/seat-{seat}-of-{seats}", title, ["target"], scores, partial(_reach, seat, turn)
            )
    gain, most = gain_of(roles, Script.score), roles.rules.max_players
    for seats in table_sizes(roles, 1, 4, 5, 6, 7, 8, 9, most):
        for seat in Picker("seats").some(range(seats), 10 if seats in (4, most) else 2):
            scores = [max(target - gain, 0) if each == seat else 0 for each in range(seats)]
            title = f"Seat {seat} of {seats} reaches the target"
            yield Recipe(
                f"seat-{seat}-of-{seats}", title, ["target", "rotation"], scores, partial(_reach, seat, Script.score)
            )
    for card, seat in product(roles.kinds, range(len(usual_table(roles.rules)[:2]))):
        way = main_ways(roles, card)[0]
        title = f"Seat {seat} has the target within its points at risk, then {described(card, way)}"
        write = partial(_reach, seat, partial(set_turn, card, way, int(bool(roles.carriers))))
        yield Recipe(
            f"at-risk/{card.id}/seat-{seat}", title, ["target"], [target - 1] * len(usual_table(roles.rules)), write
        )


def _reach(seat: int, turn: Turn, script: Script) -> None:
    script.pass_to(seat)
    turn(script)
    if script.state.player != 0 or script.state.round.last:
        script.round()
    if not script.state.winners:
        script.pass_turn()


def last_rounds(roles: CardRoles) -> Iterator[Recipe]:
    target, small, seats = roles.rules.target, gain_of(roles, Script.score), len(usual_table(roles.rules, 3))
    start, top = past_the_target(roles)
    later_seats = sorted({1, seats - 1} - {0, seats})
    for card, seat in product(roles.cards, later_seats):
        for way in main_ways(roles, card)[0 if card in roles.kinds else -1 :]:
            turn = partial(set_turn, card, way, int(way == "skip" and bool(roles.carriers)))
            gain = gain_of(roles, turn)
            for side, offset in (
                {"behind": -1, "level": 0, "ahead": 1}.items() if gain and card in roles.kinds else [("near", 0)]
            ):
                scores = [start, *(0,) * (seats - 1)]
                scores[seat] = min(max(top + offset - gain, 0), target - 1)
                title = f"In the last round seat {seat} aims to end {side} by {described(card, way)}"
                write = partial(_last_round, seat, turn)
                yield Recipe(f"{card.id}/{way}/seat-{seat}/{side}", title, ["finish-round"], scores, write)
    for card, seat, way in product(roles.penalisers[:2], later_seats, ("complete", "complete-bust")):
        after = max(top - card.penalty.points, 0)
        others = {
            "stays-first": 0,
            "ties": after,
            "falls-behind": after + 1,
            "ties-the-roller": after - card.reward.add,
        }
        for (name, score), own in product(others.items(), (False, True)):
            scores = [start, *(max(score, 0) * ((each == seat) == own) for each in range(1, seats))]
            title = f"In the last round seat {seat} pulls the leader back by {described(card, way)}"
            name = f"pulled-back/{card.id}/{way}/seat-{seat}/{name}-{'by-roller' if own else 'by-other'}"
            yield Recipe(
                name,
                title,
                ["end-stays-triggered"],
                scores,
                partial(_last_round, seat, partial(set_turn, card, way, 0)),
            )
    for card, seat in product(roles.penalisers[:2], later_seats):
        title = f"In the last round seat {seat} makes the leader pay by {card.id}, who stays on the target"
        write = partial(_far_past_the_target, card, seat)
        scores = [target - 1, *(0,) * (seats - 1)]
        yield Recipe(f"stays-on-target/{card.id}/seat-{seat}", title, ["end-stays-triggered"], scores, write)
    for score in sorted({9, 10 ** (len(str(target)) - 1) - 1} - {0}):  # as text, these sort above the target
        scores = [score if seat else start for seat in range(seats)]
        title = f"A seat on {score} does not beat one past the target"
        yield Recipe(f"far-behind/{score}", title, ["finish-round"], scores, partial(_reach, 0, Script.score))
    for gaps in Picker("gaps").some(list(product((0, 1, 2), repeat=min(seats, 4))), 27):
        scores = [max(target - small + gaps[seat % 4] - 1, 0) for seat in range(seats)]
        name = f"all-score/{'-'.join(map(str, gaps))}"
        yield Recipe(name, "Every seat ends just under, on or over the target", ["finish-round"], scores, _all_score)


def _last_round(seat: int, turn: Turn, script: Script) -> None:
    script.score()
    _reach(seat, turn, script)
    if not script.state.winners:
        script.round([0])


def _far_past_the_target(penaliser: Card, seat: int, script: Script) -> None:
    while script.state.turn.points <= penaliser.penalty.points:
        script.carry()
    script.finish()
    _reach(seat, partial(set_turn, penaliser, "complete", 0), script)


def _all_score(script: Script) -> None:
    script.round(range(len(script.state.scores)))
    script.round(script.state.round.to_play[-1:])
