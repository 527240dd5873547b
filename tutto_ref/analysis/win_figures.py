"""The game solved for two players, as the JSON of `tutto analyze --win`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import log

from tutto_ref.engine import Rules, State, new_game
from tutto_ref.engine.state import with_seat
from tutto_ref.explore.dice_odds import smallest_step
from tutto_ref.faults import CannotRun
from tutto_ref.rulesets import Json, Ruleset
from tutto_ref.rulesets.cardless import unseen_card
from tutto_ref.table.pad import point_step

from .chances import MANY_TURNS, Chances
from .grid import Budget, Curve, TooFine
from .known_keys import Unmodelled
from .layout import odds
from .points_seat import PointsSeat
from .positions import Duel, Positions, lead_counts_the_carry, penalties_in_a_row, position_on
from .race import Race
from .solver import Unsolved, solve
from .turn_play import most_retries, turn_model
from .win_table import WinTable, by_position, guesses, store_table, stored_table
from .workers import shared_out

Progress = Callable[[int, int], None]

_MOST_WORK = 70 * 10**9  # positions, times amounts, times steps in a turn: over five times that of `tutto`
_MOST_ENTRIES = 125_000_000  # held at once by one process: 500 MB
_MOST_POSITIONS = 200_000
_LEAST_SCORING = 0.03  # below this a sweep changes so little that the values would seem settled


def win_figures(ruleset: Ruleset, scores: Sequence[int], to_move: int, jobs: int, progress: Progress | None) -> Json:
    """`to_move` counts from 0. Raises `CannotRun` beyond the limits."""
    rules = ruleset.rules
    if reason := _why_not(rules):
        raise CannotRun(f"--win cannot solve these rules: {reason}.")
    start, asked = new_game(rules, (0, 0)), _asked(rules, scores, to_move)
    table = stored_table(ruleset)
    if not table or table.chance(asked, 0) is None:
        try:
            store_table(ruleset, table := _solved(rules, asked, jobs, progress))
        except Unmodelled as error:
            raise CannotRun(str(error)) from None
        except TooFine:
            raise CannotRun(
                "these rules are beyond the limits of --win: too many pairs of scores, or too many turns, would have to"
                " be weighed. Try a lower target, rounder amounts or fewer retries, or `tutto simulate --bot win`."
            ) from None
    first = _chances(table, start)
    weaker = int(first[0] > first[1])
    head_start = min(_head_starts(rules, weaker), key=lambda state: abs(_chances(table, state)[0] - 0.5))
    return {
        "rules": ruleset.summary,
        "assumptions": _assumptions(rules),
        "scores": list(scores),
        "to_move": to_move + 1,
        "win_chances": _chances(table, asked),
        "win_chances_at_start": first,
        "head_start": {"scores": list(head_start.scores), "win_chances": _chances(table, head_start)},
        "win_chances_for_points": table.for_points,
    }


def _chances(table: WinTable, state: State) -> list[float]:
    first = table.chance(state, 0)
    assert first is not None
    return [first, round(1 - first, 7)]


def _why_not(rules: Rules) -> str | None:
    if not rules.min_players <= 2 <= rules.max_players:
        return "they do not allow two players"
    if rules.negative_scores and (penalties_in_a_row(rules) or rules.bust_penalty.points):
        return "with `game.negative_scores` a penalty can take a score down without end"
    if lead_counts_the_carry(rules):
        return "with `lead: with_carry` the points at risk decide who pays a penalty"
    return None


def _assumptions(rules: Rules) -> list[str]:
    found = ["Both players play to win, and neither makes a mistake."]
    found += ["Each card is drawn independently, in the proportions of the full deck."] * (not unseen_card(rules))
    found += [f"A player is taken to hold no more retries than {most_retries(rules)}."] * bool(most_retries(rules))
    return found + ["A shared win counts as half."] * (rules.tie == "shared")


def _asked(rules: Rules, scores: Sequence[int], to_move: int) -> State:
    unit, other = point_step(rules), 1 - to_move
    if len(scores) != 2:
        raise CannotRun(f"--win is for two players, so --scores takes two numbers, not {len(scores)}.")
    if any(score < 0 or score % unit for score in scores):
        raise CannotRun(f"under these rules a score is always a multiple of {unit:,}, and never under 0.")
    state = position_on(rules, scores, to_move)
    if state.winners or (scores[to_move] >= rules.target and not state.round.deciding and scores[other] < rules.target):
        raise CannotRun(f"with a target of {rules.target:,}, player {to_move + 1} has no turn left on these scores.")
    return state


def _head_starts(rules: Rules, seat: int) -> Iterator[State]:
    return (new_game(rules, with_seat((0, 0), seat, each)) for each in range(0, rules.target, smallest_step(rules)))


def _solved(rules: Rules, asked: State, jobs: int, progress: Progress | None) -> WinTable:
    report = progress or (lambda done, total: None)
    report(0, 100)
    race, model = Race(rules, 2048, Budget(4)), turn_model(rules)
    if race.scoring < _LEAST_SCORING:
        raise CannotRun(
            f"--win cannot solve these rules: at best about {odds(race.scoring)} of a game's first turns score, and it"
            f" needs {_LEAST_SCORING:.0%}. Try a lower `turn.opening` or `turn.min_bank`, or more dice that score."
        )
    entries = race.size * (3 + (most_retries(rules) + 1) * (1 + sum(len(play.cards) for play in model.endless)))
    most = min(_MOST_WORK // (race.size * model.steps), _MOST_ENTRIES // entries, _MOST_POSITIONS)
    if 2 * (race.steps * (rules.bust_penalty.in_a_row if rules.bust_penalty.points else 1)) ** 2 > most:
        raise TooFine
    starts = [*_head_starts(rules, 0), *_head_starts(rules, 1), asked]
    positions = Positions(rules, race.size, starts, Duel(rules, race.size), penalties_in_a_row(rules), most)
    seats = []  # for which it is also found what playing for points alone would give
    with suppress(Unsolved):
        solve(rules, opening=True), solve(rules)
        seats = [0, 1]
    guess = guesses(race, positions)
    with shared_out(partial(_chance_for_points, rules, positions, guess), seats, jobs - 1) as chances_for_points:
        values = guess.copy()
        for share in _sweeps(Chances(rules, positions, 0, values), positions, 2e-4):
            report(round(95 * share), 100)
        for_points = list(chances_for_points)
    report(100, 100)
    return WinTable(rules, race.size, by_position(positions, values), for_points or None)


def _chance_for_points(rules: Rules, positions: Positions, guess: Curve, seat: int) -> float:
    values = guess.copy()
    list(_sweeps(PointsSeat(rules, positions, values, seat), positions, 5e-4))
    return round(abs(seat - float(values[0])), 7)


def _sweeps(chances: Chances, positions: Positions, precision_if_large: float) -> Iterator[float]:
    """After each, the share of the work that is done. Raises `TooFine` if the values do not settle."""
    precision = 1e-5 if len(positions.turns) <= MANY_TURNS else precision_if_large
    work = len(positions.turns) * positions.size * max(chances.model.steps, 1000)
    least_doubt = 1.0
    for doubt in chances.settle(precision, min(max(12 * _MOST_WORK // work, 12), 300)):
        least_doubt = min(least_doubt, max(doubt, precision))
        yield log(least_doubt) / log(precision)
