"""The game solved for two players, as the JSON of `tutto analyze --win`."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import log

from tutto_ref.engine import Rules, State, new_game
from tutto_ref.engine.state import with_seat
from tutto_ref.explore.amounts import point_step, smallest_step
from tutto_ref.explore.game import may_start
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Json, Ruleset

from .counting import pile_matters
from .figures import INDEPENDENT_DRAWS
from .grid import Budget, Curve
from .known_keys import telling_the_user
from .loops import MANY_TURNS
from .points_seat import PointsSeat
from .positions import Positions, lead_counts_the_carry, penalties_in_a_row, position_on
from .race import Race
from .solver import Unsolved
from .turn_play import turn_model
from .whole_game import WholeGame
from .win_limits import (
    MOST_AMOUNTS,
    MOST_WORK,
    RAREST_SCORING,
    check_the_target,
    positions_within_limits,
    scoring_chance,
    what_costs,
)
from .win_table import DECIMALS, WinTable, first_guesses, precision_for, store_table, stored_table
from .workers import OnProgress, shared_out

_SWEEPS_IF_LARGE = 12  # are allowed to the largest game, and more to a smaller one
_MOST_SWEEPS = 100
_PRECISION_IF_SMALL = 1e-5
_PRECISION_OF_THE_END = 2e-5
_PRECISION_FOR_POINTS = 5e-4
_INSTEAD = "`tutto simulate` can still play them."
_UNSETTLED = f"the chances did not settle, as where penalties take back points about as fast as they come. {_INSTEAD}"


def win_figures(ruleset: Ruleset, scores: Sequence[int], to_move: int, jobs: int, progress: OnProgress | None) -> Json:
    """The chances on these scores and at the start, solved or from the cache. Raises `CannotRun`."""
    rules = ruleset.rules
    if reason := _why_not(rules):
        raise CannotRun(f"--win cannot solve these rules: {reason}.")
    asked = _asked_position(rules, scores, to_move)
    with telling_the_user(_beyond_the_limits(rules)):
        check_the_target(rules)
    starts = [*_head_starts(rules, 0), *_head_starts(rules, 1), asked]
    table = stored_table(ruleset)
    if not table or any(table.chance(state, 0) is None for state in starts):
        table = _solved_table(rules, starts, jobs, progress or (lambda done, total: None))
        store_table(ruleset, table)
    first, second = _chances(table, new_game(rules, (0, 0)))
    head_starts = _head_starts(rules, 1 if first > second else 0)
    fairest = min(head_starts, key=lambda state: abs(_chances(table, state)[0] - 0.5))
    return {
        "rules": ruleset.summary,
        "assumptions": list(_assumptions(rules)),
        "scores": list(scores),
        "to_move": to_move + 1,
        "win_chances": _chances(table, asked),
        "win_chances_at_start": [first, second],
        "head_start": {"scores": list(fairest.scores), "win_chances": _chances(table, fairest)},
        "win_chances_for_points": table.for_points and list(table.for_points),
    }


def _chances(table: WinTable, state: State) -> list[float]:
    first = table.chance(state, 0)
    assert first is not None
    return [first, round(1 - first, DECIMALS)]


def _why_not(rules: Rules) -> str | None:
    if not may_start(rules, (0, 0)):
        return "they do not allow two players"
    if rules.negative_scores and (penalties_in_a_row(rules) or rules.bust_penalty.points):
        return "with `game.negative_scores` a penalty can take a score down without end"
    if lead_counts_the_carry(rules):
        return "with `lead: with_carry` the points at risk decide who pays a penalty"
    return None


def _beyond_the_limits(rules: Rules) -> str:
    return f"these rules are beyond the limits of --win. {what_costs(rules)} {_INSTEAD}"


def _assumptions(rules: Rules) -> Iterator[str]:
    yield "Both players play to win, and neither makes a mistake."
    if pile_matters(rules):
        yield INDEPENDENT_DRAWS
    if rules.tie == "shared":
        yield "A shared win counts as half."


def _asked_position(rules: Rules, scores: Sequence[int], to_move: int) -> State:
    if len(scores) != 2:
        raise CannotRun(f"--win is for two players, so --scores takes two numbers, not {len(scores)}.")
    unit = point_step(rules)  # penalties may leave scores between the steps of a turn
    if any(score < 0 or score % unit for score in scores):
        raise CannotRun(f"under these rules a score is always a multiple of {unit:,}, and never under 0.")
    state = position_on(rules, scores, to_move)
    is_alone_on_target = scores[1 - to_move] < rules.target <= scores[to_move]
    if state.winners or (is_alone_on_target and not state.round.deciding):
        raise CannotRun(f"with a target of {rules.target:,}, player {to_move + 1} has no turn left on these scores.")
    return state


def _head_starts(rules: Rules, seat: int) -> Iterator[State]:
    for points in range(0, rules.target, smallest_step(rules)):
        yield new_game(rules, with_seat((0, 0), seat, points))


def _solved_table(rules: Rules, starts: list[State], jobs: int, progress: OnProgress) -> WinTable:
    progress(0, 100)
    with telling_the_user(_beyond_the_limits(rules)):
        race = Race(turn_model(rules), MOST_AMOUNTS, Budget(2))
        if scoring_chance(rules) < 1 / RAREST_SCORING:
            raise CannotRun(
                f"--win cannot solve these rules: fewer than 1 in {RAREST_SCORING:,} of a game's first turns can score."
                " Try a lower `turn.opening` or `turn.min_bank`, or more dice that score."
            )
        positions = positions_within_limits(race, starts)
    game = WholeGame(race.model, positions, first_guesses(race, positions))
    with telling_the_user(_UNSETTLED):
        list(game.settle(min(precision_for(rules), _PRECISION_OF_THE_END), _MOST_SWEEPS, last_round=True))
        for_seat = partial(_chance_for_points, rules, positions, game.values.copy())
        with shared_out(for_seat, [0, 1], jobs - 1) as results:
            for share in _shares_done(game, precision_for(rules)):
                progress(round(95 * share), 100)
            first, second = results
    progress(100, 100)
    return WinTable.of(game, None if first is None or second is None else (first, second))


def _chance_for_points(rules: Rules, positions: Positions, guesses: Curve, seat: int) -> float | None:
    """None where there is no best play for points."""
    game = PointsSeat(turn_model(rules), positions, guesses.copy(), seat)
    try:
        list(_shares_done(game, _PRECISION_FOR_POINTS))
    except Unsolved:
        return None
    first = float(game.values[0])
    return round(first if seat == 0 else 1 - first, DECIMALS)


def _shares_done(game: WholeGame, precision_if_large: float) -> Iterator[float]:
    turns = len(game.positions.to_solve)
    precision = _PRECISION_IF_SMALL if turns <= MANY_TURNS else precision_if_large
    work = turns * game.positions.size * max(game.model.work, 1000)  # however small a turn, it takes time
    most_sweeps = min(max(_SWEEPS_IF_LARGE * MOST_WORK // work, _SWEEPS_IF_LARGE), _MOST_SWEEPS)
    least_error = 1.0
    for error in game.settle(precision, most_sweeps, last_round=False):
        least_error = min(least_error, max(error, precision))
        yield log(least_error) / log(precision)
