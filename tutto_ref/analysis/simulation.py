"""Whole games by bots, on the engine. Each game has a seed of its own, so the result is the same for any `jobs`."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

from tutto_ref.engine import Rules, new_game, step
from tutto_ref.engine.effects import Tied, Won
from tutto_ref.explore.game import effect_of, may_start
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.table.dealer import deal

from .bots import Bot, CarefulBot, make_bot
from .workers import shared_out

MOST_EVENTS_IN_A_TURN = 2000
_BATCH = 100
# A simulation stops early once this share of its games has hit the cap, if they are so many and took so many turns.
_HOPELESS, _FEWEST_TO_JUDGE, _TURNS_TO_WASTE = 0.9, 10, 20_000
_Z = 1.959964  # for 95% intervals

Tally = Counter[tuple[str, int]]


class Plan(NamedTuple):
    games: int
    bots: tuple[str, ...]  # one for each seat
    scores: tuple[int, ...]  # likewise, at the start
    seed: int
    max_turns: int


@lru_cache(32)
def _bot(rules: Rules, kind: str) -> Bot:
    return make_bot(rules, kind)


def play_game(rules: Rules, bots: list[Bot], random: Random, plan: Plan, tally: Tally) -> None:
    state, turns, events, tied = new_game(rules, plan.scores), 0, 0, False
    while turns < plan.max_turns and events < MOST_EVENTS_IN_A_TURN:
        event = (state.turn.hand and bots[state.round.to_play[0]](state, random)) or deal(rules, state, random)
        state, effects = step(rules, state, event)
        events += 1
        if state.turn.hand is None:
            turns, events = turns + 1, 0
            tied = tied or effect_of(Tied, effects) is not None
            if won := effect_of(Won, effects):
                tally.update([("turns", turns), *(("wins", seat) for seat in won.seats)])
                tally.update({("ties", 0): tied, ("outright", 0): won.outright})
                return
    tally["capped", 0] += 1


def _play_batch(rules: Rules, plan: Plan, first: int) -> Tally:
    """The first batch alone may give up the whole simulation, so that this too is the same for any `jobs`."""
    tally, bots = Tally(), [_bot(rules, kind) for kind in plan.bots]
    for game in range(first, min(first + _BATCH, plan.games)):
        capped = tally["capped", 0]
        if not first and capped >= max(_HOPELESS * game, _FEWEST_TO_JUDGE, _TURNS_TO_WASTE / plan.max_turns):
            tally["unplayed", 0] = plan.games - game
            break
        play_game(rules, bots, Random(f"{plan.seed}/{game}"), plan, tally)
    return tally


def _play_all(rules: Rules, plan: Plan, jobs: int, progress: Callable[[int], object]) -> Tally:
    total, firsts = Tally(), range(0, plan.games, _BATCH)
    workers = jobs if min(jobs, len(firsts)) > 1 else 0
    with shared_out(partial(_play_batch, rules, plan), firsts, workers) as batches:
        for number, batch in enumerate(batches, 1):
            if batch["unplayed", 0]:
                return batch
            total.update(batch)
            progress(min(number * _BATCH, plan.games))
    return total


def simulate(
    ruleset: Ruleset,
    plan: Plan,
    jobs: int,
    progress: Callable[[int, int], None] | None = None,
    against: Sequence[Ruleset] = (),
) -> Json:
    """With the figures of those others, or else of its parent if that allows the same table."""
    for each in (ruleset, *against):
        try:
            new_game(each.rules, plan.scores)
        except ValueError as error:
            raise CannotRun(f"{f'in {each.name}, ' * bool(against)}{error}.") from None
    parent = ruleset.parent
    rulesets = [ruleset, *(against or ([parent] if parent and may_start(parent.rules, plan.scores) else []))]

    def advance(before: int, games: int) -> None:
        if progress:
            progress(before + games, len(rulesets) * plan.games)

    reports = []
    for place, each in enumerate(rulesets):
        bots = [_bot(each.rules, kind) for kind in plan.bots]  # made here, so that forked workers share them
        stands_in = any(isinstance(bot, CarefulBot) for bot in bots)
        tally = _play_all(each.rules, plan, jobs, partial(advance, place * plan.games))
        reports.append({"rules": each.summary, "best_play_known": not stands_in, **_figures(tally, plan)})
    setup = {
        "games": plan.games,
        "players": len(plan.bots),
        "scores": list(plan.scores),
        "bots": list(plan.bots),
        "seed": plan.seed,
        "max_turns": plan.max_turns,
    }
    others = [each | {"within_noise": _within_noise(reports[0], each)} for each in reports[1:]]
    return (
        setup
        | reports[0]
        | {"parent": others[0] if others and not against else None, "against": others * bool(against)}
    )


def _within_noise(own: Json, other: Json) -> Json:
    found: Json = {key: _may_be_equal(own[key], other[key]) for key in ("turns", "rounds", "ties", "outright_wins")}
    return found | {"wins": list(map(_may_be_equal, own["wins"], other["wins"]))}


def _may_be_equal(one: Json | None, other: Json | None) -> bool | None:
    """Whether the interval of their difference, by Newcombe's method, takes in 0. None where one is missing."""
    if not (one and other):
        return None
    low, high = sorted((one, other), key=lambda figure: figure["value"])
    if low["high"] is None or high["low"] is None:  # a single game shows nothing
        return True
    return bool(high["value"] - low["value"] <= hypot(low["high"] - low["value"], high["value"] - high["low"]))


def _figures(tally: Tally, plan: Plan) -> Json:
    """Over the games that ended."""
    seats, turns = len(plan.bots), {count: games for (kind, count), games in sorted(tally.items()) if kind == "turns"}
    finished, rounds = sum(turns.values()), Counter[int]()
    for count, games in turns.items():
        rounds[-(-count // seats)] += games
    return {
        "finished": finished,
        "capped": tally["capped", 0],
        "unplayed": tally["unplayed", 0],
        "turns": _mean(turns),
        "rounds": _mean(rounds),
        "wins": [_rate(tally["wins", seat], finished) for seat in range(seats)],
        "ties": _rate(tally["ties", 0], finished),
        "outright_wins": _rate(tally["outright", 0], finished),
        "histogram": [{"rounds": count, "games": games} for count, games in sorted(rounds.items())],
    }


def _mean(counts: dict[int, int]) -> Json | None:
    """With a normal interval; a single game has none."""
    if not (games := sum(counts.values())):
        return None
    mean = sum(value * count for value, count in counts.items()) / games
    if games == 1:
        return {"value": mean, "low": None, "high": None}
    margin = _Z * sqrt(sum((value - mean) ** 2 * count for value, count in counts.items()) / (games - 1) / games)
    return {"value": mean, "low": mean - margin, "high": mean + margin}


def _rate(hits: int, games: int) -> Json | None:
    """With Wilson's interval, which also suits rare events."""
    if not games:
        return None
    middle = (hits + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(hits * (games - hits) / games + _Z**2 / 4) / (games + _Z**2)
    return {"value": hits / games, "low": max(middle - margin, 0.0), "high": min(middle + margin, 1.0)}
