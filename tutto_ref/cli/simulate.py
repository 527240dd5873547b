"""`tutto simulate`: whole games between bots."""

import os
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import click

from tutto_ref.analysis.layout import STYLES
from tutto_ref.analysis.simulation import USUAL_CAP, USUAL_SEED, Plan, simulate
from tutto_ref.analysis.simulation_text import simulation_text
from tutto_ref.explore.game import require_a_score_each, usual_table
from tutto_ref.faults import CannotRun, counted
from tutto_ref.rulesets import Ruleset

from .options import against_option, format_option, output_option, rules_option, scores_from
from .settings import set_option, with_settings
from .terminal import emit, emit_json, progress_bar


@click.command("simulate")
@rules_option
@against_option
@set_option
@click.option("--games", type=click.IntRange(1, 10**8), default=2000, show_default=True, help="How many to play.")
@click.option("--players", type=click.IntRange(1, 100), help="By default one for each --bot or score, and at least 2.")
@click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="KIND",
    help="best (the default), win, random or threshold:POINTS. Repeat it, seat by seat.",
)
@click.option("--scores", metavar="A/B...", help="Try a handicap: the score that each seat starts on, as in 0/500.")
@click.option(
    "--seed",
    type=int,
    default=USUAL_SEED,
    show_default=True,
    help="The same seed gives the same result, for any --jobs.",
)
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use. By default one for each core.")
@click.option(
    "--max-turns",
    type=click.IntRange(1),
    default=USUAL_CAP,
    show_default=True,
    help="Give up a game after so many turns.",
)
@format_option()
@output_option
def command(
    ruleset: Ruleset,
    against: list[Ruleset],
    settings: tuple[str, ...],
    jobs: int | None,
    form: str,
    output: Path | None,
    **options: Any,
) -> None:
    """Let bots play whole games, and count how they go."""
    ruleset, *others = with_settings(ruleset, settings)
    plan = _plan(ruleset, **options)
    with progress_bar("Games") as progress:
        report = simulate(ruleset, plan, jobs or os.cpu_count() or 1, progress, others + against)
    if form == "json":
        emit_json(report, output)
    else:
        emit(simulation_text(report), output, STYLES)
    if report["unplayed"]:
        raise CannotRun(
            f"stopped early, since hardly a game ends within {counted(plan.max_turns, 'turn')}. "
            "Lower the target, make it easier to score, or raise --max-turns."
        )


def _plan(
    ruleset: Ruleset,
    games: int,
    players: int | None,
    bots: tuple[str, ...],
    scores: str | None,
    seed: int,
    max_turns: int,
) -> Plan:
    start = scores_from(scores) if scores is not None else ()
    seats = players or len(start) or max(len(bots), len(usual_table(ruleset.rules)))
    require_a_score_each(start, seats)
    if len(bots) > seats:
        raise CannotRun(f"{len(bots)} bots do not fit in {seats} seats.")
    seated = tuple(islice(cycle(bots or ["best"]), seats))
    return Plan(games, seated, start or (0,) * seats, seed, max_turns)
