"""`make check-solution`: whether the solution of the game for two is right, and how near the estimate comes."""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from os import cpu_count
from random import Random
from statistics import fmean, stdev

import numpy as np

from tools.bench_results import Row, keep
from tutto_ref.analysis.advice import prospects
from tutto_ref.analysis.bots import make_bot
from tutto_ref.analysis.grid import Budget
from tutto_ref.analysis.positions import position_on
from tutto_ref.analysis.race import Race
from tutto_ref.analysis.simulation import Plan, simulate
from tutto_ref.analysis.turn_play import turn_model
from tutto_ref.analysis.win_figures import win_figures
from tutto_ref.analysis.win_table import WinTable, stored_table
from tutto_ref.analysis.winning import Winning
from tutto_ref.analysis.workers import shared_out
from tutto_ref.engine import Rules, apply, new_game
from tutto_ref.explore.amounts import smallest_step
from tutto_ref.rulesets import Json, Ruleset, load_ruleset
from tutto_ref.table.dealer import deal

_JOBS = cpu_count() or 1
_AGREES_WITHIN = 0.0003  # a little over the precision to which a large game is solved
# Enough games for intervals that are narrower than the effects.
_GAMES_FOR_LOSS = 1000
_GAMES_IN_EACH_SEAT = {2: 5000, 4: 2000}  # by the number of players


def _solved(ruleset: Ruleset, scores: tuple[int, int] = (0, 0), to_move: int = 0) -> Json:
    return win_figures(ruleset, scores, to_move, _JOBS, None)


def _table(ruleset: Ruleset) -> WinTable:
    _solved(ruleset)
    table = stored_table(ruleset)
    assert table
    return table


def _checked(what: str, found: list[float], due: list[float]) -> Row:
    """What is due comes from a separate solver, which a language model wrote."""
    if any(abs(one - other) > _AGREES_WITHIN for one, other in zip(found, due, strict=True)):
        raise SystemExit(f"{what}: {_percents(found)}, and should be {_percents(due)}.")
    return what, _percents(found), _percents(due)


def _percents(chances: list[float]) -> str:
    return ", ".join(f"{chance:.2%}" for chance in chances)


def _full_figures(tutto: Ruleset) -> Iterator[Row]:
    start = _solved(tutto)
    yield _checked("The first player's chance of winning", start["win_chances"][:1], [0.4793])
    first, second = start["win_chances_for_points"]
    yield _checked("… if they play for points, and if the second does", [first, 1 - second], [0.4595, 0.4914])
    yield _checked("… in a deciding round", _solved(tutto, (6000, 6000))["win_chances"][:1], [0.4377])
    race = load_ruleset("dice-only").patched({"game": {"target": 10_000, "ending": "at_once"}})
    yield _checked("… without cards, as the first to 10,000", _solved(race)["win_chances"][:1], [0.5370])
    last = [_solved(tutto, (6000, 6000 - behind), 1)["win_chances"][1] for behind in (500, 1000, 2000, 3000)]
    yield _checked("The last turn, 500, 1,000, 2,000 and 3,000 behind", last, [0.3423, 0.2072, 0.0674, 0.0245])


def _estimate_error(ruleset: Ruleset) -> str:
    """Over every pair of scores under the target, with either player to move."""
    rules = ruleset.rules
    table = _table(ruleset)
    scores = range(0, rules.target, smallest_step(rules))
    states = [position_on(rules, (one, other), seat) for one in scores for other in scores for seat in (0, 1)]
    exact = np.array([table.chance(state, 0) for state in states])
    errors = 100 * abs(Race(turn_model(rules), 1024, Budget()).chances(states, 0) - exact)
    return f"{errors.mean():.1f} and {errors.max():.1f} points"


def _chance_given_away(rules: Rules, table: WinTable, game: int) -> float:
    """By `win` in one game against perfect play. Its mean is what the bot loses, with far less noise than wins have."""
    bot = make_bot(rules, "win")
    random = Random(game)
    state = new_game(rules, (0, 0))
    lost = 0.0
    while not state.winners:
        move = None
        if state.turn.hand:
            ranked = prospects(Winning(rules, state, table), state)
            move = bot(state, random) if state.player == game % 2 else ranked[0].move
            lost += ranked[0].value - next(each.value for each in ranked if each.move == move)
        state = apply(rules, state, move or deal(rules, state, random))
    return 100 * lost


def _loss_to_perfect_play(ruleset: Ruleset) -> str:
    game = partial(_chance_given_away, ruleset.rules, _table(ruleset))
    with shared_out(game, range(_GAMES_FOR_LOSS), _JOBS) as results:
        losses = list(results)
    return f"{fmean(losses):.2f} ± {1.96 * stdev(losses) / sqrt(len(losses)):.2f} points"


def _wins_against_best(ruleset: Ruleset, players: int) -> str:
    games = _GAMES_IN_EACH_SEAT[players]
    rates = []
    for seat in range(players):
        bots = tuple("win" if each == seat else "best" for each in range(players))
        rates.append(simulate(ruleset, Plan(games, bots, (0,) * players, seat, 2000), _JOBS)["wins"][seat]["value"])
    rate = fmean(rates)
    return f"{100 * rate:.1f} ± {196 * sqrt(rate * (1 - rate) / (games * players)):.1f}%"


def _measure_winning() -> Iterator[Row]:
    tutto, other = load_ruleset(), load_ruleset("first-to-the-target")
    yield from _full_figures(tutto)
    yield "The estimate's mean and largest error (tuned to these rules)", _estimate_error(tutto), "none"
    yield "… under `first-to-the-target` (not tuned to)", _estimate_error(other), "none"
    yield "What `win` loses against perfect play (tuned to these rules)", _loss_to_perfect_play(tutto), "0.3 points"
    yield "… under `first-to-the-target` (not tuned to)", _loss_to_perfect_play(other), "none"
    yield "Games that `win` wins against one `best`", _wins_against_best(tutto, 2), "over 50%"
    yield "… against three", _wins_against_best(tutto, 4), "over 25%"


if __name__ == "__main__":
    keep("solution", lambda scratch: _measure_winning())
