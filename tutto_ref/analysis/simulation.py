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
from .grid import divide_up
from .workers import OnProgress, shared_out

MOST_EVENTS_IN_A_TURN = 2000  # under some rules a bot's turn would never end
_BATCH = 100  # games that a worker is given at a time
# A simulation stops early once the games that hit the cap reach all three of these.
_HOPELESS_SHARE = 0.9  # of the games played
_FEWEST_TO_JUDGE = 10  # games
_TURNS_TO_WASTE = 20_000
_Z = 1.959964  # for 95% intervals


class Plan(NamedTuple):
    """All that decides a simulation, beside the rules."""

    games: int
    bots: tuple[str, ...]  # the kind of each seat's
    scores: tuple[int, ...]  # each seat's, at the start
    seed: int
    max_turns: int  # the cap, at which a game is given up


class _Finish(NamedTuple):
    turns: int
    rounds: int
    winners: tuple[int, ...]
    was_tied: bool
    is_outright: bool


Tally = Counter[_Finish | None]  # how many games finished in each way; None is for those that hit the cap

_bot = lru_cache(32)(make_bot)


def play_game(rules: Rules, bots: list[Bot], random: Random, plan: Plan, tally: Tally) -> None:
    """Play one game, to its finish or to the cap, and count it in the tally."""
    state = new_game(rules, plan.scores)
    turns = events = 0
    tied_after = []  # so many turns
    while turns < plan.max_turns and events < MOST_EVENTS_IN_A_TURN:
        decision = bots[state.round.to_play[0]](state, random) if state.turn.hand else None
        state, effects = step(rules, state, decision or deal(rules, state, random))
        events += 1
        if state.turn.hand is None:
            turns += 1
            events = 0
            if effect_of(Tied, effects):
                tied_after.append(turns)
            if state.winners and (won := effect_of(Won, effects)):
                first_end, *later_ends = sorted({*tied_after, turns})  # a round after a tie may leave players out
                rounds = divide_up(first_end, len(bots)) + len(later_ends)
                tally[_Finish(turns, rounds, won.seats, bool(tied_after), won.outright)] += 1
                return
    tally[None] += 1


def _play_batch(rules: Rules, plan: Plan, first: int) -> Tally:
    """The first batch alone may give up the whole simulation, so that this too is the same for any `jobs`."""
    tally = Tally()
    bots = [_bot(rules, kind) for kind in plan.bots]
    for game in range(first, min(first + _BATCH, plan.games)):
        too_many = max(_HOPELESS_SHARE * game, _FEWEST_TO_JUDGE, _TURNS_TO_WASTE / plan.max_turns)
        if first == 0 and tally[None] >= too_many:
            break
        play_game(rules, bots, Random(f"{plan.seed}/{game}"), plan, tally)
    return tally


def _play_all(rules: Rules, plan: Plan, jobs: int, progress: Callable[[int], object]) -> Tally:
    total = Tally()
    firsts = range(0, plan.games, _BATCH)
    workers = jobs if min(jobs, len(firsts)) > 1 else 0
    with shared_out(partial(_play_batch, rules, plan), firsts, workers) as batches:
        for batch in batches:
            total.update(batch)
            if total.total() < min(_BATCH, plan.games):  # the first batch gave up
                break
            progress(total.total())
    return total


def simulate(
    ruleset: Ruleset, plan: Plan, jobs: int, progress: OnProgress | None = None, against: Sequence[Ruleset] = ()
) -> Json:
    """The JSON of `tutto simulate`, with the figures of the others, or else of a parent that allows the table."""
    rulesets = [ruleset, *against]
    for each in rulesets:
        try:
            new_game(each.rules, plan.scores)
        except ValueError as error:
            raise CannotRun(f"in {each.name}, {error}." if against else f"{error}.") from None
    if not against and ruleset.parent and may_start(ruleset.parent.rules, plan.scores):
        rulesets.append(ruleset.parent)

    def advance(rulesets_done: int, games: int) -> None:
        if progress:
            progress(rulesets_done * plan.games + games, len(rulesets) * plan.games)

    own, *others = (_report(each, plan, jobs, partial(advance, done)) for done, each in enumerate(rulesets))
    others = [each | {"within_noise": _within_noise(own, each)} for each in others]
    return {
        "games": plan.games,
        "players": len(plan.bots),
        "scores": list(plan.scores),
        "bots": list(plan.bots),
        "seed": plan.seed,
        "max_turns": plan.max_turns,
        **own,
        "parent": others[0] if others and not against else None,
        "against": others if against else [],
    }


def _report(ruleset: Ruleset, plan: Plan, jobs: int, progress: Callable[[int], object]) -> Json:
    bots = [_bot(ruleset.rules, kind) for kind in plan.bots]  # made here, so that forked workers share them
    tally = _play_all(ruleset.rules, plan, jobs, progress)
    finished = tally.total() - tally[None]
    turns, rounds, wins = Counter[int](), Counter[int](), Counter[int]()
    ties = outright = 0
    for finish in sorted(filter(None, tally)):
        games = tally[finish]
        turns[finish.turns] += games
        rounds[finish.rounds] += games
        wins.update(dict.fromkeys(finish.winners, games))
        ties += games if finish.was_tied else 0
        outright += games if finish.is_outright else 0
    return {
        "rules": ruleset.summary,
        "best_play_known": not any(isinstance(bot, CarefulBot) for bot in bots),
        "finished": finished,
        "capped": tally[None],
        "unplayed": plan.games - tally.total(),
        "turns": _mean(turns),
        "rounds": _mean(rounds),
        "wins": [_rate(wins[seat], finished) for seat in range(len(bots))],
        "ties": _rate(ties, finished),
        "outright_wins": _rate(outright, finished),
        "histogram": [{"rounds": count, "games": games} for count, games in sorted(rounds.items())],
    }


def _mean(counts: Counter[int]) -> Json | None:
    games = counts.total()
    if not games:
        return None
    mean = sum(value * count for value, count in counts.items()) / games
    if games == 1:
        return {"value": mean, "low": None, "high": None}
    variance = sum((value - mean) ** 2 * count for value, count in counts.items()) / (games - 1)
    margin = _Z * sqrt(variance / games)
    return {"value": mean, "low": mean - margin, "high": mean + margin}


def _rate(hits: int, games: int) -> Json | None:
    """With Wilson's interval, which also suits rare events."""
    if not games:
        return None
    middle = (hits + _Z**2 / 2) / (games + _Z**2)
    margin = _Z * sqrt(hits * (games - hits) / games + _Z**2 / 4) / (games + _Z**2)
    return {"value": hits / games, "low": max(middle - margin, 0.0), "high": min(middle + margin, 1.0)}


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
