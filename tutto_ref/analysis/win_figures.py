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
from tutto_ref.rulesets.cardless import unseen_card

from .chances import MANY_TURNS, Chances
from .figures import INDEPENDENT_DRAWS
from .grid import BeyondLimits, Budget, Curve
from .known_keys import telling_the_user
from .layout import odds
from .points_seat import PointsSeat
from .positions import Positions, lead_counts_the_carry, penalties_in_a_row, position_on
from .race import Race
from .solver import Unsolved, solve
from .turn_play import most_retries, turn_model
from .win_table import DECIMALS, WinTable, first_guesses, store_table, stored_table
from .workers import OnProgress, shared_out

_MOST_WORK = 70 * 10**9  # positions, times amounts, times the work of a turn: over five times that of `tutto`
_MOST_HELD = 125_000_000  # entries, in one process: 500 MB
_MOST_POSITIONS = 200_000
_MOST_AMOUNTS = 2048
_SWEEPS_IF_LARGE = 12  # are allowed to the largest game, and more to a smaller one
_MOST_SWEEPS = 300
_LEAST_SCORING = 0.03  # below this a sweep changes so little that the values would seem settled
_BEYOND = (
    "these rules are beyond the limits of --win: too many pairs of scores, or too many turns, would have to be"
    " weighed. Try a lower target, rounder amounts or fewer retries, or `tutto simulate --bot win`."
)


def win_figures(ruleset: Ruleset, scores: Sequence[int], to_move: int, jobs: int, progress: OnProgress | None) -> Json:
    """The chances on these scores and at the start, solved or from the cache. Raises `CannotRun`."""
    rules = ruleset.rules
    if reason := _why_not(rules):
        raise CannotRun(f"--win cannot solve these rules: {reason}.")
    asked = _asked_position(rules, scores, to_move)
    table = stored_table(ruleset)
    if not table or table.chance(asked, 0) is None:
        with telling_the_user(_BEYOND):
            table = _solved_table(rules, asked, jobs, progress or (lambda done, total: None))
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
        "win_chances_for_points": table.for_points,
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


def _assumptions(rules: Rules) -> Iterator[str]:
    yield "Both players play to win, and neither makes a mistake."
    if not unseen_card(rules):
        yield INDEPENDENT_DRAWS
    if retries := most_retries(rules):
        yield f"A player is taken to hold no more retries than {retries}."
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


def _solved_table(rules: Rules, asked: State, jobs: int, progress: OnProgress) -> WinTable:
    progress(0, 100)
    race = Race(rules, _MOST_AMOUNTS, Budget(4))
    if race.scoring_chance < _LEAST_SCORING:
        raise CannotRun(
            f"--win cannot solve these rules: at best about {odds(race.scoring_chance)} of a game's first turns score,"
            f" and it needs {_LEAST_SCORING:.0%}. Try a lower `turn.opening` or `turn.min_bank`, or more dice that"
            " score."
        )
    positions = _positions(race, asked)
    guesses = first_guesses(race, positions)
    for_seat = partial(_chance_for_points, rules, positions, guesses)
    with shared_out(for_seat, [0, 1] if _has_best_play(rules) else [], jobs - 1) as results:
        chances = Chances(rules, positions, 0, guesses.copy())
        for share in _shares_done(chances, precision_if_large=2e-4):
            progress(round(95 * share), 100)
        for_points = list(results)
    progress(100, 100)
    return WinTable.of(chances, for_points or None)


def _positions(race: Race, asked: State) -> Positions:
    rules = race.rules
    model = turn_model(rules)
    endless_cards = sum(len(play.cards) for play in model.endless)
    curves = 3 + (most_retries(rules) + 1) * (1 + endless_cards)  # for each position: about 3, and those of `Chances`
    most = min(_MOST_WORK // (race.size * model.work), _MOST_HELD // (race.size * curves), _MOST_POSITIONS)
    bust_counts = rules.bust_penalty.in_a_row if rules.bust_penalty.points else 1
    if 2 * (race.target * bust_counts) ** 2 > most:  # there are at least so many, so spare the search
        raise BeyondLimits
    starts = [*_head_starts(rules, 0), *_head_starts(rules, 1), asked]
    return Positions(rules, race.size, starts, penalties_in_a_row(rules), most, whole_game=True)


def _has_best_play(rules: Rules) -> bool:
    try:
        solve(rules, opening=True)
        solve(rules)
    except Unsolved:
        return False
    return True


def _chance_for_points(rules: Rules, positions: Positions, guesses: Curve, seat: int) -> float:
    chances = PointsSeat(rules, positions, guesses.copy(), seat)
    list(_shares_done(chances, precision_if_large=5e-4))
    first = float(chances.values[0])
    return round(first if seat == 0 else 1 - first, DECIMALS)


def _shares_done(chances: Chances, precision_if_large: float) -> Iterator[float]:
    turns = len(chances.positions.to_solve)
    precision = 1e-5 if turns <= MANY_TURNS else precision_if_large
    work = turns * chances.positions.size * max(chances.model.work, 1000)  # however small a turn, it takes time
    most_sweeps = min(max(_SWEEPS_IF_LARGE * _MOST_WORK // work, _SWEEPS_IF_LARGE), _MOST_SWEEPS)
    least_error = 1.0
    for error in chances.settle(precision, most_sweeps):
        least_error = min(least_error, max(error, precision))
        yield log(least_error) / log(precision)
